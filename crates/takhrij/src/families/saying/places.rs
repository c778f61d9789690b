//! The stretches of the library that have enough of a saying's words to be looked at.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use takhrij_corpus::catalog::Kind;

use super::pattern::{Pattern, Slot};
use crate::storage::index::{BLOCK, DocId, Index};

/// Commoner stems are taken to be everywhere.
const COMMON: u32 = 120_000;
/// How many stems of a word's root are looked for.
const RELATIVES: usize = 10;
/// The everyday words of a short saying meet in thousands of places.
const MOST_PLACES: usize = 12_000;

/// A bit for each block of the index.
struct Blocks(Vec<u64>);

impl Blocks {
    fn add(&mut self, block: u32) {
        if let Some(bits) = self.0.get_mut(block as usize / 64) {
            *bits |= 1 << (block % 64);
        }
    }

    fn all(&self) -> impl Iterator<Item = u32> {
        (0..).step_by(64).zip(&self.0).flat_map(|(first, &bits)| {
            let left = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            left.take_while(|&bits| bits != 0).map(move |bits| first + bits.trailing_zeros())
        })
    }

    /// How many of its blocks stand before each run of 64.
    fn ranks(&self) -> Vec<u32> {
        let before =
            |sum: &mut u32, bits: &u64| Some(std::mem::replace(sum, *sum + bits.count_ones()));
        self.0.iter().scan(0, before).collect()
    }

    /// The place of a block in [`Self::all`], if it is there.
    fn rank(&self, ranks: &[u32], block: u32) -> Option<usize> {
        let (run, bit) = (block as usize / 64, 1 << (block % 64));
        let bits = self.0.get(run).filter(|&bits| bits & bit != 0)?;
        Some((ranks[run] + (bits & (bit - 1)).count_ones()) as usize)
    }
}

/// The stems that may stand for a word, and how often they occur in all.
fn stems(index: &Index, slot: &Slot, is_pair: bool) -> (Vec<u32>, u32) {
    let count = |stem: u32| index.arabic.stem(stem).count;
    let own = count(slot.word.stem);
    let kin = index.arabic.relatives(slot.word.root).iter().take(RELATIVES).chain(&slot.synonyms);
    // Of two words neither can be done without, however common its other forms are.
    let most = if is_pair { COMMON / 2 } else { (4 * own).clamp(8_000, COMMON / 4) };
    let kin = kin.copied().filter(|&stem| count(stem) <= most);
    let stems: Vec<u32> =
        [slot.word.stem].iter().chain(&slot.twins).copied().chain(kin).unique().collect();
    let all = stems.iter().map(|&stem| count(stem)).sum();
    (stems, all)
}

/// Docs and words in them, where the words of the saying that are near each other weigh `least`.
pub(super) fn find(index: &Index, pattern: &Pattern, least: f32) -> Vec<(DocId, Range<usize>)> {
    // A word that the saying has twice is looked for once.
    let mut words: Vec<(Vec<u32>, u32, f32)> = Vec::new();
    for slot in pattern.slots.iter().filter(|slot| slot.word.weight > 0.0) {
        match words.iter_mut().find(|word| word.0[0] == slot.word.stem) {
            Some(word) => word.2 += slot.weight,
            None => {
                let (stems, count) = stems(index, slot, pattern.slots.len() == 2);
                words.push((stems, count, slot.weight));
            }
        }
    }
    words.sort_by_key(|word| word.1);
    let all: f32 = words.iter().map(|word| word.2).sum();
    let searched = words.iter().take(32).take_while(|word| word.1 <= COMMON).count().max(2);
    words.truncate(searched);
    let searched: f32 = words.iter().map(|word| word.2).sum();
    // Without one rare word, the common ones alone never make a place.
    let least = (least - (all - searched)).max(0.55 * searched);

    // Only the rarest words open a place: one that lacks all of those cannot weigh enough.
    let size = index.arabic.block_count() as usize / 64 + 2;
    let (mut opened, mut rest) = (Blocks(vec![0; size]), searched);
    for (stems, _, weight) in &words {
        if rest >= least {
            let blocks = stems.iter().flat_map(|&stem| index.arabic.blocks_with(stem));
            blocks.for_each(|block| {
                (block.saturating_sub(1)..=block + 1).for_each(|it| opened.add(it))
            });
        }
        rest -= weight;
    }
    // Each opened block, with a bit for each word that it has.
    let ranks = opened.ranks();
    let mut near = Vec::from_iter(opened.all().map(|block| (block, 0u32)));
    for (bit, (stems, ..)) in words.iter().enumerate() {
        let blocks = stems.iter().flat_map(|&stem| index.arabic.blocks_with(stem));
        for at in blocks.filter_map(|block| opened.rank(&ranks, block)) {
            near[at].1 |= 1 << bit;
        }
    }
    near.retain(|&(_, bits)| bits != 0);
    let weigh = |mut bits: u32| {
        let mut sum = 0.0;
        while bits != 0 {
            sum += words[bits.trailing_zeros() as usize].2;
            bits &= bits - 1;
        }
        sum
    };
    let scored = near.iter().enumerate().filter_map(|(at, &(block, bits))| {
        let next = near.get(at + 1).filter(|&&(next, more)| next == block + 1 && more & !bits != 0);
        let both = next
            .filter(|&&(_, more)| weigh(bits | more) >= least)
            .filter(|_| index.arabic.doc_of(block) == index.arabic.doc_of(block + 1));
        let weight = weigh(bits | both.map_or(0, |&(_, more)| more));
        (weight >= least).then_some((Reverse((weight * 16.0) as u32), block))
    });
    let mut scored = Vec::from_iter(scored);
    if scored.len() > MOST_PLACES {
        scored.select_nth_unstable(MOST_PLACES);
        scored.truncate(MOST_PLACES);
        scored.sort_unstable_by_key(|&(_, block)| block);
    }
    let mut places: Vec<(DocId, Range<usize>)> = Vec::new();
    for (_, block) in scored {
        let id = index.arabic.doc_of(block);
        let doc = index.doc(id);
        if doc.by_editor() || index.work(id).kind == Kind::Quran {
            continue;
        }
        let start = block.saturating_sub(doc.first_block) * BLOCK;
        let end = doc.words.min(start + 3 * BLOCK) as usize;
        let start = start.saturating_sub(BLOCK / 2) as usize;
        match places.last_mut() {
            Some((last, words)) if *last == id && words.end >= start => words.end = end,
            _ => places.push((id, start..end)),
        }
    }
    places
}
