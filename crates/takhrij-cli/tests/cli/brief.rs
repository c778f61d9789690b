//! The brief of an answer, and the English in it, on the invented books.

use serde_json::{Value, json};
use takhrij::Library;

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
fn a_gloss_has_phrases_and_is_called_one_and_says_nothing_where_it_knows_too_little() {
    let sandbox = Sandbox::with_library();
    let library = Library::open(sandbox.path("library")).unwrap();
    let (arabic, english) = sentence(1000);
    let gloss = library.gloss(&arabic).unwrap().unwrap();
    assert!(gloss.label.contains("not a translation"));
    let (text, english) = (gloss.text.to_lowercase(), english.to_lowercase());
    assert!(english.trim_end_matches('.').split(' ').all(|word| text.contains(word)), "{text}");
    let phrases = Vec::from_iter(gloss.phrases.iter().map(|phrase| &*phrase.arabic));
    assert!(phrases.len() < 6 && phrases.join(" ") == arabic, "{phrases:?}");
    assert_eq!(library.gloss("باع زنجبار طشقند").unwrap(), None);
}

#[test]
fn a_borrowed_translation_names_its_book_and_the_word_that_it_does_not_render() {
    let answer = trace(&Sandbox::with_library(), &sentence(1000).0);
    let meaning = &answer["matches"][0]["meanings"][0];
    assert_eq!(meaning["source"], "other_witness");
    let from = line(&answer, "saying")["quoted_from"].as_str().unwrap();
    assert!(from.contains("Akhbar al-Suq") && from.contains("nearly the same words"), "{from}");
    let own = meaning["phrases"][0]["gloss"].as_str().unwrap();
    assert!(from.contains(own) && !meaning["text"].as_str().unwrap().contains(own), "{meaning}");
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
