//! A small change to a large library takes what it can from the index before it: the other works
//! are not read again, and the lexicons are not learned again.

use compact_str::{CompactString, format_compact};

use super::Words;
use super::analyse::Analysis;
use super::vocabulary::Vocabulary;
use crate::index::translations::Text;
use crate::index::{Doc, HeldEdition, Index};
use crate::library::Holding;

/// Stems shift as the vocabulary grows. Once this part of a library has come or gone since its
/// lexicons were learned, all is built anew.
const DRIFT: u64 = 5;

/// The index before a change.
pub(crate) struct Earlier {
    index: Index,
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
        let drift = index.drift + gone().map(|gone| gone.1).chain(come).map(bytes).sum::<u64>();
        // What a work taught the lexicons cannot be taken out of them.
        let taught = |work| !index.translations.texts_of(index.docs_of(work)).is_empty();
        let usable = drift * DRIFT <= next.iter().map(bytes).sum()
            && index.works.iter().eq(holdings.iter().map(|held| &held.work))
            && index.is_intact()
            && !gone().any(|(work, _)| taught(work));
        usable.then_some(Self { index, holdings, drift })
    }

    /// What reading `holding` would give, if it has not changed. Only each term's commonest word
    /// is known, which stands for the others.
    pub(super) fn analysis(&self, holding: &Holding) -> Option<Analysis> {
        let work = self.holdings.iter().position(|held| held == holding)?;
        let (index, lexicon) = (&self.index, &self.index.translations);
        let docs = index.docs_of(work);
        let first_edition = index.editions.partition_point(|held| held.work < work);
        let editions = index.editions.iter().filter(|held| held.work == work);

        let mut words = Words::default();
        let mut forms = Renumbering::new(index.arabic.form_count());
        for doc in docs.clone().map(|id| index.doc(id)) {
            words.docs.push(Doc {
                start: words.stream.len() as u32,
                next_copy: doc.next_copy - docs.start,
                edition: doc.edition - first_edition as u16,
                ..doc
            });
            words.stream.extend(index.forms(&doc).iter().map(|&form| forms.add(form)));
        }
        words.forms = forms.finish(|form| index.arabic.spelling(form).into());

        let code = |language: u32| &lexicon.languages()[language as usize];
        let mut terms = Renumbering::new(lexicon.term_count());
        for text in lexicon.texts_of(docs.clone()) {
            words.texts.push(Text {
                doc: text.doc - docs.start,
                language: words.languages.add(code(text.language), 1),
                start: words.text_stream.len() as u32,
                words: text.words,
            });
            words.text_stream.extend(lexicon.terms_of(text).iter().map(|&term| terms.add(term)));
        }
        words.text_words = terms.finish(|term| {
            format_compact!("{}:{}", code(lexicon.term(term).language), lexicon.spelling(term))
        });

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
            learned: true,
        })
    }

    /// The lexicons' links, in the numbers of the new `terms` and `stems`.
    pub(super) fn links(&self, terms: &Vocabulary, stems: &Vocabulary) -> Vec<Vec<(u32, f32)>> {
        let lexicon = &self.index.translations;
        let mut new_stems = vec![None; self.index.arabic.stem_count()];
        self.index.arabic.each_stem(|stem, old| new_stems[old as usize] = stems.number(stem));
        let mut links = vec![Vec::new(); terms.len()];
        lexicon.each_term(|key, old| {
            if let Some(term) = terms.number(key) {
                let entries = lexicon.all_renders(old).iter();
                links[term as usize] = entries
                    .filter_map(|entry| Some((new_stems[entry.number as usize]?, entry.count)))
                    .collect();
            }
        });
        links
    }
}

/// From the library's numbers to one work's, with no hashing for each occurrence.
struct Renumbering {
    /// One more than the new number.
    numbers: Vec<u32>,
    counts: Vec<(u32, u32)>,
}

impl Renumbering {
    fn new(words: usize) -> Self {
        Self { numbers: vec![0; words], counts: Vec::new() }
    }

    #[inline]
    fn add(&mut self, old: u32) -> u32 {
        let number = &mut self.numbers[old as usize];
        if *number == 0 {
            self.counts.push((old, 0));
            *number = self.counts.len() as u32;
        }
        self.counts[*number as usize - 1].1 += 1;
        *number - 1
    }

    fn finish(self, spelling: impl Fn(u32) -> CompactString) -> Vocabulary {
        self.counts.into_iter().map(|(old, count)| (spelling(old), count)).collect()
    }
}
