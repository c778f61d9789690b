//! A text as the citation grammar sees it: words with their roles, and the marks between them.

use std::ops::{Index, Range};
use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::respelling;
use crate::data;
use crate::token::{Script, tokens};

const FILE: &str = include_str!("../../data/citations.txt");

macro_rules! roles {
    ($($role:ident)*) => {
        /// One bit for each section of the data file, which describes them.
        pub(super) mod role {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Bit { $($role),* }
            $(pub(in crate::citation) const $role: u64 = 1 << Bit::$role as u64;)*
            pub(super) const NAMES: &[&str] = &[$(stringify!($role)),*];
        }
    };
}
// The last two have no section: they mark where a known name starts, and that it is an everyday one.
roles!(VOLUME PAGE NUMBER HADITH BOOK CHAPTER SERMON LETTER SAYING VERSE SURA QURAN NUMBERING
    ARTICLE SON FATHER PERSON EPITHET DERIVED AND LINK VERB CUE POINTER UNIT SCRIPTURE GRADE
    BRIDGE HEADING ITEM HESITATION GRADE_FIELD GRADER_FIELD NARRATOR_FIELD OPENS_A_NAME EVERYDAY);

/// What may stand between two words.
pub(super) mod mark {
    pub(in crate::citation) const SPACE: u16 = 1;
    /// A line break, or either end of the text.
    pub(in crate::citation) const LINE: u16 = 1 << 1;
    pub(in crate::citation) const OPEN: u16 = 1 << 2;
    pub(in crate::citation) const CLOSE: u16 = 1 << 3;
    pub(in crate::citation) const COMMA: u16 = 1 << 4;
    pub(in crate::citation) const STOP: u16 = 1 << 5;
    pub(in crate::citation) const COLON: u16 = 1 << 6;
    pub(in crate::citation) const SLASH: u16 = 1 << 7;
    pub(in crate::citation) const DASH: u16 = 1 << 8;
    pub(in crate::citation) const HASH: u16 = 1 << 9;
    pub(in crate::citation) const QUOTE: u16 = 1 << 10;
    /// A semicolon, a bar or an emoji.
    pub(in crate::citation) const BAR: u16 = 1 << 11;
    pub(in crate::citation) const AMPERSAND: u16 = 1 << 12;
}

fn mark(c: char) -> u16 {
    match c {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => mark::LINE,
        '(' | '[' | '{' | '﴿' => mark::OPEN,
        ')' | ']' | '}' | '﴾' => mark::CLOSE,
        ',' | '،' | '٬' => mark::COMMA,
        '.' | '!' | '?' | '؟' | '۔' | '।' | '…' => mark::STOP,
        ':' => mark::COLON,
        '/' | '\\' => mark::SLASH,
        '-' | '‐'..='―' | 'ـ' | '~' => mark::DASH,
        '#' | '№' => mark::HASH,
        '"' | '“' | '”' | '«' | '»' | '„' => mark::QUOTE,
        ';' | '؛' | '|' | '•' | '\u{2600}'..='\u{27BF}' | '\u{1F000}'.. => mark::BAR,
        '&' => mark::AMPERSAND,
        _ if c.is_whitespace() => mark::SPACE,
        _ => 0,
    }
}

/// The roles of each word, and its value if it is an ordinal.
static VOCABULARY: LazyLock<FxHashMap<CompactString, (u64, Option<u32>)>> = LazyLock::new(|| {
    let mut words: FxHashMap<_, (u64, Option<u32>)> = FxHashMap::default();
    let mut role = 0;
    for line in data::lines(FILE) {
        if let Some(heading) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            let heading = heading.replace('-', "_");
            let bit = role::NAMES.iter().position(|name| name.eq_ignore_ascii_case(&heading));
            role = bit.map_or(0, |bit| 1 << bit);
            continue;
        }
        let value = line.split(' ').next().and_then(|first| first.parse().ok());
        for token in tokens(line).into_iter().filter(|token| token.script != Script::Digits) {
            let known = words.entry(token.folded).or_default();
            *known = (known.0 | role, known.1.or(value));
        }
    }
    words
});

pub(super) fn roles_of(folded: &str) -> u64 {
    VOCABULARY.get(folded).map_or(0, |known| known.0)
}

pub(super) struct Word {
    pub(super) span: Range<usize>,
    pub(super) folded: CompactString,
    pub(super) script: Script,
    pub(super) roles: u64,
    /// The marks between it and the word before.
    pub(super) marks: u16,
    pub(super) capital: bool,
    /// Whether a bracket opened before it on its line, and is still open.
    pub(super) bracketed: bool,
}

impl Word {
    pub(super) fn is(&self, roles: u64) -> bool {
        self.roles & roles != 0
    }

    pub(super) fn after(&self, marks: u16) -> bool {
        self.marks & marks != 0
    }

    /// Whether nothing but spaces and these marks stand before it.
    pub(super) fn only_after(&self, marks: u16) -> bool {
        self.marks & !(marks | mark::SPACE) == 0
    }

    pub(super) fn number(&self) -> Option<u32> {
        let digits = self.script == Script::Digits && self.folded.len() <= 6;
        digits.then(|| self.folded.parse().ok()).flatten()
    }

    pub(super) fn ordinal(&self) -> Option<u32> {
        VOCABULARY.get(&self.folded)?.1
    }
}

/// Indexing past either end gives an empty word on a line of its own.
pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) all: Vec<Word>,
    end: Word,
}

impl Index<usize> for Words<'_> {
    type Output = Word;

    fn index(&self, at: usize) -> &Word {
        self.all.get(at).unwrap_or(&self.end)
    }
}

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (mut end, mut depth, mut in_address) = (0, 0u32, false);
        let mut word = |span: Range<usize>, mut folded: CompactString, script| {
            let mut marks = if end == 0 || folded.is_empty() { mark::LINE } else { 0 };
            let between = text.get(end..span.start).unwrap_or_default();
            for mark in between.chars().map(mark) {
                marks |= mark;
                depth = match mark {
                    mark::LINE => 0,
                    mark::OPEN => depth.saturating_add(1),
                    mark::CLOSE => depth.saturating_sub(1),
                    _ => depth,
                };
            }
            // The names and numbers in a web address are no words.
            in_address = between.contains("://")
                || in_address && marks & (mark::SPACE | mark::LINE | mark::CLOSE) == 0;
            let mut script = if in_address { Script::Other } else { script };
            end = span.end;
            let written = text.get(span.clone()).unwrap_or_default();
            if written.ends_with("'s") || written.ends_with("’s") {
                folded.pop();
            }
            let (mut capital, mut roles) =
                (written.starts_with(char::is_uppercase), roles_of(&folded));
            let respelled = (script == Script::Other && !in_address).then_some(&folded);
            if let Some(latin) = respelled.and_then(|word| respelling::in_latin(word)) {
                // Only the parts of names mean the same in every language.
                let shared = role::ARTICLE | role::SON | role::FATHER | role::GRADE;
                roles = if roles == 0 { roles_of(&latin) & shared } else { roles };
                capital = !written.starts_with(char::is_lowercase);
                (folded, script) = (latin, Script::Latin);
            }
            Word { roles, span, folded, script, marks, capital, bracketed: depth > 0 }
        };
        let all = respelling::tokens(text)
            .into_iter()
            .map(|t| word(t.span, t.folded, t.script))
            .collect();
        Self {
            text,
            all,
            end: word(text.len()..text.len(), CompactString::default(), Script::Other),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn before(&self, at: usize) -> &Word {
        &self[at.wrapping_sub(1)]
    }

    /// The bytes of some words, with the bracket that closes one opened among them.
    pub(super) fn bytes(&self, words: Range<usize>) -> Range<usize> {
        let (start, end) = (self[words.start].span.start, self.before(words.end).span.end);
        let count = |wanted| self.text[start..end].chars().filter(|&c| mark(c) == wanted).count();
        let closing = self.text[end..].chars().next().filter(|&c| mark(c) == mark::CLOSE);
        let closing = closing.filter(|_| count(mark::OPEN) > count(mark::CLOSE));
        start..end + closing.map_or(0, char::len_utf8)
    }

    /// Whether something set apart from the prose could start at this word.
    pub(super) fn opens(&self, at: usize) -> bool {
        let word = &self[at];
        let spaced_dash = word.after(mark::DASH) && word.after(mark::SPACE);
        spaced_dash || word.after(mark::LINE | mark::OPEN | mark::STOP | mark::QUOTE | mark::BAR)
    }

    /// Whether something set apart from the prose could end before this word.
    pub(super) fn closes(&self, at: usize) -> bool {
        self[at].after(mark::LINE | mark::CLOSE | mark::STOP | mark::BAR)
            || self[at].is(role::GRADE)
    }
}
