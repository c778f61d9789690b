//! `takhrij parallels` and `takhrij compare`, on invented books that tell one story of a flood.

use serde_json::{Value, json};

use crate::support::Sandbox;

const OPENING: &str = "فاض النهر ليلة الحصاد فغرقت الطاحونة القديمة وهرب الطحان بحماره";
const CLOSE: &str = "فاجتمع الفلاحون عند الجسر وحملوا أكياس الدقيق فوق السطوح حتى انحسر الماء";
const ENDING: &str = "وبنوا سدا من الحجارة";
const CHAIN: &str = "حدثنا سعد بن بكر عن خالد بن زيد عن عمرو بن هلال قال:";

/// Each book's id, its author in Arabic, its kind and its reports.
fn shelf() -> Vec<(&'static str, &'static str, &'static str, Vec<String>)> {
    let story = format!("{OPENING} {CLOSE}");
    let second = "حدثنا مالك بن سهل عن هشام بن عامر عن أنس بن ثابت قال:";
    let other = "سافر التجار بالقوافل شتاء واشتروا الحرير والتوابل والعطور ثم رجعوا رابحين";
    vec![
        (
            "0200Warraq.Nahr",
            "نصر بن حامد الوراق",
            "hadith",
            vec![
                format!("{CHAIN} {story}."),
                "حدثنا يزيد بن عون عن خالد بن زيد عن عمرو بن هلال مثله.".into(),
                format!("{CHAIN} {other}."),
            ],
        ),
        (
            "0300Nasikh.Qura",
            "بشر الناسخ",
            "hadith",
            vec![format!("أخبرنا طلحة بن عباد عن نصر بن حامد قال: {CHAIN} {story} {ENDING}.")],
        ),
        ("0350Rahhal.Rihla", "تميم الرحال", "hadith", vec![format!("{second} {story}.")]),
        ("0400Mukhtasir.Nukat", "ثور المختصر", "hadith", vec![format!("{CHAIN} {OPENING}.")]),
        (
            "0500Naqid.Mizan",
            "جرير الناقد",
            "fabrications",
            vec![format!("{CHAIN} {story}. هذا حديث لا يعرفه أهل القرية.")],
        ),
    ]
}

fn library() -> Sandbox {
    let (sandbox, mut works, mut files) = (Sandbox::new(), String::new(), String::new());
    for (id, author_arabic, kind, reports) in shelf() {
        let (died, (author, title)) = (&id[1..4], id[4..].split_once('.').unwrap());
        works += &format!(
            "[[works]]\nid = '{id}'\ntitle = '=<b>{title}'\ntitle_arabic = 'كتاب'\n\
             author = '{author}'\nauthor_arabic = '{author_arabic}'\ndied = {died}\n\
             kind = '{kind}'\n[[works.editions]]\nid = '{title}'\nname = '{title}'\n\
             licence = 'CC0'\ncredit = 'Nobody'\n"
        );
        files += &sandbox.mirror_book(title, &reports);
    }
    sandbox.write("catalog/works.toml", works);
    sandbox.write("catalog/files.tsv", files);
    sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
    sandbox
}

fn parallels(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.run(&["parallels", "--offline", "--json", text]).exits(0).json()
}

fn story() -> String {
    format!("{CHAIN} {OPENING} {CLOSE}")
}

fn refs(answer: &Value) -> Vec<&str> {
    let matches = answer["matches"].as_array().unwrap();
    matches.iter().map(|found| found["ref"].as_str().unwrap()).collect()
}

#[test]
fn witnesses_are_sorted_by_relation_and_date_and_a_shared_chain_is_no_parallel() {
    let answer = parallels(&library(), &story());
    let row = |m: &Value| json!([m["author"], m["number"], m["relation"], m["from"]["author"]]);
    assert_eq!(
        Value::from_iter(answer["matches"].as_array().unwrap().iter().map(row)),
        json!([
            ["Warraq", "1", "same_route", null],
            ["Warraq", "2", "same_route", null],
            ["Nasikh", "1", "same_route", "Warraq"],
            ["Naqid", "1", "same_route", null],
            ["Rahhal", "1", "other_route", null],
            ["Mukhtasir", "1", "partial", null],
        ])
    );
    assert_eq!(answer["matches"][1]["follows"], answer["matches"][0]["ref"]);
    assert_eq!(answer["family"]["earliest"]["ref"], answer["matches"][0]["ref"]);
    assert_eq!(answer["critics"][0]["author"], "Naqid");
    assert_eq!(answer["critics"][0]["text"], "هذا حديث لا يعرفه أهل القرية.");
}

#[test]
fn a_ref_lists_the_other_places_even_from_an_entry_without_a_text() {
    let sandbox = library();
    let all = parallels(&sandbox, &story());
    for at in [0, 1] {
        let mut others = refs(&all);
        let asked = others.remove(at);
        assert_eq!(refs(&parallels(&sandbox, asked)), others);
    }
}

#[test]
fn the_terminal_groups_and_pages() {
    let sandbox = library();
    let page = |number| {
        sandbox.run(&["parallels", "--offline", "--per-page", "4", "--page", number, &story()])
    };
    let (first, second) = (page("1").exits(0).stdout, page("2").exits(0).stdout);
    for words in
        ["Closest wording", "Earliest source", "through Warraq", "Naqid, in =<b>Mizan", "--page 2"]
    {
        assert!(first.contains(words), "{first}");
    }
    assert!(second.contains("Partial quotations") && !first.contains("Partial quotations"));
    assert!(page("3").exits(1).stdout.contains("the last is 2"));
    page("0").fails_with(&["page"]);
}

#[test]
fn what_has_no_family_gets_a_plain_answer() {
    let sandbox = library();
    let run = |command, text| sandbox.run(&[command, "--offline", text]);
    for command in ["parallels", "compare"] {
        assert!(run(command, CHAIN).exits(1).stdout.contains("a chain with no text"));
        run(command, "طارت الحمامة البيضاء نحو المئذنة العالية").exits(1);
        run(command, "Nowhere@1").fails_with(&["Nowhere@1"]);
    }
    let rows =
        format!("{}\n{}\n", json!({"id": 1, "text": "a@b"}), json!({"id": 2, "text": story()}));
    let answers = sandbox.feed(&["parallels", "--offline", "--batch", "-"], rows).json_lines();
    assert!(answers[0]["error"].is_string() && answers[1]["total"] == 6, "{answers:?}");
}

#[test]
fn a_trace_sums_up_the_family() {
    let text = format!("{OPENING} {CLOSE}");
    let answer = library().run(&["trace", "--offline", "--json", &text]).exits(0).json();
    assert_eq!(answer["family"]["earliest"]["author"], "Warraq");
    assert_eq!(answer["family"]["works"], 4);
}

#[test]
fn a_collation_leaves_out_chains_and_remarks_in_any_order() {
    let sandbox = library();
    let all = parallels(&sandbox, &story());
    let refs = refs(&all);
    let compare =
        |refs: &[&str]| sandbox.run(&[&["compare", "--offline", "--json"], refs].concat());
    let answer = compare(&[refs[0], refs[2], refs[3], refs[4]]).exits(0).json();
    assert_eq!(answer["rows"].as_array().unwrap().len(), 2, "{answer}");
    assert_eq!(
        answer["rows"][1]["readings"][1],
        json!({"text": ENDING, "witnesses": ["B"], "variant": "addition"})
    );
    assert_eq!(compare(&[refs[4], refs[3], refs[2], refs[0]]).json(), answer);
    assert_eq!(compare(&[refs[0]]).json()["rows"], answer["rows"]);
    compare(&[refs[0], refs[0]]).fails_with(&["two different"]);
    compare(&[refs[1], refs[2]]).fails_with(&["report before it", refs[0]]);
}

#[test]
fn every_format_has_the_variant_and_keeps_text_as_text() {
    let sandbox = library();
    let compare = |format: &[&str]| {
        sandbox.run(&[&["compare", "--offline", &story()], format].concat()).exits(0).stdout
    };
    let table = compare(&[]);
    let line = table.lines().find(|line| line.ends_with(ENDING)).unwrap();
    assert_eq!(line.split_whitespace().take(3).collect::<Vec<_>>(), ["2", "B", "adds"]);
    let [html, csv, tei] = ["html", "csv", "tei"].map(|format| compare(&["--format", format]));
    assert!(
        html.contains(&format!("\"addition\"><div><span lang=\"ar\" dir=\"rtl\">{ENDING}")),
        "{html}"
    );
    assert!(tei.contains(&format!("<rdg wit=\"#B\" type=\"addition\">{ENDING}</rdg>")), "{tei}");
    assert!([html, tei].iter().all(|text| text.contains("&lt;b&gt;") && !text.contains("<b>")));
    assert!(csv.contains(&format!("\"\",\"{ENDING}\",\"\",\"\",\"B: adds\"\r\n")), "{csv}");
    assert!(!csv.contains("\"="), "{csv}");
}
