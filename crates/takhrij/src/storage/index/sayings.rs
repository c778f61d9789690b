//! The sayings of the library: short runs of words that stand as a clause in several works.

use bytemuck::{Pod, Zeroable};

use super::DocId;
use super::file::{Array, Lists, Reader};
use super::postings::Postings;
use crate::error::Result;

/// Each count is of different works.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Saying {
    /// The sum of its different stems' rarities.
    pub(crate) rarity: f32,
    pub(crate) words: u8,
    /// Those that have it as a clause.
    pub(crate) works: u8,
    /// The anthologies in which it opens a sentence.
    pub(crate) anthologies: u8,
    /// Those among them that list what people say, whatever its source.
    pub(crate) popular: u8,
}

/// A doc, and the word in it at which a saying starts.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Place {
    pub(crate) doc: DocId,
    pub(crate) start: u32,
}

pub(crate) struct Sayings {
    sayings: Array<Saying>,
    places: Lists<Place>,
    postings: Lists<u16>,
}

impl Sayings {
    pub(super) fn open(file: &Reader) -> Result<Self> {
        Ok(Self {
            sayings: file.array("sayings")?,
            places: file.lists("sayings.places")?,
            postings: file.lists("sayings.postings")?,
        })
    }

    pub(crate) fn all(&self) -> &[Saying] {
        self.sayings.all()
    }

    /// One place in each of its most cited works, the most cited first.
    pub(crate) fn places(&self, saying: u32) -> &[Place] {
        self.places.at(saying)
    }

    /// Places in [`Self::all`].
    pub(crate) fn with(&self, stem: u32) -> Postings<'_> {
        Postings::new(self.postings.at(stem))
    }
}
