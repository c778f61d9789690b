//! One link of a chain, and who it may be. `docs/json.md` describes their JSON.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_text::register::Mention;

use crate::offsets::Span;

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
    /// How many years before the link before him he died, where the dates held put a lifetime between them.
    pub years_apart: Option<u32>,
    #[serde(skip)]
    pub(crate) mention: Mention,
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
    /// Always false: every bearer of a name is weighed.
    pub too_common: bool,
    /// Whether the link gives no name of his own, but a kinship, a kunya or a title.
    pub inferred: bool,
    /// For "a number of our companions": whom the compiler is quoted as meaning by it.
    pub members: Vec<String>,
}

/// One person, and where the critics write of him.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Person {
    /// The same wherever he appears. [`Library::narrator`](crate::Library::narrator) takes it.
    pub id: String,
    /// His name as his first entry gives it.
    pub name: String,
    /// The chief parts of it in Latin letters, where those are known.
    pub latin: Option<String>,
    /// The year of his death (AH), where an entry gives it.
    pub died: Option<u32>,
    /// Whether that entry gives other years too, or only says before or after it.
    pub died_about: bool,
    /// Which of Ibn Hajar's twelve generations he is of. The Companions are the first.
    pub generation: Option<u8>,
    /// The places that his name says he is of.
    pub places: Vec<String>,
    /// The critics' own verdicts, by their deaths, where an entry opens with one.
    pub judgments: Vec<Appraisal>,
    /// The entries, by the critic's death.
    pub entries: Vec<EntryPlace>,
}

/// What one critic says of a narrator.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Appraisal {
    /// The critic.
    pub by: String,
    /// His words, as the edition has them.
    pub words: String,
    /// His terms in plain words. The explanations are model-labelled.
    pub meaning: Option<String>,
    /// The `ref` of his entry.
    #[serde(rename = "ref")]
    pub reference: String,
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
