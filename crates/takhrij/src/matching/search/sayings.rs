//! Matching a short paste against the library's sayings.
//!
//! A few common words fit thousands of windows. But a saying is quoted whole, so what the paste lacks
//! of it counts too, and so does the number of works that have it.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::fit::Fit;
use super::hit::Hit;
use crate::matching::books::Books;
use crate::matching::passage::Passage;
use crate::matching::paste::query::Query;
use crate::matching::score::{Feature, Features};
use crate::storage::index::{DocId, Index, Saying};

/// How many sayings are aligned, how many of those are kept, and how many at all their places.
const ALIGNED: usize = 200;
const KEPT: usize = 40;
const WIDELY_PLACED: usize = 6;
/// How far beyond a hit's links a saying may reach.
const AROUND: u32 = 8;
/// About what a link pays for its jump.
const JUMP: f32 = 1.7;
/// For a first sifting: what the rarity of a word that the paste lacks costs, and what fame brings.
const LACKING: f32 = 0.5;
const FAME: f32 = 1.5;
/// A saying may be what a paste renders if it has this share of what the best hit has of the paste.
const MOST_OF_IT: f32 = 0.65;
/// And if each has words for this share of the other.
const RENDERED: f32 = 0.5;
/// Arabic is terser than its translations, so it has at most this many words more.
const BEYOND: usize = 2;
/// Among those, the wording that more works have is this much likelier.
const FAME_AS_SOURCE: f32 = 2.0;

struct Known {
    number: u32,
    forms: Vec<u32>,
    /// What it says for a hit that lies all in it.
    features: Features,
    /// What those come to.
    worth: f32,
    fit: Fit,
    /// How likely it is to be what the paste renders.
    rank: f32,
}

/// The sayings that fit a paste best, the likeliest first.
pub(super) struct Sayings(Vec<Known>);

/// The paste's words in one saying.
#[derive(Clone, Copy, Default)]
struct Tally {
    evidence: f32,
    /// The rarity of the saying's words that they account for.
    rarity: f32,
    /// One more than the term counted last, so that each counts once.
    last: u32,
}

impl Sayings {
    pub(super) fn new(index: &Books, query: &Query) -> Option<Self> {
        // Windows cannot tell which of a few everyday Arabic words stand side by side.
        if !query.is_saying && !query.is_short {
            return None;
        }
        let weights = index.weights.for_saying().report;
        let aligned = |number: u32| {
            let saying =
                *index.sayings.all().get(number as usize).filter(|saying| saying.words >= 2)?;
            let place = *index.sayings.places(number).first()?;
            let words = place.start..place.start + u32::from(saying.words);
            let doc = index.doc(place.doc);
            let forms = index.forms(&doc).get(words.start as usize..words.end as usize)?.to_vec();
            let fit = Fit::new(index, query, &doc, words.clone());
            let features = features(&saying, fit);
            let worth = weights.score(&features);
            let aligned = Hit::within(index, query, place.doc, words).alignment.score;
            let rank = aligned + worth + FAME_AS_SOURCE * f32::from(saying.works).ln_1p();
            Some((aligned + worth, Known { number, forms, features, worth, fit, rank }))
        };
        let aligned = sifted(index, query).filter_map(aligned);
        let best = aligned.k_largest_by(KEPT, |a, b| a.0.total_cmp(&b.0));
        Some(Self(best.map(|(_, known)| known).collect()))
    }

    /// The places of these sayings within `scope`, aligned.
    pub(super) fn hits(&self, index: &Index, query: &Query, scope: &[Range<DocId>]) -> Vec<Hit> {
        let places = self.0.iter().enumerate().flat_map(|(rank, known)| {
            let places = index.sayings.places(known.number).iter();
            let places = places.filter(|place| scope.iter().any(|docs| docs.contains(&place.doc)));
            let places = places.take(if rank < WIDELY_PLACED { usize::MAX } else { 2 });
            places.map(|&place| {
                Hit::within(
                    index,
                    query,
                    place.doc,
                    place.start..place.start + known.forms.len() as u32,
                )
            })
        });
        places.collect()
    }

    /// The likeliest of these sayings that have about as much of the paste as a `hit`.
    pub(super) fn as_full_as(&self, index: &Index, query: &Query, hit: &Hit) -> Vec<Passage> {
        let least = MOST_OF_IT * Fit::new(index, query, &index.doc(hit.doc), hit.span()).of_paste;
        let passage = |known: &Known| {
            let place = index.sayings.places(known.number).first()?;
            let start = place.start as usize;
            Some(Passage { doc: place.doc, words: start..start + known.forms.len() })
        };
        self.0
            .iter()
            .filter(|known| known.fit.of_paste >= least && known.fit.of_arabic >= RENDERED)
            .filter(|known| known.fit.of_paste >= RENDERED)
            .filter(|known| known.forms.len() <= query.words.len() + BEYOND)
            .k_largest_by(WIDELY_PLACED, |a, b| a.rank.total_cmp(&b.rank))
            .filter_map(passage)
            .collect()
    }

    /// Adds what is known of the likeliest saying that stands where a hit lies, however it was reached.
    pub(super) fn raise(&self, index: &Index, query: &Query, hit: &mut Hit) {
        let span = hit.span();
        let first = span.start.saturating_sub(AROUND);
        let doc = index.doc(hit.doc);
        let around = first as usize..(span.end + AROUND).min(doc.words) as usize;
        let forms = index.forms(&doc).get(around).unwrap_or_default();
        let gain = |words: Range<u32>| {
            let links = hit.alignment.links.iter().filter(|(link, _)| words.contains(&link.to));
            links.map(|(_, gain)| gain.max(0.0)).sum::<f32>()
        };
        let stem = |form: u32| index.arabic.form(form).stem;
        let there = self.0.iter().filter_map(|known| {
            let own = &known.forms;
            let is_it = |run: &[u32]| {
                run[1] == own[1] && run[1..] == own[1..] && stem(run[0]) == stem(own[0])
            };
            let start = first + forms.windows(own.len()).position(is_it)? as u32;
            let words = start..start + own.len() as u32;
            let share = gain(words.clone()) / gain(0..doc.words);
            (share > 0.0).then_some((share, words, known))
        });
        let worth = |(share, _, known): &(f32, _, &Known)| share * known.worth;
        let Some((share, words, known)) = there.max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
            return;
        };
        hit.saying = Some(words);
        for &(feature, value) in &known.features {
            hit.add_context(query, feature, share * value);
        }
    }
}

/// The sayings worth aligning, by the paste's words in any order.
fn sifted(index: &Index, query: &Query) -> impl Iterator<Item = u32> {
    let sayings = index.sayings.all();
    let mut tallies = vec![Tally::default(); sayings.len()];
    let mut seen = FxHashSet::default();
    for (stamp, term) in (1..).zip(&query.terms) {
        let senses = term.senses.iter().filter(|sense| sense.2 > JUMP);
        for &(stem, _, evidence) in senses.sorted_by(|a, b| b.2.total_cmp(&a.2)) {
            let rarity = if seen.insert(stem) { index.arabic.rarity(stem) } else { 0.0 };
            for number in index.sayings.with(stem) {
                let Some(tally) = tallies.get_mut(number as usize) else { break };
                if std::mem::replace(&mut tally.last, stamp) != stamp {
                    tally.evidence += evidence - JUMP;
                    tally.rarity += rarity;
                }
            }
        }
    }
    let fame: Vec<f32> = (0..=u8::MAX).map(|count| f32::from(count).ln_1p()).collect();
    let scored = (0..).zip(sayings.iter().zip(tallies)).filter(|(_, (_, tally))| tally.last > 0);
    let scored = scored.map(|(number, (saying, tally))| {
        let fame = fame[usize::from(saying.works)] / 2.0 + fame[usize::from(saying.anthologies)];
        (tally.evidence - LACKING * (saying.rarity - tally.rarity) + FAME * fame, number)
    });
    scored.k_largest_by(ALIGNED, |a, b| a.0.total_cmp(&b.0)).map(|(_, number)| number)
}

fn features(saying: &Saying, fit: Fit) -> Features {
    let both = fit.of_paste * fit.of_arabic;
    let ln = |count: u8| f32::from(count).ln_1p();
    vec![
        (Feature::SayingCovered, both),
        (Feature::SayingInAnthologies, both * ln(saying.anthologies)),
        (Feature::SayingIsPopular, both * ln(saying.popular)),
        (Feature::PartOfKnownSaying, fit.of_paste * ln(saying.anthologies)),
    ]
}
