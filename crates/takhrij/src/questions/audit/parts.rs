//! Parts of one report that were found apart are one quotation.

use itertools::Itertools;
use takhrij_text::quotation::{Bounds, Claim, Spot};

use super::finder::{Finder, Placed, Settled};
use super::found::Found;
use super::judge::is_arabic;
use super::whole;
use crate::answers::audit::{Quote, QuoteKind, QuoteStatus};
use crate::error::Result;

/// So many words may have been missed between two parts.
const BETWEEN: usize = 3;

/// Makes one quotation of two in marks that are parts of one report, with the narrator's words between.
pub(super) fn join_marked(finder: &Finder, spots: &[Spot], found: &mut Found) -> Result<()> {
    let marked = spots.iter().filter(|spot| spot.bounds == Bounds::Marked);
    for (first, second) in marked.tuple_windows() {
        let [ours, theirs] = [first, second].map(|spot| found.at(spot.span.start));
        let Some((end, ours)) = ours else { continue };
        let between = first.span.end..second.span.start;
        let is_worth_it = match (&ours.source, theirs.map(|own| &own.1.source)) {
            (None, _) => true,
            (Some(ours), Some(theirs)) => {
                finder.prose.has_speech(&between)
                    && theirs.as_ref().is_none_or(|own| own.reference != ours.reference)
            }
            (Some(_), None) => false,
        };
        if first.claim == Some(Claim::Hadith)
            && is_worth_it
            && *end == first.span.end
            && !second.has_speaker
            && finder.prose.is_narration(&between)
            && let Some(one) = whole::as_one(
                finder,
                first.span.start..second.span.end,
                Some(first),
                &[first, second],
            )?
        {
            found.replace(one);
        }
    }
    Ok(())
}

/// Makes one quotation of neighbours that no mark parts, where one report has them both.
pub(super) fn join_unmarked(finder: &Finder, quotes: Vec<Placed>) -> Result<Vec<Placed>> {
    let mut joined: Vec<Placed> = Vec::new();
    for next in quotes {
        let one = joined.last().map(|last| as_one(finder, last, &next)).transpose()?.flatten();
        joined.truncate(joined.len() - usize::from(one.is_some()));
        joined.push(one.unwrap_or(next));
    }
    Ok(joined)
}

fn as_one(finder: &Finder, (first, ours): &Placed, (second, theirs): &Placed) -> Settled {
    let (prose, between) = (&finder.prose, first.end..second.start);
    let is_sound =
        |quote: &Quote| quote.kind == QuoteKind::Hadith && quote.status < QuoteStatus::Altered;
    let reference = |quote: &Quote| quote.source.as_ref().map(|own| own.reference.clone());
    let is_one_run = prose.words(&between).len() <= BETWEEN
        && prose.cited_in(&between).is_empty()
        && !prose.text(&between).contains(['"', '“', '”', '«', '»', '\n'])
        && (!prose.text(&between).contains('.') || reference(ours) == reference(theirs))
        && is_arabic(prose.words(first)) == is_arabic(prose.words(second));
    if !is_one_run || !is_sound(ours) || !is_sound(theirs) {
        return Ok(None);
    }
    let span = first.start..second.end;
    let one = finder.unmarked(span.clone())?.filter(|(own, one)| *own == span && is_sound(one));
    // The lead-in was read with the first part alone.
    Ok(one.map(|(span, mut one)| {
        one.citations.splice(..0, ours.citations.iter().cloned());
        let (wrong_speaker, wrong_kind) = (ours.wrong_speaker.clone(), ours.wrong_kind.clone());
        (span, Quote { wrong_speaker, wrong_kind, ..one })
    }))
}
