//! Files that have their pinned checksum, but are not in the format that the catalog gives.

use std::fs;

use serde_json::json;

use crate::support::Sandbox;
use crate::support::books::{self, GARDEN, HARBOUR, HARBOUR_WORDS, MARKET};

/// The garden book has `text` as this part.
fn sandbox(part: u32, text: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new();
    let rows = books::files_tsv();
    let rows = rows.lines().filter(|row| !row.starts_with(&format!("Garden1\t{part}")));
    let bad = sandbox.mirror_file(&format!("Garden1\t{part}\topeniti\tcore"), "bad", text);
    sandbox.write("catalog/files.tsv", rows.fold(bad, |all, row| all + row + "\n"));
    sandbox
}

#[test]
fn the_rest_of_the_edition_is_kept_but_is_not_the_whole_work() {
    assert_eq!(Sandbox::with_library().garden_citation(), "absent");
    let sandbox = sandbox(2, b"\xff\xfe");
    let run = sandbox.run(&["library", "add", "full", "--json"]).exits(0);
    assert!(run.stderr.contains("skipped town/books/bad") && run.stderr.contains("not UTF-8"));
    assert_eq!(run.json()["partial"], json!([GARDEN]));
    // A small change takes the work from the index before it, and a rebuild reads it again.
    sandbox.run(&["library", "remove", HARBOUR]).exits(0);
    sandbox.run(&["library", "add", HARBOUR]).exits(0);
    for rebuild in [false, true] {
        if rebuild {
            fs::remove_file(sandbox.path("library/generations/3.index")).unwrap();
        }
        let run = sandbox.run(&["search", "الرمان"]).exits(0);
        assert_eq!(run.stderr.contains("skipped town/books/bad"), rebuild);
        let listed = sandbox.listed(GARDEN);
        assert_eq!((&listed["whole"], &listed["skipped"][0]["part"]), (&json!(false), &json!(2)));
        assert_eq!(sandbox.garden_citation(), "not_held");
    }
    let again = sandbox.run(&["library", "add", "full"]).exits(0);
    assert!(!again.stderr.contains("Fetching") && !again.stderr.contains("Building"));
}

#[test]
fn a_work_with_nothing_to_read_is_not_held_or_searched() {
    for text in [&b"\xff\xfe"[..], b"######OpenITI#\n\n#META#Header#End#\n"] {
        let sandbox = sandbox(1, text);
        let run = sandbox.run(&["library", "add", "full"]).exits(0);
        assert!(run.stdout.contains("holds 2 works") && run.stdout.contains("Unreadable: Kitab"));
        assert_eq!(sandbox.held(), [MARKET, HARBOUR]);
        assert_eq!(sandbox.listed(GARDEN)["skipped"][0]["file"], "town/books/bad");
        assert_eq!(sandbox.run(&["trace", "--json", HARBOUR_WORDS]).json()["searched"]["works"], 2);
        sandbox.run(&["library", "verify"]).exits(0);
    }
}

#[test]
fn of_many_unreadable_files_a_few_are_named_and_all_are_listed() {
    let sandbox = Sandbox::new();
    let bad = |part| {
        let columns = format!("Garden1\t{part}\topeniti\tcore");
        sandbox.mirror_file(&columns, &format!("bad-{part}"), [0xff, part])
    };
    sandbox.write("catalog/files.tsv", books::files_tsv() + &(2..22).map(bad).collect::<String>());
    let run = sandbox.run(&["library", "add", GARDEN]).exits(0);
    assert!(run.stderr.contains("bad-2,") && run.stderr.contains("skipped 12 more"), "{run:#?}");
    assert_eq!(sandbox.listed(GARDEN)["skipped"].as_array().unwrap().len(), 20);
}

#[test]
fn an_add_of_nothing_but_unreadable_files_fails_and_leaves_room_for_a_first_run() {
    let sandbox = sandbox(1, b"\xff\xfe");
    let run = sandbox.run(&["library", "add", GARDEN]);
    assert!(run.stderr.contains("skipped town/books/bad"), "{run:#?}");
    run.fails_with(&["none of the files could be read"]);
    assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
}
