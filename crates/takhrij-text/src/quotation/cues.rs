//! The phrases of `data/quotations.txt`, and where they stand in a text.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use crate::data;
use crate::token::{Token, tokens};

const FILE: &str = include_str!("../../data/quotations.txt");
const PREFIXES: [char; 5] = ['و', 'ف', 'ب', 'ل', 'ك'];

/// What a word of a lead-in tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    Quran,
    God,
    Prophet,
    Hadith,
    Sacred,
    Other,
    Speech,
    Filler,
    /// Any other word.
    Plain,
}

impl Cue {
    /// Whether it says whose words follow.
    pub(super) fn is_source(self) -> bool {
        !matches!(self, Self::Speech | Self::Filler | Self::Plain)
    }
}

/// Phrases by their first word, each with its other words.
pub(super) struct Phrases<T>(FxHashMap<CompactString, Vec<(Vec<CompactString>, T)>>);

impl<T: Copy> Phrases<T> {
    fn new(sections: &[(&'static str, T)]) -> Self {
        let mut phrases: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for &(name, value) in sections {
            for phrase in data::section(FILE, name).flat_map(|line| line.split(';')) {
                let mut words = tokens(phrase).into_iter().map(|token| token.folded);
                if let Some(first) = words.next() {
                    phrases.entry(first).or_default().push((words.collect(), value));
                }
            }
        }
        Self(phrases)
    }

    /// The longest phrase that opens `words`, and its length.
    pub(super) fn opening(&self, words: &[Token]) -> Option<(T, usize)> {
        let (first, after) = words.split_first()?;
        // What is left of a short word would be another word: رأي is not أي.
        let bare = |word: &&str| word.chars().count() >= 3 || first.folded.starts_with('و');
        let shorter = std::iter::successors(Some(first.folded.as_str()), |word| {
            word.strip_prefix(PREFIXES).filter(bare)
        });
        let fits = |(rest, _): &&(Vec<CompactString>, T)| {
            after.iter().map(|word| &word.folded).take(rest.len()).eq(rest)
        };
        let longest = |word| self.0.get(word)?.iter().filter(fits).max_by_key(|p| p.0.len());
        shorter.take(3).find_map(longest).map(|(rest, value)| (*value, rest.len() + 1))
    }

    /// For each of `words`, the value of the phrase that it belongs to.
    pub(super) fn label(&self, words: &[Token]) -> Vec<Option<T>> {
        let mut labels = Vec::with_capacity(words.len());
        while labels.len() < words.len() {
            match self.opening(&words[labels.len()..]) {
                Some((value, length)) => labels.extend(std::iter::repeat_n(Some(value), length)),
                None => labels.push(None),
            }
        }
        labels
    }
}

static BEFORE: LazyLock<Phrases<Cue>> = LazyLock::new(|| {
    Phrases::new(&[
        ("quran", Cue::Quran),
        ("god", Cue::God),
        ("prophet", Cue::Prophet),
        ("hadith", Cue::Hadith),
        ("sacred", Cue::Sacred),
        ("other", Cue::Other),
        ("neutral", Cue::Filler),
        ("speech", Cue::Speech),
        ("filler", Cue::Filler),
    ])
});
pub(super) static AFTER: LazyLock<Phrases<Cue>> =
    LazyLock::new(|| Phrases::new(&[("after quran", Cue::Quran), ("after hadith", Cue::Hadith)]));
pub(super) static ASIDES: LazyLock<Phrases<()>> = LazyLock::new(|| Phrases::new(&[("asides", ())]));
pub(super) static VERDICTS: LazyLock<Phrases<()>> =
    LazyLock::new(|| Phrases::new(&[("verdicts", ())]));
static PREPOSITIONS: LazyLock<Phrases<()>> =
    LazyLock::new(|| Phrases::new(&[("prepositions", ())]));
pub(super) static POINTERS: LazyLock<Phrases<()>> =
    LazyLock::new(|| Phrases::new(&[("pointers", ())]));
pub(super) static HINTS: LazyLock<Phrases<()>> = LazyLock::new(|| Phrases::new(&[("hints", ())]));
pub(super) static CONNECTIVES: LazyLock<Phrases<()>> =
    LazyLock::new(|| Phrases::new(&[("connectives", ())]));
pub(super) static OBJECTS: LazyLock<Phrases<()>> =
    LazyLock::new(|| Phrases::new(&[("objects", ())]));
pub(super) static CLOSERS: LazyLock<Phrases<()>> =
    LazyLock::new(|| Phrases::new(&[("closers", ())]));
static RENDERING: LazyLock<Phrases<()>> = LazyLock::new(|| Phrases::new(&[("rendering", ())]));
static FURNITURE: LazyLock<Phrases<()>> = LazyLock::new(|| Phrases::new(&[("furniture", ())]));
static FORMULAS: LazyLock<Phrases<()>> = LazyLock::new(|| Phrases::new(&[("formulas", ())]));

/// What each of `words` would tell in a lead-in.
pub(super) fn of(words: &[Token]) -> Vec<Cue> {
    let mut cues: Vec<Cue> =
        BEFORE.label(words).into_iter().map(|cue| cue.unwrap_or(Cue::Plain)).collect();
    // In "the deed dearest to God, and he said:" God is spoken of, and does not speak.
    let mut is_spoken_of = false;
    for at in 1..words.len() {
        is_spoken_of = cues[at] == Cue::God
            && (is_spoken_of
                || cues[at - 1] != Cue::Speech
                    && PREPOSITIONS.opening(&words[at - 1..at]).is_some());
        if is_spoken_of {
            cues[at] = Cue::Filler;
        }
    }
    cues
}

/// How many of `words` belong to no everyday formula.
pub fn beyond_formulas(words: &[Token]) -> usize {
    FORMULAS.label(words).iter().filter(|label| label.is_none()).count()
}

/// How many of `words` belong to no formula, and to nothing that brings in a quotation.
pub fn beyond_frames(words: &[Token]) -> usize {
    let labels = FORMULAS.label(words).into_iter().zip(BEFORE.label(words));
    labels
        .filter(|own| matches!(own, (None, None | Some(Cue::God | Cue::Other | Cue::Filler))))
        .count()
}

/// For each of `words`, whether it is of what reciters put around verses, as the basmala is.
pub fn furniture(words: &[Token]) -> Vec<bool> {
    FURNITURE.label(words).iter().map(Option::is_some).collect()
}

/// Whether `words` say no more than that a translation follows.
pub fn announces_rendering(words: &[Token]) -> bool {
    RENDERING.label(words).iter().all(Option::is_some)
}

/// Whether `words` open as "when you come home" does.
pub fn is_condition(words: &[Token]) -> bool {
    static CONDITIONS: LazyLock<Phrases<()>> =
        LazyLock::new(|| Phrases::new(&[("conditions", ())]));
    CONDITIONS.opening(words).is_some()
}

/// How many of a note's `words` say that it cites the work of the note before it.
pub fn ibid(words: &[Token]) -> Option<usize> {
    static IBID: LazyLock<Phrases<()>> = LazyLock::new(|| Phrases::new(&[("ibid", ())]));
    Some(IBID.opening(words)?.1)
}

/// Whether these `words` of a report give God as a speaker.
pub fn names_god(words: &[Token]) -> bool {
    let mut cues = BEFORE.label(words);
    cues.retain(|&cue| cue != Some(Cue::Filler));
    let speaks = |pair: &[Option<Cue>]| pair == [Some(Cue::Speech), Some(Cue::God)];
    cues.contains(&Some(Cue::Sacred))
        || cues.windows(2).any(speaks)
        || cues.windows(2).any(|pair| speaks(&[pair[1], pair[0]]))
}
