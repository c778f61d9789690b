//! A document's words, with the punctuation between them and the citations among them.

use std::ops::Range;

use super::Claim;
use super::cues::{self, Cue, OBJECTS};
use crate::token::{self, Script, Token};

/// What stands between two words, as bits.
pub(super) mod gap {
    pub(in crate::quotation) const STOP: u16 = 1;
    pub(in crate::quotation) const LINE: u16 = 2;
    pub(in crate::quotation) const COLON: u16 = 4;
    pub(in crate::quotation) const COMMA: u16 = 8;
    /// A bracket or a dash, as before a citation.
    pub(in crate::quotation) const APART: u16 = 16;
    /// The line is a Markdown quotation.
    pub(in crate::quotation) const BLOCK: u16 = 32;
    pub(in crate::quotation) const HEADING: u16 = 64;
    /// The ligature of the blessing on the Prophet.
    pub(in crate::quotation) const BLESSING: u16 = 128;
    /// A closing bracket.
    pub(in crate::quotation) const CLOSED: u16 = 256;
}
use gap::{APART, BLESSING, BLOCK, CLOSED, COLON, COMMA, HEADING, LINE, STOP};

pub(super) const LONGEST_LEAD_IN: usize = 40;
const LONGEST_NARRATION: usize = 16;

/// A text, read for its quotations. Offsets are bytes.
pub struct Prose<'a> {
    pub(super) text: &'a str,
    pub(super) words: Vec<Token>,
    pub(super) cues: Vec<Cue>,
    /// What precedes each word, and then what ends the text.
    pub(super) gaps: Vec<u16>,
    /// The words of each citation, and what it cites.
    pub(super) citations: Vec<(Range<usize>, Claim)>,
}

impl<'a> Prose<'a> {
    /// Reads `text`, in which `citations` have been found already, in order.
    pub fn new(text: &'a str, citations: &[(Range<usize>, Claim)]) -> Self {
        let words = token::tokens(text);
        let mut cues = cues::of(&words);
        // Folding makes "the Prophet's" a plural.
        for (word, cue) in words.iter().zip(&mut cues) {
            if word.folded == "prophets" && text[word.span.clone()].contains(['\'', '’']) {
                *cue = Cue::Prophet;
            }
        }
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

    /// The same text, in which notes start at these bytes. Nothing runs on into a note.
    pub fn with_notes(mut self, starts: impl Iterator<Item = usize>) -> Self {
        for start in starts {
            let at = self.word_at(start);
            self.gaps[at] |= HEADING;
        }
        self
    }

    /// The text of `span`.
    pub fn text(&self, span: &Range<usize>) -> &'a str {
        self.text.get(span.clone()).unwrap_or_default()
    }

    /// The words that start within `span`.
    pub fn words(&self, span: &Range<usize>) -> &[Token] {
        &self.words[self.within(span)]
    }

    pub(super) fn is_object(&self, at: usize) -> bool {
        OBJECTS.opening(&self.words[at..=at]).is_some()
    }

    /// Whether the word at `byte` says who speaks, or that he does, and nothing of what is said.
    pub fn is_frame(&self, byte: usize) -> bool {
        let cue = self.cues.get(self.word_at(byte));
        matches!(cue, Some(Cue::Prophet | Cue::Hadith | Cue::Speech | Cue::Quran))
    }

    /// Whether God, the Prophet, an Imam or a text of theirs is named in `span`, or `near` so many words.
    pub fn names_a_source(&self, span: &Range<usize>, near: usize) -> bool {
        let words = self.within(span);
        let around = words.start.saturating_sub(near)..(words.end + near).min(self.words.len());
        self.cues[around].iter().any(|&cue| cue.is_source() && cue != Cue::Other)
    }

    /// Whether `span` names the Prophet, an Imam, or a report.
    pub fn names_a_report(&self, span: &Range<usize>) -> bool {
        self.cues[self.within(span)].iter().any(|cue| matches!(cue, Cue::Prophet | Cue::Hadith))
    }

    /// Whether `span` opens as "The Quran shows us" does, and so tells of a verse.
    pub fn opens_with_quran(&self, span: &Range<usize>) -> bool {
        self.cues[self.within(span)].iter().take(2).any(|&cue| cue == Cue::Quran)
    }

    /// Whether `span` ends as a lead-in does: in a source, and before a colon.
    pub fn is_lead_in(&self, span: &Range<usize>) -> bool {
        let end = self.word_at(span.end);
        end > 0 && self.cues[end - 1].is_source() && self.gaps[end] & COLON != 0
    }

    /// Whether `span` has a verb of speech.
    pub fn has_speech(&self, span: &Range<usize>) -> bool {
        self.cues[self.within(span)].contains(&Cue::Speech)
    }

    /// Whether `span` may be a narrator's few words between two parts of a report, as "They asked who,
    /// and he said" is.
    pub fn is_narration(&self, span: &Range<usize>) -> bool {
        let words = self.within(span);
        words.len() <= LONGEST_NARRATION
            && self.cited_in(span).is_empty()
            && (words.start..=words.end).all(|at| self.gaps[at] & LINE == 0)
    }

    /// The first word after `at` that follows one of `gaps`, or else `limit`.
    pub(super) fn next_with(&self, at: usize, limit: usize, gaps: u16) -> usize {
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

fn gap_before(text: &str, words: &[Token], at: usize) -> u16 {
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
            ')' | ']' => CLOSED,
            'ﷺ' => BLESSING,
            _ => 0,
        };
    }
    gap
}
