//! Reading the library: a report by its `ref` or its citation, and a work's table of contents.

mod address;
mod contents;
mod place;
mod resolve;

use takhrij_corpus::catalog::Catalog;
use takhrij_corpus::report::Role;

use super::library::Library;
use crate::answers::show::{Passage, Shown};
use crate::error::{Error, Result};

const MOST_REPORTS: usize = 20;
/// The longest sura fits.
const MOST_VERSES: usize = 300;

impl Library {
    /// The reports at a `ref`, or at the citation in `text`. `catalog` tells what could be added.
    pub fn show(&self, text: &str, catalog: &Catalog) -> Result<Shown> {
        self.books.vouch(|| {
            if text.trim().is_empty() {
                return Err(Error::Input(
                    "give a ref, or a citation such as \"Bukhari 13\"".into(),
                ));
            }
            let (docs, mut remarks) = resolve::resolve(&self.books, catalog, text.trim())?;
            let mut reports: Vec<Passage> = Vec::new();
            for &doc in &docs {
                let verses = reports.last().is_some_and(|last| last.witness.role == Role::Verse);
                if reports.len() >= if verses { MOST_VERSES } else { MOST_REPORTS } {
                    remarks.push(format!(
                    "These are the first {} of {}. Add a volume, chapter or page to narrow them.",
                    reports.len(),
                    docs.len()
                ));
                    break;
                }
                reports.push(Passage::read(&self.books, doc)?);
            }
            Ok(Shown { total: docs.len(), reports, remarks })
        })
    }
}
