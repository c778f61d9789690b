//! Aligning any number of texts word by word.
//!
//! Words are compared folded, so spelling, vowels, punctuation and honorifics make no variant. The
//! texts are taken in an order that follows from their words alone, so the caller's order cannot
//! change the result.

mod moves;
mod profile;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::Range;

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Serialize;

use crate::stem;
use crate::token::{self, Script, Token};
use profile::{Profile, Word};

/// Texts side by side.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The text that agrees most with the others. Variants are named against it.
    pub base: usize,
    /// Stretches over which the texts agree and differ in one way, in reading order.
    pub rows: Vec<Row>,
}

/// One stretch of all the texts.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// For each text, where its words stand.
    pub cells: Vec<Vec<Range<usize>>>,
    /// The different wordings, the base's first.
    pub readings: Vec<Reading>,
}

/// One wording of a stretch.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The texts that have it, in rising order.
    pub texts: Vec<usize>,
    /// How it differs from the base. `None` for the base's own.
    pub variant: Option<Variant>,
}

/// How a reading differs from the base's. It does not say which is the older.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variant {
    /// The base has nothing here.
    Addition,
    /// It lacks the base's words.
    Omission,
    /// It has other words.
    Substitution,
    /// It has words here that the base has elsewhere.
    MovedHere,
    /// It has the base's words elsewhere.
    MovedAway,
}

/// The first text that reads as this one does in a column, and whether the word there has moved.
type Class = (usize, Option<Variant>);

/// Aligns `texts`.
pub fn collate(texts: &[&str]) -> Table {
    let tokens: Vec<Vec<Token>> = texts.iter().map(|text| wording(text)).collect();
    let words = numbered(&tokens);
    let order = central_first(&words);
    let Some(&base) = order.first() else { return Table::default() };

    let mut profile = Profile::default();
    let mut placed: Vec<Vec<usize>> = vec![Vec::new(); texts.len()];
    for equals in order.chunk_by(|&a, &b| words[a] == words[b]) {
        let columns = profile.add(&words[equals[0]]);
        equals.iter().for_each(|&text| placed[text].clone_from(&columns));
    }
    // For each text and column, the word there.
    let places = profile.places();
    let line = |columns: &Vec<usize>| {
        let mut line = vec![None; places.len()];
        columns.iter().enumerate().for_each(|(word, &column)| line[places[column]] = Some(word));
        line
    };
    let lines: Vec<Vec<Option<usize>>> = placed.iter().map(line).collect();
    let keyed = |(line, words): (&Vec<Option<usize>>, &Vec<Word>)| -> Vec<Option<Word>> {
        line.iter().map(|word| word.map(|word| words[word])).collect()
    };
    let keys: Vec<Vec<Option<Word>>> = lines.iter().zip(&words).map(keyed).collect();
    let moved: Vec<_> = keys.iter().map(|line| moves::find(&keys[base], line)).collect();

    // Columns make one row while the same texts agree in them.
    let classes = |column: usize| -> Vec<Class> {
        let mut first = FxHashMap::default();
        let class = |&text: &usize| {
            let (key, moved) = (keys[text][column].map(|word| word.key), moved[text][column]);
            (*first.entry((key, moved.map(|moved| moved as u8))).or_insert(text), moved)
        };
        order.iter().map(class).collect()
    };
    let columns: Vec<_> = (0..places.len()).map(|column| (column, classes(column))).collect();
    let row = |columns: &[(usize, Vec<Class>)]| {
        let cell = |(line, tokens): (&Vec<Option<usize>>, &Vec<Token>)| {
            let words = columns.iter().filter_map(|(column, _)| line[*column]);
            words.map(|word| tokens[word].span.clone()).collect()
        };
        let cells: Vec<Vec<_>> = lines.iter().zip(&tokens).map(cell).collect();
        let mut readings: Vec<Reading> = Vec::new();
        for (&text, &(class, moved)) in order.iter().zip(&columns[0].1) {
            if let Some(reading) = readings.iter_mut().find(|reading| reading.texts[0] == class) {
                reading.texts.push(text);
                continue;
            }
            let variant = moved.unwrap_or(match (cells[base].is_empty(), cells[text].is_empty()) {
                (true, _) => Variant::Addition,
                (_, true) => Variant::Omission,
                _ => Variant::Substitution,
            });
            readings
                .push(Reading { texts: vec![text], variant: (text != base).then_some(variant) });
        }
        readings.iter_mut().for_each(|reading| reading.texts.sort_unstable());
        Row { cells, readings }
    };
    Table { base, rows: columns.chunk_by(|a, b| a.1 == b.1).map(row).collect() }
}

/// In Arabic books numbers are spelled out, and digits call footnotes.
fn wording(text: &str) -> Vec<Token> {
    let mut words = token::words(text);
    if words.iter().any(|word| word.script == Script::Arabic) {
        words.retain(|word| word.script != Script::Digits);
    }
    // Editions differ on a hamza that stands on the line.
    words.iter_mut().for_each(|word| word.folded.retain(|letter| letter != 'ء'));
    words.retain(|word| !word.folded.is_empty());
    words
}

/// Numbers follow the alphabet, so that they too are free of the texts' order.
fn numbered(tokens: &[Vec<Token>]) -> Vec<Vec<Word>> {
    let distinct: FxHashSet<&CompactString> = tokens.iter().flatten().map(|t| &t.folded).collect();
    let mut distinct = Vec::from_iter(distinct);
    distinct.sort_unstable();
    let mut roots = FxHashMap::<String, u32>::default();
    let mut known = FxHashMap::<&str, Word>::default();
    for (key, folded) in (0..).zip(distinct) {
        let stems = stem::possible_stems(folded).into_iter().filter(|stem| stem.len() >= 6);
        let root = stem::root(stems.min_by_key(|stem| stem.len()).unwrap_or(folded));
        let root = *roots.entry(root).or_insert(key);
        known.insert(folded, Word { key, root, is_long: folded.chars().count() >= 4 });
    }
    tokens
        .iter()
        .map(|text| text.iter().map(|word| known[word.folded.as_str()]).collect())
        .collect()
}

/// The texts, by how widely their pairs of words are shared. Equal texts stand together.
fn central_first(texts: &[Vec<Word>]) -> Vec<usize> {
    let pairs = |text: &Vec<Word>| -> FxHashSet<(u32, u32)> {
        text.windows(2).map(|pair| (pair[0].key, pair[1].key)).collect()
    };
    let pairs: Vec<_> = texts.iter().map(pairs).collect();
    let mut counts = FxHashMap::<(u32, u32), i64>::default();
    pairs.iter().flatten().for_each(|&pair| *counts.entry(pair).or_default() += 1);
    let agreement = |text: usize| -> i64 {
        pairs[text].iter().map(|pair| 2 * counts[pair] - texts.len() as i64 - 1).sum()
    };
    let mut order: Vec<usize> = (0..texts.len()).collect();
    order.sort_by_cached_key(|&text| (Reverse(agreement(text)), &texts[text]));
    order
}
