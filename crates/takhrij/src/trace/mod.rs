//! Tracing a paste to the reports that it quotes or retells.
//!
//! The steps, a module each: `reading` decides the language, `senses` and `query` turn the words
//! into Arabic stems, `candidates` finds places, `hit` aligns them, `rank` orders them, `verdict`
//! judges the best, and `changes` compares it with the paste.

mod answer;
mod candidates;
mod changes;
mod check;
mod echo;
mod hit;
mod query;
mod rank;
mod reading;
mod saved;
mod search;
mod senses;
mod spelling;
mod splice;
mod summary;
mod verdict;

pub use answer::{
    Change, ChangeKind, Match, Reason, Searched, Span, Splice, Trace, Verdict, WordLink,
};
pub use check::{CheckedCitation, CitationStatus};
pub(crate) use saved::escaped;
use takhrij_text::paste::Paste;

use crate::citation::Citation;
use crate::error::{Error, Result};
use crate::family::Family;
use crate::filter::Filter;
use crate::library::Library;
use changes::Comparison;
use check::{Checker, Leads};
use hit::Hit;
use reading::Reading;
use search::{Finding, Search};

/// The longest reports have about 3,000 words, and their translations twice as many.
const MOST_WORDS: usize = 10_000;
/// An answer has this many matches at least, where there are candidates.
const FEWEST_MATCHES: usize = 5;

/// How to trace.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TraceOptions {
    /// The most matches to give.
    pub limit: usize,
    /// The works to search.
    pub filter: Filter,
    /// Whether to fill [`Trace::family`].
    pub family: bool,
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self { limit: 10, filter: Filter::default(), family: true }
    }
}

impl Library {
    /// Finds where `text` stands in the library, and what it changed.
    ///
    /// ```no_run
    /// let library = takhrij::Library::open("library")?;
    /// let trace = library.trace("deeds are judged by what you meant")?;
    /// if trace.verdict == takhrij::Verdict::Found {
    ///     let source = &trace.matches[0].witness;
    ///     println!("{}, {}", source.title, source.place());
    /// }
    /// # Ok::<(), takhrij::Error>(())
    /// ```
    pub fn trace(&self, text: &str) -> Result<Trace> {
        self.trace_with(text, &TraceOptions::default())
    }

    /// As [`Self::trace`], with options.
    pub fn trace_with(&self, text: &str, options: &TraceOptions) -> Result<Trace> {
        let citations = self.index.cite(text);
        let cited: Vec<_> = citations.iter().map(|citation| citation.bytes.clone()).collect();
        self.index.vouch(|| self.trace_quoted(text, Paste::read(text, &cited), citations, options))
    }

    /// Traces `text`, already read as `paste`. The `citations` need not stand in it.
    pub(crate) fn trace_quoted(
        &self,
        text: &str,
        paste: Paste,
        citations: Vec<Citation>,
        options: &TraceOptions,
    ) -> Result<Trace> {
        let index = &self.index;
        index.stop.check()?;
        let scope = options.filter.scope(index)?;
        if paste.words.len() > MOST_WORDS {
            let words = paste.words.len();
            return Err(Error::Input(format!(
                "the text has {words} words, and a trace takes {MOST_WORDS} at most; paste one quotation at a time"
            )));
        }
        let search = Search::new(index, Reading::new(index, paste));
        let leads = Leads::follow(&search, &citations)?;
        let finding = search.led(&scope, &leads);
        let checked = check_all(&search, &finding, &leads, citations, &options.filter)?;
        let backwards = search.backwards(text, &scope, &finding);
        let reversed = backwards.is_some();
        let (search, mut finding) = backwards.unwrap_or((search, finding));

        let mut matches = Vec::new();
        let mut added = Vec::new();
        for (hit, same_as_first) in listed(&finding, options.limit) {
            index.stop.check()?;
            let hit = rank::best_copy(index, &search.query, hit);
            let comparison = compare(&search, text, &hit)?;
            if matches.is_empty() {
                added = comparison.added();
            }
            matches.push(comparison.into_match(same_as_first));
        }
        let splices = splice::sources(&search, text, &scope, &added, &mut finding)?;
        if finding.is_found()
            && let Some(change) = changes::misattribution(text, &search.reading, &matches)
        {
            let changes = &mut matches[0].changes;
            changes.insert(changes.partition_point(|other| other.kind < change.kind), change);
        }
        let notices = summary::notices(text, &search, &finding, &matches, reversed);
        let mut searched = summary::searched(index, &scope, &finding);
        searched.incomplete = self.incomplete().cloned();
        let first = matches.first().filter(|_| options.family && finding.is_found());
        let language = search.reading.language.map_or("en", |language| language.code());
        let family = first.and_then(|first| Family::of_match(index, first));
        Ok(Trace {
            family: family.map(|family| family.summary(index, language)).transpose()?,
            verdict: finding.judgment.verdict,
            reason: finding.judgment.reason,
            summary: summary::verdict(&search, &finding, &matches, &splices, &searched),
            language: search.reading.language.map(|language| language.code().to_owned()),
            matches,
            citations: checked,
            splices,
            notices,
            searched,
        })
    }
}

fn check_all(
    search: &Search,
    finding: &Finding,
    leads: &Leads,
    citations: Vec<Citation>,
    filter: &Filter,
) -> Result<Vec<CheckedCitation>> {
    // A filter narrows the matches, but a citation holds or fails by the whole library.
    let unfiltered = match filter.is_empty() || citations.is_empty() {
        true => None,
        false => Some(search.led(&Filter::default().scope(search.index)?, leads)),
    };
    let checker = Checker { search, finding: unfiltered.as_ref().unwrap_or(finding), leads };
    citations
        .into_iter()
        .enumerate()
        .map(|(number, citation)| {
            search.index.stop.check().and_then(|()| checker.check(number, citation))
        })
        .collect()
}

fn compare<'a>(search: &'a Search, text: &'a str, hit: &'a Hit) -> Result<Comparison<'a>> {
    let mut comparison = Comparison::new(search.index, text, &search.reading, &search.query, hit)?;
    if let Some(query) = search.translation() {
        comparison.add_translation(query);
    }
    Ok(comparison)
}

/// The hits to show, each with whether it is the first one's report. A paste that was found gets
/// that report's witnesses; in doubt, other reports are worth more than further witnesses.
fn listed(finding: &Finding, limit: usize) -> Vec<(&Hit, bool)> {
    let Some((first, others)) = finding.groups.split_first() else { return Vec::new() };
    let witnesses = if finding.is_found() { limit } else { 2 };
    let mut hits: Vec<_> = first.hits.iter().take(witnesses).map(|hit| (hit, true)).collect();
    let rivals = others.iter().filter_map(|group| Some((group.hits.first()?, false)));
    let spare = first.hits.iter().skip(witnesses).map(|hit| (hit, true));
    let room = FEWEST_MATCHES.saturating_sub(hits.len());
    hits.extend(rivals.chain(spare).take(room));
    hits.truncate(limit.max(1));
    hits
}
