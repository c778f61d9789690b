//! The files that people bring, read into one text with its paragraphs and their places.
//!
//! A file that is text already keeps every code point where it stood: markup and the like become
//! [`FILLER`], so that an offset into the document is an offset into the file.

mod builder;
mod flow;
mod glyphs;
pub(crate) mod html;
mod limits;
mod lines;
pub(crate) mod names;
mod office;
mod pdf;
mod picture;
mod program;
mod rtf;
mod table;
mod telegram;
#[cfg(test)]
pub(crate) mod tests;
mod until;

use std::fmt;
use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::{Locale, Message, msg};
use takhrij_text::input::{self, Encoding, FILLER, Unreadable};

use builder::Builder;
pub(crate) use limits::Limit;
pub use office::docx::comments::{Comment, with_comments};
pub(crate) use table::{Row, Table};

/// The most bytes of a file, and of the text in it.
pub const LARGEST_DOCUMENT: usize = 32 << 20;

/// The most bytes of a zip archive, such as a Word document with its pictures.
const LARGEST_ARCHIVE: usize = 256 << 20;
const ZIP: &[u8] = b"PK\x03\x04";

/// Why a file cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DocumentError(Message);

impl DocumentError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

impl From<Unreadable> for DocumentError {
    fn from(cause: Unreadable) -> Self {
        Self(cause.message())
    }
}

pub(crate) type Result<T> = std::result::Result<T, DocumentError>;

pub(crate) fn refuse<T>(cause: impl Into<Message>) -> Result<T> {
    Err(DocumentError(cause.into()))
}

fn damaged(cause: impl fmt::Display) -> DocumentError {
    DocumentError(msg!(file_damaged, cause = cause.to_string()))
}

fn too_large<T>(part: &str) -> Result<T> {
    refuse(msg!(file_too_large[part], limit = LARGEST_DOCUMENT >> 20))
}

/// A kind of file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "DocumentFormat")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// Plain text or Markdown.
    Text,
    /// A web page.
    Html,
    /// A Word document.
    Docx,
    /// A PDF.
    Pdf,
    /// SubRip or WebVTT.
    Subtitles,
    /// A chat as WhatsApp or Telegram exports it.
    Chat,
    /// Values between commas, semicolons or tabs.
    Csv,
    /// An Excel workbook.
    Xlsx,
    /// One JSON object a line.
    JsonLines,
    /// An electronic book.
    Epub,
    /// A PNG, JPEG or WebP picture of text.
    Image,
    /// An OpenDocument text.
    Odt,
    /// A PowerPoint presentation.
    Pptx,
    /// Rich Text Format.
    Rtf,
}

impl Format {
    /// The format that a file's `name` promises.
    pub fn of_name(name: &str) -> Option<Self> {
        Some(match &name.rsplit_once('.')?.1.to_ascii_lowercase()[..] {
            "txt" | "text" | "md" | "markdown" => Self::Text,
            "html" | "htm" | "xhtml" => Self::Html,
            "docx" => Self::Docx,
            "odt" => Self::Odt,
            "pptx" => Self::Pptx,
            "rtf" => Self::Rtf,
            "pdf" => Self::Pdf,
            "srt" | "vtt" => Self::Subtitles,
            "csv" | "tsv" => Self::Csv,
            "xlsx" | "xlsm" => Self::Xlsx,
            "jsonl" | "ndjson" => Self::JsonLines,
            "epub" => Self::Epub,
            _ => return None,
        })
    }
}

/// How to read a file.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The encoding of a file of text. By default it is detected.
    pub encoding: Option<Encoding>,
    /// The column of a table, by its header or its number. By default, the only one with sentences.
    pub column: Option<String>,
    /// Whom the warnings and the names of positions are worded for.
    #[doc(hidden)]
    pub locale: Locale,
}

/// Where a paragraph stands, besides its line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// In the running text.
    Body,
    /// In a footnote or an endnote, which is called at this byte of the text.
    Note(String, Option<usize>),
    /// On this page.
    Page(usize),
    /// In the subtitle that is shown at this time.
    Time(String),
    /// In a row or a message, which is read by itself. It has this name.
    Item(String),
}

impl Position {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Body => Message::Nothing,
            Self::Page(page) => msg!(position_page, page = *page),
            Self::Time(time) => msg!(position_time, time),
            Self::Note(name, _) | Self::Item(name) => Message::Worded(name.clone()),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// A paragraph, a subtitle, a message or a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paragraph {
    /// Its bytes in the document's text.
    pub span: Range<usize>,
    /// Its level, if it is a heading. The outermost is 1.
    pub heading: Option<u8>,
    /// Where it stands.
    pub position: Position,
    /// If the file gives it as one quotation, the byte at which that ends. Its source may follow.
    pub saying: Option<usize>,
}

/// How far some of a document's text can be taken for what its file has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// The file holds it as text.
    Written,
    /// It was read from a picture, and the reader was sure of every word.
    Sure,
    /// It was read from a picture, and a word may be misread.
    Unsure,
}

/// A file, read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Document {
    /// The name that it was given, if it is a file.
    pub name: Option<String>,
    /// What it was read as.
    pub format: Format,
    /// All its text.
    pub text: String,
    /// Its paragraphs, in order.
    pub paragraphs: Vec<Paragraph>,
    /// What was guessed or repaired.
    pub warnings: Vec<String>,
    /// The pages and rows that could not be read, a sentence each.
    pub unread: Vec<String>,
    /// The code point at which each line starts, and its number.
    lines: Vec<(usize, usize)>,
    /// The bytes of the words in a picture that may be misread, in order.
    unsure: Vec<Range<usize>>,
    locale: Locale,
}

impl Document {
    /// The most bytes of a file that has this `start`.
    pub fn largest(start: &[u8]) -> usize {
        if start.starts_with(ZIP) { LARGEST_ARCHIVE } else { LARGEST_DOCUMENT }
    }

    /// Reads the `bytes` of a file. The content decides the format, and then the `name`.
    pub fn read(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        if bytes.len() > Self::largest(bytes) {
            return refuse(msg!(file_too_large["file"], limit = Self::largest(bytes) >> 20));
        }
        let mut document = match Content::of(name, bytes, options)? {
            Content::Document(document) => document,
            Content::Epub(epub) => epub.into_document(options.locale)?,
            Content::Table(table) => table::document(table.format, vec![table], options)?,
            Content::Sheets(sheets) => table::document(Format::Xlsx, sheets, options)?,
        };
        document = document.fit_to_audit()?;
        if !document.text.contains(char::is_alphabetic) {
            let unread = document.unread.into_iter().next();
            return refuse(unread.map_or(msg!(file_without_text), Message::Worded));
        }
        document.name = Some(name.to_owned());
        Ok(document)
    }

    /// Reads pasted text, which may be Markdown, subtitles or a chat.
    pub fn from_text(text: &str) -> Result<Self> {
        Self::from_text_for(text, Locale::default())
    }

    /// As [`Self::from_text`], with warnings for another reader than a terminal's.
    #[doc(hidden)]
    pub fn from_text_for(text: &str, locale: Locale) -> Result<Self> {
        lines::read(text, locale)?.fit_to_audit()
    }

    fn fit_to_audit(self) -> Result<Self> {
        if self.text.len() > 3 * LARGEST_DOCUMENT {
            return too_large("text");
        }
        Limit::Words.check(&self.text)?;
        Limit::Quotations.check(&self.text)?;
        Ok(self.without_glyphs())
    }

    /// Takes out what only a font can show, and lists it as unread.
    pub(crate) fn without_glyphs(mut self) -> Self {
        glyphs::report(&mut self);
        self
    }

    fn warn(&mut self, warning: Message) {
        let warning = self.locale.say(&warning);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The line and the column, both from 1, of a code point of the text.
    pub fn line_and_column(&self, code_point: usize) -> (usize, usize) {
        let after = self.lines.partition_point(|&(start, _)| start <= code_point);
        let (start, line) = after.checked_sub(1).map_or((0, 1), |at| self.lines[at]);
        (line, code_point - start + 1)
    }

    /// How these `bytes` of the text were read. A word counts if they so much as touch it.
    pub fn reading(&self, bytes: Range<usize>) -> Reading {
        let next = self.unsure.partition_point(|word| word.end < bytes.start);
        match self.unsure.get(next) {
            _ if self.format != Format::Image => Reading::Written,
            Some(word) if word.start <= bytes.end => Reading::Unsure,
            _ => Reading::Sure,
        }
    }

    /// The words of one of its paragraphs.
    pub fn text_of(&self, paragraph: &Paragraph) -> String {
        self.text.get(paragraph.span.clone()).unwrap_or_default().replace(FILLER, "")
    }
}

pub(crate) enum Content {
    Epub(office::Epub),
    Document(Document),
    Table(Table),
    Sheets(Vec<Table>),
}

impl Content {
    pub(crate) fn of(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        let locale = options.locale;
        if bytes.starts_with(b"%PDF-") {
            return pdf::read(bytes, locale).map(Self::Document);
        } else if picture::is_picture(bytes) {
            return picture::read(bytes, locale).map(Self::Document);
        } else if bytes.starts_with(b"{\\rtf") {
            return rtf::read(bytes, locale).map(Self::Document);
        } else if bytes.starts_with(ZIP) {
            return office::read(bytes, options);
        } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return refuse(msg!(old_office_file));
        }
        let promised = Format::of_name(name);
        let decoded = input::decode(bytes, options.encoding)?;
        let text = &decoded.text;
        Limit::Lines.check(text)?;
        let mut content = match promised {
            _ if text.trim().is_empty() => return refuse(msg!(file_empty)),
            Some(
                Format::Docx
                | Format::Xlsx
                | Format::Pdf
                | Format::Epub
                | Format::Odt
                | Format::Pptx
                | Format::Rtf,
            ) => {
                return refuse(msg!(file_misnamed));
            }
            Some(Format::Csv) => Self::Table(table::delimited(text, options.column.as_deref())?),
            Some(Format::JsonLines) => Self::Table(table::json_lines(text, locale)?),
            _ if telegram::is_page(text) => Self::Document(telegram::read_page(text, locale)?),
            Some(Format::Html) => Self::Document(html::read(text, locale)?),
            _ if html::is_page(text) => Self::Document(html::read(text, locale)?),
            _ => Self::Document(
                telegram::read_json(text, locale).unwrap_or_else(|| lines::read(text, locale))?,
            ),
        };
        if let Self::Document(Document { warnings, .. }) | Self::Table(Table { warnings, .. }) =
            &mut content
        {
            warnings.splice(..0, decoded.repairs.iter().map(|one| locale.say(&one.message())));
        }
        Ok(content)
    }
}
