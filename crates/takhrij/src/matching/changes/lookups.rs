//! What is known of single words of a paste and a report that face each other.

use super::Facing;
use crate::matching::paste::query::Term;

impl Facing<'_> {
    /// The term of the paste's word `at`, if it was searched for.
    pub(super) fn term(&self, at: usize) -> Option<&Term> {
        let place = self.query.words.binary_search_by_key(&at, |word| word.0).ok()?;
        self.query.terms.get(self.query.words[place].1 as usize)
    }

    /// The stem of the report's word `there`.
    pub(super) fn stem(&self, there: usize) -> Option<u32> {
        let form = self.index.forms(&self.index.doc(self.hit.doc)).get(there)?;
        Some(self.index.arabic.form(*form).stem)
    }

    /// The evidence that the paste's word `at` renders the report's word `there`.
    pub(super) fn evidence(&self, at: usize, there: usize) -> f32 {
        let (stem, mut senses) =
            (self.stem(there), self.term(at).into_iter().flat_map(|t| &t.senses));
        senses.find(|sense| Some(sense.0) == stem).map_or(0.0, |sense| sense.2)
    }

    /// Where in the report the paste's word `at` falls, by the nearest link.
    pub(super) fn facing(&self, at: usize) -> Option<usize> {
        let links = self.correspondence.links.iter();
        let &(ours, theirs) = links.min_by_key(|link| link.0.abs_diff(at))?;
        Some((theirs + usize::from(ours < at)).saturating_sub(usize::from(ours > at)))
    }

    /// Whether punctuation stands before the report's word `there`.
    pub(super) fn is_parted(&self, there: usize) -> bool {
        let pair = there.checked_sub(1).and_then(|before| self.arabic.get(before..=there));
        let between = pair.and_then(|w| self.witness.arabic.get(w[0].span.end..w[1].span.start));
        between.is_none_or(|between| between.contains(['.', '،', ':', '؛', '؟', '!', '"']))
    }
}
