//! A work's editions and table of contents.

use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::known_faults;
use takhrij_messages::msg;

use super::resolve::{listed, unknown_title};
use crate::answers::outline::{EditionHeld, Heading, WorkOutline};
use crate::error::Result;
use crate::questions::library::Library;
use crate::storage::filter::named;
use crate::storage::index::{HeldEdition, Index};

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
            };
            let mut best = (false, false);
            for held in index.editions.iter().filter(|held| held.work == at) {
                let edition = index.edition(held);
                let (id, complete) = (edition.id.clone(), held.complete);
                outline.held.push(EditionHeld { id, complete, passages: held.docs.len() });
                // The first edition with headings, unless a later one has the whole work.
                let contents = headings(index, held)?;
                let merit = (!contents.is_empty(), complete && edition.lacks.is_none());
                if merit.0 && merit > best {
                    (best, outline.contents) = (merit, contents);
                    outline.contents_edition = Some(edition.id.clone());
                }
            }
            Ok(outline)
        })
    }
}

fn headings(index: &Index, held: &HeldEdition) -> Result<Vec<Heading>> {
    let locators = index.locators(held)?;
    let (mut contents, mut open) = (Vec::new(), Vec::new());
    for (doc, headings) in index.chapters(held)? {
        let at = locators.get((doc - held.docs.start) as usize);
        let Some(at) = at.filter(|_| !headings.is_empty()) else { continue };
        let kept = open.iter().zip(&headings).take_while(|(a, b)| a == b).count();
        contents.extend((1..).zip(&headings).skip(kept).map(|(depth, heading)| Heading {
            heading: heading.clone(),
            depth,
            reference: index.reference(doc),
            volume: at.volume,
            page: at.page,
            number: at.number.clone(),
        }));
        open = headings;
    }
    Ok(contents)
}
