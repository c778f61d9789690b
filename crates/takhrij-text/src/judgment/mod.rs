//! Reading what a critic says of a saying: who judges it, in which words, and what of it.
//!
//! `signs` finds the phrases of `data/judgments.txt`, `texts` tells the sayings in an entry from the
//! words about them, and `entry` follows who speaks of which. A judgment given to the wrong man or
//! the wrong saying is worse than none, so whatever no rule plainly covers is left unread.

mod entry;
mod scholars;
mod signs;
mod statement;
#[cfg(test)]
mod tests;
mod texts;

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;

pub use entry::read;
pub use scholars::Scholar;
use signs::{Found, Sign, Words};

/// The sort of term that a judge uses. It is no verdict of ours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum JudgmentClass {
    /// Such as sahih, hasan, jayyid and muwaththaq.
    Accepts,
    /// Such as da'if, munkar, majhul and mursal.
    Weak,
    /// Such as mawdu', batil and "it has no basis".
    Rejects,
}

/// What a judgment is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Subject {
    /// The saying, by whatever chain.
    Saying,
    /// One wording of it.
    Wording,
    /// One chain, or one report with its chain.
    Chain,
    /// A text that has only a part of it, or a distant wording.
    Part,
    /// A longer text that has the saying in it. The judgment may be due to the rest.
    LongerText,
}

/// How a book sets out its judgments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// A saying, and then what is known of it.
    Entries,
    /// Entries whose verdicts are taken from the other books that they name.
    Digest,
    /// A report with its chain, and then a critic's verdict.
    Refutations,
    /// A report, and now and then a remark of its compiler.
    Collection,
}

/// What is known of the book that an entry stands in.
#[derive(Debug, Clone, Copy)]
pub struct Book {
    pub author: &'static Scholar,
    pub style: Style,
    /// Whose the words before "I say" are. `None` where that differs from entry to entry.
    pub first_voice: Option<&'static Scholar>,
    /// The folded word that his own entries open with, in a book whose other passages quote at length.
    pub opening: Option<&'static str>,
    /// Names that mean a scholar in this book only.
    pub names: [Option<(&'static str, &'static Scholar)>; 2],
}

/// One scholar's judgment.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judged {
    pub by: &'static Scholar,
    /// Its bytes in the entry.
    pub words: Range<usize>,
    /// The bytes of its term of art.
    pub term: Range<usize>,
    pub class: Option<JudgmentClass>,
    pub about: Subject,
    /// Whether the text that he has before him is the saying and no word more.
    pub is_alone: bool,
    /// Whether the saying heads the entry, and is not only cited in that of another.
    pub is_in_own_entry: bool,
}

/// The class of a data set's grade, and the bytes of it that are no references. It has no class if
/// its terms disagree, or if it makes an exception.
pub fn class_of_grade(grade: &str) -> (Option<JudgmentClass>, &str) {
    let words = Words::new(grade, None);
    let end = (1..words.len()).find(|&at| words.pauses(at)).unwrap_or(words.len());
    // A term that a title does not follow is a second grade, as of a part.
    let is_second =
        |at| matches!(words.sign(at), Found { sign: Sign::Term(_), end, .. } if words.pauses(end));
    let excepts = |at| words.is_condition(at) || words.has(at, "objections");
    let has_exception = (0..words.len()).any(|at| excepts(at) || at >= end && is_second(at));
    let (mut classes, mut at) = (Vec::new(), 0);
    while at < end {
        let found = words.sign(at);
        if let Sign::Term(term) = found.sign {
            classes.extend(term.class);
        }
        at = found.end;
    }
    classes.dedup();
    let class = classes.first().copied().filter(|_| classes.len() == 1 && !has_exception);
    (class, &grade[words.bytes(0..if has_exception { words.len() } else { end })])
}
