//! The numbers and grades of the OpenITI editions.

use takhrij_corpus::catalog::Format;
use takhrij_corpus::report::{Report, Role};

use crate::{Held, read};

/// The numbers in order, each once for all the pieces of its report.
fn numbers(reports: &[Report]) -> Vec<u32> {
    let numbers = reports.iter().filter_map(|report| report.locator.number.as_ref()?.parse().ok());
    let mut numbers: Vec<u32> = numbers.collect();
    numbers.dedup();
    numbers
}

#[test]
#[ignore = "needs the mirror"]
fn hardly_a_number_interrupts_its_neighbours() {
    let (mut all, mut strays) = (0, 0);
    for held in Held::all().filter(|held| held.edition.format == Format::Openiti) {
        let numbers = numbers(&held.read());
        all += numbers.len();
        let stray = |n: &&[u32]| n[0] >= 10 && n[2] == n[0] + 1 && n[1].abs_diff(n[0]) > 2;
        strays += numbers.windows(3).filter(stray).count();
    }
    println!("{strays} of {all} numbers stand between two that follow each other");
    assert!(all > 290_000 && strays <= 2);
}

#[test]
#[ignore = "needs the mirror"]
fn riyad_al_salihin_has_one_first_report() {
    let reports = read("Shamela0012014");
    let firsts = reports.iter().filter(|report| report.locator.number.as_deref() == Some("1"));
    assert_eq!(firsts.map(|report| report.anchor).collect::<Vec<_>>(), [0x4000761]);
}

#[test]
#[ignore = "needs the mirror"]
fn the_critics_and_the_books_of_prayers_are_cut_into_their_reports() {
    // The fewest reports, numbers and grades.
    let floors = [
        ("Shia000042", 900, 870, 0),
        ("Shia001305", 170, 100, 0),
        ("Shia001266", 85, 0, 0),
        ("Shia001355", 10_000, 0, 0),
        ("Shia002165", 500, 500, 0),
        ("Shamela0001956", 1300, 1250, 0),
        ("JK000943", 760, 760, 0),
        ("JK000312", 1490, 1490, 0),
        ("JK000559", 2150, 2150, 0),
        ("JK000674", 475, 475, 0),
        ("JK000679", 860, 860, 0),
        ("JK001271", 180, 0, 0),
        ("JK005009", 78, 78, 0),
        ("JK005014", 1750, 1480, 0),
        ("JK005019", 1110, 1110, 0),
        ("Shamela0000782", 3950, 3940, 3780),
        ("Shamela0001341", 990, 985, 950),
        ("Shamela0001346", 215, 214, 210),
    ];
    let mut low = Vec::new();
    for (edition, fewest, numbered, graded) in floors {
        let reports = read(edition);
        let count = reports.iter().filter(|report| report.role == Role::Report).count();
        let grades = reports.iter().filter(|report| !report.grades.is_empty()).count();
        let found = (count, numbers(&reports).len(), grades);
        if found.0 < fewest || found.1 < numbered || found.2 < graded {
            low.push((edition, found));
        }
    }
    assert_eq!(low, []);
}

#[test]
#[ignore = "needs the mirror"]
fn al_albanis_grades_are_on_their_reports_and_out_of_their_text() {
    let places = [
        ("Shamela0000782", "734", "أعندك غداء", "حسن صحيح، الإرواء (965)"),
        ("Shamela0001341", "310", "ما تواد اثنان", "صحيح"),
        ("Shamela0001346", "215", "فضول الكلام", "ضعيف"),
    ];
    for (edition, number, words, grade) in places {
        let reports = read(edition);
        let report = reports.iter().find(|r| r.locator.number.as_deref() == Some(number)).unwrap();
        assert!(report.arabic.contains(words) && report.grades[0].grade.starts_with(grade));
        assert!(reports.iter().all(|report| !report.arabic.contains("تحقيق الألباني")));
        assert_eq!(reports.iter().all(|r| r.locator.page.is_none()), edition == "Shamela0000782");
    }
}
