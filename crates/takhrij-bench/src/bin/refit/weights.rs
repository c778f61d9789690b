//! The file of weights, whose comments and hand-set lines are kept as they are.

use std::fmt;
use std::path::Path;

use takhrij::ScorePart;

use crate::fit::{Alternative, Choice, fit};

const LIBRARY_SIZE: &str = "library_size";

#[derive(Clone)]
pub(crate) struct Weights(Vec<String>);

impl Weights {
    pub(crate) fn read(path: &Path) -> std::io::Result<Self> {
        Ok(Self(std::fs::read_to_string(path)?.lines().map(str::to_owned).collect()))
    }

    /// The part that is set by hand gives the unit, so it is fitted as one feature and divided out.
    pub(crate) fn fit_ranking(&mut self, model: &str, choices: &[&Choice]) {
        let names = self.fitted(model);
        let options = |choice: &&Choice| {
            // Scores that are larger are noisier.
            let noise = 1.0 / split(&choice[0].0, &names).1.max(1.0).sqrt();
            let option = |(parts, right): &(Vec<ScorePart>, bool)| {
                let (values, set) = split(parts, &names);
                let values = values.into_iter().chain([set]).map(|value| value * noise).collect();
                Alternative { values, offset: 0.0, right: *right }
            };
            choice.iter().map(option).collect()
        };
        let weights = fit(&Vec::from_iter(choices.iter().map(options)), names.len() + 1);
        self.store(model, &names, weights.iter().map(|weight| weight / weights[names.len()]));
    }

    pub(crate) fn fit_verdict(&mut self, model: &str, choices: &[&Choice]) {
        let mut names = self.fitted(model);
        names.retain(|name| name != LIBRARY_SIZE);
        self.fit_odds(model, &names, choices);
    }

    /// A small library often has only another version of a paste, which the labels call wrong. That
    /// would blur every weight, so it fits this one alone.
    pub(crate) fn fit_library_size(&mut self, model: &str, choices: &[&Choice]) {
        self.fit_odds(model, &[LIBRARY_SIZE.to_owned()], choices);
    }

    fn fit_odds(&mut self, model: &str, names: &[String], choices: &[&Choice]) {
        let option = |(parts, right): &(Vec<ScorePart>, bool)| {
            let (values, offset) = split(parts, names);
            Alternative { values, offset, right: *right }
        };
        let options = choices.iter().map(|choice| choice.iter().map(option).collect());
        self.store(model, names, fit(&Vec::from_iter(options), names.len()));
    }

    /// The features of a `model` that are not set by hand.
    fn fitted(&self, model: &str) -> Vec<String> {
        let name = |line: &String| match line.split(' ').collect::<Vec<_>>()[..] {
            [own, name, _] if own == model => Some(name.to_owned()),
            _ => None,
        };
        self.0.iter().filter_map(name).collect()
    }

    fn store(&mut self, model: &str, names: &[String], weights: impl IntoIterator<Item = f64>) {
        for (name, weight) in names.iter().zip(weights) {
            let start = format!("{model} {name} ");
            let own = self.0.iter_mut().filter(|line| line.starts_with(&start));
            own.for_each(|line| *line = format!("{start}{weight:.3}"));
        }
    }
}

/// The values of the features with these `names`, and what the others come to.
fn split(parts: &[ScorePart], names: &[String]) -> (Vec<f64>, f64) {
    let (mut values, mut rest) = (vec![0.0; names.len()], 0.0);
    for part in parts {
        match names.iter().position(|name| *name == part.feature) {
            Some(at) => values[at] += f64::from(part.value),
            None => rest += f64::from(part.value * part.weight),
        }
    }
    (values, rest)
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
