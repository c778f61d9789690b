//! The labelled fields that sites print beside a citation: narrator, grader and grade.

use std::ops::Range;

use super::words::{Words, mark, role};
use super::{Claim, Found};

const FIELDS: u64 = role::GRADE_FIELD | role::GRADER_FIELD | role::NARRATOR_FIELD;
const LONGEST_VALUE: usize = 14;
/// The most words between a field and its citation: the label of the source.
const NEAR: usize = 2;

struct Field {
    role: u64,
    words: Range<usize>,
    value: Range<usize>,
}

/// Where the value starts, if a field's label starts at `at`.
fn label(words: &Words, at: usize) -> Option<usize> {
    let length = (at..at + 3).take_while(|&at| words[at].is(FIELDS)).count();
    (at + 1..=at + length).find(|&value| words[value].after(mark::COLON) && value < words.len())
}

fn fields(words: &Words) -> Vec<Field> {
    let (mut fields, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let Some(start) = label(words, at) else {
            at += 1;
            continue;
        };
        let ends = |&end: &usize| {
            let source = words[end].is(role::CUE) && words[end + 1].after(mark::COLON);
            words[end].after(mark::LINE | mark::BAR) || source || label(words, end).is_some()
        };
        let end = (start + 1..=start + LONGEST_VALUE).find(ends);
        fields.extend(end.map(|end| Field {
            role: words[at].roles,
            words: at..end,
            value: start..end,
        }));
        at = end.unwrap_or(start);
    }
    fields
}

/// Gives each citation, which comes with its words, the fields that stand next to it.
pub(super) fn attach(words: &Words, found: &mut [(Found, Range<usize>)]) {
    let fields = fields(words);
    let mut rest = &fields[..];
    for at in 0..found.len() {
        let floor = at.checked_sub(1).map_or(0, |previous| found[previous].1.end);
        let ceiling = found.get(at + 1).map_or(usize::MAX, |next| next.1.start);
        let (citation, span) = &mut found[at];
        let (before, after) =
            rest.split_at(rest.partition_point(|field| field.words.start < span.start));
        let mut own = Vec::new();
        for field in before.iter().rev().take(3) {
            if field.words.start < floor
                || field.words.end > span.start
                || field.words.end + NEAR < span.start
            {
                break;
            }
            span.start = field.words.start;
            own.push(field);
        }
        let graded = own.iter().any(|field| field.role & role::GRADE_FIELD != 0);
        let follows = after.first().filter(|field| {
            let adjacent = field.words.start == span.end && field.words.end <= ceiling;
            adjacent && !graded && field.role & role::GRADE_FIELD != 0
        });
        span.end = follows.map_or(span.end, |field| field.words.end);
        own.extend(follows);
        rest = after;

        let value =
            |role| own.iter().find(|field| field.role & role != 0).map(|field| field.value.clone());
        citation.claim = value(role::GRADE_FIELD).map(|mut grade| {
            // "Sahih (Darussalam)" names its grader.
            let bracket = (grade.start + 1..grade.end).find(|&at| words[at].after(mark::OPEN));
            let by = value(role::GRADER_FIELD)
                .or_else(|| bracket.map(|at| at..std::mem::replace(&mut grade.end, at)));
            Claim { grade: words.bytes(grade), by: by.map(|by| words.bytes(by)) }
        });
    }
}
