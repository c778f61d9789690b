//! Citing a witness: for people, and for reference managers.

mod records;
#[cfg(test)]
mod tests;
mod year;

use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Edition, Work};
use takhrij_corpus::report::Role;
use takhrij_messages::msg;

use super::witness::one_line;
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
            edition.and_then(|edition| field(edition).as_deref()).map(one_line).unwrap_or_default()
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
        let whose = &msg!(editors_words).when(witness.role == Role::Editor).to_string();
        Self {
            key: witness.reference.replace(|c: char| !c.is_ascii_alphanumeric(), "-"),
            short: witness.short_citation(),
            verse: witness.role == Role::Verse,
            author: one_line(&witness.author),
            title: one_line(&witness.title),
            editor,
            place: stated(|e| &e.place),
            publisher,
            year: stated(|e| &e.year),
            volume: copy.and_then(|copy| copy.volume).map(|n| n.to_string()).unwrap_or_default(),
            pages: match (witness.page, witness.page_end) {
                (Some(page), Some(end)) if end != page => format!("{page}-{end}"),
                (page, _) => page.map(|page| page.to_string()).unwrap_or_default(),
            },
            note: one_line(&join("; ", [&number, whose, &source.unwrap_or_default()])),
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
