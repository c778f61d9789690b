//! All that is known of one paste. Every command that traces a text starts from this.

use std::ops::Range;

use takhrij_messages::msg;
use takhrij_text::paste::Paste;

use super::books::Books;
use super::changes::{Comparison, Misattribution, Published};
use super::check::{Checked, Checker};
use super::citation::Citation;
use super::leads::Leads;
use super::paste::reading::Reading;
use super::ranking::Ranking;
use super::reports::best_copy;
use super::search::Search;
use super::search::hit::Hit;
use super::splice::{self, Joined};
use super::verdict::{Reason, Verdict};
use crate::error::Result;
use crate::storage::filter::Filter;
use crate::storage::index::DocId;

/// The longest reports have about 3,000 words, and their translations twice as many.
const MOST_WORDS: usize = 10_000;
/// A finding has this many matches at least, where there are candidates.
const FEWEST_MATCHES: usize = 5;

pub(crate) struct Finding {
    pub(crate) reading: Reading,
    /// Whether the paste was read backwards.
    pub(crate) reversed: bool,
    /// The docs that were searched.
    pub(crate) scope: Vec<Range<DocId>>,
    pub(crate) verdict: Verdict,
    pub(crate) reason: Option<Reason>,
    /// Closest wording first, whatever the verdict.
    pub(crate) matches: Vec<Comparison>,
    /// Where the paste gives the words to another speaker than the books do.
    pub(crate) misattribution: Option<Misattribution>,
    pub(crate) joined: Vec<Joined>,
    pub(crate) citations: Vec<Checked>,
}

impl Finding {
    /// Traces a `text` that has its citations in it, and keeps `limit` matches.
    pub(crate) fn of_text(
        books: &Books,
        text: &str,
        filter: &Filter,
        limit: usize,
    ) -> Result<Self> {
        let citations = books.cite(text);
        let cited: Vec<_> = citations.iter().map(|citation| citation.bytes.clone()).collect();
        Self::of_paste(books, text, Paste::read(text, &cited), citations, filter, limit)
    }

    /// Traces `text`, already read as `paste`. The `citations` need not stand in it.
    pub(crate) fn of_paste(
        books: &Books,
        text: &str,
        paste: Paste,
        citations: Vec<Citation>,
        filter: &Filter,
        limit: usize,
    ) -> Result<Self> {
        books.stop.check()?;
        let scope = filter.scope(books)?;
        if paste.words.len() > MOST_WORDS {
            let words = paste.words.len();
            return Err(books.refusal(msg!(text_too_long, words, most = MOST_WORDS)));
        }
        let search = Search::new(books, Reading::new(books, paste));
        let leads = Leads::follow(&search, &citations)?;
        let ranking = Ranking::with_leads(&search, &scope, &leads);
        // A filter narrows the matches, but a citation holds or fails by the whole library.
        let unfiltered = match filter.is_empty() || citations.is_empty() {
            true => None,
            false => Some(Ranking::with_leads(&search, &Filter::default().scope(books)?, &leads)),
        };
        let checker = Checker {
            search: &search,
            ranking: unfiltered.as_ref().unwrap_or(&ranking),
            leads: &leads,
        };
        let citations = citations.into_iter().enumerate().map(|(at, own)| checker.check(at, own));
        let citations = citations.collect::<Result<_>>()?;
        let backwards = ranking.backwards(&search, text, &scope);
        let reversed = backwards.is_some();
        let (search, mut ranking) = backwards.unwrap_or((search, ranking));

        let witnesses = ranking.groups.iter().take(1).flat_map(|first| &first.hits);
        let published = Published::of(&search, witnesses.map(|hit| hit.doc));
        let mut matches = Vec::new();
        for (hit, same_as_first) in listed(&ranking, limit) {
            books.stop.check()?;
            let hit = best_copy(books, &search.query, hit);
            matches.push(match same_as_first {
                true => Comparison::new(&search, text, &hit, &published, true)?,
                false => Comparison::alone(&search, text, &hit)?,
            });
        }
        let joined = splice::sources(&search, text, &scope, matches.first(), &mut ranking)?;
        let misattribution =
            ranking.is_found().then(|| Misattribution::of(&search.reading, &matches));
        Ok(Self {
            reading: search.reading,
            reversed,
            scope,
            verdict: ranking.judgment.verdict,
            reason: ranking.judgment.reason,
            matches,
            misattribution: misattribution.flatten(),
            joined,
            citations,
        })
    }

    pub(crate) fn is_found(&self) -> bool {
        self.verdict == Verdict::Found
    }

    /// The first match, if it is what the paste quotes or retells.
    pub(crate) fn source(&self) -> Option<&Comparison> {
        self.matches.first().filter(|_| self.is_found())
    }

    /// The matches that are the first one's report.
    pub(crate) fn witnesses(&self) -> impl Iterator<Item = &Comparison> + Clone {
        self.matches.iter().filter(|found| found.same_as_first)
    }

    /// The code of the paste's language, or English where that is unknown.
    pub(crate) fn language(&self) -> &'static str {
        self.reading.language.map_or("en", |language| language.code())
    }
}

/// The hits to show, each with whether it is the first one's report. A paste that was found gets
/// that report's witnesses; in doubt, other reports are worth more than further witnesses.
fn listed(ranking: &Ranking, limit: usize) -> Vec<(&Hit, bool)> {
    let Some((first, others)) = ranking.groups.split_first() else { return Vec::new() };
    let witnesses = if ranking.is_found() { limit } else { 2 };
    let mut hits: Vec<_> = first.hits.iter().take(witnesses).map(|hit| (hit, true)).collect();
    let rivals = others.iter().filter_map(|group| Some((group.hits.first()?, false)));
    let spare = first.hits.iter().skip(witnesses).map(|hit| (hit, true));
    let room = FEWEST_MATCHES.saturating_sub(hits.len());
    hits.extend(rivals.chain(spare).take(room));
    hits.truncate(limit.max(1));
    hits
}
