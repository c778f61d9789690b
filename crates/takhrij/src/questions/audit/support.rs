//! Which parts of some words their source has something for.

use std::ops::Range;

use super::finder::Finder;
use super::judge::Judged;
use crate::answers::audit::QuoteStatus;
use crate::error::Result;

/// The share of its words that a sentence must have linked to be worth taking, and a smaller piece.
pub(super) const SUPPORTED: f32 = 0.17;
const PIECE_SUPPORTED: f32 = 0.3;

impl Finder<'_> {
    /// How many words of a `part` of `span` are among those `linked` there, beyond this `share`.
    pub(super) fn surplus(
        &self,
        linked: &[usize],
        span: &Range<usize>,
        part: &Range<usize>,
        share: f32,
    ) -> f32 {
        let before = |at: usize| linked.partition_point(|&word| span.start + word < at);
        (before(part.end) - before(part.start)) as f32 - share * self.prose.words(part).len() as f32
    }

    /// What each sentence of `span` has for it: its linked words, less those that chance links.
    pub(super) fn support(&self, span: &Range<usize>) -> Result<Vec<(Range<usize>, f32)>> {
        let linked = self.judge.linked(self.prose.text(span))?;
        let worth = |own: Range<usize>| (own.clone(), self.surplus(&linked, span, &own, SUPPORTED));
        Ok(self.prose.sentences(span).map(worth).collect())
    }

    /// The run of sentences in `span` that a report has most for.
    pub(super) fn best_part(&self, span: &Range<usize>) -> Result<Range<usize>> {
        if self.prose.sentences(span).nth(1).is_none() {
            return Ok(span.clone());
        }
        Ok(best_run(self.support(span)?).unwrap_or(span.clone()))
    }

    /// The pieces of `span` that the text closest to it has most for, if they are not all of it.
    /// "The Prophet said" is linked in most reports, and so counts for none.
    pub(super) fn best_pieces(&self, span: &Range<usize>, judged: &Judged) -> Option<Range<usize>> {
        let mut linked = judged.linked.clone();
        linked.retain(|&word| !self.prose.is_frame(span.start + word));
        let worth =
            |own: Range<usize>| (own.clone(), self.surplus(&linked, span, &own, PIECE_SUPPORTED));
        best_run(self.prose.pieces(span).into_iter().map(worth)).filter(|best| best != span)
    }

    /// The translation in `span` without the clauses at its ends that its source has nothing for.
    pub(super) fn without_own_clauses(&self, span: Range<usize>, judged: &Judged) -> Range<usize> {
        let is_faithful =
            judged.quote.as_ref().is_some_and(|own| own.status == QuoteStatus::Translated);
        let is_own = |clause: &Range<usize>| {
            // A lone word, such as "verily", has no link to show.
            let is_word = self.prose.words(clause).len() == 1;
            is_faithful
                && (is_word || self.surplus(&judged.linked, &span, clause, SUPPORTED) >= 0.0)
        };
        let mut own = self.prose.clauses(&span).filter(is_own);
        let first = own.next();
        own.last()
            .or(first.clone())
            .zip(first)
            .map_or(span.clone(), |(last, first)| first.start..last.end)
    }
}

/// The neighbouring `parts` that are worth most together, if any are worth something.
pub(super) fn best_run(
    parts: impl IntoIterator<Item = (Range<usize>, f32)>,
) -> Option<Range<usize>> {
    let (mut best, mut run) = ((0.0, None), (-1.0, 0));
    for (part, worth) in parts {
        run = if run.0 >= 0.0 { (run.0 + worth, run.1) } else { (worth, part.start) };
        if run.0 > best.0 {
            best = (run.0, Some(run.1..part.end));
        }
    }
    best.1
}
