//! All that is known of one paste. Every command that traces a text starts from this.

use std::ops::Range;

use takhrij_messages::{Message, msg};
use takhrij_text::input::count_words;
use takhrij_text::paste::{Part, Paste, Word};

use super::books::Books;
use super::changes::{Comparison, Correspondence, Misattribution, Published};
use super::check::{Checked, Checker, allow_for_shared_names};
use super::citation::Citation;
use super::coverage::{Coverage, Quoted};
use super::leads::Leads;
use super::passage::Passage;
use super::paste::query::Query;
use super::paste::reading::Reading;
use super::ranking::Ranking;
use super::reports::best_copy;
use super::score::Features;
use super::search::Search;
use super::search::echo::Echo;
use super::search::hit::Hit;
use super::shown;
use super::splice::{self, Joined};
use super::verdict::{Reason, Verdict};
use crate::error::Result;
use crate::halves;
use crate::storage::filter::Filter;
use crate::storage::index::DocId;

/// The longest reports have about 3,000 words, and their translations twice as many.
pub(super) const MOST_WORDS: usize = 10_000;
/// It leaves room for the markup of a web page.
const MOST_CHARACTERS: usize = 3_000_000;

/// Refuses a paste that is too long even to be cut into words.
pub(crate) fn check_length(text: &str) -> Result<(), Message> {
    match text.chars().nth(MOST_CHARACTERS).map(|_| count_words(text)) {
        None => Ok(()),
        Some(words) if words > MOST_WORDS => Err(msg!(text_too_long, words, most = MOST_WORDS)),
        Some(_) => Err(msg!(paste_too_long, limit = MOST_CHARACTERS)),
    }
}
/// So many words do not resemble a report by chance.
const A_LONG_PASTE: usize = 30;
/// What further words must add to a score to belong to the report: each, and in all at most. They
/// must add more to turn it into another report.
const GAIN_OF_A_WORD: f32 = 0.6;
const PLAINLY_MORE: f32 = 10.0;
const ANOTHER_REPORT: f32 = 10.0;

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
    /// The first witness of each report that was reached, with the features that ranked it.
    pub(crate) ranked: Vec<(DocId, Features)>,
    /// The features that the verdict was weighed by, where it was.
    pub(crate) weighed: Features,
    /// What they came to. It is the least number where they were not weighed.
    pub(crate) log_odds: f32,
    /// Whether it was ranked and judged by the weights for a saying.
    pub(crate) is_saying: bool,
    /// For a translation of a saying: the library's sayings that it may render, the likeliest first.
    pub(crate) sayings: Vec<Passage>,
}

/// A paste that has been searched for, but not yet compared with what was found.
pub(crate) struct Attempt<'a> {
    search: Search<'a>,
    citations: Vec<Citation>,
    leads: Leads,
    filter: &'a Filter,
    scope: Vec<Range<DocId>>,
    ranking: Ranking,
}

impl<'a> Attempt<'a> {
    /// The `citations` need not stand in the paste.
    pub(crate) fn new(
        books: &'a Books,
        paste: Paste,
        citations: Vec<Citation>,
        filter: &'a Filter,
    ) -> Result<Self> {
        Self::ranked(books, paste, citations, filter, Ranking::with_leads)
    }

    /// A quick one, whose first match is good enough to show where a report ends.
    pub(crate) fn at_a_glance(books: &'a Books, paste: Paste, filter: &'a Filter) -> Result<Self> {
        let rank = |search: &Search, scope: &[_], _: &_| Ranking::at_a_glance(search, scope);
        Self::ranked(books, paste, Vec::new(), filter, rank)
    }

    fn ranked(
        books: &'a Books,
        paste: Paste,
        citations: Vec<Citation>,
        filter: &'a Filter,
        rank: impl Fn(&Search, &[Range<DocId>], &Leads) -> Ranking,
    ) -> Result<Self> {
        books.stop.check()?;
        let scope = filter.scope(books)?;
        if paste.words.len() > MOST_WORDS {
            let words = paste.words.len();
            return Err(books.refusal(msg!(text_too_long, words, most = MOST_WORDS)));
        }
        let search = Search::new(books, Reading::new(books, paste));
        let leads = Leads::follow(&search, &citations)?;
        let ranking = rank(&search, &scope, &leads);
        Ok(Self { search, citations, leads, filter, scope, ranking })
    }

    /// The same attempt, whose citations have said where to look and are not to be checked.
    pub(crate) fn unchecked(self) -> Self {
        Self { citations: Vec::new(), ..self }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.ranking.judgment.verdict
    }

    pub(crate) fn is_hopeless(&self) -> bool {
        self.ranking.is_hopeless(&self.search)
    }

    /// Whether the paste is one text: it stands in one report or in several, or is long and resembles one.
    pub(super) fn holds(&self) -> bool {
        self.ranking.is_found()
            || self.ranking.judgment.reason == Some(Reason::TooCommon)
            || self.is_long() && self.verdict() != Verdict::NotFound
    }

    pub(super) fn is_long(&self) -> bool {
        self.search.query.words.len() >= A_LONG_PASTE
    }

    pub(super) fn has_the_report_of(&self, other: &Self) -> bool {
        self.ranking.has_the_report_of(&other.ranking)
    }

    /// Whether the words that this has beyond a `narrower` paste belong to its report.
    pub(super) fn improves_on(&self, narrower: &Self) -> bool {
        let more = self.search.query.words.len().saturating_sub(narrower.search.query.words.len());
        let needed = (GAIN_OF_A_WORD * more as f32).min(PLAINLY_MORE);
        let further = if self.has_the_report_of(narrower) { 0.0 } else { ANOTHER_REPORT };
        self.ranking.score() - narrower.ranking.score() >= needed + further
    }

    /// For each stretch of bytes, the share of its words that the best report has some for. `None`
    /// where it has no word that was searched for.
    pub(super) fn linked_shares(
        &self,
        stretches: impl Iterator<Item = Range<usize>>,
    ) -> Vec<Option<f32>> {
        let Search { index, reading, query, .. } = &self.search;
        let hit = self.ranking.first();
        let found =
            hit.map(|hit| Correspondence::of(index, reading, query, hit)).unwrap_or_default();
        let coverage = Coverage::new(&self.search, hit, &found);
        let share = |bytes: Range<usize>| {
            let inside =
                |word: &&Quoted| bytes.contains(&reading.paste.words[word.at].token.span.start);
            let words: Vec<&Quoted> = coverage.words.iter().filter(inside).collect();
            let linked = words.iter().filter(|word| word.linked).count();
            (!words.is_empty()).then(|| linked as f32 / words.len() as f32)
        };
        stretches.map(share).collect()
    }

    /// Compares `limit` matches with the paste, whose words stand in `text`.
    pub(crate) fn finish(self, text: &str, limit: usize) -> Result<Finding> {
        let log_odds = self.ranking.log_odds(&self.search);
        let Self { search, citations, leads, filter, scope, ranking } = self;
        let books = search.index;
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
        let mut citations = citations.collect::<Result<Vec<_>>>()?;
        allow_for_shared_names(&mut citations);
        let backwards = ranking.backwards(&search, text, &scope);
        let reversed = backwards.is_some();
        let (search, mut ranking) = backwards.unwrap_or((search, ranking));

        let witnesses = ranking.groups.iter().take(1).flat_map(|first| &first.hits);
        let published = Published::of(&search, witnesses.map(|hit| hit.doc));
        let compared = |&(hit, same_as_first): &(&Hit, bool)| {
            books.stop.check()?;
            let hit = best_copy(books, &search.query, hit);
            match same_as_first {
                true => Comparison::new(&search, text, &hit, &published, true),
                false => Comparison::alone(&search, text, &hit),
            }
        };
        let matches = halves::map(&shown::listed(&search, &ranking, limit), compared);
        let matches = matches.into_iter().collect::<Result<Vec<_>>>()?;
        let joined = splice::sources(&search, text, &scope, matches.first(), &mut ranking)?;
        let misattribution =
            ranking.is_found().then(|| Misattribution::of(&search.reading, &matches));
        Ok(Finding {
            sayings: ranking.first().map(|hit| search.sayings_like(hit)).unwrap_or_default(),
            is_saying: search.query.is_saying,
            log_odds,
            reading: search.reading,
            reversed,
            scope,
            verdict: ranking.judgment.verdict,
            reason: ranking.judgment.reason,
            matches,
            misattribution: misattribution.flatten(),
            joined,
            citations,
            ranked: ranking.groups.into_iter().map(|own| (own.hits[0].doc, own.features)).collect(),
            weighed: ranking.judgment.features,
        })
    }
}

impl Finding {
    pub(crate) fn is_found(&self) -> bool {
        self.verdict == Verdict::Found
    }

    /// Whether the paste has citations, and no words that they could be for.
    pub(crate) fn is_only_cited(&self) -> bool {
        let is_quoted = |word: &Word| word.part == Part::Text;
        !self.citations.is_empty() && !self.reading.paste.words.iter().any(is_quoted)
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

/// How much of `text` some held translation has, in log odds. It costs a small part of a trace.
pub(crate) fn echoed(books: &Books, text: &str) -> f32 {
    let reading = Reading::new(books, Paste::read(text, &[]));
    let query = Query::new(books, &reading, reading.main());
    Echo::new(books, &reading, &query).map_or(0.0, |echo| echo.strongest(books))
}
