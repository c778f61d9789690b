//! A citation, checked against the quotation beside it.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Catalog;

use crate::matching::check::{Checked, CitationStatus, Fit, Outcome};
use crate::matching::citation::Citation;
use crate::storage::index::Index;
use crate::storage::witness::Witness;

/// A citation in a paste, and whether it holds.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CheckedCitation {
    /// The citation. Its `work` is the candidate that the quotation speaks for.
    #[serde(flatten)]
    pub citation: Citation,
    /// Whether it holds. `None` where the work is held but the paste has no quotation to look for.
    pub status: Option<CitationStatus>,
    /// The status in a plain sentence.
    pub summary: String,
    /// Where the work has the report, or the related one.
    pub found: Option<Witness>,
    /// What the other works that the title may mean have, a sentence each.
    pub alternatives: Vec<String>,
}

impl CitationStatus {
    /// The status in a word or two, for a reader.
    pub fn label(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::Elsewhere => "elsewhere",
            Self::InWork => "in that work",
            Self::Parallel => "related report only",
            Self::Absent => "absent",
            Self::NotHeld => "not held",
            Self::Unknown => "unknown title",
            Self::Unchecked => "not checked",
        }
    }
}

impl CheckedCitation {
    pub(crate) fn new(index: &Index, checked: &Checked) -> Self {
        let Checked { citation, outcome, others, by_same_author } = checked;
        let others = others.iter().map(|(work, outcome)| {
            sentence(index, citation, (&work.title, work.work.as_deref()), outcome)
        });
        let same_author = by_same_author
            .iter()
            .map(|witness| format!("The same author has it in {}.", witness.short_citation()));
        Self {
            citation: citation.clone(),
            status: outcome.status(),
            summary: sentence(
                index,
                citation,
                (&citation.title, citation.work.as_deref()),
                outcome,
            ),
            found: outcome.witness().cloned(),
            alternatives: others.chain(same_author).collect(),
        }
    }
}

/// The outcome in the work with this title and id.
fn sentence(
    index: &Index,
    citation: &Citation,
    (title, id): (&str, Option<&str>),
    outcome: &Outcome,
) -> String {
    let there = outcome.witness().map(Witness::short_citation).unwrap_or_default();
    let verses = citation.number.as_deref().unwrap_or_default();
    match outcome {
        Outcome::Has { witness, fit, is_far } => {
            let mut summary = match fit {
                Fit::NoPlaceCited => format!("It is in {there}."),
                Fit::There => format!("It is there: {there}."),
                Fit::DigitsSwapped => format!("It is in {there}; the digits look swapped."),
                Fit::OtherPlace => {
                    format!("It is in {there}; the citation may follow another edition.")
                }
                Fit::NumberingNotHeld => {
                    format!("It is in {there}; no edition held has the pages or numbering cited.")
                }
            };
            if witness.is_in_critics_book() {
                summary += " That is a critic's book, which discusses it and is not its source.";
            }
            if *is_far {
                summary += " The paste is far from its wording, so compare the two.";
            }
            summary
        }
        Outcome::Related(_) => format!("A related report, not this one, is in {there}."),
        Outcome::Absent { is_sure } => {
            let doubt = if *is_sure { "" } else { " A very loose retelling can be missed." };
            format!("{title} is held whole, and the report was not found in it.{doubt}")
        }
        Outcome::BreaksOff { elsewhere, .. } => {
            let other = elsewhere.iter().map(|own| format!(" It is in {}.", own.short_citation()));
            let other: String = other.collect();
            format!(
                "The text held breaks off at {there}, so the citation cannot be checked.{other}"
            )
        }
        Outcome::NotHeld => match id.and_then(|id| Catalog::builtin().work(id)) {
            Some(known) => format!(
                "{title} is not in the library. To add it: `takhrij library add {}`.",
                known.id
            ),
            None => format!("{title} is a known work, but the catalog has no copy of it."),
        },
        Outcome::HeldInPart(work) => {
            let work = &index.works[*work];
            let mut editions = work.editions.iter();
            let rest = match editions.any(|e| e.lacks.is_none() && e.no_witness.is_none()) {
                true => format!("To add the rest: `takhrij library add {}`.", work.id),
                false => "The catalog has no whole copy of it.".to_owned(),
            };
            format!(
                "Only a part of {} is held, and the report was not found in that part. {rest}",
                work.title
            )
        }
        Outcome::UnknownTitle => format!("The title “{title}” was not recognised."),
        Outcome::NoQuotation => {
            format!("{title} is held, but there is no quotation to look for in it.")
        }
        Outcome::QuotesVerse(_) => format!("The paste has words of Quran {verses}."),
        Outcome::OtherVerse(_) => format!("The words are those of {there}."),
        Outcome::VerseAbsent { exists: true } => {
            format!("The words of Quran {verses} were not found in the paste.")
        }
        Outcome::VerseAbsent { exists: false } => format!("The Quran has no verse {verses}."),
    }
}
