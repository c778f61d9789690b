//! Input in every form, and output that is safe wherever it goes.

use std::io::Write;

use crate::support::books::{HARBOUR, HARBOUR_WORDS};
use crate::support::{Run, Sandbox};

#[test]
fn an_argument_a_file_and_standard_input_give_one_answer() {
    let sandbox = Sandbox::with_library();
    sandbox.write("paste.txt", HARBOUR_WORDS);
    let answer = sandbox.run(&["trace", "--json", HARBOUR_WORDS]).json();
    assert_eq!(answer["matches"][0]["work"], HARBOUR);
    assert_eq!(sandbox.run(&["trace", "--json", "--file", "paste.txt"]).json(), answer);
    assert_eq!(sandbox.feed(&["trace", "--json"], HARBOUR_WORDS).json(), answer);
    let utf16 = ["\u{FEFF}", HARBOUR_WORDS].concat();
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(sandbox.feed(&["trace", "--json"], utf16).json(), answer);
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_overruled() {
    let sandbox = Sandbox::new();
    let (bytes, ..) = encoding_rs::WINDOWS_1256.encode("البخاري 52");
    let guessed = sandbox.feed(&["cite", "--json"], &bytes).exits(0);
    assert_eq!(guessed.json()["citations"][0]["text"], "البخاري 52");
    assert!(guessed.stderr.contains("windows-1256") && guessed.stderr.contains("--encoding"));
    assert_eq!(sandbox.feed(&["cite", "--encoding", "cp1256"], &bytes).exits(0).stderr, "");
    sandbox.feed(&["cite", "--encoding", "windows-1251"], &bytes).exits(1);
}

#[test]
fn offsets_refer_to_the_text_as_given_whatever_was_repaired() {
    let text = "<p>Itâ€™s in &quot;<b>Bukh</b>ari&nbsp;13&quot;</p>";
    let answer = Sandbox::new().run(&["cite", "--json", text]).exits(0).json();
    let [start, end] =
        ["start", "end"].map(|edge| answer["citations"][0][edge].as_u64().unwrap() as usize);
    assert_eq!(text.chars().take(end).skip(start).collect::<String>(), "Bukh</b>ari&nbsp;13");
    assert_eq!(answer["citations"][0]["text"], "Bukhari\u{A0}13");
}

#[test]
fn what_cannot_be_read_is_refused_before_any_download() {
    let sandbox = Sandbox::new();
    let inputs: [(&[u8], &str); 7] = [
        (b"", "empty"),
        ("🌹🌹".as_bytes(), "no words"),
        (b"%PDF-1.4 words", "a PDF"),
        (b"\xFF\xD8\xFF\xE0", "damaged picture"),
        (b"\0\0\0\x18ftypisom\0\0\x02\0", "binary"),
        (b"https://example.org/a", "web address"),
        (b"???? ???", "question marks"),
    ];
    for (bytes, cause) in inputs {
        sandbox.feed(&["trace"], bytes).fails_with(&[cause]);
    }
    sandbox.feed(&["trace"], vec![b'a'; 33 << 20]).fails_with(&["limit of 32 MiB"]);
    sandbox.run(&["trace", "--file", "absent.txt"]).fails_with(&["cannot open absent.txt"]);
    sandbox.run(&["trace", "--file", "mirror"]).fails_with(&["is a folder"]);
    sandbox.run(&["trace", "catalog/files.tsv"]).fails_with(&["--file"]);
    assert!(!sandbox.path("library").exists());
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let (sandbox, text) = (Sandbox::new(), "Bukhari \u{1b}\u{9b}\u{7} 13");
    for arguments in [&["cite", text][..], &["cite", "--json", text], &["library", "add", text]] {
        let run = Run::of(sandbox.command(arguments).env("CLICOLOR_FORCE", "1"), b"");
        let printed = run.stdout + &run.stderr;
        assert!(printed.contains("Bukhari"));
        assert!(
            !printed.contains(['\u{9b}', '\u{7}']) && !printed.contains(" \u{1b}\u{fffd}"),
            "{printed:?}"
        );
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let sandbox = Sandbox::new();
    let coloured = |variables: &[(&str, &str)]| {
        let run =
            Run::of(sandbox.command(&["cite", "Bukhari 13"]).envs(variables.iter().copied()), b"");
        run.stdout.contains('\u{1b}')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let row = "{\"id\": 1, \"text\": \"Bukhari 13\"}\n";
    for arguments in [&["cite"][..], &["cite", "--json"], &["cite", "--batch", "-"]] {
        let mut child = sandbox.command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(row.repeat(500).as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn output_has_what_would_be_printed_and_overwrites_no_input() {
    let sandbox = Sandbox::with_library();
    let saved = || std::fs::read_to_string(sandbox.path("out")).unwrap();
    let words = crate::support::books::HARBOUR_WORDS;
    sandbox.write("rows", format!("{{\"id\": 1, \"text\": \"{words}\"}}\n").repeat(2));
    for arguments in [
        &["trace", words][..],
        &["trace", "--batch", "rows"],
        &["trace", "--cite", "ris", words],
        &["audit", "--csv", words],
        &["completions", "powershell"],
    ] {
        let (printed, mut command) = (sandbox.run(arguments).stdout, sandbox.command(arguments));
        let run = Run::of(command.args(["--output", "out"]).env("CLICOLOR_FORCE", "1"), b"");
        assert!(!printed.is_empty() && run.stdout.is_empty() && saved() == printed, "{run:?}");
    }
    let before = saved();
    sandbox.run(&["trace", "--file", "missing", "--output", "out"]).fails_with(&["cannot open"]);
    sandbox.run(&["trace", "--file=./out", "--output", "out"]).fails_with(&["overwritten"]);
    sandbox.run(&["trace", words, "--output", "no/out"]).fails_with(&["cannot write no/out"]);
    assert_eq!(saved(), before);
}

#[test]
fn a_paste_of_too_many_characters_is_refused() {
    let (sandbox, text) = (Sandbox::with_library(), format!("mill{}", "\n".repeat(3_000_000)));
    for command in ["trace", "chain", "parallels"] {
        sandbox.feed(&[command], &text).fails_with(&["3000000 characters"]);
    }
}

#[cfg(unix)]
#[test]
fn a_pdftotext_that_reads_only_files_is_given_one() {
    let sandbox = Sandbox::new();
    // As Xpdf's refuses standard input. It takes the file's second line for its text.
    let script = r#"#!/bin/sh
while [ $# -gt 2 ]; do shift; done
[ "$1" = - ] && echo "I/O Error: Couldn't open file '-'" >&2 && exit 1
{ read -r header; read -r text; } < "$1"
printf '%s\n\f' "$text"
"#;
    sandbox.install("pdftotext", script);
    let cited = sandbox.feed(&["cite", "--json"], "%PDF-1.4\nBukhari 13\n").exits(0).json();
    assert_eq!(cited["citations"][0]["number"], "13");
}
