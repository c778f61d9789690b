//! The Arabic words of the library.
//!
//! A *form* is a folded word as written, which has a *stem*, which has a *root*. The stream holds
//! every doc's forms in order. Each doc is cut into *blocks*, and postings list a stem's blocks.

use bytemuck::{Pod, Zeroable};
use takhrij_text::stem::possible_stems;

use super::DocId;
use super::file::{Array, Dictionary, Lists, Reader};
use super::postings::Postings;
use crate::error::Result;

/// Words in a block.
pub(crate) const BLOCK: u32 = 32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Form {
    pub(crate) stem: u32,
    pub(crate) count: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Stem {
    pub(crate) root: u32,
    pub(crate) count: u32,
}

/// How much a stem that is `count` of `total` words says: near zero for a particle, up to 9.
pub(super) fn rarity(count: u32, total: usize) -> f32 {
    ((total.max(100_000) as f32 / count.max(50) as f32).ln() - 4.5).max(0.1)
}

pub(crate) struct Arabic {
    form_numbers: Dictionary,
    pub(super) forms: Array<Form>,
    spellings: Lists<u8>,
    pub(super) stem_numbers: Dictionary,
    pub(super) stems: Array<Stem>,
    relatives: Lists<u32>,
    sound_numbers: Dictionary,
    sounds: Lists<u32>,
    pub(super) stream: Array<u32>,
    postings: Lists<u16>,
    block_docs: Array<DocId>,
}

impl Arabic {
    pub(super) fn open(file: &Reader) -> Result<Self> {
        Ok(Self {
            form_numbers: file.dictionary("forms.numbers")?,
            forms: file.array("forms")?,
            spellings: file.lists("forms.spellings")?,
            stem_numbers: file.dictionary("stems.numbers")?,
            stems: file.array("stems")?,
            relatives: file.lists("roots.stems")?,
            sound_numbers: file.dictionary("sounds.numbers")?,
            sounds: file.lists("sounds.forms")?,
            stream: file.array("stream")?,
            postings: file.lists("postings")?,
            block_docs: file.array("blocks")?,
        })
    }

    pub(crate) fn find_form(&self, folded: &str) -> Option<u32> {
        self.form_numbers.get(folded)
    }

    /// The stem of a folded word, also of one that no book has in this form.
    pub(crate) fn find_stem(&self, folded: &str) -> Option<u32> {
        self.find_form(folded).map(|form| self.form(form).stem).or_else(|| {
            possible_stems(folded).into_iter().find_map(|stem| self.stem_numbers.get(stem))
        })
    }

    /// The letters of that stem.
    pub(crate) fn stem_within<'a>(&self, folded: &'a str) -> Option<&'a str> {
        let stem = self.find_stem(folded)?;
        possible_stems(folded).into_iter().find(|own| self.stem_numbers.get(own) == Some(stem))
    }

    #[inline]
    pub(crate) fn form(&self, form: u32) -> Form {
        self.forms.at(form)
    }

    pub(crate) fn spelling(&self, form: u32) -> &str {
        self.spellings.text(form)
    }

    #[inline]
    pub(crate) fn stem(&self, stem: u32) -> Stem {
        self.stems.at(stem)
    }

    pub(crate) fn rarity(&self, stem: u32) -> f32 {
        rarity(self.stem(stem).count, self.word_count())
    }

    /// The stems of a root, commonest first.
    pub(crate) fn relatives(&self, root: u32) -> &[u32] {
        self.relatives.at(root)
    }

    /// The forms with a sound key, commonest first.
    pub(crate) fn sounding_like(&self, key: &str) -> &[u32] {
        self.sound_numbers.get(key).map_or(&[], |sound| self.sounds.at(sound))
    }

    pub(crate) fn word_count(&self) -> usize {
        self.stream.len()
    }

    pub(crate) fn blocks_with(&self, stem: u32) -> Postings<'_> {
        Postings::new(self.postings.at(stem))
    }

    pub(crate) fn block_count(&self) -> u32 {
        self.block_docs.len() as u32
    }

    /// The doc of each block.
    pub(crate) fn block_docs(&self) -> &[DocId] {
        self.block_docs.all()
    }

    pub(crate) fn doc_of(&self, block: u32) -> DocId {
        self.block_docs.at(block)
    }
}
