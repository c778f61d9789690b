//! The Quran as a run of words, for finding verses in other texts and checking them to the letter.

mod compare;
pub(super) mod concordance;
mod locate;
mod verse;

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) use compare::{Checked, Edit};
use concordance::Concordance;
use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_corpus::catalog::{Format, Kind};
use takhrij_corpus::report::Locator;
use takhrij_text::quotation::beyond_formulas;
use takhrij_text::rasm::skeleton;
use takhrij_text::token::Token;

use crate::error::Result;
use crate::offsets::bytes_of;
use crate::storage::index::{DocId, Index};
use locate::Pairs;
use verse::Verse;

const FILE: &str = include_str!("../../../data/verses.txt");
/// Words that are not marked as a verse count as one if there are so many in a row, so many of
/// them in no formula, and they tell this much.
const IN_A_ROW: usize = 5;
const NO_FORMULA: usize = 3;
const TELLING: f32 = 14.0;

pub(crate) struct Quran {
    /// The verses of one edition, in the common spelling if that is held.
    docs: Range<DocId>,
    /// Their words as form numbers, and where each verse starts among them.
    forms: Vec<u32>,
    starts: Vec<u32>,
    by_form: OnceLock<Pairs>,
    /// With the place in `forms` of each word that has a skeleton.
    by_skeleton: OnceLock<(Pairs, Vec<u32>)>,
    vocabulary: OnceLock<FxHashSet<u32>>,
    verses: OnceLock<Vec<OnceLock<Verse>>>,
    /// The sura and the number of each verse.
    numbers: OnceLock<Vec<(u32, u32)>>,
    /// By the code of their language.
    concordances: Mutex<FxHashMap<&'static str, Arc<Concordance>>>,
}

impl Quran {
    pub(super) fn new(index: &Index) -> Option<Self> {
        let held = index.editions.iter().filter(|held| index.works[held.work].kind == Kind::Quran);
        let held = held.min_by_key(|held| index.edition(held).format == Format::QuranJson)?;
        let (mut forms, mut starts) = (Vec::new(), Vec::with_capacity(held.docs.len()));
        let basmala = index.forms(&index.doc(held.docs.clone().next()?));
        for doc in held.docs.clone() {
            let words = index.forms(&index.doc(doc));
            starts.push(forms.len() as u32);
            // One edition joins it to the first verse of every sura.
            let bare = words.strip_prefix(basmala).filter(|rest| !rest.is_empty());
            forms.extend_from_slice(bare.unwrap_or(words));
        }
        let (by_form, by_skeleton, vocabulary, verses, numbers, concordances) = Default::default();
        let docs = held.docs.clone();
        Some(Self {
            docs,
            forms,
            starts,
            by_form,
            by_skeleton,
            vocabulary,
            verses,
            numbers,
            concordances,
        })
    }

    /// The verses that `doc` quotes: their numbers, and their bytes among its `words`.
    pub(crate) fn quoted_in(
        &self,
        index: &Index,
        doc: DocId,
        words: &[Token],
    ) -> Result<Vec<(String, Range<usize>)>> {
        if index.work(doc).kind == Kind::Quran {
            return Ok(Vec::new());
        }
        let pairs = self.by_form.get_or_init(|| Pairs::new(self.forms.clone()));
        let mut verses = Vec::new();
        for (ours, theirs) in pairs.runs(index.forms(&index.doc(doc)), IN_A_ROW) {
            let run = words.get(ours).unwrap_or_default();
            if let Some(bytes) =
                bytes_of(run).filter(|_| self.is_telling(index, run, theirs.clone()))
            {
                let (from, to) = (self.verse_at(theirs.start), self.verse_at(theirs.end - 1));
                verses.push((self.numbers(index, from..to + 1)?, bytes));
            }
        }
        Ok(verses)
    }

    fn skeletons(&self, index: &Index) -> &(Pairs, Vec<u32>) {
        self.by_skeleton.get_or_init(|| {
            let of = |(at, &form)| Some((skeleton(index.arabic.spelling(form))?, at));
            let (keys, places) = (0u32..).zip(&self.forms).filter_map(of).unzip();
            (Pairs::new(keys), places)
        })
    }

    fn verse_at(&self, word: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= word).saturating_sub(1)
    }

    /// The verse that is a copy of `doc`, counted through the whole book.
    pub(crate) fn verse_of(&self, index: &Index, doc: DocId) -> Option<usize> {
        let own = index.copies(doc).into_iter().find(|copy| self.docs.contains(copy))?;
        Some((own - self.docs.start) as usize)
    }

    pub(crate) fn doc(&self, verse: usize) -> Option<DocId> {
        self.docs.clone().nth(verse)
    }

    /// Whether `words`, which stand at `place`, are more than a turn of phrase.
    fn is_telling(&self, index: &Index, words: &[Token], place: Range<usize>) -> bool {
        index.telling(&self.forms[place]) >= TELLING && beyond_formulas(words) >= NO_FORMULA
    }

    /// The stretches of `words` that are the Quran's, in any spelling, with a word or two changed.
    pub(crate) fn runs(&self, index: &Index, words: &[Token]) -> Vec<Range<usize>> {
        let (pairs, places) = self.skeletons(index);
        let of = |(at, word): (usize, &Token)| Some((skeleton(&word.folded)?, at));
        let (keys, own): (Vec<u32>, Vec<usize>) = words.iter().enumerate().filter_map(of).unzip();
        let runs = pairs.runs(&keys, 3);
        let follows = |a: &(Range<usize>, Range<usize>), b: &(Range<usize>, Range<usize>)| {
            b.0.start - a.0.end <= 2 && b.1.start.checked_sub(a.1.end).is_some_and(|gap| gap <= 2)
        };
        let stretch = |runs: &[(Range<usize>, Range<usize>)]| {
            let (first, last) = (runs.first()?, runs.last()?);
            let ours = own[first.0.start]..own[last.0.end - 1] + 1;
            let place = places[first.1.start] as usize..places[last.1.end - 1] as usize + 1;
            let (from, to) = (self.verse_at(place.start), self.verse_at(place.end));
            let whole =
                self.starts[from] as usize == place.start && self.starts[to] as usize == place.end;
            let long = ours.len() >= IN_A_ROW - usize::from(whole);
            (long && self.is_telling(index, &words[ours.clone()], place)).then_some(ours)
        };
        runs.chunk_by(follows).filter_map(stretch).collect()
    }

    /// Sura and verse.
    pub(crate) fn number(&self, index: &Index, verse: usize) -> Result<(u32, u32)> {
        Ok(sura_and_verse(index.report(self.docs.start + verse as u32)?.locator))
    }

    /// The verse with this number.
    pub(crate) fn find(&self, index: &Index, number: (u32, u32)) -> Result<Option<usize>> {
        if let Some(numbers) = self.numbers.get() {
            return Ok(numbers.binary_search(&number).ok());
        }
        let locators = index.locators(index.held_edition(self.docs.start))?;
        let numbers = || locators.into_iter().map(sura_and_verse).collect();
        Ok(self.numbers.get_or_init(numbers).binary_search(&number).ok())
    }

    /// The verses of the sura with this `number`. They are none where there is no such sura.
    pub(crate) fn sura(&self, index: &Index, number: u32) -> Result<Range<usize>> {
        let Some(first) = self.find(index, (number, 1))? else { return Ok(0..0) };
        Ok(first..self.find(index, (number + 1, 1))?.unwrap_or(self.starts.len()))
    }

    /// `2:255`, `2:285-286` or `113:1-114:6`.
    pub(crate) fn numbers(&self, index: &Index, verses: Range<usize>) -> Result<String> {
        let (sura, first) = self.number(index, verses.start)?;
        if verses.len() <= 1 {
            return Ok(format!("{sura}:{first}"));
        }
        Ok(match self.number(index, verses.end - 1)? {
            (same, last) if same == sura => format!("{sura}:{first}-{last}"),
            (other, last) => format!("{sura}:{first}-{other}:{last}"),
        })
    }
}

fn sura_and_verse(locator: Locator) -> (u32, u32) {
    let number = locator.number.unwrap_or_default();
    let (sura, verse) = number.split_once(':').unwrap_or_default();
    (sura.parse().unwrap_or(0), verse.parse().unwrap_or(0))
}
