//! Telling whether two mentions in one chain may be of the same narrator.

use super::vocabulary::{GIVEN, KUNYA, NISBA, SON, roles};
use crate::token;

/// A name's folded words. An empty key matches no other.
#[derive(Clone, Default)]
pub(super) struct Key(Vec<String>);

impl Key {
    pub(super) fn new(name: &str) -> Self {
        Key(token::words(name).iter().map(|word| plain(&word.folded).to_owned()).collect())
    }

    /// The father's name, as far as this one gives it.
    pub(super) fn father(&self) -> Self {
        Key(self.0.iter().skip_while(|word| *word != "بن").skip(1).cloned().collect())
    }

    /// Whether one name is the other, or a shorter form of it.
    pub(super) fn matches(&self, other: &Self) -> bool {
        shortens(&self.0, &other.0) || shortens(&other.0, &self.0)
    }
}

/// The word without what differs between mentions: its case, and a given name's article.
fn plain(word: &str) -> &str {
    let given = |bare: &&str| roles(bare) & GIVEN != 0;
    match word {
        "ابن" => "بن",
        "ابا" | "ابي" => "ابو",
        _ => (word.strip_prefix("ال").filter(given))
            .or(word.strip_suffix('ا').filter(given))
            .unwrap_or(word),
    }
}

fn shortens(short: &[String], long: &[String]) -> bool {
    let Some(first) = short.first().map(|word| roles(word)) else { return false };
    if short.len() == 1 {
        return first & (KUNYA | SON) == 0
            && (long.starts_with(short) || (first & NISBA != 0 && long.ends_with(short)));
    }
    long.starts_with(short)
        || long.ends_with(short)
        || (first & SON != 0 && long.windows(short.len()).any(|part| part == short))
}
