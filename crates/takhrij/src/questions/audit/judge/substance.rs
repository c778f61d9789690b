//! Which differences of a translation are changes of substance.

use rustc_hash::FxHashSet;
use takhrij_messages::Locale;
use takhrij_text::language::Language;
use takhrij_text::stem::translation_stem;
use takhrij_text::token::{self, Token};

use super::report::Traced;
use crate::answers::audit::Difference;
use crate::matching::changes::{ChangeKind, Comparison};

/// Words that the lexicon could not link are no addition if a held translation has this share.
const PUBLISHED: f32 = 0.5;
/// A change of so few words is a doubt, and no problem: the lexicon lacks many an idiom.
const SLIGHT: usize = 2;

type Stems = FxHashSet<String>;

/// The stems of the words of `text` that are not among the commonest of its language.
fn stems(language: &str, text: &str) -> Stems {
    let known = Language::by_code(language);
    let telling = |word: &Token| !known.is_some_and(|known| known.is_common_word(&word.folded));
    token::words(text)
        .into_iter()
        .filter(telling)
        .map(|word| translation_stem(language, &word.folded))
        .collect()
}

fn share(of: &Stems, within: &Stems) -> f32 {
    of.intersection(within).count() as f32 / of.len().max(1) as f32
}

/// The changes of substance, but for those that a `published` translation makes too.
pub(super) fn differences(
    locale: Locale,
    traced: &Traced,
    found: &Comparison,
    words: &str,
    published: &str,
) -> Vec<Difference> {
    // Words can be copied and still be cut from their negation.
    let is_copied = token::fold(published).contains(&token::fold(words));
    let language = traced.finding.language();
    let theirs = stems(language, published);
    let changes = found.edits.iter().filter(|edit| match (edit.kind, edit.paste.clone()) {
        (ChangeKind::Negation, None) => true,
        _ if is_copied => false,
        (ChangeKind::Added | ChangeKind::Reworded, Some(span)) => {
            share(&stems(language, &traced.text[span]), &theirs) < PUBLISHED
        }
        (kind, _) => matches!(kind, ChangeKind::Negation | ChangeKind::Number),
    });
    changes.map(|edit| traced.difference(locale, found, edit)).collect()
}

/// Whether it is a word or two that are added, or that are swapped in a text which `is_free`.
pub(super) fn is_slight(difference: &Difference, is_free: bool) -> bool {
    let words = difference.quoted.as_deref().map_or(0, |words| token::words(words).len());
    let kind = difference.kind;
    (kind == ChangeKind::Added || kind == ChangeKind::Reworded && is_free) && words <= SLIGHT
}
