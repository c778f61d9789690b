//! Pairs one edition's Arabic headings with another's English ones.
//!
//! No source says which heading renders which. Two are taken for one heading where they stand over
//! the same reports.

use std::ops::Range;

use rustc_hash::FxHashMap;
use takhrij_text::token;

use super::Links;
use crate::catalog::Edition;
use crate::readers::text::has_arabic;
use crate::report::{Report, Role};

/// Of the reports under each of two headings, this share must be under the other too.
const SHARED: f32 = 0.75;

/// A heading, and the reports under it.
struct Span {
    depth: usize,
    reports: Range<usize>,
    /// Whether no heading stands within it.
    is_innermost: bool,
}

pub(super) fn lend(editions: &mut [(&Edition, Vec<Report>)], links: &Links) {
    for lender in 0..editions.len() {
        if editions[lender].1.iter().all(|report| report.chapter_english.is_empty()) {
            continue;
        }
        for other in (0..editions.len()).filter(|&other| other != lender) {
            let pairs = links.copies.iter().filter_map(|group| {
                let of = |edition| group.iter().find(|member| member.0 == edition);
                Some((of(lender)?.1, of(other)?.1))
            });
            if let Ok([(_, ours), (_, theirs)]) = editions.get_disjoint_mut([lender, other]) {
                for (our, their) in same_headings(ours, theirs, &pairs.collect()) {
                    exchange(ours, &our, theirs, &their);
                }
            }
        }
    }
}

fn english(report: &Report, depth: usize) -> Option<&String> {
    report.chapter_english.get(depth)?.as_ref()
}

fn spans(reports: &[Report]) -> Vec<Span> {
    let mut spans = Vec::new();
    for depth in 0..reports.iter().map(|report| report.chapter.len()).max().unwrap_or(0) {
        let mut start = 0;
        // Two chapters in a row may differ only in their English.
        let same = |a: &Report, b: &Report| {
            a.chapter.get(..=depth) == b.chapter.get(..=depth)
                && english(a, depth) == english(b, depth)
        };
        for run in reports.chunk_by(same) {
            if run[0].chapter.len() > depth {
                let is_innermost = run.iter().all(|report| report.chapter.len() == depth + 1);
                spans.push(Span { depth, reports: start..start + run.len(), is_innermost });
            }
            start += run.len();
        }
    }
    spans
}

/// The headings that open at the same report and cover much the same ones. `copies` leads from our
/// reports to theirs.
fn same_headings(
    ours: &[Report],
    theirs: &[Report],
    copies: &FxHashMap<usize, usize>,
) -> Vec<(Span, Span)> {
    let mut linked = vec![false; theirs.len()];
    copies.values().for_each(|&at| linked[at] = true);
    let mut opening = FxHashMap::<usize, Vec<Span>>::default();
    for span in spans(theirs) {
        if let Some(first) = span.reports.clone().find(|&at| linked[at]) {
            opening.entry(first).or_default().push(span);
        }
    }
    // Only one of the editions may have the author's remarks as passages of their own.
    let size = |reports: &[Report], span: &Span| {
        reports[span.reports.clone()].iter().filter(|report| report.role != Role::Prose).count()
    };
    let (mut same, mut all) = (Vec::new(), spans(ours));
    // Where a book has one chapter, the inner headings are the pair.
    all.reverse();
    for our in all {
        let there = || our.reports.clone().filter_map(|at| copies.get(&at));
        let Some(rivals) = there().next().and_then(|first| opening.get_mut(first)) else {
            continue;
        };
        let fits = |their: &Span| {
            let shared = there().filter(|at| their.reports.contains(at)).count();
            let most = size(ours, &our).max(size(theirs, their));
            let [a, b] = [heading(ours, &our), heading(theirs, their)];
            // A book of one chapter has the reports of that chapter, and another title.
            let is_book = their.depth == 0 && b.starts_with("كتاب");
            let same_level =
                our.depth == their.depth || our.is_innermost == their.is_innermost && !is_book;
            same_level && shared as f32 >= SHARED * most as f32 && may_be_one(a, b)
        };
        if let Some(at) = rivals.iter().rposition(fits) {
            same.push((our, rivals.remove(at)));
        }
    }
    same
}

fn heading<'a>(reports: &'a [Report], span: &Span) -> &'a str {
    &reports[span.reports.start].chapter[span.depth]
}

/// Two Arabic headings must have half their words in common, and a bare `باب` has no title to render.
fn may_be_one(ours: &str, theirs: &str) -> bool {
    let [a, b] = [ours, theirs].map(|heading| {
        let words = token::words(heading).into_iter().map(|word| word.folded);
        let telling =
            |word: &str| word.contains(char::is_alphabetic) && !["باب", "كتاب"].contains(&word);
        words.filter(|word| telling(word)).collect::<Vec<_>>()
    });
    let shared = a.iter().filter(|word| b.contains(word)).count();
    let comparable = has_arabic(ours) && has_arabic(theirs);
    !b.is_empty() && (!comparable || shared > 0 && shared * 2 >= a.len().max(b.len()))
}

/// Their Arabic heading gets our English, and takes its place where we have nothing else.
fn exchange(ours: &mut [Report], our: &Span, theirs: &mut [Report], their: &Span) {
    let arabic = heading(theirs, their).to_owned();
    let english = english(&ours[our.reports.start], our.depth).cloned();
    let Some(english) = english.filter(|_| has_arabic(&arabic)) else { return };
    for report in &mut theirs[their.reports.clone()] {
        report.chapter_english.resize(report.chapter.len(), None);
        report.chapter_english[their.depth].get_or_insert_with(|| english.clone());
    }
    if !has_arabic(heading(ours, our)) {
        for report in &mut ours[our.reports.clone()] {
            report.chapter[our.depth].clone_from(&arabic);
        }
    }
}
