//! A report's family: its witnesses in all the books, found on demand by its text.
//!
//! `candidates` finds docs, `wording` and `route` compare them, `gather` sorts them, `widen` adds
//! distant versions, `copying` says who has it from whom, and `parallels` and `compare` put the
//! answers together.

mod answer;
mod apparatus;
mod candidates;
mod compare;
mod copying;
mod cues;
mod extent;
mod gather;
mod parallels;
mod route;
mod widen;
mod wording;

use std::ops::Range;

pub use answer::{
    Counts, CriticsWords, Dependence, DependenceKind, FamilySummary, Lead, Parallel, Parallels,
    Relation,
};
pub use compare::{Collated, Collation, CollationRow, Reading};
pub use parallels::ParallelsOptions;
use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::Role;
use takhrij_text::names::Name;
use takhrij_text::{chain, token};

use crate::error::{Error, Result};
use crate::index::{DocId, Index};
use crate::offsets::CodePoints;
use crate::witness::is_critical;
use crate::{Library, Match, Span, TraceOptions, Verdict};
use cues::Cues;
use wording::{UNKNOWN, Word, weight};

/// How many candidates are compared at most. The most famous reports have about 1,000 copies.
const MOST_CANDIDATES: usize = 2_500;
/// No report is longer.
const MOST_WORDS: usize = 10_000;

/// A paste of this weight that is a small part of its match is a saying with a family of its own.
const A_SAYING: f32 = 12.0;

const A_VERSE: &str =
    "This is a verse of the Quran, not a report. `takhrij search` finds the reports that quote it.";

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
    same_top: bool,
    /// How much of the report's wording it has, from 0 to 1.
    share: f32,
    /// That share, lowered for what it adds.
    closeness: f32,
}

/// The index, with the cue words looked up in it.
struct Reader<'a> {
    index: &'a Index,
    cues: Cues,
    son: u32,
}

impl<'a> Reader<'a> {
    fn new(index: &'a Index) -> Self {
        let son = index.arabic.find_form("بن").unwrap_or(UNKNOWN);
        Self { index, cues: Cues::new(&index.arabic), son }
    }
}

impl Library {
    /// The family of a `ref` or a text, or a sentence on why there is none.
    pub(crate) fn family(&self, text: &str) -> Result<Result<Family, String>> {
        let index = &self.index;
        if let Some(doc) = resolve(index, text)? {
            let is_verse = index.work(doc).kind == Kind::Quran;
            return Ok(if is_verse {
                Err(A_VERSE.into())
            } else {
                Ok(Family::of(index, doc, None))
            });
        }
        let words = token::words(text);
        let chain = if words.len() <= MOST_WORDS { chain::matn_start(text, &words) } else { 0 };
        // A whole report in Arabic is its own best seed, and brings its own chain.
        if chain > 0 {
            let reader = Reader::new(index);
            let known = |word: &token::Token| index.arabic.find_form(&word.folded);
            let forms: Vec<u32> = words.iter().map(|word| known(word).unwrap_or(UNKNOWN)).collect();
            let has_text = !words[chain..]
                .iter()
                .all(|word| known(word).is_some_and(|form| reader.cues.empty.contains(&form)));
            if !has_text {
                return Ok(Err(
                    "This is a chain with no text, and parallels are found by the text.".into(),
                ));
            }
            if reader.refers_back(&forms, chain) {
                let entry = reader.entry_like(&forms).map(|doc| Family::of(index, doc, None));
                let unknown = "This chain leaves its text to the report before it, and was not found in the library. Give that report's text.";
                return Ok(entry.ok_or_else(|| unknown.to_owned()));
            }
            if let Some(family) = Family::of_text(&reader, &forms, chain) {
                return Ok(Ok(family));
            }
        }
        let trace = self.trace_with(text, &TraceOptions { family: false, ..Default::default() })?;
        let first = trace.matches.first().filter(|_| trace.verdict == Verdict::Found);
        let Some(first) = first else { return Ok(Err(trace.summary)) };
        Ok(Family::of_match(index, first).ok_or_else(|| A_VERSE.to_owned()))
    }
}

/// The doc that `text` names, if it has the form of a `ref`.
pub(crate) fn resolve(index: &Index, text: &str) -> Result<Option<DocId>> {
    let text = text.trim();
    if !text.contains('@') || text.contains(char::is_whitespace) {
        return Ok(None);
    }
    let shown: String = text.chars().take(80).collect();
    let unknown = || format!("no report held has the ref {shown}; `takhrij show` says why");
    index.resolve(text).map(Some).ok_or_else(|| Error::Input(unknown()))
}

/// The words of `text` that lie in `span`.
fn words_in(text: &str, [start, end]: Span) -> Range<usize> {
    let (points, words) = (CodePoints::new(text), token::words(text));
    let before = |point| words.partition_point(|word| points.span(word.span.clone())[0] < point);
    before(start)..before(end)
}

impl Family {
    /// The family of the report that a trace matched.
    pub(crate) fn of_match(index: &Index, found: &Match) -> Option<Self> {
        let doc = index.resolve(&found.witness.reference)?;
        // Reports that quote a verse are not its witnesses.
        if found.witness.role == Role::Verse {
            return None;
        }
        let matched = words_in(&found.witness.arabic, found.matched);
        Some(Self::around(index, doc, Some(matched), Some(found.witness.role)))
    }

    /// The family of a doc, or of the report in it that has the words `core`.
    pub(crate) fn of(index: &Index, doc: DocId, core: Option<Range<usize>>) -> Self {
        Self::around(index, doc, core, None)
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
            same_top: true,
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
            let shared = route::kinship(&narrators, &member.narrators).shared;
            let others = member.narrators.len() - shared;
            member.closeness + 0.02 * shared as f32 - 0.005 * others as f32
        };
        let same = members.iter().filter(|member| member.relation.is_same());
        let anchor = same.rev().max_by(|a, b| nearness(a).total_cmp(&nearness(b)))?.doc;
        Some(Self { members, anchor, wording, narrators }.sorted(reader.index))
    }

    fn sorted(mut self, index: &Index) -> Self {
        self.members.sort_by_key(|member| (member.relation, died(index, member.doc), member.doc));
        self
    }

    /// The witnesses of the report itself, by any route.
    pub(crate) fn same(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.relation.is_same())
    }

    /// Whether a witness may have the report from the same earliest narrator. Takhrij counts another
    /// Companion's account as a report of its own, however close its words.
    fn may_share_top(&self, member: &Member) -> bool {
        self.narrators.is_empty()
            || member.same_top
            || member.relation != Relation::OtherRoute && member.narrators.is_empty()
            || member.relation == Relation::SameRoute
    }

    /// The witness whose compiler died first, of those that pass `test`. A critic's book counts
    /// only if no other has it.
    fn earliest(&self, index: &Index, test: impl Fn(&Member) -> bool) -> Option<&Member> {
        let dated = self.same().filter(|m| test(m) && index.work(m.doc).died.is_some());
        dated.min_by_key(|member| {
            let critical = is_critical(index.work(member.doc).kind);
            (critical, died(index, member.doc), member.follows.is_some(), member.relation)
        })
    }
}

fn died(index: &Index, doc: DocId) -> u32 {
    index.work(doc).died.unwrap_or(u32::MAX)
}
