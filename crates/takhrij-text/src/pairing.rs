//! Pairing the items of two sequences in order, for the greatest score (Gotoh 1982).

/// The score of a way that cannot be taken.
const NEVER: i32 = i32::MIN / 4;

/// The ways to go on from a place in the two sequences.
const PAIR: usize = 0;
const SKIP_ROW: usize = 1;
const SKIP_COLUMN: usize = 2;

pub(crate) struct Pairing {
    /// The score of a run of unpaired items, and that of each item in it.
    pub(crate) gap: i32,
    pub(crate) unpaired: i32,
    /// Whether the earliest of equally good pairs is taken, or else the latest.
    pub(crate) early: bool,
}

impl Pairing {
    /// The pairs of a row and a column, in rising order. It takes a byte for each possible pair.
    pub(crate) fn best(
        &self,
        (rows, columns): (usize, usize),
        score: impl Fn(usize, usize) -> i32,
    ) -> Vec<(usize, usize)> {
        let Self { gap, unpaired, early } = *self;
        let order =
            if early { [PAIR, SKIP_ROW, SKIP_COLUMN] } else { [SKIP_COLUMN, SKIP_ROW, PAIR] };
        let best = |scores: [i32; 3]| {
            let most = scores[0].max(scores[1]).max(scores[2]);
            (most, order.into_iter().find(|&way| scores[way] == most).unwrap_or(PAIR))
        };
        // A cell has the best score of what remains, for each way to go on from it.
        let run = |length: usize| gap + unpaired * length as i32;
        let mut below: Vec<_> = (0..=columns).map(|j| [NEVER, NEVER, run(columns - j)]).collect();
        below[columns] = [0, NEVER, NEVER];
        let (mut row, mut next_ways) = (below.clone(), vec![0u8; rows * columns]);
        for i in (0..rows).rev() {
            row[columns] = [NEVER, run(rows - i), NEVER];
            for j in (0..columns).rev() {
                let (down, right) = (below[j], row[j + 1]);
                let paired = best(below[j + 1]);
                let down = best([down[0] + gap, down[1], down[2] + gap]);
                let right = best([right[0] + gap, right[1] + gap, right[2]]);
                row[j] = [paired.0 + score(i, j), down.0 + unpaired, right.0 + unpaired];
                next_ways[i * columns + j] = (paired.1 | down.1 << 2 | right.1 << 4) as u8;
            }
            std::mem::swap(&mut row, &mut below);
        }
        let (mut pairs, mut i, mut j, mut way) = (Vec::new(), 0, 0, best(below[0]).1);
        while i < rows && j < columns {
            pairs.extend((way == PAIR).then_some((i, j)));
            let next = usize::from(next_ways[i * columns + j]) >> (2 * way) & 3;
            (i, j, way) =
                (i + usize::from(way != SKIP_COLUMN), j + usize::from(way != SKIP_ROW), next);
        }
        pairs
    }
}
