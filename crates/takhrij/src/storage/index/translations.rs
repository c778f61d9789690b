//! The words of the translations, and the lexicons learned from them.
//!
//! A *term* is a stem in one language. Terms of all languages share one numbering.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use takhrij_text::stem::translation_stem;

use super::DocId;
use super::file::{Array, Dictionary, Lists, Reader};
use super::pauses::{self, Marks, Pauses};
use super::postings::Postings;
use crate::error::Result;

const RENDERINGS_OF_A_TERM: usize = 150;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Term {
    pub(crate) language: u32,
    pub(crate) count: u32,
}

/// One translation of one doc.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Text {
    pub(crate) doc: DocId,
    pub(crate) language: u32,
    pub(super) start: u32,
    /// Where its pauses start.
    pub(super) first_block: u32,
    pub(crate) words: u32,
}

/// A stem or a term, and how often it was linked to the one asked about.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Entry {
    pub(crate) number: u32,
    pub(crate) count: f32,
}

pub(crate) struct Translations {
    languages: Vec<String>,
    pub(super) term_numbers: Dictionary,
    pub(super) terms: Array<Term>,
    spellings: Lists<u8>,
    texts: Array<Text>,
    sizes: Array<f32>,
    stream: Array<u32>,
    pauses: Array<Marks>,
    postings: Lists<u16>,
    pub(super) renders: Lists<Entry>,
    meanings: Lists<Entry>,
    stem_totals: Lists<f32>,
    root_totals: Lists<f32>,
}

pub(super) fn term_key(language: &str, folded: &str) -> String {
    format!("{language}:{}", translation_stem(language, folded))
}

impl Translations {
    pub(super) fn open(file: &Reader, languages: Vec<String>) -> Result<Self> {
        Ok(Self {
            languages,
            term_numbers: file.dictionary("terms.numbers")?,
            terms: file.array("terms")?,
            spellings: file.lists("terms.spellings")?,
            texts: file.array("texts")?,
            sizes: file.array("texts.sizes")?,
            stream: file.array("texts.stream")?,
            pauses: file.array("texts.pauses")?,
            postings: file.lists("texts.postings")?,
            renders: file.lists("lexicon.renders")?,
            meanings: file.lists("lexicon.meanings")?,
            stem_totals: file.lists("lexicon.stem_totals")?,
            root_totals: file.lists("lexicon.root_totals")?,
        })
    }

    /// The codes of the languages that have a lexicon. A language's number is its place here.
    pub(crate) fn languages(&self) -> &[String] {
        &self.languages
    }

    pub(crate) fn number(&self, language: &str) -> Option<u32> {
        Some(self.languages.iter().position(|code| code == language)? as u32)
    }

    /// How many words the translations in a language have.
    pub(crate) fn size(&self, language: &str) -> f32 {
        self.number(language).map_or(0.0, |number| self.sizes.at(number))
    }

    pub(crate) fn find_term(&self, language: &str, folded: &str) -> Option<u32> {
        self.term_numbers.get(&term_key(language, folded))
    }

    pub(crate) fn term(&self, term: u32) -> Term {
        self.terms.at(term)
    }

    /// The commonest word with this stem.
    pub(crate) fn spelling(&self, term: u32) -> &str {
        self.spellings.text(term)
    }

    pub(crate) fn texts(&self) -> &[Text] {
        self.texts.all()
    }

    /// The translations of some docs.
    pub(crate) fn texts_of(&self, docs: Range<DocId>) -> &[Text] {
        let texts = self.texts();
        let place = |id: DocId| texts.partition_point(|text| text.doc < id);
        &texts[place(docs.start)..place(docs.end)]
    }

    /// The terms of a text, one for each of its `token::words`.
    pub(crate) fn terms_of(&self, text: &Text) -> &[u32] {
        self.stream.slice(text.start..text.start.saturating_add(text.words))
    }

    pub(crate) fn pauses(&self, text: &Text) -> Pauses<'_> {
        let blocks = self.pauses.slice(pauses::blocks(text.first_block, text.words));
        Pauses { blocks, words: text.words }
    }

    /// Places in [`Self::texts`].
    pub(crate) fn texts_with(&self, term: u32) -> Postings<'_> {
        Postings::new(self.postings.at(term))
    }

    /// The Arabic stems that a term renders, most often first.
    pub(crate) fn renders(&self, term: u32) -> &[Entry] {
        let all = self.renders.at(term);
        &all[..all.len().min(RENDERINGS_OF_A_TERM)]
    }

    /// The terms of one language that render an Arabic stem, most often first.
    pub(crate) fn meanings(&self, stem: u32, language: u32) -> impl Iterator<Item = &Entry> {
        self.meanings
            .at(stem)
            .iter()
            .filter(move |term| self.term(term.number).language == language)
    }

    /// How often each stem, and each root, was linked to any term of a language.
    pub(crate) fn totals(&self, language: u32) -> (&[f32], &[f32]) {
        (self.stem_totals.at(language), self.root_totals.at(language))
    }
}
