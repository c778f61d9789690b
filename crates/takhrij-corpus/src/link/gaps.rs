//! Between the reports that are paired lie those that one edition cuts short, cuts up or leaves
//! without Arabic. Their paired neighbours say where to look for them.

use std::ops::RangeInclusive;

use super::Link;
use super::print::{Fingerprint, Fingerprints};
use crate::report::{Report, Role};

/// A gap wider than this is no gap, but a change of order.
const WIDEST: usize = 200;
/// How far to look from a neighbour where there is no gap to look in.
const REACH: usize = 8;
/// The share of the shorter text that the longer must have, to hold it.
const HELD: f32 = 0.7;
/// The same, for two reports that stand alone between the same neighbours.
const HELD_FACING: f32 = 0.5;
/// A translation is not lent to a text that is less than this part of what it renders.
const RENDERED: f32 = 0.6;
/// Two passages that are cut at different points overlap if they share this many pairs of words.
const STRADDLE: usize = 20;
/// New links narrow the gaps, which settles more.
const ROUNDS: usize = 4;

/// One of two editions, with each report's partner in the other.
pub(super) struct Side<'a> {
    reports: &'a [Report],
    prints: &'a [Fingerprint],
    partners: Vec<Option<usize>>,
    /// Whether it may leave out chains, so that its reports start later than their copies.
    abridges: bool,
}

impl<'a> Side<'a> {
    pub(super) fn new(reports: &'a [Report], prints: &'a Fingerprints, abridges: bool) -> Self {
        Self { reports, prints: &prints.reports, partners: vec![None; reports.len()], abridges }
    }

    /// Whether the longer of our report and `other`'s has most of the shorter.
    fn holds(&self, ours: usize, other: &Self, theirs: usize) -> bool {
        let (a, b) = (&self.prints[ours], &other.prints[theirs]);
        let share = if self.has_same_neighbours(ours, theirs) { HELD_FACING } else { HELD };
        let shared = a.shared(b);
        shared > 0 && shared as f32 >= share * a.all.len().min(b.all.len()) as f32
    }

    fn is_free(&self, at: usize) -> bool {
        self.partners[at].is_none() && !matches!(self.reports[at].role, Role::Editor | Role::Verse)
    }

    /// Whether the reports on both sides of ours are paired with those on both sides of theirs.
    fn has_same_neighbours(&self, ours: usize, theirs: usize) -> bool {
        let before = ours.checked_sub(1).map(|at| self.partners[at]);
        before == theirs.checked_sub(1).map(Some)
            && self.partners.get(ours + 1) == Some(&Some(theirs + 1))
    }

    /// Each run of reports without partners, and the stretches of `other` where they should be.
    fn gaps(&self, other: &Self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let last = other.reports.len().saturating_sub(1);
        let places: Vec<usize> = (0..self.reports.len()).collect();
        let runs =
            places.chunk_by(|&a, &b| self.partners[a].is_some() == self.partners[b].is_some());
        let gap = |run: &[usize]| {
            let before = run[0].checked_sub(1).and_then(|at| self.partners[at]);
            let after = self.partners.get(run[run.len() - 1] + 1).copied().flatten();
            let reach = (run.len() + REACH).min(WIDEST);
            let stretches: Vec<RangeInclusive<usize>> = match (before, after) {
                (Some(from), Some(to)) if from < to && to - from <= WIDEST => vec![from..=to],
                _ => (before.map(|from| from..=last.min(from + reach)).into_iter())
                    .chain(after.map(|to| to.saturating_sub(reach)..=to))
                    .collect(),
            };
            let mut window: Vec<usize> = stretches.into_iter().flatten().collect();
            window.sort_unstable();
            window.dedup();
            // Of a run that the other edition lacks, only the ends can be near anything in it.
            let near = |&(at, _): &(usize, &usize)| at.min(run.len() - at) <= WIDEST;
            let free = run.iter().enumerate().filter(near).map(|(_, &at)| at);
            (free.filter(|&at| self.is_free(at)).collect(), window)
        };
        runs.filter(|run| self.partners[run[0]].is_none()).map(gap).collect()
    }
}

/// Adds to `links`, and gives the pairs of reports that share text without being copies.
pub(super) fn fill(mut ours: Side, mut theirs: Side, links: &mut Vec<Link>) -> Vec<(usize, usize)> {
    let mut known = 0;
    for round in 0..=ROUNDS {
        for link in &links[known..] {
            ours.partners[link.ours] = Some(link.theirs);
            theirs.partners[link.theirs] = Some(link.ours);
        }
        if known == links.len() || round == ROUNDS {
            break;
        }
        known = links.len();
        let mut taken = vec![false; theirs.reports.len()];
        for (free, mut window) in ours.gaps(&theirs) {
            window.retain(|&at| theirs.is_free(at));
            let found = pair_within_gap(&ours, &theirs, &free, &window).into_iter();
            links.extend(found.filter(|link| !std::mem::replace(&mut taken[link.theirs], true)));
        }
    }
    let mut found = overlaps(&ours, &theirs);
    found.extend(overlaps(&theirs, &ours).into_iter().map(|(b, a)| (a, b)));
    found
}

/// The pairs within one gap that have no rival, or whose numbers or order tell them from it.
fn pair_within_gap(ours: &Side, theirs: &Side, free: &[usize], window: &[usize]) -> Vec<Link> {
    let mut fits = Vec::new();
    for (place, &a) in free.iter().enumerate() {
        for (their_place, &b) in window.iter().enumerate() {
            let (x, y) = (&ours.reports[a], &theirs.reports[b]);
            let same_number = x.locator.number.is_some() && x.locator.number == y.locator.number;
            let in_order = free.len() == window.len() && place == their_place;
            let score = match (x.arabic.is_empty(), y.arabic.is_empty()) {
                (false, false) => {
                    // A record may break off before its first telling word.
                    let cut = (x.incomplete || y.incomplete) && ours.has_same_neighbours(a, b);
                    fit((ours, a), (theirs, b)).or(cut.then_some(0.0))
                }
                (true, true) => None,
                _ => ((same_number || in_order) && could_render(x, y)).then_some(0.0),
            };
            let favoured = same_number || in_order;
            fits.extend(score.map(|score| (Link { ours: a, theirs: b, score }, favoured)));
        }
    }
    let stands = |&&(link, favoured): &&(Link, bool)| {
        let rivals =
            fits.iter().filter(|(o, _)| (o.ours == link.ours) != (o.theirs == link.theirs));
        { rivals }.all(|(_, also_favoured)| favoured && !also_favoured)
    };
    fits.iter().filter(stands).map(|(link, _)| *link).collect()
}

/// How alike two reports are, if the shorter is the start of the longer.
fn fit(a: (&Side, usize), b: (&Side, usize)) -> Option<f32> {
    let mut pair = [a, b].map(|(side, at)| (&side.prints[at], &side.reports[at], side.abridges));
    pair.sort_by_key(|(print, ..)| print.all.len());
    let [(short, part, abridged), (long, whole, _)] = pair;
    let (shared, ratio) = (short.shared(long), short.all.len() as f32 / long.all.len() as f32);
    let overtranslated = !whole.translations.is_empty() && !part.incomplete && ratio < RENDERED;
    (a.0.holds(a.1, b.0, b.1) && !overtranslated && (abridged || short.opens(long)))
        .then(|| 2.0 * shared as f32 / (short.all.len() + long.all.len()) as f32)
}

/// Whether the one's translation is of a length to render the other's Arabic.
fn could_render(a: &Report, b: &Report) -> bool {
    let (text, bare) = if a.arabic.is_empty() { (b, a) } else { (a, b) };
    let words = |text: &str| text.split(' ').count();
    let (arabic, first) = (words(&text.arabic), bare.translations.first());
    first.is_some_and(|translation| (arabic / 2..=arabic * 4).contains(&words(&translation.text)))
}

fn overlaps(side: &Side, other: &Side) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for (free, window) in side.gaps(other) {
        for (a, b) in free.iter().flat_map(|&a| window.iter().map(move |&b| (a, b))) {
            let (x, y) = (&side.prints[a], &other.prints[b]);
            let (shared, least) = (x.shared(y), x.all.len().min(y.all.len()));
            if shared > 1 && side.holds(a, other, b) || shared >= STRADDLE && shared * 4 >= least {
                found.push((a, b));
            }
        }
    }
    found
}
