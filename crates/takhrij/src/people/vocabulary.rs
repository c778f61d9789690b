//! The lists of `data/narrators.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use takhrij_text::{data, token};

const FILE: &str = include_str!("../../data/narrators.txt");

static LISTS: LazyLock<FxHashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let words = |name| data::section(FILE, name).flat_map(str::split_whitespace).map(token::fold);
    data::headings(FILE).map(|name| (name, words(name).collect())).collect()
});

pub(super) fn is(list: &str, word: &str) -> bool {
    LISTS.get(list).is_some_and(|words| words.iter().any(|known| known == word))
}

/// In a list of pairs, what follows `word`.
pub(super) fn paired(list: &str, word: &str) -> Option<&'static str> {
    LISTS.get(list)?.chunks_exact(2).find(|pair| pair[0] == word).map(|pair| pair[1].as_str())
}

/// A part of a name without its "father of" or "mother of".
pub(super) fn own_name(part: &str) -> &str {
    part.strip_prefix("ابو ").or(part.strip_prefix("ام ")).unwrap_or(part)
}

/// Whether a part of a name is not one that thousands bear.
pub(super) fn is_telling(part: &str) -> bool {
    !is("common", own_name(part)) && !is("places", own_name(part))
}
