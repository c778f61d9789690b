//! The second stage: a link counts as far as both directions agree on it (Liang, Taskar and Klein
//! 2006) and it lies beside the links of the neighbouring words.

use rayon::prelude::*;

use super::bitext::{Band, Bitext, Pair};
use super::diagonal::Choices;
use super::{DAMPING, UNLINKED};

const ROUNDS: usize = 4;
/// How many words to each side say where a word's Arabic is expected.
const NEIGHBOURS: usize = 3;
/// The prior of a position that the neighbours say nothing for.
const ANYWHERE: f32 = 0.005;
/// Pairs are dealt into this many lots. It is fixed, so that sums do not depend on the cores.
const LOTS: usize = 4;

/// A word's surest link: the position in the source, and its share.
pub(super) type SurestLink = (u32, f32);

/// Replaces the counts in `lists`, and gives the surest link of each word of the pairs.
pub(super) fn refine(
    bitext: &Bitext,
    bands: &[Band],
    choices: &Choices,
    lists: &mut [Vec<(u32, f32)>],
) -> Vec<SurestLink> {
    let mut firsts = vec![0];
    lists.iter().for_each(|list| firsts.push(firsts[firsts.len() - 1] + list.len()));
    let mut lots: Vec<(&[Pair], Vec<SurestLink>)> = (bitext.pairs)
        .chunks(bitext.pairs.len().div_ceil(LOTS).max(1))
        .map(|pairs| (pairs, vec![(0, 0.0); pairs.iter().map(|pair| pair.target.len()).sum()]))
        .collect();
    let length_ratio = bitext.length_ratio();
    let nearness = std::array::from_fn(|distance| 0.22 * 0.62f32.powi(distance as i32));
    for last in (1..=ROUNDS).map(|round| round == ROUNDS) {
        let chances = |(list, term_count): (&Vec<(u32, f32)>, &f32)| {
            let stem_total = |stem: u32| bitext.stem_counts[stem as usize] * length_ratio + DAMPING;
            let both = |&(stem, count): &(u32, f32)| {
                (count / stem_total(stem), count / (term_count + DAMPING))
            };
            list.iter().map(both).collect::<Vec<_>>()
        };
        let chances = lists.iter().zip(&bitext.term_counts).flat_map(chances).collect();
        let round =
            Round { bitext, bands, choices, firsts: &firsts, chances, nearness, length_ratio };
        let counts: Vec<Vec<f32>> =
            lots.par_iter_mut().map(|(pairs, surest)| round.count(pairs, surest, last)).collect();
        for (at, entry) in lists.iter_mut().flatten().enumerate() {
            entry.1 = counts.iter().map(|lot| lot[at]).sum();
        }
    }
    lots.into_iter().flat_map(|lot| lot.1).collect()
}

struct Round<'a> {
    bitext: &'a Bitext,
    bands: &'a [Band],
    choices: &'a Choices,
    /// Where each term's entries start in `chances`.
    firsts: &'a [usize],
    /// The chance of the term given the stem, and of the stem given the term.
    chances: Vec<(f32, f32)>,
    nearness: [f32; 12],
    length_ratio: f32,
}

struct Link {
    word: usize,
    position: usize,
    entry: usize,
    forward: f32,
    backward: f32,
}

impl Round<'_> {
    fn count(&self, pairs: &[Pair], mut surest: &mut [SurestLink], last: bool) -> Vec<f32> {
        let bitext = self.bitext;
        let mut counts = vec![0.0; self.chances.len()];
        let (mut links, mut explained) = (Vec::new(), Vec::new());
        for pair in pairs {
            let Some(surest) = surest.split_off_mut(..pair.target.len()) else { break };
            if last && pair.is_guide {
                continue;
            }
            links.clear();
            (0..surest.len()).for_each(|word| self.weigh(pair, word, surest, &mut links));

            let unlinked = |&stem: &u32| {
                UNLINKED * bitext.stem_counts[stem as usize] / bitext.source.len() as f32
            };
            explained.clear();
            explained.extend(bitext.source[pair.source.clone()].iter().map(unlinked));
            links
                .iter()
                .for_each(|link| explained[link.position - pair.source.start] += link.backward);
            surest.fill((0, 0.0));
            for link in &links {
                let backward = link.backward / explained[link.position - pair.source.start];
                let share = link.forward * backward.sqrt();
                counts[link.entry] += share;
                if share > surest[link.word].1 {
                    surest[link.word] = (link.position as u32, share);
                }
            }
        }
        counts
    }

    /// Adds one word's links, with `forward` scaled to a share.
    fn weigh(&self, pair: &Pair, word: usize, surest: &[SurestLink], links: &mut Vec<Link>) {
        let place = pair.target.start + word;
        let term = self.bitext.target[place] as usize;
        let mut expected = [(0, 0.0); 2 * NEIGHBOURS];
        let near = word.saturating_sub(NEIGHBOURS)..(word + NEIGHBOURS + 1).min(surest.len());
        for (slot, other) in expected.iter_mut().zip(near.filter(|&other| other != word)) {
            let ahead = (word as f32 - other as f32) / self.length_ratio;
            *slot = (
                i64::from(surest[other].0) + (ahead + 0.5f32.copysign(ahead)) as i64,
                surest[other].1,
            );
        }
        let votes: f32 = expected.iter().map(|vote| vote.1).sum();

        let first = links.len();
        let mut total = UNLINKED * self.bitext.term_counts[term] / self.bitext.target.len() as f32;
        for choice in self.choices.of(place) {
            let position = i64::from(self.bands[place].centre) + i64::from(choice.offset);
            let support = |&(there, share): &(i64, f32)| {
                share
                    * self.nearness
                        [(position.abs_diff(there) as usize).min(self.nearness.len() - 1)]
            };
            let prior =
                ANYWHERE + (expected.iter().map(support).sum::<f32>() + 0.01) / (votes + 0.3);
            let entry = self.firsts[term] + usize::from(choice.entry);
            let (forward, backward) =
                (prior * self.chances[entry].0, prior * self.chances[entry].1);
            total += forward;
            links.push(Link { word, position: position as usize, entry, forward, backward });
        }
        links[first..].iter_mut().for_each(|link| link.forward /= total);
    }
}
