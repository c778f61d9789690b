//! A text's words with their roles, worked out only as far as the grammar looks.

use std::cell::RefCell;
use std::ops::Range;

use super::vocabulary::{self, END, Roles, SON};
use crate::token::{Script, Token};

/// Positions count the words that the grammar sees: numbers and footnote calls are left out.
pub(super) struct Cursor<'a> {
    source: Source<'a>,
    /// For each position so far, its word's index and its roles.
    seen: RefCell<Vec<(usize, Roles)>>,
}

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// A text and its words.
    Written(&'a str, &'a [Token]),
    /// Folded words by their index, with no punctuation to go by.
    Folded(&'a dyn Fn(usize) -> Option<&'a str>),
}

impl<'a> Source<'a> {
    fn folded(self, index: usize) -> Option<&'a str> {
        match self {
            Self::Written(_, tokens) => tokens.get(index).map(|token| token.folded.as_str()),
            Self::Folded(word) => word(index),
        }
    }

    fn script(self, index: usize, folded: &str) -> Script {
        match self {
            Self::Written(_, tokens) => tokens[index].script,
            _ if folded.starts_with(|c: char| c.is_ascii_digit()) => Script::Digits,
            _ if folded.is_ascii() => Script::Latin,
            _ => Script::Arabic,
        }
    }
}

impl<'a> Cursor<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Cursor { source, seen: RefCell::new(Vec::with_capacity(64)) }
    }

    #[inline]
    fn get(&self, at: usize) -> (usize, Roles) {
        if let Some(&word) = self.seen.borrow().get(at) {
            return word;
        }
        self.read_to(at)
    }

    fn read_to(&self, at: usize) -> (usize, Roles) {
        let mut seen = self.seen.borrow_mut();
        let mut index = seen.last().map_or(0, |last| last.0 + 1);
        while let Some(folded) = self.source.folded(index) {
            let script = self.source.script(index, folded);
            // ص before a number is a page mark.
            if script != Script::Digits && folded != "ص" {
                let foreign = script != Script::Arabic;
                let word = (index, if foreign { END } else { vocabulary::roles(folded) });
                seen.push(word);
                if seen.len() > at {
                    return word;
                }
            }
            index += 1;
        }
        (index, END)
    }

    pub(super) fn roles(&self, at: usize) -> Roles {
        self.get(at).1
    }

    /// Whether the word has any of these roles.
    pub(super) fn is(&self, at: usize, roles: Roles) -> bool {
        self.roles(at) & roles != 0
    }

    /// The word's index among the tokens, or their number past the end.
    pub(super) fn index(&self, at: usize) -> usize {
        self.get(at).0
    }

    pub(super) fn folded(&self, at: usize) -> &'a str {
        self.source.folded(self.index(at)).unwrap_or("")
    }

    fn written(&self, at: usize) -> &'a str {
        let Source::Written(text, _) = self.source else { return self.folded(at) };
        text.get(self.span(at..at + 1)).unwrap_or("")
    }

    /// The bytes that these words cover.
    pub(super) fn span(&self, words: Range<usize>) -> Range<usize> {
        let Source::Written(text, tokens) = self.source else { return 0..0 };
        let token = |at: usize| tokens.get(self.index(at));
        let start = token(words.start).map_or(text.len(), |token| token.span.start);
        start..words.last().and_then(token).map_or(start, |token| token.span.end)
    }

    /// What stands between this word and the one before: punctuation, numbers, honorifics.
    pub(super) fn before(&self, at: usize) -> &'a str {
        let Source::Written(text, tokens) = self.source else { return " " };
        let token = |at: usize| tokens.get(self.index(at));
        let start = at.checked_sub(1).and_then(token).map_or(0, |token| token.span.end);
        text.get(start..token(at).map_or(text.len(), |token| token.span.start)).unwrap_or("")
    }

    /// Whether punctuation or an honorific parts this word from the one before.
    pub(super) fn pause(&self, at: usize) -> bool {
        let before = self.before(at);
        before != " " && before.contains(|c: char| "،,:؛.\"«{".contains(c) || c.is_alphabetic())
    }

    /// Whether the word is على, which folds like the name علي. Some editions spell the name so too.
    pub(super) fn is_upon(&self, at: usize) -> bool {
        self.folded(at) == "علي" && self.written(at).contains('ى') && !self.is(at + 1, SON)
    }

    /// Whether the word is بن, which stands only inside a name, and not ابن, which may open one.
    pub(super) fn is_inner_son(&self, at: usize) -> bool {
        self.is(at, SON) && self.written(at).starts_with('ب')
    }

    /// Whether a quotation opens at this word.
    pub(super) fn quoted(&self, at: usize) -> bool {
        let before = self.before(at);
        before != " " && before.contains(['"', '«', '“', '{', '﴿'])
    }
}
