//! shia-hadith: a modern anthology of sayings, each in Arabic and Persian.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::text::{has_arabic, tidy};
use super::{Field, File, ReadError, translation};
use crate::report::Report;

/// Letters of Persian that Arabic lacks.
const PERSIAN: [char; 4] = ['پ', 'چ', 'ژ', 'گ'];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    hadith_text: Field,
    farsi_translation: Field,
}

/// Its `source` is often a stray footnote, and is left out.
pub(super) fn read(file: &File) -> Result<Vec<Report>, ReadError> {
    let mut seen = FxHashSet::default();
    let report = |(position, record): (usize, Record)| {
        let arabic = tidy(&record.hadith_text);
        let persian = translation("fa", tidy(&record.farsi_translation), None)?;
        // Some records have Persian in their Arabic, or the remains of a web page.
        let stray = |c: char| PERSIAN.contains(&c) || c.is_ascii_alphabetic();
        let usable = has_arabic(&arabic) && !arabic.contains(stray) && seen.insert(arabic.clone());
        let (anchor, translations) = (file.anchor(position), vec![persian]);
        usable.then(|| Report { anchor, arabic, translations, ..Report::default() })
    };
    Ok(file.json::<Vec<Record>>()?.into_iter().enumerate().filter_map(report).collect())
}
