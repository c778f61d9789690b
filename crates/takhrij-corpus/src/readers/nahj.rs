//! The Persian Nahj al-Balagha of application-nahj: an SQLite table with a row for each text.

use rusqlite::{Connection, MAIN_DB};

use super::text::tidy;
use super::{File, ReadError, translation};
use crate::report::{Locator, Report};

/// The series of the categories 1 to 3. The others are front matter and glosses.
const SERIES: [&str; 3] = ["sermon", "letter", "saying"];

pub(super) fn read(file: &File) -> Result<Vec<Report>, ReadError> {
    let rows = rows(file.bytes)
        .map_err(|error| file.error(format!("not the SQLite database expected: {error}")))?;
    let report = |(position, (category, number, text)): (usize, (u32, u32, String))| {
        let series = SERIES.get(category.checked_sub(1)? as usize)?;
        // A sermon or a letter opens with its number and a title of the translator's.
        let lines = text.lines().skip(usize::from(category < 3)).map(tidy);
        let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        Some(Report {
            anchor: file.anchor(position),
            locator: Locator {
                series: Some((*series).to_owned()),
                number: Some(number.to_string()),
                ..Locator::default()
            },
            // The database credits one translator, but its sayings are in another's wording.
            translations: vec![translation("fa", text, None)?],
            ..Report::default()
        })
    };
    Ok(rows.into_iter().enumerate().filter_map(report).collect())
}

fn rows(bytes: &[u8]) -> rusqlite::Result<Vec<(u32, u32, String)>> {
    let mut database = Connection::open_in_memory()?;
    database.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
    let mut query = database.prepare("SELECT cat, num, cnt FROM nahj ORDER BY cat, num")?;
    query.query_map([], |row| row.try_into())?.collect()
}
