//! A small general dictionary, for the everyday words that the library's translators seldom used.

use std::sync::{LazyLock, OnceLock};

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use crate::stem::translation_stem;
use crate::{data, token};

/// Each is a table with Arabic in its first column, and the codes of languages in its first row.
const FILES: [&str; 2] =
    [include_str!("../data/dictionary-en.txt"), include_str!("../data/dictionary.txt")];

/// How many places further down a word counts that only has the same stem.
const OTHER_FORM: usize = 2;

/// One meaning of a word.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Meaning {
    /// The Arabic words that have it, parted by spaces and not folded.
    pub arabic: &'static str,
    /// The words for it in the language asked for, likewise. The most usual is first.
    pub words: &'static str,
    /// The place among those of the word that was looked up.
    pub rank: usize,
}

/// Folded words, filed by their first letters so that start-up need not stem them all.
type Filed = FxHashMap<[char; 2], Vec<(CompactString, Meaning)>>;

struct Column {
    file: &'static str,
    at: usize,
    filed: OnceLock<Filed>,
}

static COLUMNS: LazyLock<FxHashMap<&str, Column>> = LazyLock::new(|| {
    let columns = |file: &'static str| {
        let codes = data::lines(file).take(1).flat_map(|row| row.split('|')).enumerate().skip(1);
        codes.map(move |(at, code)| (code.trim(), Column { file, at, filed: OnceLock::new() }))
    };
    FILES.into_iter().flat_map(columns).collect()
});

impl Column {
    fn read(&self) -> Filed {
        let mut filed = Filed::default();
        for row in data::lines(self.file).skip(1) {
            let [arabic, words] = [0, self.at].map(|at| row.split('|').nth(at).unwrap_or_default());
            for (rank, word) in words.split_ascii_whitespace().map(folded).enumerate() {
                filed
                    .entry(opening(&word))
                    .or_default()
                    .push((word, Meaning { arabic, words, rank }));
            }
        }
        filed
    }
}

fn folded(word: &str) -> CompactString {
    if word.is_ascii() { word.into() } else { token::fold(word).into() }
}

fn opening(word: &str) -> [char; 2] {
    let mut letters = word.chars();
    [(); 2].map(|()| letters.next().unwrap_or_default())
}

/// The meanings of a folded `word`, or of any other with its stem.
pub fn meanings(language: &str, word: &str) -> Vec<Meaning> {
    let Some(column) = COLUMNS.get(language) else { return Vec::new() };
    let (filed, stem) =
        (column.filed.get_or_init(|| column.read()), translation_stem(language, word));
    let near = &stem[..stem.char_indices().nth_back(1).map_or(0, |(at, _)| at)];
    let mut openings = vec![opening(word), opening(&stem)];
    openings.dedup();
    let entries = openings.iter().filter_map(|opening| filed.get(opening)).flatten();
    let same = entries.filter(|(known, _)| {
        known == word || known.contains(near) && translation_stem(language, known) == stem
    });
    let ranked = |(known, meaning): &(CompactString, Meaning)| Meaning {
        rank: meaning.rank + if known == word { 0 } else { OTHER_FORM },
        ..*meaning
    };
    let mut meanings: Vec<Meaning> = same.map(ranked).collect();
    meanings.dedup_by_key(|meaning| meaning.arabic.as_ptr());
    meanings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inflected_word_has_the_meanings_of_its_stem() {
        for (language, word) in [("en", "neighbors"), ("fr", "voisins"), ("tr", "komşusuna")] {
            let found = meanings(language, &token::fold(word));
            assert!(found.iter().any(|meaning| meaning.arabic.contains("جار")), "{word}");
        }
    }

    #[test]
    fn every_row_has_every_column() {
        for file in FILES {
            let mut widths = data::lines(file).map(|row| (row.split('|').count(), row));
            let (width, _) = widths.next().unwrap();
            widths.for_each(|(own, row)| assert_eq!(own, width, "{row}"));
        }
    }
}
