//! What scholars have said of a saying. `docs/standing.md` describes its JSON.

mod brief;
mod build;
mod digest;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Tradition;
use takhrij_messages::Locale;
use takhrij_text::judgment::{JudgmentClass, Subject};

pub(crate) use build::{judge, judgment, nearly_included, said};
pub use digest::Digest;

use crate::storage::witness::Witness;

/// What the books held say of a saying, over its whole family. Nothing in it is a verdict of ours.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Standing {
    /// The words that it is about, in their usual wording. `None` where it is about a whole report.
    pub saying: Option<String>,
    /// Where it is included, and whether any judgment is held, in plain words.
    pub summary: String,
    /// Where a critic rejects it: who does, who accepts it, and then the summary.
    pub caution: Option<String>,
    /// Whether every witness is in a book that weighs or rejects sayings.
    pub only_in_critics_books: bool,
    /// The books that have it, of those whose compilers set out to admit only what they held sound.
    pub included_in: Vec<Inclusion>,
    /// Every judgment that could be read, by the judge's death.
    pub judgments: Vec<Judgment>,
    /// The critics' entries on it in which no judgment could be read with certainty.
    pub other_entries: Vec<CriticsWords>,
}

/// A book that admits only what its compiler held sound, and has the saying.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Inclusion {
    /// The work's id.
    pub work: String,
    /// The `ref` of its first report with the saying.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The title, and the place of that report.
    pub citation: String,
    /// The compiler's school.
    pub tradition: Tradition,
    /// How many of its reports have the saying.
    pub places: usize,
    /// What its compiler claims for it. The sentence is model-labelled.
    pub claim: String,
}

/// What one scholar says, in one place.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Judgment {
    /// The judge.
    pub by: String,
    /// The year of his death (AH), where it is known.
    pub died: Option<u32>,
    /// His school, where it is known.
    pub tradition: Option<Tradition>,
    /// The words, as the edition or the data set has them.
    pub words: String,
    /// The sort of term that he uses. `None` where it is of no sort, or of several.
    pub class: Option<JudgmentClass>,
    /// His terms in plain words, as his school uses them.
    pub meaning: Option<String>,
    /// What he judges.
    pub about: Subject,
    /// The id of the work in which the judgment stands.
    pub work: String,
    /// The `ref` of the entry that has it, or of the report that is graded.
    #[serde(rename = "ref")]
    pub reference: String,
    /// That work's title, and the place in it.
    pub citation: String,
    /// The author of that work, where he quotes the judge.
    pub quoted_by: Option<String>,
    /// Whether a data set gives it as the grade of that report.
    pub is_grade: bool,
    /// Where the data set has it from, with any caveat.
    pub source: Option<String>,
}

/// A critic's own words after he quotes the report. They may be about one chain only.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CriticsWords {
    /// The `ref` of his entry.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The critic.
    pub author: String,
    /// His book and the place in it.
    pub citation: String,
    /// The rest of the entry, as the edition has it. Empty if he only lists the report.
    pub text: String,
}

impl CriticsWords {
    /// The entry from the byte `end` on, where the saying ends in it.
    pub(crate) fn new(locale: Locale, witness: &Witness, end: usize) -> Self {
        Self {
            text: witness.arabic[end..]
                .trim_start_matches(|c: char| !c.is_alphanumeric())
                .to_owned(),
            citation: locale.say(&witness.citation()),
            author: locale.say(&witness.author_name()),
            reference: witness.reference.clone(),
        }
    }
}
