//! The editor's notes: given to the report that calls them, or else kept as passages.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::markup::Page;
use super::scan::PlainText;
use super::{PASSAGE_LETTERS, anchor};
use crate::readers::label::Label;
use crate::readers::text::{has_arabic, pieces};
use crate::report::{Report, Role};

/// The report that makes each call on each page, or `None` if several do.
#[derive(Default)]
pub(super) struct Calls(FxHashMap<(Page, u32), Option<usize>>);

impl Calls {
    pub(super) fn add(&mut self, page: Page, call: u32, report: usize) {
        let caller = self.0.entry((page, call)).or_insert(Some(report));
        *caller = caller.filter(|&caller| caller == report);
    }
}

pub(super) fn place(notes: &PlainText, calls: &Calls, reports: &mut Vec<Report>) {
    let pages = notes.marks.iter().map(|mark| (mark.at, Some(mark.page)));
    let mut start = 0;
    for (end, page) in pages.chain([(notes.text.len(), None)]) {
        let Some(text) = notes.text.get(start..end) else { continue };
        let mut given: Vec<Range<usize>> = Vec::new();
        for (call, span, words) in if page.is_some() { numbered(text) } else { Vec::new() } {
            if let Some(caller) = page.and_then(|page| *calls.0.get(&(page, call))?) {
                reports[caller].notes.push(text[words..span.end].trim().to_owned());
                given.push(span);
            }
        }
        // What lies between the notes that were given away stays together.
        let ends = given.iter().map(|span| (span.start, span.end));
        let mut from = 0;
        for (to, next) in ends.chain([(text.len(), text.len())]) {
            for piece in pieces(&text[from..to], PASSAGE_LETTERS) {
                let arabic = text[from..to][piece.clone()].trim_start();
                let at = start + from + piece.end - arabic.len();
                if has_arabic(arabic) {
                    reports.push(Report {
                        anchor: anchor(notes.source(at)),
                        role: Role::Editor,
                        arabic: arabic.trim_end().to_owned(),
                        locator: page.map(|p| p.locator(p.number, p.number)).unwrap_or_default(),
                        ..Report::default()
                    });
                }
            }
            from = next;
        }
        start = end;
    }
}

/// The notes of one page, which count from 1: each one's number, span, and start of its words.
fn numbered(text: &str) -> Vec<(u32, Range<usize>, usize)> {
    let mut notes: Vec<(u32, Range<usize>, usize)> = Vec::new();
    let starts = text.match_indices([' ', '\n']).map(|(at, _)| at + 1);
    for at in [0].into_iter().chain(starts) {
        let next = notes.len() as u32 + 1;
        let begun = notes.last().map_or(0, |(_, _, words)| *words);
        let Some(label) = Label::parse(&text[at..]).filter(|_| at >= begun) else { continue };
        let lead = text[..at].trim_end();
        let after_stop = lead.is_empty() || lead.ends_with(['.', ')', '"']);
        let opens = text[at..].starts_with(|c: char| c == '(' || c.is_numeric());
        if opens && label.first == Some(next) && (label.bracketed || label.dashed && after_stop) {
            if let Some((_, span, _)) = notes.last_mut() {
                span.end = at;
            }
            // The note may itself begin with a number.
            let printed = &text[at..at + label.len];
            let len = printed.find([')', '-']).map_or(label.len, |end| end + 1);
            let words = text[at + len..].trim_start_matches(['-', ' ']);
            notes.push((next, at..text.len(), text.len() - words.len()));
        }
    }
    notes
}
