//! English for the Arabic of the full library, which `TAKHRIJ_LIBRARY` names.

mod chrf;

use takhrij::{Catalog, ChangeKind, Library, Meaning, MeaningSource, Topic};
use takhrij_text::decisive::{is_negation, is_negative};
use takhrij_text::token;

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
    assert!(phrases >= words + 14.0, "{phrases} against {words}");
}

fn meanings(library: &Library, citation: &str) -> Vec<Meaning> {
    library.show(citation, Catalog::builtin()).unwrap().reports.remove(0).meanings
}

#[test]
#[ignore = "needs the full library"]
fn no_gloss_of_a_negation_lacks_one() {
    let library = library();
    let glosses =
        cases("trace-untranslated").into_iter().flat_map(|case| library.gloss(&case[1]).unwrap());
    let mut negated = 0;
    for phrase in glosses.flat_map(|gloss| gloss.phrases) {
        let has = |text: &str, test: &dyn Fn(&str) -> bool| {
            token::tokens(text).iter().any(|it| test(&it.folded))
        };
        if has(&phrase.arabic, &|word| is_negation("ar", word)) {
            assert!(
                has(phrase.gloss.as_ref().unwrap(), &|word| is_negative("en", word)),
                "{phrase:?}"
            );
            negated += 1;
        }
    }
    assert!(negated > 200, "{negated}");
    let gloss = library.gloss("يؤمن أحدكم حتى يحب لأخيه").unwrap().unwrap().text;
    assert!(!token::tokens(&gloss).iter().any(|it| is_negation("en", &it.folded)), "{gloss}");
}

#[test]
#[ignore = "needs the full library"]
fn an_untranslated_witness_borrows_under_the_lenders_name_and_says_what_is_its_own() {
    let [meaning] = &meanings(&library(), "Musnad al-Shihab 889")[..] else { panic!() };
    assert_eq!(meaning.source, MeaningSource::OtherWitness);
    assert!(meaning.label.contains("Sahih al-Bukhari, no. 13") && meaning.label.contains("nearly"));
    assert!(meaning.text.contains("None of you") && !meaning.text.contains("Narrated"));
    assert_eq!(Vec::from_iter(meaning.phrases.iter().map(|it| &*it.arabic)), ["عبد"]);
}

#[test]
#[ignore = "needs the full library"]
fn an_excerpt_and_what_it_leaves_out_have_each_their_own_stretch_of_the_translation() {
    let trace = library().trace("إنما الأعمال بالنيات وإنما لكل امرئ ما نوى. البخاري 1").unwrap();
    let first = &trace.matches[0];
    let omitted = first.changes.iter().find(|it| it.kind == ChangeKind::OmittedEnding).unwrap();
    let [quoted, omitted] = [&first.meanings, &omitted.meanings].map(|all| &all[0]);
    assert_eq!([quoted.source, omitted.source], [MeaningSource::Translation; 2]);
    assert!(quoted.text.contains("intentions") && !quoted.text.contains("emigrat"), "{quoted:?}");
    assert!(
        omitted.text.contains("emigrat") && !omitted.text.contains("intentions"),
        "{omitted:?}"
    );
}

#[test]
#[ignore = "needs the full library"]
fn the_pastes_language_comes_before_english() {
    let library = library();
    let verse = library.show("Quran 2:177", Catalog::builtin()).unwrap().reports.remove(0).witness;
    let trace = library.trace(&verse.translation("fr").unwrap().text).unwrap();
    assert_eq!(trace.matches[0].meanings[0].language, "fr");
}

#[test]
#[ignore = "needs the full library"]
fn the_rows_of_a_report_have_its_whole_translation() {
    let library = library();
    for number in (1..7000).step_by(350) {
        let shown = library.show(&format!("Bukhari {number}"), Catalog::builtin()).unwrap();
        let report = &shown.reports[0];
        let own = report.meanings.iter().filter(|it| it.source == MeaningSource::Translation);
        let rows = own.flat_map(|it| it.text.split_whitespace());
        assert!(
            rows.eq(report.witness.translation("en").unwrap().text.split_whitespace()),
            "{number}"
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_verse_is_not_said_to_be_perhaps_inauthentic() {
    let (library, paste) = (library(), "إن مع العسر يسرا");
    let trace = library.trace(paste).unwrap();
    assert!(trace.brief.iter().all(|line| line.topic != Topic::Scholars));
    assert!(
        !trace.to_html(paste).contains("authentic")
            && !trace.to_markdown(paste).contains("authentic")
    );
    assert!(
        library
            .trace("الدين النصيحة")
            .unwrap()
            .to_html("الدين النصيحة")
            .contains("not mean authentic")
    );
}

#[test]
#[ignore = "needs the full library"]
fn a_verdict_on_an_entry_that_opens_with_another_saying_is_not_given_as_one_on_this() {
    let trace = library().trace("طلب العلم فريضة على كل مسلم").unwrap();
    let scholars = trace.brief.iter().find(|line| line.topic == Topic::Scholars).unwrap();
    assert!(!scholars.text.contains("It is rejected by Ibn Hibban"), "{scholars:?}");
}

#[test]
#[ignore = "needs the full library"]
fn the_brief_clips_a_long_sentence_at_the_words_that_were_quoted() {
    let trace = library().trace("فإن موتا في عز خير من حياة في ذل").unwrap();
    let saying = trace.brief.iter().find(|line| line.topic == Topic::Saying).unwrap();
    assert!(saying.quotation.as_ref().unwrap().contains("death"), "{saying:?}");
}
