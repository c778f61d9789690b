//! The roles that words can play in a chain.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashMap;

use crate::{data, token};

const CHAINS: &str = include_str!("../../data/chains.txt");
const NAMES: &str = include_str!("../../data/names.txt");

/// A set of roles, one a bit.
pub(super) type Roles = u64;

macro_rules! roles {
    ($($name:ident = $bit:literal $section:literal,)*) => {
        $(pub(super) const $name: Roles = 1 << $bit;)*
        const SECTIONS: &[(Roles, &str)] = &[$(($name, $section)),*];
    };
}

roles! {
    TERM = 0 "term",
    WEAK_TERM = 1 "weak term",
    PRONOUN_TERM = 2 "pronoun term",
    BOUND_TERM = 3 "bound term",
    AFTER_TERM = 4 "after term",
    FROM = 5 "from",
    SAY = 6 "say",
    THAT = 7 "that",
    THAT_HE = 8 "that he",
    TOLD = 9 "told",
    BOTH = 10 "both",
    ALL = 11 "all",
    SWITCH = 12 "switch",
    GAP = 13 "gap",
    AFTER_GAP = 14 "after gap",
    SAME_CHAIN = 15 "same chain",
    THIS = 16 "this",
    FROM_HIM = 17 "from him",
    SAME_TEXT = 18 "same text",
    DESCRIBES = 19 "describes",
    CIRCUMSTANCE = 20 "circumstance",
    STOP = 21 "stop",
    SON = 22 "son",
    KUNYA = 23 "kunya",
    BINDS = 24 "binds",
    RELATIVE = 25 "relative",
    UNNAMED = 26 "unnamed",
    GROUP = 27 "group",
    WHOM = 28 "whom",
    TITLE = 29 "title",
    PROPHET = 30 "prophet",
    ENVOY = 31 "envoy",
    GIVEN = 32 "given",
    BYNAME = 33 "bynames",
    TOPIC = 34 "topic",
    WAS = 35 "was",
    TO_HIM = 36 "to him",
    HEARD = 37 "heard",
    RECEIVED = 38 "received",
    OF = 39 "of",
    KIN = 40 "kin",
    THEN = 41 "then",
    VISIT = 42 "visit",
    TOWARDS = 43 "towards",
    OVERHEARD = 44 "overheard",
    VENUE = 45 "venue",
    BARE_TITLE = 46 "bare title",
    FATHER = 47 "father",
    WORDING = 48 "wording",
    PRESENT = 49 "present",
}

/// The word opens with a conjunction, and its other roles are those of the rest.
pub(super) const AND: Roles = 1 << 60;
/// The word has the article.
pub(super) const ARTICLE: Roles = 1 << 61;
/// The word has the article and the ending of a name of origin.
pub(super) const NISBA: Roles = 1 << 62;
/// There is no word: the text has ended.
pub(super) const END: Roles = 1 << 63;

/// The words that carry a chain on from a name.
pub(super) const LINKING: Roles =
    TERM | WEAK_TERM | FROM | WHOM | SAY | TOLD | BOTH | ALL | SWITCH | GAP;
/// The words that a name may open with, and that show it to be one.
pub(super) const OPENS: Roles = GIVEN | BYNAME | SON | KUNYA | BINDS;
/// The words that are never part of a name.
pub(super) const GRAMMAR: Roles = LINKING | THAT | THAT_HE | SAME_CHAIN | THIS | SAME_TEXT | END;

static WORDS: LazyLock<FxHashMap<CompactString, Roles>> = LazyLock::new(|| {
    let mut words: FxHashMap<CompactString, Roles> = FxHashMap::default();
    for &(role, section) in SECTIONS {
        let lines = data::section(CHAINS, section).chain(data::section(NAMES, section));
        for word in lines.flat_map(token::tokens) {
            *words.entry(word.folded).or_default() |= role;
        }
    }
    // A listed word wins over a derived one, so وكيع and عليه keep their own roles.
    let listed: Vec<_> = words.iter().map(|(word, roles)| (word.clone(), *roles)).collect();
    for (word, roles) in &listed {
        words.entry(format_compact!("و{word}")).or_insert(roles | AND);
        if roles & (TERM | SAY) != 0 {
            words.entry(format_compact!("ف{word}")).or_insert(roles | AND);
        }
    }
    for (word, _) in listed.iter().filter(|(_, roles)| roles & GIVEN != 0) {
        words.entry(format_compact!("{word}ا")).or_insert(GIVEN);
    }
    words
});

/// The roles of a folded word.
pub(super) fn roles(word: &str) -> Roles {
    if let Some(&roles) = WORDS.get(word) {
        return roles;
    }
    let (rest, mut roles) = word.strip_prefix('و').map_or((word, 0), |rest| (rest, AND));
    if rest.starts_with("ال") {
        roles |= ARTICLE | if rest.ends_with('ي') || rest.ends_with("يه") { NISBA } else { 0 };
    } else if let Some(first) = rest.strip_suffix("بن") {
        // Editions glue بن to the name before it.
        if WORDS.get(first).is_some_and(|roles| roles & GIVEN != 0) {
            roles |= GIVEN | BINDS;
        }
    }
    roles
}
