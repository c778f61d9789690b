//! Arabic with its transliteration and its translation beside it is one quotation.

use rustc_hash::FxHashSet;
use takhrij_messages::{Message, msg};
use takhrij_text::language::Language;
use takhrij_text::quotation::announces_rendering;
use takhrij_text::token::{Script, Token};

use super::finder::{Finder, Placed};
use super::judge::fitted::language_of;
use super::judge::{Question, Sign, is_arabic};
use crate::answers::audit::{Difference, Quote, QuoteStatus, Rendering, Source};
use crate::error::Result;
use crate::storage::index::Index;

/// How many of a word's meanings are tried.
const SENSES: usize = 6;

/// Folds each translation that follows straight on Arabic into that.
pub(super) fn join(finder: &Finder, quotes: Vec<Placed>) -> Result<Vec<Placed>> {
    let (prose, section) = (&finder.prose, finder.section);
    let mut joined: Vec<Placed> = Vec::new();
    // Where the last Arabic quotation, or its last rendering, ends.
    let mut arabic_end = None;
    for (span, quote) in arabic_first(finder, quotes) {
        let is_original = is_arabic(prose.words(&span));
        let follows = |end: usize| {
            let cited = section.citations[prose.cited_after(end)].last();
            let between = prose.words(&(cited.map_or(end, |cited| cited.bytes.end)..span.start));
            // What follows a citation or a translation may as well be the writer's next point.
            let is_its_own = |(own, _): &Placed| {
                renders(finder.judge.index, prose.words(own), prose.words(&span))
            };
            let is_rendered = joined.last().is_some_and(|(_, own)| !own.renderings.is_empty());
            // With a citation of its own, it is the next item of a list.
            if is_rendered && cited.is_some() && !finder.citations_after(span.end).is_empty() {
                return false;
            }
            if (cited.is_some() || is_rendered && !is_transliteration(prose.words(&span)))
                && !joined.last().is_some_and(is_its_own)
            {
                return false;
            }
            span.end <= end
                || announces_rendering(between)
                || between.len() <= prose.words(&span).len() && is_transliteration(between)
        };
        let is_beside = !is_original && arabic_end.is_some_and(follows);
        let Some((own, arabic)) = joined.last_mut().filter(|_| is_beside) else {
            arabic_end = is_original.then_some(span.end);
            joined.push((span, quote));
            continue;
        };
        let [start, end] = section.code_points(span.clone());
        let (problem, summary) = compare(
            arabic,
            &quote,
            renders(finder.judge.index, prose.words(own), prose.words(&span)),
        );
        let summary = finder.judge.index.say(&summary);
        arabic.renderings.push(Rendering { start, end, status: quote.status, problem, summary });
        let is_above = span.end <= own.start;
        arabic_end = (!is_above).then_some(span.end);
        if is_above {
            arabic.citations.extend(quote.citations);
            arabic.wrong_speaker = arabic.wrong_speaker.take().or(quote.wrong_speaker);
            arabic.wrong_kind = arabic.wrong_kind.take().or(quote.wrong_kind);
            continue;
        }
        // A citation after the translation is checked against the Arabic, which is the surer.
        let citations = finder.citations_after(span.end);
        if !citations.is_empty() {
            let (words, claim) = (&section.text[own.clone()], Some(arabic.kind.into()));
            let question = Question {
                words,
                lead_in: "",
                claim,
                sign: Sign::Announced,
                in_marks: true,
                citations,
                sura: None,
            };
            let again = finder.judge.ask(question)?;
            arabic.citations.extend(again.quote.iter().flat_map(|quote| quote.citations.clone()));
        }
    }
    Ok(joined)
}

/// Puts Arabic before a translation of it that stands straight above it.
fn arabic_first(finder: &Finder, mut quotes: Vec<Placed>) -> Vec<Placed> {
    let (prose, mut at) = (&finder.prose, 1);
    let is_one = |(arabic, _): &Placed, (other, _): &Placed| {
        let between = prose.words(&(arabic.end.min(other.end)..arabic.start.max(other.start)));
        let (arabic, other) = (prose.words(arabic), prose.words(other));
        is_arabic(arabic)
            && !is_arabic(other)
            && announces_rendering(between)
            && renders(finder.judge.index, arabic, other)
    };
    while at < quotes.len() {
        if is_one(&quotes[at], &quotes[at - 1]) {
            quotes.swap(at - 1, at);
            at += 1;
        } else if is_one(&quotes[at - 1], &quotes[at]) {
            at += 1;
        }
        at += 1;
    }
    quotes
}

fn is_transliteration(words: &[Token]) -> bool {
    words.iter().all(|word| word.script != Script::Arabic)
        && Language::detect(words.iter(), Script::Latin).is_none_or(|own| own.code() == "ar-Latn")
}

/// Whether the `rendering` has a problem, and what to say of it.
fn compare(arabic: &Quote, rendering: &Quote, shares_words: bool) -> (bool, Message) {
    let place = |source: &Source| Message::Worded(source.citation.clone());
    match (&arabic.source, &rendering.source) {
        (_, None) => (false, msg!(rendering_untraced)),
        (Some(ours), Some(theirs))
            if !shares_words
                && ours.reference != theirs.reference
                && !arabic.also_in.contains(&theirs.citation) =>
        {
            (true, msg!(rendering_of_another, place = place(theirs)))
        }
        (None, Some(theirs)) => (false, msg!(rendering_traced, place = place(theirs))),
        _ if rendering.status == QuoteStatus::Altered => {
            let differences = rendering.differences.iter().map(Difference::message);
            (true, msg!(rendering_differs).then(Message::sentences(differences)))
        }
        _ => (false, msg!(rendering_agrees)),
    }
}

/// Whether the lexicon finds words in the `arabic` for much of the `rendering`. A few words may be
/// traced to another report that says the same, and still render this one.
fn renders(index: &Index, arabic: &[Token], rendering: &[Token]) -> bool {
    let root = |stem: u32| index.arabic.stem(stem).root;
    let stems = arabic.iter().filter_map(|word| index.arabic.find_stem(&word.folded));
    let roots: FxHashSet<u32> = stems.map(root).collect();
    let Some(language) = language_of(rendering) else { return false };
    let telling = rendering.iter().filter(|word| !language.is_common_word(&word.folded));
    let terms: Vec<u32> = telling
        .filter_map(|word| index.translations.find_term(language.code(), &word.folded))
        .collect();
    let is_there = |term: &&u32| {
        index
            .translations
            .renders(**term)
            .iter()
            .take(SENSES)
            .any(|stem| roots.contains(&root(stem.number)))
    };
    !terms.is_empty() && 5 * terms.iter().filter(is_there).count() >= 2 * terms.len()
}
