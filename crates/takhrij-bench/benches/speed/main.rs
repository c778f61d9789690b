//! Times whole processes beside their baselines, in one run, and prints a Markdown table.
//!
//! It needs a release build, the mirror, `rg`, GNU `time`, and a `python3` with CollateX. With the
//! argument `scale` it measures a library ten times the mirror, and with `release` it compares
//! building, `chain` and `trace` with the last release's. `docs/figures.md` gives the commands.

mod baselines;
mod process;
mod release;
mod scale;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use process::Process;

/// The gist of a well-known report, in 40 words of our own.
const PASTE: &str = "A thirsty traveller climbed down a well and drank. Coming out, he saw a dog \
    licking the mud from thirst, so he went down again, filled his shoe with water and let it \
    drink. God thanked and forgave him.";
/// A report with more than 50 witnesses.
const FAMOUS: &str = "إنما الأعمال بالنيات وإنما لكل امرئ ما نوى فمن كانت هجرته إلى دنيا يصيبها";
/// A collection of some thousands of reports.
const BOOK: &str = "0307AbuYaclaMawsili.Musnad";

struct Bench {
    mirror: PathBuf,
    scratch: tempfile::TempDir,
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn takhrij(&self, library: &str, arguments: &[&str]) -> Process {
        Process::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/release/takhrij"))
            .with(["--offline", "--library"])
            .with([self.path(library)])
            .with(arguments)
    }

    fn example(&self, name: &str) -> [PathBuf; 2] {
        ["--file".into(), self.mirror.join("../examples").join(name)]
    }
}

fn row(name: &str, ms: f64, baseline: f64, megabytes: u64) {
    println!("| {name} | {ms:.0} | {baseline:.0} | {:.3}× | {megabytes} |", ms / baseline);
}

fn beside(name: &str, process: &Process, baseline: &Process) -> Result<()> {
    let [ms, baseline] = process::medians([process, baseline])?;
    row(name, ms, baseline, process.measured()?.1);
    Ok(())
}

fn main() -> Result<()> {
    let mirror = PathBuf::from(std::env::var_os("TAKHRIJ_MIRROR").context("set TAKHRIJ_MIRROR")?);
    let bench = Bench { mirror, scratch: tempfile::tempdir()? };
    println!("| | ms | baseline, ms | ratio | peak MB |\n| --- | --- | --- | --- | --- |");
    if std::env::args().any(|argument| argument == "scale") {
        return scale::run(&bench);
    }
    if std::env::args().any(|argument| argument == "release") {
        return release::run(&bench);
    }
    building(&bench)?;
    asking(&bench)?;
    collating(&bench)
}

fn building(bench: &Bench) -> Result<()> {
    let library = |arguments: [&str; 2]| bench.takhrij("full", &["library"]).with(arguments);
    let indexing = baselines::tantivy_ms(&bench.mirror, bench.scratch.path())?;
    let (whole, megabytes) = library(["add", "full"]).measured()?;
    row("`library add full`, against tantivy", whole, indexing, megabytes);
    library(["remove", BOOK]).output()?;
    let (ms, megabytes) = library(["add", BOOK]).measured()?;
    row("Adding one book, against the row above", ms, whole, megabytes);
    Ok(())
}

fn asking(bench: &Bench) -> Result<()> {
    let takhrij = |arguments: &[&str]| bench.takhrij("full", arguments);
    let unpacked = baselines::unpack(&bench.mirror, bench.scratch.path())?;
    let ripgrep = Process::new("rg").with(["-c", "الأعمال بالنيات"]).with([unpacked]);
    let fifty = |command| takhrij(&[command, "--limit", "50", FAMOUS]);
    for (name, process) in [
        ("`trace`, 40 English words", takhrij(&["trace", PASTE])),
        ("`trace`, `ibn-abbas.txt`", takhrij(&["trace"]).with(bench.example("ibn-abbas.txt"))),
        ("`show \"Bukhari 7223\"`", takhrij(&["show", "Bukhari 7223"])),
        ("`search`, two words", takhrij(&["search", "الأعمال بالنيات"])),
        ("`search`, the commonest phrase", takhrij(&["search", "\"رسول الله\""])),
        ("`parallels` of a famous report", takhrij(&["parallels", "--json", FAMOUS])),
        ("`graph` of 50 of its witnesses, as SVG", fifty("graph").with(["--format", "svg"])),
        ("`compare` of 50 of them", fifty("compare")),
    ] {
        beside(name, &process, &ripgrep)?;
    }
    Ok(())
}

fn collating(bench: &Bench) -> Result<()> {
    let compare = bench.takhrij("full", &["compare", "--json", "--limit", "10"]);
    let compare = compare.with(bench.example("abu-salma.txt"));
    let answer: Value = serde_json::from_str(&compare.output()?)?;
    let compared = |witness: &Value| {
        let [start, end] = [0, 1].map(|at| witness["compared"][at].as_u64().unwrap_or(0) as usize);
        witness["arabic"].as_str().unwrap_or_default().chars().take(end).skip(start).collect()
    };
    let witnesses = answer["witnesses"].as_array().context("no witnesses")?;
    let texts: Vec<String> = witnesses.iter().map(compared).collect();
    fs::write(bench.path("texts.json"), serde_json::to_vec(&texts)?)?;
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed/collate.py");
    let collatex = Process::new("python3").with([script, bench.path("texts.json")]).output()?;
    let refs = witnesses.iter().filter_map(|witness| witness["ref"].as_str());
    let (ms, megabytes) = bench.takhrij("full", &["compare", "--json"]).with(refs).measured()?;
    row("`compare` of ten witnesses, against CollateX", ms, collatex.trim().parse()?, megabytes);
    Ok(())
}
