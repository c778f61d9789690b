//! A machine gloss of Arabic, by phrases: each run of a few words gets the English that the library's
//! translators most agree on for that very run.
//!
//! `runs` cuts each translation into a run of words for each Arabic word, `learn` lets the runs vote
//! on every phrase that recurs, and `gloss` covers a new text with the best phrases.

mod gloss;
mod learn;
mod listed;
mod runs;

use std::hash::Hasher;

pub use gloss::{Glossed, Phrasebook, gloss};
pub use learn::{Entry, learn};
pub use listed::{Idiom, as_written, honorific};
pub use runs::{Examples, TranslatedWord};

/// The most words of a phrase.
const LONGEST: usize = 5;

/// What a phrase is filed under. It comes from the folded words alone, so it outlives their numbers.
fn key<'a>(words: impl IntoIterator<Item = &'a str>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for word in words {
        hasher.write(word.as_bytes());
        hasher.write_u8(b' ');
    }
    hasher.finish()
}

#[cfg(test)]
mod tests;
