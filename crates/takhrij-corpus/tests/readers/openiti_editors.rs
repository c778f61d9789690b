//! What is the editor's in an OpenITI text.

use takhrij_corpus::catalog::Kind;

use crate::openiti::{check, read, read_as, short_lines};

#[test]
fn paratext_and_appendices_are_the_editors() {
    check(
        "### |PARATEXT|\n# نسخه زيد الوراق\n### || باب المطر\n# 1 - RAIN.\n### |APPENDIX|\n# 2 - BREAD.\n\
         ### || زيادات\n# 3 - BREAD.\n### | باب الخبز\n# 2 - BREAD.",
        &[
            "Editor - - نسخه زيد الوراق",
            "Report 1 - RAIN.",
            "Editor - - BREAD.",
            "Editor - - BREAD.",
            "Report 2 - BREAD.",
        ],
    );
}

#[test]
fn an_introduction_or_index_is_known_by_its_heading() {
    let body = "### | [مقدمة المحقق]\n# 1 - RAIN.\n### || نسخ الكتاب\n# وجدت نسختين.\n\
        ### | مقدمة المؤلف\n# هذه أوراق جمعتها.\n# 1 - BREAD.\n### | فهرس الأخبار\n# خبز الخباز 12";
    let reports = read(Kind::Hadith, body);
    assert_eq!(
        short_lines(&reports),
        [
            "Editor - - RAIN.",
            "Editor - - وجدت نسختين.",
            "Prose - - هذه أوراق جمعتها.",
            "Report 1 - BREAD.",
            "Editor - - خبز الخباز 12",
        ]
    );
    assert_eq!(reports[3].chapter, ["مقدمة المؤلف"]);
}

#[test]
fn a_heading_that_nothing_ends_does_not_give_the_book_away() {
    let book: String = (1..=40).map(|n| format!("# {n} - RAIN.\n")).collect();
    let reports = read(Kind::Hadith, &format!("### | كلمة الناشر\n{book}"));
    assert_eq!(short_lines(&reports)[39], "Report 40 - RAIN.");
}

#[test]
fn each_volumes_title_page_is_the_publishers() {
    check(
        "# 1 - RAIN PageV01P300\n# أخبار السوق تأليف زيد الوراق PageV02P001\n# 2 - BREAD PageV02P002",
        &[
            "Report 1 1:300-300 RAIN",
            "Editor - 2:1-1 أخبار السوق تأليف زيد الوراق",
            "Report 2 2:2-2 BREAD",
        ],
    );
}

#[test]
fn a_listed_stretch_may_be_known_by_its_words_alone() {
    let body = "### | [تصدير]\n# - 1 - RAIN.\n### | 1 - \n# باب\n### | بدء الوحي\n# بسم الله الرحمن الرحيم\n\
        # قال الشيخ زيد:\n### | 1 - \n# BREAD.\n### $ 2 - كتاب المطر\n### | 2 - \n# RAIN.";
    let reports = read_as("Shamela0001681", Kind::Hadith, body);
    let lines = short_lines(&reports);
    assert_eq!(lines[..2], ["Editor - - RAIN.", "Editor - - باب"]);
    assert_eq!(lines[3..], ["Report 1 - BREAD.", "Report 2 - RAIN."]);
    assert_eq!(reports[4].chapter, ["كتاب المطر"]);
}

#[test]
fn a_listed_stretch_starts_at_its_words_or_not_at_all() {
    let lines = |page| {
        let body = format!("# 1 - RAIN. تم الكتاب (1) بعون صاحب المكتبة PageV00P{page}");
        short_lines(&read_as("Shia001153", Kind::Hadith, &body))
    };
    assert_eq!(
        lines(515),
        ["Report 1 515-515 RAIN.", "Editor - 515-515 تم الكتاب بعون صاحب المكتبة"]
    );
    assert_eq!(lines(514), ["Report 1 514-514 RAIN. تم الكتاب بعون صاحب المكتبة"]);
}
