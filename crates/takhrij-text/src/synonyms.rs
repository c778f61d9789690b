//! Words that a retelling uses where the library's translators used others.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::data;
use crate::stem::translation_stem;

const ENGLISH: &str = include_str!("../data/synonyms-en.txt");

/// A word, and the list of what may stand in for it.
type Entry = (&'static str, &'static str);

/// Filed by their first letters, so that start-up need not stem them all.
static ENTRIES: LazyLock<FxHashMap<&[u8], Vec<Entry>>> = LazyLock::new(|| {
    let mut entries: FxHashMap<&[u8], Vec<Entry>> = FxHashMap::default();
    for group in data::lines(ENGLISH).flat_map(|line| line.split(';')) {
        let (words, others) = group.split_once('>').unwrap_or((group, group));
        for word in words.split_ascii_whitespace() {
            entries.entry(opening(word)).or_default().push((word, others));
        }
    }
    entries
});

fn opening(word: &str) -> &[u8] {
    &word.as_bytes()[..word.len().min(3)]
}

/// What may stand in for a folded `word`, each with a weight. The weights sum to one in a group.
pub fn of(language: &str, word: &str) -> Vec<(&'static str, f32)> {
    if language != "en" {
        return Vec::new();
    }
    let stem = translation_stem(language, word);
    let mut openings = vec![opening(word), opening(&stem)];
    openings.dedup();
    let entries = openings.into_iter().filter_map(|opening| ENTRIES.get(opening)).flatten();
    let near = &stem.as_bytes()[..stem.len().saturating_sub(2)];
    let same = |(known, _): &&Entry| {
        *known == word
            || known.as_bytes().starts_with(near) && translation_stem(language, known) == stem
    };
    let weighed = |&(_, others): &Entry| {
        let weight = 1.0 / others.split_ascii_whitespace().count() as f32;
        others.split_ascii_whitespace().map(move |other| (other, weight))
    };
    entries.filter(same).flat_map(weighed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has(word: &str, other: &str) -> bool {
        of("en", word).iter().any(|&(found, _)| found == other)
    }

    #[test]
    fn groups_go_both_ways_and_arrows_one_way() {
        assert!(has("purchased", "buy") && has("bought", "purchase"));
        assert!(has("namaz", "prayer") && !has("prayer", "namaz"));
    }
}
