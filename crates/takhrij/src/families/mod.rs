//! A report's family: its witnesses in all the books, found on demand by its text.
//!
//! `candidates` finds docs, `route` compares their chains, `gather` sorts them, and `widen`
//! adds distant versions. `copying` says who has it from whom, `texts` chooses what to collate, and
//! `graph` merges the chains.

mod candidates;
pub(crate) mod copying;
pub(crate) mod cues;
mod extent;
mod gather;
pub(crate) mod graph;
mod route;
pub(crate) mod texts;
mod widen;

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::Role;
use takhrij_text::names::Name;
use takhrij_text::{chain, token};

use crate::matching::changes::Comparison;
use crate::matching::passage::Passage;
use crate::matching::wording::{UNKNOWN, Word, weight};
use crate::storage::index::{DocId, Index};
use crate::storage::witness::is_critical;
use cues::Cues;

/// How many candidates are compared at most. The most famous reports have about 1,000 copies.
const MOST_CANDIDATES: usize = 2_500;
/// No report is longer.
const MOST_WORDS: usize = 10_000;

/// A paste of this weight that is a small part of its match is a saying with a family of its own.
const A_SAYING: f32 = 12.0;

/// The witnesses of one report.
pub(crate) struct Family {
    /// By relation, then by the compiler's death. The anchor is among them.
    pub(crate) members: Vec<Member>,
    /// The doc of the member that was asked about, or that is closest to the text.
    pub(crate) anchor: DocId,
    /// The wording and the narrators that the members were compared with.
    wording: Vec<Word>,
    narrators: Vec<Name>,
}

/// Why a `ref` or a text has no family.
pub(crate) enum NoFamily {
    /// Reports that quote a verse are not its witnesses.
    Verse,
    ChainWithoutText,
    /// It leaves its text to the report before it, and is not in the library.
    UnknownEntry,
}

/// How a witness stands to the report asked about, nearest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Relation {
    /// The same report, with the same earliest narrators.
    SameRoute,
    /// The same report, by another route or from another Companion.
    OtherRoute,
    /// The same report, where one of the two has no chain to compare.
    RouteUnknown,
    /// A part of the report.
    Partial,
    /// Another report, or a distant version, that shares much of its wording.
    Related,
}

impl Relation {
    /// Whether this is the same report, by any route.
    pub fn is_same(self) -> bool {
        self < Self::Partial
    }
}

/// One witness. Its ranges count the doc's `token::words`.
#[derive(Debug, Clone)]
pub(crate) struct Member {
    pub(crate) doc: DocId,
    pub(crate) relation: Relation,
    /// Its text, without chain and remarks.
    pub(crate) text: Range<usize>,
    /// The stretch that has the report's wording.
    pub(crate) shared: Range<usize>,
    /// The words before the text, which hold its chain if it has one.
    pub(crate) lead: Range<usize>,
    /// For a "the like of it" entry, the report that it follows.
    pub(crate) follows: Option<DocId>,
    narrators: Vec<Name>,
    /// Whether its chain ends at the same narrator as the report's.
    same_first_narrator: bool,
    /// How much of the report's wording it has, from 0 to 1.
    pub(crate) share: f32,
    /// That share, lowered for what it adds.
    pub(crate) closeness: f32,
}

impl Member {
    /// The stretch that has the report's wording.
    pub(crate) fn passage(&self) -> Passage {
        Passage { doc: self.doc, words: self.shared.clone() }
    }
}

/// The index, with the cue words looked up in it.
struct Reader<'a> {
    index: &'a Index,
    cues: Cues,
}

impl<'a> Reader<'a> {
    fn new(index: &'a Index) -> Self {
        Self { index, cues: Cues::new(&index.arabic) }
    }

    fn word(&self, form: u32) -> Word {
        let mut word = Word::new(self.index, form);
        word.weight = if self.cues.empty.contains(&form) { 0.0 } else { word.weight };
        word
    }

    /// The folded word at `at`, for the chain grammar. No report is unpacked for it.
    fn spelling(&self, forms: &[u32], at: usize) -> Option<&str> {
        let form = *forms.get(at)?;
        // A word that no book has may yet be a name.
        Some(if form == UNKNOWN { "؟" } else { self.index.arabic.spelling(form) })
    }

    fn words(&self, forms: &[u32]) -> Vec<Word> {
        forms.iter().map(|&form| self.word(form)).collect()
    }
}

impl Family {
    /// The family of the report that a paste was found in.
    pub(crate) fn of_match(index: &Index, found: &Comparison) -> Result<Self, NoFamily> {
        let (passage, role) = (&found.passage, found.witness.role);
        if role == Role::Verse {
            return Err(NoFamily::Verse);
        }
        Ok(Self::around(index, passage.doc, Some(passage.words.clone()), Some(role)))
    }

    pub(crate) fn of_doc(index: &Index, doc: DocId) -> Result<Self, NoFamily> {
        let is_report = index.work(doc).kind != Kind::Quran;
        is_report.then(|| Self::around(index, doc, None, None)).ok_or(NoFamily::Verse)
    }

    /// The family of a whole report in Arabic, which is its own best seed and brings its own chain.
    /// `None` for any other text, which has to be traced.
    pub(crate) fn of_report(index: &Index, text: &str) -> Option<Result<Self, NoFamily>> {
        let words = Some(token::words(text)).filter(|words| words.len() <= MOST_WORDS)?;
        let chain = Some(chain::matn_start(text, &words)).filter(|&chain| chain > 0)?;
        let reader = Reader::new(index);
        let form = |word: &token::Token| index.arabic.find_form(&word.folded).unwrap_or(UNKNOWN);
        let forms: Vec<u32> = words.iter().map(form).collect();
        if forms[chain..].iter().all(|form| reader.cues.empty.contains(form)) {
            return Some(Err(NoFamily::ChainWithoutText));
        }
        if reader.refers_back(&forms, chain) {
            let entry = reader.entry_like(&forms).ok_or(NoFamily::UnknownEntry);
            return Some(entry.and_then(|doc| Self::of_doc(index, doc)));
        }
        Self::of_text(&reader, &forms, chain).map(Ok)
    }

    /// `pasted` is the doc's role, where `core` is what a paste matched in it.
    fn around(
        index: &Index,
        asked: DocId,
        core: Option<Range<usize>>,
        pasted: Option<Role>,
    ) -> Self {
        let is_report = pasted.is_none_or(|role| role == Role::Report);
        let reader = Reader::new(index);
        let id = if core.is_none() { reader.antecedent(asked) } else { asked };
        let doc = index.doc(id);
        let forms = index.forms(&doc);
        let passage = reader.passage(forms, doc.chain as usize);
        let core = core.and_then(|core| {
            let core = core.start..core.end.min(forms.len());
            Some(core.clone().find(|&at| passage.words[at].weight > 0.0)?..core.end)
        });
        let text = match core {
            // In prose and in a critic's entry, the words around a saying are the author's.
            Some(core) if !is_report || is_critical(index.work(id).kind) => core,
            Some(core) => {
                let text = reader.text_around(&passage, &core);
                let [saying, all] = [&core, &text].map(|at| weight(&passage.words[at.clone()]));
                if pasted.is_some() && saying >= A_SAYING && saying < 0.6 * all {
                    core
                } else {
                    text
                }
            }
            None => reader.whole_text(&passage),
        };
        let lead = passage.lead(&text, &text);
        let wording = passage.words[text.clone()].to_vec();
        let narrators = reader.narrators(&forms[lead.clone()]);
        let mut members = reader.gather(&wording, &narrators, MOST_CANDIDATES);
        let own = Member {
            doc: id,
            relation: if route::is_route(&narrators) {
                Relation::SameRoute
            } else {
                Relation::RouteUnknown
            },
            shared: text.clone(),
            text,
            lead,
            follows: None,
            narrators: narrators.clone(),
            same_first_narrator: true,
            share: 1.0,
            closeness: 1.0,
        };
        let entry = (asked != id).then(|| reader.follower(&own, asked, &own.narrators));
        for member in entry.into_iter().chain([own]) {
            let ring = index.first_copy(member.doc);
            members.retain(|other| index.first_copy(other.doc) != ring);
            members.push(member);
        }
        Self { members, anchor: asked, wording, narrators }.sorted(index)
    }

    fn of_text(reader: &Reader, forms: &[u32], chain: usize) -> Option<Self> {
        let passage = reader.passage(forms, chain);
        let text = reader.whole_text(&passage);
        let wording = passage.words[text.clone()].to_vec();
        let known = wording.iter().filter(|word| word.stem != UNKNOWN).count();
        if 10 * known < 9 * text.len() || weight(&wording) <= 0.0 {
            return None;
        }
        let narrators = reader.narrators(&forms[passage.lead(&text, &text)]);
        let members = reader.gather(&wording, &narrators, MOST_CANDIDATES);
        let nearness = |member: &&Member| {
            let shared = route::chain_overlap(&narrators, &member.narrators).shared;
            let others = member.narrators.len() - shared;
            member.closeness + 0.02 * shared as f32 - 0.005 * others as f32
        };
        let same = members.iter().filter(|member| member.relation.is_same());
        let anchor = same.rev().max_by(|a, b| nearness(a).total_cmp(&nearness(b)))?.doc;
        Some(Self { members, anchor, wording, narrators }.sorted(reader.index))
    }

    fn sorted(mut self, index: &Index) -> Self {
        self.members.sort_by_key(|member| (member.relation, index.died(member.doc), member.doc));
        self
    }

    /// The witnesses of the report itself, by any route.
    pub(crate) fn same(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.relation.is_same())
    }

    /// Whether a witness may have the report from the same earliest narrator. Takhrij counts another
    /// Companion's account as a report of its own, however close its words.
    pub(crate) fn may_share_first_narrator(&self, member: &Member) -> bool {
        self.narrators.is_empty()
            || member.same_first_narrator
            || member.relation != Relation::OtherRoute && member.narrators.is_empty()
            || member.relation == Relation::SameRoute
    }

    /// The witness whose compiler died first, of those that pass `test`. A critic's book counts
    /// only if no other has it.
    pub(crate) fn earliest(
        &self,
        index: &Index,
        test: impl Fn(&Member) -> bool,
    ) -> Option<&Member> {
        let dated = self.same().filter(|m| test(m) && index.work(m.doc).died.is_some());
        dated.min_by_key(|member| {
            let critical = is_critical(index.work(member.doc).kind);
            (critical, index.died(member.doc), member.follows.is_some(), member.relation)
        })
    }
}
