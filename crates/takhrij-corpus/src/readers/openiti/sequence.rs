//! Holds each number to its neighbours: an edition has one numbering.

use super::cut::Cutter;
use super::point::{Candidate, Point, PointKind};
use crate::catalog::Kind;
use crate::readers::label::Label;

/// No more strays than this stand between two numbers of the sequence.
const LONGEST_LIST: usize = 40;
/// Below this, numbers that a heading parts may be those of different chapters.
const BOOK_WIDE: u32 = 100;

/// Of the two numbers in labels such as `1875 (2491)`, keeps the one that runs on more often.
pub(super) fn choose_numbering(candidates: &mut [Candidate]) {
    let labelled = |c: &Candidate| c.label.filter(|_| c.point.what == PointKind::Item && !c.inline);
    let labels: Vec<Label> = candidates.iter().filter_map(labelled).collect();
    let steps = |pick: fn(&Label) -> Option<u32>| {
        let numbers: Vec<u32> = labels.iter().filter_map(pick).collect();
        numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1).count()
    };
    // The larger is otherwise the one that runs through the book, beside one that restarts.
    if steps(|label| label.first) * 50 > steps(|label| label.largest) * 51 {
        for candidate in candidates.iter_mut().filter(|c| c.point.what == PointKind::Item) {
            let first = candidate.label.and_then(|label| label.first);
            candidate.point.number = first.filter(|&number| number > 0);
        }
    }
}

/// A point that was printed with a number.
#[derive(Clone, Copy)]
pub(super) struct Printed {
    /// Its index among the points.
    pub index: usize,
    pub number: u32,
    pub inline: bool,
    pub tagged: bool,
}

fn follows(before: u32, number: u32) -> bool {
    (1..=3).contains(&number.wrapping_sub(before))
}

/// Mends or drops the numbers that stand between two others which go on without them.
///
/// One is mended if it alone fills a gap of one, and differs from what is missing by one slip.
pub(super) fn mend_strays(points: &mut Vec<Point>, printed: &[Printed], cutter: &Cutter) {
    let mut gone = vec![false; points.len()];
    let (mut at, mut before) = (0, 0);
    while let Some(&Printed { index, number, .. }) = printed.get(at) {
        let before = std::mem::replace(&mut before, number);
        at += 1;
        let later = &printed[at..];
        let Some(count) = strays(before, number, later) else { continue };
        let (strays, next) = (&later[..count], later[count]);
        let headed =
            points[index..next.index].iter().any(|p| matches!(p.what, PointKind::Heading(_)));
        let list = strays[0].number <= 2;
        // Of two numberings that take turns, the larger is the reports'.
        let mut near = printed[at.saturating_sub(4)..].iter().take(8);
        let reports = strays[0].number > number + 10
            && near.any(|other| other.number.abs_diff(strays[0].number) == 1);
        // A run of reports may stand out of its place.
        let once =
            |stray: &Printed| printed.iter().filter(|p| p.number == stray.number).count() == 1;
        if headed && list && number < BOOK_WIDE || reports || count > 1 && !list && once(&strays[0])
        {
            continue;
        }
        for stray in strays {
            let alone = count == 1 && next.number == number + 2;
            let mended = (alone && one_slip(stray.number, number + 1)).then_some(number + 1);
            points[stray.index].number = mended;
            // A list, a date or a reference is part of the text around it.
            let listed = list && count > 1 && !stray.tagged && cutter.kind != Kind::Rijal;
            // Joined across a footnote, its `ref` would open that note.
            gone[stray.index] =
                mended.is_none() && (stray.inline || listed) && !cutter.flow.footnoted;
        }
        at += count;
    }
    let mut gone = gone.into_iter();
    points.retain(|_| gone.next() != Some(true));
}

/// How many of the `later` numbers stand in the way before the sequence resumes from `number`.
fn strays(before: u32, number: u32, later: &[Printed]) -> Option<usize> {
    let nth = |at: usize| later.get(at).map(|printed| printed.number);
    let (first, second) = (nth(0)?, nth(1)?);
    // Two reports that changed places have their right numbers.
    let swapped = (first, second) == (number + 2, number + 1) && nth(2) != Some(first)
        || (before + 2, first + 1) == (number, number);
    if first == number || first == number + 1 || swapped {
        return None;
    }
    let trusted = number == 1 || number == before || follows(before, number);
    if (trusted || number >= 10) && follows(number, second) && !(number..=second).contains(&first) {
        return (first + 1 != second).then_some(1);
    }
    let count = later.iter().take(LONGEST_LIST).position(|next| follows(number, next.number))?;
    let last = nth(count.checked_sub(1)?)?;
    // A new chapter's numbers may simply have come as far.
    let resumes = nth(count) == Some(number + 1) && last.abs_diff(number) > 5;
    (trusted && number >= 10 && resumes).then_some(count)
}

/// Whether one digit was changed, lost or added, or two changed places.
fn one_slip(typed: u32, meant: u32) -> bool {
    let (typed, meant) = (typed.to_string().into_bytes(), meant.to_string().into_bytes());
    let same = typed.iter().zip(&meant).take_while(|(a, b)| a == b).count();
    let (typed, meant) = (&typed[same..], &meant[same..]);
    let rest = |digits| <[u8]>::get(digits, 1..).unwrap_or_default();
    let turned =
        matches!((typed, meant), ([a, b, x @ ..], [c, d, y @ ..]) if (a, b, x) == (d, c, y));
    rest(typed) == rest(meant) || rest(typed) == meant || typed == rest(meant) || turned
}
