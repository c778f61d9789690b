//! The first stage: Model 1 along the diagonal, which leaves each word a few choices.
//!
//! The work is arranged by term, so that its counts fit one dense row and need no hashing. A stem's
//! total is taken from its frequency, so no term waits for the others and the huge first table is
//! never held whole.

use std::sync::atomic::{AtomicU32, Ordering};

use rayon::prelude::*;

use super::bitext::{Band, Bitext, WIDEST};
use super::{DAMPING, UNLINKED};

const ROUNDS: usize = 3;
/// A commoner term is learned from an even sample of this size.
const SAMPLE: usize = 3000;
const SMALLEST_COUNT: f32 = 0.005;
const SMALLEST_SHARE: f32 = 0.01;
pub(super) const CHOICES: usize = 5;

/// An Arabic word that a translated word may render.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// Its stem's place in the term's list.
    pub(super) entry: u16,
    /// Its position, from the centre of the band.
    pub(super) offset: i8,
}

/// The choices of each translated word, likeliest first. Atomic, since terms fill them in parallel.
pub(super) struct Choices(Vec<[AtomicU32; CHOICES]>);

impl Choices {
    const TAKEN: u32 = 1 << 31;

    fn set(&self, place: u32, slot: usize, choice: Choice) {
        let packed = Self::TAKEN | u32::from(choice.offset as u8) << 16 | u32::from(choice.entry);
        self.0[place as usize][slot].store(packed, Ordering::Relaxed);
    }

    pub(super) fn of(&self, place: usize) -> impl Iterator<Item = Choice> {
        let packed = self.0[place].iter().map(|slot| slot.load(Ordering::Relaxed));
        let taken = packed.take_while(|packed| packed & Self::TAKEN != 0);
        taken.map(|packed| Choice { entry: packed as u16, offset: (packed >> 16) as i8 })
    }
}

/// For each term the stems that it may render, with their counts, and each word's choices.
pub(super) fn learn(bitext: &Bitext, bands: &[Band]) -> (Vec<Vec<(u32, f32)>>, Choices) {
    let mut places = vec![Vec::new(); bitext.term_counts.len()];
    for (at, (&term, &band)) in (0..).zip(bitext.target.iter().zip(bands)) {
        places[term as usize].extend((band.reach > 0).then_some((at, band)));
    }
    let prior = |reach: usize| {
        let fall = |at: usize| (-2.0 * at.abs_diff(reach) as f32 / reach.max(1) as f32).exp();
        let total: f32 = (0..=2 * reach).map(fall).sum();
        (0..=2 * reach).map(|at| fall(at) / total).collect()
    };
    let priors: Vec<Vec<f32>> = (0..=WIDEST).map(prior).collect();
    let choices = Choices(bands.iter().map(|_| Default::default()).collect());
    let length_ratio = bitext.length_ratio();
    let row = || Row {
        bitext,
        priors: &priors,
        length_ratio,
        weights: vec![0.0; bitext.stems.len()],
        counts: vec![0.0; bitext.stems.len()],
        entries: vec![0; bitext.stems.len()],
    };
    let lists = places.par_iter().with_max_len(256).map_init(row, |row, at| row.term(at, &choices));
    (lists.collect(), choices)
}

/// One term's dense rows, by stem. `weights` and `counts` are zero between terms.
struct Row<'a> {
    bitext: &'a Bitext,
    priors: &'a [Vec<f32>],
    length_ratio: f32,
    weights: Vec<f32>,
    counts: Vec<f32>,
    entries: Vec<u16>,
}

impl<'a> Row<'a> {
    /// The stems in a band, each with its prior.
    fn stems_in(&self, band: Band) -> impl Iterator<Item = (usize, f32)> + use<'a> {
        let prior = &self.priors[band.reach as usize][(band.reach - band.before) as usize..];
        self.bitext.source[band.range()]
            .iter()
            .map(|&stem| stem as usize)
            .zip(prior.iter().copied())
    }

    /// Fills `shares` with the weight of each word in a band, and returns what scales them to one.
    fn weigh(&self, band: Band, unlinked: f32, shares: &mut Vec<f32>) -> f32 {
        shares.clear();
        shares.extend(self.stems_in(band).map(|(stem, prior)| prior * self.weights[stem]));
        let (fours, rest) = shares.as_chunks::<4>();
        let sums =
            fours.iter().fold([0.0; 4], |sums, four| std::array::from_fn(|k| sums[k] + four[k]));
        1.0 / (sums.iter().chain(rest).sum::<f32>() + unlinked)
    }

    /// Turns the counts into weights, and drops the stems that have next to none.
    fn normalise(&mut self, stems: &mut Vec<usize>, scale: f32, least: f32) {
        stems.retain(|&stem| {
            let count = std::mem::take(&mut self.counts[stem]);
            let total = self.bitext.stem_counts[stem] * self.length_ratio + DAMPING;
            self.weights[stem] = if count >= least { scale * count / total } else { 0.0 };
            count >= least
        });
    }

    fn term(&mut self, places: &[(u32, Band)], choices: &Choices) -> Vec<(u32, f32)> {
        let step = places.len().div_ceil(SAMPLE).max(1);
        let sample = || places.iter().step_by(step).map(|place| place.1);
        let unlinked = UNLINKED * places.len() as f32 / self.bitext.target.len() as f32;
        let (mut stems, mut shares) = (Vec::new(), Vec::new());
        for band in sample() {
            for (stem, prior) in self.stems_in(band) {
                stems.extend((self.counts[stem] == 0.0).then_some(stem));
                self.counts[stem] += prior;
            }
        }
        self.normalise(&mut stems, step as f32, 0.0);
        for _ in 0..ROUNDS {
            for band in sample() {
                let scale = self.weigh(band, unlinked, &mut shares);
                for ((stem, _), share) in self.stems_in(band).zip(&shares) {
                    self.counts[stem] += share * scale;
                }
            }
            self.normalise(&mut stems, step as f32, SMALLEST_COUNT);
        }

        let mut list: Vec<(u32, f32)> = Vec::new();
        let mut best: Vec<(f32, usize)> = Vec::new();
        for &(place, band) in places {
            let scale = self.weigh(band, unlinked, &mut shares);
            let least = SMALLEST_SHARE / scale;
            best.clear();
            best.extend(
                shares.iter().copied().zip(band.range()).filter(|&(share, _)| share >= least),
            );
            best.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            for (slot, &(share, at)) in best.iter().take(CHOICES).enumerate() {
                let stem = self.bitext.source[at];
                let entry = &mut self.entries[stem as usize];
                if list.get(usize::from(*entry)).is_none_or(|known| known.0 != stem) {
                    let Ok(next) = u16::try_from(list.len()) else { break };
                    *entry = next;
                    list.push((stem, 0.0));
                }
                list[usize::from(*entry)].1 += share * scale;
                let offset = (at as i64 - i64::from(band.centre)) as i8;
                choices.set(place, slot, Choice { entry: *entry, offset });
            }
        }
        stems.into_iter().for_each(|stem| self.weights[stem] = 0.0);
        list
    }
}
