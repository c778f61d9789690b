//! The words that show where a report, a heading or a remark begins.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use takhrij_text::data;

use super::skeleton::skeleton;

/// A list in `cues.txt`.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cue {
    Chain,
    Report,
    Saying,
    Author,
    Unfinished,
    Link,
    Speaker,
    Counted,
    Book,
    Chapter,
    Section,
    Numbered,
    Verdict,
    Variable,
    Abrupt,
    LeadIn,
    Source,
    Turn,
    Trailer,
    Editor,
    Imprint,
    Invocation,
    Call,
    NotYours,
    Title,
    Rubric,
    Instruction,
    Excerpt,
    Dangling,
    RefersBack,
}

/// Marks a key that longer phrases begin with.
const PREFIX: u32 = 1 << 31;

static PHRASES: LazyLock<FxHashMap<String, u32>> = LazyLock::new(|| {
    let mut phrases = FxHashMap::<String, u32>::default();
    let mut bit = 0;
    for line in data::lines(include_str!("../../data/readers/cues.txt")) {
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            bit = serde_json::from_value(name.into()).map_or(0, |cue: Cue| 1 << cue as u32);
            continue;
        }
        for written in line.split(',').map(str::trim) {
            // Both spellings are keys, so that a word can be looked up without folding it.
            *phrases.entry(written.to_owned()).or_default() |= bit;
            let phrase = skeleton(written);
            for (at, _) in phrase.match_indices(' ') {
                *phrases.entry(phrase[..at].to_owned()).or_default() |= PREFIX;
            }
            *phrases.entry(phrase).or_default() |= bit;
        }
    }
    phrases
});

static ORDINALS: LazyLock<FxHashMap<String, u32>> = LazyLock::new(|| {
    data::lines(include_str!("../../data/readers/ordinals.txt"))
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(value, words)| Some((value.parse::<u32>().ok()?, words)))
        .flat_map(|(value, words)| words.split(' ').map(move |word| (skeleton(word), value)))
        .collect()
});

/// The offsets of the spaces and line breaks in `text`.
pub(crate) fn spaces(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.bytes().enumerate().filter(|(_, byte)| *byte <= b' ').map(|(at, _)| at)
}

impl Cue {
    /// Whether a folded word is on this list.
    pub(crate) fn has(self, word: &str) -> bool {
        PHRASES.get(word).is_some_and(|bits| bits & (1 << self as u32) != 0)
    }

    /// Whether folded text begins with a phrase of this list.
    fn begins(self, folded: &str) -> bool {
        for end in spaces(folded).chain([folded.len()]) {
            match PHRASES.get(&folded[..end]) {
                Some(bits) if bits & (1 << self as u32) != 0 => return true,
                Some(bits) if bits & PREFIX != 0 => {}
                _ => break,
            }
        }
        false
    }
}

/// The offsets of the words on the list [`Cue::Abrupt`], other than the text's first word.
pub(crate) fn abrupt_starts(text: &str) -> impl Iterator<Item = usize> {
    static FINDER: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
        let words = PHRASES.keys().filter(|word| Cue::Abrupt.has(word));
        let mut builder = AhoCorasick::builder();
        builder.kind(Some(AhoCorasickKind::DFA)).build(words.map(|word| format!(" {word} "))).ok()
    });
    FINDER.iter().flat_map(move |finder| finder.find_iter(text)).map(|found| found.start() + 1)
}

/// A few folded words from one end of a text.
pub(crate) struct Words(String);

impl Words {
    /// The first `count` words.
    pub(crate) fn first(text: &str, count: usize) -> Self {
        Self::of(&text[..spaces(text).nth(count.saturating_sub(1)).unwrap_or(text.len())])
    }

    /// The last `count` words.
    pub(crate) fn last(text: &str, count: usize) -> Self {
        let text = text.trim_end();
        Self::of(&text[spaces(text).nth_back(count.saturating_sub(1)).unwrap_or(0)..])
    }

    pub(crate) fn of(text: &str) -> Self {
        Self(skeleton(text))
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ')
    }

    pub(crate) fn begin(&self, cue: Cue) -> bool {
        cue.begins(&self.0)
    }

    pub(crate) fn begin_after_and(&self, cue: Cue) -> bool {
        self.0.strip_prefix('و').is_some_and(|rest| cue.begins(rest.trim_start()))
    }

    /// Whether they begin with the cue, with or without و.
    pub(crate) fn open(&self, cue: Cue) -> bool {
        self.begin(cue) || self.begin_after_and(cue)
    }

    pub(crate) fn end(&self, cue: Cue) -> bool {
        self.0.rsplit(' ').next().is_some_and(|word| cue.has(word))
    }

    pub(crate) fn count(&self, cue: Cue) -> usize {
        let starts = spaces(&self.0).map(|at| at + 1).chain([0]);
        starts.filter(|&at| cue.begins(&self.0[at..])).count()
    }

    /// Whether they begin like a report of any sort.
    pub(crate) fn open_report(&self) -> bool {
        [Cue::Chain, Cue::Report, Cue::Saying].into_iter().any(|cue| self.open(cue))
            || self.count(Cue::Link) >= 2
            || self.cite()
    }

    /// Whether they go on with a story or a dialogue.
    pub(crate) fn carry_on(&self) -> bool {
        self.begin(Cue::Turn) || (self.0.starts_with('ف') && !self.0.starts_with("في"))
    }

    /// Whether they are within a chain that has not reached its speaker.
    pub(crate) fn are_chain(&self) -> bool {
        self.count(Cue::Link) > 0 && self.count(Cue::Speaker) == 0
    }

    /// Whether they name where a report comes from.
    pub(crate) fn cite(&self) -> bool {
        self.count(Cue::Source) > 0
    }

    /// The number after the first word, in digits or spelled out, and how many words it takes.
    pub(crate) fn ordinal(&self) -> Option<(u32, usize)> {
        let (mut sum, mut used) = (0, 0);
        for (at, word) in self.0.split(' ').skip(1).enumerate() {
            if let (0, Ok(number)) = (at, word.parse()) {
                return Some((number, 1));
            }
            if used > 0 && matches!(word, "و" | "بعد") {
                continue;
            }
            let bare = word.strip_prefix("وال").or(word.strip_prefix("ال")).unwrap_or(word);
            match ORDINALS.get(bare) {
                // Units come first, so a second unit belongs to the text.
                Some(&value) if used == 0 || (value >= 10 && value > sum) => sum += value,
                _ => break,
            }
            used = at + 1;
        }
        (used > 0).then_some((sum, used))
    }
}
