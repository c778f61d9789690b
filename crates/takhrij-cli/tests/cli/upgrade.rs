//! A stored library under a later release, whose catalog has changed.

use std::fs;

use crate::support::Sandbox;
use crate::support::books::{self, GARDEN, HARBOUR, HARBOUR_WORDS};

/// A later release cannot use the index.
fn upgrade(sandbox: &Sandbox) {
    sandbox.write("library/generations/1.index", "an earlier release's index");
}

#[test]
fn works_take_the_new_description_without_a_download_whatever_command_comes_first() {
    for first in [
        &["search", "الرمان"][..],
        &["library", "remove", GARDEN],
        &["library", "verify", "--repair"],
    ] {
        let sandbox = Sandbox::with_library();
        fs::remove_dir_all(sandbox.path("mirror")).unwrap();
        sandbox
            .write("catalog/works.toml", books::WORKS.replace("Akhbar al-Mina", "Dhikr al-Mina"));
        upgrade(&sandbox);
        assert!(!sandbox.run(first).exits(0).stderr.contains("Fetching"));
        assert_eq!(sandbox.listed(HARBOUR)["title"], "Dhikr al-Mina");
        assert!(sandbox.run(&["trace", HARBOUR_WORDS]).stdout.contains("Dhikr al-Mina"));
    }
}

#[test]
fn an_edition_that_the_catalog_no_longer_has_keeps_its_refs() {
    let sandbox = Sandbox::with_library();
    let traced = sandbox.run(&["trace", "--json", HARBOUR_WORDS]).json();
    sandbox.write("catalog/works.toml", books::WORKS.replace("Harbour1", "Harbour2"));
    sandbox.write("catalog/files.tsv", "");
    upgrade(&sandbox);
    sandbox.run(&["show", traced["matches"][0]["ref"].as_str().unwrap()]).exits(0);
    assert_eq!(sandbox.listed(HARBOUR)["whole"], true);
}

#[test]
fn a_new_translation_leaves_a_work_whole_and_is_all_that_is_fetched() {
    let (sandbox, catalog) = (Sandbox::new(), "catalog/files.tsv");
    let translate = |languages: &[&str]| {
        sandbox.translate_garden(languages);
        let rows = fs::read_to_string(sandbox.path(catalog)).unwrap();
        sandbox.write(catalog, rows.replace("Garden1\t", "#"));
    };
    translate(&["ar", "en"]);
    sandbox.run(&["library", "add", "full"]).exits(0);
    translate(&["ar", "en", "fr"]);
    upgrade(&sandbox);
    assert_eq!(sandbox.garden_citation(), "absent");
    assert_eq!(sandbox.run(&["trace", HARBOUR_WORDS]).stderr, "");
    let listed = sandbox.listed(GARDEN);
    assert!(listed["whole"] == true && listed["editions"][1]["complete"] == false, "{listed}");
    let run = sandbox.run(&["library", "add", "full"]).exits(0);
    assert!(run.stderr.contains("Fetching 1 file "), "{run:#?}");
}

#[test]
fn a_new_part_of_the_text_leaves_a_work_held_in_part() {
    let sandbox = Sandbox::with_library();
    let part = sandbox.mirror_file("Garden1\t2\topeniti\tcore", "more", "");
    sandbox.write("catalog/files.tsv", books::files_tsv() + &part);
    upgrade(&sandbox);
    assert_eq!(sandbox.garden_citation(), "not_held");
}
