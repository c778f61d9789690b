//! Where each doc and each translation pauses, as two bits for each word.

use std::ops::Range;

use takhrij_text::paste::Pause;

use super::arabic::BLOCK;

/// For the words of one block: a bit for a pause before each, and a bit for a full one.
pub(super) type Marks = [u32; 2];

/// Adds the pauses of one text, which starts a new block.
pub(super) fn pack(pauses: impl Iterator<Item = Pause>, blocks: &mut Vec<Marks>) {
    for (at, pause) in (0..).zip(pauses) {
        if at % BLOCK == 0 {
            blocks.push([0; 2]);
        }
        if let Some([any, full]) = blocks.last_mut() {
            *any |= u32::from(pause > Pause::None) << (at % BLOCK);
            *full |= u32::from(pause == Pause::Sentence) << (at % BLOCK);
        }
    }
}

/// The blocks of a text of this many `words`.
pub(super) fn blocks(first: u32, words: u32) -> Range<u32> {
    first..first.saturating_add(words.div_ceil(BLOCK))
}

/// The pauses of one text.
#[derive(Clone, Copy)]
pub(crate) struct Pauses<'a> {
    pub(super) blocks: &'a [Marks],
    pub(super) words: u32,
}

impl Pauses<'_> {
    /// The end of the text is a full pause.
    #[inline]
    pub(crate) fn before(&self, word: u32) -> Pause {
        let marks = self.blocks.get((word / BLOCK) as usize).filter(|_| word < self.words);
        match marks.map(|marks| marks.map(|bits| bits >> (word % BLOCK) & 1)) {
            Some([0, _]) => Pause::None,
            Some([_, 0]) => Pause::Clause,
            _ => Pause::Sentence,
        }
    }

    /// `words`, widened to the pauses around them by `most` words to each side at most.
    pub(crate) fn clause_around(&self, words: Range<u32>, most: u32) -> Range<u32> {
        let pauses = |at: &u32| self.before(*at) > Pause::None;
        let (first, last) = (words.start.saturating_sub(most), words.end + most);
        let start = (first..=words.start).rev().find(pauses).unwrap_or(first);
        start..(words.end..last).find(pauses).unwrap_or(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_widen_to_their_clause() {
        let pause =
            |at| [(0, Pause::Sentence), (30, Pause::Clause)].into_iter().find(|own| own.0 == at);
        let mut blocks = Vec::new();
        pack((0..40).map(|at| pause(at).map_or(Pause::None, |own| own.1)), &mut blocks);
        let pauses = Pauses { blocks: &blocks, words: 40 };
        assert_eq!(pauses.clause_around(33..35, 9), 30..40);
        assert_eq!(pauses.clause_around(10..12, 3), 7..15);
        assert_eq!([30, 40].map(|at| pauses.before(at)), [Pause::Clause, Pause::Sentence]);
    }
}
