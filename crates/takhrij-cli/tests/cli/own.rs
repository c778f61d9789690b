//! `library add PATH` and `library export`.

use std::fs;

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR, HARBOUR_WORDS, MARKET, sentence};

const WEAVER: &str = "نسج الحائك ثوبا من الكتان وصبغه بالنيل ثم علقه على الجدار";
const POTTER: &str = "صنع الخزاف جرة من الطين وأحرقها في الفرن يومين";
const CRAFTS: &str = "0420Warraq.TuhfatSunna";
const ADD: [&str; 9] = [
    "library",
    "add",
    "crafts.txt",
    "--title",
    "Tuhfat al-Sunna",
    "--author",
    "al-Warraq",
    "--died",
    "420",
];

fn crafts() -> String {
    format!(
        "باب الصنائع\n1 - حدثنا سعد عن بكر قال: {WEAVER}.\n(1/5)\n2 - حدثنا سعد عن خالد قال: {POTTER}.\n(1/6)\n"
    )
}

fn with_crafts() -> Sandbox {
    let sandbox = Sandbox::with_library();
    sandbox.write("crafts.txt", crafts());
    sandbox.run(&ADD).exits(0);
    fs::remove_file(sandbox.path("crafts.txt")).unwrap();
    sandbox
}

fn ask(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox.run(&[arguments, &["--json", "--offline"]].concat()).json()
}

#[test]
fn it_says_what_it_understood() {
    let sandbox = Sandbox::new();
    sandbox.write("crafts.txt", crafts() + "The end\n");
    let said = sandbox.run(&ADD).exits(0).stdout;
    for words in [CRAFTS, "died 420", "2 reports (2 numbered", "2 pages", "no Arabic: 1"] {
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(sandbox.held(), [CRAFTS]);
    assert_eq!(ask(&sandbox, &ADD)["added"], json!([]));
}

#[test]
fn an_added_book_works_wherever_a_catalog_book_does() {
    let sandbox = with_crafts();
    let traced = ask(&sandbox, &["trace", &format!("{POTTER} (Tuhfatus Sunnah, vol. 1, p. 6)")]);
    let first = &traced["matches"][0];
    assert_eq!(
        (&first["work"], &first["number"], &first["page"]),
        (&json!(CRAFTS), &json!("2"), &json!(6))
    );
    assert_eq!(traced["citations"][0]["status"], "confirmed");
    let reference = first["ref"].as_str().unwrap();
    assert_eq!(ask(&sandbox, &["show", "Tuhfat al-Sunna 2"])["reports"][0]["ref"], reference);
    assert_eq!(ask(&sandbox, &["search", "الخزاف", "--century", "5"])["hits"][0]["ref"], reference);
    assert_eq!(ask(&sandbox, &["chain", reference])["chains"][0][1]["name"], "خالد");
    assert_eq!(ask(&sandbox, &["cite", "Tuhfat al-Sunna p. 5"])["citations"][0]["work"], CRAFTS);
    let audited = ask(&sandbox, &["audit", "--each-paragraph", WEAVER]);
    assert_eq!(audited["quotes"][0]["status"], "exact");
    assert!(sandbox.run(&["library", "show", "Tuhfat"]).exits(0).stdout.contains("باب الصنائع"));
    sandbox.run(&["library", "verify"]).exits(0);
    sandbox.run(&["library", "remove", "Tuhfat"]).exits(0);
    assert_eq!(fs::read_dir(sandbox.path("library/sources")).unwrap().count(), 3);
}

#[test]
fn a_column_of_translations_feeds_the_lexicon() {
    let sandbox = with_crafts();
    // The dictionary has none of these, so only the column can teach them.
    let words =
        [("الخزاف", "ceramist"), ("جرة", "amphora"), ("الطين", "kaolin"), ("الفرن", "retort")];
    let row = |n: usize| {
        let ((arabic, english), (word, rendering)) = (sentence(n * 13), words[n % 4]);
        format!("{word} {arabic},{rendering} {english}\n")
    };
    let asked = ["trace", "a ceramist, an amphora of kaolin and a retort"];
    assert_ne!(ask(&sandbox, &asked)["matches"][0]["work"], CRAFTS);
    sandbox
        .write("words.csv", "arabic,english\n".to_owned() + &(0..40).map(row).collect::<String>());
    let added = ask(&sandbox, &["library", "add", "words.csv"]);
    assert_eq!(added["books"][0]["translated"], 40);
    assert_eq!(ask(&sandbox, &asked)["matches"][0]["work"], CRAFTS);
}

#[test]
fn a_copy_of_a_catalog_work_is_one_more_edition_of_it_and_stays_one() {
    let sandbox = Sandbox::new();
    let text = |body: &str| format!("######OpenITI#\n#META#Header#End#\n# 1 - {body} PageV01P002");
    sandbox.write("checkout/README.md", crafts());
    sandbox.write(format!("checkout/data/{HARBOUR}.Mine1-ara1"), text(WEAVER));
    sandbox.write(format!("checkout/data/{HARBOUR}.Mine1-per1"), text(POTTER));
    sandbox.write("checkout/data/0450Najjar.Khashab.Mine2-ara1", "######OpenITI#\nbroken");
    let said = sandbox.run(&["library", "add", "checkout"]).exits(0).stdout;
    assert!(
        said.contains("one more edition of Akhbar al-Mina") && said.contains("not added"),
        "{said}"
    );
    sandbox.run(&["library", "add", "starter"]).exits(0);
    assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
    assert_eq!([WEAVER, HARBOUR_WORDS].map(|text| sandbox.traced(text)), [HARBOUR; 2]);
}

#[test]
fn a_corrected_file_or_title_replaces_the_old_one() {
    let sandbox = with_crafts();
    sandbox.write("crafts.txt", crafts().replace("الكتان", "الحرير"));
    sandbox.run(&ADD).exits(0);
    assert_eq!(
        ["الكتان", "الحرير"].map(|word| ask(&sandbox, &["search", word])["total"].clone()),
        [0, 1]
    );
    sandbox.run(&["library", "add", "crafts.txt", "--title", "Hiraf"]).exits(0);
    assert_eq!(sandbox.held(), ["0000Unknown.Hiraf", MARKET, HARBOUR, GARDEN]);
}

#[test]
fn one_bad_file_changes_nothing() {
    let sandbox = Sandbox::with_library();
    sandbox.write("crafts.txt", crafts());
    sandbox.write("empty.txt", "");
    sandbox.run(&["library", "add", "crafts.txt", "empty.txt"]).fails_with(&["empty.txt", "empty"]);
    sandbox.run(&["library", "add", "lost.docx"]).fails_with(&["no file", "lost.docx"]);
    fs::File::create(sandbox.path("huge.txt")).unwrap().set_len(1 << 30).unwrap();
    sandbox.run(&["library", "add", "huge.txt"]).fails_with(&["32 MiB"]);
    assert_eq!(sandbox.held(), [MARKET, HARBOUR, GARDEN]);
}

#[test]
fn an_own_book_outlives_the_list_of_works() {
    for name in ["library/library.json", "library/generations/2.json"] {
        let sandbox = with_crafts();
        fs::remove_file(sandbox.path(name)).unwrap();
        sandbox.run(&["library", "verify", "--repair"]).exits(0);
        assert_eq!(sandbox.held(), [MARKET, HARBOUR, CRAFTS, GARDEN], "{name}");
    }
}

#[test]
fn an_export_gives_another_machine_the_same_library() {
    let (here, there) = (with_crafts(), Sandbox::new());
    let stick = there.path("stick").display().to_string();
    assert_eq!(
        ask(&here, &["library", "export", &stick]),
        json!({"files": 3, "own": 1, "left_out": 0})
    );
    fs::remove_dir_all(there.path("mirror")).unwrap();
    there.run(&["library", "add", "full", "stick/own", "--offline", "--mirror", "stick"]).exits(0);
    for text in [POTTER, HARBOUR_WORDS] {
        assert_eq!(ask(&there, &["trace", text]), ask(&here, &["trace", text]));
    }
}
