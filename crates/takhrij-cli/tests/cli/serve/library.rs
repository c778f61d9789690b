use std::sync::{Arc, RwLock};

use serde_json::json;

use super::client::Served;
use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR, HARBOUR_WORDS};
use crate::support::server::{Server, upstream};

#[test]
fn a_first_start_and_an_add_show_progress_while_answers_go_on() {
    let (sandbox, gate) = (Sandbox::new(), Arc::new(RwLock::new(())));
    let (closed, theirs) = (gate.write().unwrap(), gate.clone());
    let source = Server::new(move |path, _| {
        drop(theirs.read());
        upstream(path)
    });
    let mut command = sandbox.command(&["serve", "--port", "0", "--json"]);
    let served =
        Served::of(command.env_remove("TAKHRIJ_MIRROR").env("TAKHRIJ_UPSTREAM", &source.address));
    let fetching = || served.until("/library/progress", |reply| reply.body.contains("Fetching"));
    let trace = || served.ask("trace", &json!({"text": HARBOUR_WORDS}));
    fetching();
    served.get("/").is(503, &["Setting up the library", "<progress", "http-equiv=\"refresh\""]);
    trace().is(503, &["not ready"]);
    drop(closed);
    served.until_idle();
    served.get("/").is(200, &["2 works"]);

    let closed = gate.write().unwrap();
    served.form("/library/add", "name", GARDEN).is(303, &[]);
    fetching();
    served.get("/library").is(200, &["Kitab al-Bustan", "<progress"]);
    served.form("/library/remove", "name", HARBOUR).is(409, &[]);
    trace().is(200, &[HARBOUR]);
    drop(closed);
    served.until_idle();
    served.get("/library").is(200, &["3 works", "Town Licence 1.0", "The town's clerks"]);

    served.form("/library/remove", "name", HARBOUR).is(303, &[]);
    served.until_idle();
    assert!(!trace().is(200, &[]).body.contains(HARBOUR));
    assert_eq!(sandbox.held().len(), 2);
}

#[test]
fn a_failed_first_start_says_why_and_a_library_made_elsewhere_is_picked_up() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["serve", "--port", "0", "--json", "--offline"]);
    let served = Served::of(command.env_remove("TAKHRIJ_MIRROR"));
    served.until_idle();
    served.get("/").is(503, &["no mirror has the books", "/library/open"]);
    sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
    served.until("/", |page| page.body.contains("3 works"));
}

#[test]
fn every_request_is_answered_while_the_command_line_changes_the_library() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    for change in ["remove", "add", "remove", "add"] {
        let mut child = sandbox.command(&["library", change, GARDEN, "--offline"]).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            served.ask("trace", &json!({"text": HARBOUR_WORDS})).is(200, &[HARBOUR]);
        }
        assert!(child.wait().unwrap().success());
    }
    sandbox.write("book.txt", HARBOUR_WORDS);
    served.form("/library/add", "name", "book.txt");
    served.until_idle();
    assert_eq!(sandbox.held().len(), 3);
}

/// Windows lets no program write into a mapped file.
#[cfg(unix)]
#[test]
fn a_library_that_is_copied_over_a_servers_gives_an_error_and_is_then_taken_up() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let trace = || served.ask("trace", &json!({"text": HARBOUR_WORDS}));
    let found = trace().is(200, &[HARBOUR]).json();
    let (name, reference) = ("library/generations/1.index", found["matches"][0]["ref"].as_str());
    let index = std::fs::read(sandbox.path(name)).unwrap();
    sandbox.write(name, "");
    let search = format!("/search?q={}", super::client::encoded(HARBOUR_WORDS));
    let pages = format!(
        "/ /library {search} /narrator/x /work/{HARBOUR} /report/REF /family/REF /family/REF/chains"
    );
    for path in pages.replace("REF", reference.unwrap()).split(' ') {
        assert!(matches!(served.get(path).status, 200 | 503), "{path}");
    }
    for command in "trace audit cite chain parallels footnote compare graph search show".split(' ')
    {
        let reply = served.ask(command, &json!({"text": HARBOUR_WORDS}));
        assert!(command == "cite" || reply.body.contains("overwritten"), "{command}: {reply:?}");
    }
    sandbox.write(name, index);
    served.until(&search, |reply| reply.status == 200);
    trace().is(200, &[HARBOUR]);
}
