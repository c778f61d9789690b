//! The places of a family that its table or its graph does not have, each with the reason.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde::Serialize;
use takhrij::markup::{View, address, parts};
use takhrij::{Parallel, Relation, Witness};
use takhrij_messages::say;

use super::Asked;

/// Of more, the timeline has the rest.
const MOST_LISTED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Why {
    Limit,
    Chainless,
    Textless,
    Partial,
    Related,
}

pub(super) struct Omitted<'a>(BTreeMap<Why, Vec<&'a Witness>>);

impl<'a> Omitted<'a> {
    /// `why` is asked of the witnesses of the same report, and has no reason for one that is shown.
    pub(super) fn new(places: &'a [Parallel], why: impl Fn(&Parallel) -> Option<Why>) -> Self {
        let mut all = BTreeMap::<Why, Vec<&Witness>>::new();
        for one in places {
            let why = match one.relation {
                Relation::Partial => Some(Why::Partial),
                Relation::Related => Some(Why::Related),
                _ => why(one),
            };
            why.into_iter().for_each(|why| all.entry(why).or_default().push(&one.witness));
        }
        all.values_mut().for_each(|all| all.sort_by_key(|one| one.died.unwrap_or(u32::MAX)));
        Self(all)
    }

    pub(super) fn count(&self, why: Why) -> usize {
        self.0.get(&why).map_or(0, Vec::len)
    }

    /// A link to the [`Self::section`].
    pub(super) fn link(&self, view: &View) -> Markup {
        html! { @if !self.0.is_empty() { a href="#left-out" { (say!(view, left_out)) } } }
    }

    pub(super) fn section(&self, view: &View, report: &Asked) -> Markup {
        html! { @if !self.0.is_empty() {
            section #left-out .column {
                h2 { (say!(view, left_out)) }
                @for (why, all) in &self.0 {
                    details {
                        summary { (say!(view, left_out_because[why], count = all.len())) }
                        ul.plain {
                            @for one in all.iter().take(MOST_LISTED) { li { (parts::link(view, one)) } }
                            @if all.len() > MOST_LISTED {
                                li { a href=(address::family(&report.reference, "")) { (say!(view, left_out_rest)) } }
                            }
                        }
                    }
                }
            }
        } }
    }
}

/// A link to the same page with the next of the `limits`, where `left` more could be shown.
pub(super) fn show_more(view: &View, limits: &[usize], limit: usize, left: usize) -> Markup {
    let next = limits.iter().find(|&&next| next > limit);
    html! {
        @match next {
            _ if left == 0 => {},
            Some(next) => a.button href={ "?limit=" (next) } { (say!(view, show_more, count = left.min(next - limit))) },
            None => span.faint { (say!(view, show_no_more)) },
        }
    }
}
