//! The docs that have the most of a seed's rarer words.

use takhrij_corpus::catalog::Kind;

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

    // For each doc, its stems' weight in eighths, and their number.
    let docs = index.editions.iter().map(|held| held.docs.end).max().unwrap_or(0);
    let mut sums = vec![[0u16; 2]; docs as usize];
    let (mut read, mut top) = (0u32, 0);
    for (taken, &(count, stem, weight)) in stems.iter().step_by(step).take(MOST_STEMS).enumerate() {
        read = read.saturating_add(count);
        if read > POSTINGS && taken >= FEWEST_STEMS {
            break;
        }
        let (eighths, mut last) = ((8.0 * (weight + 1.0)) as u16, DocId::MAX);
        for doc in arabic.blocks_with(stem).map(|block| arabic.doc_of(block)) {
            if let Some(sum) = sums.get_mut(doc as usize).filter(|_| doc != last) {
                *sum = [sum[0] + eighths, sum[1] + 1];
                (top, last) = (top.max(sum[0]), doc);
            }
        }
    }

    let (mut scored, mut verses) = (Vec::new(), Vec::new());
    let usual = BLOCK.max(seed.words.len() as u32 / 2);
    let fewest = stems.len().clamp(1, 2) as u16;
    for held in &index.editions {
        let is_quran = index.works[held.work].kind == Kind::Quran;
        for id in held.docs.clone() {
            let [eighths, count] = sums[id as usize];
            if count < fewest || (eighths < top / 12 && !is_quran) {
                continue;
            }
            let doc = index.doc(id);
            // A long passage has many words by chance.
            let chance =
                (doc.words.saturating_sub(doc.chain).max(usual) as f32 / usual as f32).ln();
            let score = f32::from(eighths) / 8.0 - 0.9 * f32::from(count) * chance;
            if !doc.by_editor() {
                if is_quran { &mut verses } else { &mut scored }.push((score, id));
            }
        }
    }
    Candidates { docs: best(scored, most), verses: best(verses, MOST_VERSES) }
}

fn best(mut scored: Vec<(f32, DocId)>, most: usize) -> Vec<DocId> {
    let order = |a: &(f32, DocId), b: &(f32, DocId)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    if scored.len() > most {
        scored.select_nth_unstable_by(most, order);
        scored.truncate(most);
    }
    scored.sort_unstable_by(order);
    scored.into_iter().map(|(_, doc)| doc).collect()
}
