//! A saying has one family, however it is asked for.

use takhrij::{Catalog, Parallel, Parallels, ParallelsOptions, Relation};
use takhrij_text::token::fold;

use crate::library;

fn family(text: &str) -> Parallels {
    let mut options = ParallelsOptions::default();
    options.per_page = usize::MAX;
    library().parallels_with(text, &options).unwrap()
}

fn reference(citation: &str) -> String {
    library().show(citation, Catalog::builtin()).unwrap().reports.remove(0).witness.reference
}

fn same(answer: &Parallels) -> impl Iterator<Item = &Parallel> {
    answer.matches.iter().filter(|found| found.relation.is_same())
}

fn numbers<'a>(answer: &'a Parallels, title: &str) -> Vec<&'a str> {
    let there = same(answer).filter(|found| found.witness.title == title);
    there.filter_map(|found| found.witness.number.as_deref()).collect()
}

fn size_and_earliest(answer: &Parallels) -> (usize, String) {
    let family = answer.family.as_ref().expect(&answer.summary);
    (family.counts.same(), family.earliest.as_ref().unwrap().reference.clone())
}

#[test]
#[ignore = "needs the full library"]
fn any_wording_or_language_gives_the_same_family() {
    let master = reference("Tirmidhi 3713");
    for texts in [
        &["من كنت مولاه فعلي مولاه", "For whomever I am master, Ali is his master", &master][..],
        &["إنما الأعمال بالنيات", "الأعمال بالنية", "العمل بالنية", "Actions are by intentions"],
        &["اطلبوا العلم ولو بالصين", "Seek knowledge even in China"],
    ] {
        let first = size_and_earliest(&family(texts[0]));
        for text in &texts[1..] {
            assert_eq!(size_and_earliest(&family(text)), first, "{text}");
        }
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_report_lists_the_sayings_within_it() {
    let report = family(&reference("Ibn Majah 121"));
    assert_eq!(report.sayings.len(), 3);
    let master = &report.sayings[0];
    let own = family(&master.saying.as_ref().unwrap().reference);
    assert_eq!(size_and_earliest(&own), size_and_earliest(&family("من كنت مولاه فعلي مولاه")));
    assert_eq!(master.counts.same(), size_and_earliest(&own).0);
    assert!(master.counts.same() > 470 && numbers(&own, "Sunan Ibn Maja").contains(&"121"));
}

#[test]
#[ignore = "needs the full library"]
fn a_report_that_holds_the_saying_among_other_things_is_a_witness() {
    let intentions = family("Actions are by intentions");
    assert_eq!(numbers(&intentions, "Sahih al-Bukhari").len(), 7);
    assert!(numbers(&intentions, "Sahih Muslim").contains(&"1907a"));
    assert!(intentions.matches.iter().all(|found| found.share > 0.4));
    assert!(numbers(&family("إني تارك فيكم الثقلين"), "Sahih Muslim").contains(&"2408a"));
    let sects = family("My community will split into seventy-three sects").family.unwrap();
    assert!(sects.earliest.unwrap().died.unwrap() < 300);
}

#[test]
#[ignore = "needs the full library"]
fn a_word_that_changes_the_sense_parts_two_sayings() {
    let has = |found: &Parallel, words: &[&str]| {
        let text = fold(&found.witness.arabic);
        text.split(' ').any(|word| words.contains(&word))
    };
    let (kurr, jars) = (["كر", "كرا", "الكر"], ["قلتين", "القلتين"]);
    for (text, own, other) in [
        ("إذا كان الماء قدر كر لم ينجسه شيء", &kurr[..], &jars[..]),
        ("إذا كان الماء قلتين لم ينجسه شيء", &jars, &kurr),
    ] {
        let answer = family(text);
        assert!(same(&answer).count() > 5, "{text}");
        assert!(!same(&answer).any(|found| has(found, other) && !has(found, own)), "{text}");
        let is_other = |found: &Parallel| found.relation == Relation::Related && has(found, other);
        assert!(answer.matches.iter().any(is_other), "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn another_time_parts_even_long_sayings() {
    let friday = family("إن في الجمعة ساعة لا يوافقها عبد مسلم يسأل الله فيها شيئا إلا أعطاه");
    assert!(same(&friday).count() > 20);
    assert!(!same(&friday).any(|found| fold(&found.witness.arabic).contains("في الليل ساعه لا")));
}

#[test]
#[ignore = "needs the full library"]
fn everyday_words_of_the_same_roots_are_no_witness() {
    let answer = family("خيركم خيركم لأهله");
    assert!(same(&answer).count() > 25);
    let is_it = |own: &&takhrij::Wording| fold(&own.arabic).contains("كم");
    assert!(answer.wordings.iter().filter(|own| own.is_same).all(|own| is_it(&own)));
    let mosque = family("من بنى لله مسجدا بنى الله له بيتا في الجنة");
    assert_eq!(numbers(&mosque, "Sahih al-Bukhari"), ["450"]);
    assert!(numbers(&mosque, "Sahih Muslim").iter().all(|number| number.starts_with("533")));
}

#[test]
#[ignore = "needs the full library"]
fn a_family_is_arranged_by_companion_and_route() {
    let answer = family("إنما الأعمال بالنيات");
    let first = &answer.accounts[0];
    assert_eq!(first.from.as_deref(), Some("Umar ibn al-Khattab"));
    assert!(fold(first.routes[0].through.as_ref().unwrap()).starts_with("علقمه"));
    // Al-Bayhaqi cites the saying in passing, after another report of this Companion.
    let is_abu_musa = |own: &takhrij::Account| own.from.as_deref() == Some("Abu Musa al-Ash'ari");
    assert!(!answer.accounts.iter().any(is_abu_musa));
}
