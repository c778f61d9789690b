//! Headings that the markup does not set apart from the text around them.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::cut::chain_starts;
use super::pages::Pages;
use super::point::{Point, PointKind};
use crate::readers::cues::{Cue, Words, spaces};
use crate::readers::label::Label;
use crate::readers::text::without_last_call;

/// An untagged heading has no more bytes than this.
pub(super) const LONGEST_HEADING: usize = 420;
/// The depth of an untagged heading: below every tagged one.
pub(super) const UNTAGGED: u8 = 5;

/// A cheap test that spares most paragraphs from being folded.
pub(super) fn may_be_heading(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', ' ', '"', '«', '-']);
    let word = text.split([' ', ')', ']', ':']).next().unwrap_or_default();
    Cue::Chapter.has(word) || Cue::Book.has(word)
}

/// Where the heading ends, in a paragraph that runs on into the chapter's text.
pub(super) fn title_end(text: &str) -> Option<usize> {
    let chain = chain_starts(text).find(|&at| at > 0 && !text[..at].ends_with("قال "));
    if text.len() < LONGEST_HEADING {
        return chain.filter(|&at| Words::first(&text[at..], 14).count(Cue::Link) >= 2);
    }
    let head = &text[..text.floor_char_boundary(LONGEST_HEADING)];
    chain.into_iter().chain(head.find(". ").map(|at| at + 2)).min()
}

/// Adds the headings that trail a report, in its paragraph, just before the next one.
pub(super) fn add_trailing(text: &str, pages: &Pages, points: &mut Vec<Point>) {
    let mut found = Vec::new();
    for (before, next) in points.iter().zip(points.iter().skip(1)) {
        if next.what == PointKind::Item && matches!(before.what, PointKind::Item | PointKind::Text)
        {
            let from = text.ceil_char_boundary(next.at.saturating_sub(LONGEST_HEADING));
            found.extend(trailing(text, pages, from.max(before.text).min(next.at), next.at));
        }
    }
    points.extend(found);
    points.sort_by_key(|point| point.at);
}

fn trailing(text: &str, pages: &Pages, from: usize, end: usize) -> Option<Point> {
    static CHAPTER: LazyLock<Finder> = LazyLock::new(|| Finder::new("باب"));
    CHAPTER.find_iter(&text.as_bytes()[from..end]).find_map(|found| {
        let lead = &text[from..from + found];
        let lead = lead.strip_suffix("ال").unwrap_or(lead).trim_end_matches(['(', '[']);
        let at = from + lead.len();
        if !lead.ends_with([' ', '\n']) {
            return None;
        }
        let words = Words::first(&text[at..end], 6);
        let title = text[at..end].trim_end();
        if !words.begin(Cue::Chapter) || title.trim_end_matches('.').contains(['.', '؟']) {
            return None;
        }
        // Its number may stand before it, as `15 - `.
        let lead = text[from..at].trim_end_matches([' ', '(', '[']);
        let digits = lead.strip_suffix('-').map(str::trim_end);
        let start = digits.map(|lead| from + lead.trim_end_matches(char::is_numeric).len());
        let number = start.and_then(|start| Label::parse(&text[start..at])?.first);
        let stopped = without_last_call(lead).trim_end().ends_with(['.', '؟', '»']);
        let paged = pages.breaks(at - 1..at) && !title.ends_with(['.', '»', '"']);
        (number.is_some() || stopped || paged).then(|| Point {
            at: start.filter(|_| number.is_some()).unwrap_or(at),
            text: at,
            number: number.or(words.ordinal().map(|(number, _)| number)),
            what: PointKind::Heading(UNTAGGED * 2),
        })
    })
}

/// Replaces the outline of a book whose chapters run on as `الباب الأول في ... قال ...`.
pub(super) fn add_run_in(text: &str, points: &mut Vec<Point>) {
    points.truncate(usize::from(points.first().is_some_and(|point| point.what == PointKind::Text)));
    for (at, _) in text.match_indices("الباب ") {
        let head = &text[at..text.floor_char_boundary(at + LONGEST_HEADING / 2)];
        let Some((number, used)) = Words::first(head, 5).ordinal() else { continue };
        let len = head.find("قال ").or(spaces(head).nth(used)).unwrap_or(head.len());
        if points.last().is_none_or(|last| last.at <= at) {
            let what = PointKind::Heading(UNTAGGED * 2);
            points.extend([
                Point { number: Some(number), what, ..Point::text(at) },
                Point::text(at + len),
            ]);
        }
    }
}
