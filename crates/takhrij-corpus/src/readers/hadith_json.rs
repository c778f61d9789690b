//! hadith-json, by book or by chapter, and the packages that hold the same records.

use serde::Deserialize;

use super::hadith_db::{Meta, cited};
use super::headings::Heading;
use super::label::Label;
use super::text::{has_arabic, tidy};
use super::{Field, File, ReadError, push_record, translation};
use crate::corrections::Corrections;
use crate::report::Report;

#[derive(Deserialize)]
struct Collection {
    hadiths: Vec<Record>,
    #[serde(default)]
    chapters: Vec<Chapter>,
    chapter: Option<Chapter>,
}

#[derive(Deserialize)]
struct Chapter {
    /// A book inserted after book 35 is `35.2`.
    id: Option<f64>,
    arabic: Field,
    english: Field,
}

#[derive(Deserialize)]
struct Record {
    #[serde(rename = "chapterId")]
    chapter: Option<f64>,
    #[serde(deserialize_with = "super::required")]
    arabic: Field,
    english: Option<English>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct English {
    narrator: Field,
    pub text: Field,
}

pub(super) fn read(
    file: &File,
    meta: Option<&Meta>,
    corrections: &Corrections,
) -> Result<Vec<Report>, ReadError> {
    let Collection { hadiths, mut chapters, chapter } = file.json()?;
    let undivided = chapters.len() == 1;
    chapters.extend(chapter);
    let mut reports = Vec::with_capacity(hadiths.len());
    let mut position = 0;
    for records in hadiths.chunk_by(|a, b| a.chapter == b.chapter) {
        let id = records[0].chapter;
        let title = chapters.iter().find(|chapter| chapter.id == id);
        let title = title.map(|c| Heading { own: tidy(&c.arabic), english: tidy(&c.english) });
        let title = title.filter(|title| !title.own.is_empty());
        // An introduction and an inserted book have no number of their own.
        let book = id.filter(|id| id.fract() == 0.0 && *id >= 1.0).map(|id| id as u32);
        let book = book.or(undivided.then_some(1));

        // The metadata has no entry for a record without Arabic, nor for a few others.
        let listed = |place: u32, record: &Record| {
            has_arabic(&record.arabic) && !book.is_some_and(|b| corrections.is_unlisted((b, place)))
        };
        let counted = (1..).zip(records).filter(|(place, record)| listed(*place, record)).count();
        let find = |count| meta?.numbers(id?, &title.as_ref()?.own, count);
        let all = find(records.len());
        let skips = all.is_none();
        let mut numbers = all.or_else(|| find(counted)).unwrap_or_default().into_iter();

        for (place, record) in (1..).zip(records) {
            let mut report = Report {
                anchor: file.anchor(position),
                // The site's own markup, left in one record.
                arabic: tidy(&record.arabic.replace("$$", "")),
                ..Report::default().under(&title)
            };
            position += 1;
            report.locator.in_book = book.map(|book| (book, place));
            if !skips || listed(place, record) {
                report.locator.number = numbers.next().and_then(cited);
            }
            if corrections.has_footnotes() {
                part_footnotes(&mut report);
            }
            if let Some(English { narrator, text }) = &record.english {
                let english = tidy(&[&**narrator, &**text].join(" "));
                report.translations.extend(translation("en", english, None));
            }
            push_record(&mut reports, report);
        }
    }
    Ok(reports)
}

/// The editor's notes follow the text, from the first `1 -`. Their calls are bare digits.
fn part_footnotes(report: &mut Report) {
    let text = std::mem::take(&mut report.arabic);
    // A few records open with a number of their own.
    let label = Label::parse(&text).filter(|label| label.first > Some(1));
    let text = &text[label.map_or(0, |label| label.len)..];
    let digits = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    let start = { digits }.find(|&at| text[at + 1..].trim_start().starts_with('-'));
    let (author, notes) = text.split_at(start.unwrap_or(text.len()));
    report.arabic = tidy(&author.replace(|c: char| c.is_ascii_digit(), ""));
    report.notes.extend(Some(notes.to_owned()).filter(|notes| !notes.is_empty()));
}
