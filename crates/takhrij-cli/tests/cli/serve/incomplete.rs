//! What the server's front ends say of a tier that is not all there.

use std::fs;

use serde_json::json;

use super::client::Served;
use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR_WORDS};
use crate::support::server::{Server, response, upstream};

const HEADER: &str = "takhrij-incomplete-tier: core";

#[test]
fn the_pages_the_api_and_mcp_say_so_while_it_lasts() {
    let sandbox = Sandbox::new();
    fs::remove_file(sandbox.path("mirror/town/books/data/garden-ara1")).unwrap();
    sandbox.run(&["library", "add", "core", "--offline"]).exits(0);
    let served = Served::new(&sandbox, &[]);
    let page = served.form("/trace", "text", HARBOUR_WORDS).is(200, &["library is incomplete"]);
    assert!(!page.body.contains("library add"));
    served.get("/?lang=ar").is(200, &["لم يكتمل تنزيل المكتبة"]);
    let traced = served.ask("trace", &json!({"text": HARBOUR_WORDS})).json();
    assert_eq!(traced["searched"]["incomplete"]["works"], json!([GARDEN]));
    assert!(served.get("/api/library/list").head.contains(HEADER));

    let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call",
        "params": {"name": "search", "arguments": {"text": "wool"}}});
    let said = || {
        let reply = sandbox.feed(&["mcp", "--offline"], call.to_string()).json();
        reply["result"]["structuredContent"]["library"].clone()
    };
    assert!(said().as_str().unwrap().starts_with("The core tier is incomplete: 1 of its works"));

    sandbox.run(&["library", "add", "starter"]).exits(0);
    served.until("/", |page| !page.body.contains("incomplete"));
    assert!(!served.get("/api/library/list").head.contains(HEADER) && said().is_null());
}

#[test]
fn a_throttled_add_from_the_page_serves_what_came_and_can_be_tried_again() {
    let source = Server::new(|path, _| match path.contains("garden") {
        true => response(429, "Retry-After: 0\r\n", b""),
        false => upstream(path),
    });
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "mina"]).exits(0);
    let mut command = sandbox.command(&["serve", "--port", "0", "--json"]);
    command.env_remove("TAKHRIJ_MIRROR").env("TAKHRIJ_UPSTREAM", &source.address);
    let served = Served::of(&mut command);
    served.until_idle();
    served.form("/library/add", "name", "core").is(303, &[]);
    served.until_idle();
    served.get("/library").is(200, &["rate limit", "is incomplete", "value=\"core\""]);
    served.get("/").is(200, &["2 works"]);
}
