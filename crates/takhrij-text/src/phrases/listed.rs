//! What a gloss takes from lists, and not from the translations.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::key;
use crate::{data, token};

const FILE: &str = include_str!("../../data/gloss.txt");
const DICTIONARY: &str = include_str!("../../data/dictionary-en.txt");

/// Whose way of speaking a text is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Idiom {
    /// That of the reports, which the translations teach.
    Reports,
    /// That of critics and biographers, in which everyday words are terms of art.
    Critics,
}

pub(super) struct Listed {
    pub(super) objects: FxHashSet<&'static str>,
    /// The objects too.
    pub(super) small: FxHashSet<&'static str>,
    pub(super) conjunctions: FxHashSet<&'static str>,
    pub(super) openings: FxHashSet<&'static str>,
    as_written: Vec<[&'static str; 2]>,
    /// Folded Arabic words.
    particles: FxHashSet<String>,
    negatives: FxHashSet<String>,
    alone: FxHashMap<u64, &'static str>,
    honorifics: Vec<(String, &'static str)>,
    /// Each is a folded affix and its English, the longest first.
    pub(super) prefixes: Vec<[&'static str; 2]>,
    pub(super) suffixes: Vec<[&'static str; 2]>,
    always: FxHashMap<u64, &'static str>,
    critics: FxHashMap<u64, &'static str>,
}

pub(super) static LISTED: LazyLock<Listed> = LazyLock::new(|| {
    let phrases = |name| {
        let rows = data::rows(FILE, name).flat_map(|[arabic, english]| {
            let spellings = arabic.split('،').map(token::words);
            spellings.map(move |words| (key(words.iter().map(|it| &*it.folded)), english))
        });
        rows.collect()
    };
    let words = |name| data::section(FILE, name).flat_map(str::split_whitespace);
    let honorifics = data::rows(FILE, "honorifics").flat_map(|[arabic, english]| {
        arabic.split('،').map(move |spelling| (token::fold(spelling), english))
    });
    Listed {
        objects: words("objects").collect(),
        small: words("objects").chain(words("small")).collect(),
        particles: words("particles").map(token::fold).collect(),
        conjunctions: words("conjunctions").collect(),
        openings: words("openings").collect(),
        as_written: data::rows(FILE, "as written").collect(),
        negatives: words("negatives").map(token::fold).collect(),
        alone: phrases("alone"),
        honorifics: honorifics.collect(),
        prefixes: data::rows(FILE, "prefixes").collect(),
        suffixes: data::rows(FILE, "suffixes").collect(),
        always: phrases("always"),
        critics: phrases("critics"),
    }
});

/// Whether a list has a folded word, which "and" or "so" may precede.
fn has(list: &FxHashSet<String>, word: &str) -> bool {
    list.contains(word) || word.strip_prefix(['و', 'ف']).is_some_and(|rest| list.contains(rest))
}

impl Listed {
    pub(super) fn is_particle(&self, word: &str) -> bool {
        has(&self.particles, word)
    }

    pub(super) fn may_negate(&self, word: &str) -> bool {
        has(&self.negatives, word)
    }

    /// The English of a small word that is in no longer phrase. It may be empty.
    pub(super) fn alone(&self, word: &str) -> Option<&'static str> {
        self.alone.get(&key([word])).copied()
    }

    pub(super) fn phrase(&self, idiom: Idiom, key: u64) -> Option<&'static str> {
        let term = self.critics.get(&key).filter(|_| idiom == Idiom::Critics);
        term.or(self.always.get(&key)).copied()
    }
}

/// The English of a small word by its letters as the edition has them, where that tells more.
pub fn as_written(word: &str) -> Option<&'static str> {
    let letters = token::letters(word);
    LISTED.as_written.iter().find(|row| row[0] == letters).map(|row| row[1])
}

/// The English of the blessing or the praise in `text`, which `token::words` passes over.
pub fn honorific(text: &str) -> Option<&'static str> {
    let folded = token::fold(text).replace("و ", "و");
    LISTED.honorifics.iter().find(|known| known.0 == folded).map(|known| known.1)
}

/// The usual English of a folded word in the general dictionary.
pub(super) fn in_dictionary(word: &str) -> Option<&'static str> {
    static WORDS: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
        let mut words = FxHashMap::default();
        for (arabic, english) in data::lines(DICTIONARY).filter_map(|row| row.split_once('|')) {
            let english = english.split_whitespace().next().unwrap_or_default();
            for word in token::tokens(arabic) {
                words.entry(word.folded.into()).or_insert(english);
            }
        }
        words
    });
    WORDS.get(word).copied()
}
