//! Where a document seems to quote: by its marks, its lead-ins and its citations.
//!
//! Nothing here knows what the books say, so a [`Spot`] is only a candidate. Every step looks a
//! bounded way around it, and the time is linear in the text.

mod cues;
mod lead_in;
mod marks;
mod prose;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use cues::{announces_rendering, beyond_formulas, furniture, ibid, names_god};
pub use prose::Prose;

use crate::token::{Script, Token};
use cues::{ASIDES, Cue, VERDICTS};
use lead_in::LeadIn;
use marks::{Mark, Pair};
use prose::gap::{APART, BLESSING, BLOCK, CLOSED, COLON, COMMA, HEADING, LINE, STOP};

/// The most words of a quotation: the longest reports have as many in translation.
const LONGEST: usize = 6000;
/// The most words that are taken for a quotation when nothing marks its end.
const LONGEST_GUESS: usize = 250;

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
    /// Whether no colon or capital sets the words off from the lead-in.
    pub runs_on: bool,
}

/// A spot, in words.
struct Draft {
    words: Range<usize>,
    lead_in: Range<usize>,
    claim: Option<Claim>,
    announced: bool,
    bounds: Bounds,
    has_speaker: bool,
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
            let Some(draft) = draft.or_else(|| self.among_other_letters(at)) else { continue };
            let cited = self.cited_after(self.bytes(draft.words.clone()).end);
            let last = self.citations[cited].last().map_or(0, |(words, _)| words.end);
            if draft.announced {
                (floor, listed) = (draft.words.end.max(last), draft.claim);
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
            runs_on: false,
        })
    }

    /// A reference whose sura is named in the `lead_in` and whose verse follows `end`, put together.
    pub fn parted_reference(&self, lead_in: &Range<usize>, end: usize) -> Option<String> {
        let (before, after) = (self.within(lead_in), self.word_at(end));
        let is_number =
            |at: usize| self.words.get(at).is_some_and(|word| word.script == Script::Digits);
        let names =
            |&at: &usize| self.cues[at] == Cue::Quran && self.cues.get(at + 1) == Some(&Cue::Plain);
        let sura = before.clone().rfind(names)?;
        if self.cues.get(after) != Some(&Cue::Quran) || !is_number(after + 1) {
            return None;
        }
        let name = sura..self.next_with(sura, before.end.min(sura + 3), COMMA | COLON);
        let verses =
            after..after + 2 + usize::from(is_number(after + 2) && self.gaps[after + 2] == 0);
        Some(format!("{}، {}", &self.text[self.bytes(name)], &self.text[self.bytes(verses)]))
    }

    /// The spot whose words, from `at`, a `pair` of marks holds.
    fn marked(&self, pair: &Pair, at: usize, floor: usize, listed: Option<Claim>) -> Option<Draft> {
        let closed = !pair.span.is_empty();
        let is_bracket = matches!(pair.mark, Mark::Round | Mark::Single);
        let lead_in = self.lead_in(floor, at);
        // A mark that nothing introduces and nothing closes is a stray one.
        if !closed && lead_in.claim.or(listed).is_none() && pair.mark != Mark::Ornate {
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
        let listed = listed.filter(|_| at - floor <= 4 && (floor..at).all(goes_on) && !is_bracket);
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
            if !self.is_arabic(at) || is_aside || !(colon && claim.is_some() || cited) {
                return None;
            }
        }
        let fewest = if colon || lead_in.has_speaker || ornate.is_some() { 1 } else { 3 };
        let plain = self.is_arabic(at) || lead_in.claim.is_some() || words.len() >= 4;
        let announced = claim.is_some() && words.len() >= fewest && plain;
        let is_named_after = closed && self.is_speaker_after(end);
        let claim = claim.or(self.hint(&lead_in)).or(is_named_after.then_some(Claim::Hadith));
        let has_speaker = lead_in.has_speaker || is_named_after || self.gives_a_speaker(&lead_in);
        let bounds = if closed { Bounds::Marked } else { Bounds::Unclosed };
        (announced || closed && !is_bracket).then_some(Draft {
            words,
            lead_in: lead_in.words,
            claim,
            announced,
            bounds,
            has_speaker,
        })
    }

    /// The spot that starts at word `at`, straight after a lead-in and with no mark.
    fn introduced(&self, at: usize, floor: usize) -> Option<Draft> {
        let gap = self.gaps[at];
        let before = self.cues[at.checked_sub(1).filter(|&before| before >= floor)?];
        let spoken = matches!(before, Cue::Speech | Cue::Prophet | Cue::God) || gap & BLESSING != 0;
        let runs_on = spoken && gap & (STOP | LINE | APART) == 0 && self.cues[at] == Cue::Plain;
        // "He tells us," and "according to Zayd," lead in as "he said," does.
        let mut earlier = (floor..at).rev().take(4).map(|at| self.cues[at]);
        let has_object =
            before == Cue::Filler && earlier.find(|&cue| cue != Cue::Filler) == Some(Cue::Speech);
        let is_paused = gap & COMMA != 0 && gap & LINE == 0;
        let after_comma = is_paused && before == Cue::Speech;
        let after_source =
            is_paused && !self.is_arabic(at) && (has_object || self.follows_citation(at));
        if gap & COLON == 0 && !runs_on && !after_comma && !after_source || gap & HEADING != 0 {
            return None;
        }
        let lead_in = self.lead_in(floor, at);
        let is_hinted = !self.is_arabic(at) && self.hint(&lead_in) == Some(Claim::Hadith);
        let LeadIn { words: lead_in, claim, has_speaker, .. } = lead_in;
        let is_narrated = before == Cue::Prophet && self.is_narrated_from(lead_in.clone());
        let is_reported = after_source
            || after_comma && !self.is_arabic(at)
            || is_narrated
            || self.words[at].folded == "that";
        let claim = claim.filter(|_| has_speaker || is_reported || gap & COLON != 0);
        let claim = claim.or(is_hinted.then_some(Claim::Hadith))?;
        if self.leads_on(at) || gap & COLON == 0 && self.colon_follows(at) {
            return None;
        }
        let after_asides = if gap & COLON == 0 { self.after_asides(at)? } else { at };
        // "Said that", and "said" with no pause after it, may as well start the writer's own summary.
        let that = self.words[after_asides].folded == "that";
        let indirect = that || after_asides > at;
        let verb_first = self.is_arabic(at) && self.cues[lead_in.start] == Cue::Speech;
        let direct = gap & COLON != 0 || after_comma || verb_first && before != Cue::God;
        let first = after_asides + usize::from(that);
        let until = if gap & BLOCK != 0 { LINE } else { STOP | LINE };
        let words = self.trimmed(first..self.end_of_guess(first, until))?;
        // "Zayd, from Amr" names a narrator.
        if VERDICTS.opening(&self.words[words.clone()]).is_some() || after_source && words.len() < 6
        {
            return None;
        }
        // Words that lead up to a quotation in marks are the writer's, or a narrator's.
        if (words.start + 1..words.end).any(|at| self.gaps[at] & COLON != 0 && self.is_marked(at)) {
            return None;
        }
        // "Narrated Zayd:" and "In the hadith:" announce a report; "Two lessons of the hadith:" does not.
        let opens_with_report =
            self.cues[lead_in.start..lead_in.end.min(lead_in.start + 2)].contains(&Cue::Hadith);
        let is_name = |at: usize| self.cues[at] != Cue::Plain || self.is_capital(at);
        let is_report = opens_with_report && gap & LINE == 0 && lead_in.clone().all(is_name);
        let sure = has_speaker
            || is_report
            || self.is_arabic(at) && self.words[at - 1].script == Script::Latin
            || gap & BLOCK != 0
            || self.claim_after(words.end).is_some();
        let announced = sure && !is_hinted && direct && !indirect && words.len() >= 2;
        // Arabic that merely runs on from a name is left to be found by its very words.
        let is_worth_it = announced || is_narrated || gap & COLON != 0 || !self.is_arabic(at);
        is_worth_it.then_some(Draft {
            words,
            lead_in,
            claim: Some(claim),
            announced,
            bounds: Bounds::Introduced,
            has_speaker,
        })
    }

    /// The first word from `at` that opens no aside of the speaker's. `None` if the sentence has no other.
    fn after_asides(&self, mut at: usize) -> Option<usize> {
        let limit = self.next_with(at, (at + LONGEST_GUESS).min(self.words.len()), STOP | LINE);
        while ASIDES.opening(self.words.get(at..limit)?).is_some() {
            at = self.next_with(at, limit, COMMA | COLON | APART | CLOSED);
        }
        (at < limit).then_some(at)
    }

    /// A Markdown quotation that starts at word `at`, or the words before a citation there.
    fn without_marks(&self, at: usize, floor: usize) -> Option<Draft> {
        let draft = |words: Range<usize>, claim, announced| {
            let lead_in = words.start..words.start;
            let bounds = if announced { Bounds::Marked } else { Bounds::Loose };
            Draft { words, lead_in, claim, announced, bounds, has_speaker: false }
        };
        if self.gaps[at] & BLOCK != 0 && self.cited_at(at).is_none() && !self.leads_on(at) {
            let words = self.trimmed(at..self.end_of_guess(at, LINE))?;
            let claim = self.claim_after(words.end);
            return Some(draft(words, claim, claim.is_some()));
        }
        let &(_, claim) = self.cited_at(at).filter(|_| at > floor)?;
        let end = (floor + 1..=at)
            .rev()
            .take(3)
            .find(|&end| self.claim_that_follows(end - 1).is_none())?;
        if self.cited_after(self.words[end - 1].span.end).is_empty() {
            return None;
        }
        let cited = self.citations.partition_point(|(words, _)| words.start < at);
        let previous = self.citations[..cited].last().map_or(0, |(words, _)| words.end);
        let earliest = end.saturating_sub(LONGEST_GUESS).max(floor).max(previous);
        let start = (earliest..end).rfind(|&at| self.gaps[at] & (LINE | COLON) != 0);
        let words = self.trimmed(start.unwrap_or(earliest).min(end)..end)?;
        // Writers put vowels on what they quote, and seldom on their own words.
        let vowelled = |word: &Token| {
            self.text[word.span.clone()].contains(|c| matches!(c, '\u{64B}'..='\u{652}'))
        };
        let is_set_apart = words.len() >= 4 && self.gaps[words.start] & LINE != 0;
        let announced = is_set_apart && self.words[words.clone()].iter().all(vowelled);
        // "And his saying" is the writer's.
        let is_verb =
            !announced && self.is_arabic(words.start) && self.cues[words.start] == Cue::Speech;
        Some(draft(
            self.trimmed(words.start + usize::from(is_verb)..words.end)?,
            Some(claim),
            announced,
        ))
    }

    /// Arabic from word `at` that stands by itself among Latin letters, which sets it off as marks do.
    fn among_other_letters(&self, at: usize) -> Option<Draft> {
        let is_latin =
            |at: usize| self.words.get(at).is_some_and(|word| word.script == Script::Latin);
        if !self.is_arabic(at) || at > 0 && self.is_arabic(at - 1) {
            return None;
        }
        let limit = self.end_of_run(at, self.words.len(), 0, LONGEST_GUESS);
        let end = (at..limit).find(|&next| !self.is_arabic(next)).unwrap_or(limit);
        let is_plain = self.cues[at] != Cue::Speech && self.next_with(at, end, COLON) == end;
        (is_latin(end) && is_plain).then_some(Draft {
            words: at..end,
            lead_in: at..at,
            claim: None,
            announced: false,
            bounds: Bounds::Loose,
            has_speaker: false,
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

    /// Whether the words from `at` are only more of a lead-in.
    fn leads_on(&self, at: usize) -> bool {
        let limit = (at + 25).min(self.words.len());
        let pause = (at + 1..limit).find(|&next| {
            self.gaps[next] & (STOP | LINE | COLON) != 0
                || self.cues[next - 1] == Cue::Speech && self.gaps[next] & COMMA != 0
                || self.is_marked(next)
        });
        let Some(next) = pause.filter(|&next| self.gaps[next] & STOP == 0) else { return false };
        let introduces = self.gaps[next] & (COLON | COMMA) != 0 || self.is_marked(next);
        let lead_in = self.lead_in(at, next);
        let is_frame = lead_in.has_speaker || self.cues[at] != Cue::Plain;
        introduces
            && is_frame
            && lead_in.claim.is_some()
            && (lead_in.claim != Some(Claim::God) || self.is_marked(next))
    }

    /// Whether the sentence of word `at` goes on to a colon or a mark, where the quotation starts.
    fn colon_follows(&self, at: usize) -> bool {
        let end = self.next_with(at, (at + 14).min(self.words.len()), STOP | LINE);
        (at + 1..=end)
            .any(|next| self.gaps[next] & COLON != 0 || next < end && self.is_marked(next))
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
