//! `library add --language`.

use serde_json::Value;

use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR, MARKET};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.translate_garden(&["ar", "en", "fr", "ur"]);
    sandbox
}

fn languages(sandbox: &Sandbox) -> Vec<Value> {
    let shown = sandbox.run(&["show", "db-garden@0", "--json"]).exits(0).json();
    let translations = shown["reports"][0]["translations"].as_array().unwrap();
    translations.iter().map(|translation| translation["language"].clone()).collect()
}

#[test]
fn a_language_joins_a_tier_without_the_others() {
    let sandbox = sandbox();
    let run = sandbox.run(&["library", "add", "starter", "--language", "ur"]).exits(0);
    assert!(run.stderr.contains("Fetching 5 files"), "{run:#?}");
    assert_eq!(sandbox.held(), [MARKET, HARBOUR, GARDEN]);
    assert_eq!(languages(&sandbox), ["en", "ur"]);

    let run = sandbox.run(&["library", "add", "--language", "French"]).exits(0);
    assert!(run.stderr.contains("Fetching 1 file "), "{run:#?}");
    assert_eq!(languages(&sandbox), ["en", "fr", "ur"]);
}

#[test]
fn languages_alone_bring_the_starter_tier_to_an_empty_library_only() {
    let (sandbox, add) = (sandbox(), ["library", "add", "--language", "fr", "--language", "ur"]);
    sandbox.run(&add).exits(0);
    assert_eq!((sandbox.held().len(), languages(&sandbox).len()), (3, 3));
    sandbox.run(&["library", "remove", MARKET]).exits(0);
    sandbox.run(&add).exits(0);
    assert_eq!(sandbox.held(), [HARBOUR, GARDEN]);
}

#[test]
fn an_unknown_language_lists_the_known_ones_and_changes_nothing() {
    let sandbox = sandbox();
    let run = sandbox.run(&["library", "add", "starter", "--language", "xx"]);
    run.fails_with(&["`xx`", "fr (French), ur (Urdu)"]);
    sandbox.write("book.txt", "غرس الفلاح شجر الزيتون");
    let run = sandbox.run(&["library", "add", "book.txt", "--language", "fr", "--language", "ur"]);
    run.fails_with(&["--language", "only one"]);
    assert!(!sandbox.path("library").exists());
}
