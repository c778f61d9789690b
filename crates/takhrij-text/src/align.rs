//! Word alignment: the likeliest path of a hidden Markov model (Vogel, Ney and Tillmann 1996).
//!
//! The state is the position last linked. A word either links to a position, at the cost of the
//! jump there, or is left unexplained. Only [`Link`]s that the lexicon allows are visited, so the
//! time follows their number and not the product of the two lengths.

/// A word of one text that may render a word of the other.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The position in the text being explained.
    pub from: u32,
    /// The position in the text that explains it.
    pub to: u32,
    /// The log of how much likelier the two words are together than by chance.
    pub evidence: f32,
}

impl Link {
    /// A possible link.
    pub fn new(from: u32, to: u32, evidence: f32) -> Self {
        Self { from, to, evidence }
    }
}

const BACK: usize = 12;
const AHEAD: usize = 19;
const SPAN: usize = BACK + 1 + AHEAD;

/// How closely one text follows the order of the other.
#[derive(Debug, Clone)]
pub struct Order {
    /// Log probabilities, from the longest jump ahead to the longest jump back.
    jumps: [f32; SPAN],
    anywhere: f32,
}

/// The chances of each move from one linked word to the next. What is left is for jumps ahead.
struct Moves {
    next: f32,
    same: f32,
    back: f32,
    /// What a jump's chance is multiplied by for each further word.
    decay: f32,
}

/// The chance of a jump of any length.
const ANYWHERE: f32 = 0.0006;

impl Order {
    /// The order of a text that quotes the other in its own language.
    pub fn quotation() -> Self {
        Self::of(Moves { next: 0.85, same: 0.002, back: 0.03, decay: 0.7 }, ANYWHERE)
    }

    /// The order of a text that says the same in other words of one language.
    pub fn rewording() -> Self {
        Self::of(Moves { next: 0.35, same: 0.02, back: 0.2, decay: 0.7 }, ANYWHERE)
    }

    /// The order of a translation from Arabic.
    pub fn translation() -> Self {
        Self::of(Moves { next: 0.3, same: 0.05, back: 0.24, decay: 0.62 }, ANYWHERE)
    }

    /// The order of a translation into a language that puts its verbs last, as Urdu does.
    pub fn verb_final_translation() -> Self {
        Self::of(Moves { next: 0.2, same: 0.1, back: 0.33, decay: 0.75 }, ANYWHERE)
    }

    /// `next` and `same` are the chances of moving one word on and of staying. `back` is that of a
    /// jump backwards; longer jumps fall off by `decay` for each word, down to `anywhere`.
    #[deprecated = "use one of the named orders, such as `Order::translation`"]
    pub fn new(next: f32, same: f32, back: f32, decay: f32, anywhere: f32) -> Self {
        Self::of(Moves { next, same, back, decay }, anywhere)
    }

    fn of(Moves { next, same, back, decay }: Moves, anywhere: f32) -> Self {
        let ahead = (1.0 - next - same - back).max(0.01);
        let tail = |mass: f32, steps: usize| mass * (1.0 - decay) * decay.powi(steps as i32);

        let jumps = std::array::from_fn(|slot| {
            let chance = match AHEAD as isize - slot as isize {
                0 => same,
                1 => next,
                jump if jump > 1 => tail(ahead, jump as usize - 2),
                jump => tail(back, jump.unsigned_abs() - 1),
            };
            (chance + anywhere).ln()
        });
        Self { jumps, anywhere: anywhere.ln() }
    }
}

/// The best path through the possible links.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Alignment {
    /// The log of how much better the path explains the text than chance does.
    pub score: f32,
    /// The links taken, by rising `from`, each with what it adds to the score.
    pub links: Vec<(Link, f32)>,
}

/// Aligns two texts, given their possible `links` by rising `from`.
pub fn align(links: &[Link], order: &Order) -> Alignment {
    const NONE: u32 = u32::MAX;
    let length = links.iter().map(|link| link.to as usize + 1).max().unwrap_or(0);
    // The best path so far that ends at each position, padded so that every jump is in bounds.
    let mut scores = vec![f32::NEG_INFINITY; length + SPAN];
    let mut ends = vec![NONE; length + SPAN];
    // The first link is free to fall anywhere: it costs about as much as a short jump.
    let (mut top, mut top_end) = (0.0, NONE);
    let start = order.jumps[AHEAD - 3];
    let mut paths: Vec<(f32, u32)> = Vec::with_capacity(links.len());

    for word in links.chunk_by(|a, b| a.from == b.from) {
        let first = paths.len();
        for link in word {
            let at = link.to as usize;
            let near = &scores[at..at + SPAN];
            let mut lanes = [f32::NEG_INFINITY; 8];
            for (near, jumps) in near.chunks_exact(8).zip(order.jumps.chunks_exact(8)) {
                for lane in 0..8 {
                    let score = near[lane] + jumps[lane];
                    lanes[lane] = if score > lanes[lane] { score } else { lanes[lane] };
                }
            }
            let by_jump =
                lanes.into_iter().fold(f32::NEG_INFINITY, |a, b| if b > a { b } else { a });
            let mut best = (start, NONE);
            if top + order.anywhere > best.0 {
                best = (top + order.anywhere, top_end);
            }
            if by_jump > best.0 {
                let slot = near.iter().zip(&order.jumps).position(|(a, b)| a + b == by_jump);
                best = (by_jump, ends[at + slot.unwrap_or(0)]);
            }
            paths.push((best.0 + link.evidence, best.1));
        }
        for (number, link) in (first..).zip(word) {
            let (score, slot) = (paths[number].0, link.to as usize + AHEAD);
            if score > scores[slot] {
                (scores[slot], ends[slot]) = (score, number as u32);
            }
            if score > top {
                (top, top_end) = (score, number as u32);
            }
        }
    }

    let mut taken = Vec::new();
    let mut at = top_end as usize;
    while let Some(&(score, before)) = paths.get(at) {
        taken.push((links[at], score - paths.get(before as usize).map_or(0.0, |path| path.0)));
        at = before as usize;
    }
    taken.reverse();
    Alignment { score: top, links: taken }
}

impl Alignment {
    /// The model lets any number of words lean on one. This counts each such word once, by its best
    /// link; a link right beside that one keeps `beside` of its gain, as part of a phrase.
    pub fn counted_once(mut self, beside: f32) -> Self {
        let mut order: Vec<usize> = (0..self.links.len()).collect();
        order.sort_by(|&a, &b| {
            let (a, b) = (&self.links[a].0, &self.links[b].0);
            a.to.cmp(&b.to).then(b.evidence.total_cmp(&a.evidence))
        });
        let mut best: Option<Link> = None;
        for at in order {
            let (link, gain) = &mut self.links[at];
            match best.filter(|best| best.to == link.to) {
                Some(best) if best.from.abs_diff(link.from) <= 2 => {
                    *gain = gain.min(*gain * beside)
                }
                Some(_) => *gain = gain.min(0.0),
                None => best = Some(*link),
            }
        }
        self.score = self.links.iter().map(|(_, gain)| gain).sum();
        self
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Tries every predecessor of every link.
    fn slow(links: &[Link], order: &Order) -> f32 {
        let mut best: Vec<f32> = Vec::new();
        for link in links {
            let earlier = links.iter().zip(&best).filter(|(other, _)| other.from < link.from);
            let by = |(other, score): (&Link, &f32)| {
                let slot = usize::try_from(AHEAD as i64 + other.to as i64 - link.to as i64).ok();
                score + slot.and_then(|slot| order.jumps.get(slot)).unwrap_or(&order.anywhere)
            };
            best.push(earlier.map(by).fold(order.jumps[AHEAD - 3], f32::max) + link.evidence);
        }
        best.into_iter().fold(0.0, f32::max)
    }

    #[test]
    fn a_repeated_word_links_to_the_copy_among_its_neighbours() {
        let links = [(0, 50), (1, 3), (1, 51), (2, 52)].map(|(a, b)| Link::new(a, b, 6.0));
        let path: Vec<u32> =
            align(&links, &Order::rewording()).links.iter().map(|(l, _)| l.to).collect();
        assert_eq!(path, [50, 51, 52]);
    }

    proptest! {
        #[test]
        fn agrees_with_the_slow_way(
            mut raw in prop::collection::vec((0..20u32, 0..90u32, 0.0..12.0f32), 0..60)
        ) {
            raw.sort_by_key(|link| link.0);
            let links: Vec<Link> = raw.into_iter().map(|(a, b, e)| Link::new(a, b, e)).collect();
            let fast = align(&links, &Order::rewording());
            prop_assert!((fast.score - slow(&links, &Order::rewording())).abs() < 1e-3);
            prop_assert!((fast.score - fast.links.iter().map(|l| l.1).sum::<f32>()).abs() < 1e-3);
        }
    }
}
