//! A table of grades must fit what is known of its reports, and each column must be its author's.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use takhrij_corpus::report::Report;
use takhrij_text::token;

use super::{find, number, reports};

/// The graded editions that go by cited number, each with a printed edition that has those numbers.
const SUNAN: [(&str, &str); 4] = [
    ("json-abudawud", "JK000142"),
    ("json-tirmidhi", "Shamela0001435"),
    ("json-nasai", "JK000130"),
    ("json-ibnmajah", "JK000141"),
];

fn grade<'a>(report: &'a Report, author: &str) -> Option<&'a str> {
    report.grades.iter().find(|grade| grade.author == author).map(|grade| &*grade.grade)
}

fn graders(reports: &[Report]) -> BTreeSet<&str> {
    reports.iter().flat_map(|report| &report.grades).map(|grade| &*grade.author).collect()
}

fn is_weak(grade: &str) -> bool {
    ["Daif", "Munkar", "Shadh", "Mawdu", "ضعيف", "منكر", "شاذ", "موضوع"]
        .iter()
        .any(|term| grade.contains(term))
}

fn share(tests: impl Iterator<Item = bool>) -> f64 {
    let (passed, all) =
        tests.fold((0, 0), |(passed, all), test| (passed + u32::from(test), all + 1));
    assert!(all >= 10, "only {all} to judge by");
    f64::from(passed) / f64::from(all)
}

fn folded(report: &Report) -> String {
    let words: Vec<_> = token::words(&report.arabic).into_iter().map(|word| word.folded).collect();
    words.join(" ")
}

/// Whether al-Bukhari has each report, with most of its chain and words.
fn in_bukhari(others: &[Report]) -> Vec<bool> {
    let phrases = |report: &Report| -> HashSet<String> {
        let text = folded(report);
        text.split(' ').collect::<Vec<_>>().windows(3).map(|words| words.join(" ")).collect()
    };
    let mut holders = HashMap::<String, Vec<usize>>::new();
    for (at, report) in reports("json-bukhari").iter().enumerate() {
        phrases(report).into_iter().for_each(|phrase| holders.entry(phrase).or_default().push(at));
    }
    let is_held = |report: &Report| {
        let phrases = phrases(report);
        let telling: Vec<_> = phrases
            .iter()
            .map(|phrase| holders.get(phrase).map_or(&[][..], |h| h))
            .filter(|h| h.len() < 40)
            .collect();
        let mut shared = HashMap::<usize, usize>::new();
        telling.iter().copied().flatten().for_each(|at| *shared.entry(*at).or_default() += 1);
        shared.into_values().any(|count| count >= 10 && count * 2 >= telling.len())
    };
    others.iter().map(is_held).collect()
}

#[test]
#[ignore = "needs the mirror"]
fn what_al_bukhari_has_by_the_same_chain_is_hardly_ever_weak() {
    for edition in SUNAN.map(|pair| pair.0).into_iter().chain(["json-malik"]) {
        let (reports, shared) = (reports(edition), in_bukhari(reports(edition)));
        for author in graders(reports) {
            let shared = reports.iter().zip(&shared).filter(|(_, shared)| **shared);
            let weak = share(shared.filter_map(|(report, _)| grade(report, author)).map(is_weak));
            println!("{edition}, {author}: {weak:.3} weak");
            assert!(weak <= 0.03, "{edition}, {author}");
        }
    }
}

#[test]
#[ignore = "needs the mirror"]
fn the_musnad_has_no_grades() {
    assert_eq!(graders(reports("itqan-ahmad")), BTreeSet::new());
}

#[test]
#[ignore = "needs the mirror"]
fn no_column_repeats_another_or_the_compilers_own_words() {
    for (edition, _) in SUNAN {
        let (reports, authors) = (reports(edition), graders(reports(edition)));
        for (a, b) in
            authors.iter().flat_map(|a| authors.iter().map(move |b| (a, b))).filter(|(a, b)| a < b)
        {
            // Two scholars often agree that a report is sound, and seldom in every finer term.
            let pairs = reports.iter().filter_map(|report| grade(report, a).zip(grade(report, b)));
            let alike =
                share(pairs.filter(|pair| *pair != ("Sahih", "Sahih")).map(|(a, b)| a == b));
            assert!(alike < 0.6, "{edition}: {a} and {b} agree in {alike:.2}");
        }
    }
    let tirmidhi = reports("json-tirmidhi");
    let his_words: Vec<_> =
        tirmidhi.iter().filter(|r| folded(r).contains("حديث حسن صحيح")).collect();
    for author in graders(tirmidhi) {
        let grades = his_words.iter().filter_map(|report| grade(report, author));
        assert!(
            share(grades.map(|grade| ["Hasan Sahih", "حسن صحيح"].contains(&grade))) < 0.3,
            "{author}"
        );
    }
}

#[test]
#[ignore = "needs the mirror"]
fn no_grade_goes_by_a_number_on_which_the_editions_differ() {
    let mut doubtful = BTreeMap::<&str, Vec<&str>>::new();
    for (cited, printed) in SUNAN {
        let ((book, ours), (_, theirs)) = (find(cited), find(printed));
        for (ours, theirs) in book.copies(ours, theirs) {
            let (ours, theirs) = (&reports(cited)[ours], &reports(printed)[theirs]);
            let by_number = ours.grades.iter().any(|grade| grade.grade.is_ascii());
            if by_number && number(theirs).is_some() && number(ours) != number(theirs) {
                doubtful.entry(cited).or_default().extend(ours.locator.number.as_deref());
            }
        }
    }
    assert_eq!(doubtful, BTreeMap::new());
}

#[test]
#[ignore = "needs the mirror"]
fn al_albanis_column_agrees_with_his_own_book() {
    let editions = ["json-tirmidhi", "Shamela0000782"].map(crate::read);
    let mut differ = Vec::new();
    let links = takhrij_corpus::link(&[&editions[0], &editions[1]]);
    let pairs = links.iter().map(|group| (&editions[0][group[0].1], &editions[1][group[1].1]));
    let agree = share(pairs.filter_map(|(extract, own)| {
        let agree = is_weak(grade(extract, "Al-Albani")?)
            == is_weak(grade(own, "Al-Albani")?.split(' ').next()?);
        differ.extend(extract.locator.number.as_deref().filter(|_| !agree));
        Some(agree)
    }));
    assert_eq!((agree, differ), (1.0, vec![]));
}

#[test]
#[ignore = "needs the mirror"]
fn the_muwattas_grades_know_who_speaks() {
    for stretch in reports("json-malik").chunks(200) {
        let fits = stretch.iter().filter_map(|report| {
            let grade = &report.grades.first()?.grade;
            let stops_short = grade.contains("Mauquf") || grade.contains("Maqtu");
            Some(stops_short != token::fold(&report.arabic).contains(&token::fold("صلى الله")))
        });
        assert!(share(fits) >= 0.83);
    }
}

#[test]
#[ignore = "needs the mirror"]
fn al_majlisis_grades_fit_the_chains() {
    let marks =
        [("النوفلي عن السكوني", &["ضعيف"][..]), ("رفعه", &["مرفوع", "مرسل", "ضعيف", "مجهول"])];
    for (edition, (mark, terms)) in
        ["itqan-kafi", "thaqalayn-kafi"].into_iter().flat_map(|e| marks.map(|m| (e, m)))
    {
        let in_chain = |report: &&Report| {
            folded(report).chars().take(110).collect::<String>().contains(&token::fold(mark))
        };
        let grades = reports(edition)
            .iter()
            .filter(in_chain)
            .filter_map(|r| grade(r, "Allamah Baqir al-Majlisi"));
        assert!(
            share(grades.map(|grade| terms.iter().any(|term| grade.contains(term)))) >= 0.8,
            "{edition}"
        );
    }
}
