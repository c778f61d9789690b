//! The paste beside the translations that the library holds of one report's witnesses. What it
//! shares with one of them is no change, and a negation between two shared runs is one.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use takhrij_text::decisive::is_negation;
use takhrij_text::paste::Part;

use crate::matching::paste::reading::Mode;
use crate::matching::search::Search;
use crate::storage::index::DocId;

/// Further translations seldom add a wording.
const MOST_TRANSLATIONS: usize = 12;
/// Comparing takes time in the product of the two lengths, which is kept below this.
const MOST_PAIRS: usize = 400_000;
/// So many words in a row, the empty ones aside, are not shared by chance.
const A_RUN: usize = 4;
/// How far from shared words a translation may have its word for another of the paste's.
const AROUND: usize = 10;

/// Places are words of the paste.
#[derive(Default)]
pub(crate) struct Published {
    /// The stretches that a translation has word for word, and not just after a negation.
    runs: Vec<Range<usize>>,
    /// The words before which a translation has a negation, and otherwise the same words.
    pub(super) lost: Vec<usize>,
    /// The words that such a translation has around its negation, and which so do not stand for it.
    pub(super) beside_lost: Vec<Range<usize>>,
    /// The negations that a translation lacks, where it has the same words otherwise.
    pub(super) added: Vec<usize>,
    /// The terms of the translations around the words that they share with the paste.
    pub(super) terms: FxHashSet<u32>,
}

impl Published {
    pub(crate) fn of(search: &Search, witnesses: impl IntoIterator<Item = DocId>) -> Self {
        let mut found = Self::default();
        let Some(Mode::Translated(language)) = search.query.mode else { return found };
        let (lexicon, code) = (&search.index.translations, language.code());
        let counts = |term: &u32| !language.is_empty_word(lexicon.spelling(*term));
        let words = search.reading.paste.words.iter().enumerate();
        let ours = words.filter(|(_, word)| word.part == Part::Text);
        let ours = ours.map(|(at, word)| (at, lexicon.find_term(code, &word.token.folded)));
        let ours: Vec<_> = ours.filter(|(_, term)| term.as_ref().is_none_or(counts)).collect();

        let number = lexicon.number(code);
        let docs = witnesses.into_iter().flat_map(|doc| search.index.copies(doc)).unique();
        let texts = docs.flat_map(|doc| lexicon.texts_of(doc..doc + 1));
        let texts = texts.filter(|text| Some(text.language) == number);
        for text in texts.take(MOST_TRANSLATIONS) {
            let theirs: Vec<u32> = lexicon.terms_of(text).iter().copied().filter(counts).collect();
            if ours.len() * theirs.len() <= MOST_PAIRS {
                found.compare(&ours, &theirs, |term| is_negation(code, lexicon.spelling(term)));
            }
        }
        found
    }

    fn compare(
        &mut self,
        ours: &[(usize, Option<u32>)],
        theirs: &[u32],
        negates: impl Fn(u32) -> bool,
    ) {
        let same = |&(a, b): &(usize, usize)| ours[a].1 == Some(theirs[b]);
        let back = |a: usize, b: usize| (0..a).rev().zip((0..b).rev()).take_while(same).count();
        // A short paste is a run if all of it is shared.
        let enough = A_RUN.min(ours.len()).max(A_RUN - 1);
        for (a, b) in (0..ours.len()).cartesian_product(0..theirs.len()).filter(same) {
            if a > 0 && b > 0 && same(&(a - 1, b - 1)) {
                continue;
            }
            let length = (a..ours.len()).zip(b..theirs.len()).take_while(same).count();
            if length > 1 {
                let around = b.saturating_sub(AROUND)..theirs.len().min(b + length + AROUND);
                self.terms.extend(&theirs[around]);
            }
            let joins =
                |before: usize, opens: bool| (before > 0 || opens) && before + length >= enough;
            if b > 0 && negates(theirs[b - 1]) {
                let before = back(a, b - 1);
                if joins(before, a == 0) {
                    self.lost.push(ours[a].0);
                    self.beside_lost.push(ours[a - before].0..ours[a + length - 1].0 + 1);
                }
                continue;
            }
            if a > 0 && ours[a - 1].1.is_some_and(&negates) && joins(back(a - 1, b), false) {
                self.added.push(ours[a - 1].0);
            }
            if length >= enough {
                let start = if a == 0 { 0 } else { ours[a - 1].0 + 1 };
                self.runs.push(start..ours.get(a + length).map_or(usize::MAX, |next| next.0));
            }
        }
    }

    /// Whether one translation has all these `words` as the paste has them.
    pub(super) fn has(&self, words: Range<usize>) -> bool {
        self.runs.iter().any(|run| run.start <= words.start && words.end <= run.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOT: u32 = 0;

    fn compared(ours: &[u32], theirs: &[u32]) -> Published {
        let ours: Vec<_> = ours.iter().copied().map(Some).enumerate().collect();
        let mut found = Published::default();
        found.compare(&ours, theirs, |term| term == NOT);
        found
    }

    #[test]
    fn a_negation_between_shared_runs_was_lost_or_added() {
        assert_eq!(compared(&[1, 2, 3, 4], &[9, 1, 2, NOT, 3, 4]).lost, [2]);
        assert_eq!(compared(&[1, 2, NOT, 3, 4], &[1, 2, 3, 4, 9]).added, [2]);
        assert!(compared(&[1, 7, 3, 8], &[1, 2, NOT, 3, 4]).lost.is_empty());
    }

    #[test]
    fn words_cut_from_their_negation_are_not_the_translation() {
        assert!(compared(&[1, 2, 3], &[9, 1, 2, 3]).has(0..3));
        let cut = compared(&[1, 2, 3], &[9, NOT, 1, 2, 3]);
        assert!(!cut.has(0..3) && cut.lost == [0]);
    }
}
