//! The formats that are there for their translations.

use serde_json::json;
use takhrij_corpus::catalog::{Format, Kind};
use takhrij_corpus::report::Report;

use crate::try_read;

/// Each report as `Arabic = language: text (translator)`.
fn read(files: &[(Format, &str, String)]) -> Vec<String> {
    let files: Vec<_> =
        (0..).zip(files).map(|(part, f)| (f.0, part, f.1, f.2.as_bytes())).collect();
    try_read(Kind::Hadith, &files).unwrap().iter().map(line).collect()
}

fn line(report: &Report) -> String {
    report.translations.iter().fold(report.arabic.clone(), |line, t| {
        let by = t.translator.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        format!("{line} = {}: {}{by}", t.language, t.text)
    })
}

#[test]
fn markdown_sayings_are_paired_by_order() {
    let chapter = "Fruit\n=====\n\n**Fruit الثمار**\n\n1) Dates are\nripe.[^1]\n\n> 1ـ طاب\n\
        <blockquote dir=\"rtl\">\n  <p>\nالتمر.\n  </p>\n</blockquote>\n\n2. No Arabic here.\n\n\
        3. Grapes [too].\n\n> 2ـ نضج العنب.\n\n> 3ـ جف التين.\n\n[^1]: A note.\n\n> قول آخر\n";
    let meta = (Format::ShiavaultMeta, "metadata.yml", "---\ntranslator: A clerk\n".to_owned());
    assert_eq!(
        read(&[meta, (Format::Shiavault, "4-fruit.md", chapter.into())]),
        [
            "طاب التمر. = en: Dates are ripe. (A clerk)",
            "نضج العنب. = en: Grapes [too]. (A clerk)",
            "جف التين."
        ]
    );
}

#[test]
fn a_run_of_lines_is_one_text_and_is_read_once() {
    let item = |kind, content| json!({"type": kind, "content": content});
    let items = json!([
        item("About", "درباره بازار"),
        item("Text", "طاب"),
        item("Translated", "خرما رسید"),
        item("Text", "التمر"),
        item("Translated", "امروز")
    ]);
    let book = json!({"sections": [{"articleItems": items, "articles": [{"items": items}, {"title": "x"}]}]});
    assert_eq!(
        read(&[(Format::MafatihJson, "1.json", book.to_string())]),
        ["طاب التمر = fa: خرما رسید امروز"]
    );
}

#[test]
fn an_anthology_gives_only_clean_pairs() {
    let record =
        |arabic| json!({"hadithText": arabic, "farsiTranslation": "خرما رسید", "source": "1"});
    let records = json!([record("طاب التمر"), record("طاب التمر"), record(""), record("چه خوب")]);
    assert_eq!(
        read(&[(Format::ShiaHadith, "1.json", records.to_string())]),
        ["طاب التمر = fa: خرما رسید"]
    );
}

#[test]
fn a_translation_of_several_verses_says_which() {
    let file = |texts: [&str; 3]| {
        let verses = (1..)
            .zip(texts)
            .map(|(id, text)| json!({"id": id, "text": format!("سطر {id}"), "translation": text}));
        json!([{"id": 2, "name": "تجربة", "verses": verses.collect::<Vec<_>>()}]).to_string()
    };
    let files = [
        ("quran_en.json", ["One", "Two", "Three"]),
        ("quran_tr.json", ["Bir iki", "Bir iki", "Üç"]),
    ];
    assert_eq!(
        read(&files.map(|(path, texts)| (Format::QuranJson, path, file(texts)))),
        ["سطر 1 = en: One = tr: [2:1-2] Bir iki", "سطر 2 = en: Two", "سطر 3 = en: Three = tr: Üç"]
    );
}

#[test]
fn tanzils_lines_end_at_the_notice_that_names_their_translator() {
    let text = "سطر یک\nسطر دو\n\n\n#====\n#  Translator: A clerk\n".to_owned();
    let short = (Format::TanzilTranslation, 1, "fa.other.txt", &b"x\n"[..]);
    let first = (Format::TanzilTranslation, 0, "fa.clerk.txt", text.as_bytes());
    assert!(try_read(Kind::Quran, &[first, short]).is_err());
    assert_eq!(
        read(&[(Format::TanzilTranslation, "fa.clerk.txt", text)]),
        [" = fa: سطر یک (A clerk)", " = fa: سطر دو (A clerk)"]
    );
}

#[test]
fn a_supplication_is_parted_from_its_transliteration_and_references() {
    let line =
        "hadith|1|<text>Ṭābat-tamr.\\n\\nDates are ripe.\\n\\nReference:\\n\\nA ledger 1/2</text>";
    assert_eq!(read(&[(Format::HadithDb, "x/en.txt", line.into())]), [" = en: Dates are ripe."]);
}

#[test]
fn a_database_gives_its_letters_without_their_titles() {
    let mut database = rusqlite::Connection::open_in_memory().unwrap();
    let rows = "CREATE TABLE nahj (cat, num, cnt);
        INSERT INTO nahj VALUES (2, 7, 'نامه ۷\nگندم رسید'), (3, 1, 'خرما رسید'), (5, 1, 'دیباچه');";
    database.execute_batch(rows).unwrap();
    let bytes = database.serialize(rusqlite::MAIN_DB).unwrap();
    let reports = try_read(Kind::Hadith, &[(Format::NahjSqlite, 0, "x.db", &bytes)]).unwrap();
    assert_eq!(
        reports.iter().map(line).collect::<Vec<_>>(),
        [" = fa: گندم رسید", " = fa: خرما رسید"]
    );
    assert_eq!(reports[0].locator.series.as_deref(), Some("letter"));
    let error = try_read(Kind::Hadith, &[(Format::NahjSqlite, 0, "x.db", b"text")]).unwrap_err();
    assert!(error.cause.contains("SQLite"), "{error}");
}
