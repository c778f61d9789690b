//! One narrator, and how two descriptions of a narrator agree.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::book::School;
use super::dates::{Date, Death};
use super::naming::{FULL_LINEAGE, Naming, Parts};

/// A narrator, under all his names.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Person {
    /// The `ref` of his first entry, or the name of an Imam.
    pub id: String,
    /// The parts of his name as that entry has them, without notes on their spelling.
    pub name: Vec<String>,
    /// The critics' own verdicts, each with the place among `entries` where it stands.
    pub verdicts: Vec<(u8, String)>,
    /// How many reports he is taken to be in.
    pub reports: u32,
    /// The `ref`s of his entries.
    pub entries: Vec<String>,
    /// His death, and the place among `entries` of the one that gives it.
    pub death: Option<(Death, u8)>,
    /// A year that his first entry gives with nothing to tell its century, until another entry does.
    pub(super) short_death: Option<Death>,
    /// Which of Ibn Hajar's twelve generations he is of.
    pub generation: Option<u8>,
    pub(super) naming: Naming,
    pub(super) date: Option<Date>,
    /// The death of the first critic who has him.
    pub(super) known_by: f32,
    /// The books that Ibn Hajar marks him with.
    pub(super) sigla: Option<u8>,
    /// How much each school's dictionaries write of him. A short entry counts about one.
    pub(super) notice: [f32; 2],
    pub(super) is_imam: bool,
}

impl Person {
    /// How many links his entries let one expect a man to be.
    pub(super) fn expected(&self, school: School) -> f32 {
        let books = self.sigla.map_or(0, u8::count_ones) as f32;
        let [own, other] = [school as usize, 1 - school as usize].map(|at| self.notice[at]);
        match school {
            School::Sunni if self.sigla.is_some() => {
                0.3 + 0.5 * books.powi(3) * (own / 4.0).min(1.5)
            }
            School::Sunni => 0.02 * own * own + 0.001,
            School::Imami if self.is_imam => 100.0,
            // A Sunni narrator gets short entries in several books, and is in few of their chains.
            School::Imami if books > 0.0 => 0.03 * own * own + 0.01 * other,
            School::Imami => 0.1 * own * own + 0.003,
        }
    }

    /// Whether an entry with this `naming` is on this Imam. His kinsmen and many others share most of
    /// his name, so it must give his lineage with no step missing, and much of it or else his title.
    pub(super) fn is_imam_of(&self, naming: &Naming) -> bool {
        let own = &self.naming;
        let has_title = naming.bynames.iter().any(|it| own.known_by.contains(it));
        own.given == naming.given
            && own.line.iter().zip(&naming.line).all(|(a, b)| a == b)
            && (has_title || naming.line.len() >= own.line.len().min(FULL_LINEAGE))
    }

    pub(super) fn agreement(&self, other: &Self, parts: &Parts) -> Option<f32> {
        let names = self.naming.agreement(&other.naming, parts)?;
        let dates = self.date.zip(other.date).map_or(0.0, |(a, b)| {
            let (off, doubt) = ((a.year - b.year).abs(), a.doubt + b.doubt);
            let lacks_century = self.short_death.or(other.short_death).is_some();
            let off = if lacks_century { (off - 100.0 * (off / 100.0).round()).abs() } else { off };
            match () {
                () if off > 20.0 + 1.5 * doubt => -8.0,
                () if doubt < 10.0 && off < 4.0 => 3.5,
                () => 1.0,
            }
        });
        // No critic writes of a man who died two generations after him.
        let is_late =
            |a: &Self, b: &Self| a.date.is_some_and(|it| it.year - it.doubt > b.known_by + 40.0);
        let late = if is_late(self, other) || is_late(other, self) { -8.0 } else { 0.0 };
        let books = self.sigla.zip(other.sigla);
        Some(
            names
                + dates
                + late
                + books.map_or(0.0, |(a, b)| {
                    if a == b {
                        2.5
                    } else if a & b == 0 {
                        -3.0
                    } else {
                        0.0
                    }
                }),
        )
    }

    pub(super) fn absorb(&mut self, other: &Self, is_pointer: bool) {
        if !self.is_imam {
            self.naming.absorb(&other.naming);
        }
        if is_pointer {
            return;
        }
        let place = self.entries.len().min(u8::MAX.into()) as u8;
        if let Some((whole, _)) = other.death
            && let Some(short) = self.short_death.take()
        {
            let centuries = (whole.year + 50).saturating_sub(short.year) / 100;
            let year = short.year + 100 * centuries;
            self.death = Some((Death { year, ..short }, 0));
            self.date = self.date.map(|it| Date::new(year.into(), it.doubt));
        }
        if self.is_imam {
            self.death = self.death.or(other.short_death.map(|death| (death, place)));
        }
        self.death = self.death.or(other.death.map(|(death, _)| (death, place)));
        self.verdicts.extend(other.verdicts.iter().map(|(_, words)| (place, words.clone())));
        self.entries.extend_from_slice(&other.entries);
        self.generation = self.generation.or(other.generation);
        self.sigla = self.sigla.or(other.sigla);
        self.known_by = self.known_by.min(other.known_by);
        self.notice = [0, 1].map(|at| self.notice[at] + other.notice[at]);
        self.date = match (self.date, other.date) {
            (Some(a), Some(b))
                if b.doubt < a.doubt || b.doubt == a.doubt && b.doubt > 20.0 && b.year > a.year =>
            {
                Some(b)
            }
            (own, other) => own.or(other),
        };
    }
}

/// People, by the parts that a name of theirs may open with.
#[derive(Default)]
pub(super) struct Bearers(FxHashMap<u32, Vec<u32>>);

impl Bearers {
    pub(super) fn add(&mut self, person: u32, parts: impl Iterator<Item = u32>) {
        for part in parts {
            let bearers = self.0.entry(part).or_default();
            if !bearers.iter().rev().take(1).any(|&last| last == person) {
                bearers.push(person);
            }
        }
    }

    pub(super) fn of(&self, part: u32) -> &[u32] {
        self.0.get(&part).map_or(&[], Vec::as_slice)
    }

    /// Those who may agree with a naming: the bearers of its rarest part, of the first few.
    pub(super) fn near(&self, naming: &Naming) -> Vec<u32> {
        let mut all = match (naming.given, naming.line.first()) {
            (Some(given), Some(&father)) => {
                let rarer = [given, father].into_iter().min_by_key(|&part| self.of(part).len());
                self.of(rarer.unwrap_or(given)).to_vec()
            }
            (Some(given), None) => self.of(given).to_vec(),
            (None, _) => Vec::new(),
        };
        all.extend(naming.kunyas.iter().take(1).flat_map(|&kunya| self.of(kunya)));
        all.sort_unstable();
        all.dedup();
        all
    }
}
