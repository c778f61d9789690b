//! A work's editions and table of contents.

use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::known_faults;
use takhrij_messages::msg;

use super::chapters::Chapters;
use super::resolve::{listed, unknown_title};
use crate::answers::outline::{EditionHeld, WorkOutline};
use crate::error::Result;
use crate::questions::library::Library;
use crate::storage::filter::named;

const MOST_LANDMARKS: usize = 60;

impl Library {
    /// Describes the work with this id or title, whether it is held or only in `catalog`.
    pub fn outline(&self, name: &str, catalog: &Catalog) -> Result<WorkOutline> {
        self.books.vouch(|| {
            let index = &self.books;
            let others =
                catalog.works().iter().filter(|w| index.works.iter().all(|h| h.id != w.id));
            let works: Vec<Work> = index.works.iter().chain(others).cloned().collect();
            let at = match named(&works, name)[..] {
                [at] => at,
                [] => return Err(index.refusal(unknown_title(index, catalog, name))),
                ref several => {
                    let titles = listed(catalog, several.iter().map(|&at| &works[at]));
                    return Err(index.refusal(msg!(title_ambiguous, titles)));
                }
            };
            let faults = works[at].editions.iter().map(|e| (e.id.clone(), known_faults(&e.id)));
            let mut outline = WorkOutline {
                work: works[at].clone(),
                held: Vec::new(),
                known_faults: faults.filter(|(_, faults)| !faults.is_empty()).collect(),
                more_to_add: at >= index.works.len() || index.lacks_files(at),
                contents_edition: None,
                contents: Vec::new(),
                start: None,
                landmarks: Vec::new(),
            };
            for held in index.editions.iter().filter(|held| held.work == at) {
                let (id, complete) = (index.edition(held).id.clone(), held.complete);
                outline.held.push(EditionHeld { id, complete, passages: held.docs.len() });
            }
            let chapters = Chapters::of(index, at)?;
            outline.contents_edition = chapters.leading.map(|held| index.edition(held).id.clone());
            outline.contents = (chapters.contents())
                .map(|(at, depth, title)| chapters.heading(at, depth, Some(title)))
                .collect();
            outline.start = chapters.order.docs.first().map(|&doc| index.reference(doc));
            if let Some((places, _)) = chapters.all.first().filter(|first| first.1.is_empty()) {
                let pages = chapters.pages(places);
                let marked = pages.iter().step_by(pages.len().div_ceil(MOST_LANDMARKS).max(1));
                outline.landmarks =
                    marked.map(|page| chapters.heading(page.start, 0, None)).collect();
            }
            Ok(outline)
        })
    }
}
