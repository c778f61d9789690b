//! Reading a work, a chapter at a time.

use std::ops::Range;

use takhrij_corpus::catalog::Catalog;
use takhrij_messages::msg;

use super::chapters::Chapters;
use super::resolve::{unknown_title, unresolved_ref};
use crate::answers::outline::Chapter;
use crate::error::Result;
use crate::matching::books::Books;
use crate::questions::library::Library;
use crate::storage::filter::named;
use crate::storage::index::DocId;
use crate::storage::witness::{Witness, title_of};

impl Library {
    /// The page of a chapter that has the passage with this `ref`, or the first page of the work with
    /// this id or title. Each page leads to the next, through all the author's passages.
    pub fn chapter(&self, place: &str, catalog: &Catalog) -> Result<Chapter> {
        self.books.vouch(|| {
            let index = &self.books;
            let (work, doc) = asked(index, catalog, place.trim())?;
            let chapters = Chapters::of(index, work)?;
            let order = &chapters.order;
            let here = doc.and_then(|doc| order.place(doc));
            // An editor's words lead to the author's next.
            let next =
                |doc| (doc..index.held_edition(doc).docs.end).find_map(|doc| order.place(doc));
            let at = doc.and_then(next).unwrap_or(0);

            let pages = chapters.all.iter().flat_map(|(places, titles)| {
                let pages = chapters.pages(places);
                let parts = pages.len();
                (1..).zip(pages).map(move |(part, page)| (page, part, parts, titles))
            });
            let pages: Vec<(Range<usize>, usize, usize, _)> = pages.collect();
            let Some(number) = pages.iter().position(|page| page.0.contains(&at)) else {
                let title = title_of(&index.works[work], &index.works);
                return Err(index.refusal(msg!(nothing_to_read, title)));
            };
            let link = |number: usize| {
                let (page, _, _, titles) = pages.get(number)?;
                Some(chapters.heading(page.start, titles.len(), titles.last()))
            };
            let (page, part, parts, titles) = pages[number].clone();
            let mut open = Vec::new();
            for line in chapters.contents().take_while(|line| line.0 <= at) {
                open.truncate(line.1 - 1);
                open.push(line);
            }
            open.truncate(titles.len());
            let read = |&doc: &DocId| Witness::read(index, index.whole_copy(doc));
            Ok(Chapter {
                work: index.works[work].clone(),
                headings: (open.into_iter())
                    .map(|(at, depth, title)| chapters.heading(at, depth, Some(title)))
                    .collect(),
                part,
                parts,
                asked: here.map(|at| at - page.start),
                passages: order.docs[page].iter().map(read).collect::<Result<_>>()?,
                previous: number.checked_sub(1).and_then(link),
                next: link(number + 1),
            })
        })
    }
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
