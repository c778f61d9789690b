//! Every way to read a folded Arabic word as prefix, stem and suffix.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::data;

const FILE: &str = include_str!("../../data/affixes.txt");
const LONGEST_AFFIX: usize = 6;

/// One reading. Affixes are numbered below [`Affixes::count`].
#[derive(Clone, Copy)]
pub(super) struct Cut<'a> {
    pub(super) prefix: u16,
    pub(super) stem: &'a str,
    pub(super) suffix: u16,
}

/// An affix's number, and a bit for each pattern that has it.
type Table = FxHashMap<String, (u16, u8)>;

pub(super) struct Affixes {
    prefixes: Table,
    suffixes: Table,
    conjunctions: Vec<&'static str>,
    whole: FxHashSet<&'static str>,
    names: FxHashSet<&'static str>,
}

pub(super) static AFFIXES: LazyLock<Affixes> = LazyLock::new(|| {
    let list = |text: &'static str| text.split_whitespace().map(|item| item.trim_matches('-'));
    let section = |name| data::section(FILE, name).flat_map(list);
    let (mut prefixes, mut suffixes) = (Table::default(), Table::default());
    for (pattern, line) in data::section(FILE, "patterns").enumerate() {
        let add = |table: &mut Table, affix: String| {
            let number = table.len() as u16;
            table.entry(affix).or_insert((number, 0)).1 |= 1 << pattern;
        };
        let mut columns = line.split('|');
        let mut column = || list(columns.next().unwrap_or_default());
        for prefix in column() {
            section("conjunctions").for_each(|and| add(&mut prefixes, [and, prefix].concat()));
        }
        column().for_each(|ending| add(&mut suffixes, ending.to_owned()));
        for ending in column() {
            section("pronouns").for_each(|his| add(&mut suffixes, [ending, his].concat()));
        }
    }
    Affixes {
        prefixes,
        suffixes,
        conjunctions: section("conjunctions").collect(),
        whole: section("whole").collect(),
        names: section("names").collect(),
    }
});

impl Affixes {
    pub(super) fn count(&self) -> usize {
        self.prefixes.len().max(self.suffixes.len())
    }

    /// The stem of a particle or a name, which has no other reading.
    pub(super) fn fixed<'a>(&self, word: &'a str) -> Option<&'a str> {
        let particle = self.conjunctions.iter().filter_map(|and| word.strip_prefix(and));
        let name = word.char_indices().take(4).map(|(at, _)| word.split_at(at));
        let mut name = name.filter(|(prefix, _)| self.prefixes.contains_key(*prefix));
        particle
            .into_iter()
            .find(|rest| self.whole.contains(rest))
            .or_else(|| name.find(|(_, rest)| self.names.contains(rest)).map(|(_, rest)| rest))
    }

    /// The readings that leave a stem of two letters or more.
    pub(super) fn cuts<'a>(&self, word: &'a str, mut each: impl FnMut(Cut<'a>)) {
        let mut endings = [None; LONGEST_AFFIX];
        let ends = [word.len()].into_iter().chain(word.char_indices().rev().map(|(at, _)| at));
        for (ending, end) in endings.iter_mut().zip(ends) {
            *ending = self.suffixes.get(&word[end..]).map(|&found| (end, found));
        }
        // What looks like the article nearly always is, so a stem may not start at or inside it.
        let article = word.char_indices().take(3).map(|(at, _)| at).find(|&at| {
            let rest = word[at..].strip_prefix("ال").map_or(0, |rest| rest.chars().count());
            rest >= 2 && self.prefixes.contains_key(&word[..at + "ال".len()])
        });
        let first = article.map_or(0, |at| at + "ال".len());
        for (start, _) in
            word.char_indices().take(LONGEST_AFFIX).filter(|(start, _)| *start >= first)
        {
            let Some(&(prefix, patterns)) = self.prefixes.get(&word[..start]) else { continue };
            for &(end, (suffix, allowed)) in endings.iter().flatten() {
                if patterns & allowed != 0 && end >= start + "اب".len() {
                    each(Cut { prefix, stem: &word[start..end], suffix });
                }
            }
        }
    }
}
