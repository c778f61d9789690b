//! The reports that a search reaches in one part of the library, and the verdict on the first.

use std::ops::Range;

use super::leads::Leads;
use super::reports::{FINALISTS, Group, rank};
use super::sameness::Matched;
use super::score::{Feature, value_of};
use super::search::Search;
use super::search::hit::Hit;
use super::verdict::{self, Judgment, Verdict};
use crate::storage::index::DocId;

const MOST_CANDIDATES: usize = 600;
const AT_A_GLANCE: usize = 90;
/// In log odds.
const HOPELESS: f32 = -1.0;
/// A report that is found does not rule out a cited one whose odds are this near.
const CLOSE: f32 = 5.0;
/// The share of a paste that the cited one must then have words for.
const NEARLY_ALL: f32 = 0.8;

pub(super) struct Ranking {
    pub(super) groups: Vec<Group>,
    pub(super) judgment: Judgment,
}

impl Ranking {
    pub(super) fn within(search: &Search, scope: &[Range<DocId>]) -> Self {
        Self::with_leads(search, scope, &Leads::default())
    }

    /// A quick ranking of the likeliest candidates alone. With so few rivals its verdict errs towards found.
    pub(super) fn at_a_glance(search: &Search, scope: &[Range<DocId>]) -> Self {
        let mut hits = search.hits(scope, AT_A_GLANCE);
        hits.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        Self::among(search, hits)
    }

    /// The log odds that the first report is the source, or the least number where none were weighed.
    pub(super) fn log_odds(&self, search: &Search) -> f32 {
        match &self.judgment.features[..] {
            [] => f32::MIN,
            features => search.query.weights.verdict.score(features),
        }
    }

    /// Whether a translation is nowhere near being found.
    pub(super) fn is_hopeless(&self, search: &Search) -> bool {
        !self.judgment.features.is_empty() && self.log_odds(search) < HOPELESS
    }

    /// As [`Self::within`], with the hits that citations lead to.
    pub(super) fn with_leads(search: &Search, scope: &[Range<DocId>], leads: &Leads) -> Self {
        let mut hits = search.hits(scope, MOST_CANDIDATES);
        let uncited = (!leads.hits().is_empty()).then(|| hits.clone());
        hits.retain(|hit| leads.hits().iter().all(|lead| lead.doc != hit.doc));
        let in_scope = |lead: &&Hit| scope.iter().any(|docs| docs.contains(&lead.doc));
        hits.extend(leads.hits().iter().filter(in_scope).cloned());
        hits.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        for hit in hits.iter_mut().take(FINALISTS) {
            hit.credited = leads.are_credited_in(search.index, hit);
        }
        let mut ranking = Self::among(search, hits);
        ranking.look_where_cited(search);
        // The cited work's witness may fit worse than another's, and must not hide that one.
        let uncited = uncited.filter(|_| !ranking.is_found()).map(|hits| Self::among(search, hits));
        let is_hidden = |other: &Self| {
            ranking.judgment.verdict == Verdict::NotFound || ranking.has_the_report_of(other)
        };
        uncited.filter(|other| other.is_found() && is_hidden(other)).unwrap_or(ranking)
    }

    /// A loose retelling may be lost among all the books, and yet be plain in the one that it cites.
    fn look_where_cited(&mut self, search: &Search) {
        let cited = self.groups.iter().position(|group| group.lead > 0.0);
        let is_close = |at: usize| self.groups[0].odds - self.groups[at].odds < CLOSE;
        let Some(at) = cited.filter(|&at| at > 0 && (!self.is_found() || is_close(at))) else {
            return;
        };
        self.groups[..=at].rotate_right(1);
        let judgment = verdict::judge(search, &self.groups);
        let matched = |at: usize| Matched::of(search.index, &self.groups[at].hits[0]);
        let covered = value_of(&self.groups[0].features, Feature::PasteCovered);
        match judgment.verdict {
            Verdict::Found => self.judgment = judgment,
            // It is another wording of the one that was found.
            _ if self.is_found() && covered >= NEARLY_ALL && matched(1).is_in(&matched(0)) => {}
            _ => self.groups[..=at].rotate_left(1),
        }
    }

    pub(super) fn among(search: &Search, hits: Vec<Hit>) -> Self {
        let groups = rank(search, hits);
        Self { judgment: verdict::judge(search, &groups), groups }
    }

    /// The search for the paste read backwards, if it is Arabic from a PDF that reads better so.
    pub(super) fn backwards<'a>(
        &self,
        search: &Search<'a>,
        text: &str,
        scope: &[Range<DocId>],
    ) -> Option<(Search<'a>, Self)> {
        let falling = self.first().is_some_and(Hit::runs_backwards);
        let reading = search.reading.reversed(search.index, text, falling)?;
        let reversed = Search::new(search.index, reading);
        let other = Self::within(&reversed, scope);
        (other.is_found() && other.score() > self.score()).then_some((reversed, other))
    }

    pub(super) fn first(&self) -> Option<&Hit> {
        self.groups.first()?.hits.first()
    }

    /// Whether the two put the same report first.
    pub(super) fn has_the_report_of(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|own| own.groups.first().map_or(&[][..], |first| &first.hits));
        ours.iter().any(|hit| theirs.iter().any(|own| own.doc == hit.doc))
    }

    pub(super) fn is_found(&self) -> bool {
        self.judgment.verdict == Verdict::Found
    }

    pub(super) fn score(&self) -> f32 {
        self.groups.first().map_or(0.0, |group| group.best)
    }
}
