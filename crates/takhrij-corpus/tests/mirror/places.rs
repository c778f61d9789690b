//! Places that are known from the printed books.

use takhrij_corpus::report::{Report, Role};

use crate::read;

#[test]
#[ignore = "needs the mirror"]
fn numbered_reports_have_their_printed_pages() {
    let places = [
        ("Shia001146", Some(23), "1", None, 250, 252),
        ("Shia001146", Some(23), "2", None, 252, 253),
        ("Shia001290", None, "17", None, 37, 40),
        ("Shia001335", None, "109", None, 147, 148),
        ("Shia001281", Some(4), "24", None, 94, 95),
        ("Rafed0003228", None, "23", Some(1), 146, 147),
        ("Shia001368", None, "270", None, 172, 173),
        ("Masaha002880", None, "571", Some(2), 319, 320),
        ("Shia002931", None, "490", None, 185, 185),
        ("Shia002936", None, "16", None, 42, 42),
    ];
    let mut wrong = Vec::new();
    for (edition, chapter, number, volume, page, page_end) in places {
        let reports = read(edition);
        let mut places = reports.iter().map(|report| &report.locator);
        let found = places.find(|l| l.page == Some(page) && l.number.as_deref() == Some(number));
        let right = found.is_some_and(|found| {
            (found.volume, found.page_end) == (volume, Some(page_end))
                && (chapter.is_none() || found.chapter_number == chapter)
        });
        wrong.extend((!right).then(|| format!("{edition} no. {number}: {found:?}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs the mirror"]
fn other_reports_are_cut_at_their_pages() {
    let places = [
        ("Shia001289", None, 10, 11),
        ("Shia001417", None, 312, 313),
        ("Shia001154", None, 152, 153),
        ("Shia003754", Some(3), 380, 381),
        ("Shia003744", Some(1), 98, 99),
        ("Shia004053", Some(1), 186, 188),
        ("Shia004022", None, 45, 48),
    ];
    let missing = places.into_iter().filter(|&(edition, volume, page, page_end)| {
        !read(edition).iter().any(|Report { role, locator, .. }| {
            *role == Role::Report
                && (locator.volume, locator.page, locator.page_end)
                    == (volume, Some(page), Some(page_end))
        })
    });
    assert_eq!(missing.collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "needs the mirror"]
fn translated_reports_have_their_cited_numbers() {
    let places = [
        ("json-bukhari", (93, 82), Some("7222,7223")),
        ("json-muslim", (33, 5), Some("1821a")),
        ("json-tirmidhi", (49, 109), Some("3713")),
        ("json-ibnmajah", (1, 1), Some("267")),
        ("db-ibnmajah", (1, 1), Some("267")),
        ("json-nasai", (51, 220), Some("5758")),
        ("json-tirmidhi", (37, 1), Some("2415")),
        ("json-tirmidhi", (37, 107), None),
    ];
    for (edition, in_book, number) in places {
        let reports = read(edition);
        let report = reports.iter().find(|report| report.locator.in_book == Some(in_book));
        assert_eq!(report.unwrap().locator.number.as_deref(), number, "{edition} {in_book:?}");
    }
}
