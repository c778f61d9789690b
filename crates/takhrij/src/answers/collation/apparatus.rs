//! A collation as HTML, CSV and TEI. Whatever a book holds stays text.

use takhrij_text::collation::Variant;

use super::{Collated, Collation, CollationRow, Reading};
use crate::answers::spreadsheet;

const NOTE: &str = "Variants are named against the witness that agrees most with the others, \
    which need not be the original. Spelling, vowels, punctuation and honorifics are not compared.";

const STYLE: &str = "body{font:16px/1.6 system-ui,sans-serif;margin:1.5rem;color:#222;background:#fff}\
    table{border-collapse:collapse}\
    th,td{border:1px solid #ccc;padding:.2rem .6rem;vertical-align:top}\
    thead th{position:sticky;top:0;background:#eee}\
    td{font-size:1.2rem;min-width:6rem}td[colspan]{text-align:start}\
    td small{display:block;font:.75rem system-ui,sans-serif;color:#444}\
    .addition{background:#e3eefb}.omission{background:#eee}.substitution{background:#fdf3d5}\
    .moved{background:#eee4f7}dt{float:left;width:2.5rem;font-weight:bold}";

/// For text and attributes, in HTML and XML. XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            _ => safe.push(printable(c)),
        }
    }
    safe
}

fn printable(c: char) -> char {
    match c {
        '\t'..='\r' => ' ',
        _ if c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}') => '\u{FFFD}',
        _ => c,
    }
}

fn kind(reading: &Reading) -> &'static str {
    match reading.variant {
        None => "base",
        Some(Variant::Addition) => "addition",
        Some(Variant::Omission) => "omission",
        Some(Variant::MovedHere | Variant::MovedAway) => "moved",
        Some(_) => "substitution",
    }
}

impl Collated {
    fn description(&self) -> String {
        let witness = &self.witness;
        format!("{} · {} [{}]", witness.short_citation(), witness.byline(), witness.reference)
    }
}

impl Collation {
    /// A page that needs no other file and runs no script, with a column for each witness.
    pub fn to_html(&self) -> String {
        let mut html = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>Collation</title>\n\
             <style>{STYLE}</style>\n<h1>Collation</h1>\n<p>{} The base is {}. {NOTE}</p>\n<dl>\n",
            escaped(&self.summary),
            escaped(self.base.as_deref().unwrap_or("unknown")),
        );
        let mut head = String::new();
        for witness in &self.witnesses {
            let (siglum, about) = (escaped(&witness.siglum), escaped(&witness.description()));
            html += &format!("<dt>{siglum}</dt><dd>{about}</dd>\n");
            head += &format!("<th scope=\"col\" title=\"{about}\">{siglum}</th>");
        }
        html += &format!("</dl>\n<table dir=\"rtl\">\n<thead><tr>{head}</tr></thead>\n<tbody>\n");
        self.rows.iter().for_each(|row| html += &format!("<tr>{}</tr>\n", self.html_cells(row)));
        html + "</tbody>\n</table>\n</html>\n"
    }

    fn html_cells(&self, row: &CollationRow) -> String {
        if let [all] = &row.readings[..] {
            let columns = row.cells.len();
            return format!("<td colspan=\"{columns}\" lang=\"ar\">{}</td>", escaped(&all.text));
        }
        let cell = |(witness, text): (&Collated, &String)| {
            let reading = row.readings.iter().find(|one| one.witnesses.contains(&witness.siglum));
            let (class, label) = reading.map_or(("base", ""), |one| (kind(one), one.label()));
            let label = if label.is_empty() {
                String::new()
            } else {
                format!("<small lang=\"en\">{label}</small>")
            };
            format!("<td class=\"{class}\" lang=\"ar\">{}{label}</td>", escaped(text))
        };
        self.witnesses.iter().zip(&row.cells).map(cell).collect()
    }

    /// A column for each witness, and one that names the variants. It opens with a byte order
    /// mark, without which spreadsheets misread Arabic.
    pub fn to_csv(&self) -> String {
        let head =
            self.witnesses.iter().map(|one| format!("{}: {}", one.siglum, one.description()));
        let against = format!("Variants against {}", self.base.as_deref().unwrap_or("the base"));
        let rows = self.rows.iter().map(|row| {
            let named = |one: &Reading| format!("{}: {}", one.witnesses.join(" "), one.label());
            let variants: Vec<String> = row.readings.iter().skip(1).map(named).collect();
            row.cells.iter().cloned().chain([variants.join("; ")]).collect()
        });
        let head: Vec<String> = head.chain([against]).collect();
        spreadsheet::csv([head].into_iter().chain(rows), csv::QuoteStyle::Always)
    }

    /// A TEI P5 document with an apparatus in parallel segmentation.
    pub fn to_tei(&self) -> String {
        let witness = |one: &Collated| {
            let (siglum, about) = (escaped(&one.siglum), escaped(&one.description()));
            format!("<witness xml:id=\"{siglum}\">{about}</witness>\n")
        };
        // No reading is a <lem>: that would be an editor's choice.
        let reading = |one: &Reading| {
            let (wit, text) = (escaped(&one.witnesses.join(" #")), escaped(&one.text));
            format!("<rdg wit=\"#{wit}\" type=\"{}\">{text}</rdg>", kind(one))
        };
        let row = |row: &CollationRow| match &row.readings[..] {
            [all] => escaped(&all.text) + "\n",
            readings => {
                format!("<app>{}</app>\n", readings.iter().map(reading).collect::<String>())
            }
        };
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TEI xmlns=\"http://www.tei-c.org/ns/1.0\">\n\
             <teiHeader>\n<fileDesc>\n<titleStmt><title>Collation</title></titleStmt>\n\
             <publicationStmt><p>Aligned by takhrij. {NOTE}</p></publicationStmt>\n\
             <sourceDesc><listWit>\n{}</listWit></sourceDesc>\n</fileDesc>\n<encodingDesc>\
             <variantEncoding method=\"parallel-segmentation\" location=\"internal\"/>\
             </encodingDesc>\n</teiHeader>\n<text xml:lang=\"ar\"><body><p>\n{}</p></body></text>\n</TEI>\n",
            self.witnesses.iter().map(witness).collect::<String>(),
            self.rows.iter().map(row).collect::<String>(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_stay_text() {
        assert_eq!(escaped("<b a=\"&\">\u{1b}"), "&lt;b a=&quot;&amp;&quot;&gt;\u{FFFD}");
    }
}
