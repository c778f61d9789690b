//! Tells the numbers of reports from dates, footnote calls and the items of lists.

use super::cut::Cutter;
use super::point::{Candidate, Point, PointKind};
use super::sequence::{Printed, mend_strays};
use crate::readers::cues::{Cue, Words};
use crate::readers::label::Label;
use crate::readers::text::call;

fn first_digit(bytes: &[u8]) -> Option<usize> {
    // Whole blocks are tested without a branch for each byte.
    let clean = |block: &&[u8]| !block.iter().fold(false, |any, byte| any | byte.is_ascii_digit());
    let skip = bytes.chunks_exact(32).take_while(clean).count() * 32;
    Some(skip + bytes[skip..].iter().position(u8::is_ascii_digit)?)
}

/// Adds the labels that stand inside `text[from..end]`.
pub(super) fn inline_labels(
    text: &str,
    mut from: usize,
    end: usize,
    candidates: &mut Vec<Candidate>,
) {
    let bytes = text.as_bytes();
    while let Some(found) = first_digit(&bytes[from.min(end)..end]) {
        let digits = from + found;
        from = digits + bytes[digits..end].iter().take_while(|b| b.is_ascii_digit()).count();
        let lead = text[..digits].trim_end_matches(' ');
        let at = if lead.ends_with(['[', '(']) { lead.len() - 1 } else { digits };
        let floor = candidates.last().map_or(0, |last| last.point.text);
        // What looks like a footnote call is a number only before a report's first words.
        let opens = |len: usize| {
            let words = Words::first(&text[at + len..end], 4);
            words.open(Cue::Chain) || (words.open(Cue::Report) && !words.begin(Cue::Link))
        };
        let after_call = |len: usize| Label::parse(&text[at + len..end]).is_some() || !opens(len);
        if at <= floor || call(&text[at..end]).is_some_and(|(_, len)| after_call(len)) {
            continue;
        }
        let Some(label) = Label::parse(&text[at..end]) else { continue };
        from = from.max(at + label.len);
        let lead = text[..at].trim_end_matches(' ');
        if lead.len() == at && !lead.ends_with(['.', ')', '\n']) || lead.ends_with(['/', '-', '،'])
        {
            continue;
        }
        let point =
            Point { at, text: at + label.len, number: label.largest, what: PointKind::Item };
        candidates.push(Candidate { point, label: Some(label), tagged: false, inline: true });
    }
}

/// Keeps the labels that fit the sequence around them, or that a report's first words follow.
pub(super) fn confirm_numbers(cutter: &Cutter, candidates: &[Candidate]) -> Vec<Point> {
    let text = &*cutter.flow.text;
    let labels = || candidates.iter().filter(|c| !c.inline).filter_map(|c| c.label);
    let bracketed: Vec<_> = labels().filter(|l| l.bracketed).filter_map(|l| l.largest).collect();
    // Footnote calls that happen to begin a paragraph are in no sequence.
    let steps = bracketed.windows(2).filter(|pair| pair[1] == pair[0] + 1).count();
    let brackets_usual = steps * 3 > labels().count();
    let mut points = Vec::<Point>::with_capacity(candidates.len());
    let mut printed = Vec::new();
    let mut last = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        let mut point = candidate.point;
        // A saying may begin like a heading. Its number then stands between those of its neighbours.
        if matches!(point.what, PointKind::Heading(_)) && candidate.label.is_some() && last > 50 {
            let next = candidates.get(index + 1).and_then(|next| next.point.number);
            if (point.number, next) == (Some(last + 1), Some(last + 2)) {
                point.what = PointKind::Item;
            }
        }
        let Some(label) = candidate.label.filter(|_| point.what == PointKind::Item) else {
            // Text needs a point only to end a heading.
            let headed =
                points.last().is_none_or(|last| matches!(last.what, PointKind::Heading(_)));
            points.extend((point.what != PointKind::Text || headed).then_some(point));
            continue;
        };
        let words = || Words::first(&text[point.text..], 8);
        let Some(number) = point.number else {
            points.extend((!candidate.inline).then_some(point));
            continue;
        };
        let later = || {
            let items =
                candidates[index + 1..].iter().take(60).filter(|c| c.point.what == PointKind::Item);
            items.filter(|c| !c.inline || c.label.is_some_and(|label| label.dashed))
        };
        let ahead = || later().filter_map(|c| c.point.number).take(3);
        let follows = |step| number > last && number - last <= step;
        let leads = || ahead().any(|next| next > number && next - number <= 3);
        let (starts, counts) = if candidate.inline {
            let taken = ahead().next() == Some(number);
            let counted = || Words::last(&text[..point.at], 1).end(Cue::Counted);
            let fits = match label.dashed {
                true => follows(3) || ((number == 1 || leads()) && words().open_report()),
                false if label.bracketed && brackets_usual => {
                    (follows(2) || number == 1) && words().open_report()
                }
                false if call(&text[point.at..]).is_some() => false,
                false => follows(1) && (number > 30 || words().open_report()),
            };
            if label.dashed && words().begin(Cue::Chapter) {
                continue;
            }
            (fits && !taken && !counted(), true)
        } else if label.bracketed && !brackets_usual && !candidate.tagged {
            // In other books it is a footnote call, or a route of the report above.
            let starts = follows(1) && ahead().next() != Some(number) && words().open_report();
            (starts, true)
        } else {
            let counts = follows(10) || number == 1 || leads();
            (counts || candidate.tagged || label.dashed || words().open_report(), counts)
        };
        if !starts {
            continue;
        }
        // A number out of all sequence is a slip of the typist.
        if counts || ahead().next().is_none_or(|next| next == 1) && number < 4 {
            last = number;
        } else if number != last {
            point.number = None;
        }
        let Candidate { inline, tagged, .. } = *candidate;
        printed.push(Printed { index: points.len(), number, inline, tagged });
        points.push(point);
    }
    mend_strays(&mut points, &printed, cutter);
    points
}

/// Whether the label at `at..end` only ends a reference in brackets, such as `[Sura: 5]`.
pub(super) fn ends_reference(text: &str, at: usize, end: usize) -> bool {
    const BRACKETS: [char; 4] = ['(', ')', '[', ']'];
    let before = &text[text.ceil_char_boundary(at.saturating_sub(60))..at];
    text[at..end].match_indices(BRACKETS).next().is_some_and(|(close, bracket)| {
        matches!(
            (before.matches(BRACKETS).next_back(), bracket),
            (Some("("), ")") | (Some("["), "]")
        ) && !text[at + close..end].contains(char::is_numeric)
    })
}

/// Numbers that keep restarting without a heading count a page's notes, not the book's reports.
pub(super) fn drop_note_numbers(points: &mut [Point]) {
    let (mut numbered, mut restarts, mut headed) = (0, 0, true);
    for point in points.iter() {
        match (point.what, point.number) {
            (PointKind::Heading(_), _) => headed = true,
            (PointKind::Item, Some(number)) => {
                numbered += 1;
                restarts += usize::from(number == 1 && !headed);
                headed = false;
            }
            _ => {}
        }
    }
    if restarts > 20 && restarts * 5 > numbered {
        points
            .iter_mut()
            .filter(|p| p.what == PointKind::Item)
            .for_each(|point| point.number = None);
    }
}
