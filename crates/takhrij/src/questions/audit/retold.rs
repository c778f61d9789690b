//! Translations that nothing announces, and that need not have the words of one that is held.

use std::ops::Range;

use takhrij_text::quotation::{Bounds, Prose, Spot, beyond_formulas};
use takhrij_text::token;

use super::extent::{Finder, Placed, Settled};
use super::judge::is_arabic;
use super::judge::translated_verse::{SURE, language_of};
use crate::answers::audit::QuoteKind;
use crate::error::Result;
use crate::matching::books::Books;
use crate::matching::finding::echoed;
use crate::matching::quran::translated::{Fit, Translation};
use crate::offsets::bytes_of;

/// The fewest words of a sentence that is tried as a verse, and as a report.
const FEWEST_OF_A_VERSE: usize = 5;
const FEWEST_OF_A_REPORT: usize = 9;
/// A longer sentence is a text that has lost its stops.
const MOST_WORDS: usize = 250;
/// A sentence is traced if it speaks of a report, or if a held translation has this much of it.
const ECHOED: f32 = 17.0;
/// A longer text is traced without that question, which is not asked of so many words.
const LONGEST_ECHOED: usize = 80;
/// A retelling may start so many sentences before the one that shows it, and go on twice as far.
const NEIGHBOURS: usize = 3;
/// A paragraph is tried whole if it has so many words beside those of its longest quotation in marks.
const BEYOND_MARKS: usize = 10;
const LONGEST_PARAGRAPH: usize = 1500;
/// Only a sentence is tried that stands within so many words of the name of God, the Prophet or an Imam,
/// or in a short text, so that a long book on another subject is not searched.
const NEAR: usize = 300;

/// Whether `span` is a translation that is worth a search.
fn is_likely(finder: &Finder, span: &Range<usize>) -> bool {
    let (prose, is_short) = (&finder.prose, finder.section.document.text.len() <= 6 * NEAR);
    !is_arabic(prose.words(span))
        && prose.cited_in(span).is_empty()
        && (is_short || prose.names_a_source(span, NEAR))
}

fn is_echoed(finder: &Finder, span: &Range<usize>) -> bool {
    finder.prose.words(span).len() > LONGEST_ECHOED
        || echoed(finder.judge.index, finder.prose.text(span)) >= ECHOED
}

/// A `paragraph` as one quotation, if it is a whole report with its narrator's words and all its speeches.
pub(super) fn whole(finder: &Finder, paragraph: &Range<usize>, spots: &[Spot]) -> Settled {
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
    let in_marks = marked.map(|spot| prose.words(&spot.span).len()).max().unwrap_or(0);
    let is_worth_it = (in_marks + BEYOND_MARKS..LONGEST_PARAGRAPH).contains(&words.len())
        && prose.sentences(&span).nth(1).is_some()
        && is_likely(finder, &span)
        && is_echoed(finder, &span);
    let quote = if is_worth_it { finder.as_one(span, first)? } else { None };
    Ok(quote.filter(|(_, quote)| quote.kind == QuoteKind::Hadith))
}

/// The retellings in what is left of a `paragraph`.
pub(super) fn within(finder: &Finder, paragraph: &Range<usize>) -> Result<Vec<Placed>> {
    let (index, prose) = (finder.judge.index, &finder.prose);
    let sentences: Vec<Range<usize>> = prose.sentences(paragraph).collect();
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
        if let Some(verse) = verse_in(index, prose, sentence)? {
            found.extend(finder.unmarked(verse)?);
        } else if own >= FEWEST_OF_A_REPORT
            && (prose.names_a_report(sentence) || is_echoed(finder, sentence))
        {
            let near =
                &sentences[at.saturating_sub(NEIGHBOURS)..sentences.len().min(at + 2 * NEIGHBOURS)];
            let around = near[0].start.max(free)..near[near.len() - 1].end;
            found.extend(finder.retold(sentence.clone(), &around)?);
        }
        free = found.last().map_or(free, |(span, _)| span.end);
    }
    Ok(found)
}

/// The clauses of a `sentence` that surely render verses.
fn verse_in(index: &Books, prose: &Prose, sentence: &Range<usize>) -> Result<Option<Range<usize>>> {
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
    let Some(span) = super::extent::best_run(prose.clauses(sentence).map(worth)) else {
        return Ok(None);
    };
    let fit = if span == *sentence { Some(fit) } else { best(&span)? };
    Ok(fit.filter(|fit| fit.score >= SURE).map(|_| span))
}
