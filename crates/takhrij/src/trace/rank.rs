//! Aligning the paste with each candidate, and putting the witnesses in order.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;
use takhrij_corpus::catalog::Kind;
use takhrij_text::align::{Alignment, Link, align};

use super::candidates::Candidate;
use super::query::Query;
use super::tune;
use crate::index::{DocId, Index};
use crate::witness::is_critical;

/// How many candidates are aligned in both directions.
const FINALISTS: usize = 60;
/// The share of one passage's weight that another must hold to be the same report.
const SAME_REPORT: f32 = 0.5;

/// A doc aligned with the paste.
#[derive(Clone)]
pub(super) struct Hit {
    pub(super) doc: DocId,
    pub(super) score: f32,
    /// From the paste to the Arabic.
    pub(super) forward: Alignment,
    /// From the Arabic to the paste.
    pub(super) backward: Alignment,
    region: Range<u32>,
}

impl Hit {
    fn one_way(index: &Index, query: &Query, candidate: Candidate, reach: u32) -> Self {
        let doc = index.doc(candidate.doc);
        let centre = candidate.centre;
        let region = centre.saturating_sub(reach)..centre.saturating_add(reach).min(doc.words);
        let forward = align(
            &by_from(query.links(index, &doc, region.clone()), query.words.len()),
            &query.order,
        )
        .counted_once(tune("beside", 0.3));
        Self {
            doc: candidate.doc,
            score: forward.score,
            forward,
            backward: Alignment::default(),
            region,
        }
    }

    /// Several words of the paste can lean on one Arabic word. The way back counts it once.
    fn both_ways(mut self, index: &Index, query: &Query) -> Self {
        let linked = self.forward.links.iter().map(|(link, _)| link.to);
        let region =
            linked.clone().min().unwrap_or(0).saturating_sub(3)..linked.max().unwrap_or(0) + 4;
        let links =
            query.links(index, &index.doc(self.doc), region.start..region.end.min(self.region.end));
        let flip = |link: Link| Link::new(link.to, link.from, link.evidence);
        self.backward = align(&links.into_iter().map(flip).collect::<Vec<_>>(), &query.order)
            .counted_once(tune("beside", 0.3));
        let back = tune("rev", 0.5);
        self.score = (1.0 - back) * self.forward.score + back * self.backward.score;
        self
    }

    /// Aligns the whole of a doc.
    pub(super) fn whole(index: &Index, query: &Query, doc: DocId) -> Self {
        Self::one_way(index, query, Candidate { doc, centre: 0 }, u32::MAX).both_ways(index, query)
    }

    /// The Arabic words from the first firm link to the last.
    pub(super) fn span(&self) -> Range<u32> {
        let linked = self.forward.links.iter().map(|(link, _)| link.to);
        let agreed =
            |to: &u32| self.backward.links.binary_search_by_key(to, |(link, _)| link.from).is_ok();
        let firm = linked.filter(agreed);
        firm.clone().min().unwrap_or(0)..firm.max().map_or(0, |last| last + 1)
    }

    fn stems<'a>(&self, index: &'a Index, range: Range<u32>) -> impl Iterator<Item = u32> + 'a {
        let forms = index.forms(&index.doc(self.doc));
        let forms = forms.get(range.start as usize..(range.end as usize).min(forms.len()));
        forms.unwrap_or_default().iter().map(|&form| index.arabic.form(form).stem)
    }

    /// Whether `other` has most of the wording that was matched here, by rarity.
    pub(super) fn is_same_report(&self, index: &Index, other: &Self) -> bool {
        let (own, theirs) = (self.span(), other.span());
        let margin = own.len() as u32 / 2 + 5;
        let near = theirs.start.saturating_sub(margin)..theirs.end + margin;
        let root = |stem| index.arabic.stem(stem).root;
        let held: FxHashSet<u32> = other.stems(index, near).map(root).collect();
        let total = index.arabic.word_count().max(100_000) as f32;
        let (mut shared, mut all) = (0.0, 0.0);
        let text = own.start.max(index.doc(self.doc).chain.min(own.end.saturating_sub(1)))..own.end;
        for stem in self.stems(index, text) {
            let weight =
                ((total / index.arabic.stem(stem).count.max(50) as f32).ln() - 4.0).max(0.1);
            all += weight;
            shared += if held.contains(&root(stem)) { weight } else { 0.0 };
        }
        shared >= tune("family", SAME_REPORT) * all
    }
}

/// A counting sort: the links come by Arabic position, and are needed by position in the paste.
fn by_from(links: Vec<Link>, words: usize) -> Vec<Link> {
    let mut starts = vec![0; words + 1];
    links.iter().for_each(|link| starts[link.from as usize + 1] += 1);
    (1..=words).for_each(|at| starts[at] += starts[at - 1]);
    let mut sorted = links.clone();
    for link in links {
        sorted[starts[link.from as usize]] = link;
        starts[link.from as usize] += 1;
    }
    sorted
}

/// One hit for each witness, closest wording first.
pub(super) fn rank(index: &Index, query: &Query, candidates: &[Candidate]) -> Vec<Hit> {
    let length = query.words.len() as u32;
    let reach = 64 + length + length / 4;
    let by_score = |hits: &mut Vec<Hit>| hits.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut hits: Vec<Hit> =
        candidates.iter().map(|&c| Hit::one_way(index, query, c, reach)).collect();
    hits.retain(|hit| hit.score > 0.0);
    by_score(&mut hits);
    hits.truncate(FINALISTS.min(8 + candidates.len() / 3));
    let mut hits: Vec<Hit> = hits.into_iter().map(|hit| hit.both_ways(index, query)).collect();
    by_score(&mut hits);

    let mut witnesses: Vec<Hit> = Vec::new();
    for hit in hits {
        if !witnesses.iter().any(|kept| is_copy(index, kept, &hit)) {
            witnesses.push(hit);
        }
    }
    order_near_equals(index, &mut witnesses);
    witnesses
}

/// Whether two hits are one report in two editions of a work, linked or not.
fn is_copy(index: &Index, kept: &Hit, hit: &Hit) -> bool {
    let (ours, theirs) = (index.held_edition(kept.doc), index.held_edition(hit.doc));
    if ours.work != theirs.work || ours.docs == theirs.docs {
        return false;
    }
    let (our_copies, their_copies) = (index.copies(kept.doc), index.copies(hit.doc));
    // A copy in the other's edition that is not the other shows them to be two reports.
    let apart = our_copies.iter().any(|copy| theirs.docs.contains(copy))
        || their_copies.iter().any(|copy| ours.docs.contains(copy));
    our_copies.contains(&hit.doc) || !apart && hit.is_same_report(index, kept)
}

/// How far below `score` a wording is still as close, for all that the score can tell.
pub(super) fn tolerance(score: f32) -> f32 {
    (tune("tol", 0.12) * score).clamp(tune("tolmin", 2.0), tune("tolmax", 9.0))
}

/// Among near-equals: sources before critics, the collections that people cite, then the earlier.
fn order_near_equals(index: &Index, hits: &mut [Hit]) {
    let mut rest = hits;
    while let Some(best) = rest.first().cloned() {
        let mut equals = 1;
        for at in 1..rest.len() {
            if rest[at].score >= best.score - tolerance(best.score)
                && best.is_same_report(index, &rest[at])
            {
                rest[equals..=at].rotate_right(1);
                equals += 1;
            }
        }
        let (group, after) = rest.split_at_mut(equals);
        group.sort_by_key(|hit| {
            let work = index.work(hit.doc);
            let about_others = is_critical(work.kind) || work.kind == Kind::Rijal;
            (about_others, Reverse(work.cited), work.died)
        });
        rest = after;
    }
}

/// The copy to show: the preferred edition, unless it lacks some of what was matched.
pub(super) fn best_copy(index: &Index, query: &Query, hit: &Hit) -> Hit {
    let own = Hit::whole(index, query, hit.doc);
    let preferred = index.copies(hit.doc).into_iter().take_while(|&copy| copy != hit.doc);
    let mut preferred = preferred.map(|copy| Hit::whole(index, query, copy));
    preferred.find(|copy| copy.score >= 0.85 * own.score).unwrap_or(own)
}
