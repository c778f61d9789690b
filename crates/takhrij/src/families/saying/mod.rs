//! A saying's family: every passage that has it, alone or among other things.
//!
//! It must not depend on which wording was asked about. So the witnesses of that wording are
//! gathered, then those of the wording that most of them have, until that stays the same.

mod entries;
mod paraphrases;
mod pattern;
mod places;

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use takhrij_text::names::Name;
use takhrij_text::paste::Pause;

use super::gather::one_for_each_witness;
use super::route::chain_overlap;
use super::{Member, Reader, Relation};
use crate::halves;
use crate::matching::passage::Passage;
use crate::matching::wording::weight;
use crate::storage::index::DocId;
use paraphrases::BY_ROUTE;
use pattern::{Fit, Pattern};

/// How often the usual wording is sought again.
const ROUNDS: usize = 3;
/// The usual wording keeps this share of what a translation links to, and weighs this at least.
const KEPT: f32 = 0.7;
const LIGHTEST_KEPT: f32 = 14.0;
/// A passage that has this share of a saying is a wording of it.
const ALIKE: f32 = 0.75;
/// Words of this weight in a row are a part of a saying, and fewer are nothing of it.
const A_PART: f32 = 9.0;
/// A passage with this share of a saying is looked at more closely.
const NEAR: f32 = 0.55;
/// It is related with the first share and the weight of a part, or with the second share alone.
const RELATED: [f32; 2] = [0.6, 0.75];
const LEAST: f32 = 5.0;
/// Of more places than these, only those with some of the very words are aligned.
const MANY_PLACES: usize = 400;

/// A passage that comes near a saying.
struct Near {
    member: Member,
    fit: Fit,
}

impl Reader<'_> {
    /// The usual wording of the saying in a passage, and its witnesses. Their relations are to the
    /// `narrators` of that passage. One that `is_ragged` may run on into words that are no part of it.
    pub(super) fn saying(
        &self,
        asked: &Passage,
        is_ragged: bool,
        narrators: &[Name],
    ) -> (Passage, Vec<Member>) {
        let (mut wording, mut pattern) =
            (asked.clone(), Pattern::new(self, asked.forms(self.index)));
        let mut found = self.near(&pattern);
        let lightest = is_ragged.then(|| (KEPT * pattern.weight).max(LIGHTEST_KEPT));
        for _ in 0..ROUNDS {
            let Some(usual) = self.usual(&pattern, &found, lightest) else { break };
            let next = Pattern::new(self, usual.forms(self.index));
            if next.forms == pattern.forms {
                wording = usual;
                break;
            }
            let others = self.near(&next);
            let ring = self.index.first_copy(wording.doc);
            let is_last = |near: &Near| self.index.first_copy(near.member.doc) == ring;
            if !others.iter().any(|near| is_last(near) && near.member.relation.is_same()) {
                break;
            }
            (wording, pattern, found) = (usual, next, others);
        }
        self.add_other_wordings(&pattern, &mut found);
        self.add_entries(&pattern, &mut found);
        found.retain(|Near { member, fit }| {
            let least = RELATED[usize::from(fit.worth < A_PART)];
            member.relation != Relation::Related || member.share >= least && fit.is_literal
        });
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

    /// Whether a `saying` stands in a passage, or reaches a little beyond it.
    pub(super) fn stands_at(&self, saying: &Passage, passage: &Passage) -> bool {
        let pattern = Pattern::new(self, saying.forms(self.index));
        let fit = pattern.fit_around(self, passage, pattern.slots.len() / 2);
        fit.is_some_and(|fit| !fit.differs && fit.worth >= ALIKE * pattern.weight)
    }

    /// The wording that most works have, of the whole ones and the parts that weigh `lightest`.
    fn usual(&self, pattern: &Pattern, found: &[Near], lightest: Option<f32>) -> Option<Passage> {
        let index = self.index;
        let is_whole = |Near { member, fit }: &&Near| {
            let own = pattern.weight_of(&fit.covers);
            let is_all = pattern.is_in(fit) && fit.covers.len() == pattern.slots.len()
                || fit.is_word_for_word && member.relation.is_same();
            let is_core = lightest.is_some_and(|least| own >= least && fit.worth >= 0.9 * own);
            !member.shared.is_empty() && (is_all || is_core && !fit.differs)
        };
        let places = found.iter().filter(is_whole).map(|near| near.member.passage());
        let wordings = places.into_group_map_by(|place| place.wording(index)).into_iter();
        let (_, places) =
            wordings.max_by_key(|(wording, places)| (self.works(places), Reverse(*wording)))?;
        let counts = places.iter().counts_by(|place| place.forms(index));
        let order = |place: &Passage| {
            (Reverse(counts[place.forms(index)]), index.precedence(place.doc), place.doc)
        };
        places.into_iter().min_by_key(order)
    }

    fn works(&self, places: &[Passage]) -> usize {
        places.iter().map(|place| self.index.held_edition(place.doc).work).unique().count()
    }

    /// A wording with the small word before it, such as "whoever", that is not searched for.
    pub(super) fn with_openers(&self, mut wording: Passage) -> Passage {
        let doc = self.index.doc(wording.doc);
        let (forms, pauses) = (self.index.forms(&doc), self.index.pauses(&doc));
        for _ in 0..2 {
            let start = wording.words.start;
            let opens =
                start.checked_sub(1).is_some_and(|at| self.cues.openers.contains(&forms[at]));
            wording.words.start -= usize::from(opens && pauses.before(start as u32) == Pause::None);
        }
        wording
    }

    /// The passages near a wording. Those that have it are of an unknown route so far.
    fn near(&self, pattern: &Pattern) -> Vec<Near> {
        let least = pattern.enough().min((NEAR * pattern.weight).max(LEAST));
        let least = least.min(A_PART.max(0.4 * pattern.weight));
        // What has fewer of its words can be neither a part of it nor a witness by its route.
        let words = least.max(A_PART.min(BY_ROUTE * pattern.weight));
        let mut near = self.worth(pattern, &places::find(self.index, pattern, words), least);
        self.add_by_route(pattern, &mut near);
        near
    }

    /// Those of some `places` in which a wording is worth `least`.
    fn worth(&self, pattern: &Pattern, places: &[(DocId, Range<usize>)], least: f32) -> Vec<Near> {
        let index = self.index;
        let is_common = places.len() > MANY_PLACES;
        let docs = Vec::from_iter(places.chunk_by(|a, b| a.0 == b.0));
        let near = halves::map(docs, |places| {
            let (id, doc) = (places[0].0, index.doc(places[0].0));
            let fits = places.iter().filter_map(|(_, words)| {
                let forms = index.glance(&doc, words.clone());
                let within = if is_common { pattern.may_be_in(&forms)? } else { 0..forms.len() };
                pattern.fit(self, &forms[within.clone()], words.start + within.start)
            });
            // Names in a chain may have the roots of a saying.
            let fits = fits.filter(|fit| fit.span.end > doc.chain as usize || fit.is_word_for_word);
            // The first place where it stands heads a critic's entry.
            let fit = fits.reduce(|a, b| {
                if pattern.is_in(&a) || !pattern.is_in(&b) && a.worth >= b.worth { a } else { b }
            });
            let fit = fit.filter(|fit| fit.worth >= least && !index.stop.is_due())?;
            let own = pattern.weight_of(&fit.covers);
            let relation = match () {
                () if pattern.is_in(&fit) => Relation::RouteUnknown,
                () if fit.is_literal && !fit.differs && fit.worth >= A_PART.max(0.9 * own) => {
                    Relation::Partial
                }
                () if fit.linked >= NEAR * pattern.weight
                    && (fit.is_literal || fit.is_word_for_word) =>
                {
                    Relation::Related
                }
                () => return None,
            };
            Some(Near { member: self.holder(id, &fit, pattern, relation), fit })
        });
        near.into_iter().flatten().collect()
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
            has_both_ends: fit.covers.start <= 1
                && fit.covers.end + 1 >= pattern.slots.len()
                && fit.has_rarest_word,
            is_after_report: self.is_after_report(&passage, fit.span.start),
            share,
            closeness: share * (0.9 + 0.1 * of_text.min(1.0)),
        }
    }
}
