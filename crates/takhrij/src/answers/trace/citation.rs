//! A citation, checked against the quotation beside it.

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Catalog;
use takhrij_messages::{Message, msg};

use crate::matching::check::{Checked, CitationStatus, Fit, Outcome};
use crate::matching::citation::{Citation, CitedWork};
use crate::storage::index::Index;
use crate::storage::witness::{Witness, distinct_title, title_of};

/// A citation in a paste, and whether it holds.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CheckedCitation {
    /// The citation. Its `work` is the candidate that the quotation speaks for.
    #[serde(flatten)]
    pub citation: Citation,
    /// Whether it holds. `None` where the work is held but the paste has no quotation to look for.
    pub status: Option<CitationStatus>,
    /// The status in a few of a lay reader's words.
    pub label: String,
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
    /// The report that the reader has to compare for himself, since nothing could be checked.
    #[doc(hidden)]
    pub fn to_compare(&self) -> Option<&Witness> {
        self.found
            .as_ref()
            .filter(|_| self.status.is_none_or(|own| own == CitationStatus::Unchecked))
    }

    pub(crate) fn new(index: &Index, checked: &Checked) -> Self {
        let Checked { citation, outcome, others, by_same_author, last_number } = checked;
        let others =
            others.iter().map(|(work, outcome)| sentence(index, citation, Some(work), outcome));
        let same_author =
            by_same_author.iter().map(|own| msg!(by_same_author, there = own.citation()));
        let summary = sentence(index, citation, citation.candidates.first(), outcome)
            .then(last_number.map(|last| msg!(cited_beyond_last, last)));
        Self {
            citation: citation.clone(),
            status: outcome.status(),
            label: index.say(&label(outcome)),
            summary: index.say(&summary),
            found: outcome.witness().cloned(),
            alternatives: others.chain(same_author).map(|other| index.say(&other)).collect(),
        }
    }
}

fn label(outcome: &Outcome) -> Message {
    match outcome {
        Outcome::HeldInPart(_) => msg!(lay_status["held_in_part"]),
        Outcome::BreaksOff { .. } => msg!(lay_status["breaks_off"]),
        Outcome::OtherVerse(_) => msg!(lay_status["other_verse"]),
        Outcome::VerseAbsent { .. } => msg!(lay_status["verse_absent"]),
        other => msg!(lay_status[other.status()]),
    }
}

/// The outcome in one `work` that the citation may mean. `None` where its title is unknown.
fn sentence(
    index: &Index,
    citation: &Citation,
    work: Option<&CitedWork>,
    outcome: &Outcome,
) -> Message {
    let there = Message::from(outcome.witness().map(Witness::citation));
    let verses = citation.number.as_deref().unwrap_or_default();
    let id = work.and_then(|work| work.work.as_deref());
    let title = work.map_or((&citation.title).into(), |work| cited_title(index, work));
    match outcome {
        Outcome::Has { witness, fit } => Message::sentences([
            match fit {
                Fit::NoPlaceCited => msg!(cited_work_has_it, there),
                Fit::There => msg!(cited_place_has_it, there),
                Fit::DigitsSwapped => msg!(cited_digits_swapped, there),
                Fit::OtherPlace => msg!(cited_other_place, there),
                Fit::NumberingNotHeld => msg!(cited_numbering_not_held, there),
            },
            msg!(cited_critic).when(witness.is_in_critics_book()),
        ]),
        Outcome::Unsure { witness, is_at_place } => {
            msg!(cited_unsure, title).then(match is_at_place {
                true => msg!(compare_cited_place, there),
                false => msg!(compare_nearest, there).when(witness.is_some()),
            })
        }
        Outcome::InOtherWords => msg!(cited_in_other_words, title),
        Outcome::Related(_) => msg!(cited_related, there),
        Outcome::Absent { is_sure } => {
            msg!(cited_absent, title).then(msg!(retelling_can_be_missed).when(!is_sure))
        }
        Outcome::BreaksOff { elsewhere, .. } => {
            let other =
                elsewhere.as_ref().map(|own| msg!(cited_work_has_it, there = own.citation()));
            msg!(cited_text_breaks_off, there).then(other)
        }
        Outcome::NotHeld => match id.and_then(|id| Catalog::builtin().work(id)) {
            Some(known) => msg!(work_to_add, title, id = &known.id),
            None => msg!(work_without_copy, title),
        },
        Outcome::HeldInPart(work) => {
            let work = &index.works[*work];
            let has_whole =
                work.editions.iter().any(|e| e.lacks.is_none() && e.no_witness.is_none());
            let rest =
                if has_whole { msg!(rest_to_add, id = &work.id) } else { msg!(no_whole_copy) };
            msg!(cited_held_in_part, title = title_of(work, &index.works)).then(rest)
        }
        Outcome::UnknownTitle => msg!(title_unknown, title),
        Outcome::NoQuotation(None) => msg!(cited_without_quotation, title),
        Outcome::NoQuotation(Some(_)) => msg!(cited_report, there),
        Outcome::QuotesVerse(_) => msg!(verse_quoted, verses),
        Outcome::OtherVerse(_) => msg!(verse_is_another, there),
        Outcome::VerseAbsent { exists: true } => msg!(verse_not_quoted, verses),
        Outcome::VerseAbsent { exists: false } => msg!(verse_unknown, verses),
    }
}

/// The title of a work that is cited, and need not be held.
pub(crate) fn cited_title(index: &Index, work: &CitedWork) -> Message {
    let held = index.works.iter().find(|held| Some(&held.id) == work.work.as_ref());
    let arabic = held.map(|held| distinct_title(held, &index.works));
    Message::name(&work.title, arabic.as_ref().unwrap_or(&work.title_arabic))
}
