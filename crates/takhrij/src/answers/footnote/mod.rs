//! The paragraph in which a scholar gives a saying's sources. `docs/standing.md` describes its JSON.

mod compose;
mod docx;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::markdown::escaped;
use super::printable::printable;
use crate::storage::witness::Witness;

/// A takhrij paragraph.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Footnote {
    /// What it covers and leaves out, or why there is none.
    pub summary: String,
    /// The code of the paragraph's language.
    pub language: String,
    /// The paragraph. Empty if there is none.
    pub text: String,
    /// Its sentences, in order.
    pub clauses: Vec<Clause>,
    /// The witnesses that it cites, each once.
    pub sources: Vec<Witness>,
}

/// One sentence of a takhrij paragraph.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Clause {
    /// Its words.
    pub text: String,
    /// The `ref`s that it rests on.
    pub refs: Vec<String>,
}

impl Footnote {
    /// The paragraph as a line of plain text.
    pub fn to_text(&self) -> String {
        printable(&self.text) + "\n"
    }

    /// The paragraph, and a list of the `ref`s that each sentence rests on.
    pub fn to_markdown(&self) -> String {
        let mut clauses = (1..).zip(&self.clauses);
        let marked = clauses.clone().map(|(at, it)| format!("{} \\[{at}\\]", escaped(&it.text)));
        let refs = |it: &Clause| {
            it.refs.iter().map(|own| format!("`{}`", own.replace('`', ""))).join(", ")
        };
        let list: String =
            clauses.by_ref().map(|(at, it)| format!("{at}. {}\n", refs(it))).collect();
        format!("{}\n\n{list}", marked.format(" "))
    }
}
