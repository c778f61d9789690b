//! The brief of an answer, and the English in it, on the invented books.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::{HARBOUR_WORDS, sentence};

fn trace(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.run(&["trace", "--json", "--offline", text]).json()
}

fn line<'a>(answer: &'a Value, topic: &str) -> &'a Value {
    let mut lines = answer["brief"].as_array().unwrap().iter();
    lines.find(|line| line["topic"] == topic).unwrap_or(&Value::Null)
}

#[test]
fn a_book_without_a_translation_is_glossed_and_the_gloss_is_called_one() {
    let answer = trace(&Sandbox::with_library(), &sentence(1000).0);
    let (saying, meaning) = (line(&answer, "saying"), &answer["matches"][0]["meanings"][0]);
    assert_eq!(meaning["source"], "gloss");
    assert!(saying["quoted_from"].as_str().unwrap().contains("not a translation"));
    let gloss = saying["quotation"].as_str().unwrap().to_lowercase();
    let english = sentence(1000).1.to_lowercase();
    assert!(english.trim_end_matches('.').split(' ').all(|word| gloss.contains(word)), "{gloss}");
    let phrases = meaning["phrases"].as_array().unwrap();
    let arabic = Vec::from_iter(phrases.iter().map(|phrase| phrase["arabic"].as_str().unwrap()));
    assert!(phrases.len() < 6 && arabic.join(" ") == sentence(1000).0, "{phrases:?}");
}

#[test]
fn a_gloss_that_knows_too_little_says_nothing() {
    let answer = trace(&Sandbox::with_library(), "أصلح البحارة الشراع القديم قبل هبوب الريح");
    let meanings = answer["matches"][0]["meanings"].as_array().unwrap();
    let saying = line(&answer, "saying");
    assert!(meanings.is_empty() && saying["quotation"].is_null(), "{meanings:?}");
    assert!(saying["text"].as_str().unwrap().contains("know too few of its words"));
}

#[test]
fn a_translated_report_is_given_in_its_translators_words() {
    let (arabic, english) = sentence(7);
    let answer = trace(&Sandbox::with_library(), &arabic);
    assert_eq!(answer["matches"][0]["meanings"][0]["source"], "translation");
    assert_eq!(line(&answer, "saying")["quotation"], json!(english));
    assert_eq!(line(&answer, "change")["text"], "None: these are the book's words.");
}

#[test]
fn the_terminal_and_the_saved_files_lead_with_the_same_lines() {
    let sandbox = Sandbox::with_library();
    let paste = format!("{HARBOUR_WORDS}. Bihar al-Anwar 3/40");
    let answer = trace(&sandbox, &paste);
    let cited = line(&answer, "citations")["text"].as_str().unwrap();
    assert!(cited.ends_with("not checked: we do not have this book."), "{cited}");

    let folder = tempfile::tempdir().unwrap();
    for name in ["answer.md", "answer.html"] {
        let path = folder.path().join(name);
        let screen =
            sandbox.run(&["trace", &paste, "--save", path.to_str().unwrap()]).exits(0).stdout;
        for text in [screen, std::fs::read_to_string(path).unwrap()] {
            let marks = [
                "Found in",
                "Where:",
                "It reads:",
                "Scholars:",
                "Changes:",
                "Citations:",
                HARBOUR_WORDS,
            ];
            let places = marks.map(|mark| text.rfind(mark).expect(mark));
            assert!(places.is_sorted(), "{text}");
        }
    }
}

#[test]
fn nothing_of_a_text_that_was_not_found_is_told_as_its_source() {
    let answer =
        trace(&Sandbox::with_library(), "Penguins juggle violins beneath the glacier on Tuesdays");
    assert_eq!(answer["brief"], json!([]));
}
