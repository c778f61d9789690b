//! What is said of a chain. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Identity, Span, Witness};

/// A report's chain of narrators.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Isnad {
    /// The answer in plain words.
    pub summary: String,
    /// The report, if a `ref` was given. Offsets are then in its `arabic`.
    pub report: Option<Witness>,
    /// Where the text starts: 0 without a chain, the report's length without a text.
    pub matn_start: usize,
    /// Each route, from the compiler's informant to the speaker.
    pub chains: Vec<Vec<Link>>,
    /// Whether there are more routes or links than are listed.
    pub cut_short: bool,
    /// Whether the chain leaves some narrators to an earlier report.
    pub refers_back: bool,
    /// Whether the text is left to an earlier report.
    pub text_as_before: bool,
    /// Whether the last narrator ascribes it onward without saying through whom.
    pub ends_in_gap: bool,
}

/// One place in a route, and how the one before had the report from it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Link {
    /// The name as written, without titles and asides.
    pub name: String,
    /// The name in Latin letters. A word with no known form stays in Arabic.
    pub latin: Option<String>,
    /// How the narrator is referred to.
    pub kind: LinkKind,
    /// Where the name stands. `None` if it is taken from another report.
    pub span: Option<Span>,
    /// The words that say more of who he is.
    pub aside: Option<String>,
    /// The transmission term that leads to him.
    pub term: Option<String>,
    /// Whether narrators before him are left out.
    pub gap: bool,
    /// Whether his place here is not written, but taken from another branch or report.
    pub inferred: bool,
    /// The `ref` of the report that he is taken from.
    pub taken_from: Option<String>,
    /// Who he may be in the dictionaries of narrators. `None` where none was searched.
    pub identity: Option<Identity>,
}

/// How a chain refers to a narrator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LinkKind {
    /// By a name.
    Named,
    /// As the Prophet.
    Prophet,
    /// Only as a relative of the pupil.
    Relative,
    /// Not by name.
    Unnamed,
    /// As several people without names.
    Group,
}
