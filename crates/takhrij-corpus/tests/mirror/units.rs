//! Sermons, letters and prayers are one text each.

use takhrij_corpus::prayers::named;
use takhrij_corpus::report::{Report, Role};
use takhrij_text::token::fold;

use crate::read;

/// The folded Arabic letters of `text`, without hamza, which editions spell in many ways.
pub(crate) fn letters(text: &str) -> String {
    fold(text).chars().filter(|c| ('ا'..='ي').contains(c)).collect()
}

/// The report that an anchor opens.
fn at(reports: &[Report], anchor: u64) -> &Report {
    &reports[reports.partition_point(|report| report.anchor <= anchor) - 1]
}

#[test]
#[ignore = "needs the mirror"]
fn each_place_of_a_named_prayer_starts_a_report_that_runs_to_its_end() {
    let list: toml::Table = include_str!("../../data/catalog/prayers.toml").parse().unwrap();
    let (mut editions, mut places) = (std::collections::HashMap::new(), 0);
    for prayer in list["prayers"].as_array().unwrap() {
        let text = |value: &toml::Value| value.as_str().unwrap().to_owned();
        let refs = prayer["places"].as_array().unwrap().iter().map(|place| text(&place["ref"]));
        let refs: Vec<String> = refs.collect();
        for name in (text(&prayer["latin"]) + ";" + &text(&prayer["arabic"])).split(';') {
            assert_eq!(named(name), refs, "{name}");
        }
        for reference in &refs {
            let (edition, anchor) = reference.split_once('@').unwrap();
            let anchor = u64::from_str_radix(anchor, 16).unwrap();
            let report =
                at(editions.entry(edition.to_owned()).or_insert_with(|| read(edition)), anchor);
            assert_eq!((report.anchor, report.role), (anchor, Role::Report), "{reference}");
            for words in prayer["words"].as_array().unwrap() {
                assert!(
                    letters(&report.arabic).contains(&letters(&text(words))),
                    "{reference} {words:?}"
                );
            }
            places += 1;
        }
    }
    assert!(places >= 59);
}

#[test]
#[ignore = "needs the mirror"]
fn the_letter_to_al_ashtar_is_one_text() {
    let reports = read("Shia20200618");
    let on = |page| {
        let mut third = reports.iter().filter(|report| report.locator.volume == Some(3));
        third.rfind(|report| report.locator.page <= Some(page)).unwrap()
    };
    assert_eq!(on(82).anchor, on(105).anchor);
    assert_eq!((on(82).locator.page, on(82).locator.page_end), (Some(82), Some(111)));
}

#[test]
#[ignore = "needs the mirror"]
fn the_sahifa_has_its_54_prayers_once_each() {
    let reports = read("Shia001111");
    let numbered: Vec<_> =
        reports.iter().filter(|report| report.locator.number.is_some()).collect();
    let numbers = numbered.iter().map(|report| report.locator.number.clone().unwrap());
    assert!(numbers.eq((1..=54).map(|number| number.to_string())));
    let openings = [
        (1, "الأول بلا أول"),
        (7, "تحل به عقد"),
        (20, "وبلغ بإيماني"),
        (27, "وحصن ثغور"),
        (43, "أيها الخلق المطيع"),
        (47, "رب العالمين"),
        (54, "يا فارج الهم"),
    ];
    for (number, words) in openings {
        let start: String = numbered[number - 1].arabic.chars().take(90).collect();
        assert!(start.contains(words), "{number}: {start}");
    }
}

#[test]
#[ignore = "needs the mirror"]
fn a_ref_to_a_piece_that_has_moved_or_been_joined_opens_its_text() {
    let refs = [
        ("Shamela0012014", 0x402ae7e, "هي السبع المثاني"),
        ("Shia001111", 0x4002630, "فصل عليهم وعلى الروحانيين"),
        ("Shia20200618", 0x40010d9, "واجتالتهم الشياطين"),
        ("Shia001114", 0x4002984, "سألته عن المملوك"),
        ("Shia002940", 0x4000141, "مرشد عباده"),
        ("Masaha001003", 0x4003963, "أخبرنا الشيخ الإمام"),
        ("Masaha000146", 0x400019a, "ديني ودين آبائي"),
    ];
    for (edition, anchor, words) in refs {
        assert!(at(&read(edition), anchor).arabic.contains(words), "{edition}@{anchor:x}");
    }
}
