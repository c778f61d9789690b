use takhrij::{Catalog, Chapter, Library};

use crate::{BREAD, DATES, RAIN, built, library, openiti};

const WORKS: &str = r#"
[[works]]
id = "0300Katib.Qarya"
title = "Akhbar al-Qarya"
[[works.editions]]
id = "half"
name = "The first half"
licence = "CC0"
credit = "Nobody"
[[works.editions]]
id = "site"
name = "A site"
format = "hadith-db"
licence = "CC0"
credit = "Nobody"

[[works]]
id = "0400Katib.Daftar"
title = "al-Daftar"
[[works.editions]]
id = "plain"
name = "No headings"
licence = "CC0"
credit = "Nobody"
"#;

const WELL: &str = "حدثنا سهل عن زيد قال: حفر الرعاة بئرا عميقة في الوادي ثم سقوا منها الغنم";
const SHIP: &str = "حدثنا خالد عن سعد قال: رست السفينة في الميناء وأنزل البحارة حمولتها";

/// The print has an untitled preface, lacks a report, and stops before the last book.
fn editions() -> (Library, Catalog, tempfile::TempDir) {
    let half = format!(
        "# هذه أخبار جمعتها من أهل القرية في سنين طويلة PageV01P001\n### | باب المطر\n# 1 - {RAIN}\n\
         ### | باب الخبز\n# 2 - {BREAD}\n# 3 - {DATES} PageV01P002"
    );
    let site = |[rain, bread, ships]: [&str; 3], texts: [&str; 5]| {
        let [a, b, c, d, e] = texts;
        format!(
            "book||{rain}\nhadith|1|{a}\nbook||{bread}\nhadith|2|{b}\nhadith|3|{c}\nhadith|4|{d}\n\
             book||{ships}\nhadith|5|{e}"
        )
    };
    let arabic = site(["باب المطر", "باب الخبز", "باب السفن"], [RAIN, BREAD, WELL, DATES, SHIP]);
    let english =
        site(["Rain", "Bread", "Ships"], ["It rained", "He baked", "A well", "Dates", "A ship"]);
    let plain = (1..=100).map(|n| format!("# {n} - حدثنا زيد قال: باع التاجر {n} رغيفا\n"));
    built(
        WORKS,
        &[
            ("half", "openiti", "half", openiti(&half)),
            ("site", "hadith-db", "ar.txt", arabic),
            ("site", "hadith-db", "en.txt", english),
            ("plain", "openiti", "plain", openiti(&plain.collect::<String>())),
        ],
    )
}

fn read_through(library: &Library, catalog: &Catalog, work: &str) -> Vec<Chapter> {
    let open = |place: &str| library.chapter(place, catalog).unwrap();
    let next = |page: &Chapter| page.next.as_ref().map(|next| open(&next.reference));
    std::iter::successors(Some(open(work)), next).take(50).collect()
}

#[test]
fn the_editions_are_read_as_one_book() {
    let (library, catalog, _folder) = editions();
    let pages = read_through(&library, &catalog, "0300Katib.Qarya");
    let texts =
        pages.iter().map(|page| Vec::from_iter(page.passages.iter().map(|one| &*one.arabic)));
    let texts: Vec<_> = texts.collect();
    assert!(texts[0][0].starts_with("هذه أخبار") && pages[0].headings.is_empty());
    assert_eq!(texts[1..], [&[RAIN][..], &[BREAD, WELL, DATES], &[SHIP]]);
    assert_eq!(pages[2].previous.as_ref().unwrap().english.as_deref(), Some("Rain"));

    let rain = &pages[1].passages[0];
    assert_eq!(
        (&*rain.edition, &rain.chapter_english[..]),
        ("The first half", &[Some("Rain".into())][..])
    );
    assert_eq!(rain.translation("en").unwrap().text, "It rained");
    // Any edition's copy opens the same page.
    let copy = library.chapter(&pages[2].passages[2].copies[1].reference, &catalog).unwrap();
    assert_eq!((copy.asked, copy.passages.len()), (Some(2), 3));
}

#[test]
fn the_contents_cover_all_the_editions_and_the_opening() {
    let (library, catalog, _folder) = editions();
    let outline = library.outline("0300Katib.Qarya", &catalog).unwrap();
    let lines =
        outline.contents.iter().map(|line| (&*line.heading, line.english.as_deref().unwrap()));
    let expected = [("باب المطر", "Rain"), ("باب الخبز", "Bread"), ("باب السفن", "Ships")];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
    assert_eq!(Some(&outline.landmarks[0].reference), outline.start.as_ref());
    assert_ne!(Some(&outline.contents[0].reference), outline.start.as_ref());
}

#[test]
fn a_book_without_headings_is_paged() {
    let (library, catalog, _folder) = editions();
    let pages = read_through(&library, &catalog, "al-Daftar");
    let sizes = pages.iter().map(|page| (page.part, page.parts, page.passages.len()));
    assert_eq!(sizes.collect::<Vec<_>>(), [(1, 3, 40), (2, 3, 40), (3, 3, 20)]);
    let numbers = pages.iter().flat_map(|page| &page.passages).map(|one| one.number.clone());
    assert!(numbers.eq((1..=100).map(|number| Some(number.to_string()))));
    assert_eq!(library.outline("al-Daftar", &catalog).unwrap().landmarks.len(), 3);
}

#[test]
fn an_editors_words_are_left_out_and_what_is_not_held_is_refused() {
    let (library, catalog, _folder) = library();
    let page = library.chapter("Akhbar al-Matar", &catalog).unwrap();
    assert_eq!((&*page.passages[0].arabic, page.previous.is_none()), (RAIN, true));
    for (place, cause) in [
        ("matar@14000009", "takhrij library add 0350Fallah.Matar"),
        ("other@1", "No edition has the id"),
        ("", "not recognised"),
    ] {
        let error = library.chapter(place, &catalog).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_few_words_are_told_to_be_a_citation_a_title_or_neither() {
    let (library, catalog, _folder) = library();
    let cited = |text| {
        let cited = library.look_up(text, &catalog, 1).unwrap().cited;
        cited.filter(|cited| cited.is_certain).map(|cited| (cited.total, cited.remarks.concat()))
    };
    assert_eq!(cited("Kitab al-Suq 9"), Some((2, String::new())));
    assert_eq!(cited("site@20"), Some((1, String::new())));
    for (text, remark) in
        [("Kitab al-Suq 90", "the highest is 9"), ("sunnah.com/bukhari/2", "does not name one")]
    {
        assert!(
            cited(text).is_some_and(|(total, said)| total == 0 && said.contains(remark)),
            "{text}"
        );
    }
    for text in ["3 days", "rain 3 days", "Suq 9 loaves sold", "love of Allah", ""] {
        assert_eq!(cited(text), None, "{text}");
    }
    let works = |text| library.look_up(text, &catalog, 1).unwrap().works;
    assert_eq!((&*works("المطر")[0].title, works("village").len()), ("Akhbar al-Matar", 0));
}
