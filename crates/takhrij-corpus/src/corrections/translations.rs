//! Moving translations to the reports that they render, and dropping those that render another.

use rustc_hash::FxHashMap;

use super::Correction;
use crate::report::{Report, Translation};

/// Moves the grades and the shifted languages from each number to the one that they belong to.
pub(super) fn shift(correction: &Correction, reports: &mut [Report]) {
    if correction.shift.is_empty() {
        return;
    }
    let number = |report: &Report| report.locator.number.as_ref()?.parse::<u32>().ok();
    let mut bearers = FxHashMap::<u32, u32>::default();
    let mut moved = FxHashMap::default();
    for report in reports.iter_mut() {
        let shifted = |language: &String| correction.shifted_languages.contains(language);
        let translations: Vec<_> =
            report.translations.extract_if(.., |t| shifted(&t.language)).collect();
        let grades = std::mem::take(&mut report.grades);
        let Some(number) = number(report) else { continue };
        *bearers.entry(number).or_default() += 1;
        let by =
            correction.shift.iter().rfind(|(from, _)| *from <= number).map_or(0, |step| step.1);
        moved.entry(number.saturating_add(by)).or_insert((translations, grades));
    }
    for report in reports {
        // Of two reports with one number, either may be meant.
        let own = number(report).filter(|number| bearers[number] == 1);
        if let Some((translations, grades)) = own.and_then(|number| moved.remove(&number)) {
            report.translations.extend(translations);
            report.grades = grades;
        }
    }
}

/// Reads a list of slips: each one's anchor, and after a `>` that of the report that it renders.
pub(super) fn anchors(slips: &str) -> impl Iterator<Item = (u64, Option<u64>)> {
    let anchor = |hex| u64::from_str_radix(hex, 16).ok();
    slips.split_whitespace().filter_map(move |slip| {
        let (from, to) = slip.split_once('>').unwrap_or((slip, ""));
        Some((anchor(from)?, anchor(to)))
    })
}

/// Takes each listed translation off its report, and gives it to the one that it renders, if known.
pub(super) fn mend_slips(correction: &Correction, reports: &mut [Report]) {
    let find = |reports: &[Report], anchor: u64| {
        reports.binary_search_by_key(&anchor, |report| report.anchor).ok()
    };
    for (language, slips) in &correction.slipped {
        let is_theirs = |translation: &Translation| translation.language == *language;
        let mut moved = Vec::new();
        for (from, to) in anchors(slips) {
            if let Some(from) = find(reports, from) {
                let taken = reports[from].translations.extract_if(.., |t| is_theirs(t)).next();
                moved.extend(to.and_then(|to| find(reports, to)).zip(taken));
            }
        }
        for (to, translation) in moved {
            if !reports[to].translations.iter().any(is_theirs) {
                reports[to].translations.push(translation);
            }
        }
    }
}
