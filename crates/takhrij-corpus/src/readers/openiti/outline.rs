//! Finds the headings and the printed numbers of a text.

use std::ops::Range;

use super::headings::{LONGEST_HEADING, UNTAGGED, add_trailing, may_be_heading, title_end};
use super::pages::Pages;
use super::scan::{Flow, Paragraph, Tag};
use crate::catalog::Kind;
use crate::readers::cues::{Cue, Words};
use crate::readers::label::{Label, digit};
use crate::readers::text::{call, has_arabic, without_last_call};

/// With more bytes than this for each number, the numbers only count the items of some list.
const SPARSEST_NUMBERING: usize = 15_000;

/// Something that begins at an offset, and lasts until the next.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub at: usize,
    /// Where its text begins, after any number.
    pub text: usize,
    pub number: Option<u32>,
    pub what: What,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum What {
    /// A heading of some rank, the outermost lowest.
    Heading(u8),
    /// A report or an entry.
    Item,
    /// The text under a heading.
    Text,
    Editor,
}

/// A point, with the label that has yet to earn its place.
struct Candidate {
    point: Point,
    label: Option<Label>,
    /// Whether the markup alone makes it a point.
    tagged: bool,
    inline: bool,
}

impl Candidate {
    fn text(at: usize) -> Self {
        let point = Point { at, text: at, number: None, what: What::Text };
        Self { point, label: None, tagged: true, inline: false }
    }
}

pub(super) fn outline(flow: &Flow, pages: &Pages, kind: Kind) -> Vec<Point> {
    let mut candidates = candidates(flow, pages, kind);
    let mut points = confirm(&flow.text, &candidates);
    let numbered = points.iter().filter(|p| p.what == What::Item && p.number.is_some()).count();
    if numbered * SPARSEST_NUMBERING < flow.text.len().saturating_sub(SPARSEST_NUMBERING) {
        candidates.retain(|candidate| candidate.tagged || candidate.point.number.is_none());
        points = confirm(&flow.text, &candidates);
    }
    drop_note_numbers(&mut points);

    // Spelled numbers are the book's own only if they run through it.
    let starts = flow.paragraphs.iter().map(|paragraph| paragraph.span.start);
    let mut spelled: Vec<_> = starts.filter_map(|at| spelled_number(&flow.text, at)).collect();
    let highest = spelled.iter().filter_map(|point| point.number).max().unwrap_or(0) as usize;
    if spelled.len() > numbered && highest * 2 > spelled.len() {
        let inline = flow.text.match_indices(" ال").map(|(at, _)| at + 1);
        let chained = |point: &Point| Words::first(&flow.text[point.text..], 2).open(Cue::Chain);
        spelled.extend(inline.filter_map(|at| spelled_number(&flow.text, at)).filter(chained));
        points.extend(spelled);
        points.sort_by_key(|point| point.at);
    }
    add_trailing(&flow.text, pages, &mut points);
    points
}

fn candidates(flow: &Flow, pages: &Pages, kind: Kind) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut after_heading = true;
    let mut before = 0;
    for paragraph in &flow.paragraphs {
        let Range { start, end } = paragraph.span;
        let previous = without_last_call(&flow.text[..before]);
        let previous = previous.trim_end_matches([' ', '"', ')', ']', '»']);
        let stopped = previous.ends_with(|c| c == '.' || digit(c).is_some());
        let lead = match () {
            () if after_heading || stopped => Lead::Stopped,
            () if previous.ends_with([':', '،']) || pages.breaks(before..start) => Lead::Broken,
            () => Lead::Unclear,
        };
        let found = classify(paragraph, &flow.text[start..end], kind, lead);
        if after_heading && found.as_ref().is_none_or(|found| !found.tagged) {
            candidates.push(Candidate::text(start));
        }
        after_heading = found.as_ref().is_some_and(|c| matches!(c.point.what, What::Heading(_)));
        let from = found.as_ref().map_or(start, |found| found.point.text);
        candidates.extend(found);
        let first_inline = candidates.len();
        inline_labels(&flow.text, from, end, &mut candidates);
        if after_heading && let Some(len) = title_end(&flow.text[from..end]) {
            let before = candidates[first_inline..].partition_point(|c| c.point.at < from + len);
            candidates.insert(first_inline + before, Candidate::text(from + len));
        }
        before = end;
    }
    candidates
}

/// How the paragraph before ends.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Stopped,
    /// In mid-sentence.
    Broken,
    Unclear,
}

/// The report at `at` that opens with its number in words.
fn spelled_number(text: &str, at: usize) -> Option<Point> {
    let line = &text[at..];
    (line.starts_with("ال") && Words::first(line, 1).begin(Cue::Numbered)).then_some(())?;
    let (number, words) = Words::first(line, 7).ordinal()?;
    let rest = line.splitn(words + 2, [' ', '\n']).nth(words + 1).unwrap_or_default();
    Some(Point { at, text: text.len() - rest.len(), number: Some(number), what: What::Item })
}

fn classify(paragraph: &Paragraph, text: &str, kind: Kind, lead: Lead) -> Option<Candidate> {
    let at = paragraph.span.start;
    let label = Label::parse(text);
    let rest = &text[label.map_or(0, |label| label.len)..];
    let candidate = |what, tagged| {
        let number = label.and_then(|label| label.largest).filter(|&number| number > 0);
        let point = Point { at, text: paragraph.span.end - rest.len(), number, what };
        Some(Candidate { point, label, tagged, inline: false })
    };
    let apart = lead == Lead::Stopped || (lead == Lead::Unclear && rest.len() < LONGEST_HEADING);
    if paragraph.tag == Tag::Text && !((apart || label.is_some()) && may_be_heading(rest)) {
        return label.and_then(|_| candidate(What::Item, false));
    }

    // JK writes `| 1 ( 186 title )`, where 1 is the depth.
    let inner = rest.trim_start_matches(['(', '[', ' ', '-', '.']);
    let inner_label = Label::parse(inner);
    let title = &inner[inner_label.map_or(0, |label| label.len)..];
    let words = Words::first(title, 8);
    let (book, chapter) = (words.begin(Cue::Book), words.begin(Cue::Chapter));
    let structural = book || chapter || words.begin(Cue::Section);
    let wrapped = rest.starts_with('(') && inner_label.is_some();
    let heading = |depth: u8| {
        let outer = label.filter(|_| paragraph.tag != Tag::Bar || !rest.starts_with('('));
        let printed = inner_label.or(outer).and_then(|label| label.first);
        let number = printed.or_else(|| Some(words.ordinal().filter(|_| chapter)?.0));
        let what = What::Heading(depth * 2 - u8::from(book));
        let point = Point { at, text: paragraph.span.end - rest.len(), number, what };
        Some(Candidate { point, label: None, tagged: true, inline: false })
    };
    let tagged_title = |depth: u8| {
        if !has_arabic(rest) {
            return label.and_then(|_| candidate(What::Item, true));
        }
        let critic = matches!(kind, Kind::Fabrications | Kind::Popular);
        let numbered = label.is_some() && paragraph.tag != Tag::Bar;
        let report = numbered && (critic || words.open(Cue::Chain));
        if !structural && (report || (kind == Kind::Rijal && paragraph.tag != Tag::Bar)) {
            return candidate(What::Item, true);
        }
        heading(depth)
    };
    match paragraph.tag {
        Tag::Editor => candidate(What::Editor, true),
        Tag::Heading(depth) => tagged_title(depth).or_else(|| candidate(What::Text, true)),
        Tag::Item if wrapped && kind != Kind::Rijal => heading(4),
        Tag::Item => candidate(What::Item, true),
        Tag::Bar if structural || (rest.starts_with('(') && rest.ends_with(')')) => tagged_title(1),
        Tag::Bar if rest.len() < 160 && !rest.starts_with(']') && !words.open(Cue::Chain) => {
            tagged_title(1)
        }
        Tag::Text if chapter => heading(UNTAGGED),
        Tag::Text if book && rest.len() < 60 && kind != Kind::Rijal => heading(UNTAGGED),
        _ => label.and_then(|_| candidate(What::Item, false)),
    }
}

fn first_digit(bytes: &[u8]) -> Option<usize> {
    // Whole blocks are tested without a branch for each byte.
    let clean = |block: &&[u8]| !block.iter().fold(false, |any, byte| any | byte.is_ascii_digit());
    let skip = bytes.chunks_exact(32).take_while(clean).count() * 32;
    Some(skip + bytes[skip..].iter().position(u8::is_ascii_digit)?)
}

/// Adds the labels that stand inside `text[from..end]`.
fn inline_labels(text: &str, mut from: usize, end: usize, candidates: &mut Vec<Candidate>) {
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
            words.open(Cue::Chain) || words.open(Cue::Report)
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
        let point = Point { at, text: at + label.len, number: label.largest, what: What::Item };
        candidates.push(Candidate { point, label: Some(label), tagged: false, inline: true });
    }
}

/// Keeps the labels that fit the sequence around them, or that a report's first words follow.
fn confirm(text: &str, candidates: &[Candidate]) -> Vec<Point> {
    let labels = || candidates.iter().filter(|c| !c.inline).filter_map(|c| c.label);
    let brackets_usual = labels().filter(|label| label.bracketed).count() * 3 > labels().count();
    let mut points = Vec::<Point>::with_capacity(candidates.len());
    let mut last = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        let mut point = candidate.point;
        let Some(label) = candidate.label.filter(|_| point.what == What::Item) else {
            // Text needs a point only to end a heading.
            let headed = points.last().is_none_or(|last| matches!(last.what, What::Heading(_)));
            points.extend((point.what != What::Text || headed).then_some(point));
            continue;
        };
        let words = || Words::first(&text[point.text..], 8);
        let Some(number) = point.number else {
            points.extend((!candidate.inline).then_some(point));
            continue;
        };
        let later = || {
            let items =
                candidates[index + 1..].iter().take(60).filter(|c| c.point.what == What::Item);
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
        points.push(point);
    }
    points
}

/// Numbers that keep restarting without a heading count a page's notes, not the book's reports.
fn drop_note_numbers(points: &mut [Point]) {
    let (mut numbered, mut restarts, mut headed) = (0, 0, true);
    for point in points.iter() {
        match (point.what, point.number) {
            (What::Heading(_), _) => headed = true,
            (What::Item, Some(number)) => {
                numbered += 1;
                restarts += usize::from(number == 1 && !headed);
                headed = false;
            }
            _ => {}
        }
    }
    if restarts > 20 && restarts * 5 > numbered {
        points.iter_mut().filter(|p| p.what == What::Item).for_each(|point| point.number = None);
    }
}
