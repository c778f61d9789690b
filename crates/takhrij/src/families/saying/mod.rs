//! A saying's family: every passage that has it, alone or among other things.
//!
//! It must not depend on which wording was asked about. So the witnesses of that wording are
//! gathered, then those of the wording that most of them have, until that stays the same.

mod pattern;
mod places;

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use takhrij_text::companions::Companion;
use takhrij_text::names::Name;
use takhrij_text::paste::Pause;

use super::gather::one_for_each_witness;
use super::route::{self, chain_overlap};
use super::{Member, Reader, Relation};
use crate::halves;
use crate::matching::passage::Passage;
use crate::matching::wording::weight;
use crate::storage::index::DocId;
use pattern::{Fit, Pattern};

/// How often the usual wording is sought again.
const ROUNDS: usize = 3;
/// The usual wording keeps this share of the weight of the one asked about.
const KEPT: f32 = 0.7;
/// A passage with this share of a saying is a witness if it comes by a witness's route.
const BY_ROUTE: f32 = 0.68;
/// From a witness's Companion alone, it must also have words of this weight.
const BY_COMPANION: f32 = 12.0;
/// Words of this weight in a row are a part of a saying, and fewer are nothing of it.
const A_PART: f32 = 9.0;
/// A passage with this share of a saying is related to it.
const RELATED: f32 = 0.55;
const LEAST: f32 = 5.0;

/// A passage that comes near a saying.
struct Near {
    member: Member,
    fit: Fit,
}

impl Reader<'_> {
    /// The usual wording of the saying in a passage, and its witnesses. Their relations are to the
    /// `narrators` of that passage.
    pub(super) fn saying(&self, asked: &Passage, narrators: &[Name]) -> (Passage, Vec<Member>) {
        let (mut wording, mut pattern) =
            (asked.clone(), Pattern::new(self, asked.forms(self.index)));
        let mut found = self.near(&pattern);
        let (ring, lightest) =
            (self.index.first_copy(asked.doc), tune("KEPT", KEPT) * pattern.weight);
        for _ in 0..ROUNDS {
            let Some(usual) = self.usual(&pattern, &found, lightest) else { break };
            let next = Pattern::new(self, usual.forms(self.index));
            if next.forms == pattern.forms {
                wording = usual;
                break;
            }
            let others = self.near(&next);
            let is_asked = |near: &Near| self.index.first_copy(near.member.doc) == ring;
            if !others.iter().any(|near| is_asked(near) && near.member.relation.is_same()) {
                break;
            }
            (wording, pattern, found) = (usual, next, others);
        }
        let mut members: Vec<Member> = found.into_iter().map(|near| near.member).collect();
        for member in &mut members {
            let chains = chain_overlap(narrators, &member.narrators);
            member.same_first_narrator = chains.same_first_narrator;
            if member.relation.is_same() {
                member.relation = chains.relation();
            }
        }
        members.extend(self.followers_of(&members, narrators));
        (self.with_openers(wording), one_for_each_witness(self.index, members))
    }

    /// The wording that most works have, of those that weigh `lightest`.
    fn usual(&self, pattern: &Pattern, found: &[Near], lightest: f32) -> Option<Passage> {
        let index = self.index;
        // What was asked about may run on into words that are no part of the saying.
        let is_whole = |near: &&Near| {
            let own = pattern.weight_of(&near.fit.covers);
            let is_all =
                near.member.relation.is_same() && near.fit.covers.len() == pattern.slots.len();
            is_all || own >= lightest && near.fit.worth >= 0.9 * own && !near.fit.differs
        };
        let places = found.iter().filter(is_whole).map(|near| near.member.passage());
        let works = |places: &[Passage]| {
            places.iter().map(|it| index.held_edition(it.doc).work).unique().count()
        };
        let wordings = places.into_group_map_by(|place| place.wording(index)).into_iter();
        let (_, places) =
            wordings.max_by_key(|(wording, places)| (works(places), Reverse(*wording)))?;
        let counts = places.iter().counts_by(|place| place.forms(index));
        let order = |place: &Passage| {
            (Reverse(counts[place.forms(index)]), index.precedence(place.doc), place.doc)
        };
        places.into_iter().min_by_key(order)
    }

    /// A wording with the small word before it, such as "whoever", that is not searched for.
    fn with_openers(&self, mut wording: Passage) -> Passage {
        let doc = self.index.doc(wording.doc);
        let (start, forms) = (wording.words.start, self.index.forms(&doc));
        let opens = start.checked_sub(1).is_some_and(|at| self.cues.openers.contains(&forms[at]));
        wording.words.start -=
            usize::from(opens && self.index.pauses(&doc).before(start as u32) == Pause::None);
        wording
    }

    /// The passages near a wording. Those that have it are of an unknown route so far.
    fn near(&self, pattern: &Pattern) -> Vec<Near> {
        let index = self.index;
        let least = pattern.enough().min((RELATED * pattern.weight).max(LEAST));
        let least = least.min(A_PART.max(0.4 * pattern.weight));
        let places = places::find(index, pattern, least);
        let docs = Vec::from_iter(places.chunk_by(|a, b| a.0 == b.0));
        let near = halves::map(docs, |places| {
            let (id, forms) = (places[0].0, index.forms(&index.doc(places[0].0)));
            let fits =
                places.iter().filter_map(|(_, words)| pattern.fit(self, forms, words.clone()));
            let is_it = |fit: &Fit| !fit.differs && fit.worth >= pattern.enough();
            // The first place where it stands heads a critic's entry.
            let fit = fits
                .reduce(|a, b| if is_it(&a) || !is_it(&b) && a.worth >= b.worth { a } else { b });
            let fit = fit.filter(|fit| fit.worth >= least && !index.stop.is_due())?;
            let own = pattern.weight_of(&fit.covers);
            let relation = match () {
                () if is_it(&fit) => Relation::RouteUnknown,
                () if !fit.differs && fit.worth >= A_PART.max(0.9 * own) => Relation::Partial,
                () if fit.worth >= RELATED * pattern.weight => Relation::Related,
                () => return None,
            };
            Some(Near { member: self.holder(id, &fit, pattern, relation), fit })
        });
        let mut near: Vec<Near> = near.into_iter().flatten().collect();
        self.add_by_route(pattern, &mut near);
        near
    }

    fn holder(&self, id: DocId, fit: &Fit, pattern: &Pattern, relation: Relation) -> Member {
        let doc = self.index.doc(id);
        let passage = self.passage(self.index.forms(&doc), doc.chain as usize);
        let text = self.text_around(&passage, &fit.span);
        let lead = passage.lead(&text, &fit.span);
        let share = (fit.worth / pattern.weight).min(1.0);
        let of_text = weight(&passage.words[fit.span.clone()])
            / weight(&passage.words[text.clone()]).max(1.0);
        Member {
            doc: id,
            relation,
            narrators: self.narrators(&passage.forms[lead.clone()]),
            text,
            shared: fit.span.clone(),
            lead,
            follows: None,
            same_first_narrator: false,
            share,
            closeness: share * (0.9 + 0.1 * of_text.min(1.0)),
        }
    }

    /// Narrators shorten and paraphrase. What comes the way that a witness does needs fewer words.
    fn add_by_route(&self, pattern: &Pattern, near: &mut [Near]) {
        fn companion(near: &Near) -> Option<&'static Companion> {
            Companion::named(near.member.narrators.last()?, None, false)
        }
        let is_candidate = |near: &Near| {
            !near.member.relation.is_same()
                && !near.fit.differs
                && near.fit.worth >= RELATED * pattern.weight
        };
        if !near.iter().any(is_candidate) {
            return;
        }
        let witnesses = near.iter().filter(|near| near.member.relation.is_same());
        let witnesses = witnesses.filter(|near| route::is_route(&near.member.narrators));
        let top = |near: &Near| Vec::from_iter(near.member.narrators.iter().rev().take(2).cloned());
        let witnesses = Vec::from_iter(witnesses.unique_by(|near| top(near)));
        let companions: FxHashSet<_> =
            witnesses.iter().filter_map(|near| companion(near)).collect();
        let tops = Vec::from_iter(witnesses.into_iter().map(top));
        for near in near.iter_mut().filter(|near| is_candidate(near)) {
            let own = top(near);
            let is_its = |other: &Vec<Name>| {
                own.len() == 2 && own.iter().zip(other).all(|(a, b)| route::may_be_one(a, b))
            };
            let by_companion = near.fit.worth >= tune("BY_COMPANION", BY_COMPANION)
                && companion(near).is_some_and(|it| companions.contains(it));
            if by_companion
                || near.fit.worth >= tune("BY_ROUTE", BY_ROUTE) * pattern.weight
                    && tops.iter().any(is_its)
            {
                near.member.relation = Relation::RouteUnknown;
            }
        }
    }
}

pub(super) fn tune(name: &str, usual: f32) -> f32 {
    static ALL: std::sync::LazyLock<std::collections::HashMap<String, f32>> =
        std::sync::LazyLock::new(|| {
            std::env::vars().filter_map(|(k, v)| Some((k, v.parse().ok()?))).collect()
        });
    ALL.get(name).copied().unwrap_or(usual)
}
