//! Negations and numbers: the small words whose change turns a report's meaning.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::word_lists::phrases;

const FILE: &str = include_str!("../data/decisive.txt");

type ByLanguage = FxHashMap<CompactString, FxHashSet<CompactString>>;

struct Decisive {
    negations: ByLanguage,
    negatives: ByLanguage,
    prefixes: ByLanguage,
    affirming: ByLanguage,
    numbers: FxHashMap<CompactString, u32>,
}

static DECISIVE: LazyLock<Decisive> = LazyLock::new(|| {
    let keyed = |name| {
        let lines = phrases(FILE, name).into_iter().map(Vec::into_iter);
        lines.filter_map(|mut words| Some((words.next()?, words.collect()))).collect::<ByLanguage>()
    };
    let numbers = keyed("numbers").into_iter().flat_map(|(value, words)| {
        words.into_iter().filter_map(move |word| Some((word, value.parse().ok()?)))
    });
    Decisive {
        negations: keyed("negations"),
        negatives: keyed("negatives"),
        prefixes: keyed("negative prefixes"),
        affirming: keyed("affirming"),
        numbers: numbers.collect(),
    }
});

/// The word, and what is left of it as each Arabic particle is taken off its front.
fn bare(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    let stripped = ["و", "ف", "ب", "ل", "ال"].into_iter().filter_map(move |particle| {
        rest = rest.strip_prefix(particle)?;
        Some(rest)
    });
    std::iter::once(word).chain(stripped)
}

fn listed(lists: &ByLanguage, language: &str, word: &str) -> bool {
    let unjoined = word.strip_prefix(['و', 'ف']).unwrap_or(word);
    lists.get(language).is_some_and(|list| list.contains(word) || list.contains(unjoined))
}

/// Whether negations can be told in `language` at all.
pub fn knows_negations(language: &str) -> bool {
    DECISIVE.negations.contains_key(language)
}

/// Whether a folded `word` plainly negates.
pub fn is_negation(language: &str, word: &str) -> bool {
    listed(&DECISIVE.negations, language, word)
}

/// Whether a folded `word` could render a negation, as "without" or "unlawful" can.
pub fn is_negative(language: &str, word: &str) -> bool {
    let prefixes = DECISIVE.prefixes.get(language).into_iter().flatten();
    let mut prefixes = prefixes.filter(|_| word.len() > 5);
    is_negation(language, word)
        || listed(&DECISIVE.negatives, language, word)
        || prefixes.any(|prefix| word.starts_with(prefix.as_str()))
        || word.len() > 6 && word.ends_with("less")
}

/// Whether a folded Arabic `word` undoes a negation before it.
pub fn affirms(word: &str) -> bool {
    listed(&DECISIVE.affirming, "ar", word)
}

/// The parts that a number is spoken in, so that 700, "seven hundred" and سبعمائة all give 7 and
/// 100. Empty for any other word, and for one, which is seldom a count.
pub fn number_parts(word: &str) -> Vec<u32> {
    let listed = || bare(word).find_map(|word| DECISIVE.numbers.get(word)).copied();
    let mut parts = Vec::new();
    push_spoken_parts(word.parse().ok().or_else(listed).unwrap_or(0), &mut parts);
    parts
}

fn push_spoken_parts(value: u32, parts: &mut Vec<u32>) {
    match [1000, 100].into_iter().find(|&unit| value >= unit) {
        Some(unit) => {
            push_spoken_parts(value / unit, parts);
            parts.push(unit);
            push_spoken_parts(value % unit, parts);
        }
        None => parts.extend([value % 10, value / 10 * 10].into_iter().filter(|&part| part > 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::fold;

    #[test]
    fn a_number_has_the_same_parts_however_it_is_written() {
        let parts = |text: &str| fold(text).split(' ').flat_map(number_parts).collect::<Vec<_>>();
        for text in ["700", "seven hundred", "بسبعمائة", "٧٠٠"] {
            assert_eq!(parts(text), [7, 100], "{text}");
        }
        assert_eq!(parts("twelve"), parts("اثنا عشر"));
        assert_ne!(parts("seventy"), parts("السبع"));
        assert!(parts("one market").is_empty());
    }

    #[test]
    fn negations_are_found_behind_a_conjunction_but_not_inside_words() {
        assert!(is_negation("ar", "فلا") && !is_negation("ar", "بلاد"));
        assert!(is_negative("en", "unlawful") && !is_negation("en", "unlawful"));
    }
}
