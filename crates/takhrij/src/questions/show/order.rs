//! The author's passages of one work in one order, whichever editions hold them.
//!
//! The preferred edition gives the order. What only a later one has is set beside the passages that
//! it stands beside there.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::storage::index::{DocId, HeldEdition, Index};

/// Neighbours in one edition are in step with the order if they stand no further apart in it.
const STEP: usize = 8;
/// A passage is told already if those that its edition cuts otherwise have this share of its pairs
/// of words.
const TOLD: f32 = 0.7;

pub(super) struct Order<'a> {
    /// One doc for each passage.
    pub(super) docs: Vec<DocId>,
    /// The editions that are witnesses, the preferred first.
    pub(super) editions: Vec<&'a HeldEdition>,
    first: DocId,
    /// For each doc of the work, where its text is read.
    places: Vec<Option<usize>>,
    /// For each doc, the doc that is read for it where its edition cuts the text otherwise.
    told_by: BTreeMap<DocId, DocId>,
}

impl<'a> Order<'a> {
    pub(super) fn of(index: &'a Index, work: usize) -> Result<Self> {
        let held = index.editions.iter().filter(|held| held.work == work);
        let editions: Vec<_> =
            held.filter(|held| index.edition(held).no_witness.is_none()).collect();
        let first = editions.first().map_or(0, |held| held.docs.start);
        let places = vec![None; editions.last().map_or(0, |held| held.docs.end - first) as usize];
        let mut order =
            Self { docs: Vec::new(), editions, first, places, told_by: BTreeMap::new() };
        for held in order.editions.clone() {
            order.merge(index, held)?;
            order.locate(index);
        }
        Ok(order)
    }

    /// Where the text of `doc` is read. `None` for an editor's words.
    pub(super) fn place(&self, doc: DocId) -> Option<usize> {
        *self.places.get(doc.checked_sub(self.first)? as usize)?
    }

    /// The docs of an edition that follow the order, with their places. A report that the edition
    /// has moved is left out, and so is all of an edition that is arranged otherwise.
    pub(super) fn in_step(&self, held: &HeldEdition) -> BTreeMap<DocId, usize> {
        let placed = held.docs.clone().filter_map(|doc| Some((doc, self.place(doc)?)));
        let (own, shared): (Vec<_>, Vec<_>) = placed.partition(|&(doc, at)| self.docs[at] == doc);
        let follows =
            |pair: &&[(DocId, usize)]| (pair[0].1..=pair[0].1 + STEP).contains(&pair[1].1);
        let mut steady: BTreeMap<_, _> =
            shared.windows(2).filter(follows).flatten().copied().collect();
        match shared[..] {
            [only] => steady.extend([only]),
            _ if shared.windows(2).filter(follows).count() * 3 < shared.len() => steady.clear(),
            _ => {}
        }
        steady.extend(own);
        steady
    }

    fn merge(&mut self, index: &Index, held: &HeldEdition) -> Result<()> {
        // Such an edition's rows without Arabic have lent their translations.
        let has_spent_rows = index.edition(held).follows.is_some();
        let mut new = Vec::new();
        for doc in held.docs.clone() {
            let is_spent = has_spent_rows && index.doc(doc).words == 0;
            if self.place(doc).is_some() || index.doc(doc).by_editor() || is_spent {
                continue;
            }
            match self.telling(index, doc) {
                Some(at) => {
                    self.told_by.insert(doc, self.docs[at]);
                    self.places[(doc - self.first) as usize] = Some(at);
                }
                None => new.push(doc),
            }
        }
        let (steady, chapters) = (self.in_step(held), index.chapters(held)?);
        let chapter = |doc: DocId| chapters.partition_point(|(start, _)| *start <= doc);
        let mut before = BTreeMap::<usize, Vec<DocId>>::new();
        for doc in new {
            let (last, next) = (steady.range(..doc).next_back(), steady.range(doc..).next());
            let at = match (last, next) {
                (Some((&last, &at)), _) if chapter(last) == chapter(doc) => at + 1,
                (_, Some((_, &at))) => at,
                (_, None) => self.docs.len(),
            };
            before.entry(at).or_default().push(doc);
        }
        let old = std::mem::take(&mut self.docs);
        for at in 0..=old.len() {
            self.docs.extend(before.remove(&at).into_iter().flatten().chain(old.get(at).copied()));
        }
        Ok(())
    }

    /// The first place of the passages that have the text of `doc` between them.
    fn telling(&self, index: &Index, doc: DocId) -> Option<usize> {
        let places: Vec<usize> =
            index.same_text(doc).into_iter().filter_map(|other| self.place(other)).collect();
        let first = *places.iter().min()?;
        let pairs = |doc| index.forms(&index.doc(doc)).windows(2);
        let told: FxHashSet<_> = places.iter().flat_map(|&at| pairs(self.docs[at])).collect();
        let shared = pairs(doc).filter(|pair| told.contains(pair)).count();
        (shared as f32 >= TOLD * pairs(doc).len() as f32).then_some(first)
    }

    fn locate(&mut self, index: &Index) {
        let first = self.first;
        let put = |places: &mut [Option<usize>], doc: DocId, at: Option<usize>| {
            for copy in index.copies(doc) {
                if let Some(place) = places.get_mut(copy.wrapping_sub(first) as usize) {
                    *place = at;
                }
            }
        };
        for (at, &doc) in self.docs.iter().enumerate() {
            put(&mut self.places, doc, Some(at));
        }
        for (&doc, &teller) in &self.told_by {
            let at = self.place(teller);
            put(&mut self.places, doc, at);
        }
    }
}
