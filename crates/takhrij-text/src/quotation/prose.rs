//! A document's words, with the punctuation between them and the citations among them.

use std::ops::Range;

use super::Claim;
use super::cues::{self, AFTER, CLOSERS, CONNECTIVES, Cue, OBJECTS, POINTERS};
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
        let cues = cues::of(&words);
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

    /// The sentences of `span`, each from its first word to its last.
    pub fn sentences(&self, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.cut(span, STOP | LINE)
    }

    /// The clauses of `span`: its sentences, cut again at commas, colons and brackets.
    pub fn clauses(&self, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.cut(span, STOP | LINE | COMMA | COLON | APART | CLOSED)
    }

    /// The ends of a `sentence` that follow a word such as "that" or "because".
    pub fn after_connectives(
        &self,
        sentence: &Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let Range { start, end } = self.within(sentence);
        // An Arabic one may hold the "and" or the "so" that opens its clause.
        let first = start + usize::from(!self.is_arabic(start));
        let after = (first..end).filter_map(move |at| {
            let (_, length) = CONNECTIVES.opening(&self.words[at..end])?;
            // "For" is a conjunction only after a pause.
            (self.words[at].folded != "for" || self.gaps[at] & COMMA != 0).then_some(at + length)
        });
        after.map(move |at| self.bytes(at..end))
    }

    /// The clauses of `span`, cut again wherever a quotation may start: after "that", or "he told us".
    pub fn pieces(&self, span: &Range<usize>) -> Vec<Range<usize>> {
        let mut pieces = Vec::new();
        for clause in self.clauses(span) {
            let words = self.within(&clause);
            let (mut start, end) = (words.start, words.end);
            let joined: Vec<usize> =
                self.after_connectives(&clause).map(|rest| self.word_at(rest.start)).collect();
            let mut is_speaking = false;
            for at in words {
                let speaks = self.cues[at] == Cue::Speech || is_speaking && self.is_object(at);
                if at > start && (is_speaking && !speaks || joined.contains(&at)) {
                    pieces.push(self.bytes(start..at));
                    start = at;
                }
                is_speaking = speaks;
            }
            pieces.push(self.bytes(start..end));
        }
        pieces
    }

    /// The stretches of a `sentence`, of fewer than `most` words, that start and end as a saying
    /// might: at a pause, after "that", or before "as Zayd says". The longest come first.
    pub fn possible_sayings(&self, sentence: &Range<usize>, most: usize) -> Vec<Range<usize>> {
        let pieces: Vec<_> = self.pieces(sentence).iter().map(|own| self.within(own)).collect();
        let mut sayings = Vec::new();
        for start in pieces.iter().map(|own| own.start) {
            let limit = self.word_at(sentence.end);
            let ends = |&end: &usize| {
                end == limit
                    || self.gaps[end] & (COMMA | COLON | APART | CLOSED) != 0
                    || CLOSERS.opening(&self.words[end..]).is_some()
            };
            sayings.extend(
                (start + 1..(start + most).min(limit + 1)).filter(ends).map(|end| start..end),
            );
        }
        sayings.sort_by_key(|own| std::cmp::Reverse(own.len()));
        sayings.into_iter().map(|own| self.bytes(own)).collect()
    }

    pub(super) fn is_object(&self, at: usize) -> bool {
        OBJECTS.opening(&self.words[at..=at]).is_some()
    }

    /// Whether the word at `byte` says who speaks, or that he does, and nothing of what is said.
    pub fn is_frame(&self, byte: usize) -> bool {
        let cue = self.cues.get(self.word_at(byte));
        matches!(cue, Some(Cue::Prophet | Cue::Hadith | Cue::Speech | Cue::Quran))
    }

    /// The words of its sentence that stand before the word at `byte`, as far as a lead-in may reach.
    pub fn sentence_before(&self, byte: usize) -> Range<usize> {
        let end = self.word_at(byte);
        let earliest = end.saturating_sub(LONGEST_LEAD_IN);
        let opens = |&at: &usize| self.gaps[at] & (STOP | LINE) != 0 && self.gaps[at] & COLON == 0;
        self.bytes((earliest..=end).rfind(opens).unwrap_or(earliest)..end)
    }

    /// The paragraphs of `span`.
    pub fn paragraphs(&self, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.cut(span, LINE)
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

    fn cut(&self, span: &Range<usize>, gaps: u16) -> impl Iterator<Item = Range<usize>> {
        let Range { mut start, end } = self.within(span);
        std::iter::from_fn(move || {
            let first = start;
            start = (first < end).then(|| self.next_with(first, end, gaps))?;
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
                // A reference to a verse may be a sentence of its own.
                let is_verse = self.citations[last].1 == Claim::Quran && between.is_empty();
                let closing = if is_verse && gaps & LINE == 0 { LINE | STOP } else { LINE };
                let alone =
                    self.gaps[words.end] & closing != 0 || self.cited_at(words.end).is_some();
                let set_off = gaps & (STOP | LINE) == 0 || apart || announced || points || alone;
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
        // "Muslim narrated it, and he said:" goes on to another quotation.
        let is_its_verb = self.gaps[at] & (STOP | LINE | APART | CLOSED) == 0
            && self.cues.get(at) == Some(&Cue::Speech)
            && self.words[at]
                .folded
                .strip_prefix(['و', 'ف', 'ل'])
                .is_none_or(|verb| verb.chars().count() <= 2);
        is_its_verb || self.gaps[at] & COLON != 0 && self.gaps[at] & STOP == 0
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
