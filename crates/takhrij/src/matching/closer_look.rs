//! The features that take too long for every hit, and are worked out for the leading reports alone.

use takhrij_text::paste::is_framing;

use super::changes::Correspondence;
use super::coverage::{self, Coverage};
use super::paste::query::Query;
use super::paste::reading::Mode;
use super::score::{Feature, Features};
use super::search::Search;
use super::search::fit::Fit;
use super::search::hit::Hit;
use crate::storage::index::Index;

/// A witness with this share of the likeliest one's score speaks for the report too.
pub(super) const NEARLY_AS_GOOD: f32 = 0.75;
/// One witness in more than this many may be a whole speech at the same words by chance.
const ONE_IN_MANY: usize = 8;
/// A link that gains less shares its Arabic word with another, or is chance.
const OWN_LINK: f32 = 1.0;
/// A clause is followed for this many words to each side of a match.
const CLAUSE: u32 = 6;

/// `hit` is the likeliest of the `witnesses` of one report.
pub(super) fn features(search: &Search, hit: &Hit, witnesses: &[Hit]) -> Features {
    let Search { index, reading, query, .. } = search;
    if !matches!(query.mode, Some(Mode::Translated(_))) {
        return Features::new();
    }
    let found = Correspondence::of(index, reading, query, hit);
    let coverage = Coverage::new(search, Some(hit), &found);
    let missed = coverage.words.iter().filter(|word| !word.linked && word.term.is_telling());
    let least = NEARLY_AS_GOOD * hit.alignment.score;
    let near = witnesses.iter().filter(|other| other.alignment.score >= least);
    let largest = near.clone().map(|hit| coverage::of_report(index, hit)).fold(0.0, f32::max);
    let alone = if is_often_a_speech(index, near.clone()) { 1.0 } else { largest };
    let links = &hit.alignment.links;
    let backwards = links.windows(2).filter(|pair| pair[1].0.to < pair[0].0.to).count();
    let doc = index.doc(hit.doc);
    let span = hit.text_span(&doc);
    let clause = index.pauses(&doc).clause_around(span.clone(), CLAUSE);
    let whole = if hit.saying.is_some() { hit.whole_saying(&doc) } else { clause.clone() };
    let fit = if query.is_saying { Fit::new(index, query, &doc, whole) } else { Fit::default() };
    let cited = near.clone().filter(|hit| index.work(hit.doc).cited >= 2).count();
    let led_in = links.iter().filter(|(link, _)| !query.quotes(link.from));
    let mut features = vec![
        (Feature::LeadIn, led_in.map(|(_, gain)| gain).sum()),
        (Feature::PasteCovered, coverage.of_paste()),
        (Feature::TellingWordsMissed, (missed.count() as f32).ln_1p()),
        (Feature::ArabicMissed, coverage::arabic_missed(index, hit, &found).ln_1p()),
        (Feature::Backwards, backwards as f32 / links.len().max(1) as f32),
        (Feature::StandsAlone, alone),
        (Feature::RestOfClause, clause.len().saturating_sub(span.len()) as f32),
        (Feature::WordsLacking, fit.lacking),
        (Feature::CitedWitnesses, cited as f32),
    ];
    features.extend(together(query, hit, near));
    features
}

/// What the `witnesses` have between them. A retelling may blend several, and add a word that only
/// a translator supplied.
fn together<'a>(
    query: &Query,
    likeliest: &Hit,
    witnesses: impl Iterator<Item = &'a Hit> + Clone,
) -> Features {
    let mut is_seen = vec![false; query.words.len()];
    for hit in witnesses.clone() {
        let own = hit.alignment.links.iter().filter(|(_, gain)| *gain >= OWN_LINK);
        let echoed = hit.echo.links.iter().filter(|(_, gain)| *gain > 0.0);
        own.chain(echoed).for_each(|(link, _)| is_seen[link.from as usize] = true);
    }
    let unseen = query.quoted_terms().filter(|(at, _)| !is_seen[*at]).map(|(_, term)| term);
    let best = |of: fn(&Hit) -> f32| witnesses.clone().map(of).fold(0.0, f32::max);
    let beyond = best(|hit| hit.echo.score) - likeliest.alignment.score;
    vec![
        (Feature::BestTranslation, beyond.max(0.0).ln_1p()),
        (Feature::BestClause, best(|hit| hit.value(Feature::SameClause)) / query.rarity().max(1.0)),
        (Feature::UnseenPromise, unseen.map(|term| term.reliability * term.promise).sum()),
    ]
}

/// Whether what these `witnesses` match is a saying by itself, and no piece of one.
pub(super) fn is_often_a_speech<'a>(
    index: &Index,
    witnesses: impl Iterator<Item = &'a Hit> + Clone,
) -> bool {
    let speeches = witnesses.clone().filter(|hit| is_whole_speech(index, hit)).count();
    ONE_IN_MANY * speeches >= witnesses.count()
}

/// Whether the match runs from one "he said" to the next, or to an end of the text.
fn is_whole_speech(index: &Index, hit: &Hit) -> bool {
    let doc = index.doc(hit.doc);
    let span = hit.text_span(&doc);
    let frames = |at: u32| {
        let form = index.forms(&doc).get(at as usize);
        form.is_none_or(|&form| is_framing(index.arabic.spelling(form)))
    };
    (span.start <= doc.chain + 1 || (span.start.saturating_sub(2)..span.start).any(frames))
        && (span.end..span.end + 2).any(frames)
}
