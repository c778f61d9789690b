//! What a library's books have for the register.

use serde::{Deserialize, Serialize};

use super::dates::Date;
use super::mention::Routes;

/// One entry of a dictionary.
pub struct Entry {
    /// Its `ref`.
    pub reference: String,
    /// The headings above it.
    pub heading: String,
    /// Its text, or the start of a long one.
    pub text: String,
}

/// Whose chains and dictionaries a book goes with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum School {
    /// And all others but the Twelvers.
    Sunni,
    /// The Twelvers.
    Imami,
}

/// One work, and what it has for the register.
pub struct Book {
    /// The work's id.
    pub id: String,
    /// Its author's school.
    pub school: School,
    /// The year of his death.
    pub died: Option<u32>,
    /// The mark by which Ibn Hajar says that a man is in it.
    pub siglum: Option<&'static str>,
    /// Whether its entries end with such marks.
    pub has_sigla: bool,
    /// Whether the verdicts that open its entries are its author's own.
    pub has_own_verdicts: bool,
    /// If it is a dictionary.
    pub entries: Vec<Entry>,
    /// If it has chains.
    pub routes: Routes,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Compiler {
    pub(super) id: String,
    pub(super) school: School,
    pub(super) died: Option<u32>,
    pub(super) siglum: Option<u8>,
}

impl Compiler {
    pub(super) fn date(&self) -> Date {
        self.died.map_or(Date::new(500.0, 150.0), |year| Date::new(year as f32 + 5.0, 5.0))
    }

    /// Whether a man who died at `date` is too early to open his chains. The dictionaries stop at the
    /// Six Books, so a later Sunni compiler's own teacher is easily taken for an earlier namesake.
    pub(super) fn is_too_late_for(&self, date: Date) -> bool {
        self.school == School::Sunni
            && self.siglum.is_none()
            && self.date().year - date.year > 115.0
    }

    /// How likely it is that narrators are left out before the link `at`.
    pub(super) fn gap(compiler: Option<&Self>, at: usize, is_marked: bool) -> f32 {
        match compiler {
            _ if is_marked => 1.0,
            _ if at > 0 => 0.002,
            Some(own) if own.school == School::Sunni => 0.02,
            // Many books start a chain with the author whom they take it from.
            _ => 0.4,
        }
    }
}
