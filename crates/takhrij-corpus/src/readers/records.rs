//! The form in which a library keeps a table of the user's: one record a line, in JSON.
//!
//! Stored libraries hold it, so a field may be added and never changed.

use serde::{Deserialize, Serialize};

use super::{File, ReadError, push_record};
use crate::report::{Grade, Locator, Report, Translation};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub(crate) arabic: String,
    pub(crate) number: Option<String>,
    pub(crate) volume: Option<u32>,
    pub(crate) page: Option<u32>,
    pub(crate) chapter: Vec<String>,
    pub(crate) translations: Vec<Translation>,
    pub(crate) grades: Vec<Grade>,
}

pub(super) fn read(file: &File) -> Result<Vec<Report>, ReadError> {
    let mut reports = Vec::new();
    for (at, line) in file.text()?.lines().enumerate() {
        let Record { arabic, number, volume, page, chapter, translations, grades } =
            serde_json::from_str(line)
                .map_err(|error| file.error(format!("line {}: {error}", at + 1)))?;
        let locator = Locator { number, volume, page, page_end: page, ..Locator::default() };
        let anchor = file.anchor(at);
        push_record(
            &mut reports,
            Report { anchor, arabic, chapter, locator, translations, grades, ..Report::default() },
        );
    }
    Ok(reports)
}
