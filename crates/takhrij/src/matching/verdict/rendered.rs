//! The verdict on a translation: a logistic model. `docs/figures.md` says how it was fitted.

use rustc_hash::FxHashSet;

use super::Verdict;
use super::{Quoted, covered, share_of_report};
use crate::matching::changes::Correspondence;
use crate::matching::reports::Group;
use crate::matching::search::hit::Hit;
use crate::storage::index::Index;

/// About what chance alone scores for a paste of a few words.
const BY_CHANCE: f32 = 11.5;
/// The chances from which a paste is found, or similar.
const FOUND: f32 = 0.65;
const SIMILAR: f32 = 0.15;
const BIAS: f32 = -15.73;

pub(crate) fn verdict(
    index: &Index,
    groups: &[Group],
    hit: &Hit,
    words: &[Quoted],
    found: &Correspondence,
) -> Verdict {
    let score = |group: usize| groups.get(group).map_or(0.0, |group| group.best).max(1.0);
    // A short paste, a filter or a small library leaves few rivals. That is no wide margin, unless
    // the report is one that many books have.
    let fame = groups.first().map_or(0.0, |group| group.fame);
    let others = (1..groups.len()).map(score).fold(1.0, f32::max);
    let rival = others.max(BY_CHANCE + (words.len() as f32).sqrt() - fame);
    let telling = |word: &&Quoted| word.term.is_telling();
    let missed = words.iter().filter(telling).filter(|word| !word.linked).count() as f32;
    let size = ((index.arabic.word_count() as f32).ln() - 17.0).clamp(-2.0, 0.5);
    let signals = [
        (3.15, score(0).ln()),
        // The margin over the next report: an invention resembles many about equally.
        (4.79, (score(0) / rival).ln()),
        (3.91, covered(words)),
        (-1.12, missed.ln_1p()),
        (2.68, arabic_covered(index, hit, found)),
        (1.62, share_of_report(index, hit)),
        (0.39, size),
        // Not fitted: a third of what a citation adds in ranking.
        (0.33, groups[0].hits.iter().map(|hit| hit.lead).fold(0.0, f32::max)),
    ];
    let odds = BIAS + signals.iter().map(|(weight, signal)| weight * signal).sum::<f32>();
    match 1.0 / (1.0 + (-odds).exp()) {
        chance if chance >= FOUND => Verdict::Found,
        chance if chance >= SIMILAR => Verdict::Similar,
        _ => Verdict::NotFound,
    }
}

/// The share of the matched Arabic that the paste has words for, by rarity.
fn arabic_covered(index: &Index, hit: &Hit, found: &Correspondence) -> f32 {
    let doc = index.doc(hit.doc);
    let on_path = hit.alignment.links.iter().map(|(link, _)| link.to as usize);
    let linked: FxHashSet<usize> = on_path.chain(found.links.iter().map(|link| link.1)).collect();
    let span = hit.text_span(&doc);
    let words = index.forms(&doc).iter().enumerate().skip(span.start as usize).take(span.len());
    let (mut covered, mut all) = (0.0, 0.0);
    for (at, &form) in words {
        let rarity = index.arabic.rarity(index.arabic.form(form).stem);
        all += rarity;
        covered += if linked.contains(&at) { rarity } else { 0.0 };
    }
    covered / f32::max(all, 0.1)
}
