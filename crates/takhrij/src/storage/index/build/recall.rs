//! A small change to a large library takes what it can from the index before it: the other works
//! are not read again, and the lexicons and the register are not learned again.

use compact_str::format_compact;

use super::analyse::Analysis;
use super::vocabulary::Vocabulary;
use super::{Words, register};
use crate::storage::holding::Holding;
use crate::storage::index::translations::Text;
use crate::storage::index::{Doc, HeldEdition, Index};

/// Stems shift as the vocabulary grows. Once this part of a library has come or gone since its
/// lexicons were learned, all is built anew.
const DRIFT: u64 = 5;

/// The index before a change.
pub(crate) struct Earlier {
    pub(super) index: Index,
    holdings: Vec<Holding>,
    /// The bytes of source that have come or gone since the lexicons were learned, this change too.
    pub(super) drift: u64,
}

impl Earlier {
    /// `None` where the change from `holdings` to `next` needs a whole build.
    pub(crate) fn new(index: Index, holdings: Vec<Holding>, next: &[Holding]) -> Option<Self> {
        let bytes = |held: &Holding| held.files.iter().filter_map(|file| file.bytes).sum::<u64>();
        let gone = || holdings.iter().enumerate().filter(|(_, held)| !next.contains(held));
        let come = next.iter().filter(|held| !holdings.contains(held));
        let changed = Vec::from_iter(gone().map(|gone| gone.1).chain(come));
        let drift = index.drift + changed.iter().copied().map(bytes).sum::<u64>();
        // What a work taught the lexicons cannot be taken out of them.
        let taught = |work| !index.translations.texts_of(index.docs_of(work)).is_empty();
        let usable = drift * DRIFT <= next.iter().map(bytes).sum()
            && index.works.iter().eq(holdings.iter().map(|held| &held.work))
            && !changed.iter().any(|held| register::is_dictionary(&held.work))
            && index.is_intact()
            && !gone().any(|(work, _)| taught(work));
        usable.then_some(Self { index, holdings, drift })
    }

    /// What reading `holding` would give, if it has not changed, but with the words in this index's
    /// numbers. [`Renumbering`] changes them.
    pub(super) fn analysis(&self, holding: &Holding) -> Option<Analysis> {
        let work = self.holdings.iter().position(|held| held == holding)?;
        let (index, lexicon) = (&self.index, &self.index.translations);
        let docs = index.docs_of(work);
        let first_edition = index.editions.partition_point(|held| held.work < work);
        let editions = index.editions.iter().filter(|held| held.work == work);

        let mut words = Words::default();
        for doc in docs.clone().map(|id| index.doc(id)) {
            words.docs.push(Doc {
                start: words.stream.len() as u32,
                next_copy: doc.next_copy - docs.start,
                edition: doc.edition - first_edition as u16,
                ..doc
            });
            words.stream.extend(index.forms(&doc));
            words.pauses.extend(index.pauses(&doc).blocks);
        }
        let overlaps = index.overlaps.all().iter().filter(|pair| docs.contains(&pair[0]));
        words.overlaps.extend(overlaps.map(|pair| pair.map(|doc| doc - docs.start)));
        for text in lexicon.texts_of(docs.clone()) {
            words.texts.push(Text {
                doc: text.doc - docs.start,
                language: words.languages.add(&lexicon.languages()[text.language as usize], 1),
                start: words.text_stream.len() as u32,
                first_block: words.text_pauses.len() as u32,
                words: text.words,
            });
            words.text_pauses.extend(lexicon.pauses(text).blocks);
            words.text_stream.extend(lexicon.terms_of(text));
        }

        let local = |held: &HeldEdition| HeldEdition {
            docs: held.docs.start - docs.start..held.docs.end - docs.start,
            ..*held
        };
        Some(Analysis {
            outlines: (first_edition as u32..)
                .zip(editions.clone())
                .map(|(edition, _)| index.packed_outline(edition))
                .collect(),
            editions: editions.map(local).collect(),
            packs: index.store.packs(docs),
            words,
            book: register::book(&holding.work),
            recalled: true,
        })
    }

    /// The lexicons' links, in the numbers of the new `terms` and `stems`.
    pub(super) fn links(&self, terms: &Vocabulary, stems: &Vocabulary) -> Vec<Vec<(u32, f32)>> {
        let lexicon = &self.index.translations;
        let mut new_stems = vec![None; self.index.arabic.stems.len()];
        self.index
            .arabic
            .stem_numbers
            .each(|stem, old| new_stems[old as usize] = stems.number(stem));
        let mut links = vec![Vec::new(); terms.len()];
        lexicon.term_numbers.each(|key, old| {
            if let Some(term) = terms.number(key) {
                let entries = lexicon.renders.at(old).iter();
                links[term as usize] = entries
                    .filter_map(|entry| Some((new_stems[entry.number as usize]?, entry.count)))
                    .collect();
            }
        });
        links
    }
}

/// From the earlier index's numbers to the new one's. A word is hashed once, not once for each work.
pub(super) struct Renumbering<'a> {
    index: &'a Index,
    forms: Numbers,
    terms: Numbers,
}

impl<'a> Renumbering<'a> {
    pub(super) fn new(Earlier { index, .. }: &'a Earlier) -> Self {
        let [forms, terms] = [index.arabic.forms.len(), index.translations.terms.len()]
            .map(|words| Numbers(vec![(0, 0); words]));
        Self { index, forms, terms }
    }

    /// Only a term's commonest word is known, which stands for its others.
    pub(super) fn apply(&mut self, work: &mut Words, all: &mut Words) {
        let (arabic, lexicon) = (&self.index.arabic, &self.index.translations);
        self.forms.apply(&mut work.stream, |form| all.forms.add(arabic.spelling(form), 0));
        self.terms.apply(&mut work.text_stream, |term| {
            let code = &lexicon.languages()[lexicon.term(term).language as usize];
            all.text_words.add(format_compact!("{code}:{}", lexicon.spelling(term)), 0)
        });
    }

    /// Adds the words' counts.
    pub(super) fn finish(self, all: &mut Words) {
        for (numbers, words) in [(self.forms, &mut all.forms), (self.terms, &mut all.text_words)] {
            let seen = numbers.0.into_iter().filter(|&(_, count)| count > 0);
            seen.for_each(|(number, count)| words.count(number, count));
        }
    }
}

/// For each old number, the new one and how often it has been seen.
struct Numbers(Vec<(u32, u32)>);

impl Numbers {
    fn apply(&mut self, stream: &mut [u32], mut first_seen: impl FnMut(u32) -> u32) {
        for word in stream {
            let (number, count) = &mut self.0[*word as usize];
            if *count == 0 {
                *number = first_seen(*word);
            }
            *count += 1;
            *word = *number;
        }
    }
}
