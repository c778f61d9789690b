//! Whether the paste gives the words to whom the books give them.

use std::ops::Range;

use takhrij_corpus::report::Role;
use takhrij_text::chain;
use takhrij_text::paste::Part;
use takhrij_text::token::{self, Token};
use takhrij_text::voice::Speaker;

use super::comparison::Comparison;
use crate::matching::paste::reading::Reading;
use crate::offsets::bytes_of;

/// How many words before a quotation may name its speaker.
const INTRODUCTION: usize = 8;
/// A share of the first match's score.
const NEARLY_AS_CLOSE: f32 = 0.85;

pub(crate) struct Misattribution {
    pub(crate) claimed: &'static Speaker,
    pub(crate) in_books: Ascription,
    /// The bytes of the lead-in that makes the claim.
    pub(crate) lead_in: Range<usize>,
}

/// Whose the books say that the words are.
pub(crate) enum Ascription {
    /// They stand in a report, and not in the Quran.
    Report,
    Verse,
    Prophet,
    /// They stand in a book that gathers the words of this speaker.
    Gathered(&'static Speaker),
    /// The report relates them of this speaker of earlier times.
    ToldOf(&'static Speaker),
    /// The report names no speaker, and its chain ends with this narrator.
    LastNarrator(String),
}

impl Misattribution {
    /// `None` unless the first of `matches` has another speaker and no other has the paste's.
    pub(crate) fn of(reading: &Reading, matches: &[Comparison]) -> Option<Self> {
        let words = reading.paste.words.iter();
        let lead_in = words.clone().filter(|word| word.part == Part::LeadIn);
        let claimed = Speaker::claimed(&Vec::from_iter(lead_in.map(|word| word.token.clone())))?;
        let mut witnesses = matches.iter().filter(|found| found.same_as_first);
        let first = matches.first()?;
        // A translation may as well render another's saying that means the same.
        let may_be_meant = |found: &&Comparison| {
            found.same_as_first
                || first.is_translation && found.score >= NEARLY_AS_CLOSE * first.score
        };
        let in_books = match (claimed.is_quran(), first.witness.role == Role::Verse) {
            (true, _) if witnesses.any(|found| found.witness.role == Role::Verse) => return None,
            (true, _) => Ascription::Report,
            (false, true) => Ascription::Verse,
            (false, false)
                if matches.iter().filter(may_be_meant).any(|found| found.is_from(claimed)) =>
            {
                return None;
            }
            (false, false) => other_speaker(first, claimed)?,
        };
        let opening = words.skip_while(|word| word.part != Part::LeadIn);
        let opening = opening.take_while(|word| word.part != Part::Text).map(|word| &word.token);
        Some(Self { claimed, in_books, lead_in: bytes_of(opening)? })
    }
}

fn words_up_to(found: &Comparison, end: usize) -> Vec<Token> {
    token::words(&found.witness.arabic[..end])
}

/// What the report says of its speaker, where it is clearly not the one `claimed`.
fn other_speaker(found: &Comparison, claimed: &Speaker) -> Option<Ascription> {
    if let Some(other) = found.told_of() {
        return Some(Ascription::ToldOf(other));
    }
    let so_far = words_up_to(found, found.matched.end);
    if found.witness.role != Role::Report || claimed.is_named_in(&so_far) {
        return None;
    }
    // Books of the Prophet's sayings cut chains short, and may leave out an Imam who related one.
    if let Some(owner) = Speaker::of_work(&found.witness.work) {
        return (owner != claimed && !owner.is_prophet()).then_some(Ascription::Gathered(owner));
    }
    let before = words_up_to(found, found.matched.start);
    let introduction =
        &so_far[before.len().saturating_sub(INTRODUCTION)..(before.len() + 3).min(so_far.len())];
    let chain = chain::parse(&found.witness.arabic);
    // "He said, peace be upon him" and a chain that breaks off leave the speaker open.
    if chain.ends_in_gap || chain.ends_as_before {
        return None;
    }
    let last = chain.links.last().filter(|_| chain.links.len() >= 2 && !chain.starts_as_before)?;
    let named = Speaker::all().iter().rev().find(|speaker| speaker.is_named_in(introduction));
    Some(match named {
        Some(other) if other.is_prophet() => Ascription::Prophet,
        _ => Ascription::LastNarrator(last.name.to_string()),
    })
}

impl Comparison {
    /// Whether the report names `speaker` by the end of the words matched, or is in a book of his words.
    pub(crate) fn is_from(&self, speaker: &Speaker) -> bool {
        Speaker::of_work(&self.witness.work) == Some(speaker)
            || speaker.is_named_in(&words_up_to(self, self.matched.end)) && self.told_of().is_none()
    }

    fn told_of(&self) -> Option<&'static Speaker> {
        let before = words_up_to(self, self.matched.start);
        Speaker::told_of(&before[before.len().saturating_sub(2 * INTRODUCTION)..])
    }
}
