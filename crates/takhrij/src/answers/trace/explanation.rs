//! Why a trace ranked and judged as it did.

use schemars::JsonSchema;
use serde::Serialize;

use crate::error::Result;
use crate::matching::books::Books;
use crate::matching::finding::Finding;
use crate::matching::score::{Feature, Features, Model};
use crate::storage::witness::Witness;

const MOST_REPORTS: usize = 20;

/// Each feature's part in the scores of a trace. The features change with the method.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Explanation {
    /// The likeliest reports, in order.
    pub reports: Vec<RankedReport>,
    /// The log odds that the first is the paste's source. Empty for Arabic, whose words are counted.
    pub verdict: Vec<ScorePart>,
    /// Whether the paste is a translation of a few words, which has weights of its own.
    pub is_saying: bool,
}

/// A report, named by its first witness.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RankedReport {
    /// That witness's `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// Its work and place.
    pub citation: String,
    /// What the report's score is the sum of.
    pub parts: Vec<ScorePart>,
}

/// One feature, which adds its value times its weight to a score.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ScorePart {
    /// Its name.
    pub feature: String,
    /// What was observed.
    pub value: f32,
    /// What one unit of it weighs.
    pub weight: f32,
}

impl Explanation {
    pub(crate) fn new(books: &Books, finding: &Finding) -> Result<Self> {
        let parts = |model: &Model, features: &Features| {
            let part = |&(feature, value): &(Feature, f32)| ScorePart {
                feature: <&str>::from(feature).to_owned(),
                value,
                weight: model.of(feature),
            };
            features.iter().map(part).filter(|part| part.weight != 0.0).collect()
        };
        let is_saying = finding.is_saying;
        let weights = if is_saying { books.weights.for_saying() } else { books.weights };
        let mut reports = Vec::new();
        for (doc, features) in finding.ranked.iter().take(MOST_REPORTS) {
            let witness = Witness::read(books, *doc)?;
            let (citation, parts) = (witness.short_citation(), parts(&weights.report, features));
            reports.push(RankedReport { reference: witness.reference, citation, parts });
        }
        Ok(Self { reports, verdict: parts(&weights.verdict, &finding.weighed), is_saying })
    }
}
