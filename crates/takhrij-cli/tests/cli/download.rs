//! Downloads, from a server on loopback.

use std::fs;
use std::sync::{Mutex, mpsc};
use std::time::Instant;

use crate::support::books::{self, GARDEN, HARBOUR, HARBOUR_WORDS, MARKET};
use crate::support::server::{Server, response, upstream};
use crate::support::{Run, Sandbox};

const ADD_GARDEN: &[&str] = &["library", "add", GARDEN];

#[test]
fn the_first_run_downloads_after_showing_the_licences() {
    let (sandbox, server) = (Sandbox::new(), Server::new(|path, _| upstream(path)));
    let run = sandbox.download(&server.address, &["trace", "--json", HARBOUR_WORDS]);
    assert_eq!(run.json()["matches"][0]["work"], HARBOUR);
    assert!(run.stderr.find("Town Licence").unwrap() < run.stderr.find("Fetching").unwrap());
    let again = sandbox.download(&server.address, ADD_GARDEN).exits(0);
    assert!(!again.stderr.contains("Town Licence"));
    assert_eq!(server.requests().len(), 3);
}

#[test]
fn upstream_is_asked_only_for_what_the_mirror_lacks_or_has_wrong() {
    let (sandbox, server) = (Sandbox::new(), Server::new(|path, _| upstream(path)));
    sandbox.write("mirror/town/books/data/garden-ara1", "something else");
    let mut command = sandbox.command(&["library", "add", "core"]);
    Run::of(command.env("TAKHRIJ_UPSTREAM", &server.address), b"").exits(0);
    assert_eq!(server.requests(), ["/town/books/c0ffee/data/garden-ara1"]);
}

#[test]
fn a_mirror_may_be_an_address_except_offline() {
    let [market, harbour, _] = books::files();
    let server = Server::new(move |path, _| match path {
        "/town/books/market.json" => response(200, "", market.text.as_bytes()),
        "/town/books/data/harbour-ara1.zst" => {
            response(200, "", &zstd::encode_all(harbour.text.as_bytes(), 1).unwrap())
        }
        _ => response(404, "", b""),
    });
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter", "--mirror", &server.address, "--offline"]).exits(0);
    assert_eq!(server.requests(), [""; 0]);
    sandbox.run(&["library", "add", "starter", "--mirror", &server.address]).exits(0);
    assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
}

#[test]
fn a_file_that_serves_two_editions_is_fetched_once() {
    let (sandbox, server) = (Sandbox::new(), Server::new(|path, _| upstream(path)));
    let rows = books::files_tsv();
    let shared = rows.lines().last().unwrap().replace("Garden1\t1", "Harbour1\t2");
    sandbox.write("catalog/files.tsv", rows + &shared);
    sandbox.download(&server.address, &["library", "add", "core"]).exits(0);
    assert_eq!(server.requests().len(), 3);
    sandbox.run(&["library", "remove", GARDEN]).exits(0);
    assert_eq!(sandbox.run(&["library", "verify", "--json"]).exits(0).json()["files"], 3);
}

#[test]
fn a_missing_network_is_one_message_without_the_password() {
    let sandbox = Sandbox::new();
    let address = sandbox.dead_address().replace("://", "://user:secret@");
    let run = sandbox.download(&address, &["library", "add", "core"]);
    assert!(!run.stderr.contains("secret"));
    run.fails_with(&["3 files", &sandbox.dead_address(), "cannot be reached", "network"]);
}

#[test]
fn a_wrong_download_is_refused() {
    let (sandbox, server) =
        (Sandbox::new(), Server::new(|_, _| response(200, "", b"Please log in")));
    sandbox.download(&server.address, ADD_GARDEN).fails_with(&["wrong checksum", &server.address]);
    assert_eq!(fs::read_dir(sandbox.path("library/sources")).unwrap().count(), 0);
}

#[test]
fn a_busy_server_is_given_the_time_that_it_asks_for() {
    let first = Mutex::new(None);
    let server = Server::new(move |path, before| {
        let waited = first.lock().unwrap().get_or_insert_with(Instant::now).elapsed();
        match before {
            0 => response(429, "Retry-After: 1\r\n", b""),
            _ if waited.as_secs() < 1 => response(403, "", b""),
            _ => upstream(path),
        }
    });
    Sandbox::new().download(&server.address, ADD_GARDEN).exits(0);
}

#[test]
fn a_long_wait_is_left_to_the_user() {
    let server = Server::new(|_, _| response(429, "Retry-After: 3600\r\n", b""));
    Sandbox::new().download(&server.address, ADD_GARDEN).fails_with(&["wait 60 minutes", "429"]);
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn a_server_error_and_a_broken_transfer_are_retried() {
    let server = Server::new(|path, before| match before {
        0 => response(503, "", b""),
        1 => upstream(path)[..100].to_vec(),
        _ => upstream(path),
    });
    Sandbox::new().download(&server.address, ADD_GARDEN).exits(0);
    assert_eq!(server.requests().len(), 3);
}

#[test]
fn a_proxy_is_used() {
    let (sandbox, proxy) = (Sandbox::new(), Server::new(|path, _| upstream(path)));
    let mut command = sandbox.command(ADD_GARDEN);
    Run::of(command.env_remove("TAKHRIJ_MIRROR").env("ALL_PROXY", &proxy.address), b"").exits(0);
    assert_eq!(proxy.requests().len(), 1);
}

#[test]
fn a_failed_add_changes_nothing_and_the_next_one_resumes() {
    let server = Server::new(|path, before| match path.contains("garden") && before == 0 {
        true => response(404, "", b""),
        false => upstream(path),
    });
    let (sandbox, add) = (Sandbox::new(), ["library", "add", "core"]);
    sandbox.download(&server.address, &add).fails_with(&["does not have", "garden-ara1"]);
    assert_eq!(sandbox.held(), [""; 0]);
    sandbox.download(&server.address, &add).exits(0);
    assert_eq!((sandbox.held().len(), server.requests().len()), (3, 4));
}

#[test]
fn the_library_answers_during_an_add_and_after_it_is_killed() {
    let (tell, asked) = mpsc::channel();
    let server = Server::new(move |_, _| {
        // The answer waits until the test drops its end.
        let (release, released) = mpsc::channel::<()>();
        tell.send(release).unwrap();
        let _ = released.recv();
        Vec::new()
    });
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter"]).exits(0);
    let mut command = sandbox.command(ADD_GARDEN);
    let mut add = command
        .env_remove("TAKHRIJ_MIRROR")
        .env("TAKHRIJ_UPSTREAM", &server.address)
        .spawn()
        .unwrap();
    let _pending = asked.recv().unwrap();
    sandbox.run(ADD_GARDEN).fails_with(&["another takhrij"]);
    assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
    add.kill().unwrap();
    add.wait().unwrap();
    sandbox.run(&["library", "verify"]).exits(0);
    sandbox.run(ADD_GARDEN).exits(0);
    assert_eq!(sandbox.held(), [MARKET, HARBOUR, GARDEN]);
}
