//! A later scholar's grades, where an edition prints them among the reports.

use std::ops::Range;

use super::point::PointKind;
use super::quirks::Grading;
use super::scan::PlainText;
use super::stretch::Stretch;
use crate::readers::cues::{Cue, Words};
use crate::readers::text::call;

/// Each grade that follows its report, and each running title.
pub(super) fn stretches(flow: &PlainText, grading: &Grading) -> Vec<Stretch> {
    let found = flow.paragraphs.iter().filter_map(|paragraph| {
        let Range { start, end } = paragraph.span;
        let text = &flow.text[start..end];
        if grading.running_title.as_deref() == Some(text.trim_matches(['(', ')', ' '])) {
            return Some(Stretch::new(start..end, PointKind::Skip));
        }
        text.starts_with(grading.after.as_deref()?).then(|| {
            let page_end = flow.marks.get(flow.marks.partition_point(|mark| mark.at <= start));
            Stretch::new(start..page_end.map_or(flow.text.len(), |mark| mark.at), PointKind::Grade)
        })
    });
    found.collect()
}

/// The grade in brackets that opens a report's `text`, and the length of all before the report.
pub(super) fn leading(text: &str) -> Option<(&str, usize)> {
    let rest = text.trim_start_matches([' ', '\n', '-', 'م']);
    let rest = rest[call(rest).map_or(0, |(_, len)| len)..].trim_start();
    let (grade, rest) = rest.strip_prefix('(')?.split_once(')')?;
    let graded = Words::first(grade, 1).begin(Cue::Verdict) && !grade.contains('(');
    graded.then(|| (grade.trim(), text.len() - rest.len()))
}
