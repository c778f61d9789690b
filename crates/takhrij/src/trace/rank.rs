//! Putting the hits in order: by report, and within a report by closeness of wording.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;
use takhrij_corpus::catalog::Kind;

use super::candidates::Candidate;
use super::hit::Hit;
use super::query::Query;
use super::tune;
use crate::index::Index;
use crate::witness::is_critical;

/// How many hits are sorted into reports.
const FINALISTS: usize = 80;
/// The share of one passage's weight that another must hold to be the same report.
const SAME_REPORT: f32 = 0.6;

/// The witnesses of one report that the paste reached.
pub(super) struct Group {
    /// Closest wording first.
    pub(super) hits: Vec<Hit>,
    /// The best score among them.
    pub(super) best: f32,
    /// That score, raised for a report in many books: people retell those more.
    pub(super) score: f32,
}

/// The Arabic that a hit matched, for comparing hits.
pub(super) struct Passage {
    /// Its roots, weighted by rarity.
    roots: Vec<(u32, f32)>,
    /// The roots in it and just around it.
    near: FxHashSet<u32>,
}

impl Passage {
    pub(super) fn of(index: &Index, hit: &Hit) -> Self {
        let (arabic, doc, span) = (&index.arabic, index.doc(hit.doc), hit.span());
        let forms = index.forms(&doc);
        let stems = |range: Range<u32>| {
            let forms = forms.get(range.start as usize..(range.end as usize).min(forms.len()));
            forms.unwrap_or_default().iter().map(|&form| arabic.stem(arabic.form(form).stem))
        };
        let total = arabic.word_count().max(100_000) as f32;
        let rarity = |count: u32| ((total / count.max(50) as f32).ln() - 4.5).max(0.1);
        let text =
            if doc.chain < span.end { span.start.max(doc.chain)..span.end } else { span.clone() };
        let margin = span.len() as u32 / 3 + 5;
        Self {
            roots: stems(text).map(|stem| (stem.root, rarity(stem.count))).collect(),
            near: stems(span.start.saturating_sub(margin)..span.end + margin)
                .map(|stem| stem.root)
                .collect(),
        }
    }

    /// Whether `other` has most of this wording.
    pub(super) fn is_in(&self, other: &Self) -> bool {
        let shared = self.roots.iter().filter(|root| other.near.contains(&root.0));
        let all: f32 = self.roots.iter().map(|root| root.1).sum();
        shared.map(|root| root.1).sum::<f32>() >= tune("family", SAME_REPORT) * all
    }
}

/// The reports that the candidates hold, likeliest first.
pub(super) fn rank(index: &Index, query: &Query, candidates: &[Candidate]) -> Vec<Group> {
    let mut hits: Vec<Hit> = candidates.iter().map(|&at| Hit::new(index, query, at)).collect();
    hits.retain(|hit| !hit.alignment.links.is_empty());
    hits.sort_by(|a, b| b.score.total_cmp(&a.score));
    hits.truncate(FINALISTS);

    let mut reports: Vec<(Passage, Vec<Hit>)> = Vec::new();
    for hit in hits {
        let passage = Passage::of(index, &hit);
        let linked = index.copies(hit.doc);
        if reports.iter().flat_map(|report| &report.1).any(|kept| linked.contains(&kept.doc)) {
            continue;
        }
        match reports.iter_mut().find(|(first, _)| first.is_in(&passage)) {
            Some((_, kept)) if kept.iter().any(|kept| is_unlinked_copy(index, kept, &hit)) => {}
            Some((_, kept)) => kept.push(hit),
            None => reports.push((passage, vec![hit])),
        }
    }
    let mut groups: Vec<Group> =
        reports.into_iter().map(|(_, hits)| Group::new(index, hits)).collect();
    groups.sort_by(|a, b| b.score.total_cmp(&a.score));
    groups
}

/// Whether two hits of one report are in different editions of one work, and neither is known to
/// be some other report of the other's edition.
fn is_unlinked_copy(index: &Index, a: &Hit, b: &Hit) -> bool {
    let (ours, theirs) = (index.held_edition(a.doc), index.held_edition(b.doc));
    let reaches =
        |hit: &Hit, docs: &Range<u32>| index.copies(hit.doc).iter().any(|c| docs.contains(c));
    ours.work == theirs.work && !reaches(a, &theirs.docs) && !reaches(b, &ours.docs)
}

/// How far below `score` a wording is still as close, for all that the score can tell.
pub(super) fn tolerance(score: f32) -> f32 {
    (tune("tol", 0.12) * score).clamp(tune("tolmin", 2.0), tune("tolmax", 9.0))
}

impl Group {
    /// Among near-equals: sources before critics, the collections people cite, then the earlier.
    fn new(index: &Index, mut hits: Vec<Hit>) -> Self {
        let best = hits[0].score;
        let support: f32 =
            hits.iter().map(|hit| ((hit.score - best) / tune("tau", 4.0)).exp()).sum();
        let mut rest = &mut hits[..];
        while let Some(first) = rest.first() {
            let least = first.score - tolerance(first.score);
            let (equals, after) =
                rest.split_at_mut(rest.partition_point(|hit| hit.score >= least).max(1));
            equals.sort_by_key(|hit| {
                let work = index.work(hit.doc);
                let about_others = is_critical(work.kind) || work.kind == Kind::Rijal;
                (about_others, Reverse(work.cited), work.died)
            });
            rest = after;
        }
        Self { hits, best, score: best + tune("fame", 1.0) * support.ln() }
    }
}

/// The copy to show: the preferred edition, unless it lacks some of what was matched.
pub(super) fn best_copy(index: &Index, query: &Query, hit: &Hit) -> Hit {
    let preferred = index.copies(hit.doc).into_iter().take_while(|&copy| copy != hit.doc);
    let mut preferred =
        preferred.map(|copy| Hit::within(index, query, copy, 0..index.doc(copy).words));
    preferred
        .find(|copy| copy.alignment.score >= 0.85 * hit.alignment.score)
        .unwrap_or_else(|| hit.clone())
}
