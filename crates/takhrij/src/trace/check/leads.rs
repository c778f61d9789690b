//! What the cited works and places hold. A citation is evidence: a weak match is far less likely
//! to be chance in one book than in the library, and less still on one page.

use std::ops::Range;

use super::place;
use crate::citation::Citation;
use crate::error::Result;
use crate::index::{DocId, Index};
use crate::trace::hit::Hit;
use crate::trace::search::Search;

/// Candidates aligned in each cited work, and reports aligned at each cited place.
const IN_A_WORK: usize = 60;
const AT_A_PLACE: usize = 40;
/// A paste with more citations is a bibliography.
const MOST_CITATIONS: usize = 40;
/// What being cited adds to the log odds of a work's report, and of one at the very place.
const CITED_WORK: f32 = 3.0;
const CITED_PLACE: f32 = 9.0;

#[derive(Default)]
pub(in crate::trace) struct Leads {
    /// Best first.
    hits: Vec<Hit>,
    /// Each citation's number, with a doc at its place.
    places: Vec<(usize, DocId)>,
}

impl Leads {
    pub(in crate::trace) fn follow(search: &Search, citations: &[Citation]) -> Result<Self> {
        let Search { index, query, .. } = search;
        let mut leads = Self::default();
        for (number, work) in (0..).zip(&index.works) {
            let means_it = |(_, citation): &(usize, &Citation)| {
                citation.candidates.iter().any(|cited| cited.work.as_ref() == Some(&work.id))
            };
            let citing: Vec<_> =
                citations.iter().enumerate().filter(means_it).take(MOST_CITATIONS).collect();
            if citing.is_empty() || query.words.is_empty() {
                continue;
            }
            let editions = index.editions.iter().filter(|held| held.work == number);
            let scope: Vec<Range<DocId>> = editions.clone().map(|held| held.docs.clone()).collect();
            leads.hits.extend(search.hits(&scope, IN_A_WORK));
            for held in editions
                .filter(|_| citing.iter().any(|(_, c)| c.page.is_some() || c.number.is_some()))
            {
                let locators = index.locators(held)?;
                for &(number, citation) in
                    citing.iter().filter(|(_, c)| c.page.is_some() || c.number.is_some())
                {
                    let there = held
                        .docs
                        .clone()
                        .zip(&locators)
                        .filter(|(_, at)| place::fits(citation, at) == Some(true));
                    let there =
                        there.map(|(doc, _)| doc).filter(|&doc| !index.doc(doc).by_editor());
                    leads.places.extend(there.take(AT_A_PLACE).map(|doc| (number, doc)));
                }
            }
        }
        for &(_, doc) in &leads.places {
            if leads.hits.iter().all(|hit| hit.doc != doc) {
                leads.hits.push(Hit::within(index, query, doc, 0..index.doc(doc).words));
            }
        }
        for hit in &mut leads.hits {
            let at_place = leads.places.iter().any(|place| place.1 == hit.doc);
            hit.lead = if at_place { CITED_PLACE } else { CITED_WORK };
        }
        leads.hits.retain(|hit| !hit.alignment.links.is_empty());
        leads.hits.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(leads)
    }

    pub(in crate::trace) fn hits(&self) -> &[Hit] {
        &self.hits
    }

    pub(super) fn hits_in(&self, index: &Index, work: usize) -> Vec<&Hit> {
        self.hits.iter().filter(|hit| index.held_edition(hit.doc).work == work).collect()
    }

    pub(super) fn is_at_place(&self, citation: usize, doc: DocId) -> bool {
        self.places.contains(&(citation, doc))
    }

    pub(super) fn hits_at_place(&self, citation: usize) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(move |hit| self.is_at_place(citation, hit.doc))
    }
}
