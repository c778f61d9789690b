//! A place in a text, as the data files name it: `2:45 words`, `words`, `start` or `end`.
//!
//! Words are found whatever markup, digits or punctuation stand between them, so a place can be
//! written from any copy of the text.

use std::ops::Range;

use super::markup::{Page, Tag};
use super::scan::PlainText;
use crate::readers::text::{has_arabic, is_arabic};

/// The text from one place up to another, if both are there.
pub(super) fn between(flow: &PlainText, from: &str, until: &str) -> Option<Range<usize>> {
    let (start, words) = find(flow, from, 0)?;
    let (end, _) = find(flow, until, flow.text.ceil_char_boundary(words + 1))?;
    (start < end).then_some(start..end)
}

/// Where the first such place from `after` on begins, and where its words do.
fn find(flow: &PlainText, place: &str, after: usize) -> Option<(usize, usize)> {
    let len = flow.text.len();
    let on_page = place.split_once(' ').and_then(|(page, words)| {
        let (volume, number) = page.split_once(':')?;
        Some((Page { volume: Some(volume.parse().ok()?), number: number.parse().ok()? }, words))
    });
    let at = match (place, on_page) {
        ("start", _) => return Some((0, 0)),
        ("end", _) => return Some((len, len)),
        (_, None) => search(&flow.text, after..len, place),
        // An introduction may have page numbers that the book has too.
        (_, Some((page, words))) => {
            let starts = [0].into_iter().chain(flow.marks.iter().map(|mark| mark.at));
            let mut pages = starts.zip(&flow.marks).filter(|(_, mark)| mark.page == page);
            pages.find_map(|(start, mark)| search(&flow.text, start.max(after)..mark.at, words))
        }
    }?;
    Some((lead_in(flow, at), at))
}

fn arabic_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_arabic(c)).filter(|word| !word.is_empty())
}

/// Where `words` first begin within `span`.
fn search(text: &str, span: Range<usize>, words: &str) -> Option<usize> {
    let first = arabic_words(words).next()?;
    let count = arabic_words(words).count();
    text.get(span.clone())?.match_indices(first).map(|(at, _)| span.start + at).find(|&at| {
        !text[..at].ends_with(is_arabic)
            && arabic_words(&text[at..]).take(count).eq(arabic_words(words))
    })
}

/// The start of the tags, number or bracket that stand before the word at `at`.
fn lead_in(flow: &PlainText, at: usize) -> usize {
    let before = &flow.paragraphs[..flow.paragraphs.partition_point(|p| p.span.start <= at)];
    match before.split_last() {
        Some((own, earlier)) if !has_arabic(&flow.text[own.span.start..at]) => {
            let bare = earlier.iter().rev().take_while(|paragraph| {
                paragraph.tag != Tag::Text && !has_arabic(&flow.text[paragraph.span.clone()])
            });
            bare.last().unwrap_or(own).span.start
        }
        _ => flow.text[..at].trim_end_matches(['(', '[', '«', '"']).len(),
    }
}
