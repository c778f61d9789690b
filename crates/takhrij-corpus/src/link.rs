//! Finds the copies of each report in the editions of one work.
//!
//! Rare pairs of words propose candidates, and the share of all pairs scores them. A candidate
//! that clearly beats its rivals is linked. Near-identical reports are told apart by their
//! neighbours, or left unlinked, since a wrong link is worse than none.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::readers::cues::{Cue, spaces};
use crate::readers::skeleton::skeleton;
use crate::report::{Report, Role};

/// A pair of words in more reports than this proposes none of them.
const COMMON: usize = 6;
/// The least similarity of two copies.
const ALIKE: f32 = 0.5;
/// The lead over every rival that needs no help from the order.
const MARGIN: f32 = 0.12;
/// How many reports away a neighbour may be.
const NEAR: usize = 3;
/// How many reports away, in both editions, the links that support a link may be.
const STRETCH: usize = 40;
/// Editions that share fewer than one report in this many do not overlap.
const SLIGHT: usize = 50;

/// Groups the copies of each report, as `(edition, report)` indexes into `editions`.
///
/// A group has two or more members, at most one from each edition, in the editions' order.
pub fn link(editions: &[&[Report]]) -> Vec<Vec<(usize, usize)>> {
    if editions.len() < 2 {
        return Vec::new();
    }
    let prints: Vec<Prints> = editions.iter().map(|reports| Prints::new(reports)).collect();
    let mut links = Vec::new();
    for b in 1..editions.len() {
        for a in 0..b {
            let verses = same_verses(editions[a], editions[b]);
            let pairs = pair(&prints[a], &prints[b]).into_iter().chain(verses);
            links.extend(pairs.map(|link| (link.score, (a, link.ours), (b, link.theirs))));
        }
    }
    // Where links contradict one another, the closest wins.
    links.sort_by(|x, y| y.0.total_cmp(&x.0));
    let mut groups: Vec<Vec<(usize, usize)>> = Vec::new();
    let mut group_of = FxHashMap::default();
    for (_, a, b) in links {
        let [x, y] = [a, b].map(|member| {
            *group_of.entry(member).or_insert_with(|| {
                groups.push(vec![member]);
                groups.len() - 1
            })
        });
        if groups[x].iter().all(|(ours, _)| groups[y].iter().all(|(theirs, _)| ours != theirs)) {
            for member in std::mem::take(&mut groups[y]) {
                group_of.insert(member, x);
                groups[x].push(member);
            }
        }
    }
    groups.retain(|group| group.len() > 1);
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_unstable();
    groups
}

#[derive(Clone, Copy)]
struct Link {
    ours: usize,
    theirs: usize,
    score: f32,
}

/// Verses are numbered alike everywhere, and spelled too differently to compare.
fn same_verses(ours: &[Report], theirs: &[Report]) -> Vec<Link> {
    fn verses(reports: &[Report]) -> impl Iterator<Item = (&str, usize)> {
        let verses = reports.iter().enumerate().filter(|(_, report)| report.role == Role::Verse);
        verses.filter_map(|(at, report)| Some((report.locator.number.as_deref()?, at)))
    }
    let places: FxHashMap<_, _> = verses(theirs).collect();
    let link = |(number, ours)| Some(Link { ours, theirs: *places.get(number)?, score: 1.0 });
    verses(ours).filter_map(link).collect()
}

/// The hashed pairs of neighbouring words in one report, sorted.
#[derive(Default)]
struct Print {
    all: Vec<u32>,
    /// Those of its last third, which lies beyond the chain.
    ending: Vec<u32>,
}

struct Prints {
    reports: Vec<Print>,
    /// A sample of the hashes, each with its report, sorted.
    postings: Vec<(u32, u32)>,
}

impl Print {
    fn new(report: &Report) -> Self {
        if matches!(report.role, Role::Editor | Role::Verse) {
            return Self::default();
        }
        let words = skeleton(&report.arabic);
        let mut start = 0;
        let hashes: Vec<u64> = spaces(&words)
            .chain([words.len()])
            .map(|end| &words[std::mem::replace(&mut start, end + 1)..end])
            // Editions differ on whether و is a word of its own.
            .map(|word| word.strip_prefix('و').unwrap_or(word))
            .filter(|word| word.len() > 2 && !word.is_ascii() && !Cue::Variable.has(word))
            .map(|word| FxBuildHasher.hash_one(word))
            .collect();
        let mut all: Vec<u32> =
            hashes.windows(2).map(|pair| (FxBuildHasher.hash_one(pair) >> 16) as u32).collect();
        let mut ending = all[all.len() * 2 / 3..].to_vec();
        for hashes in [&mut all, &mut ending] {
            hashes.sort_unstable();
            hashes.dedup();
        }
        Self { all, ending }
    }

    /// Dice's coefficient, or 0 for two texts that only share their chain.
    fn similarity(&self, other: &Self) -> f32 {
        let both = shared(&self.all, &other.all);
        let score = 2.0 * both as f32 / (self.all.len() + other.all.len()).max(1) as f32;
        let ends_in = |a: &Self, b: &Self| shared(&a.ending, &b.all) * 5 >= a.ending.len() * 2;
        if score >= ALIKE - MARGIN && (ends_in(self, other) || ends_in(other, self)) {
            score
        } else {
            0.0
        }
    }
}

fn shared(a: &[u32], b: &[u32]) -> usize {
    let (mut i, mut j, mut count) = (0, 0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        count += usize::from(x == y);
        i += usize::from(x <= y);
        j += usize::from(y <= x);
    }
    count
}

impl Prints {
    fn new(reports: &[Report]) -> Self {
        let reports: Vec<Print> = reports.iter().map(Print::new).collect();
        let mut postings = Vec::new();
        for (at, print) in (0..).zip(&reports) {
            // The lowest hashes are the same sample in every copy.
            postings.extend(print.all.iter().take(24).map(|&hash| (hash, at)));
        }
        postings.sort_unstable();
        Self { reports, postings }
    }

    fn rare(&self) -> impl Iterator<Item = &[(u32, u32)]> {
        self.postings.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() <= COMMON)
    }
}

/// The pairs of reports that share rare words, and are alike enough to be copies or rivals.
fn candidates(ours: &Prints, theirs: &Prints) -> Vec<Link> {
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

/// The best and the second best score of each report.
fn top_two(len: usize, scores: impl Iterator<Item = (usize, f32)>) -> Vec<[f32; 2]> {
    let mut top = vec![[0.0_f32; 2]; len];
    for (at, score) in scores {
        let [best, second] = top[at];
        top[at] = [best.max(score), second.max(best.min(score))];
    }
    top
}

fn pair(ours: &Prints, theirs: &Prints) -> Vec<Link> {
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
    for (at, link) in clear.iter().enumerate() {
        let around = &clear[at.saturating_sub(NEAR)..clear.len().min(at + NEAR + 1)];
        let close = |other: &&Link| {
            other.ours.abs_diff(link.ours).max(other.theirs.abs_diff(link.theirs)) <= STRETCH
        };
        if around.iter().filter(close).count() >= clear.len().min(NEAR + 1) {
            links.push(*link);
        }
    }

    // Editions of different volumes share only what the book repeats.
    if links.len() * SLIGHT < ours.reports.len().min(theirs.reports.len()) {
        return Vec::new();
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
