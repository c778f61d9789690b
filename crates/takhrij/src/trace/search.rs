//! One paste's search of the library, which can be asked about any part of the library.

use std::ops::Range;

use super::answer::Verdict;
use super::candidates::Windows;
use super::check::Leads;
use super::echo::Echo;
use super::hit::Hit;
use super::query::Query;
use super::rank::{FINALISTS, Group, rank};
use super::reading::Reading;
use super::verdict::{self, Judgment};
use crate::index::{DocId, Index};

/// Candidates times words of the paste: the work that one search may spend on aligning.
const ALIGNING: usize = 28_000;
/// How many candidates the translations put forward.
const ECHOES: usize = 40;
const FEWEST_CANDIDATES: usize = 40;
const MOST_CANDIDATES: usize = 900;

pub(super) struct Search<'a> {
    pub(super) index: &'a Index,
    pub(super) reading: Reading,
    pub(super) query: Query,
    windows: Windows,
    echo: Option<Echo>,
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
        Self {
            index,
            echo: Echo::new(index, &reading, &query),
            windows: Windows::score(index, &query),
            reading,
            query,
            translation,
        }
    }

    /// The query for the translation that stands beside an Arabic paste.
    pub(super) fn translation(&self) -> Option<&Query> {
        self.translation.as_ref()
    }

    /// The `most` likeliest docs of `scope`, aligned.
    pub(super) fn hits(&self, scope: &[Range<DocId>], most: usize) -> Vec<Hit> {
        let affordable = (ALIGNING / self.query.words.len().max(1)).max(FEWEST_CANDIDATES);
        let candidates = self.windows.best(self.index, scope, most.min(affordable));
        let (index, query) = (self.index, &self.query);
        let wanted = candidates.into_iter().take_while(|_| !index.stop.is_due());
        let mut hits: Vec<Hit> = wanted.map(|at| Hit::new(index, query, at)).collect();
        if let Some(echo) = self.echo.as_ref().filter(|_| !index.stop.is_due()) {
            let echoed = echo.best(index, scope, ECHOES);
            hits.sort_by(|a, b| b.score.total_cmp(&a.score));
            for &doc in &echoed {
                if hits.iter().all(|hit| hit.doc != doc) {
                    hits.push(Hit::within(index, query, doc, 0..index.doc(doc).words));
                }
            }
            let worth_it = hits
                .iter_mut()
                .enumerate()
                .filter(|(at, hit)| *at < 2 * ECHOES || echoed.contains(&hit.doc));
            worth_it.for_each(|(_, hit)| echo.raise(index, query, hit));
        }
        hits
    }

    pub(super) fn within(&self, scope: &[Range<DocId>]) -> Finding {
        self.led(scope, &Leads::default())
    }

    /// As [`Self::within`], with the hits that citations lead to.
    pub(super) fn led(&self, scope: &[Range<DocId>], leads: &Leads) -> Finding {
        let mut hits = self.hits(scope, MOST_CANDIDATES);
        hits.retain(|hit| leads.hits().iter().all(|lead| lead.doc != hit.doc));
        let in_scope = |lead: &&Hit| scope.iter().any(|docs| docs.contains(&lead.doc));
        hits.extend(leads.hits().iter().filter(in_scope).cloned());
        hits.sort_by(|a, b| b.odds().total_cmp(&a.odds()));
        hits.iter_mut().take(FINALISTS).for_each(|hit| {
            hit.credited = leads.are_credited_in(self.index, hit);
        });
        self.among(hits)
    }

    pub(super) fn among(&self, hits: Vec<Hit>) -> Finding {
        let groups = rank(self.index, &self.query, hits);
        Finding { judgment: verdict::judge(self, &groups), groups }
    }

    /// The search for the paste read backwards, if it is Arabic from a PDF that reads better so.
    pub(super) fn backwards(
        &self,
        text: &str,
        scope: &[Range<DocId>],
        finding: &Finding,
    ) -> Option<(Self, Finding)> {
        let falling = finding.first().is_some_and(Hit::runs_backwards);
        let reversed = Self::new(self.index, self.reading.reversed(self.index, text, falling)?);
        let other = reversed.within(scope);
        (other.is_found() && other.score() > finding.score()).then_some((reversed, other))
    }
}
