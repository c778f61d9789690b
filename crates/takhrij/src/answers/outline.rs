//! What is said of a work: its editions, its table of contents and its chapters.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Work;
use takhrij_messages::{Message, msg};

use crate::storage::index::Title;
use crate::storage::witness::Witness;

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
    /// The id of the edition that leads `contents`. Others head what it lacks.
    pub contents_edition: Option<String>,
    /// The headings, in order.
    pub contents: Vec<Heading>,
    /// The `ref` of the author's first passage. `None` where there is no text to read.
    pub start: Option<String>,
    /// Evenly spaced places in what comes before the first heading, which may be the whole work.
    /// Their `heading` is empty.
    pub landmarks: Vec<Heading>,
}

/// One page of a work: a chapter, or a part of a long one.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Chapter {
    /// The work.
    pub work: Work,
    /// The headings above it, outermost first.
    pub headings: Vec<Heading>,
    /// Which page of the chapter this is, from 1.
    pub part: usize,
    /// How many pages the chapter has.
    pub parts: usize,
    /// The author's passages, in order.
    pub passages: Vec<Witness>,
    /// Which of them has the text of the `ref` that was asked for.
    pub asked: Option<usize>,
    /// The start of the page before, under its innermost heading. That is empty where it has none.
    pub previous: Option<Heading>,
    /// The start of the page after.
    pub next: Option<Heading>,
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
    /// The English that a translated edition has in its place.
    pub english: Option<String>,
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
    /// Whether `heading` is in Arabic letters. Some are held only in English.
    pub fn is_arabic(&self) -> bool {
        Title::reads_as_arabic(&self.heading)
    }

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
