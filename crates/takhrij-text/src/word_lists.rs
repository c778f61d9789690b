//! The lists under `data/`, as folded words.

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use crate::data::section;
use crate::token::tokens;

/// The words of a section.
pub(crate) fn word_set(file: &str, name: &str) -> FxHashSet<CompactString> {
    phrases(file, name).into_iter().flatten().collect()
}

/// The words of each line of a section.
pub(crate) fn phrases(file: &str, name: &str) -> Vec<Vec<CompactString>> {
    section(file, name).map(|line| tokens(line).into_iter().map(|t| t.folded).collect()).collect()
}
