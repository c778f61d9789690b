//! Lead-ins that announce nothing, and still make it worth asking the books.

use std::ops::Range;

use super::cues::{Cue, HINTS};
use super::lead_in::{AFTER_VERB, LeadIn};
use super::prose::gap::{BLESSING, COLON, COMMA, LINE, STOP};
use super::{Claim, Prose};

/// A "he" may be one who was named so many words before.
const NAMED_BEFORE: usize = 400;

impl Prose<'_> {
    /// What a `lead_in` that claims nothing may still give, if the books have it: it names a book, or
    /// has someone speak who may be the Prophet or an Imam. Before words that a mark or a colon has
    /// `set_off`, it need only name one of them.
    pub(super) fn hint(&self, lead_in: &LeadIn, set_off: bool) -> Option<Claim> {
        if lead_in.claim.is_some() || lead_in.disowns {
            return None;
        }
        let is_he = |verb: usize| {
            let mut subject = (lead_in.words.start..verb).rev().take(3);
            self.is_arabic(verb)
                && verb + 1 == lead_in.words.end
                && self.words[verb].folded.ends_with("قال")
                || verb > lead_in.words.start && self.words[verb - 1].folded == "and"
                || subject.any(|at| HINTS.opening(&self.words[at..verb]).is_some())
        };
        let speaks = |verb: usize| {
            is_he(verb) && (verb.saturating_sub(NAMED_BEFORE)..verb).any(|at| self.is_speaker(at))
        };
        let cited = &self.citations[self.cited_in(&self.bytes(lead_in.words.clone()))];
        let is_report = cited.iter().any(|own| own.1 == Claim::Hadith)
            || self.last_verb(lead_in).is_some_and(speaks)
            || self.gives_a_speaker(lead_in);
        let names_one = set_off && lead_in.words.clone().any(|at| self.is_speaker(at));
        let is_verse = self.cues[lead_in.words.clone()].contains(&Cue::Quran)
            && !self.is_arabic(lead_in.words.end);
        is_report
            .then_some(Claim::Hadith)
            .or(is_verse.then_some(Claim::Quran))
            .or(names_one.then_some(Claim::Hadith))
    }

    /// Whether a `lead_in` has someone speak by a title, as "the Imam said" does, or has the Prophet
    /// speak some way before its colon.
    pub(super) fn gives_a_speaker(&self, lead_in: &LeadIn) -> bool {
        let Range { start, end } = lead_in.words;
        let is_subject = |verb: usize| (start..verb).rev().take(3).any(|at| self.is_speaker(at));
        let mut verbs = (start..end).filter(|&at| self.cues[at] == Cue::Speech);
        let is_near = |verb: usize| end - verb <= AFTER_VERB || self.gaps[end] & COLON != 0;
        !lead_in.disowns && verbs.any(|verb| is_near(verb) && is_subject(verb))
    }

    /// Whether the words from `at` give what precedes them to the Prophet, as "says the Prophet" does.
    pub(super) fn is_speaker_after(&self, at: usize) -> bool {
        let words = at..(at + 4).min(self.words.len());
        self.gaps[at] & (STOP | LINE) == 0
            && self.next_with(at, words.end, STOP | LINE | COMMA | COLON) > at + 1
            && self.cues[words.clone()].contains(&Cue::Speech)
            && words.clone().any(|own| self.is_speaker(own))
            && !self.leads_on(at)
    }

    fn is_speaker(&self, at: usize) -> bool {
        self.cues[at] == Cue::Prophet || self.gaps[at + 1] & BLESSING != 0 || self.is_title(at)
    }

    fn is_title(&self, at: usize) -> bool {
        HINTS.opening(&self.words[at..]).is_some_and(|(_, length)| length > 1)
    }

    fn last_verb(&self, lead_in: &LeadIn) -> Option<usize> {
        lead_in.words.clone().rev().take(AFTER_VERB).find(|&at| self.cues[at] == Cue::Speech)
    }
}
