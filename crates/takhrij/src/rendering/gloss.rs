//! The machine gloss, on the library's own phrasebook and lexicons.

use takhrij_corpus::catalog::{Kind, Work};
use takhrij_text::particles;
use takhrij_text::phrases::{self, Glossed, Idiom, Phrasebook};

use super::Arabic;
use crate::storage::index::Index;
use crate::storage::witness::is_critical;

/// A stem's meaning is given only if it was seen this often, and in this share of the stem's uses.
const LEAST_COUNT: f32 = 1.5;
const LEAST_SHARE: f32 = 0.15;
/// With a greater share of unknown words, a gloss would mislead more than it tells.
const MOST_UNKNOWN: f32 = 1.0 / 3.0;

struct Learned<'a>(&'a Index);

impl Phrasebook for Learned<'_> {
    fn phrase(&self, key: u64) -> Option<(u8, &str)> {
        self.0.phrasebook.get(key)
    }

    fn usual(&self, word: &str) -> Option<&str> {
        usual(self.0, "en", word)
    }

    fn stem<'a>(&self, word: &'a str) -> Option<&'a str> {
        self.0.arabic.stem_within(word)
    }
}

/// The commonest rendering of a folded word's stem in a language.
fn usual<'a>(index: &'a Index, language: &str, word: &str) -> Option<&'a str> {
    let (lexicon, stem) = (&index.translations, index.arabic.find_stem(word)?);
    let language = lexicon.number(language)?;
    let least = LEAST_COUNT.max(LEAST_SHARE * lexicon.totals(language).0.get(stem as usize)?);
    let best = lexicon.meanings(stem, language).next().filter(|best| best.count >= least)?;
    Some(lexicon.spelling(best.number))
}

pub(crate) fn idiom(work: &Work) -> Idiom {
    if is_critical(work.kind) || work.kind == Kind::Rijal { Idiom::Critics } else { Idiom::Reports }
}

/// Each folded word's commonest rendering. It serves the languages that have no phrasebook.
pub(crate) fn word_by_word<'a>(index: &'a Index, language: &str, word: &str) -> Option<&'a str> {
    particles::gloss(language, word).or_else(|| usual(index, language, word))
}

/// Some `words` of a text in English, phrase by phrase. `None` where too little of them is known.
pub(super) fn by_phrases(
    index: &Index,
    arabic: &Arabic,
    words: std::ops::Range<usize>,
    idiom: Idiom,
) -> Option<Vec<Glossed>> {
    let own = arabic.words.get(words.clone())?;
    let folded: Vec<&str> = own.iter().map(|word| word.folded.as_str()).collect();
    let opens_sentence = |at: usize| arabic.is_parted(words.start + at);
    let mut glossed = phrases::gloss(&folded, opens_sentence, idiom, &Learned(index));
    let unknown = glossed.iter().filter(|it| it.english.is_none()).count();
    for phrase in &mut glossed {
        phrase.words = words.start + phrase.words.start..words.start + phrase.words.end;
        if phrase.words.len() == 1
            && let Some(english) = phrases::as_written(&arabic.text[arabic.bytes(&phrase.words)])
        {
            phrase.english = Some(english.into());
        }
    }
    let says_something =
        glossed.iter().any(|it| it.english.as_ref().is_some_and(|it| !it.is_empty()));
    (says_something && unknown as f32 <= MOST_UNKNOWN * own.len() as f32).then_some(glossed)
}
