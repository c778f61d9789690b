//! What is said of a narrator. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Witness;

/// What the library has under a name.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Narrators {
    /// The answer in plain words.
    pub summary: String,
    /// The name that was looked up, in Arabic.
    pub name: Option<String>,
    /// How many people the entries seem to be about.
    pub total: usize,
    /// Those people, those listed under the very name first.
    pub people: Vec<Narrator>,
    /// How many reports have the name in their chain. Namesakes are not told apart.
    pub report_count: usize,
    /// The earliest of them.
    pub reports: Vec<ReportPlace>,
    /// How many of them were read for `teachers` and `pupils`.
    pub reports_read: usize,
    /// Whom the name narrates from in those chains, the commonest first.
    pub teachers: Vec<Acquaintance>,
    /// Who narrates from it.
    pub pupils: Vec<Acquaintance>,
}

/// One person, in the critics' own words.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Narrator {
    /// The fullest name that an entry gives him.
    pub name: String,
    /// That name in Latin letters.
    pub latin: Option<String>,
    /// The entries, by the critic's death.
    pub entries: Vec<Witness>,
}

/// A name that stands next to another in chains.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Acquaintance {
    /// The name as a chain writes it.
    pub name: String,
    /// The name in Latin letters.
    pub latin: Option<String>,
    /// In how many of the reports read.
    pub reports: usize,
}

/// Where a report stands.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReportPlace {
    /// Its `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The book and the place in it.
    pub citation: String,
}

/// Who a name in a chain may be.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Identity {
    /// The person, where name, neighbours and dates leave one.
    pub person: Option<Person>,
    /// Otherwise the likeliest few. He may be none of them.
    pub candidates: Vec<Person>,
    /// How many people fit the name and the dates.
    pub total: usize,
    /// Whether too many bear the name for any to be weighed.
    pub too_common: bool,
}

/// One person, and where the critics write of him.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Person {
    /// The fullest name that an entry gives him.
    pub name: String,
    /// The entries, by the critic's death.
    pub entries: Vec<EntryPlace>,
}

/// Where an entry stands.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EntryPlace {
    /// Its `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The dictionary's id.
    pub work: String,
    /// The dictionary and the place in it.
    pub citation: String,
}
