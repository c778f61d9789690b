//! One paste's search of the library, which can be asked about any part of the library.

use std::ops::Range;

use super::answer::Verdict;
use super::candidates::Windows;
use super::hit::Hit;
use super::query::Query;
use super::rank::{Group, rank};
use super::reading::Reading;
use super::tune;
use super::verdict::{self, Judgment};
use crate::index::{DocId, Index};

/// Candidates times words of the paste: the work that one search may spend on aligning.
const ALIGNING: usize = 28_000;

pub(super) struct Search<'a> {
    pub(super) index: &'a Index,
    pub(super) reading: Reading,
    pub(super) query: Query,
    windows: Windows,
    translation: Option<Query>,
}

/// What a search found in one scope.
pub(super) struct Finding {
    pub(super) groups: Vec<Group>,
    pub(super) judgment: Judgment,
}

impl Finding {
    pub(super) fn first(&self) -> Option<&Hit> {
        self.groups.first()?.hits.first()
    }

    pub(super) fn is_found(&self) -> bool {
        self.judgment.verdict == Verdict::Found
    }

    fn score(&self) -> f32 {
        self.groups.first().map_or(0.0, |group| group.best)
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(index: &'a Index, reading: Reading) -> Self {
        let query = Query::new(index, &reading, reading.main());
        let translation = reading.translation().map(|mode| Query::new(index, &reading, Some(mode)));
        Self { index, windows: Windows::score(index, &query), reading, query, translation }
    }

    /// The query for the translation that stands beside an Arabic paste.
    pub(super) fn translation(&self) -> Option<&Query> {
        self.translation.as_ref()
    }

    pub(super) fn within(&self, scope: &[Range<DocId>]) -> Finding {
        let most = (tune("work", ALIGNING as f32) as usize / self.query.words.len().max(1))
            .clamp(40, tune("most", 900.0) as usize);
        let groups = rank(self.index, &self.query, &self.windows.best(self.index, scope, most));
        Finding { judgment: verdict::judge(self, &groups), groups }
    }

    /// Searches for the paste as it stands, or backwards if it is Arabic from a PDF that reads
    /// better so. The flag says which.
    pub(super) fn either_way(
        index: &'a Index,
        text: &str,
        reading: Reading,
        scope: &[Range<DocId>],
    ) -> (Self, Finding, bool) {
        let search = Self::new(index, reading);
        let finding = search.within(scope);
        let falling = finding.first().is_some_and(Hit::runs_backwards);
        if let Some(reading) = search.reading.reversed(index, text, falling) {
            let reversed = Self::new(index, reading);
            let other = reversed.within(scope);
            if other.is_found() && other.score() > finding.score() {
                return (reversed, other, true);
            }
        }
        (search, finding, false)
    }
}
