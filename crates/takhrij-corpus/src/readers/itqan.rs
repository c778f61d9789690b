//! Itqan's al-Kafi and its Sunni books: a file for each part, and an index of their names.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::hadith_json::English;
use super::headings::Heading;
use super::label::Label;
use super::text::{milestone_len, tidy, without_calls};
use super::thaqalayn::{Numbered, signed_grade};
use super::{Field, File, ReadError, push_record, translation};
use crate::report::{Locator, Report};

/// The heading of each file, by its path.
#[derive(Default)]
pub(super) struct Names(FxHashMap<String, Heading>);

#[derive(Deserialize)]
struct Name {
    file: String,
    name_ar: Field,
    name_en: Field,
}

impl Names {
    pub(super) fn read(&mut self, index: &File) -> Result<(), ReadError> {
        let folder = index.source.path.trim_end_matches(|c| c != '/');
        for Name { file, name_ar, name_en } in index.json::<Vec<Name>>()? {
            // "Part 2 (Hadiths 1001–2000)" is a slice of the data, not of the book.
            if !name_en.starts_with("Part ") {
                let own = clean(if name_ar.is_empty() { &name_en } else { &name_ar });
                self.0.insert(format!("{folder}{file}"), Heading { own, english: clean(&name_en) });
            }
        }
        Ok(())
    }

    fn of(&self, file: &File) -> Option<&Heading> {
        self.0.get(&file.source.path)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct KafiRecord {
    #[serde(deserialize_with = "super::required")]
    arabic: Field,
    english: Field,
    chapter: Field,
    url: Field,
    majlisi_grading: Field,
    behdudi_grading: Field,
    mohseni_grading: Field,
}

pub(super) fn read_kafi(file: &File, names: &Names) -> Result<Vec<Report>, ReadError> {
    let mut reports = Vec::new();
    for (position, record) in file.json::<Vec<KafiRecord>>()?.into_iter().enumerate() {
        let text = Numbered::new(&record.arabic, &record.english);
        let chapter = tidy(&record.chapter);
        let label = Label::parse(&chapter).unwrap_or_default();
        let title = Heading::english(&chapter[label.len..]);
        let grades = [&record.majlisi_grading, &record.behdudi_grading, &record.mohseni_grading];
        let report = Report {
            anchor: file.anchor(position),
            arabic: text.arabic,
            locator: Locator {
                volume: record.url.rsplit('/').nth(3).and_then(|volume| volume.parse().ok()),
                number: text.number.map(|number| number.to_string()),
                chapter_number: label.first,
                ..Locator::default()
            },
            translations: translation("en", text.english, None).into_iter().collect(),
            grades: grades.into_iter().filter_map(|grade| signed_grade(grade)).collect(),
            ..Report::default().under(names.of(file).into_iter().chain([&title]))
        };
        push_record(&mut reports, report);
    }
    Ok(reports)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SunniRecord {
    id: Option<u32>,
    id_in_book: Option<u32>,
    hadith_number: Option<u32>,
    #[serde(deserialize_with = "super::required")]
    arabic: Field,
    english: Option<English>,
}

/// The Musnad's `grade` is never read: it was joined by another edition's numbers.
pub(super) fn read_sunni(file: &File, names: &Names) -> Result<Vec<Report>, ReadError> {
    let mut reports = Vec::new();
    for (position, record) in file.json::<Vec<SunniRecord>>()?.into_iter().enumerate() {
        // Without an `id`, `idInBook` restarts in each file.
        let number = record.hadith_number.or(record.id.and(record.id_in_book));
        let arabic = without_milestones(&record.arabic);
        let mut texts = vec![(number, String::new())];
        // The source missed some reports, and left them in the record before as `# 12 - …`.
        for (at, part) in arabic.split('#').enumerate() {
            match Label::parse(part).filter(|label| at > 0 && label.dashed) {
                Some(label) => texts.push((label.first, part[label.len..].to_owned())),
                None => texts.last_mut().into_iter().for_each(|(_, text)| text.push_str(part)),
            }
        }
        // The `narrator` field is a diagram of the chain, which the text repeats.
        let mut english = record.english.and_then(|e| translation("en", tidy(&e.text), None));
        for (number, text) in texts {
            let number = number.filter(|&number| number > 0).map(|number| number.to_string());
            let report = Report {
                anchor: file.anchor(position),
                arabic: clean(&text),
                locator: Locator { number, ..Locator::default() },
                translations: english.take().into_iter().collect(),
                ..Report::default().under(names.of(file))
            };
            push_record(&mut reports, report);
        }
    }
    Ok(reports)
}

fn without_milestones(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut from = 0;
    for at in memchr::memchr_iter(b'm', text.as_bytes()) {
        if let Some(len) = milestone_len(&text[at..]) {
            out.push_str(&text[from..at]);
            from = at + len;
        }
    }
    out + &text[from..]
}

fn clean(text: &str) -> String {
    without_calls(&tidy(&without_milestones(text)), |_, _| {})
}
