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
        let in_books = match (claimed.is_quran(), first.witness.role == Role::Verse) {
            (true, _) if witnesses.any(|found| found.witness.role == Role::Verse) => return None,
            (true, _) => Ascription::Report,
            (false, true) => Ascription::Verse,
            (false, false) => {
                let agrees = |found: &Comparison| {
                    claimed.is_named_in(&words_up_to(found, found.matched.end))
                };
                other_speaker(first, claimed).filter(|_| !witnesses.any(agrees))?
            }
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
    let so_far = words_up_to(found, found.matched.end);
    if found.witness.role != Role::Report || claimed.is_named_in(&so_far) {
        return None;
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
