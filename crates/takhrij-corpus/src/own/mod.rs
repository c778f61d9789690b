//! The user's own books.
//!
//! Whatever the file was, the library keeps its text in one of two forms: mARkdown for a book, and
//! `records` for a table. So a later release that reads DOCX otherwise cannot move a `ref`.

mod describe;
mod draft;
mod fields;
mod pages;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use takhrij_messages::{msg, say};
use takhrij_text::input;

use crate::catalog::{Edition, Format, Kind, SourceFile, Tradition, Work};
use crate::documents::Format::{Html, Image, Pdf};
use crate::documents::{self, Content, Document, ReadOptions, Result, html, names, refuse};
use crate::report::{Report, Role};
use describe::Uri;
use draft::Draft;

/// The most bytes of a book in mARkdown. Anchors have room for no more.
const LARGEST_BOOK: usize = 256 << 20;
/// The ending of a file that holds a [`Book`] as it is.
pub const EXPORTED: &str = ".takhrij.json";
/// What the id of such a book's edition starts with.
const OWN: &str = "own-";
const MAGIC: &str = "######OpenITI#";

impl Edition {
    /// Whether it came from a file of the user's, and not from a catalog.
    pub fn is_own(&self) -> bool {
        self.id.starts_with(OWN)
    }
}

/// How to read a book, and what its file does not say.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct BookOptions {
    /// The title, in Arabic or in Latin letters.
    pub title: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// The year of his death (AH).
    pub died: Option<u32>,
    /// The name to show beside its pages and numbers.
    pub edition: Option<String>,
    /// The author's school.
    pub tradition: Option<Tradition>,
    /// The kind of book, which bears on how it is cut.
    pub kind: Option<Kind>,
    /// What the file lacks of the work.
    pub lacks: Option<String>,
    /// The encoding, and a table's column of Arabic.
    pub read: ReadOptions,
    /// A table's column of translations, by its header or its number.
    pub translation: Option<String>,
    /// The code of that column's language. By default it is detected.
    pub language: Option<String>,
    /// Who made the translations.
    pub translator: Option<String>,
}

/// A book of the user's, ready to be added to a library.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Book {
    /// The work, with this one edition.
    pub work: Work,
    /// The text, in that edition's format.
    pub text: String,
    /// What was guessed or repaired.
    #[serde(skip)]
    pub warnings: Vec<String>,
    /// What was passed over, a phrase each.
    #[serde(skip)]
    pub skipped: Vec<String>,
}

/// What a book was cut into.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Inventory {
    /// Reports, verses and entries on narrators.
    pub reports: usize,
    /// Those of them that have a number.
    pub numbered: usize,
    /// Those that have a translation.
    pub translated: usize,
    /// Passages of the author's prose.
    pub passages: usize,
    /// The editor's notes and passages.
    pub notes: usize,
    /// The pages that have any of its text.
    pub pages: usize,
}

impl Book {
    /// Reads the `bytes` of the file called `name`.
    pub fn read(name: &str, bytes: &[u8], options: &BookOptions) -> Result<Self> {
        Self::read_volumes(name, &[bytes], options)
    }

    /// Whether a file that starts so is a volume of Shamela's export, to be read with the others.
    pub fn is_volume(start: &[u8]) -> bool {
        input::decode(start, None).is_ok_and(|start| pages::is_shamela(&start.text))
    }

    /// Whether a file called `name` that starts so is the editor's introduction to such volumes.
    pub fn is_introduction(name: &str, start: &[u8]) -> bool {
        names::listed("introduction").contains(&name) && Self::is_volume(start)
    }

    /// Whether a file called `name` that starts so is an Arabic text in mARkdown.
    pub fn is_markdown(name: &str, start: &[u8]) -> bool {
        let version = Uri::parse(name).and_then(|uri| uri.version);
        version.is_none_or(|version| version.contains("ara"))
            && input::decode(&start[..start.len().min(64)], None)
                .is_ok_and(|start| start.text.trim_start().starts_with(MAGIC))
    }

    /// The most bytes that are read of a file called `name` that starts so.
    pub fn largest(name: &str, start: &[u8]) -> usize {
        let is_kept_as_it_is = Self::is_markdown("", start) || name.ends_with(EXPORTED);
        if is_kept_as_it_is { LARGEST_BOOK } else { Document::largest(start) }
    }

    /// Reads one book from several files, in order. Only prose can be in more than one.
    pub fn read_volumes(name: &str, files: &[&[u8]], options: &BookOptions) -> Result<Self> {
        Self::read_introduced(name, None, files, options)
    }

    /// As [`Self::read_volumes`], after an `introduction` whose words are kept as the editor's.
    pub fn read_introduced(
        name: &str,
        introduction: Option<&[u8]>,
        files: &[&[u8]],
        options: &BookOptions,
    ) -> Result<Self> {
        let (mut draft, mut warnings, mut skipped) = (Draft::default(), Vec::new(), Vec::new());
        let (mut whole, locale) = (None, options.read.locale);
        if let Some(bytes) = introduction {
            let page = input::decode(bytes, options.read.encoding)?.text;
            let notes = html::notes(&page)?;
            draft.introduce(|draft| pages::read(&page, &notes, draft));
        }
        for &bytes in files {
            let is_markdown = Self::is_markdown("", bytes);
            let limit = Self::largest(name, bytes);
            if bytes.len() > limit {
                return too_large("file", limit);
            } else if name.ends_with(EXPORTED) {
                return Self::exported(bytes);
            }
            let is_page = |text: &str| {
                documents::Format::of_name(name) == Some(Html)
                    || html::is_page(text)
                    || pages::is_shamela(text)
            };
            let decoded = input::decode(bytes, options.read.encoding).ok();
            if let Some(decoded) = decoded.filter(|it| is_markdown || is_page(&it.text)) {
                warnings.extend(decoded.repairs.iter().map(|it| locale.say(&it.message())));
                if is_markdown {
                    draft.card.add_header(&decoded.text);
                    whole = Some((Format::Openiti, decoded.text));
                } else if Self::is_introduction(name, bytes) {
                    return refuse(msg!(own_introduction));
                } else {
                    pages::read(&decoded.text, &html::notes(&decoded.text)?, &mut draft);
                    draft.end_volume();
                }
                continue;
            }
            match Content::of(name, bytes, &options.read)? {
                Content::Epub(epub) => {
                    epub.facts.iter().for_each(|fact| draft.card.add(fact));
                    epub.parts
                        .iter()
                        .for_each(|(part, notes)| pages::read(part, notes, &mut draft));
                }
                Content::Document(document) if matches!(document.format, Pdf | Image) => {
                    return refuse(msg!(own_pdf));
                }
                Content::Document(document) => {
                    let document = document.without_glyphs();
                    draft.document(&document);
                    warnings.extend(document.warnings);
                    skipped.extend(document.unread);
                }
                Content::Sheets(sheets) => {
                    whole = Some((
                        Format::Records,
                        table::read_sheets(&sheets, options, &mut skipped)?,
                    ));
                }
                Content::Table(table) => {
                    whole = Some((Format::Records, table::read(&table, options, &mut skipped)?));
                    warnings.extend(table.warnings);
                    skipped.extend(table.unread);
                }
            }
        }
        skipped
            .extend((draft.foreign > 0).then(|| say!(locale, own_foreign, count = draft.foreign)));
        skipped.extend(draft.has_automatic_pages.then(|| say!(locale, own_automatic_pages)));
        let (format, text) = whole.unwrap_or_else(|| (Format::Openiti, draft.finish()));
        if text.len() > LARGEST_BOOK {
            return too_large("text", LARGEST_BOOK);
        }
        warnings.dedup();
        Ok(Self {
            work: describe::work(name, &draft.card, options, format, &text),
            text,
            warnings,
            skipped,
        })
    }

    /// A book as a library holds it.
    pub fn new(work: &Work, edition: &Edition, text: String) -> Self {
        let work = Work { editions: vec![edition.clone()], ..work.clone() };
        Self { work, text, warnings: Vec::new(), skipped: Vec::new() }
    }

    fn exported(bytes: &[u8]) -> Result<Self> {
        let is_sound = |Edition { id, .. }: &Edition| {
            id.starts_with(OWN) && id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
        };
        match serde_json::from_slice::<Self>(bytes) {
            Ok(book) if matches!(&book.work.editions[..], [edition] if is_sound(edition)) => {
                Ok(book)
            }
            Ok(_) => refuse(msg!(own_not_exported)),
            Err(cause) => refuse(msg!(file_damaged, cause = cause.to_string())),
        }
    }

    /// Cuts it as the library will. A book with none of the author's Arabic is refused.
    pub fn inventory(&self) -> Result<Inventory> {
        let Some(edition) = self.work.editions.first() else {
            return refuse(msg!(own_not_exported));
        };
        let file = SourceFile { format: edition.format, part: 1, ..SourceFile::default() };
        let reports = crate::read_edition(&self.work, edition, &[(&file, self.text.as_bytes())]);
        let reports = reports.or_else(|error| refuse(msg!(file_damaged, cause = error.cause)))?;
        let count =
            |test: fn(&Report) -> bool| reports.iter().filter(|report| test(report)).count();
        let pages = reports.iter().map(|report| &report.locator).filter_map(|at| {
            let (first, last) = at.page.zip(at.page_end)?;
            Some((first..=last.min(first.saturating_add(100))).map(|page| (at.volume, page)))
        });
        let inventory = Inventory {
            reports: count(|report| !matches!(report.role, Role::Prose | Role::Editor)),
            numbered: count(|report| report.locator.number.is_some()),
            translated: count(|report| !report.translations.is_empty()),
            passages: count(|report| report.role == Role::Prose),
            notes: count(|report| report.role == Role::Editor)
                + reports.iter().map(|report| report.notes.len()).sum::<usize>(),
            pages: pages.flatten().collect::<BTreeSet<_>>().len(),
        };
        if inventory.reports + inventory.passages == 0 {
            return refuse(msg!(own_no_arabic));
        }
        Ok(inventory)
    }
}

fn too_large(part: &str, limit: usize) -> Result<Book> {
    refuse(msg!(file_too_large[part], limit = limit >> 20))
}
