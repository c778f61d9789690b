//! Sermons, letters and prayers, each of which is one text however long it is.

use super::markup::Tag;
use super::place::between;
use super::point::{Point, PointKind};
use super::quirks::Quirks;
use super::scan::PlainText;
use super::stretch::Stretch;
use crate::prayers;
use crate::readers::cues::{Cue, Words};

/// The prayers that are known by name.
pub(super) fn named(flow: &PlainText, edition: &str) -> Vec<Stretch> {
    let spans = prayers::extents(edition).filter_map(|(from, until)| between(flow, from, until));
    spans.map(|span| Stretch::new(span, PointKind::Whole)).collect()
}

/// The texts of an edition in which each has a heading of one depth.
pub(super) fn titled(flow: &PlainText, points: &[Point], quirks: &Quirks) -> Vec<Stretch> {
    let Some(depth) = quirks.titled else { return Vec::new() };
    let titles = flow.paragraphs.iter().filter(|paragraph| {
        let excerpt = || Words::first(&flow.text[paragraph.span.clone()], 4).open(Cue::Excerpt);
        matches!(paragraph.tag, Tag::Heading(own) if own <= depth) && !excerpt()
    });
    let titles: Vec<_> = titles.collect();
    let ends = titles.iter().skip(1).map(|title| title.span.start).chain([flow.text.len()]);
    let own = titles.iter().zip(ends).filter(|(title, _)| title.tag == Tag::Heading(depth));
    own.filter_map(|(title, end)| {
        let mut from = points[points.partition_point(|p| p.at < title.span.start)..].iter();
        let first = from.next()?;
        let start =
            if matches!(first.what, PointKind::Heading(_)) { from.next()?.at } else { first.at };
        let cited = quirks.cited.iter().position(|&printed| Some(printed) == first.number);
        let number = cited.map(|index| index as u32 + 1);
        (start < end).then_some(Stretch { span: start..end, what: PointKind::Whole, number })
    })
    .collect()
}

/// Whether `text` is mostly spoken to God or to the one who is visited.
pub(super) fn is_prayer(text: &str) -> bool {
    let words = Words::of(text);
    let calls = words.count(Cue::Invocation) + words.count(Cue::Call);
    let yours = words.each().filter(|word| word.ends_with('ك') && !Cue::NotYours.has(word));
    calls > 0 && (calls + yours.count()) * 14 > words.each().count()
}
