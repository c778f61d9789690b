//! A conditional logit (McFadden 1974): the weights under which right alternatives are likeliest.

use nalgebra::{DMatrix, DVector};
use takhrij::ScorePart;

/// The alternatives that one paste had, each with its features and whether it is right.
pub(crate) type Choice = Vec<(Vec<ScorePart>, bool)>;

/// The share of labels that are taken to be wrong, so that those few cannot pull the weights far.
const MISLABELLED: f64 = 0.02;
/// How hard weights are pulled towards zero.
const RIDGE: f64 = 0.04;
const ROUNDS: usize = 60;

pub(crate) struct Alternative {
    pub(crate) values: Vec<f64>,
    /// The part of its score that is not fitted.
    pub(crate) offset: f64,
    pub(crate) right: bool,
}

/// Newton's method from zero, so that the result owes nothing to the weights before.
pub(crate) fn fit(choices: &[Vec<Alternative>], features: usize) -> Vec<f64> {
    let mut weights = DVector::zeros(features);
    for _ in 0..ROUNDS {
        let mut slope = -RIDGE * &weights;
        let mut curvature = RIDGE * DMatrix::identity(features, features);
        for choice in choices {
            let values = DMatrix::from_fn(features, choice.len(), |row, at| choice[at].values[row]);
            let column =
                |of: fn(&Alternative) -> f64| DVector::from_vec(choice.iter().map(of).collect());
            let scores = values.tr_mul(&weights) + column(|own| own.offset);
            let chances = scores.add_scalar(-scores.max()).map(f64::exp);
            let chances = &chances / chances.sum();
            let right = chances.component_mul(&column(|own| own.right.into()));
            let mean = &values * &chances;
            slope += (&values * &right - &mean * right.sum()) / (right.sum() + MISLABELLED);
            curvature += &values * DMatrix::from_diagonal(&chances) * values.transpose();
            curvature -= &mean * mean.transpose();
        }
        let Some(step) = curvature.lu().solve(&slope) else { break };
        weights += step / 2.0;
    }
    weights.iter().copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_feature_that_is_right_three_times_in_four_gets_about_those_log_odds() {
        let choice = |right: bool| {
            let alternative =
                |value, right| Alternative { values: vec![value], offset: 0.0, right };
            vec![alternative(1.0, right), alternative(0.0, !right)]
        };
        let choices: Vec<_> = (0..400).map(|at| choice(at % 4 > 0)).collect();
        assert!((fit(&choices, 1)[0] - 3f64.ln()).abs() < 0.1);
    }
}
