//! The chapters of one work, and the pages on which they are read.

use std::ops::Range;

use takhrij_corpus::report::Locator;

use super::headings::{self, Chapter};
use super::order::Order;
use crate::answers::outline::Heading;
use crate::error::Result;
use crate::storage::index::{DocId, HeldEdition, Index, Title};

/// A page ends after so many words, or so many passages.
const PAGE_WORDS: u32 = 2_000;
const PAGE_PASSAGES: usize = 40;

pub(super) struct Chapters<'a> {
    index: &'a Index,
    pub(super) order: Order<'a>,
    /// Each chapter's places in the order, and its headings. They leave no place out.
    pub(super) all: Vec<Chapter>,
    /// The edition that gives the most of them.
    pub(super) leading: Option<&'a HeldEdition>,
    locators: Vec<Vec<Locator>>,
}

impl<'a> Chapters<'a> {
    pub(super) fn of(index: &'a Index, work: usize) -> Result<Self> {
        let order = Order::of(index, work)?;
        let (all, leading) = headings::merge(index, &order)?;
        let locators = order.editions.iter().map(|held| index.locators(held));
        let locators = locators.collect::<Result<_>>()?;
        Ok(Self { index, all, order, leading, locators })
    }

    /// The pages on which these places are read.
    pub(super) fn pages(&self, places: &Range<usize>) -> Vec<Range<usize>> {
        let (mut pages, mut start, mut words) = (Vec::new(), places.start, 0);
        for at in places.clone() {
            words += self.index.doc(self.order.docs[at]).words;
            if words >= PAGE_WORDS || at + 1 - start == PAGE_PASSAGES || at + 1 == places.end {
                pages.push(start..at + 1);
                (start, words) = (at + 1, 0);
            }
        }
        pages
    }

    /// Each heading, with the place at which it opens.
    pub(super) fn contents(&self) -> impl Iterator<Item = (usize, usize, &Title)> {
        let before = std::iter::once(&[][..]).chain(self.all.iter().map(|(_, titles)| &titles[..]));
        self.all.iter().zip(before).flat_map(|((places, titles), open)| {
            let kept = open.iter().zip(titles).take_while(|(a, b)| a == b).count();
            (1..).zip(titles).skip(kept).map(|(depth, title)| (places.start, depth, title))
        })
    }

    /// A line for the passage at this place, with or without a title.
    pub(super) fn heading(&self, at: usize, depth: usize, title: Option<&Title>) -> Heading {
        let doc = self.order.docs[at];
        let Locator { volume, page, number, .. } = self.locator(doc).cloned().unwrap_or_default();
        Heading {
            heading: title.map(|title| title.own.clone()).unwrap_or_default(),
            english: title.and_then(|title| title.english.clone()),
            depth,
            reference: self.index.reference(doc),
            volume,
            page,
            number,
        }
    }

    fn locator(&self, doc: DocId) -> Option<&Locator> {
        let mut editions = self.order.editions.iter().zip(&self.locators);
        let (held, locators) = editions.find(|(held, _)| held.docs.contains(&doc))?;
        locators.get((doc - held.docs.start) as usize)
    }
}
