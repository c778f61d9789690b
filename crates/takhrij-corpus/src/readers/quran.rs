//! The Quran of quran-json, a file for each language, and Tanzil's translations.

use serde::Deserialize;

use super::headings::Heading;
use super::{Field, File, ReadError, translation};
use crate::catalog::Edition;
use crate::report::{Locator, Report, Role, Translation};

#[derive(Deserialize)]
struct Sura {
    id: u32,
    name: String,
    transliteration: Field,
    /// What the name means, in the file's language.
    translation: Field,
    verses: Vec<Verse>,
}

#[derive(Deserialize)]
struct Verse {
    id: u32,
    text: String,
    translation: Field,
}

/// Adds a file's language to `verses`. The first file gives them their Arabic.
pub(super) fn read(
    file: &File,
    edition: &Edition,
    verses: &mut Vec<Report>,
) -> Result<(), ReadError> {
    let language = file.source.language().unwrap_or("en");
    let translator = edition.translators.get(language).map(String::as_str);
    let mut read = Vec::new();
    for sura in file.json::<Vec<Sura>>()? {
        let english = match (language, &*sura.transliteration, &*sura.translation) {
            ("en", "", name) | ("en", name, "") => name.to_owned(),
            ("en", name, meaning) => format!("{name} ({meaning})"),
            _ => String::new(),
        };
        let heading = Heading { own: sura.name, english };
        for verse in sura.verses {
            let rendered = translation(language, verse.translation.to_owned(), translator);
            let number = Some(format!("{}:{}", sura.id, verse.id));
            read.push(Report {
                anchor: file.anchor(read.len()),
                role: Role::Verse,
                arabic: verse.text,
                locator: Locator { number, ..Locator::default() },
                translations: rendered.into_iter().collect(),
                ..Report::default().under([&heading])
            });
        }
    }
    drop_runs(&mut read);
    merge(file, verses, read)
}

/// Adds a translation of bare lines, one for each verse in order, that ends with a notice.
pub(super) fn read_tanzil(file: &File, verses: &mut Vec<Report>) -> Result<(), ReadError> {
    let text = file.text()?;
    let translator = text.lines().find_map(|line| line.strip_prefix("#  Translator:"));
    let language = file.source.language().unwrap_or_default();
    let lines = text.lines().take_while(|line| !line.is_empty() && !line.starts_with('#'));
    let verse = |(position, line): (usize, &str)| Report {
        anchor: file.anchor(position),
        role: Role::Verse,
        translations: translation(language, line.to_owned(), translator).into_iter().collect(),
        ..Report::default()
    };
    merge(file, verses, lines.enumerate().map(verse).collect())
}

/// Some translators render a run of verses as one, and the source repeats that text in each. It is
/// no one verse's translation, so the first says which verses it covers and the rest have none.
fn drop_runs(verses: &mut [Report]) {
    let same = |a: &Report, b: &Report| a.translations == b.translations && a.chapter == b.chapter;
    for run in verses.chunk_by_mut(same) {
        let [first, rest @ ..] = run else { continue };
        let Some(last) = rest.last().filter(|_| rest.iter().any(|v| v.arabic != first.arabic))
        else {
            continue;
        };
        let [from, to] = [&*first, last].map(|v| v.locator.number.clone().unwrap_or_default());
        for Translation { text, .. } in &mut first.translations {
            *text = format!("[{from}-{}] {text}", to.rsplit(':').next().unwrap_or_default());
        }
        rest.iter_mut().for_each(|verse| verse.translations.clear());
    }
}

fn merge(file: &File, verses: &mut Vec<Report>, read: Vec<Report>) -> Result<(), ReadError> {
    if verses.is_empty() {
        *verses = read;
    } else if verses.iter().map(|verse| &verse.locator).eq(read.iter().map(|verse| &verse.locator))
    {
        for (verse, more) in verses.iter_mut().zip(read) {
            verse.translations.extend(more.translations);
            if !more.chapter_english.is_empty() {
                verse.chapter_english = more.chapter_english;
            }
        }
    } else {
        return Err(file.error("its verses are not those of the other languages"));
    }
    Ok(())
}
