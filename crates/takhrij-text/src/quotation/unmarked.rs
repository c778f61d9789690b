//! Spots that have no quote marks: after a lead-in, before a citation, or in another script.

use std::ops::Range;

use super::cues::{ASIDES, Cue, POINTERS, VERDICTS};
use super::lead_in::{AFTER_VERB, LeadIn};
use super::prose::gap::{APART, BLESSING, BLOCK, CLOSED, COLON, COMMA, HEADING, LINE, STOP};
use super::{Bounds, Claim, Draft, LONGEST_GUESS, Prose};
use crate::token::{Script, Token};

impl Prose<'_> {
    /// The spot that starts at word `at`, straight after a lead-in and with no mark.
    pub(super) fn introduced(&self, at: usize, floor: usize) -> Option<Draft> {
        let gap = self.gaps[at];
        let before = self.cues[at.checked_sub(1).filter(|&before| before >= floor)?];
        let spoken = matches!(before, Cue::Speech | Cue::Prophet | Cue::God) || gap & BLESSING != 0;
        // "He tells us," and "according to Zayd," lead in as "he said," does.
        let mut earlier = (floor..at).rev().take(4).map(|at| self.cues[at]);
        let has_object =
            before == Cue::Filler && earlier.find(|&cue| cue != Cue::Filler) == Some(Cue::Speech);
        let is_told =
            !self.is_arabic(at) && (before == Cue::Speech || has_object && self.is_object(at - 1));
        let runs_on =
            (spoken || is_told) && gap & (STOP | LINE | APART) == 0 && self.cues[at] == Cue::Plain;
        let is_paused = gap & COMMA != 0 && gap & LINE == 0;
        let after_comma = is_paused && before == Cue::Speech;
        // "As God says in the Quran," and "in the words of the hadith,".
        let is_placed = matches!(before, Cue::Quran | Cue::Hadith)
            && (floor..at)
                .rev()
                .take(AFTER_VERB)
                .any(|at| self.cues[at] == Cue::Speech || self.follows_citation(at));
        // A chat has no comma there.
        let is_straight_after = gap == 0
            && is_placed
            && self.cues[at] != Cue::Filler
            && (at.saturating_sub(3)..at).any(|own| self.after_place(own) == Some(at));
        let after_source = !self.is_arabic(at)
            && (is_straight_after
                || is_paused && (has_object || is_placed || self.follows_citation(at)));
        if gap & COLON == 0 && !runs_on && !after_comma && !after_source || gap & HEADING != 0 {
            return None;
        }
        let lead_in = self.lead_in(floor, at);
        let is_hinted = (!self.is_arabic(at) || gap & COLON != 0)
            && self.hint(&lead_in, gap & COLON != 0) == Some(Claim::Hadith);
        let LeadIn { words: lead_in, claim, has_speaker, .. } = lead_in;
        let is_narrated = before == Cue::Prophet && self.is_narrated_from(lead_in.clone());
        let is_reported = after_source || is_told || is_narrated || self.words[at].folded == "that";
        let claim = claim.filter(|_| has_speaker || is_reported || gap & COLON != 0);
        let claim = claim.or(is_hinted.then_some(Claim::Hadith))?;
        if self.leads_on(at)
            || gap & COLON == 0 && (self.colon_follows(at) || self.after_place(at).is_some())
        {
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
        let end = self.end_of_guess(first, until);
        // In "he put it briefly," and then Arabic, the Arabic is the quotation. So it is before its English.
        let is_other = |&next: &usize| match self.is_arabic(first) {
            true => next > first + 1 && self.words[next].script == Script::Latin,
            false => gap & COLON == 0 && self.is_arabic(next),
        };
        let words = self.trimmed(first..(first..end).find(is_other).unwrap_or(end))?;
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
            is_reported: !is_hinted,
            mark: None,
        })
    }

    /// The first word from `at` that opens no aside of the speaker's. `None` if the sentence has no other.
    fn after_asides(&self, mut at: usize) -> Option<usize> {
        let limit = self.next_with(at, (at + LONGEST_GUESS).min(self.words.len()), STOP | LINE);
        while at < limit {
            let next = self.next_with(at, limit, COMMA | COLON | APART | CLOSED);
            // A clause that runs into a citation says where the words are: "and you have this in Zayd,".
            let cites = (at + 1..next).any(|own| self.cited_at(own).is_some())
                && next < limit
                && !self.is_arabic(at);
            // "We'll" is not "well".
            let is_aside = |(_, length): ((), usize)| {
                length > 1 || !self.text(&self.words[at].span).contains(['\'', '’'])
            };
            // "He said, and Zayd has this, that".
            let is_inserted =
                next < limit && self.words[at].folded == "and" && self.words[next].folded == "that";
            if !cites
                && !is_inserted
                && !ASIDES.opening(&self.words[at..limit]).is_some_and(is_aside)
            {
                break;
            }
            at = next;
        }
        (at < limit).then_some(at)
    }

    /// Whether the words from `at` are only more of a lead-in.
    pub(super) fn leads_on(&self, at: usize) -> bool {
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

    /// The word after "in the Quran" or the like, if that stands at word `at` and its sentence goes on.
    fn after_place(&self, at: usize) -> Option<usize> {
        let is_place = |&own: &usize| matches!(self.cues[own], Cue::Quran | Cue::Hadith);
        let limit = self.next_with(at, self.words.len().min(at + AFTER_VERB), COMMA | STOP | LINE);
        let place =
            (at + 1..limit.min(at + 4)).find(is_place).filter(|_| self.words[at].folded == "in")?;
        let end =
            place + (place..self.words.len()).take_while(is_place).take(LONGEST_GUESS).count();
        // After "in Surah" its name follows.
        let is_whole =
            self.gaps[end] & COMMA != 0 || ["the", "his"].contains(&&*self.words[at + 1].folded);
        (is_whole && self.gaps[end] & (STOP | LINE) == 0).then_some(end)
    }

    /// Whether the sentence of word `at` goes on to a colon or a mark, where the quotation starts.
    fn colon_follows(&self, at: usize) -> bool {
        let end = self.next_with(at, (at + 14).min(self.words.len()), STOP | LINE);
        (at + 1..=end)
            .any(|next| self.gaps[next] & COLON != 0 || next < end && self.is_marked(next))
    }

    /// A Markdown quotation that starts at word `at`, or the words before a citation there.
    pub(super) fn without_marks(&self, at: usize, floor: usize) -> Option<Draft> {
        let draft = |words: Range<usize>, claim, announced| {
            let lead_in = words.start..words.start;
            let bounds = if announced { Bounds::Marked } else { Bounds::Loose };
            Draft {
                words,
                lead_in,
                claim,
                announced,
                bounds,
                has_speaker: false,
                is_reported: false,
                mark: None,
            }
        };
        let is_credit = || {
            self.cited_at(at).is_some()
                || self.gaps[at] & APART != 0 && self.claim_that_follows(at).is_some()
        };
        if self.gaps[at] & BLOCK != 0 && !is_credit() && !self.leads_on(at) {
            let words = self.trimmed(at..self.end_of_guess(at, LINE))?;
            let claim = self.claim_after(words.end);
            return Some(draft(words, claim, claim.is_some()));
        }
        let &(_, claim) = self.cited_at(at).filter(|_| at > floor)?;
        let end = (floor + 1..=at)
            .rev()
            .take(3)
            .find(|&end| self.claim_that_follows(end - 1).is_none())?;
        let points = |&from: &usize| {
            POINTERS.opening(&self.words[from..]).is_some_and(|own| from + own.1 == at)
                && self.gaps[from] & COMMA != 0
        };
        let end = (at.saturating_sub(3).max(floor + 1)..at).find(points).unwrap_or(end);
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
    pub(super) fn among_other_letters(&self, at: usize, floor: usize) -> Option<Draft> {
        let is_latin =
            |at: usize| self.words.get(at).is_some_and(|word| word.script == Script::Latin);
        if !self.is_arabic(at) || at > 0 && self.is_arabic(at - 1) {
            return None;
        }
        let limit = self.end_of_run(at, self.words.len(), 0, LONGEST_GUESS);
        let end = (at..limit).find(|&next| !self.is_arabic(next)).unwrap_or(limit);
        let is_plain = self.cues[at] != Cue::Speech && self.next_with(at, end, COLON) == end;
        let hint =
            || self.hint(&self.lead_in(floor, at), false).filter(|&own| own == Claim::Hadith);
        (is_latin(end) && is_plain).then(|| Draft {
            words: at..end,
            lead_in: at..at,
            claim: hint().filter(|_| end - at > 2),
            announced: false,
            bounds: Bounds::Loose,
            has_speaker: false,
            is_reported: false,
            mark: None,
        })
    }
}
