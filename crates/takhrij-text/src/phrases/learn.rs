//! Letting the places where a phrase stands vote on its English.

use std::ops::Range;

use rayon::prelude::*;

use super::listed::LISTED;
use super::runs::{END, Examples};
use super::{LONGEST, key};
use crate::decisive::{is_negation, is_negative};

/// So many places of a phrase vote, spread over all that it has.
const VOTERS: usize = 16;
/// A word ends a phrase's English, or opens it, only if this share of the votes has it.
const LEAST_SHARE: f32 = 0.3;
/// Links are missed more often than they are made up, so to lack a word costs more than to add one.
const RECALL: f32 = 1.5;
/// Below this, the translators agree too little for a phrase to be kept.
const LEAST_AGREEMENT: f32 = 0.2;

/// One phrase and its English.
pub struct Entry {
    /// What the phrase is filed under.
    pub key: u64,
    /// How far the translators agree on it, from 0 to 255.
    pub agreement: u8,
    /// The English, in the words that [`learn`] was given.
    pub english: String,
}

struct Ballot<'a> {
    examples: &'a Examples<'a>,
    written: &'a [&'a str],
    /// For each Arabic word, whether English may do without it.
    is_particle: Vec<bool>,
    /// For each word of either language: whether it plainly negates, and whether it may.
    negates: [Vec<(bool, bool)>; 2],
}

/// Every word, and every longer phrase that recurs. `written` has each English word as it is printed.
pub fn learn(examples: &Examples, written: &[&str]) -> Vec<Entry> {
    let mut places = vec![Vec::new(); examples.spellings[0].len()];
    for (at, &word) in (0..).zip(&examples.arabic).filter(|place| *place.1 != END) {
        places[word as usize].push(at);
    }
    let negates = |(language, words): (&str, &[&str])| {
        let kind = |word: &&str| {
            let may = if language == "ar" {
                LISTED.may_negate(word)
            } else {
                is_negative(language, word)
            };
            (is_negation(language, word), may)
        };
        words.par_iter().map(kind).collect()
    };
    let ballot = Ballot {
        examples,
        written,
        is_particle: examples.spellings[0].iter().map(|word| LISTED.is_particle(word)).collect(),
        negates: [("ar", examples.spellings[0]), ("en", examples.spellings[1])].map(negates),
    };
    let phrases = |places: Vec<u32>| {
        let mut places: Vec<(u32, u32)> = places.into_iter().map(|at| (0, at)).collect();
        let mut entries = Vec::new();
        ballot.phrases(&mut places, 1, &mut entries);
        entries
    };
    places.into_par_iter().flat_map_iter(phrases).collect()
}

impl Ballot<'_> {
    /// The phrase of this `length` that all `places` open with, and the longer ones among them.
    /// Each place has room beside it for its next word.
    fn phrases(&self, places: &mut [(u32, u32)], length: usize, entries: &mut Vec<Entry>) {
        entries.extend(self.vote(places, length));
        if length == LONGEST {
            return;
        }
        places
            .iter_mut()
            .for_each(|(next, at)| *next = self.examples.arabic[*at as usize + length]);
        places.sort_unstable();
        for longer in places.chunk_by_mut(|a, b| a.0 == b.0) {
            if longer.len() > 1 && longer[0].0 != END {
                self.phrases(longer, length + 1, entries);
            }
        }
    }

    /// The English that has most in common with that of the other places (minimum Bayes risk).
    fn vote(&self, places: &[(u32, u32)], length: usize) -> Option<Entry> {
        let first = places.first()?.1 as usize;
        let arabic = &self.examples.arabic[first..first + length];
        let voters = places.iter().step_by(places.len().div_ceil(VOTERS));
        let (mut votes, mut count) = ([&[][..]; VOTERS], 0);
        for english in voters.clone().filter_map(|&(_, at)| self.english(at as usize, length)) {
            (votes[count], count) = (english, count + 1);
        }
        let votes = &votes[..count];
        let overlap = |a: &[u32], b: &[u32]| match a == b {
            true => 1.0,
            false => {
                let shared = a.iter().filter(|word| b.contains(word)).count().min(b.len());
                (1.0 + RECALL) * shared as f32 / (a.len() as f32 + RECALL * b.len() as f32)
            }
        };
        let is_new = |&(at, vote): &(usize, &&[u32])| !votes[..at].contains(vote);
        let distinct = votes.iter().enumerate().filter(is_new).map(|(_, vote)| *vote);
        let (english, support) = (distinct.filter(|vote| self.keeps_negation(arabic, vote)))
            .map(|vote| (vote, votes.iter().map(|other| overlap(vote, other)).sum::<f32>()))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        let english = self.trimmed(english, votes);
        // A rare word that got only small ones, or several others, has been linked to its neighbour's.
        let telling =
            english.iter().filter(|&&word| !self.examples.is_small[word as usize]).count();
        if places.len() < VOTERS && telling == 0 || count < 3 && length == 1 && telling > 1 {
            return None;
        }
        // A place where the words are scattered is half a vote against, and one vote is no majority.
        let agreement = support / ((count + voters.count()) as f32 / 2.0 + 1.0);
        let least = if length == 1 { LEAST_AGREEMENT / 4.0 } else { LEAST_AGREEMENT };
        (agreement >= least).then(|| Entry {
            key: key(arabic.iter().map(|&word| self.examples.spellings[0][word as usize])),
            agreement: (255.0 * agreement) as u8,
            english: Vec::from_iter(english.iter().map(|&it| self.written[it as usize])).join(" "),
        })
    }

    /// Without the words at its ends that few `votes` have, which came from the words around the phrase.
    fn trimmed<'v>(&self, mut english: &'v [u32], votes: &[&[u32]]) -> &'v [u32] {
        let is_stray = |word: u32| {
            let having = votes.iter().filter(|vote| vote.contains(&word)).count();
            !self.negates[1][word as usize].1 && (having as f32) < LEAST_SHARE * votes.len() as f32
        };
        let says_something =
            |words: &[u32]| words.iter().any(|&it| !self.examples.is_small[it as usize]);
        let is_opening =
            |word: u32| LISTED.openings.contains(self.examples.spellings[1][word as usize]);
        loop {
            english = match *english {
                [first, ref rest @ ..] if is_stray(first) && says_something(rest) => rest,
                [ref rest @ .., last]
                    if (is_stray(last) || is_opening(last)) && says_something(rest) =>
                {
                    rest
                }
                _ => return english,
            };
        }
    }

    /// The words that render a phrase at one place, if they stand together and miss nothing of note.
    fn english(&self, at: usize, length: usize) -> Option<&[u32]> {
        let Examples { arabic, runs, english, .. } = self.examples;
        let (mut all, mut words): (Option<Range<usize>>, usize) = (None, 0);
        for (run, &word) in runs[at..at + length].iter().zip(&arabic[at..]) {
            let (start, end) = (run.start as usize, run.start as usize + usize::from(run.length));
            if start < end {
                all = Some(all.map_or(start..end, |all| all.start.min(start)..all.end.max(end)));
                words += end - start;
            } else if !self.is_particle[word as usize] {
                return None;
            }
        }
        let english = &english[all.filter(|all| all.len() == words)?];
        // Several words have leaned on one here, as where a translator explains it.
        let telling = english.iter().filter(|&&word| !self.examples.is_small[word as usize]);
        let repeats = telling
            .clone()
            .enumerate()
            .any(|(at, word)| telling.clone().take(at).any(|it| it == word));
        (!repeats && telling.count() <= length + 1 + length / 3).then_some(english)
    }

    /// A gloss may be rough, but must not say the opposite.
    fn keeps_negation(&self, arabic: &[u32], english: &[u32]) -> bool {
        let any = |side: usize, words: &[u32]| {
            let kinds = words.iter().map(|&word| self.negates[side][word as usize]);
            kinds.fold((false, false), |all, own| (all.0 || own.0, all.1 || own.1))
        };
        let (arabic, english) = (any(0, arabic), any(1, english));
        (!arabic.0 || english.0) && (!english.0 || arabic.0 || arabic.1)
    }
}
