//! OpenITI mARkdown.
//!
//! `scan` strips the markup, `outline` finds headings and numbers, `cut` finds the reports that
//! have none, and `pages` and `notes` say where each stands and what its editor adds.

mod cut;
mod headings;
mod notes;
mod numbers;
mod outline;
mod pages;
mod scan;

use std::ops::Range;

use self::cut::Cutter;
use self::headings::UNTAGGED;
use self::notes::Calls;
use self::outline::{Point, What, outline};
use self::pages::Pages;
use self::scan::{Flow, Scan, Tag};
use super::cues::{Cue, Words};
use super::label::Label;
use super::text::{MAX_LETTERS, has_arabic, pieces, without_calls};
use super::{File, ReadError};
use crate::catalog::Kind;
use crate::report::{Locator, Report, Role};

const HEADER_END: &str = "#META#Header#End#";
/// What the text before may leave at the start of a piece.
const STRAY: [char; 7] = [' ', '\n', '-', '.', ':', '،', ')'];
/// About 300 words.
const PASSAGE_LETTERS: usize = 1500;
/// A heading of more words than this says something, and is kept as text too.
const TITLE_WORDS: usize = 16;
/// A heading is clipped to this many letters.
const TITLE_LETTERS: usize = 200;

/// No two pieces begin within four bytes, and smaller anchors make shorter references.
fn anchor(source: usize) -> u64 {
    source as u64 / 4
}

pub(super) fn read(file: &File, kind: Kind) -> Result<Vec<Report>, ReadError> {
    let text = file.text()?;
    let header =
        text.find(HEADER_END).ok_or_else(|| file.error(format!("no {HEADER_END} line")))?;
    let scan = Scan::new(text, header + HEADER_END.len());
    let mut reports = if kind == Kind::Quran { verses(&scan) } else { book(&scan, kind) };
    for report in &mut reports {
        report.anchor += u64::from(file.source.part) << super::PART_SHIFT;
    }
    Ok(reports)
}

/// Paragraphs of `sura|verse| text`. The page markers only count suras.
fn verses(scan: &Scan) -> Vec<Report> {
    let verse = |paragraph: &scan::Paragraph| {
        let text = &scan.body.text[paragraph.span.clone()];
        let label = Label::parse(text).filter(|label| label.len < text.len())?;
        let number = Some(format!("{}:{}", label.first?, label.last?));
        Some(Report {
            anchor: anchor(paragraph.source),
            role: Role::Verse,
            arabic: text[label.len..].to_owned(),
            locator: Locator { number, ..Locator::default() },
            ..Report::default()
        })
    };
    scan.body.paragraphs.iter().filter_map(verse).collect()
}

fn book(scan: &Scan, kind: Kind) -> Vec<Report> {
    let pages = Pages::new(scan);
    let kind =
        if kind == Kind::Rijal && reports_under_names(&scan.body) { Kind::Hadith } else { kind };
    let points = outline(&scan.body, &pages, kind);
    let numbers = || points.iter().filter(|p| p.what == What::Item).filter_map(|p| p.number);
    let firsts = numbers().filter(|&number| number == 1).count();
    let highest = numbers().max().unwrap_or(0) as usize;

    let mut book = Book {
        cutter: Cutter { flow: &scan.body, pages: &pages, kind },
        restarts: firsts > 1 && highest * 3 < numbers().count() * 2 + 2,
        has_notes: !scan.notes.marks.is_empty(),
        headings: Vec::new(),
        calls: Calls::default(),
        reports: Vec::with_capacity(points.len()),
    };
    let ends = points.iter().skip(1).map(|point| point.at).chain([scan.body.text.len()]);
    for (point, end) in points.iter().zip(ends) {
        book.take(point, point.text.min(end)..end);
    }
    book.close_headings(0);
    let Book { mut reports, calls, .. } = book;
    notes::place(&scan.notes, &calls, &mut reports);
    reports.sort_by_key(|report| report.anchor);
    reports
}

/// Whether a book on narrators is a collection of numbered reports, with names for headings.
fn reports_under_names(flow: &Flow) -> bool {
    let (mut names, mut reports) = (0, 0);
    for paragraph in &flow.paragraphs {
        match (paragraph.tag, Label::parse(&flow.text[paragraph.span.clone()])) {
            (Tag::Heading(_), None) => names += 1,
            (Tag::Text, Some(_)) => reports += 1,
            (Tag::Item, _) => return false,
            _ => {}
        }
    }
    names <= reports && reports < names * 5
}

struct Heading {
    rank: u8,
    title: String,
    number: Option<u32>,
    /// Its span, until some piece stands under it.
    unused: Option<Range<usize>>,
}

struct Book<'a> {
    cutter: Cutter<'a>,
    /// Whether numbers restart in each chapter.
    restarts: bool,
    has_notes: bool,
    headings: Vec<Heading>,
    calls: Calls,
    reports: Vec<Report>,
}

impl Book<'_> {
    fn take(&mut self, point: &Point, span: Range<usize>) {
        let text = &self.cutter.flow.text[span.clone()];
        let rijal = self.cutter.kind == Kind::Rijal;
        let role = match point.what {
            What::Heading(rank) => return self.heading(rank, point.number, span),
            What::Editor => Role::Editor,
            What::Item if rijal && !Words::first(text, 2).open(Cue::Chain) => Role::Entry,
            What::Item => Role::Report,
            What::Text if self.under_report_title() => Role::Report,
            What::Text => self.cutter.role_of(span.clone()),
        };
        let mut number = point.number.filter(|_| point.what == What::Item);
        for (part, role) in self.cutter.cut(span, role, number.is_some()) {
            self.emit(part, role, number.take());
        }
    }

    /// Whether the last heading announces a sermon, a letter or a prayer.
    fn under_report_title(&self) -> bool {
        self.headings.last().is_some_and(|last| Words::first(&last.title, 4).open_report())
    }

    fn heading(&mut self, mut rank: u8, number: Option<u32>, span: Range<usize>) {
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
            unused: Some(bare_title(text, span.clone())),
        });
        if text.split_whitespace().filter(|word| has_arabic(word)).count() > TITLE_WORDS {
            let span = bare_title(text, span);
            let role = self.cutter.role_of(span.clone());
            for (part, role) in self.cutter.cut(span, role, false) {
                self.emit(part, role, None);
            }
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
        let Cutter { flow, pages, kind } = self.cutter;
        // A critic's verdict must stay with the saying, even where that was taken for prose.
        let critic = matches!(kind, Kind::Fabrications | Kind::Popular);
        let limit = match role {
            Role::Prose if critic => PASSAGE_LETTERS * 2,
            Role::Prose | Role::Editor => PASSAGE_LETTERS,
            _ => MAX_LETTERS,
        };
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
        let number = number.filter(|_| !front_matter);
        let chapter = self.headings.iter().rev().find_map(|heading| heading.number);
        self.headings.iter_mut().for_each(|heading| heading.unused = None);
        self.reports.push(Report {
            anchor: anchor(flow.source(span.start)),
            role: if front_matter { Role::Editor } else { role },
            arabic,
            chapter: self.headings.iter().map(|heading| heading.title.clone()).collect(),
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
    let text = text.trim_start_matches([' ', '-', '.']);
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
