//! How much of a short paste one clause of a translation has, the small words and their order included.

use rustc_hash::FxHashMap;
use takhrij_text::paste::Part;

use crate::matching::paste::reading::Reading;
use crate::matching::paste::senses;
use crate::storage::index::{Index, Text};

/// One bit stands for each word.
const LONGEST: usize = 32;
/// What another word with the same meaning is worth, beside the very word.
const ALIKE: f32 = 0.6;
/// A word that stands for the paste's less often is not alike.
const LEAST_CHANCE: f32 = 0.02;
/// What each further word of the clause costs, and how many are counted to each side.
const SPARE_WORD: f32 = 0.7;
const BESIDE: u32 = 5;

pub(super) struct Phrases {
    /// For each term of the translations, the paste's words that are it, and those that are like it.
    places: FxHashMap<u32, [u32; 2]>,
    /// How rare each word of the paste is.
    rarities: Vec<f32>,
}

impl Phrases {
    pub(super) fn new(index: &Index, reading: &Reading, language: &str) -> Self {
        let lexicon = &index.translations;
        let mut phrases = Self { places: FxHashMap::default(), rarities: Vec::new() };
        let words = reading.paste.words.iter().filter(|word| word.part == Part::Text);
        for (at, word) in words.take(LONGEST).enumerate() {
            let term = lexicon.find_term(language, &word.token.folded);
            let count = term.map_or(0, |term| lexicon.term(term).count);
            phrases.rarities.push(senses::rarity(index, language, &word.token.folded));
            if let Some(term) = term {
                phrases.places.entry(term).or_default()[0] |= 1 << at;
            }
            for (other, chance) in senses::alike(index, language, &word.token.folded) {
                let commoner = lexicon.term(other).count as f32 / (count as f32 + 2000.0);
                if chance >= LEAST_CHANCE * commoner.max(1.0) {
                    phrases.places.entry(other).or_default()[1] |= 1 << at;
                }
            }
        }
        phrases
    }

    /// The most that one stretch of `text` has: the rarity of the words and of the pairs of words
    /// that it shares, less a cost for the other words of its clauses.
    pub(super) fn shared_with(&self, index: &Index, text: &Text) -> f32 {
        // The places in the translation that have a word of the paste: the very words, those words
        // or their like, and the pairs that end there.
        let mut met: Vec<(u32, [u32; 3])> = Vec::new();
        let mut before = 0;
        for (at, term) in (0..).zip(index.translations.terms_of(text)) {
            let [same, alike] = self.places.get(term).copied().unwrap_or_default();
            let any = same | alike;
            met.extend((any != 0).then_some((at, [same, any, any & before << 1])));
            before = any;
        }
        let pauses = index.translations.pauses(text);
        let width = self.rarities.len() as u32 * 2 + 3;
        let beside = |&(at, _): &(u32, _)| pauses.clause_around(at..at + 1, BESIDE);
        let clauses: Vec<_> = met.iter().map(beside).collect();
        let mut best = 0f32;
        for (first, &(start, _)) in met.iter().enumerate() {
            let (mut seen, mut shared, mut used) = ([0; 3], 0.0, 0);
            let near = met.iter().zip(&clauses).skip(first);
            for (&(_, bits), clause) in near.take_while(|(own, _)| own.0 < start + width) {
                // Of a word that the paste repeats, each one in the translation stands for one.
                let [same, any, pairs] = [0, 1, 2].map(|at| lowest(bits[at] & !seen[at]));
                let any = if same & !seen[1] != 0 { same } else { any };
                shared += (1.0 - ALIKE) * self.rarity(same) + ALIKE * self.rarity(any);
                shared += (self.rarity(pairs) + self.rarity(pairs >> 1)) / 4.0;
                used += u32::from(any != 0);
                seen = [seen[0] | same, seen[1] | any, seen[2] | pairs];
                let spare = (clause.end - clauses[first].start).saturating_sub(used) as f32;
                best = best.max(shared - SPARE_WORD * spare);
            }
        }
        best
    }

    /// Of the word with this one bit, or zero.
    fn rarity(&self, word: u32) -> f32 {
        self.rarities.get(word.trailing_zeros() as usize).copied().unwrap_or(0.0)
    }
}

fn lowest(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}
