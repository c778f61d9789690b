//! Cutting a text into its paragraphs, sentences and clauses, and the smaller pieces of those.

use std::ops::Range;

use super::cues::{CLOSERS, CONNECTIVES, Cue};
use super::prose::gap::{APART, CLOSED, COLON, COMMA, LINE, STOP};
use super::prose::{LONGEST_LEAD_IN, Prose};

impl Prose<'_> {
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
                // Arabic names the speaker after his verb.
                let is_subject = self.is_arabic(at) && self.cues[at] == Cue::Prophet;
                let speaks = self.cues[at] == Cue::Speech
                    || is_speaking && (self.is_object(at) || is_subject);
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

    /// The words of its sentence that stand before the word at `byte`, as far as a lead-in may reach.
    pub fn sentence_before(&self, byte: usize) -> Range<usize> {
        let end = self.word_at(byte);
        let earliest = end.saturating_sub(LONGEST_LEAD_IN);
        let opens = |&at: &usize| self.gaps[at] & (STOP | LINE) != 0 && self.gaps[at] & COLON == 0;
        self.bytes((earliest..=end).rfind(opens).unwrap_or(earliest)..end)
    }

    /// Whether the words go on from `byte` with no pause or bracket.
    pub fn runs_on_at(&self, byte: usize) -> bool {
        self.gaps[self.word_at(byte)] == 0
    }

    /// The paragraphs of `span`.
    pub fn paragraphs(&self, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.cut(span, LINE)
    }

    fn cut(&self, span: &Range<usize>, gaps: u16) -> impl Iterator<Item = Range<usize>> {
        let Range { mut start, end } = self.within(span);
        std::iter::from_fn(move || {
            let first = start;
            start = (first < end).then(|| self.next_with(first, end, gaps))?;
            Some(self.bytes(first..start))
        })
    }
}
