//! Times `takhrij audit` on long documents beside `trace --batch` on their quotations, in one run.
//!
//! It needs a release build, the mirror, the full library and GNU `time`. `docs/figures.md` gives the command.

#[path = "speed/process.rs"]
#[expect(dead_code, reason = "the other benchmark uses the rest")]
mod process;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use process::Process;

const WORDS: usize = 100_000;
const QUOTATIONS: usize = 500;
const QUOTED_WORDS: usize = 24;
const REPORTS: usize = 100;
const SENTENCE: usize = 16;
const TURNS: usize = 3;

/// What a document is made of, in English and in Arabic.
struct Material {
    reports: [Vec<Vec<String>>; 2],
    prose: [Vec<String>; 2],
    /// English reports as their translators wrote them.
    whole: Vec<String>,
}

fn words(text: &str) -> Vec<String> {
    let bare = |word: &str| word.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    text.split_whitespace().map(bare).filter(|word| !word.is_empty()).collect()
}

impl Material {
    fn read(cases: &Path, project: &Path) -> Result<Self> {
        let field = |set: &str, name: &str| -> Result<Vec<Vec<String>>> {
            let rows = fs::read_to_string(cases.join(set).with_extension("jsonl"))?;
            let text = |row| {
                Ok(words(serde_json::from_str::<Value>(row)?[name].as_str().unwrap_or_default()))
            };
            rows.lines().map(text).collect()
        };
        let reports = |name| -> Result<Vec<_>> {
            let mut all =
                [field("trace-untranslated", name)?, field("trace-retranslated", name)?].concat();
            all.retain(|report| report.len() > 2 * QUOTED_WORDS);
            Ok(all)
        };
        let english = words(&fs::read_to_string(project.join("LICENSE-APACHE"))?);
        let prose = [english, field("audit-answers", "text")?.concat()];
        let mut whole = Vec::new();
        for set in ["untranslated", "retranslated", "excerpts", "loose"] {
            for row in fs::read_to_string(cases.join(format!("trace-{set}.jsonl")))?.lines() {
                whole
                    .extend(serde_json::from_str::<Value>(row)?["text"].as_str().map(String::from));
            }
        }
        fastrand::Rng::with_seed(1).shuffle(&mut whole);
        Ok(Self { reports: [reports("text")?, reports("arabic")?], prose, whole })
    }

    /// A document of nothing but English reports, and the same as a batch.
    fn anthology(&self, times: usize) -> (String, String) {
        let reports = &self.whole[..times * REPORTS];
        let row = |(id, text)| format!("{}\n", json!({"id": id, "text": text}));
        (reports.join("\n\n"), reports.iter().enumerate().map(row).collect())
    }

    /// A document, and its quotations as a batch. No two are alike, since an audit answers each once.
    fn document(&self, times: usize) -> (String, String) {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut document, mut batch, mut seen) = (String::new(), String::new(), HashSet::new());
        while seen.len() < times * QUOTATIONS {
            let (number, language) = (seen.len(), seen.len() % 2);
            let (reports, prose) = (&self.reports[language], &self.prose[language]);
            let report = &reports[random.usize(..reports.len())];
            let start = random.usize(report.len() / 3..report.len() - QUOTED_WORDS);
            let quoted = report[start..start + QUOTED_WORDS].join(" ");
            if !seen.insert(quoted.clone()) {
                continue;
            }
            for _ in 0..(WORDS / QUOTATIONS - QUOTED_WORDS) / SENTENCE {
                let sentence = (0..SENTENCE).map(|_| &prose[random.usize(..prose.len())][..]);
                document += &(sentence.collect::<Vec<_>>().join(" ") + ". ");
            }
            let lead_in = ["The Prophet said:", "قال النبي:"][language];
            let cited = if number % 3 == 0 { " (Bukhari 13)" } else { "" };
            let mark = if number % 5 == 0 { "" } else { "\"" };
            let paste = format!("{lead_in} {mark}{quoted}{mark}{cited}.");
            batch += &format!("{}\n", json!({"id": number, "text": paste}));
            document += &format!("{paste}\n\n");
        }
        (document, batch)
    }
}

fn main() -> Result<()> {
    let mirror = PathBuf::from(std::env::var_os("TAKHRIJ_MIRROR").context("set TAKHRIJ_MIRROR")?);
    ensure!(std::env::var_os("TAKHRIJ_LIBRARY").is_some(), "set TAKHRIJ_LIBRARY");
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let material = Material::read(&mirror.join("../eval/cases"), &project)?;
    println!("| | ms | baseline, ms | ratio | peak MB |\n| --- | --- | --- | --- | --- |");
    if !std::env::args().any(|argument| argument == "reports") {
        compare("The long document", &project, |times| material.document(times))?;
    }
    compare("The English reports", &project, |times| material.anthology(times))
}

/// Times what `make` gives once and ten times over: a document, and its quotations as a batch.
fn compare(name: &str, project: &Path, make: impl Fn(usize) -> (String, String)) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let takhrij = |arguments: &[&str], name: &str, text: &str| -> Result<Process> {
        let path = scratch.path().join(name);
        fs::write(&path, text)?;
        let executable = project.join("target/release/takhrij");
        Ok(Process::new(executable).with(["--offline"]).with(arguments).with([path]))
    };
    let (document, batch) = make(1);
    let baseline = takhrij(&["trace", "--batch"], "batch.jsonl", &batch)?;
    let mut once = takhrij(&["audit", "--json"], "once.txt", &document)?;
    let mut tenfold = takhrij(&["audit", "--json"], "tenfold.txt", &make(10).0)?;
    (once.status, tenfold.status) = (1, 1);

    // Turns on both sides of the long run, so that all meet the same noise.
    let (mut traced, mut audited, mut long, mut peak) = (0.0, 0.0, (0.0, 0), 0);
    for turn in 0..TURNS {
        traced += baseline.measured()?.0 / TURNS as f64;
        let (ms, megabytes) = once.measured()?;
        (audited, peak) = (audited + ms / TURNS as f64, peak.max(megabytes));
        if turn == TURNS / 2 {
            long = tenfold.measured()?;
        }
    }
    for (against, ms, baseline, megabytes) in [
        ("against `trace --batch`", audited, traced, peak),
        ("ten times, against once", long.0, audited, long.1),
    ] {
        println!(
            "| {name}, {against} | {ms:.0} | {baseline:.0} | {:.2}× | {megabytes} |",
            ms / baseline
        );
    }
    Ok(())
}
