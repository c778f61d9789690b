//! Finding the blessings and praises that never count as wording.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::{Script, Token, fold};
use crate::data;

const FILE: &str = include_str!("../../data/honorifics.txt");

/// For each word of a phrase after its first, the alternatives.
type LaterWords = Vec<Vec<String>>;

struct Honorifics {
    phrases: FxHashMap<CompactString, Vec<LaterWords>>,
    abbreviations: Vec<&'static str>,
    suffixes: Vec<&'static str>,
    symbols: Vec<&'static str>,
}

static HONORIFICS: LazyLock<Honorifics> = LazyLock::new(|| {
    let mut phrases: FxHashMap<CompactString, Vec<LaterWords>> = FxHashMap::default();
    for line in data::section(FILE, "phrases") {
        let mut words = line.split(' ').map(|word| word.split('|').map(fold).collect::<Vec<_>>());
        let firsts = words.next().unwrap_or_default();
        let rest: LaterWords = words.collect();
        for first in firsts {
            phrases.entry(first.into()).or_default().push(rest.clone());
        }
    }
    let list = |name| data::section(FILE, name).flat_map(str::split_whitespace).collect();
    Honorifics {
        phrases,
        abbreviations: list("abbreviations"),
        suffixes: list("suffixes"),
        symbols: list("symbols"),
    }
});

/// Removes the honorifics from the `tokens` of `text`.
pub(super) fn remove(text: &str, tokens: &mut Vec<Token>) {
    let known = &*HONORIFICS;
    let mut keep = vec![true; tokens.len()];
    let mut at = 0;
    while at < tokens.len() {
        let length = known
            .phrase(&tokens[at..])
            .or_else(|| known.abbreviation(text, &tokens[at..]))
            .or_else(|| known.is_symbol(tokens, at).then_some(1));
        if let Some(length) = length {
            keep[at..at + length].fill(false);
        } else if tokens[at].script == Script::Latin {
            let word = &mut tokens[at].folded;
            if let Some(bare) = known.suffixes.iter().find_map(|end| word.strip_suffix(end)) {
                *word = bare.into();
            }
        }
        at += length.unwrap_or(1);
    }
    let mut keep = keep.into_iter();
    tokens.retain(|_| keep.next().unwrap_or(true));
}

/// Whether folded `words` are what is left of an honorific that was cut or garbled.
pub fn is_torn_honorific(words: &[&str]) -> bool {
    let torn = || data::section(FILE, "torn").map(fold);
    words.len() >= 2
        && torn().any(|phrase| words.iter().all(|word| phrase.split(' ').any(|own| own == *word)))
}

impl Honorifics {
    fn phrase(&self, tokens: &[Token]) -> Option<usize> {
        let (first, after) = tokens.split_first()?;
        let fits = |rest: &&LaterWords| {
            rest.len() <= after.len()
                && rest.iter().zip(after).all(|(any, token)| any.iter().any(|w| *w == token.folded))
        };
        self.phrases.get(&first.folded)?.iter().filter(fits).map(|rest| rest.len() + 1).max()
    }

    /// `(saw)`, `SAW` and `s.a.w.`, but not the verb.
    fn abbreviation(&self, text: &str, tokens: &[Token]) -> Option<usize> {
        let first = tokens.first().filter(|token| token.script == Script::Latin)?;
        let dotted = tokens
            .windows(2)
            .take(6)
            .take_while(|pair| {
                pair.iter().all(|token| token.folded.len() == 1)
                    && matches!(text.get(pair[0].span.end..pair[1].span.start), Some("." | ". "))
            })
            .count();
        if dotted > 0 {
            let joined: String = tokens[..=dotted].iter().map(|t| t.folded.as_str()).collect();
            let known = self.abbreviations.contains(&joined.as_str())
                || self.phrases.get(joined.as_str()).is_some_and(|all| all.contains(&Vec::new()));
            return known.then_some(dotted + 1);
        }
        if !self.abbreviations.contains(&first.folded.as_str()) {
            return None;
        }
        let bracketed = text[..first.span.start].ends_with(['(', '['])
            && text[first.span.end..].trim_start_matches('.').starts_with([')', ']']);
        let capitals = |token: &Token| !text[token.span.clone()].contains(char::is_lowercase);
        let shouting = tokens.get(1).is_some_and(|next| next.folded.len() > 1 && capitals(next));
        (bracketed || (first.folded.len() > 1 && capitals(first) && !shouting)).then_some(1)
    }

    /// A lone letter after an Arabic word, unless it is the ص of a page or of Surat Sad.
    fn is_symbol(&self, tokens: &[Token], at: usize) -> bool {
        let word = tokens[at].folded.as_str();
        word.len() <= 2
            && self.symbols.contains(&word)
            && at > 0
            && tokens[at - 1].script == Script::Arabic
            && tokens[at - 1].folded != "سوره"
            && tokens.get(at + 1).is_none_or(|next| next.script == Script::Arabic)
    }
}
