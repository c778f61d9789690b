//! The docs that have the most of a seed's rarer words.

use std::ops::Range;

use takhrij_corpus::catalog::Kind;

use crate::halves;
use crate::matching::wording::Seed;
use crate::storage::index::{BLOCK, DocId, Index};

const MOST_STEMS: usize = 80;
/// Commoner words are left out once this many postings have been read.
const POSTINGS: u32 = 400_000;
/// As many are taken however common they are, for a saying made of everyday words.
const FEWEST_STEMS: usize = 4;
const MOST_VERSES: usize = 12;

#[derive(Default)]
pub(super) struct Candidates {
    /// Likeliest first.
    pub(super) docs: Vec<DocId>,
    /// The verses that the seed may quote.
    pub(super) verses: Vec<DocId>,
}

pub(super) fn find(index: &Index, seed: &Seed, most: usize) -> Candidates {
    let arabic = &index.arabic;
    let telling = seed.words.iter().filter(|word| word.weight > 0.0);
    let mut stems: Vec<(u32, u32, f32)> =
        telling.map(|word| (arabic.stem(word.stem).count, word.stem, word.weight)).collect();
    stems.sort_by_key(|&(count, stem, _)| (count, stem));
    stems.dedup_by_key(|stem| stem.1);
    // The very rarest words of a long report are its own slips, so take from all through it.
    let step = stems.len().div_ceil(3 * MOST_STEMS).max(1);

    let mut read = 0u32;
    let stems = stems.iter().step_by(step).take(MOST_STEMS).enumerate();
    let stems = stems.take_while(|&(taken, &(count, ..))| {
        read = read.saturating_add(count);
        read <= POSTINGS || taken < FEWEST_STEMS
    });
    let stems: Vec<_> = stems.map(|(_, &(_, stem, weight))| (stem, weight)).collect();

    let lengths = index.lengths();
    let middle = lengths.len() as DocId / 2;
    let (first, second) = halves::both(
        || sums(index, &stems, 0..middle),
        || sums(index, &stems, middle..lengths.len() as DocId),
    );
    let top = |sums: &[Sum]| sums.iter().map(|sum| sum.eighths).fold(0, u16::max);
    let least = top(&first).max(top(&second)) / 12;
    let usual = BLOCK.max(seed.words.len() as u32 / 2) as f32;
    let fewest = stems.len().clamp(1, 2) as u16;
    let scored = |sums: &[Sum], start: DocId| {
        let (mut docs, mut verses) = (Vec::new(), Vec::new());
        for held in &index.editions {
            let is_quran = index.works[held.work].kind == Kind::Quran;
            let (scored, least) = if is_quran { (&mut verses, 0) } else { (&mut docs, least) };
            for id in held.docs.start.max(start)..held.docs.end.min(start + sums.len() as DocId) {
                let Sum { eighths, stems } = sums[(id - start) as usize];
                if stems >= fewest && eighths >= least && lengths[id as usize] > 0 {
                    // A long passage has many words by chance.
                    let chance = (f32::from(lengths[id as usize]) / usual).max(1.0).ln();
                    scored.push((f32::from(eighths) / 8.0 - 0.9 * f32::from(stems) * chance, id));
                }
            }
        }
        [best(docs, most), verses]
    };
    let (first, second) = halves::both(|| scored(&first, 0), || scored(&second, middle));
    let merged = |at: usize, most: usize| {
        let all = best([&first[at][..], &second[at]].concat(), most);
        all.into_iter().map(|(_, doc)| doc).collect()
    };
    Candidates { docs: merged(0, most), verses: merged(1, MOST_VERSES) }
}

/// The seed's stems that one doc has: their weight, and their number.
#[derive(Clone, Copy, Default)]
struct Sum {
    eighths: u16,
    stems: u16,
}

/// One for each of the `docs`.
fn sums(index: &Index, stems: &[(u32, f32)], docs: Range<DocId>) -> Vec<Sum> {
    let (blocks, block_docs) = (index.blocks(&docs), index.arabic.block_docs());
    let mut sums = vec![Sum::default(); docs.len()];
    for &(stem, weight) in stems {
        let (eighths, mut last) = ((8.0 * (weight + 1.0)) as u16, DocId::MAX);
        for block in index.arabic.blocks_with(stem).take_while(|&block| block < blocks.end) {
            let doc = block_docs.get(block as usize).filter(|_| block >= blocks.start);
            let Some(&doc) = doc.filter(|&&doc| doc != last) else { continue };
            if let Some(sum) = sums.get_mut(doc.wrapping_sub(docs.start) as usize) {
                (*sum, last) = (Sum { eighths: sum.eighths + eighths, stems: sum.stems + 1 }, doc);
            }
        }
    }
    sums
}

fn best(mut scored: Vec<(f32, DocId)>, most: usize) -> Vec<(f32, DocId)> {
    let order = |a: &(f32, DocId), b: &(f32, DocId)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    if scored.len() > most {
        scored.select_nth_unstable_by(most, order);
        scored.truncate(most);
    }
    scored.sort_unstable_by(order);
    scored
}
