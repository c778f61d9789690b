//! Where a document seems to quote: by its marks, its lead-ins and its citations.
//!
//! Nothing here knows what the books say, so a [`Spot`] is only a candidate. Every step looks a
//! bounded way around it, and the time is linear in the text.

mod cited;
mod cues;
mod hints;
mod lead_in;
mod marks;
mod prose;
mod stretches;
#[cfg(test)]
mod tests;
mod unmarked;

use std::ops::Range;

pub use cues::{
    announces_rendering, beyond_formulas, beyond_frames, furniture, ibid, is_condition, names_god,
};
pub use prose::Prose;

use crate::citation::last_sura;
use crate::token::Script;
use cues::{Cue, VERDICTS};
use marks::{Mark, Pair};
use prose::gap::{APART, COLON, COMMA, HEADING, LINE, STOP};

/// The most words of a quotation: the longest reports have as many in translation.
const LONGEST: usize = 6000;
/// The most words that are taken for a quotation when nothing marks its end.
const LONGEST_GUESS: usize = 250;
/// The most words between two quotations of one list.
const LINK: usize = 4;

/// What a document says that some words are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// A verse.
    Quran,
    /// God's words: a verse, unless a report has him say them.
    God,
    /// A report.
    Hadith,
}

/// How the ends of a [`Spot`] are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bounds {
    /// By marks on both sides.
    Marked,
    /// A mark opens it, and none closes it.
    Unclosed,
    /// It follows a lead-in, and its end is a guess.
    Introduced,
    /// It is a paragraph, or what precedes a citation. A quotation may be any part of it.
    Loose,
}

/// Words that may be a quotation.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The words, without marks.
    pub span: Range<usize>,
    /// The words that introduce them. It may be empty.
    pub lead_in: Range<usize>,
    /// What they are said to be.
    pub claim: Option<Claim>,
    /// Whether the document plainly says that it quotes, whatever the books have.
    pub announced: bool,
    /// How the ends are known.
    pub bounds: Bounds,
    /// The furthest that the quotation may run.
    pub reach: usize,
    /// Whether the lead-in has God, the Prophet or an Imam speak.
    pub has_speaker: bool,
    /// Whether the lead-in says what the words are, though it may go on in indirect speech.
    pub is_reported: bool,
    /// Whether no colon or capital sets the words off from the lead-in.
    pub runs_on: bool,
    /// Whether its marks are single ones, which also hold the speeches within a report.
    pub in_single_marks: bool,
}

/// What was said of the last announced quotation in marks, which the next in a list shares.
#[derive(Clone, Copy)]
struct Listed {
    claim: Claim,
    has_speaker: bool,
}

/// A spot, in words.
struct Draft {
    words: Range<usize>,
    lead_in: Range<usize>,
    claim: Option<Claim>,
    announced: bool,
    bounds: Bounds,
    has_speaker: bool,
    is_reported: bool,
    mark: Option<Mark>,
}

impl Prose<'_> {
    /// The candidates, in order. One that is not announced may hold others.
    pub fn spots(&self) -> Vec<Spot> {
        let pairs = marks::pairs(self.text);
        let mut pairs = pairs.iter().peekable();
        let mut drafts: Vec<Draft> = Vec::new();
        // The word after the last announced quotation and its citations, and its claim.
        let (mut floor, mut listed) = (0, None);
        // The word after the citations that close other words, which no later lead-in may take.
        let mut spent = 0;
        for at in 0..self.words.len() {
            floor = if at == spent { floor.max(spent) } else { floor };
            let start = self.words[at].span.start;
            let opening = std::iter::from_fn(|| pairs.next_if(|pair| pair.span.start < start));
            let opening: Vec<&Pair> = opening.collect();
            if at < floor {
                continue;
            }
            let closed = opening.iter().filter(|pair| pair.span.end > start);
            let marked = closed.chain(opening.iter().filter(|pair| pair.span.is_empty()));
            let mut marked = marked.filter_map(|pair| self.marked(pair, at, floor, listed));
            let draft = marked.next().or_else(|| self.introduced(at, floor));
            let draft = draft.or_else(|| self.without_marks(at, floor));
            let Some(draft) = draft.or_else(|| self.among_other_letters(at, floor)) else {
                continue;
            };
            let cited = self.cited_after(self.bytes(draft.words.clone()).end);
            let last = self.citations[cited].last().map_or(0, |(words, _)| words.end);
            if draft.announced {
                let has_speaker = draft.has_speaker
                    || draft.lead_in.len() <= LINK
                        && listed.is_some_and(|own: Listed| own.has_speaker);
                floor = draft.words.end.max(last);
                let claim = draft.claim.filter(|_| draft.bounds != Bounds::Introduced);
                listed = claim.map(|claim| Listed { claim, has_speaker });
            } else if draft.bounds == Bounds::Marked
                || self.claim_that_follows(draft.words.end) == Some(Claim::Hadith)
            {
                spent = spent.max(last);
            }
            drafts.push(draft);
        }
        drafts.sort_by_key(|draft| draft.words.start);

        let mut next_report = self.words.len();
        let spot = |draft: Draft| {
            let reach = match draft.bounds {
                Bounds::Unclosed | Bounds::Introduced => {
                    self.end_of_run(draft.words.start, next_report, HEADING, LONGEST)
                }
                _ => draft.words.end,
            };
            if draft.announced && draft.claim == Some(Claim::Hadith) {
                next_report = draft.lead_in.start;
            }
            let first = draft.words.start;
            Spot {
                has_speaker: draft.has_speaker,
                is_reported: draft.is_reported,
                in_single_marks: draft.mark == Some(Mark::Single),
                runs_on: self.gaps[first] & COLON == 0 && !self.is_capital(first),
                reach: self.bytes(draft.words.start..reach.max(draft.words.end)).end,
                span: self.bytes(draft.words),
                lead_in: self.bytes(draft.lead_in),
                claim: draft.claim,
                announced: draft.announced,
                bounds: draft.bounds,
            }
        };
        let mut spots: Vec<Spot> = drafts.into_iter().rev().map(spot).collect();
        spots.reverse();
        spots
    }

    /// All the text up to its first citation, for a text that is known to be one quotation.
    pub fn as_one_spot(&self) -> Option<Spot> {
        let span = self.bytes(self.trimmed(0..self.end_of_run(0, self.words.len(), 0, LONGEST))?);
        let claim = self.citations.first().map(|&(_, claim)| claim);
        let (lead_in, reach, bounds) = (0..0, span.end, Bounds::Marked);
        Some(Spot {
            span,
            lead_in,
            claim,
            announced: true,
            bounds,
            reach,
            has_speaker: false,
            is_reported: false,
            runs_on: false,
            in_single_marks: false,
        })
    }

    /// A reference whose sura is named in the `lead_in` and whose verse follows `end`, put together.
    pub fn parted_reference(&self, lead_in: &Range<usize>, end: usize) -> Option<String> {
        let after = Some(self.word_at(end)).filter(|&at| self.cues.get(at) == Some(&Cue::Quran))?;
        let verses = after..self.next_with(after, self.words.len().min(after + 6), STOP | LINE);
        let (_, name) = last_sura(self.text(lead_in))?;
        Some(format!("{}، {}", &self.text(lead_in)[name], self.text(&self.bytes(verses))))
    }

    /// The spot whose words, from `at`, a `pair` of marks holds.
    fn marked(
        &self,
        pair: &Pair,
        at: usize,
        floor: usize,
        listed: Option<Listed>,
    ) -> Option<Draft> {
        let closed = !pair.span.is_empty();
        let is_bracket = matches!(pair.mark, Mark::Round | Mark::Single);
        let lead_in = self.lead_in(floor, at);
        // A mark that nothing introduces and nothing closes is a stray one.
        if !closed && lead_in.claim.is_none() && listed.is_none() && pair.mark != Mark::Ornate {
            return None;
        }
        let limit = self.word_at(pair.span.end).min(at + LONGEST);
        let end = if closed { limit } else { self.end_of_guess(at, LINE) };
        let words = self.trimmed(at..end)?;
        if VERDICTS.opening(&self.words[words.clone()]).is_some() {
            return None;
        }
        let stray = !closed && self.text[pair.span.start..self.words[at].span.start].contains('\n');
        if stray || !closed && (is_bracket || self.leads_on(at)) {
            return None;
        }
        let goes_on = |at: usize| {
            matches!(self.cues[at], Cue::Speech | Cue::Filler)
                || self.words[at].script == Script::Digits
        };
        let listed =
            listed.filter(|_| at - floor <= LINK && (floor..at).all(goes_on) && !is_bracket);
        // After "a hadith has it", "he" is someone else.
        let has_he = || self.words[floor..at].iter().any(|word| word.folded == "he");
        let listed = listed.filter(|own| own.has_speaker || !has_he()).map(|own| own.claim);
        let after = self.claim_after(words.end).filter(|_| !lead_in.disowns);
        let ornate = (pair.mark == Mark::Ornate).then_some(Claim::Quran);
        let claim = match (lead_in.claim, after) {
            (Some(Claim::God), Some(after)) => Some(after),
            (before, after) => ornate.or(before).or(after).or(listed),
        };
        let colon = self.gaps[at] & COLON != 0;
        if pair.mark == Mark::Round {
            let cited = after.is_some() && self.cited_at(end).is_some();
            let is_aside = self.cues[words.clone()].iter().all(|&cue| cue != Cue::Plain);
            let is_led = claim.is_some() && (colon || self.follows_citation(at));
            if !self.is_arabic(at) || is_aside || !(is_led || cited) {
                return None;
            }
        }
        let fewest = if colon || lead_in.has_speaker || ornate.is_some() { 1 } else { 3 };
        let plain = self.is_arabic(at) || lead_in.claim.is_some() || words.len() >= 4;
        let announced = claim.is_some() && words.len() >= fewest && plain;
        let is_named_after = closed && self.is_speaker_after(end);
        let is_reported = lead_in.claim.is_some() || is_named_after;
        let claim = claim.or(self.hint(&lead_in, true)).or(is_named_after.then_some(Claim::Hadith));
        let has_speaker = lead_in.has_speaker || is_named_after || self.gives_a_speaker(&lead_in);
        let bounds = if closed { Bounds::Marked } else { Bounds::Unclosed };
        // Apostrophes pair up by chance, but not round a whole clause.
        let is_quoted = !is_bracket
            || pair.mark == Mark::Single
                && words.len() >= 5
                && (self.gaps[end] & (STOP | COMMA) != 0 || claim.is_some());
        (announced || closed && is_quoted).then_some(Draft {
            words,
            lead_in: lead_in.words,
            claim,
            announced,
            bounds,
            has_speaker,
            is_reported,
            mark: Some(pair.mark),
        })
    }

    /// What a citation or a closing phrase at word `at` says of the words before it.
    fn claim_after(&self, at: usize) -> Option<Claim> {
        let cited = self.cited_after(self.words[at - 1].span.end);
        let by_phrase = || match self.claim_that_follows(at)? {
            _ if self.gaps[at] & LINE != 0 && self.gaps[at] & APART == 0 => None,
            Claim::Quran if self.gaps[at] & APART == 0 => {
                Some(Claim::Quran).filter(|_| self.cues[at] != Cue::Quran)
            }
            claim => Some(claim),
        };
        self.citations[cited].first().map(|&(_, claim)| claim).or_else(by_phrase)
    }

    fn is_capital(&self, at: usize) -> bool {
        self.text[self.words[at].span.clone()].starts_with(char::is_uppercase)
    }

    /// Whether a quote mark stands just before word `at`.
    fn is_marked(&self, at: usize) -> bool {
        let Some(word) = self.words.get(at) else { return false };
        let before = self.text[..word.span.start].chars().rev().take(4);
        before.take_while(|c| !c.is_alphanumeric()).any(|c| "\"“«{\u{FD3E}\u{FD3F}".contains(c))
    }

    fn end_of_guess(&self, at: usize, gaps: u16) -> usize {
        let end = self.end_of_run(at, self.words.len(), gaps, LONGEST_GUESS);
        let explains =
            |&next: &usize| self.cues[next] == Cue::Other && self.gaps[next] & COMMA != 0;
        (at + 1..end).find(explains).unwrap_or(end)
    }

    /// The word at which a run from `at` meets one of `gaps`, a citation, or a limit.
    fn end_of_run(&self, at: usize, limit: usize, gaps: u16, most: usize) -> usize {
        let next = self.citations.partition_point(|(words, _)| words.start <= at);
        let cited = self.citations.get(next).map_or(limit, |(words, _)| words.start);
        let limit = limit.min(cited).min(at + most).max(at);
        let closes = |next: usize| {
            self.is_arabic(next) && self.claim_that_follows(next) == Some(Claim::Hadith)
        };
        (at + 1..limit).find(|&next| self.gaps[next] & gaps != 0 || closes(next)).unwrap_or(limit)
    }

    /// `words` without the numbers and citations at their ends. `None` where nothing else is left.
    fn trimmed(&self, mut words: Range<usize>) -> Option<Range<usize>> {
        let next = self.citations.partition_point(|(cited, _)| cited.start < words.end);
        for (cited, _) in self.citations[..next].iter().rev().take(8) {
            let set_off =
                self.gaps[cited.start] & (APART | STOP) != 0 || cited.start <= words.start;
            if cited.end >= words.end && set_off {
                words.end = words.end.min(cited.start);
            }
        }
        let is_word = |&at: &usize| self.words[at].script != Script::Digits;
        let first = words.clone().find(is_word)?;
        let last = words
            .clone()
            .rfind(|at| is_word(at) || self.gaps[*at] == 0 && !self.is_arabic(first))?;
        // "70 doors" starts with a word, and "1. The door" with the number of an item.
        let counts = first > words.start
            && &self.text[self.words[first - 1].span.end..self.words[first].span.start] == " ";
        Some(first - usize::from(counts && !self.is_arabic(first))..last + 1)
    }
}
