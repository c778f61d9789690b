//! The order of one report's witnesses: by closeness of wording, and among near-equals by precedence.

use super::paste::query::Query;
use super::paste::reading::Mode;
use super::sameness::Matched;
use super::score::Feature;
use super::search::hit::Hit;
use crate::storage::index::Index;

/// The share of their wording that two passages with the same words have in common.
const SAME_WORDS: f32 = 0.8;
/// The share of the score that may come from words for which such a passage has nothing.
const LACKING: f32 = 0.07;
/// A witness with this much less evidence of the narrator's name has it from someone else.
const ANOTHER_NARRATOR: f32 = 4.0;
/// The year (AH) from which a book is modern.
const MODERN_FROM: u32 = 1350;

/// How nearly a witness must have a saying word for word: to be its equal, and to be shown for it
/// in a better known work.
const SAME_SAYING: f32 = 0.85;
const A_VARIANT: f32 = 0.7;
/// A witness of a saying that is this far behind must have the very words.
const FAR_BEHIND: f32 = 8.0;
const VERY_WORDS: f32 = 0.95;

struct Candidate {
    hit: Hit,
    matched: Matched,
    /// How well its own words fit the paste's.
    closeness: f32,
}

/// The hits in order, and the place among them of the one that fits the paste best.
pub(super) fn in_order(
    index: &Index,
    query: &Query,
    hits: Vec<(Hit, Matched)>,
) -> (Vec<Hit>, usize) {
    let candidate = |(hit, matched)| Candidate { closeness: closeness(query, &hit), hit, matched };
    let mut all: Vec<Candidate> = hits.into_iter().map(candidate).collect();
    all.sort_by(|a, b| a.closeness.total_cmp(&b.closeness));
    let Some(closest) = all.last() else { return (Vec::new(), 0) };
    let fittest = closest.hit.doc;
    let odds: Vec<f32> = all.iter().map(|own| own.as_origin(index, query, closest)).collect();
    let mut rest: Vec<_> = odds.into_iter().zip(all).collect();
    rest.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut hits = Vec::with_capacity(rest.len());
    while let Some((_, best)) = rest.pop() {
        let equals = rest.extract_if(.., |(_, other)| best.is_equalled_by(index, query, other));
        let mut equals: Vec<Hit> = equals.map(|(_, other)| other.hit).collect();
        equals.push(best.hit);
        equals.sort_by_key(|hit| {
            let precedence = index.precedence(hit.doc);
            let uncited = hit.lead(query) <= 0.0 && !hit.credited;
            // In one work, the report that is this saying comes before one that only has its words.
            let bulk = (index.doc(hit.doc).words / 40 + 1).ilog2();
            (precedence.is_about_others, uncited, precedence, bulk, hit.doc)
        });
        hits.append(&mut equals);
    }
    let fittest = hits.iter().position(|hit| hit.doc == fittest).unwrap_or(0);
    (hits, fittest)
}

fn closeness(query: &Query, hit: &Hit) -> f32 {
    let announced = hit.alignment.links.iter().filter(|(link, _)| query.announces(link.from));
    // A long, faithful translation does show which witness it was made from, by those words too.
    let announced = announced.filter(|_| query.is_short).map(|(_, gain)| gain).sum::<f32>();
    let known = [
        Feature::SayingCovered,
        Feature::SayingInAnthologies,
        Feature::SayingIsPopular,
        Feature::PartOfKnownSaying,
    ];
    let echoed = [Feature::Translation, Feature::SameClause, Feature::Translated];
    query.weights.witness.score(&[
        (Feature::Closeness, hit.alignment.score - announced),
        (Feature::Prior, hit.part(query, &[Feature::WellKnown, Feature::Length])),
        (Feature::KnownSaying, f32::from(query.is_short_saying()) * hit.part(query, &known)),
        (Feature::EchoedSaying, f32::from(query.is_short_saying()) * hit.part(query, &echoed)),
        (Feature::SameNarrator, hit.value(Feature::Narrator)),
    ])
}

impl Candidate {
    /// The odds that the paste was made from this witness. The Arabic scores of a short saying's
    /// witnesses differ mostly by word order, so other things must tell.
    fn as_origin(&self, index: &Index, query: &Query, closest: &Self) -> f32 {
        let (hit, work) = (&self.hit, index.work(self.hit.doc));
        let translated = query.mode != Some(Mode::Arabic);
        let is_variant = query.is_short_saying()
            && hit.has_the_words_of(&closest.hit, index, query)
            && closest.matched.verbatim_in(&self.matched) >= A_VARIANT;
        let known = match index.precedence(hit.doc).is_about_others {
            true => -1.0,
            false => f32::from(work.cited),
        };
        let cited = hit.lead(query) > 0.0;
        let modern = translated && !cited && work.died >= Some(MODERN_FROM);
        self.closeness
            + query.weights.witness.score(&[
                (Feature::WellKnownWording, known * f32::from(is_variant)),
                (Feature::Copied, hit.value(Feature::Copied)),
                (Feature::InCitedWork, cited.into()),
                (Feature::SameCredits, hit.credited.into()),
                (Feature::ModernBook, modern.into()),
            ])
    }

    /// Whether `other` is as close to the paste, for all that the score can tell: it scores the
    /// same, or has the same words in other forms.
    fn is_equalled_by(&self, index: &Index, query: &Query, other: &Self) -> bool {
        let (score, behind) = (self.closeness, self.closeness - other.closeness);
        let named = self.hit.value(Feature::Narrator) - other.hit.value(Feature::Narrator);
        if query.is_short_saying() {
            let verbatim = self.matched.verbatim_in(&other.matched);
            return (behind < FAR_BEHIND || verbatim >= VERY_WORDS)
                && named < ANOTHER_NARRATOR
                && verbatim >= SAME_SAYING
                && other.hit.has_the_words_of(&self.hit, index, query);
        }
        let same_words = || {
            let theirs = &other.hit.alignment.links;
            let lacks = |from| theirs.binary_search_by_key(&from, |link| link.0.from).is_err();
            let lacking = self.hit.alignment.links.iter();
            let lacking =
                lacking.filter(|(link, _)| lacks(link.from) && !query.announces(link.from));
            let (ours, theirs) = (&self.matched, &other.matched);
            lacking.map(|(_, gain)| gain).sum::<f32>() <= LACKING * score
                && ours.share_in(theirs).min(theirs.share_in(ours)) >= SAME_WORDS
        };
        behind.abs() <= 0.5
            || named < ANOTHER_NARRATOR && behind <= (0.15 * score).clamp(2.0, 9.0) && same_words()
    }
}
