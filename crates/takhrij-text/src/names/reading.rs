//! Taking a name apart, as a chain gives it or as an entry in a dictionary of narrators opens with it.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashSet;

use super::Name;
use crate::token;
use crate::word_lists::word_set;

const CHAINS: &str = include_str!("../../data/chains.txt");
const NAMES: &str = include_str!("../../data/names.txt");
/// No name has more words, notes on its spelling included.
const LONGEST: usize = 60;

type Words = FxHashSet<CompactString>;

struct Vocabulary {
    son: Words,
    kunya: Words,
    binds: Words,
    titles: Words,
    notes: Words,
    not_bynames: Words,
    /// Without their articles.
    given: Words,
    bynames: Words,
}

static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| {
    let names = |list| word_set(NAMES, list).iter().map(|name| bare(name).into()).collect();
    Vocabulary {
        son: word_set(CHAINS, "son"),
        kunya: &word_set(CHAINS, "kunya") | &word_set(NAMES, "known as"),
        binds: word_set(CHAINS, "binds"),
        titles: word_set(CHAINS, "title"),
        notes: word_set(NAMES, "notes"),
        not_bynames: word_set(NAMES, "not bynames"),
        given: names("given"),
        bynames: names("bynames"),
    }
});

/// A word without its article.
pub fn bare(word: &str) -> &str {
    word.strip_prefix("ال").filter(|rest| rest.chars().count() > 2).unwrap_or(word)
}

/// Whether a word is "son of" or "daughter of".
pub fn is_son(word: &str) -> bool {
    WORDS.son.contains(word)
}

/// Whether a word is "father of" or "mother of".
pub fn is_kunya(word: &str) -> bool {
    WORDS.kunya.contains(word)
}

/// Whether a word belongs to a note within a name.
pub fn is_note(word: &str) -> bool {
    let without_particle = word.strip_prefix(['ب', 'و']).filter(|rest| rest.starts_with("ال"));
    WORDS.notes.contains(word) || without_particle.is_some_and(|rest| WORDS.notes.contains(rest))
}

/// Whether a part is a common given name.
pub(crate) fn is_given(part: &str) -> bool {
    WORDS.given.contains(part) || part.starts_with("عبد ") || part.ends_with(" الله")
}

/// Whether a part is known to be a name in its own right.
pub(super) fn is_listed(part: &str) -> bool {
    let last = part.rsplit(' ').next().unwrap_or(part);
    last == "الله" || WORDS.given.contains(last) || WORDS.bynames.contains(last)
}

/// How much of some words is a name.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    All,
    /// It ends at the first word that has no place in it.
    Opening,
}

impl Name {
    /// Reads a name as a book writes it.
    pub fn new(written: &str) -> Self {
        Self::from_words(token::words(written).iter().map(|word| word.folded.as_str()))
    }

    /// Reads a name from its folded words.
    pub fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        read(&Vec::from_iter(words.into_iter().take(LONGEST)), Extent::All).0
    }

    /// The name that a text opens with.
    #[doc(hidden)]
    pub fn opening(text: &str) -> Self {
        Self::opening_words(token::words(text).iter().map(|word| word.folded.as_str())).0
    }

    /// The name that folded words open with, and how many of them it takes.
    #[doc(hidden)]
    pub fn opening_words<'a>(words: impl IntoIterator<Item = &'a str>) -> (Self, usize) {
        let arabic = words.into_iter().take(LONGEST).take_while(|word| !word.is_ascii());
        read(&Vec::from_iter(arabic), Extent::Opening)
    }
}

fn read(words: &[&str], extent: Extent) -> (Name, usize) {
    let (mut name, mut at, mut end) = (Name::default(), 0, 0);
    let is_all = extent == Extent::All;
    while let Some(&word) = words.get(at) {
        let from = at + usize::from(is_son(word));
        let Some((part, length)) = part(&words[from..]) else { break };
        let has_father = words.get(from + length).is_some_and(|next| is_son(next));
        let opens = name.given.is_none() && name.ancestors.is_empty();
        let (has_article, ends_in_ya) = (word.starts_with("ال"), word.ends_with('ي'));
        let is_first = name.parts() == 0 && !(has_article && ends_in_ya);
        let is_given = is_first || WORDS.given.contains(&part) || (is_all && !has_article);
        let is_byname =
            has_article || (ends_in_ya && !word.starts_with(['ي', 'و']) && word.len() > 6);
        if from > at {
            name.ancestors.push(part);
        } else if is_kunya(word) && length > 1 {
            name.kunya.get_or_insert(part);
        } else if WORDS.titles.contains(word) || (at > 0 && is_note(word)) {
            at += 1;
            continue;
        } else if has_father && (opens || (is_all && name.ancestors.is_empty())) {
            // Whatever stood before the word that has a father was praise.
            name.given = Some(part);
        } else if !is_all && at > 0 && WORDS.not_bynames.contains(word) {
            break;
        } else if opens && is_given {
            name.given = Some(part);
        } else if is_all || is_byname {
            name.bynames.push(part);
        } else {
            break;
        }
        at = from + length;
        end = at;
    }
    (name, end)
}

/// The part of a name that `words` open with, and how many of them it takes.
pub(crate) fn part(words: &[&str]) -> Option<(CompactString, usize)> {
    let own = |words: &[&str]| match *words {
        [first, second, ..]
            if second == "الله" || (WORDS.binds.contains(first) && !is_son(second)) =>
        {
            Some((format_compact!("{first} {second}"), 2))
        }
        _ => Some((bare(words.first()?).into(), 1)),
    };
    match *words {
        [first, second, ..] if is_kunya(first) && !is_son(second) => {
            let (own, length) = own(&words[1..])?;
            Some((
                format_compact!("{} {own}", if first == "ام" { first } else { "ابو" }),
                length + 1,
            ))
        }
        _ => own(words),
    }
}
