//! Rough meanings of Arabic words, for a reader who has none.

use std::ops::Range;

use takhrij_text::particles;

use crate::matching::paste::reading::Reading;
use crate::storage::index::{DocId, Index};

const MOST_WORDS: usize = 40;
/// A meaning is given only if it was seen this often, and in this share of the word's uses.
const LEAST_COUNT: f32 = 1.5;
const LEAST_SHARE: f32 = 0.15;

/// One meaning a word, in the paste's language if it has a lexicon and else in English.
pub(super) fn of(
    index: &Index,
    reading: &Reading,
    doc: DocId,
    words: Range<usize>,
) -> Option<String> {
    let lexicon = &index.translations;
    let number = |code: &str| lexicon.languages().iter().position(|held| held == code);
    let language =
        reading.language.and_then(|language| number(language.code())).or(number("en"))? as u32;
    let code = lexicon.languages().get(language as usize)?;
    let (totals, _) = lexicon.totals(language);
    let gloss = |&form: &u32| {
        if let Some(gloss) = particles::gloss(code, index.arabic.spelling(form)) {
            return Some(gloss);
        }
        let stem = index.arabic.form(form).stem;
        let least = LEAST_COUNT.max(LEAST_SHARE * totals.get(stem as usize)?);
        let best = lexicon.meanings(stem, language).next().filter(|best| best.count >= least)?;
        Some(lexicon.spelling(best.number))
    };
    let forms = index.forms(&index.doc(doc)).get(words)?;
    let mut glosses: Vec<&str> =
        forms.iter().take(MOST_WORDS).map(|form| gloss(form).unwrap_or("?")).collect();
    let any = glosses.iter().any(|&gloss| gloss != "?");
    glosses.extend((forms.len() > MOST_WORDS).then_some("…"));
    any.then(|| glosses.join(" · "))
}
