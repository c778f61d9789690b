//! Cyrillic and Bengali words, as the Latin words and the digits that the grammar knows.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use crate::data::section;
use crate::token::{self, Script, Token};
use crate::word_lists::phrases;

const FILE: &str = include_str!("../../data/respellings.txt");

static LETTERS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let pairs = section(FILE, "letters").flat_map(str::split_whitespace);
    pairs.filter_map(|pair| pair.split_once('=')).collect()
});

static WORDS: LazyLock<FxHashMap<CompactString, CompactString>> = LazyLock::new(|| {
    let mut words = FxHashMap::default();
    for line in phrases(FILE, "words") {
        words.extend(line.iter().skip(1).map(|word| (consonants(word), line[0].clone())));
    }
    words
});

/// Bengali writes Arabic names with many different vowel signs.
fn consonants(folded: &str) -> CompactString {
    folded.chars().filter(|c| !matches!(c, 'া'..='ৈ')).collect()
}

/// A folded word of another script in Latin letters, where it is listed or can be spelled out.
pub(super) fn in_latin(folded: &str) -> Option<CompactString> {
    if let Some(listed) = WORDS.get(&consonants(folded)) {
        return Some(listed.clone());
    }
    let (mut latin, mut rest) = (CompactString::default(), folded);
    while !rest.is_empty() {
        let (letters, sound) = LETTERS.iter().find(|(letters, _)| rest.starts_with(letters))?;
        latin.push_str(sound);
        rest = &rest[letters.len()..];
    }
    Some(latin).filter(|latin| !latin.is_empty())
}

/// The tokens of `text`, with the numbers in Bengali digits, which matching passes over.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut numbers: Vec<Token> = Vec::new();
    for (at, digit) in text.match_indices(|c| matches!(c, '০'..='৯')) {
        let value = digit.chars().filter_map(|c| char::from_digit(c as u32 - '০' as u32, 10));
        let (span, folded) = (at..at + digit.len(), CompactString::from_iter(value));
        match numbers.last_mut().filter(|last| last.span.end == at) {
            Some(last) => {
                last.span.end = span.end;
                last.folded.push_str(&folded);
            }
            None => numbers.push(Token { span, folded, script: Script::Digits }),
        }
    }
    let mut all = token::tokens(text);
    all.extend(numbers);
    all.sort_by_key(|token| token.span.start);
    all
}
