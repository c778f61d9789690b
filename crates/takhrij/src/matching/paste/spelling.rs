//! Repairing Arabic words by the library's vocabulary: slips of one letter, and lost spaces.

use takhrij_text::paste::{Pause, Word};
use takhrij_text::token::Script;

use crate::storage::index::Arabic;

const LETTERS: &str = "ابتثجحخدذرزسشصضطظعغفقكلمنهويء";
/// The chance of any one slip in a word.
const SLIP: f32 = 0.002;
/// A word seen this often is not looked up as a slip.
const FAMILIAR: u32 = 30;
const LONGEST_WORD: usize = 14;
const LONGEST_FUSION: usize = 400;

fn count(arabic: &Arabic, word: &str) -> u32 {
    arabic.find_form(word).map_or(0, |form| arabic.form(form).count)
}

/// The stems of the words that `word` may be a slip for, each with the slips expected of it.
pub(crate) fn neighbours(arabic: &Arabic, word: &str) -> Vec<(u32, f32)> {
    let mut found = Vec::new();
    if word.chars().count() > LONGEST_WORD {
        return found;
    }
    let mut consider = |other: &str, chance: f32| {
        if let Some(form) = arabic.find_form(other).filter(|_| other != word) {
            let form = arabic.form(form);
            found.push((form.stem, chance * form.count as f32));
        }
    };
    // Text copied from a PDF often has the two letters of the ligature لا swapped.
    for (at, _) in word.match_indices("ال") {
        consider(&[&word[..at], "لا", &word[at + "ال".len()..]].concat(), 0.02);
    }
    if count(arabic, word) >= FAMILIAR {
        return found;
    }
    let mut other = String::new();
    for at in word.char_indices().map(|(at, _)| at).chain([word.len()]) {
        let (before, from) = word.split_at(at);
        let mut rest = from.chars();
        let here = rest.next();
        let after = rest.as_str();
        for letter in LETTERS.chars() {
            for tail in [from, after] {
                other.clear();
                other.push_str(before);
                other.push(letter);
                other.push_str(tail);
                consider(&other, SLIP);
            }
        }
        consider(&[before, after].concat(), SLIP);
        if let (Some(here), Some(next)) = (here, rest.next()) {
            consider(&format!("{before}{next}{here}{}", rest.as_str()), SLIP);
        }
    }
    found
}

/// Splits the Arabic words that are likelier to be several with the spaces lost.
pub(crate) fn unfuse(arabic: &Arabic, words: Vec<Word>) -> Vec<Word> {
    let mut parted = Vec::with_capacity(words.len());
    for word in words {
        let is_arabic = word.token.script == Script::Arabic;
        let parts = if is_arabic { parts(arabic, &word.token.folded) } else { Vec::new() };
        if parts.len() < 2 {
            parted.push(word);
            continue;
        }
        for (at, part) in parts.into_iter().enumerate() {
            let mut piece = word.clone();
            piece.token.folded = part.into();
            piece.pause = if at == 0 { word.pause } else { Pause::None };
            parted.push(piece);
        }
    }
    parted
}

fn parts<'a>(arabic: &Arabic, word: &'a str) -> Vec<&'a str> {
    let cuts: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
    if !(5..=LONGEST_FUSION).contains(&cuts.len()) || count(arabic, word) >= FAMILIAR {
        return Vec::new();
    }
    let total = arabic.word_count() as f32;
    // For each cut, the log chance of the best reading up to it, and where its last word starts.
    let mut best = vec![(f32::NEG_INFINITY, 0); cuts.len()];
    best[0].0 = 0.0;
    for end in 2..cuts.len() {
        for start in end.saturating_sub(LONGEST_WORD)..end - 1 {
            let chance =
                best[start].0 + (count(arabic, &word[cuts[start]..cuts[end]]) as f32 / total).ln();
            if chance > best[end].0 {
                best[end] = (chance, start);
            }
        }
    }
    let slips = neighbours(arabic, word).iter().map(|slip| slip.1).fold(0.0, f32::max);
    let as_slip = (slips / total).ln();
    let (mut parts, mut end) = (Vec::new(), cuts.len() - 1);
    while end > 0 && best[cuts.len() - 1].0 > as_slip {
        parts.insert(0, &word[cuts[best[end].1]..cuts[end]]);
        end = best[end].1;
    }
    parts
}
