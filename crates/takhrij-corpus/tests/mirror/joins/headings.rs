//! An English heading must fit its own Arabic, and no worse than the headings around it.

use std::collections::HashSet;

use takhrij_corpus::report::Report;

use super::alignment::{Aligner, stem_all};
use super::{BOOKS, reports};

/// Each Arabic heading that has English, once, in order.
fn paired(reports: &[Report]) -> Vec<(&str, &str)> {
    let pairs =
        reports.iter().flat_map(|report| report.chapter.iter().zip(&report.chapter_english));
    let pairs = pairs.filter_map(|(own, english)| Some((&**own, english.as_deref()?)));
    let mut seen = HashSet::new();
    pairs.filter(|&(own, english)| own != english && seen.insert((own, english))).collect()
}

#[test]
#[ignore = "needs the mirror"]
fn arabic_editions_get_the_english_of_their_headings() {
    for (edition, fewest) in [
        ("quran-json", 114),
        ("json-bukhari", 97),
        ("JK000141", 1500),
        ("JK000130", 2200),
        ("Shamela0001435", 1750),
        ("Masaha000001", 440),
        ("Shia001149", 600),
        ("Shia001137", 800),
        ("shiavault-ghurar", 715),
    ] {
        let count = paired(reports(edition)).len();
        assert!(count >= fewest, "{edition} has English for {count} headings");
    }
}

#[test]
#[ignore = "needs the mirror"]
fn no_run_of_english_headings_renders_its_neighbours() {
    let editions = BOOKS.iter().flat_map(|book| &book.editions);
    let pairs = editions.flat_map(|(edition, reports)| {
        paired(reports).into_iter().map(|(arabic, english)| (&edition.id, arabic, english))
    });
    let pairs: Vec<_> = pairs.collect();
    let as_report = |&(_, arabic, english): &(_, &str, &str)| {
        let mut report = Report::default();
        // The copies of one heading are in one half, so none is judged by another.
        report.anchor = english.bytes().map(u64::from).sum::<u64>() << 8;
        report.arabic = arabic.to_owned();
        report
    };
    let headings: Vec<Report> = pairs.iter().map(as_report).collect();
    let (arabic, shares) = stem_all(&headings.iter().collect::<Vec<_>>());
    let telling: Vec<String> = pairs.iter().map(|pair| without_formula(pair.2)).collect();
    let bitext: Vec<_> = arabic.iter().zip(telling.iter().map(String::as_str)).collect();
    let aligner = Aligner::new("en", &bitext, &shares);
    let fit = |at: usize, by: isize| {
        let other = arabic.get(at.wrapping_add_signed(by));
        other.map_or(0.0, |other| aligner.evidence(at, usize::MAX, other).0)
    };
    assert!(pairs.len() > 15_000, "{}", pairs.len());
    let fitting = (0..pairs.len()).filter(|&at| fit(at, 0) > fit(at, 1).max(fit(at, -1))).count();
    assert!(fitting * 10 > pairs.len() * 7, "{fitting} of {}", pairs.len());
    // One heading is too short to judge alone. A source that slips does so for a stretch.
    for by in [-2, -1, 1, 2] {
        let leads: Vec<f32> = (0..pairs.len()).map(|at| fit(at, by) - fit(at, 0)).collect();
        let slipped = leads.windows(3).position(|run| run.iter().all(|&lead| lead > 2.0));
        assert_eq!(slipped.map(|at| &pairs[at..at + 3]), None, "off by {by}");
    }
}

#[test]
#[ignore = "needs the mirror"]
fn a_heading_does_not_take_the_english_of_another() {
    for (edition, words, english) in [
        ("Shamela0001435", "ترك العيب للنعمة", None),
        ("Shamela0001435", "ميراث المولى الأسفل", None),
        ("Shamela0001435", "ميراث المرأة من دية زوجها", None),
        ("Shamela0001435", "في ميراث الخال", Some("Maternal Uncle")),
        ("db-muslim", "كتاب الرقاق", Some("Heart-Melting")),
    ] {
        let found = paired(reports(edition)).into_iter().find(|pair| pair.0.contains(words));
        assert_eq!(found.is_some(), english.is_some(), "{words}: {found:?}");
        assert!(found.zip(english).is_none_or(|(pair, own)| pair.1.contains(own)), "{found:?}");
    }
}

/// Without the words that most headings have, whatever their Arabic.
fn without_formula(english: &str) -> String {
    const FORMULA: &str = "what has been was is are related narrated reported about concerning regarding \
        chapter chapters on the of a an to in for that and it his he one who with from";
    let words = english.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
    words.filter(|word| FORMULA.split(' ').all(|own| own != word)).collect::<Vec<_>>().join(" ")
}
