//! The rounds of expectation and maximisation.

use rayon::prelude::*;

use super::bitext::{Band, Bitext, WIDEST};

const ONE_WAY_ROUNDS: usize = 3;
const AGREEING_ROUNDS: usize = 4;
/// The odds that a word renders nothing.
const UNLINKED: f32 = 0.15;
/// Added to each denominator, so that a rare word does not claim all its neighbours (Moore 2004).
const DAMPING: f32 = 3.0;
const SMALLEST_COUNT: f32 = 0.02;
/// Terms are dealt into this many lots. It is fixed, so that sums do not depend on the cores.
const LOTS: usize = 4;

/// The stems that one term renders, with the expected number of times.
type Links = Vec<(u32, f32)>;

/// For each term number, the Arabic stems that it renders and how often, most often first.
pub fn learn(bitext: &Bitext) -> Vec<Vec<(u32, f32)>> {
    let diagonal = bitext.diagonal();
    let mut trainer = Trainer::new(bitext, diagonal.clone());
    let mut lexicon = trainer.each_term(|term, scratch| trainer.one_way(term, scratch));
    for _ in 0..AGREEING_ROUNDS {
        let explained = trainer.explained(&lexicon);
        let round = trainer
            .each_term(|term, scratch| trainer.agree(term, &lexicon[term], &explained, scratch));
        let mut surest = vec![(0, 0.0); bitext.target.len()];
        for (term, (links, best)) in round.into_iter().enumerate() {
            lexicon[term] = links;
            trainer.places[term]
                .iter()
                .zip(best)
                .for_each(|(&at, link)| surest[at as usize] = link);
        }
        bitext.bend(&diagonal, &surest, &mut trainer.bands);
    }
    for links in &mut lexicon {
        links.iter_mut().for_each(|link| link.0 = trainer.stems[link.0 as usize]);
        links.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    }
    lexicon
}

struct Trainer {
    /// The source text in dense numbers, which `stems` maps back.
    source: Vec<u32>,
    stems: Vec<u32>,
    stem_counts: Vec<f32>,
    /// Where each term stands in the target text.
    places: Vec<Vec<u32>>,
    bands: Vec<Band>,
    /// The prior over a band, for each reach.
    priors: Vec<Vec<f32>>,
    verbosity: f32,
}

/// One term's dense rows, zero between terms.
struct Scratch {
    weights: Vec<f32>,
    counts: Vec<f32>,
    touched: Vec<u32>,
}

impl Scratch {
    #[inline]
    fn count(&mut self, stem: u32, amount: f32) {
        let count = &mut self.counts[stem as usize];
        if *count == 0.0 {
            self.touched.push(stem);
        }
        *count += amount;
    }

    fn take(&mut self, least: f32) -> Links {
        let counts =
            self.touched.drain(..).map(|a| (a, std::mem::take(&mut self.counts[a as usize])));
        counts.filter(|&(_, count)| count >= least).collect()
    }

    fn with<T>(&mut self, links: &Links, work: impl FnOnce(&mut Self) -> T) -> T {
        links.iter().for_each(|&(stem, count)| self.weights[stem as usize] = count);
        let result = work(self);
        links.iter().for_each(|&(stem, _)| self.weights[stem as usize] = 0.0);
        result
    }
}

impl Trainer {
    fn new(bitext: &Bitext, bands: Vec<Band>) -> Self {
        let size = |numbers: &[u32]| numbers.iter().max().map_or(0, |&most| most as usize + 1);
        let mut dense = vec![u32::MAX; size(&bitext.source)];
        let (mut stems, mut stem_counts) = (Vec::new(), Vec::new());
        let mut renumber = |&stem: &u32| {
            let number = &mut dense[stem as usize];
            if *number == u32::MAX {
                *number = stems.len() as u32;
                stems.push(stem);
                stem_counts.push(0.0);
            }
            stem_counts[*number as usize] += 1.0;
            *number
        };
        let source = bitext.source.iter().map(&mut renumber).collect();
        let mut places = vec![Vec::new(); size(&bitext.target)];
        for (at, &term) in bitext.target.iter().enumerate().filter(|(at, _)| bands[*at].reach > 0) {
            places[term as usize].push(at as u32);
        }
        let prior = |reach: usize| {
            let fall = |at: usize| (-2.5 * at.abs_diff(reach) as f32 / reach.max(1) as f32).exp();
            let total: f32 = (0..=2 * reach).map(fall).sum();
            (0..=2 * reach).map(|at| fall(at) / total).collect()
        };
        let priors = (0..=WIDEST).map(prior).collect();
        Self { source, stems, stem_counts, places, bands, priors, verbosity: bitext.verbosity() }
    }

    fn scratch(&self) -> Scratch {
        let zeros = vec![0.0; self.stems.len()];
        Scratch { weights: zeros.clone(), counts: zeros, touched: Vec::new() }
    }

    fn each_term<T: Send>(&self, work: impl Fn(usize, &mut Scratch) -> T + Sync) -> Vec<T> {
        (0..self.places.len())
            .into_par_iter()
            .with_max_len(64)
            .map_init(|| self.scratch(), |scratch, term| work(term, scratch))
            .collect()
    }

    /// The stems that the word at `place` may render, each with its prior.
    #[inline]
    fn choices(&self, place: u32) -> impl Iterator<Item = (u32, f32)> + Clone {
        let band = self.bands[place as usize];
        let prior = &self.priors[band.reach as usize][(band.reach - band.before) as usize..];
        self.source[band.range()].iter().copied().zip(prior.iter().copied())
    }

    fn unlinked(&self, term: usize) -> f32 {
        UNLINKED * self.places[term].len() as f32 / self.bands.len() as f32
    }

    /// From counts to the probability of the term, given each stem.
    fn given_stem(&self, links: &Links) -> Links {
        let total = |stem: u32| self.stem_counts[stem as usize] * self.verbosity + DAMPING;
        links.iter().map(|&(stem, count)| (stem, count / total(stem))).collect()
    }

    /// Model 1 for one term. Each stem's total is taken from its frequency, so that no term has to
    /// wait for the others and the huge first table is never held whole.
    fn one_way(&self, term: usize, scratch: &mut Scratch) -> Links {
        for &place in &self.places[term] {
            self.choices(place).for_each(|(stem, prior)| scratch.count(stem, prior));
        }
        let mut links = scratch.take(0.0);
        let unlinked = self.unlinked(term);
        for _ in 0..ONE_WAY_ROUNDS {
            links = scratch.with(&self.given_stem(&links), |scratch| {
                for &place in &self.places[term] {
                    let choices = self.choices(place);
                    let total: f32 =
                        choices.clone().map(|(a, prior)| prior * scratch.weights[a as usize]).sum();
                    let scale = 1.0 / (total + unlinked);
                    for (stem, prior) in choices {
                        let share = prior * scratch.weights[stem as usize] * scale;
                        scratch.counts[stem as usize] += share;
                    }
                }
                scratch.touched.extend(links.iter().map(|link| link.0));
                scratch.take(SMALLEST_COUNT / 4.0)
            });
        }
        links
    }

    /// For each Arabic word, its probability under the translation: the other direction's divisor.
    fn explained(&self, lexicon: &[Links]) -> Vec<f32> {
        let lot = |first: usize| {
            let (mut sums, mut scratch) = (vec![0.0; self.source.len()], self.scratch());
            for term in (first..lexicon.len()).step_by(LOTS) {
                let scale = 1.0 / (self.places[term].len() as f32 + DAMPING);
                scratch.with(&lexicon[term], |scratch| {
                    for &place in &self.places[term] {
                        let sums = &mut sums[self.bands[place as usize].range()];
                        for (sum, (stem, prior)) in sums.iter_mut().zip(self.choices(place)) {
                            *sum += prior * scratch.weights[stem as usize] * scale;
                        }
                    }
                });
            }
            sums
        };
        let lots: Vec<Vec<f32>> = (0..LOTS).into_par_iter().map(lot).collect();
        let unlinked = UNLINKED / self.source.len() as f32;
        let total = |(at, &stem): (usize, &u32)| {
            lots.iter().map(|sums| sums[at]).sum::<f32>()
                + unlinked * self.stem_counts[stem as usize]
        };
        self.source.iter().enumerate().map(total).collect()
    }

    /// New counts for one term, and the surest link of each of its occurrences.
    fn agree(
        &self,
        term: usize,
        links: &Links,
        explained: &[f32],
        scratch: &mut Scratch,
    ) -> (Links, Vec<(u32, f32)>) {
        let unlinked = self.unlinked(term);
        let per_term = 1.0 / (self.places[term].len() as f32 + DAMPING);
        scratch.with(&self.given_stem(links), |scratch| {
            let mut surest = Vec::with_capacity(self.places[term].len());
            for &place in &self.places[term] {
                let choices = self.choices(place);
                let total: f32 =
                    choices.clone().map(|(a, prior)| prior * scratch.weights[a as usize]).sum();
                let scale = 1.0 / (total + unlinked);
                let mut best = (0, 0.0);
                for (at, (stem, prior)) in self.bands[place as usize].range().zip(choices) {
                    let weight = prior * scratch.weights[stem as usize];
                    let forward = weight * scale;
                    if forward < 0.01 {
                        continue;
                    }
                    let stem_total = self.stem_counts[stem as usize] * self.verbosity + DAMPING;
                    let backward = weight * stem_total * per_term / explained[at];
                    let share = forward * backward.sqrt();
                    scratch.count(stem, share);
                    if share > best.1 {
                        best = (at as u32, share);
                    }
                }
                surest.push(best);
            }
            (scratch.take(SMALLEST_COUNT), surest)
        })
    }
}
