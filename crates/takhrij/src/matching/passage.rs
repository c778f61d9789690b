//! A stretch of one report.

use std::ops::Range;

use takhrij_text::token;

use crate::error::Result;
use crate::offsets::bytes_of;
use crate::storage::index::{DocId, Index};

/// Some words in a row of one doc, counted as the index counts them.
#[derive(Debug, Clone)]
pub(crate) struct Passage {
    pub(crate) doc: DocId,
    pub(crate) words: Range<usize>,
}

impl Passage {
    pub(crate) fn forms<'a>(&self, index: &'a Index) -> &'a [u32] {
        index.forms(&index.doc(self.doc)).get(self.words.clone()).unwrap_or_default()
    }

    /// What it has in common with any passage of the same wording, which may open with "and".
    pub(crate) fn wording<'a>(&self, index: &'a Index) -> Option<(u32, &'a [u32])> {
        let (&first, rest) = self.forms(index).split_first()?;
        Some((index.arabic.form(first).stem, rest))
    }

    /// Its words, as the edition has them.
    pub(crate) fn text(&self, index: &Index) -> Result<String> {
        let arabic = index.report(self.doc)?.arabic;
        Ok(arabic[self.bytes(&arabic).unwrap_or_default()].to_owned())
    }

    /// Its bytes in `arabic`, which is the doc's text. `None` if it is empty.
    pub(crate) fn bytes(&self, arabic: &str) -> Option<Range<usize>> {
        bytes_of(token::words(arabic).get(self.words.clone())?)
    }
}
