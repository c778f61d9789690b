//! From a `ref` or a citation to docs, or to the reason why there are none.

use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::prayers;
use takhrij_messages::{Message, msg};
use takhrij_text::token::Script;

use super::{address, place};
use crate::answers::trace::citation::cited_title;
use crate::error::Result;
use crate::matching::books::Books;
use crate::matching::citation::place::Cited;
use crate::matching::citation::{Citation, CitedWork, Numbering, cite};
use crate::storage::filter::named;
use crate::storage::index::DocId;
use crate::storage::witness::{Witness, title_of};

const LONGEST_SURA: u32 = 286;

/// The docs, and remarks for the reader.
pub(super) fn resolve(
    index: &Books,
    catalog: &Catalog,
    text: &str,
) -> Result<(Vec<DocId>, Vec<Message>)> {
    if let Some(doc) = index.resolve(text) {
        return Ok((vec![doc], Vec::new()));
    }
    if let Some((edition, _)) = text.split_once('@').filter(|_| !text.contains(' ')) {
        return Ok((Vec::new(), vec![unresolved_ref(index, catalog, edition)]));
    }
    if let Some(found) = prayer(index, catalog, text)? {
        return Ok(found);
    }
    let text = match address::citation(text) {
        Some(citation) => citation,
        // The number of a site's book is not that of a report.
        None if address::is_address(text) => return Ok((Vec::new(), vec![msg!(address_unread)])),
        None => text.into(),
    };
    let text = whole_sura(index, &text).unwrap_or(text);
    cited(index, catalog, &text)
}

/// A prayer that is known by name, in the earliest book held.
fn prayer(
    index: &Books,
    catalog: &Catalog,
    text: &str,
) -> Result<Option<(Vec<DocId>, Vec<Message>)>> {
    let references = prayers::named(text);
    let Some((edition, _)) = references.first().and_then(|first| first.split_once('@')) else {
        return Ok(None);
    };
    let mut held = references.iter().filter_map(|reference| index.resolve(reference));
    let Some(first) = held.next() else {
        return Ok(Some((Vec::new(), vec![unresolved_ref(index, catalog, edition)])));
    };
    let also = |doc| Ok(msg!(also_at, there = Witness::read(index, doc)?.citation()));
    Ok(Some((vec![first], held.map(also).collect::<Result<_>>()?)))
}

/// A sura named without a verse, as the citation of all its verses.
pub(super) fn whole_sura(index: &Books, text: &str) -> Option<String> {
    let first_verse = index.cite(text).is_empty().then(|| format!("{text} verse 1"))?;
    // Any word may be read as a sura's name, so it must be the whole text.
    let whole = index.cite(&first_verse).into_iter().find(|citation| citation.text == first_verse);
    let verses = whole?.verses?;
    Some(format!("Quran {}:1-{LONGEST_SURA}", verses.sura))
}

pub(super) fn unresolved_ref(index: &Books, catalog: &Catalog, edition: &str) -> Message {
    let mut works = index.works.iter().chain(catalog.works());
    let held = index.editions.iter().find(|held| index.edition(held).id == edition);
    match works.find(|work| work.editions.iter().any(|known| known.id == edition)) {
        None => msg!(edition_unknown, edition),
        Some(work) if held.is_some_and(|held| held.complete) => {
            msg!(place_unknown, title = title_of(work, catalog.works()))
        }
        Some(work) => msg!(part_to_add, title = title_of(work, catalog.works()), id = &work.id),
    }
}

/// Offers the titles that are spelled most like `text`.
pub(super) fn unknown_title(index: &Books, catalog: &Catalog, text: &str) -> Message {
    let letters = |name: &str| -> String {
        takhrij_text::token::fold(name).chars().filter(|c| c.is_alphabetic()).take(200).collect()
    };
    let typed = letters(text);
    let likeness = |work: &Work| {
        let names = [&work.title, &work.title_arabic, &work.author, &work.author_arabic];
        names
            .map(|name| strsim::sorensen_dice(&typed, &letters(name)))
            .into_iter()
            .fold(0.0, f64::max)
    };
    let works = index.works.iter().chain(catalog.works()).filter(|_| !typed.is_empty());
    let mut near: Vec<(f64, &Work)> = works.map(|work| (likeness(work), work)).collect();
    near.retain(|(likeness, _)| *likeness >= 0.3);
    near.sort_by(|a, b| b.0.total_cmp(&a.0).then((b.1.cited, &a.1.id).cmp(&(a.1.cited, &b.1.id))));
    near.dedup_by_key(|(_, work)| &work.id);
    match listed(catalog, near.iter().take(3).map(|near| near.1)) {
        Message::Nothing => msg!(title_like_none),
        titles => msg!(title_like_these, titles),
    }
}

pub(super) fn listed<'a>(catalog: &Catalog, works: impl Iterator<Item = &'a Work>) -> Message {
    let named = |work| msg!(work_listed, title = title_of(work, catalog.works()), id = &work.id);
    Message::joined(works.map(named), msg!(semicolon))
}

fn cited(index: &Books, catalog: &Catalog, text: &str) -> Result<(Vec<DocId>, Vec<Message>)> {
    let (mut docs, mut remarks) = (Vec::new(), Vec::new());
    let others = catalog.works().iter().filter(|w| index.works.iter().all(|h| h.id != w.id));
    let works: Vec<Work> = index.works.iter().chain(others).cloned().collect();
    let mut citations: Vec<(Citation, Vec<usize>)> = Vec::new();
    for citation in index.cite(text).into_iter().filter(|citation| !citation.candidates.is_empty())
    {
        let is_meant =
            |work: &CitedWork| works.iter().position(|known| Some(&known.id) == work.work.as_ref());
        let meant: Vec<usize> = citation.candidates.iter().filter_map(is_meant).collect();
        citations.push((citation, meant));
    }
    // A catalog of the user's own has titles that the list of known works lacks.
    let (title, numbers) = title_and_numbers(text);
    let own = named(&works, title);
    if citations.iter().all(|(_, meant)| meant.is_empty()) && !own.is_empty() {
        citations =
            place_alone(numbers).into_iter().map(|citation| (citation, own.clone())).collect();
        remarks.extend(citations.is_empty().then(|| msg!(numbers_unreadable)));
    } else if citations.is_empty() {
        remarks.push(unknown_title(index, catalog, title));
    }

    for (citation, meant) in citations {
        if meant.is_empty() {
            let title = citation.candidates.first().map(|work| cited_title(index, work));
            remarks.push(msg!(work_without_copy, title));
        }
        for at in meant {
            let title = title_of(&works[at], &works);
            if at >= index.works.len() {
                remarks.push(msg!(work_to_add, title, id = &works[at].id));
            } else if citation.numbering == Some(Numbering::VolumeBookNumber) {
                remarks.push(msg!(volume_numbering_not_held, title));
            } else {
                let found = place::find(index, at, &Cited::from(&citation), &mut remarks)?;
                docs.extend(place::in_section(index, found, text)?);
            }
        }
    }
    Ok((docs, remarks))
}

/// The text before the first number or its label, and the rest.
pub(super) fn title_and_numbers(text: &str) -> (&str, &str) {
    let words = takhrij_text::token::tokens(text);
    let first = words.iter().position(|word| word.script == Script::Digits);
    let labelled = |at: &usize| {
        place_alone(&text[words[*at].span.start..])
            .is_some_and(|read| read.text.contains(&text[words[*at].span.clone()]))
    };
    let start =
        first.map(|at| at.checked_sub(1).filter(|&label| label > 0).filter(labelled).unwrap_or(at));
    text.split_at(start.map_or(text.len(), |at| words[at].span.start))
}

/// Reads numbers that stand without a title. The grammar needs one, and any of several volumes does.
pub(super) fn place_alone(numbers: &str) -> Option<Citation> {
    let read = cite(&format!("Sunan Abi Dawud, {numbers}")).into_iter().next()?;
    (numbers.is_empty() || Cited::from(&read) != Cited::default()).then_some(read)
}
