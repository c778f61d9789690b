use rustc_hash::FxHashMap;

use super::*;
use crate::token;

struct Learned(FxHashMap<u64, Entry>);

impl Phrasebook for Learned {
    fn phrase(&self, key: u64) -> Option<(u8, &str)> {
        self.0.get(&key).map(|entry| (entry.agreement, &*entry.english))
    }

    fn usual(&self, word: &str) -> Option<&str> {
        word.contains("تمر").then_some("dates")
    }

    fn stem<'a>(&self, word: &'a str) -> Option<&'a str> {
        word.find("تمر").map(|at| &word[at..at + "تمر".len()])
    }
}

/// Each pair is learned three times. A digit after an English word is the Arabic word that it renders.
fn learned(pairs: &[(&str, &str)]) -> Learned {
    let bare = |word: &'static str| word.trim_end_matches(char::is_numeric);
    let leaked = |text: &str| -> &'static str { token::fold(text).leak() };
    let arabic: Vec<&str> = pairs.iter().flat_map(|pair| leaked(pair.0).split(' ')).collect();
    let english: Vec<&str> =
        pairs.iter().flat_map(|pair| pair.1.to_owned().leak().split(' ').map(bare)).collect();
    let number = |all: &[&str], word: &str| all.iter().position(|own| *own == word).unwrap() as u32;
    let mut examples = Examples::new(&arabic, &english);
    for (report, translation) in pairs.iter().flat_map(|pair| [pair; 3]) {
        let report = Vec::from_iter(leaked(report).split(' ').map(|word| number(&arabic, word)));
        let word = |typed: &str| {
            let (word, link) = typed.split_at(typed.trim_end_matches(char::is_numeric).len());
            let link = link.parse().ok().map(|at| (at, 0.9));
            TranslatedWord { word: number(&english, word), follows_pause: false, link }
        };
        examples.add(&report, &Vec::from_iter(translation.split(' ').map(word)));
    }
    Learned(learn(&examples, &english).into_iter().map(|entry| (entry.key, entry)).collect())
}

fn glossed(book: &Learned, idiom: Idiom, text: &str) -> Vec<String> {
    let folded = token::fold(text);
    let phrases = gloss(&Vec::from_iter(folded.split(' ')), |_| false, idiom, book);
    phrases.into_iter().map(|phrase| phrase.english.unwrap_or("?".into())).collect()
}

#[test]
fn a_word_is_glossed_by_its_neighbours_and_in_the_order_of_english() {
    let book = learned(&[
        ("عين الماء", "the spring0 of water1"),
        ("عين الخباز", "the baker1 eye0"),
        ("فتح الخباز", "the baker1 opened0"),
    ]);
    let check = |text| glossed(&book, Idiom::Reports, text);
    assert_eq!(check("فتح الخباز عين الماء"), ["the baker opened", "the spring of water"]);
    assert_eq!(check("عين الخباز"), ["the baker eye"]);
}

#[test]
fn no_phrase_loses_a_negation_or_gains_one() {
    let book = learned(&[
        ("لا يبيع التاجر", "the merchant2 keeps0 selling1"),
        ("ما باع الطحان", "the miller2 sold1"),
        ("يبيع حتى يربح", "none0 sells0 until1 he profits2"),
        ("نام الحارس", "the guard1 did not0 wake0"),
    ]);
    let check = |text| glossed(&book, Idiom::Reports, text).join(" ");
    assert!(check("لا يبيع التاجر").starts_with("not "));
    assert!(check("ما باع الطحان").starts_with("what/not "));
    assert!(!check("يبيع حتى يربح").contains("none"));
    assert_eq!(check("نام الحارس"), "sleep the guard");
}

#[test]
fn an_unseen_form_is_glossed_from_its_parts_and_an_unknown_word_not_at_all() {
    let found = glossed(&learned(&[]), Idiom::Reports, "وتمرهم بالتمر زنجبار 12");
    assert_eq!(found, ["and their dates", "with the dates", "?", "12"]);
}

#[test]
fn a_critics_term_has_its_own_sense_in_his_book_alone() {
    let book = learned(&[("موضوع", "placed0")]);
    assert_eq!(glossed(&book, Idiom::Reports, "موضوع"), ["placed"]);
    let found = glossed(&book, Idiom::Critics, "موضوع ولا أصل له");
    assert_eq!(found, ["fabricated", "and it has no basis"]);
}

#[test]
fn honorifics_and_small_words_are_known_as_editions_write_them() {
    assert_eq!(honorific("عزّ و جلّ"), Some("the Mighty and Majestic"));
    assert_eq!([as_written("عَلَى"), as_written("علي")], [Some("on"), None]);
}
