//! Telling a citation from a name in prose, by what stands around it.

use super::names::Strength;
use super::place::Form;
use super::reference::{Reference, Source};
use super::words::{Words, mark, role};
use crate::token::Script;

/// Smaller numbers beside a name are often counts.
const LARGE: u32 = 20;
/// The most words of a narrator's name before a source.
const LONGEST_NAME: usize = 5;
const YEARS: std::ops::Range<u32> = 1900..2100;

/// The references that are citations.
pub(super) fn cited<'a>(words: &Words, references: &'a [Reference]) -> Vec<&'a Reference> {
    let mut cited = Vec::new();
    for mut list in references.chunk_by(|a, b| in_one_list(words, a, b)) {
        // The prose before or after a list may end or start in an everyday word.
        while let [first, rest @ ..] = list
            && is_weak(words, first)
            && !(words.opens(start(words, first)) || cue(words, first).is_some())
        {
            list = rest;
        }
        while let [rest @ .., last] = list
            && is_weak(words, last)
            && !(words.closes(after_narrator(words, last.words.end))
                || cue(words, &list[0]) == Some(Cue::Sure))
            && (rest.is_empty()
                || !(words[last.words.end].is(role::VERB | role::LINK)
                    || words[last.words.end].after(mark::COMMA)))
        {
            list = rest;
        }
        if list.iter().any(|reference| stands_alone(words, reference)) || is_framed(words, list) {
            let sure = list.len() > 1 || cue(words, &list[0]) == Some(Cue::Sure);
            cited.extend(list.iter().filter(|reference| {
                // "(Tawhid)" is a gloss, and "sahih" a grade.
                let titled = matches!(reference.source, Source::Title(_));
                let first = &words[reference.words.start];
                let word = titled
                    && reference.strength <= Strength::Everyday
                    && reference.places.is_none();
                let doubtful =
                    reference.strength == Strength::Doubtful && reference.places.is_none();
                if doubtful {
                    return cue(words, &list[0]) == Some(Cue::Sure);
                }
                // A title of several words is no gloss, in brackets straight after a quotation.
                let is_source = reference.words.len() > 2
                    && first.after(mark::QUOTE)
                    && first.after(mark::OPEN);
                !word
                    || is_source
                    || sure
                        && !first.is(role::GRADE)
                        && (first.script != Script::Latin
                            || words.before(reference.words.end).capital)
            }));
        }
    }
    cited
}

fn in_one_list(words: &Words, a: &Reference, b: &Reference) -> bool {
    let between = a.words.end..b.words.start;
    let marks = mark::COMMA | mark::SLASH | mark::AMPERSAND | mark::BAR | mark::QUOTE | mark::DASH;
    let closed = if a.places.is_some() { mark::CLOSE } else { 0 };
    between.len() <= 3
        && between.clone().all(|at| words[at].is(role::AND | role::EPITHET | role::LINK))
        && (between.is_empty()
            || between.clone().any(|at| words[at].is(role::AND) || words[at].after(marks)))
        && (between.start..=between.end).all(|at| words[at].only_after(marks | closed))
        && (!between.is_empty()
            || b.joined
            || a.places.is_some()
            || words[between.end].after(marks)
            || a.strength.min(b.strength) > Strength::Everyday
            || words[between.end].bracketed)
}

fn is_weak(words: &Words, reference: &Reference) -> bool {
    reference.strength <= Strength::Everyday && !stands_alone(words, reference)
}

/// Where a reference starts, with the epithets before it.
fn start(words: &Words, reference: &Reference) -> usize {
    let at = reference.words.start;
    let epithet = |back: &usize| {
        words.before(at - back + 1).is(role::EPITHET | role::BOOK)
            && words[at - back + 1].only_after(mark::DASH)
    };
    at - (1..=at.min(2)).take_while(epithet).count()
}

fn stands_alone(words: &Words, reference: &Reference) -> bool {
    let (at, end) = (start(words, reference), reference.words.end);
    let opens = words.opens(at) || cue(words, reference).is_some();
    match (reference.places.as_ref().map(|places| places.form), reference.strength) {
        (_, Strength::Distinct)
        | (Some(Form::Labelled), _)
        | (Some(Form::Pair), Strength::Proper) => true,
        (Some(Form::Pair), _) => {
            // "Zayd said [16:89]" has a verse.
            let verse =
                words.before(end).after(mark::COLON) && words.before(end - 1).after(mark::OPEN);
            opens || !verse && (!words[end].only_after(0) || words[end].is(role::OPENS_A_NAME))
        }
        (Some(Form::Bare(number)), Strength::Proper) => {
            number >= LARGE
                || !words[end].only_after(0)
                || words[end].is(role::OPENS_A_NAME | role::AND)
        }
        (Some(Form::Bare(number)), _) => {
            let proper = words[reference.words.start].capital
                || words[reference.words.start].script == Script::Arabic;
            let linked =
                words.before(at).is(role::LINK | role::AND) || words[at].after(mark::COMMA);
            words.closes(end) && (opens || proper && number >= LARGE)
                || proper
                    && number >= 5 * LARGE
                    && !YEARS.contains(&number)
                    && (opens && at == reference.words.start || linked)
        }
        (None, _) => false,
    }
}

#[derive(PartialEq, Eq)]
enum Cue {
    /// "Reported by".
    Sure,
    /// "See", "in".
    Slight,
}

fn cue(words: &Words, reference: &Reference) -> Option<Cue> {
    let at = start(words, reference);
    let (before, earlier) = (words.before(at), words.before(at.wrapping_sub(1)));
    let broken = words[at].after(mark::LINE) && !words[at].after(mark::COLON);
    // Urdu puts "narrated it" after the name, or after a second one.
    let ends = [reference.words.end, reference.words.end + 2];
    let is_said = |end: usize| {
        let is_next = end == ends[0] || words[ends[0]].is(role::AND);
        let is_urdu = words[end].script == Script::Arabic;
        is_next && is_urdu && words[end].is(role::BRIDGE) && words[end + 1].is(role::CUE)
    };
    if ends.into_iter().any(is_said) {
        Some(Cue::Sure)
    } else if broken
        || words[at].after(mark::COMMA | mark::CLOSE)
        || words[at].after(mark::STOP) && before.folded.len() > 4
    {
        None
    } else if before.is(role::CUE)
        || before.is(role::LINK) && earlier.is(role::VERB)
        || before.is(role::POINTER) && words[at].after(mark::COLON)
    {
        Some(Cue::Sure)
    } else {
        let within = before.is(role::LINK) && !["of", "by", "من"].contains(&&*before.folded)
            || earlier.folded == "according" && before.folded == "to";
        let first = &words[reference.words.start];
        // A chat has no capitals, and there the name ends its sentence.
        let lower = first.script == Script::Latin
            && !first.capital
            && !first.is(role::ARTICLE)
            && !words[reference.words.end].after(mark::STOP | mark::LINE);
        (before.is(role::POINTER) || within && !lower && reference.strength > Strength::Everyday)
            .then_some(Cue::Slight)
    }
}

/// Where the narrator's name starts in "(Ibn Abbas: Bayhaqi)", if the source is at `at`.
fn narrator_before(words: &Words, at: usize) -> Option<usize> {
    let name = (at.saturating_sub(LONGEST_NAME)..at).rev().filter(|_| words[at].after(mark::COLON));
    let mut name = name.take_while(|&at| {
        let word = &words[at];
        word.bracketed
            && (word.capital || word.script == Script::Arabic || word.is(role::SON | role::ARTICLE))
    });
    name.find(|&at| words[at].after(mark::OPEN))
}

/// The word after the narrator's name in "(Bukhari, from Abu Hurayra)", if the source ends at `end`.
fn after_narrator(words: &Words, end: usize) -> usize {
    let is_name = |at: &usize| words[*at].capital || words[*at].is(role::SON | role::ARTICLE);
    let name = (end + 1..=end + LONGEST_NAME).take_while(is_name);
    let is_named = words[end].folded == "from" && words[end].after(mark::COMMA);
    name.map(|at| at + 1).find(|&next| is_named && words.closes(next)).unwrap_or(end)
}

/// Whether names without a place are set apart as a source, or said to be one.
fn is_framed(words: &Words, list: &[Reference]) -> bool {
    let (Some(first), Some(last)) = (list.first(), list.last()) else { return false };
    let (at, mut end) = (start(words, first), last.words.end);
    end += usize::from(
        words[end].is(role::EPITHET) && words[end].only_after(0) && words.closes(end + 1),
    );
    let (at, end) = (narrator_before(words, at).unwrap_or(at), after_narrator(words, end));
    let proper = list.iter().any(|reference| reference.strength > Strength::Everyday);
    // "Narrated to us" is a link in a chain.
    let said = words[end].is(role::VERB) && words[end].only_after(0) && words[end + 1].folded != "to"
        // "Bukhari relates in his Sahih".
        || last.words.clone().any(|at| words[at].is(role::VERB))
        || words[end].folded == "has" && words[end + 1].after(mark::QUOTE | mark::COLON);
    match cue(words, first) {
        Some(Cue::Sure) => true,
        Some(Cue::Slight) if proper => true,
        _ if proper => said || words.opens(at) && words.closes(end),
        _ => {
            let (before, after) = (&words[at], &words[end]);
            // "his name (Ahmad) means" is a gloss; a source follows the end of a sentence.
            let follows = before.after(mark::LINE | mark::STOP | mark::QUOTE)
                || after.after(mark::LINE | mark::STOP);
            let bracketed = before.after(mark::OPEN) && after.after(mark::CLOSE) && follows;
            let is_sentence = first.words.len() > 1 && before.capital && after.after(mark::STOP);
            let signed = (after.after(mark::LINE) || is_sentence && before.after(mark::QUOTE))
                && before.after(mark::DASH | mark::QUOTE | mark::LINE)
                && !after.after(mark::COLON | mark::COMMA)
                && words.opens(at);
            let lower = words[first.words.start].script == Script::Latin
                && !words[first.words.start].capital;
            let plain = lower && matches!(first.source, Source::Author(_)) && !bracketed;
            (bracketed || signed) && !plain
        }
    }
}
