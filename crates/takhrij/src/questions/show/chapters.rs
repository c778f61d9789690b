//! The chapters of one work, merged over its editions.
//!
//! The edition with the most headings that the reader can read gives them. The others head what it
//! lacks.

use std::cmp::Reverse;
use std::ops::Range;

use takhrij_corpus::report::Locator;

use super::order::Order;
use crate::answers::outline::Heading;
use crate::error::Result;
use crate::storage::index::{DocId, HeldEdition, Index, Title};

/// No more passages in a row than this join a chapter whose edition lacks them.
const LONGEST_GAP: usize = 20;
/// A page ends after so many words, or so many passages.
const PAGE_WORDS: u32 = 2_000;
const PAGE_PASSAGES: usize = 40;

pub(super) struct Chapters<'a> {
    index: &'a Index,
    pub(super) order: Order<'a>,
    /// Each chapter's places in the order, and its headings. They leave no place out.
    pub(super) all: Vec<(Range<usize>, Vec<Title>)>,
    /// The edition that gives the most of them.
    pub(super) leading: Option<&'a HeldEdition>,
    locators: Vec<Vec<Locator>>,
}

/// A chapter of one edition: its headings, and the places of its passages.
struct Run {
    titles: Vec<Title>,
    places: Vec<usize>,
}

impl<'a> Chapters<'a> {
    pub(super) fn of(index: &'a Index, work: usize) -> Result<Self> {
        let order = Order::of(index, work)?;
        let editions = order.editions.iter().map(|&held| Ok((held, runs(index, &order, held)?)));
        let mut editions = editions.collect::<Result<Vec<_>>>()?;
        let in_arabic = index.locale.language.has_arabic_script();
        editions.sort_by_cached_key(|(held, runs)| {
            // What an edition of another arrangement adds stands at the end, and sets no pattern.
            let placed: usize = runs.iter().map(|run| run.places.len()).sum();
            let worth = runs.iter().map(|run| run.worth(in_arabic)).sum::<usize>();
            Reverse((placed * 2 >= held.docs.len(), worth))
        });
        let is_headed = |runs: &[Run]| runs.iter().any(|run| !run.titles.is_empty());
        let leading = editions.iter().find(|(_, runs)| is_headed(runs)).map(|&(held, _)| held);

        let mut heads = Heads { of: vec![None; order.docs.len()], titles: Vec::new() };
        let (untitled, titled): (Vec<_>, Vec<_>) = (editions.into_iter().enumerate())
            .flat_map(|(rank, (_, runs))| runs.into_iter().map(move |run| (rank, run)))
            .partition(|(_, run)| run.titles.is_empty());
        for (rank, run) in titled.into_iter().chain(untitled) {
            heads.add(run, rank == 0);
        }
        let locators = order.editions.iter().map(|held| index.locators(held));
        let locators = locators.collect::<Result<_>>()?;
        Ok(Self { index, all: heads.chapters(), order, leading, locators })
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

fn runs(index: &Index, order: &Order, held: &HeldEdition) -> Result<Vec<Run>> {
    let (steady, chapters) = (order.in_step(held), index.chapters(held)?);
    let ends: Vec<DocId> =
        chapters.iter().skip(1).map(|next| next.0).chain([held.docs.end]).collect();
    let run = |((start, titles), end): ((DocId, _), DocId)| {
        let places: Vec<usize> = steady.range(start..end.max(start)).map(|(_, &at)| at).collect();
        (!places.is_empty()).then_some(Run { titles, places })
    };
    Ok(chapters.into_iter().zip(ends).filter_map(run).collect())
}

impl Run {
    /// How much its heading is worth to a reader of Arabic, or to any other.
    fn worth(&self, in_arabic: bool) -> usize {
        match self.titles.last() {
            None => 0,
            Some(title) if in_arabic => usize::from(title.is_arabic()),
            Some(title) if title.english.is_some() || !title.is_arabic() => 3,
            Some(_) => 1,
        }
    }
}

/// The chapter of each place, as far as it is known.
struct Heads {
    of: Vec<Option<usize>>,
    titles: Vec<Vec<Title>>,
}

impl Heads {
    /// The passages of `run` that have no chapter yet join that of their neighbours in it. Where
    /// they are many or have no such neighbours, they are a chapter of their own.
    fn add(&mut self, Run { titles, places }: Run, leads: bool) {
        let known: Vec<_> = places.iter().map(|&at| (at, self.of[at])).collect();
        let stretches: Vec<_> = known.chunk_by(|a, b| a.1.is_some() == b.1.is_some()).collect();
        for (at, gap) in stretches.iter().enumerate().filter(|(_, gap)| gap[0].1.is_none()) {
            let before = at.checked_sub(1).and_then(|before| stretches[before].last()?.1);
            // An untitled opening is no part of the first chapter.
            let after =
                stretches.get(at + 1).and_then(|after| after[0].1).filter(|_| !titles.is_empty());
            let neighbour = before.or(after).filter(|_| !leads && gap.len() <= LONGEST_GAP);
            let chapter = neighbour.unwrap_or_else(|| {
                let titles = if leads { titles.clone() } else { self.grafted(&titles, gap[0].0) };
                self.titles.push(titles);
                self.titles.len() - 1
            });
            gap.iter().for_each(|&(place, _)| self.of[place] = Some(chapter));
        }
    }

    /// Editions word a book's title differently. A chapter that is set within a book takes the title
    /// that the book has already.
    fn grafted(&self, titles: &[Title], place: usize) -> Vec<Title> {
        let (before, after) = self.of.split_at(place);
        let before = before.iter().rev().flatten().next().map_or(&[][..], |&at| &self.titles[at]);
        let after = after.iter().flatten().next().map_or(&[][..], |&at| &self.titles[at]);
        let shared = before.iter().zip(after).take_while(|(a, b)| a == b).count();
        let outer = &before[..shared.min(before.len().saturating_sub(1))];
        match titles.last().filter(|last| !outer.contains(last)) {
            Some(last) if !outer.is_empty() => outer.iter().chain([last]).cloned().collect(),
            _ => titles.to_vec(),
        }
    }

    fn chapters(self) -> Vec<(Range<usize>, Vec<Title>)> {
        let titles = |at: &Option<usize>| at.map_or(&[][..], |at| &self.titles[at]);
        let mut start = 0;
        let chapter = |run: &[Option<usize>]| {
            start += run.len();
            (start - run.len()..start, titles(&run[0]).to_vec())
        };
        self.of.chunk_by(|a, b| a == b || titles(a) == titles(b)).map(chapter).collect()
    }
}
