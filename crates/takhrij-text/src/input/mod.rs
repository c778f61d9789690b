//! Making readable text of what people bring: bytes in an unknown encoding, or text damaged on its
//! way through other programs.
//!
//! A repair never moves a code point. What it shortens is padded with [`FILLER`], which tokens
//! ignore, so an offset into the repaired text is an offset into the text as given.

mod encoding;
mod markup;
mod mojibake;
#[cfg(test)]
mod tests;

use std::fmt;

pub use encoding::{Encoding, decode, sniff};
use takhrij_messages::{Message, msg};

/// The invisible word joiner, which stands in for the characters that a repair took out.
pub const FILLER: char = '\u{2060}';

/// The most words of a text that is read whole: more than 32 MiB of prose has.
pub const MOST_WORDS: usize = 7_000_000;

/// Text, and what was done to get it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Readable {
    /// The text.
    pub text: String,
    /// What the user should be told.
    pub repairs: Vec<Repair>,
}

/// A guess or a repair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repair {
    /// The bytes were not Unicode, and were read in this encoding.
    Guessed(Encoding),
    /// The bytes end in the middle of a character.
    CutShort,
    /// Some bytes are not valid in the encoding of the rest.
    BadBytes,
    /// Another program had read text in this encoding as if it were in another.
    Mojibake(Encoding),
    /// Some words had been turned into question marks.
    PartlyLost,
}

impl Repair {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Guessed(guess) => msg!(encoding_guessed, encoding = guess.to_string()),
            Self::CutShort => msg!(text_cut_short),
            Self::BadBytes => msg!(bad_bytes),
            Self::Mojibake(from) => msg!(garbled_letters, encoding = from.to_string()),
            Self::PartlyLost => msg!(words_lost),
        }
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Why there is no text to read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// There is nothing but white space.
    Empty,
    /// There is neither a letter nor a digit.
    NoWords,
    /// It is a file of this kind.
    Format(&'static str),
    /// It is a web address and nothing else.
    Address,
    /// Its letters have all been turned into question marks.
    Lost,
    /// No encoding has this name.
    UnknownEncoding(String),
}

impl Unreadable {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => msg!(input_empty),
            Self::NoWords => msg!(input_without_words),
            Self::Format(kind) => msg!(not_plain_text, kind = *kind),
            Self::Address => msg!(only_an_address),
            Self::Lost => msg!(text_lost),
            Self::UnknownEncoding(name) => msg!(encoding_unknown, name),
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Unreadable {}

/// [`decode`], then [`repair`].
pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Readable, Unreadable> {
    let mut decoded = decode(bytes, encoding)?;
    let repaired = repair(&decoded.text)?;
    decoded.repairs.extend(repaired.repairs);
    Ok(Readable { text: repaired.text, repairs: decoded.repairs })
}

/// Undoes mojibake, HTML and JSON escapes, leaving every other code point where it was.
pub fn repair(text: &str) -> Result<Readable, Unreadable> {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    if bare.is_empty() {
        return Err(Unreadable::Empty);
    }
    let opens =
        |start: &&str| bare.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    if ["http://", "https://", "www."].iter().any(opens) && !bare.contains(char::is_whitespace) {
        return Err(Unreadable::Address);
    }
    let mut repairs = Vec::new();
    let text = markup::strip(mojibake::repair(text, &mut repairs));
    let lost = |word: &&str| word.matches(['?', '\u{FFFD}']).count() >= 2 && !has_words(word);
    let lost = text.split_whitespace().filter(lost).count();
    if lost > 0 && !text.contains(char::is_alphabetic) {
        return Err(Unreadable::Lost);
    }
    if !has_words(&text) {
        return Err(Unreadable::NoWords);
    }
    repairs.extend((lost >= 2).then_some(Repair::PartlyLost));
    Ok(Readable { text, repairs })
}

/// About how many words and numbers `text` has. It takes no memory, and so can check a limit.
pub fn count_words(text: &str) -> usize {
    let (mut last, mut count) = (None, 0);
    for c in text.chars() {
        let kind = c.is_alphanumeric().then(|| (c.is_numeric(), c < '\u{370}'));
        count += usize::from(kind.is_some() && kind != last);
        last = kind;
    }
    count
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Writes `new` in the place of `length` code points. The filler comes first, so that a word still
/// ends where it ended.
fn push_padded(text: &mut String, new: &str, length: usize) {
    text.extend(std::iter::repeat_n(FILLER, length.saturating_sub(new.chars().count())));
    text.extend(new.chars().take(length));
}
