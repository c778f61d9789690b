//! Cutting text into folded words that remember where they came from.

mod fold;
mod honorifics;
mod spacing;

use std::ops::Range;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

pub use fold::UNKNOWN_LETTER;
use fold::{Class, classify};
pub use honorifics::is_torn_honorific;

/// The writing system of a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Script {
    /// Arabic letters, Persian and Urdu ones included.
    Arabic,
    /// Latin letters.
    Latin,
    /// Digits of any set, folded to ASCII.
    Digits,
    /// Letters of any other script.
    Other,
}

/// One word of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token {
    /// Where it stands in the original, its marks included.
    pub span: Range<usize>,
    /// The word without vowels, case, accents or variant letters.
    pub folded: CompactString,
    /// Its writing system.
    pub script: Script,
}

/// Every word of `text` as it was typed, folded.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut cutter = Cutter { tokens: Vec::with_capacity(text.len() / 8), ..Cutter::default() };
    for (at, c) in text.char_indices() {
        let span = at..at + c.len_utf8();
        match classify(c) {
            // A broken font map puts rare Latin letters into Arabic words.
            Class::Compound
                if matches!(
                    (c, &cutter.open),
                    ('\u{180}'..='\u{2AF}', Some((_, Script::Arabic)))
                ) =>
            {
                cutter.letter(UNKNOWN_LETTER, Script::Arabic, span);
            }
            Class::Compound => fold::expand(c, |class| cutter.take(class, span.clone())),
            class => cutter.take(class, span),
        }
    }
    cutter.close();
    cutter.tokens
}

/// The words that count as wording: [`tokens`] without honorifics, in one spacing and spelling.
pub fn words(text: &str) -> Vec<Token> {
    let mut tokens = tokens(text);
    honorifics::remove(text, &mut tokens);
    spacing::regularise(tokens)
}

/// The folded [`tokens`] of `text`, joined by single spaces.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for token in tokens(text) {
        if !folded.is_empty() {
            folded.push(' ');
        }
        folded.push_str(&token.folded);
    }
    folded
}

/// The letters of `word` as typed: without marks or presentation forms, but not folded.
pub fn letters(word: &str) -> String {
    word.nfkc().filter(|&c| matches!(classify(c), Class::Letter(..) | Class::Compound)).collect()
}

#[derive(Default)]
struct Cutter {
    tokens: Vec<Token>,
    open: Option<(Range<usize>, Script)>,
    letters: String,
    last: char,
    repeats: u8,
}

impl Cutter {
    #[inline]
    fn take(&mut self, class: Class, span: Range<usize>) {
        match class {
            Class::Letter(letter, script) => self.letter(letter, script, span),
            Class::Mark => {
                if let Some((open, _)) = &mut self.open {
                    open.end = span.end;
                }
            }
            Class::Invisible => {}
            Class::Apostrophe if matches!(self.open, Some((_, Script::Latin))) => {}
            Class::Apostrophe | Class::Gap | Class::Compound => self.close(),
        }
    }

    #[inline]
    fn letter(&mut self, letter: char, script: Script, span: Range<usize>) {
        match &mut self.open {
            Some((open, same)) if *same == script => open.end = span.end,
            _ => {
                self.close();
                self.open = Some((span, script));
            }
        }
        match (self.last, letter) {
            // شيء and شئ, ءامن and آمن are one word each.
            ('ي', 'ء') => return,
            ('ء', 'ا') if self.letters.len() == 'ء'.len_utf8() => self.letters.clear(),
            _ => {}
        }
        self.repeats = if self.last == letter { self.repeats.saturating_add(1) } else { 0 };
        self.last = letter;
        // Stretched letters are cut to two. Roman numerals and numbers keep theirs.
        if self.repeats < 2 || script == Script::Digits || matches!(letter, 'i' | 'x') {
            self.letters.push(letter);
        }
    }

    #[inline]
    fn close(&mut self) {
        if let Some((span, script)) = self.open.take() {
            self.tokens.push(Token { span, folded: CompactString::new(&self.letters), script });
            self.letters.clear();
            self.last = '\0';
        }
    }
}

#[cfg(test)]
mod tests;
