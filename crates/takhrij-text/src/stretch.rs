//! Cutting a text into stretches that have a counterpart and stretches that have none: the best
//! path through a model with those two states.

use std::ops::Range;

/// What is known at one word.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    evidence: f32,
    cut: f32,
}

impl Step {
    /// `evidence` is the log odds that the word has a counterpart; `cut` is the cost of starting or
    /// ending a stretch just before it.
    pub fn new(evidence: f32, cut: f32) -> Self {
        Self { evidence, cut }
    }
}

/// The stretches without a counterpart. `edge` is the cost of one reaching an end of the text.
pub fn unmatched(steps: &[Step], edge: f32) -> Vec<Range<usize>> {
    let (mut matched, mut unmatched) = (0.0, -edge);
    // For each word and state, whether the best path changed state to get there.
    let mut changes = Vec::with_capacity(steps.len());
    for (at, step) in steps.iter().enumerate() {
        let cut = if at == 0 { f32::INFINITY } else { step.cut };
        changes.push([unmatched - cut > matched, matched - cut > unmatched]);
        (matched, unmatched) =
            (matched.max(unmatched - cut) + step.evidence, unmatched.max(matched - cut));
    }
    let mut inside = unmatched - edge > matched;
    let (mut stretches, mut end) = (Vec::new(), steps.len());
    for (at, change) in changes.iter().enumerate().rev() {
        let changed = change[usize::from(inside)];
        if inside && (changed || at == 0) {
            stretches.push(at..end);
        }
        if changed {
            (inside, end) = (!inside, at);
        }
    }
    stretches.reverse();
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(pattern: &str) -> Vec<(usize, usize)> {
        let step = |c| Step::new(if c == '+' { 2.0 } else { -1.0 }, 1.6);
        let stretches = unmatched(&pattern.chars().map(step).collect::<Vec<_>>(), 1.0);
        stretches.into_iter().map(|stretch| (stretch.start, stretch.end)).collect()
    }

    #[test]
    fn a_run_of_misses_is_a_stretch_and_a_lone_miss_is_not() {
        assert_eq!(check("++-++-----++"), [(5, 10)]);
        assert_eq!(check("----+++-----+---"), [(0, 4), (7, 16)]);
        assert_eq!(check("+-+"), []);
        assert_eq!(check(""), []);
    }
}
