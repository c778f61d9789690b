use serde_json::{Value, json};
use takhrij_corpus::catalog::{Format, Kind};
use takhrij_corpus::report::Report;

use crate::{lines, try_read};

fn read(files: &[(Format, u32, &str, Value)]) -> Vec<Report> {
    let texts: Vec<String> =
        files.iter().map(|f| f.3.as_str().map_or(f.3.to_string(), Into::into)).collect();
    let files: Vec<_> =
        files.iter().zip(&texts).map(|(f, text)| (f.0, f.1, f.2, text.as_bytes())).collect();
    try_read(Kind::Hadith, &files).unwrap()
}

fn graders(report: &Report) -> Vec<String> {
    report.grades.iter().map(|grade| format!("{}: {}", grade.author, grade.grade)).collect()
}

fn meta() -> (Format, u32, &'static str, Value) {
    let record = |line, book, num| json!({"line": line, "cat": "hadith", "book": book, "num": num, "num_book": 1});
    let meta = json!({
        "books": [{"number": "1", "ar": "كتاب المقدمة"}, {"number": "2", "ar": "كتاب السوق"}],
        "records": [record(0, "1", "1"), record(3, "2", "7, 8")],
        "gradings": {"7, 8": [["A critic", "Fair"], ["", "Unsigned"]]},
    });
    (Format::HadithDbMeta, 9, "metadata.json", meta)
}

fn chapter(count: usize) -> (Format, u32, &'static str, Value) {
    let record = json!({"id": 1, "idInBook": 1, "chapterId": 1, "arabic": "طَابَ \u{200F}التمر",
        "english": {"narrator": "Zayd said:", "text": "The dates\n  are ripe."}});
    let file =
        json!({"chapter": {"id": 1, "arabic": "كتاب السوق"}, "hadiths": vec![record; count]});
    (Format::HadithJson, 1, "1.json", file)
}

#[test]
fn cited_numbers_follow_the_title_of_the_book() {
    let reports = read(&[chapter(1), meta()]);
    assert_eq!(lines(&reports), ["Report 7,8 - طَابَ التمر"]);
    assert_eq!(reports[0].locator.in_book, Some((1, 1)));
    assert_eq!(reports[0].translations[0].text, "Zayd said: The dates are ripe.");
    assert_eq!(graders(&reports[0]), ["A critic: Fair"]);
}

#[test]
fn a_running_count_is_never_a_number() {
    assert!(read(&[chapter(2), meta()]).iter().all(|report| report.locator.number.is_none()));
    let record = |id, chapter| json!({"id": id, "chapterId": chapter, "arabic": "طاب التمر"});
    let package =
        json!({"chapters": [{"id": 1}, {"id": 2}], "hadiths": [record(1, 1), record(2, 2)]});
    let last = &read(&[(Format::HadithPackage, 0, "book.json", package)])[1].locator;
    assert_eq!((&last.number, last.in_book), (&None, Some((2, 1))));
}

#[test]
fn anchors_do_not_depend_on_what_else_is_held() {
    let mut second = chapter(1);
    second.1 = 2;
    assert_eq!(read(&[chapter(3), second.clone()])[3].anchor, read(&[second])[0].anchor);
}

#[test]
fn languages_are_read_side_by_side() {
    let file = |path, text| {
        (
            Format::HadithDb,
            0,
            path,
            json!(format!("collection||\nbook||السوق\nchapter||\nhadith|7, 8|{text}")),
        )
    };
    let arabic = file("x/ar.txt", "<qbl>قال زيد</qbl><text>طاب\\nالتمر</text>");
    let reports = read(&[file("x/en.txt", "Ripe dates"), file("x/fr.txt", ""), arabic, meta()]);
    assert_eq!(lines(&reports), ["Report 7,8 - قال زيد طاب التمر"]);
    assert_eq!(reports[0].translations.iter().map(|t| &t.language).collect::<Vec<_>>(), ["en"]);
    assert_eq!(reports[0].locator.in_book, Some((1, 1)));
}

#[test]
fn a_translation_repeated_under_one_number_is_the_first_reports() {
    let file = |path, text: &str| (Format::HadithDb, 0, path, json!(text));
    let reports = read(&[
        file("x/ar.txt", "hadith|7|طاب التمر\nhadith|7b|نضج العنب\nhadith|8|طاب التمر"),
        file("x/tr.txt", "hadith|7|Hurma\nhadith|7b|Hurma\nhadith|8|Hurma"),
    ]);
    assert_eq!(reports.iter().map(|r| r.translations.len()).collect::<Vec<_>>(), [1, 0, 1]);
}

#[test]
fn thaqalayn_numbers_lead_the_text() {
    let record = |arabic, english| {
        json!({"id": 99, "arabicText": arabic, "englishText": english, "translator": "A clerk",
        "gradingsFull": [{"grade_ar": " جيد ", "author": {"name_en": "A critic"}}, {"grade_ar": "جيد", "author": null}]})
    };
    let records = json!([
        record("41- طاب<br>التمر", "H 41 - Dates"),
        record("26-6 طاب التمر", "Dates"),
        record("[1/115] طاب التمر", "Dates"),
        record("طاب التمر", "151. Dates"),
        record("-", "A foreword"),
    ]);
    let reports = read(&[(Format::Thaqalayn, 0, "7.json", records)]);
    let expected = ["41", "6", "115", "151"].map(|number| format!("Report {number} - طاب التمر"));
    assert_eq!(lines(&reports[..4]), expected);
    assert_eq!((reports[1].locator.chapter_number, &*reports[4].arabic), (Some(26), ""));
    let english = &reports[0].translations[0];
    assert_eq!((&*english.text, english.translator.as_deref()), ("Dates", Some("A clerk")));
    assert_eq!(graders(&reports[0]), ["A critic: جيد"]);
}

#[test]
fn paragraphs_are_joined_into_letters_and_sayings() {
    let record =
        |category, url, text| json!({"category": category, "URL": url, "arabicText": text});
    let records = json!([
        record("Letters", "h/2/5/1", "وصل القمح"),
        record("Letters", "h/2/5/2", "فأرسل الثمن"),
        record("Sayings", "h/3/5/1", "طاب التمر")
    ]);
    let reports = read(&[(Format::Thaqalayn, 0, "32.json", records)]);
    assert_eq!(lines(&reports), ["Report 5 - وصل القمح\nفأرسل الثمن", "Report 5 - طاب التمر"]);
    assert_eq!(reports[0].locator.series.as_deref(), Some("letter"));
}

#[test]
fn itqan_kafi_gives_volume_chapter_and_signed_grades() {
    let records = json!([{"arabic": "2ـ طاب التمر", "english": "2. Dates", "chapter": "4. Fruit", "url": "h/3/1/4/2",
        "majlisiGrading": "A critic:  جيد \n   - His notes (2/1)", "behdudiGrading": ""}]);
    let index = json!([{"file": "1.json", "name_ar": "", "name_en": "Markets"}]);
    let reports = read(&[
        (Format::ItqanKafi, 0, "k/1.json", records),
        (Format::ItqanKafiIndex, 1, "k/index.json", index),
    ]);
    assert_eq!(lines(&reports), ["Report 2 3:- طاب التمر"]);
    assert_eq!(
        (reports[0].chapter.join("/"), reports[0].locator.chapter_number),
        ("Markets/Fruit".into(), Some(4))
    );
    assert_eq!(graders(&reports[0]), ["A critic: جيد"]);
}

#[test]
fn itqan_records_lose_their_markers_and_are_parted() {
    let records = json!([{"idInBook": 1, "hadithNumber": 20, "grade": "Fair", "arabic": "طاب ms12 التمر (1) # 21 ms13 - نضج العنب"}]);
    let reports = read(&[(Format::ItqanSunni, 0, "1.json", records)]);
    assert_eq!(lines(&reports), ["Report 20 - طاب التمر", "Report 21 - نضج العنب"]);
    assert!(reports.iter().all(|report| report.grades.is_empty()));
}

#[test]
fn verses_are_numbered_by_sura() {
    let suras = json!([{"id": 2, "name": "تجربة", "verses": [{"id": 5, "text": "سطر للتجربة", "translation": "A test line"}]}]);
    assert_eq!(
        lines(&read(&[(Format::QuranJson, 0, "q.json", suras)])),
        ["Verse 2:5 - سطر للتجربة"]
    );
}

#[test]
fn a_file_of_another_shape_is_refused() {
    for format in [Format::Thaqalayn, Format::HadithJson, Format::HadithDb, Format::HadithDbMeta] {
        let error = try_read(Kind::Hadith, &[(format, 0, "x", b"[{}]")]).unwrap_err();
        assert!(error.to_string().starts_with("cannot read a/b/x: "), "{error}");
    }
}

#[test]
fn a_long_letter_is_one_text_and_a_ref_to_any_paragraph_falls_in_it() {
    let paragraph = json!({"category": "Letters", "URL": "h/2/5/1", "arabicText": "وصل القمح. ".repeat(700), "englishText": "Wheat"});
    let reports = read(&[(Format::Thaqalayn, 0, "32.json", json!(vec![paragraph; 3]))]);
    assert_eq!(reports.len(), 1);
    assert_eq!(reports[0].translations[0].text, "Wheat\nWheat\nWheat");
    assert!(takhrij_corpus::covers(Format::Thaqalayn, 0, None, 4200, 2 * 16));
}

#[test]
fn the_kitab_tells_reports_with_the_same_numbers_apart() {
    let kitab = |numbers: &[u32]| {
        let record = |n| json!({"arabic": format!("{n}ـ طاب التمر"), "chapter": "4. Fruit", "url": "h/3/1/4/2"});
        json!(numbers.iter().map(record).collect::<Vec<_>>())
    };
    let index =
        json!([{"file": "1.json", "name_en": "Markets"}, {"file": "2.json", "name_en": "Farms"}]);
    let reports = read(&[
        (Format::ItqanKafi, 0, "k/1.json", kitab(&[1, 2])),
        (Format::ItqanKafi, 1, "k/2.json", kitab(&[1])),
        (Format::ItqanKafiIndex, 2, "k/index.json", index),
    ]);
    let sections: Vec<_> = reports.iter().map(|report| report.locator.section.as_deref()).collect();
    assert_eq!(sections, [Some("Markets"), None, Some("Farms")]);
}

fn headings(report: &Report) -> Vec<(&str, Option<&str>)> {
    let english = |at: usize| report.chapter_english.get(at)?.as_deref();
    report.chapter.iter().enumerate().map(|(at, own)| (&**own, english(at))).collect()
}

#[test]
fn a_heading_keeps_its_arabic_and_its_english() {
    let with = |english| {
        let mut file = chapter(1);
        file.3["chapter"]["english"] = json!(english);
        read(&[file]).remove(0)
    };
    assert_eq!(headings(&with("The Market")), [("كتاب السوق", Some("The Market"))]);
    assert_eq!(headings(&with("كتاب السوق")), [("كتاب السوق", None)]);

    let file = |path, book, chapter| {
        (Format::HadithDb, 0, path, json!(format!("book||{book}\nchapter||{chapter}\nhadith|7|نص")))
    };
    let english = file("x/en.txt", "", ": A baker&#146;s bread");
    let reports = read(&[english, file("x/ar.txt", "السوق", "الخبز")]);
    assert_eq!(headings(&reports[0]), [("السوق", None), ("الخبز", Some("A baker’s bread"))]);
    let french = read(&[file("x/fr.txt", "Le marché", ""), meta()]);
    assert_eq!(headings(&french[0]), [("Le marché", None)]);
}
