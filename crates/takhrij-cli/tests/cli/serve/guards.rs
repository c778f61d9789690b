use std::io::{Read, Write};

use serde_json::json;

use super::client::{Reply, Served};
use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR_WORDS, sentence};

#[test]
fn another_site_can_neither_read_nor_change() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    for headers in [
        "Host: other.example\r\n",
        "Host: localhost.other.example\r\n",
        "Host: other.example\r\nOrigin: http://other.example\r\n",
        "Origin: http://other.example\r\n",
        "Origin: http://127.0.0.1:1\r\n",
        "Origin: null\r\n",
        "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: script\r\n",
        "Sec-Fetch-Site: same-site\r\nSec-Fetch-Dest: iframe\r\n",
    ] {
        served.send("GET /api/library/list", headers, "").is(403, &["error"]);
        served.send("POST /library/remove", headers, format!("name={GARDEN}")).is(403, &[]);
    }
    served.send("POST /library/remove", "", format!("name={GARDEN}")).is(403, &[]);
    served.get(&format!("/library/remove?name={GARDEN}")).is(405, &[]);
    assert_eq!(sandbox.held().len(), 3);

    let link = "Host: localhost\r\nSec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: document\r\n";
    let head = served.send("GET /", link, "").is(200, &[]).head;
    assert!(head.contains("content-security-policy: default-src 'none'"), "{head}");
    assert!(!head.contains("unsafe-") && !head.contains("access-control"), "{head}");
}

#[test]
fn no_request_names_a_file() {
    let sandbox = Sandbox::with_library();
    sandbox.write("notes.txt", "the miller's accounts");
    let served = Served::new(&sandbox, &[]);
    for path in ["/notes.txt", "/assets/../notes.txt", "/work/notes.txt", "/report/notes.txt"] {
        assert!(!served.get(path).is(404, &[]).body.contains("miller"));
    }
    let [there, not_there] =
        ["notes.txt", "none.txt"].map(|name| served.form("/library/add", "name", name));
    assert_eq!(there.is(404, &[]).body, not_there.body);
}

#[test]
fn a_shared_server_is_read_only() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &["--name", "books.example"]);
    let page = served.send("GET /library", "Host: books.example\r\n", "").is(200, &["is shared"]);
    assert!(!page.body.contains("/library/remove"));
    served.form("/library/remove", "name", GARDEN).is(403, &[]);
    served.send("GET /", "Host: other.example\r\n", "").is(403, &[]);
}

#[test]
fn too_much_and_too_slow_are_refused_while_others_are_answered() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let mut slow: Vec<_> = (0..40).map(|_| served.begin("POST /api/trace", "", 100)).collect();
    slow[0].write_all(b"{\"text\":").unwrap();
    let mut silent = std::net::TcpStream::connect(&served.host).unwrap();

    let large = "figs ".repeat(300_000);
    served.ask("trace", &json!({"text": large})).is(413, &["1 MiB"]).json();
    served.form("/trace", "text", &large).is(413, &["1 MiB"]);
    served.ask("trace", &json!({"text": HARBOUR_WORDS})).is(200, &["\"found\""]);

    for stream in slow {
        Reply::read(stream).is(408, &["10 seconds"]).json();
    }
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
}

#[test]
fn uploads_beyond_the_queue_are_told_to_come_back() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let admitted = |_| {
        let mut stream = served.begin("POST /api/audit", "Expect: 100-continue\r\n", 100);
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    let _waiting: Vec<_> = (0..8).map(admitted).collect();
    let refused = served.send("POST /api/audit", "", "").is(503, &["busy"]);
    assert!(refused.head.contains("retry-after: 2"));
    served.get("/").is(200, &[]);
}

/// The audits take many minutes if they are not stopped, and the next document then gets a 503.
#[test]
fn after_clients_hang_up_on_long_audits_the_next_document_is_answered() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    // No two rows are alike, since equal questions are answered once.
    let row = |at: usize| format!("{} {}\n", sentence(at).1, sentence(at / 2160).1);
    let table = "text\n".to_owned() + &(0..40_000).map(row).collect::<String>();
    let long_audit = |_| {
        let line = "POST /api/audit/file?name=long.csv&column=text&each_paragraph=true";
        let mut stream = served.begin(line, "", table.len());
        stream.write_all(table.as_bytes()).unwrap();
        stream
    };
    // One for each thread of the heavy lane, with a place left among the uploads.
    let threads = std::thread::available_parallelism().unwrap().get().div_ceil(2);
    let clients: Vec<_> = (0..threads.min(7)).map(long_audit).collect();
    // Answers in the light lane give the audits their turn to begin.
    for _ in 0..20 {
        served.ask("trace", &json!({"text": HARBOUR_WORDS})).is(200, &["\"found\""]);
    }
    for client in clients {
        client.set_nonblocking(true).unwrap();
        assert_eq!(client.peek(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
    let next = json!({"text": HARBOUR_WORDS, "each_paragraph": true});
    assert_eq!(served.ask("audit", &next).is(200, &[]).json()["quotes"][0]["status"], "exact");
}

#[cfg(unix)]
#[test]
fn a_signal_lets_the_last_answer_finish_and_no_paste_is_left_behind() {
    let sandbox = Sandbox::with_library();
    let files = || {
        let folder = sandbox.path("");
        std::process::Command::new("ls").arg("-lR").arg(folder).output().unwrap().stdout
    };
    let before = files();
    for signal in ["INT", "TERM"] {
        let mut served = Served::new(&sandbox, &[]);
        let body = json!({"text": HARBOUR_WORDS}).to_string();
        let mut last = served.begin("POST /api/trace", "Expect: 100-continue\r\n", body.len());
        last.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
        let kill = format!("kill -{signal} {}", served.child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        last.write_all(body.as_bytes()).unwrap();
        Reply::read(last).is(200, &["\"found\""]);

        assert_eq!(served.child.wait().unwrap().code(), Some(0));
        let mut said = String::new();
        served.child.stdout.take().unwrap().read_to_string(&mut said).unwrap();
        served.child.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        assert_eq!(said, "Press Ctrl-C to stop it.\nStopped.\n");
    }
    assert_eq!(files(), before);
}

#[test]
fn a_port_in_use_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Sandbox::new().run(&["serve", "--port", &port]).fails_with(&[&port, "--port"]);
}
