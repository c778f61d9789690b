//! `library add`, `list`, `remove` and `verify`, and the first run, from a mirror in a folder.

use std::fs;

use serde_json::json;

use crate::support::Sandbox;
use crate::support::books::{self, GARDEN, HARBOUR, HARBOUR_WORDS, MARKET};

const GARDEN_FILE: &str = "mirror/town/books/data/garden-ara1";

#[test]
fn the_first_run_installs_the_starter_tier_says_so_and_answers() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["trace", "--json", HARBOUR_WORDS]);
    let best = &run.json()["matches"][0];
    assert_eq!(
        (&best["work"], &best["page"], &best["number"]),
        (&json!(HARBOUR), &json!(8), &json!("2"))
    );
    assert!(run.stderr.contains("starter library") && run.stderr.contains("Town Licence 1.0"));
    assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
    assert_eq!(sandbox.run(&["trace", "--json", HARBOUR_WORDS]).stderr, "");
}

#[test]
fn an_offline_first_run_without_a_mirror_says_what_to_do() {
    let run = Sandbox::new().run(&["trace", "--offline", "--mirror", "nowhere", HARBOUR_WORDS]);
    run.fails_with(&["no library", "--mirror", "--offline"]);
}

#[test]
fn a_work_is_added_and_removed_by_its_title_or_id() {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "bustan", "أخبار الميناء"]).exits(0);
    assert_eq!(sandbox.held(), [HARBOUR, GARDEN]);
    sandbox.run(&["library", "remove", GARDEN]).exits(0);
    assert_eq!(sandbox.held(), [HARBOUR]);
    assert_eq!(fs::read_dir(sandbox.path("library/sources")).unwrap().count(), 1);
    sandbox.run(&["library", "remove", GARDEN]).fails_with(&["holds no work", "library list"]);
    sandbox.run(&["library", "remove", "al-Mallah"]).exits(0);
    assert_eq!(sandbox.held(), [""; 0]);
}

#[test]
fn an_unknown_or_ambiguous_work_gets_the_nearest_and_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "core", "Bostaan"]).fails_with(&["Nearest", GARDEN, "--all"]);
    sandbox.run(&["library", "add", "Akhbar"]).fails_with(&["several", MARKET, HARBOUR]);
    assert!(!sandbox.path("library").exists());
}

#[test]
fn the_list_shows_what_can_be_had_with_sizes() {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter"]).exits(0);
    let all = sandbox.run(&["library", "list", "--all", "--json"]).exits(0).json();
    assert_eq!((&all[0]["held"], &all[0]["whole"]), (&json!(true), &json!(true)));
    assert_eq!(
        (&all[2]["work"], &all[2]["held"], &all[2]["tier"]),
        (&json!(GARDEN), &json!(false), &json!("core"))
    );
    assert_eq!(all[2]["bytes_to_add"], books::files()[2].text.len());
    let shown = sandbox.run(&["library", "list", "--all"]).stdout;
    assert!(shown.contains("holds 2 works") && shown.contains("Kitab al-Bustan"), "{shown}");
}

#[test]
fn offline_installs_what_the_mirror_has_and_lists_the_rest() {
    let sandbox = Sandbox::new();
    fs::remove_file(sandbox.path(GARDEN_FILE)).unwrap();
    let run = sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
    assert!(run.stdout.contains("Not in the mirror: Kitab al-Bustan"), "{run:?}");
    assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
}

#[test]
fn a_mirror_may_be_compressed() {
    let sandbox = Sandbox::new();
    let packed = zstd::encode_all(books::files()[2].text.as_bytes(), 1).unwrap();
    sandbox.write(format!("{GARDEN_FILE}.zst"), packed);
    fs::remove_file(sandbox.path(GARDEN_FILE)).unwrap();
    sandbox.run(&["library", "add", GARDEN, "--offline"]).exits(0);
    assert_eq!(sandbox.held(), [GARDEN]);
}

#[test]
fn adding_what_is_held_builds_nothing() {
    let sandbox = Sandbox::with_library();
    let pointer = fs::read(sandbox.path("library/library.json")).unwrap();
    let run = sandbox.run(&["library", "add", "starter", GARDEN, "--json"]).exits(0);
    assert_eq!((&run.json()["added"], &*run.stderr), (&json!([]), ""));
    assert_eq!(fs::read(sandbox.path("library/library.json")).unwrap(), pointer);
}

#[test]
fn a_wrong_checksum_leaves_the_old_library_working() {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter"]).exits(0);
    sandbox.write(GARDEN_FILE, "something else");
    let run = sandbox.run(&["library", "add", "core", "--offline"]);
    run.fails_with(&["garden-ara1", "wrong checksum", "mirror", "unchanged"]);
    assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
    assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
}

#[test]
fn verify_finds_damage_and_repair_mends_it() {
    let source = format!("library/sources/{}.zst", books::files()[1].blob());
    for name in [
        &source,
        "library/generations/1.index",
        "library/generations/1.json",
        "library/library.json",
    ] {
        let sandbox = Sandbox::with_library();
        sandbox.run(&["library", "verify"]).exits(0);
        let mut bytes = fs::read(sandbox.path(name)).unwrap();
        bytes[0] ^= 1;
        sandbox.write(name, bytes);
        assert!(sandbox.run(&["library", "verify"]).exits(1).stdout.contains("--repair"), "{name}");
        sandbox.run(&["library", "verify", "--repair"]).exits(0);
        assert_eq!(sandbox.run(&["library", "verify", "--json"]).exits(0).json()["files"], 3);
        assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
    }
}

#[test]
fn a_repair_without_a_source_names_the_way_out() {
    let sandbox = Sandbox::with_library();
    fs::remove_file(sandbox.path(format!("library/sources/{}.zst", books::files()[2].blob())))
        .unwrap();
    fs::remove_file(sandbox.path(GARDEN_FILE)).unwrap();
    sandbox.run(&["library", "verify", "--repair"]).fails_with(&["library remove", GARDEN]);
    sandbox.run(&["library", "remove", GARDEN]).exits(0);
    sandbox.run(&["library", "verify"]).exits(0);
}

#[test]
fn a_lost_index_is_rebuilt_offline() {
    let sandbox = Sandbox::with_library();
    fs::remove_dir_all(sandbox.path("mirror")).unwrap();
    fs::remove_file(sandbox.path("library/generations/1.index")).unwrap();
    assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
}

#[test]
fn a_newer_library_is_left_untouched() {
    let sandbox = Sandbox::new();
    sandbox.write("library/library.json", r#"{"version": 999}"#);
    for arguments in
        [&["library", "add", "core"][..], &["library", "verify", "--repair"], &["trace", "salt"]]
    {
        sandbox.run(arguments).fails_with(&["newer takhrij"]);
    }
    assert_eq!(fs::read_dir(sandbox.path("library")).unwrap().count(), 1);
}

#[test]
fn a_fault_in_an_edited_catalog_is_named_by_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("catalog/files.tsv", books::files_tsv() + "Garden1\t2\n");
    sandbox.run(&["library", "add", "core"]).fails_with(&["files.tsv, line 4"]);
}
