//! Phrases that a text has at another place than the base.

use rustc_hash::FxHashMap;

use super::Variant;
use super::profile::Word;

/// A lone word counts as moved only within this many words of the base.
const NEAR: usize = 4;
/// Bounds the work on a text that repeats one word.
const MOST_PLACES: usize = 32;

/// For each column, whether `line` has a phrase moved to it or away from it.
pub(super) fn find(base: &[Option<Word>], line: &[Option<Word>]) -> Vec<Option<Variant>> {
    // Each side's words with their columns. A word that the other side matches in place is `None`.
    let unmatched =
        |ours: &[Option<Word>], theirs: &[Option<Word>]| -> Vec<(usize, Option<Word>)> {
            let word = |(column, (ours, theirs)): (usize, (&Option<Word>, &Option<Word>))| {
                let ours = (*ours)?;
                Some((
                    column,
                    Some(ours).filter(|_| theirs.is_none_or(|other| other.root != ours.root)),
                ))
            };
            ours.iter().zip(theirs).enumerate().filter_map(word).collect()
        };
    let (mut lacking, added) = (unmatched(base, line), unmatched(line, base));
    let mut places = FxHashMap::<u32, Vec<usize>>::default();
    for (at, (_, word)) in lacking.iter().enumerate() {
        word.iter().for_each(|word| places.entry(word.root).or_default().push(at));
    }

    let (mut moved, mut at) = (vec![None; line.len()], 0);
    while let Some(&(column, word)) = added.get(at) {
        let run = |&from: &usize| {
            let both = added[at..].iter().zip(&lacking[from..]);
            let same = both.map_while(|(a, b)| a.1.zip(b.1).filter(|(a, b)| a.root == b.root));
            let (length, long) =
                same.fold((0, 0), |(n, long), (a, _)| (n + 1, long + usize::from(a.is_long)));
            let distance = from.abs_diff(lacking.partition_point(|other| other.0 < column));
            let telling = long >= 2 || (long == 1 && (length >= 3 || distance <= NEAR));
            telling.then_some((length, std::cmp::Reverse(distance), from))
        };
        let places = word.and_then(|word| places.get(&word.root)).into_iter().flatten();
        let Some((length, _, from)) = places.take(MOST_PLACES).filter_map(run).max() else {
            at += 1;
            continue;
        };
        for (column, word) in &mut lacking[from..from + length] {
            *word = None;
            if line[*column].is_none() {
                moved[*column] = Some(Variant::MovedAway);
            }
        }
        added[at..at + length].iter().for_each(|word| moved[word.0] = Some(Variant::MovedHere));
        at += length;
    }
    moved
}
