//! Files in forms. `tests/test_documents.py` has what a browser does with the pages.

use std::io::{Cursor, Read, Write};
use std::net::TcpStream;

use zip::write::SimpleFileOptions;

use super::client::{Reply, Served};
use crate::support::Sandbox;
use crate::support::books::{HARBOUR_WORDS, sentence};

const TYPED: &str = "غرق القارب الصغير وضاع الصندوق";
const PARTS: &str = "Content-Type: multipart/form-data; boundary=b\r\n";

/// A form with some `text` in its box and a file, in which each paragraph is a quotation.
fn parts(text: &str, name: &str, file: &[u8]) -> Vec<u8> {
    let part = "--b\r\nContent-Disposition: form-data; name=";
    let start = format!(
        "{part}text\r\n\r\n{text}\r\n{part}each_paragraph\r\n\r\non\r\n\
         {part}file; filename=\"{name}\"\r\n\r\n"
    );
    [start.as_bytes(), file, b"\r\n--b--\r\n"].concat()
}

fn begin(served: &Served, path: &str, body: &[u8]) -> TcpStream {
    let mut stream = served.begin(&format!("POST {path}"), PARTS, body.len());
    stream.write_all(body).unwrap();
    stream
}

fn word_file(picture_bytes: usize) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let text = format!(
        "<w:document><w:body><w:p><w:r><w:t>{HARBOUR_WORDS}</w:t></w:r></w:p></w:body></w:document>"
    );
    zip.start_file("word/document.xml", stored).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.start_file("word/media/image1.png", stored).unwrap();
    zip.write_all(&vec![0; picture_bytes]).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_checked_file_is_saved_under_its_name_and_one_that_is_gone_is_not_replaced() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let sent = parts(TYPED, "يوم 1.txt", HARBOUR_WORDS.as_bytes());
    let page = served.send("POST /audit", PARTS, sent).is(200, &["Akhbar al-Mina"]).body;
    let token = page.split("name=\"kept\" value=\"").nth(1).unwrap().split('"').next().unwrap();
    let save = |token: &str| {
        let fields = format!("check=file&text={TYPED}&each_paragraph=on&format=csv&kept={token}");
        served.send("POST /audit", "", fields)
    };
    let saved = save(token).is(200, &["يوم 1.txt", HARBOUR_WORDS]);
    assert!(!saved.body.contains(TYPED));
    let names =
        "filename=\"___ 1-audit.csv\"; filename*=utf-8''%d9%8a%d9%88%d9%85%201%2daudit%2ecsv";
    assert!(saved.head.contains(names), "{}", saved.head);
    let refused = save("another").is(410, &["choose the file again", TYPED]);
    assert!(!refused.head.contains("attachment"));
}

#[test]
fn a_word_file_is_not_refused_for_its_pictures_and_a_cut_one_is_called_so() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let (large, api) =
        (word_file(40 << 20), "POST /api/audit/file?name=a.docx&each_paragraph=true");
    served.send("POST /audit", PARTS, parts("", "a.docx", &large)).is(200, &["Akhbar al-Mina"]);
    assert_eq!(served.send(api, "", &large).json()["quotes"][0]["status"], "exact");

    let cut = &large[..2000];
    for reply in
        [served.send("POST /audit", PARTS, parts("", "a.docx", cut)), served.send(api, "", cut)]
    {
        assert!(!reply.is(400, &["a.docx", "cut short"]).body.contains("EOCD"));
    }
}

#[test]
fn a_file_that_is_refused_leaves_the_form_and_what_was_typed() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let typed = format!("{TYPED}</textarea>");
    let large = parts(TYPED, "a.png", &vec![b'a'; 33 << 20]);
    for path in ["/audit", "/trace"] {
        Reply::read(begin(&served, path, &large)).is(413, &["32 MiB", &typed]);
    }
    served.send("POST /api/audit/file?name=a.txt", "", &large).is(413, &["32 MiB"]).json();
    let repeated = |part: &str| {
        let more = format!("--b\r\nContent-Disposition: form-data; {part}\r\n\r\n\r\n").repeat(200);
        served.send("POST /audit", PARTS, [more.into(), parts("", "", b"")].concat())
    };
    repeated("name=file; filename=a.txt").is(413, &["limit of 20"]);
    repeated("name=among").is(400, &["form cannot be read"]);
    served.send("POST /audit", "", "a&".repeat(9 << 20)).is(413, &["16 MiB"]);
    let long = served.send("POST /audit", PARTS, parts(&"a".repeat(17 << 20), "", b""));
    assert!(long.is(413, &["16 MiB"]).body.len() < 1 << 20);
    let other = parts(TYPED, "a.docx", &word_file(0));
    served.send("POST /trace", PARTS, other).is(400, &["not a picture", "\"/audit\"", &typed]);

    // Two of the largest uploads take all the places.
    let largest = |_| {
        let mut stream =
            served.begin("POST /audit", &format!("{PARTS}Expect: 100-continue\r\n"), 256 << 20);
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    let _arriving = [1, 2].map(largest);
    served.send("POST /audit", PARTS, parts(TYPED, "a.txt", b"figs")).is(503, &["busy", &typed]);
    served.send("POST /trace", PARTS, parts(HARBOUR_WORDS, "", b"")).is(200, &["Akhbar al-Mina"]);
}

#[test]
fn a_long_check_tells_its_progress_and_ends_when_its_page_hangs_up() {
    let sandbox = Sandbox::with_library();
    let served = Served::new(&sandbox, &[]);
    let row = |at: usize| format!("{} {}\n", sentence(at).1, sentence(at / 2160).1);
    let table = "text\n".to_owned() + &(0..40_000).map(row).collect::<String>();
    let client = begin(&served, "/audit?job=7", &parts("", "long.csv", table.as_bytes()));
    served.until("/audit/progress?job=7", |reply| reply.json()["share"].as_f64() > Some(0.0));
    assert!(served.get("/audit/progress?job=8").json().is_null());
    drop(client);
    served.until("/audit/progress?job=7", |reply| {
        assert!(reply.json()["share"].as_f64() < Some(0.5), "the work went on");
        reply.json().is_null()
    });
}

/// The stand-in for Poppler never ends by itself.
#[cfg(unix)]
#[test]
fn hanging_up_kills_the_program_that_reads_the_file() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with_library();
    let (program, noted) = (sandbox.path("pdftotext"), sandbox.path("pid"));
    let script = format!("#!/bin/sh\necho $$ > '{}'\nexec /bin/sleep 600\n", noted.display());
    sandbox.write("pdftotext", script);
    std::fs::set_permissions(program, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = sandbox.command(&["serve", "--port", "0", "--json", "--offline"]);
    let served = Served::of(command.env("PATH", sandbox.path("")));
    let client = begin(&served, "/audit?job=7", &parts("", "a.pdf", b"%PDF-1.4"));
    let pid = || std::fs::read_to_string(&noted).unwrap_or_default();
    served.until("/audit/progress?job=7", |_| pid().ends_with('\n'));
    served.get("/audit/progress?job=7").is(200, &["Reading the document"]);
    drop(client);
    // With the heavy lane's only thread held for two minutes, this would get a 503.
    served.form("/audit", "text", HARBOUR_WORDS).is(200, &[]);
    served.until("/audit/progress?job=7", |reply| reply.json().is_null());
    let asked =
        std::process::Command::new("sh").args(["-c", &format!("kill -0 {}", pid())]).output();
    assert!(!asked.unwrap().status.success());
}

#[test]
fn only_a_word_file_is_offered_back_with_comments() {
    let sandbox = Sandbox::with_library();
    sandbox.run(&["footnote", HARBOUR_WORDS, "--save", "a.docx"]).exits(0);
    let served = Served::new(&sandbox, &[]);
    let word = std::fs::read(sandbox.path("a.docx")).unwrap();
    for (name, file, status) in
        [("a.docx", &word[..], 200), ("a.txt", HARBOUR_WORDS.as_bytes(), 400)]
    {
        let page = served.send("POST /audit", PARTS, parts("", name, file)).body;
        assert_eq!(page.contains("value=\"docx\""), status == 200);
        let token = page.split("name=\"kept\" value=\"").nth(1).unwrap().split('"').next().unwrap();
        let saved =
            served.send("POST /audit", "", format!("format=docx&kept={token}")).is(status, &[]);
        assert_eq!(saved.head.contains("a-audit.docx"), status == 200);
    }
}
