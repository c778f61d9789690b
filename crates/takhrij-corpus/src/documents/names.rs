//! The names by which people and programs mark the parts of a file, from `data/readers`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use takhrij_text::token;

const FIELDS: &str = include_str!("../../data/readers/fields.txt");
const MARKUP: &str = include_str!("../../data/readers/markup.txt");

/// One list of `markup.txt`.
pub(crate) fn listed(list: &str) -> &'static [&'static str] {
    static LISTS: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let lists = MARKUP.lines().filter_map(|line| line.split_once(": "));
        lists.map(|(list, names)| (list, names.split(", ").collect())).collect()
    });
    LISTS.get(list).map_or(&[], Vec::as_slice)
}

/// The place among `labels` of the best name for `field`.
pub(crate) fn position(field: &str, labels: &[impl AsRef<str>]) -> Option<usize> {
    positions(field, labels).next()
}

pub(crate) fn positions(field: &str, labels: &[impl AsRef<str>]) -> impl Iterator<Item = usize> {
    let key = |name: &str| token::fold(name).replace(|c: char| !c.is_alphabetic(), "");
    let labels: Vec<String> = labels.iter().map(|label| key(label.as_ref())).collect();
    let names = FIELDS.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
    let names: Vec<String> = names.unwrap_or_default().split(',').map(key).collect();
    names.into_iter().filter_map(move |name| labels.iter().position(|label| *label == name))
}
