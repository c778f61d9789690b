//! The formats of reference managers.
//!
//! Names are given whole, since they have no family name to sort by. A year is given as the source
//! states it, which may be in any of three calendars.

use serde_json::{Map, Value, json};

use super::Entry;

pub(super) fn bibtex(entry: &Entry) -> String {
    let pages = entry.pages.replace('-', "--");
    let fields = [
        ("author", &entry.author),
        ("title", &entry.title),
        ("editor", &entry.editor),
        ("address", &entry.place),
        ("publisher", &entry.publisher),
        ("year", &entry.year),
        ("volume", &entry.volume),
        ("pages", &pages),
        ("note", &entry.note),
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
    let (first, last) = entry.pages.split_once('-').unwrap_or((&entry.pages, ""));
    let fields: [(&str, &str); 12] = [
        ("TY", "BOOK"),
        ("ID", &entry.key),
        ("AU", &entry.author),
        ("TI", &entry.title),
        ("ED", &entry.editor),
        ("CY", &entry.place),
        ("PB", &entry.publisher),
        ("PY", &entry.year),
        ("VL", &entry.volume),
        ("SP", first),
        ("EP", last),
        ("N1", &entry.note),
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
            ("issued", &entry.year, issued),
            ("volume", &entry.volume, text),
            ("page", &entry.pages, text),
            ("note", &entry.note, text),
        ];
        let stated = fields.into_iter().filter(|(_, value, _)| !value.is_empty());
        stated.map(|(name, value, shape)| (name.to_owned(), shape(value))).collect::<Map<_, _>>()
    };
    entries.iter().map(item).collect()
}

/// CSL's dates are Gregorian, and a lone year past 1700 can be nothing else.
fn issued(year: &str) -> Value {
    match year.parse::<u32>() {
        Ok(year @ 1700..) => json!({ "date-parts": [[year]] }),
        _ => json!({ "literal": year }),
    }
}
