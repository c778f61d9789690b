//! The features that take too long for every hit, and are worked out for the leading reports alone.

use takhrij_text::paste::is_framing;

use super::changes::Correspondence;
use super::coverage::{self, Coverage};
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
    let Some(Mode::Translated(language)) = query.mode else { return Features::new() };
    let found = Correspondence::of(index, reading, query, hit);
    let coverage = Coverage::new(search, Some(hit), &found);
    let missed = coverage.words.iter().filter(|word| !word.linked && word.term.is_telling());
    let least = NEARLY_AS_GOOD * hit.alignment.score;
    let near = witnesses.iter().filter(|other| other.alignment.score >= least);
    let speeches = near.clone().filter(|hit| is_whole_speech(index, hit)).count();
    let largest = near.clone().map(|hit| coverage::of_report(index, hit)).fold(0.0, f32::max);
    let alone = if ONE_IN_MANY * speeches >= near.clone().count() { 1.0 } else { largest };
    let links = &hit.alignment.links;
    let own = links.iter().filter(|(_, gain)| *gain >= OWN_LINK);
    let own: Vec<usize> = own.map(|(link, _)| query.words[link.from as usize].0).collect();
    let words = coverage.words.iter().map(|word| word.at);
    let words = words.filter(|&at| !language.is_common_word(&reading.paste.words[at].token.folded));
    let unlinked = words.filter(|at| own.binary_search(at).is_err()).count() as f32;
    let backwards = links.windows(2).filter(|pair| pair[1].0.to < pair[0].0.to).count();
    let doc = index.doc(hit.doc);
    let span = hit.text_span(&doc);
    let clause = index.pauses(&doc).clause_around(span.clone(), CLAUSE);
    let whole = if hit.saying.is_some() { hit.whole_saying(&doc) } else { clause.clone() };
    let fit = if query.is_saying { Fit::new(index, query, &doc, whole) } else { Fit::default() };
    let cited = near.filter(|hit| index.work(hit.doc).cited >= 2).count();
    vec![
        (Feature::PasteCovered, coverage.of_paste()),
        (Feature::TellingWordsMissed, (missed.count() as f32).ln_1p()),
        (Feature::WordsMissed, unlinked.ln_1p()),
        (Feature::ArabicMissed, coverage::arabic_missed(index, hit, &found).ln_1p()),
        (Feature::Backwards, backwards as f32 / links.len().max(1) as f32),
        (Feature::StandsAlone, alone),
        (Feature::RestOfClause, clause.len().saturating_sub(span.len()) as f32),
        (Feature::WordsLacking, fit.lacking),
        (Feature::RarestLacking, fit.rarest_lacking),
        (Feature::ArabicLacking, fit.arabic_lacking.ln_1p()),
        (Feature::CitedWitnesses, cited as f32),
    ]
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
