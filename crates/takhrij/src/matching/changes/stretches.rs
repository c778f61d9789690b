//! Second thoughts about the stretches of a translation that the alignment left bare. In a
//! repetitive passage its path can miss a stretch that is rendered after all.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{ChangeKind, Difference, Facing};
use crate::matching::paste::reading::Mode;

/// An addition brings words of its own: this share of what it tells, or so many different ones
/// that each promise some evidence.
const NEW: f32 = 0.4;
const NEW_WORDS: usize = 4;
const PROMISING: f32 = 4.0;
/// The evidence from which a word plainly renders another.
const PLAINLY: f32 = 4.0;
/// How many Arabic words to each side of a stretch may be what it renders.
const REACH: usize = 12;
/// The most words of a paste whose held translations are too short to have a word by chance.
const SHORT: usize = 20;

/// Whether an addition or an omission really happened, for all that can be told.
pub(super) fn is_real(both: &Facing, difference: &Difference) -> bool {
    match difference.kind {
        ChangeKind::Added => is_new(both, &difference.paste),
        ChangeKind::Omitted => !is_reworded(both, &difference.arabic),
        _ => true,
    }
}

fn is_added(both: &Facing, at: usize) -> bool {
    let mut all = both.correspondence.differences.iter();
    all.any(|own| own.kind == ChangeKind::Added && own.paste.contains(&at))
}

/// Whether it says what neither the Arabic around it, a held translation nor the rest of the paste does.
fn is_new(both: &Facing, stretch: &Range<usize>) -> bool {
    let places = [stretch.start.saturating_sub(1), stretch.end].map(|at| both.facing(at));
    let near = |centre: usize| centre.saturating_sub(REACH)..centre + REACH;
    let stems = places.into_iter().flatten().flat_map(near).filter_map(|there| both.stem(there));
    let stems: Vec<u32> = stems.collect();
    let (mut new, mut all, mut new_words) = (0.0, 0.0, FxHashSet::<&u32>::default());
    let is_published = |at: usize| {
        let Some(Mode::Translated(language)) = both.query.mode else { return false };
        let term =
            both.index.translations.find_term(language.code(), &both.words()[at].token.folded);
        both.query.words.len() <= SHORT
            && term.is_some_and(|term| both.published.terms.contains(&term))
    };
    for (at, term) in stretch.clone().filter_map(|at| Some((at, both.term(at)?))) {
        let mut places = term.positions.iter().map(|&at| both.query.words[at as usize].0);
        let is_known = is_published(at)
            || places.any(|at| !is_added(both, at))
            || term.senses.iter().any(|sense| sense.2 >= PLAINLY && stems.contains(&sense.0));
        let weight = term.promise.max(1.0) * term.reliability;
        all += weight;
        if !is_known {
            new += weight;
            new_words.extend(term.positions.first().filter(|_| term.promise > PROMISING));
        }
    }
    (new >= NEW * all || new_words.len() >= NEW_WORDS) && !both.published.has(stretch.clone())
}

/// Whether the paste has about as many words in the place of these, none of them an addition.
fn is_reworded(both: &Facing, gap: &Range<usize>) -> bool {
    let links = both.correspondence.links.iter();
    let before = links.clone().filter(|link| link.1 < gap.start).max_by_key(|link| link.1);
    let after = links.filter(|link| link.1 >= gap.end).min_by_key(|link| link.1);
    let Some((before, after)) = before.zip(after) else { return false };
    let between = before.0 + 1..after.0;
    between.filter(|&at| both.term(at).is_some() && !is_added(both, at)).count() >= gap.len()
}
