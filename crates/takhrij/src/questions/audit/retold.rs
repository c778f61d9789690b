//! Translations that nothing announces, and that need not have the words of one that is held.

use std::ops::Range;

use takhrij_text::quotation::beyond_formulas;
use takhrij_text::token;

use super::extent::{Finder, Placed};
use super::judge::is_arabic;
use super::judge::translated_verse::{SURE, language_of};
use crate::error::Result;
use crate::matching::finding::echoed;
use crate::matching::verse_fit::{Fit, Translation};
use crate::offsets::bytes_of;

/// The fewest words of a sentence that is tried as a verse, and as a report.
const FEWEST_OF_A_VERSE: usize = 5;
const FEWEST_OF_A_REPORT: usize = 9;
/// So many parts of a sentence are tried, of so many words.
const MOST_PARTS: usize = 3;
const FEWEST_OF_A_PART: usize = 7;
/// A longer sentence is a text that has lost its stops.
const MOST_WORDS: usize = 250;
/// A sentence is traced if it speaks of a report, or if a held translation has this much of it.
const ECHOED: f32 = 17.0;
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
    finder.prose.words(span).len() > LONGEST_ECHOED
        || echoed(finder.judge.index, finder.prose.text(span)) >= ECHOED
}

/// The retellings in what is left of a `paragraph`.
pub(super) fn within(finder: &Finder, paragraph: &Range<usize>) -> Result<Vec<Placed>> {
    let (index, prose) = (finder.judge.index, &finder.prose);
    let between_citations = |sentence: Range<usize>| {
        let cited = &finder.section.citations[prose.cited_in(&sentence)];
        let starts = [sentence.start].into_iter().chain(cited.iter().map(|own| own.bytes.end));
        let ends = cited.iter().map(|own| own.bytes.start).chain([sentence.end]);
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
        {
            continue;
        }
        let near =
            &sentences[at.saturating_sub(NEIGHBOURS)..sentences.len().min(at + 2 * NEIGHBOURS)];
        let around = near[0].start.max(free)..near[near.len() - 1].end;
        let is_told = prose.names_a_report(sentence);
        let may_trace = is_told || is_short(finder);
        let is_worth_it =
            may_trace && own >= FEWEST_OF_A_REPORT && (is_told || is_echoed(finder, sentence));
        let mut quote = match verse_in(finder, sentence, prose.clauses(sentence))? {
            Some(verse) => finder.unmarked(verse)?,
            None if is_worth_it => finder.retold(sentence.clone(), &around)?,
            None => None,
        };
        // A short saying is lost among the words of a sentence that only ends with it, or holds it.
        let clauses = prose.clauses(sentence).filter(|clause| is_told && clause != sentence);
        let second = prose.clauses(sentence).nth(1).filter(|_| is_worth_it);
        let rest = second.map(|second| second.start..sentence.end);
        let parts = prose.after_connectives(sentence).chain(rest).chain(clauses);
        for part in
            parts.filter(|part| prose.words(part).len() >= FEWEST_OF_A_PART).take(MOST_PARTS)
        {
            if may_trace && quote.is_none() {
                quote = finder.unmarked(part)?;
            }
        }
        found.extend(quote);
        free = found.last().map_or(free, |(span, _)| span.end);
    }
    Ok(found)
}

/// The neighbouring `parts` of a `sentence` that surely render verses.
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
        Ok(Translation::new(index, quran, language, &words)?.fits().into_iter().next())
    };
    let Some(fit) = best(sentence)? else { return Ok(None) };
    let worth = |clause: Range<usize>| {
        let gains = fit.gains.iter().filter(|own| clause.contains(&(sentence.start + own.0)));
        (clause.clone(), gains.map(|own| own.1).sum())
    };
    let Some(span) = super::extent::best_run(parts.map(worth)) else {
        return Ok(None);
    };
    let fit = if span == *sentence { Some(fit) } else { best(&span)? };
    Ok(fit.filter(|fit| fit.score >= SURE).map(|_| span))
}
