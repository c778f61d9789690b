//! `trace` and `show` on the real books. `TAKHRIJ_LIBRARY` must name the full library.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::Run;

const BUKHARI: &str = "0256Bukhari.Sahih";
const README: &str =
    "actions are judged by their intentions, and each person gets what he intended";

pub(crate) fn takhrij(arguments: &[&str]) -> Run {
    assert!(std::env::var_os("TAKHRIJ_LIBRARY").is_some(), "set TAKHRIJ_LIBRARY");
    let mut command = Command::new(env!("CARGO_BIN_EXE_takhrij"));
    command.args(["--offline", "--json"]).args(arguments);
    Run::of(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
}

fn trace(text: &str) -> Value {
    takhrij(&["trace", text]).json()
}

pub(crate) fn example(name: &str) -> String {
    let mirror = PathBuf::from(std::env::var_os("TAKHRIJ_MIRROR").unwrap());
    std::fs::read_to_string(mirror.join("../examples").join(name)).unwrap()
}

/// The values of some fields, as one array.
fn fields(value: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| value[name].clone()).collect()
}

pub(crate) fn each(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

fn finds_the_examples(library: &[&str]) {
    for (text, place) in [
        (example("ibn-abbas.txt"), json!(["0381IbnBabawayhSaduq.KamalDin", "1", 250, 252])),
        (example("abu-salma.txt"), json!(["0412IbnAhmadQummi.MiatManqaba", "17", 37, 40])),
        (README.to_owned(), json!([BUKHARI, "1", null, null])),
    ] {
        let answer = takhrij(&[library, &["trace", &text]].concat()).exits(0).json();
        assert_eq!(fields(&answer["matches"][0], &["work", "number", "page", "page_end"]), place);
        assert_eq!(answer["splices"], json!([]));
    }
}

#[test]
#[ignore = "needs the full library"]
fn the_examples_are_found_in_the_full_library() {
    finds_the_examples(&[]);
    let kinds = each(&trace(&example("ibn-abbas.txt"))["matches"][0]["changes"], "kind");
    assert!(kinds.as_array().unwrap().contains(&json!("omitted_ending")), "{kinds}");
}

#[test]
#[ignore = "needs the full library"]
fn a_cited_work_that_has_a_sayings_few_words_in_another_order_does_not_have_the_saying() {
    let answer = trace("Zamzam water is for whatever it is drunk for (Sahih Bukhari)");
    assert_eq!(answer["matches"][0]["work"], "0273IbnMaja.Sunan");
    assert_ne!(answer["citations"][0]["status"], "confirmed");
}

#[test]
#[ignore = "needs the mirror"]
fn a_first_run_installs_starter_and_finds_the_examples() {
    let folder = tempfile::tempdir().unwrap();
    finds_the_examples(&["--library", folder.path().to_str().unwrap()]);
}

#[test]
#[ignore = "needs the full library"]
fn six_citations_run_together_each_get_their_status() {
    let citations = &trace(&example("abu-salma.txt"))["citations"];
    let statuses =
        json!(["confirmed", "elsewhere", "elsewhere", "elsewhere", "not_held", "not_held"]);
    assert_eq!(each(citations, "status"), statuses);
    assert_eq!(citations[3]["work"], "0460ShaykhTusi.Ghayba");
    assert!(
        citations[3]["alternatives"][0].as_str().unwrap().contains("related"),
        "{}",
        citations[3]
    );
    assert!(citations[4]["summary"].as_str().unwrap().contains("library add"));
}

#[test]
#[ignore = "needs the full library"]
fn short_pastes_reach_the_collection_that_people_cite() {
    for (text, work, number) in [
        ("deeds are judged by what you meant", BUKHARI, "1"),
        (
            "None of you believes until he loves for his brother what he loves for himself",
            BUKHARI,
            "13",
        ),
        ("الأعمال بالنيات", BUKHARI, "1"),
        ("innamal a3malu binniyyat", BUKHARI, "1"),
        ("ad-deenu an-naseehah", "0261Muslim.Sahih", "55a"),
        ("لا فرع ولا عتيرة", BUKHARI, "5473"),
        ("لا تغضب", BUKHARI, "6116"),
        ("ال ضرر وال ضرار", "0273IbnMaja.Sunan", "2340"),
        ("لا تقربوا الصلاة", "0001Quran.Mushaf", "4:43"),
    ] {
        assert_eq!(
            fields(&trace(text)["matches"][0], &["work", "number"]),
            json!([work, number]),
            "{text}"
        );
    }
    // Much-cited books have these words too, in other senses.
    let first = &trace("Whoever knows himself knows his Lord")["matches"][0];
    let text = takhrij_text::token::fold(first["arabic"].as_str().unwrap());
    assert!(["عرف نفسه", "اعرفكم بنفسه"].iter().any(|wording| text.contains(wording)), "{text}");
    assert_eq!(trace("إن شاء الله")["reason"], "too_common");
}

#[test]
#[ignore = "needs the full library"]
fn the_witness_from_the_narrator_named_comes_first() {
    let saying =
        "On the Day of Resurrection God will not look at one who drags his garment in pride";
    for (narrator, name) in [("Abu Hurayra", "هريره"), ("Ibn Umar", "عمر")] {
        let answer = trace(&format!("{narrator} reported that the Prophet said: {saying}"));
        let words = takhrij_text::token::words(answer["matches"][0]["arabic"].as_str().unwrap());
        assert!(words.iter().any(|word| word.folded == name), "{narrator}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_change_of_meaning_comes_first() {
    for (text, kind) in [
        ("يؤمن أحدكم حتى يحب لأخيه ما يحب لنفسه", "negation"),
        (
            "seventy will be shaded by Allah on a day with no shade but His: a just ruler, a youth who grew up in worship",
            "number",
        ),
        ("قال رسول الله: لا يكلف الله نفسا إلا وسعها", "speaker"),
    ] {
        assert_eq!(trace(text)["matches"][0]["changes"][0]["kind"], kind, "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn citations_are_checked_by_the_text() {
    let brother = "None of you believes until he loves for his brother what he loves for himself.";
    for (text, status, words) in [
        ("love of your homeland is part of faith (Bukhari)", "absent", "held whole"),
        (&format!("{brother} Bukhari Vol 1, Book 2, No 12"), "in_work", "no. 13"),
        (&format!("{brother} Bukhari 13"), "confirmed", "no. 13"),
        (
            "A journey of a thousand miles begins with a single step (Tirmidhi)",
            "unchecked",
            "too short or too loose",
        ),
        ("A stitch in time saves nine (Muslim 2318)", "absent", "held whole"),
        ("Seeking knowledge is a duty. Ibn Majah 242", "elsewhere", "swapped"),
    ] {
        let citation = &trace(text)["citations"][0];
        assert_eq!(citation["status"], status, "{text}");
        assert!(citation["summary"].as_str().unwrap().contains(words), "{citation}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_in_a_critics_book_comes_with_his_words_and_is_no_source() {
    let answer = trace("love of your homeland is part of faith");
    assert!(answer["summary"].as_str().unwrap().contains("not its source"));
    assert!(each(&answer["matches"], "comment").as_array().unwrap().iter().any(Value::is_array));
}

#[test]
#[ignore = "needs the full library"]
fn cited_numbers_are_resolved_and_never_running_counts() {
    for (citation, number) in
        [("Bukhari 7223", "7222,7223"), ("Muslim 1821a", "1821a"), ("Bukhari 942", "942")]
    {
        assert_eq!(takhrij(&["show", citation]).exits(0).json()["reports"][0]["number"], number);
    }
    let fear = takhrij(&["show", "Bukhari 942"]).json();
    assert!(
        fear["reports"][0]["translations"][0]["text"].as_str().unwrap().contains("Fear Prayer")
    );
    assert!(
        takhrij(&["show", "Bukhari Vol 1, Book 2, No 12"])
            .exits(1)
            .stdout
            .contains("numbering is not held")
    );
}

#[test]
#[ignore = "needs the full library"]
fn agreed_upon_denies_neither_book_where_one_has_the_words() {
    let statuses = each(&trace("الدين النصيحة متفق عليه")["citations"], "status");
    assert_eq!(statuses, json!(["unchecked", "confirmed"]));
}

#[test]
#[ignore = "needs the full library"]
fn a_chain_is_read_from_a_citation() {
    let chain = takhrij(&["chain", "Bukhari 13"]).json();
    assert_eq!(
        (&chain["report"]["work"], &chain["report"]["number"]),
        (&json!("0256Bukhari.Sahih"), &json!("13"))
    );
}

#[test]
#[ignore = "needs the full library"]
fn a_true_citation_of_a_free_translation_is_not_denied() {
    for (text, status) in [
        (
            "A young heart is like empty soil, it takes whatever is planted in it. (Nahj al-Balagha, letter 31)",
            "confirmed",
        ),
        ("I leave you two weighty things, God's book and my family. (Tirmidhi)", "unchecked"),
        (
            "Souls are like troops drawn up in ranks. The ones that recognise each other click straight away, and the ones that don't just never get along. (Bukhari)",
            "unchecked",
        ),
    ] {
        assert_eq!(trace(text)["citations"][0]["status"], status, "{text}");
    }
}
