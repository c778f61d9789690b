//! The quotations that a section has been found to have so far.

use std::collections::BTreeMap;
use std::ops::Range;

use super::finder::Placed;
use crate::answers::audit::Quote;

/// Quotations by their starts in a section, each with its end. They do not overlap.
#[derive(Default)]
pub(super) struct Found(BTreeMap<usize, (usize, Quote)>);

impl Found {
    pub(super) fn overlaps(&self, span: &Range<usize>) -> bool {
        self.0.range(..span.end).next_back().is_some_and(|(_, (end, _))| *end > span.start)
    }

    /// The start of the first quotation from this byte on.
    pub(super) fn next_from(&self, byte: usize) -> Option<usize> {
        self.0.range(byte..).next().map(|(start, _)| *start)
    }

    /// The quotation that starts at this byte, and its end.
    pub(super) fn at(&self, start: usize) -> Option<&(usize, Quote)> {
        self.0.get(&start)
    }

    /// Adds those of the `quotes` whose words are free, in order.
    pub(super) fn add(&mut self, quotes: Vec<impl IntoIterator<Item = Placed>>) {
        for (span, quote) in quotes.into_iter().flatten() {
            if !self.overlaps(&span) {
                self.0.insert(span.start, (span.end, quote));
            }
        }
    }

    /// Puts a quotation in the place of those that start within it.
    pub(super) fn replace(&mut self, (span, quote): Placed) {
        self.0.extract_if(span.clone(), |_, _| true).for_each(drop);
        self.0.insert(span.start, (span.end, quote));
    }

    /// The bytes of the longest quotation that starts within `span`.
    pub(super) fn longest_in(&self, span: &Range<usize>) -> usize {
        self.0.range(span.clone()).map(|(start, (end, _))| end - start).max().unwrap_or(0)
    }

    /// What lies between the quotations, in a text of `length` bytes.
    pub(super) fn gaps(&self, length: usize) -> Vec<Range<usize>> {
        let starts = [0].into_iter().chain(self.0.values().map(|(end, _)| *end));
        starts.zip(self.0.keys().copied().chain([length])).map(|(start, end)| start..end).collect()
    }

    pub(super) fn into_placed(self) -> Vec<Placed> {
        self.0.into_iter().map(|(start, (end, quote))| (start..end, quote)).collect()
    }
}
