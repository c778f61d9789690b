//! Pairs the reports of two editions that have much the same text.
//!
//! Rare pairs of words propose candidates, and the share of all pairs scores them. A candidate
//! that clearly beats its rivals is linked. Near-identical reports are told apart by their
//! neighbours, or left unlinked, since a wrong link is worse than none.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Link;
use super::print::{ALIKE, COMMON, Fingerprints, MARGIN};

/// How many reports away a neighbour may be.
const NEAR: usize = 3;
/// How many reports away, in both editions, the links that support a link may be.
const STRETCH: usize = 40;
/// Editions that share fewer than one report in this many do not overlap.
const SLIGHT: usize = 50;
/// In editions that share a third of their reports, two this alike are copies wherever they stand.
const SAME: f32 = 0.8;

/// The pairs of reports that share rare words, and are alike enough to be copies or rivals.
fn candidates(ours: &Fingerprints, theirs: &Fingerprints) -> Vec<Link> {
    let mut votes = Vec::new();
    let mut their_runs = theirs.rare().peekable();
    for run in ours.rare() {
        while their_runs.next_if(|other| other[0].0 < run[0].0).is_some() {}
        if let Some(other) = their_runs.next_if(|other| other[0].0 == run[0].0) {
            votes.extend(run.iter().flat_map(|a| other.iter().map(|b| (a.1, b.1))));
        }
    }
    votes.sort_unstable();
    let mut links = Vec::new();
    for votes in votes.chunk_by(|a, b| a.0 == b.0) {
        let mut runs: Vec<_> = votes.chunk_by(|a, b| a == b).collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
        for run in runs.into_iter().take(COMMON) {
            let (a, b) = (run[0].0 as usize, run[0].1 as usize);
            let score = ours.reports[a].similarity(&theirs.reports[b]);
            links.extend((score > 0.0).then_some(Link { ours: a, theirs: b, score }));
        }
    }
    links
}

/// For each short text, the reports of the two editions that have it letter for letter.
fn short_twins(
    ours: &Fingerprints,
    theirs: &Fingerprints,
) -> impl Iterator<Item = [Vec<usize>; 2]> {
    let mut bearers = FxHashMap::<u64, [Vec<usize>; 2]>::default();
    for (side, prints) in [ours, theirs].into_iter().enumerate() {
        for (at, print) in prints.reports.iter().enumerate() {
            print.letters.inspect(|&letters| bearers.entry(letters).or_default()[side].push(at));
        }
    }
    bearers.into_values()
}

/// The short texts that each edition has once.
fn same_letters(ours: &Fingerprints, theirs: &Fingerprints) -> Vec<Link> {
    let sole =
        short_twins(ours, theirs).filter(|[ours, theirs]| ours.len() == 1 && theirs.len() == 1);
    sole.map(|[ours, theirs]| Link { ours: ours[0], theirs: theirs[0], score: 1.0 }).collect()
}

/// The short texts that one edition has once and the other repeats, as under several topics.
pub(super) fn repeats(ours: &Fingerprints, theirs: &Fingerprints) -> Vec<(usize, usize)> {
    let pairs = |[ours, theirs]: [Vec<usize>; 2]| match (&ours[..], &theirs[..]) {
        (&[a], [_, _, ..]) => theirs.iter().map(|&b| (a, b)).collect(),
        ([_, _, ..], &[b]) => ours.iter().map(|&a| (a, b)).collect(),
        _ => Vec::new(),
    };
    short_twins(ours, theirs).flat_map(pairs).collect()
}

/// The best and the second best score of each report.
fn top_two(len: usize, scores: impl Iterator<Item = (usize, f32)>) -> Vec<[f32; 2]> {
    let mut top = vec![[0.0_f32; 2]; len];
    for (at, score) in scores {
        let [best, second] = top[at];
        top[at] = [best.max(score), second.max(best.min(score))];
    }
    top
}

pub(super) fn pair(ours: &Fingerprints, theirs: &Fingerprints) -> Vec<Link> {
    let candidates = candidates(ours, theirs);
    let our_top = top_two(ours.reports.len(), candidates.iter().map(|l| (l.ours, l.score)));
    let their_top = top_two(theirs.reports.len(), candidates.iter().map(|l| (l.theirs, l.score)));
    let clear = |link: &&Link| {
        let tops = [our_top[link.ours], their_top[link.theirs]];
        link.score >= ALIKE && tops.iter().all(|[_, second]| link.score >= second + MARGIN)
    };
    let clear: Vec<Link> = candidates.iter().filter(clear).copied().collect();
    // A book repeats itself, so a likeness far from all others may be another report.
    let mut links = Vec::new();
    let same_book = clear.len() * 3 >= ours.reports.len().min(theirs.reports.len());
    for (at, link) in clear.iter().enumerate() {
        let around = &clear[at.saturating_sub(NEAR)..clear.len().min(at + NEAR + 1)];
        let close = |other: &&Link| {
            other.ours.abs_diff(link.ours).max(other.theirs.abs_diff(link.theirs)) <= STRETCH
        };
        let supported = around.iter().filter(close).count() >= clear.len().min(NEAR + 1);
        if supported || same_book && link.score >= SAME {
            links.push(*link);
        }
    }

    // Editions of different volumes share only what the book repeats.
    if links.len() * SLIGHT < ours.reports.len().min(theirs.reports.len()) {
        return Vec::new();
    }

    if same_book {
        let taken = |side: fn(&Link) -> usize| links.iter().map(side).collect::<FxHashSet<_>>();
        let (ours_taken, theirs_taken) = (taken(|link| link.ours), taken(|link| link.theirs));
        let free =
            |link: &Link| !ours_taken.contains(&link.ours) && !theirs_taken.contains(&link.theirs);
        links.extend(same_letters(ours, theirs).into_iter().filter(free));
    }

    // Grow each link along the two books, into the reports that had rivals or no rare words.
    let mut our_free = vec![true; ours.reports.len()];
    let mut their_free = vec![true; theirs.reports.len()];
    for link in &links {
        (our_free[link.ours], their_free[link.theirs]) = (false, false);
    }
    for reach in [1, NEAR] {
        let mut next = 0;
        while let Some(&from) = links.get(next) {
            next += 1;
            for direction in [1, -1] {
                let free_from = |start: usize, free: &[bool]| -> Vec<usize> {
                    let steps =
                        (1..=reach as isize).map(|n| start.checked_add_signed(n * direction));
                    steps.map_while(|at| at.filter(|&at| free.get(at) == Some(&true))).collect()
                };
                let others = free_from(from.theirs, &their_free);
                let best = free_from(from.ours, &our_free)
                    .into_iter()
                    .flat_map(|a| others.iter().map(move |&b| (a, b)))
                    .map(|(a, b)| {
                        let score = ours.reports[a].similarity(&theirs.reports[b]);
                        Link { ours: a, theirs: b, score }
                    })
                    .filter(|link| {
                        let best = our_top[link.ours][0].max(their_top[link.theirs][0]);
                        link.score >= ALIKE && link.score + MARGIN / 2.0 >= best
                    })
                    .reduce(|best, link| if link.score > best.score { link } else { best });
                if let Some(link) = best {
                    (our_free[link.ours], their_free[link.theirs]) = (false, false);
                    links.push(link);
                }
            }
        }
    }
    links
}
