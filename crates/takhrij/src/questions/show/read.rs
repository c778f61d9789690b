//! Reading a work, a chapter at a time.

use std::ops::Range;

use takhrij_corpus::catalog::Catalog;
use takhrij_messages::msg;

use super::chapters::Chapters;
use super::order::Order;
use super::resolve::{unknown_title, unresolved_ref};
use crate::answers::outline::{Chapter, Heading};
use crate::error::Result;
use crate::matching::books::Books;
use crate::questions::library::Library;
use crate::storage::filter::named;
use crate::storage::index::{DocId, Index, Title};
use crate::storage::witness::{Witness, title_of};

impl Library {
    /// The page of a chapter that has the passage with this `ref`, or the first page of the work with
    /// this id or title. Each page leads to the next, through all the author's passages.
    pub fn chapter(&self, place: &str, catalog: &Catalog) -> Result<Chapter> {
        self.books.vouch(|| {
            let index = &self.books;
            let (work, doc) = asked(index, catalog, place.trim())?;
            let chapters = Chapters::of(index, work)?;
            let (order, pages) = (&chapters.order, Page::all(&chapters));
            let Some(number) = opened_at(index, order, &pages, doc) else {
                let title = title_of(&index.works[work], &index.works);
                return Err(index.refusal(msg!(nothing_to_read, title)));
            };
            let Page { places, part, parts, titles } = pages[number].clone();
            let mut open = Vec::new();
            for line in chapters.contents().take_while(|line| line.0 <= places.start) {
                open.truncate(line.1 - 1);
                open.push(line);
            }
            let open = open.into_iter().take(titles.len());
            let read = |&doc: &DocId| Witness::read(index, index.whole_copy(doc));
            let link = |number: usize| Some(pages.get(number)?.link(&chapters));
            Ok(Chapter {
                work: index.works[work].clone(),
                headings: open
                    .map(|(at, depth, it)| chapters.heading(at, depth, Some(it)))
                    .collect(),
                part,
                parts,
                asked: doc.and_then(|doc| order.place(doc)).map(|at| at - places.start),
                passages: order.docs[places].iter().map(read).collect::<Result<_>>()?,
                previous: number.checked_sub(1).and_then(link),
                next: link(number + 1),
            })
        })
    }
}

/// A chapter, or one part of it.
#[derive(Clone)]
struct Page<'a> {
    places: Range<usize>,
    part: usize,
    parts: usize,
    titles: &'a [Title],
}

impl<'a> Page<'a> {
    fn all(chapters: &'a Chapters) -> Vec<Self> {
        let of_chapter = |(places, titles): &'a (Range<usize>, Vec<Title>)| {
            let pages = chapters.pages(places);
            let parts = pages.len();
            (1..).zip(pages).map(move |(part, places)| Self { places, part, parts, titles })
        };
        chapters.all.iter().flat_map(of_chapter).collect()
    }

    fn link(&self, chapters: &Chapters) -> Heading {
        chapters.heading(self.places.start, self.titles.len(), self.titles.last())
    }
}

/// The page that has `doc`, or else the first. An editor's words lead to the author's next.
fn opened_at(index: &Index, order: &Order, pages: &[Page], doc: Option<DocId>) -> Option<usize> {
    let next = |doc| (doc..index.held_edition(doc).docs.end).find_map(|doc| order.place(doc));
    let at = doc.and_then(next).unwrap_or(0);
    Some(pages.partition_point(|page| page.places.end <= at)).filter(|&page| page < pages.len())
}

/// The work's place among those held, and the doc if `place` is a `ref`.
fn asked(index: &Books, catalog: &Catalog, place: &str) -> Result<(usize, Option<DocId>)> {
    if let Some((edition, _)) = place.split_once('@') {
        let unknown = || index.refusal(unresolved_ref(index, catalog, edition));
        let doc = index.resolve(place).ok_or_else(unknown)?;
        return Ok((index.held_edition(doc).work, Some(doc)));
    }
    if let [work] = named(&index.works, place)[..] {
        return Ok((work, None));
    }
    Err(index.refusal(match catalog.work(place) {
        Some(work) => msg!(work_to_add, title = title_of(work, catalog.works()), id = &work.id),
        None => unknown_title(index, catalog, place),
    }))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use itertools::Itertools;
    use takhrij_messages::{Language, Locale};

    use super::*;
    use crate::Stop;

    #[test]
    #[ignore = "needs the full library"]
    fn every_work_opens_at_its_first_line_and_next_leads_through_all_of_it() {
        let library = Library::open(std::env::var("TAKHRIJ_LIBRARY").expect("TAKHRIJ_LIBRARY"));
        let (library, catalog) = (library.unwrap(), Catalog::builtin());
        assert!(library.works().len() > 200);
        for language in Language::ALL {
            let library = library.for_asker(&Stop::new(), Locale::page(language));
            for (at, work) in library.works().iter().enumerate() {
                let (index, id) = (&library.books, &work.id);
                let chapters = Chapters::of(index, at).unwrap();
                let authors = chapters.order.editions.iter().flat_map(|held| held.docs.clone());
                let authors =
                    authors.filter(|&doc| index.doc(doc).words > 0 && !index.doc(doc).by_editor());
                let authors: Vec<DocId> = authors.collect();
                let start = library.outline(id, catalog).unwrap().start;
                let Some(&first) = authors.first() else {
                    assert!(work.editions.iter().all(|it| it.no_witness.is_some()), "{id}");
                    assert!(start.is_none() && library.chapter(id, catalog).is_err(), "{id}");
                    continue;
                };
                let read = follow(index, &chapters, start.clone());
                let opening = library.chapter(start.as_deref().unwrap(), catalog).unwrap();
                assert_eq!((opening.asked, opening.previous.is_none()), (Some(0), true), "{id}");
                assert_eq!(read, chapters.order.docs, "{id}");
                assert!(read.iter().map(|&doc| index.first_copy(doc)).all_unique(), "{id}");
                // The preferred edition is read whole and in its own order.
                let lead = &index.held_edition(first).docs;
                let own =
                    read.iter().filter(|doc| lead.contains(doc) && index.doc(**doc).words > 0);
                assert!(own.eq(authors.iter().filter(|doc| lead.contains(doc))), "{id}");
                // Any other passage is a copy of one that is read, or its words are read cut otherwise.
                let pairs = |doc| index.forms(&index.doc(doc)).windows(2);
                let mut all = None;
                for &doc in &authors {
                    let (shown, copies) =
                        (read[chapters.order.place(doc).unwrap()], index.copies(doc));
                    if !copies.contains(&shown) {
                        let all: &HashSet<_> = all
                            .get_or_insert_with(|| read.iter().flat_map(|&it| pairs(it)).collect());
                        let is_told = |&copy: &DocId| {
                            pairs(copy).filter(|pair| all.contains(pair)).count() * 10
                                >= pairs(copy).len() * 7
                        };
                        assert!(copies.iter().any(is_told), "{}", index.reference(doc));
                    }
                }
            }
        }
    }

    /// The docs of the page at `start`, and of each page that the one before it leads to.
    fn follow(index: &Index, chapters: &Chapters, mut start: Option<String>) -> Vec<DocId> {
        let (pages, mut read) = (Page::all(chapters), Vec::new());
        while let Some(doc) = start.map(|reference| index.resolve(&reference).unwrap()) {
            let number = opened_at(index, &chapters.order, &pages, Some(doc)).unwrap();
            assert_eq!(pages[number].places.start, read.len(), "{}", index.reference(doc));
            read.extend(&chapters.order.docs[pages[number].places.clone()]);
            start = pages.get(number + 1).map(|next| next.link(chapters).reference);
        }
        read
    }
}
