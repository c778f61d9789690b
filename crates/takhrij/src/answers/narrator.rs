//! What is said of a narrator. `docs/json.md` describes its JSON.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_messages::{Message, msg};

use super::card;
use crate::error::Result;
use crate::people::circle::{Acquaintance, Circle, MOST_LISTED};
use crate::people::link::{Appraisal, Person};
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;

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
    /// Those people, the one who is likeliest meant first.
    pub people: Vec<Narrator>,
    /// How many reports the first of them is in. Where nobody was found, those that have the name.
    pub report_count: usize,
    /// The earliest of them.
    pub reports: Vec<ReportPlace>,
    /// How many of them were read for `teachers` and `pupils`.
    pub reports_read: usize,
    /// Whom he narrates from in those chains, the commonest first.
    pub teachers: Vec<Acquaintance>,
    /// Who narrates from him.
    pub pupils: Vec<Acquaintance>,
}

/// One person, in the critics' own words.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Narrator {
    /// The same wherever he appears.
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
    /// How many reports he is taken to be in.
    pub report_count: usize,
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

fn places(index: &Index, docs: impl Iterator<Item = DocId>) -> Result<Vec<ReportPlace>> {
    let place = |doc| {
        let witness = Witness::read(index, doc)?;
        Ok(ReportPlace { citation: index.say(&witness.citation()), reference: witness.reference })
    };
    docs.take(MOST_LISTED).map(place).collect()
}

impl Narrators {
    /// What the chains have under a name that the register lacks.
    pub(crate) fn of_name(index: &Index, circle: Circle) -> Result<Self> {
        let Circle { docs, read: reports_read, teachers, pupils } = circle;
        let (report_count, reports) = (docs.len(), places(index, docs.into_iter())?);
        Ok(Self { report_count, reports, reports_read, teachers, pupils, ..Self::default() })
    }

    /// What they have of the person at this place in the register.
    pub(crate) fn of_person(index: &Index, person: usize) -> Result<Self> {
        let circle = index.people.circle(person);
        Ok(Self {
            report_count: circle.reports as usize,
            reports_read: circle.reports as usize,
            reports: places(index, circle.earliest.iter().filter_map(|it| index.resolve(it)))?,
            teachers: card::acquaintances(index, circle.teachers),
            pupils: card::acquaintances(index, circle.pupils),
            ..Self::default()
        })
    }
}

impl Narrator {
    pub(crate) fn new(index: &Index, at: usize) -> Result<Self> {
        let Person { id, name, latin, died, died_about, generation, places, judgments, .. } =
            card::person(index, at)?;
        let own = &index.people.register().people()[at];
        let entries =
            card::entries(index, own).into_iter().map(|(_, doc)| Witness::read(index, doc));
        let (entries, report_count) = (entries.collect::<Result<_>>()?, own.reports as usize);
        Ok(Self {
            id,
            name,
            latin,
            died,
            died_about,
            generation,
            places,
            judgments,
            report_count,
            entries,
        })
    }

    /// His death, his generation and his places.
    #[doc(hidden)]
    pub fn facts(&self) -> Message {
        let generation = |number| match number {
            1 => msg!(generation_of_companions),
            number => msg!(generation, number = u32::from(number)),
        };
        let facts = [died(self.died, self.died_about), self.generation.map(generation).into()];
        Message::list(facts.into_iter().chain(self.places.iter().cloned().map(Message::Worded)))
    }
}

impl Person {
    /// When he died, if that is known.
    #[doc(hidden)]
    pub fn death(&self) -> Message {
        died(self.died, self.died_about)
    }
}

fn died(year: Option<u32>, about: bool) -> Message {
    year.map(|year| msg!(died, about, year)).into()
}
