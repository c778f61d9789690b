use takhrij::CitationStyle;

use crate::library;

#[test]
fn a_ref_gives_the_report_with_its_neighbours_and_terms() {
    let (library, catalog, _folder) = library();
    let shown = library.show("site@20", &catalog).unwrap();
    let passage = &shown.reports[0];
    assert_eq!(passage.witness.number.as_deref(), Some("9a"));
    assert_eq!(passage.glossary[0].term, "mursal");
    assert_eq!(passage.previous.as_ref().unwrap().reference, "site@10");
    assert_eq!(passage.next.as_ref().unwrap().reference, "site@30");
}

#[test]
fn a_ref_to_what_is_not_held_is_not_taken_for_its_neighbour() {
    let (library, catalog, _folder) = library();
    for (reference, remark) in [
        ("matar@14000009", "takhrij library add 0350Fallah.Matar"),
        ("site@900", "no such place"),
        ("print@fffff", "no such place"),
        ("other@1", "No edition has the id"),
    ] {
        let shown = library.show(reference, &catalog).unwrap();
        assert!(shown.total == 0 && shown.remarks[0].contains(remark), "{shown:?}");
    }
}

#[test]
fn a_footnote_names_the_edition_that_the_pages_belong_to() {
    let (library, catalog, _folder) = library();
    let witness = &library.show("site@30", &catalog).unwrap().reports[0].witness;
    assert_eq!(witness.short_citation(), "Kitab al-Suq, no. 9b, vol. 1, p. 5 (there no. 3)");
    assert_eq!(
        library.export([witness], CitationStyle::Chicago),
        "al-Warraq, Kitab al-Suq, ed. Bakr (Dar al-Tamr, 1405), 1:5, no. 9b in the numbering of A site.\n"
    );
}

#[test]
fn an_outline_says_what_is_held_and_lists_the_headings() {
    let (library, catalog, _folder) = library();
    let outline = library.outline("matar", &catalog).unwrap();
    assert!(!outline.held[0].complete);
    assert_eq!(outline.contents.last().unwrap().heading, "باب الشتاء");
    let error = library.outline("Akbar Mattar", &catalog).unwrap_err().to_string();
    assert!(error.contains("nearest are: Akhbar al-Matar"), "{error}");
}

#[test]
fn a_citation_gives_the_reports_at_its_place() {
    let (library, catalog, _folder) = library();
    for (citation, expected) in [
        ("Kitab al-Suq 8", &["7,8"][..]),
        ("Kitab al-Suq 9", &["9a", "9b"]),
        ("Kitab al-Suq no. 9b", &["9b"]),
        ("Kitab al-Suq vol. 1, p. 4", &["1", "2"]),
    ] {
        let reports = library.show(citation, &catalog).unwrap().reports;
        let numbers: Vec<_> = reports.into_iter().filter_map(|at| at.witness.number).collect();
        assert_eq!(numbers, expected, "{citation}");
    }
}

#[test]
fn a_citation_that_fails_says_which_part() {
    let (library, catalog, _folder) = library();
    for (citation, remark) in [
        ("Kitab al-Suq 90", "number 90; the highest is 9"),
        ("Kitab al-Suq vol 1 p 90", "p. 90 in vol. 1; the highest is 5"),
        ("Kitab al-Suq Vol 1, Book 2, No 8", "This numbering is not held"),
        ("Akhbar al-Matar 2/3", "takhrij library add 0350Fallah.Matar"),
        ("Zzkhbar Mattar 1", "nearest are: Akhbar al-Matar"),
    ] {
        let shown = library.show(citation, &catalog).unwrap();
        assert!(shown.total == 0 && shown.remarks.concat().contains(remark), "{shown:?}");
    }
}
