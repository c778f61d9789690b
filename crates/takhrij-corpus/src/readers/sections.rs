//! Making each locator name one report, in books whose numbers restart and that have no pages.

use rustc_hash::FxHashMap;

use crate::report::Report;

/// Gives the outermost headings to each report whose numbers alone would not tell it from others.
pub(super) fn name(reports: &mut [Report]) {
    let mut namesakes = FxHashMap::<_, Vec<usize>>::default();
    for (at, Report { locator, .. }) in reports.iter().enumerate() {
        if let Some(number) = &locator.number {
            let key =
                (locator.volume, locator.chapter_number, locator.series.clone(), number.clone());
            namesakes.entry(key).or_default().push(at);
        }
    }
    for group in namesakes.into_values() {
        // A chapter's number counts within its kitab. Without one, the chapter must be named too.
        let numbered = reports[group[0]].locator.chapter_number.is_some();
        let depth = if numbered { 1 } else { usize::MAX };
        let section =
            |report: &Report| report.chapter[..depth.min(report.chapter.len())].join(" / ");
        let sections: Vec<String> = group.iter().map(|&at| section(&reports[at])).collect();
        if sections.iter().any(|other| *other != sections[0]) {
            for (at, section) in group.into_iter().zip(sections) {
                reports[at].locator.section = Some(section).filter(|section| !section.is_empty());
            }
        }
    }
}
