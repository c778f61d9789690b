//! Which docs are the same text in other editions of a work.

use itertools::Itertools;

use super::{DocId, Index};

impl Index {
    /// A report's copies in its work's editions, itself included, the preferred edition first.
    pub(crate) fn copies(&self, id: DocId) -> Vec<DocId> {
        self.ring(id).sorted_unstable().collect()
    }

    /// The first of [`Self::copies`], which can stand for the witness.
    pub(crate) fn first_copy(&self, id: DocId) -> DocId {
        self.ring(id).min().unwrap_or(id)
    }

    fn ring(&self, id: DocId) -> impl Iterator<Item = DocId> {
        // A ring has at most one doc of each edition; the bound guards against a damaged one.
        let next = move |&copy: &DocId| Some(self.doc(copy).next_copy).filter(|&next| next != id);
        std::iter::successors(Some(id), next).take(self.editions.len())
    }

    /// The doc itself, or the first whole copy where its own text breaks off or has no Arabic.
    pub(crate) fn whole_copy(&self, id: DocId) -> DocId {
        let is_whole = |&copy: &DocId| self.doc(copy).words > 0 && !self.doc(copy).is_incomplete();
        let whole = || self.copies(id).into_iter().find(is_whole);
        Some(id).filter(is_whole).or_else(whole).unwrap_or(id)
    }

    /// The [`Self::first_copy`] of this report, and of each that shares its text because another
    /// edition cuts the book differently. Two finds among these are one witness.
    pub(crate) fn same_text(&self, id: DocId) -> Vec<DocId> {
        let overlaps = self.overlaps.all();
        let of = |copy: DocId| {
            let from = overlaps.partition_point(|pair| pair[0] < copy);
            overlaps[from..].iter().take_while(move |pair| pair[0] == copy).map(|pair| pair[1])
        };
        let others = self.copies(id).into_iter().flat_map(of);
        std::iter::once(id).chain(others).map(|doc| self.first_copy(doc)).collect()
    }
}
