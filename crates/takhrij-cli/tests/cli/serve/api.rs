use serde_json::json;

use super::client::{Served, encoded};
use crate::support::Sandbox;
use crate::support::books::{HARBOUR, HARBOUR_WORDS, sentence};

#[test]
fn every_command_has_the_json_of_the_command_line_by_post_and_by_get() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let reference =
        served.ask("trace", &json!({"text": HARBOUR_WORDS})).json()["matches"][0]["ref"].clone();
    let (reference, english) = (reference.as_str().unwrap(), format!("<b>{}</b>", sentence(7).1));
    let questions = [
        ("trace", &*english),
        ("audit", &*format!("قال زيد: «{HARBOUR_WORDS}» رواه البخاري")),
        ("cite", "Bukhari 13"),
        ("parallels", reference),
        ("footnote", reference),
        ("chain", reference),
        ("compare", reference),
        ("graph", reference),
        ("narrator", "زيد"),
        ("search", "honey"),
        ("show", reference),
        ("library/show", HARBOUR),
        ("library/list", ""),
        ("library/verify", ""),
    ];
    for (name, text) in questions {
        let words = name.split('/').chain(["--json", text]).filter(|word| !word.is_empty());
        let printed = sandbox.run(&words.collect::<Vec<_>>()).json();
        let (body, query) = match text {
            "" => (json!({}), String::new()),
            _ => (json!({"text": text}), format!("?text={}", encoded(text))),
        };
        assert_eq!(served.ask(name, &body).is(200, &[]).json(), printed, "{name}");
        assert_eq!(served.get(&format!("/api/{name}{query}")).json(), printed, "{name}");
    }
    let described = served.get("/api/openapi.json").json();
    assert_eq!(described["paths"].as_object().unwrap().len(), questions.len() + 1);
    assert!(described["components"]["schemas"]["Match"]["properties"]["unsupported"].is_object());
}

#[test]
fn pages_and_filters_are_those_of_the_command_line() {
    let sandbox = Sandbox::with_library();
    let flags = "search honey --json --page 2 --per-page 3 --century 3 --century 4 --kind hadith";
    let printed = sandbox.run(&flags.split(' ').collect::<Vec<_>>()).exits(0).json();
    let query = "/api/search?text=honey&page=2&per_page=3&century=3&century=4&kind=hadith";
    assert_eq!(Served::new(&sandbox, &[]).get(query).json(), printed);
}

#[test]
fn a_bad_request_gets_its_cause_as_json() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    for (line, body, status, cause) in [
        ("POST /api/trace", "{", 400, "not JSON"),
        ("POST /api/trace", "[]", 400, "JSON object"),
        ("POST /api/trace", "{}", 400, "`text`"),
        ("POST /api/trace", r#"{"text": 3}"#, 400, "`text` must be a string"),
        ("POST /api/trace", r#"{"text": " "}"#, 400, "empty"),
        ("POST /api/trace", r#"{"text": "figs", "file": "notes.txt"}"#, 400, "no field `file`"),
        ("GET /api/trace?text=figs&limit=0", "", 400, "from 1 to 200"),
        ("GET /api/search?text=figs&page=x", "", 400, "`page` must be a whole number"),
        ("GET /api/search?text=figs&kind=poem", "", 400, "poem"),
        ("GET /api/search?text=figs&work=Atlas", "", 400, "Atlas"),
        ("POST /api/library/add", "", 404, "no such command"),
        ("DELETE /api/trace", "", 405, "GET or POST"),
    ] {
        let error = served.send(line, "", body).is(status, &[]).json();
        assert!(error["error"].as_str().unwrap().contains(cause), "{line} {body}: {error}");
    }
}

#[test]
fn a_file_is_audited_from_the_body_or_from_a_form() {
    let sandbox = Sandbox::with_library();
    let table =
        format!("id,note\n1,{HARBOUR_WORDS}\n2,<img src=x> غرق القارب الصغير وضاع الصندوق\n");
    sandbox.write("notes.csv", &table);
    let printed = sandbox.run(&["audit", "notes.csv", "--json", "--each-paragraph"]).json();
    assert_eq!(printed["quotes"][0]["status"], "exact");
    let served = Served::new(&sandbox, &[]);
    let line = "POST /api/audit/file?name=notes.csv&each_paragraph=true";
    assert_eq!(served.send(line, "", &table).json(), printed);
    served.send(line, "", "").is(400, &["cannot read notes.csv", "empty"]);

    let form = |name: &str, field: &str| {
        let part = |about: String, value: &str| {
            format!("--b\r\nContent-Disposition: form-data; {about}\r\n\r\n{value}\r\n")
        };
        let body = part(format!("name=\"file\"; filename=\"{name}\""), &table)
            + &part("name=\"each_paragraph\"".into(), "on")
            + &part(format!("name=\"{field}\""), "csv");
        served.send(
            "POST /audit",
            "Content-Type: multipart/form-data; boundary=b\r\n",
            body + "--b--\r\n",
        )
    };
    let page = form("<img>.csv", "other").is(200, &["2 quotations", "Akhbar al-Mina", "not found"]);
    assert!(!page.body.contains("<img"));
    assert!(form("notes.csv", "format").is(200, &["exact"]).head.contains("audit.csv"));
    form("notes.docx", "other").is(400, &["notes.docx", "<form"]);
}
