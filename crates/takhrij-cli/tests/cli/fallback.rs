//! The first run where neither a mirror nor upstream answers, with a stand-in for pip.

use std::fs;
use std::io::{Cursor, Write};

use flate2::write::GzEncoder;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::books::{self, MARKET};
use crate::support::{Run, Sandbox};

const PIP: &str = r#"#!/bin/sh
PATH=/usr/bin:/bin
echo "$*" > "${0%/*}/asked"
while [ "$1" != --dest ]; do shift; done
cp "${0%/*}/market.whl" "$2"
"#;

/// A sandbox whose catalog has a package, and whose `python3` hands out its wheel.
fn sandbox() -> Sandbox {
    let mut book = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    book.write_all(books::market().as_bytes()).unwrap();
    let mut wheel = ZipWriter::new(Cursor::new(Vec::new()));
    wheel.start_file("market/book.json.gz", SimpleFileOptions::default()).unwrap();
    wheel.write_all(&book.finish().unwrap()).unwrap();
    let wheel = wheel.finish().unwrap().into_inner();

    let sandbox = Sandbox::new();
    let package = format!(
        "[[packages]]\nname = 'market'\nversion = '1.0'\nsha256 = '{:x}'\n\
         path = 'market/book.json.gz'\nedition = 'package-market'\n",
        Sha256::digest(&wheel)
    );
    sandbox.write("catalog/works.toml", [books::WORKS, &package].concat());
    sandbox.write("bin/market.whl", wheel);
    sandbox.install("python3", PIP);
    sandbox
}

fn first_run(sandbox: &Sandbox) -> Run {
    sandbox.download(&sandbox.dead_address(), &["trace", "--json", &books::sentence(70).0])
}

fn editions_held(sandbox: &Sandbox) -> Vec<Value> {
    let listed = sandbox.run(&["library", "list", "--json"]).json();
    let held = listed[0]["editions"].as_array().unwrap().iter().filter(|e| e["held"] == true);
    held.map(|edition| edition["id"].clone()).collect()
}

#[test]
fn packages_stand_in_until_the_real_files_are_added() {
    let sandbox = sandbox();
    let run = first_run(&sandbox);
    let best = &run.json()["matches"][0];
    assert_eq!((&best["work"], &best["number"]), (&json!(MARKET), &Value::Null));
    for said in ["Package Licence 2.0", "only these are held: Akhbar al-Suq", "library add starter"]
    {
        assert!(run.stderr.contains(said), "{run:#?}");
    }
    let asked = fs::read_to_string(sandbox.path("bin/asked")).unwrap();
    assert!(
        asked.starts_with("-m pip download --no-deps --only-binary :all: ")
            && asked.ends_with("market==1.0\n")
    );
    assert_eq!(editions_held(&sandbox), ["package-market"]);

    sandbox.run(&["library", "add", "starter"]).exits(0);
    assert_eq!(editions_held(&sandbox), ["json-market"]);
}

#[test]
fn a_damaged_book_from_a_package_is_repaired() {
    let sandbox = sandbox();
    first_run(&sandbox);
    fs::remove_dir_all(sandbox.path("library/sources")).unwrap();
    sandbox.run(&["library", "verify", "--repair"]).exits(0);
    sandbox.run(&["library", "verify"]).exits(0);
}

#[test]
fn a_wheel_that_is_not_the_pinned_one_is_refused() {
    let sandbox = sandbox();
    sandbox.write("bin/market.whl", "something else");
    first_run(&sandbox).fails_with(&["wrong checksum"]);
    assert_eq!(sandbox.held(), [""; 0]);
}

#[test]
fn when_pip_fails_too_the_message_names_both_causes() {
    let sandbox = sandbox();
    fs::remove_file(sandbox.path("bin/market.whl")).unwrap();
    first_run(&sandbox).fails_with(&["cannot be reached", "pip failed", "market.whl", "--mirror"]);
    fs::remove_file(sandbox.path("bin/python3")).unwrap();
    first_run(&sandbox).fails_with(&["cannot be reached", "no Python"]);
}

#[test]
fn a_python_without_pip_is_passed_over() {
    let sandbox = sandbox();
    sandbox.install("python3", "#!/bin/sh\necho 'python3: No module named pip' >&2\nexit 1\n");
    first_run(&sandbox).fails_with(&["no Python that has pip"]);
    sandbox.install("python", PIP);
    assert_eq!(first_run(&sandbox).json()["matches"][0]["work"], MARKET);
}

#[test]
fn pip_is_not_run_offline() {
    let sandbox = sandbox();
    sandbox.download(&sandbox.dead_address(), &["trace", "--offline", "salt"]).exits(2);
    assert!(!sandbox.path("bin/asked").exists());
}
