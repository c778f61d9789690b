//! The books of ThaqalaynAPI: Arabic and English side by side, without pages.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::cues::Words;
use super::headings::Heading;
use super::label::Label;
use super::text::{has_arabic, tidy, without_calls};
use super::{Field, File, ReadError, push_record, translation};
use crate::catalog::Kind;
use crate::report::{Grade, Locator, Report, Role};

/// The categories whose records are paragraphs, and what one of their chapters is called.
const SERIES: [(&str, &str); 3] =
    [("Sermons", "sermon"), ("Letters", "letter"), ("Sayings", "saying")];
/// How the source names an author's preface.
const PREFACES: [&str; 4] = ["Introduction", "Foreword", "Prelude", "Preface"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    #[serde(deserialize_with = "super::required")]
    arabic_text: Field,
    english_text: Field,
    book_id: Field,
    volume: Option<u32>,
    category: Field,
    chapter: Field,
    translator: Field,
    #[serde(rename = "URL")]
    url: Field,
    gradings_full: Option<Vec<Grading>>,
    majlisi_grading: Field,
    #[serde(alias = "behdudiGrading")]
    behbudi_grading: Field,
    mohseni_grading: Field,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Grading {
    grade_ar: Field,
    grade_en: Field,
    reference_en: Field,
    author: Option<Grader>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Grader {
    name_en: Field,
}

/// Reads `author: grade - source`.
pub(super) fn signed_grade(text: &str) -> Option<Grade> {
    let text = tidy(text);
    let (author, rest) = text.split_once(':')?;
    let (grade, source) = rest.split_once(" - ").map_or((rest, None), |(g, s)| (g, Some(s)));
    let (author, grade) = (author.trim().to_owned(), grade.trim().to_owned());
    let source = source.map(|source| source.trim().to_owned());
    (!author.is_empty() && !grade.is_empty()).then_some(Grade { grade, author, source })
}

/// The two texts of a record, parted from the numbers that lead them.
pub(super) struct Numbered {
    pub arabic: String,
    pub english: String,
    pub number: Option<u32>,
    chapter: Option<u32>,
}

impl Numbered {
    pub(super) fn new(arabic: &str, english: &str) -> Self {
        let (mut arabic, mut english) = (tidy(arabic), tidy(english));
        let word = ["Hadith.", "H "].into_iter().find(|word| {
            english.strip_prefix(word).is_some_and(|rest| Label::parse(rest).is_some())
        });
        english.drain(..word.map_or(0, str::len));
        let [ours, theirs] = [&mut arabic, &mut english].map(|text| {
            let label = Label::parse(text)?;
            let printed: String = text.drain(..label.len).collect();
            Some(Self::numbers(&printed, label))
        });
        let (chapter, number) = match (ours, theirs) {
            (Some((None, number)), Some((chapter, same))) if number == same => (chapter, number),
            _ => ours.or(theirs).unwrap_or_default(),
        };
        let arabic =
            if has_arabic(&arabic) { without_calls(&arabic, |_, _| {}) } else { "".into() };
        Self { arabic, english, number, chapter }
    }

    /// The chapter and the report that a label names.
    fn numbers(printed: &str, label: Label) -> (Option<u32>, Option<u32>) {
        let pair = printed.trim().split_once('-').and_then(|(chapter, rest)| {
            // A number may have a space in it: `3-12 3`.
            let number = rest.trim_end_matches(|c: char| !c.is_ascii_digit()).replace(' ', "");
            Some((chapter.parse().ok()?, number.parse().ok()?))
        });
        match pair {
            Some((chapter, number)) => (Some(chapter), Some(number)),
            // `[-/7]` has a place in its chapter, but no number in the book.
            None if printed.contains("-/") || printed.contains("/-") => (None, None),
            None if printed.starts_with('[') => (None, label.largest),
            // Of `765 / 16`, the records around it have only the second.
            None if printed.contains('/') => (None, label.last),
            None => (None, label.first),
        }
    }
}

pub(super) fn read(file: &File, kind: Kind) -> Result<Vec<Report>, ReadError> {
    let mut whole = Vec::<Report>::new();
    let mut open = FxHashMap::<(&str, u32), usize>::default();
    for (position, record) in file.json::<Vec<Record>>()?.iter().enumerate() {
        let mut report = record.report(file.anchor(position), kind);
        if let Some((series, number)) = record.series() {
            report.role = Role::Report;
            report.locator.series = Some(series.to_owned());
            report.locator.number = Some(number.to_string());
            if let Some(earlier) = open.get(&(series, number)).map(|&at| &mut whole[at]) {
                join(earlier, report);
                continue;
            }
            open.insert((series, number), whole.len());
        }
        whole.push(report);
    }
    // Where reports are numbered, what has neither number nor chain is the author's argument.
    let numbered = whole.iter().filter(|report| report.locator.number.is_some()).count();
    let mostly_numbered = numbered * 2 > whole.len();
    let mut reports = Vec::with_capacity(whole.len());
    for mut report in whole {
        let bare = report.role == Role::Report && report.locator.number.is_none();
        if bare && mostly_numbered && !Words::first(&report.arabic, 20).open_report() {
            report.role = Role::Prose;
        }
        push_record(&mut reports, report);
    }
    Ok(reports)
}

fn join(report: &mut Report, paragraph: Report) {
    let append = |text: &mut String, more: &str| {
        if !text.is_empty() && !more.is_empty() {
            text.push('\n');
        }
        text.push_str(more);
    };
    append(&mut report.arabic, &paragraph.arabic);
    for more in paragraph.translations {
        match report.translations.first_mut() {
            Some(translation) => append(&mut translation.text, &more.text),
            None => report.translations.push(more),
        }
    }
}

impl Record {
    fn series(&self) -> Option<(&'static str, u32)> {
        let (_, series) = SERIES.into_iter().find(|(category, _)| *category == &*self.category)?;
        Some((series, self.url.rsplit('/').nth(1)?.parse().ok()?))
    }

    fn report(&self, anchor: u64, kind: Kind) -> Report {
        let text = Numbered::new(&self.arabic_text, &self.english_text);
        let mut chapter = vec![tidy(&self.category), tidy(&self.chapter)];
        chapter.retain(|heading| !heading.is_empty() && heading != "Content");
        chapter.dedup();
        let chapter: Vec<_> = chapter.iter().map(|heading| Heading::english(heading)).collect();
        let preface = PREFACES.iter().any(|word| self.chapter.contains(word));
        let role = match (text.number, kind) {
            (None, _) if preface && self.chapter.contains("Translator") => Role::Editor,
            (None, _) if preface => Role::Prose,
            (_, Kind::Rijal) => Role::Entry,
            _ => Role::Report,
        };
        let english = translation("en", text.english, Some(&self.translator));
        Report {
            anchor,
            role,
            arabic: text.arabic,
            locator: Locator {
                // A book in one volume says 1 too.
                volume: self.volume.filter(|_| self.book_id.contains("Volume")),
                number: text.number.map(|number| number.to_string()),
                chapter_number: text.chapter,
                ..Locator::default()
            },
            translations: english.into_iter().collect(),
            grades: self.grades(),
            ..Report::default().under(&chapter)
        }
    }

    fn grades(&self) -> Vec<Grade> {
        let Some(gradings) = &self.gradings_full else {
            let fields = [&self.majlisi_grading, &self.behbudi_grading, &self.mohseni_grading];
            return fields.into_iter().filter_map(|field| signed_grade(field)).collect();
        };
        let grade = |grading: &Grading| {
            let author = tidy(&grading.author.as_ref()?.name_en);
            let mut words = [&grading.grade_ar, &grading.grade_en].into_iter().map(|g| tidy(g));
            let grade = words.find(|grade| !grade.is_empty())?;
            let source = Some(tidy(&grading.reference_en)).filter(|source| !source.is_empty());
            (!author.is_empty()).then_some(Grade { grade, author, source })
        };
        gradings.iter().filter_map(grade).collect()
    }
}
