//! A work's editions and table of contents.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::{Catalog, Format, Work};
use takhrij_corpus::known_faults;

use super::resolve::{titled, unknown_title};
use crate::Library;
use crate::error::{Error, Result};
use crate::filter::named;
use crate::index::{HeldEdition, Index};

/// A work, what is held of it, and its table of contents.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WorkOutline {
    /// The work as the catalog describes it, with all its editions.
    #[serde(flatten)]
    pub work: Work,
    /// The editions held. Empty for a work that is not in the library.
    pub held: Vec<EditionHeld>,
    /// What is known to be wrong in each edition's source and what is done about it, by edition id.
    pub known_faults: BTreeMap<String, Vec<&'static str>>,
    /// Whether the catalog has more of the work than the library.
    pub more_to_add: bool,
    /// The id of the edition that `contents` is from.
    pub contents_edition: Option<String>,
    /// The headings, in order.
    pub contents: Vec<Heading>,
}

/// An edition in the library.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EditionHeld {
    /// The edition's id.
    pub id: String,
    /// Whether all its files are held.
    pub complete: bool,
    /// How many reports and passages it was cut into.
    pub passages: usize,
}

/// A line of a table of contents, with the place of the first passage under it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Heading {
    /// The heading, as the edition has it.
    pub heading: String,
    /// 1 for the outermost.
    pub depth: usize,
    /// The passage's `ref`.
    #[serde(rename = "ref")]
    pub reference: String,
    /// Its volume.
    pub volume: Option<u32>,
    /// Its page.
    pub page: Option<u32>,
    /// Its number.
    pub number: Option<String>,
}

impl Library {
    /// Describes the work with this id or title, whether it is held or only in `catalog`.
    pub fn outline(&self, name: &str, catalog: &Catalog) -> Result<WorkOutline> {
        self.index.vouch(|| {
            let index = &self.index;
            let others =
                catalog.works().iter().filter(|w| index.works.iter().all(|h| h.id != w.id));
            let works: Vec<Work> = index.works.iter().chain(others).cloned().collect();
            let at = match named(&works, name)[..] {
                [at] => at,
                [] => return Err(Error::Input(unknown_title(index, catalog, name))),
                ref several => {
                    let titles: Vec<String> =
                        several.iter().map(|&at| titled(&works[at])).collect();
                    return Err(Error::Input(format!("name one of these: {}", titles.join("; "))));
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

impl Index {
    /// A package only stands in for another edition, so it is never missed.
    pub(super) fn lacks_files(&self, work: usize) -> bool {
        let whole = |id: &str| self.editions.iter().any(|h| h.complete && self.edition(h).id == id);
        let mut editions = self.works[work].editions.iter();
        editions.any(|edition| edition.format != Format::HadithPackage && !whole(&edition.id))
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
