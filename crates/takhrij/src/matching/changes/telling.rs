//! One telling word that was swapped or added in the translation of a short saying.
//!
//! Any retelling has words that the lexicon cannot link. So one is named only where the lexicon
//! knows it well, no held translation has it or a word like it, and all the rest fits.

use takhrij_text::language::Language;
use takhrij_text::paste::{Part, Pause};

use super::{ChangeKind, Difference, Facing};
use crate::matching::paste::senses;

/// The most words of a short saying, the empty ones aside.
const SHORT: usize = 20;
/// How far beyond what was matched the Arabic for a word may stand.
const AROUND: usize = 6;
/// The evidence from which a word may render another, and the chance from which it is like one.
const MAY_RENDER: f32 = 3.0;
const ALIKE: f32 = 0.03;
/// The evidence that a word must promise: among several, and by itself. Commoner words are too
/// often a translator's choice.
const TELLING: f32 = 5.0;
const STRIKING: f32 = 6.5;
/// A word is well known once the translations have it so often, and link this share of it.
const WELL_KNOWN: u32 = 30;
const RELIABLE: f32 = 0.4;
/// An Arabic word is known once it was linked so often to its commonest rendering.
const OFTEN_LINKED: f32 = 10.0;
/// An Arabic word that makes up more than one in so many words of the library tells nothing.
const COMMON: u64 = 500;
/// Fewer linked words do not show that the rest fits.
const FEWEST_LINKED: usize = 3;

pub(super) fn in_rendering(both: &Facing, language: &Language) -> Option<Difference> {
    let (words, found) = (both.words(), &both.correspondence);
    let quoted = both.query.words.iter().map(|word| word.0);
    let quoted: Vec<usize> = quoted.filter(|&at| words[at].part == Part::Text).collect();
    if quoted.len() > SHORT || found.differences.iter().any(|d| d.kind == ChangeKind::Added) {
        return None;
    }
    let near = found.matched.start.saturating_sub(AROUND)..found.matched.end + AROUND;
    let renders = |at: usize, there: usize| {
        found.links.contains(&(at, there)) || both.evidence(at, there) >= MAY_RENDER
    };
    let (linked, bare): (Vec<usize>, Vec<usize>) =
        quoted.iter().partition(|&&at| near.clone().any(|there| renders(at, there)));
    let promise = |at: usize| both.term(at).map_or(0.0, |term| term.promise);
    let is_content = |&at: &usize| {
        let is_hinted = near.clone().any(|there| both.evidence(at, there) > 0.0);
        promise(at) > if is_hinted { STRIKING } else { TELLING }
            && !language.is_common_word(&words[at].token.folded)
    };
    let bare: Vec<usize> = bare.into_iter().filter(is_content).collect();
    let paste = *bare.first()?..bare.last()? + 1;
    let is_sure = linked.len() >= FEWEST_LINKED
        && !linked.iter().any(|at| paste.contains(at))
        && (bare.len() > 1 || promise(paste.start) > STRIKING)
        && bare.iter().all(|&at| is_foreign(both, language, at));
    if !is_sure {
        return None;
    }

    let is_unrendered = |there: &usize| {
        !quoted.iter().any(|&at| renders(at, *there)) && is_known(both, language, *there)
    };
    // Past the end, "and" opens what the paste leaves out, unless the paste has it too.
    let is_joined = words[paste.start].pause == Pause::None && bare.len() == 1;
    let last = found.links.iter().map(|link| link.1).max()?;
    let goes_on = |there: &usize| {
        let opens = both.arabic.get(*there).is_none_or(|word| word.folded.starts_with(['و', 'ف']));
        *there <= last || !both.is_parted(*there) && (is_joined || !opens)
    };
    let centre = both.facing(paste.start)?;
    let first = centre.saturating_sub(1).max(found.matched.start.saturating_sub(1));
    let others = (first..centre + 2).take_while(goes_on).filter(is_unrendered);
    let other = others.min_by_key(|there| there.abs_diff(centre));
    let is_more = bare.len() > 1 || words[paste.start].pause > Pause::None;
    match other {
        Some(there) if bare.len() == 1 => {
            Some(Difference { kind: ChangeKind::Reworded, paste, arabic: there..there + 1 })
        }
        // Any Arabic without a rendering may be what the words stand for.
        None if is_more && !(found.matched.start..last).any(|there| is_unrendered(&there)) => {
            Some(Difference { kind: ChangeKind::Added, paste, arabic: 0..0 })
        }
        _ => None,
    }
}

/// Whether the paste's word `at` is well known, and no held translation has its like.
fn is_foreign(both: &Facing, language: &Language, at: usize) -> bool {
    let (lexicon, word) = (&both.index.translations, &both.words()[at].token.folded);
    let term = lexicon.find_term(language.code(), word);
    let is_held =
        |(term, chance): (u32, f32)| chance >= ALIKE && both.published.terms.contains(&term);
    both.term(at).is_some_and(|t| t.reliability > RELIABLE)
        && term.is_some_and(|term| lexicon.term(term).count >= WELL_KNOWN)
        && !senses::alike(both.index, language.code(), word).into_iter().any(is_held)
}

/// Whether the Arabic word `there` is a telling one, and translated often enough to know how.
fn is_known(both: &Facing, language: &Language, there: usize) -> bool {
    let (arabic, lexicon) = (&both.index.arabic, &both.index.translations);
    let number = lexicon.number(language.code());
    let Some((stem, number)) = both.stem(there).zip(number) else { return false };
    let first = lexicon.meanings(stem, number).next();
    COMMON * u64::from(arabic.stem(stem).count) < (arabic.word_count() as u64).max(100_000)
        && first.is_some_and(|first| {
            first.count >= OFTEN_LINKED && !language.is_common_word(lexicon.spelling(first.number))
        })
}
