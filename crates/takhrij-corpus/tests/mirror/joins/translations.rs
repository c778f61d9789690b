//! A translation must fit its own report, and fit it no worse than the reports around it.

use std::collections::BTreeMap;

use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::{Report, Translation};

use super::BOOKS;
use super::alignment::{Aligner, stem_all};

/// How many reports away a slipped translation is looked for.
const AROUND: usize = 4;
const PLACES: usize = 2 * AROUND + 1;
/// In a run of slips: what it costs to change the offset, and the most that one pair can gain.
const SWITCH: f32 = 10.0;
const MOST_GAIN: f32 = 7.0;

/// A translation's evidence for each report around it. Its own is in the middle.
struct Fit<'a> {
    reference: &'a str,
    evidence: [f32; PLACES],
    words: f32,
}

impl Fit<'_> {
    fn own(&self) -> f32 {
        self.evidence[AROUND]
    }

    fn lead_of_rival(&self) -> f32 {
        self.evidence.into_iter().fold(f32::MIN, f32::max) - self.own()
    }
}

#[test]
#[ignore = "needs the mirror"]
fn every_translation_renders_its_own_report() {
    let mut wrong = Vec::new();
    for ((edition, language), fits) in fits() {
        // The others come in one record with their Arabic. They are often loose, and seldom wrong.
        let joined_by_number = edition.starts_with("db-")
            && language != "en"
            && (language != "fr" || edition == "db-malik");
        let mut rates: Vec<f32> = fits.iter().map(|fit| fit.own() / fit.words).collect();
        rates.sort_by(f32::total_cmp);
        let usual = rates[rates.len() / 2];
        assert!(usual >= 0.2, "{edition} in {language} fits its text by only {usual:.2} a word");
        for (fit, place) in fits.iter().zip(likeliest_places(&fits)) {
            let (own, lead) = (fit.own(), fit.lead_of_rival());
            let poor = own / fit.words < 0.3 * usual && (lead > 7.0 || own < -5.0);
            if place != AROUND || own < -2.0 && lead > 28.0 || joined_by_number && poor {
                wrong.push(format!(
                    "{} {language}, off by {}",
                    fit.reference,
                    place as isize - AROUND as isize
                ));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

/// The translations of each edition and language, in order. Verses only teach the lexicons: every
/// source numbers them alike, and their translators move words from one to the next.
fn fits() -> BTreeMap<(&'static str, &'static str), Vec<Fit<'static>>> {
    let editions =
        BOOKS.iter().flat_map(|book| book.editions.iter().map(|e| (book.work.kind, &e.1)));
    let translated =
        editions.filter(|(_, reports)| reports.iter().any(|r| !r.translations.is_empty()));
    let (kinds, reports): (Vec<Kind>, Vec<&Report>) = translated
        .flat_map(|(kind, reports)| reports.iter().map(move |report| (kind, report)))
        .filter(|(_, report)| !report.arabic.is_empty())
        .unzip();
    let (arabic, shares) = stem_all(&reports);
    let mut languages = BTreeMap::<&str, Vec<(usize, &Translation)>>::new();
    for (at, report) in reports.iter().enumerate() {
        for translation in &report.translations {
            languages.entry(&translation.language).or_default().push((at, translation));
        }
    }
    let mut fits = BTreeMap::<_, Vec<Fit>>::new();
    for (language, translations) in languages {
        let pairs: Vec<_> = translations.iter().map(|(at, t)| (&arabic[*at], &*t.text)).collect();
        let aligner = Aligner::new(language, &pairs, &shares);
        for (pair, &(at, translation)) in translations.iter().enumerate() {
            if kinds[at] == Kind::Quran || reports[at].incomplete {
                continue;
            }
            // A translator's commentary may follow the translation.
            let first = 2 * arabic[at].stems.len() + 30;
            let evidence = std::array::from_fn(|place| {
                let other = (at + place).checked_sub(AROUND).and_then(|other| arabic.get(other));
                other.map_or(f32::MIN, |other| aligner.evidence(pair, first, other).0)
            });
            let words = aligner.evidence(pair, first, &arabic[at]).1.max(1) as f32;
            let reference = translation.translator.as_deref().unwrap();
            let edition = reference.split_once('@').unwrap().0;
            fits.entry((edition, language)).or_default().push(Fit { reference, evidence, words });
        }
    }
    fits
}

/// Where each translation belongs, given that a source slips for a stretch and then recovers.
fn likeliest_places(fits: &[Fit]) -> Vec<usize> {
    let best = |scores: &[f32; PLACES]| {
        (0..PLACES).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap()
    };
    let mut scores = std::array::from_fn(|place| if place == AROUND { 0.0 } else { -SWITCH });
    let mut came_from = Vec::new();
    for fit in fits {
        let top = best(&scores);
        let from: [usize; PLACES] =
            std::array::from_fn(
                |place| if scores[place] >= scores[top] - SWITCH { place } else { top },
            );
        scores = std::array::from_fn(|place| {
            let gain =
                (fit.evidence[place] - fit.own()).min(MOST_GAIN) - f32::from(place != AROUND);
            scores[from[place]] + gain - SWITCH * f32::from(from[place] != place)
        });
        came_from.push(from);
    }
    let mut place = best(&scores);
    let back = came_from.iter().rev().map(|from| {
        let before = from[place];
        std::mem::replace(&mut place, before)
    });
    let mut places: Vec<usize> = back.collect();
    places.reverse();
    places
}
