//! Where runs of numbers stand in a long sequence of them, by a table of its pairs.

use std::ops::Range;

use rustc_hash::FxHashMap;

const BITS: u32 = 16;
const NONE: u32 = u32::MAX;

/// A chained table in two arrays. A map of lists takes ten times as long to fill, and every trace
/// fills this one.
pub(super) struct Pairs {
    keys: Vec<u32>,
    heads: Vec<u32>,
    next: Vec<u32>,
}

fn bucket(pair: &[u32]) -> usize {
    let mixed = (pair[0].wrapping_mul(0x9E37_79B1) ^ pair[1]).wrapping_mul(0x85EB_CA6B);
    (mixed >> (32 - BITS)) as usize
}

impl Pairs {
    pub(super) fn new(keys: Vec<u32>) -> Self {
        let (mut heads, mut next) = (vec![NONE; 1 << BITS], vec![NONE; keys.len()]);
        for (at, pair) in keys.windows(2).enumerate().rev() {
            next[at] = std::mem::replace(&mut heads[bucket(pair)], at as u32);
        }
        Self { keys, heads, next }
    }

    /// The places of `pair`, rising.
    fn places(&self, pair: &[u32]) -> impl Iterator<Item = usize> {
        let link = |at: u32| (at != NONE).then_some(at as usize);
        std::iter::successors(link(self.heads[bucket(pair)]), move |&at| link(self.next[at]))
            .filter(move |&at| self.keys[at..at + 2] == *pair)
    }

    /// The stretches of `keys`, of at least `fewest`, that the sequence has: the longest at each point.
    pub(super) fn runs(&self, keys: &[u32], fewest: usize) -> Vec<(Range<usize>, Range<usize>)> {
        let (mut runs, mut at) = (Vec::new(), 0);
        while at + fewest.max(2) <= keys.len() {
            let length = |place: usize| {
                self.keys[place..].iter().zip(&keys[at..]).take_while(|(a, b)| a == b).count()
            };
            let lengths = self.places(&keys[at..at + 2]).map(|place| (length(place), place));
            match lengths.min_by_key(|&(length, _)| std::cmp::Reverse(length)) {
                Some((length, place)) if length >= fewest => {
                    // The run before may have taken this one's first word, which then belongs here.
                    let spare = runs.last().filter(|last: &&(Range<usize>, Range<usize>)| {
                        last.0.end == at && last.0.len() > fewest
                    });
                    let back = usize::from(
                        spare.is_some() && place > 0 && self.keys[place - 1] == keys[at - 1],
                    );
                    if let Some(last) = runs.last_mut() {
                        (last.0.end, last.1.end) = (last.0.end - back, last.1.end - back);
                    }
                    runs.push((at - back..at + length, place - back..place + length));
                    at += length;
                }
                _ => at += 1,
            }
        }
        runs
    }

    /// Where `keys` may start: all the places that fit best, up to `most`, and a few others.
    pub(super) fn likely(&self, keys: &[u32], most: usize) -> Vec<usize> {
        const RUNNERS_UP: usize = 4;
        if let [only] = keys {
            return (0..self.keys.len()).filter(|&at| self.keys[at] == *only).take(most).collect();
        }
        let mut votes: FxHashMap<usize, (u32, f32)> = FxHashMap::default();
        for (at, pair) in keys.windows(2).enumerate() {
            let weight = 1.0 / (1.0 + self.places(pair).count() as f32).ln().max(1.0);
            for place in self.places(pair) {
                let vote = votes.entry(place.saturating_sub(at)).or_default();
                *vote = (vote.0 + 1, vote.1 + weight);
            }
        }
        // A word added or dropped shifts the rest by one, so neighbours vote too.
        let beside = |start: usize| {
            let near = start.saturating_sub(3)..=start + 3;
            near.filter_map(|other| votes.get(&other)).map(|vote| vote.1).sum::<f32>()
        };
        let mut starts: Vec<(usize, bool, f32)> = (votes.iter())
            .map(|(&start, vote)| {
                (start, vote.0 as usize + 1 == keys.len(), vote.1 + beside(start))
            })
            .collect();
        starts.sort_by(|a, b| b.1.cmp(&a.1).then(b.2.total_cmp(&a.2)).then(a.0.cmp(&b.0)));
        let whole = starts.iter().take_while(|start| start.1).count().min(most);
        let mut chosen: Vec<usize> = starts[..whole].iter().map(|start| start.0).collect();
        for &(start, ..) in &starts[whole..] {
            if chosen.len() >= whole.max(RUNNERS_UP) {
                break;
            } else if chosen.iter().all(|other| other.abs_diff(start) > 3) {
                chosen.push(start);
            }
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_run_wins_and_the_first_of_equals() {
        let pairs = Pairs::new(vec![1, 2, 3, 9, 1, 2, 3, 4, 9, 1, 2, 3, 4]);
        assert_eq!(pairs.runs(&[7, 1, 2, 3, 4, 7, 1, 2], 3), [(1..5, 4..8)]);
        assert_eq!(pairs.likely(&[2, 3, 4], 10)[..2], [5, 10]);
    }
}
