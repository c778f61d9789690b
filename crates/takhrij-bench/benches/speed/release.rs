//! Building, `chain --batch`, and a whole `trace` over pastes of every kind, beside the last release.

use std::fs;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{self, Process};
use crate::{Bench, row};

const SETS: [&str; 5] = ["short", "forwarded", "loose", "untranslated", "arabic"];
const PASTES_OF_A_SET: usize = 6;

pub(crate) fn run(bench: &Bench) -> Result<()> {
    let release = std::env::var_os("TAKHRIJ_RELEASE").context("set TAKHRIJ_RELEASE")?;
    let takhrij = |arguments: &[&str]| {
        let earlier = Process::new(&release).with(["--offline", "--library"]);
        [bench.takhrij("full", arguments), earlier.with([bench.path("release")]).with(arguments)]
    };
    let once = |name: &str, [now, before]: [Process; 2]| -> Result<()> {
        let (ms, megabytes) = now.measured()?;
        row(name, ms, before.measured()?.0, megabytes);
        Ok(())
    };
    for set in ["starter", "full"] {
        for library in
            ["full", "release"].map(|name| bench.path(name)).iter().filter(|it| it.exists())
        {
            fs::remove_dir_all(library)?;
        }
        once(&format!("`library add {set}`"), takhrij(&["library", "add", set]))?;
    }
    let chains = bench.mirror.join("../eval/cases/narrators-sunni.jsonl");
    once("`chain --batch`", takhrij(&["chain", "--batch"]).map(|it| it.with([&chains])))?;
    let mut all = Vec::new();
    for set in SETS {
        let cases =
            fs::read_to_string(bench.mirror.join(format!("../eval/cases/trace-{set}.jsonl")))?;
        let mut own = Vec::new();
        for line in
            cases.lines().step_by(cases.lines().count() / PASTES_OF_A_SET).take(PASTES_OF_A_SET)
        {
            let case: Value = serde_json::from_str(line)?;
            let text = case["text"].as_str().context("a case has no text")?;
            let [now, before] = takhrij(&["trace", "--", text]).map(Process::with_its_status);
            own.push((process::medians([&now, &before])?, now.measured()?.1));
        }
        mean(&format!("`trace-{set}`"), &own);
        all.append(&mut own);
    }
    mean("All", &all);
    Ok(())
}

fn mean(name: &str, runs: &[([f64; 2], u64)]) {
    let ms = |at: usize| runs.iter().map(|run| run.0[at]).sum::<f64>() / runs.len() as f64;
    row(name, ms(0), ms(1), runs.iter().map(|run| run.1).max().unwrap_or(0));
}
