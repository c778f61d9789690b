//! Pairing by number, where there is no text to compare.

use rustc_hash::FxHashMap;

use super::Link;
use crate::report::{Report, Role};

/// Verses are numbered alike everywhere, and spelled too differently to compare.
pub(super) fn same_verses(ours: &[Report], theirs: &[Report]) -> Vec<Link> {
    let verse = |report: &Report| report.role == Role::Verse;
    same_numbers(ours, theirs, verse, verse)
}

/// Pairs the reports without Arabic in `follower` with those of the edition whose numbers it has.
pub(super) fn by_shared_numbering(leader: &[Report], follower: &[Report]) -> Vec<Link> {
    let unnumbered = follower.iter().all(|r| r.locator.number.is_none() && r.arabic.is_empty());
    if unnumbered && leader.len() == follower.len() {
        return (0..leader.len()).map(|at| Link { ours: at, theirs: at, score: 1.0 }).collect();
    }
    same_numbers(leader, follower, |_| true, |report| report.arabic.is_empty())
}

/// Where several reports bear one number they are paired in order, if both editions have as many.
fn same_numbers(
    ours: &[Report],
    theirs: &[Report],
    ours_counts: fn(&Report) -> bool,
    theirs_counts: fn(&Report) -> bool,
) -> Vec<Link> {
    let mut bearers = FxHashMap::<_, [Vec<usize>; 2]>::default();
    for (side, (reports, counts)) in
        [(ours, ours_counts), (theirs, theirs_counts)].iter().enumerate()
    {
        for (at, report) in reports.iter().enumerate().filter(|(_, report)| counts(report)) {
            if let Some(number) = &report.locator.number {
                bearers.entry((&report.locator.series, number)).or_default()[side].push(at);
            }
        }
    }
    let even = bearers.into_values().filter(|[ours, theirs]| ours.len() == theirs.len());
    let pairs = even.flat_map(|[ours, theirs]| ours.into_iter().zip(theirs));
    pairs.map(|(ours, theirs)| Link { ours, theirs, score: 1.0 }).collect()
}
