//! What is known to be wrong in the data sets, and how it is mended: `data/corrections.toml`.

mod grades;
mod headings;
mod numbers;
mod translations;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::report::Report;

const FILE: &str = include_str!("../../data/corrections.toml");

/// A test parses the same data strictly, so the default is never shipped.
static DOCUMENT: LazyLock<Document> = LazyLock::new(|| toml::from_str(FILE).unwrap_or_default());

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    weak_terms: Vec<String>,
    corrections: Vec<Correction>,
}

/// One fault. The data file describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Correction {
    editions: Vec<String>,
    reason: String,
    numbers: Vec<[String; 4]>,
    first_numbers: Vec<String>,
    numbered_in_order: bool,
    unlisted: Vec<(u32, u32)>,
    shift: Vec<(u32, u32)>,
    shifted_languages: Vec<String>,
    wrong_grader: Option<String>,
    copy_of: Option<String>,
    wrong_grade: Option<(String, String)>,
    ungraded: BTreeMap<String, String>,
    slipped: BTreeMap<String, String>,
    wrong_headings: Vec<String>,
    footnotes: bool,
    breaks_off: bool,
}

/// The corrections of one edition.
pub(crate) struct Corrections(Vec<&'static Correction>);

/// What is known to be wrong in an edition's source, and what is done about it, in sentences.
pub fn known_faults(edition_id: &str) -> Vec<&'static str> {
    Corrections::of(edition_id).0.iter().map(|correction| correction.reason.as_str()).collect()
}

impl Corrections {
    pub(crate) fn of(edition_id: &str) -> Self {
        let applies =
            |correction: &&Correction| correction.editions.iter().any(|e| e == edition_id);
        Self(DOCUMENT.corrections.iter().filter(applies).collect())
    }

    /// Whether the table of cited numbers leaves out the record at this place in this book.
    pub(crate) fn is_unlisted(&self, in_book: (u32, u32)) -> bool {
        self.0.iter().any(|correction| correction.unlisted.contains(&in_book))
    }

    /// Whether the editor's footnotes stand at the end of each record's Arabic.
    pub(crate) fn has_footnotes(&self) -> bool {
        self.0.iter().any(|correction| correction.footnotes)
    }

    /// Whether some of its records break off.
    pub(crate) fn breaks_off(&self) -> bool {
        self.0.iter().any(|correction| correction.breaks_off)
    }

    /// Each anchor at which the source has another report's translation, with its language.
    pub(crate) fn slips(&self) -> impl Iterator<Item = (u64, &'static str)> {
        let lists = self.0.iter().flat_map(|correction| &correction.slipped);
        lists.flat_map(|(language, slips)| {
            translations::anchors(slips).map(|(from, _)| (from, language.as_str()))
        })
    }

    /// This comes before grades are looked up, since those go by number.
    pub(crate) fn mend_numbers(&self, reports: &mut [Report]) {
        self.0.iter().for_each(|correction| numbers::mend(correction, reports));
    }

    pub(crate) fn mend_grades_and_translations(&self, reports: &mut [Report]) {
        self.0.iter().for_each(|correction| translations::shift(correction, reports));
        for correction in &self.0 {
            grades::mend(correction, reports);
            translations::mend_slips(correction, reports);
            headings::mend(correction, reports);
        }
    }
}

#[cfg(test)]
mod tests;
