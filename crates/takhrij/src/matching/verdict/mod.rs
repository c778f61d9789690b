//! Whether the best match is the paste's source.

mod common;
mod quoted;
mod rendered;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_text::paste::Part;

use super::changes::Correspondence;
use super::coverage::Coverage;
use super::paste::reading::Mode;
use super::reports::Group;
use super::score::Features;
use super::search::Search;
use super::search::hit::Hit;

/// The fewest words that can identify a report.
const FEWEST_WORDS: usize = 2;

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

pub(crate) struct Judgment {
    pub(crate) verdict: Verdict,
    pub(crate) reason: Option<Reason>,
    /// What the verdict on a translation was weighed by.
    pub(crate) features: Features,
}

pub(super) fn judge(search: &Search, groups: &[Group]) -> Judgment {
    let first = judge_by(search, groups, groups.first().and_then(|group| group.hits.first()));
    // A short Arabic paste is shown the most cited witness, which may fit it worse than another does.
    let is_short = search.query.like_a_saying() > 0.0 && first.features.is_empty();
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
    let coverage = Coverage::new(search, hit, &found);
    let words = &coverage.words;

    // Small words count in a translation, as in "war is deceit".
    let said = reading.paste.words.iter().filter(|word| word.part == Part::Text).count();
    let is_translated = matches!(query.mode, Some(Mode::Translated(_)));
    let distinct = words.iter().unique_by(|word| word.term.positions[0]).count();
    let too_short = words.len() < FEWEST_WORDS || is_translated && said <= FEWEST_WORDS;
    let (verdict, features) = match (hit.zip(groups.split_first()), query.mode) {
        (Some((_, (first, others))), Some(Mode::Translated(_))) => {
            rendered::verdict(search, first, others, distinct)
        }
        (Some((hit, _)), _) => (quoted::verdict(search, hit, &coverage, &found), Features::new()),
        (None, _) => (Verdict::NotFound, Features::new()),
    };
    let reason = if reading.unreadable && (verdict != Verdict::Found || too_short) {
        Some(Reason::NoLexicon)
    } else if words.is_empty() && hit.is_some() {
        // A chain or a lead-in alone.
        Some(Reason::TooCommon)
    } else if too_short {
        Some(Reason::TooShort)
    } else if common::is_formula(search, groups, words)
        || verdict == Verdict::Found && common::is_shared_piece(search, groups)
    {
        Some(Reason::TooCommon)
    } else {
        None
    };
    let verdict = reason.map_or(verdict, |_| Verdict::Undecided);
    Judgment { verdict, reason, features }
}
