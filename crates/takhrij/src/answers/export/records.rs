//! The formats of reference managers.
//!
//! Names are given whole, since they have no family name to sort by. Zotero takes the pages of a book
//! in RIS and BibTeX for its number of pages, so the pages cited go in the note.

use serde_json::{Map, Value, json};

use super::year::Year;
use super::{Entry, join};

/// `pp. 4-6`, or nothing.
fn cited_pages(entry: &Entry) -> String {
    match &entry.pages {
        pages if pages.is_empty() => String::new(),
        pages => format!("{} {pages}", if pages.contains('-') { "pp." } else { "p." }),
    }
}

fn year(entry: &Entry) -> String {
    match Year::of(&entry.year) {
        Year::Gregorian(year) => year.to_string(),
        Year::Hijri(year) => year,
        Year::Unknown => String::new(),
    }
}

pub(super) fn bibtex(entry: &Entry) -> String {
    let note = join("; ", [&cited_pages(entry).replace('-', "--"), &entry.note]);
    let fields = [
        ("author", &entry.author),
        ("title", &entry.title),
        ("editor", &entry.editor),
        ("address", &entry.place),
        ("publisher", &entry.publisher),
        ("year", &year(entry)),
        ("volume", &entry.volume),
        ("note", &note),
    ];
    let mut record = format!("@book{{{},\n", entry.key);
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
        // A second pair of braces keeps a name in one piece, and a title's capitals.
        let whole = matches!(name, "author" | "title" | "editor" | "publisher" | "address");
        let (open, close) = if whole { ("{{", "}}") } else { ("{", "}") };
        record += &format!("  {name} = {open}{}{close},\n", tex(value));
    }
    record + "}"
}

fn tex(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' => format!("\\{c}"),
        // BibTeX counts braces even after a backslash.
        '{' => "\\textbraceleft{}".into(),
        '}' => "\\textbraceright{}".into(),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}

pub(super) fn ris(entry: &Entry) -> String {
    // `PY` is four digits, with no room for a calendar.
    let (year, published) = match Year::of(&entry.year) {
        Year::Hijri(year) => (String::new(), format!("published {year}")),
        _ => (year(entry), String::new()),
    };
    let note = join("; ", [&cited_pages(entry), &entry.note, &published]);
    let fields: [(&str, &str); 10] = [
        ("TY", "BOOK"),
        ("ID", &entry.key),
        ("AU", &entry.author),
        ("TI", &entry.title),
        ("ED", &entry.editor),
        ("CY", &entry.place),
        ("PB", &entry.publisher),
        ("PY", &year),
        ("VL", &entry.volume),
        ("N1", &note),
    ];
    let stated = fields.into_iter().filter(|(_, value)| !value.is_empty());
    stated.map(|(tag, value)| format!("{tag}  - {value}\n")).collect::<String>() + "ER  - "
}

type Shape = fn(&str) -> Value;

pub(super) fn csl(entries: &[Entry]) -> Value {
    let item = |entry: &Entry| {
        let (text, name) = (|text: &str| json!(text), |name: &str| json!([{ "literal": name }]));
        let fields: [(&str, &str, Shape); 11] = [
            ("id", &entry.key, text),
            ("type", "book", text),
            ("author", &entry.author, name),
            ("title", &entry.title, text),
            ("editor", &entry.editor, name),
            ("publisher-place", &entry.place, text),
            ("publisher", &entry.publisher, text),
            ("issued", &year(entry), issued),
            ("volume", &entry.volume, text),
            ("page", &entry.pages, text),
            ("note", &entry.note, text),
        ];
        let stated = fields.into_iter().filter(|(_, value, _)| !value.is_empty());
        stated.map(|(name, value, shape)| (name.to_owned(), shape(value))).collect::<Map<_, _>>()
    };
    entries.iter().map(item).collect()
}

/// CSL's dates are Gregorian.
fn issued(year: &str) -> Value {
    match year.parse::<u32>() {
        Ok(year) => json!({ "date-parts": [[year]] }),
        Err(_) => json!({ "literal": year }),
    }
}
