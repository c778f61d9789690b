//! A report's fingerprint: the pairs of neighbouring words in it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::readers::cues::{Cue, spaces};
use crate::readers::skeleton::skeleton;
use crate::report::{Report, Role};

/// A pair of words in more reports than this proposes none of them.
pub(super) const COMMON: usize = 6;
/// The least similarity of two copies.
pub(super) const ALIKE: f32 = 0.5;
/// The lead over every rival that needs no help from the order.
pub(super) const MARGIN: f32 = 0.12;
/// How many pairs show where a report starts.
const OPENING: usize = 8;
/// The bytes of the longest text that is compared by its letters, and the fewest of those.
const SHORT: usize = 600;
const SHORTEST: usize = 16;

/// The hashed pairs of neighbouring words in one report, sorted.
#[derive(Default)]
pub(super) struct Fingerprint {
    pub(super) all: Vec<u32>,
    /// Its first few, in order.
    opening: Vec<u32>,
    /// Those of its last third, which lies beyond the chain.
    ending: Vec<u32>,
    /// The hash of its letters alone, which odd spaces and an editor's brackets do not change.
    pub(super) letters: Option<u64>,
}

pub(super) struct Fingerprints {
    pub(super) reports: Vec<Fingerprint>,
    /// A sample of the hashes, each with its report, sorted.
    postings: Vec<(u32, u32)>,
}

impl Fingerprint {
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
        let opening = all[..all.len().min(2 * OPENING)].to_vec();
        let mut ending = all[all.len() * 2 / 3..].to_vec();
        for hashes in [&mut all, &mut ending] {
            hashes.sort_unstable();
            hashes.dedup();
        }
        Self { all, opening, ending, letters: letters(&report.arabic) }
    }

    /// Whether `longer` starts as this does.
    pub(super) fn opens(&self, longer: &Self) -> bool {
        let first = &self.opening[..self.opening.len().min(OPENING)];
        let reach = &longer.opening[..longer.opening.len().min(first.len() + OPENING / 2)];
        first.iter().filter(|pair| reach.contains(pair)).count() * 2 > first.len()
    }

    /// How many pairs the two share.
    pub(super) fn shared(&self, other: &Self) -> usize {
        shared(&self.all, &other.all)
    }

    /// Dice's coefficient, or 0 for two texts that only share their chain.
    pub(super) fn similarity(&self, other: &Self) -> f32 {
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

/// Only a short text needs this, since a long one has pairs to spare.
fn letters(text: &str) -> Option<u64> {
    let mut depth = 0_u32;
    let outside = text.chars().filter(|c| {
        let before = depth;
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before == 0
    });
    let words = skeleton(&(text.len() <= SHORT).then(|| outside.collect::<String>())?);
    let words = words.split(' ').filter(|word| !word.is_ascii() && !Cue::Variable.has(word));
    let letters: String = words.collect();
    (letters.len() >= SHORTEST).then(|| FxBuildHasher.hash_one(letters))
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

impl Fingerprints {
    pub(super) fn new(reports: &[Report]) -> Self {
        let reports: Vec<Fingerprint> = reports.iter().map(Fingerprint::new).collect();
        let mut postings = Vec::new();
        for (at, print) in (0..).zip(&reports) {
            // The lowest hashes are the same sample in every copy.
            postings.extend(print.all.iter().take(24).map(|&hash| (hash, at)));
        }
        postings.sort_unstable();
        Self { reports, postings }
    }

    pub(super) fn rare(&self) -> impl Iterator<Item = &[(u32, u32)]> {
        self.postings.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() <= COMMON)
    }
}
