//! A citation, checked against the quotation beside it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Citation, Witness};

/// A citation in a paste, and whether it holds.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CheckedCitation {
    /// The citation. Its `work` is the candidate that the quotation speaks for.
    #[serde(flatten)]
    pub citation: Citation,
    /// Whether it holds. `None` where the work is held but the paste has no quotation to look for.
    pub status: Option<CitationStatus>,
    /// The status in a plain sentence.
    pub summary: String,
    /// Where the work has the report, or the related one.
    pub found: Option<Witness>,
    /// What the other works that the title may mean have, a sentence each.
    pub alternatives: Vec<String>,
}

/// Whether a citation holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CitationStatus {
    /// The report is at that place, or in that work if no place is given.
    Confirmed,
    /// The report is in that work, at another page or number in the editions held.
    Elsewhere,
    /// The report is in that work, but no edition held has the pages or the numbering cited.
    InWork,
    /// The work has only a related report.
    Parallel,
    /// The work is held whole, and does not have the report.
    Absent,
    /// The work, or a part of it, is not in the library.
    NotHeld,
    /// The title was not recognised.
    Unknown,
    /// The library cannot tell: the text at the place cited breaks off. `found` is that text.
    Unchecked,
}

impl CitationStatus {
    /// The status in a word or two, for a reader.
    pub fn label(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Elsewhere => "elsewhere",
            Self::InWork => "in that work",
            Self::Parallel => "related report only",
            Self::Absent => "absent",
            Self::NotHeld => "not held",
            Self::Unknown => "unknown title",
            Self::Unchecked => "not checked",
        }
    }
}
