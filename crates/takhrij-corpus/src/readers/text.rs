//! Cleaning and cutting that the formats share.

use std::ops::Range;

use super::cues::Words;
use super::label::number;

/// No piece is longer than this many letters.
pub(super) const MAX_LETTERS: usize = 12_000;

pub(super) fn is_arabic(c: char) -> bool {
    matches!(c, '\u{621}'..='\u{63F}' | '\u{641}'..='\u{64A}' | '\u{671}')
}

pub(crate) fn has_arabic(text: &str) -> bool {
    text.chars().any(is_arabic)
}

/// Characters other than vowel marks.
pub(super) fn letters(text: &str) -> usize {
    let bytes = text.as_bytes();
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    let vowels = pairs.filter(|&(&lead, &low)| (lead == 0xD9) & (0x8B..=0x92).contains(&low));
    text.chars().count() - vowels.count()
}

/// The length of the HTML tag that `text` starts with.
pub(super) fn tag_len(text: &str) -> Option<usize> {
    let name = text.strip_prefix('<')?.trim_start_matches('/');
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    text.bytes().take(600).position(|byte| byte == b'>').map(|at| at + 1)
}

/// The character for the HTML entity that `text` starts with, and the entity's length.
pub(super) fn entity(text: &str) -> Option<(char, usize)> {
    if let Some((code, digits)) = text.strip_prefix("&#").and_then(super::label::number) {
        // Web pages name their quote marks as Windows does.
        let code = match code {
            145 | 146 => code - 145 + 0x2018,
            147 | 148 => code - 147 + 0x201C,
            _ => code,
        };
        let c = char::from_u32(code).filter(|_| text[2 + digits..].starts_with(';'))?;
        return Some((c, digits + 3));
    }
    [("&amp;", '&'), ("&lt;", '<'), ("&gt;", '>'), ("&quot;", '"'), ("&nbsp;", ' ')]
        .into_iter()
        .find(|(name, _)| text.starts_with(name))
        .map(|(name, c)| (c, name.len()))
}

/// The length of the milestone, such as `ms123`, that `text` starts with.
pub(super) fn milestone_len(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("ms")?;
    let digits = rest.strip_prefix(|c: char| c.is_ascii_uppercase()).unwrap_or(rest);
    let count = digits.bytes().take_while(u8::is_ascii_digit).count();
    (count > 0).then_some(text.len() - digits.len() + count)
}

pub(super) fn push_space(out: &mut String) {
    if out.as_bytes().last().is_some_and(|&byte| byte > b' ') {
        out.push(' ');
    }
}

/// The length of the run at the start of `bytes` that has no `special` byte and no double space.
#[inline]
pub(super) fn plain_len(bytes: &[u8], special: &[bool; 256]) -> usize {
    let mut space = true;
    for (at, &byte) in bytes.iter().enumerate() {
        // No branch on a single space, which would be mispredicted at every word.
        if special[usize::from(byte)] | (space & (byte == b' ')) {
            return at;
        }
        space = byte == b' ';
    }
    bytes.len()
}

/// A table for [`plain_len`]: control characters, and the given ASCII or leading bytes.
pub(super) const fn special(bytes: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    let mut at = 0;
    while at < 32 {
        table[at] = true;
        at += 1;
    }
    at = 0;
    while at < bytes.len() {
        table[bytes[at] as usize] = true;
        at += 1;
    }
    table
}

/// `text` on one line, without HTML, direction marks or runs of spaces.
pub(super) fn tidy(text: &str) -> String {
    const SPECIAL: [bool; 256] = special(b"<&\\\xC2\xE2\xEF");
    let mut out = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let (plain, tail) = rest.split_at(plain_len(rest.as_bytes(), &SPECIAL));
        out.push_str(plain);
        let Some(c) = tail.chars().next() else { break };
        let (c, len) = tag_len(tail)
            .or(tail.starts_with("\\n").then_some(2))
            .map(|len| (' ', len))
            .or_else(|| entity(tail))
            .unwrap_or((c, c.len_utf8()));
        match c {
            '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}' => {}
            _ if c.is_whitespace() || c.is_control() => push_space(&mut out),
            _ => out.push(c),
        }
        rest = &tail[len..];
    }
    out.truncate(out.trim_end().len());
    out
}

/// The number and length of the footnote call, such as `(1)`, that `text` starts with.
pub(super) fn call(text: &str) -> Option<(u32, usize)> {
    let inner = text.strip_prefix('(')?.trim_start_matches([' ', '¬']);
    let (value, len) = number(inner).filter(|(value, _)| *value < 1000)?;
    let rest = inner[len..].trim_start_matches(' ').strip_prefix(')')?;
    Some((value, text.len() - rest.len()))
}

/// `text` without a footnote call at its very end.
pub(super) fn without_last_call(text: &str) -> &str {
    let open = text.strip_suffix(')').and_then(|inner| {
        inner.trim_end_matches(|c: char| c == ' ' || c.is_numeric()).strip_suffix('(')
    });
    open.unwrap_or(text)
}

/// `text` without footnote calls, each of which is passed to `seen` with its offset.
pub(super) fn without_calls(text: &str, mut seen: impl FnMut(usize, u32)) -> String {
    let mut out = String::with_capacity(text.len());
    let mut from = 0;
    for at in memchr::memchr_iter(b'(', text.as_bytes()) {
        let Some((value, len)) = call(&text[at..]) else { continue };
        seen(at, value);
        out.push_str(&text[from..at]);
        from = at + len;
        if text[from..].starts_with([' ', '\n', '.', '،', ':', '؛', '؟']) {
            out.truncate(out.trim_end_matches(' ').len());
        } else {
            push_space(&mut out);
        }
    }
    out.push_str(&text[from..]);
    out.truncate(out.trim_end().len());
    out.drain(..out.len() - out.trim_start().len());
    out
}

/// Cuts `text` into pieces of at most `limit` letters, at a paragraph or sentence where it can.
pub(super) fn pieces(text: &str, limit: usize) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut left = if text.len() > limit { letters(text) } else { 0 };
    while left > limit {
        // Even shares, so that no scrap is left at the end.
        let share = (left / left.div_ceil(limit) * 6 / 5).clamp(1, limit);
        let rest = &text[start..];
        let counted = rest.char_indices().filter(|(_, c)| !matches!(c, '\u{64B}'..='\u{652}'));
        let Some((end, _)) = { counted }.nth(share) else { break };
        let from = rest.floor_char_boundary(end * 3 / 5);
        let after = |stop: &'static str| {
            rest[from..end].rmatch_indices(stop).map(move |(at, _)| from + at + stop.len())
        };
        let fresh =
            after("\n").chain(after(". ")).find(|&at| !Words::first(&rest[at..], 1).carry_on());
        let any = || ["\n", ". ", "؟ ", "! ", "؛ ", "، ", " "].into_iter().flat_map(after).next();
        let cut = fresh.or_else(any).unwrap_or(end);
        pieces.push(start..start + cut);
        left -= letters(&rest[..cut]);
        start += cut;
    }
    pieces.push(start..text.len());
    pieces
}
