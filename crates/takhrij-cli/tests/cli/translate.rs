//! `takhrij translate`, with a stand-in for the model.

use serde_json::json;

use crate::support::books::HARBOUR_WORDS;
use crate::support::model::{Model, streamed};
use crate::support::server::response;
use crate::support::{Run, Sandbox};

const SHIP: &str = "The big ship came in.";

fn translate(sandbox: &Sandbox, setting: &str, more: &[&str]) -> Run {
    let mut command = sandbox.command(&["translate", "Akhbar al-Mina 2"]);
    Run::of(command.args(more).env("TAKHRIJ_MODEL", setting), b"")
}

#[test]
fn only_the_books_text_is_sent_and_the_answer_is_marked_as_the_models() {
    let sandbox = Sandbox::with_library();
    let answer = streamed(
        "/home/clerk/scribe.gguf",
        &format!("<think>A boat?</think> {SHIP}"),
        Some("stop"),
    );
    let model = Model::new(&["scribe"], answer);
    let mut command =
        sandbox.command(&["translate", "Akhbar al-Mina 2", "--model", &model.address]);
    let said = Run::of(command.env("ALL_PROXY", sandbox.dead_address()), b"").exits(0).stdout;
    assert!(said.contains("Machine translation by the model scribe.gguf.") && said.contains(SHIP));
    assert!(!said.contains("boat") && !said.contains("clerk"), "{said}");

    let shown = sandbox.run(&["show", "Akhbar al-Mina 2", "--json"]).json();
    let (report, sent) = (&shown["reports"][0], model.asked().remove(1));
    assert!(sent.head.starts_with("post /v1/chat/completions ") && sent.body["model"] == "scribe");
    let task = include_str!("../../data/translate.txt").trim().replace("{language}", "English");
    let content = format!("{task}\n\n{}", report["arabic"].as_str().unwrap());
    assert_eq!(sent.body["messages"], json!([{"role": "user", "content": content}]));

    let made = translate(&sandbox, &model.address, &["--json", "--language", "fr"]).exits(0).json();
    let expected = json!({"ref": report["ref"], "arabic": report["arabic"], "language": "fr",
        "span": [0, report["arabic"].as_str().unwrap().chars().count()],
        "model": "scribe.gguf", "text": SHIP, "cut_short": false});
    assert_eq!(made["machine_translations"], json!([expected]));
    assert!(model.asked()[3].body.to_string().contains("into French"));
}

#[test]
fn nothing_is_sent_unless_a_translation_of_a_place_is_asked_for() {
    let (sandbox, model) = (Sandbox::with_library(), Model::new(&["scribe"], Vec::new()));
    translate(&sandbox, "", &[]).fails_with(&["no model is set", "--model"]);
    translate(&sandbox, "scribe", &[]).fails_with(&["not a server's address"]);
    translate(&sandbox, &model.address, &["--offline"]).fails_with(&["--offline"]);
    translate(&sandbox, &model.address, &["--language", "xx"]).fails_with(&["`xx`", "fr"]);
    let run = |arguments: &[&str]| {
        Run::of(sandbox.command(arguments).env("TAKHRIJ_MODEL", &model.address), b"")
    };
    assert_ne!(run(&["translate", "my own private words"]).code, Some(0));
    let trace = ["trace", "--json", HARBOUR_WORDS];
    assert_eq!(run(&trace).exits(0).stdout, sandbox.run(&trace).stdout);
    assert!(model.asked().is_empty());
}

#[test]
fn the_setting_names_one_of_several_models_and_carries_a_key() {
    let sandbox = Sandbox::with_library();
    let whole = json!({"choices": [{"message": {"content": SHIP}, "finish_reason": "length"}]});
    let model =
        Model::new(&["scribe:1b", "clerk:4b"], response(200, "", whole.to_string().as_bytes()));
    translate(&sandbox, &model.address, &[]).fails_with(&["scribe:1b, clerk:4b", "/v1#scribe:1b"]);
    let setting = model.address.replace("//", "//sesame@") + "/v1#clerk:4b";
    let said = translate(&sandbox, &setting, &[]).exits(0).stdout;
    assert!(said.contains("the model clerk:4b.") && said.contains("stopped before the end"));
    let sent = model.asked().remove(1);
    assert!(sent.body["model"] == "clerk:4b" && sent.head.contains("authorization: bearer sesame"));
}

#[test]
fn a_model_that_repeats_itself_is_cut_off_but_a_refrain_is_not() {
    let sandbox = Sandbox::with_library();
    let made = |times| {
        let text = format!("Zayd said: {}", "the ship — it came! ".repeat(times));
        let model = Model::new(&["scribe"], streamed("scribe", &text, Some("stop")));
        let run = translate(&sandbox, &model.address, &["--json"]).exits(0);
        let made = &run.json()["machine_translations"][0];
        (made["text"].as_str().unwrap().matches("ship").count(), made["cut_short"] == true)
    };
    assert_eq!([made(7), made(300)], [(7, false), (1, true)]);
}

#[test]
fn each_way_in_which_a_server_fails_has_its_own_message() {
    let sandbox = Sandbox::with_library();
    let dead = translate(&sandbox, &sandbox.dead_address().replace("//", "//sesame@"), &[]);
    assert!(!dead.stderr.contains("sesame"));
    dead.fails_with(&[&sandbox.dead_address(), "cannot be reached"]);
    translate(&sandbox, &Model::new(&[], Vec::new()).address, &[]).fails_with(&["has no model"]);

    let elsewhere = Model::new(&["scribe"], Vec::new());
    let moved = format!("Location: {}/v1/chat/completions\r\n", elsewhere.address);
    let mut stalled = streamed("scribe", SHIP, Some("stop"));
    stalled.truncate(stalled.len() - 200);
    for (answer, wait, words) in [
        (Vec::new(), "1", "did not finish within 1 second"),
        (stalled, "1", "did not finish within 1 second"),
        (streamed("scribe", SHIP, None), "99", "broke off"),
        (streamed("scribe", "<think>A boat", Some("length")), "99", "gave no translation"),
        (streamed("scribe", HARBOUR_WORDS, Some("stop")), "99", "gave no translation"),
        (response(503, "", br#"{"error":{"message":"Loading model"}}"#), "99", "Loading model"),
        (response(401, "", b""), "99", "put its key in the address"),
        (response(307, &moved, b""), "99", "HTTP 307"),
        (response(200, "", b"<html>A harbour</html>"), "99", "OpenAI-compatible"),
    ] {
        let model = Model::new(&["scribe"], answer);
        translate(&sandbox, &model.address, &["--model-wait", wait]).fails_with(&[words]);
    }
    assert!(elsewhere.asked().is_empty());
}
