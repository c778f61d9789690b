//! The witnesses of a saying that have too few of its words to be known by those.
//!
//! Narrators shorten and paraphrase. What comes the way that a witness does needs fewer words, and a
//! wording that is known so has witnesses of its own.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_text::companions::Companion;
use takhrij_text::names::Name;

use super::pattern::{LONG, Pattern};
use super::{Near, places};
use crate::families::route::{is_route, may_be_one};
use crate::families::{Reader, Relation};
use crate::matching::passage::Passage;

/// The share of a saying that is enough where a witness has the same two earliest narrators.
pub(super) const BY_ROUTE: f32 = 0.66;
/// The share and the weight that are enough where one has the same Companion.
const BY_COMPANION: (f32, f32) = (0.72, 10.0);
/// Less than this is a turn of speech, which one route may have in two reports.
const LEAST_WORTH: f32 = 6.5;
/// How many other wordings are looked for, and how many works must have each.
const MOST_WORDINGS: usize = 2;
const FEWEST_WORKS: usize = 2;
/// In a long saying with no more witnesses than these, each may have a wording of its own.
const RARE: usize = 10;
/// Another wording has this share of the usual one's weight. Less would be a common phrase.
const LIGHTEST: f32 = 0.72;
/// A passage with this share of a wording has that very one.
const CLOSE: f32 = 0.92;
/// The same, for one that has each word in some form and no other.
const WORD_FOR_WORD: f32 = 0.88;
/// The same, for a long wording, which no other saying comes so near to.
const CLOSE_TO_LONG: f32 = 0.82;
/// So many words beside another wording may show that it says something else.
const MARGIN: usize = 3;

fn earliest(near: &Near) -> Vec<&Name> {
    near.member.narrators.iter().rev().take(2).collect()
}

impl Reader<'_> {
    pub(super) fn add_by_route(&self, pattern: &Pattern, near: &mut [Near]) {
        let companion = |near: &Near| {
            let last = near.member.narrators.last()?;
            Companion::named(last, None, false).or_else(|| self.informant(&near.member)?.if_sure())
        };
        let is_candidate = |near: &Near| {
            !near.member.relation.is_same()
                && near.fit.could_be_it()
                && near.fit.has_rarest_word
                && near.fit.linked >= BY_ROUTE * pattern.weight
                && (near.fit.is_word_for_word
                    || near.fit.is_literal && near.fit.worth >= LEAST_WORTH)
        };
        if !near.iter().any(is_candidate) {
            return;
        }
        let witnesses =
            near.iter().filter(|it| pattern.is_in(&it.fit) && is_route(&it.member.narrators));
        let witnesses = Vec::from_iter(witnesses.unique_by(|&near| earliest(near)));
        let companions: FxHashSet<_> =
            witnesses.iter().filter_map(|near| companion(near)).collect();
        let routes = Vec::from_iter(witnesses.into_iter().map(earliest));
        let is_witness = |near: &Near| {
            let (own, share) = (earliest(near), near.fit.linked / pattern.weight);
            let is_its = |other: &Vec<&Name>| {
                own.len() == 2 && own.iter().zip(other).all(|(a, b)| may_be_one(a, b))
            };
            routes.iter().any(is_its)
                || share >= BY_COMPANION.0
                    && near.fit.worth >= BY_COMPANION.1
                    && companion(near).is_some_and(|it| companions.contains(it))
        };
        for at in
            Vec::from_iter(near.iter().positions(|near| is_candidate(near) && is_witness(near)))
        {
            near[at].member.relation = Relation::RouteUnknown;
        }
    }

    pub(super) fn add_other_wordings(&self, pattern: &Pattern, found: &mut Vec<Near>) {
        let index = self.index;
        // With the words that it has in the place of those that it lacks at either end.
        let whole = |Near { member, fit }: &Near| {
            let start = fit
                .span
                .start
                .saturating_sub(fit.covers.start)
                .max(member.text.start.min(fit.span.start));
            let end = fit.span.end + pattern.slots.len() - fit.covers.end;
            Passage { doc: member.doc, words: start..end.min(member.text.end.max(fit.span.end)) }
        };
        let is_distant = |Near { member, fit }: &&Near| {
            member.relation.is_same() && (!pattern.is_in(fit) || member.share < CLOSE)
        };
        let wordings = found
            .iter()
            .filter(is_distant)
            .map(whole)
            .into_group_map_by(|place| place.wording(index));
        let wordings = wordings.into_iter().map(|(wording, places)| {
            (Reverse(self.works(&places)), wording, places[0].forms(index))
        });
        let is_rare = found.iter().filter(|near| near.member.relation.is_same()).count() <= RARE;
        let is_long = pattern.weight >= LONG;
        let wordings = wordings.filter(|(works, ..)| works.0 >= FEWEST_WORKS || is_rare && is_long);
        let wordings = Vec::from_iter(wordings.sorted());
        // The same words stand in the same relation, by whatever route.
        for near in found.iter_mut().filter(|near| !near.member.relation.is_same()) {
            let own = whole(near).wording(index);
            if wordings.iter().any(|(_, wording, _)| *wording == own) {
                near.member.relation = Relation::RouteUnknown;
            }
        }
        let patterns = wordings.into_iter().map(|(.., forms)| Pattern::new(self, forms));
        let patterns = patterns.filter(|other| other.weight >= LIGHTEST * pattern.weight);
        for other in patterns.take(MOST_WORDINGS) {
            let known: FxHashMap<_, _> =
                found.iter().enumerate().map(|(at, it)| (it.member.doc, at)).collect();
            let close = if other.weight >= LONG { CLOSE_TO_LONG } else { CLOSE };
            let least = close.min(WORD_FOR_WORD) * other.weight;
            for mut near in self.worth(&other, &places::find(index, &other, least), least) {
                let is_close = near.member.share >= CLOSE
                    || near.fit.is_word_for_word
                    || other.weight >= LONG && near.member.has_both_ends;
                if !(is_close && near.member.relation.is_same()) {
                    continue;
                }
                let Some(fit) = pattern.fit_around(self, &near.member.passage(), MARGIN) else {
                    continue;
                };
                near.member.share = (fit.worth / pattern.weight).min(1.0);
                near.member.has_both_ends &= other.slots.len() + 1 >= pattern.slots.len();
                near.member.closeness *= near.member.share;
                match known.get(&near.member.doc) {
                    _ if !fit.could_be_it() => {}
                    Some(&at) if pattern.is_in(&found[at].fit) => {}
                    Some(&at) => found[at].member = near.member,
                    None => found.push(Near { fit, ..near }),
                }
            }
        }
    }
}
