//! The columns of the texts aligned so far, and the alignment of one more with them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::pairing::Pairing;

const SAME: i32 = 12;
const SAME_ROOT: i32 = 7;
const OTHER: i32 = -2;
const PAIRING: Pairing =
    Pairing { gap: -4, unpaired_row: -1, unpaired_column: -1, early: true, excerpt: None };
/// A larger problem is first cut at words that stand once on each side.
const CUT_FROM: usize = 40_000;
/// One that stays larger than this is cut in halves, which is approximate.
const MOST_CELLS: usize = 16_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    pub(super) key: u32,
    pub(super) root: u32,
    /// Whether it is more than a particle.
    pub(super) is_long: bool,
}

#[derive(Default)]
pub(super) struct Profile {
    /// Each column's id and distinct words, in reading order.
    columns: Vec<(usize, Vec<Word>)>,
}

/// A column's place, and a word's.
type Pair = (usize, usize);

impl Profile {
    /// Adds a text, and returns the id of each word's column.
    pub(super) fn add(&mut self, words: &[Word]) -> Vec<usize> {
        let (columns, mut pairs) = (self.columns.len(), Vec::new());
        let mut from = (0, 0);
        let anchors =
            if columns * words.len() > CUT_FROM { self.anchors(words) } else { Vec::new() };
        for (column, word) in anchors {
            self.align(from.0..column, words, from.1..word, &mut pairs);
            pairs.push((column, word));
            from = (column + 1, word + 1);
        }
        self.align(from.0..columns, words, from.1..words.len(), &mut pairs);

        let mut old = std::mem::take(&mut self.columns).into_iter();
        let (mut ids, mut fresh, mut taken) = (Vec::new(), columns, 0);
        for (column, word) in pairs.into_iter().chain([(columns, words.len())]) {
            self.columns.extend(old.by_ref().take(column - taken));
            for &unpaired in &words[ids.len()..word] {
                self.columns.push((fresh, vec![unpaired]));
                ids.push(fresh);
                fresh += 1;
            }
            if let Some((id, mut known)) = old.next() {
                known.extend(Some(words[word]).filter(|word| !known.contains(word)));
                self.columns.push((id, known));
                ids.push(id);
            }
            taken = column + 1;
        }
        ids
    }

    /// Each column's place, by its id.
    pub(super) fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.columns.len()];
        self.columns.iter().enumerate().for_each(|(place, (id, _))| places[*id] = place);
        places
    }

    /// The longest rising series of words that stand once on each side, beside equal neighbours.
    fn anchors(&self, words: &[Word]) -> Vec<Pair> {
        let mut seen = FxHashMap::<u32, (usize, usize, usize)>::default();
        for (column, (_, known)) in self.columns.iter().enumerate() {
            for word in known {
                let entry = seen.entry(word.key).or_default();
                *entry = (column, entry.1 + 1, 0);
            }
        }
        words.iter().for_each(|word| seen.entry(word.key).or_default().2 += 1);
        let near = |columns: Range<usize>, word: Option<&Word>| {
            let columns = &self.columns[columns.start..columns.end.min(self.columns.len())];
            word.is_some_and(|word| columns.iter().any(|column| column.1.contains(word)))
        };
        let unique = words.iter().enumerate().skip(1).filter_map(|(at, word)| {
            let (column, 1, 1) = seen[&word.key] else { return None };
            let flanked = near(column.saturating_sub(3)..column, words.get(at - 1))
                && near(column + 1..column + 4, words.get(at + 1));
            flanked.then_some((column, at))
        });
        let unique: Vec<Pair> = unique.collect();
        let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
        for (at, pair) in unique.iter().enumerate() {
            let length = ends.partition_point(|&end| unique[end].0 < pair.0);
            before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
            if length == ends.len() { ends.push(at) } else { ends[length] = at }
        }
        let series = std::iter::successors(ends.last().copied(), |&at| before[at]);
        let mut anchors: Vec<Pair> = series.map(|at| unique[at]).collect();
        anchors.reverse();
        anchors
    }

    fn align(
        &self,
        columns: Range<usize>,
        words: &[Word],
        some: Range<usize>,
        pairs: &mut Vec<Pair>,
    ) {
        let (height, width) = (columns.len(), some.len());
        if height * width > MOST_CELLS {
            let (column, word) = (columns.start + height / 2, some.start + width / 2);
            self.align(columns.start..column, words, some.start..word, pairs);
            return self.align(column..columns.end, words, word..some.end, pairs);
        }
        let found = PAIRING.pairs((height, width), |column, word| {
            let word = words[some.start + word];
            let score = |other: &Word| match (other.key == word.key, other.root == word.root) {
                (true, _) => SAME,
                (_, true) => SAME_ROOT,
                _ => OTHER,
            };
            self.columns[columns.start + column].1.iter().map(score).max().unwrap_or(OTHER)
        });
        pairs.extend(found.map(|(column, word)| (columns.start + column, some.start + word)));
    }
}
