//! The answer to a trace. `docs/json.md` describes its JSON.

mod brief;
mod build;
pub(crate) mod citation;
mod explanation;
mod markdown;
mod matched;
pub(crate) mod summary;

use schemars::JsonSchema;
use serde::Serialize;

use super::family::FamilySummary;
use super::meaning::Meaning;
use super::show::QuotedVerse;
use super::standing::Standing;
use crate::matching::changes::ChangeKind;
use crate::matching::verdict::{Reason, Verdict};
use crate::offsets::Span;
use crate::storage::incomplete::IncompleteTier;
use crate::storage::witness::Witness;
pub use brief::{BriefLine, Topic};
pub use citation::CheckedCitation;
pub use explanation::{Explanation, RankedReport, ScorePart};

/// Where a paste stands in the library.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trace {
    /// Whether the paste was found. It says nothing of authenticity.
    pub verdict: Verdict,
    /// Why the verdict is [`Verdict::Undecided`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The verdict in plain words.
    pub summary: String,
    /// The rest of the answer in a few plain lines, which every front end leads with.
    pub brief: Vec<BriefLine>,
    /// The code of the paste's language, where it was recognised.
    pub language: Option<String>,
    /// The candidates, closest wording first, whatever the verdict.
    pub matches: Vec<Match>,
    /// The citations in the paste, each checked.
    pub citations: Vec<CheckedCitation>,
    /// The sources of those parts of the paste that the first match has nothing for.
    pub splices: Vec<Splice>,
    /// Where the paste was found: the first match's family in brief, in the whole library.
    pub family: Option<FamilySummary>,
    /// Where the paste was found: what scholars have said of it, over that family.
    pub standing: Option<Standing>,
    /// What else the reader should know about how the paste was read.
    pub notices: Vec<String>,
    /// What was searched.
    pub searched: Searched,
    /// Each feature's part in the scores, where that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
    /// The words of the paste that the verdict and the matches are about.
    pub span: Span,
    /// The stretches that were taken as the sender's own, and belong to no quotation.
    pub own_words: Vec<Span>,
    /// Where the paste has several quotations, the answer to each. This one then has the first's
    /// verdict and matches, and the citations of all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub quotations: Vec<Trace>,
}

/// A report in one work, compared with the paste.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Match {
    /// The report.
    #[serde(flatten)]
    pub witness: Witness,
    /// The log odds of the match against chance. It orders one answer's matches, and no more.
    pub score: f32,
    /// Whether it shares most of the first match's matched wording.
    pub same_as_first: bool,
    /// Whether the paste renders it in another language or script, instead of quoting its Arabic.
    pub is_translation: bool,
    /// The stretch of `arabic` that the paste quotes or renders.
    pub matched: Span,
    /// What that stretch says, in the paste's language or in English. Given only for the first match
    /// of a paste that was found or is similar, and for the source of a splice.
    pub meanings: Vec<Meaning>,
    /// The stretches of the paste that this report has nothing for.
    pub unsupported: Vec<Span>,
    /// The stretches of `arabic` that the paste silently leaves out.
    pub omitted: Vec<Span>,
    /// Every difference seen, those that change the meaning first.
    pub changes: Vec<Change>,
    /// Which Arabic word each word of the paste renders, where that is known.
    pub links: Vec<WordLink>,
    /// In a critic's book: the stretch of `arabic` in which its author goes on about the saying.
    pub comment: Option<Span>,
    /// The words of the Quran in `arabic`.
    pub verses: Vec<QuotedVerse>,
}

/// A word of the paste and the Arabic word that it renders.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WordLink {
    /// The word in the paste.
    pub paste: Span,
    /// The word in `arabic`.
    pub arabic: Span,
}

/// One difference between the paste and a report.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Change {
    /// What kind of difference it is.
    pub kind: ChangeKind,
    /// The difference in a plain sentence.
    pub summary: String,
    /// The words of the paste that it concerns.
    pub paste: Option<Span>,
    /// The words of `arabic` that it concerns.
    pub arabic: Option<Span>,
    /// A machine's gloss of those Arabic words: by phrases in English, or word by word for a paste in
    /// another language. Not a translation.
    pub machine_gloss: Option<String>,
    /// What those words say, from the best source there is. Given where [`Match::meanings`] is.
    pub meanings: Vec<Meaning>,
}

/// A part of the paste that comes from another report than the rest.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Splice {
    /// That part of the paste. Its ends are the seams.
    pub paste: Span,
    /// Where it stands.
    pub source: Match,
}

/// What a trace looked through.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Searched {
    /// How many works.
    pub works: usize,
    /// Their titles. Given only when the paste was not found.
    pub titles: Vec<String>,
    /// The largest works of the catalog that are not held. Given only when the paste was not found.
    pub not_held: Vec<String>,
    /// What the library lacks of the tier that was asked for, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incomplete: Option<IncompleteTier>,
}
