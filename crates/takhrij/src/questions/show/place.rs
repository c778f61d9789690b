//! From a cited place in one work to its docs.

use itertools::Itertools;
use takhrij_corpus::report::Locator;
use takhrij_messages::{Message, msg};
use takhrij_text::token;

use crate::error::Result;
use crate::matching::citation::place::{Agreement, Cited, leading};
use crate::storage::index::{DocId, HeldEdition, Index};
use crate::storage::witness::title_of;

struct Editions<'a> {
    index: &'a Index,
    located: Vec<(&'a HeldEdition, Vec<Locator>)>,
}

/// The docs at a place in the work at `work`. `remarks` learns what was not found.
pub(super) fn find(
    index: &Index,
    work: usize,
    cited: &Cited,
    remarks: &mut Vec<Message>,
) -> Result<Vec<DocId>> {
    let held = index.editions.iter().filter(|held| held.work == work);
    let located = held.map(|held| Ok((held, index.locators(held)?))).collect::<Result<_>>()?;
    let (editions, id) = (Editions { index, located }, &index.works[work].id);
    let title = title_of(&index.works[work], &index.works);
    if cited.in_book.is_none() && cited.number.is_none() && cited.page.is_none() {
        remarks.push(msg!(number_needed, title, id));
        return Ok(Vec::new());
    }
    let (agreement, found) = editions.closest(cited);
    if let Some((first, found)) = found.split_first() {
        if agreement < Agreement::Whole {
            let used = if agreement == Agreement::PageAlone { "page" } else { "number" };
            remarks.push(msg!(number_and_page_differ[used]));
        }
        let unchecked = first.iter().all(|(_, at)| at.chapter_number.is_none());
        if cited.chapter.is_some() && unchecked {
            remarks.push(msg!(chapter_not_used));
        }
        let docs: Vec<DocId> = first.iter().map(|&(doc, _)| doc).collect();
        let shown: Vec<DocId> = docs.iter().map(|&doc| index.first_copy(doc)).collect();
        for other in found {
            if other.iter().all(|&(doc, _)| !shown.contains(&index.first_copy(doc))) {
                let (doc, _) = other[0];
                let edition = Message::note(&index.edition(index.held_edition(doc)).name);
                remarks.push(msg!(editions_differ, edition, reference = index.reference(doc)));
            }
        }
        return Ok(docs);
    }
    if let Some(doc) = editions.counted(cited) {
        remarks.push(msg!(found_by_counting, title));
        return Ok(vec![doc]);
    }
    remarks.push(editions.failure(&title, cited));
    if index.lacks_files(work) {
        remarks.push(msg!(more_to_add, title, id));
    }
    for (held, _) in &editions.located {
        let edition = index.edition(held);
        let lacks = edition.lacks.as_deref().map(Message::note);
        remarks.extend(
            lacks.map(|lacks| msg!(edition_lacks, edition = Message::note(&edition.name), lacks)),
        );
    }
    Ok(Vec::new())
}

/// Of several reports with the same numbers, those whose kitab or chapter `text` names.
pub(super) fn in_section(index: &Index, docs: Vec<DocId>, text: &str) -> Result<Vec<DocId>> {
    let words = |text: &str| -> Vec<_> {
        let words = token::words(text).into_iter().map(|word| word.folded);
        words
            .filter(|word| word.chars().count() > 3 && !word.starts_with(char::is_numeric))
            .collect()
    };
    let typed = words(text);
    let named = |&doc: &DocId| {
        let section = words(&index.report(doc)?.locator.section.unwrap_or_default());
        Ok(section.iter().filter(|word| typed.contains(word)).count())
    };
    let counts = docs.iter().map(named).collect::<Result<Vec<usize>>>()?;
    let best = docs.into_iter().zip(counts).max_set_by_key(|&(_, count)| count);
    Ok(best.into_iter().map(|(doc, _)| doc).collect())
}

impl Editions<'_> {
    /// The docs that agree best with `cited`, for each edition that has any.
    fn closest(&self, cited: &Cited) -> (Agreement, Vec<Vec<(DocId, &Locator)>>) {
        let docs = self.located.iter().flat_map(|(held, locators)| held.docs.clone().zip(locators));
        let near = docs.filter(|&(_, at)| cited.agreement([at]) > Agreement::None);
        let agreement = |doc| {
            let copies = self.index.copies(doc);
            cited.agreement(copies.iter().filter_map(|&copy| self.locator(copy)))
        };
        let mut near: Vec<_> = near.map(|(doc, at)| (doc, at, agreement(doc))).collect();
        // Where the citation gives a book or a chapter, an edition that has them is the one meant.
        let closeness = |&(_, at, agreement): &(DocId, &Locator, Agreement)| {
            (agreement, cited.is_in_book(at), cited.chapter.and(at.chapter_number).is_some())
        };
        let best = near.iter().map(closeness).max();
        near.retain(|place| Some(closeness(place)) == best);
        let of_edition = |places: &[(DocId, _, _)]| {
            let places = places.iter().map(|&(doc, at, _)| (doc, at));
            // An editor's passage counts only where nothing of the author's does.
            let (editors, authors): (Vec<_>, Vec<_>) =
                places.partition(|&(doc, _)| self.index.doc(doc).by_editor());
            if authors.is_empty() { editors } else { authors }
        };
        let editions =
            near.chunk_by(|a, b| self.index.doc(a.0).edition == self.index.doc(b.0).edition);
        (best.map_or(Agreement::None, |best| best.0), editions.map(of_edition).collect())
    }

    fn locator(&self, doc: DocId) -> Option<&Locator> {
        let (held, locators) = self.located.iter().find(|(held, _)| held.docs.contains(&doc))?;
        locators.get((doc - held.docs.start) as usize)
    }

    /// The report so many from the start, in a work that is held only as a list without numbers.
    fn counted(&self, cited: &Cited) -> Option<DocId> {
        let place = cited.number.as_ref()?.parse::<usize>().ok()?.checked_sub(1)?;
        let [(held, locators)] = &self.located[..] else { return None };
        let listed = locators.iter().all(|at| at.number.is_none() && at.in_book.is_some());
        held.docs.clone().nth(place).filter(|_| listed && held.complete && cited.in_book.is_none())
    }

    /// Names the part of the citation that no edition has.
    fn failure(&self, title: &Message, cited: &Cited) -> Message {
        let all = || self.located.iter().flat_map(|(_, locators)| locators);
        let not_held = |what| msg!(numbering_not_held[what], title = title.clone());
        let missing =
            |what: Message, last: u32| msg!(place_beyond, title = title.clone(), what, last);
        if let Some((book, position)) = cited.in_book {
            let places = || all().filter_map(|at| at.in_book);
            return match (places().max(), places().filter(|at| at.0 == book).max()) {
                (None, _) => not_held("book"),
                (Some((last, _)), None) => missing(msg!(wanted_book, book), last),
                (_, Some((_, last))) => missing(msg!(wanted_in_book, position, book), last),
            };
        }
        if let Some(page) = cited.page {
            let paged = || all().filter(|at| at.page.is_some());
            let bound = |at: &&Locator| cited.volume.is_none_or(|v| v == at.volume.unwrap_or(1));
            let last = paged().filter(bound).filter_map(|at| at.page_end.or(at.page)).max();
            return match (paged().map(|at| at.volume.unwrap_or(1)).max(), last, cited.volume) {
                (None, ..) => not_held("page"),
                (Some(last), None, volume) => {
                    missing(msg!(wanted_volume, volume = volume.unwrap_or(1)), last)
                }
                (_, Some(last), None) => missing(msg!(place_page, page), last),
                (_, Some(last), Some(volume)) => missing(msg!(wanted_page, page, volume), last),
            };
        }
        let number = cited.number.as_deref().unwrap_or_default();
        let counted = all().filter(|at| cited.series.is_none() || at.series == cited.series);
        let numbers = counted.filter_map(|at| at.number.as_deref());
        let highest = |numbers: &mut dyn Iterator<Item = &str>| {
            numbers.flat_map(|n| n.split(',')).filter_map(leading).map(|(n, _)| n).max()
        };
        if let Some((sura, verse)) = number.split_once(':') {
            let mut verses = numbers.filter_map(|n| n.strip_prefix(sura)?.strip_prefix(':'));
            return match highest(&mut verses) {
                Some(last) => missing(msg!(wanted_verse, verse, sura), last),
                None => msg!(sura_unknown, title = title.clone(), sura),
            };
        }
        let what = msg!(place_in_series[cited.series.as_deref().unwrap_or("number")], number);
        let anywhere = Cited { chapter: None, volume: None, ..cited.clone() };
        match highest(&mut { numbers }) {
            None => not_held("number"),
            Some(_) if all().any(|at| anywhere.number_fits(at) == Some(true)) => {
                msg!(place_in_other_part, title = title.clone(), what)
            }
            Some(last) => missing(what, last),
        }
    }
}
