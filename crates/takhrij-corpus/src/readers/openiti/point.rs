//! The points of an outline.

use crate::readers::label::Label;

/// Something that begins at an offset, and lasts until the next.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub at: usize,
    /// Where its text begins, after any number.
    pub text: usize,
    pub number: Option<u32>,
    pub what: PointKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PointKind {
    /// A heading of some rank, the outermost lowest.
    Heading(u8),
    /// A report or an entry.
    Item,
    /// The text under a heading.
    Text,
    Editor,
    /// A sermon, a letter or a prayer, which is not cut.
    Whole,
    /// A grade of the report above it.
    Grade,
    /// What is no part of the book.
    Skip,
}

impl Point {
    pub(super) fn text(at: usize) -> Self {
        Self { at, text: at, number: None, what: PointKind::Text }
    }
}

/// A point, with the label that has yet to earn its place.
pub(super) struct Candidate {
    pub point: Point,
    pub label: Option<Label>,
    /// Whether the markup alone makes it a point.
    pub tagged: bool,
    pub inline: bool,
}

impl Candidate {
    pub(super) fn text(at: usize) -> Self {
        Self { point: Point::text(at), label: None, tagged: true, inline: false }
    }
}
