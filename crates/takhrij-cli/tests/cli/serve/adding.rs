//! What the library's page says of an add, and the books and languages that it takes.

use std::fs;
use std::sync::{Arc, RwLock};

use super::client::{Reply, Served};
use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR, MARKET};
use crate::support::server::{Server, response, upstream};

const POTTER: &str = "صنع الخزاف جرة من الطين وأحرقها في الفرن يومين";

fn online(sandbox: &Sandbox, source: &str) -> Served {
    let mut command = sandbox.command(&["serve", "--port", "0", "--json"]);
    let served = Served::of(command.env_remove("TAKHRIJ_MIRROR").env("TAKHRIJ_UPSTREAM", source));
    served.until_idle();
    served
}

fn with_harbour() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", HARBOUR]).exits(0);
    sandbox
}

fn add(served: &Served, field: &str, value: &str) {
    served.form("/library/add", field, value).is(303, &[]);
    served.until_idle();
}

/// The words of the notice on the library's page, in a language.
fn notice(served: &Served, code: &str) -> String {
    let page = served.get(&format!("/library?lang={code}")).body;
    let Some((_, rest)) = page.split_once("class=\"notice outcome\"") else { return String::new() };
    words(rest.split("<div class=\"tiers\"").next().unwrap())
}

fn words(markup: &str) -> String {
    let pieces = markup.split('<').filter_map(|tag| Some(tag.split_once('>')?.1.trim()));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn says(served: &Served, english: &[&str]) {
    let (said, arabic) = (notice(served, "en"), notice(served, "ar"));
    assert!(english.iter().all(|words| said.contains(words)), "{said}");
    assert!(!arabic.is_empty() && !arabic.contains(|c: char| c.is_ascii_alphabetic()), "{arabic}");
}

#[test]
fn it_says_which_books_came_and_why_each_other_did_not() {
    for (answer, why) in [
        (response(404, "", b""), "no source has the files"),
        (response(451, "", b""), "the source refused"),
        (response(429, "Retry-After: 999\r\n", b""), "the source has a rate limit"),
        (response(200, "", b"weeds"), "the source gave a file that fails its checksum"),
    ] {
        let sandbox = with_harbour();
        fs::remove_file(sandbox.path("mirror/town/books/data/garden-ara1")).unwrap();
        let source = Server::new(move |_, _| answer.clone());
        let mut command = sandbox.command(&["serve", "--port", "0", "--json"]);
        let served = Served::of(command.env("TAKHRIJ_UPSTREAM", &source.address));
        served.until_idle();
        add(&served, "name", "core");
        let lacking = format!("Not added (1), because {why}");
        says(
            &served,
            &["Only 1 of 2 books", "Added: Akhbar al-Suq Not", &lacking, ": Kitab al-Bustan"],
        );
        assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
    }
}

#[test]
fn an_add_that_gets_nothing_or_needs_nothing_is_not_called_done() {
    let sandbox = with_harbour();
    let served = online(&sandbox, &sandbox.dead_address());
    add(&served, "name", "core");
    says(&served, &["None of the 2 books", "cannot be reached", "Try again"]);
    assert!(!served.get("/").body.contains("incomplete"));
    add(&served, "name", HARBOUR);
    says(&served, &["has all of that already"]);

    fs::remove_file(sandbox.path("mirror/town/books/data/garden-ara1")).unwrap();
    let served = Served::new(&sandbox, &[]);
    served.until_idle();
    add(&served, "name", GARDEN);
    says(&served, &["The book did not come", "started offline"]);
    add(&served, "name", MARKET);
    says(&served, &["1 book was added. Added: Akhbar al-Suq"]);
    assert!(!notice(&served, "en").contains("Try again"));
}

#[test]
fn a_change_that_cannot_begin_says_why_in_the_pages_language() {
    let sandbox = with_harbour();
    let served = Served::new(&sandbox, &[]);
    served.until_idle();
    let lock = fs::File::create(sandbox.path("library/lock")).unwrap();
    lock.lock().unwrap();
    add(&served, "name", GARDEN);
    says(&served, &["did not finish", "The library is being changed"]);

    let empty = Sandbox::new();
    let mut command = empty.command(&["serve", "--port", "0", "--json", "--offline"]);
    let served = Served::of(command.env_remove("TAKHRIJ_MIRROR"));
    served.until_idle();
    says(&served, &["No books came, because the files are not on this machine"]);
}

#[test]
fn an_add_that_was_killed_is_told_of_by_the_next_server_and_can_go_on() {
    let (sandbox, gate) = (with_harbour(), Arc::new(RwLock::new(())));
    let (closed, theirs) = (gate.write().unwrap(), gate.clone());
    let source = Server::new(move |path, _| {
        drop(theirs.read());
        upstream(path)
    });
    let (first, other) = (online(&sandbox, &source.address), Served::new(&sandbox, &[]));
    first.form("/library/add", "name", "core").is(303, &[]);
    first.until("/library/progress", |reply| reply.body.contains("Fetching"));
    assert_eq!(notice(&other, "en"), "");
    drop(first);
    drop(closed);

    let served = online(&sandbox, &source.address);
    says(&served, &["Adding the Core library was interrupted.", "Go on with it"]);
    assert_eq!(notice(&Served::new(&sandbox, &["--name", "books.test"]), "en"), "");
    let note = fs::read(sandbox.path("library/adding.json")).unwrap();
    served.form("/library/forget", "name", "").is(303, &[]);
    assert_eq!(notice(&served, "en"), "");
    sandbox.write("library/adding.json", note);
    add(&served, "name", "core");
    says(&served, &["2 books were added."]);
    assert!(!notice(&served, "en").contains("interrupted"));
}

#[test]
fn a_language_is_added_by_its_code() {
    let sandbox = with_harbour();
    sandbox.translate_garden(&["ar", "en", "fr", "ur"]);
    let served = Served::new(&sandbox, &[]);
    served.until_idle();
    served.get("/library").is(200, &["<option value=\"fr\">French"]);
    served.form("/library/add", "language", "xx").is(404, &[]);
    add(&served, "language", "fr");
    says(&served, &["Added: Kitab al-Bustan"]);
    served.get("/library").is(200, &["Held in full: English, French.", "value=\"ur\">Urdu"]);
}

fn upload(served: &Served, name: &str, bytes: &[u8], fields: &[(&str, &str)]) -> Reply {
    let part =
        |head: &str| format!("--edge\r\nContent-Disposition: form-data; name={head}\r\n\r\n");
    let fields = fields.iter().map(|(name, value)| part(&format!("\"{name}\"")) + value + "\r\n");
    let head = fields.collect::<String>() + &part(&format!("\"file\"; filename=\"{name}\""));
    let kind = "Content-Type: multipart/form-data; boundary=edge";
    let headers = format!("Origin: http://{}\r\n{kind}\r\n", served.host);
    served.send(
        "POST /library/book",
        &headers,
        [head.as_bytes(), bytes, b"\r\n--edge--\r\n"].concat(),
    )
}

#[test]
fn an_uploaded_book_is_the_book_that_the_command_line_makes() {
    let book = format!("1 - حدثنا سعد قال: {POTTER}.\n(1/5)\nThe end\n");
    let (sandbox, other) = (with_harbour(), with_harbour());
    let served = Served::new(&sandbox, &[]);
    served.until_idle();
    let packed = zstd::encode_all(book.as_bytes(), 1).unwrap();
    let fields =
        [("title", "كتاب الصنائع"), ("author", "الوراق"), ("died", "٤٢٠"), ("kind", "history")];
    upload(&served, "../crafts.txt.zst", &packed, &fields).is(303, &[]);
    served.until_idle();
    says(&served, &["1 book was added.", "Reports 1 With a number 1", "with no Arabic: 1"]);

    other.write("crafts.txt", &book);
    let described =
        ["--title", "كتاب الصنائع", "--author", "الوراق", "--died", "420", "--kind", "history"];
    other.run(&[&["library", "add", "crafts.txt"], &described[..]].concat()).exits(0);
    let listed = |sandbox: &Sandbox| sandbox.run(&["library", "list", "--json"]).json();
    assert_eq!(listed(&sandbox), listed(&other));
    served.form("/trace", "text", POTTER).is(200, &["كتاب الصنائع"]);
}

#[test]
fn a_refused_upload_comes_back_with_the_cause_and_with_what_was_typed() {
    let sandbox = with_harbour();
    let served = Served::new(&sandbox, &[]);
    served.until_idle();
    let two_columns = format!("أ,ب\n{POTTER},{POTTER}\n");
    sandbox.write("crafts.txt", POTTER);
    for (name, bytes, field, cause) in [
        ("ملف", "Only English words are here.", ("author", ""), "no Arabic text"),
        ("ملف.docx", POTTER, ("author", ""), "not the kind of file"),
        ("ملف.csv", &two_columns, ("author", ""), "column"),
        ("ملف.zst", POTTER, ("author", ""), "it is damaged"),
        ("ملف", POTTER, ("died", "1600"), "from 1 to 1599"),
        ("ملف", POTTER, ("kind", "quran"), "form cannot be read"),
        ("", "", ("file", "crafts.txt"), "Choose the book's file"),
    ] {
        let sent = |code| {
            upload(&served, name, bytes.as_bytes(), &[("title", "Sanai"), field, ("lang", code)])
        };
        sent("en").is(400, &[cause, "value=\"Sanai\"", "<details id=\"own\" open"]);
        let page = sent("ar").is(400, &[]).body;
        let alert = page.split("role=\"alert\">").nth(1).unwrap().split('<').next().unwrap();
        let alert = alert.replace(name, "").replace("&quot;", "");
        assert!(!alert.contains(|c: char| c.is_ascii_alphabetic()), "{alert}");
    }
    let shared = Served::new(&sandbox, &["--name", "books.test"]);
    assert!(!shared.get("/library").body.contains("/library/book"));
    upload(&shared, "crafts.txt", POTTER.as_bytes(), &[]).is(403, &[]);
    assert_eq!(sandbox.held(), [HARBOUR]);
}

#[test]
fn the_list_is_filtered_by_title_or_author_in_either_script() {
    let sandbox = with_harbour();
    let served = Served::new(&sandbox, &[]);
    let found = |query: &str| {
        let page = served.get(&format!("/library?{query}")).is(200, &[]).body;
        let has = |id: &&str| page.contains(&format!("href=\"/work/{id}\""));
        [MARKET, HARBOUR, GARDEN].into_iter().filter(has).collect::<Vec<_>>()
    };
    assert_eq!(found(""), [MARKET, HARBOUR, GARDEN]);
    assert_eq!(found("q=AKHB"), [MARKET, HARBOUR]);
    assert_eq!(found("q=akhb%C4%81r+mallah"), [HARBOUR]);
    assert_eq!(found(&format!("q={}", super::client::encoded("اخبار سوق"))), [MARKET]);
    assert_eq!(found("q=akhbar&held=no"), [MARKET]);
    assert_eq!(found("shelf=rijal"), [""; 0]);
    served.get("/library?q=zebra").is(200, &["No book fits that."]);
    let removed = served.form("/library/remove?q=mina", "name", HARBOUR);
    assert!(removed.head.contains("location: /library?q=mina\r\n"), "{removed:?}");
}
