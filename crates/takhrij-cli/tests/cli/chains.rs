//! `takhrij chain`, `graph` and `narrator`, on invented books about a storm and its tellers.

use serde_json::{Value, json};

use crate::support::Sandbox;

const STORY: &str = "هبت العاصفة ليلة السوق فاقتلعت خيام التجار وتناثر الزبيب والجوز في الطرقات \
                     فجمعه الصبيان في السلال وباعوه للمسافرين عند البوابة";
const TOP: &str = "عن خالد بن زيد عن عمرو بن هلال قال:";

/// Each book's id, its kind and its numbered items.
fn shelf() -> [(&'static str, &'static str, Vec<String>); 6] {
    let entries = |entries: &[&str]| entries.iter().map(|&entry| entry.to_owned()).collect();
    let first = vec![
        format!("حدثنا نصر بن حامد عن سعد بن بكر الخباز {TOP} {STORY}."),
        "حدثنا يزيد بن عون عن خالد بن زيد بهذا الإسناد مثله.".into(),
        "وبهذا الإسناد قال: نضج العنب مبكرا فعصره أهل الكروم وخزنوه في الجرار.".into(),
    ];
    let other = "أخبرنا مالك بن سهل عن هشام بن عامر رفعه إلى أنس بن ثابت قال:";
    let third = vec![
        format!("حدثنا بشر بن تميم عن رجل عن سعد بن بكر {TOP} {STORY}."),
        "حدثنا بشر بن تميم عن نصر بن حامد عن طلحة بن عباد قال: جف الغدير صيفا.".into(),
    ];
    let millers = [
        "سعد بن بكر الخباز عن خالد بن زيد وعنه نصر بن حامد وثور بن جميل كان دقيق الميزان توفي 130",
        "سعد بن بكر النجار عن مالك بن سهل كان يصنع الأبواب",
        "طلحة بن عباد الصياد كان يبيع السمك",
        "طلحة بن عباد الحداد كان يصنع المفاتيح",
        "يزيد بن عون الخياط كان يخيط الأشرعة توفي 20",
    ];
    [
        ("0200Warraq.Rih", "hadith", first),
        ("0220Nasikh.Suq", "hadith", third),
        ("0230Rahhal.Rihla", "hadith", vec![format!("{other} {STORY}.")]),
        (
            "0240Jami.Nukat",
            "hadith",
            vec![format!("ثنا ثور بن جميل عن سعد ابن بكر {TOP} {STORY}.")],
        ),
        ("0300Naqid.Hiraf", "rijal", entries(&millers)),
        ("0400Muarrikh.Sunna", "rijal", entries(&["سعد بن بكر أبو نصر الخباز كان يطفف الميزان"])),
    ]
}

fn library() -> Sandbox {
    let (sandbox, mut works, mut files) = (Sandbox::new(), String::new(), String::new());
    for (id, kind, items) in shelf() {
        let (died, (author, title)) = (&id[1..4], id[4..].split_once('.').unwrap());
        works += &format!(
            "[[works]]\nid = '{id}'\ntitle = '<\"{title}&'\ntitle_arabic = 'كتاب'\n\
             author = '{author}'\ndied = {died}\nkind = '{kind}'\n[[works.editions]]\n\
             id = '{title}'\nname = '{title}'\nlicence = 'CC0'\ncredit = 'Nobody'\n"
        );
        files += &sandbox.mirror_book(title, &items);
    }
    sandbox.write("catalog/works.toml", works);
    sandbox.write("catalog/files.tsv", files);
    sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
    sandbox
}

fn ask(sandbox: &Sandbox, command: &str, text: &str) -> Value {
    sandbox.run(&[command, "--offline", "--json", text]).exits(0).json()
}

/// The `ref` of the first report that has these words.
fn reference(sandbox: &Sandbox, words: &str) -> String {
    ask(sandbox, "search", &format!("\"{words}\""))["hits"][0]["ref"].as_str().unwrap().into()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_text_is_read_without_a_library_and_counted_in_code_points() {
    let sandbox = Sandbox::new();
    let answer = ask(&sandbox, "chain", "ثنا زيد بن طرخون عن أبيه قال: نزل المطر");
    let route = &answer["chains"][0];
    assert_eq!(answer["matn_start"], 30);
    assert_eq!(column(route, "span"), json!([[4, 16], [20, 24]]));
    assert_eq!(column(route, "term"), json!(["ثنا", "عن"]));
    assert_eq!(column(route, "latin"), json!(["Zayd b. طرخون", "his father"]));
    assert!(!sandbox.path("library").exists());
    sandbox.run(&["chain", "--offline", "Rih@1"]).fails_with(&["needs a library"]);
}

#[test]
fn no_chain_and_no_text_get_plain_answers() {
    let sandbox = Sandbox::new();
    let none = sandbox.run(&["chain", "--offline", "نهى الوالي عن الصيد"]).exits(1);
    assert!(none.stdout.starts_with("No chain was found"), "{none:?}");
    let bare = sandbox.run(&["chain", "--offline", "حدثنا زيد عن عمرو"]).exits(0);
    assert!(bare.stdout.contains("a chain with no text"), "{bare:?}");
}

#[test]
fn a_batch_keeps_ids_and_an_endless_chain_is_cut_short() {
    let endless = "حدثنا زيد وعمرو قالا ".repeat(300);
    let rows = format!("{}\n{}\n", json!({"id": 1, "text": endless}), json!({"id": 2}));
    let run = Sandbox::new().feed(&["chain", "--offline", "--batch", "-"], rows).exits(0);
    let answers = run.json_lines();
    assert_eq!((&answers[0]["id"], &answers[0]["cut_short"]), (&json!(1), &json!(true)));
    assert!(answers[1]["error"].is_string());
}

#[test]
fn back_references_are_filled_in_and_marked() {
    let sandbox = library();
    let names = json!(["يزيد بن عون", "خالد بن زيد", "عمرو بن هلال"]);
    let like = &ask(&sandbox, "chain", &reference(&sandbox, "الإسناد مثله"))["chains"][0];
    assert_eq!(column(like, "name"), names);
    assert_eq!(column(like, "inferred"), json!([false, false, true]));
    assert_eq!(like[2]["taken_from"], reference(&sandbox, "حامد عن سعد"));
    let same = &ask(&sandbox, "chain", &reference(&sandbox, "نضج العنب"))["chains"][0];
    assert_eq!(column(same, "name"), names);
    assert_eq!(column(same, "inferred"), json!([true, true, true]));
}

#[test]
fn a_name_is_linked_only_where_neighbours_and_dates_leave_one_person() {
    let sandbox = library();
    let identity = |words, at: usize| {
        ask(&sandbox, "chain", &reference(&sandbox, words))["chains"][0][at]["identity"].clone()
    };
    let baker = identity("ثور بن جميل", 1);
    let works = column(&baker["person"]["entries"], "work");
    assert_eq!(works, json!(["0300Naqid.Hiraf", "0400Muarrikh.Sunna"]));
    let either = identity("جف الغدير", 2);
    assert_eq!((&either["person"], &either["total"]), (&Value::Null, &json!(2)));
    let late = "حدثنا يزيد بن عون عن زيد عن بكر عن سعد عن النبي";
    assert_eq!(ask(&sandbox, "chain", late)["chains"][0][0]["identity"]["total"], 0);
}

#[test]
fn critics_who_disagree_are_quoted_together_under_either_script() {
    let sandbox = library();
    for name in ["سعد بن بكر", "Sad ibn Bakr"] {
        let answer = ask(&sandbox, "narrator", name);
        let entries = &answer["people"][0]["entries"];
        assert_eq!((&answer["total"], &answer["report_count"]), (&json!(2), &json!(3)), "{name}");
        assert_eq!(column(entries, "author"), json!(["Naqid", "Muarrikh"]));
        assert_eq!(entries[1]["arabic"], shelf()[5].2[0]);
        assert_eq!((&entries[1]["number"], &entries[1]["page"]), (&json!("1"), &json!(1)));
        assert_eq!(column(&answer["teachers"], "name"), json!(["خالد بن زيد"]));
        assert_eq!(column(&answer["pupils"], "name"), json!(["نصر بن حامد", "ثور بن جميل"]));
    }
    assert_eq!(ask(&sandbox, "narrator", &reference(&sandbox, "يصنع الأبواب"))["total"], 1);
    sandbox.run(&["narrator", "--offline", "طرخون بن زعتر"]).exits(1);
}

#[test]
fn chains_merge_across_spellings_and_part_at_the_common_link() {
    let sandbox = library();
    let graph = ask(&sandbox, "graph", &reference(&sandbox, "حامد عن سعد"));
    let (nodes, edges) = (graph["nodes"].as_array().unwrap(), graph["edges"].as_array().unwrap());
    let named = |start: &str| {
        let mut found = nodes.iter().filter(|n| n["name"].as_str().unwrap().starts_with(start));
        found
            .next()
            .filter(|_| found.next().is_none())
            .unwrap_or_else(|| panic!("{start}: {graph}"))
    };
    let from = |start| edges.iter().find(|edge| edge["teacher"] == named(start)["id"]).unwrap();
    assert_eq!(named("سعد")["refs"].as_array().unwrap().len(), 3);
    assert_eq!(named("رجل")["kind"], "unnamed");
    let common: Vec<_> = nodes.iter().filter(|node| node["common_link"] == true).collect();
    assert_eq!(common, [named("خالد")]);
    assert_eq!((&from("عمرو")["terms"], &from("عمرو")["gap"]), (&json!(["عن"]), &json!(false)));
    assert_eq!(from("أنس")["gap"], true);
}

#[test]
fn every_format_has_the_graph_and_escapes_its_text() {
    let sandbox = library();
    let report = reference(&sandbox, "حامد عن سعد");
    for (format, wanted) in [
        ("tree", ["◆ common link: Khalid b. Zayd", "■ <\"Rih&", "gap)"]),
        ("svg", ["<rect class=\"common\"", "&lt;&quot;Rih&amp;", "<path class=\"gap\""]),
        ("dot", ["peripheries=2", "<\\\"Rih&", "style=dashed"]),
        ("graphml", ["\"common_link\">true<", "&lt;&quot;Rih&amp;", "\"gap\">true<"]),
    ] {
        let run = sandbox.run(&["graph", "--offline", "--format", format, &report]).exits(0);
        assert!(wanted.iter().all(|part| run.stdout.contains(part)), "{}", run.stdout);
    }
    sandbox.run(&["graph", "--offline", "--limit", "0", &report]).fails_with(&["limit"]);
    sandbox.run(&["graph", "--offline", "حدثنا زيد عن عمرو"]).exits(1);
}
