//! An audit as a spreadsheet.

use crate::audit::{Audit, Quote};

const HEADER: [&str; 15] = [
    "file",
    "line",
    "column",
    "position",
    "kind",
    "status",
    "problem",
    "quotation",
    "finding",
    "source",
    "ref",
    "book's wording",
    "differences",
    "citations",
    "remarks",
];
/// Excel moves what a cell has beyond 32,767 characters into a row of its own.
const LONGEST_CELL: usize = 16_000;

impl Audit {
    /// One row for each quotation, and one for each file or page that could not be read.
    ///
    /// It starts with a byte order mark, without which Excel does not read UTF-8. A cell that would
    /// be taken for a formula starts with an apostrophe.
    pub fn to_csv(&self) -> String {
        let errors = self.files.iter().flat_map(|file| {
            file.errors.iter().map(|error| {
                let mut cells: [String; 15] = Default::default();
                cells[0] = file.name.clone().unwrap_or_default();
                (cells[5], cells[6], cells[8]) = ("unread".into(), "yes".into(), error.clone());
                cells
            })
        });
        let rows =
            [HEADER.map(String::from)].into_iter().chain(errors).chain(self.quotes.iter().map(row));
        let line = |cells: [String; 15]| cells.map(|text| cell(&text)).join(",") + "\r\n";
        std::iter::once("\u{FEFF}".to_owned()).chain(rows.map(line)).collect()
    }
}

fn row(quote: &Quote) -> [String; 15] {
    fn all(items: &[impl ToString]) -> String {
        items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" | ")
    }
    let source = |field: fn(&crate::Source) -> &String| {
        quote.source.as_ref().map(field).cloned().unwrap_or_default()
    };
    [
        quote.file.clone().unwrap_or_default(),
        quote.line.to_string(),
        quote.column.to_string(),
        quote.position.clone().unwrap_or_default(),
        quote.kind.label().into(),
        quote.status.label().replace(' ', "_"),
        if quote.problem { "yes" } else { "no" }.into(),
        quote.text.clone(),
        quote.summary.clone(),
        source(|source| &source.citation),
        source(|source| &source.reference),
        source(|source| &source.wording),
        all(&quote.differences),
        all(&quote.citations),
        all(&quote.remarks()),
    ]
}

fn cell(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut plain: String = spaced.take(LONGEST_CELL).collect();
    if text.chars().nth(LONGEST_CELL).is_some() {
        plain.push('…');
    }
    // Where lists are parted by semicolons, Excel cuts the row at those, whatever the quote marks.
    let guarded = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let plain = plain.split(';').map(guarded).collect::<Vec<_>>().join(";");
    if plain.contains([',', '"', ';']) {
        format!("\"{}\"", plain.replace('"', "\"\""))
    } else {
        plain
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_becomes_a_formula() {
        assert_eq!(cell("=1+1"), "'=1+1");
        assert_eq!(cell("\t@x"), "' @x");
        assert_eq!(cell("a;=b, \"c\"\n"), "\"a;'=b, \"\"c\"\" \"");
        assert_eq!(cell("12"), "12");
    }
}
