//! Arabic with its transliteration and its translation after it is one quotation.

use std::ops::Range;

use takhrij_text::language::Language;
use takhrij_text::quotation::announces_rendering;
use takhrij_text::token::{self, Script, Token};

use super::answer::{Quote, QuoteStatus, Rendering, Source};
use super::extent::Finder;
use super::judge::{Question, is_arabic};
use crate::error::Result;

type Placed = (Range<usize>, Quote);

/// Folds each translation that follows straight on Arabic into that.
pub(super) fn join(finder: &Finder, quotes: Vec<Placed>) -> Result<Vec<Placed>> {
    let (prose, section) = (&finder.prose, finder.section);
    let mut joined: Vec<Placed> = Vec::new();
    // Where the last Arabic quotation, or its last rendering, ends.
    let mut arabic_end = None;
    for (span, quote) in quotes {
        let is_original = is_arabic(prose.words(&span));
        let follows = |end: usize| {
            let cited = section.citations[prose.cited_after(end)].last();
            let between = prose.words(&(cited.map_or(end, |cited| cited.bytes.end)..span.start));
            announces_rendering(between)
                || between.len() <= prose.words(&span).len() && is_transliteration(between)
        };
        let arabic = joined.last_mut().filter(|_| !is_original && arabic_end.is_some_and(follows));
        let Some((own, arabic)) = arabic else {
            arabic_end = is_original.then_some(span.end);
            joined.push((span, quote));
            continue;
        };
        let [start, end] = section.code_points(span.clone());
        let (problem, summary) = compare(arabic, &quote);
        arabic.renderings.push(Rendering { start, end, status: quote.status, problem, summary });
        arabic_end = Some(span.end);
        // A citation after the translation is checked against the Arabic, which is the surer.
        let citations = finder.citations_after(span.end);
        if !citations.is_empty() {
            let (words, claim) = (&section.text[own.clone()], Some(arabic.kind.into()));
            let question = Question { words, lead_in: "", claim, announced: true, citations };
            let again = finder.judge.ask(question)?;
            arabic.citations.extend(again.quote.iter().flat_map(|quote| quote.citations.clone()));
        }
    }
    Ok(joined)
}

fn is_transliteration(words: &[Token]) -> bool {
    words.iter().all(|word| word.script != Script::Arabic)
        && Language::detect(words.iter(), Script::Latin).is_none_or(|own| own.code() == "ar-Latn")
}

/// Whether the `rendering` has a problem, and what to say of it.
fn compare(arabic: &Quote, rendering: &Quote) -> (bool, String) {
    let beside = "The translation beside it";
    match (&arabic.source, &rendering.source) {
        (_, None) => (false, format!("{beside} could not be traced, so compare the two.")),
        (Some(ours), Some(theirs))
            if !shares_wording(ours, theirs) && !arabic.also_in.contains(&theirs.citation) =>
        {
            (true, format!("{beside} matches another text: {}.", theirs.citation))
        }
        (None, Some(theirs)) => (false, format!("{beside} matches {}.", theirs.citation)),
        _ if rendering.status == QuoteStatus::Altered => {
            let differences: Vec<String> =
                rendering.differences.iter().map(ToString::to_string).collect();
            (true, format!("{beside} differs. {}", differences.join(" ")))
        }
        _ => (false, format!("{beside} renders it.")),
    }
}

fn shares_wording(a: &Source, b: &Source) -> bool {
    let stems = |source: &Source| -> Vec<_> {
        let words = token::words(&source.wording).into_iter();
        words
            .filter_map(|word| {
                takhrij_text::rasm::skeleton(word.folded.trim_start_matches(['و', 'ف']))
            })
            .collect()
    };
    let (ours, theirs) = (stems(a), stems(b));
    let shared = ours.iter().filter(|word| theirs.contains(word)).count();
    a.reference == b.reference || 5 * shared >= 2 * ours.len().min(theirs.len())
}
