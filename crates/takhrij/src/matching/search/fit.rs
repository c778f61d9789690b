//! How well a short paste and a few Arabic words account for each other, in whatever order.

use std::ops::Range;

use crate::matching::paste::query::Query;
use crate::storage::index::{Doc, Index};

/// A link to a word has about this much more evidence than the word has rarity.
const BEYOND_RARITY: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    /// The share of what the paste's words promise that they bring, each with an Arabic word of its own.
    pub(crate) of_paste: f32,
    /// The share of the Arabic, by rarity, that the paste has words for.
    pub(crate) of_arabic: f32,
    /// How unlikely it is, as a log, that a source has nothing for the words without a link.
    pub(crate) lacking: f32,
}

/// The evidence of a word's best link, and of the best that it need not share.
#[derive(Clone, Copy, Default)]
struct Linked {
    any: f32,
    own: f32,
}

impl Fit {
    pub(crate) fn new(index: &Index, query: &Query, doc: &Doc, words: Range<u32>) -> Self {
        let mut links = query.links(index, doc, words.clone());
        links.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
        let [mut paste, mut arabic] =
            [query.words.len(), words.len()].map(|count| vec![Linked::default(); count]);
        for link in links {
            let (from, to) =
                (&mut paste[link.from as usize], &mut arabic[(link.to - words.start) as usize]);
            if from.own == 0.0 && to.own == 0.0 {
                (from.own, to.own) = (link.evidence, link.evidence);
            }
            (from.any, to.any) = (from.any.max(link.evidence), to.any.max(link.evidence));
        }

        let mut fit = Self::default();
        for (at, term) in query.quoted_terms() {
            fit.of_paste += term.reliability * paste[at].own.min(term.promise);
            if paste[at].any == 0.0 {
                fit.lacking -= (1.0 - term.reliability).ln();
            }
        }
        let mut whole = 0.0;
        for (&form, linked) in index.forms(doc).iter().skip(words.start as usize).zip(arabic) {
            let rarity = index.arabic.rarity(index.arabic.form(form).stem);
            fit.of_arabic += rarity * (linked.any / (rarity + BEYOND_RARITY)).min(1.0);
            whole += rarity;
        }
        fit.of_paste /= query.promised().max(1.0);
        fit.of_arabic /= f32::max(whole, 0.1);
        fit
    }
}
