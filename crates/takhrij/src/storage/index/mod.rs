//! The index: a cache of everything that can be derived from the source files, in one mapped file.
//!
//! A *doc* is one report of one edition. Docs are numbered through the works in order, so an
//! edition or a work is a range of docs. Doc numbers change with every build; `ref`s do not.

mod arabic;
mod build;
mod copies;
mod file;
mod outline;
mod pages;
mod pauses;
mod people;
mod phrasebook;
mod postings;
mod sayings;
mod store;
mod translations;

use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

pub(crate) use arabic::{Arabic, BLOCK};
pub use build::Progress;
pub(crate) use build::{Earlier, build};
use bytemuck::{Pod, Zeroable};
pub(crate) use outline::Title;
pub(crate) use pauses::Pauses;
pub(crate) use sayings::{Saying, Sayings};
use serde::{Deserialize, Serialize};
use takhrij_corpus::catalog::{Edition, Format, Work};
use takhrij_corpus::report::{Report, Role};
use takhrij_messages::{Locale, Message, msg};
pub(crate) use translations::{Text, Translations};

use crate::error::{Error, Result};
use crate::stop::Stop;
use file::{Array, Lists, Reader, damaged};
use pages::Pages;
use pauses::Marks;
use people::People;
use phrasebook::Phrasebook;
use store::Store;

pub(crate) type DocId = u32;

/// What ranking needs to know of a report without reading it.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Doc {
    pub(crate) anchor: u64,
    /// Where its words start in the stream. They are those of `token::words`, one for one.
    start: u32,
    pub(crate) words: u32,
    /// How many of its words are the chain.
    pub(crate) chain: u32,
    pub(crate) first_block: u32,
    /// The next copy of the same report in another edition, in a ring.
    next_copy: DocId,
    pub(crate) edition: u16,
    marks: u16,
}

impl Doc {
    const BY_EDITOR: u16 = 1;
    const INCOMPLETE: u16 = 2;
    const NO_WITNESS: u16 = 4;
    const GRADED: u16 = 8;

    /// Whether these are an editor's words and not the author's.
    pub(crate) fn by_editor(&self) -> bool {
        self.marks & Self::BY_EDITOR != 0
    }

    /// Whether its edition's text of it breaks off.
    pub(crate) fn is_incomplete(&self) -> bool {
        self.marks & Self::INCOMPLETE != 0
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.marks & Self::GRADED != 0
    }

    /// Whether it only teaches the lexicons. It is in no postings, so no search reaches it.
    fn is_no_witness(&self) -> bool {
        self.marks & Self::NO_WITNESS != 0
    }

    /// Its entry in [`Index::lengths`].
    fn length(&self) -> u16 {
        let words = self.words.saturating_sub(self.chain).clamp(1, u16::MAX.into());
        if self.by_editor() { 0 } else { words as u16 }
    }

    fn new(report: &Report, edition: &Edition, words: usize, chain: usize) -> Self {
        let marks = [
            (report.role == Role::Editor, Self::BY_EDITOR),
            (report.incomplete, Self::INCOMPLETE),
            (edition.no_witness.is_some(), Self::NO_WITNESS),
            (!report.grades.is_empty(), Self::GRADED),
        ];
        let marks = marks.into_iter().filter_map(|(set, mark)| set.then_some(mark)).sum();
        let (words, chain) = (words as u32, chain as u32);
        Self { anchor: report.anchor, words, chain, marks, ..Self::zeroed() }
    }
}

/// An edition in the index.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct HeldEdition {
    /// Its work's place in [`Tables::works`].
    pub(crate) work: usize,
    /// Its place among that work's editions.
    place: usize,
    pub(crate) docs: Range<DocId>,
    /// Whether all its files are held.
    pub(crate) complete: bool,
    /// Whether they are, translations aside.
    pub(crate) has_all_text: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    works: Vec<Work>,
    editions: Vec<HeldEdition>,
    languages: Vec<String>,
    /// See [`Earlier`].
    drift: u64,
}

/// The tables as one asker reads them.
pub(crate) struct Index {
    tables: Arc<Tables>,
    /// A loop may just break off when this is due, since [`Self::vouch`] then refuses the answer.
    /// What fills a shared cache must not, since other askers read it.
    pub(crate) stop: Stop,
    /// Whom the sentences of answers and errors are worded for.
    pub(crate) locale: Locale,
}

impl Deref for Index {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
    }
}

pub(crate) struct Tables {
    pub(crate) works: Vec<Work>,
    pub(crate) editions: Vec<HeldEdition>,
    pub(crate) arabic: Arabic,
    pub(crate) translations: Translations,
    pub(crate) phrasebook: Phrasebook,
    pub(crate) sayings: Sayings,
    pub(crate) people: People,
    docs: Array<Doc>,
    lengths: Array<u16>,
    /// One for each block.
    pauses: Array<Marks>,
    /// The pairs of docs that share text without being copies, both ways round, sorted.
    overlaps: Array<[DocId; 2]>,
    store: Store,
    /// One list for each edition, as are `chapters`.
    locators: Lists<u8>,
    chapters: Lists<u8>,
    drift: u64,
    pages: Arc<Pages>,
}

impl Index {
    /// `None` when the index has to be rebuilt.
    pub(crate) fn open(path: &Path) -> Result<Option<Self>> {
        let Some(file) = Reader::open(path)? else { return Ok(None) };
        let Ok(Contents { works, editions, languages, drift }) =
            postcard::from_bytes(file.array::<u8>("contents")?.all())
        else {
            return Ok(None);
        };
        let known = |held: &HeldEdition| {
            works.get(held.work).is_some_and(|work| held.place < work.editions.len())
        };
        if editions.is_empty() || !editions.iter().all(known) {
            return Ok(None);
        }
        let tables = Tables {
            works,
            editions,
            arabic: Arabic::open(&file)?,
            translations: Translations::open(&file, languages)?,
            phrasebook: Phrasebook::open(&file)?,
            sayings: Sayings::open(&file)?,
            people: People::open(&file)?,
            docs: file.array("docs")?,
            lengths: file.array("docs.lengths")?,
            pauses: file.array("pauses")?,
            overlaps: file.array("overlaps")?,
            store: Store::open(&file)?,
            locators: file.lists("editions.locators")?,
            chapters: file.lists("editions.chapters")?,
            drift,
            pages: file.pages,
        };
        Ok(Some(Self { tables: Arc::new(tables), stop: Stop::new(), locale: Locale::default() }))
    }

    pub(crate) fn for_asker(&self, stop: &Stop, locale: Locale) -> Self {
        Self { tables: self.tables.clone(), stop: stop.clone(), locale }
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.locale.say(message)
    }

    /// The error that tells the asker why the request cannot be answered as it stands.
    pub(crate) fn refusal(&self, cause: Message) -> Error {
        Error::Input(self.say(&cause))
    }

    /// Gives an answer, unless it may have been cut short, or something that was read for it or for
    /// an earlier one is damaged. Every question to the library goes through here.
    pub(crate) fn vouch<T>(&self, answer: impl FnOnce() -> Result<T>) -> Result<T> {
        let is_as_opened = || if self.is_overwritten() { Err(Error::Overwritten) } else { Ok(()) };
        self.stop.check().and_then(|()| is_as_opened())?;
        let answer = answer();
        is_as_opened()?;
        if self.pages.met_damage() { Err(damaged("pages")) } else { self.stop.check().and(answer) }
    }

    pub(crate) fn is_overwritten(&self) -> bool {
        self.pages.are_overwritten()
    }

    /// Reads the whole file.
    pub(crate) fn is_intact(&self) -> bool {
        self.pages.are_all_sound()
    }

    /// The docs of the work at this place in [`Tables::works`].
    fn docs_of(&self, work: usize) -> Range<DocId> {
        let mut editions = self.editions.iter().filter(|held| held.work == work);
        let first = editions.next().map_or(0..0, |held| held.docs.clone());
        first.start..editions.next_back().map_or(first.end, |held| held.docs.end)
    }

    pub(crate) fn doc(&self, id: DocId) -> Doc {
        self.docs.at(id)
    }

    /// The words of each doc's text, or zero for an editor's. It spares reading every [`Doc`].
    pub(crate) fn lengths(&self) -> &[u16] {
        self.lengths.all()
    }

    pub(crate) fn report(&self, id: DocId) -> Result<Report> {
        self.store.report(id)
    }

    /// The form numbers of a doc's words.
    pub(crate) fn forms(&self, doc: &Doc) -> &[u32] {
        self.arabic.stream.slice(doc.start..doc.start.saturating_add(doc.words))
    }

    /// Some of those, for a search that looks at thousands of places and keeps few.
    pub(crate) fn glance(&self, doc: &Doc, words: Range<usize>) -> Vec<u32> {
        let at = |word: usize| doc.start.saturating_add(doc.words.min(word as u32));
        self.arabic.stream.copy(at(words.start)..at(words.end))
    }

    pub(crate) fn pauses(&self, doc: &Doc) -> Pauses<'_> {
        let blocks = self.pauses.slice(pauses::blocks(doc.first_block, doc.words));
        Pauses { blocks, words: doc.words }
    }

    pub(crate) fn held_edition(&self, id: DocId) -> &HeldEdition {
        self.editions.get(usize::from(self.doc(id).edition)).unwrap_or(&self.editions[0])
    }

    pub(crate) fn work(&self, id: DocId) -> &Work {
        &self.works[self.held_edition(id).work]
    }

    pub(crate) fn edition(&self, held: &HeldEdition) -> &Edition {
        &self.works[held.work].editions[held.place]
    }

    /// How unlikely a run of `forms` is to come together by chance: one for each, and its rarity.
    pub(crate) fn telling(&self, forms: &[u32]) -> f32 {
        forms.iter().map(|&form| 1.0 + self.arabic.rarity(self.arabic.form(form).stem)).sum()
    }

    /// A package only stands in for another edition, so it is never missed.
    pub(crate) fn lacks_files(&self, work: usize) -> bool {
        let whole = |id: &str| self.editions.iter().any(|h| h.complete && self.edition(h).id == id);
        let mut editions = self.works[work].editions.iter();
        editions.any(|edition| edition.format != Format::HadithPackage && !whole(&edition.id))
    }

    /// The year in which a doc's author died. An author with no date comes after all the others.
    pub(crate) fn died(&self, id: DocId) -> u32 {
        self.work(id).died.unwrap_or(u32::MAX)
    }

    /// The blocks that hold a range of docs.
    pub(crate) fn blocks(&self, docs: &Range<DocId>) -> Range<u32> {
        let first = |id: DocId| ((id as usize) < self.docs.len()).then(|| self.doc(id).first_block);
        let end = self.arabic.block_count();
        first(docs.start).unwrap_or(end)..first(docs.end).unwrap_or(end)
    }

    /// The id that outlives rebuilds: the edition, and the place in its pinned files.
    pub(crate) fn reference(&self, id: DocId) -> String {
        format!("{}@{:x}", self.edition(self.held_edition(id)).id, self.doc(id).anchor)
    }

    /// The doc that `text` names, if it has the form of a `ref`.
    pub(crate) fn doc_named(&self, text: &str) -> Result<Option<DocId>> {
        let text = text.trim();
        if !text.contains('@') || text.contains(char::is_whitespace) {
            return Ok(None);
        }
        let shown: String = text.chars().take(80).collect();
        self.resolve(text)
            .map(Some)
            .ok_or_else(|| self.refusal(msg!(ref_unknown, reference = shown)))
    }

    /// The doc that holds the place a `ref` names, even if a later reader cuts the text otherwise.
    /// `None` for a place in a file that is not held.
    pub(crate) fn resolve(&self, reference: &str) -> Option<DocId> {
        let (edition, anchor) = reference.split_once('@')?;
        let anchor = u64::from_str_radix(anchor, 16).ok()?;
        let held = self.editions.iter().find(|held| self.edition(held).id == edition)?;
        let docs = self.docs.slice(held.docs.clone());
        let at = docs.partition_point(|doc| doc.anchor <= anchor).checked_sub(1)?;
        let doc = docs[at];
        let followed = docs.get(at + 1).map(|next| next.anchor);
        takhrij_corpus::covers(self.edition(held).format, doc.anchor, followed, doc.words, anchor)
            .then_some(held.docs.start + at as u32)
    }
}
