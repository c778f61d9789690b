//! What is known of single words of a paste and a report that face each other.

use takhrij_text::decisive::is_negation;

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

    /// Where in the paste the report's word `there` falls, by the nearest link.
    pub(super) fn facing_arabic(&self, there: usize) -> Option<usize> {
        self.correspondence
            .links
            .iter()
            .min_by_key(|link| link.1.abs_diff(there))
            .map(|link| link.0)
    }

    /// Whether the report's word `there` is a plain negation.
    pub(super) fn negates(&self, there: usize) -> bool {
        self.arabic.get(there).is_some_and(|word| is_negation("ar", &word.folded))
            || self.is_fused(there)
    }

    /// Whether the report's word `there` is لا and a verb, printed without a space.
    pub(super) fn is_fused(&self, there: usize) -> bool {
        let (arabic, Some(word)) = (&self.index.arabic, self.arabic.get(there)) else {
            return false;
        };
        let count = |word: &str| arabic.find_form(word).map_or(0, |form| arabic.form(form).count);
        let verb = word.folded.trim_start_matches(['و', 'ف']).strip_prefix("لا");
        verb.is_some_and(|verb| {
            verb.starts_with(['ي', 'ت']) && count(verb) > 3 * count(&word.folded)
        }) && !self.witness.arabic[word.span.clone()].contains(['أ', 'إ', 'آ'])
    }

    /// Whether punctuation stands before the report's word `there`.
    pub(super) fn is_parted(&self, there: usize) -> bool {
        let pair = there.checked_sub(1).and_then(|before| self.arabic.get(before..=there));
        let between = pair.and_then(|w| self.witness.arabic.get(w[0].span.end..w[1].span.start));
        between.is_none_or(|between| between.contains(['.', '،', ':', '؛', '؟', '!', '"']))
    }
}
