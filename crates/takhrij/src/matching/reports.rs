//! Sorting the hits into reports, and the reports by their odds.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::paste::query::Query;
use super::paste::reading::Mode;
use super::sameness::{Matched, Sameness};
use super::score::{Feature, Features};
use super::search::Search;
use super::search::hit::Hit;
use super::{closer_look, witnesses};
use crate::halves;
use crate::storage::index::Index;

/// A witness this far behind the best counts for 1/e of one towards fame.
const WITNESS_SPREAD: f32 = 4.0;
/// How many hits are sorted into reports.
pub(super) const FINALISTS: usize = 80;
/// A saying fits hundreds of places about equally, so those in well-known works are kept first.
const WELL_KNOWN_FAVOUR: f32 = 1.5;
/// How many reports get a closer look: at most, and whatever their odds.
const LEADING: usize = 20;
const FEWEST: usize = 5;
/// A closer look never makes up for this much.
const OUT_OF_REACH: f32 = 20.0;
/// The share of a hit's score that the preferred edition's copy must have, to be shown instead.
const AS_COMPLETE: f32 = 0.85;

/// The witnesses of one report that the paste reached.
pub(super) struct Group {
    /// Closest wording first.
    pub(super) hits: Vec<Hit>,
    /// The place of the one that fits the paste best, which a near-equal may stand before.
    pub(super) fittest: usize,
    /// The best score among them.
    pub(super) best: f32,
    /// What a citation adds to its odds.
    pub(super) lead: f32,
    /// Its log odds, with its fame and any citation that points to it.
    pub(super) odds: f32,
    /// All that went into `odds`.
    pub(super) features: Features,
}

/// The reports that the candidates hold, likeliest first.
pub(super) fn rank(search: &Search, mut hits: Vec<Hit>) -> Vec<Group> {
    let Search { index, query, .. } = search;
    hits.retain(|hit| !hit.alignment.links.is_empty());
    let promise = |hit: &Hit| hit.odds + WELL_KNOWN_FAVOUR * hit.value(Feature::WellKnown);
    hits.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    let mut seen = FxHashSet::default();
    hits.retain(|hit| seen.insert(index.first_copy(hit.doc)));
    hits.truncate(if query.is_saying { 2 * FINALISTS } else { FINALISTS });
    // The first hit of a report stands for it. Of a few words, that must be the known wording.
    let standing = |hit: &Hit| if query.is_saying { hit.odds } else { hit.score };
    hits.sort_by(|a, b| standing(b).total_cmp(&standing(a)));

    let mut reports: Vec<Vec<(Hit, Matched)>> = Vec::new();
    let wordings = halves::map(&hits, |hit| Matched::of(index, hit));
    for (hit, matched) in hits.into_iter().zip(wordings) {
        let same_text = index.same_text(hit.doc);
        let is_copy = |(kept, _): &(Hit, Matched)| same_text.contains(&index.first_copy(kept.doc));
        match reports.iter_mut().find(|report| report[0].1.compare(&matched) == Sameness::Same) {
            Some(report) if report.iter().any(is_copy) => {}
            Some(report) => report.push((hit, matched)),
            None => reports.push(vec![(hit, matched)]),
        }
    }
    let with_features = |hits: Vec<(Hit, Matched)>| {
        let features = features(index, query, &hits);
        (query.weights.report.score(&features), features, hits)
    };
    let mut reports = Vec::from_iter(reports.into_iter().map(with_features));
    reports.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = reports.first().map_or(0.0, |first| first.0) - OUT_OF_REACH;
    let leading = reports.iter().take(LEADING).take_while(|report| report.0 > least).count();
    reports.truncate(leading.max(FEWEST));
    let mut groups = halves::map(reports, |(_, features, hits)| Group::new(search, hits, features));
    groups.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    groups
}

fn likeliest<'a>(hits: impl Iterator<Item = &'a Hit>) -> Option<&'a Hit> {
    hits.max_by(|a, b| a.odds.total_cmp(&b.odds))
}

fn best_score<'a>(hits: impl Iterator<Item = &'a Hit>) -> f32 {
    hits.map(|hit| hit.score).fold(f32::MIN, f32::max)
}

/// Those of a report's likeliest witness, and its fame. There is one of the `witnesses` at least.
fn features(index: &Index, query: &Query, witnesses: &[(Hit, Matched)]) -> Features {
    let hits = witnesses.iter().map(|(hit, _)| hit);
    let best = best_score(hits.clone());
    let support = hits.clone().map(|hit| ((hit.score - best) / WITNESS_SPREAD).exp());
    let support = support.sum::<f32>().ln();
    let least = closer_look::NEARLY_AS_GOOD * witnesses[0].0.alignment.score;
    let near = hits.clone().filter(|hit| hit.alignment.score >= least);
    let near = near.filter(|_| matches!(query.mode, Some(Mode::Translated(_))));
    let works = near.unique_by(|hit| index.held_edition(hit.doc).work).count();
    let fame = [
        (Feature::Fame, support),
        (Feature::FameOfSaying, query.like_a_saying() * support),
        (Feature::Works, (works as f32).ln_1p()),
    ];
    [likeliest(hits).map_or(&[][..], |hit| &hit.features), &fame].concat()
}

impl Group {
    /// Puts the witnesses of a leading report in order, and adds a closer look to its `features`.
    fn new(search: &Search, witnesses: Vec<(Hit, Matched)>, mut features: Features) -> Self {
        let Search { index, query, .. } = search;
        let (hits, fittest) = witnesses::in_order(index, query, witnesses);
        let hit = likeliest(hits.iter());
        features.extend(hit.into_iter().flat_map(|hit| closer_look::features(search, hit, &hits)));
        let (best, lead) = (best_score(hits.iter()), hit.map_or(0.0, |hit| hit.lead(query)));
        Self { odds: query.weights.report.score(&features), hits, fittest, best, lead, features }
    }
}

/// The copy to show: the preferred edition, unless it breaks off or lacks some of what was matched.
pub(super) fn best_copy(index: &Index, query: &Query, hit: &Hit) -> Hit {
    let preferred =
        index.copies(hit.doc).into_iter().filter(|&copy| index.whole_copy(copy) == copy);
    let preferred = preferred.take_while(|&copy| copy != hit.doc);
    let mut preferred =
        preferred.map(|copy| Hit::within(index, query, copy, 0..index.doc(copy).words));
    preferred
        .find(|copy| copy.alignment.score >= AS_COMPLETE * hit.alignment.score)
        .unwrap_or_else(|| hit.clone())
}
