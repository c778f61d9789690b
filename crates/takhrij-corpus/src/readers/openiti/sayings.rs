//! Sayings that only their paragraphs set apart.

use super::point::{Point, PointKind};
use super::quirks::Quirks;
use super::scan::{Paragraph, PlainText};
use crate::readers::cues::{Cue, Words};

pub(super) fn add_sayings(flow: &PlainText, quirks: &Quirks, points: &mut Vec<Point>) {
    if !quirks.dashes && !quirks.lost_numbers {
        return;
    }
    let numbered = points.iter().filter(|point| point.what == PointKind::Item);
    let numbered: Vec<_> = numbered.filter_map(|point| Some((point.at, point.number?))).collect();
    let in_gap = |at: usize| {
        let next = numbered.partition_point(|&(start, _)| start <= at);
        matches!(numbered.get(next.wrapping_sub(1)..=next), Some([(_, a), (_, b)]) if a + 1 < *b)
    };
    let mut previous = "";
    for Paragraph { span, .. } in &flow.paragraphs {
        let text = &flow.text[span.clone()];
        let before = std::mem::replace(&mut previous, text);
        let lost = || in_gap(span.start) && !text.starts_with('و') && is_judged(before);
        if quirks.dashes && text.starts_with("- ") || quirks.lost_numbers && lost() {
            let next = points.partition_point(|point| point.at < span.start);
            let item = Point { what: PointKind::Item, ..Point::text(span.start) };
            match points.get_mut(next).filter(|point| point.at == span.start) {
                Some(point) if point.what == PointKind::Text => *point = item,
                Some(_) => {}
                None => points.insert(next, item),
            }
        }
    }
}

/// Whether `text` ends in a stop or a critic's verdict.
fn is_judged(text: &str) -> bool {
    let words = Words::last(text, 8);
    let verdict = words.count(Cue::Verdict) + words.count(Cue::Trailer) > 0;
    text.ends_with('.') || verdict && !text.ends_with([':', '،'])
}
