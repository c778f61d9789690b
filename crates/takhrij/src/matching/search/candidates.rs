//! Finding the places worth aligning: windows of two blocks that hold the paste's rare senses.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::halves;
use crate::matching::paste::query::Query;
use crate::matching::score::Feature;
use crate::storage::index::{BLOCK, DocId, Index};

/// How many postings a query may read. The most telling lists go first, so the rest matter little.
const BUDGET: f32 = 1_500_000.0;
/// What opening a list costs, in postings.
const OPENING: f32 = 300.0;
/// A link's odds are spread over about this many words of a window.
const DILUTION: f32 = 32.0;
/// Scores are kept in these fractions of a nat.
const STEPS: f32 = 16.0;
/// A word counts once in a window, by its best sense there. The top bits say which word came last.
const SCORE_BITS: u32 = 16;
const SCORE: u32 = (1 << SCORE_BITS) - 1;
const MOST_TERMS: usize = 64;
/// Windows are scored this many at a time, which fit the processor's cache.
const TILE: usize = 1 << 15;
/// So many are passed over at once, where none of them is among the best.
const RUN: usize = 64;

/// A doc, and the word in it around which the paste was seen.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) doc: DocId,
    pub(crate) centre: u32,
}

/// The postings of one sense of one term.
struct List {
    term: u32,
    stem: u32,
    weight: f32,
    cost: f32,
    worth: f32,
}

/// The score of the window that ends with each block.
pub(crate) struct Windows(Vec<u16>);

impl Windows {
    pub(crate) fn score(index: &Index, query: &Query) -> Self {
        let (lists, tiles) =
            (affordable(index, query), (index.arabic.block_count() as usize).div_ceil(TILE));
        let mut scores = vec![0; tiles * TILE];
        // The second thread has to pass over the first one's postings, so it gets less.
        let middle = (3 * tiles).div_ceil(5) * TILE;
        let (first, second) = scores.split_at_mut(middle);
        let (seam, _) = halves::both(
            || score_tiles(index, &lists, 0, first),
            || score_tiles(index, &lists, middle as u32, second),
        );
        if let Some(window) = scores.get_mut(middle) {
            *window = window.wrapping_add(seam);
        }
        Self(scores)
    }

    /// The authors' docs under the best windows within `scope`, which holds ranges of docs.
    pub(crate) fn best(
        &self,
        index: &Index,
        query: &Query,
        scope: &[Range<DocId>],
        most: usize,
    ) -> Vec<Candidate> {
        let keep = 2 * most;
        let (mut best, mut least) = (Vec::<(u16, u32)>::new(), 0u16);
        let order = |&(score, block): &(u16, u32)| (std::cmp::Reverse(score), block);
        // A few words fit thousands of windows equally, so the prior of their books must choose.
        let favour = query.weights.report.of(Feature::WellKnown) * query.like_a_saying() * STEPS;
        let parts = index.editions.iter().cartesian_product(scope).map(|(held, docs)| {
            let docs = docs.start.max(held.docs.start)..docs.end.min(held.docs.end);
            (docs, (favour * f32::from(index.works[held.work].cited)) as u16)
        });
        for (docs, prior) in parts.filter(|(docs, _)| !docs.is_empty()) {
            let blocks = index.blocks(&docs);
            let windows =
                self.0.get(blocks.start as usize..blocks.end as usize).unwrap_or_default();
            for (first, run) in blocks.step_by(RUN).zip(windows.chunks(RUN)) {
                let bar = least.saturating_sub(prior);
                if run.iter().copied().fold(0, u16::max) > bar {
                    let scored = run.iter().zip(first..).filter(|&(&window, _)| window > bar);
                    best.extend(scored.map(|(window, at)| (window.saturating_add(prior), at)));
                }
                if best.len() >= 2 * keep {
                    least = best.select_nth_unstable_by_key(keep - 1, order).1.0;
                    best.truncate(keep);
                }
            }
        }
        best.sort_unstable_by_key(order);
        best.truncate(keep);

        let mut seen = FxHashSet::default();
        // A window may straddle two docs; alignment tells which of them earned the score.
        let blocks = best.into_iter().flat_map(|(_, block)| [block, block.saturating_sub(1)]);
        let candidates = blocks.filter_map(|block| {
            let id = index.arabic.doc_of(block);
            let doc = index.doc(id);
            let wanted = !doc.by_editor() && scope.iter().any(|docs| docs.contains(&id));
            let centre = block.saturating_sub(doc.first_block) * BLOCK;
            (wanted && seen.insert(id)).then_some(Candidate { doc: id, centre })
        });
        candidates.take(most).collect()
    }
}

/// Fills `scores` from the block `start` on, and returns what the window after them has so far.
fn score_tiles(index: &Index, lists: &[List], start: u32, scores: &mut [u16]) -> u16 {
    let open = |list: &List| {
        let mut blocks = index.arabic.blocks_with(list.stem);
        let first = blocks.find(|&block| block >= start);
        (first, blocks, list.term << SCORE_BITS, (list.weight * STEPS).ceil() as u32)
    };
    let mut lists = Vec::from_iter(lists.iter().map(open));
    let mut tile = vec![0u32; TILE + 1];
    for (first, scores) in (start..).step_by(TILE).zip(scores.chunks_mut(TILE)) {
        for (next, rest, stamp, weight) in &mut lists {
            let (mut block, mut ahead, stamp, weight) = (*next, rest.clone(), *stamp, *weight);
            while let Some(at) =
                block.map(|b| b.wrapping_sub(first) as usize).filter(|&at| at < TILE)
            {
                for window in &mut tile[at..at + 2] {
                    *window = (stamp | *window & SCORE) + weight * u32::from(*window < stamp);
                }
                block = ahead.next();
            }
            (*next, *rest) = (block, ahead);
        }
        scores.iter_mut().zip(&tile).for_each(|(score, window)| *score = (window & SCORE) as u16);
        // The window across the seam may count a word twice, which only makes it a candidate.
        let seam = tile[TILE] & SCORE;
        tile.fill(0);
        tile[0] = seam;
    }
    tile[0] as u16
}

/// The lists to read: term by term, and the weightiest sense of each first.
fn affordable(index: &Index, query: &Query) -> Vec<List> {
    let mut terms: Vec<_> = query.terms.iter().collect();
    terms.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let mut lists = Vec::new();
    for (number, term) in (1..).zip(terms).take(MOST_TERMS) {
        for &(stem, chance, evidence) in &term.senses {
            // The stem of an Arabic word stands in for its exact form, which has no postings.
            let evidence = if chance > 0.5 { evidence.max(term.promise - 1.5) } else { evidence };
            let weight = (evidence.exp() / DILUTION).ln_1p();
            let cost = index.arabic.stem(stem).count as f32 + OPENING;
            lists.push(List { term: number, stem, weight, cost, worth: chance * weight / cost });
        }
    }
    lists.sort_unstable_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut left = BUDGET * (index.arabic.word_count() as f32 / 30e6).max(1.0);
    lists.retain(|list| {
        let any = left > 0.0;
        left -= list.cost;
        any
    });
    lists.sort_unstable_by(|a, b| a.term.cmp(&b.term).then(b.weight.total_cmp(&a.weight)));
    lists
}
