//! Finding the places worth aligning: windows of two blocks that hold the paste's rare senses.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::query::Query;
use super::tune;
use crate::index::{BLOCK, DocId, Index};

/// How many postings a query may read. The most telling lists go first, so the rest matter little.
const BUDGET: f32 = 1_500_000.0;
/// What opening a list costs, in postings.
const OPENING: f32 = 300.0;
/// Scores are kept in these fractions of a nat.
const STEPS: f32 = 16.0;
/// A word counts once in a window, by its best sense there. The top bits say which word came last.
const SCORE_BITS: u32 = 20;
const SCORE: u32 = (1 << SCORE_BITS) - 1;
const MOST_TERMS: usize = 64;

/// A doc, and the word in it around which the paste was seen.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) doc: DocId,
    pub(super) centre: u32,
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
pub(super) struct Windows(Vec<u32>);

impl Windows {
    pub(super) fn score(index: &Index, query: &Query) -> Self {
        let arabic = &index.arabic;
        let mut windows = vec![0u32; arabic.block_count() as usize + 1];
        for list in affordable(index, query) {
            let (stamp, weight) = (list.term << SCORE_BITS, (list.weight * STEPS).ceil() as u32);
            for block in arabic.blocks_with(list.stem) {
                for window in
                    windows.get_mut(block as usize..block as usize + 2).unwrap_or_default()
                {
                    *window = if *window < stamp {
                        stamp | ((*window & SCORE) + weight)
                    } else {
                        *window
                    };
                }
            }
        }
        Self(windows)
    }

    /// The authors' docs under the best windows within `scope`, which holds ranges of docs.
    pub(super) fn best(
        &self,
        index: &Index,
        scope: &[Range<DocId>],
        most: usize,
    ) -> Vec<Candidate> {
        let keep = 2 * most;
        let (mut best, mut least) = (Vec::<(u32, u32)>::new(), 0);
        let trim = |best: &mut Vec<(u32, u32)>| {
            best.sort_unstable_by_key(|&(score, block)| (std::cmp::Reverse(score), block));
            best.truncate(keep);
        };
        for blocks in scope.iter().map(|docs| index.blocks(docs)) {
            let windows =
                self.0.get(blocks.start as usize..blocks.end as usize).unwrap_or_default();
            for (block, window) in blocks.zip(windows) {
                if window & SCORE > least {
                    best.push((window & SCORE, block));
                    if best.len() == 2 * keep {
                        trim(&mut best);
                        least = best[keep - 1].0;
                    }
                }
            }
        }
        trim(&mut best);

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

/// The lists to read: term by term, and the weightiest sense of each first.
fn affordable(index: &Index, query: &Query) -> Vec<List> {
    let mut terms: Vec<_> = query.terms.iter().collect();
    terms.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let mut lists = Vec::new();
    let dilution = tune("dilute", 64.0);
    for (number, term) in (1..).zip(terms).take(MOST_TERMS) {
        for &(stem, chance, evidence) in &term.senses {
            // The stem of an Arabic word stands in for its exact form, which has no postings.
            let evidence = if chance > 0.5 { evidence.max(term.promise - 1.5) } else { evidence };
            let weight = (evidence.exp() / dilution).ln_1p();
            let cost = index.arabic.stem(stem).count as f32 + OPENING;
            lists.push(List { term: number, stem, weight, cost, worth: chance * weight / cost });
        }
    }
    lists.sort_unstable_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut left = tune("budget", BUDGET) * (index.arabic.word_count() as f32 / 30e6).max(1.0);
    lists.retain(|list| {
        let any = left > 0.0;
        left -= list.cost;
        any
    });
    lists.sort_unstable_by(|a, b| a.term.cmp(&b.term).then(b.weight.total_cmp(&a.weight)));
    lists
}
