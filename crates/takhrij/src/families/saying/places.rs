//! The stretches of the library that have enough of a saying's words to be looked at.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use takhrij_corpus::catalog::Kind;

use super::pattern::{Pattern, Slot};
use crate::storage::index::{BLOCK, DocId, Index};

/// Commoner stems are taken to be everywhere.
const COMMON: u32 = 120_000;
/// How many stems of a word's root are looked for.
const RELATIVES: usize = 10;
/// The everyday words of a short saying meet in thousands of places.
const MOST_PLACES: usize = 12_000;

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

    // A bit for each word, in each block. Only the rarest words open a block: a place that lacks
    // all of those cannot weigh enough.
    let mut blocks = FxHashMap::<u32, u32>::default();
    let mut near = vec![0u64; index.arabic.block_count() as usize / 64 + 2];
    let mut rest = searched;
    for (bit, (stems, _, weight)) in words.iter().enumerate() {
        for block in stems.iter().flat_map(|&stem| index.arabic.blocks_with(stem)) {
            if rest >= least {
                for block in block.saturating_sub(1)..=block + 1 {
                    near.get_mut(block as usize / 64)
                        .into_iter()
                        .for_each(|it| *it |= 1 << (block % 64));
                }
            }
            if near.get(block as usize / 64).is_some_and(|it| it >> (block % 64) & 1 == 1) {
                *blocks.entry(block).or_default() |= 1 << bit;
            }
        }
        rest -= weight;
    }
    let weigh = |bits: u32| -> f32 {
        words.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|it| it.1.2).sum()
    };
    let scored = blocks.iter().filter_map(|(&block, &bits)| {
        let next = blocks.get(&(block + 1)).filter(|&&next| next & !bits != 0);
        let both = next
            .filter(|&&next| weigh(bits | next) >= least)
            .filter(|_| index.arabic.doc_of(block) == index.arabic.doc_of(block + 1));
        let weight = weigh(bits | both.unwrap_or(&0));
        (weight >= least).then_some((Reverse((weight * 16.0) as u32), block))
    });
    let mut places: Vec<(DocId, Range<usize>)> = Vec::new();
    for block in scored.k_smallest(MOST_PLACES).map(|(_, block)| block).sorted_unstable() {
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
