use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::HARBOUR_WORDS;

#[test]
fn a_session_survives_bad_messages_and_sets_up_its_library() {
    let request = |id: u32, method: &str, params: Value| {
        json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}).to_string()
    };
    let call = |id, name: &str, text: &str| {
        request(id, "tools/call", json!({"name": name, "arguments": {"text": text}}))
    };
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
