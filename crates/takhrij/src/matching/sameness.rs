//! Whether two hits are the same report. Ranking, citations, splices and verdicts all ask here.

use std::ops::Range;

use super::search::hit::Hit;
use super::wording::{Seed, Word, roots, weight};
use crate::storage::index::Index;

/// The share of one's wording that another must have, and of its fit to the paste: to be the same
/// report, and to be a related one.
const SAME: (f32, f32) = (0.55, 0.45);
const RELATED: (f32, f32) = (0.42, 0.4);
/// From this fit it is enough that the other's wording is in the better one, whose ends may be
/// stray links.
const CLOSE_FIT: f32 = 0.75;
/// Roots that weigh less than this together meet by chance, so a saying must then be there nearly
/// word for word.
const FEW_WORDS: f32 = 12.0;
const NEARLY_VERBATIM: f32 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sameness {
    Other,
    /// It shares much of the wording, and not just the topic.
    Related,
    Same,
}

/// The Arabic that a hit matched.
pub(super) struct Matched {
    seed: Seed,
    /// Those words, and the ones just around them.
    around: Vec<Word>,
    /// Their [`roots`].
    roots: u128,
    /// How well it fits the paste.
    fit: f32,
    /// Whether it is one of the library's sayings.
    is_saying: bool,
}

impl Matched {
    pub(super) fn of(index: &Index, hit: &Hit) -> Self {
        let span = hit.whole_saying(&index.doc(hit.doc));
        Self::new(index, hit, span.clone(), span.len() as u32 / 3 + 5)
    }

    /// The whole text that a hit lies in.
    pub(super) fn setting_of(index: &Index, hit: &Hit) -> Self {
        let doc = index.doc(hit.doc);
        Self::new(index, hit, doc.chain..doc.words, 0)
    }

    fn new(index: &Index, hit: &Hit, span: Range<u32>, margin: u32) -> Self {
        let before = margin.min(span.start) as usize;
        let forms = index.forms(&index.doc(hit.doc)).iter().skip(span.start as usize - before);
        let forms = forms.take(before + span.len() + margin as usize);
        let around: Vec<Word> = forms.map(|&form| Word::new(index, form)).collect();
        let seed = Seed::new(around.iter().skip(before).take(span.len()).copied().collect());
        Self {
            seed,
            roots: roots(&around),
            around,
            fit: hit.alignment.score,
            is_saying: hit.saying.is_some(),
        }
    }

    /// The share of this wording that `other` has.
    pub(super) fn share_in(&self, other: &Self) -> f32 {
        self.seed.overlap(&other.around).shared / weight(&self.seed.words).max(f32::EPSILON)
    }

    /// How nearly `other` has this word for word, from 0 to 1.
    pub(super) fn verbatim_in(&self, other: &Self) -> f32 {
        self.seed.verbatim_in(&other.around)
    }

    /// Whether `other` has most of this wording, whatever either has of the paste.
    pub(super) fn is_in(&self, other: &Self) -> bool {
        self.may_be_in(other, SAME.0) && self.share_in(other) >= SAME.0
    }

    /// Whether `other` has much of this wording, whatever either has of the paste.
    pub(super) fn is_related_to(&self, other: &Self) -> bool {
        self.share_in(other) >= RELATED.0
    }

    /// A quick bound on [`Self::share_in`], since most pairs of hits have little in common.
    fn may_be_in(&self, other: &Self, share: f32) -> bool {
        let there = self.seed.words.iter().filter(|&&word| other.roots & roots(&[word]) != 0);
        there.map(|word| word.weight).sum::<f32>() >= share * weight(&self.seed.words)
    }

    /// How `other` stands to this, the better fit. A long text has much of any wording, so it must
    /// also fit the paste.
    pub(super) fn compare(&self, other: &Self) -> Sameness {
        let fit = other.fit / self.fit;
        let share = if fit >= RELATED.1 && self.may_be_in(other, RELATED.0) {
            self.share_in(other)
        } else {
            0.0
        };
        let is_chance = || {
            self.is_saying
                && share * weight(&self.seed.words) < FEW_WORDS
                && self.verbatim_in(other) < NEARLY_VERBATIM
        };
        if (fit >= SAME.1 && share >= SAME.0 || fit >= CLOSE_FIT && other.is_in(self))
            && !is_chance()
        {
            Sameness::Same
        } else if share >= RELATED.0 {
            Sameness::Related
        } else {
            Sameness::Other
        }
    }
}
