//! The sayings inside a report, which other books have without the rest of it.

use std::ops::Range;

use takhrij_text::paste::Pause;

use super::{Family, LONGEST_SAYING, Reader};
use crate::matching::passage::Passage;
use crate::matching::wording::weight;
use crate::storage::index::Index;

/// Lighter words than these in all are a turn of speech.
const LEAST_WEIGHT: f32 = 8.0;
const MOST_TRIED: usize = 24;
const MOST_SAYINGS: usize = 8;

impl Family {
    /// The sayings in the report asked about, in its order, each with its own family.
    pub(crate) fn sayings(&self, index: &Index) -> Vec<Self> {
        let own = self.members.iter().find(|member| member.doc == self.anchor);
        let Some(own) = own.filter(|own| self.saying.is_none() && own.follows.is_none()) else {
            return Vec::new();
        };
        let (reader, doc) = (Reader::new(index), index.doc(own.doc));
        let (pauses, forms) = (index.pauses(&doc), index.forms(&doc));
        let cut = |words: Range<usize>, least: Pause| {
            let ends = (words.start + 1..words.end).filter(|&at| pauses.before(at as u32) >= least);
            let mut start = words.start;
            Vec::from_iter(
                ends.chain([words.end]).map(|end| std::mem::replace(&mut start, end)..end),
            )
        };
        let sentences = cut(own.text.clone(), Pause::Sentence).into_iter();
        let pieces = sentences.flat_map(|words| match words.len() <= LONGEST_SAYING / 2 {
            true => vec![words],
            false => cut(words, Pause::Clause),
        });
        let could_be = |words: &Range<usize>| {
            (2..=LONGEST_SAYING).contains(&words.len())
                && weight(&reader.words(&forms[words.clone()])) >= LEAST_WEIGHT
        };
        // A narrator's own sentences stand only where the whole report does.
        let places = self.same().count();
        let with_family = |words: Range<usize>| {
            let family = Self::of_saying(&reader, &Passage { doc: own.doc, words });
            (family.same().count() > places + places / 4 + 2).then_some(family)
        };
        let pieces = pieces.filter(could_be).take(MOST_TRIED).take_while(|_| !index.stop.is_due());
        pieces.filter_map(with_family).take(MOST_SAYINGS).collect()
    }
}
