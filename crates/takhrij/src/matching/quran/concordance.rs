//! The words of every verse, in Arabic and in one translation, side by side on one line of places.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, LazyLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_text::data::section;
use takhrij_text::decisive::is_negation;
use takhrij_text::language::Language;
use takhrij_text::stem::translation_stem;

use super::{FILE, Quran};
use crate::error::Result;
use crate::storage::index::Index;

/// The sections of that file which list verses, the most quoted first.
const RANKS: [&str; 2] = ["well known", "often quoted"];
/// So many empty places part two verses, since most quotations keep to one.
pub(crate) const BETWEEN_VERSES: usize = 2;

/// A term of the translation, or a stem of the Arabic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Term(u32),
    Stem(u32),
}

#[derive(Default)]
pub(crate) struct Concordance {
    /// The words of each verse, with their places.
    words: Vec<Vec<(Key, u32)>>,
    /// The place at which each verse starts, and then the end.
    starts: Vec<usize>,
    negations: Vec<usize>,
    verses_with: FxHashMap<Key, Vec<u32>>,
    /// The verses of each of `RANKS`.
    ranked: Vec<FxHashSet<usize>>,
    /// For the stem of another translator's word, the terms that this one has in its place.
    held_for: FxHashMap<String, Vec<u32>>,
}

/// Whether translators put a `word` in or leave it out as they like.
pub(crate) fn is_flourish(language: &Language, word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| section(FILE, "flourishes").flat_map(str::split_whitespace).collect());
    language.is_empty_word(word) || language.code() == "en" && WORDS.contains(word)
}

impl Quran {
    pub(crate) fn concordance(
        &self,
        index: &Index,
        language: &'static Language,
    ) -> Result<Arc<Concordance>> {
        let mut known = self.concordances.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(concordance) = known.get(language.code()) {
            return Ok(concordance.clone());
        }
        let concordance = Arc::new(Concordance::new(self, index, language)?);
        known.insert(language.code(), concordance.clone());
        Ok(concordance)
    }

    fn listed(&self, index: &Index, rank: &'static str) -> Result<FxHashSet<usize>> {
        let numbers = |own: &str| {
            let (sura, verses) = own.split_once(':')?;
            let (first, last) = verses.split_once('-').unwrap_or((verses, verses));
            Some((sura.parse().ok()?, first.parse::<usize>().ok()?..=last.parse().ok()?))
        };
        let mut verses = FxHashSet::default();
        for (sura, own) in section(FILE, rank).flat_map(str::split_whitespace).filter_map(numbers) {
            let opening = self.find(index, (sura, 1))?;
            verses.extend(own.filter_map(|verse| Some(opening? + verse - 1)));
        }
        Ok(verses)
    }
}

impl Concordance {
    fn new(quran: &Quran, index: &Index, language: &Language) -> Result<Self> {
        let (lexicon, code) = (&index.translations, language.code());
        let ranked = RANKS.iter().map(|rank| quran.listed(index, rank)).collect::<Result<_>>()?;
        let mut own = Self { starts: vec![0], ranked, ..Self::default() };
        let number = lexicon.number(code);
        let mut is_skipped: FxHashMap<u32, bool> = FxHashMap::default();
        for (verse, doc) in quran.docs.clone().enumerate() {
            let mut texts =
                index.copies(doc).into_iter().flat_map(|copy| lexicon.texts_of(copy..copy + 1));
            let text = texts.find(|text| Some(text.language) == number);
            let mut terms = text.map(|text| lexicon.terms_of(text).to_vec()).unwrap_or_default();
            terms.retain(|&term| {
                !*is_skipped
                    .entry(term)
                    .or_insert_with(|| is_flourish(language, lexicon.spelling(term)))
            });
            let start = own.starts[verse];
            let negates = |at: &usize| is_negation(code, lexicon.spelling(terms[*at]));
            own.negations.extend((0..terms.len()).filter(negates).map(|at| start + at));
            let end = quran.starts.get(verse + 1).map_or(quran.forms.len(), |&end| end as usize);
            let stems = quran.forms[quran.starts[verse] as usize..end].iter();
            own.add(&terms, &Vec::from_iter(stems.map(|&form| index.arabic.form(form).stem)));
        }
        let lines = section(FILE, "other words").filter(|_| code == "en");
        for (held, others) in lines.filter_map(|line| line.split_once(':')) {
            for other in others.split_whitespace() {
                let terms = own.held_for.entry(translation_stem(code, other)).or_default();
                terms.extend(lexicon.find_term(code, held));
            }
        }
        Ok(own)
    }

    /// Adds the next verse. Its `stems` are spread evenly over the places of its `terms`.
    fn add(&mut self, terms: &[u32], stems: &[u32]) {
        let (verse, start) = (self.words.len() as u32, self.starts[self.words.len()]);
        let length = if terms.is_empty() { stems.len() } else { terms.len() };
        let spread = |(at, &stem)| (Key::Stem(stem), (2 * at + 1) * length / (2 * stems.len()));
        let terms = terms.iter().map(|&term| Key::Term(term)).zip(0..);
        let words = terms.chain(stems.iter().enumerate().map(spread));
        let words: Vec<_> = words.map(|(key, at)| (key, (start + at) as u32)).collect();
        for (key, _) in &words {
            let verses = self.verses_with.entry(*key).or_default();
            verses.extend((verses.last() != Some(&verse)).then_some(verse));
        }
        self.starts.push(start + length + BETWEEN_VERSES);
        self.words.push(words);
    }

    pub(crate) fn words(&self, verses: Range<usize>) -> impl Iterator<Item = (Key, usize)> {
        let words = self.words.get(verses).into_iter().flatten().flatten();
        words.map(|&(key, place)| (key, place as usize))
    }

    pub(crate) fn places(&self, verses: Range<usize>) -> Range<usize> {
        let start = |verse: usize| self.starts[verse.min(self.words.len())];
        start(verses.start)..start(verses.end)
    }

    pub(crate) fn verses_at(&self, places: RangeInclusive<usize>) -> Range<usize> {
        let after =
            |place| self.starts.partition_point(|start| start <= place).min(self.words.len());
        after(places.start()).saturating_sub(1)..after(places.end())
    }

    pub(crate) fn verses_with(&self, key: &Key) -> impl ExactSizeIterator<Item = usize> {
        self.verses_with.get(key).map_or(&[][..], Vec::as_slice).iter().map(|&verse| verse as usize)
    }

    /// How many of these `places` are negations in the translation.
    pub(crate) fn negations(&self, places: RangeInclusive<usize>) -> usize {
        let before = |place: usize| self.negations.partition_point(|&own| own < place);
        before(places.end() + 1) - before(*places.start())
    }

    /// How little quoted a verse is: 0 for the well known, and 2 for those that are in no list.
    pub(crate) fn rank(&self, verse: usize) -> usize {
        self.ranked.iter().position(|listed| listed.contains(&verse)).unwrap_or(RANKS.len())
    }

    pub(crate) fn held_for(&self, stem: &str) -> impl Iterator<Item = u32> {
        self.held_for.get(stem).into_iter().flatten().copied()
    }
}
