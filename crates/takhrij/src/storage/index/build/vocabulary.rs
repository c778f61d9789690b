//! Words numbered in the order first seen, and counted.

use compact_str::CompactString;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub(super) struct Vocabulary(IndexMap<CompactString, u32, FxBuildHasher>);

impl Vocabulary {
    /// Counts `times` occurrences of `word`, and returns its number.
    #[inline]
    pub(super) fn add(&mut self, word: impl Into<CompactString>, times: u32) -> u32 {
        let entry = self.0.entry(word.into());
        let number = entry.index() as u32;
        *entry.or_default() += times;
        number
    }

    pub(super) fn count(&mut self, number: u32, times: u32) {
        self.0[number as usize] += times;
    }

    /// Adds another vocabulary, and gives the words of its `stream` their numbers here.
    pub(super) fn absorb(&mut self, other: Self, stream: &mut [u32]) {
        let numbers: Vec<u32> =
            other.0.into_iter().map(|(word, count)| self.add(word, count)).collect();
        stream.iter_mut().for_each(|word| *word = numbers[*word as usize]);
    }

    pub(super) fn number(&self, word: &str) -> Option<u32> {
        self.0.get_index_of(word).map(|number| number as u32)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.iter().map(|(word, &count)| (word.as_str(), count))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(word, _)| word)
    }
}
