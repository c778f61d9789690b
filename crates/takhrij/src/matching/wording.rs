//! How much of one wording another passage has. Traces and families both measure it here.
//!
//! Words match by root and count by rarity. Order counts only between neighbours, because
//! narrators move whole clauses freely.

use std::ops::Range;

use rustc_hash::FxHashMap;

use takhrij_text::pairing::Pairing;

use crate::storage::index::Index;

/// A word that no book has.
pub(crate) const UNKNOWN: u32 = u32::MAX;
/// Words this far apart in both texts still make a phrase.
const REACH: usize = 2;
/// A word that the seed has more often than this is matched at its first places only.
const MOST_PLACES: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub(crate) stem: u32,
    pub(crate) form: u32,
    pub(crate) root: u32,
    pub(crate) weight: f32,
}

impl Word {
    /// Any word of a chain. It matches nothing.
    pub(crate) const IN_CHAIN: Self =
        Self { stem: 0, form: UNKNOWN, root: UNKNOWN - 1, weight: 0.0 };

    pub(crate) fn new(index: &Index, form: u32) -> Self {
        if form == UNKNOWN {
            return Self { stem: UNKNOWN, form, root: UNKNOWN, weight: 0.0 };
        }
        let arabic = &index.arabic;
        let stem = arabic.form(form).stem;
        let known = arabic.stem(stem);
        let total = arabic.word_count().max(1_000_000) as f32;
        let weight = ((total / known.count.max(400) as f32).ln() - 4.5).max(0.2);
        Self { stem, form, root: known.root, weight }
    }
}

/// A bit for each of the words' roots. Two roots may share one.
pub(crate) fn roots(words: &[Word]) -> u128 {
    words.iter().fold(0, |bits, word| bits | 1 << (word.root % u128::BITS))
}

pub(crate) fn weight(words: &[Word]) -> f32 {
    words.iter().map(|word| word.weight).sum()
}

pub(crate) struct Seed {
    pub(crate) words: Vec<Word>,
    places: FxHashMap<u32, Vec<usize>>,
}

/// What a passage shares with the seed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Overlap {
    /// Where in the passage it lies.
    pub(crate) span: Range<usize>,
    /// Its weight.
    pub(crate) shared: f32,
    /// The part of that weight that is in shared phrases.
    pub(crate) phrased: f32,
    /// The weight of all the words in `span`.
    pub(crate) spanned: f32,
}

impl Seed {
    pub(crate) fn new(words: Vec<Word>) -> Self {
        let mut places = FxHashMap::<u32, Vec<usize>>::default();
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.weight > 0.0) {
            places.entry(word.root).or_default().push(at);
        }
        places.values_mut().for_each(|places| places.truncate(MOST_PLACES));
        Self { words, places }
    }

    /// Makes light of the runs of words that are also in `verse`: many reports quote one verse.
    pub(crate) fn discount(&mut self, verse: &[Word]) {
        const RUN: usize = 4;
        let same = |a: &[Word], b: &[Word]| a.iter().zip(b).all(|(a, b)| a.root == b.root);
        for start in 0..(self.words.len() + 1).saturating_sub(RUN) {
            let run = &mut self.words[start..start + RUN];
            if verse.windows(RUN).any(|theirs| same(run, theirs)) {
                run.iter_mut().for_each(|word| word.weight = word.weight.min(0.5));
            }
        }
    }

    /// How nearly `passage` has the seed word for word, from 0 to 1. Among a few words, those that
    /// only share stems are often another sentence.
    pub(crate) fn verbatim_in(&self, passage: &[Word]) -> f32 {
        let credit = |at: usize, theirs: usize| match (self.words[at], passage[theirs]) {
            (ours, theirs) if ours.form == theirs.form => ours.weight,
            // The first word may have "and" before it.
            (ours, theirs) if ours.stem == theirs.stem && at == 0 => 0.85 * ours.weight,
            (ours, theirs) if ours.root == theirs.root => 0.5 * ours.weight,
            _ => -1.0,
        };
        let free =
            Pairing { gap: 0, unpaired_row: 0, unpaired_column: 0, early: true, excerpt: None };
        let size = (self.words.len(), passage.len());
        let pairs: Vec<_> =
            free.pairs(size, |ours, theirs| (100.0 * credit(ours, theirs)) as i32).collect();
        let between = pairs.windows(2).map(|pair| weight(&passage[pair[0].1 + 1..pair[1].1]));
        let shared: f32 = pairs.iter().map(|&(ours, theirs)| credit(ours, theirs)).sum();
        shared / (weight(&self.words) + between.sum::<f32>() / 2.0).max(f32::EPSILON)
    }

    /// How many neighbours the seed's word `ours` and the passage's word `theirs` have in common.
    fn support(&self, ours: usize, passage: &[Word], theirs: usize) -> usize {
        let meet = |a: &[Word], b: &[Word]| {
            a.iter().filter(|a| a.weight > 0.0 && b.iter().any(|b| a.root == b.root)).count()
        };
        let before = |at: usize| at.saturating_sub(REACH)..at;
        let after = |at: usize, words: &[Word]| at + 1..words.len().min(at + 1 + REACH);
        meet(&self.words[before(ours)], &passage[before(theirs)])
            + meet(&self.words[after(ours, &self.words)], &passage[after(theirs, passage)])
    }

    pub(crate) fn overlap(&self, passage: &[Word]) -> Overlap {
        // In a long text, a lone word in common is likelier to be chance.
        let lone = (4.5 / (self.words.len() as f32).sqrt()).clamp(0.2, 0.75);
        let mut links: Vec<Link> = Vec::new();
        // A shared stretch seldom runs across a chain.
        let loss = |word: &Word| {
            if word.root == Word::IN_CHAIN.root { 0.6 } else { 0.04 + 0.1 * word.weight }
        };
        let mut gains: Vec<f32> = passage.iter().map(|word| -loss(word)).collect();
        for (theirs, word) in passage.iter().enumerate().filter(|(_, word)| word.weight > 0.0) {
            for &ours in self.places.get(&word.root).map_or(&[][..], Vec::as_slice) {
                let (own, support) = (self.words[ours], self.support(ours, passage, theirs));
                let credit = match (support > 0, own.stem == word.stem) {
                    (true, true) => own.weight,
                    (true, false) => 0.85 * own.weight,
                    (false, true) => lone * own.weight,
                    (false, false) => 0.7 * lone * own.weight.min(word.weight),
                };
                gains[theirs] = gains[theirs].max(if support > 0 { credit } else { credit / 2.0 });
                links.push(Link { ours, theirs, support, credit });
            }
        }
        let span = best_stretch(&gains);
        links.retain(|link| span.contains(&link.theirs));
        links.sort_by_key(|link| std::cmp::Reverse(link.support));
        let (mut ours, mut theirs) = (vec![false; self.words.len()], vec![false; passage.len()]);
        let mut overlap = Overlap::default();
        let (mut first, mut last) = (span.end, span.start);
        for link in links {
            if !ours[link.ours] && !theirs[link.theirs] {
                (ours[link.ours], theirs[link.theirs]) = (true, true);
                overlap.shared += link.credit;
                overlap.phrased += if link.support > 0 { link.credit } else { 0.0 };
                (first, last) = (first.min(link.theirs), last.max(link.theirs + 1));
            }
        }
        overlap.span = first.min(last)..last;
        overlap.spanned = weight(&passage[overlap.span.clone()]);
        overlap
    }
}

struct Link {
    ours: usize,
    theirs: usize,
    support: usize,
    credit: f32,
}

/// The stretch with the greatest sum.
fn best_stretch(gains: &[f32]) -> Range<usize> {
    let (mut best, mut most, mut start, mut sum) = (0..0, 0.0, 0, 0.0);
    for (at, gain) in gains.iter().enumerate() {
        sum += gain;
        if sum <= 0.0 {
            (start, sum) = (at + 1, 0.0);
        } else if sum > most {
            (best, most) = (start..at + 1, sum);
        }
    }
    best
}
