//! `takhrij trace`, on the invented books.

use pulldown_cmark::{Event, Parser, Tag};
use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::{HARBOUR, HARBOUR_WORDS, MARKET, sentence};

fn trace(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.run(&["trace", "--json", "--offline", text]).json()
}

fn cut(text: &str, span: &Value) -> String {
    let [start, end] = [0, 1].map(|at| span[at].as_u64().unwrap() as usize);
    text.chars().skip(start).take(end - start).collect()
}

/// The first match's changes: their kind, the paste's words and the book's.
fn changes(sandbox: &Sandbox, text: &str) -> Vec<String> {
    let answer = trace(sandbox, text);
    let first = &answer["matches"][0];
    let words = |text, span: &Value| if span.is_null() { String::new() } else { cut(text, span) };
    let change = |change: &Value| {
        let theirs = words(first["arabic"].as_str().unwrap(), &change["arabic"]);
        format!(
            "{}: {} / {theirs}",
            change["kind"].as_str().unwrap(),
            words(text, &change["paste"])
        )
    };
    first["changes"].as_array().unwrap().iter().map(change).collect()
}

#[test]
fn english_is_traced_to_a_book_that_has_no_translation() {
    let sandbox = Sandbox::with_library();
    let (arabic, english) = sentence(1000);
    let first = &trace(&sandbox, &english)["matches"][0];
    assert_eq!(
        (&first["work"], &first["number"], &first["page"]),
        (&json!(HARBOUR), &json!("3"), &json!(9))
    );
    assert_eq!(cut(first["arabic"].as_str().unwrap(), &first["matched"]), arabic);
    assert_eq!(first["translations"], json!([]));
}

#[test]
fn a_translated_match_shows_its_translation_and_which_word_is_which() {
    let sandbox = Sandbox::with_library();
    let (_, english) = sentence(7);
    let first = &trace(&sandbox, &english)["matches"][0];
    assert_eq!(
        (&first["work"], &first["translations"][0]["text"]),
        (&json!(MARKET), &json!(english))
    );
    let link = |link: &Value| {
        (cut(&english, &link["paste"]), cut(first["arabic"].as_str().unwrap(), &link["arabic"]))
    };
    let links: Vec<_> = first["links"].as_array().unwrap().iter().map(link).collect();
    assert!(links.contains(&("carpenter".into(), "النجار".into())), "{links:?}");
}

#[test]
fn the_screen_has_the_verdict_the_place_its_edition_and_what_was_searched() {
    let screen = Sandbox::with_library().run(&["trace", HARBOUR_WORDS]).exits(0).stdout;
    for words in [
        "Found in Akhbar al-Mina.",
        "no. 2",
        "p. 8",
        "Harbour print",
        HARBOUR_WORDS,
        "Searched 3 works",
    ] {
        assert!(screen.contains(words), "{words}: {screen}");
    }
    assert!(!screen.contains('\x1b'));
}

#[test]
fn damaged_and_decorated_arabic_is_found() {
    let sandbox = Sandbox::with_library();
    let backwards: String = HARBOUR_WORDS.chars().rev().collect();
    let words_backwards = HARBOUR_WORDS.split(' ').rev().collect::<Vec<_>>().join(" ");
    for text in [
        "وصلت السفینۃ الکبیرۃ الی المیناء محملۃ",
        "وَصَلَتِ السَّفِينَةُ الكبيـــرة إلى الميناء",
        "وصلت السفبنة الكبيرة إلى الميناء محملة بالخشب",
        "وصلت السفȋنة الكبيرة إلى الميناء محملة بالخشب",
        "وصلت السفينةالكبيرة إلى الميناء محملةبالخشب",
        "🌹*قال:* _وصلت السفينة الكبيرة إلى الميناء_ 🤲🏽 انشر تؤجر",
        "waslat as-safeenatul kabeeratu ilal meenaa muhammalatan bilkhashabi",
        &backwards,
        &words_backwards,
    ] {
        let answer = trace(&sandbox, text);
        assert_eq!(
            (&answer["verdict"], &answer["matches"][0]["number"]),
            (&json!("found"), &json!("2")),
            "{text}"
        );
        assert_eq!(answer["matches"][0]["unsupported"], json!([]), "{text}");
    }
}

#[test]
fn wording_is_kept_apart_from_spelling_and_marked_omissions() {
    let sandbox = Sandbox::with_library();
    for (text, expected) in [
        (
            "وصلت السفينه الكبيرة إلى الميناء محملة بالخشب والحديد والزيت",
            "spelling: السفينه / السفينة",
        ),
        ("وصلت السفينة الكبيرة إلى الميناء محملة بالخشب", "omitted_ending:  / والحديد والزيت"),
        ("وصلت السفينة الكبيرة … بالخشب والحديد والزيت", "elided:  / إلى الميناء محملة"),
        ("وصلت السفينة الكبيرة محملة بالخشب والحديد والزيت", "omitted:  / إلى الميناء"),
        ("وصلت السفينة الكبيرة إلى الجسر محملة بالخشب والحديد والزيت", "reworded: الجسر / الميناء"),
        ("🌹 وصلت السفينة الكبيرة 船 إلى الميناء محملة بالخشب والحديد والزيت", "added: 船 / "),
        ("لا وصلت السفينة الكبيرة إلى الميناء محملة بالخشب والحديد والزيت", "negation: لا / "),
    ] {
        assert_eq!(changes(&sandbox, text), [expected], "{text}");
    }
}

#[test]
fn digits_are_compared_with_a_number_in_words_and_a_negation_stays_in_the_wording() {
    let sandbox = Sandbox::with_library();
    let saying = "لا يطرق الحداد السيف مائة مرة بعد خروجه من الكور";
    sandbox.write("smith.txt", format!("1 - حدثنا سعد عن بكر قال: {saying}.\n"));
    sandbox.run(&["library", "add", "smith.txt", "--title", "Hiraf"]).exits(0);
    assert_eq!(changes(&sandbox, &saying.replace("مائة", "١٠٠٠")), ["number: ١٠٠٠ / مائة"]);
    assert_eq!(changes(&sandbox, &saying.replace("مائة", "100")), ["spelling: 100 / مائة"]);
    let first = &trace(&sandbox, saying.trim_start_matches("لا "))["matches"][0];
    assert_eq!(cut(first["arabic"].as_str().unwrap(), &first["matched"]), saying);
}

#[test]
fn a_negation_added_to_a_translation_is_named() {
    let text = sentence(7).1.replace("bought", "never bought");
    assert_eq!(changes(&Sandbox::with_library(), &text), ["negation: never / "]);
}

#[test]
fn a_sentence_added_to_a_translation_is_unsupported() {
    let sandbox = Sandbox::with_library();
    let text = format!("{} Whoever tells this story tonight wins a golden prize.", sentence(7).1);
    let unsupported = &trace(&sandbox, &text)["matches"][0]["unsupported"];
    assert_eq!(cut(&text, &unsupported[0]), "Whoever tells this story tonight wins a golden prize");
}

#[test]
fn two_reports_in_one_paste_give_both_sources_and_the_seam() {
    let second = "غرس الفلاح شجر الزيتون والرمان حول البيت";
    let text = format!("{HARBOUR_WORDS} {second}");
    let answer = trace(&Sandbox::with_library(), &text);
    assert_eq!(
        (&answer["verdict"], &answer["matches"][0]["work"]),
        (&json!("found"), &json!(HARBOUR))
    );
    assert_eq!(cut(&text, &answer["splices"][0]["paste"]), second);
    assert_eq!(answer["splices"][0]["source"]["title"], "Kitab al-Bustan");
}

#[test]
fn what_is_not_there_is_not_found_and_what_cannot_be_judged_is_undecided() {
    let sandbox = Sandbox::with_library();
    let screen = sandbox
        .run(&["trace", "The baker painted his new bicycle a bright purple."])
        .exits(1)
        .stdout;
    assert!(screen.contains("no proof") && screen.contains("Akhbar al-Mina"), "{screen}");
    for (text, reason) in [
        ("السفينة", "too_short"),
        ("El molinero vendió su harina en el mercado de la ciudad", "no_lexicon"),
        ("মাঝি নৌকা নিয়ে বাজারে গেল", "no_lexicon"),
    ] {
        let answer = trace(&sandbox, text);
        assert_eq!(
            (&answer["verdict"], &answer["reason"]),
            (&json!("undecided"), &json!(reason)),
            "{text}"
        );
    }
}

#[test]
fn a_filter_narrows_the_search() {
    let answer = Sandbox::with_library()
        .run(&["trace", "--json", "--work", MARKET, HARBOUR_WORDS])
        .exits(1)
        .json();
    assert_eq!(
        (&answer["verdict"], &answer["searched"]["works"]),
        (&json!("not_found"), &json!(1))
    );
}

#[test]
fn a_saved_answer_keeps_markup_as_text() {
    let sandbox = Sandbox::with_library();
    let hostile = "[x](http://127.0.0.1/) <b <i> `y` \n# z";
    let text = format!("{HARBOUR_WORDS} {hostile}");
    let saved = |name| {
        sandbox.run(&["trace", "--save", name, &text]);
        std::fs::read_to_string(sandbox.path(name)).unwrap()
    };
    let markdown = saved("answer.md");
    let live = |event| {
        matches!(
            event,
            Event::Html(_) | Event::InlineHtml(_) | Event::Code(_) | Event::Start(Tag::Link { .. })
        )
    };
    assert!(markdown.contains("Akhbar al-Mina") && !Parser::new(&markdown).any(live), "{markdown}");
    let mark = r#"<mark class="added"><span class="unseen">not found in the book: </span>"#;
    let html = saved("answer.html").replace(mark, "");
    assert!(
        html.contains(HARBOUR_WORDS) && html.contains("&lt;b") && !html.contains("<b "),
        "{html}"
    );
    assert!(
        sandbox
            .run(&["trace", "--save", "answer.pdf", &text])
            .exits(2)
            .stderr
            .contains(".html or .md")
    );
}

#[test]
fn a_page_of_several_quotations_opens_with_every_verdict() {
    let sandbox = Sandbox::with_library();
    let text = format!(
        "«{HARBOUR_WORDS}» (Akhbar al-Mina, no. 2)\n«طار النسر فوق الوادي حتى غابت الشمس» (Akhbar al-Mina, no. 1)"
    );
    sandbox.run(&["trace", "--save", "answer.html", &text]).exits(0);
    let page = std::fs::read_to_string(sandbox.path("answer.html")).unwrap();
    let (_, overview) = page.split_once("<h1").unwrap();
    let (overview, rest) = overview.split_once("<article").unwrap();
    for words in [
        "Found in Akhbar al-Mina",
        "confirmed",
        "Not found",
        "not found in that book",
        "#quotation-2",
        "1 found, 1 not found",
    ] {
        assert!(overview.contains(words), "{words}: {overview}");
    }
    assert!(rest.contains(r#"id="quotation-2""#));
}

#[test]
fn a_citation_alone_shows_its_report() {
    let screen = Sandbox::with_library().run(&["trace", "Akhbar al-Mina, no. 2"]).stdout;
    assert!(screen.contains("only a citation") && screen.contains(HARBOUR_WORDS), "{screen}");
}

#[test]
fn only_a_source_is_cited() {
    let sandbox = Sandbox::with_library();
    let cited = |text| sandbox.run(&["trace", "--cite", "short", text]).stdout;
    assert!(cited(HARBOUR_WORDS).starts_with("Akhbar al-Mina, no. 2"));
    assert_eq!(cited("The baker painted his new bicycle a bright purple.").trim(), "");
}

#[test]
fn a_report_is_shown_by_the_title_in_the_users_own_catalog() {
    let sandbox = Sandbox::with_library();
    for place in ["Akhbar al-Mina 2", "Akhbar al-Mina p. 8"] {
        assert!(sandbox.run(&["show", place]).exits(0).stdout.contains(HARBOUR_WORDS), "{place}");
    }
}

#[test]
fn a_blend_of_two_versions_is_said_to_be_one() {
    let middle = "وصلت السفينة الكبيرة إلى الميناء محملة بالخشب والحديد والزيت فأفرغها العمال";
    let (opening, ending) = ("بعد عاصفة", "قبل الغروب");
    let sandbox = Sandbox::new();
    sandbox.write("one.csv", format!("{opening} {middle}\n{middle} {ending}\n"));
    sandbox.run(&["library", "add", "one.csv"]).exits(0);
    let notices = |text: String| trace(&sandbox, &text)["notices"].to_string();
    assert!(notices(format!("{opening} {middle} {ending}")).contains("No single version"));
    assert_eq!(notices(format!("{middle} {ending}")), "[]");
}

#[test]
fn endless_words_and_lines_get_a_short_answer() {
    let sandbox = Sandbox::with_library();
    let stretched = HARBOUR_WORDS.replacen("السف", &format!("الس{}ف", "ـ".repeat(10_000)), 1);
    assert_eq!(sandbox.feed(&["trace", "--json"], stretched).json()["matches"][0]["work"], HARBOUR);
    let unspaced = sandbox.feed(&["trace"], "السفينة".repeat(350_000)).exits(1);
    assert!(unspaced.stdout.len() < 2000);
    sandbox.feed(&["trace"], "السفينة وصلت ".repeat(200_000)).fails_with(&["10000 at most"]);
}
