//! Reading the library: a report by its `ref` or its citation, and a work's table of contents.

mod address;
mod chapters;
mod contents;
mod headings;
mod look_up;
mod order;
mod place;
mod read;
mod resolve;

use takhrij_corpus::catalog::Catalog;
use takhrij_corpus::report::Role;
use takhrij_messages::msg;

use super::library::Library;
use crate::answers::family::Saying;
use crate::answers::meaning::Meaning;
use crate::answers::show::{Passage, Shown};
use crate::answers::standing::Standing;
use crate::error::Result;
use crate::families::Family;
use crate::rendering::Renderer;
use crate::rendering::gloss::idiom;
use crate::storage::index::DocId;

const MOST_REPORTS: usize = 20;
/// A longer list is there to choose from.
const MOST_WITH_STANDING: usize = 5;
/// The longest sura fits.
const MOST_VERSES: usize = 300;

impl Library {
    /// The reports at a `ref`, or at the citation in `text`. `catalog` tells what could be added.
    pub fn show(&self, text: &str, catalog: &Catalog) -> Result<Shown> {
        self.books.vouch(|| {
            if text.trim().is_empty() {
                return Err(self.books.refusal(msg!(place_needed)));
            }
            let text = Saying::split(text).map_or(text, |(report, _)| report);
            let (docs, mut remarks) = resolve::resolve(&self.books, catalog, text.trim())?;
            let mut reports: Vec<Passage> = Vec::new();
            for &doc in &docs {
                let verses = reports.last().is_some_and(|last| last.witness.role == Role::Verse);
                if reports.len() >= if verses { MOST_VERSES } else { MOST_REPORTS } {
                    remarks.push(msg!(first_of_many, shown = reports.len(), total = docs.len()));
                    break;
                }
                let mut passage = Passage::read(&self.books, doc)?;
                if docs.len() <= MOST_WITH_STANDING {
                    self.add_standing_and_meanings(&mut passage, doc)?;
                }
                reports.push(passage);
            }
            Ok(Shown { total: docs.len(), reports, remarks: self.books.locale.say_each(&remarks) })
        })
    }

    fn add_standing_and_meanings(&self, passage: &mut Passage, doc: DocId) -> Result<()> {
        let (index, whole) = (&self.books, self.books.whole_copy(doc));
        let is_report = passage.witness.role == Role::Report;
        let family = is_report.then(|| Family::of_doc(index, doc).ok()).flatten();
        passage.standing = family.as_ref().map(|it| Standing::of_report(index, it)).transpose()?;
        let report = Renderer::new(index, &passage.witness, "en").within(family.as_ref());
        let text = index.doc(whole).chain as usize..report.arabic.words.len();
        passage.meanings = Meaning::rows(index, &report, text, idiom(index.work(doc)));
        Ok(())
    }
}
