use super::*;
use crate::catalog::Catalog;
use crate::report::{Grade, Translation};

fn corrections(toml: &str) -> Corrections {
    Corrections(vec![Box::leak(Box::new(toml::from_str(toml).unwrap()))])
}

/// Reports with these numbers, whose French and grade are their places.
fn reports(numbers: &[&str]) -> Vec<Report> {
    let report = |(anchor, number): (u64, &&str)| {
        let mut report = Report { anchor, ..Report::default() };
        report.locator.number = Some(number.to_string());
        let text = anchor.to_string();
        report.grades.push(Grade { grade: text.clone(), author: "A".into(), source: None });
        report.translations.push(Translation { language: "fr".into(), text, translator: None });
        report
    };
    (0..).zip(numbers).map(report).collect()
}

fn french(reports: &[Report]) -> Vec<&str> {
    reports.iter().map(|report| report.translations.first().map_or("", |t| &t.text)).collect()
}

#[test]
fn the_builtin_data_parses_strictly_and_names_editions_of_the_catalog() {
    let document: Document = toml::from_str(FILE).unwrap();
    let works = Catalog::builtin().works();
    for correction in &document.corrections {
        assert!(correction.reason.ends_with('.'), "{:?}", correction.editions);
        for id in &correction.editions {
            assert!(works.iter().flat_map(|work| &work.editions).any(|e| e.id == *id), "{id}");
        }
    }
}

#[test]
fn a_number_is_mended_only_between_the_two_named() {
    let mut reports = reports(&["1", "32", "3", "31", "32", "7", "34"]);
    corrections(r#"numbers = [["1", "32", "3", "2"], ["32", "7", "34", ""]]"#)
        .mend_numbers(&mut reports);
    let numbers: Vec<_> =
        reports.iter().map(|r| r.locator.number.as_deref().unwrap_or("")).collect();
    assert_eq!(numbers, ["1", "2", "3", "31", "32", "", "34"]);
}

#[test]
fn a_shift_moves_grades_and_translations_but_not_to_a_shared_number() {
    let mut reports = reports(&["1", "2", "3", "4", "4", "5"]);
    corrections("shift = [[2, 1]]\nshifted_languages = [\"fr\"]")
        .mend_grades_and_translations(&mut reports);
    assert_eq!(french(&reports), ["0", "", "1", "", "", "3"]);
    assert_eq!((reports[1].grades.len(), &*reports[2].grades[0].grade), (0, "1"));
}

#[test]
fn slipped_translations_are_moved_or_dropped() {
    let mut reports = reports(&["1", "2", "3", "4"]);
    corrections("slipped.fr = \"0>1 1>2 2\"").mend_grades_and_translations(&mut reports);
    assert_eq!(french(&reports), ["", "0", "1", "3"]);
}

#[test]
fn a_copied_column_goes_and_takes_its_original_where_they_disagree() {
    let mut reports = reports(&["1", "2"]);
    for (report, words) in reports.iter_mut().zip(["Hasan", "Daif"]) {
        report.grades.push(Grade { grade: words.into(), author: "B".into(), source: None });
    }
    corrections("wrong_grader = \"B\"\ncopy_of = \"A\"").mend_grades_and_translations(&mut reports);
    assert_eq!(reports.iter().map(|report| report.grades.len()).collect::<Vec<_>>(), [1, 0]);
}
