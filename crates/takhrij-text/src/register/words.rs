//! The lists of `data/register.txt`.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::word_lists::word_set;
use crate::{data, names, token};

pub(super) const FILE: &str = include_str!("../../data/register.txt");

type Set = FxHashSet<CompactString>;
pub(super) type Phrase = Vec<CompactString>;

pub(super) struct Words {
    pub(super) ends: Set,
    pub(super) kin: Set,
    pub(super) named: Set,
    pub(super) called: Set,
    pub(super) passed_over: Set,
    spelling: Set,
    pub(super) other_views: Set,
    pub(super) verdicts: Set,
    pub(super) qualifiers: Set,
    pub(super) reservations: Set,
    pub(super) not_his_verdict: Set,
    pub(super) died: Set,
    pub(super) vague: Set,
    pub(super) companion: Set,
    pub(super) other_sigla: Set,
    pub(super) unnamed: Set,
    pub(super) fathers: Set,
    pub(super) grandfathers: Set,
    pub(super) numbers: FxHashMap<CompactString, u16>,
    /// In their order, each with its year.
    pub(super) generations: Vec<(CompactString, u16)>,
    /// The longest first.
    pub(super) companions_of: Vec<(Phrase, u16)>,
    /// For each mark, a bit for each of its books.
    pub(super) sigla: FxHashMap<CompactString, u8>,
}

pub(super) fn folded(text: &str) -> Phrase {
    token::tokens(text).into_iter().map(|word| word.folded).collect()
}

pub(super) static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let set = |name| word_set(FILE, name);
    let pairs = |name| {
        let words = Vec::from_iter(data::section(FILE, name).flat_map(folded));
        let pair = |pair: &[CompactString]| Some((pair[0].clone(), pair[1].parse().ok()?));
        Vec::from_iter(words.chunks_exact(2).filter_map(pair))
    };
    let phrases = data::rows(FILE, "companions of").flat_map(|[year, names]| {
        names.split(',').filter_map(move |name| Some((folded(name), year.parse().ok()?)))
    });
    let mut companions_of: Vec<(Phrase, u16)> = phrases.collect();
    companions_of.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    let books = Vec::from_iter(data::rows(FILE, "sigla").filter(|[a, b]| a == b).map(|[a, _]| a));
    let bit = |book| books.iter().position(|&own| own == book).map_or(0, |at| 1u8 << at);
    let sigla =
        data::rows(FILE, "sigla").map(|[mark, all]| (mark.into(), all.split(' ').map(bit).sum()));
    Words {
        ends: set("ends"),
        kin: set("kin"),
        named: set("named"),
        called: set("called"),
        passed_over: set("passed over"),
        spelling: set("spelling"),
        other_views: set("other views"),
        verdicts: set("verdicts"),
        qualifiers: set("qualifiers"),
        reservations: set("reservations"),
        not_his_verdict: set("not his verdict"),
        died: set("died"),
        vague: set("vague"),
        companion: set("companion"),
        other_sigla: set("other sigla"),
        unnamed: set("unnamed"),
        fathers: set("fathers"),
        grandfathers: set("grandfathers"),
        numbers: pairs("numbers").into_iter().collect(),
        generations: pairs("generations"),
        companions_of,
        sigla: sigla.collect(),
    }
});

/// Whether a word belongs to a note on a name's spelling, with "and" or "with" before it or not.
pub(super) fn is_note(word: &str) -> bool {
    let bare = word.strip_prefix('و').unwrap_or(word);
    let bare = names::bare(bare.strip_prefix('ب').unwrap_or(bare));
    let single = bare.strip_suffix("تين").map(|rest| format_compact!("{rest}ه"));
    names::is_note(word)
        || WORDS.spelling.contains(single.as_deref().or(bare.strip_suffix("ين")).unwrap_or(bare))
}
