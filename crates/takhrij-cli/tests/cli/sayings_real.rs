//! Short sayings, on the real books. `TAKHRIJ_LIBRARY` must name the full library.

use serde_json::Value;
use takhrij_text::token::fold;

use crate::real::takhrij;

fn trace(text: &str) -> Value {
    takhrij(&["trace", text]).json()
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_is_shown_in_its_own_words_and_not_in_others_of_the_same_roots() {
    for (text, words) in [
        ("Fast, and you will have good health", "صوموا تصحوا"),
        ("Die before your death", "موتوا قبل أن تموتوا"),
        ("The pens are lifted and the pages are dry", "وجفت الصحف"),
        ("Love of your homeland belongs to faith", "حب الوطن"),
        ("هر که خود را شناخت پروردگارش را شناخت", "عرف نفسه"),
        ("নামাজ জান্নাতের চাবি", "مفتاح الجنة"),
    ] {
        let arabic = fold(trace(text)["matches"][0]["arabic"].as_str().unwrap());
        assert!(arabic.contains(&fold(words)), "{text}: {arabic}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_is_shown_in_the_book_that_people_cite() {
    for (text, titles) in [
        ("War is deceit", &["Sahih al-Bukhari", "Sahih Muslim"][..]),
        (
            "The best of you are the ones best to their wives",
            &["Jami al-Tirmidhi", "Sunan Ibn Maja"],
        ),
        ("المؤمن مرآة المؤمن", &["Sunan Abi Dawud"]),
        ("حسين مني وأنا من حسين", &["Jami al-Tirmidhi", "Sunan Ibn Maja"]),
        ("They plot and Allah plots, and Allah is the best of plotters", &["Quran"]),
    ] {
        let answer = trace(text);
        let title = answer["matches"][0]["title"].as_str().unwrap();
        assert!(answer["verdict"] == "found" && titles.contains(&title), "{text}: {title}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_sentence_with_some_words_of_a_famous_saying_is_not_found() {
    for text in [
        "The best neighbour is the one who lends you his ladder",
        "A life without spreadsheets is not worth living",
        "The food at the wedding came late",
    ] {
        assert_ne!(trace(text)["verdict"], "found", "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_whole_sentence_that_many_reports_hold_is_found_though_its_number_is_wrong() {
    let answer = trace(
        "The Prophet said that a woman is married for six things: for her wealth, for her lineage, \
         for her beauty and for her religion, so choose the religious one.",
    );
    assert_eq!(answer["verdict"], "found");
    assert_eq!(answer["matches"][0]["changes"][0]["kind"], "number");
}

#[test]
#[ignore = "needs the full library"]
fn a_copied_translation_leads_to_the_report_that_it_translates() {
    let shown = takhrij(&["show", "Nasai 4199"]).json();
    let report = &shown["reports"][0];
    let translations = report["translations"].as_array().unwrap();
    let english = translations.iter().find(|own| own["language"] == "en").unwrap();
    let answer = trace(english["text"].as_str().unwrap());
    let mut matches = answer["matches"].as_array().unwrap().iter();
    assert!(matches.any(|found| found["ref"] == report["ref"]), "{answer}");
}
