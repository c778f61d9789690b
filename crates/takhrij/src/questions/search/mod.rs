//! Searching for words and phrases, in the Arabic and in the translations.

mod query;
mod side;
mod snippet;

use std::ops::Range;

use serde::Deserialize;
use takhrij_messages::{Message, msg, say};
use takhrij_text::token::Script;

use super::library::Library;
use crate::answers::search::{SearchHit, SearchResults, Snippet};
use crate::error::Result;
use crate::storage::filter::Filter;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;
use query::{Clause, Query};
use side::{Pattern, Side};

/// Only this many hits, those of the most cited works, are read to see how close their words stand.
const MEASURED: usize = 2_000;
const LARGEST_PAGE: usize = 1_000;

/// Where to search, and which hits to give.
#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The works to look in.
    pub filter: Filter,
    /// An ISO 639-1 code. By default the Arabic, or else the language with the most hits.
    pub language: Option<String>,
    /// Whether to search the editors' own passages too.
    pub editors: bool,
    /// The page, from 1.
    pub page: usize,
    /// Hits on a page, up to 1,000.
    pub per_page: usize,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { filter: Filter::default(), language: None, editors: false, page: 1, per_page: 10 }
    }
}

/// The hits of the clauses in one script.
struct Matches<'a> {
    side: Side<'a>,
    patterns: Vec<Pattern>,
    /// Each witness's first copy with its first matching unit, by first copy.
    hits: Vec<(DocId, u32)>,
}

impl Matches<'_> {
    fn unit_of(&self, witness: DocId) -> Option<u32> {
        self.hits.binary_search_by_key(&witness, |hit| hit.0).ok().map(|at| self.hits[at].1)
    }
}

struct Searcher<'a> {
    index: &'a Index,
    options: &'a SearchOptions,
    scope: Vec<Range<DocId>>,
    /// The Arabic first.
    sides: Vec<Side<'a>>,
}

impl Library {
    /// The ISO 639-1 codes of the languages that can be searched, Arabic first.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        ["ar"].into_iter().chain(self.books.translations.languages().iter().map(String::as_str))
    }

    /// Finds the witnesses that have every word and `"phrase"` of `query`, and no `-word`.
    pub fn search(&self, query: &str, options: &SearchOptions) -> Result<SearchResults> {
        self.books.vouch(|| {
            if options.page == 0 || !(1..=LARGEST_PAGE).contains(&options.per_page) {
                return Err(self.books.refusal(msg!(page_out_of_range, most = LARGEST_PAGE)));
            }
            let query = Query::parse(query).map_err(|cause| self.books.refusal(cause))?;
            let searcher = Searcher::new(&self.books, options)?;
            let any_arabic = query.wanted.iter().any(|clause| clause.has(Script::Arabic));
            let (arabic, other): (Vec<&Clause>, Vec<&Clause>) =
                query.wanted.iter().partition(|clause| {
                    clause.has(Script::Arabic) || (any_arabic && clause.has(Script::Digits))
                });
            let groups = [other, arabic].into_iter().filter(|clauses| !clauses.is_empty());
            let groups: Option<Vec<Matches>> =
                groups.map(|clauses| searcher.best(&clauses)).collect();
            let groups = groups.unwrap_or_default();
            let order = searcher.order(&groups, &query.excluded);

            let skipped = (options.page - 1).saturating_mul(options.per_page);
            let shown = order.iter().skip(skipped).take(options.per_page);
            let hits = shown.map(|&(witness, unit)| {
                self.books.stop.check()?;
                let units =
                    groups.iter().filter_map(|group| Some((group, group.unit_of(witness)?)));
                let snippets = units.map(|(Matches { side, patterns, .. }, unit)| {
                    Snippet::cut(*side, unit, &side.find(patterns, unit))
                });
                let witness = Witness::read(&self.books, groups[0].side.doc(unit))?;
                Ok(SearchHit { witness, snippets: snippets.collect::<Result<_>>()? })
            });
            let hits: Vec<SearchHit> = hits.collect::<Result<_>>()?;
            let pages = order.len().div_ceil(options.per_page);
            let advice = match (hits.len(), pages) {
                (0, 0) => self.books.locale.say_each(&searcher.advice(&query)),
                (0, _) => vec![say!(self.books, last_page, pages)],
                _ => Vec::new(),
            };
            Ok(SearchResults { total: order.len(), page: options.page, pages, hits, advice })
        })
    }
}

impl<'a> Searcher<'a> {
    fn new(index: &'a Index, options: &'a SearchOptions) -> Result<Self> {
        let languages = (0..index.translations.languages().len() as u32).map(Some);
        let all = [None].into_iter().chain(languages).map(|language| Side { index, language });
        let chosen = |side: &Side| {
            options.language.as_ref().is_none_or(|code| code.eq_ignore_ascii_case(side.code()))
        };
        let sides: Vec<Side> = all.clone().filter(chosen).collect();
        if sides.is_empty() {
            let held = Message::list(all.map(|side| side.code()));
            return Err(index.refusal(msg!(languages_held, held)));
        }
        Ok(Self { index, options, scope: options.filter.scope(index)?, sides })
    }

    /// The hits on the side that the clauses are likeliest to be meant for.
    fn best(&self, clauses: &[&Clause]) -> Option<Matches<'a>> {
        let mut found = self.sides.iter().filter_map(|&side| self.matches(side, clauses));
        let first = found.next()?;
        if first.side.language.is_none() && clauses.iter().any(|c| c.has(Script::Arabic)) {
            return Some(first);
        }
        Some(found.fold(first, |a, b| if b.hits.len() > a.hits.len() { b } else { a }))
    }

    fn matches(&self, side: Side<'a>, clauses: &[&Clause]) -> Option<Matches<'a>> {
        let patterns: Vec<Pattern> =
            clauses.iter().map(|clause| side.pattern(clause)).collect::<Option<_>>()?;
        let hit = |unit| {
            let doc = side.doc(unit);
            let range = self.scope.get(self.scope.partition_point(|docs| docs.end <= doc))?;
            let allowed = self.options.editors || !self.index.doc(doc).by_editor();
            (allowed && range.contains(&doc)).then(|| (self.index.first_copy(doc), unit))
        };
        let mut hits: Vec<(DocId, u32)> =
            side.units(&patterns).into_iter().filter_map(hit).collect();
        hits.sort();
        hits.dedup_by_key(|hit| hit.0);
        (!hits.is_empty()).then_some(Matches { side, patterns, hits })
    }

    /// The first group's hits that are in the others and not excluded: closest first, then by how
    /// often the work is cited, then in the library's order.
    fn order(&self, groups: &[Matches], excluded: &[Clause]) -> Vec<(DocId, u32)> {
        let Some((main, others)) = groups.split_first() else { return Vec::new() };
        let mut hits = main.hits.clone();
        hits.retain(|hit| others.iter().all(|other| other.unit_of(hit.0).is_some()));
        for clause in excluded.iter().take_while(|_| !self.index.stop.is_due()) {
            let arabic = clause.has(Script::Arabic);
            let same_script =
                groups.iter().find(|group| group.side.language.is_none() == arabic).map(|g| g.side);
            let unwanted = match same_script {
                Some(side) => self.matches(side, &[clause]),
                None => self.matches(main.side, &[clause]).or_else(|| self.best(&[clause])),
            };
            hits.retain(|hit| unwanted.as_ref().is_none_or(|found| found.unit_of(hit.0).is_none()));
        }
        // Hits are in the order of the works, so whole runs can be moved.
        let mut runs: Vec<&[(DocId, u32)]> = Vec::new();
        let mut rest = &hits[..];
        for held in &self.index.editions {
            let (run, after) = rest.split_at(rest.partition_point(|hit| hit.0 < held.docs.end));
            runs.extend((!run.is_empty()).then_some(run));
            rest = after;
        }
        runs.sort_by_key(|run| self.index.precedence(run[0].0));
        let mut hits = runs.concat();
        let measured = hits.len().min(MEASURED);
        hits[..measured].sort_by_cached_key(|&(_, unit)| {
            let found = main.side.find(&main.patterns, unit);
            let doc = self.index.doc(main.side.doc(unit));
            let apart = (found.tightest.len() / main.patterns.len().max(1)).max(1).ilog(3);
            (doc.by_editor(), apart, !found.as_typed)
        });
        hits
    }

    fn advice(&self, query: &Query) -> Vec<Message> {
        let mut advice = Vec::new();
        for word in query.wanted.iter().flat_map(|clause| &clause.words) {
            let alone = Clause { words: vec![word.clone()], exact: false };
            if self.sides.iter().all(|side| side.pattern(&alone).is_none()) {
                advice.push(msg!(word_not_found, word = &*word.folded));
            }
        }
        let translated = query.wanted.iter().any(|clause| !clause.has(Script::Arabic));
        advice.extend([
            msg!(advice_unquote).when(query.wanted.iter().any(|clause| clause.exact)),
            msg!(advice_fewer_words).when(query.wanted.len() > 1),
            msg!(advice_drop_exclusion).when(!query.excluded.is_empty()),
            msg!(advice_drop_filter).when(!self.options.filter.is_empty()),
            if translated { msg!(advice_trace_translation) } else { msg!(advice_trace) },
        ]);
        advice
    }
}
