//! Fits the weights of `takhrij`'s scorer to labelled pastes, and prints cross-validated figures.
//!
//! The ranking is fitted first, and then the verdict on what that ranking puts first. Each case is
//! traced with weights that were fitted without its fold, so the figures are those of unseen pastes.

mod cases;
mod fit;
mod weights;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rayon::prelude::*;
use takhrij::{Catalog, Library, Trace, TraceOptions, Verdict};

use cases::{Case, FOLDS};
use fit::Choice;
use weights::Weights;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../takhrij/data/weights.txt");

fn main() -> Result<()> {
    let paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (libraries, files): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_dir());
    let libraries = libraries.iter().map(Library::open).collect::<Result<Vec<_>, _>>()?;
    let (Some(library), false) = (libraries.first(), files.is_empty()) else {
        bail!("usage: refit LIBRARY [SMALLER_LIBRARY...] CASES.jsonl...");
    };
    let cases = cases::read(&files)?;
    // One for each fold, fitted without it, and last the one that is fitted on all.
    let mut models = vec![Weights::read(Path::new(FILE))?; FOLDS + 1];

    let rankings = traced(library, &models, &cases, |case, trace| ranking(library, case, trace))?;
    refit(&mut models, &rankings, Weights::fit_ranking);
    let mut verdicts = Vec::new();
    for library in &libraries {
        verdicts.extend(traced(library, &models, &cases, |case, trace| Ok(verdict(case, trace)))?);
    }
    refit(&mut models, &verdicts, Weights::fit_verdict);

    let outcomes = traced(library, &models, &cases, |case, trace| {
        let right = trace.matches.iter().take(5).position(|m| case.is_in(&m.witness.arabic));
        Ok((right, trace.verdict))
    })?;
    print_figures(&outcomes);
    Ok(std::fs::write(FILE, models[FOLDS].to_string())?)
}

/// What `read` makes of each case's trace, by the weights of its fold.
fn traced<'a, T: Send>(
    library: &Library,
    models: &[Weights],
    cases: &'a [Case],
    read: impl Fn(&Case, Trace) -> Result<T> + Sync,
) -> Result<Vec<(&'a Case, T)>> {
    let libraries = models.iter().map(|weights| library.with_weights(&weights.to_string()));
    let libraries = libraries.collect::<Result<Vec<_>, _>>()?;
    let mut options = TraceOptions::default();
    (options.explain, options.family) = (true, false);
    let trace = |case: &'a Case| {
        Ok((case, read(case, libraries[case.fold()].trace_with(&case.text, &options)?)?))
    };
    cases.par_iter().map(trace).collect()
}

fn refit(models: &mut [Weights], seen: &[(&Case, Choice)], fit: fn(&mut Weights, &[&Choice])) {
    for (fold, weights) in models.iter_mut().enumerate() {
        let others = seen.iter().filter(|(case, _)| case.fold() != fold).map(|(_, choice)| choice);
        let telling = |choice: &&Choice| choice.iter().any(|(_, right)| *right);
        fit(weights, &Vec::from_iter(others.filter(telling)));
    }
}

/// The choice among the reports that a trace reached.
fn ranking(library: &Library, case: &Case, trace: Trace) -> Result<Choice> {
    let mut choice = Choice::new();
    for report in trace.explanation.into_iter().flat_map(|scores| scores.reports) {
        let shown = library.show(&report.reference, Catalog::builtin())?.reports;
        choice.push((report.parts, shown.iter().any(|own| case.is_in(&own.witness.arabic))));
    }
    Ok(choice)
}

/// The choice between calling the first match found and not.
fn verdict(case: &Case, trace: Trace) -> Choice {
    let right = trace.matches.iter().take(1).any(|first| case.is_in(&first.witness.arabic));
    match trace.explanation.map(|scores| scores.verdict) {
        Some(parts) if !parts.is_empty() && trace.reason.is_none() => {
            vec![(parts, right), (Vec::new(), !right)]
        }
        _ => Choice::new(),
    }
}

/// The place of the first right match among five, and the verdict.
type Outcome = (Option<usize>, Verdict);

fn print_figures(outcomes: &[(&Case, Outcome)]) {
    println!("| Cases | n | First | In five | Found | Precision | Rejected | Dismissed |");
    println!("{}|", "| --- ".repeat(8));
    for set in outcomes.chunk_by(|a, b| a.0.set == b.0.set) {
        let (real, invented): (Vec<&(&Case, Outcome)>, Vec<_>) =
            set.iter().partition(|(case, _)| case.is_real());
        let found: Vec<_> = real.iter().copied().filter(|own| own.1.1 == Verdict::Found).collect();
        let share = |of: &[&(&Case, Outcome)], test: fn(Outcome) -> bool| match of.len() {
            0 => String::new(),
            all => {
                format!("{:.3}", of.iter().filter(|own| test(own.1)).count() as f32 / all as f32)
            }
        };
        let figures = [
            share(&real, |(right, _)| right == Some(0)),
            share(&real, |(right, _)| right.is_some()),
            share(&real, |outcome| outcome == (Some(0), Verdict::Found)),
            share(&found, |(right, _)| right == Some(0)),
            share(&invented, |(_, verdict)| verdict != Verdict::Found),
            share(&invented, |(_, verdict)| !matches!(verdict, Verdict::Found | Verdict::Similar)),
        ];
        println!("| `{}` | {} | {} |", set[0].0.set, set.len(), figures.join(" | "));
    }
}
