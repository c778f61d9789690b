//! The index, with the tables that are made from it when they are first needed.

use std::any::Any;
use std::fmt;
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

use takhrij_messages::Locale;
use takhrij_text::token::Token;

use super::citation::{Citation, HeldTitles, cite};
use super::quran::Quran;
use super::score::Weights;
use crate::error::Result;
use crate::memo::Memo;
use crate::stop::Stop;
use crate::storage::index::{DocId, Index};

/// A word's senses take a few kilobytes.
const MOST_WORDS: usize = 12_000;

pub(crate) struct Books {
    index: Index,
    pub(crate) weights: Weights,
    quran: Arc<OnceLock<Option<Quran>>>,
    titles: Arc<OnceLock<Option<HeldTitles>>>,
    /// What has been worked out for each word of one document, which uses most of them many times.
    /// The types of those values belong to modules that use this one, so it cannot name them.
    words: Option<Memo<Box<dyn Any + Send + Sync>>>,
}

impl Deref for Books {
    type Target = Index;

    fn deref(&self) -> &Index {
        &self.index
    }
}

impl Books {
    pub(crate) fn new(index: Index) -> Self {
        Self {
            index,
            weights: Weights::builtin(),
            quran: Arc::default(),
            titles: Arc::default(),
            words: None,
        }
    }

    pub(crate) fn for_asker(&self, stop: &Stop, locale: Locale) -> Self {
        Self {
            index: self.index.for_asker(stop, locale),
            weights: self.weights,
            quran: self.quran.clone(),
            titles: self.titles.clone(),
            words: None,
        }
    }

    /// The same books, for the many searches of one document.
    pub(crate) fn for_document(&self) -> Self {
        let words = Some(Memo::of_at_most(MOST_WORDS));
        Self { words, ..self.for_asker(&self.stop, self.locale) }
    }

    /// What `work` gives for a word, which the `key` names with all else that it depends on.
    pub(crate) fn of_word<T: Any + Clone + Send + Sync>(
        &self,
        key: fmt::Arguments,
        work: impl Fn() -> T,
    ) -> T {
        let known = self.words.as_ref().map(|memo| memo.get(&key.to_string(), || Box::new(work())));
        known.and_then(|own| own.downcast_ref().cloned()).unwrap_or_else(work)
    }

    /// `None` where the library does not hold it.
    pub(crate) fn quran(&self) -> Option<&Quran> {
        self.quran.get_or_init(|| Quran::new(self)).as_ref()
    }

    /// As [`Quran::quoted_in`], and none where the Quran is not held.
    pub(crate) fn verses_in(
        &self,
        doc: DocId,
        words: &[Token],
    ) -> Result<Vec<(String, Range<usize>)>> {
        self.quran().map_or(Ok(Vec::new()), |quran| quran.quoted_in(self, doc, words))
    }

    /// The citations in `text`, those of the user's own books included.
    pub(crate) fn cite(&self, text: &str) -> Vec<Citation> {
        let held = self.titles.get_or_init(|| HeldTitles::new(&self.works));
        held.as_ref().map_or_else(|| cite(text), |held| held.cite(text))
    }
}
