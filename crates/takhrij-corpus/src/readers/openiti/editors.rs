//! Finds the stretches of a text that are its editor's or publisher's, and not its author's.

use std::ops::Range;

use takhrij_text::data;

use super::markup::Tag;
use super::place::between;
use super::scan::PlainText;
use crate::readers::cues::{Cue, Words};

/// A title page is among this many pages at the start of a volume,
const FIRST_PAGES: usize = 5;
/// and has no more bytes than this.
const FULLEST_TITLE_PAGE: usize = 1400;

/// The editor's stretches, which may overlap.
pub(super) fn stretches(flow: &PlainText, edition: &str) -> Vec<Range<usize>> {
    let rows = data::lines(include_str!("../../../data/readers/editors.tsv")).filter_map(|line| {
        let mut cells = line.strip_prefix(edition)?.strip_prefix('\t')?.split('\t');
        between(flow, cells.next()?, cells.next()?)
    });
    let mut found: Vec<_> = rows.collect();
    // A row knows better where an introduction ends.
    let unlisted = |span: &Range<usize>| {
        found.iter().all(|row| row.end <= span.start || span.end <= row.start)
    };
    let shown: Vec<_> = sections(flow).chain(title_pages(flow)).filter(unlisted).collect();
    found.extend(shown);
    found
}

/// The sections that a tag or a heading gives to the editor.
fn sections(flow: &PlainText) -> impl Iterator<Item = Range<usize>> {
    flow.paragraphs.iter().enumerate().filter_map(|(index, paragraph)| {
        let start = paragraph.span.start;
        let deepest = match paragraph.tag {
            Tag::Editor => u8::MAX,
            Tag::Appendix => 1,
            Tag::Heading(depth)
                if Words::first(&flow.text[paragraph.span.clone()], 5).begin(Cue::Editor) =>
            {
                depth
            }
            _ => return None,
        };
        let next = flow.paragraphs[index + 1..].iter().find(|next| match next.tag {
            Tag::Heading(depth) => depth <= deepest,
            Tag::Item => paragraph.tag != Tag::Appendix,
            _ => false,
        });
        let end = next.map_or(flow.text.len(), |next| next.span.start);
        let marks = &flow.marks[flow.marks.partition_point(|mark| mark.at <= start)..];
        let last_page = marks.windows(2).find(|pair| pair[0].page.volume != pair[1].page.volume);
        let end = last_page.map_or(end, |pair| end.min(pair[0].at));
        // Past this size it is the book itself, which has no heading to end the section.
        let longest = match paragraph.tag {
            Tag::Appendix => usize::MAX,
            _ => (flow.text.len() / 20).max(FULLEST_TITLE_PAGE),
        };
        (end - start <= longest).then_some(start..end)
    })
}

/// The pages at the start of each volume that name the book and its makers.
fn title_pages(flow: &PlainText) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut start = 0;
    for volume in flow.marks.chunk_by(|a, b| a.page.volume == b.page.volume) {
        for mark in volume.iter().take(FIRST_PAGES) {
            let text = flow.text.get(start..mark.at).filter(|t| t.len() <= FULLEST_TITLE_PAGE);
            let words = Words::of(text.unwrap_or_default());
            // Where pages run on through the volumes, only the first can be a title page.
            let early = mark.page.number as usize <= FIRST_PAGES || mark.at == volume[0].at;
            if early
                && words.count(Cue::Imprint) > 0
                && words.count(Cue::Link) < 2
                && words.count(Cue::Invocation) == 0
            {
                found.push(start..mark.at);
            }
            start = mark.at;
        }
        start = volume.last().map_or(start, |mark| mark.at);
    }
    found
}
