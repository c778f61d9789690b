//! `--batch`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::books::{HARBOUR, HARBOUR_WORDS};

const CITE: &[&str] = &["cite", "--batch", "-"];

fn row(id: usize) -> String {
    json!({"id": id, "text": format!("Bukhari {}", id + 1)}).to_string()
}

#[test]
fn answers_come_in_order_with_their_ids() {
    let rows: Vec<_> = (0..500).map(row).collect();
    let answers = Sandbox::new().feed(CITE, rows.join("\n")).exits(0).json_lines();
    assert_eq!(answers.len(), 500);
    for (id, answer) in answers.iter().enumerate() {
        assert_eq!(
            (&answer["id"], &answer["citations"][0]["number"]),
            (&json!(id), &json!((id + 1).to_string()))
        );
    }
}

#[test]
fn a_bad_row_gets_an_error_and_the_run_goes_on() {
    let rows = [
        r#"{"id": "a"}"#,
        "plain words",
        r#"{"id": "c", "text": 5}"#,
        r#"{"id": "d", "text": ""}"#,
        r#"{"id": "#,
        &row(7),
    ];
    let answers = Sandbox::new().feed(CITE, rows.join("\n")).exits(0).json_lines();
    let ids: Vec<_> = answers.iter().map(|answer| answer["id"].clone()).collect();
    assert_eq!(Value::from(ids), json!(["a", null, "c", "d", null, 7]));
    for (at, cause) in ["no \"text\"", "one JSON object", "not a string", "empty", "not valid JSON"]
        .iter()
        .enumerate()
    {
        let error = answers[at]["error"].as_str().unwrap();
        assert!(
            error.starts_with(&format!("line {}: ", at + 1)) && error.contains(cause),
            "{error}"
        );
    }
    assert!(answers[5].get("error").is_none());
}

#[test]
fn files_from_other_systems_give_the_same_answers() {
    let sandbox = Sandbox::new();
    let expected = sandbox.feed(CITE, format!("{}\n{}\n", row(0), row(1))).stdout;
    let windows = format!("\u{FEFF}{},\r\n\r\n  \r\n{}\r\n", row(0), row(1));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [windows.into_bytes(), utf16, format!("{}\r{}", row(0), row(1)).into_bytes()] {
        assert_eq!(sandbox.feed(CITE, bytes).exits(0).stdout, expected);
    }
}

#[test]
fn an_id_is_returned_as_it_was_written() {
    let run =
        Sandbox::new().feed(CITE, r#"{"id": 123456789012345678901234567890, "text": "salt"}"#);
    assert_eq!(run.exits(0).stdout, "{\"id\":123456789012345678901234567890,\"citations\":[]}\n");
}

#[test]
fn a_row_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(CITE).spawn().unwrap();
    let (mut rows, answers) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(answers).lines();
    for id in 0..3 {
        writeln!(rows, "{}", row(id)).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"id\":{id},")));
    }
    drop(rows);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_trace_batch_exits_with_0_whatever_the_verdicts() {
    let sandbox = Sandbox::with_library();
    let rows = [HARBOUR_WORDS, "quantum trombone"]
        .map(|text| json!({"id": text, "text": text}).to_string());
    sandbox.write("rows.jsonl", rows.join("\n"));
    let answers = sandbox.run(&["trace", "--batch", "rows.jsonl"]).exits(0).json_lines();
    assert_eq!(answers[0]["matches"][0]["work"], HARBOUR);
    assert_ne!(answers[1]["verdict"], "found");
    assert!(sandbox.feed(CITE, "\n").exits(0).stderr.contains("no rows"));
    sandbox.run(&["trace", "--batch", "absent.jsonl"]).fails_with(&["cannot open absent.jsonl"]);
}
