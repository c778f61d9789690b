//! Citing a witness: for people, and for reference managers.

mod records;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Edition, Work};
use takhrij_corpus::report::Role;

use crate::matching::citation::place::same_number;
use crate::storage::witness::Witness;

/// A way to write a citation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CitationStyle {
    /// Title and place.
    Short,
    /// A Chicago footnote.
    Chicago,
    /// A BibTeX `@book` entry.
    Bibtex,
    /// A RIS record.
    Ris,
    /// An array of CSL-JSON items, as Zotero imports.
    CslJson,
}

pub(crate) fn of<'a>(
    witnesses: impl IntoIterator<Item = &'a Witness>,
    works: &[Work],
    style: CitationStyle,
) -> String {
    let entries = witnesses.into_iter().map(|witness| Entry::new(witness, works));
    write(&entries.collect::<Vec<_>>(), style)
}

fn write(entries: &[Entry], style: CitationStyle) -> String {
    let each =
        |write: fn(&Entry) -> String| entries.iter().map(|entry| write(entry) + "\n").collect();
    match style {
        CitationStyle::Short => each(|entry| entry.short.clone()),
        CitationStyle::Chicago => each(Entry::chicago),
        CitationStyle::Bibtex => each(records::bibtex),
        CitationStyle::Ris => each(records::ris),
        CitationStyle::CslJson => format!("{:#}\n", records::csl(entries)),
    }
}

impl Witness {
    /// Title and place, as `Sahih al-Bukhari, no. 13, vol. 1, p. 12`.
    pub fn short_citation(&self) -> String {
        // The pages may be those of an edition that counts otherwise.
        let paged = self.copies.iter().find(|copy| copy.page.is_some());
        let place = match paged.and_then(|copy| copy.number.as_deref()) {
            Some(there) if !same_number(there, self.number.as_deref().unwrap_or(there)) => {
                format!("{} (there no. {there})", self.place())
            }
            _ => self.place(),
        };
        match (self.role, place) {
            (Role::Verse, place) => line(&format!("{} {place}", self.title)),
            (Role::Editor, place) => line(&join(", ", [&self.title, &place, EDITORS])),
            (_, place) => line(&join(", ", [&self.title, &place])),
        }
    }
}

const EDITORS: &str = "the editor's words";

/// What the styles are written from. Each field is one line, and empty where it is unknown.
#[derive(Default)]
struct Entry {
    key: String,
    short: String,
    verse: bool,
    author: String,
    title: String,
    editor: String,
    place: String,
    publisher: String,
    year: String,
    volume: String,
    pages: String,
    /// The number, and whatever else the fields above cannot say.
    note: String,
}

impl Entry {
    fn new(witness: &Witness, works: &[Work]) -> Self {
        let copies = &witness.copies;
        let numbered = copies.iter().find(|copy| copy.number.is_some());
        let paged = copies.iter().find(|copy| copy.page.is_some());
        let copy = paged.or(numbered).or(copies.first());
        let mut editions = works.iter().flat_map(|work| &work.editions);
        let edition = copy.and_then(|copy| editions.find(|edition| edition.id == copy.edition_id));
        let stated = |field: fn(&Edition) -> &Option<String>| {
            edition.and_then(|edition| field(edition).as_deref()).map(line).unwrap_or_default()
        };
        let mut unpaged = witness.clone();
        (unpaged.volume, unpaged.page) = (None, None);
        let mut number = unpaged.place();
        let (editor, publisher) = (stated(|e| &e.editor), stated(|e| &e.publisher));
        let apart = numbered.zip(copy).filter(|(a, b)| a.number != b.number);
        if let Some((numbered, _)) = apart {
            number += &format!(" in the numbering of {}", numbered.edition);
        }
        // Without an imprint, the copy's name is all that says whose pages these are.
        let unnamed = copy.filter(|_| editor.is_empty() && publisher.is_empty());
        let source = unnamed.map(|copy| format!("digital text: {}", copy.edition));
        let whose = if witness.role == Role::Editor { EDITORS } else { "" };
        Self {
            key: witness.reference.replace(|c: char| !c.is_ascii_alphanumeric(), "-"),
            short: witness.short_citation(),
            verse: witness.role == Role::Verse,
            author: line(&witness.author),
            title: line(&witness.title),
            editor,
            place: stated(|e| &e.place),
            publisher,
            year: stated(|e| &e.year),
            volume: copy.and_then(|copy| copy.volume).map(|n| n.to_string()).unwrap_or_default(),
            pages: match (witness.page, witness.page_end) {
                (Some(page), Some(end)) if end != page => format!("{page}-{end}"),
                (page, _) => page.map(|page| page.to_string()).unwrap_or_default(),
            },
            note: line(&join("; ", [&number, whose, &source.unwrap_or_default()])),
        }
    }

    fn chicago(&self) -> String {
        if self.verse {
            return format!("{}.", self.short);
        }
        let editor =
            if self.editor.is_empty() { String::new() } else { format!("ed. {}", self.editor) };
        let mut book = join(", ", [&self.author, &self.title, &editor]);
        let imprint = join(", ", [&join(": ", [&self.place, &self.publisher]), &self.year]);
        if !imprint.is_empty() {
            book += &format!(" ({imprint})");
        }
        let place = match (self.volume.as_str(), self.pages.replace('-', "–")) {
            (volume, pages) if pages.is_empty() && !volume.is_empty() => format!("vol. {volume}"),
            (volume, pages) => join(":", [volume, &pages]),
        };
        join(", ", [&book, &place, &self.note]).trim_end_matches('.').to_owned() + "."
    }
}

/// Joins the parts that are not empty.
fn join<const N: usize>(separator: &str, parts: [&str; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// The text on one line, without anything that a terminal obeys.
fn line(text: &str) -> String {
    let gap = |c: char| c.is_whitespace() || c.is_control();
    let text = text.replace(|c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'), "");
    text.split(gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
