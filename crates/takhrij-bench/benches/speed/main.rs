//! Times whole processes beside their baselines, in one run, and prints a Markdown table.
//!
//! It needs a release build, the mirror, `rg` and GNU `time`. `docs/figures.md` gives the command.

mod baselines;
mod process;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use process::Process;

/// The gist of a well-known report, in 40 words of our own.
const PASTE: &str = "A thirsty traveller climbed down a well and drank. Coming out, he saw a dog \
    licking the mud from thirst, so he went down again, filled his shoe with water and let it \
    drink. God thanked and forgave him.";

fn main() -> Result<()> {
    let mirror = PathBuf::from(std::env::var_os("TAKHRIJ_MIRROR").context("set TAKHRIJ_MIRROR")?);
    let example = mirror.join("../examples/ibn-abbas.txt");
    let executable = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/release/takhrij");
    let scratch = tempfile::tempdir()?;
    let takhrij = |arguments: &[&str]| {
        Process::new(&executable)
            .with(["--offline", "--library"])
            .with([scratch.path().join("library")])
            .with(arguments)
    };

    println!("| | ms | baseline, ms | ratio | peak MB |\n| --- | --- | --- | --- | --- |");
    let row = |name: &str, ms: f64, baseline: f64, megabytes: u64| {
        println!("| {name} | {ms:.0} | {baseline:.0} | {:.2}× | {megabytes} |", ms / baseline);
    };
    let indexing = baselines::tantivy_ms(&mirror, scratch.path())?;
    let (ms, megabytes) =
        takhrij(&["library", "add", "full"]).with(["--mirror"]).with([&mirror]).measured()?;
    row("`library add full --offline`", ms, indexing, megabytes);

    let unpacked = baselines::unpack(&mirror, scratch.path())?;
    let ripgrep = Process::new("rg").with(["-c", "الأعمال بالنيات"]).with([unpacked]);
    for (name, process) in [
        ("`trace`, 40 English words", takhrij(&["trace", PASTE])),
        ("`trace`, `ibn-abbas.txt`", takhrij(&["trace", "--file"]).with([example])),
        ("`show \"Bukhari 7223\"`", takhrij(&["show", "Bukhari 7223"])),
        ("`search`, two words", takhrij(&["search", "الأعمال بالنيات"])),
        ("`search`, the commonest phrase", takhrij(&["search", "\"رسول الله\""])),
    ] {
        let [ms, baseline] = process::medians([&process, &ripgrep])?;
        row(name, ms, baseline, process.measured()?.1);
    }
    Ok(())
}
