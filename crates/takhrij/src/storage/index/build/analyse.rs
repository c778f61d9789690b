//! From one work's source files to its packed reports and numbered words.

use compact_str::format_compact;
use rustc_hash::FxHashSet;
use takhrij_corpus::catalog::Edition;
use takhrij_corpus::report::{Report, Role};
use takhrij_text::register::Book;
use takhrij_text::{chain, clause, token};

use super::{Words, phrases, register};
use crate::error::{Error, Result};
use crate::storage::holding::{Holding, SkippedFile};
use crate::storage::index::outline::Outline;
use crate::storage::index::store::{Pack, pack};
use crate::storage::index::translations::Text;
use crate::storage::index::{Doc, HeldEdition, pauses};
use crate::storage::sources::Sources;

/// "Said the Messenger of God", or an Imam's name, has no more words.
const SPEAKER: usize = 12;

/// Every number in it counts from the start of the work.
pub(super) struct Analysis {
    pub(super) editions: Vec<HeldEdition>,
    pub(super) outlines: Vec<Outline>,
    pub(super) packs: Vec<Pack>,
    pub(super) words: Words,
    pub(super) book: Book,
    /// Whether it comes from the earlier index, whose lexicons know its translations.
    pub(super) recalled: bool,
}

pub(super) fn analyse(
    holding: &Holding,
    sources: &Sources,
    skipped: &mut Vec<SkippedFile>,
) -> Result<Analysis> {
    let (mut places, mut read) = (Vec::new(), Vec::new());
    for (place, edition) in holding.work.editions.iter().enumerate() {
        let files: Vec<_> =
            holding.files.iter().filter(|file| file.edition == edition.id).collect();
        if files.is_empty() {
            continue;
        }
        let contents = files.iter().map(|file| sources.read(file)).collect::<Result<Vec<_>>>()?;
        let files: Vec<_> = files.into_iter().zip(contents.iter().map(Vec::as_slice)).collect();
        read.push((edition, super::readable::read(holding, edition, files, skipped)));
        places.push(place);
    }
    let links = takhrij_corpus::reconcile(&mut read);

    let (mut editions, mut packs, mut words) = (Vec::new(), Vec::new(), Words::default());
    let mut book = register::book(&holding.work);
    let later: FxHashSet<_> = links.copies.iter().flat_map(|all| all.iter().skip(1)).collect();
    for (place, (edition, reports)) in places.into_iter().zip(&read) {
        let first = words.docs.len() as u32;
        for (at, report) in reports.iter().enumerate() {
            let is_first_copy =
                edition.no_witness.is_none() && !later.contains(&(editions.len(), at));
            words.add(
                report,
                edition,
                editions.len() as u16,
                Some(&mut book).filter(|_| is_first_copy),
            );
        }
        packs.extend(pack(reports).map_err(|error| Error::Unreadable(error.to_string()))?);
        let is_read = skipped.iter().all(|file| file.edition != edition.id);
        // An edition that only lends cannot show that the work lacks a report.
        let has_text = edition.no_witness.is_none() && reports.iter().any(|r| !r.arabic.is_empty());
        editions.push(HeldEdition {
            work: 0,
            place,
            docs: first..words.docs.len() as u32,
            complete: is_read && holding.complete.contains(&edition.id),
            has_all_text: is_read && has_text && holding.has_all_text(&edition.id),
        });
    }
    let id = |(edition, report): (usize, usize)| editions[edition].docs.start + report as u32;
    for copies in &links.copies {
        for (&copy, &next) in copies.iter().zip(copies.iter().cycle().skip(1)) {
            words.docs[id(copy) as usize].next_copy = id(next);
        }
    }
    let overlaps = links.overlaps.iter().map(|pair| pair.map(id));
    words.overlaps = overlaps.flat_map(|[a, b]| [[a, b], [b, a]]).collect();
    words.overlaps.sort_unstable();
    let outlines = read.iter().map(|(_, reports)| Outline::pack(reports)).collect::<Result<_>>()?;
    Ok(Analysis { editions, outlines, packs, words, book, recalled: false })
}

impl Words {
    /// Its chain, or the report itself if it is an entry, also goes into a `book` of the register.
    fn add(&mut self, report: &Report, edition: &Edition, number: u16, book: Option<&mut Book>) {
        let id = self.docs.len() as u32;
        let words = token::words(&report.arabic);
        let chain = match report.role {
            Role::Report => chain::matn_start(&report.arabic, &words),
            _ => 0,
        };
        let reference = || format!("{}@{:x}", edition.id, report.anchor);
        match book {
            Some(book) if report.role == Role::Entry => {
                book.entries.push(register::entry(reference(), &report.chapter, &report.arabic));
            }
            Some(book) if chain > 0 => {
                // Only the speaker's name lies beyond the chain.
                let end =
                    words.get(chain + SPEAKER).map_or(report.arabic.len(), |it| it.span.start);
                let text = &report.arabic[..end];
                book.routes.add(&reference(), text, &chain::parse(text));
            }
            _ => {}
        }
        let start = self.stream.len() as u32;
        self.docs.push(Doc {
            start,
            edition: number,
            next_copy: id,
            ..Doc::new(report, edition, words.len(), chain)
        });
        pauses::pack(clause::pauses(&report.arabic, &words), &mut self.pauses);
        self.stream.extend(words.into_iter().map(|word| self.forms.add(word.folded, 1)));

        for translation in &report.translations {
            let (code, words) = (&translation.language, token::words(&translation.text));
            self.texts.push(Text {
                doc: id,
                language: self.languages.add(code, 1),
                start: self.text_stream.len() as u32,
                first_block: self.text_pauses.len() as u32,
                words: words.len() as u32,
            });
            pauses::pack(clause::pauses(&translation.text, &words), &mut self.text_pauses);
            if code == phrases::LANGUAGE {
                phrases::count_printed(&translation.text, &words, &mut self.printed);
            }
            let keys = words.iter().map(|word| format_compact!("{code}:{}", word.folded));
            self.text_stream.extend(keys.map(|key| self.text_words.add(key, 1)));
        }
    }
}
