//! A report in one work, compared with a paste.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::report::Role;

use crate::matching::passage::Passage;
use crate::storage::witness::{Precedence, Witness};

/// Ranges are bytes of the paste, or of the witness's Arabic.
pub(crate) struct Comparison {
    pub(crate) witness: Witness,
    pub(crate) precedence: Precedence,
    /// The words that the paste quotes or renders.
    pub(crate) passage: Passage,
    /// The bytes of those words.
    pub(crate) matched: Range<usize>,
    pub(crate) score: f32,
    pub(crate) same_as_first: bool,
    pub(crate) is_translation: bool,
    /// Gravest first.
    pub(crate) edits: Vec<Edit>,
    /// Words of the paste, each with the Arabic word that it renders.
    pub(crate) links: Vec<(Range<usize>, Range<usize>)>,
    /// In a critic's book, what its author goes on to say.
    pub(crate) comment: Option<Range<usize>>,
    /// The words of the Quran in the report, with their verses' numbers.
    pub(crate) verses: Vec<(String, Range<usize>)>,
}

/// A [`Difference`], with its bytes on either side.
pub(crate) struct Edit {
    pub(crate) kind: ChangeKind,
    pub(crate) paste: Option<Range<usize>>,
    pub(crate) arabic: Option<Range<usize>>,
    pub(crate) words: Difference,
}

/// A difference, in words of the paste and of the report. Either range may be empty.
pub(crate) struct Difference {
    pub(crate) kind: ChangeKind,
    pub(crate) paste: Range<usize>,
    pub(crate) arabic: Range<usize>,
}

/// The kinds of difference, gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// A negation was lost or added.
    Negation,
    /// A number differs.
    Number,
    /// The paste ascribes the words to someone else, or calls a verse a saying or the reverse.
    Speaker,
    /// The paste has words that the report has nothing for.
    Added,
    /// The paste stops, without a mark, where the report goes on.
    OmittedEnding,
    /// The paste silently leaves out words from within.
    Omitted,
    /// An Arabic paste has other words here.
    Reworded,
    /// The paste starts later than the report.
    OmittedStart,
    /// An Arabic word is one letter off, as by a slip in typing or scanning.
    Slip,
    /// The paste marks an omission here.
    Elided,
    /// An Arabic word is spelled or spaced otherwise.
    Spelling,
    /// A word of a verse has another vowel than in the reading of Hafs. Only an audit looks for it.
    Vowel,
}

impl Comparison {
    /// The stretches of the paste that the report has nothing for.
    pub(crate) fn unsupported(&self) -> Vec<Range<usize>> {
        self.faults(|edit| edit.paste.clone())
    }

    /// The stretches of the report that the paste silently leaves out.
    pub(crate) fn omitted(&self) -> Vec<Range<usize>> {
        self.faults(|edit| edit.arabic.clone())
    }

    fn faults(&self, side: fn(&Edit) -> Option<Range<usize>>) -> Vec<Range<usize>> {
        let faults = self.edits.iter().filter(|edit| edit.kind < ChangeKind::Slip);
        let mut spans: Vec<_> = faults.filter_map(side).collect();
        spans.sort_unstable_by_key(|span| span.start);
        spans.dedup_by(|next, kept| {
            let overlaps = next.start <= kept.end;
            kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
            overlaps
        });
        spans
    }

    /// Whether what was matched is a verse, or mostly a verse that the report quotes.
    pub(crate) fn is_mostly_verse(&self) -> bool {
        let Range { start, end } = self.matched;
        let shared =
            |(_, at): &(String, Range<usize>)| (at.start.max(start)..at.end.min(end)).len();
        self.witness.role == Role::Verse
            || 3 * self.verses.iter().map(shared).sum::<usize>() > 2 * self.matched.len()
    }
}
