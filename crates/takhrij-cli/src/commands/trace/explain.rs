//! The scores of a trace, feature by feature.

use takhrij::{Explanation, ScorePart};

use crate::output::{Page, Tone};

const ON_A_SCREEN: usize = 3;

pub(super) fn render(explanation: &Explanation, full: bool, page: &mut Page) {
    let reports = explanation.reports.iter().take(if full { usize::MAX } else { ON_A_SCREEN });
    for (rank, report) in (1..).zip(reports) {
        score(&format!("Report {rank}, {}", report.citation), &report.parts, page);
    }
    if !explanation.verdict.is_empty() {
        score("The log odds that the first is the source", &explanation.verdict, page);
    }
}

fn score(name: &str, parts: &[ScorePart], page: &mut Page) {
    let total: f32 = parts.iter().map(|part| part.value * part.weight).sum();
    page.blank();
    page.line(0, Tone::Strong, &format!("{name}: {total:.2}"));
    for ScorePart { feature, value, weight, .. } in parts.iter().filter(|part| part.value != 0.0) {
        let line = format!("{:+.2} {feature} ({value:.2} × {weight})", value * weight);
        page.line(2, Tone::Plain, &line);
    }
}
