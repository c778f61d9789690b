//! What became of a citation.

use schemars::JsonSchema;
use serde::Serialize;

use crate::matching::citation::{Citation, CitedWork};
use crate::storage::witness::Witness;

pub(crate) struct Checked {
    /// Its first candidate is the work that the quotation speaks for.
    pub(crate) citation: Citation,
    pub(crate) outcome: Outcome,
    /// The other works that the title may mean, where they are worth a word.
    pub(crate) others: Vec<(CitedWork, Outcome)>,
    /// Where another of the author's books has the report, if the cited one does not.
    pub(crate) by_same_author: Option<Witness>,
    /// The work's last number, where the one cited is higher.
    pub(crate) last_number: Option<u32>,
}

/// What one work has of a quotation.
pub(crate) enum Outcome {
    Has {
        witness: Witness,
        fit: Fit,
    },
    Related(Witness),
    Absent {
        is_sure: bool,
    },
    /// The paste is too short or too loose to tell. The witness is for the reader to compare.
    Unsure {
        witness: Option<Witness>,
        is_at_place: bool,
    },
    /// The text at the place cited has lost its end.
    BreaksOff {
        witness: Witness,
        elsewhere: Option<Box<Witness>>,
    },
    /// It was not seen, but stands in another work that is cited in the same words.
    InOtherWords,
    NotHeld,
    /// It is not in the part that is held of the work with this number.
    HeldInPart(usize),
    UnknownTitle,
    /// The witness is the report at the place cited.
    NoQuotation(Option<Witness>),
    QuotesVerse(Witness),
    OtherVerse(Witness),
    VerseAbsent {
        exists: bool,
    },
}

/// How the place at which a work has a report answers to the one cited.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    There,
    NoPlaceCited,
    DigitsSwapped,
    OtherPlace,
    NumberingNotHeld,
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
    /// The library cannot tell: the paste is too short or too loose, or the text at the place cited
    /// breaks off. `found` is the report at that place, or the nearest, to compare.
    Unchecked,
}

impl Outcome {
    pub(crate) fn status(&self) -> Option<CitationStatus> {
        Some(match self {
            Self::Has { fit: Fit::There | Fit::NoPlaceCited, .. } | Self::QuotesVerse(_) => {
                CitationStatus::Confirmed
            }
            Self::Has { fit: Fit::NumberingNotHeld, .. } => CitationStatus::InWork,
            Self::Has { .. } | Self::OtherVerse(_) => CitationStatus::Elsewhere,
            Self::Related(_) => CitationStatus::Parallel,
            Self::Absent { .. } | Self::VerseAbsent { .. } => CitationStatus::Absent,
            Self::NotHeld | Self::HeldInPart(_) => CitationStatus::NotHeld,
            Self::UnknownTitle => CitationStatus::Unknown,
            Self::BreaksOff { .. } | Self::Unsure { .. } | Self::InOtherWords => {
                CitationStatus::Unchecked
            }
            Self::NoQuotation(_) => return None,
        })
    }

    /// The text that the outcome rests on.
    pub(crate) fn witness(&self) -> Option<&Witness> {
        match self {
            Self::Has { witness, .. } | Self::BreaksOff { witness, .. } => Some(witness),
            Self::Related(own) | Self::QuotesVerse(own) | Self::OtherVerse(own) => Some(own),
            Self::Unsure { witness, .. } | Self::NoQuotation(witness) => witness.as_ref(),
            _ => None,
        }
    }
}

/// "Agreed upon" is said of a report that the second book has in quite other words. So neither of
/// the works that one such name stands for is denied, where the other is confirmed.
pub(crate) fn allow_for_shared_names(all: &mut [Checked]) {
    for together in all.chunk_by_mut(|a, b| a.citation.bytes == b.citation.bytes) {
        if together.iter().any(|own| own.outcome.status() == Some(CitationStatus::Confirmed)) {
            let denied =
                together.iter_mut().filter(|own| matches!(own.outcome, Outcome::Absent { .. }));
            denied.for_each(|own| own.outcome = Outcome::InOtherWords);
        }
    }
}
