//! Pairing the items of two sequences in order, for the greatest score (Gotoh 1982).
//!
//! The items of one sequence are the rows of a table, and those of the other its columns.

use std::ops::Range;

/// The score of a way that cannot be taken.
const NEVER: i32 = i32::MIN / 4;

/// The ways to go on from a place in the two sequences.
const PAIR: usize = 0;
const SKIP_ROW: usize = 1;
const SKIP_COLUMN: usize = 2;

/// What it costs to leave items unpaired, and where pairs are looked for.
pub struct Pairing {
    /// The score of a run of unpaired items, besides that of the items in it.
    pub gap: i32,
    /// The score of an unpaired row.
    pub unpaired_row: i32,
    /// The score of an unpaired column.
    pub unpaired_column: i32,
    /// Whether the earliest of equally good pairs is taken, or else the latest.
    pub early: bool,
    /// Set where the rows answer to only a stretch of the columns. Those around it cost nothing.
    pub excerpt: Option<Excerpt>,
}

/// Where among the columns the rows are expected.
#[derive(Clone, Copy)]
pub struct Excerpt {
    /// The column of the first row. Starting elsewhere costs 1 for each column between.
    pub start: usize,
    /// How far any row may lie from its expected column.
    pub drift: usize,
}

/// A possible pair: how many rows it takes (1 or 2), how many columns, and its score.
pub type Offer = Option<(usize, usize, i32)>;

/// Items that are paired, or one that is not.
pub struct Step {
    /// The rows that it takes.
    pub rows: Range<usize>,
    /// The columns that it takes.
    pub columns: Range<usize>,
    /// The score of a pair.
    pub paired: Option<i32>,
}

impl Pairing {
    /// The best pairs of one row and one column, in rising order.
    pub fn pairs(
        &self,
        size: (usize, usize),
        score: impl Fn(usize, usize) -> i32,
    ) -> impl Iterator<Item = (usize, usize)> {
        let steps = self.steps(size, |i, j| [Some((1, 1, score(i, j)))]).into_iter();
        steps.filter_map(|step| step.paired.map(|_| (step.rows.start, step.columns.start)))
    }

    /// The best way through both sequences, given up to four `offers` at each row and column, of
    /// which the last wins a tie. It takes a byte for each cell that it looks at.
    pub fn steps<const N: usize>(
        &self,
        (rows, columns): (usize, usize),
        offers: impl Fn(usize, usize) -> [Offer; N],
    ) -> Vec<Step> {
        const { assert!(N <= 4, "the offer that is taken is kept in two bits") };
        let Self { gap, unpaired_row, unpaired_column, early, excerpt } = *self;
        let order =
            if early { [PAIR, SKIP_ROW, SKIP_COLUMN] } else { [SKIP_COLUMN, SKIP_ROW, PAIR] };
        let best = |scores: [i32; 3]| {
            let most = scores[0].max(scores[1]).max(scores[2]);
            (most, order.into_iter().find(|&way| scores[way] == most).unwrap_or(PAIR))
        };
        let width = excerpt.map_or(columns, |excerpt| 2 * excerpt.drift) + 1;
        let band = |i: usize| match excerpt {
            Some(Excerpt { start, drift }) => {
                (start + i).saturating_sub(drift)..columns.min(start + i + drift) + 1
            }
            None => 0..columns + 1,
        };
        // For a row and the two below it, the best score of what remains by each way to go on.
        let mut scores = [(); 3].map(|()| vec![[NEVER; 3]; width]);
        let mut choices = vec![0u8; (rows + 1) * width];
        for i in (0..=rows).rev() {
            scores.rotate_right(1);
            scores[0].fill([NEVER; 3]);
            let starts = [0, 1, 2].map(|down| band(i + down).start);
            for j in band(i).rev() {
                let cell = |down: usize, j: usize| {
                    *scores[down].get(j.wrapping_sub(starts[down])).unwrap_or(&[NEVER; 3])
                };
                let is_end = i == rows && (j == columns || excerpt.is_some());
                let (mut paired, mut choice) = (if is_end { 0 } else { NEVER }, 0);
                let offered = if i < rows && j < columns { offers(i, j) } else { [None; N] };
                for (number, offer) in offered.into_iter().enumerate() {
                    let Some((down, right, score)) = offer else { continue };
                    let (rest, way) = best(cell(down, j + right));
                    if rest > NEVER && rest + score >= paired {
                        (paired, choice) = (rest + score, way | number << 6);
                    }
                }
                let (down, right) = (cell(1, j), cell(0, j + 1));
                let down = best([down[0] + gap, down[1], down[2] + gap]);
                let right = best([right[0] + gap, right[1] + gap, right[2]]);
                let ways = [paired, down.0 + unpaired_row, right.0 + unpaired_column];
                scores[0][j - starts[0]] = ways.map(|score| score.max(NEVER));
                choices[i * width + j - starts[0]] = (choice | down.1 << 2 | right.1 << 4) as u8;
            }
        }

        let openings = band(0).zip(&scores[0]).take(if excerpt.is_some() { width } else { 1 });
        let openings = openings.rev().map(|(j, &cell)| {
            let (score, way) = best(cell);
            (score - excerpt.map_or(0, |excerpt| excerpt.start.abs_diff(j) as i32), j, way)
        });
        let opening = openings.filter(|opening| opening.0 > NEVER).max_by_key(|opening| opening.0);
        let Some((_, mut j, mut way)) = opening else { return Vec::new() };
        let (mut steps, mut i) = (Vec::new(), 0);
        while i < rows {
            let choice = usize::from(choices[i * width + j - band(i).start]);
            let pair = if way == PAIR { offers(i, j)[choice >> 6] } else { None };
            let (down, right, _) =
                pair.unwrap_or(if way == SKIP_ROW { (1, 0, 0) } else { (0, 1, 0) });
            steps.push(Step {
                rows: i..i + down,
                columns: j..j + right,
                paired: pair.map(|p| p.2),
            });
            (i, j, way) = (i + down, j + right, choice >> (2 * way) & 3);
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Equal letters pair for nothing, and so does a doubled letter with a single one.
    fn offers(ours: &[u8], theirs: &[u8], i: usize, j: usize) -> [Offer; 3] {
        let same = |a: Option<&u8>| ours[i] == theirs[j] && a == Some(&ours[i]);
        [
            Some((1, 1, if ours[i] == theirs[j] { 0 } else { -90 })),
            same(ours.get(i + 1)).then_some((2, 1, 0)),
            same(theirs.get(j + 1)).then_some((1, 2, 0)),
        ]
    }

    fn excerpt(ours: &[u8], theirs: &[u8], start: usize, drift: usize) -> Vec<Step> {
        let excerpt = Some(Excerpt { start, drift });
        Pairing { gap: 0, unpaired_row: -100, unpaired_column: -30, early: false, excerpt }
            .steps((ours.len(), theirs.len()), |i, j| offers(ours, theirs, i, j))
    }

    #[test]
    fn an_excerpt_is_found_near_where_it_is_expected() {
        let taken = |start| -> Vec<_> {
            let steps = excerpt(b"abbd", b"xabcdxabcdx", start, 8).into_iter();
            steps.map(|step| (step.rows, step.columns, step.paired.is_some())).collect()
        };
        let first =
            [(0..1, 1..2, true), (1..3, 2..3, true), (3..3, 3..4, false), (3..4, 4..5, true)];
        assert_eq!(taken(2), first);
        assert_eq!(taken(5)[0], (0..1, 6..7, true));
    }

    proptest! {
        #[test]
        fn the_steps_take_every_row_in_turn_or_there_are_none(
            ours in "[abc]{0,12}", theirs in "[abc]{0,12}", start in 0..15usize, drift in 0..5usize
        ) {
            let steps = excerpt(ours.as_bytes(), theirs.as_bytes(), start, drift);
            let fits = start + ours.len() <= theirs.len();
            let rows: Vec<usize> = steps.iter().flat_map(|step| step.rows.clone()).collect();
            prop_assert!(rows == Vec::from_iter(0..ours.len()) || (steps.is_empty() && !fits));
            prop_assert!(steps.windows(2).all(|pair| pair[0].columns.end == pair[1].columns.start));
            prop_assert!(steps.iter().all(|step| step.columns.end <= theirs.len()));
        }
    }
}
