//! What is said of a work: its editions and its table of contents.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Work;
use takhrij_messages::{Message, msg};

/// A work, what is held of it, and its table of contents.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WorkOutline {
    /// The work as the catalog describes it, with all its editions.
    #[serde(flatten)]
    pub work: Work,
    /// The editions held. Empty for a work that is not in the library.
    pub held: Vec<EditionHeld>,
    /// What is known to be wrong in each edition's source and what is done about it, by edition id.
    pub known_faults: BTreeMap<String, Vec<&'static str>>,
    /// Whether the catalog has more of the work than the library.
    pub more_to_add: bool,
    /// The id of the edition that `contents` is from.
    pub contents_edition: Option<String>,
    /// The headings, in order.
    pub contents: Vec<Heading>,
}

/// An edition in the library.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EditionHeld {
    /// The edition's id.
    pub id: String,
    /// Whether all its files are held.
    pub complete: bool,
    /// How many reports and passages it was cut into.
    pub passages: usize,
}

/// A line of a table of contents, with the place of the first passage under it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Heading {
    /// The heading, as the edition has it.
    pub heading: String,
    /// 1 for the outermost.
    pub depth: usize,
    /// The passage's `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// Its volume.
    pub volume: Option<u32>,
    /// Its page.
    pub page: Option<u32>,
    /// Its number.
    pub number: Option<String>,
}

impl Heading {
    /// Where its first passage stands.
    #[doc(hidden)]
    pub fn place(&self) -> Message {
        Message::list([
            self.number.as_ref().map(|number| msg!(place_number, number)),
            self.volume.map(|volume| msg!(place_volume, volume)),
            self.page.map(|page| msg!(place_page, page)),
        ])
    }
}
