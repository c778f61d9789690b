//! A saying's family, standing and footnote, on invented books about a baker.

use serde_json::{Value, json};

use crate::support::Sandbox;

const BREAD: &str = "الخبز الطري يشبع الجائع ويفرح الصغار";
const OVEN: &str = "التنور البارد يفسد العجين المختمر ويضيع الدقيق";
const CHAIN: &str = "حدثنا سعد بن بكر عن خالد بن زيد عن عمرو بن هلال قال:";

fn library() -> Sandbox {
    let story = "خرجنا فجرا نحو السوق الكبير نحمل سلال القمح والشعير فلقينا شيخا يبيع الأرغفة \
                 الساخنة عند باب المدينة فسألناه عن صنعته وتاريخ دكانه";
    let shelf = [
        ("0200Khabbaz.Furn", "hadith", vec![format!("{CHAIN} {BREAD}.")]),
        ("0300Tahhan.Raha", "hadith", vec![format!("{CHAIN} {story}. {BREAD}. {story}.")]),
        ("0500Naqid.Mizan", "fabrications", vec![format!("{OVEN}. لا يعرفه أهل القرية.")]),
    ];
    let (sandbox, mut works, mut files) = (Sandbox::new(), String::new(), String::new());
    for (id, kind, reports) in shelf {
        let (died, (author, title)) = (&id[1..4], id[4..].split_once('.').unwrap());
        works += &format!(
            "[[works]]\nid = '{id}'\ntitle = '<b>{title}'\ntitle_arabic = 'كتاب'\n\
             author = '{author}'\nauthor_arabic = 'الكاتب'\ndied = {died}\nkind = '{kind}'\n\
             [[works.editions]]\nid = '{title}'\nname = '{title}'\nlicence = 'CC0'\n\
             credit = 'Nobody'\n"
        );
        files += &sandbox.mirror_book(title, &reports);
    }
    sandbox.write("catalog/works.toml", works);
    sandbox.write("catalog/files.tsv", files);
    sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
    sandbox
}

fn answer(sandbox: &Sandbox, command: &str, text: &str) -> Value {
    sandbox.run(&[command, "--offline", "--json", text]).json()
}

#[test]
fn a_report_that_holds_a_saying_is_its_witness_and_the_sayings_ref_names_the_family() {
    let sandbox = library();
    let family = &answer(&sandbox, "parallels", BREAD)["family"];
    assert_eq!((&family["works"], &family["earliest"]["author"]), (&json!(2), &json!("Khabbaz")));
    let reference = family["saying"]["ref"].as_str().unwrap();
    assert_eq!(&answer(&sandbox, "parallels", reference)["family"], family);
    let (report, _) = reference.rsplit_once(':').unwrap();
    let beyond = format!("{report}:900-990");
    sandbox.run(&["parallels", "--offline", &beyond]).fails_with(&["has no saying there"]);
}

#[test]
fn a_saying_that_nobody_judged_says_so() {
    let standing = &answer(&library(), "trace", BREAD)["standing"];
    assert_eq!((&standing["included_in"], &standing["judgments"]), (&json!([]), &json!([])));
    assert!(standing["summary"].as_str().unwrap().ends_with("No judgment of it is held."));
    assert_eq!((&standing["saying"], &standing["caution"]), (&json!(BREAD), &Value::Null));
}

#[test]
fn a_saying_in_a_critics_book_alone_has_no_source_and_his_entry_is_quoted() {
    let sandbox = library();
    let trace = answer(&sandbox, "trace", OVEN);
    assert_eq!(trace["standing"]["only_in_critics_books"], true);
    assert_eq!(trace["standing"]["other_entries"][0]["text"], "لا يعرفه أهل القرية.");
    assert_eq!(trace["family"]["earliest"], Value::Null);
    let footnote = answer(&sandbox, "footnote", OVEN);
    assert!(footnote["text"].as_str().unwrap().contains("only critics' have it"), "{footnote}");
}

#[test]
fn a_footnote_is_written_in_each_format_and_titles_stay_text() {
    let sandbox = library();
    let write = |name: &str, language: &str| {
        let path = sandbox.path(name);
        let output = path.to_str().unwrap();
        sandbox
            .run(&["footnote", "--offline", "--language", language, "--save", output, BREAD])
            .exits(0);
        std::fs::read(&path).unwrap()
    };
    let text = |name, language| String::from_utf8_lossy(&write(name, language)).into_owned();
    assert!(text("note.txt", "en").starts_with("Given by Khabbaz in <b>Furn (no. 1"));
    assert!(text("note.txt", "ar").starts_with("أورده الكاتب في «كتاب» (رقم 1"));
    assert!(text("note.md", "en").contains("\\<b\\>Furn"));
    let word = text("note.docx", "en");
    assert!(word.starts_with("PK") && word.contains("&lt;b&gt;Furn"));
    assert!(text("note.docx", "ar").contains("<w:bidi>"));
    let sources: Value = serde_json::from_slice(&write("note.json", "en")).unwrap();
    assert_eq!(sources.as_array().unwrap().len(), 2);
}

#[test]
fn a_footnote_that_cannot_be_written_says_why() {
    let sandbox = library();
    sandbox.run(&["footnote", "--offline", "--language", "fr", BREAD]).fails_with(&["en", "ar"]);
    let unknown = sandbox.run(&["footnote", "--offline", "--json", "قطار سريع يعبر النفق الطويل"]);
    assert_eq!(unknown.exits(1).json()["text"], "");
}
