//! A text's words with their roles, worked out only as far as the grammar looks.

use std::cell::RefCell;
use std::ops::Range;

use super::vocabulary::{self, END, Roles, SON};
use crate::token::{Script, Token};

/// Positions count the words that the grammar sees: numbers and footnote calls are left out.
pub(super) struct Cursor<'a> {
    text: &'a str,
    tokens: &'a [Token],
    /// For each position so far, its token's index and its roles.
    seen: RefCell<Vec<(usize, Roles)>>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, tokens: &'a [Token]) -> Self {
        Cursor { text, tokens, seen: RefCell::new(Vec::with_capacity(64)) }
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
        while let Some(token) = self.tokens.get(index) {
            // ص before a number is a page mark.
            if token.script != Script::Digits && token.folded != "ص" {
                let foreign = token.script != Script::Arabic;
                let word = (index, if foreign { END } else { vocabulary::roles(&token.folded) });
                seen.push(word);
                if seen.len() > at {
                    return word;
                }
            }
            index += 1;
        }
        (self.tokens.len(), END)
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

    fn token(&self, at: usize) -> Option<&'a Token> {
        self.tokens.get(self.index(at))
    }

    pub(super) fn folded(&self, at: usize) -> &'a str {
        self.token(at).map_or("", |token| &token.folded)
    }

    fn written(&self, at: usize) -> &'a str {
        self.token(at).and_then(|token| self.text.get(token.span.clone())).unwrap_or("")
    }

    /// The bytes that these words cover.
    pub(super) fn span(&self, words: Range<usize>) -> Range<usize> {
        let start = self.token(words.start).map_or(self.text.len(), |token| token.span.start);
        let last = words.last().and_then(|last| self.token(last));
        start..last.map_or(start, |token| token.span.end)
    }

    /// What stands between this word and the one before: punctuation, numbers, honorifics.
    pub(super) fn before(&self, at: usize) -> &'a str {
        let previous = at.checked_sub(1).and_then(|at| self.token(at));
        let start = previous.map_or(0, |token| token.span.end);
        let end = self.token(at).map_or(self.text.len(), |token| token.span.start);
        self.text.get(start..end).unwrap_or("")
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
