//! OpenITI mARkdown.
//!
//! `scan` strips the markup, `editors` sets aside what is not the author's, `outline` finds
//! headings and numbers, `units` what must stay whole, `cut` the reports that have no number, and
//! `book` puts them together. `pages` and `notes` say where each stands and what its editor adds.

mod book;
mod cut;
mod editors;
mod grades;
mod headings;
mod markup;
mod notes;
mod numbers;
mod outline;
mod pages;
mod place;
mod point;
mod quirks;
mod sayings;
mod scan;
mod sequence;
mod stretch;
mod units;

use self::book::Book;
use self::cut::Cutter;
use self::markup::Tag;
use self::outline::outline;
use self::pages::Pages;
use self::point::PointKind;
use self::quirks::Quirks;
use self::scan::{PlainText, Scan};
use self::stretch::{Stretch, Stretches};
use super::label::Label;
use super::{File, ReadError};
use crate::catalog::{Edition, Kind, Work};
use crate::report::{Locator, Report, Role};

const HEADER_END: &str = "#META#Header#End#";
/// About 300 words.
const PASSAGE_LETTERS: usize = 1500;

/// No two pieces begin within four bytes, and smaller anchors make shorter references.
fn anchor(source: usize) -> u64 {
    source as u64 / 4
}

pub(super) fn read(file: &File, work: &Work, edition: &Edition) -> Result<Vec<Report>, ReadError> {
    let text = file.text()?;
    let header =
        text.find(HEADER_END).ok_or_else(|| file.error(format!("no {HEADER_END} line")))?;
    let scan = Scan::new(text, header + HEADER_END.len());
    let mut reports =
        if work.kind == Kind::Quran { verses(&scan) } else { book(&scan, work, &edition.id) };
    for report in &mut reports {
        report.anchor += u64::from(file.source.part) << super::PART_SHIFT;
    }
    for &kept in &Quirks::of(&edition.id).kept_anchors {
        let next = reports.partition_point(|report| report.anchor < kept);
        reports.get_mut(next).into_iter().for_each(|report| report.anchor = kept);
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

fn book(scan: &Scan, work: &Work, edition: &str) -> Vec<Report> {
    let (flow, quirks) = (&scan.body, Quirks::of(edition));
    let pages = Pages::new(scan, !quirks.unpaged);
    let collection = work.kind == Kind::Rijal && reports_under_names(flow);
    let kind = if collection { Kind::Hadith } else { work.kind };
    let editors = editors::stretches(flow, edition).into_iter();
    let mut stretches: Vec<_> = editors.map(|span| Stretch::new(span, PointKind::Editor)).collect();
    stretches.extend(quirks.grading.iter().flat_map(|grading| grades::stretches(flow, grading)));
    let cutter = Cutter { flow, pages: &pages, kind, quirks };
    let mut points = outline(&cutter, &Stretches::new(&flow.text, stretches.clone()));
    stretches.extend(units::titled(flow, &points, quirks));
    stretches.extend(units::named(flow, edition));
    let known = Stretches::new(&flow.text, stretches);
    known.impose(&mut points, flow.text.len());
    let (mut reports, calls) = Book::read(cutter, &points, &known, !scan.notes.marks.is_empty());
    notes::place(&scan.notes, &calls, &mut reports);
    reports.sort_by_key(|report| report.anchor);
    for Report { locator, grades, .. } in &mut reports {
        if quirks.unpaged {
            (locator.volume, locator.page, locator.page_end) = (None, None, None);
        }
        locator.series = locator.number.as_ref().and(quirks.series.as_ref()).cloned();
        grades.iter_mut().for_each(|grade| grade.source = Some(work.title.clone()));
    }
    reports
}

/// Whether a book on narrators is a collection of numbered reports, with names for headings.
fn reports_under_names(flow: &PlainText) -> bool {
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
