//! The Quran of quran-json.

use serde::Deserialize;

use super::{Field, File, ReadError, translation};
use crate::report::{Locator, Report, Role};

/// The repository names the translator; its file does not.
const TRANSLATOR: &str = "Saheeh International";

#[derive(Deserialize)]
struct Sura {
    id: u32,
    name: String,
    verses: Vec<Verse>,
}

#[derive(Deserialize)]
struct Verse {
    id: u32,
    text: String,
    #[serde(default)]
    translation: Field,
}

pub(super) fn read(file: &File) -> Result<Vec<Report>, ReadError> {
    let mut reports = Vec::new();
    for sura in file.json::<Vec<Sura>>()? {
        for verse in sura.verses {
            let english = translation("en", verse.translation.to_owned(), Some(TRANSLATOR));
            let number = Some(format!("{}:{}", sura.id, verse.id));
            reports.push(Report {
                anchor: file.anchor(reports.len()),
                role: Role::Verse,
                arabic: verse.text,
                chapter: vec![sura.name.clone()],
                locator: Locator { number, ..Locator::default() },
                translations: english.into_iter().collect(),
                ..Report::default()
            });
        }
    }
    Ok(reports)
}
