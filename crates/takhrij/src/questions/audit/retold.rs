//! Translations that nothing announces, and that need not have the words of one that is held.

use std::ops::Range;

use rayon::prelude::*;
use takhrij_text::quotation::{Prose, beyond_formulas};
use takhrij_text::token;

use super::extent::{Finder, Settled};
use super::judge::is_arabic;
use super::judge::translated_verse::{SURE, language_of};
use crate::error::Result;
use crate::matching::books::Books;
use crate::matching::finding::echoed;
use crate::matching::quran::translated::{Fit, Translation};

/// The fewest words of a sentence that is tried as a verse, and as a report.
const FEWEST_OF_A_VERSE: usize = 5;
const FEWEST_OF_A_REPORT: usize = 9;
/// A longer sentence is a text that has lost its stops.
const MOST_WORDS: usize = 250;
/// A sentence is traced if a held translation has this much of it. About a third of a sermon's do.
const ECHOED: f32 = 17.0;
/// That is asked only of a sentence within so many words of the name of God, the Prophet or an Imam,
/// or of a short text, so that a long book on another subject is not searched.
const NEAR: usize = 300;

/// The retellings in a `gap` between quotations.
pub(super) fn within(finder: &Finder, gap: &Range<usize>) -> Vec<Settled> {
    let (index, prose) = (finder.judge.index, &finder.prose);
    let is_short = finder.section.document.text.len() <= 6 * NEAR;
    let look = |sentence: Range<usize>| {
        index.stop.check()?;
        let words = prose.words(&sentence);
        let own = beyond_formulas(words);
        let is_likely = (FEWEST_OF_A_VERSE..MOST_WORDS).contains(&own)
            && !is_arabic(words)
            && prose.cited_in(&sentence).is_empty()
            && (is_short || prose.names_a_source(&sentence, NEAR));
        if !is_likely {
            Ok(None)
        } else if let Some(verse) = verse_in(index, prose, &sentence)? {
            finder.unmarked(verse)
        } else if own >= FEWEST_OF_A_REPORT && echoed(index, prose.text(&sentence)) >= ECHOED {
            finder.retold(sentence, gap)
        } else {
            Ok(None)
        }
    };
    Vec::from_iter(prose.sentences(gap)).into_par_iter().map(look).collect()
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
