//! The index: what damage to it does, and what a small change takes from the one before.

use std::fs;

use crate::support::books::{self, GARDEN, HARBOUR, HARBOUR_WORDS};
use crate::support::{Run, Sandbox};

/// What a few questions of each kind print.
fn answers(sandbox: &Sandbox) -> Vec<Run> {
    let english = books::sentence(1000).1;
    [["trace", &english], ["trace", HARBOUR_WORDS], ["search", "الزيتون"], ["search", "wool"]]
        .map(|[command, text]| sandbox.run(&[command, text, "--json", "--offline"]))
        .into()
}

fn printed(sandbox: &Sandbox) -> Vec<String> {
    answers(sandbox).into_iter().map(|run| run.stdout).collect()
}

#[test]
fn a_damaged_page_gives_the_right_answer_or_an_error() {
    let sandbox = Sandbox::with_library();
    let (right, name) = (printed(&sandbox), "library/generations/1.index");
    let sound = fs::read(sandbox.path(name)).unwrap();
    let mut refused = 0;
    // Damage to the last pages, which say where the others are, has the index rebuilt instead.
    for page in 0..sound.len() / 4096 - 2 {
        let mut bytes = sound.clone();
        bytes[page * 4096..][..4096].iter_mut().step_by(7).for_each(|byte| *byte ^= 1);
        sandbox.write(name, bytes);
        for (run, right) in answers(&sandbox).into_iter().zip(&right) {
            if run.stdout != *right {
                run.fails_with(&["damaged", "verify --repair"]);
                refused += 1;
            }
        }
    }
    assert!(refused > 0);
    sandbox.run(&["library", "verify", "--repair"]).exits(0);
    assert_eq!(printed(&sandbox), right);
}

#[test]
fn an_index_cut_short_is_rebuilt() {
    let sandbox = Sandbox::with_library();
    let (right, name) = (printed(&sandbox), "library/generations/1.index");
    sandbox.write(name, &fs::read(sandbox.path(name)).unwrap()[..10_000]);
    assert_eq!(printed(&sandbox), right);
}

#[test]
fn a_small_book_comes_and_goes_without_the_others_being_read_again() {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter"]).exits(0);
    let before = printed(&sandbox);
    // Reading it again would fail.
    sandbox.write(format!("library/sources/{}.zst", books::files()[0].blob()), "");
    sandbox.run(&["library", "add", GARDEN]).exits(0);
    assert_eq!(printed(&sandbox), printed(&Sandbox::with_library()));
    sandbox.run(&["library", "remove", GARDEN]).exits(0);
    assert_eq!(printed(&sandbox), before);
    assert_eq!(sandbox.traced(&books::sentence(1000).1), HARBOUR);
}
