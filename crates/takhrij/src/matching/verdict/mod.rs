//! Whether the best match is the paste's source.

mod common;
mod quoted;
mod rendered;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_text::paste::Part;

use super::changes::Correspondence;
use super::paste::query::Term;
use super::paste::reading::Mode;
use super::reports::Group;
use super::search::Search;
use super::search::hit::Hit;

/// The fewest words that can identify a report, in Arabic and in translation.
const FEWEST_ARABIC: usize = 2;
const FEWEST_TRANSLATED: usize = 3;

/// Whether a paste was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The first match is the text that the paste quotes or retells.
    Found,
    /// The first match resembles the paste, but may be another text.
    Similar,
    /// Nothing held matches. This is no proof of fabrication.
    NotFound,
    /// The paste cannot be judged.
    Undecided,
}

/// Why a paste cannot be judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It has too few words of its own.
    TooShort,
    /// Its words stand in several different reports.
    TooCommon,
    /// The library has no translations in its language.
    NoLexicon,
}

#[derive(Clone, Copy)]
pub(crate) struct Judgment {
    pub(crate) verdict: Verdict,
    pub(crate) reason: Option<Reason>,
    /// The share of the quotation that the best match has words for.
    pub(crate) covered: f32,
}

/// A word of the quotation, and whether the match has a counterpart for it.
struct Quoted<'a> {
    at: usize,
    term: &'a Term,
    linked: bool,
}

pub(super) fn judge(search: &Search, groups: &[Group]) -> Judgment {
    let first = judge_by(search, groups, groups.first().and_then(|group| group.hits.first()));
    // A short paste is shown the most cited witness, which may fit it worse than another does.
    let is_short = search.query.brevity() > 0.0;
    let group = groups.first().filter(|group| is_short && group.fittest > 0);
    let fittest = group.map(|group| judge_by(search, groups, group.hits.get(group.fittest)));
    match (first.verdict, fittest) {
        (Verdict::NotFound, Some(other)) => other,
        (Verdict::Similar, Some(other)) if other.verdict == Verdict::Found => other,
        _ => first,
    }
}

fn judge_by(search: &Search, groups: &[Group], hit: Option<&Hit>) -> Judgment {
    let Search { index, reading, query, .. } = search;
    let found = hit.map(|hit| Correspondence::of(index, reading, query, hit)).unwrap_or_default();
    let words = quotation(search, hit, &found);

    let fewest = match query.mode {
        Some(Mode::Translated(_)) => FEWEST_TRANSLATED,
        _ => FEWEST_ARABIC,
    };
    let verdict = match (hit, query.mode) {
        (Some(hit), Some(Mode::Translated(_))) => {
            rendered::verdict(index, groups, hit, &words, &found)
        }
        (Some(hit), _) => quoted::verdict(search, hit, &words, &found),
        (None, _) => Verdict::NotFound,
    };
    let reason = if reading.unreadable && (verdict != Verdict::Found || words.len() < fewest) {
        Some(Reason::NoLexicon)
    } else if words.is_empty() && hit.is_some() {
        // A chain or a lead-in alone.
        Some(Reason::TooCommon)
    } else if words.len() < fewest {
        Some(Reason::TooShort)
    } else if common::is_too_common(search, groups, &words, verdict) {
        Some(Reason::TooCommon)
    } else {
        None
    };
    let verdict = reason.map_or(verdict, |_| Verdict::Undecided);
    Judgment { verdict, reason, covered: covered(&words) }
}

fn quotation<'a>(search: &'a Search, hit: Option<&Hit>, found: &Correspondence) -> Vec<Quoted<'a>> {
    let (words, query) = (&search.reading.paste.words, &search.query);
    let mut linked = vec![false; words.len()];
    found.links.iter().for_each(|link| linked[link.0] = true);
    if query.mode != Some(Mode::Arabic) {
        let gainful = hit.iter().flat_map(|hit| &hit.alignment.links).filter(|link| link.1 > 0.0);
        gainful.for_each(|(link, _)| linked[query.words[link.from as usize].0] = true);
    }
    let quoted = query.words.iter().filter(|word| words[word.0].part == Part::Text);
    quoted
        .map(|&(at, term)| Quoted { at, term: &query.terms[term as usize], linked: linked[at] })
        .collect()
}

/// The share of the quotation that is linked, by `weight`.
fn share(words: &[Quoted], weight: impl Fn(&Term) -> f32) -> f32 {
    let linked: f32 = words.iter().filter(|word| word.linked).map(|word| weight(word.term)).sum();
    linked / words.iter().map(|word| weight(word.term)).sum::<f32>().max(1.0)
}

fn covered(words: &[Quoted]) -> f32 {
    share(words, |term| term.reliability * term.promise)
}

/// The share of the report's text that lies within the match.
fn share_of_report(index: &crate::storage::index::Index, hit: &Hit) -> f32 {
    let doc = index.doc(hit.doc);
    (hit.text_span(&doc).len() as f32 / doc.words.saturating_sub(doc.chain).max(1) as f32).min(1.0)
}
