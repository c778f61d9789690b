//! Turns the points of an outline into reports, each under its headings.

use std::ops::Range;

use super::cut::Cutter;
use super::grades::leading;
use super::headings::UNTAGGED;
use super::notes::Calls;
use super::point::{Point, PointKind};
use super::stretch::Stretches;
use super::units::is_prayer;
use super::{PASSAGE_LETTERS, anchor};
use crate::catalog::Kind;
use crate::readers::cues::{Cue, Words};
use crate::readers::label::Label;
use crate::readers::text::{MAX_LETTERS, has_arabic, pieces, tidy, without_calls};
use crate::report::{Grade, Locator, Report, Role};

/// What the text before may leave at the start of a piece.
const STRAY: [char; 7] = [' ', '\n', '-', '.', ':', '،', ')'];
/// A heading of more words than this says something, and is kept as text too.
const TITLE_WORDS: usize = 16;
/// A heading is clipped to this many letters.
const TITLE_LETTERS: usize = 200;
/// A sermon, a letter or a prayer is cut only past this many letters, which none is known to reach.
const WHOLE_LETTERS: usize = 40_000;

struct Heading {
    rank: u8,
    title: String,
    number: Option<u32>,
    editors: bool,
    /// Its span, until some piece stands under it.
    unused: Option<Range<usize>>,
}

pub(super) struct Book<'a> {
    cutter: Cutter<'a>,
    known: &'a Stretches,
    /// Whether numbers restart in each chapter.
    restarts: bool,
    has_notes: bool,
    headings: Vec<Heading>,
    /// Where a heading starts that is the first words of the whole text after it.
    lead_in: Option<usize>,
    /// The first piece of the last report.
    last_report: usize,
    calls: Calls,
    reports: Vec<Report>,
}

impl<'a> Book<'a> {
    /// The reports, and the footnote calls that they make.
    pub(super) fn read(
        cutter: Cutter<'a>,
        points: &[Point],
        known: &'a Stretches,
        has_notes: bool,
    ) -> (Vec<Report>, Calls) {
        let numbers =
            || points.iter().filter(|p| p.what == PointKind::Item).filter_map(|p| p.number);
        let firsts = numbers().filter(|&number| number == 1).count();
        let highest = numbers().max().unwrap_or(0) as usize;
        let ends = points.iter().skip(1).map(|point| point.at).chain([cutter.flow.text.len()]);
        let mut book = Self {
            cutter,
            known,
            restarts: firsts > 1 && highest * 3 < numbers().count() * 2 + 2,
            has_notes,
            headings: Vec::new(),
            lead_in: None,
            last_report: 0,
            calls: Calls::default(),
            reports: Vec::with_capacity(points.len()),
        };
        for (index, (point, end)) in points.iter().zip(ends).enumerate() {
            let before_whole =
                points.get(index + 1).is_some_and(|next| next.what == PointKind::Whole);
            book.take(point, point.text.min(end)..end, before_whole);
        }
        book.close_headings(0);
        (book.reports, book.calls)
    }

    fn take(&mut self, point: &Point, mut span: Range<usize>, before_whole: bool) {
        let text = &self.cutter.flow.text[span.clone()];
        let rijal = self.cutter.kind == Kind::Rijal;
        let editors = self.known.is_editors(point.at);
        // The editor's headings end with his words.
        if let Some(first) = self.headings.iter().find(|heading| heading.editors && !editors) {
            self.close_headings(first.rank);
        }
        let role = match point.what {
            PointKind::Heading(rank) => {
                self.heading(rank, point.number, span.clone(), editors);
                return self.long_heading(span, before_whole);
            }
            PointKind::Skip => return,
            PointKind::Grade => {
                let after = self.cutter.quirks.grading.as_ref().and_then(|g| g.after.as_deref());
                return self.grade(
                    text.trim_start_matches(after.unwrap_or_default())
                        .trim_start_matches([' ', ':']),
                );
            }
            PointKind::Editor => Role::Editor,
            PointKind::Whole => {
                span.start = self.lead_in.take().unwrap_or(span.start);
                return self.emit_within(span, Role::Report, point.number, WHOLE_LETTERS);
            }
            PointKind::Item if rijal && !Words::first(text, 2).open(Cue::Chain) => Role::Entry,
            PointKind::Item => Role::Report,
            PointKind::Text if self.under_report_title() => Role::Report,
            PointKind::Text => self.cutter.role_of(span.clone()),
        };
        let mut number = point.number.filter(|_| point.what == PointKind::Item);
        let grading = self.cutter.quirks.grading.as_ref().filter(|_| point.what == PointKind::Item);
        let grade = grading.filter(|grading| grading.after.is_none()).and_then(|_| leading(text));
        span.start += grade.map_or(0, |(_, len)| len);
        self.last_report = self.reports.len();
        // A grade is of all that stands under the number.
        let parts = match grading {
            Some(_) => vec![(span, role)],
            None => self.cutter.cut(span, role, number.is_some()),
        };
        for (part, role) in parts {
            self.emit(part, role, number.take());
        }
        self.grade(grade.map_or("", |(words, _)| words));
    }

    /// Gives the last report a grade in these words.
    fn grade(&mut self, words: &str) {
        let Some(grading) = self.cutter.quirks.grading.as_ref().filter(|_| has_arabic(words))
        else {
            return;
        };
        let grade = Grade { grade: tidy(words), author: grading.author.clone(), source: None };
        let pieces = self.reports.iter_mut().skip(self.last_report);
        pieces.for_each(|piece| piece.grades.push(grade.clone()));
    }

    /// Whether the last heading announces a sermon, a letter or a prayer.
    fn under_report_title(&self) -> bool {
        self.headings.last().is_some_and(|last| Words::first(&last.title, 4).open_report())
    }

    fn heading(&mut self, mut rank: u8, number: Option<u32>, span: Range<usize>, editors: bool) {
        let text = &self.cutter.flow.text[span.clone()];
        let title = title(text);
        let words = Words::first(&title, 2);
        // An untagged heading is level with the last one that begins with the same word.
        let alike = |other: &&Heading| other.title.split(' ').next() == title.split(' ').next();
        if rank >= UNTAGGED * 2 - 1
            && let Some(other) = self.headings.iter().rfind(alike)
        {
            rank = rank.min(other.rank);
        }
        // A title may take two headings: "Chapter nine", then "On what happened".
        let continues = ![Cue::Book, Cue::Chapter].into_iter().any(|cue| words.begin(cue));
        if let Some(last) = self.headings.last()
            && continues
            && number.is_none()
            && last.unused.is_some()
            && last.rank == rank
        {
            rank += 1;
        }
        self.close_headings(rank);
        self.headings.push(Heading {
            rank,
            title,
            number,
            editors,
            unused: Some(bare_title(text, span.clone())),
        });
    }

    /// Keeps a heading as text too, if it says more than a title does.
    fn long_heading(&mut self, span: Range<usize>, before_whole: bool) {
        let text = &self.cutter.flow.text[span.clone()];
        let long = text.split_whitespace().filter(|word| has_arabic(word)).count() > TITLE_WORDS;
        // A prayer's first words may have been tagged with its title.
        if !(long || before_whole && Words::of(text).count(Cue::Invocation) > 0) {
            return;
        }
        let span = bare_title(text, span);
        if before_whole {
            self.lead_in = Some(span.start);
            return;
        }
        let role = self.cutter.role_of(span.clone());
        for (part, role) in self.cutter.cut(span, role, false) {
            self.emit(part, role, None);
        }
    }

    /// Drops the headings of `rank` and below. One with nothing under it is kept as a passage.
    fn close_headings(&mut self, rank: u8) {
        if let Some(last) = self.headings.last().filter(|last| last.rank >= rank)
            && let Some(span) = last.unused.clone()
        {
            self.emit(span, Role::Prose, None);
        }
        self.headings.retain(|heading| heading.rank < rank);
    }

    fn emit(&mut self, span: Range<usize>, role: Role, number: Option<u32>) {
        if self.cutter.quirks.prayers && is_prayer(&self.cutter.flow.text[span.clone()]) {
            // Without a number, so long a text may be several prayers.
            let limit = if number.is_some() { WHOLE_LETTERS } else { MAX_LETTERS };
            return self.emit_within(span, Role::Report, number, limit);
        }
        // A critic's verdict must stay with the saying, even where that was taken for prose.
        let limit = match role {
            Role::Prose if self.cutter.critic() => PASSAGE_LETTERS * 2,
            Role::Prose | Role::Editor => PASSAGE_LETTERS,
            _ => MAX_LETTERS,
        };
        self.emit_within(span, role, number, limit);
    }

    fn emit_within(&mut self, span: Range<usize>, role: Role, number: Option<u32>, limit: usize) {
        let Cutter { flow, pages, .. } = self.cutter;
        for run in pages.runs(span) {
            for piece in pieces(&flow.text[run.clone()], limit) {
                let text = flow.text[run.clone()][piece.clone()].trim_start_matches(STRAY);
                let start = run.start + piece.end - text.len();
                if has_arabic(text) {
                    self.push(start..start + text.trim_end().len(), role, number);
                }
            }
        }
    }

    fn push(&mut self, span: Range<usize>, role: Role, number: Option<u32>) {
        let Cutter { flow, pages, .. } = self.cutter;
        let index = self.reports.len();
        let arabic = without_calls(&flow.text[span.clone()], |at, call| {
            if let Some(page) = self.has_notes.then(|| pages.page_at(span.start + at)).flatten() {
                self.calls.add(page, call, index);
            }
        });
        let front_matter = pages.page_at(span.start).is_some_and(|page| page.volume.is_none());
        let editors = self.known.is_editors(span.start);
        let number = number.filter(|_| !front_matter && !editors);
        let chapter = self.headings.iter().rev().find_map(|heading| heading.number);
        let own = |heading: &&mut Heading| heading.editors == editors;
        self.headings.iter_mut().filter(own).for_each(|heading| heading.unused = None);
        let above = self.headings.iter().filter(|heading| heading.editors == editors);
        self.reports.push(Report {
            anchor: anchor(flow.source(span.start)),
            role: if front_matter || editors { Role::Editor } else { role },
            arabic,
            chapter: above.map(|heading| heading.title.clone()).collect(),
            locator: Locator {
                number: number.map(|number| number.to_string()),
                chapter_number: chapter.filter(|_| self.restarts && number.is_some()),
                ..pages.locate(span)
            },
            ..Report::default()
        });
    }
}

/// The `span` of a heading's `text`, without the `( 12` and `)` that JK puts around it.
fn bare_title(text: &str, span: Range<usize>) -> Range<usize> {
    let Some(inner) = text.strip_prefix("( ") else { return span };
    let inner = &inner[Label::parse(inner).map_or(0, |label| label.len)..];
    let start = span.end - inner.len();
    start..start + inner.trim_end().trim_end_matches(')').len()
}

/// A heading without its number, its calls and its ornamental brackets.
fn title(text: &str) -> String {
    let text = without_calls(text, |_, _| {}).replace(['(', ')', '[', ']'], " ");
    let text = text.trim_start_matches([' ', '-', '.', '=']);
    let text = &text[Label::parse(text).map_or(0, |label| label.len)..];
    let mut title = String::new();
    for word in text.trim_end_matches([' ', '\n', '-', '.', ':']).split_whitespace() {
        if title.len() > TITLE_LETTERS * 2 {
            title.push('…');
            break;
        }
        title.extend([if title.is_empty() { "" } else { " " }, word]);
    }
    title
}
