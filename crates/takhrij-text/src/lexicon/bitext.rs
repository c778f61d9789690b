//! Reports beside their translations, and where each translated word is expected in its report.

use std::ops::Range;

/// Reports as Arabic stem numbers, each with its translation as term numbers.
#[derive(Default)]
pub struct Bitext {
    pub(super) source: Vec<u32>,
    pub(super) target: Vec<u32>,
    pub(super) pairs: Vec<Pair>,
}

pub(super) struct Pair {
    pub(super) source: Range<usize>,
    pub(super) target: Range<usize>,
    chain: usize,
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
const NARROW: usize = 12;
/// Translations that drop the chain mostly keep its last name.
const LAST_NAME: usize = 4;
/// How many words to each side vote on where the diagonal runs.
const VOTERS: usize = 6;

impl Bitext {
    /// Adds a report whose first `chain` words are its chain, and its translation.
    pub fn push(
        &mut self,
        source: impl IntoIterator<Item = u32>,
        chain: usize,
        target: impl IntoIterator<Item = u32>,
    ) {
        let starts = (self.source.len(), self.target.len());
        self.source.extend(source);
        self.target.extend(target);
        let (source, target) = (starts.0..self.source.len(), starts.1..self.target.len());
        if !source.is_empty() && !target.is_empty() {
            self.pairs.push(Pair { chain: chain.min(source.len() - 1), source, target });
        }
    }

    /// Translated words for each Arabic word, taken where the chain matters least.
    pub(super) fn verbosity(&self) -> f32 {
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
        let verbosity = self.verbosity();
        let mut bands = vec![Band::default(); self.target.len()];
        for pair in &self.pairs {
            let expected = pair.target.len() as f32 / verbosity;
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

    /// Moves each band to where its neighbours' `(position, confidence)` links point.
    pub(super) fn bend(&self, diagonal: &[Band], links: &[(u32, f32)], bands: &mut [Band]) {
        let mut votes: Vec<(i64, f32)> = Vec::new();
        for pair in self.pairs.iter().filter(|pair| diagonal[pair.target.start].reach > 0) {
            for i in pair.target.clone() {
                let near = i.saturating_sub(VOTERS).max(pair.target.start)
                    ..(i + VOTERS + 1).min(pair.target.end);
                let drift = |k: usize| i64::from(links[k].0) - i64::from(diagonal[k].centre);
                votes.clear();
                votes.extend(
                    near.filter(|&k| k != i && links[k].1 > 0.1).map(|k| (drift(k), links[k].1)),
                );
                votes.sort_unstable_by_key(|vote| vote.0);
                let mut half = votes.iter().map(|vote| vote.1).sum::<f32>() / 2.0;
                let median = votes.iter().find(|vote| {
                    half -= vote.1;
                    half <= 0.0
                });
                let centre = i64::from(diagonal[i].centre) + median.map_or(0, |vote| vote.0);
                bands[i] = pair.band(centre.max(0) as usize, NARROW);
            }
        }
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
