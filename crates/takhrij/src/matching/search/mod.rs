//! One paste's search of the library, which can be asked about any part of the library.

mod candidates;
pub(super) mod echo;
pub(super) mod fit;
pub(super) mod hit;
mod phrases;
mod sayings;

use std::ops::Range;

use itertools::Itertools;

use super::books::Books;
use super::passage::Passage;
use super::paste::query::Query;
use super::paste::reading::Reading;
use crate::halves;
use crate::storage::index::DocId;
use candidates::{Candidate, Windows};
use echo::Echo;
use hit::Hit;
use sayings::Sayings;

/// Candidates times words of the paste: the work that one search may spend on aligning.
const ALIGNING: usize = 28_000;
/// How many candidates the translations put forward.
const ECHOES: usize = 40;
const FEWEST_CANDIDATES: usize = 40;

pub(crate) struct Search<'a> {
    pub(crate) index: &'a Books,
    pub(crate) reading: Reading,
    pub(crate) query: Query,
    windows: Windows,
    echo: Option<Echo>,
    sayings: Option<Sayings>,
    translation: Option<Query>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(index: &'a Books, reading: Reading) -> Self {
        let query = Query::new(index, &reading, reading.main());
        let translation = reading.translation().map(|mode| Query::new(index, &reading, Some(mode)));
        let others = || (Echo::new(index, &reading, &query), Sayings::new(index, &query));
        let (windows, (echo, sayings)) = halves::both(|| Windows::score(index, &query), others);
        Self { index, reading, query, windows, echo, sayings, translation }
    }

    /// The query for the translation that stands beside an Arabic paste.
    pub(crate) fn translation(&self) -> Option<&Query> {
        self.translation.as_ref()
    }

    /// One doc, aligned as a whole.
    pub(crate) fn at(&self, doc: DocId) -> Hit {
        self.raised(Hit::within(self.index, &self.query, doc, 0..self.index.doc(doc).words), true)
    }

    /// The `most` likeliest docs of `scope`, aligned.
    pub(crate) fn hits(&self, scope: &[Range<DocId>], most: usize) -> Vec<Hit> {
        let affordable = (ALIGNING / self.query.words.len().max(1)).max(FEWEST_CANDIDATES);
        let (index, query) = (self.index, &self.query);
        // The library's sayings and translations put most of a saying's candidates forward.
        let most = if query.is_saying { most * 2 / 3 } else { most };
        let in_arabic = || {
            let known = self.sayings.as_ref().map(|sayings| sayings.hits(index, query, scope));
            (self.windows.best(index, query, scope, most.min(affordable)), known)
        };
        let echoed = || self.echo.as_ref().map(|echo| echo.best(index, scope, ECHOES));
        let ((candidates, known), echoed) = halves::both(in_arabic, echoed);
        let (known, echoed) = (known.unwrap_or_default(), echoed.unwrap_or_default());
        let aligned = |&at: &Candidate| (!index.stop.is_due()).then(|| Hit::new(index, query, at));
        let mut hits: Vec<Hit> = halves::map(&candidates, aligned).into_iter().flatten().collect();
        if self.echo.is_none() || index.stop.is_due() {
            hits.extend(known);
            return hits;
        }
        hits.sort_by(|a, b| b.score.total_cmp(&a.score));
        let unseen = echoed.iter().unique().filter(|&&doc| hits.iter().all(|hit| hit.doc != doc));
        let unseen = halves::map(Vec::from_iter(unseen), |&doc| {
            Hit::within(index, query, doc, 0..index.doc(doc).words)
        });
        // Reading a translation takes long, so it is done for the likeliest hits alone.
        let hits = hits.into_iter().chain(unseen).enumerate();
        let hits = hits.map(|(at, hit)| (at < 2 * ECHOES || echoed.contains(&hit.doc), hit));
        let hits = Vec::from_iter(hits.chain(known.into_iter().map(|hit| (true, hit))));
        halves::map(hits, |(is_likely, hit)| self.raised(hit, is_likely))
    }

    /// The library's sayings that the paste may render as well as it does a `hit`, the likeliest first.
    pub(crate) fn sayings_like(&self, hit: &Hit) -> Vec<Passage> {
        let sayings = self.sayings.as_ref().filter(|_| self.query.is_saying);
        sayings.map(|all| all.as_full_as(self.index, &self.query, hit)).unwrap_or_default()
    }

    /// Adds what the library's sayings say for a hit, and if it `is_likely` what its translation says.
    fn raised(&self, mut hit: Hit, is_likely: bool) -> Hit {
        let Self { index, query, echo, sayings, .. } = self;
        echo.iter().filter(|_| is_likely).for_each(|echo| echo.raise(index, query, &mut hit));
        if let Some(sayings) = sayings.as_ref().filter(|_| query.is_saying) {
            sayings.raise(index, query, &mut hit);
        }
        hit
    }
}
