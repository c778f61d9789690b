//! Answers count code points; Rust counts bytes.

use std::ops::Range;

use takhrij_text::token::Token;

/// A stretch of a text in Unicode code points: its start, and its end exclusive.
pub type Span = [usize; 2];

pub(crate) struct CodePoints {
    /// The byte at which each character starts.
    starts: Vec<usize>,
}

impl CodePoints {
    pub(crate) fn new(text: &str) -> Self {
        Self { starts: text.char_indices().map(|(at, _)| at).collect() }
    }

    pub(crate) fn span(&self, bytes: Range<usize>) -> Span {
        [bytes.start, bytes.end].map(|byte| self.starts.partition_point(|&start| start < byte))
    }
}

/// The bytes that some words of a text lie in. `None` if there are no words.
pub(crate) fn bytes_of<'a>(words: impl IntoIterator<Item = &'a Token>) -> Option<Range<usize>> {
    let spans = words.into_iter().map(|word| word.span.clone());
    spans.reduce(|all, span| all.start.min(span.start)..all.end.max(span.end))
}
