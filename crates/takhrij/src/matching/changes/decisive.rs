//! The differences of an Arabic paste that are a negation or a number.

use std::ops::Range;

use takhrij_text::decisive::{is_negation, is_negative, number_parts};

use super::ChangeKind;
use super::{Difference, Facing};

pub(super) fn negation(paste: Range<usize>, arabic: Range<usize>) -> Difference {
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
