//! What the cited works and places hold. A citation is evidence: a weak match is far less likely
//! to be chance in one book than in the library, and less still on one page.

use std::collections::BTreeSet;
use std::ops::Range;

use super::citation::place::{self, Agreement, Cited};
use super::score::Feature;
use crate::error::Result;
use crate::matching::citation::{Citation, cite};
use crate::matching::search::Search;
use crate::matching::search::hit::Hit;
use crate::storage::index::{DocId, Index};

/// Candidates aligned in each cited work, and reports aligned at each cited place.
const IN_A_WORK: usize = 60;
const AT_A_PLACE: usize = 40;
/// A paste with more citations is a bibliography.
const MOST_CITATIONS: usize = 40;
/// A compiler credits his sources within this many words after the text.
const CREDIT: usize = 8;

#[derive(Default)]
pub(crate) struct Leads {
    /// Best first.
    hits: Vec<Hit>,
    /// Each citation's number, with a doc at its place.
    places: Vec<(usize, DocId)>,
    works: BTreeSet<String>,
}

impl Leads {
    pub(crate) fn follow(search: &Search, citations: &[Citation]) -> Result<Self> {
        let Search { index, query, .. } = search;
        let mut leads = Self { works: works(citations), ..Self::default() };
        let mut misprinted = Vec::new();
        for (number, work) in (0..).zip(&index.works) {
            let means_it = |(_, citation): &(usize, &Citation)| {
                citation.candidates.iter().any(|cited| cited.work.as_ref() == Some(&work.id))
            };
            let citing: Vec<_> =
                citations.iter().enumerate().filter(means_it).take(MOST_CITATIONS).collect();
            if citing.is_empty() {
                continue;
            }
            index.stop.check()?;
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
                    let docs = held.docs.clone().zip(&locators);
                    let docs = docs.filter(|&(doc, _)| !index.doc(doc).by_editor());
                    let cited = Cited::from(citation);
                    let there = docs.clone().filter(|&(_, at)| {
                        cited.is_definite_in(at) && cited.agreement([at]) > Agreement::None
                    });
                    leads.places.extend(there.take(AT_A_PLACE).map(|(doc, _)| (number, doc)));
                    let swapped = docs.filter(|(_, at)| place::digits_swapped(citation, at));
                    misprinted.extend(swapped.take(AT_A_PLACE).map(|(doc, _)| doc));
                }
            }
        }
        for &doc in leads.places.iter().map(|place| &place.1).chain(&misprinted) {
            index.stop.check()?;
            if leads.hits.iter().all(|hit| hit.doc != doc) {
                leads.hits.push(search.at(doc));
            }
        }
        for hit in &mut leads.hits {
            let at_place = leads.places.iter().any(|place| place.1 == hit.doc);
            let feature = match (at_place, misprinted.contains(&hit.doc)) {
                (true, _) => Feature::CitedPlace,
                (_, true) => Feature::MisprintedPlace,
                _ => Feature::CitedWork,
            };
            hit.add_context(query, feature, 1.0);
        }
        leads.hits.retain(|hit| !hit.alignment.links.is_empty());
        leads.hits.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(leads)
    }

    pub(crate) fn hits(&self) -> &[Hit] {
        &self.hits
    }

    /// Whether the words after a hit cite just the works that the paste does.
    pub(crate) fn are_credited_in(&self, index: &Index, hit: &Hit) -> bool {
        !self.works.is_empty() && {
            let doc = index.doc(hit.doc);
            let after = index.forms(&doc).iter().skip(hit.span().end as usize).take(CREDIT);
            let after: Vec<&str> = after.map(|&form| index.arabic.spelling(form)).collect();
            after.len() > 1 && works(&cite(&after.join(" "))) == self.works
        }
    }

    pub(super) fn hits_in(&self, index: &Index, work: usize) -> Vec<&Hit> {
        self.hits.iter().filter(|hit| index.held_edition(hit.doc).work == work).collect()
    }

    /// The docs at the place that a citation gives.
    pub(super) fn places(&self, citation: usize) -> impl Iterator<Item = DocId> {
        self.places.iter().filter(move |place| place.0 == citation).map(|place| place.1)
    }

    pub(super) fn is_at_place(&self, citation: usize, doc: DocId) -> bool {
        self.places.contains(&(citation, doc))
    }

    pub(super) fn hits_at_place(&self, citation: usize) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(move |hit| self.is_at_place(citation, hit.doc))
    }
}

fn works(citations: &[Citation]) -> BTreeSet<String> {
    citations.iter().filter_map(|citation| citation.work.clone()).collect()
}
