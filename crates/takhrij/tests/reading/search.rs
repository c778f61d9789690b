use takhrij::{Library, Role, SearchOptions};

use crate::library;

fn numbers(library: &Library, query: &str, options: &SearchOptions) -> Vec<String> {
    let hits = library.search(query, options).unwrap().hits;
    hits.into_iter().map(|hit| hit.witness.number.unwrap_or_default()).collect()
}

#[test]
fn words_phrases_and_exclusions_find_each_witness_once_and_the_closest_first() {
    let (library, ..) = library();
    for (query, expected) in [
        ("نزل المطر", &["7,8", "1", "9b"][..]),
        ("\"نزل المطر\"", &["7,8", "1"]),
        ("\"المطر نزل\"", &[]),
        ("نزل المطر -القريه", &["9b"]),
        ("raining", &["7,8", "9b"]),
        ("village -\"three days\"", &["9a"]),
        ("village -المطر", &["9a"]),
        ("village الخباز", &["9a"]),
        ("(village* \"", &["7,8", "9a"]),
    ] {
        assert_eq!(numbers(&library, query, &SearchOptions::default()), expected, "{query}");
    }
}

#[test]
fn a_snippet_keeps_the_vowels_and_marks_code_points() {
    let (library, ..) = library();
    let results = library.search("\"نزل المطر\"", &SearchOptions::default()).unwrap();
    let snippet = &results.hits[0].snippets[0];
    let [start, end] = snippet.marks[0];
    assert_eq!(snippet.text.chars().take(end).skip(start).collect::<String>(), "نَزَلَ المَطَرُ");
}

#[test]
fn pages_and_filters_keep_a_true_total() {
    let (library, ..) = library();
    let mut options = SearchOptions::default();
    (options.page, options.per_page) = (2, 2);
    let results = library.search("المطر", &options).unwrap();
    assert_eq!((results.total, results.pages, results.hits.len()), (3, 2, 1));
    options.filter.centuries = vec![4];
    let results = library.search("المطر", &options).unwrap();
    assert_eq!((results.total, results.advice), (1, vec!["The last page is 1.".to_owned()]));
}

#[test]
fn an_editors_words_are_searched_only_on_request() {
    let (library, ..) = library();
    let mut options = SearchOptions::default();
    let results = library.search("المطبعة", &options).unwrap();
    assert!(results.hits.is_empty() && !results.advice.is_empty());
    options.editors = true;
    let witness = &library.search("المطبعة", &options).unwrap().hits[0].witness;
    assert_eq!(witness.role, Role::Editor);
    assert!(witness.short_citation().ends_with("the editor's words"));
}
