//! Sorting the candidates into a family.

use rustc_hash::FxHashMap;
use takhrij_text::names::Name;

use super::route::{ChainOverlap, chain_overlap, is_route};
use super::{Member, Reader, Relation, candidates};
use crate::halves;
use crate::matching::wording::{Seed, Word, weight};
use crate::storage::index::{DocId, Index};

/// After this many candidates in a row that are no kin, the rest are taken to be none either.
const PATIENCE: usize = 150;
/// How many are weighed before that is asked.
const AT_A_TIME: usize = 96;

/// What a candidate has in common with the seed.
#[derive(Debug)]
struct Evidence {
    /// The weight of the shared words.
    shared: f32,
    /// That weight as a share of the seed, of the candidate's text, and of the stretch it lies in.
    of_seed: f32,
    of_text: f32,
    of_span: f32,
    /// The share of it that is in shared phrases.
    phrased: f32,
    chains: ChainOverlap,
}

impl Evidence {
    /// Shared narrators find nothing, but they lower the wording that it takes to be one report.
    fn relation(&self) -> Option<Relation> {
        let Self { shared, of_seed, of_text, of_span, phrased, chains } = *self;
        let wanted = match chains {
            ChainOverlap { same_route: true, .. } => 0.42,
            ChainOverlap { same_first_narrator: true, .. } => 0.52,
            // With no narrators in common, a few words must be nearly all there is.
            _ if shared < 16.0 => 0.8,
            _ if phrased < 0.75 => 0.85,
            _ => 0.68,
        };
        let kin = chains.same_route || chains.same_first_narrator;
        // A few words inside a long text are a common phrase, unless they stand there as they are.
        let telling = shared >= 22.0 || of_text >= 0.45 || (of_seed >= 0.9 && of_span >= 0.8);
        let excerpt = of_text >= wanted + 0.12 && of_text >= 1.4 * of_seed && of_seed < 0.6;
        let enough = of_seed >= wanted || (of_seed >= wanted - 0.1 && of_text >= wanted + 0.06);
        if enough && of_span >= wanted - 0.12 && telling && !excerpt {
            return Some(chains.relation());
        }
        let excerpt = excerpt && (of_seed >= 0.08 || shared >= 30.0);
        let quoted = of_span >= 0.85 && phrased >= 0.9 && shared >= 40.0 && !chains.comparable;
        if (excerpt && shared >= if kin || phrased > 0.95 { 10.0 } else { 16.0 }) || quoted {
            return Some(Relation::Partial);
        }
        let both = (of_seed * of_text.max(of_span / 3.0)).sqrt();
        let related = match chains {
            ChainOverlap { same_route: true, .. } => both >= 0.12 && shared >= 7.0,
            ChainOverlap { same_first_narrator: true, .. } => {
                (both >= 0.2 && shared >= 7.5) || (both >= 0.12 && shared >= 22.0)
            }
            _ => {
                (both >= 0.33 && shared >= 14.0)
                    || (both >= 0.25 && shared >= 12.0 && of_span >= 0.9)
                    || (both >= 0.2 && shared * phrased >= 60.0)
            }
        };
        related.then_some(Relation::Related)
    }
}

impl Reader<'_> {
    /// The witnesses of the text `words`, which came by `narrators`, among `most` candidates.
    pub(super) fn gather(&self, words: &[Word], narrators: &[Name], most: usize) -> Vec<Member> {
        let index = self.index;
        let mut seed = Seed::new(words.to_vec());
        let found = candidates::find(index, &seed, most);
        for verse in found.verses {
            seed.discount(&self.words(index.forms(&index.doc(verse))));
        }
        let (mut members, mut misses) = (Vec::new(), 0);
        let weighed = |docs: &[DocId]| halves::map(docs, |&doc| self.weigh(&seed, narrators, doc));
        for member in found.docs.chunks(AT_A_TIME).flat_map(weighed) {
            misses = if member.is_some() { 0 } else { misses + 1 };
            members.extend(member);
            if misses > PATIENCE || index.stop.is_due() {
                break;
            }
        }
        members.extend(self.followers_of(&members, narrators));
        one_for_each_witness(index, members)
    }

    /// The entries that leave their text to one of the `members`.
    pub(super) fn followers_of(&self, members: &[Member], narrators: &[Name]) -> Vec<Member> {
        let mut followers = Vec::new();
        for member in members {
            // "The like of it" means the last text of the entry before.
            let words = self.index.doc(member.doc).words as usize;
            if member.relation != Relation::Related && words - member.text.end <= 60 {
                followers.extend(
                    self.followers(member.doc).map(|doc| self.follower(member, doc, narrators)),
                );
            }
        }
        followers
    }

    fn weigh(&self, seed: &Seed, ours: &[Name], id: DocId) -> Option<Member> {
        let doc = self.index.doc(id);
        let passage = self.passage(self.index.forms(&doc), doc.chain as usize);
        let overlap = seed.overlap(&passage.words);
        let whole = weight(&seed.words);
        if overlap.shared <= 0.0 || overlap.shared < (0.5 * whole).min(7.0) {
            return None;
        }
        let shared = overlap.span;
        let text = self.text_around(&passage, &shared);
        let lead = passage.lead(&text, &shared);
        let narrators = self.narrators(&passage.forms[lead.clone()]);
        let own = weight(&passage.words[text.clone()]);
        let is_after_report = self.is_after_report(&passage, shared.start);
        let evidence = Evidence {
            shared: overlap.shared,
            of_seed: overlap.shared / whole,
            of_text: (overlap.shared / own).min(1.0),
            of_span: (overlap.shared / overlap.spanned).min(1.0),
            phrased: overlap.phrased / overlap.shared,
            chains: chain_overlap(ours, &narrators),
        };
        Some(Member {
            doc: id,
            relation: evidence.relation()?,
            text,
            shared,
            follows: None,
            lead,
            narrators,
            same_first_narrator: evidence.chains.same_first_narrator,
            has_both_ends: true,
            is_after_report,
            share: evidence.of_seed,
            closeness: evidence.of_seed * evidence.of_text.max(0.8 * evidence.of_span),
        })
    }

    pub(super) fn follower(&self, report: &Member, id: DocId, ours: &[Name]) -> Member {
        let doc = self.index.doc(id);
        let forms = self.index.forms(&doc);
        let chain = forms.len().min(doc.chain as usize);
        let narrators = self.narrators(&forms[..chain]);
        // "With this chain" leaves the upper part to the report before.
        let joins = !chain_overlap(&report.narrators, &narrators).same_first_narrator
            && !takhrij_text::names::align(&report.narrators, &narrators).is_empty();
        let relation = match report.relation {
            Relation::Partial => Relation::Partial,
            _ if chain_overlap(ours, &narrators).same_route => Relation::SameRoute,
            relation if joins => relation,
            _ if is_route(ours) && is_route(&narrators) => Relation::OtherRoute,
            _ => Relation::RouteUnknown,
        };
        Member {
            doc: id,
            relation,
            text: chain..forms.len(),
            shared: chain..chain,
            follows: Some(report.doc),
            lead: 0..chain,
            same_first_narrator: chain_overlap(ours, &narrators).same_first_narrator
                || (joins && report.same_first_narrator),
            narrators,
            has_both_ends: report.has_both_ends,
            is_after_report: report.is_after_report,
            share: report.share,
            closeness: 0.0,
        }
    }
}

/// Keeps one copy of each report: the preferred edition's, unless another is clearly nearer.
pub(super) fn one_for_each_witness(index: &Index, mut members: Vec<Member>) -> Vec<Member> {
    members.sort_by_key(|member| (member.doc, member.relation));
    let mut kept: Vec<Member> = Vec::new();
    let mut places = FxHashMap::<DocId, usize>::default();
    for member in members {
        let same_text = index.same_text(member.doc);
        let at = same_text.iter().find_map(|doc| places.get(doc)).copied().unwrap_or(kept.len());
        places.insert(same_text[0], at);
        let Some(other) = kept.get_mut(at) else {
            kept.push(member);
            continue;
        };
        let promoted = member.relation.is_same() && !other.relation.is_same();
        let nearer = member.share > other.share + 0.15 && member.follows.is_none();
        let whole = index.doc(other.doc).is_incomplete() && member.relation <= other.relation;
        if promoted || nearer || whole {
            *other = member;
        }
    }
    kept
}
