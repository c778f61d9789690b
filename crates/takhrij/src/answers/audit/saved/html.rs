//! An audit as one page: a copy of the documents, with each quotation marked and its finding beside it.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use takhrij_corpus::documents::{Document, Format, Position};

use crate::answers::audit::{Audit, Quote, QuoteStatus};
use crate::answers::trace::escaped;

const PAGE: &str = include_str!("page.html");
/// The list at the top is for finding one's way, and a page with more problems has no other way.
const MOST_LISTED: usize = 200;

impl Audit {
    /// The `documents` that were audited, with their quotations marked, as one page that loads nothing.
    pub fn to_html<'a>(&self, documents: impl IntoIterator<Item = &'a Document>) -> String {
        let mut body = format!("<p class=\"summary\">{}</p>\n", escaped(&self.summary));
        for file in &self.files {
            let name = file.name.as_deref().unwrap_or("The text");
            for (class, lines) in [("problem", &file.errors), ("note", &file.warnings)] {
                lines
                    .iter()
                    .for_each(|line| paragraph(&mut body, class, &format!("{name}: {line}")));
            }
        }
        self.notices.iter().for_each(|notice| paragraph(&mut body, "note", notice));
        body += "<ol class=\"problems\">\n";
        let problems = self.quotes.iter().enumerate().filter(|(_, quote)| quote.problem);
        for (at, quote) in problems.take(MOST_LISTED) {
            let opening: Vec<&str> = quote.text.split_whitespace().take(8).collect();
            let (number, opening) = (at + 1, escaped(&opening.join(" ")));
            let _ = writeln!(
                body,
                "<li value=\"{number}\"><a href=\"#q{number}\"><bdi>{opening}</bdi></a>: {}</li>",
                verdict(quote)
            );
        }
        body += "</ol>\n";

        let mut by_file: FxHashMap<_, Vec<(usize, &Quote)>> = FxHashMap::default();
        for (number, quote) in (1..).zip(&self.quotes) {
            by_file.entry(&quote.file).or_default().push((number, quote));
        }
        for document in documents {
            let name = escaped(document.name.as_deref().unwrap_or("The text"));
            let _ = writeln!(body, "<article>\n<h2 class=\"file\"><bdi>{name}</bdi></h2>");
            copy(&mut body, document, by_file.get(&document.name).map_or(&[], Vec::as_slice));
            body += "</article>\n";
        }
        PAGE.replace("<!-- audit -->", &body)
    }
}

fn paragraph(html: &mut String, class: &str, text: &str) {
    let isolated = escaped(text).replace('“', "“<bdi>").replace('”', "</bdi>”");
    let _ = writeln!(html, "<p class=\"{class}\">{isolated}</p>");
}

/// The status, and the problem where that is another.
fn verdict(quote: &Quote) -> String {
    let others = [
        (quote.wrong_kind.is_some(), "wrong kind"),
        (quote.wrong_speaker.is_some(), "wrong speaker"),
        (quote.absent_citation, "citation absent"),
        (quote.only_in_fabrications, "only in critics' books"),
        (quote.renderings.iter().any(|rendering| rendering.problem), "translation differs"),
    ];
    let others = others.into_iter().filter(|other| other.0).map(|other| other.1);
    [quote.status.label()].into_iter().chain(others).collect::<Vec<_>>().join(", ")
}

fn class(quote: &Quote) -> &'static str {
    if quote.problem { "problem" } else { "sound" }
}

fn copy(html: &mut String, document: &Document, quotes: &[(usize, &Quote)]) {
    let (mut byte, mut point, mut quotes) = (0, 0, quotes);
    let mut last_position = &Position::Body;
    for paragraph in &document.paragraphs {
        let Some(text) = document.text.get(paragraph.span.clone()) else { continue };
        point += document.text.get(byte..paragraph.span.start).map_or(0, |gap| gap.chars().count());
        byte = paragraph.span.end;
        if paragraph.position != *last_position && paragraph.position != Position::Body {
            self::paragraph(html, "position", &paragraph.position.to_string());
        }
        last_position = &paragraph.position;

        let tag =
            paragraph.heading.map_or("p".into(), |level| format!("h{}", level.clamp(1, 4) + 2));
        let chars: Vec<char> = text.chars().collect();
        let is_marked_up = matches!(document.format, Format::Text | Format::Html);
        let signs = chars.iter().take_while(|c| {
            is_marked_up && (matches!(c, '>' | ' ') || **c == '#' && paragraph.heading.is_some())
        });
        let mut done = signs.count();
        let block = if chars[..done].contains(&'>') { " class=\"block\"" } else { "" };
        let _ = write!(html, "<{tag} dir=\"auto\"{block}>");
        let mut upto = |end: usize| {
            let (start, end) = (done, end.saturating_sub(point).clamp(done, chars.len()));
            done = end;
            escaped(&chars[start..end].iter().collect::<String>())
        };
        let end = point + chars.len();
        for (number, quote) in quotes.iter().take_while(|(_, quote)| quote.start < end) {
            let id =
                if quote.start >= point { format!(" id=\"q{number}\"") } else { String::new() };
            let (before, words) = (upto(quote.start), upto(quote.end));
            let _ = write!(html, "{before}<mark{id} class=\"{}\">{words}</mark>", class(quote));
            if quote.end <= end {
                let _ = write!(html, "<sup>{number}</sup>");
            }
        }
        let _ = writeln!(html, "{}</{tag}>", upto(end));
        let (ended, rest) =
            quotes.split_at(quotes.iter().take_while(|(_, quote)| quote.end <= end).count());
        ended.iter().for_each(|&(number, quote)| finding(html, number, quote));
        (quotes, point) = (rest, end);
    }
}

fn finding(html: &mut String, number: usize, quote: &Quote) {
    let (class, verdict, summary) = (class(quote), verdict(quote), escaped(&quote.summary));
    let _ = writeln!(
        html,
        "<aside class=\"{class}\">\n<p><strong>{number}. {verdict}.</strong> {summary}</p>"
    );
    let differences = quote.differences.iter().map(ToString::to_string);
    let citations = quote.citations.iter().map(ToString::to_string);
    for line in quote.remarks().into_iter().chain(differences).chain(citations) {
        paragraph(html, "detail", &line);
    }
    let shown = quote.source.as_ref().filter(|_| quote.status != QuoteStatus::Exact);
    if let Some(source) = shown.or(quote.similar.as_ref()) {
        let label = match shown {
            Some(_) => "The book's wording".to_owned(),
            None => format!("A similar text, which may be another: {}", source.citation),
        };
        let open = if quote.status == QuoteStatus::Altered { " open" } else { "" };
        let _ = writeln!(html, "<details{open}><summary>{}</summary>", escaped(&label));
        let _ = writeln!(html, "<p lang=\"ar\" dir=\"rtl\">{}</p>", escaped(&source.wording));
        if let Some(translation) = &source.translation {
            let by = translation.translator.as_deref().unwrap_or("translator unknown");
            let _ = writeln!(
                html,
                "<p dir=\"auto\">{} ({})</p>",
                escaped(&translation.text),
                escaped(by)
            );
        }
        *html += "</details>\n";
    }
    let grades = quote.source.iter().flat_map(|source| &source.grades);
    let grades: Vec<String> =
        grades.map(|grade| format!("{}: “{}”", grade.author, grade.grade)).collect();
    if !grades.is_empty() {
        paragraph(html, "detail", &format!("Grades, as quoted: {}", grades.join("; ")));
    }
    *html += "</aside>\n";
}
