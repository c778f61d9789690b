//! Each edition's locators and table of contents, readable without unpacking its reports.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use takhrij_corpus::report::{Locator, Report};

use super::file::{Lists, damaged};
use super::{DocId, HeldEdition, Index};
use crate::error::{Error, Result};

/// A heading as its edition has it, and its English where a source gives that.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Title {
    pub(crate) own: String,
    pub(crate) english: Option<String>,
}

impl Title {
    /// A report's headings, each with its English where that says anything more.
    pub(crate) fn all(report: &Report) -> Vec<Self> {
        let title = |(at, own): (usize, &String)| {
            let english = report.chapter_english.get(at).cloned().flatten();
            Self { own: own.clone(), english: english.filter(|english| !own.ends_with(english)) }
        };
        report.chapter.iter().enumerate().map(title).collect()
    }

    /// Whether a heading is in Arabic letters. Some are held only in English.
    pub(crate) fn reads_as_arabic(heading: &str) -> bool {
        let latin = heading.chars().filter(char::is_ascii_alphabetic).count();
        latin * 2 <= heading.chars().filter(|c| c.is_alphabetic()).count()
    }

    pub(crate) fn is_arabic(&self) -> bool {
        Self::reads_as_arabic(&self.own)
    }
}

/// The two lists of one edition, serialised.
pub(super) struct Outline {
    pub(super) locators: Vec<u8>,
    pub(super) chapters: Vec<u8>,
}

impl Outline {
    pub(super) fn pack(reports: &[Report]) -> Result<Self> {
        let locators: Vec<&Locator> = reports.iter().map(|report| &report.locator).collect();
        let mut starts: Vec<(u32, &Report)> = (0..).zip(reports).collect();
        starts.dedup_by_key(|(_, report)| (&report.chapter, &report.chapter_english));
        let chapters = starts.into_iter().map(|(at, report)| (at, Title::all(report)));
        let chapters: Vec<(u32, Vec<Title>)> = chapters.collect();
        let unreadable = |error: postcard::Error| Error::Unreadable(error.to_string());
        Ok(Self {
            locators: postcard::to_stdvec(&locators).map_err(unreadable)?,
            chapters: postcard::to_stdvec(&chapters).map_err(unreadable)?,
        })
    }
}

impl Index {
    /// One locator for each of `held.docs`.
    pub(crate) fn locators(&self, held: &HeldEdition) -> Result<Vec<Locator>> {
        let locators: Vec<Locator> = self.outline(&self.locators, held)?;
        if locators.len() == held.docs.len() { Ok(locators) } else { Err(damaged("locators")) }
    }

    /// Each doc at which the headings change, with the new ones, outermost first.
    pub(crate) fn chapters(&self, held: &HeldEdition) -> Result<Vec<(DocId, Vec<Title>)>> {
        let mut chapters: Vec<(DocId, Vec<Title>)> = self.outline(&self.chapters, held)?;
        chapters.iter_mut().for_each(|(doc, _)| *doc = doc.saturating_add(held.docs.start));
        Ok(chapters)
    }

    pub(super) fn packed_outline(&self, edition: u32) -> Outline {
        let [locators, chapters] = [&self.locators, &self.chapters].map(|lists| lists.at(edition));
        Outline { locators: locators.to_vec(), chapters: chapters.to_vec() }
    }

    fn outline<T: DeserializeOwned>(
        &self,
        lists: &Lists<u8>,
        held: &HeldEdition,
    ) -> Result<Vec<T>> {
        if held.docs.is_empty() {
            return Ok(Vec::new());
        }
        let edition = self.doc(held.docs.start).edition;
        postcard::from_bytes(lists.at(edition.into())).map_err(|_| damaged("tables of contents"))
    }
}
