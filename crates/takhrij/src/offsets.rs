//! Answers count code points; Rust counts bytes.

use std::ops::Range;

pub(crate) struct CodePoints {
    /// The byte at which each character starts.
    starts: Vec<usize>,
}

impl CodePoints {
    pub(crate) fn new(text: &str) -> Self {
        Self { starts: text.char_indices().map(|(at, _)| at).collect() }
    }

    pub(crate) fn span(&self, bytes: Range<usize>) -> [usize; 2] {
        [bytes.start, bytes.end].map(|byte| self.starts.partition_point(|&start| start < byte))
    }
}
