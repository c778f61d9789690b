//! Negations and numbers: the small words whose change turns a report's meaning.

use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::data::section;
use crate::token::{Script, Token, fold};
use crate::word_lists::phrases;

const FILE: &str = include_str!("../data/decisive.txt");

type ByLanguage = FxHashMap<CompactString, FxHashSet<CompactString>>;

/// Words with a star at either end, by language.
struct Patterns(FxHashMap<&'static str, Vec<Pattern>>);

struct Pattern {
    letters: String,
    is_start: bool,
    is_end: bool,
}

impl Patterns {
    fn read(name: &'static str) -> Self {
        let pattern = |text: &str| Pattern {
            letters: fold(text),
            is_start: !text.starts_with('*'),
            is_end: !text.ends_with('*'),
        };
        let lines = section(FILE, name).filter_map(|line| line.split_once(' '));
        Self(lines.map(|(code, all)| (code, all.split(' ').map(pattern).collect())).collect())
    }

    fn fit(&self, language: &str, word: &str) -> bool {
        self.0.get(language).into_iter().flatten().any(|Pattern { letters, is_start, is_end }| {
            let after_stem = word.char_indices().nth(2).map_or("", |(at, _)| &word[at..]);
            match (is_start, is_end) {
                (true, _) => word.starts_with(letters),
                (_, true) => after_stem.ends_with(letters),
                _ => after_stem.contains(letters),
            }
        })
    }
}

struct Decisive {
    negated: Patterns,
    perhaps_negated: Patterns,
    not_negated: Patterns,
    negations: ByLanguage,
    negatives: ByLanguage,
    prefixes: ByLanguage,
    not_prefixed: ByLanguage,
    affirming: ByLanguage,
    /// In the order of [`Role`].
    roles: [ByLanguage; 6],
    numbers: FxHashMap<CompactString, u32>,
    /// By a language's code and the number's words, with spaces between them all.
    own_numbers: FxHashMap<String, u32>,
}

/// What a word does around a negation. The data file describes each.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Role {
    Limit,
    Relative,
    Auxiliary,
    Object,
    Leaving,
    Idiom,
}

/// The most words of a number in the data file.
const LONGEST_NUMBER: usize = 3;

static DECISIVE: LazyLock<Decisive> = LazyLock::new(|| {
    let keyed = |name| {
        let lines = phrases(FILE, name).into_iter().map(Vec::into_iter);
        lines.filter_map(|mut words| Some((words.next()?, words.collect()))).collect::<ByLanguage>()
    };
    let numbers = keyed("numbers").into_iter().flat_map(|(value, words)| {
        words.into_iter().filter_map(move |word| Some((word, value.parse().ok()?)))
    });
    let own_numbers = section(FILE, "numbers of a language").filter_map(|line| {
        let (language, rest) = line.split_once(' ')?;
        let (value, forms) = rest.split_once(' ')?;
        let value: u32 = value.parse().ok()?;
        Some(forms.split(',').map(move |form| (format!("{language} {}", fold(form)), value)))
    });
    Decisive {
        negated: Patterns::read("negated verbs"),
        perhaps_negated: Patterns::read("perhaps negated"),
        not_negated: Patterns::read("not negated"),
        roles: ["limits", "relatives", "auxiliaries", "objects", "leaving", "idioms"].map(keyed),
        own_numbers: own_numbers.flatten().collect(),
        negations: keyed("negations"),
        negatives: keyed("negatives"),
        prefixes: keyed("negative prefixes"),
        not_prefixed: keyed("not prefixed"),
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

/// Whether `language` can negate within a verb, where a stem does not show it.
#[doc(hidden)]
pub fn negates_within_verbs(language: &str) -> bool {
    DECISIVE.perhaps_negated.0.contains_key(language)
}

/// Whether a folded `word` plainly negates.
pub fn is_negation(language: &str, word: &str) -> bool {
    listed(&DECISIVE.negations, language, word)
        || DECISIVE.negated.fit(language, word) && !DECISIVE.not_negated.fit(language, word)
}

/// Whether a folded `word` could render a negation, as "without" or "unlawful" can.
pub fn is_negative(language: &str, word: &str) -> bool {
    let prefixes = DECISIVE.prefixes.get(language).into_iter().flatten();
    let mut prefixes = prefixes.filter(|_| word.len() > 5);
    is_negation(language, word)
        || listed(&DECISIVE.negatives, language, word)
        || prefixes.any(|prefix| word.starts_with(prefix.as_str()))
            && !listed(&DECISIVE.not_prefixed, language, word)
        || DECISIVE.perhaps_negated.fit(language, word)
        || word.len() > 6 && word.ends_with("less")
}

/// The folded words for numbers, in all languages.
#[doc(hidden)]
pub fn number_words() -> impl Iterator<Item = &'static str> {
    DECISIVE.numbers.keys().map(CompactString::as_str)
}

/// Whether a folded Arabic `word` undoes a negation before it.
pub fn affirms(word: &str) -> bool {
    listed(&DECISIVE.affirming, "ar", word)
}

/// Whether a folded `word` has this `role`.
#[doc(hidden)]
pub fn has_role(role: Role, language: &str, word: &str) -> bool {
    listed(&DECISIVE.roles[role as usize], language, word)
}

/// The numbers among some `words` of `text`: the words of each, and its [`number_parts`].
#[doc(hidden)]
pub fn numbers(language: &str, text: &str, words: &[&Token]) -> Vec<(Range<usize>, Vec<u32>)> {
    let grouped = |at: usize| {
        let is_group = |end: &usize| {
            let between = text.get(words[end - 1].span.end..words[*end].span.start);
            words[*end].script == Script::Digits
                && words[*end].folded.len() == 3
                && matches!(between, Some("," | "." | "٬" | "،"))
        };
        let end = at + 1 + (at + 1..words.len()).take(2).take_while(is_group).count();
        let digits: String = words[at..end].iter().map(|word| &*word.folded).collect();
        Some((end, digits.parse().ok()?))
    };
    let mut key = String::new();
    let mut worded = |at: usize| {
        let own = (at + 1..=words.len().min(at + LONGEST_NUMBER)).rev().find_map(|end| {
            bare(&words[at].folded).find_map(|first| {
                key.clear();
                key.extend([language, " ", first]);
                key.extend(words[at + 1..end].iter().flat_map(|word| [" ", &*word.folded]));
                Some((end, *DECISIVE.own_numbers.get(&key)?))
            })
        });
        let shared = || bare(&words[at].folded).find_map(|word| DECISIVE.numbers.get(word));
        own.or_else(|| Some((at + 1, *shared()?)))
    };
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let read = if words[at].script == Script::Digits { grouped(at) } else { worded(at) };
        let (end, value) = read.unwrap_or((at + 1, 0));
        let mut parts = Vec::new();
        push_spoken_parts(value, &mut parts);
        found.extend((!parts.is_empty()).then_some((at..end, parts)));
        at = end;
    }
    found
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
    fn a_number_may_have_several_words_or_groups_of_digits() {
        let parts = |language, text: &str| {
            let words = crate::token::tokens(text);
            let found = numbers(language, text, &Vec::from_iter(&words));
            found.into_iter().flat_map(|(_, parts)| parts).collect::<Vec<_>>()
        };
        assert_eq!(parts("id", "tujuh puluh ribu kuda"), [70, 1000]);
        assert_eq!(parts("fr", "quatre-vingt-dix-neuf chevaux"), [90, 9]);
        assert_eq!(parts("en", "1,000 bricks, 20, 300"), [1000, 20, 3, 100]);
        assert_eq!(parts("ur", "ستر"), [70]);
        assert!(parts("ar", "ستر الباب").is_empty());
    }

    #[test]
    fn a_verb_may_hold_its_negation() {
        for (language, word, negates) in [
            ("tr", "satmaz", true),
            ("tr", "gelmeyiniz", true),
            ("tr", "satar", false),
            ("tr", "namazı", false),
            ("tr", "mezar", false),
            ("fa", "نمی‌خرد", true),
            ("fa", "نان", false),
            ("bn", "না", true),
        ] {
            assert_eq!(is_negation(language, &fold(word)), negates, "{word}");
        }
        assert!(is_negative("tr", "gelme") && is_negative("fa", &fold("نخرید")));
    }

    #[test]
    fn negations_are_found_behind_a_conjunction_but_not_inside_words() {
        assert!(is_negation("ar", "فلا") && !is_negation("ar", "بلاد"));
        assert!(!is_negative("en", "indeed"));
        assert!(is_negative("en", "unlawful") && !is_negation("en", "unlawful"));
    }
}
