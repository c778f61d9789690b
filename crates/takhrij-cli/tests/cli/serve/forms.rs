//! The forms in which texts really arrive, on the full library, by every way in.
//!
//! `forms.tsv` has a line for each: the command, the text, then checks. A check is a JSON pointer
//! with `=` and words that the value has, or with `!` and words that it lacks. In a text, `\n` is a
//! line's end and `\u{…}` a character.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::client::Served;
use crate::support::Run;

fn takhrij(arguments: &[&str]) -> Command {
    assert!(std::env::var_os("TAKHRIJ_LIBRARY").is_some(), "set TAKHRIJ_LIBRARY");
    let mut command = Command::new(env!("CARGO_BIN_EXE_takhrij"));
    command.args(["--offline", "--json"]).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn unescaped(text: &str) -> String {
    let text = text.replace("\\n", "\n");
    let mut parts = text.split("\\u{");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |done, part| {
        let (code, rest) = part.split_once('}').unwrap();
        format!("{done}{}{rest}", char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap())
    })
}

fn fault(answer: &Value, check: &str) -> Option<String> {
    let at = check.find(['=', '!']).unwrap();
    let value = answer.pointer(&check[..at]).unwrap_or(&Value::Null).to_string();
    let holds = value.contains(&check[at + 1..]) == check[at..].starts_with('=');
    (!holds).then(|| format!("{check}, but it is {value:.400}"))
}

#[test]
#[ignore = "needs the full library"]
fn each_form_gets_its_answer_by_argument_file_standard_input_and_the_web() {
    let served = Served::of(&mut takhrij(&["serve", "--port", "0"]));
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut faults = Vec::new();
    for line in include_str!("forms.tsv").lines().filter(|line| line.contains('\t')) {
        let cells: Vec<&str> = line.split('\t').collect();
        let (command, text) = (cells[0], unescaped(cells[1]));
        std::fs::write(&file, &text).unwrap();
        let answers = [
            Run::of(&mut takhrij(&[command, "--", &text]), b"").json(),
            Run::of(&mut takhrij(&[command]), text.as_bytes()).json(),
            Run::of(takhrij(&[command, "--file"]).arg(file.path()), b"").json(),
            served.ask(command, &json!({"text": text})).json(),
        ];
        if command == "trace" {
            let first = answers[0]["matches"][0]["title"]
                .as_str()
                .filter(|_| answers[0]["verdict"] == "found");
            served
                .form("/trace", "text", &text)
                .is(200, &[first.map_or("", |title| title.split('\'').next().unwrap())]);
        }
        let all = answers
            .into_iter()
            .flat_map(|answer| cells[2..].iter().filter_map(move |check| fault(&answer, check)));
        faults.extend(all.map(|fault| format!("{text}: {fault}")).collect::<BTreeSet<_>>());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs the full library, tesseract and Poppler"]
fn a_screenshot_is_read_shown_and_traced() {
    // A page with one line in a font that every reader of PDF has, drawn by Poppler.
    let words = "None of you believes until he loves for his brother what he loves for himself";
    let stream = format!("BT /F 14 Tf 20 30 Td ({words}) Tj ET");
    let pdf = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 560 70]/Contents 4 0 R/Resources<</Font<</F<</Type/Font\
         /Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n4 0 obj<</Length {}>>stream\n{stream}\nendstream endobj\n\
         trailer<</Root 1 0 R>>",
        stream.len()
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    for kind in ["-png", "-jpeg"] {
        let picture = Command::new("pdftoppm").arg(kind).arg(file.path()).output().unwrap().stdout;
        let run = Run::of(&mut takhrij(&["trace"]), &picture).exits(0);
        assert!(run.stderr.contains("loves for his brother"), "{}", run.stderr);
        assert_eq!(run.json()["matches"][0]["number"], "13");
    }
}
