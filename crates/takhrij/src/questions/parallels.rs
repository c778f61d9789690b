//! Listing the other places where a report stands.

use std::cmp::Reverse;

use itertools::Itertools;
use takhrij_messages::msg;

use super::library::Library;
use crate::answers::family::arrangement::{accounts, wordings};
use crate::answers::family::build::{critics, leads, parallel};
use crate::answers::family::{Parallels, Saying};
use crate::answers::standing::Standing;
use crate::error::Result;
use crate::families::copying::Sources;
use crate::families::{Member, Relation};
use crate::standing::Gathered;
use crate::storage::filter::Filter;
use crate::storage::witness::Witness;

/// Which parallels to list.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ParallelsOptions {
    /// The page, from 1.
    pub page: usize,
    /// Matches on a page.
    pub per_page: usize,
    /// The works to list matches from.
    pub filter: Filter,
}

impl Default for ParallelsOptions {
    fn default() -> Self {
        Self { page: 1, per_page: 200, filter: Filter::default() }
    }
}

impl Library {
    /// Where else a report stands. `text` is a `ref`, or a text in any language that can be traced.
    pub fn parallels(&self, text: &str) -> Result<Parallels> {
        self.parallels_with(text, &ParallelsOptions::default())
    }

    /// As [`Self::parallels`], with options.
    pub fn parallels_with(&self, text: &str, options: &ParallelsOptions) -> Result<Parallels> {
        self.books.vouch(|| {
            let (index, &ParallelsOptions { page, per_page, .. }) = (&self.books, options);
            if page == 0 || per_page == 0 {
                return Err(index.refusal(msg!(page_zero)));
            }
            let scope = options.filter.scope(index)?;
            let family = match self.family(text)? {
                Ok(family) => family.widened(index),
                Err(summary) => return Ok(Parallels { summary, page, ..Parallels::default() }),
            };
            // A text is in no book, so its closest witness is one of the places where it stands.
            let asked = if Saying::split(text).is_some() { None } else { index.doc_named(text)? };
            let mut listed: Vec<&Member> = (family.members.iter())
                .filter(|member| Some(member.doc) != asked)
                .filter(|member| scope.iter().any(|docs| docs.contains(&member.doc)))
                .collect();
            let sources = Sources::new(index, &family);
            // The books that people cite must not lie beyond the first page.
            listed.sort_by_key(|it| {
                (it.relation.max(Relation::RouteUnknown), Reverse(index.work(it.doc).cited))
            });
            let shown = listed.iter().skip((page - 1).saturating_mul(per_page)).take(per_page);
            let shown = shown.sorted_by_key(|it| (it.relation, index.died(it.doc), it.doc));
            let matches = shown
                .map(|member| index.stop.check().and_then(|()| parallel(index, &sources, member)));
            let brief = family.summary(index, "en")?;
            let sayings = family.sayings(index);
            let gathered = Gathered::new(index, &family)?.with_sayings(index, &sayings)?;
            Ok(Parallels {
                summary: index.say(&brief.message(brief.counts.related)),
                closest: Some(Witness::read(index, family.anchor)?),
                family: Some(brief),
                total: listed.len(),
                page,
                pages: listed.len().div_ceil(per_page),
                matches: matches.collect::<Result<_>>()?,
                critics: critics(index, &family)?,
                leads: leads(index, &family)?,
                standing: Some(Standing::new(index.locale, &gathered)),
                accounts: accounts(index, &family, &gathered, &scope)?,
                wordings: wordings(index, &family)?,
                sayings: sayings
                    .iter()
                    .map(|own| own.summary(index, "en"))
                    .collect::<Result<_>>()?,
            })
        })
    }
}
