//! A stretch of a document that is read by itself: its running text, a message, or a cell.

use std::ops::Range;

use takhrij_corpus::documents::{Document, Paragraph, Position};
use takhrij_text::input::FILLER;
use takhrij_text::quotation::ibid;
use takhrij_text::token::{self, Script};

use crate::matching::books::Books;
use crate::matching::citation::Citation;
use crate::offsets::Span;

/// An offset is counted from the nearest landmark, and one stands at least this often.
const STRIDE: usize = 256;

pub(super) struct Section<'a> {
    pub(super) document: &'a Document,
    /// Its text without filler. Offsets elsewhere in an audit are bytes of this.
    pub(super) text: String,
    /// Its bytes in the document.
    pub(super) size: usize,
    pub(super) is_heading: bool,
    /// Where its quotation ends, if the file gives it as one.
    pub(super) saying: Option<usize>,
    pub(super) citations: Vec<Citation>,
    /// Where each note is called, and the note.
    pub(super) notes: Vec<(usize, Range<usize>)>,
    landmarks: Vec<Landmark>,
}

/// One character: its byte in the section, and its byte and code point in the document.
#[derive(Clone, Copy)]
struct Landmark {
    own: usize,
    byte: usize,
    code_point: usize,
}

/// The sections of a document: their paragraphs, and the code points at which they start.
pub(super) fn cut(document: &Document, each_paragraph: bool) -> Vec<(&[Paragraph], usize)> {
    let flows =
        |paragraph: &Paragraph| !each_paragraph && !matches!(paragraph.position, Position::Item(_));
    let (mut byte, mut code_point) = (0, 0);
    let sections = document.paragraphs.chunk_by(|a, b| flows(a) && flows(b));
    let placed = sections.map(|paragraphs| {
        let start = paragraphs[0].span.start;
        code_point += document.text.get(byte..start).map_or(0, |passed| passed.chars().count());
        byte = start;
        (paragraphs, code_point)
    });
    placed.collect()
}

impl<'a> Section<'a> {
    pub(super) fn new(
        index: &Books,
        document: &'a Document,
        paragraphs: &[Paragraph],
        start: usize,
    ) -> Self {
        let span = paragraphs[0].span.start..paragraphs[paragraphs.len() - 1].span.end;
        let original = document.text.get(span.clone()).unwrap_or_default();
        let (mut text, mut landmarks) = (String::with_capacity(original.len()), Vec::new());
        let mut since = STRIDE;
        for (code_point, (byte, c)) in (start..).zip(original.char_indices()) {
            if c == FILLER {
                since = STRIDE;
                continue;
            } else if since >= STRIDE {
                landmarks.push(Landmark { own: text.len(), byte: span.start + byte, code_point });
                since = 0;
            }
            since += 1;
            text.push(c);
        }
        let mut section = Self {
            document,
            citations: index.cite(&text),
            text,
            size: original.len(),
            is_heading: matches!(paragraphs, [only] if only.heading.is_some()),
            saying: None,
            notes: Vec::new(),
            landmarks,
        };
        section.saying = paragraphs[0].saying.map(|end| section.own(end));
        let note = |paragraph: &Paragraph| match paragraph.position {
            Position::Note(_, Some(call)) if span.contains(&call) => Some((
                section.own(call),
                section.own(paragraph.span.start)..section.own(paragraph.span.end),
            )),
            _ => None,
        };
        section.notes = paragraphs.iter().filter_map(note).collect();
        section.cite_ibid(index);
        section.notes.sort_by_key(|note| note.0);
        section
    }

    /// Gives each note that says "ibid." the work of the note before it, and its place too if it has none.
    fn cite_ibid(&mut self, index: &Books) {
        let (mut added, mut last) = (Vec::new(), None::<Citation>);
        for (_, note) in &self.notes {
            let words = token::tokens(&self.text[note.clone()]);
            let number = words.iter().take_while(|word| word.script == Script::Digits).count();
            let Some(length) = ibid(&words[number..]) else {
                let own = &self.citations
                    [..self.citations.partition_point(|own| own.bytes.start < note.end)];
                last = own.last().filter(|own| own.bytes.start >= note.start).cloned();
                continue;
            };
            let bytes =
                note.start + words[number].span.start..note.start + words[words.len() - 1].span.end;
            let place = words
                .get(number + length)
                .map(|first| &self.text[note.start + first.span.start..bytes.end]);
            last = match (last, place) {
                (Some(before), Some(place)) => index
                    .cite(&format!("{}, {place}", before.title))
                    .pop()
                    .filter(|own| own.work == before.work),
                (before, _) => before,
            };
            added.extend(last.clone().map(|own| Citation {
                text: self.text[bytes.clone()].to_owned(),
                bytes,
                ..own
            }));
        }
        self.citations.retain(|own| {
            let next = added.partition_point(|note| note.bytes.end <= own.bytes.start);
            added.get(next).is_none_or(|note| own.bytes.end <= note.bytes.start)
        });
        self.citations.extend(added);
        self.citations.sort_by_key(|own| own.bytes.start);
    }

    /// The bytes at which notes are called inside `span`.
    pub(super) fn calls_in(&self, span: &Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let before = |at: usize| self.notes.partition_point(|note| note.0 < at);
        let first = before(span.start + 1);
        self.notes[first..before(span.end).max(first)].iter().map(|note| note.0)
    }

    /// The byte of the section for one of the document.
    fn own(&self, byte: usize) -> usize {
        let next = self.landmarks.partition_point(|landmark| landmark.byte <= byte);
        let limit = self.landmarks.get(next).map_or(self.text.len(), |landmark| landmark.own);
        let before = next.checked_sub(1).map(|at| self.landmarks[at]);
        before.map_or(0, |landmark| (landmark.own + byte - landmark.byte).min(limit))
    }

    fn landmark(&self, own: usize) -> Landmark {
        self.landmarks[self.landmarks.partition_point(|landmark| landmark.own <= own) - 1]
    }

    /// The code points in the document of a `span` that is not empty.
    pub(super) fn code_points(&self, span: Range<usize>) -> Span {
        let counted = |landmark: Landmark, end: usize| {
            landmark.code_point + self.text[landmark.own..end].chars().count()
        };
        [
            counted(self.landmark(span.start), span.start),
            counted(self.landmark(span.end - 1), span.end),
        ]
    }

    /// The bytes in the document of a `span` that is not empty.
    pub(super) fn bytes(&self, span: Range<usize>) -> Range<usize> {
        self.byte(span.start)..self.byte(span.end - 1) + 1
    }

    fn byte(&self, own: usize) -> usize {
        let landmark = self.landmark(own);
        landmark.byte + own - landmark.own
    }

    pub(super) fn position(&self, own: usize) -> Option<&Position> {
        let byte = self.byte(own);
        let paragraphs = &self.document.paragraphs;
        let after = paragraphs.partition_point(|paragraph| paragraph.span.start <= byte);
        Some(&paragraphs[after.checked_sub(1)?].position)
    }
}
