//! The register of people: who is who in the dictionaries of narrators, and in the chains.
//!
//! `entry` reads an entry, with the help of `naming` and `dates`, and `people` tells which entries are
//! one man's. `mention` reads a link. `model` weighs who may stand at each link of a route, `learn`
//! fits it to all the routes of a library, and `identify` asks it. No labelled data goes into it.

mod book;
mod circle;
mod dates;
mod entry;
mod identify;
mod learn;
mod mention;
mod model;
mod naming;
mod people;
mod person;
#[cfg(test)]
mod tests;
mod words;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use book::Compiler;
pub use book::{Book, Entry, School};
pub use circle::{Circle, Neighbour};
pub use dates::Death;
pub use identify::Guess;
use learn::Learner;
pub use mention::{Mention, Routes, Step};
use model::{Model, Reckoner};
use naming::Parts;
use people::People;
use person::Bearers;
pub use person::Person;

/// All the people, and what the chains have taught of them.
#[derive(Default, Serialize, Deserialize)]
pub struct Register {
    people: Vec<Person>,
    parts: Parts,
    compilers: Vec<Compiler>,
    /// One for each [`School`].
    models: [Model; 2],
    #[serde(skip)]
    bearers: OnceLock<Bearers>,
}

impl Register {
    /// The register of some `books`, and the circle of each of its people. The dictionaries that go
    /// first are taken to give each man one entry.
    pub fn learn(books: &[Book]) -> (Self, Vec<Circle>) {
        let People { all, parts, circles } = People::gather(books);
        let has_sigla = books.iter().any(|book| book.has_sigla && !book.entries.is_empty());
        let compiler = |book: &Book| Compiler {
            id: book.id.clone(),
            school: book.school,
            died: book.died,
            siglum: book
                .siglum
                .and_then(|it| words::WORDS.sigla.get(it))
                .copied()
                .filter(|_| has_sigla),
        };
        let compilers = Vec::from_iter(books.iter().map(compiler));
        let mut register = Self { people: all, parts, compilers, ..Self::default() };
        register.models = [School::Sunni, School::Imami].map(|school| {
            Learner::new(register.reckoner(school), &circles, books, &register.compilers).learn()
        });
        let circles = register.circles(books);
        register.people.iter_mut().zip(&circles).for_each(|(own, it)| own.reports = it.reports);
        (register, circles)
    }

    /// Everyone whom a dictionary has, and the Imams.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// The place among [`Self::people`] of the one with this id, or with the entry at this `ref`.
    pub fn person(&self, id: &str) -> Option<usize> {
        self.people.iter().position(|own| own.id == id || own.entries.iter().any(|it| it == id))
    }

    /// Whether a folded word is in any narrator's name.
    pub fn knows(&self, word: &str) -> bool {
        ["", "ابو ", "ام ", "عبد ال"]
            .iter()
            .any(|before| self.parts.has(&format!("{before}{word}")))
    }

    fn reckoner(&self, school: School) -> Reckoner<'_> {
        let bearers = self.bearers.get_or_init(|| {
            let mut bearers = Bearers::default();
            for (at, Person { naming, .. }) in (0..).zip(&self.people) {
                bearers.add(at, naming.all().chain(naming.called_after.iter().copied()));
            }
            bearers
        });
        let model = &self.models[school as usize];
        Reckoner { people: &self.people, parts: &self.parts, bearers, model, school }
    }
}
