//! The editors' stretches, held to the real texts.

use takhrij_corpus::report::{Report, Role};

use crate::units::letters;
use crate::{Held, read};

/// Whether a place's words are at the start of a report or of a heading above it, on its page.
fn opens(place: &str, report: &Report) -> bool {
    let page = place.split_once(' ').and_then(|(page, _)| page.split_once(':'));
    let words = letters(place);
    let near = page.is_none_or(|(volume, page)| {
        let (volume, page): (u32, u32) = (volume.parse().unwrap(), page.parse().unwrap());
        let at = &report.locator;
        at.volume.unwrap_or(0) == volume && at.page.is_some_and(|own| own.abs_diff(page) <= 2)
    });
    let from = |heading: usize| letters(&(report.chapter[heading..].concat() + &report.arabic));
    let starts =
        |text: String| text.starts_with(&words) || !text.is_empty() && words.starts_with(&text);
    near && (0..=report.chapter.len()).map(from).any(starts)
}

#[test]
#[ignore = "needs the mirror"]
fn every_listed_stretch_is_the_editors_and_the_author_resumes_after_it() {
    let file = include_str!("../../data/readers/editors.tsv");
    let rows: Vec<Vec<&str>> =
        file.lines().filter(|l| !l.starts_with('#')).map(|l| l.split('\t').collect()).collect();
    let (mut held_rows, mut wrong) = (0, Vec::new());
    for held in Held::all().filter(|held| rows.iter().any(|row| row[0] == held.edition.id)) {
        let reports = held.read();
        for row in rows.iter().filter(|row| row[0] == held.edition.id) {
            let [_, from, until, _reason] = row[..] else { panic!("{row:?}") };
            let editors = |report: &Report| report.role == Role::Editor;
            let start =
                reports.iter().position(|r| editors(r) && (from == "start" || opens(from, r)));
            let next = start.map(|start| reports[start..].iter().find(|r| !editors(r)));
            let right = (from != "start" || start == Some(0))
                && next.is_some_and(|next| next.map_or(until == "end", |next| opens(until, next)));
            held_rows += 1;
            wrong.extend((!right).then(|| (row, next.flatten().map(|next| next.anchor))));
        }
    }
    assert!(held_rows >= 83 && wrong.is_empty(), "{held_rows} rows: {wrong:x?}");
}

#[test]
#[ignore = "needs the mirror"]
fn an_index_is_the_editors_and_a_preface_the_authors() {
    let roles = |edition, words| -> Vec<Role> {
        let reports = read(edition).into_iter();
        reports.filter(|r| letters(&r.arabic).contains(&letters(words))).map(|r| r.role).collect()
    };
    let index = roles("Masaha001003", "أنا مدينة العلم وعلى بابها 81 خطبنا");
    assert_eq!(index, [Role::Editor]);
    assert_eq!(roles("Shia000042", "علي أصغر مرواريد"), [Role::Editor]);
    assert_eq!(roles("Shia002165", "بن المرتضى الموحد الأبطحي"), [Role::Editor]);
    assert_eq!(roles("Shia002165", "فقد سطرت لك"), [Role::Prose]);
    assert_eq!(roles("Shamela0000856", "حفظ السنة المصطفوية"), [Role::Prose]);
}
