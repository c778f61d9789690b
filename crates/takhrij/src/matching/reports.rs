//! Putting the hits in order: by report, and within a report by closeness of wording.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::paste::query::Query;
use super::paste::reading::Mode;
use super::search::hit::Hit;
use crate::storage::index::Index;
use crate::storage::witness::is_critical;

/// The share of their roots that two passages with the same words have in common.
const SAME_WORDS: f32 = 0.85;
/// The share of the score that may come from words for which such a passage has nothing.
const LACKING: f32 = 0.07;
/// A witness this far behind the best counts for 1/e of one towards fame.
const WITNESS_SPREAD: f32 = 4.0;
/// How many hits are sorted into reports.
pub(super) const FINALISTS: usize = 80;
const SHORT_SAYING: usize = 30;
/// The share of one passage's weight that another must hold to be the same report.
const SAME_REPORT: f32 = 0.6;

/// The share of the best score that another witness of the same report must reach.
const FIT: f32 = 0.4;
/// From this share it is enough that its own wording is in the best, whose ends may be stray links.
const CLOSE_FIT: f32 = 0.7;

/// Among witnesses: the weight of the narrator's name.
const NAMED: f32 = 0.5;
/// A witness with this much less evidence of the name has it from someone else.
const ANOTHER_NARRATOR: f32 = 4.0;
/// What a witness gains as the likely origin of the paste's wording: for being in a work that the
/// paste cites, and for ending with the same citations, as the anthologies that people copy do.
const CITED: f32 = 2.0;
const CREDITED: f32 = 6.0;
const WELL_KNOWN: f32 = 2.0;
/// What a book of the last century loses against a translated paste that does not cite it. It copies
/// older books, at times by way of another language, so its closeness says little.
const MODERN: f32 = -8.0;
const MODERN_FROM: u32 = 1350;

/// The witnesses of one report that the paste reached.
pub(super) struct Group {
    /// Closest wording first.
    pub(super) hits: Vec<Hit>,
    /// The place of the one that fits the paste best, which a near-equal may stand before.
    pub(super) fittest: usize,
    /// The best score among them.
    pub(super) best: f32,
    /// What being in many books adds to its odds: people retell those more.
    pub(super) fame: f32,
    /// Its log odds, with its fame and any citation that points to it.
    pub(super) score: f32,
}

/// The Arabic that a hit matched, for comparing hits.
pub(super) struct Wording {
    /// Its words, each by its two keys and weighted by rarity.
    words: Vec<([u64; 2], f32)>,
    /// The keys of the words in it and just around it.
    near: FxHashSet<u64>,
}

impl Wording {
    pub(super) fn of(index: &Index, hit: &Hit) -> Self {
        let (arabic, doc) = (&index.arabic, index.doc(hit.doc));
        let forms = |range: Range<u32>| {
            index.forms(&doc).iter().skip(range.start as usize).take(range.len())
        };
        let span = hit.text_span(&doc);
        // Roots miss that a very short noun and its plural are one word, which in a short saying
        // can be half of its weight. Their spelling shows it.
        let keys = |&form: &u32| {
            let root = u64::from(arabic.stem(arabic.form(form).stem).root);
            let spelled = || {
                let word = arabic.spelling(form).trim_start_matches('و');
                FxBuildHasher
                    .hash_one(word.strip_suffix("ات").or(word.strip_suffix('ه')).unwrap_or(word))
            };
            [root, if span.len() <= SHORT_SAYING { spelled() } else { root }]
        };
        let weighed = |form: &u32| (keys(form), arabic.rarity(arabic.form(*form).stem));
        let margin = span.len() as u32 / 3 + 5;
        Self {
            words: forms(span.clone()).map(weighed).collect(),
            near: forms(span.start.saturating_sub(margin)..span.end + margin)
                .flat_map(keys)
                .collect(),
        }
    }

    /// The share of this wording that `other` has.
    pub(super) fn share_in(&self, other: &Self) -> f32 {
        let shared =
            self.words.iter().filter(|(keys, _)| keys.iter().any(|key| other.near.contains(key)));
        shared.map(|word| word.1).sum::<f32>() / self.words.iter().map(|word| word.1).sum::<f32>()
    }

    /// Whether `other` has most of these words in this order. A few common words are in many
    /// reports, in some order.
    fn is_phrased_as(&self, other: &Self) -> bool {
        let has = |ours: &[([u64; 2], f32)]| {
            let same = |a: &[u64; 2], b: &[u64; 2]| a[0] == b[0] || a[1] == b[1];
            other.words.windows(2).any(|pair| (0..2).all(|at| same(&ours[at].0, &pair[at].0)))
        };
        let pairs = self.words.windows(2);
        pairs.clone().filter(|pair| has(pair)).count() as f32 > SAME_REPORT * pairs.len() as f32
    }

    /// Whether `other` has most of this wording.
    pub(super) fn is_in(&self, other: &Self) -> bool {
        self.share_in(other) >= SAME_REPORT
    }
}

/// The reports that the candidates hold, likeliest first.
pub(super) fn rank(index: &Index, query: &Query, mut hits: Vec<Hit>) -> Vec<Group> {
    hits.retain(|hit| !hit.alignment.links.is_empty());
    hits.sort_by(|a, b| b.odds().total_cmp(&a.odds()));
    hits.truncate(FINALISTS);
    hits.sort_by(|a, b| b.score.total_cmp(&a.score));

    let mut reports: Vec<Vec<(Hit, Wording)>> = Vec::new();
    let mut seen = FxHashSet::default();
    for hit in hits {
        if !seen.insert(index.copies(hit.doc)[0]) {
            continue;
        }
        let passage = Wording::of(index, &hit);
        // A long text holds most roots of any other, so a witness must also fit the paste.
        let fits = |(first, theirs): &(Hit, Wording)| {
            let close = hit.score >= CLOSE_FIT * first.score;
            hit.score >= FIT * first.score && theirs.is_in(&passage)
                || close && passage.is_in(theirs)
        };
        let same_text = index.same_text(hit.doc);
        let is_same = |(kept, _): &(Hit, Wording)| same_text.contains(&index.first_copy(kept.doc));
        match reports.iter_mut().find(|report| fits(&report[0])) {
            Some(report) if report.iter().any(is_same) => {}
            Some(report) => report.push((hit, passage)),
            None => reports.push(vec![(hit, passage)]),
        }
    }
    let mut groups: Vec<Group> =
        reports.into_iter().map(|hits| Group::new(index, query, hits)).collect();
    groups.sort_by(|a, b| b.score.total_cmp(&a.score));
    groups
}

/// Whether `other` is as close to the paste as `best`, for all that the score can tell: it scores
/// the same, or has the same words in other forms.
fn is_near_equal(
    index: &Index,
    query: &Query,
    best: &(Hit, Wording),
    other: &(Hit, Wording),
) -> bool {
    let (score, behind) = (best.0.closeness, best.0.closeness - other.0.closeness);
    let same_words = best.1.share_in(&other.1).min(other.1.share_in(&best.1)) >= SAME_WORDS;
    // A few words in translation cannot tell one wording of a saying from another.
    let blurred = query.mode != Some(Mode::Arabic) && query.brevity() > 0.0;
    let blurred = blurred
        && best.1.is_phrased_as(&other.1)
        && other.0.has_the_words_of(&best.0, index, query);
    let slack = if blurred { 4.0 * query.brevity() } else { 0.0 };
    let lacks = |from| other.0.alignment.links.binary_search_by_key(&from, |l| l.0.from).is_err();
    let lacking = best
        .0
        .alignment
        .links
        .iter()
        .filter(|(link, _)| lacks(link.from) && !query.announces(link.from));
    let lacking: f32 = lacking.map(|(_, gain)| gain).sum();
    let same_words = same_words && lacking <= LACKING * score + slack;
    let same_narrator = best.0.named - other.0.named < ANOTHER_NARRATOR;
    behind.abs() <= 0.5 + slack
        || same_words && same_narrator && behind <= (0.15 * score).clamp(2.0, 9.0) + slack
}

impl Group {
    /// Among near-equals: sources before critics, what the paste cites, the collections that people
    /// cite, then the earlier.
    fn new(index: &Index, query: &Query, mut rest: Vec<(Hit, Wording)>) -> Self {
        let best = rest[0].0.score;
        let support: f32 =
            rest.iter().map(|(hit, _)| ((hit.score - best) / WITNESS_SPREAD).exp()).sum();
        let fame = (1.0 + 2.0 * query.brevity()) * support.ln();
        let cited = rest.iter().map(|(hit, _)| hit.odds()).fold(best, f32::max);
        rest.iter_mut().for_each(|(hit, _)| hit.closeness += NAMED * hit.named);
        rest.sort_by(|a, b| a.0.closeness.total_cmp(&b.0.closeness));
        let (closest, wording) = &rest[rest.len() - 1];
        let fittest = closest.doc;
        // The Arabic scores of a short saying's witnesses differ mostly by word order. It was most
        // likely made from a translation that it echoes, or from a collection that people cite.
        let translated = query.mode != Some(Mode::Arabic);
        let short = if translated { query.shortness() } else { 0.0 };
        let likelihood = |(hit, passage): &(Hit, Wording)| {
            let work = index.work(hit.doc);
            let known = if is_critical(work.kind) { -1.0 } else { f32::from(work.cited) };
            let whole = short > 0.0 && hit.has_the_words_of(closest, index, query);
            let gains = [
                (whole, short * hit.echoed),
                (whole && wording.is_phrased_as(passage), WELL_KNOWN * short * known),
                (hit.lead > 0.0, CITED),
                (hit.credited, CREDITED),
                (translated && hit.lead <= 0.0 && work.died >= Some(MODERN_FROM), MODERN),
            ];
            hit.closeness + gains.iter().filter(|gain| gain.0).map(|gain| gain.1).sum::<f32>()
        };
        let likelihoods: Vec<f32> = rest.iter().map(likelihood).collect();
        let mut rest: Vec<_> = likelihoods.into_iter().zip(rest).collect();
        rest.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut rest: Vec<_> = rest.into_iter().map(|(_, witness)| witness).collect();

        let mut hits = Vec::with_capacity(rest.len());
        while let Some(closest) = rest.pop() {
            let mut equals: Vec<Hit> = rest
                .extract_if(.., |other| is_near_equal(index, query, &closest, other))
                .map(|(hit, _)| hit)
                .collect();
            equals.push(closest.0);
            equals.sort_by_key(|hit| {
                let precedence = index.precedence(hit.doc);
                // In one work, the report that is this saying comes before one that only has its words.
                let bulk = (index.doc(hit.doc).words / 40 + 1).ilog2();
                let uncited = hit.lead <= 0.0 && !hit.credited;
                (precedence.is_about_others, uncited, precedence, bulk, hit.doc)
            });
            hits.append(&mut equals);
        }
        let fittest = hits.iter().position(|hit| hit.doc == fittest).unwrap_or(0);
        Self { hits, fittest, best, fame, score: cited + fame }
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
        .find(|copy| copy.alignment.score >= 0.85 * hit.alignment.score)
        .unwrap_or_else(|| hit.clone())
}
