//! Pairing quote marks and brackets. They are hints: unclosed, nested and turned round as often as not.

use std::ops::Range;

/// The longest report, with its vowels, fits.
const LONGEST: usize = 60_000;
/// Marks that were never closed are forgotten beyond this depth, which keeps the time linear.
const DEEPEST: usize = 8;
const EMPHASIS: [char; 2] = ['*', '_'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Double,
    Single,
    Angle,
    Brace,
    Round,
    /// The brackets that are kept for verses.
    Ornate,
}

#[derive(Debug)]
pub(super) struct Pair {
    pub(super) mark: Mark,
    /// From the opening mark to after the closing one. It is empty where none closes.
    pub(super) span: Range<usize>,
}

/// The marked stretches of `text`, by their starts.
pub(super) fn pairs(text: &str) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    // Places in `pairs`, each with its line.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut line = 0;
    for (at, c) in text.char_indices() {
        let (mark, glyph) = match c {
            '\n' => {
                line += 1;
                open.retain(|&(pair, _)| !matches!(pairs[pair].mark, Mark::Round | Mark::Single));
                continue;
            }
            '"' | '＂' => (Mark::Double, None),
            '“' | '„' => (Mark::Double, Some(true)),
            '”' => (Mark::Double, Some(false)),
            '\'' | '‘' | '’' => (Mark::Single, None),
            '«' | '»' => (Mark::Angle, Some(c == '«')),
            '{' | '}' => (Mark::Brace, Some(c == '{')),
            '(' | ')' => (Mark::Round, Some(c == '(')),
            '\u{FD3E}' | '\u{FD3F}' => (Mark::Ornate, None),
            _ => continue,
        };
        let end = at + c.len_utf8();
        open.retain(|&(pair, _)| at - pairs[pair].span.start <= LONGEST);
        let partner = open.iter().rposition(|&(pair, _)| pairs[pair].mark == mark);
        let same_line = partner.is_some_and(|partner| open[partner].1 == line);
        let opens = match mark {
            Mark::Single => single(&text[..at], &text[end..]),
            Mark::Round => glyph,
            _ => by_spacing(&text[..at], &text[end..]).or(glyph).or(Some(!same_line)),
        };
        match (opens, partner) {
            (Some(true), _) => {
                // A mark still open from an earlier line was never closed.
                if let Some(partner) = partner.filter(|_| !same_line) {
                    open.remove(partner);
                } else if open.len() == DEEPEST {
                    open.remove(0);
                }
                open.push((pairs.len(), line));
                pairs.push(Pair { mark, span: at..at });
            }
            (Some(false), Some(partner)) => {
                pairs[open[partner].0].span.end = end;
                open.truncate(partner);
            }
            _ => {}
        }
    }
    pairs
}

/// Whether a mark opens, where the spaces around it tell. Right-to-left text often swaps the glyphs.
fn by_spacing(before: &str, after: &str) -> Option<bool> {
    let mut back = before.chars().rev().take(8).filter(|c| !EMPHASIS.contains(c));
    let next = after.chars().take(8).find(|c| !EMPHASIS.contains(c)).unwrap_or('\n');
    let announced = back.clone().find(|&c| c != ' ') == Some(':');
    let previous = back.next().unwrap_or('\n');
    let free = previous.is_whitespace() || "([>".contains(previous);
    match (free, next.is_alphanumeric()) {
        _ if announced && next != '\n' => Some(true),
        (true, true) => Some(true),
        (false, false) if !"«“{\"".contains(previous) => Some(false),
        _ => None,
    }
}

/// Apostrophes far outnumber single quote marks, so one counts only where it can hardly be an apostrophe.
fn single(before: &str, after: &str) -> Option<bool> {
    let introduced = before.strip_suffix(' ').is_some_and(|rest| rest.ends_with([':', ',']));
    let opens_sentence =
        before.strip_suffix(' ').is_none_or(|rest| rest.ends_with(['.', '?', '!']));
    let is_free = before.chars().next_back().is_none_or(char::is_whitespace);
    if is_free && opens_sentence && after.starts_with(char::is_uppercase) {
        return Some(true);
    }
    // Before a capital it may be the first letter of a name, as in 'Umar.
    if introduced && after.starts_with(char::is_alphabetic)
        || is_free && after.starts_with(char::is_lowercase)
    {
        return Some(true);
    }
    let stops = ['.', ',', '!', '?', ';', '\n', '\r'];
    // After these letters it may make a plural's possessive, or end an Arabic word.
    let is_plain = |c: char| c.is_ascii_lowercase() && !"saiu".contains(c);
    let closes = before.ends_with(stops)
        || after.starts_with(stops)
        || after
            .strip_prefix(' ')
            .is_some_and(|rest| rest.starts_with(['(', '[']) || before.ends_with(is_plain));
    (closes || after.is_empty()).then_some(false)
}
