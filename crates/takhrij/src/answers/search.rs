//! The answer to a search. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Work;

use crate::people::link::Person;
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

/// What a few typed words name, besides being words to search for.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LookUp {
    /// What stands there, if they may be a citation, a `ref`, an address, a sura or a prayer.
    pub cited: Option<AtCitation>,
    /// The works with that title or author, held or not.
    pub works: Vec<Work>,
    /// The likeliest narrator with that name.
    pub person: Option<Person>,
}

/// One page of the reports at a citation.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AtCitation {
    /// Whether the words are a citation and nothing else.
    pub is_certain: bool,
    /// How many reports answer to it.
    pub total: usize,
    /// This page, from 1.
    pub page: usize,
    /// How many pages there are.
    pub pages: usize,
    /// The reports on this page.
    pub reports: Vec<Witness>,
    /// Which part could not be resolved, and anything else that the reader should know.
    pub remarks: Vec<String>,
}
