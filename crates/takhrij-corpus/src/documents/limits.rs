//! How many parts a document may have. A line or a word takes a hundred times its bytes while it is
//! read, so the size of a file alone does not bound the memory.

use takhrij_messages::msg;
use takhrij_text::input::{MOST_WORDS, count_words};

use super::{DocumentError, Result};

#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Lines,
    Tags,
    Cells,
    Words,
    Quotations,
}

impl Limit {
    fn name_and_most(self) -> (&'static str, usize) {
        match self {
            Self::Lines => ("lines", 1_000_000),
            Self::Tags => ("tags", 2_000_000),
            Self::Cells => ("cells", 10_000_000),
            Self::Words => ("words", MOST_WORDS),
            Self::Quotations => ("quotations", 250_000),
        }
    }

    pub(super) fn error(self) -> DocumentError {
        let (name, limit) = self.name_and_most();
        DocumentError(msg!(too_many[name], limit))
    }

    pub(super) fn allow(self, count: usize) -> Result<()> {
        if count > self.name_and_most().1 { Err(self.error()) } else { Ok(()) }
    }

    /// Counts such parts in `text`, without making them.
    pub(crate) fn check(self, text: &str) -> Result<()> {
        let bytes = |byte| memchr::memchr_iter(byte, text.as_bytes()).count();
        self.allow(match self {
            Self::Lines => bytes(b'\n').max(bytes(b'\r')),
            Self::Tags => bytes(b'<'),
            Self::Cells => b",;\t|".map(bytes).into_iter().max().unwrap_or(0),
            Self::Words => count_words(text),
            Self::Quotations => text.matches(['"', '“', '”', '«', '»', '﴿', '﴾']).count() / 2,
        })
    }
}
