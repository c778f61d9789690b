//! How much of a short paste a translation has in the very words, the small ones included.

use rustc_hash::FxHashMap;
use takhrij_text::paste::Part;

use crate::matching::paste::reading::Reading;
use crate::storage::index::Index;

/// One bit stands for each word.
const LONGEST: usize = 32;

pub(super) struct Phrases {
    /// For each term of the translations, the paste's words that are it.
    places: FxHashMap<u32, u32>,
    /// How rare each word of the paste is.
    rarities: Vec<f32>,
}

/// The shares of a paste that one stretch of a translation has.
#[derive(Clone, Copy, Default)]
pub(super) struct Shared {
    words: f32,
    /// Of its pairs of neighbouring words.
    pub(super) pairs: f32,
    /// The rarity of those pairs.
    pub(super) evidence: f32,
}

impl Shared {
    pub(super) fn total(&self) -> f32 {
        self.words + self.pairs
    }
}

impl Phrases {
    /// `total` is the number of words in the translations of this `language`.
    pub(super) fn new(
        index: &Index,
        reading: &Reading,
        language: &str,
        total: f32,
    ) -> Option<Self> {
        let mut phrases = Self { places: FxHashMap::default(), rarities: Vec::new() };
        let words = reading.paste.words.iter().filter(|word| word.part == Part::Text);
        for (at, word) in words.enumerate() {
            if at == LONGEST {
                return None;
            }
            let term = index.translations.find_term(language, &word.token.folded);
            let count = term.map_or(0, |term| index.translations.term(term).count);
            phrases.rarities.push(((total / (count as f32 + 200.0)).ln() - 1.5).max(0.5));
            if let Some(term) = term {
                *phrases.places.entry(term).or_default() |= 1 << at;
            }
        }
        Some(phrases)
    }

    /// The most that one stretch of these `terms` has.
    pub(super) fn shared_with(&self, terms: &[u32]) -> Shared {
        // The places in the translation that have a word of the paste, and a pair that ends there.
        let mut met: Vec<(usize, u32, u32)> = Vec::new();
        let mut before = 0;
        for (at, term) in terms.iter().enumerate() {
            let words = self.places.get(term).copied().unwrap_or(0);
            met.extend((words != 0).then_some((at, words, words & before << 1)));
            before = words;
        }
        let width = self.rarities.len() * 3 / 2 + 3;
        let all = u32::MAX.checked_shr((LONGEST - self.rarities.len()) as u32).unwrap_or(0);
        let (whole, whole_pairs) = (self.weight(all), self.weight_of_pairs(all & !1));
        let from = |first: usize| {
            let near = met[first..].iter().take_while(|own| own.0 < met[first].0 + width);
            let (words, pairs) = near.fold((0, 0), |all, own| (all.0 | own.1, all.1 | own.2));
            let evidence = self.weight_of_pairs(pairs);
            Shared {
                words: self.weight(words) / whole,
                pairs: evidence / whole_pairs.max(1.0),
                evidence,
            }
        };
        (0..met.len()).map(from).max_by(|a, b| a.total().total_cmp(&b.total())).unwrap_or_default()
    }

    fn weight(&self, words: u32) -> f32 {
        let rest = std::iter::successors(Some(words), |rest| Some(rest & rest.wrapping_sub(1)));
        rest.take_while(|&rest| rest != 0)
            .map(|rest| self.rarities[rest.trailing_zeros() as usize])
            .sum()
    }

    /// `ends` has the bit of each pair's second word.
    fn weight_of_pairs(&self, ends: u32) -> f32 {
        (self.weight(ends) + self.weight(ends >> 1)) / 2.0
    }
}
