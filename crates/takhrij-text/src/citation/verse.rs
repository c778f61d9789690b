//! References to verses of the Quran.

use std::sync::LazyLock;

use super::names::{Directory, Referent};
use super::words::{Words, mark, role};
use super::{Names, Verses};
use crate::data;
use crate::token::Script;

const FILE: &str = include_str!("../../data/suras.txt");
/// In words.
const A_SENTENCE: usize = 60;
const LONGEST_SENDER: usize = 3;

/// The suras' names, and how many verses each has.
static SURAS: LazyLock<(Directory, Vec<u32>)> = LazyLock::new(|| {
    let (mut names, mut lengths) = (Directory::default(), Vec::new());
    for line in data::lines(FILE) {
        let mut cells = line.split('|').map(str::trim_ascii);
        let mut cell = || cells.next().unwrap_or_default();
        lengths.push(cell().parse().unwrap_or(0));
        names.lists.push((Referent::Sura(lengths.len()), Names::new(cell(), cell())));
    }
    (names, lengths)
});

/// The sura whose name starts at word `at`, and the word after it.
pub(super) fn sura_at(words: &Words, at: usize, scratch: &mut Vec<u8>) -> Option<(u32, usize)> {
    SURAS.0.find(words, at, scratch).and_then(|mention| match mention.named[..] {
        [Referent::Sura(sura), ..] => Some((sura as u32, mention.words.end)),
        _ => None,
    })
}

fn length_of(sura: u32) -> Option<u32> {
    SURAS.1.get((sura as usize).wrapping_sub(1)).copied()
}

pub(super) fn verses(sura: u32, first: u32, last: u32) -> Verses {
    let exists = first > 0 && length_of(sura).is_some_and(|length| last <= length);
    Verses { sura, first, last, exists }
}

/// The verses whose reference starts at the word `start`, and the word after it. In a text that
/// `is_timed`, the numbers that open a line are none.
pub(super) fn read(
    words: &Words,
    start: usize,
    is_timed: bool,
    scratch: &mut Vec<u8>,
) -> Option<(Verses, usize)> {
    if !(start..start + 7).any(|at| words[at].script == Script::Digits) {
        return None;
    }
    let mut at = start + usize::from(words[start].is(role::QURAN));
    at += usize::from(at > start && words[at].is(role::EPITHET) && !words[at].is(role::ARTICLE));
    at += usize::from(words[at].is(role::SURA) || at > start && words[at].is(role::CHAPTER));
    let said = at > start;
    let named = sura_at(words, at, scratch);
    at = named.map_or(at, |(_, end)| end);

    let verse_at = |at: usize| {
        let label = usize::from(words[at].is(role::VERSE));
        let at = at + label + usize::from(label > 0 && words[at + 1].is(role::NUMBER));
        Some((words[at].number().filter(|_| !words[at].after(mark::LINE))?, at + 1, label > 0))
    };
    let (a, after_a, labelled) =
        if at > start { verse_at(at)? } else { (words[at].number()?, at + 1, false) };
    let next = &words[after_a];
    let colon = next.after(mark::COLON) && next.only_after(mark::COLON | mark::CLOSE);
    let loosely = at > start
        && (next.marks == mark::STOP
            || next.after(mark::SLASH)
            || next.after(mark::COMMA | mark::CLOSE)
            || next.is(role::VERSE));
    let pair = verse_at(after_a).filter(|_| !labelled && (colon || loosely));
    let (sura, first, mut end) = match (named, pair) {
        (Some((sura, _)), Some((b, end, _))) if sura == a => (sura, b, end),
        (Some(_), Some((b, end, _))) if said && colon => (a, b, end),
        (Some(_), Some(_)) if !next.after(mark::COMMA | mark::CLOSE) => return None,
        (Some((sura, _)), _) => (sura, a, after_a),
        // Right-to-left text may turn a pair around.
        (None, Some((b, end, _))) if a as usize > SURAS.1.len() && length_of(b) >= Some(a) => {
            (b, a, end)
        }
        (None, Some((b, end, _))) => (a, b, end),
        (None, None) => return None,
    };
    let dashed = words[end].after(mark::DASH) && words[end].only_after(mark::DASH);
    let until = words[end].number().filter(|&last| {
        dashed && last > first || last == first + 1 && words[end].after(mark::COMMA)
    });
    end += usize::from(until.is_some());

    let own @ Verses { exists, .. } = verses(sura, first, until.unwrap_or(first));
    let (word, before, after) = (&words[start], words.before(start), &words[end]);
    let listed = word.bracketed && word.after(mark::COMMA | mark::BAR) && before.number().is_some();
    let set_apart = (word.after(mark::OPEN | mark::LINE | mark::QUOTE)
        || listed
        || word.after(mark::CLOSE) && word.script == Script::Arabic && named.is_some()
        || words.opens(start) && named.is_some())
        && (after.after(mark::CLOSE | mark::LINE)
            || word.bracketed && after.after(mark::COMMA | mark::BAR));
    let is_called_verse = labelled && words[at].folded.len() > 2 && !words[at].after(mark::QUOTE);
    let sure = match named {
        _ if said => true,
        Some(_) if is_called_verse => true,
        Some(_) if end - usize::from(until.is_some()) > after_a => true,
        // The slip of a number must not make the reference vanish. A letter or two may stand for "page".
        Some(_) if !exists => {
            let is_bracketed = word.after(mark::OPEN) && after.after(mark::CLOSE);
            is_bracketed
                && words[at].after(mark::COLON)
                && word.folded.chars().count() > 4
                && first < 300
        }
        Some(_) => {
            // "The verse in al-Baqara 156".
            let is_led =
                before.is(role::LINK) && words.before(start.wrapping_sub(1)).is(role::VERSE);
            // "It's in the Quran, ..., Nisa 110."
            let mut line = (0..start)
                .rev()
                .take(A_SENTENCE)
                .take_while(|&at| !words[at + 1].after(mark::LINE));
            let closes = word.after(mark::COMMA | mark::DASH)
                && after.after(mark::LINE | mark::STOP)
                && line.any(|at| words[at].is(role::QURAN | role::VERSE));
            set_apart || is_led || closes
        }
        None => {
            let other_book = before.is(role::SCRIPTURE)
                || word.only_after(0)
                    && before.capital
                    && !before.is(role::POINTER | role::LINK | role::VERSE);
            let longer = word.after(mark::COLON | mark::SLASH) && before.number().is_some()
                || after.after(mark::COLON) && after.number().is_some();
            // A chat's time stamp has a date beside it.
            let is_date = |at: usize| {
                words[at].number().is_some() && words[at].after(mark::SLASH) && words[at].bracketed
            };
            let clock = after.is(role::UNIT)
                || start > 0 && is_date(start - 1)
                || is_date(end + 1)
                || opens_with_time(words, start) && (is_timed || is_sender(words, end))
                || words[after_a].folded.starts_with('0') && !word.folded.starts_with('0');
            let no_time = exists && (first > 59 || sura > 24) && !words[after_a].after(mark::SPACE);
            length_of(sura).is_some()
                && first < 1000
                && !(other_book || longer || clock)
                && (set_apart || no_time || before.is(role::VERSE))
        }
    };
    sure.then_some((own, end))
}

/// Whether some line opens with a time that no verse could have, as a transcript's do.
pub(super) fn is_timed(words: &Words) -> bool {
    let has_zero = |at: usize| [at, at + 1].iter().any(|&own| words[own].folded.starts_with('0'));
    (0..words.len()).any(|at| opens_with_time(words, at) && has_zero(at))
}

fn opens_with_time(words: &Words, at: usize) -> bool {
    let is_part = |own: usize| {
        words[own].folded.len() <= 2 && words[own].number().is_some_and(|number| number < 60)
    };
    words[at].after(mark::LINE)
        && words[at + 1].after(mark::COLON)
        && words[at + 1].folded.len() == 2
        && is_part(at)
        && is_part(at + 1)
}

/// Whether a sender's name and a colon start at word `at`.
fn is_sender(words: &Words, at: usize) -> bool {
    let is_name = |own: &usize| words[*own].capital && !words[*own].after(mark::LINE);
    (at..at + LONGEST_SENDER).take_while(is_name).any(|own| words[own + 1].after(mark::COLON))
}
