//! Whether the paste gives the words to whom the books give them.

use takhrij_corpus::report::Role;
use takhrij_text::chain;
use takhrij_text::paste::Part;
use takhrij_text::token::{self, Token};
use takhrij_text::voice::Speaker;

use crate::offsets::CodePoints;
use crate::trace::answer::{Change, ChangeKind, Match};
use crate::trace::reading::Reading;

/// How many words before a quotation may name its speaker.
const INTRODUCTION: usize = 8;

/// The change, if the first of `matches` has another speaker and no other has the paste's.
pub(in crate::trace) fn misattribution(
    text: &str,
    reading: &Reading,
    matches: &[Match],
) -> Option<Change> {
    let words = reading.paste.words.iter();
    let lead_in: Vec<Token> =
        words.filter(|word| word.part == Part::LeadIn).map(|word| word.token.clone()).collect();
    let claimed = Speaker::claimed(&lead_in)?;
    let mut witnesses = matches.iter().filter(|found| found.same_as_first);
    let first = matches.first()?;
    let summary = match (claimed.is_quran(), first.witness.role == Role::Verse) {
        (true, _) if witnesses.any(|found| found.witness.role == Role::Verse) => return None,
        (true, _) => {
            "The paste gives this as Quran. It was found in a report, not in the Quran.".to_owned()
        }
        (false, true) => format!(
            "The paste gives this as the words of {}. It is a verse of the Quran.",
            claimed.name()
        ),
        (false, false) => {
            let book = speaker_in_book(first, claimed)?;
            let agrees = |found: &Match| claimed.is_named_in(&words_up_to(found, found.matched[1]));
            if witnesses.any(|found| agrees(found) && speaker_in_book(found, claimed).is_none()) {
                return None;
            }
            format!("The paste gives this as the words of {}. {book}", claimed.name())
        }
    };
    let opening = reading.paste.words.iter().skip_while(|word| word.part != Part::LeadIn);
    let spans = opening.take_while(|word| word.part != Part::Text).map(|word| &word.token.span);
    let span = spans.clone().map(|span| span.start).min()?..spans.map(|span| span.end).max()?;
    let paste = Some(CodePoints::new(text).span(span));
    Some(Change { kind: ChangeKind::Speaker, summary, paste, arabic: None, machine_gloss: None })
}

fn words_up_to(found: &Match, end: usize) -> Vec<Token> {
    token::words(&found.witness.arabic.chars().take(end).collect::<String>())
}

/// What the report says of its speaker, where it is clearly not the one `claimed`.
fn speaker_in_book(found: &Match, claimed: &Speaker) -> Option<String> {
    let so_far = words_up_to(found, found.matched[1]);
    if found.witness.role != Role::Report || claimed.is_named_in(&so_far) {
        return None;
    }
    let before = words_up_to(found, found.matched[0]);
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
        Some(other) if other.is_prophet() => "This report gives it as the Prophet's.".to_owned(),
        _ => format!("This report does not name him: its chain ends with {}.", last.name),
    })
}
