//! Putting a document together from paragraphs that were taken out of a file.

use takhrij_messages::{Locale, say};
use takhrij_text::input::{self, Unreadable};

use super::{Document, Format, LARGEST_DOCUMENT, Limit, Paragraph, Position, Result, too_large};

pub(super) struct Builder {
    pub(super) document: Document,
    pub(super) code_points: usize,
}

impl Document {
    pub(super) fn empty(format: Format, locale: Locale) -> Self {
        let (paragraphs, warnings, unread, lines, unsure) = Default::default();
        Self {
            name: None,
            format,
            text: String::new(),
            paragraphs,
            warnings,
            unread,
            lines,
            unsure,
            locale,
        }
    }
}

impl Builder {
    pub(super) fn new(format: Format, locale: Locale) -> Self {
        Self { document: Document::empty(format, locale), code_points: 0 }
    }

    /// Adds a paragraph, which counts as one `line`.
    pub(super) fn push(
        &mut self,
        text: &str,
        line: usize,
        heading: Option<u8>,
        position: Position,
    ) -> Result<()> {
        let document = &mut self.document;
        if document.text.len() + text.len() > LARGEST_DOCUMENT {
            return too_large("text");
        }
        Limit::Lines.allow(document.paragraphs.len() + document.unread.len())?;
        let start = document.text.len();
        match input::repair(text) {
            Ok(repaired) => {
                document.text += &repaired.text;
                repaired.repairs.iter().for_each(|repair| document.warn(repair.message()));
            }
            Err(lost @ Unreadable::Lost) if text.split_whitespace().count() > 1 => {
                document.unread.push(say!(
                    document.locale,
                    line_unread,
                    line,
                    cause = lost.message()
                ));
                return Ok(());
            }
            Err(Unreadable::Empty) => return Ok(()),
            Err(_) => document.text += text,
        }
        document.paragraphs.push(Paragraph {
            span: start..document.text.len(),
            heading,
            position,
            saying: None,
        });
        document.text.push('\n');
        document.lines.push((self.code_points, line));
        self.code_points += document.text[start..].chars().count();
        Ok(())
    }

    /// Adds a quotation, and after it the `source` that is given for it, if any.
    pub(super) fn push_saying(
        &mut self,
        text: &str,
        source: &str,
        line: usize,
        position: Position,
    ) -> Result<()> {
        if !text.contains(char::is_alphabetic) {
            return self.push(text, line, None, position);
        }
        let (text, count) = (text.trim_end(), self.document.paragraphs.len());
        let cited = if source.is_empty() { text.to_owned() } else { format!("{text} ({source})") };
        self.push(&cited, line, None, position)?;
        if let Some(paragraph) = self.document.paragraphs.get_mut(count) {
            // A repair keeps the number of code points, and not that of bytes.
            let written =
                self.document.text[paragraph.span.clone()].chars().take(text.chars().count());
            paragraph.saying =
                Some(paragraph.span.start + written.map(char::len_utf8).sum::<usize>());
        }
        Ok(())
    }
}
