//! Labelled pastes, and whether a report is the one that a label means.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use takhrij::{Catalog, Library};
use takhrij_text::data;
use takhrij_text::token::{self, Script};

pub(crate) const FOLDS: usize = 5;
/// Texts are compared by their runs of this many letters.
const RUN: usize = 5;
/// A text with more letters is a chapter, and has most short sayings by chance.
const LONGEST_REPORT: usize = 15_000;
const SHARE_IN_A_SAMPLE: f32 = 0.65;

#[derive(Deserialize)]
pub(crate) struct Case {
    /// The name of its file.
    #[serde(skip)]
    pub(crate) set: String,
    pub(crate) text: String,
    /// `None` for a paste that is in no book.
    arabic: Option<Wordings>,
    /// The share of a wording's runs that one stretch of the right report has.
    share: Option<f32>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Wordings {
    One(String),
    Several(Vec<String>),
}

/// A file has a case in JSON on each line, or is a sample of `ref`s that ends in `.tsv`.
pub(crate) fn read(library: &Library, files: &[PathBuf]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for file in files {
        let failed = || format!("cannot read {}", file.display());
        let set = file.file_stem().unwrap_or_default().to_string_lossy();
        for line in data::lines(&std::fs::read_to_string(file).with_context(failed)?) {
            let case = match file.extension().is_some_and(|ending| ending == "tsv") {
                true => from_sample(library, line),
                false => serde_json::from_str(line).map_err(Into::into),
            };
            cases.push(Case { set: set.to_string(), ..case.with_context(failed)? });
        }
    }
    Ok(cases)
}

/// A paste, and after it each wording of its source as a `ref`, a first word and a number of words.
fn from_sample(library: &Library, line: &str) -> Result<Case> {
    let wording = |place: &str| {
        let [reference, first, count] = place.split(' ').collect::<Vec<_>>()[..] else {
            bail!("this is no place: {place}");
        };
        let shown = library.show(reference, Catalog::builtin())?.reports;
        let words = shown.iter().take(1).flat_map(|own| own.witness.arabic.split_whitespace());
        Ok(words.skip(first.parse()?).take(count.parse()?).collect::<Vec<_>>().join(" "))
    };
    let mut fields = line.split('\t');
    let text = fields.next().unwrap_or_default().to_owned();
    let wordings: Vec<String> = fields.map(wording).collect::<Result<_>>()?;
    let arabic = (!wordings.is_empty()).then_some(Wordings::Several(wordings));
    Ok(Case { set: String::new(), text, arabic, share: Some(SHARE_IN_A_SAMPLE) })
}

fn letters(text: &str) -> Vec<char> {
    let words = token::words(text).into_iter().filter(|word| word.script == Script::Arabic);
    words.map(|word| word.folded).collect::<String>().chars().filter(|&c| c != 'ء').collect()
}

impl Case {
    fn wordings(&self) -> &[String] {
        match &self.arabic {
            None => &[],
            Some(Wordings::One(wording)) => std::slice::from_ref(wording),
            Some(Wordings::Several(wordings)) => wordings,
        }
    }

    pub(crate) fn is_real(&self) -> bool {
        self.arabic.is_some()
    }

    /// It goes by the report, so that an excerpt is never judged by weights fitted on its whole.
    pub(crate) fn fold(&self) -> usize {
        self.wordings().first().unwrap_or(&self.text).bytes().map(usize::from).sum::<usize>()
            % FOLDS
    }

    pub(crate) fn is_in(&self, report: &str) -> bool {
        let report = letters(report);
        let share = |wording: &String| share_in(&letters(wording), &report);
        self.wordings().iter().any(|wording| share(wording) >= self.share.unwrap_or(0.4))
    }
}

/// The largest share of `wording`'s runs that one stretch of `report` has.
fn share_in(wording: &[char], report: &[char]) -> f32 {
    if report.len() > LONGEST_REPORT.max(2 * wording.len()) {
        return 0.0;
    }
    let mut counts: HashMap<&[char], u32> = wording.windows(RUN).map(|run| (run, 0)).collect();
    let (width, mut held, mut most) = (2 * wording.len() + 60, 0, 0);
    for (at, run) in report.windows(RUN).enumerate() {
        if let Some(count) = counts.get_mut(run) {
            held += usize::from(*count == 0);
            *count += 1;
        }
        if let Some(count) =
            at.checked_sub(width).and_then(|old| counts.get_mut(&report[old..old + RUN]))
        {
            *count -= 1;
            held -= usize::from(*count == 0);
        }
        most = most.max(held);
    }
    most as f32 / counts.len().max(1) as f32
}
