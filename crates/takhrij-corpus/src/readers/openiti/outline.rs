//! Finds the headings and the printed numbers of a text.

use std::ops::Range;

use super::cut::Cutter;
use super::headings::{
    LONGEST_HEADING, UNTAGGED, add_run_in, add_trailing, may_be_heading, title_end,
};
use super::markup::Tag;
use super::numbers::{confirm_numbers, drop_note_numbers, ends_reference, inline_labels};
use super::point::{Candidate, Point, PointKind};
use super::sayings::add_sayings;
use super::scan::Paragraph;
use super::sequence::choose_numbering;
use super::stretch::Stretches;
use crate::catalog::Kind;
use crate::readers::cues::{Cue, Words};
use crate::readers::label::{Label, digit};
use crate::readers::text::{has_arabic, without_last_call};

/// With more bytes than this for each number, the numbers only count the items of some list.
const SPARSEST_NUMBERING: usize = 15_000;
/// So few numbers in a long book are no numbering, even where the markup sets them apart.
const FEWEST: usize = 10;

pub(super) fn outline(cutter: &Cutter, known: &Stretches) -> Vec<Point> {
    let &Cutter { flow, pages, quirks, .. } = cutter;
    let mut candidates = candidates(cutter);
    candidates.retain(|Candidate { point, tagged, .. }| {
        let verdict = || !Words::first(&flow.text[point.text..], 2).open(Cue::Chain);
        *tagged
            || !(ends_reference(&flow.text, point.at, point.text)
                || quirks.unnumbered && point.what == PointKind::Item
                || quirks.verdict_numbers && verdict())
    });
    // The editor's lists and references would break the sequence of the book's numbers.
    candidates.retain_mut(|Candidate { point, label, tagged, inline }| {
        let Some(stretch) = known.at(point.at) else { return true };
        point.number = None;
        let opens = || Words::first(&flow.text[point.text..], 8).open_report();
        let listed = label.take().is_some_and(|label| label.dashed) && (!*inline || opens());
        *tagged || listed && stretch.what == PointKind::Editor
    });
    choose_numbering(&mut candidates);
    let mut points = confirm_numbers(cutter, &candidates);
    let numbered =
        points.iter().filter(|p| p.what == PointKind::Item && p.number.is_some()).count();
    if numbered * SPARSEST_NUMBERING < flow.text.len().saturating_sub(SPARSEST_NUMBERING) {
        candidates.retain(|candidate| candidate.tagged || candidate.point.number.is_none());
        points = confirm_numbers(cutter, &candidates);
        if points.iter().filter(|p| p.what == PointKind::Item && p.number.is_some()).count()
            < FEWEST
        {
            points.iter_mut().filter(|p| p.what == PointKind::Item).for_each(|p| p.number = None);
        }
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
        spelled.sort_by_key(|point| point.at);
        spelled.dedup_by_key(|point| point.at);
        for point in spelled {
            // The number's words are the report's title.
            points.push(Point {
                text: point.at,
                number: None,
                what: PointKind::Heading(UNTAGGED * 2),
                ..point
            });
            points.push(Point { at: point.text, ..point });
        }
        points.sort_by_key(|point| point.at);
    }
    add_trailing(&flow.text, pages, &mut points);
    add_sayings(flow, quirks, &mut points);
    if quirks.run_in_chapters {
        add_run_in(&flow.text, &mut points);
    }
    points
}

fn candidates(&Cutter { flow, pages, kind, quirks }: &Cutter) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut after_heading = true;
    let mut before = 0;
    for paragraph in &flow.paragraphs {
        let Range { start, end } = paragraph.span;
        let previous = without_last_call(&flow.text[..before]);
        let previous = previous.trim_end_matches([' ', '"', ')', ']', '»']);
        let stopped = previous.ends_with(|c| c == '.' || digit(c).is_some());
        let counted = || Words::first(&flow.text[start..end], 3).ordinal().is_some();
        let lead = match () {
            () if after_heading || stopped || quirks.prayers && counted() => PreviousEnd::Stopped,
            () if previous.ends_with([':', '،', '-']) || pages.breaks(before..start) => {
                PreviousEnd::Broken
            }
            () => PreviousEnd::Unclear,
        };
        let found = classify(paragraph, &flow.text[start..end], kind, lead);
        if after_heading && found.as_ref().is_none_or(|found| !found.tagged) {
            candidates.push(Candidate::text(start));
        }
        after_heading =
            found.as_ref().is_some_and(|c| matches!(c.point.what, PointKind::Heading(_)));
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
enum PreviousEnd {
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
    Some(Point { at, text: text.len() - rest.len(), number: Some(number), what: PointKind::Item })
}

fn classify(paragraph: &Paragraph, text: &str, kind: Kind, lead: PreviousEnd) -> Option<Candidate> {
    let at = paragraph.span.start;
    // Some digitisers left a colon before each number.
    let text = text.strip_prefix(": ").filter(|rest| Label::parse(rest).is_some()).unwrap_or(text);
    let label = Label::parse(text);
    let rest = &text[label.map_or(0, |label| label.len)..];
    let candidate = |what, tagged| {
        let number = label.and_then(|label| label.largest).filter(|&number| number > 0);
        let point = Point { at, text: paragraph.span.end - rest.len(), number, what };
        Some(Candidate { point, label, tagged, inline: false })
    };
    let apart = lead == PreviousEnd::Stopped
        || (lead == PreviousEnd::Unclear && rest.len() < LONGEST_HEADING);
    if paragraph.tag == Tag::Text && !((apart || label.is_some()) && may_be_heading(rest)) {
        return label.and_then(|_| candidate(PointKind::Item, false));
    }

    // JK writes `| 1 ( 186 title )`, where 1 is the depth.
    let inner = rest.trim_start_matches(['(', '[', ' ', '-', '.', '=']);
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
        let what = PointKind::Heading(depth * 2 - u8::from(book));
        let point = Point { at, text: paragraph.span.end - rest.len(), number, what };
        let label = label.filter(|_| paragraph.tag == Tag::Text);
        Some(Candidate { point, label, tagged: true, inline: false })
    };
    let tagged_title = |depth: u8| {
        if !has_arabic(rest) {
            return label.and_then(|_| candidate(PointKind::Item, true));
        }
        let critic = matches!(kind, Kind::Fabrications | Kind::Popular);
        let numbered = label.is_some() && paragraph.tag != Tag::Bar;
        let saying = critic && (rest.starts_with('«') || rest.starts_with("حديث"));
        // A lead-in may be tagged as the heading of its saying.
        let report = saying
            || words.begin_after_and(Cue::Saying)
            || (numbered && (critic || words.open(Cue::Chain)));
        if !structural && (report || (kind == Kind::Rijal && paragraph.tag != Tag::Bar)) {
            return candidate(PointKind::Item, true);
        }
        heading(depth)
    };
    match paragraph.tag {
        Tag::Editor | Tag::Appendix => candidate(PointKind::Editor, true),
        Tag::Heading(depth) => tagged_title(depth).or_else(|| candidate(PointKind::Text, true)),
        Tag::Item
            if (book || chapter)
                && label.is_some()
                && kind == Kind::Hadith
                && rest.len() < LONGEST_HEADING =>
        {
            heading(if book { 1 } else { UNTAGGED })
        }
        Tag::Item if wrapped && kind != Kind::Rijal => heading(4),
        Tag::Item => candidate(PointKind::Item, true),
        Tag::Riwaya if kind != Kind::Rijal => candidate(PointKind::Item, true),
        Tag::Bar if structural || (rest.starts_with('(') && rest.ends_with(')')) => tagged_title(1),
        Tag::Bar if rest.len() < 160 && !rest.starts_with(']') && !words.open(Cue::Chain) => {
            tagged_title(1)
        }
        Tag::Text if chapter => heading(UNTAGGED),
        Tag::Text if book && rest.len() < 60 && kind != Kind::Rijal => heading(UNTAGGED),
        _ => label.and_then(|_| candidate(PointKind::Item, false)),
    }
}
