//! Glosses for the small Arabic words.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::data;
use crate::token::fold;

static ENGLISH: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
    let lines = data::lines(include_str!("../data/particles-en.txt"));
    lines.filter_map(|line| line.split_once(' ')).map(|(word, gloss)| (fold(word), gloss)).collect()
});

/// The gloss in `language` of a folded Arabic particle, which a conjunction may precede.
pub fn gloss(language: &str, word: &str) -> Option<&'static str> {
    let bare = || ENGLISH.get(word.strip_prefix(['و', 'ف'])?);
    ENGLISH.get(word).or_else(bare).copied().filter(|_| language == "en")
}
