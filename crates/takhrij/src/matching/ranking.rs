//! The reports that a search reaches in one part of the library, and the verdict on the first.

use std::ops::Range;

use super::leads::Leads;
use super::reports::{FINALISTS, Group, rank};
use super::search::Search;
use super::search::hit::Hit;
use super::verdict::{self, Judgment, Verdict};
use crate::storage::index::DocId;

const MOST_CANDIDATES: usize = 900;

pub(super) struct Ranking {
    pub(super) groups: Vec<Group>,
    pub(super) judgment: Judgment,
}

impl Ranking {
    pub(super) fn within(search: &Search, scope: &[Range<DocId>]) -> Self {
        Self::with_leads(search, scope, &Leads::default())
    }

    /// As [`Self::within`], with the hits that citations lead to.
    pub(super) fn with_leads(search: &Search, scope: &[Range<DocId>], leads: &Leads) -> Self {
        let mut hits = search.hits(scope, MOST_CANDIDATES);
        hits.retain(|hit| leads.hits().iter().all(|lead| lead.doc != hit.doc));
        let in_scope = |lead: &&Hit| scope.iter().any(|docs| docs.contains(&lead.doc));
        hits.extend(leads.hits().iter().filter(in_scope).cloned());
        hits.sort_by(|a, b| b.odds().total_cmp(&a.odds()));
        for hit in hits.iter_mut().take(FINALISTS) {
            hit.credited = leads.are_credited_in(search.index, hit);
        }
        Self::among(search, hits)
    }

    pub(super) fn among(search: &Search, hits: Vec<Hit>) -> Self {
        let groups = rank(search.index, &search.query, hits);
        Self { judgment: verdict::judge(search, &groups), groups }
    }

    /// The search for the paste read backwards, if it is Arabic from a PDF that reads better so.
    pub(super) fn backwards<'a>(
        &self,
        search: &Search<'a>,
        text: &str,
        scope: &[Range<DocId>],
    ) -> Option<(Search<'a>, Self)> {
        let falling = self.first().is_some_and(Hit::runs_backwards);
        let reading = search.reading.reversed(search.index, text, falling)?;
        let reversed = Search::new(search.index, reading);
        let other = Self::within(&reversed, scope);
        (other.is_found() && other.score() > self.score()).then_some((reversed, other))
    }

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
