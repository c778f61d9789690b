//! Translations that nothing announces, and that need not have the words of one that is held.

use std::ops::Range;

use itertools::Itertools;
use takhrij_text::quotation::{beyond_formulas, is_condition};
use takhrij_text::token;

use super::finder::{Finder, Placed, Settled};
use super::judge::fitted::{ANNOUNCED, language_of};
use super::judge::is_arabic;
use super::support::best_run;
use crate::answers::audit::QuoteKind;
use crate::error::Result;
use crate::matching::finding::echoed;
use crate::matching::verse_fit::{Fit, Translation};
use crate::offsets::bytes_of;

/// The fewest words of a sentence that is tried as a verse, as a report, and as either if it asks or
/// is a condition.
const FEWEST_OF_A_VERSE: usize = 5;
const FEWEST_OF_A_REPORT: usize = 5;
const FEWEST_ASKED: usize = 9;
/// So many parts of a sentence are tried.
const MOST_PARTS: usize = 2;
/// No other part is tried where the closest report has fewer words of the whole.
const FEWEST_LINKED: usize = 4;
/// "And so the Prophet told us" has no more words.
const A_FRAME: usize = 6;
/// A longer sentence is a text that has lost its stops.
const MOST_WORDS: usize = 250;
/// A sentence is traced if it speaks of a report, or if a held translation has this much of it.
const ECHOED: f32 = 17.0;
/// What each word of a shorter one must have.
const ECHOED_A_WORD: f32 = 1.4;
/// A longer text is traced without that question, which is not asked of so many words.
const LONGEST_ECHOED: usize = 80;
/// A retelling may start so many sentences before the one that shows it, and go on twice as far.
const NEIGHBOURS: usize = 3;
/// A document of more bytes than this would take minutes. There a sentence is traced only if it speaks
/// of a report, and tried as a verse only within so many words of the name of God or the Prophet.
const SHORT_DOCUMENT: usize = 60_000;
const NEAR: usize = 300;

pub(super) fn is_short(finder: &Finder) -> bool {
    finder.section.document.text.len() <= SHORT_DOCUMENT
}

/// Whether `span` is a translation that is worth a search.
pub(super) fn is_likely(finder: &Finder, span: &Range<usize>) -> bool {
    let prose = &finder.prose;
    !is_arabic(prose.words(span))
        && prose.cited_in(span).is_empty()
        && (is_short(finder) || prose.names_a_source(span, NEAR))
}

pub(super) fn is_echoed(finder: &Finder, span: &Range<usize>) -> bool {
    let words = finder.prose.words(span).len();
    let needed = ECHOED.min(ECHOED_A_WORD * words as f32);
    words > LONGEST_ECHOED || echoed(finder.judge.index, finder.prose.text(span)) >= needed
}

/// The retellings in what is left of a `paragraph`.
pub(super) fn within(finder: &Finder, paragraph: &Range<usize>) -> Result<Vec<Placed>> {
    let (index, prose) = (finder.judge.index, &finder.prose);
    let between_citations = |sentence: Range<usize>| {
        let cited = finder.section.citations[prose.cited_in(&sentence)].iter();
        let calls = finder.section.calls_in(&sentence).map(|at| at..at);
        let cuts = cited.map(|own| own.bytes.clone()).chain(calls).sorted_by_key(|own| own.start);
        let starts = [sentence.start].into_iter().chain(cuts.clone().map(|own| own.end));
        let ends = cuts.map(|own| own.start).chain([sentence.end]);
        starts.zip(ends).filter_map(|(start, end)| bytes_of(prose.words(&(start..end))))
    };
    let sentences: Vec<Range<usize>> =
        prose.sentences(paragraph).flat_map(between_citations).collect();
    let (mut found, mut free) = (Vec::new(), paragraph.start);
    for (at, sentence) in sentences.iter().enumerate() {
        index.stop.check()?;
        let own = beyond_formulas(prose.words(sentence));
        if sentence.start < free
            || !(FEWEST_OF_A_VERSE..MOST_WORDS).contains(&own)
            || !is_likely(finder, sentence)
            // A preacher asks many short questions.
            || own < FEWEST_ASKED && asks(finder, sentence)
        {
            continue;
        }
        let near =
            &sentences[at.saturating_sub(NEIGHBOURS)..sentences.len().min(at + 2 * NEIGHBOURS)];
        let around = near[0].start.max(free)..near[near.len() - 1].end;
        let verse = verse_in(finder, sentence, prose.pieces(sentence).into_iter())?;
        let verse = verse.map(|verse| finder.unmarked(verse)).transpose()?.flatten();
        let verse = verse.filter(|(_, own)| own.kind == QuoteKind::Quran);
        let is_most = verse.as_ref().is_some_and(|(span, _)| 3 * span.len() > 2 * sentence.len());
        let report = if is_most { None } else { report_in(finder, sentence)? };
        // A report may end as a verse does.
        let is_more = |(span, _): &Placed| verse.iter().all(|(own, _)| span.len() > own.len());
        let report = report.filter(is_more).map(|own| with_neighbours(finder, own, &around));
        let quote = report.transpose()?.or(verse);
        found.extend(quote);
        free = found.last().map_or(free, |(span, _)| span.end);
    }
    Ok(found)
}

fn asks(finder: &Finder, sentence: &Range<usize>) -> bool {
    finder.section.text[sentence.end..].starts_with('?')
}

/// The retelling of a report that a `sentence` is, or holds.
fn report_in(finder: &Finder, sentence: &Range<usize>) -> Settled {
    let (prose, is_told) = (&finder.prose, finder.prose.names_a_report(sentence));
    if !is_told && prose.opens_with_quran(sentence) {
        return Ok(None);
    }
    let is_worth_it = |span: &Range<usize>| {
        beyond_formulas(prose.words(span)) >= FEWEST_OF_A_REPORT
            && (is_told || is_short(finder) && is_echoed(finder, span))
    };
    let says_more = |part: &Range<usize>| {
        prose.words(part).len() >= FEWEST_ASKED
            || !is_condition(prose.words(part))
            || part.end == sentence.end
    };
    if is_worth_it(sentence) {
        let whole = finder.ask(sentence, None)?;
        let best = finder.best_pieces(sentence, &whole);
        if whole.is_found()
            && !best.as_ref().is_some_and(|best| is_only_framed(finder, best, sentence))
        {
            return finder.unmarked(sentence.clone());
        }
        let best = best.filter(says_more);
        if let Some(found) = best.map(|best| finder.unmarked(best)).transpose()?.flatten() {
            return Ok(Some(found));
        }
        if whole.linked.len() < FEWEST_LINKED || !is_told {
            return Ok(None);
        }
    }
    // A short saying is lost among the words of a sentence that only ends with it, or holds it.
    let ends = prose.pieces(sentence).into_iter().skip(1).map(|piece| piece.start..sentence.end);
    let ends = ends.filter(|_| is_told || !asks(finder, sentence));
    let clauses = prose.clauses(sentence).filter(|clause| clause != sentence && says_more(clause));
    let parts = ends
        .rev()
        .take(MOST_PARTS + 1)
        .chain(clauses)
        .unique()
        .filter(|part| is_worth_it(part) && (!is_told || is_echoed(finder, part)));
    parts.take(MOST_PARTS).find_map(|part| finder.unmarked(part).transpose()).transpose()
}

/// Whether a `sentence` has nothing beside its `best` pieces but the words that say who speaks.
fn is_only_framed(finder: &Finder, best: &Range<usize>, sentence: &Range<usize>) -> bool {
    let before = sentence.start..best.start;
    best.end == sentence.end
        && finder.prose.has_speech(&before)
        && finder.prose.words(&before).len() <= A_FRAME
}

/// A retelling, with the sentences `around` it that belong to it.
fn with_neighbours(
    finder: &Finder,
    (span, quote): Placed,
    around: &Range<usize>,
) -> Result<Placed> {
    let longer = finder.best_part(around)?;
    let holds_it = longer.start <= span.start
        && span.end <= longer.end
        && finder.prose.sentences(&longer).nth(1).is_some();
    let longer = if holds_it { finder.unmarked(longer)? } else { None };
    Ok(longer.filter(|(_, own)| own.status <= quote.status).unwrap_or((span, quote)))
}

/// The neighbouring `parts` of a `sentence` that may well render verses.
pub(super) fn verse_in(
    finder: &Finder,
    sentence: &Range<usize>,
    parts: impl Iterator<Item = Range<usize>>,
) -> Result<Option<Range<usize>>> {
    let (index, prose) = (finder.judge.index, &finder.prose);
    let best = |span: &Range<usize>| -> Result<Option<Fit>> {
        let words = token::words(prose.text(span));
        let Some((quran, language)) = index.quran().zip(language_of(&words)) else {
            return Ok(None);
        };
        let fits = Translation::new(index, quran, language, &words)?.fits().into_iter();
        Ok(fits.max_by(|a, b| a.score.total_cmp(&b.score)))
    };
    let Some(fit) = best(sentence)? else { return Ok(None) };
    let worth = |clause: Range<usize>| {
        let gains = fit.gains.iter().filter(|own| clause.contains(&(sentence.start + own.0)));
        (clause.clone(), gains.map(|own| own.1).sum())
    };
    let Some(span) = best_run(parts.map(worth)) else {
        return Ok(None);
    };
    let fit = if span == *sentence { Some(fit) } else { best(&span)? };
    Ok(fit.filter(|fit| fit.score >= ANNOUNCED).map(|_| span))
}
