//! Parting a report's chain of narrators from its text, and reading the chain as a graph.
//!
//! The grammar knows words, not people: it never says who a name refers to.

mod bridge;
mod cursor;
#[doc(hidden)]
pub mod folded;
mod grammar;
mod graph;
mod key;
mod name;
mod routes;
mod steps;
mod story;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::ops::Range;

use crate::token::{self, Token};
use cursor::{Cursor, Source};
use vocabulary::{GAP, SAME_CHAIN, SAME_TEXT, THIS};

/// A report's chain.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The offset of the text's first word: 0 without a chain, the report's length without a text.
    /// A speaker's name may lie beyond it, as "the Prophet said" counts as text.
    pub matn_start: usize,
    /// The narrators in the order written. One who is named in two branches has two links.
    pub links: Vec<Link>,
    /// Who had it from whom. A pupil always comes before his teacher in `links`.
    pub edges: Vec<Edge>,
    /// The chain's start is left to an earlier report: عنه, or وبهذا الإسناد before the names.
    pub starts_as_before: bool,
    /// The chain's end is left to an earlier report: بهذا الإسناد after the names.
    pub ends_as_before: bool,
    /// The text is left to an earlier report: مثله, نحوه.
    pub text_as_before: bool,
    /// The last narrator ascribes it to someone who is not named: مرفوعا, رفعه.
    pub ends_in_gap: bool,
}

/// One place in a chain.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The name's words as written, without titles, asides, punctuation or footnote calls.
    pub name: String,
    /// Where the name stands.
    pub span: Range<usize>,
    /// Where the words stand that say more of who he is: مولى عمرو, يعني ابن بكر.
    pub aside: Option<Range<usize>>,
    /// How the narrator is referred to.
    pub kind: Kind,
}

/// How a chain refers to a narrator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// By a name.
    Named,
    /// As the Prophet.
    Prophet,
    /// Only as a relative of the pupil: أبيه.
    Relative,
    /// Not by name: رجل.
    Unnamed,
    /// As several people without names: عدة من أصحابنا.
    Group,
}

/// One passing on of the report.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The link that received it. `None` at the start of a branch: as a rule, the compiler.
    pub pupil: Option<usize>,
    /// The link that it came from.
    pub teacher: usize,
    /// Where the transmission term stands, if there is one.
    pub term: Option<Range<usize>>,
    /// The chain says that narrators between the two are left out: رفعه, بإسناده.
    pub gap: bool,
    /// The edge is not written: it is taken from another branch that has the pupil's name, or
    /// that shows where the branches meet.
    pub inferred: bool,
}

/// The index in `words` of the first word after the chain, or 0 where there is no chain.
///
/// `words` must be [`token::words`] of `text`.
pub fn matn_start(text: &str, words: &[Token]) -> usize {
    let words = Cursor::new(Source::Written(text, words));
    match grammar::walk(&words).matn {
        0 => 0,
        at => words.index(at),
    }
}

/// The chain that `text` opens with. It has no links where there is none.
pub fn parse(text: &str) -> Chain {
    let tokens = token::words(text);
    let words = Cursor::new(Source::Written(text, &tokens));
    let mut walk = grammar::walk(&words);
    walk.steps.extend(story::host(&words, &walk));
    let (links, edges) = graph::build(text, &words, &walk);
    let matn = walk.matn;
    Chain {
        matn_start: if matn == 0 { 0 } else { words.span(matn..matn).start },
        starts_as_before: walk.refers_back,
        ends_as_before: walk.closing & (SAME_CHAIN | GAP) == SAME_CHAIN,
        text_as_before: matn > 0 && words.is(matn, SAME_TEXT | THIS) && !words.quoted(matn),
        ends_in_gap: !links.is_empty() && walk.closing & GAP != 0,
        links,
        edges,
    }
}
