//! What is said of a narrator. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_text::names::{self, Name};

use crate::error::Result;
use crate::people::circle::{Acquaintance, Circle, MOST_LISTED};
use crate::people::entries::Group;
use crate::people::link::{EntryPlace, Person};
use crate::storage::index::Index;
use crate::storage::witness::Witness;
use takhrij_text::token;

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

impl Narrators {
    /// The answer so far as the chains give it.
    pub(crate) fn new(index: &Index, name: Option<String>, circle: Circle) -> Result<Self> {
        let place = |&doc| {
            let witness = Witness::read(index, doc)?;
            Ok(ReportPlace {
                citation: index.say(&witness.citation()),
                reference: witness.reference,
            })
        };
        let Circle { docs, read, teachers, pupils } = circle;
        let reports = docs.iter().take(MOST_LISTED).map(place).collect::<Result<_>>()?;
        let (report_count, reports_read) = (docs.len(), read);
        Ok(Self { name, report_count, reports, reports_read, teachers, pupils, ..Self::default() })
    }
}

/// The name that an entry opens with, as written, without notes on its spelling.
pub(crate) fn full_name(entry: &str) -> String {
    let words = token::words(entry);
    let (_, length) = Name::opening_words(words.iter().map(|word| word.folded.as_str()));
    let mut spans: Vec<_> = (words.iter().take(length).enumerate())
        .filter(|(at, word)| *at == 0 || !names::is_note(&word.folded))
        .map(|(_, word)| word.span.clone())
        .collect();
    spans.dedup();
    spans.into_iter().map(|span| &entry[span]).collect::<Vec<_>>().join(" ")
}

/// A group's fullest name, and its entries by the critic's death.
pub(crate) fn read_group(index: &Index, group: &Group) -> Result<(String, Vec<Witness>)> {
    let entries = group.iter().map(|entry| Witness::read(index, entry.doc));
    let mut entries = entries.collect::<Result<Vec<_>>>()?;
    let name = entries.first().map(|fullest| full_name(&fullest.arabic)).unwrap_or_default();
    entries.sort_by_key(|entry| (entry.died, entry.work.clone(), entry.page));
    Ok((name, entries))
}

pub(crate) fn person(index: &Index, group: &Group) -> Result<Person> {
    let (name, entries) = read_group(index, group)?;
    let place = |entry: Witness| EntryPlace {
        citation: index.say(&entry.citation()),
        reference: entry.reference,
        work: entry.work,
    };
    Ok(Person { name, entries: entries.into_iter().map(place).collect() })
}
