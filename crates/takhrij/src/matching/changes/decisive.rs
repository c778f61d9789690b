//! Lost or added negations, and changed numbers.

use std::ops::Range;

use takhrij_text::decisive::{affirms, is_negation, is_negative, knows_negations, number_parts};
use takhrij_text::paste::{Part, Pause};
use takhrij_text::token::Script;

use super::ChangeKind;
use super::{Difference, Facing};

fn negation(paste: Range<usize>, arabic: Range<usize>) -> Difference {
    Difference { kind: ChangeKind::Negation, paste, arabic }
}

/// Among the differences of an Arabic paste, and in the word just before it.
pub(super) fn in_wording(both: &Facing) -> Vec<Difference> {
    let ours = |at: &usize| both.words()[*at].token.folded.as_str();
    let theirs = |at: &usize| both.arabic[*at].folded.as_str();
    let mut found = Vec::new();
    let before = both.correspondence.matched.start.checked_sub(1);
    let opens = both.correspondence.differences.iter().all(|d| {
        d.paste.is_empty()
            || both.correspondence.links.first().is_some_and(|link| link.0 < d.paste.start)
    });
    found.extend(
        before
            .filter(|at| opens && is_negation("ar", theirs(at)))
            .map(|at| negation(0..0, at..at + 1)),
    );

    for Difference { paste, arabic, kind } in &both.correspondence.differences {
        // In a long stretch, the whole of it is the difference.
        if *kind >= ChangeKind::Slip || paste.len().max(arabic.len()) > 3 {
            continue;
        }
        let added = paste.clone().find(|at| is_negation("ar", ours(at)));
        let lost = arabic.clone().find(|at| is_negation("ar", theirs(at)));
        let our_number: Vec<u32> = paste.clone().flat_map(|at| number_parts(ours(&at))).collect();
        let their_number: Vec<u32> =
            arabic.clone().flat_map(|at| number_parts(theirs(&at))).collect();
        match (added, lost) {
            (Some(at), _) if !arabic.clone().any(|at| is_negative("ar", theirs(&at))) => {
                found.push(negation(at..at + 1, 0..0))
            }
            (_, Some(at)) if !paste.clone().any(|at| is_negative("ar", ours(&at))) => {
                found.push(negation(0..0, at..at + 1))
            }
            _ if our_number != their_number
                && !our_number.is_empty()
                && !their_number.is_empty() =>
            {
                found.push(Difference {
                    kind: ChangeKind::Number,
                    paste: paste.clone(),
                    arabic: arabic.clone(),
                });
            }
            _ => {}
        }
    }
    found
}

/// Translators turn negations around freely ("only" for "not... except"), so one is named only
/// where the verb beside it is linked and the other side has nothing negative anywhere near.
pub(super) fn in_rendering(both: &Facing, language: &str) -> Vec<Difference> {
    let mut found = numbers(both);
    if !knows_negations(language) {
        return found;
    }
    let (words, links) = (both.words(), &both.correspondence.links);
    let matched = &both.correspondence.matched;
    let around = |at: usize, back: usize, ahead: usize, length: usize| {
        at.saturating_sub(back)..(at + ahead).min(length)
    };

    for at in (matched.start.saturating_sub(1)..matched.end)
        .filter(|&at| is_negation("ar", &both.arabic[at].folded))
    {
        let Some(&(verb, _)) = links.iter().find(|link| link.1 == at + 1) else { continue };
        // "Not... except" and "does not cease" affirm.
        if both.arabic[at + 1..].iter().take(14).any(|word| affirms(&word.folded)) {
            continue;
        }
        let opening = (0..=verb).rev().take(25).find(|&at| words[at].pause >= Pause::Sentence);
        let near = opening.unwrap_or(0).min(verb.saturating_sub(8)).max(verb.saturating_sub(25))
            ..(verb + 8).min(words.len());
        let unrendered = |other: &Difference| {
            other.kind == ChangeKind::Added
                && other.paste.start < near.end
                && near.start < other.paste.end
        };
        if !words[near.clone()].iter().any(|word| is_negative(language, &word.token.folded))
            && !both.correspondence.differences.iter().any(unrendered)
        {
            found.push(negation(0..0, at..at + 1));
        }
    }
    for (at, word) in words.iter().enumerate() {
        if word.part != Part::Text
            || !is_negation(language, &word.token.folded)
            || links.iter().any(|link| link.0 == at)
        {
            continue;
        }
        // "Are we not...?" is no denial.
        if both.text[word.token.span.end..].chars().find(|c| ".!?".contains(*c)) == Some('?') {
            continue;
        }
        let same_clause =
            |verb: usize| words[at + 1..=verb].iter().all(|word| word.pause == Pause::None);
        let next = links.iter().find(|link| link.0 > at && link.0 <= at + 3 && same_clause(link.0));
        let Some(&(_, verb)) = next else { continue };
        // A word that the paste does not render may be what "not" and its neighbours stand for.
        let all_rendered = around(verb, 1, 2, matched.end)
            .all(|at| at < matched.start || links.iter().any(|link| link.1 == at));
        let near = &both.arabic[around(verb, 10, 8, both.arabic.len())];
        if all_rendered && !near.iter().any(|word| is_negative("ar", &word.folded)) {
            found.push(negation(at..at + 1, 0..0));
        }
    }
    found
}

/// A number that the report nowhere has, standing where the report has one that the paste lacks.
fn numbers(both: &Facing) -> Vec<Difference> {
    let (words, links) = (both.words(), &both.correspondence.links);
    let numbered =
        |at: usize, word: &str| Some((at, number_parts(word))).filter(|found| !found.1.is_empty());
    let ours = words.iter().enumerate().filter(|(at, word)| {
        // "3." opens an item of a list.
        let item = word.token.script == Script::Digits
            && words.get(at + 1).is_some_and(|next| next.pause > Pause::None);
        word.part == Part::Text && !item
    });
    let ours: Vec<_> = ours.filter_map(|(at, word)| numbered(at, &word.token.folded)).collect();
    let matched = &both.correspondence.matched;
    let near = matched.start.saturating_sub(2)..(matched.end + 2).min(both.arabic.len());
    let theirs = near.filter(|&at| both.arabic[at].script == Script::Arabic);
    let theirs: Vec<_> = theirs.filter_map(|at| numbered(at, &both.arabic[at].folded)).collect();
    let lacking = |parts: &[u32], side: &[(usize, Vec<u32>)]| {
        parts.iter().any(|part| !side.iter().any(|(_, others)| others.contains(part)))
    };

    let counterpart = |(at, _): &(usize, Vec<u32>)| {
        let beside = |there: usize| {
            links.iter().any(|link| link.0.abs_diff(*at) <= 3 && link.1.abs_diff(there) <= 2)
        };
        let (there, _) =
            theirs.iter().find(|(there, parts)| lacking(parts, &ours) && beside(*there))?;
        Some(Difference { kind: ChangeKind::Number, paste: *at..at + 1, arabic: *there..there + 1 })
    };
    ours.iter().filter(|(_, parts)| lacking(parts, &theirs)).filter_map(counterpart).collect()
}
