use takhrij_corpus::catalog::{Format, Kind};
use takhrij_corpus::report::{Report, Role};

use crate::{lines, try_read, try_read_as};

pub(crate) const RAIN: &str =
    "حدثنا زيد عن عمرو قال: نزل المطر على القرية ثلاثة أيام حتى امتلأت الآبار كلها";
const BREAD: &str = "أخبرنا بكر عن خالد قال: خبز الخباز مائة رغيف وباعها في السوق قبل طلوع الشمس";

pub(crate) fn read(kind: Kind, body: &str) -> Vec<Report> {
    read_as("", kind, body)
}

pub(crate) fn read_as(edition: &str, kind: Kind, body: &str) -> Vec<Report> {
    let body = body.replace("RAIN", RAIN).replace("BREAD", BREAD);
    let text =
        format!("\u{FEFF}######OpenITI#\n#META# 020.BookTITLE :: السوق\n#META#Header#End#\n{body}");
    try_read_as(edition, kind, &[(Format::Openiti, 0, "book", text.as_bytes())]).unwrap()
}

pub(crate) fn short_lines(reports: &[Report]) -> Vec<String> {
    lines(reports).iter().map(|line| line.replace(RAIN, "RAIN").replace(BREAD, "BREAD")).collect()
}

#[track_caller]
fn check_as(kind: Kind, body: &str, expected: &[&str]) {
    assert_eq!(short_lines(&read(kind, body)), expected);
}

#[track_caller]
pub(crate) fn check(body: &str, expected: &[&str]) {
    check_as(Kind::Hadith, body, expected);
}

#[test]
fn a_marker_closes_its_page_and_a_page_break_cuts_nothing() {
    check(
        "# 1 - RAIN\n# PageV00P007\n# ثم صحا الجو.\n# 2 - BREAD. PageV00P008\n# 3 - RAIN",
        &["Report 1 7-8 RAIN ثم صحا الجو.", "Report 2 8-8 BREAD.", "Report 3 - RAIN"],
    );
}

#[test]
fn a_report_is_cut_at_the_end_of_a_volume() {
    check(
        "# 1 RAIN PageV01P300\n# ثم صحا الجو PageV02P003",
        &["Report 1 1:300-300 RAIN", "Report 1 2:3-3 ثم صحا الجو"],
    );
}

#[test]
fn blank_markers_give_no_page_and_loose_ones_a_range() {
    check("### | ١ - \n# RAIN PageV00P000", &["Report 1 - RAIN"]);
    check(
        "PageV01P004\n### | 1 - \n# RAIN PageV00P000\nPageV01P006\n### | 2 - \n# BREAD PageV00P000\nPageV01P090",
        &["Report 1 1:4-7 RAIN", "Report 2 - BREAD"],
    );
}

#[test]
fn a_page_that_opens_inside_a_report_extends_it() {
    check("# 1 - RAIN\n### | [ص: 48]\n# ثم صحا PageV01P047", &["Report 1 1:47-48 RAIN ثم صحا"]);
}

#[test]
fn markup_is_removed() {
    check(
        "# @HAD012 4 حدثنا زيد ms012 قال * @QB@ طاب\n~~التمر @QE@ (1)، ^ ونضج %~% العنب ( 2 ) ![صورة](a.png) \\ 223\n~~\\ <a href=\"/س\">والتين</a>",
        &["Report 4 - حدثنا زيد قال طاب التمر، ونضج العنب والتين"],
    );
}

#[test]
fn no_tag_of_the_specification_is_shown() {
    let openers = "### $ ¦### $$$$ ¦### $BIO_MAN$ ¦### $BIO_WOM$¦### $BIO_REF$ ¦### $BIO_NLI$ ¦\
        ### $DIC_NIS$ ¦### $DOX_POS$ ¦### $CHR_EVE$ ¦### $CHR_RAW$ ¦### @ ¦### @ RAW ¦# $RWY$ ";
    for opener in openers.split('¦') {
        let body = format!("{opener}RAIN\n{opener}سقط الثلج");
        check(&body, &["Report - - RAIN", "Report - - سقط الثلج"]);
    }
    let inline = "Milestone300 @MATN@ @HUKM@ @YD597 @T11 @PER02 @SOC01 @SRC03 @MGR@TAX_corn@-@fr@ \
        #$#PROV #$#REG1 #$#FROM $RWY$ PageBegV01P002 FolioV01P003A [](http://a.b)";
    for tag in inline.split(' ').chain(["[[NO TITLE]]"]) {
        check(&format!("# 1 - RAIN {tag} ثم صحا"), &["Report 1 - RAIN ثم صحا"]);
    }
    check("#COMMENT# seen\n# NoteV01P004N٧ RAIN PageEndV01P004", &["Report 7 1:4-4 RAIN"]);
    check_as(
        Kind::Rijal,
        "### $BIO_MAN$ 1 - زيد الوراق.\n# $RWY$ RAIN.",
        &["Entry 1 - زيد الوراق.\nRAIN."],
    );
}

#[test]
fn numbers_are_read_in_every_style() {
    for style in ["N - ", "N ", "N. ", "(N) ", "[N] ", "N / 1 - ", "N) ... ", "NoteV00P001NN "] {
        let label = |n: &str| style.rsplit_once('N').map(|(a, b)| format!("{a}{n}{b}")).unwrap();
        let body = format!("# {}RAIN.\n# {}BREAD.", label("7"), label("8"));
        check(&body, &["Report 7 - RAIN.", "Report 8 - BREAD."]);
    }
    check(
        "# الخبر السادس عشر RAIN. الخبر السابع عشر BREAD.",
        &["Report 16 - RAIN.", "Report 17 - BREAD."],
    );
}

#[test]
fn reports_start_in_mid_paragraph_but_dates_do_not() {
    check(
        "# [ 6 ] 1 - RAIN سنة 7 - وهي سنة خصب. [ 7 ] 2 - BREAD.",
        &["Report 6 - RAIN سنة 7 - وهي سنة خصب.", "Report 7 - BREAD."],
    );
}

#[test]
fn unnumbered_reports_are_cut_at_their_chains() {
    check(
        "# هذه أوراق جمعتها في أحوال السوق وأهله.\n# حدثنا سعد قال:\n# RAIN.\n# BREAD RAIN",
        &[
            "Prose - - هذه أوراق جمعتها في أحوال السوق وأهله.",
            "Report - - حدثنا سعد قال: RAIN.",
            "Report - - BREAD",
            "Report - - RAIN",
        ],
    );
    check(
        "# RAIN.\n# رواه سعد عن ابن سهل في أوراقه.",
        &["Report - - RAIN.\nرواه سعد عن ابن سهل في أوراقه."],
    );
    let broken = "حدثنا سعد بن مالك الوراق عن سهل بن حارث النجار.";
    assert_eq!(
        read(Kind::Hadith, &format!("# {broken}\n# عن زيد قال: نزل المطر على القرية.")).len(),
        1
    );
}

#[test]
fn headings_give_the_chapter_and_its_number() {
    let reports = read(
        Kind::Hadith,
        "# | 1 ( كتاب السوق )\n# | 1 ( 3 باب المطر )\n# 1 RAIN\n# 2 RAIN. 4 - باب الخبز 1 - BREAD",
    );
    let places: Vec<_> =
        reports.iter().map(|r| (r.chapter.join("/"), r.locator.chapter_number)).collect();
    let place = |title: &str, number| (format!("كتاب السوق/{title}"), Some(number));
    assert_eq!(places, [place("باب المطر", 3), place("باب المطر", 3), place("باب الخبز", 4)]);
}

#[test]
fn a_long_heading_is_text_too() {
    let title = format!("باب {}", ["ذكر الزرع والحصاد"; 6].join(" "));
    check(
        &format!("### | {title}\n# 1 - RAIN"),
        &[&format!("Prose - - {title}"), "Report 1 - RAIN"],
    );
}

#[test]
fn long_texts_are_cut_at_sentences_and_keep_their_number() {
    let page = "سارت القافلة إلى المدينة وحملت القمح والزيت. ".repeat(30);
    let pages: String = (1..=10).map(|n| format!("# {page} PageV00P{n:03}\n")).collect();
    let reports = read(Kind::Hadith, &format!("# 1 - RAIN.\n{pages}"));
    assert_eq!(reports.len(), 2);
    assert!(reports.iter().all(|r| r.locator.number.is_some() && r.arabic.ends_with('.')));
    assert_eq!((reports[0].locator.page, reports[1].locator.page_end), (Some(1), Some(10)));
    assert!(reports[1].locator.page > Some(4));

    let prose = read(Kind::Hadith, &pages);
    let sizes = prose.iter().map(|r| (r.role, r.arabic.split(' ').count()));
    assert!(
        prose.len() > 5 && { sizes }
            .all(|(role, n)| role == Role::Prose && (80..=300).contains(&n))
    );
}

#[test]
fn footnotes_go_to_the_report_that_calls_them() {
    let reports = read(
        Kind::Hadith,
        "# 1 - RAIN (1). 2 - BREAD\n# ---\n# 1 - أي الغيث. 2 - في نسخة أخرى.\n# --- PageV01P108 [ 109 ]\n# ثم نام. PageV01P109",
    );
    assert_eq!(
        lines(&reports),
        [
            format!("Report 1 1:108-108 {RAIN}."),
            format!("Report 2 1:108-109 {BREAD} ثم نام."),
            "Editor - 1:108-108 2 - في نسخة أخرى.".into()
        ]
    );
    assert_eq!(reports[0].notes, ["أي الغيث."]);
}

#[test]
fn the_editors_words_are_kept_apart() {
    check(
        "# كلمة الناشر PageV0MP003\n# 1 - RAIN PageV00P001\n### |EDITOR|\n# تم الجزء\n#####ENDNOTES#\n# 2 - BREAD",
        &[
            "Editor - - كلمة الناشر",
            "Report 1 1-1 RAIN",
            "Editor - - تم الجزء",
            "Editor - - 2 - BREAD",
        ],
    );
    let reports = read(
        Kind::Hadith,
        "# 1 RAIN (1)\nPageV01P006\n### ENDNOTES:\nPageV01P006:\n______\n(1)- أي الغيث.",
    );
    assert_eq!(reports[0].notes, ["أي الغيث."]);
}

#[test]
fn a_critics_verdict_stays_with_the_saying() {
    check_as(
        Kind::Fabrications,
        "# RAIN.\n# BREAD.\n# هذا خبر باطل.\n# RAIN.\n# فيه رجل مجهول.",
        &["Report - - RAIN.\nBREAD.\nهذا خبر باطل.", "Report - - RAIN.\nفيه رجل مجهول."],
    );
    check_as(
        Kind::Popular,
        "### | 5 - \n# كتاب في اليد خير من عشرة\n# لا أصل له.",
        &["Report 5 - كتاب في اليد خير من عشرة لا أصل له."],
    );
}

#[test]
fn a_dictionary_has_one_entry_for_each_narrator() {
    check_as(
        Kind::Rijal,
        "### $ 11 - زيد الوراق، ناسخ.\n# RAIN.\n### $ 12 -\n# عمرو الخباز.",
        &["Entry 11 - زيد الوراق، ناسخ.\nRAIN.", "Entry 12 - عمرو الخباز."],
    );
}

#[test]
fn verses_have_numbers_and_no_pages() {
    check_as(
        Kind::Quran,
        "### | 2\n# 2 ms007|107| سطر للتجربة\nPageV00P002",
        &["Verse 2:107 - سطر للتجربة"],
    );
}

#[test]
fn a_bad_file_is_named_with_the_cause() {
    let error = |bytes| {
        try_read(Kind::Hadith, &[(Format::Openiti, 0, "x", bytes)]).unwrap_err().to_string()
    };
    assert_eq!(error(b"<html>"), "cannot read a/b/x: no #META#Header#End# line");
    assert_eq!(error(b"ab\xFF"), "cannot read a/b/x: not UTF-8 at byte 2");
}

#[test]
fn any_jumble_of_markup_is_read_in_order() {
    let parts: Vec<&str> = "\n# ¦\n### | ¦\n### $ ¦\n# | ¦\n~~¦\n# ---\n¦\n#####ENDNOTES#\n¦\nPageV01P002:¦\
        PageV01P002¦PageV02P999999¦PageV00P000¦PageV0MP1¦PageV¦NoteV1N2¦[ص: 3]¦(1)¦(¦)¦[¦]¦1¦2 - ¦٣¦ ¦ ¦. ¦:¦-¦\
        باب ¦الباب ¦كتاب ¦الخبر الأول ¦RAIN¦ حدثنا ¦عن ¦«¦\u{200F}¦\u{A0}¦\u{2003}¦@¦<¦<div class=\"explanation\">¦\\¦![¦ms1¦\
        \n### |APPENDIX|¦\n### |PARATEXT|¦\n### || ¦\n# $RWY$ ¦\n### $BIO_MAN$ ¦\n# : ¦\n# - ¦$#¦[![¦فهرس ¦تأليف ¦اللهم ¦\
        \n# تحقيق الألباني:¦\n# (سنن الترمذي)¦(صحيح)¦قال ¦الأول ¦3 - ¦4 - "
        .split('¦')
        .collect();
    let mut seed = 1_u64;
    for round in 0..20_000 {
        let mut next = || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            parts[(seed >> 33) as usize % parts.len()]
        };
        let body: String = (0..round % 40).map(|_| next()).collect();
        let kind =
            [Kind::Hadith, Kind::Rijal, Kind::Popular, Kind::Quran, Kind::Hadith][round / 40 % 5];
        let editions =
            "¦Shia001111¦Shia000042¦Shia001266¦Shia001355¦JK005014¦Shamela0000782¦Shamela0001341";
        for edition in editions.split('¦').step_by(if round % 4 == 0 { 1 } else { 9 }) {
            let reports = read_as(edition, kind, &body);
            assert!(reports.iter().all(|report| report.locator.page != Some(0)), "{body}");
        }
    }
}
