//! One doc aligned with the paste.

use std::ops::Range;

use takhrij_text::align::{Alignment, Link, align};

use super::candidates::Candidate;
use crate::matching::paste::query::Query;
use crate::matching::score::{Feature, Features, value_of};
use crate::storage::index::{Doc, DocId, Index};

/// What a second word of a phrase keeps of its gain.
const PHRASE: f32 = 0.3;
/// How far beyond its span a word may stand that the path passed over.
const AROUND: u32 = 4;

#[derive(Clone)]
pub(crate) struct Hit {
    pub(crate) doc: DocId,
    /// What its words and its book say for it.
    pub(crate) score: f32,
    /// Its score, with what the paste says around the quotation.
    pub(crate) odds: f32,
    /// All that went into `odds`.
    pub(crate) features: Features,
    /// Whether its compiler credits it to the very books that the paste cites.
    pub(crate) credited: bool,
    pub(crate) alignment: Alignment,
    /// The words of the library's saying in which it lies, if any.
    pub(crate) saying: Option<Range<u32>>,
    /// How its translation in the paste's language answers to the paste, if that was read.
    pub(crate) echo: Alignment,
}

impl Hit {
    pub(crate) fn new(index: &Index, query: &Query, candidate: Candidate) -> Self {
        let doc = index.doc(candidate.doc);
        let length = query.words.len() as u32;
        let reach = 48 + length + length / 4;
        let region =
            candidate.centre.saturating_sub(reach)..(candidate.centre + reach).min(doc.words);
        Self::within(index, query, candidate.doc, region)
    }

    pub(crate) fn within(index: &Index, query: &Query, id: DocId, region: Range<u32>) -> Self {
        let doc = index.doc(id);
        let links = by_from(query.links(index, &doc, region), query.words.len());
        let alignment = align(&links, &query.order).counted_once(PHRASE);
        // A long text has many places at which to resemble a paste by chance.
        let text = doc.words.saturating_sub(doc.chain) as f32;
        let places = (text / query.words.len().max(30) as f32).max(0.5);
        let mut hit = Self {
            doc: id,
            score: 0.0,
            odds: 0.0,
            features: Vec::new(),
            credited: false,
            alignment,
            saying: None,
            echo: Alignment::default(),
        };
        hit.add(query, Feature::Alignment, hit.alignment.score);
        hit.add(query, Feature::WellKnown, query.like_a_saying() * f32::from(index.work(id).cited));
        hit.add(query, Feature::Length, places.ln());
        hit.add_context(query, Feature::Narrator, query.narrator_in(index, &doc));
        hit
    }

    pub(crate) fn add(&mut self, query: &Query, feature: Feature, value: f32) {
        self.score += query.weights.report.of(feature) * value;
        self.add_context(query, feature, value);
    }

    /// Adds a feature that says which report is meant, but not that it has the paste's words.
    pub(crate) fn add_context(&mut self, query: &Query, feature: Feature, value: f32) {
        self.odds += query.weights.report.of(feature) * value;
        self.features.push((feature, value));
    }

    pub(crate) fn value(&self, feature: Feature) -> f32 {
        value_of(&self.features, feature)
    }

    /// What these features added to its odds.
    pub(crate) fn part(&self, query: &Query, features: &[Feature]) -> f32 {
        features.iter().map(|&feature| query.weights.report.of(feature) * self.value(feature)).sum()
    }

    /// What a citation of its work or place added.
    pub(crate) fn lead(&self, query: &Query) -> f32 {
        self.part(query, &[Feature::CitedWork, Feature::CitedPlace, Feature::MisprintedPlace])
    }

    /// Whether it has Arabic, in any order, for each telling word that `other` has some for.
    pub(crate) fn has_the_words_of(&self, other: &Self, index: &Index, query: &Query) -> bool {
        let (doc, span) = (index.doc(self.doc), self.span());
        let around = span.start.saturating_sub(AROUND)..(span.end + AROUND).min(doc.words);
        let ours = query.links(index, &doc, around);
        let theirs = other.alignment.links.iter().map(|(link, _)| link);
        let is_telling = |link: &&Link| {
            query.terms[query.words[link.from as usize].1 as usize].is_telling()
                && !query.announces(link.from)
        };
        theirs.filter(is_telling).all(|link| {
            ours.iter().any(|own| own.from == link.from && 2.0 * own.evidence >= link.evidence)
        })
    }

    /// Whether most of the paste's words link to the word before the last one's.
    pub(crate) fn runs_backwards(&self) -> bool {
        let steps = self.alignment.links.windows(2);
        2 * steps.clone().filter(|pair| pair[1].0.to < pair[0].0.to).count() > steps.count()
    }

    /// The [`Self::span`] without the chain, unless it lies all in the chain.
    pub(crate) fn text_span(&self, doc: &Doc) -> Range<u32> {
        let span = self.span();
        if doc.chain < span.end { span.start.max(doc.chain)..span.end } else { span }
    }

    /// The [`Self::text_span`], with the rest of the saying in which it lies.
    pub(crate) fn whole_saying(&self, doc: &Doc) -> Range<u32> {
        let span = self.text_span(doc);
        let saying = self.saying.as_ref().unwrap_or(&span);
        span.start.min(saying.start)..span.end.max(saying.end)
    }

    /// The Arabic words that the paste renders, without stray links far from the rest.
    pub(crate) fn span(&self) -> Range<u32> {
        const STRAY: u32 = 12;
        const FIRM: f32 = 6.0;
        let mut links: Vec<(u32, f32)> =
            self.alignment.links.iter().map(|(link, gain)| (link.to, *gain)).collect();
        links.sort_by_key(|link| link.0);
        let runs = links.chunk_by(|a, b| b.0 - a.0 < STRAY);
        let worth = |run: &[(u32, f32)]| run.iter().map(|link| link.1).sum::<f32>();
        let enough = runs.clone().map(worth).fold(0.0, f32::max).min(FIRM);
        let firm = runs.filter(|run| worth(run) >= enough).flatten().map(|link| link.0);
        firm.clone().min().unwrap_or(0)..firm.max().map_or(0, |last| last + 1)
    }
}

/// A counting sort: the links come by Arabic position, and are needed by position in the paste.
pub(crate) fn by_from(links: Vec<Link>, words: usize) -> Vec<Link> {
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
