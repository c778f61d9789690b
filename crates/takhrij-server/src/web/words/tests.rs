use std::fs;
use std::path::Path;

use super::*;

/// The Rust source under a folder, with its strings' continued lines joined.
fn source(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => source(&path),
        path if path.ends_with("tests.rs") => String::new(),
        path => fs::read_to_string(path).unwrap(),
    };
    let all: String = fs::read_dir(folder).unwrap().map(read).collect();
    all.split("\\\n").map(str::trim_start).collect::<String>().replace("\\\"", "\"")
}

/// So that whoever rewords a sentence of the library is told to reword its pattern.
#[test]
fn every_pattern_is_still_a_sentence_of_the_library() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let source = ["takhrij", "takhrij-text", "takhrij-server"]
        .map(|name| source(&crates.join(name).join("src")))
        .concat();
    let source = source + include_str!("../../../../takhrij-messages/data/en.ftl");
    let [english, arabic] = &*STRINGS;
    assert!(english.sentences.keys().all(|pattern| arabic.sentences.contains_key(pattern)));
    let mut gone = Vec::new();
    for (pattern, form) in arabic.sentences.iter().chain(&english.sentences) {
        assert_eq!(pattern.matches("{}").count(), form.matches("{}").count(), "{pattern}");
        // Some sentences are put together from clauses, so one whole clause must do.
        let clauses = pattern
            .split(['{', '}', '.', ';', ':'])
            .map(|clause| clause.trim().trim_end_matches(" the"));
        let longest = clauses.max_by_key(|clause| clause.len()).unwrap();
        gone.extend((!source.contains(longest)).then_some(pattern));
    }
    assert!(gone.is_empty(), "reword these in data/ar.toml: {gone:#?}");
}

#[test]
fn sentences_are_translated_with_their_citations_or_stay_whole() {
    let mut work = Work::default();
    (work.title, work.title_arabic) = ("al-Suq".into(), "السوق".into());
    let works = [work];
    let words = Words { language: Language::Arabic, works: [&works, &[]] };
    let said = |text| words.said(text).into_string().replace(['\u{2068}', '\u{2069}'], "");
    assert_eq!(
        said(
            "It is in al-Suq, no. 3, pp. 7-8. The paste is far from its wording, so compare the two."
        ),
        "<span>هو في السوق، رقم 3، ص 7-8. النص بعيد عن لفظه، فقارن بينهما.</span>"
    );
    assert_eq!(
        said("It is in al-Suq. A <new> sentence."),
        "<span lang=\"en\" dir=\"ltr\">It is in al-Suq. A &lt;new&gt; sentence.</span>"
    );
}
