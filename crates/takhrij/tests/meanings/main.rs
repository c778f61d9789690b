//! English for the Arabic of the full library, which `TAKHRIJ_LIBRARY` names.

mod chrf;

use takhrij::Library;

fn library() -> Library {
    Library::open(std::env::var_os("TAKHRIJ_LIBRARY").expect("TAKHRIJ_LIBRARY")).unwrap()
}

/// Each case's published English and its Arabic.
fn cases(name: &str) -> Vec<[String; 2]> {
    let path = format!("{}/../../../shared/eval/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let case = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        ["text", "arabic"].map(|field| case[field].as_str().unwrap().to_owned())
    };
    std::fs::read_to_string(path).unwrap().lines().map(case).collect()
}

#[test]
#[ignore = "needs the full library"]
fn the_gloss_is_nearer_to_a_published_translation_than_each_words_commonest_rendering() {
    let (library, cases) = (library(), cases("trace-untranslated"));
    let score = |gloss: &dyn Fn(&str) -> String| {
        chrf::of(cases.iter().map(|[english, arabic]| (gloss(arabic), english.clone())))
    };
    let words = score(&|arabic| library.gloss_word_by_word(arabic).unwrap());
    let phrases =
        score(&|arabic| library.gloss(arabic).unwrap().map_or(String::new(), |it| it.text));
    println!("chrF: {words:.1} word by word, {phrases:.1} by phrases");
    assert!(phrases >= words + 8.0, "{phrases} against {words}");
}
