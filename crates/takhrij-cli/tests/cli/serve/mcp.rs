use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::{HARBOUR_WORDS, sentence};

fn request(id: u32, method: &str, params: Value) -> String {
    json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}).to_string()
}

fn call(id: u32, name: &str, text: &str) -> String {
    request(id, "tools/call", json!({"name": name, "arguments": {"text": text}}))
}

#[test]
fn a_session_survives_bad_messages_and_sets_up_its_library() {
    let messages = [
        request(0, "initialize", json!({"protocolVersion": "2025-06-18"})),
        json!({"jsonrpc": "2.0", "method": "notifications/initialized"}).to_string(),
        "{broken".into(),
        request(2, "resources/list", json!({})),
        call(3, "bake", "bread"),
        call(4, "trace", " "),
        call(5, "trace", HARBOUR_WORDS),
        call(6, "trace", "The penguin juggled violins beneath the bridge on Tuesdays"),
    ];
    let replies =
        Sandbox::new().feed(&["mcp", "--offline"], messages.join("\n")).exits(0).json_lines();
    assert_eq!(replies[0]["result"]["protocolVersion"], "2025-06-18");
    let codes: Vec<&Value> = replies[1..4].iter().map(|reply| &reply["error"]["code"]).collect();
    assert_eq!(codes, [-32700, -32601, -32602]);
    assert_eq!(replies[4]["result"]["isError"], true);
    let [found, not_found] = [5, 6].map(|at| &replies[at]["result"]["structuredContent"]);
    assert_eq!(found["source"]["citation"], "Akhbar al-Mina, no. 2, vol. 1, p. 8");
    assert!(not_found["verdict"] != "found" && not_found.get("source").is_none(), "{not_found}");
    let text = replies[5]["result"]["content"][0]["text"].as_str().unwrap();
    assert!(
        text.starts_with(r#"{"verdict":"found","summary":"Found in Akhbar al-Mina.","brief":[{"#)
    );
    assert_eq!(&serde_json::from_str::<Value>(text).unwrap(), found);
    assert_eq!(replies.len(), 7);
}

#[test]
fn the_newest_revision_needs_no_handshake_and_the_older_ones_keep_their_shape() {
    let meta = |version: &str| {
        json!({"_meta": {
            "io.modelcontextprotocol/protocolVersion": version,
            "io.modelcontextprotocol/clientCapabilities": {},
        }})
    };
    let mut trace = meta("2026-07-28");
    (trace["name"], trace["arguments"]) = ("trace".into(), json!({"text": HARBOUR_WORDS}));
    let messages = [
        request(0, "server/discover", meta("2026-07-28")),
        request(1, "tools/list", meta("2026-07-28")),
        request(2, "tools/list", meta("2099-01-01")),
        request(3, "server/discover", json!({})),
        request(4, "initialize", json!({"protocolVersion": "2026-07-28"})),
        request(5, "tools/list", json!({})),
        request(6, "tools/call", trace),
        format!("[{},{}]", call(7, "trace", HARBOUR_WORDS), request(8, "ping", json!({}))),
    ];
    let sandbox = Sandbox::with_library();
    let replies = sandbox.feed(&["mcp", "--offline"], messages.join("\n")).exits(0).json_lines();
    let result = |at: usize| &replies[at]["result"];
    for at in [0, 1, 6] {
        assert_eq!(result(at)["resultType"], "complete");
        assert_eq!(result(at)["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "takhrij");
        assert_eq!(result(at)["ttlMs"].is_u64() && result(at)["cacheScope"] == "public", at < 2);
    }
    let versions = &result(0)["supportedVersions"];
    assert_eq!(versions[0], "2026-07-28");
    assert_eq!([2, 3].map(|at| &replies[at]["error"]["code"]), [-32022, -32602]);
    assert_eq!(
        replies[2]["error"]["data"],
        json!({"supported": versions, "requested": "2099-01-01"})
    );
    assert_eq!(result(4)["protocolVersion"], "2025-11-25");
    assert_eq!(result(5), &json!({"tools": result(1)["tools"]}));
    assert_eq!(replies[7][0]["result"]["structuredContent"], result(6)["structuredContent"]);
    assert_eq!(replies[7][1]["result"], json!({}));
}

/// The audit takes many minutes if it is not stopped, and the next call waits for it.
#[test]
fn a_ping_is_answered_during_a_call_and_a_cancelled_call_is_not() {
    let sandbox = Sandbox::with_library();
    let mut server = sandbox.command(&["mcp", "--offline"]).spawn().unwrap();
    let mut input = server.stdin.take().unwrap();
    let mut replies = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let row = |at: usize| format!("{} {}\n\n", sentence(at).1, sentence(at / 2160).1);
    let text: String = (0..40_000).map(row).collect();
    let long = json!({"name": "audit", "arguments": {"text": text, "each_paragraph": true}});
    writeln!(input, "{}", request(0, "tools/call", long)).unwrap();
    for id in 1..100 {
        writeln!(input, "{}", request(id, "ping", json!({}))).unwrap();
        assert_eq!(replies.next().unwrap(), json!({"jsonrpc": "2.0", "id": id, "result": {}}));
    }
    let cancel =
        json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 0}});
    writeln!(input, "{cancel}\n{}", call(100, "trace", HARBOUR_WORDS)).unwrap();
    drop(input);
    let rest: Vec<Value> = replies.collect();
    assert_eq!(rest.len(), 1);
    assert_eq!(rest[0]["result"]["structuredContent"]["verdict"], "found");
    assert!(server.wait().unwrap().success());
}
