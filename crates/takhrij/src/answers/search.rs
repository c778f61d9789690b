//! The answer to a search. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;

use crate::storage::witness::Witness;

/// One page of a search.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SearchResults {
    /// The witnesses that match, on all pages.
    pub total: usize,
    /// This page, from 1.
    pub page: usize,
    /// How many pages there are.
    pub pages: usize,
    /// The hits on this page.
    pub hits: Vec<SearchHit>,
    /// What to try, when the page is empty.
    pub advice: Vec<String>,
}

/// A witness that has the words.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SearchHit {
    /// The report and its place.
    #[serde(flatten)]
    pub witness: Witness,
    /// One snippet, or two for a query that mixes Arabic with another script.
    pub snippets: Vec<Snippet>,
}

/// A stretch of the Arabic or of a translation, as the edition has it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Snippet {
    /// The ISO 639-1 code.
    pub language: String,
    /// Who made the translation, where the source says.
    pub translator: Option<String>,
    /// The stretch, with `…` where the text goes on.
    pub text: String,
    /// The hits in `text`, in code points, end exclusive. They rise and do not overlap.
    pub marks: Vec<[usize; 2]>,
}
