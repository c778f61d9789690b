//! A report with several speeches, and its narrator's words between them, is one quotation.

use std::ops::Range;

use takhrij_text::quotation::{Bounds, Spot};

use super::finder::{Finder, Settled};
use super::retold::{is_echoed, is_likely, is_short};
use super::support::{SUPPORTED, best_run};
use crate::answers::audit::{Difference, Quote, QuoteKind, QuoteStatus};
use crate::matching::changes::ChangeKind;
use crate::offsets::bytes_of;

/// A paragraph is tried whole if it has so many words beside those of its longest quotation in marks.
const BEYOND_MARKS: usize = 10;
const SHORTEST_PARAGRAPH: usize = 30;
const LONGEST_PARAGRAPH: usize = 1500;
/// The share of its words from which a sentence is surely the report's, and the words below which
/// that cannot be told.
const WELL_SUPPORTED: f32 = 0.27;
const SHORT_SENTENCE: usize = 5;

/// A translated `paragraph` as one quotation, if it is one report. `spots` are those of its section.
pub(super) fn paragraph(finder: &Finder, paragraph: &Range<usize>, spots: &[Spot]) -> Settled {
    let prose = &finder.prose;
    let before = |at: usize| spots.partition_point(|spot| spot.span.start < at);
    let spots = &spots[before(paragraph.start)..before(paragraph.end)];
    let first =
        spots.first().filter(|spot| spot.announced && spot.lead_in.start <= paragraph.start);
    let cited = finder.section.citations[prose.cited_in(paragraph)].first();
    let start = first.map_or(paragraph.start, |spot| spot.span.start);
    let words = prose.words(&(start..cited.map_or(paragraph.end, |cited| cited.bytes.start)));
    let Some(span) = bytes_of(words) else { return Ok(None) };
    let marked = spots.iter().filter(|spot| spot.bounds == Bounds::Marked);
    let in_marks = marked.clone().map(|spot| prose.words(&spot.span).len()).max().unwrap_or(0);
    let is_worth_it = ((in_marks + BEYOND_MARKS).max(SHORTEST_PARAGRAPH)..LONGEST_PARAGRAPH)
        .contains(&words.len())
        && prose.sentences(&span).nth(1).is_some()
        && finder.section.calls_in(&span).next().is_none()
        && (is_short(finder) || first.is_some() || marked.count() > 1)
        && is_likely(finder, &span)
        && is_echoed(finder, &span);
    if !is_worth_it {
        return Ok(None);
    }
    if let Some(one) = as_one(finder, span.clone(), first, &Vec::from_iter(spots))? {
        return Ok(Some(one));
    }
    // A sentence at either end may be the writer's, or from another version of the report.
    let judged = finder.ask(&span, first)?;
    let worth = |own: Range<usize>| {
        (own.clone(), finder.surplus(&judged.linked, &span, &own, WELL_SUPPORTED))
    };
    let core = best_run(prose.sentences(&span).map(worth));
    let is_most =
        |core: &Range<usize>| judged.is_found() && *core != span && 3 * core.len() > 2 * span.len();
    let Some(core) = core.filter(is_most) else { return Ok(None) };
    let inside = spots.iter().filter(|spot| core.contains(&spot.span.start));
    as_one(
        finder,
        core.clone(),
        first.filter(|_| core.start == span.start),
        &Vec::from_iter(inside),
    )
}

/// `span` as one quotation, if one report accounts for both its ends and for the `spots` in it.
/// It opens with the `first` spot, if with any.
pub(super) fn as_one(
    finder: &Finder,
    span: Range<usize>,
    first: Option<&Spot>,
    spots: &[&Spot],
) -> Settled {
    let (prose, judged) = (&finder.prose, finder.ask(&span, first)?);
    let has =
        |part: &Range<usize>, share| finder.surplus(&judged.linked, &span, part, share) >= 0.0;
    let sentences = prose.sentences(&span).filter(|own| prose.words(own).len() >= SHORT_SENTENCE);
    let sentences: Vec<_> = sentences.collect();
    let opening = prose.clauses(&span).take(usize::from(first.is_none()));
    let mut ends = opening.chain(sentences.first().cloned()).chain(sentences.last().cloned());
    let weak = sentences.iter().filter(|own| !has(own, SUPPORTED));
    let is_supported = ends.all(|end| has(&end, WELL_SUPPORTED))
        && 5 * weak.map(Range::len).sum::<usize>() < span.len()
        && spots
            .iter()
            .all(|spot| !spot.announced || spot.span.end > span.end || has(&spot.span, SUPPORTED));
    // Outside the marks, an addition is as likely the writer's remark.
    let is_quoted = |difference: &Difference| {
        let added = difference.quoted.as_deref().filter(|_| difference.kind == ChangeKind::Added);
        added.is_none_or(|words| {
            spots
                .iter()
                .any(|spot| spot.bounds == Bounds::Marked && prose.text(&spot.span).contains(words))
        })
    };
    let is_one = |quote: &&Quote| {
        quote.kind == QuoteKind::Hadith
            && quote.source.is_some()
            && quote.differences.iter().all(is_quoted)
            && (quote.status == QuoteStatus::Exact || is_supported)
    };
    Ok(judged.quote.as_ref().filter(is_one).map(|quote| (span.clone(), quote.clone())))
}
