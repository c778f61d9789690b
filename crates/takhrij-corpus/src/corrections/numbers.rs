//! Mending the numbers that a data set mistypes or leaves out.

use super::Correction;
use crate::report::Report;

pub(super) fn mend(correction: &Correction, reports: &mut [Report]) {
    for (report, number) in reports.iter_mut().zip(&correction.first_numbers) {
        report.locator.number = Some(number.clone()).filter(|number| !number.is_empty());
    }
    if correction.numbered_in_order {
        for (report, number) in reports.iter_mut().zip(1..) {
            report.locator.number = Some(format!("{number}"));
        }
    }
    if correction.numbers.is_empty() {
        return;
    }
    let numbered =
        reports.iter().enumerate().filter_map(|(at, r)| Some((at, r.locator.number.clone()?)));
    let numbered: Vec<(usize, String)> = numbered.collect();
    for run in numbered.windows(3) {
        let is_here = |fix: &&[String; 4]| run.iter().map(|(_, number)| number).eq(&fix[..3]);
        if let Some([.., right]) = correction.numbers.iter().find(is_here) {
            let report = &mut reports[run[1].0];
            report.locator.number = Some(right.clone()).filter(|right| !right.is_empty());
            // The English came with the text. Any other language was fetched by the wrong number.
            report.translations.retain(|translation| translation.language == "en");
        }
    }
}
