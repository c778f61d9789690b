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
        bail!("usage: refit LIBRARY [SMALLER_LIBRARY] CASES...");
    };
    let cases = cases::read(library, &files)?;
    // One for each fold, fitted without it, and last the one that is fitted on all.
    let mut models = vec![Weights::read(Path::new(FILE))?; FOLDS + 1];

    let rankings = traced(library, &models, &cases, |case, trace| ranking(library, case, trace))?;
    refit(&mut models, ["report", "saying"], &rankings, Weights::fit_ranking);
    for (at, library) in libraries.iter().enumerate() {
        let verdicts = traced(library, &models, &cases, |case, trace| Ok(verdict(case, trace)))?;
        let fit = if at == 0 { Weights::fit_verdict } else { Weights::fit_library_size };
        refit(&mut models, ["verdict", "saying_verdict"], &verdicts, fit);
    }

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

/// Whether the paste is a saying, and the alternatives that it had.
type Seen = (bool, Choice);

/// Fits the two models with these `names`: that for longer pastes, and that for sayings.
fn refit(
    models: &mut [Weights],
    names: [&str; 2],
    seen: &[(&Case, Seen)],
    fit: fn(&mut Weights, &str, &[&Choice]),
) {
    for (fold, weights) in models.iter_mut().enumerate() {
        for (name, for_sayings) in names.into_iter().zip([false, true]) {
            let others = seen
                .iter()
                .filter(|(case, (is_saying, _))| case.fold() != fold && *is_saying == for_sayings);
            let telling = |choice: &&Choice| choice.iter().any(|(_, right)| *right);
            let choices = Vec::from_iter(others.map(|(_, (_, choice))| choice).filter(telling));
            if !choices.is_empty() {
                fit(weights, name, &choices);
            }
        }
    }
}

/// The choice among the reports that a trace reached.
fn ranking(library: &Library, case: &Case, trace: Trace) -> Result<Seen> {
    let Some(scores) = trace.explanation.filter(|_| case.is_real()) else {
        return Ok(Seen::default());
    };
    let mut choice = Choice::new();
    for report in scores.reports {
        let shown = library.show(&report.reference, Catalog::builtin())?.reports;
        choice.push((report.parts, shown.iter().any(|own| case.is_in(&own.witness.arabic))));
    }
    Ok((scores.is_saying, choice))
}

/// The choice between calling the first match found and not.
fn verdict(case: &Case, trace: Trace) -> Seen {
    let right = trace.matches.iter().take(1).any(|first| case.is_in(&first.witness.arabic));
    match trace.explanation {
        Some(scores) if !scores.verdict.is_empty() && trace.reason.is_none() => {
            (scores.is_saying, vec![(scores.verdict, right), (Vec::new(), !right)])
        }
        _ => Seen::default(),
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
