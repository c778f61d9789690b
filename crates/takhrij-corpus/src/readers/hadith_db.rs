//! hadith-db: a file of `category|number|text` lines for each language, and their metadata.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::Deserialize;
use takhrij_text::token::fold;

use super::headings::Heading;
use super::text::tidy;
use super::{Field, File, PIECES, ReadError, push_record, translation};
use crate::catalog::Edition;
use crate::report::{Grade, Locator, Report, Role};

/// Its grades were extracted by a program, and are not their authors' exact words.
const SOURCE: &str = "hadith-db, shortened";

/// The cited numbers and the grades of one collection.
#[derive(Deserialize)]
pub(super) struct Meta {
    books: Vec<Book>,
    records: Vec<Record>,
    #[serde(default)]
    gradings: FxHashMap<String, Vec<Vec<Field>>>,
}

#[derive(Deserialize)]
struct Book {
    number: String,
    ar: Field,
    en: Field,
}

#[derive(Deserialize)]
struct Record {
    line: usize,
    cat: String,
    book: Field,
    num: Field,
    num_book: Option<u32>,
}

impl Meta {
    pub(super) fn read(file: &File) -> Result<Self, ReadError> {
        let mut meta: Self = file.json()?;
        let gradings = meta.gradings.into_iter();
        meta.gradings =
            gradings.filter_map(|(number, grades)| Some((cited(&number)?, grades))).collect();
        Ok(meta)
    }

    /// The cited numbers of the `count` reports in a book of hadith-json.
    ///
    /// The metadata counts an introduction or an inserted book as a book, so its own number for
    /// the book may be one higher: the title decides. Where the counts differ, positions say
    /// nothing sure, and there are no numbers.
    pub(super) fn numbers(&self, id: f64, title: &str, count: usize) -> Option<Vec<&str>> {
        let title = fold(title);
        let same_title = |book: &Book| {
            let theirs = fold(&book.ar);
            !title.is_empty() && (theirs.contains(&title) || title.ends_with(&theirs))
        };
        [id, id.floor() + 1.0].into_iter().find_map(|id| {
            let id = id.to_string();
            self.books.iter().find(|book| book.number == id && same_title(book))?;
            let records = self.records.iter().filter(|r| *r.book == id && r.cat == "hadith");
            let numbers: Vec<&str> = records.map(|record| &*record.num).collect();
            (numbers.len() == count).then_some(numbers)
        })
    }

    /// Gives each report the grades that are filed under its number.
    pub(super) fn grade(&self, reports: &mut [Report]) {
        for report in reports {
            let pairs = report.locator.number.as_ref().and_then(|number| self.gradings.get(number));
            let pairs = pairs.into_iter().flatten();
            report.grades = pairs
                .filter_map(|pair| Some((tidy(pair.first()?), tidy(pair.get(1)?))))
                .filter(|(author, grade)| !author.is_empty() && grade.contains(char::is_alphabetic))
                .map(|(author, grade)| Grade { grade, author, source: Some(SOURCE.to_owned()) })
                .collect();
        }
    }

    fn has_english_title(&self, title: &str) -> bool {
        self.books.iter().any(|book| tidy(&book.en) == title)
    }

    /// Book and position as hadith sites give them, where an introduction has no number.
    fn in_book(&self, line: usize) -> Option<(u32, u32)> {
        let at = self.records.binary_search_by_key(&line, |record| record.line).ok()?;
        let record = &self.records[at];
        let first = self.books.first()?;
        let shift = u32::from(first.number == "1" && first.ar.contains("المقدمة"));
        let book = record.book.parse::<u32>().ok()?.checked_sub(shift).filter(|&book| book > 0)?;
        Some((book, record.num_book?))
    }
}

/// A number as it is cited, or `None` for an empty or zero one.
pub(super) fn cited(number: &str) -> Option<String> {
    let number: String = number.split_whitespace().collect();
    (number.is_ascii() && number.starts_with(|c| ('1'..='9').contains(&c))).then_some(number)
}

/// Reads the languages side by side: line `n` of each is the same report.
pub(super) fn read<'a>(
    files: impl Iterator<Item = &'a File<'a>>,
    meta: Option<&Meta>,
    edition: &Edition,
) -> Result<Vec<Report>, ReadError> {
    let mut rows = BTreeMap::<usize, Report>::new();
    let mut files: Vec<_> =
        files.map(|file| (file.source.language().unwrap_or("ar"), file)).collect();
    // The first language to have a line gives its headings.
    files.sort_by_key(|(language, _)| (*language != "ar", *language != "en"));
    let mut english = FxHashMap::default();
    for (_, file) in files.iter().filter(|(language, _)| *language == "en") {
        english.extend(file.text()?.lines().enumerate().filter_map(|(line, row)| {
            let rest = row.strip_prefix("book|").or_else(|| row.strip_prefix("chapter|"))?;
            Some((line, rest.split_once('|')?.1))
        }));
    }
    for (language, file) in files {
        let (mut book, mut chapter) = (Heading::default(), Heading::default());
        // The files of other languages have the English headings, where their books' titles show it.
        let mut in_english = false;
        let heading = |line: usize, own: String, in_english: bool| match english.get(&line) {
            Some(&english) => Heading { own, english: english.to_owned() },
            None if in_english => Heading::english(&own),
            None => Heading { own, english: String::new() },
        };
        let mut seen = FxHashSet::default();
        for (line, row) in file.text()?.lines().enumerate().filter(|(_, row)| !row.is_empty()) {
            let mut fields = row.splitn(3, '|');
            let (Some(category), Some(number), Some(text)) =
                (fields.next(), fields.next(), fields.next())
            else {
                return Err(file.error(format!("line {} is not category|number|text", line + 1)));
            };
            let text = tidy(rendering(text));
            let role = match category {
                "hadith" => Role::Report,
                "book_intro" | "chapter_intro" => Role::Prose,
                "collection_intro" => Role::Editor,
                "book" => {
                    in_english = meta.is_some_and(|meta| meta.has_english_title(&text));
                    (book, chapter) = (heading(line, text, in_english), Heading::default());
                    continue;
                }
                "chapter" => {
                    chapter = heading(line, text, in_english);
                    continue;
                }
                _ => continue,
            };
            let number = cited(number).filter(|_| role == Role::Report);
            let report = rows.entry(line).or_insert_with(|| Report {
                anchor: line as u64 * PIECES,
                role,
                locator: Locator {
                    number: number.clone(),
                    in_book: meta.and_then(|meta| meta.in_book(line)),
                    ..Locator::default()
                },
                ..Report::default().under([&book, &chapter])
            });
            if report.locator.number != number {
                let cause = format!("line {} has another number in another language", line + 1);
                return Err(file.error(cause));
            }
            if language == "ar" {
                report.arabic = text;
            } else if language == "en" || is_first(&mut seen, number.as_deref(), &text) {
                report.translations.extend(translation(language, text, None));
            }
        }
    }
    let mut reports = Vec::with_capacity(rows.len());
    for report in rows.into_values() {
        if edition.follows.is_some() && report.locator.number.is_some() && report.arabic.is_empty()
        {
            // Its numbers are matched with the other edition's, whichever languages are held.
            reports.push(report);
        } else if report.role != Role::Editor || !report.arabic.is_empty() {
            // A site's blurb on the collection is no part of the book.
            push_record(&mut reports, report);
        }
    }
    Ok(reports)
}

/// A book of supplications gives a transliteration, the translation and then its references.
fn rendering(text: &str) -> &str {
    let Some((text, _)) = text.split_once("\\n\\nReference:") else { return text };
    match text.split_once("\\n\\n") {
        Some((first, rest)) if first.contains(['ā', 'ḥ', 'ī', 'ū']) => rest,
        _ => text,
    }
}

/// Languages other than English were fetched by number, so reports that share a number may all have
/// been given the first one's translation.
fn is_first(seen: &mut FxHashSet<u64>, number: Option<&str>, text: &str) -> bool {
    let digits = number.map(|number| number.trim_end_matches(char::is_alphabetic));
    digits.is_none() || seen.insert(FxBuildHasher.hash_one((digits, text)))
}
