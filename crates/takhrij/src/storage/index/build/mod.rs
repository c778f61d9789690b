//! Building the index: works are analysed in parallel and merged in order, so that the result does
//! not depend on the cores and only a few works are in memory at a time.

mod analyse;
mod arabic;
mod ordered;
mod phrases;
mod readable;
mod recall;
mod register;
mod sayings;
mod spill;
mod translations;
mod vocabulary;

use std::io;
use std::path::Path;

use super::file::Writer;
use super::outline::Outline;
use super::pauses::Marks;
use super::translations::Text;
use super::{BLOCK, Contents, Doc, HeldEdition};
use crate::error::{AtPath, Result};
use crate::storage::holding::{Holding, SkippedFile};
use crate::storage::sources::Sources;
use analyse::{Analysis, analyse};
use ordered::in_order;
pub(crate) use recall::Earlier;
use recall::Renumbering;
use spill::Spill;
use vocabulary::Vocabulary;

/// Writes the index of `holdings` to a new file at `path`. Returns the files of each that it
/// leaves out as unreadable.
pub(crate) fn build(
    path: &Path,
    holdings: &[Holding],
    sources: &Sources,
    earlier: Option<&Earlier>,
    progress: &mut dyn FnMut(Progress),
) -> Result<Vec<Vec<SkippedFile>>> {
    let mut file = Writer::create(path).at(path)?;
    let mut stream = Spill::new(path.parent().unwrap_or(path)).at(path)?;
    let mut merged = Merged { renumbering: earlier.map(Renumbering::new), ..Merged::default() };
    let mut all_skipped = Vec::new();
    in_order(
        holdings,
        rayon::current_num_threads(),
        |holding| match earlier.and_then(|earlier| earlier.analysis(holding)) {
            Some(analysis) => Ok((analysis, holding.skipped.clone())),
            None => {
                let mut skipped = Vec::new();
                analyse(holding, sources, &mut skipped).map(|analysis| (analysis, skipped))
            }
        },
        |done, read| {
            progress(Progress::Reading { done, total: holdings.len() });
            let (analysis, skipped) = read?;
            // A work with no text would be named among those searched.
            if holdings[done].has_text_besides(&skipped) {
                merged.add(&holdings[done], analysis, &mut stream, &mut file).at(path)?;
            }
            all_skipped.push(skipped);
            Ok(())
        },
    )?;
    progress(Progress::Learning);
    merged.finish(stream, earlier, file).at(path)?;
    Ok(all_skipped)
}

/// The docs and words of one work, or of all so far. The stream of all is in a [`Spill`].
#[derive(Default)]
struct Words {
    docs: Vec<Doc>,
    overlaps: Vec<[u32; 2]>,
    forms: Vocabulary,
    stream: Vec<u32>,
    pauses: Vec<Marks>,
    texts: Vec<Text>,
    languages: Vocabulary,
    /// Folded words of translations, as `language:word`.
    text_words: Vocabulary,
    /// English words as they are printed within a sentence, where folding changes that.
    printed: Vocabulary,
    text_stream: Vec<u32>,
    text_pauses: Vec<Marks>,
}

#[derive(Default)]
struct Merged<'a> {
    renumbering: Option<Renumbering<'a>>,
    contents: Contents,
    words: Words,
    /// For each text, whether the lexicons know it already.
    learned: Vec<bool>,
    blocks: u32,
    outlines: Vec<Outline>,
    books: Vec<takhrij_text::register::Book>,
    pack_ends: Vec<u64>,
    pack_firsts: Vec<u32>,
}

impl Merged<'_> {
    fn add(
        &mut self,
        holding: &Holding,
        analysis: Analysis,
        stream: &mut Spill,
        file: &mut Writer,
    ) -> io::Result<()> {
        let (all, mut work) = (&mut self.words, analysis.words);
        let first_doc = all.docs.len() as u32;
        let first_edition = self.contents.editions.len();
        if first_edition + analysis.editions.len() > usize::from(u16::MAX)
            || stream.words + work.stream.len() > u32::MAX as usize
        {
            return Err(io::Error::other("a library holds 4 billion words and 65,535 editions"));
        }
        for held in analysis.editions {
            let docs = first_doc + held.docs.start..first_doc + held.docs.end;
            let work = self.contents.works.len();
            self.contents.editions.push(HeldEdition { work, docs, ..held });
        }
        self.contents.works.push(holding.work.clone());
        self.outlines.extend(analysis.outlines);
        self.books.push(analysis.book);

        let mut packed = first_doc;
        for pack in analysis.packs {
            self.pack_firsts.push(packed);
            self.pack_ends.push(file.array("packs", &pack.bytes)? as u64);
            packed += pack.reports;
        }
        for doc in work.docs.drain(..) {
            all.docs.push(Doc {
                start: stream.words as u32 + doc.start,
                first_block: self.blocks,
                next_copy: first_doc + doc.next_copy,
                edition: first_edition as u16 + doc.edition,
                ..doc
            });
            self.blocks += doc.words.div_ceil(BLOCK);
        }
        all.overlaps.extend(work.overlaps.iter().map(|pair| pair.map(|doc| first_doc + doc)));
        let mut languages: Vec<u32> = work.texts.iter().map(|text| text.language).collect();
        all.languages.absorb(std::mem::take(&mut work.languages), &mut languages);
        all.texts.extend(work.texts.iter().zip(languages).map(|(text, language)| Text {
            doc: first_doc + text.doc,
            language,
            start: all.text_stream.len() as u32 + text.start,
            first_block: all.text_pauses.len() as u32 + text.first_block,
            words: text.words,
        }));
        all.pauses.append(&mut work.pauses);
        all.text_pauses.append(&mut work.text_pauses);
        self.learned.resize(all.texts.len(), analysis.recalled);

        if let Some(renumbering) = self.renumbering.as_mut().filter(|_| analysis.recalled) {
            renumbering.apply(&mut work, all);
        } else {
            all.forms.absorb(work.forms, &mut work.stream);
            all.text_words.absorb(work.text_words, &mut work.text_stream);
            all.printed.absorb(work.printed, &mut []);
        }
        all.text_stream.extend(work.text_stream);
        stream.push(&work.stream)
    }

    fn finish(
        mut self,
        stream: Spill,
        earlier: Option<&Earlier>,
        mut file: Writer,
    ) -> io::Result<()> {
        if let Some(renumbering) = self.renumbering {
            renumbering.finish(&mut self.words);
        }
        file.array::<u8>("packs", &[])?;
        file.array("packs.ends", &[0u64])?;
        file.array("packs.ends", &self.pack_ends)?;
        file.array("packs.first", &self.pack_firsts)?;
        file.array("docs", &self.words.docs)?;
        file.array("docs.lengths", &Vec::from_iter(self.words.docs.iter().map(Doc::length)))?;
        file.array("pauses", &self.words.pauses)?;
        file.array("overlaps", &self.words.overlaps)?;
        let blocks = (0u32..).zip(&self.words.docs);
        let blocks = blocks.flat_map(|(id, doc)| (0..doc.words.div_ceil(BLOCK)).map(move |_| id));
        file.array("blocks", &blocks.collect::<Vec<_>>())?;
        file.lists("editions.locators", self.outlines.iter().map(|outline| &outline.locators))?;
        file.lists("editions.chapters", self.outlines.drain(..).map(|outline| outline.chapters))?;
        register::write(self.books, earlier.map(|it| &it.index), &mut file)?;
        let stemmed = arabic::write(&self.contents, &mut self.words, stream, &mut file)?;
        self.contents.drift = earlier.map_or(0, |earlier| earlier.drift);
        self.contents.languages =
            self.words.languages.iter().map(|(code, _)| code.into()).collect();
        translations::write(self.words, &self.learned, stemmed, earlier, &mut file)?;
        file.array("contents", &postcard::to_stdvec(&self.contents).map_err(io::Error::other)?)?;
        file.finish()
    }
}

/// How far the building of an index has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Works are being cut into reports.
    #[non_exhaustive]
    Reading {
        /// Works read so far.
        done: usize,
        /// Works in all.
        total: usize,
    },
    /// Narrators, stems and lexicons are being learned.
    Learning,
}
