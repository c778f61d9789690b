//! References to verses that are phrased as prose: "verse 32 of al-Nisa", "chapter four, verse nine".

use std::ops::Range;

use super::Verses;
use super::numeral::{self, Numeral};
use super::verse::{sura_at, verses};
use super::words::{Words, mark, role};

/// Another scripture that is named within so many words has the chapter and verse.
const NEAR: usize = 8;
/// A speaker may put so many words between a sura and the number of its verse.
const LONGEST_PAUSE: usize = 5;

/// The verses whose reference starts at the word `start`, and the word after it.
pub(super) fn read(words: &Words, start: usize, scratch: &mut Vec<u8>) -> Option<(Verses, usize)> {
    if !(start..start + 6).any(|at| words[at].is(role::VERSE | role::SURA)) {
        return None;
    }
    verse_first(words, start, scratch).or_else(|| sura_first(words, start, scratch))
}

/// The number and the bytes of the last sura that `text` names as one, with or without a verse.
pub fn last_sura(text: &str) -> Option<(u32, Range<usize>)> {
    let (words, mut scratch) = (Words::new(text), Vec::new());
    (0..words.len()).rev().filter(|&at| words[at].is(role::SURA)).find_map(|at| {
        sura(&words, at, &mut scratch).map(|(number, end)| (number, words.bytes(at..end)))
    })
}

/// "Verse 32 of al-Nisa", or "the 32nd verse of the fourth sura".
fn verse_first(words: &Words, start: usize, scratch: &mut Vec<u8>) -> Option<(Verses, usize)> {
    let (first, last, link) = match labelled(words, start) {
        Some(first) => {
            let last = until(words, first).unwrap_or(first);
            (first, last, last.end)
        }
        None => {
            let is_ordinal = |own: &Numeral| {
                words[own.end].is(role::VERSE)
                    && words[own.end].only_after(0)
                    && words.before(own.end).folded.ends_with(['t', 'd', 'h'])
                    && words.before(start).folded == "the"
                    // "The first verses" are no one verse.
                    && !words[own.end].folded.ends_with('s')
            };
            let own = numeral::read(words, start).filter(is_ordinal)?;
            (own, own, own.end + 1)
        }
    };
    if !words[link].is(role::LINK) || !words[link].only_after(mark::COMMA | mark::CLOSE) {
        return None;
    }
    let at = link + 1 + usize::from(words[link + 1].folded == "the");
    let (sura, end) = sura(words, at, scratch)?;
    // "Verse 3 of Mary's song" names no sura.
    let is_whole = words[at].is(role::SURA | role::CHAPTER)
        || !words.text[words.before(end).span.clone()].ends_with("'s");
    is_whole.then(|| (verses(sura, first.value, last.value), end))
}

/// "Surat al-Nisa, forty-five", or "chapter four, verse 32". `verse` reads those that are all digits.
fn sura_first(words: &Words, start: usize, scratch: &mut Vec<u8>) -> Option<(Verses, usize)> {
    let (sura, at) = sura(words, start, scratch)?;
    if !words[at].only_after(mark::COMMA | mark::COLON | mark::OPEN) {
        return None;
    }
    let is_said = words[start].is(role::SURA);
    // "Surat al-Nisa, forty-five" must end there: "Surat Yusuf, one of my favourites" does not.
    let unlabelled = || {
        let is_last = |own: &Numeral| !words[own.end].only_after(mark::DASH);
        numeral::read(words, at)
            .filter(|own| is_said && own.is_spelled && own.value > 2 && is_last(own))
    };
    // "Verse, um, thirty", and "I think it's verse thirty".
    let after_pause = || {
        let is_idle = |&own: &usize| {
            words[own].is(role::HESITATION | role::VERSE)
                && !words[own].after(mark::STOP | mark::LINE)
        };
        let idle = at..at + (at..at + LONGEST_PAUSE).take_while(is_idle).count();
        let has = |role| idle.clone().any(|own| words[own].is(role));
        numeral::read(words, idle.end).filter(|_| has(role::HESITATION) && has(role::VERSE))
    };
    let first = labelled(words, at).or_else(unlabelled).or_else(after_pause)?;
    let last = until(words, first).unwrap_or(first);
    let is_numbered = numeral::read(words, at - 1).is_some();
    let is_new = first.is_spelled || is_numbered && (!is_said || at > start + 2);
    let own = verses(sura, first.value, last.value);
    let is_spoken = is_numbered && words.before(at).number().is_none();
    ((is_new || is_spoken) && (is_said || !is_numbered || own.exists)).then_some((own, last.end))
}

/// The sura that is named or numbered from word `at`, and the word after it.
fn sura(words: &Words, at: usize, scratch: &mut Vec<u8>) -> Option<(u32, usize)> {
    let is_label = |at: usize| words[at].is(role::SURA) || is_chapter(words, at);
    let after_label = at + usize::from(is_label(at));
    let numbered = || match is_label(at) {
        true => {
            let own = numeral::read(words, at + 1 + usize::from(words[at + 1].is(role::NUMBER)))?;
            Some((own.value, own.end))
        }
        false => numeral::read(words, at)
            .filter(|own| is_label(own.end))
            .map(|own| (own.value, own.end + 1)),
    };
    // In "of the surah, Allah says" no name follows.
    let is_joined = after_label == at || !words[after_label].after(mark::COMMA | mark::STOP);
    sura_at(words, after_label, scratch).filter(|_| is_joined).or_else(numbered)
}

/// Whether word `at` is "chapter", with nothing to show that it is another book's.
fn is_chapter(words: &Words, at: usize) -> bool {
    let before = words.before(at);
    let follows_title = before.capital
        && !before.is(role::QURAN | role::LINK | role::POINTER)
        && words[at].only_after(mark::COMMA);
    words[at].folded == "chapter"
        && !follows_title
        && !(at.saturating_sub(NEAR)..at + NEAR).any(|near| words[near].is(role::SCRIPTURE))
}

/// The number after "verse" at word `at`.
fn labelled(words: &Words, at: usize) -> Option<Numeral> {
    let is_label = words[at].is(role::VERSE) && words[at].folded.len() > 2;
    let at = at + 1 + usize::from(words[at + 1].is(role::NUMBER));
    let is_joined =
        words[at].only_after(mark::OPEN | mark::HASH) || words.before(at).is(role::NUMBER);
    numeral::read(words, at).filter(|_| is_label && is_joined)
}

/// The last verse of a range that opens with `first`.
fn until(words: &Words, first: Numeral) -> Option<Numeral> {
    let next = &words[first.end];
    let at = match &*next.folded {
        "to" | "through" | "and" | "الي" | "و" => first.end + 1,
        _ if next.after(mark::DASH) && next.only_after(mark::DASH) => first.end,
        _ => return None,
    };
    numeral::read(words, at).filter(|last| last.value > first.value)
}
