//! Which pages a stretch of text is on.

use std::ops::Range;

use super::markup::{Mark, Page};
use super::scan::Scan;
use crate::report::Locator;

/// A range wider than this says too little to cite.
const WIDEST_GUESS: u32 = 5;

pub(super) struct Pages<'a> {
    marks: &'a [Mark],
    turns: &'a [(usize, u32)],
    /// Whether most of the file's markers name no page. The rest are then only near their place.
    loose: bool,
    /// More bytes than this between two markers are more than one page.
    full_page: usize,
}

impl<'a> Pages<'a> {
    pub(super) fn new(scan: &'a Scan, printed: bool) -> Self {
        let marks = &scan.body.marks;
        let mut sizes: Vec<usize> = Vec::new();
        let mut ends = marks.chunk_by(|a, b| a.page == b.page).filter_map(<[Mark]>::last);
        let mut before = ends.next();
        for mark in ends {
            let next = before.filter(|before| before.page.number + 1 == mark.page.number);
            sizes.extend(next.map(|before| mark.at.saturating_sub(before.at)));
            before = Some(mark);
        }
        sizes.sort_unstable();
        let full_page = sizes.get(sizes.len() * 9 / 10).map_or(4000, |size| size * 3 / 2).max(1200);
        let loose = !printed || scan.blank_marks * 4 > marks.len();
        Self { marks, turns: &scan.turns, loose, full_page }
    }

    /// The index of the marker that closes the page at `at`.
    fn closing(&self, at: usize) -> usize {
        self.marks.partition_point(|mark| mark.at <= at)
    }

    pub(super) fn page_at(&self, at: usize) -> Option<Page> {
        self.marks.get(self.closing(at)).map(|mark| mark.page)
    }

    /// Whether a page ends within `span`.
    pub(super) fn breaks(&self, span: Range<usize>) -> bool {
        let next = self.marks.partition_point(|mark| mark.at < span.start);
        let turn = self.turns.partition_point(|&(at, _)| at < span.start);
        self.marks.get(next).is_some_and(|mark| mark.at <= span.end)
            || self.turns.get(turn).is_some_and(|&(at, _)| at <= span.end)
    }

    /// Cuts `span` wherever one range of pages could not describe it, as at a volume's end.
    pub(super) fn runs(&self, span: Range<usize>) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        let mut start = span.start;
        let inside = (self.closing(span.start)..self.marks.len()).filter(|_| !self.loose);
        for index in inside.take_while(|&index| self.marks[index].at + 1 < span.end) {
            let Mark { at, page } = self.marks[index];
            let apart =
                self.marks.get(index + 1).map_or(span.end - at > self.full_page / 4, |next| {
                    next.page.volume != page.volume || next.page.number.abs_diff(page.number) > 20
                });
            if apart && at > start {
                runs.push(start..at);
                start = at;
            }
        }
        runs.push(start..span.end);
        runs
    }

    /// The volume and pages of `span`, which is one run without spaces at its ends.
    pub(super) fn locate(&self, span: Range<usize>) -> Locator {
        self.try_locate(span).unwrap_or_default()
    }

    fn try_locate(&self, span: Range<usize>) -> Option<Locator> {
        let first = self.closing(span.start);
        let last = self.closing(span.end.saturating_sub(1));
        let Mark { at, page } = *self.marks.get(first)?;
        let marks = self.marks.get(first..=last.min(self.marks.len() - 1))?;
        let numbers = || marks.iter().map(|mark| mark.page.number);
        let (mut low, high) = (numbers().min()?, numbers().max()?);
        let before = first.checked_sub(1).map(|index| self.marks[index]);
        let since = before.filter(|b| b.page.volume == page.volume && b.page.number <= low);
        if self.loose {
            low = since?.page.number;
            let known = last < self.marks.len() && self.marks[last].page.volume == page.volume;
            return (known && high - low < WIDEST_GUESS).then(|| page.locator(low, high + 1));
        }
        // Skipped pages are blank or all notes, unless there is too much text for that.
        let size = at.saturating_sub(before.map_or(0, |before| before.at));
        let earliest = since.map_or(1, |before| before.page.number + 1);
        if size > self.full_page && earliest < low {
            let needed = u32::try_from(size / (self.full_page / 3).max(1)).unwrap_or(u32::MAX);
            let earliest = earliest.max(low.saturating_sub(needed));
            if low - earliest > WIDEST_GUESS {
                return None;
            }
            low = earliest;
        }
        // Such a marker names only the page that its text begins on.
        let turned = self.turns[..self.turns.partition_point(|&(at, _)| at < span.end)].last();
        let turned = turned.filter(|&&(at, _)| before.is_none_or(|before| at >= before.at));
        let turned =
            turned.map(|&(_, page)| page).filter(|page| page.abs_diff(high) <= WIDEST_GUESS * 2);
        Some(page.locator(low, high.max(turned.unwrap_or(0))))
    }
}
