//! One paste's search of the library, which can be asked about any part of the library.

mod candidates;
mod echo;
pub(super) mod fit;
pub(super) mod hit;
mod phrases;
mod sayings;

use std::ops::Range;

use super::books::Books;
use super::paste::query::Query;
use super::paste::reading::Reading;
use crate::storage::index::DocId;
use candidates::Windows;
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
        Self {
            index,
            echo: Echo::new(index, &reading, &query),
            sayings: Sayings::new(index, &query),
            windows: Windows::score(index, &query),
            reading,
            query,
            translation,
        }
    }

    /// The query for the translation that stands beside an Arabic paste.
    pub(crate) fn translation(&self) -> Option<&Query> {
        self.translation.as_ref()
    }

    /// One doc, aligned as a whole.
    pub(crate) fn at(&self, doc: DocId) -> Hit {
        let mut hit = Hit::within(self.index, &self.query, doc, 0..self.index.doc(doc).words);
        self.echo.iter().for_each(|echo| echo.raise(self.index, &self.query, &mut hit));
        self.sayings.iter().for_each(|sayings| sayings.raise(self.index, &self.query, &mut hit));
        hit
    }

    /// The `most` likeliest docs of `scope`, aligned.
    pub(crate) fn hits(&self, scope: &[Range<DocId>], most: usize) -> Vec<Hit> {
        let affordable = (ALIGNING / self.query.words.len().max(1)).max(FEWEST_CANDIDATES);
        let (index, query) = (self.index, &self.query);
        // The library's sayings and translations put most of a saying's candidates forward.
        let most = if query.is_saying { most / 2 } else { most };
        let candidates = self.windows.best(index, scope, most.min(affordable));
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
        if let Some(sayings) = &self.sayings {
            for mut hit in sayings.hits(index, query, scope) {
                self.echo.iter().for_each(|echo| echo.raise(index, query, &mut hit));
                hits.push(hit);
            }
            hits.iter_mut().for_each(|hit| sayings.raise(index, query, hit));
        }
        hits
    }
}
