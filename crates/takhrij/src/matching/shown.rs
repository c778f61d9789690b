//! Which witnesses of the first report are said to have the paste, and which of them stands first.

use rustc_hash::FxHashSet;
use takhrij_corpus::catalog::Kind;
use takhrij_text::paste::is_framing;

use super::paste::reading::Mode;
use super::ranking::Ranking;
use super::sameness::Matched;
use super::score::Feature;
use super::search::Search;
use super::search::hit::Hit;
use super::wording::{Seed, Word, weight};
use crate::storage::index::Index;

/// A finding has this many matches at least, where there are candidates.
const FEWEST_MATCHES: usize = 5;
/// The most Arabic words of a saying. Many reports have half of so few words by chance.
const A_SAYING: usize = 16;
/// So few words are the saying only side by side and in order.
const A_PHRASE: usize = 2;
/// So few words in another order say something else, as "I drank of the well's water" does beside
/// "the well's water is for drinking". Lighter words than this may stand anywhere.
const FEW: usize = 5;
const TELLING: f32 = 1.5;
/// The share of a saying's weight that a witness must have in words of the same stems.
const SAME_STEMS: f32 = 0.7;
/// The share of the first one's fit from which another fits the paste about as well.
const AS_CLOSE: f32 = 0.8;
/// The share of a wording that a text phrased alike has word for word.
const PHRASED: f32 = 0.7;
/// About what a clause adds to a fit.
const A_CLAUSE: f32 = 10.0;
/// Scores that are nearer than this do not tell which wording is the closer.
const NEAR_EQUAL: f32 = 1.5;
/// A lighter wording is an everyday phrase, wherever it does not open a speech.
const EVERYDAY: f32 = 5.0;
/// How many words before its first link a speech may open, and around its links a word may stand.
const NEAR: u32 = 3;

/// Whether `other`, which shares much of the `first` hit's wording, has the saying itself.
pub(super) fn has_the_saying(search: &Search, first: &Hit, other: &Hit) -> bool {
    let index = search.index;
    let ours = words(index, first, 0);
    let is_first = index.first_copy(first.doc) == index.first_copy(other.doc);
    // Chance seldom puts much of a saying at the very place that is cited for it.
    let is_long = matches!(search.query.mode, Some(Mode::Translated(_))) && !search.query.is_saying;
    if is_first || is_cited(other) || is_long || ours.len() > A_SAYING {
        return true;
    }
    let theirs = words(index, other, NEAR);
    let is_ours = |run: &[Word]| run.iter().zip(&ours).all(|(a, b)| a.stem == b.stem);
    if (1..=A_PHRASE).contains(&ours.len()) && !theirs.windows(ours.len()).any(is_ours) {
        return false;
    }
    let stems: FxHashSet<u32> = theirs.iter().map(|word| word.stem).collect();
    let shared = ours.iter().filter(|word| stems.contains(&word.stem)).map(|word| word.weight);
    let is_phrased = || Seed::new(ours.clone()).verbatim_in(&theirs) >= PHRASED;
    let mut rest = theirs.iter();
    let mut telling =
        ours.iter().filter(|word| stems.contains(&word.stem) && word.weight >= TELLING);
    let is_in_order = ours.len() > FEW || telling.all(|word| rest.any(|own| own.stem == word.stem));
    (shared.sum::<f32>() >= SAME_STEMS * weight(&ours)
        || is_phrased()
        || is_as_close(search, first, other))
        && is_in_order
        && (weight(&ours) >= EVERYDAY || opens_a_speech(index, other))
}

/// Whether `other` has Arabic for all that the `first` hit has, and fits the paste about as well.
pub(super) fn is_as_close(search: &Search, first: &Hit, other: &Hit) -> bool {
    fits_as_well(first, other) && other.has_the_words_of(first, search.index, &search.query)
}

fn fits_as_well(first: &Hit, other: &Hit) -> bool {
    other.alignment.score >= AS_CLOSE * first.alignment.score
}

/// The words that a hit matched, with a `margin` to each side.
fn words(index: &Index, hit: &Hit, margin: u32) -> Vec<Word> {
    let doc = index.doc(hit.doc);
    let span = hit.text_span(&doc);
    let forms = index.forms(&doc).iter().take((span.end + margin) as usize);
    let forms = forms.skip(span.start.saturating_sub(margin) as usize);
    forms.map(|&form| Word::new(index, form)).collect()
}

fn opens_a_speech(index: &Index, hit: &Hit) -> bool {
    let doc = index.doc(hit.doc);
    let start = hit.text_span(&doc).start;
    let before = index.forms(&doc).iter().take(start as usize).rev().take(NEAR as usize - 1);
    start < doc.chain + NEAR || before.map(|&form| index.arabic.spelling(form)).any(is_framing)
}

/// The hits to show, each with whether it is the first one's report. A paste that was found gets
/// that report's witnesses; in doubt, other reports are worth more than further witnesses.
pub(super) fn listed<'a>(
    search: &Search,
    ranking: &'a Ranking,
    limit: usize,
) -> Vec<(&'a Hit, bool)> {
    let Some(first) = ranking.first() else { return Vec::new() };
    let own = ranking.groups[0].hits.iter();
    // Where the paste is not found, fitting it as well does not make another the first's text.
    let matched = Matched::of(search.index, first);
    let as_witness = |&hit: &&'a Hit| {
        let is_phrased = || matched.verbatim_in(&Matched::of(search.index, hit)) >= PHRASED;
        (hit, ranking.is_found() || hit.doc == first.doc || is_phrased())
    };
    let (mut same, unlike): (Vec<_>, Vec<_>) =
        own.partition(|hit| has_the_saying(search, first, hit));
    // The reader expects the report that he cited, if it has the words as well as any.
    let lacks_nothing = |hit: &Hit| first.alignment.score - hit.alignment.score < A_CLAUSE;
    let Search { index, query, .. } = search;
    let is_saying = query.is_saying && ranking.is_found();
    let is_at_place =
        |hit: &&Hit| is_cited(hit) && lacks_nothing(hit) && (is_saying || fits_as_well(first, hit));
    let is_in_work = |hit: &&Hit| {
        is_saying && hit.lead(query) > 0.0 && hit.has_the_words_of(first, index, query)
    };
    // Reports quote verses, so the verse is the source of words that both have.
    let is_verse = |hit: &&Hit| {
        index.work(hit.doc).kind == Kind::Quran
            && first.alignment.score - hit.alignment.score < NEAR_EQUAL
            && first.lead(query) == 0.0
    };
    let first_of = |is_it: &dyn Fn(&&Hit) -> bool| same.iter().position(is_it);
    if let Some(at) =
        first_of(&is_at_place).or_else(|| first_of(&is_in_work)).or_else(|| first_of(&is_verse))
    {
        same[..=at].rotate_right(1);
    }
    let witnesses = if ranking.is_found() { limit } else { 2 };
    let mut hits: Vec<_> = same.iter().take(witnesses).map(as_witness).collect();
    let rivals = ranking.groups[1..].iter().filter_map(|group| Some((group.hits.first()?, false)));
    let spare = same.iter().skip(witnesses).map(as_witness);
    let spare = spare.chain(unlike.into_iter().map(|hit| (hit, false)));
    let room = FEWEST_MATCHES.saturating_sub(hits.len());
    hits.extend(rivals.chain(spare).take(room));
    hits.truncate(limit.max(1));
    hits
}

fn is_cited(hit: &Hit) -> bool {
    hit.value(Feature::CitedPlace) > 0.0
}
