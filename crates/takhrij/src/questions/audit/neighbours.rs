//! A lead-in may hold a quotation that no mark shows. What it says is then about that one, and not
//! about the next.

use super::finder::{Finder, Placed};
use super::judge::is_arabic;
use crate::matching::check::CitationStatus;
use crate::matching::citation::Citation;

/// After "God says", a verse and a colon, what is in no book is the writer's comment on the verse.
pub(super) fn drop_comments(finder: &Finder, quotes: &mut Vec<Placed>) {
    let prose = &finder.prose;
    quotes.dedup_by(|(span, quote), (earlier, other)| {
        quote.source.is_none()
            && other.source.is_some()
            && prose.text(&(earlier.end..span.start)).trim() == ":"
            && is_arabic(prose.words(span)) == is_arabic(prose.words(earlier))
    });
}

/// A citation that has another quotation between it and these words is that one's, unless it holds
/// for both.
pub(super) fn drop_earlier_citations(finder: &Finder, quotes: &mut [Placed]) {
    for at in 1..quotes.len() {
        let Ok([(earlier, other), (span, quote)]) = quotes.get_disjoint_mut([at - 1, at]) else {
            continue;
        };
        // Words from the same book may be the story that leads up to these.
        if other.source.iter().zip(&quote.source).any(|(theirs, ours)| theirs.work == ours.work) {
            continue;
        }
        let before = finder.prose.sentence_before(span.start).start..earlier.start;
        let theirs = &finder.section.citations[finder.prose.cited_in(&before)];
        let own = finder.citations_after(span.end);
        quote.citations.retain(|cited| {
            let is_among = |all: &[Citation]| all.iter().any(|other| other.text == cited.text);
            cited.status == Some(CitationStatus::Confirmed) || !is_among(theirs) || is_among(&own)
        });
    }
}
