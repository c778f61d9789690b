//! Whatever stops a change, the library is the old one or the new one.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::support::Sandbox;
use crate::support::books::{GARDEN, HARBOUR, HARBOUR_WORDS, MARKET};

const ADD: &[&str] = &["library", "add", GARDEN, "--offline"];
const REMOVE: &[&str] = &["library", "remove", GARDEN];

fn with_starter() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter"]).exits(0);
    sandbox
}

/// Checks that the library is whole and answers, and returns whether it has the garden.
#[track_caller]
fn has_garden(sandbox: &Sandbox) -> bool {
    sandbox.run(&["library", "verify"]).exits(0);
    assert_eq!(sandbox.traced(HARBOUR_WORDS), HARBOUR);
    let found = sandbox.run(&["search", "الرمان", "--offline"]).code == Some(0);
    assert_eq!(sandbox.held(), [MARKET, HARBOUR, GARDEN][..2 + usize::from(found)]);
    found
}

#[test]
fn a_change_may_be_killed_at_any_moment() {
    let (sandbox, start) = (with_starter(), Instant::now());
    sandbox.run(ADD).exits(0);
    let (whole, mut held) = (start.elapsed(), true);
    for step in 0..24 {
        let mut change = sandbox.command(if held { REMOVE } else { ADD }).spawn().unwrap();
        std::thread::sleep(whole * step / 20);
        change.kill().unwrap();
        change.wait().unwrap();
        held = has_garden(&sandbox);
    }
    sandbox.run(if held { REMOVE } else { ADD }).exits(0);
    assert_eq!(fs::read_dir(sandbox.path("library/generations")).unwrap().count(), 2);
}

/// A limit on the size of files stands in for a full disk: the write fails, or else kills.
#[cfg(unix)]
#[test]
fn the_disk_may_fill_during_any_write() {
    let sandbox = with_starter();
    let limited = |script: String| {
        let own = sandbox.command(ADD);
        let mut shell = std::process::Command::new("/bin/sh");
        shell
            .args(["-c", &format!("{script}; exec \"$0\" \"$@\"")])
            .arg(own.get_program())
            .args(ADD);
        shell.env_clear().envs(own.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell.current_dir(sandbox.path("")).output().unwrap()
    };
    for blocks in [0, 1, 8, 40, 100] {
        let refused = limited(format!("trap '' XFSZ; ulimit -f {blocks}"));
        let said = String::from_utf8(refused.stderr).unwrap();
        assert!(refused.status.code() == Some(2) && said.contains("error: cannot use"), "{said}");
        assert!(!has_garden(&sandbox));
        assert_eq!(limited(format!("ulimit -c 0; ulimit -f {blocks}")).status.code(), None);
        #[cfg(target_os = "linux")]
        assert_eq!(tree(&sandbox.path("library/generations")).len(), 3, "a killed add left a file");
        assert!(!has_garden(&sandbox));
    }
    sandbox.run(ADD).exits(0);
    assert!(has_garden(&sandbox));
}

#[test]
fn the_next_change_sweeps_what_was_half_written_and_nothing_of_the_users() {
    let sandbox = with_starter();
    let names =
        [".7.index.a1B2c3", "7.index.old"].map(|name| format!("library/generations/{name}"));
    names.iter().for_each(|name| sandbox.write(name, "half"));
    sandbox.run(ADD).exits(0);
    assert_eq!(names.map(|name| sandbox.path(name).exists()), [false, true]);
}

#[test]
fn of_changes_at_once_each_is_made_or_refused() {
    let sandbox = with_starter();
    let changes: Vec<_> = (0..4).map(|_| sandbox.command(ADD).spawn().unwrap()).collect();
    for done in changes.into_iter().map(|change| change.wait_with_output().unwrap()) {
        let said = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.success() || said.contains("another takhrij"), "{said}");
    }
    assert!(has_garden(&sandbox));
}

/// Every file and folder under `path`, itself too.
fn tree(path: &Path) -> Vec<std::path::PathBuf> {
    let inside =
        fs::read_dir(path).into_iter().flatten().flat_map(|entry| tree(&entry.unwrap().path()));
    inside.chain([path.to_owned()]).collect()
}

/// Permissions do not bind an administrator, so this also checks that nothing is written.
#[test]
fn a_read_only_library_is_searched() {
    let sandbox = Sandbox::with_library();
    let paths = tree(&sandbox.path("library"));
    let set = |read_only| {
        for path in &paths {
            let mut permissions = fs::metadata(path).unwrap().permissions();
            permissions.set_readonly(read_only);
            fs::set_permissions(path, permissions).unwrap();
        }
    };
    let times = || paths.iter().map(|path| fs::metadata(path).unwrap().modified().unwrap());
    let before: Vec<_> = times().collect();
    set(true);
    assert!(has_garden(&sandbox));
    assert!(times().eq(before));
    set(false);
}

/// The fixtures are libraries as releases stored them. They are never made again.
#[test]
fn a_library_of_each_version_opens_whole_with_its_refs() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let (sandbox, stored) = (Sandbox::new(), fixtures.join("library-1"));
    for path in tree(&stored).into_iter().filter(|path| path.is_file()) {
        let name = Path::new("library").join(path.strip_prefix(&stored).unwrap());
        sandbox.write(name, fs::read(path).unwrap());
    }
    fs::remove_dir_all(sandbox.path("mirror")).unwrap();
    let expected = fs::read_to_string(fixtures.join("library-1.tsv")).unwrap();
    for [reference, work, words] in expected
        .lines()
        .map(|line| <[&str; 3]>::try_from(line.split('\t').collect::<Vec<_>>()).unwrap())
    {
        let shown = sandbox.run(&["show", reference, "--json", "--offline"]).exits(0).json();
        assert_eq!(shown["reports"][0]["work"], work);
        assert!(shown["reports"][0]["arabic"].as_str().unwrap().contains(words), "{shown}");
        assert_eq!(sandbox.traced(words), work);
    }
    assert_eq!(sandbox.held().len(), 4);
    sandbox.run(&["library", "verify"]).exits(0);
}
