//! Which of a text's citations belong to which words.

use std::ops::Range;

use super::Claim;
use super::cues::{AFTER, Cue, POINTERS};
use super::prose::Prose;
use super::prose::gap::{APART, CLOSED, COLON, COMMA, HEADING, LINE, STOP};
use crate::token::Script;

/// So many more words may say which book is meant.
const MOST_OF_A_TITLE: usize = 3;
const CLOSING_MARKS: [char; 8] = ['"', '”', '\'', '’', '»', '}', '\u{FD3E}', '\u{FD3F}'];

impl Prose<'_> {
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
                let phrase = AFTER.opening(&self.words[between.start..]).map_or(0, |own| own.1);
                let pointer = POINTERS.opening(&self.words[between.start..]).map(|own| own.1);
                let points = pointer == Some(between.len())
                    && (self.gaps[words.end] & (STOP | LINE | COMMA) != 0
                        || self.gaps[at] & STOP == 0)
                    && self.gaps[at] & LINE == 0;
                let phrase = if points { between.len() } else { phrase };
                let own = between.clone().skip(phrase).filter(|&at| self.is_prose(at)).count();
                if between.len() > 6 || own > usize::from(last > first) {
                    break;
                }
                let gaps = (between.start..=words.start).fold(0, |all, at| all | self.gaps[at]);
                apart = gaps & APART != 0 || apart && gaps & (LINE | CLOSED) == 0;
                let announced = self.claim_that_follows(between.start) == Some(Claim::Hadith);
                // A citation may be a sentence of its own.
                let is_next = between.is_empty() && gaps & LINE == 0;
                let closing = if is_next { LINE | STOP } else { LINE };
                let alone =
                    self.gaps[words.end] & closing != 0 || self.cited_at(words.end).is_some();
                let set_off = gaps & (STOP | LINE) == 0 || apart || announced || points || alone;
                // Words without marks may only lead up to the citation of the next, which have some.
                let leads =
                    matches!(self.gaps[words.end] & (COMMA | STOP | LINE | CLOSED), COMMA | STOP)
                        && self.is_marked(words.end)
                        && !self
                            .text(&(end..self.words[words.start].span.start))
                            .contains(CLOSING_MARKS);
                if !set_off || leads || gaps & HEADING != 0 || self.introduces(words.end) {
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
        // "Muslim narrated it, and he said:" goes on to another quotation.
        let is_its_verb = self.gaps[at] & (STOP | LINE | APART | CLOSED) == 0
            && self.cues.get(at) == Some(&Cue::Speech)
            && self.words[at]
                .folded
                .strip_prefix(['و', 'ف', 'ل'])
                .is_none_or(|verb| verb.chars().count() <= 2);
        // "In his Sahih" may stand before the colon.
        let is_more = |&own: &usize| {
            self.gaps[own] == 0 && matches!(self.cues[own], Cue::Filler | Cue::Hadith)
        };
        let end = at + (at..self.words.len()).take(MOST_OF_A_TITLE).take_while(is_more).count();
        is_its_verb || self.gaps[end] & COLON != 0 && self.gaps[end] & STOP == 0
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

    /// Whether a citation ends just before word `at`.
    pub(super) fn follows_citation(&self, at: usize) -> bool {
        let next = self.citations.partition_point(|(words, _)| words.start < at);
        self.citations[..next].last().is_some_and(|(words, _)| words.end == at)
    }
}
