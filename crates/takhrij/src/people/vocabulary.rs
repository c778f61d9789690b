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
pub(crate) fn paired(list: &str, word: &str) -> Option<&'static str> {
    LISTS.get(list)?.chunks_exact(2).find(|pair| pair[0] == word).map(|pair| pair[1].as_str())
}

/// The rows of a section whose columns are parted by bars.
pub(crate) fn rows<const N: usize>(
    section: &'static str,
) -> impl Iterator<Item = [&'static str; N]> {
    data::rows(FILE, section)
}
