//! The cue words of `data/family.txt`, as the index numbers them.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_text::{data, token, voice};

use crate::storage::index::Arabic;

const FILE: &str = include_str!("../../data/family.txt");

type Phrase = Vec<CompactString>;

static LISTS: LazyLock<FxHashMap<&str, Vec<Phrase>>> = LazyLock::new(|| {
    let with_conjunctions = |phrase: Phrase| {
        ["", "و", "ف"].map(|conjunction| {
            let mut phrase = phrase.clone();
            phrase[0] = format_compact!("{conjunction}{}", phrase[0]);
            phrase
        })
    };
    let list = |name| {
        let phrases = data::section(FILE, name).flat_map(|line| line.split(',')).map(folded);
        phrases.filter(|phrase| !phrase.is_empty()).flat_map(with_conjunctions).collect()
    };
    data::headings(FILE).map(|name| (name, list(name))).collect()
});

pub(super) fn folded(text: &str) -> Phrase {
    token::words(text).into_iter().map(|word| word.folded).collect()
}

fn list(name: &str) -> &'static [Phrase] {
    LISTS.get(name).map_or(&[], Vec::as_slice)
}

/// Whether an editor's note points to other books.
pub(crate) fn is_lead(note: &str) -> bool {
    let words = folded(note);
    let is_number = |word: &CompactString| word.starts_with(|c: char| c.is_ascii_digit());
    (0..words.len()).any(|at| {
        list("leads").iter().any(|cue| words[at..].starts_with(cue))
            && words[at..].iter().take(6).any(is_number)
    })
}

/// Phrases, by their first form.
pub(super) struct Phrases(FxHashMap<u32, Vec<Vec<u32>>>);

impl Phrases {
    fn new(arabic: &Arabic, phrases: &[Phrase]) -> Self {
        let mut by_first = FxHashMap::<u32, Vec<Vec<u32>>>::default();
        for phrase in phrases {
            let forms: Option<Vec<u32>> = phrase.iter().map(|w| arabic.find_form(w)).collect();
            if let Some(forms) = forms.filter(|forms| !forms.is_empty()) {
                by_first.entry(forms[0]).or_default().push(forms);
            }
        }
        Self(by_first)
    }

    pub(super) fn opens(&self, forms: &[u32]) -> bool {
        let phrases = forms.first().and_then(|first| self.0.get(first));
        phrases.is_some_and(|phrases| phrases.iter().any(|phrase| forms.starts_with(phrase)))
    }
}

pub(super) struct Cues {
    pub(super) terms: FxHashSet<u32>,
    pub(super) speaker: FxHashSet<u32>,
    pub(super) says: FxHashSet<u32>,
    /// The words that say nothing of which report this is.
    pub(super) empty: FxHashSet<u32>,
    pub(super) openers: FxHashSet<u32>,
    pub(super) measures: FxHashSet<u32>,
    pub(super) times: FxHashSet<u32>,
    pub(super) negations: FxHashSet<u32>,
    pub(super) cites: FxHashSet<u32>,
    pub(super) witnessed: FxHashSet<u32>,
    pub(super) same_text: Phrases,
    pub(super) remarks: Phrases,
}

impl Cues {
    pub(super) fn new(arabic: &Arabic) -> Self {
        let set = |name| -> FxHashSet<u32> {
            list(name).iter().flatten().filter_map(|word| arabic.find_form(word)).collect()
        };
        let empty = &set("frame") | &set("speaker");
        Self {
            terms: set("terms"),
            speaker: set("speaker"),
            says: set("says"),
            empty,
            openers: set("openers"),
            measures: set("measures"),
            times: set("times"),
            negations: set("negations"),
            cites: set("cites"),
            witnessed: set("witnessed"),
            same_text: Phrases::new(arabic, list("same text")),
            remarks: Phrases::new(arabic, voice::remark_openers()),
        }
    }
}
