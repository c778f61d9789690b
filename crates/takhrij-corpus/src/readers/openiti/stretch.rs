//! Stretches of a text whose nature is known before it is cut, and which override its outline.

use std::ops::Range;

use super::point::{Point, PointKind};

#[derive(Clone)]
pub(super) struct Stretch {
    pub span: Range<usize>,
    /// `Editor`, `Whole`, `Grade` or `Skip`.
    pub what: PointKind,
    /// Its number, if that is not the one printed at its start.
    pub number: Option<u32>,
}

impl Stretch {
    pub(super) fn new(span: Range<usize>, what: PointKind) -> Self {
        Self { span, what, number: None }
    }
}

/// Stretches in order and apart, without spaces at their ends.
pub(super) struct Stretches(Vec<Stretch>);

impl Stretches {
    /// Of two that overlap, the editor's prevails, and otherwise the one that starts first.
    pub(super) fn new(text: &str, mut all: Vec<Stretch>) -> Self {
        for Stretch { span, .. } in &mut all {
            *span = text.len() - text[span.start..].trim_start().len()
                ..text.len() - text[span.end..].trim_start().len();
        }
        all.retain(|stretch| !stretch.span.is_empty());
        all.sort_by_key(|stretch| stretch.span.start);
        let mut apart = Vec::<Stretch>::with_capacity(all.len());
        for next in all {
            let editor = next.what == PointKind::Editor;
            match apart.last_mut() {
                Some(last)
                    if editor && last.what == next.what && next.span.start <= last.span.end =>
                {
                    last.span.end = last.span.end.max(next.span.end);
                }
                Some(last) if next.span.start < last.span.end && !editor => {}
                last => {
                    last.into_iter().for_each(|l| l.span.end = l.span.end.min(next.span.start));
                    apart.push(next);
                }
            }
        }
        apart.retain(|stretch| !stretch.span.is_empty());
        Self(apart)
    }

    pub(super) fn at(&self, at: usize) -> Option<&Stretch> {
        let next = self.0.get(self.0.partition_point(|stretch| stretch.span.end <= at));
        next.filter(|stretch| stretch.span.start <= at)
    }

    pub(super) fn is_editors(&self, at: usize) -> bool {
        self.at(at).is_some_and(|stretch| stretch.what == PointKind::Editor)
    }

    /// Makes each stretch one point. The editor's keep their headings.
    pub(super) fn impose(&self, points: &mut Vec<Point>, len: usize) {
        let mut added = Vec::new();
        for Stretch { span, what, number } in &self.0 {
            let from = |at| points[points.partition_point(|point| point.at < at)..].iter();
            let mut inside = from(span.start).take_while(|point| point.at < span.end);
            let first = Point::text(span.start);
            if *what == PointKind::Editor {
                added.extend(inside.next().is_none_or(|p| p.at > span.start).then_some(first));
            } else {
                let item =
                    inside.take_while(|p| p.at == span.start).find(|p| p.what == PointKind::Item);
                let first = item.copied().unwrap_or(first);
                added.push(Point { what: *what, number: number.or(first.number), ..first });
            }
            let followed = from(span.end).next().is_some_and(|point| point.at == span.end);
            if !followed && span.end < len && self.at(span.end).is_none() {
                added.push(Point::text(span.end));
            }
        }
        points.retain(|point| {
            self.at(point.at).is_none_or(|inside| inside.what == PointKind::Editor)
        });
        points.extend(added);
        points.sort_by_key(|point| point.at);
    }
}
