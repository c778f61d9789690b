//! Documents whose notes stand within the paragraphs that call them, as in ODT and RTF.

use takhrij_messages::{Locale, msg, say};

use super::{Builder, Document, Format, Position, Result};

/// The text of a paragraph so far.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) text: String,
    pub(super) heading: Option<u8>,
    /// The byte at which each note is called, and its paragraphs.
    pub(super) notes: Vec<(usize, Note)>,
}

#[derive(Default)]
pub(super) struct Note {
    pub(super) is_endnote: bool,
    pub(super) paragraphs: Vec<String>,
}

/// Writes the paragraphs, and then their notes. A paragraph counts as a line.
pub(super) struct Flow {
    builder: Builder,
    line: usize,
    notes: Vec<(usize, Note)>,
}

impl Flow {
    pub(super) fn new(format: Format, locale: Locale) -> Self {
        Self { builder: Builder::new(format, locale), line: 0, notes: Vec::new() }
    }

    pub(super) fn push(&mut self, draft: Draft) -> Result<()> {
        let start = self.builder.document.text.len();
        self.notes.extend(draft.notes.into_iter().map(|(byte, note)| (start + byte, note)));
        self.line += 1;
        self.builder.push(&draft.text, self.line, draft.heading, Position::Body)
    }

    pub(super) fn finish(mut self, has_hidden_text: bool) -> Result<Document> {
        let (locale, mut counts) = (self.builder.document.locale, [0_usize; 2]);
        for (byte, Note { is_endnote, paragraphs }) in self.notes {
            let count = &mut counts[usize::from(is_endnote)];
            *count += 1;
            let kind = if is_endnote { "endnote" } else { "footnote" };
            let position =
                Position::Note(say!(locale, position_note[kind], name = *count), Some(byte));
            for text in paragraphs.iter().filter(|text| !text.trim().is_empty()) {
                self.line += 1;
                self.builder.push(text, self.line, None, position.clone())?;
            }
        }
        if has_hidden_text {
            self.builder.document.warn(msg!(hidden_text));
        }
        Ok(self.builder.document)
    }
}
