//! The labelled sample is only a measure while its joins are still the ones that are made.

use super::reports;

#[test]
#[ignore = "needs the mirror"]
fn the_sampled_joins_are_still_made_and_hardly_any_is_wrong() {
    let rows = include_str!("sample.tsv").lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<&str>> = rows.map(|line| line.split('\t').collect()).collect();
    for row in &rows {
        let (edition, anchor) = row[0].split_once('@').unwrap();
        let anchor = u64::from_str_radix(anchor, 16).unwrap();
        let report = reports(edition).iter().find(|report| report.anchor == anchor).expect(row[0]);
        let is_made = match row[1] {
            "translation" => report.translations.iter().any(|one| one.language == row[2]),
            "grade" => report.grades.iter().any(|grade| grade.author == row[2]),
            _ => report.locator.number.as_deref() == Some(row[2]),
        };
        assert!(is_made, "{row:?}");
    }
    assert_eq!(rows.len(), 200);
    assert!(rows.iter().filter(|row| row[3] != "right").count() <= 2);
}
