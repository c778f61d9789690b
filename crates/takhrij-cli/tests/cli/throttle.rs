//! An upstream that limits requests, as GitHub does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::json;

use crate::support::books::{GARDEN, HARBOUR, HARBOUR_WORDS, MARKET};
use crate::support::server::{Server, response, upstream};
use crate::support::{Run, Sandbox};

const ADD_CORE: &[&str] = &["library", "add", "core"];
const TRACE: &[&str] = &["trace", "--json", HARBOUR_WORDS];

/// It gives the harbour book, and `refusal` for the others until the flag is set.
fn throttling(refusal: Vec<u8>) -> (Server, Arc<AtomicBool>) {
    let lifted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&lifted);
    let server = Server::new(move |path, _| {
        let gives = path.contains("harbour") || lifted.load(Ordering::Relaxed);
        if gives { upstream(path) } else { refusal.clone() }
    });
    (server, flag)
}

#[test]
fn a_throttled_add_names_the_limit_keeps_what_came_and_resumes() {
    let in_an_hour = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() + 3600;
    let spent = format!("X-RateLimit-Remaining: 0\r\nX-RateLimit-Reset: {in_an_hour}\r\n");
    let refusals = [
        (response(429, "", b""), "HTTP 429"),
        (response(429, "Retry-After: 3600\r\n", b""), "wait 60 minutes"),
        (response(403, "Retry-After: 3600\r\n", b""), "HTTP 403"),
        (response(403, &spent, b""), "asks us to wait"),
        (response(403, "", b"<title>Rate limit</title>"), "HTTP 403"),
    ];
    let check = |(refusal, words): (Vec<u8>, &str)| {
        let (sandbox, (server, lifted)) = (Sandbox::new(), throttling(refusal));
        sandbox.run(&["library", "add", HARBOUR, "--offline"]).exits(0);
        let run = sandbox.download(&server.address, ADD_CORE);
        assert!(!run.stderr.contains("network"), "{run:#?}");
        run.fails_with(&["2 files", "rate limit", words, "holds 1 work", "again later"]);

        let (before, run) = (server.requests().len(), sandbox.download(&server.address, TRACE));
        let lacking = json!({"tier": "core", "works": [MARKET, GARDEN]});
        assert_eq!(run.json()["searched"]["incomplete"], lacking);
        assert!(run.stderr.contains("core tier is incomplete: 2 of its works"), "{run:#?}");

        lifted.store(true, Ordering::Relaxed);
        sandbox.download(&server.address, ADD_CORE).exits(0);
        assert_eq!((sandbox.held().len(), server.requests().len()), (3, before + 2));
        let run = sandbox.run(TRACE);
        assert!(run.stderr.is_empty() && run.json()["searched"].get("incomplete").is_none());
    };
    std::thread::scope(|threads| refusals.map(|case| threads.spawn(move || check(case))).len());
}

#[test]
fn what_came_before_the_limit_is_indexed() {
    let (sandbox, (server, _)) =
        (Sandbox::new(), throttling(response(429, "Retry-After: 0\r\n", b"")));
    sandbox.download(&server.address, ADD_CORE).fails_with(&["rate limit", "holds 1 work"]);
    assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
}

#[test]
fn a_short_limit_without_a_time_is_waited_out() {
    let server = Server::new(|path, before| match before {
        0 => response(429, "", b""),
        _ => upstream(path),
    });
    Sandbox::new().download(&server.address, ADD_CORE).exits(0);
}

#[test]
fn a_plain_refusal_is_not_called_a_limit() {
    let server = Server::new(|_, _| response(403, "", b"Forbidden"));
    let run = Sandbox::new().download(&server.address, ADD_CORE);
    assert!(!run.stderr.contains("rate limit"));
    run.fails_with(&["refuses", "403", "unchanged"]);
}

#[test]
fn a_throttled_first_run_answers_and_a_later_command_finishes_it() {
    let (sandbox, (server, lifted)) = (Sandbox::new(), throttling(response(429, "", b"")));
    let run = sandbox.download(&server.address, TRACE);
    assert_eq!(run.json()["matches"][0]["work"], HARBOUR);
    assert!(run.stderr.contains("rate limit") && run.stderr.contains("starter tier is incomplete"));

    lifted.store(true, Ordering::Relaxed);
    let before = server.requests().len();
    let run = sandbox.download(&server.address, &["search", "--offline", "السفينة"]).exits(0);
    assert!(run.stderr.contains("incomplete") && server.requests().len() == before);
    let run = sandbox.download(&server.address, TRACE);
    assert!(!run.stderr.contains("incomplete"), "{run:#?}");
    assert_eq!((sandbox.held().len(), server.requests().len()), (2, before + 1));
}

#[test]
fn a_first_run_that_fails_to_resume_answers_and_leaves_the_host_alone() {
    let (sandbox, (server, _)) = (Sandbox::new(), throttling(response(429, "", b"")));
    sandbox.download(&server.address, TRACE);
    let run = sandbox.download(&sandbox.dead_address(), TRACE);
    assert!(run.stderr.contains("cannot be reached"), "{run:#?}");
    assert_eq!(run.json()["matches"][0]["work"], HARBOUR);
    let before = server.requests().len();
    assert!(sandbox.download(&server.address, TRACE).stderr.contains("incomplete"));
    assert_eq!(server.requests().len(), before);
}

#[test]
fn the_notice_ends_with_the_last_work_added_or_a_smaller_tier() {
    let warns = |sandbox: &Sandbox| sandbox.run(&["library", "list"]).stderr.contains("incomplete");
    for name in [GARDEN, "starter"] {
        let (sandbox, server) = (Sandbox::new(), Server::new(|path, _| upstream(path)));
        std::fs::remove_file(sandbox.path("mirror/town/books/data/garden-ara1")).unwrap();
        sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
        sandbox.run(&["library", "remove", MARKET]).exits(0);
        assert!(warns(&sandbox));
        sandbox.download(&server.address, &["library", "add", name]).exits(0);
        assert!(!warns(&sandbox));
    }
}

/// Every connection goes through the proxy, which therefore sees any other host that is tried.
#[test]
fn an_upstream_of_the_users_is_the_only_host_and_like_a_mirror_gets_no_token() {
    let (sandbox, proxy) = (Sandbox::new(), Server::new(|_, _| response(404, "", b"")));
    let mut command = sandbox.command(&["library", "add", GARDEN]);
    command.env("TAKHRIJ_MIRROR", sandbox.dead_address()).env("ALL_PROXY", &proxy.address);
    Run::of(command.env("GITHUB_TOKEN", "made-up-token"), b"").fails_with(&["does not have"]);
    let headers = proxy.headers();
    let hosts: Vec<_> = headers.iter().filter_map(|line| line.strip_prefix("host: ")).collect();
    assert_eq!(hosts, [sandbox.dead_address().trim_start_matches("http://"); 3]);
    assert!(!headers.concat().contains("made-up-token"));
}
