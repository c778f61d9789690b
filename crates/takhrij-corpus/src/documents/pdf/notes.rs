//! The notes of a PDF, which has only their printed numbers to join them to their calls.
//!
//! Numbered lines are notes if the text before them calls those numbers. A note is joined to a
//! call only where no other can be meant. Otherwise it is set aside, and cites nothing in the text.

use std::ops::Range;

use crate::documents::lines::Line;
use crate::readers::label::{digit, number};

const HIGHEST: u32 = 999;
/// A note has at most so many lines,
const LONGEST: usize = 40;
/// and a page at most so many under its notes.
const FOOT: usize = 3;
/// So many lists are tried, from the end, for the notes of a page or of the document.
const MOST_TRIES: usize = 50;
const CLOSING: [char; 7] = ['"', '”', '’', '»', '«', '﴾', '﴿'];

/// How a number is written.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Bare,
    Round,
    Square,
    /// As in a list: `1.`, `1)` or `1-`.
    Listed,
}

/// A number that may call a note, or open one.
#[derive(Clone)]
pub(super) struct Mark {
    pub(super) line: usize,
    pub(super) bytes: Range<usize>,
    pub(super) number: u32,
    style: Style,
}

pub(super) struct Note {
    pub(super) mark: Mark,
    pub(super) lines: Range<usize>,
    pub(super) is_endnote: bool,
    pub(super) call: Option<Mark>,
}

/// The number that starts at a `byte` of a line, with its brackets. Fonts may have those mirrored.
fn mark(line: usize, text: &str, byte: usize) -> Option<Mark> {
    let (number, length) = number(&text[byte..]).filter(|it| (1..=HIGHEST).contains(&it.0))?;
    let end = byte + length;
    let (style, bytes) = match (text[..byte].chars().next_back(), text[end..].chars().next()) {
        (Some('('), Some(')')) | (Some(')'), Some('(')) => (Style::Round, byte - 1..end + 1),
        (Some('['), Some(']')) | (Some(']'), Some('[')) => (Style::Square, byte - 1..end + 1),
        _ => (Style::Bare, byte..end),
    };
    let mut after = text[bytes.end..].chars();
    let goes_on = after.next().is_some_and(|c| ".,:/-–".contains(c))
        && after.next().is_some_and(char::is_numeric);
    (!goes_on).then_some(Mark { line, bytes, number, style })
}

fn opening(line: usize, text: &str) -> Option<Mark> {
    let mut mark = mark(line, text, text.find(|c| digit(c).is_some())?)?;
    let rest = &text[mark.bytes.end..];
    if mark.style == Style::Bare && rest.trim_start().starts_with(['.', ')', '-']) {
        mark.style = Style::Listed;
        mark.bytes.end += rest.len() - rest.trim_start().len() + 1;
    }
    text[..mark.bytes.start].trim().is_empty().then_some(mark)
}

/// The numbers in a line that may be calls: in brackets, or hard against what is before them.
fn calls(line: usize, text: &str) -> impl Iterator<Item = Mark> {
    let starts = text.char_indices().filter(|&(byte, c)| {
        digit(c).is_some() && !text[..byte].ends_with(|c: char| c.is_numeric())
    });
    starts.filter_map(move |(byte, _)| mark(line, text, byte)).filter(|mark| {
        let before = &text[..mark.bytes.start];
        let last_word = before.strip_suffix(['.', ',', ':', '/', '-', '–']).unwrap_or(before);
        let is_attached = !before.ends_with([' ', '(', '['])
            && !last_word.ends_with(char::is_numeric)
            || before.trim_end().ends_with(CLOSING);
        !before.trim().is_empty()
            && !text[mark.bytes.end..].starts_with(char::is_alphanumeric)
            && (mark.style != Style::Bare || is_attached)
    })
}

/// Notes in a row, each with its lines.
type List = Vec<(Mark, Range<usize>)>;

struct Finder<'a> {
    lines: &'a [Line],
    pages: &'a [usize],
    /// Those that no note has taken, in order.
    openings: Vec<Mark>,
    /// The same, by their numbers first.
    calls: Vec<Mark>,
    notes: Vec<Note>,
}

/// The notes among `lines`, which are on these `pages`, in order.
pub(super) fn find(lines: &[Line], pages: &[usize]) -> Vec<Note> {
    let numbered = || lines.iter().enumerate();
    let mut finder = Finder {
        lines,
        pages,
        openings: numbered().filter_map(|(at, line)| opening(at, &line.text)).collect(),
        calls: numbered().flat_map(|(at, line)| calls(at, &line.text)).collect(),
        notes: Vec::new(),
    };
    finder.calls.sort_by_key(|call| call.number);
    // A list may end a page by chance, so it is the last thing to be taken for its footnotes.
    finder.footnotes(|style| style != Style::Listed);
    finder.endnotes();
    finder.footnotes(|style| style == Style::Listed);
    finder.notes.sort_by_key(|note| note.lines.start);
    finder.notes
}

fn within<'a>(marks: &'a [Mark], lines: &Range<usize>) -> &'a [Mark] {
    let place = |line| marks.partition_point(|mark| mark.line < line);
    &marks[place(lines.start)..place(lines.end)]
}

impl Finder<'_> {
    fn is_blank(&self, line: usize) -> bool {
        self.lines[line].bare().is_empty()
    }

    fn has_words(&self, lines: Range<usize>) -> bool {
        self.lines[lines].iter().any(|line| line.text.contains(char::is_alphabetic))
    }

    fn calls_of(&self, number: u32, text: &Range<usize>) -> &[Mark] {
        let place = |line| self.calls.partition_point(|it| (it.number, it.line) < (number, line));
        &self.calls[place(text.start)..place(text.end)]
    }

    fn is_called(&self, mark: &Mark, text: Range<usize>) -> bool {
        !self.calls_of(mark.number, &text).is_empty()
    }

    /// The lines of the notes that count up to the `last` of `openings`. It ends at a blank line.
    fn list(&self, openings: &[Mark], last: &Mark) -> List {
        let (start, page) = (last.line, self.pages[last.line]);
        let goes_on = |&at: &usize| {
            self.pages.get(at) == Some(&page) && !(self.is_blank(at) && self.has_words(start..at))
        };
        let end = start + (start..start + LONGEST).take_while(goes_on).count();
        let mut list = vec![(last.clone(), start..end)];
        let mut next = last;
        while let Some(mark) = within(openings, &(next.line.saturating_sub(LONGEST)..next.line))
            .iter()
            .rfind(|mark| mark.number + 1 == next.number && mark.style == next.style)
        {
            list.push((mark.clone(), mark.line..next.line));
            next = mark;
        }
        list.reverse();
        list
    }

    fn footnotes(&mut self, has_style: fn(Style) -> bool) {
        let (mut page, mut next_number) = (0..0, 1);
        let mut found = Vec::new();
        for lines in self.pages.chunk_by(|a, b| a == b) {
            page = page.end..page.end + lines.len();
            let openings = within(&self.openings, &page);
            let as_notes = |last: &Mark| {
                let mut list = self.list(openings, last);
                let own = list.last()?.1.clone();
                let under = (own.end..page.end).filter(|&at| !self.is_blank(at)).count();
                let first = list.iter().position(|(mark, _)| {
                    let goes_on = [1, next_number].contains(&mark.number);
                    let Some(above) = self.lines[page.start..mark.line].last().map(Line::bare)
                    else {
                        return false;
                    };
                    // A sentence may be wrapped just before a number of its own.
                    let rest = self.lines[mark.line].text[mark.bytes.end..].trim_start();
                    let is_wrapped = mark.line == last.line
                        && rest.starts_with(char::is_lowercase)
                        && above.ends_with(|c: char| c.is_alphabetic() || c == ',');
                    self.is_called(mark, page.start..mark.line) && !is_wrapped
                        || goes_on && above.is_empty() && mark.style == Style::Bare
                })?;
                (under <= FOOT && self.has_words(own)).then(|| list.split_off(first))
            };
            let tried = openings.iter().rev().filter(|mark| has_style(mark.style)).take(MOST_TRIES);
            if let Some(list) = tried.filter_map(as_notes).max_by_key(Vec::len) {
                next_number = list[list.len() - 1].0.number + 1;
                found.push((list, page.start));
            }
        }
        self.take(found, false);
    }

    fn endnotes(&mut self) {
        let mut end = self.lines.len();
        for _ in 0..MOST_TRIES {
            // A page's number is no note.
            let mut last = within(&self.openings, &(0..end)).iter().rev();
            let Some(last) = last.find(|it| self.has_words(it.line..it.line + 1)) else { return };
            let list = self.list(&self.openings, last);
            end = list[0].0.line;
            let called = || list.iter().filter(|(mark, _)| self.is_called(mark, 0..end)).count();
            if list[0].0.number == 1 && 2 * called() > list.len() {
                self.take(vec![(list, 0)], true);
            }
        }
    }

    /// Makes notes of each list, whose calls are between a line and its start.
    fn take(&mut self, lists: Vec<(List, usize)>, is_endnote: bool) {
        let (mut noted, mut used) = (vec![false; self.lines.len()], Vec::new());
        for (list, start) in lists {
            let text = &(start..list[0].0.line);
            let mut calls: Vec<_> = list.iter().map(|(mark, _)| self.call(mark, text)).collect();
            // Numbers that hang in the margin may come out together, before all their notes.
            let is_sure = calls.iter().flatten().is_sorted_by_key(|it| (it.line, it.bytes.start))
                && list.iter().all(|(_, lines)| self.has_words(lines.clone()));
            // The last would hold the next one too, if that one's number was not made out.
            let next = list[list.len() - 1].0.number + 1;
            calls.pop_if(|_| !self.calls_of(next, text).is_empty());
            calls.retain(|_| is_sure);
            let mut calls = calls.into_iter();
            for (mark, lines) in list {
                let call = calls.next().flatten();
                noted[lines.clone()].fill(true);
                used.extend(call.iter().map(|call| (call.line, call.bytes.start)));
                self.notes.push(Note { mark, lines, is_endnote, call });
            }
        }
        self.openings.retain(|mark| !noted[mark.line]);
        self.calls.retain(|it| {
            !noted[it.line] && used.binary_search(&(it.line, it.bytes.start)).is_err()
        });
    }

    /// The only call in the `text` that can be a `note`'s, or else the only one that ends a quotation.
    fn call(&self, note: &Mark, text: &Range<usize>) -> Option<Mark> {
        // Verses are numbered in round brackets too, and lists in every way.
        let suits = |call: &Mark| match note.style {
            Style::Bare => true,
            Style::Listed => call.style != Style::Round,
            style => call.style == style,
        };
        let mut calls: Vec<&Mark> =
            self.calls_of(note.number, text).iter().filter(|call| suits(call)).collect();
        if calls.len() > 1 {
            calls.retain(|call| {
                let before = &self.lines[call.line].text[..call.bytes.start];
                call.style == Style::Bare
                    && before.trim_end_matches(['.', ',', '،']).ends_with(CLOSING)
            });
        }
        <[&Mark; 1]>::try_from(calls).ok().map(|[only]| only.clone())
    }
}
