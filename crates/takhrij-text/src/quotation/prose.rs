//! A document's words, with the punctuation between them and the citations among them.

use std::ops::Range;

use super::Claim;
use super::cues::{AFTER, BEFORE, Cue};
use crate::token::{self, Script, Token};

/// What stands between two words, as bits.
pub(super) mod gap {
    pub(in crate::quotation) const STOP: u8 = 1;
    pub(in crate::quotation) const LINE: u8 = 2;
    pub(in crate::quotation) const COLON: u8 = 4;
    pub(in crate::quotation) const COMMA: u8 = 8;
    /// A bracket or a dash, as before a citation.
    pub(in crate::quotation) const APART: u8 = 16;
    /// The line is a Markdown quotation.
    pub(in crate::quotation) const BLOCK: u8 = 32;
    pub(in crate::quotation) const HEADING: u8 = 64;
    /// The ligature of the blessing on the Prophet.
    pub(in crate::quotation) const BLESSING: u8 = 128;
}
use gap::{APART, BLESSING, BLOCK, COLON, COMMA, HEADING, LINE, STOP};

/// A text, read for its quotations. Offsets are bytes.
pub struct Prose<'a> {
    pub(super) text: &'a str,
    pub(super) words: Vec<Token>,
    pub(super) cues: Vec<Cue>,
    /// What precedes each word, and then what ends the text.
    pub(super) gaps: Vec<u8>,
    /// The words of each citation, and what it cites.
    pub(super) citations: Vec<(Range<usize>, Claim)>,
}

impl<'a> Prose<'a> {
    /// Reads `text`, in which `citations` have been found already, in order.
    pub fn new(text: &'a str, citations: &[(Range<usize>, Claim)]) -> Self {
        let words = token::tokens(text);
        let cues = BEFORE.label(&words).into_iter().map(|cue| cue.unwrap_or(Cue::Plain)).collect();
        let gaps = (0..=words.len()).map(|at| gap_before(text, &words, at)).collect();
        let mut prose = Self { text, words, cues, gaps, citations: Vec::new() };
        for (span, claim) in citations {
            let words = prose.within(span);
            let cue = if *claim == Claim::Hadith { Cue::Hadith } else { Cue::Quran };
            prose.cues[words.clone()].fill(cue);
            for gap in prose.gaps.iter_mut().take(words.end).skip(words.start + 1) {
                *gap &= !(STOP | COLON);
            }
            prose.citations.push((words, *claim));
        }
        prose
    }

    /// The text of `span`.
    pub fn text(&self, span: &Range<usize>) -> &'a str {
        self.text.get(span.clone()).unwrap_or_default()
    }

    /// The words that start within `span`.
    pub fn words(&self, span: &Range<usize>) -> &[Token] {
        &self.words[self.within(span)]
    }

    /// The sentences of `span`, each from its first word to its last.
    pub fn sentences(&self, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let Range { mut start, end } = self.within(span);
        std::iter::from_fn(move || {
            let first = start;
            start = (first < end).then(|| self.next_with(first, end, STOP | LINE))?;
            Some(self.bytes(first..start))
        })
    }

    /// The citations, by their numbers, that follow a quotation which ends at `end`.
    pub fn cited_after(&self, end: usize) -> Range<usize> {
        let mut at = self.word_at(end);
        let first = self.citations.partition_point(|(words, _)| words.start < at);
        let mut last = first;
        let mut apart = false;
        // Works that are named together share their words.
        let shares = |last: usize, words: &Range<usize>| {
            last > first && words.start < self.citations[last - 1].0.end
        };
        while let Some((words, _)) = self.citations.get(last) {
            if !shares(last, words) {
                let between = at.min(words.start)..words.start;
                let own = between.clone().filter(|&at| self.is_prose(at)).count();
                if between.len() > 6 || own > usize::from(last > first) {
                    break;
                }
                let gaps = (between.start..=words.start).fold(0, |all, at| all | self.gaps[at]);
                apart = gaps & APART != 0 || apart && gaps & LINE == 0;
                let announced = self.claim_that_follows(between.start) == Some(Claim::Hadith);
                let alone = self.gaps[words.end] & LINE != 0 || self.cited_at(words.end).is_some();
                let set_off = gaps & (STOP | LINE) == 0 || apart || announced || alone;
                if !set_off || gaps & HEADING != 0 || self.introduces(words.end) {
                    break;
                }
            }
            (at, last) = (at.max(words.end), last + 1);
        }
        first..last
    }

    /// The citations, by their numbers, that start within `span`.
    pub fn cited_in(&self, span: &Range<usize>) -> Range<usize> {
        let words = self.within(span);
        let before = |at| self.citations.partition_point(|(cited, _)| cited.start < at);
        before(words.start)..before(words.end)
    }

    /// Whether a citation that ends before word `at` belongs to what comes next.
    fn introduces(&self, at: usize) -> bool {
        self.gaps[at] & COLON != 0 && self.gaps[at] & STOP == 0
            || self.gaps[at] & (STOP | LINE | APART) == 0 && self.cues.get(at) == Some(&Cue::Speech)
    }

    fn is_prose(&self, at: usize) -> bool {
        self.words[at].script != Script::Digits
            && self.cues[at] == Cue::Plain
            && self.claim_that_follows(at).is_none()
            && self.words[at].folded != "by"
    }

    /// What the words from `at` say that the quotation before them was.
    pub(super) fn claim_that_follows(&self, at: usize) -> Option<Claim> {
        let (cue, _) = AFTER.opening(self.words.get(at..)?)?;
        Some(if cue == Cue::Quran { Claim::Quran } else { Claim::Hadith })
    }

    /// The citation that starts at word `at`.
    pub(super) fn cited_at(&self, at: usize) -> Option<&(Range<usize>, Claim)> {
        let next = self.citations.partition_point(|(words, _)| words.start < at);
        self.citations.get(next).filter(|(words, _)| words.start == at)
    }

    /// The first word after `at` that follows one of `gaps`, or else `limit`.
    pub(super) fn next_with(&self, at: usize, limit: usize, gaps: u8) -> usize {
        (at + 1..limit).find(|&next| self.gaps[next] & gaps != 0).unwrap_or(limit)
    }

    /// The first word that starts at or after `byte`.
    pub(super) fn word_at(&self, byte: usize) -> usize {
        self.words.partition_point(|word| word.span.start < byte)
    }

    pub(super) fn within(&self, span: &Range<usize>) -> Range<usize> {
        let start = self.word_at(span.start);
        start..self.word_at(span.end).max(start)
    }

    pub(super) fn bytes(&self, words: Range<usize>) -> Range<usize> {
        let start = self.words.get(words.start).map_or(self.text.len(), |word| word.span.start);
        start..self.words[words].last().map_or(start, |word| word.span.end)
    }
}

fn gap_before(text: &str, words: &[Token], at: usize) -> u8 {
    let previous = at.checked_sub(1).map(|previous| &words[previous]);
    let end = words.get(at).map_or(text.len(), |word| word.span.start);
    let between = text.get(previous.map_or(0, |word| word.span.end)..end).unwrap_or_default();
    // "b." and "s.a.w." end no sentence, and neither does the number of an item.
    let abbreviated = previous.is_some_and(|word| {
        word.script == Script::Latin && word.folded.len() == 1
            || word.script == Script::Digits
                && text[..word.span.start].chars().rev().take(6).any(|c| c == '\n')
    });
    let (dots, heading) = (between.contains(".."), between.contains("# "));
    let mut gap = if previous.is_none() || at == words.len() { LINE } else { 0 };
    for c in between.chars() {
        gap |= match c {
            '.' if abbreviated || dots => 0,
            '.' | '!' | '?' | '؟' | '۔' => STOP,
            '\n' | '\r' => {
                gap &= !(BLOCK | HEADING);
                LINE
            }
            ':' | '：' => COLON,
            ',' | '،' | ';' | '؛' => COMMA,
            '(' | '[' | '{' | '—' | '–' => APART,
            '-' if between.len() > 1 && gap & LINE == 0 => APART,
            '>' if gap & LINE != 0 => BLOCK,
            '#' if gap & LINE != 0 && heading => HEADING,
            'ﷺ' => BLESSING,
            _ => 0,
        };
    }
    gap
}
