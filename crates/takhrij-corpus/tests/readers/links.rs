use takhrij_corpus::catalog::Edition;
use takhrij_corpus::report::{Grade, Report, Translation};
use takhrij_corpus::{link, reconcile};

const RAIN: &str = "حدثنا زيد عن عمرو قال نزل المطر على القرية ثلاثة أيام حتى امتلأت الآبار";
const BREAD: &str = "حدثنا بكر عن خالد قال خبز الخباز مائة رغيف وباعها في السوق";
const SHIP: &str = "حدثنا سعد عن سهل قال رست السفينة في الميناء وأنزل البحارة حمولتها";

fn edition(texts: &[&str]) -> Vec<Report> {
    let report = |text: &&str| {
        let mut report = Report::default();
        report.arabic = text.to_string();
        report
    };
    texts.iter().map(report).collect()
}

#[test]
fn copies_are_linked_despite_vowels_and_abbreviations() {
    let vowelled = BREAD.replace("خبز", "خَبَزَ").replace("حدثنا", "ثنا");
    let editions = [edition(&[RAIN, BREAD]), edition(&[&vowelled, SHIP]), edition(&[BREAD])];
    assert_eq!(link(&[&editions[0], &editions[1], &editions[2]]), [[(0, 1), (1, 0), (2, 0)]]);
}

#[test]
fn a_repeated_report_is_told_apart_by_its_neighbours() {
    let (whole, part) = (edition(&[RAIN, BREAD, SHIP, RAIN]), edition(&[SHIP, RAIN]));
    assert_eq!(link(&[&whole, &part]), [[(0, 2), (1, 0)], [(0, 3), (1, 1)]]);
    assert_eq!(link(&[&whole, &edition(&[RAIN])]).len(), 0);
}

#[test]
fn a_shared_chain_makes_no_link() {
    let chain = "حدثنا زيد الوراق عن عمرو النجار عن بكر الحداد عن خالد الصباغ عن سعد العطار قال";
    let [a, b] = ["طاب التمر هذا العام", "غرق المركب قرب الساحل"]
        .map(|text| edition(&[&format!("{chain} {text}")]));
    assert_eq!(link(&[&a, &b]).len(), 0);
}

fn translated(mut reports: Vec<Report>, language: &str, numbers: &[&str]) -> Vec<Report> {
    for (report, number) in reports.iter_mut().zip(numbers) {
        let mut translation = Translation::default();
        translation.language = language.into();
        translation.text =
            format!("The text of number {number}, in about as many words as it has.");
        report.locator.number = Some(number.to_string());
        report.translations.push(translation);
    }
    reports
}

fn described(id: &str, change: impl Fn(&mut Edition)) -> Edition {
    let mut edition = Edition::default();
    edition.id = id.into();
    change(&mut edition);
    edition
}

#[test]
fn a_record_that_breaks_off_is_linked_to_its_whole_copy() {
    let mut cut = edition(&[RAIN, "حدثنا بكر عن خالد قال خبز الخباز", SHIP]);
    cut[1].incomplete = true;
    let long = format!("{BREAD} ثم اشترى بثمنها دقيقا وحطبا وعاد إلى فرنه قبل المغيب");
    let whole = translated(edition(&[RAIN, &long, SHIP]), "en", &["1", "2", "3"]);
    assert_eq!(link(&[&cut, &whole])[1], [(0, 1), (1, 1)]);
    // A short text that is whole does not take the translation of a long one.
    cut[1].incomplete = false;
    assert_eq!(link(&[&cut, &whole]).len(), 2);
}

#[test]
fn short_reports_between_the_same_neighbours_need_less_in_common() {
    let texts = [
        "وبإسناده قال زيد طاب التمر هذا العام",
        "وبإسناده قالزيد طاب التمر هذا العام [في البصرة وما حولها]",
    ];
    let [a, b] = texts.map(|text| edition(&[RAIN, text, SHIP]));
    assert_eq!(link(&[&a, &b]).len(), 3);
}

#[test]
fn reports_that_one_edition_runs_together_overlap() {
    let mill = "حدثنا هاشم عن مازن قال دارت الرحى طول النهار فطحنت قمح الموسم كله";
    let plain = Edition::default();
    let (apart, together) =
        (edition(&[RAIN, BREAD, mill, SHIP]), edition(&[RAIN, &format!("{BREAD} {mill}"), SHIP]));
    let links = reconcile(&mut [(&plain, apart), (&plain, together)]);
    assert_eq!(links.copies.len(), 3);
    assert_eq!(links.overlaps.len(), 1);
    assert_eq!(links.overlaps[0][1], (1, 1));
}

#[test]
fn a_saying_that_one_edition_repeats_overlaps_its_one_copy() {
    let plain = Edition::default();
    let links =
        reconcile(&mut [(&plain, edition(&[RAIN])), (&plain, edition(&[RAIN, SHIP, RAIN]))]);
    assert_eq!(links.overlaps, [[(0, 0), (1, 0)], [(0, 0), (1, 2)]]);
}

#[test]
fn a_translation_without_arabic_moves_to_its_text() {
    let (plain, follower) =
        (described("a", |_| ()), described("b", |e| e.follows = Some("a".into())));
    let mut editions = [
        (&plain, translated(edition(&[RAIN, BREAD, SHIP]), "en", &["1", "2", "3"])),
        (&plain, translated(edition(&[RAIN, "", SHIP]), "fr", &["1", "2", "3"])),
        (&follower, translated(edition(&["", ""]), "fa", &["2", "9"])),
    ];
    reconcile(&mut editions);
    let languages = |report: &Report| {
        report.translations.iter().map(|t| t.language.clone()).collect::<Vec<_>>()
    };
    assert_eq!(languages(&editions[0].1[1]), ["en", "fr", "fa"]);
    assert_eq!(editions[2].1, []);
}

#[test]
fn a_slip_that_is_known_in_one_data_set_is_not_taken_from_another() {
    let (listed, plain) = (described("itqan-kafi", |_| ()), Edition::default());
    let mut mended = edition(&[RAIN, BREAD]);
    mended[1].anchor = 0x14023a0;
    let copied = translated(edition(&[RAIN, BREAD]), "en", &["1", "2"]);
    let mut editions = [(&listed, mended), (&plain, copied)];
    reconcile(&mut editions);
    assert_eq!(editions[1].1.iter().map(|r| r.translations.len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn an_edition_that_is_no_witness_gives_only_its_grades() {
    let graded = |texts: &[&str], words: &str| {
        let mut grade = Grade::default();
        (grade.author, grade.grade) = ("A critic".into(), words.into());
        let mut reports = edition(texts);
        reports.iter_mut().for_each(|report| report.grades.push(grade.clone()));
        reports
    };
    let (plain, copy) =
        (Edition::default(), described("b", |e| e.no_witness = Some("A copy.".into())));
    let mut editions =
        [(&plain, graded(&[RAIN, BREAD], "Extract")), (&copy, graded(&[RAIN, SHIP], "His words"))];
    assert_eq!(reconcile(&mut editions).copies.len(), 0);
    let grades = editions[0].1.iter().flat_map(|report| &report.grades).map(|grade| &grade.grade);
    assert_eq!(grades.collect::<Vec<_>>(), ["His words", "Extract"]);
    assert_eq!(editions[1].1, []);
}

#[test]
fn headings_are_paired_only_where_they_stand_over_the_same_reports() {
    let under = |headings: [&str; 3]| {
        let mut reports = edition(&[RAIN, BREAD, SHIP]);
        for (report, heading) in reports.iter_mut().zip(headings) {
            report.chapter = vec![heading.into()];
            report.chapter_english.extend(heading.is_ascii().then(|| Some(heading.into())));
        }
        reports
    };
    let (print, site) = (described("print", |_| {}), described("site", |_| {}));
    // The print has lost its third heading.
    let arabic = under(["باب المطر", "باب الخبز", "باب الخبز"]);
    let mut editions = [(&print, arabic), (&site, under(["Rain", "Bread", "Ships"]))];
    reconcile(&mut editions);
    let english = editions[0].1.iter().map(|report| report.chapter_english.clone());
    assert_eq!(english.collect::<Vec<_>>(), [vec![Some("Rain".to_owned())], vec![], vec![]]);
    let own = editions[1].1.iter().map(|report| &*report.chapter[0]);
    assert_eq!(own.collect::<Vec<_>>(), ["باب المطر", "Bread", "Ships"]);
}
