//! An OpenITI edition has one numbering: the one that the neighbours bear out.

use takhrij_corpus::catalog::Kind;

use crate::openiti::{check, read};

/// The numbers read from reports with these labels, with `-` for none.
fn numbers(opener: &str, labels: &str) -> String {
    let body: String = labels.split(',').map(|label| format!("{opener} {label} RAIN.\n")).collect();
    let reports = read(Kind::Hadith, &body);
    let numbers = reports.iter().map(|report| report.locator.number.as_deref().unwrap_or("-"));
    numbers.collect::<Vec<_>>().join(" ")
}

#[test]
fn of_two_numberings_the_one_that_runs_on_is_kept() {
    let labels = "1873 ( . . ),1874,1875 ( 2491 ),1876 ( 2492 ),1877 ( 2496 ),1878 ( 1517 )";
    assert_eq!(numbers("### $", labels), "1873 1874 1875 1876 1877 1878");
    assert_eq!(numbers("#", "310/401 -,311/403 -,312/404 -,313/408 -"), "310 311 312 313");
    assert_eq!(numbers("#", "2 / 764 -,3 / 765 -,1 / 766 -,2 / 767 -"), "764 765 766 767");
}

#[test]
fn a_slip_is_mended_only_where_one_number_is_missing_and_resembles_it() {
    for slip in ["1876", "187", "18677", "8167", "1866 7"] {
        let labels = format!("1865 -,1866 -,{slip} -,1868 -,1869 -");
        let expected = if slip.contains(' ') { "1866" } else { "1867" };
        assert_eq!(numbers("#", &labels), format!("1865 1866 {expected} 1868 1869"), "{slip}");
    }
    assert_eq!(numbers("#", "1865 -,1866 -,42 -,1868 -,1869 -"), "1865 1866 - 1868 1869");
    assert_eq!(numbers("#", "594 -,595 -,17 -,596 -,597 -"), "594 595 - 596 597");
    assert_eq!(numbers("#", "1865 -,1866 -,1876 -,1869 -,1870 -"), "1865 1866 - 1869 1870");
}

#[test]
fn reports_out_of_order_and_new_chapters_keep_their_numbers() {
    for labels in ["67 68 70 69 71 72", "1 2 3 1 2 3 4", "11 12 1 2 3 4 5 6 7 8 9 10 11 12 13"] {
        assert_eq!(numbers("#", &(labels.replace(' ', " -,") + " -")), labels);
    }
}

#[test]
fn a_list_stays_in_its_report() {
    check(
        "# 53 - RAIN.\n# 54 - والزرع نوعان:\n# 1 - قمح.\n# 2 - شعير.\n# 55 - BREAD.\n# 56 - RAIN.",
        &[
            "Report 53 - RAIN.",
            "Report 54 - والزرع نوعان: 1 - قمح.\n2 - شعير.",
            "Report 55 - BREAD.",
            "Report 56 - RAIN.",
        ],
    );
}

#[test]
fn the_end_of_a_reference_is_no_number() {
    check(
        "# 1 - RAIN [الديوان: 2] وقال زيد مثله [الديوان: 1] رواه سعد.\n# 2 - BREAD.",
        &["Report 1 - RAIN [الديوان: 2] وقال زيد مثله [الديوان: 1] رواه سعد.", "Report 2 - BREAD."],
    );
}

#[test]
fn a_colon_may_stand_before_a_number() {
    assert_eq!(numbers("# :", "1,2,3"), "1 2 3");
}
