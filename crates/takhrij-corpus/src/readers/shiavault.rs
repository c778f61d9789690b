//! A shiavault book of sayings: a Markdown file for each topic, where `12. English` is followed by
//! `> 12ـ Arabic`.

use super::headings::Heading;
use super::text::{has_arabic, is_arabic, tidy};
use super::{File, ReadError, push_record, translation};
use crate::report::Report;

/// The translator that the book's `metadata.yml` names.
pub(super) fn translator<'a>(meta: &File<'a>) -> Result<Option<&'a str>, ReadError> {
    Ok(meta.text()?.lines().find_map(|line| line.strip_prefix("translator:")))
}

/// The two sides are paired by their order, since their numbers drift apart. Those numbers are
/// the translator's own, so none is kept.
pub(super) fn read(file: &File, translator: Option<&str>) -> Result<Vec<Report>, ReadError> {
    let text = file.text()?.replace("\r\n", "\n");
    let topic = topic(&text);
    let mut sayings: Vec<[String; 2]> = Vec::new();
    let paragraphs = text.split("\n\n").map(str::trim);
    for paragraph in paragraphs.take_while(|paragraph| !paragraph.starts_with("[^")) {
        let awaited = sayings.last_mut().filter(|[_, arabic]| arabic.is_empty());
        if paragraph.starts_with(['>', '<']) && has_arabic(paragraph) {
            let arabic = clean(&paragraph.replace("\n>", "\n"));
            let arabic = arabic.trim_start_matches(|c: char| c.is_numeric() || " >ـ-.".contains(c));
            match awaited {
                Some([_, place]) => arabic.clone_into(place),
                None => sayings.push([String::new(), arabic.to_owned()]),
            }
        } else if let Some(english) = after_number(paragraph) {
            sayings.push([clean(english), String::new()]);
        } else if let Some([english, _]) = awaited {
            *english = clean(&format!("{english} {paragraph}"));
        }
    }
    let mut reports = Vec::new();
    for (position, [english, arabic]) in sayings.into_iter().enumerate() {
        let report = Report {
            anchor: file.anchor(position),
            arabic,
            translations: translation("en", english, translator).into_iter().collect(),
            ..Report::default().under([&topic])
        };
        if !report.arabic.is_empty() {
            push_record(&mut reports, report);
        }
    }
    Ok(reports)
}

/// The file's title is English. The paragraph after it repeats that, with the Arabic at one end.
fn topic(text: &str) -> Heading {
    let english = text.lines().next().map(tidy).unwrap_or_default();
    let both = text.split("\n\n").nth(1).map(clean).unwrap_or_default();
    let is_latin = |c: char| c.is_ascii_alphanumeric();
    let mut runs = both.split(is_latin).filter(|run| has_arabic(run));
    match (runs.next(), runs.next()) {
        (Some(arabic), None) if after_number(&both).is_none() && both.contains(is_latin) => {
            let own = arabic.trim_start_matches(|c| !is_arabic(c)).trim_end_matches([' ', '-']);
            Heading { own: own.to_owned(), english }
        }
        _ => Heading::english(&english),
    }
}

fn after_number(paragraph: &str) -> Option<&str> {
    let rest = paragraph.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < paragraph.len())
}

/// Without Markdown's emphasis, escapes and footnote calls.
fn clean(text: &str) -> String {
    let mut parts = text.split("[^");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    tidy(&std::iter::once(first).chain(rest).collect::<String>().replace(['*', '\\'], ""))
}
