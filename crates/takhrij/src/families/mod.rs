//! The family of a report or a saying: its witnesses in all the books, found on demand by its text.
//!
//! For a report, `candidates` finds docs, `route` compares their chains, `gather` sorts them, and
//! `widen` adds distant versions. `saying` does the like for a few words, and `within` finds those in
//! a report. `accounts` arranges a family by Companion, `copying` says who has it from whom, `texts`
//! chooses what to collate, and `graph` merges the chains.

pub(crate) mod accounts;
mod candidates;
pub(crate) mod copying;
pub(crate) mod cues;
mod extent;
mod gather;
pub(crate) mod graph;
mod route;
mod saying;
mod speaker;
mod story;
pub(crate) mod texts;
mod widen;
mod within;

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::{Kind, Work};
use takhrij_corpus::report::Role;
use takhrij_text::names::Name;
use takhrij_text::{chain, token};

use crate::matching::changes::Comparison;
use crate::matching::finding::Finding;
use crate::matching::passage::Passage;
use crate::matching::wording::{UNKNOWN, Word, weight};
use crate::storage::index::{DocId, Index};
use crate::storage::witness::is_critical;
use cues::Cues;
use extent::DocWords;

/// How many candidates are compared at most. The most famous reports have about 1,000 copies.
const MOST_CANDIDATES: usize = 2_500;
/// No report is longer.
const MOST_WORDS: usize = 10_000;

/// A longer paste of this weight that is a small part of its match has a family of its own.
const A_SAYING: f32 = 12.0;
/// The most words of a saying that is pasted. A report of half as many is a saying too.
const LONGEST_SAYING: usize = 24;
/// Lighter words than these are a turn of speech.
const LIGHTEST_SAYING: f32 = 3.5;

/// The witnesses of one report.
pub(crate) struct Family {
    /// By relation, then by the compiler's death. The anchor is among them.
    pub(crate) members: Vec<Member>,
    /// The doc of the member that was asked about, or that is closest to the text.
    pub(crate) anchor: DocId,
    /// The wording and the narrators that the members were compared with.
    wording: Vec<Word>,
    narrators: Vec<Name>,
    /// For a saying, its usual wording, in the most cited witness that has it.
    pub(crate) saying: Option<Passage>,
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
    /// For a saying: whether it lacks no more than a word at either end.
    pub(crate) has_both_ends: bool,
    /// Whether it has the words only in a remark or a second report, which no grade is about.
    pub(crate) is_after_report: bool,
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

    /// Whether it gives a chain of some length, and does not just name the first narrator.
    pub(crate) fn has_own_chain(&self) -> bool {
        self.narrators.len() > 2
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

    /// The member that a family is gathered from.
    fn anchor(
        &self,
        doc: DocId,
        passage: &DocWords,
        text: Range<usize>,
        shared: Range<usize>,
    ) -> Member {
        let lead = passage.lead(&text, &shared);
        let narrators = self.narrators(&passage.forms[lead.clone()]);
        let is_route = route::is_route(&narrators);
        Member {
            doc,
            relation: if is_route { Relation::SameRoute } else { Relation::RouteUnknown },
            shared: shared.clone(),
            text,
            lead,
            follows: None,
            narrators,
            same_first_narrator: true,
            has_both_ends: true,
            is_after_report: self.is_after_report(passage, shared.start),
            share: 1.0,
            closeness: 1.0,
        }
    }

    fn could_be_saying(&self, passage: &Passage) -> bool {
        let rarity =
            passage.forms(self.index).iter().map(|&form| Word::new(self.index, form).weight);
        (2..=LONGEST_SAYING).contains(&passage.words.len())
            && rarity.sum::<f32>() >= LIGHTEST_SAYING
    }

    fn words(&self, forms: &[u32]) -> Vec<Word> {
        forms.iter().map(|&form| self.word(form)).collect()
    }
}

impl Family {
    /// The family of the report that a paste was found in.
    pub(crate) fn of_match(
        index: &Index,
        found: &Comparison,
        finding: &Finding,
    ) -> Result<Self, NoFamily> {
        let (passage, role) = (&found.passage, found.witness.role);
        if role == Role::Verse {
            return Err(NoFamily::Verse);
        }
        let reader = Reader::new(index);
        let is_ragged = found.is_translation;
        let words = if is_ragged { reader.in_whole_clauses(passage) } else { passage.clone() };
        let known = finding.sayings.iter().find(|known| {
            let others =
                finding.matches.iter().filter(|it| it.same_as_first && found.same_as_first);
            others.chain([found]).any(|it| reader.stands_at(known, &it.passage))
        });
        if known.is_some() || reader.could_be_saying(&words) {
            return Ok(Self::of_saying_in(
                &reader,
                known.unwrap_or(&words),
                is_ragged && known.is_none(),
                &words,
            ));
        }
        Ok(Self::around(index, passage.doc, Some(passage.words.clone()), Some(role)))
    }

    /// The family of these very words of a doc.
    pub(crate) fn of_words(index: &Index, words: &Passage) -> Result<Self, NoFamily> {
        match words.words.len() {
            _ if index.work(words.doc).kind == Kind::Quran => Err(NoFamily::Verse),
            2..=LONGEST_SAYING => Ok(Self::of_saying(&Reader::new(index), words)),
            _ => Ok(Self::around(index, words.doc, Some(words.words.clone()), Some(Role::Report))),
        }
    }

    fn of_saying(reader: &Reader, saying: &Passage) -> Self {
        Self::of_saying_in(reader, saying, false, saying)
    }

    /// The family of a `saying`, as seen from the passage that was `asked` about.
    fn of_saying_in(reader: &Reader, saying: &Passage, is_ragged: bool, asked: &Passage) -> Self {
        let (index, doc) = (reader.index, reader.index.doc(asked.doc));
        let passage = reader.passage(index.forms(&doc), doc.chain as usize);
        let text = reader.text_around(&passage, &asked.words);
        let mut own = reader.anchor(asked.doc, &passage, text, asked.words.clone());
        let (usual, mut members) = reader.saying(saying, is_ragged, &own.narrators);
        let (wording, narrators) = (reader.words(usual.forms(index)), own.narrators.clone());
        let same_text = index.same_text(own.doc);
        if let Some(at) =
            members.iter().position(|it| same_text.contains(&index.first_copy(it.doc)))
        {
            let found = members.swap_remove(at);
            own.shared = if found.doc == own.doc && found.follows.is_none() {
                found.shared
            } else {
                own.shared
            };
        }
        members.push(own);
        Self { members, anchor: asked.doc, wording, narrators, saying: Some(usual) }.sorted(index)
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
        let wording = passage.words[text.clone()].to_vec();
        let spoken = text.clone().find(|&at| passage.words[at].weight > 0.0).unwrap_or(text.end);
        let spoken = Passage { doc: id, words: spoken..text.end };
        if asked == id && (2..=LONGEST_SAYING / 2).contains(&spoken.words.len()) {
            return Self::of_saying(&reader, &spoken);
        }
        let own = reader.anchor(id, &passage, text.clone(), text);
        let narrators = own.narrators.clone();
        let mut members = reader.gather(&wording, &narrators, MOST_CANDIDATES);
        let entry = (asked != id).then(|| reader.follower(&own, asked, &own.narrators));
        for member in entry.into_iter().chain([own]) {
            let ring = index.first_copy(member.doc);
            members.retain(|other| index.first_copy(other.doc) != ring);
            members.push(member);
        }
        Self { members, anchor: asked, wording, narrators, saying: None }.sorted(index)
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
        Some(Self { members, anchor, wording, narrators, saying: None }.sorted(reader.index))
    }

    fn sorted(mut self, index: &Index) -> Self {
        self.members.sort_by_key(|member| (member.relation, index.died(member.doc), member.doc));
        self
    }

    /// The witnesses of the report itself, by any route.
    pub(crate) fn same(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.relation.is_same())
    }

    /// A member's wording of the saying, with the small words that open it.
    pub(crate) fn wording_in(index: &Index, member: &Member) -> Passage {
        Reader::new(index).with_openers(member.passage())
    }

    pub(crate) fn is_of_saying(&self) -> bool {
        self.saying.is_some()
    }

    pub(crate) fn is_only_in_critics_books(&self, index: &Index) -> bool {
        self.same().all(|member| is_critical(index.work(member.doc).kind))
    }

    /// Whether a witness may have the report from the same earliest narrator. Takhrij counts another
    /// Companion's account as a report of its own, however close its words. A saying is nobody's.
    pub(crate) fn may_share_first_narrator(&self, member: &Member) -> bool {
        self.is_of_saying()
            || self.narrators.is_empty()
            || member.same_first_narrator
            || member.relation != Relation::OtherRoute && member.narrators.is_empty()
            || member.relation == Relation::SameRoute
    }

    /// The witness whose compiler died first, of those that pass `test`. A critic's book is no source.
    pub(crate) fn earliest(
        &self,
        index: &Index,
        test: impl Fn(&Member) -> bool,
    ) -> Option<&Member> {
        let is_source = |work: &Work| work.died.is_some() && !is_critical(work.kind);
        let sources =
            self.same().filter(|member| test(member) && is_source(index.work(member.doc)));
        sources.min_by_key(|member| {
            let relation = Some(member.relation).filter(|_| !self.is_of_saying());
            (
                index.died(member.doc),
                member.follows.is_some(),
                relation,
                index.first_copy(member.doc),
            )
        })
    }
}
