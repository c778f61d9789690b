//! Captions that a machine made have no stops. There a quotation is the stretch of a window of words
//! in which its source has words for most.

use std::ops::Range;

use takhrij_text::quotation::{Bounds, Prose, Spot};
use takhrij_text::token::Token;

use super::finder::{Finder, Placed, Settled};
use super::judge::is_arabic;
use super::retold::{is_echoed, is_likely, verse_in};
use super::support::best_run;
use crate::error::Result;
use crate::offsets::bytes_of;

/// No writer's clauses are so long on average.
const LONGEST_CLAUSE: usize = 40;
/// The words that are looked at together: after a lead-in, anywhere, and once a quotation runs past those.
const INTRODUCED: usize = 14;
const WINDOW: usize = 22;
const LONGEST: usize = 70;
const STEP: usize = 9;
/// The share of a quotation's words that are linked, small ones and all.
const DENSE: f32 = 0.3;

/// Whether a `paragraph` is in translation, and has next to no punctuation.
pub(super) fn is_so(prose: &Prose, paragraph: &Range<usize>) -> bool {
    let words = prose.words(paragraph);
    words.len() > LONGEST_CLAUSE * prose.clauses(paragraph).count() && !is_arabic(words)
}

/// The quotation that follows the lead-in of a `spot`.
pub(super) fn introduced(finder: &Finder, spot: &Spot) -> Settled {
    let words = finder.prose.words(&spot.span);
    let dense =
        if spot.bounds == Bounds::Loose { None } else { densest(finder, words, INTRODUCED)? };
    let Some(span) = dense else { return Ok(None) };
    // A report's first words are often too small to be linked.
    let is_near = finder.prose.words(&(spot.span.start..span.start)).len() <= 3;
    let span = if is_near { spot.span.start..span.end } else { span };
    Ok(finder.ask(&span, Some(spot))?.quote.clone().map(|quote| (span, quote)))
}

/// The quotations in a `stretch` that nothing introduces.
pub(super) fn within(finder: &Finder, stretch: &Range<usize>) -> Result<Vec<Placed>> {
    let (prose, mut found) = (&finder.prose, Vec::new());
    let mut words = prose.words(stretch);
    while let Some(window) = bytes_of(words.iter().take(WINDOW)).filter(|_| words.len() > STEP / 2)
    {
        finder.judge.index.stop.check()?;
        let each = prose.words(&window).iter().map(|word| word.span.clone());
        let span = match is_likely(finder, &window) {
            true => match verse_in(finder, &window, each)? {
                Some(verse) => Some(longer_verse(finder, verse, stretch)?),
                None if is_echoed(finder, &window) => densest(finder, words, WINDOW)?,
                None => None,
            },
            false => None,
        };
        let quote = span.map(|span| finder.unmarked(span)).transpose()?.flatten();
        let done =
            quote.as_ref().map_or(STEP, |(span, _)| prose.words(&(window.start..span.end)).len());
        words = words.get(done.max(1)..).unwrap_or_default();
        found.extend(quote);
    }
    Ok(found)
}

/// A `verse` with what follows of it beyond its window.
fn longer_verse(
    finder: &Finder,
    verse: Range<usize>,
    stretch: &Range<usize>,
) -> Result<Range<usize>> {
    let words = finder.prose.words(&(verse.start..stretch.end));
    let words = &words[..words.len().min(finder.prose.words(&verse).len() + WINDOW)];
    let window = bytes_of(words).unwrap_or_default();
    let longer = verse_in(finder, &window, words.iter().map(|word| word.span.clone()))?;
    Ok(longer.filter(|own| own.start < verse.end).unwrap_or(verse))
}

/// The stretch that the closest report has most for, among the first `count` of these `words`, and
/// beyond them if it runs to their end.
fn densest(finder: &Finder, words: &[Token], count: usize) -> Result<Option<Range<usize>>> {
    let taken = &words[..words.len().min(count)];
    let Some(window) = bytes_of(taken) else { return Ok(None) };
    let linked = finder.judge.linked(finder.prose.text(&window))?;
    let worth = |word: &Token| {
        let is_linked = linked.binary_search(&(word.span.start - window.start)).is_ok();
        (word.span.clone(), f32::from(is_linked) - DENSE)
    };
    let Some(span) = best_run(taken.iter().map(worth)) else { return Ok(None) };
    let runs_on = finder.prose.words(&(span.end..window.end)).len() <= 3;
    if !runs_on || count >= LONGEST || taken.len() == words.len() {
        return Ok(Some(span));
    }
    let from = words.partition_point(|word| word.span.start < span.start);
    let longer = densest(finder, &words[from..], (count + count / 2).min(LONGEST))?;
    Ok(longer
        .filter(|own| own.start < span.end && own.end > span.end)
        .map(|own| span.start..own.end)
        .or(Some(span)))
}
