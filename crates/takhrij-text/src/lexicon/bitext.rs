//! Reports beside their translations, and where each translated word is expected in its report.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// Reports as Arabic stem numbers, each with its translation as term numbers.
#[derive(Default)]
pub struct Bitext {
    /// The reports, in dense numbers that `stems` maps back.
    pub(super) source: Vec<u32>,
    pub(super) stems: Vec<u32>,
    pub(super) stem_counts: Vec<f32>,
    dense: FxHashMap<u32, u32>,
    pub(super) target: Vec<u32>,
    pub(super) term_counts: Vec<f32>,
    pub(super) pairs: Vec<Pair>,
    /// How much of `target` belongs to the guides.
    pub(super) guide_words: usize,
}

pub(super) struct Pair {
    pub(super) source: Range<usize>,
    pub(super) target: Range<usize>,
    chain: usize,
    pub(super) is_guide: bool,
}

/// The stretch of `source` in which one translated word looks for its Arabic.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    pub(super) centre: u32,
    pub(super) before: u8,
    pub(super) after: u8,
    /// The reach to each side before the report's ends clip it. Zero leaves the word out.
    pub(super) reach: u8,
}

pub(super) const WIDEST: usize = 60;
/// Translations that drop the chain mostly keep its last name.
const LAST_NAME: usize = 4;

impl Bitext {
    /// Adds a report whose first `chain` words are its chain, and its translation.
    pub fn push(
        &mut self,
        source: impl IntoIterator<Item = u32>,
        chain: usize,
        target: impl IntoIterator<Item = u32>,
    ) {
        let starts = (self.source.len(), self.target.len());
        for stem in source {
            let number = *self.dense.entry(stem).or_insert_with(|| {
                self.stems.push(stem);
                self.stem_counts.push(0.0);
                self.stems.len() as u32 - 1
            });
            self.stem_counts[number as usize] += 1.0;
            self.source.push(number);
        }
        for term in target {
            self.term_counts.resize(self.term_counts.len().max(term as usize + 1), 0.0);
            self.term_counts[term as usize] += 1.0;
            self.target.push(term);
        }
        let (source, target) = (starts.0..self.source.len(), starts.1..self.target.len());
        if !source.is_empty() && !target.is_empty() {
            let chain = chain.min(source.len() - 1);
            self.pairs.push(Pair { chain, source, target, is_guide: false });
        }
    }

    /// The pairs so far will help to align the later ones, but their own links are not counted.
    pub fn take_as_guides(&mut self) {
        self.pairs.iter_mut().for_each(|pair| pair.is_guide = true);
        self.guide_words = self.target.len();
    }

    /// Translated words for each Arabic word, taken where the chain matters least.
    pub(super) fn length_ratio(&self) -> f32 {
        let mut pairs: Vec<&Pair> = self.pairs.iter().collect();
        pairs.sort_by_key(|pair| pair.chain * 1000 / pair.source.len());
        let ratio =
            |pair: &&Pair| pair.target.len() as f32 / (pair.source.len() - pair.chain) as f32;
        let mut ratios: Vec<f32> = pairs[..pairs.len().div_ceil(4)].iter().map(ratio).collect();
        ratios.sort_by(f32::total_cmp);
        ratios.get(ratios.len() / 2).copied().unwrap_or(1.0)
    }

    /// A straight diagonal, which starts after the chain where the lengths say it is untranslated.
    pub(super) fn diagonal(&self) -> Vec<Band> {
        let length_ratio = self.length_ratio();
        let mut bands = vec![Band::default(); self.target.len()];
        for pair in &self.pairs {
            let expected = pair.target.len() as f32 / length_ratio;
            let misfit = |skip: usize| (expected / (pair.source.len() - skip) as f32).ln().abs();
            let cut = pair.chain.saturating_sub(LAST_NAME);
            let skip = if misfit(cut) < misfit(0) { cut } else { 0 };
            if misfit(skip) > 1.1 {
                continue;
            }
            let length = pair.source.len() - skip;
            let reach = (6 + 2 * length.isqrt()).min(WIDEST);
            for (i, band) in bands[pair.target.clone()].iter_mut().enumerate() {
                let centre =
                    pair.source.start + skip + (2 * i + 1) * length / (2 * pair.target.len());
                *band = pair.band(centre, reach);
            }
        }
        bands
    }
}

impl Pair {
    fn band(&self, centre: usize, reach: usize) -> Band {
        let centre = centre.clamp(self.source.start, self.source.end - 1);
        Band {
            centre: centre as u32,
            before: reach.min(centre - self.source.start) as u8,
            after: reach.min(self.source.end - 1 - centre) as u8,
            reach: reach as u8,
        }
    }
}

impl Band {
    pub(super) fn range(self) -> Range<usize> {
        self.centre as usize - self.before as usize..self.centre as usize + self.after as usize + 1
    }
}
