//! The page of a translation by the user's model, with a stand-in for the model.

use serde_json::json;

use super::client::{Reply, Served, encoded};
use crate::support::Sandbox;
use crate::support::books::HARBOUR_WORDS;
use crate::support::model::{Model, streamed};

fn serving(sandbox: &Sandbox, setting: &str) -> Served {
    Served::of(&mut sandbox.command(&["serve", "--port", "0", "--json", "--model", setting]))
}

fn fields(served: &Served, place: &str, more: &str) -> String {
    let shown = served.ask("show", &json!({"text": place})).json();
    format!("ref={}&{more}", encoded(shown["reports"][0]["ref"].as_str().unwrap()))
}

fn translate(served: &Served, more: &str) -> Reply {
    served.send("POST /translate", "", fields(served, "Akhbar al-Mina 2", more))
}

#[test]
fn a_span_of_a_report_is_translated_and_no_other_text_can_be_sent() {
    let sandbox = Sandbox::with_library();
    let model = Model::new(&["scribe"], streamed("scribe", "<b>Zayd</b> told us", Some("stop")));
    let served = serving(&sandbox, &model.address);
    translate(&served, "start=0&end=9&text=private")
        .is(200, &["Machine translation by the model scribe.", "&lt;b&gt;Zayd&lt;/b&gt; told us"]);
    let sent = model.asked().remove(1).body.to_string();
    assert!(sent.contains(r#"\n\nحدثنا زيد""#) && !sent.contains("private"), "{sent}");

    translate(&served, "start=0&end=999").is(400, &["not in this report"]);
    translate(&served, "start=9&end=2").is(400, &["not in this report"]);
    translate(&served, "start=5&end=6").is(400, &["no words there"]);
    translate(&served, "start=5").is(400, &["whole number"]);
    translate(&served, "into=private").is(400, &["no translating into"]);
    assert_ne!(served.form("/translate", "ref", HARBOUR_WORDS).status, 200);
    served.get(&format!("/translate?{}", fields(&served, "Akhbar al-Mina 2", ""))).is(405, &[]);
    assert_eq!(model.asked().len(), 2);
}

#[test]
fn a_long_report_is_translated_a_part_at_a_time() {
    let sandbox = Sandbox::with_library();
    let long = format!("1 - حدثنا زيد قال: {}", format!("{HARBOUR_WORDS}. ").repeat(25));
    sandbox.write("log.txt", long + "\n\n2 - حدثنا زيد قال: غادرت السفينة.");
    sandbox.run(&["library", "add", "log.txt", "--title", "Daftar al-Marfa"]).exits(0);
    let model = Model::new(&["scribe"], streamed("scribe", "A ship.", Some("stop")));
    let served = serving(&sandbox, &model.address);
    let parts =
        sandbox.run(&["translate", "Daftar al-Marfa 1", "--json", "--model", &model.address]);
    let parts = parts.exits(0).json()["machine_translations"].take();
    let ([start, end], first) = ([0, 1].map(|at| &parts[1]["span"][at]), &parts[0]);
    assert!(first["span"][1] == *start && first["arabic"].as_str().unwrap().ends_with('.'));

    let part =
        |span: &str| served.send("POST /translate", "", fields(&served, "Daftar al-Marfa 1", span));
    part("").is(200, &["only a part", "the next part", &format!(r#""start" value="{start}""#)]);
    assert!(!part(&format!("start={start}&end={end}")).is(200, &[]).body.contains("the next part"));
}

#[test]
fn a_page_says_why_there_is_no_translation_and_keeps_the_address_to_itself() {
    let (sandbox, model) = (Sandbox::with_library(), Model::new(&["scribe"], Vec::new()));
    for options in [&[][..], &["--model", &model.address]] {
        translate(&Served::new(&sandbox, options), "").is(404, &["No model has been set up"]);
    }
    assert!(model.asked().is_empty());
    let served = serving(&sandbox, &sandbox.dead_address());
    let page = translate(&served, "").is(502, &["cannot be reached", HARBOUR_WORDS]);
    assert!(!page.body.contains("127.0.0.1"));
    translate(&served, "lang=ar").is(502, &["تعذّر الوصول إلى خادم النموذج"]);
}

#[test]
fn answers_go_on_while_the_model_keeps_visitors_waiting() {
    let (sandbox, model) = (Sandbox::with_library(), Model::new(&["scribe"], Vec::new()));
    let served = serving(&sandbox, &model.address);
    let line = format!("POST /translate?{}", fields(&served, "Akhbar al-Mina 2", ""));
    let _waiting = [(); 4].map(|()| served.begin(&line, "", 0));
    served.until("/", |_| model.asked().len() == 2);
    served.form("/trace", "text", HARBOUR_WORDS).is(200, &["Akhbar al-Mina"]);
    assert_eq!(model.asked().len(), 2);
}
