//! Dropping the English of a chapter's heading where it is another chapter's.

use super::Correction;
use crate::report::Report;

pub(super) fn mend(correction: &Correction, reports: &mut [Report]) {
    if correction.wrong_headings.is_empty() {
        return;
    }
    let is_listed = |report: &Report| {
        report.locator.number.as_ref().is_some_and(|own| correction.wrong_headings.contains(own))
    };
    let chapters = reports.chunk_by_mut(|a, b| a.chapter == b.chapter);
    for report in chapters.filter(|chapter| chapter.iter().any(is_listed)).flatten() {
        let english = report.chapter_english.last_mut().and_then(Option::take);
        if english.is_some() && english.as_ref() == report.chapter.last() {
            report.chapter.pop();
            report.chapter_english.pop();
        }
    }
}
