//! `audit`, on the invented books.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::{HARBOUR, HARBOUR_WORDS, sentence};

const INVENTED: &str = "طار الحمام فوق المدينة ثم عاد مسرعا";

fn audit(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.feed(&["audit", "--json"], text).json()
}

/// Each quotation's status, and the words at its offsets in `text`.
pub(crate) fn findings(audit: &Value, text: &str) -> Vec<String> {
    let finding = |quote: &Value| {
        let [start, end] = ["start", "end"].map(|field| quote[field].as_u64().unwrap() as usize);
        let words: String = text.chars().take(end).skip(start).collect();
        format!("{}: {words}", quote["status"].as_str().unwrap())
    };
    audit["quotes"].as_array().unwrap().iter().map(finding).collect()
}

#[test]
fn every_status_is_given_at_its_place() {
    let sandbox = Sandbox::with_library();
    let altered = HARBOUR_WORDS.replace("الكبيرة", "الصغيرة");
    let english = sentence(7).1.replace('.', "");
    let text = format!(
        "🌹🤲🏽 وفي الحديث: «{HARBOUR_WORDS}»\r\n\r\nوفي الحديث: **\"{altered}\"**. وفي الحديث: {INVENTED}.\r\nThe hadith says: \"{english}.\""
    );

    let answer = audit(&sandbox, &text);
    let expected = [
        ("exact", HARBOUR_WORDS),
        ("altered", &altered),
        ("not_found", INVENTED),
        ("translated", &english),
    ];
    assert_eq!(
        findings(&answer, &text),
        expected.map(|(status, words)| format!("{status}: {words}"))
    );
    let quote = &answer["quotes"][1];
    assert_eq!([&quote["line"], &quote["column"], &answer["problems"]], [3, 16, 2]);
    assert_eq!([&quote["source"]["work"], &quote["source"]["wording"]], [HARBOUR, HARBOUR_WORDS]);
    assert_eq!(
        [&quote["differences"][0]["quoted"], &quote["differences"][0]["book"]],
        ["الصغيرة", "الكبيرة"]
    );
}

#[test]
fn the_exit_status_can_gate_a_pipeline() {
    let sandbox = Sandbox::with_library();
    sandbox.write("posts/a.md", format!("وفي الحديث: «{HARBOUR_WORDS}»"));
    sandbox.write("posts/b.txt", "The miller said: \"My mill is older than yours.\" We laughed.");
    sandbox.write("posts/logo.png", b"\x89PNG");
    let shown = sandbox.run(&["audit", "posts"]).exits(0).stdout.replace('\\', "/");
    assert!(
        shown.starts_with(
            "No problem seen\n\nposts/a.md:1:14: ok: hadith exact: Akhbar al-Mina, no. 2"
        ),
        "{shown}"
    );
    assert!(shown.contains("1 quotation in 2 files: 1 exact. 0 problems."), "{shown}");

    sandbox.write("posts/more/c.html", format!("<p>وفي الحديث: <q>{INVENTED}</q>"));
    let shown = sandbox.run(&["audit", "posts", "--problems"]).exits(1).stdout;
    assert!(
        shown.contains("c.html:1:19: problem: hadith not found") && !shown.contains("a.md"),
        "{shown}"
    );
}

#[test]
fn what_was_not_read_is_never_free_of_problems() {
    let sandbox = Sandbox::with_library();
    sandbox.write("posts/a.txt", "Nothing is quoted here.");
    sandbox.write("posts/b.pdf", "%PDF-1.4");
    let run = sandbox.run(&["audit", "posts"]).exits(2);
    assert!(run.stderr.contains("b.pdf: reading a PDF needs `pdftotext`"), "{run:#?}");
    assert_eq!(run.stdout, "Incomplete: 1 file could not be read in full.\n");
    assert_eq!(sandbox.run(&["audit", "posts", "--json"]).exits(2).json()["complete"], false);
    sandbox
        .run(&["audit", "my first sermon.docx"])
        .fails_with(&["cannot open", "my first sermon.docx"]);
    sandbox.run(&["audit", "sermon"]).fails_with(&["cannot open"]);
    sandbox.feed(&["audit"], "").fails_with(&["empty"]);
}

#[test]
fn a_loop_is_shown_once_and_listed_in_full() {
    let sandbox = Sandbox::with_library();
    let text = format!("وفي الحديث: «{INVENTED}\u{1B}[2J». ").repeat(5000);
    let shown = sandbox.feed(&["audit"], &text).exits(1).stdout;
    assert!(
        shown.contains("(5000 times)") && shown.lines().count() < 10 && !shown.contains('\u{1B}'),
        "{shown}"
    );
    assert_eq!(audit(&sandbox, &text)["quotes"].as_array().unwrap().len(), 5000);
}

#[test]
fn a_column_is_audited_and_saved_for_excel_and_for_a_browser() {
    let sandbox = Sandbox::with_library();
    sandbox
        .write("=list.csv", format!("Sayings\nid;saying\n1;{HARBOUR_WORDS}\n2;{INVENTED} <x-y>\n"));
    let arguments = ["audit", "=list.csv", "--each-paragraph", "--csv", "--save", "out.html"];
    let csv = sandbox.run(&arguments).exits(1).stdout;
    let rows: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert!(rows.len() == 3 && rows[0].starts_with("\u{FEFF}file,line,column,"), "{csv}");
    assert!(
        rows[1].starts_with("'=list.csv,3,1,\"column \"\"saying\"\"\",hadith,exact,no,"),
        "{csv}"
    );
    assert!(rows[2].contains(",not_found,yes,"), "{csv}");

    let html = std::fs::read_to_string(sandbox.path("out.html")).unwrap();
    assert!(
        html.contains(&format!("<mark id=\"q1\" class=\"sound\">{HARBOUR_WORDS}</mark>")),
        "{html}"
    );
    assert!(html.contains("&lt;x-y") && !html.contains("<x-y") && !html.contains("src="), "{html}");
    sandbox.run(&["audit", "=list.csv", "--save", "=list.csv"]).fails_with(&["overwritten"]);
}

#[test]
fn a_batch_goes_on_after_a_bad_row() {
    let row = json!({"id": 1, "text": format!("وفي الحديث: «{HARBOUR_WORDS}»")});
    let batch = format!("{{\"id\": 0, \"text\": \"\"}}\n{row}\n");
    let answers =
        Sandbox::with_library().feed(&["audit", "--batch", "-"], batch).exits(0).json_lines();
    assert!(answers[0]["error"].as_str().unwrap().contains("empty"));
    assert_eq!(answers[1]["quotes"][0]["status"], "exact");
}

#[test]
fn a_column_of_sayings_is_checked_row_by_row_against_its_sources() {
    let sandbox = Sandbox::with_library();
    let rows = format!(
        "hadith;source\n{HARBOUR_WORDS};Akhbar al-Mina 2\n{HARBOUR_WORDS};دفتر جدي القديم\n{INVENTED};\n"
    );
    sandbox.write("list.csv", rows);
    let answer = sandbox.run(&["audit", "list.csv", "--json"]).exits(1).json();
    let statuses: Vec<&Value> =
        answer["quotes"].as_array().unwrap().iter().map(|it| &it["status"]).collect();
    assert_eq!(statuses, ["exact", "exact", "not_found"]);
    assert_eq!(answer["quotes"][0]["citations"][0]["status"], "confirmed");
}

#[test]
fn an_invented_saying_does_not_swallow_the_next_paragraph() {
    let sandbox = Sandbox::with_library();
    for invented in [INVENTED, "The pigeons flew over the town on Tuesday"] {
        let text = format!("The hadith says:\n\n> {invented}.\n\n{HARBOUR_WORDS}");
        assert_eq!(
            findings(&audit(&sandbox, &text), &text),
            [format!("not_found: {invented}"), format!("exact: {HARBOUR_WORDS}")]
        );
    }
}

#[test]
fn glyphs_make_an_audit_incomplete_and_announce_nothing() {
    let text = "قال تعالى: \u{FB60} \u{FB61} \u{FB62}\nثم ذهبنا إلى السوق الكبير في الصباح.";
    let answer = Sandbox::with_library().feed(&["audit", "--json"], text).exits(2).json();
    assert_eq!((&answer["complete"], &answer["quotes"]), (&json!(false), &json!([])));
}

#[test]
fn findings_are_grouped_and_say_what_to_put_in_their_place() {
    let altered = HARBOUR_WORDS.replace("الكبيرة", "الصغيرة");
    let text = format!(
        "وفي الحديث: «{altered}».\n\nوفي الحديث: «{HARBOUR_WORDS}» (Akhbar al-Mina 3).\n\nوفي الحديث: «{HARBOUR_WORDS}»."
    );
    let sandbox = Sandbox::with_library();
    let answer = audit(&sandbox, &text);
    let [wrong, misnumbered, right] = [0, 1, 2].map(|at| &answer["quotes"][at]);
    assert_eq!(
        [wrong, misnumbered, right].map(|own| &own["group"]),
        ["to_fix", "to_look_at", "fine"]
    );
    assert_eq!([&answer["problems"], &answer["to_look_at"]], [1, 1]);
    assert_eq!(wrong["correction"]["wording"], HARBOUR_WORDS);
    assert_eq!(misnumbered["correction"]["citation"], right["source"]["citation"]);
    assert_eq!([&misnumbered["correction"]["wording"], &right["correction"]], [&Value::Null; 2]);

    let shown = sandbox.feed(&["audit"], &text).exits(1).stdout;
    let places = ["No problem seen", "To look at", "another number", "To fix", "Cite it as"];
    assert!(places.map(|words| shown.rfind(words).unwrap()).is_sorted(), "{shown}");
}

#[test]
fn a_word_document_is_given_back_with_comments() {
    let sandbox = Sandbox::with_library();
    sandbox.run(&["footnote", HARBOUR_WORDS, "--save", "a.docx"]).exits(0);
    let before = sandbox.run(&["audit", "a.docx", "--json", "--save", "b.docx"]).json();
    assert_eq!(sandbox.run(&["audit", "b.docx", "--json"]).json()["summary"], before["summary"]);
    let saved = std::fs::read(sandbox.path("b.docx")).unwrap();
    assert!(String::from_utf8_lossy(&saved).contains("word/comments.xml"));

    sandbox.write("c.txt", "Nothing is quoted here.");
    sandbox.run(&["audit", "c.txt", "--save", "d.docx"]).fails_with(&["one .docx file"]);
    assert!(!sandbox.path("d.docx").exists());
}

#[test]
fn a_note_that_says_ibid_cites_the_work_before_it() {
    let text = format!(
        "«{HARBOUR_WORDS}»[^1]\n\n«{HARBOUR_WORDS}»[^2]\n\n«{HARBOUR_WORDS}»[^3]\n\n\
         [^1]: Akhbar al-Mina, no. 2.\n[^2]: Ibid.\n[^3]: Ibid., no. 3.\n"
    );
    let answer = audit(&Sandbox::with_library(), &text);
    let statuses = [0, 1, 2].map(|at| &answer["quotes"][at]["citations"][0]["status"]);
    assert_eq!(statuses, ["confirmed", "confirmed", "elsewhere"]);
}

#[cfg(unix)]
#[test]
fn a_difference_in_a_picture_is_a_problem_only_where_its_reader_is_sure() {
    let one_pixel = b"\x89PNG\x0D\x0A\x1A\x0A\0\0\0\x0DIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0\x3A\x7E\x9BU\0\0\0\x0AIDAT\x78\x9C\x63\xF8\x0F\0\x01\x01\x01\0\xB1\x38\xF6\x14\0\0\0\0IEND\xAEB\x60\x82";
    let text = format!("وفي الحديث: «{}»", HARBOUR_WORDS.replace("الكبيرة", "الصغيرة"));
    for (confidence, status, group) in [(96, "altered", "to_fix"), (75, "exact", "to_look_at")] {
        let row = |word: &str| {
            let confidence = if word.contains("الصغيرة") { confidence } else { 96 };
            format!("5\t1\t1\t1\t1\t1\t0\t0\t1\t1\t{confidence}\t{word}\n")
        };
        let table = "4\t1\t1\t1\t1\t0\t0\t0\t1\t1\t-1\t\n".to_owned()
            + &String::from_iter(text.split(' ').map(row));
        let sandbox = Sandbox::with_library();
        // One answer serves for the list of languages and for the words.
        sandbox.install(
            "tesseract",
            &format!("#!/bin/sh\n/bin/cat >/dev/null\nprintf 'ara\n{table}'\n"),
        );
        sandbox.write("a.png", one_pixel);
        let quote = sandbox.run(&["audit", "a.png", "--json"]).json()["quotes"][0].take();
        assert_eq!([&quote["status"], &quote["group"]], [status, group], "{quote:#}");
    }
}
