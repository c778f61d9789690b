//! Reading the library: a report by its `ref` or its citation, and a work's table of contents.

mod address;
mod contents;
mod place;
mod resolve;

use takhrij_corpus::catalog::Catalog;
use takhrij_corpus::report::Role;
use takhrij_messages::msg;

use super::library::Library;
use crate::answers::family::Saying;
use crate::answers::show::{Passage, Shown};
use crate::answers::standing::Standing;
use crate::error::Result;
use crate::families::Family;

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
                if docs.len() <= MOST_WITH_STANDING && passage.witness.role == Role::Report {
                    let family = Family::of_doc(&self.books, doc).ok();
                    passage.standing =
                        family.map(|it| Standing::of_report(&self.books, &it)).transpose()?;
                }
                reports.push(passage);
            }
            Ok(Shown { total: docs.len(), reports, remarks: self.books.locale.say_each(&remarks) })
        })
    }
}
