//! What the words before a quotation say that it is.

use std::ops::Range;

use super::Claim;
use super::cues::{Cue, furniture};
use super::prose::gap::{BLESSING, CLOSED, COLON, COMMA, LINE, STOP};
use super::prose::{LONGEST_LEAD_IN, Prose};
use crate::token::Script;

/// How many words of no account may follow the last that names a source: before a colon, after a
/// verb of speech, and with neither.
const BEFORE_COLON: usize = 10;
pub(super) const AFTER_VERB: usize = 5;
const BARE: usize = 1;
/// The most words of a heading, and between a speaker and his verb.
const HEADING: usize = 6;
const SUBJECT: usize = 9;

pub(super) struct LeadIn {
    pub(super) words: Range<usize>,
    pub(super) claim: Option<Claim>,
    /// It has God, the Prophet or an Imam speak, and does not merely mention a text.
    pub(super) has_speaker: bool,
    /// It gives the words to someone else.
    pub(super) disowns: bool,
}

impl Prose<'_> {
    /// The lead-in that ends before word `end`, and starts no earlier than `floor`.
    pub(super) fn lead_in(&self, floor: usize, end: usize) -> LeadIn {
        // A line that ends in a colon leads into the next, past the number of an item.
        let numbered = |at: usize| {
            self.words[at - 1].script == Script::Digits && self.gaps[at - 1] & LINE != 0
        };
        let ends_sentence = |at: usize| {
            let gap = self.gaps[at];
            // So does the basmala, and a short line that serves as a heading over quote marks.
            let is_heading = gap & STOP == 0
                && self.gaps[at.saturating_sub(HEADING).max(floor)..at]
                    .iter()
                    .any(|gap| gap & LINE != 0);
            let is_basmala = gap & LINE == 0
                && furniture(&self.words[at.saturating_sub(4)..at]).iter().all(|&is| is);
            let leads = at == end && (is_heading || is_basmala) && self.is_marked(at);
            // After "(2:5), and" the citation is that of the words before it.
            let is_next_point = gap & (CLOSED | COMMA) == CLOSED | COMMA
                && self.follows_citation(at)
                && self
                    .words
                    .get(at)
                    .is_some_and(|word| ["and", "but", "while"].contains(&&*word.folded));
            gap & (STOP | LINE) != 0 && gap & COLON == 0 && !numbered(at) && !leads || is_next_point
        };
        let earliest = end.saturating_sub(LONGEST_LEAD_IN).max(floor).min(end);
        let start = (earliest + 1..=end).rfind(|&at| ends_sentence(at)).unwrap_or(earliest);
        let mut lead_in =
            LeadIn { words: start..end, claim: None, has_speaker: false, disowns: false };

        let cue = |at: usize| match self.cues[at] {
            cue if cue != Cue::Quran && self.gaps[at + 1] & BLESSING != 0 => Cue::Prophet,
            cue => cue,
        };
        let Some(source) = (start..end).rfind(|&at| cue(at).is_source()) else { return lead_in };
        let verb = (start..end).rfind(|&at| self.cues[at] == Cue::Speech);
        // "In his commentary on this verse:" announces the commentary.
        let explained = matches!(cue(source), Cue::Quran | Cue::Hadith)
            && (source.saturating_sub(2).max(start)..source).any(|at| cue(at) == Cue::Other);
        if cue(source) == Cue::Other
            || explained
            || verb.is_some_and(|v| self.has_own_subject(source, v, end))
        {
            lead_in.disowns = true;
            return lead_in;
        }
        let plain = |at: &usize| cue(*at) == Cue::Plain && self.words[*at].script != Script::Digits;
        let tail = (source + 1..end).filter(plain).count();
        let is_person = matches!(cue(source), Cue::God | Cue::Prophet);
        let colon = self.gaps[end] & COLON != 0 || end > start && numbered(end);
        let near_verb = verb.filter(|&verb| source < verb + 12);
        let announces = match (colon, near_verb) {
            (true, None) if is_person => tail <= BARE,
            // God is named in many a sentence that goes on to what someone else said.
            (_, Some(verb)) if cue(source) == Cue::God && verb > source + SUBJECT => false,
            (true, _) => tail <= BEFORE_COLON,
            (false, Some(_)) => tail <= AFTER_VERB,
            // "It is narrated from the Prophet" needs no verb of speech.
            (false, None) if is_person => tail == 0 && self.is_narrated_from(start..end),
            (false, None) => tail <= BARE,
        };
        if !announces {
            return lead_in;
        }

        let has = |wanted: Cue| (start..end).any(|at| cue(at) == wanted);
        let subject = near_verb.and_then(|verb| {
            let after = (verb + 1..end.min(verb + 3)).filter(|_| self.is_arabic(verb));
            after.chain((start..=verb).rev().take(SUBJECT)).map(cue).find(|cue| cue.is_source())
        });
        lead_in.has_speaker = matches!(subject, Some(Cue::God | Cue::Prophet));
        let verbs = (start..end).filter(|&at| self.cues[at] == Cue::Speech).count();
        let cited = &self.citations[self.cited_in(&self.bytes(start..end))];
        let cites_a_report = cited.iter().any(|own| own.1 == Claim::Hadith);
        lead_in.claim = Some(match (cue(source), subject) {
            (Cue::Quran, _) => Claim::Quran,
            _ if has(Cue::Sacred) => Claim::Hadith,
            (Cue::God, _) | (_, Some(Cue::God)) if cites_a_report && !has(Cue::Quran) => {
                Claim::Hadith
            }
            (Cue::God, _) | (_, Some(Cue::God)) if has(Cue::Quran) => Claim::Quran,
            (Cue::God, _) if has(Cue::Prophet) && (verbs != 1 || subject == Some(Cue::Prophet)) => {
                Claim::Hadith
            }
            (Cue::God, _) | (_, Some(Cue::God)) => Claim::God,
            _ => Claim::Hadith,
        });
        lead_in
    }

    /// Whether these `words` end as `روي عن النبي` does.
    pub(super) fn is_narrated_from(&self, words: Range<usize>) -> bool {
        let mut before = words.rev().skip_while(|&at| self.cues[at] == Cue::Prophet);
        before.next().is_some_and(|at| self.words[at].folded == "عن")
            && before.next().is_some_and(|at| self.cues[at] == Cue::Hadith)
    }

    /// Whether the `verb` of speech is not that of the `source` before it, as in "on this verse,
    /// Zayd says".
    fn has_own_subject(&self, source: usize, verb: usize, end: usize) -> bool {
        if verb < source || self.gaps[verb + 1] & BLESSING != 0 {
            return false;
        }
        if self.is_arabic(verb) {
            let next = verb + 1;
            let is_hers = self.words[verb].folded.ends_with("قالت")
                && matches!(self.cues[source], Cue::God | Cue::Prophet);
            return is_hers
                || next < end
                    && self.cues[next] == Cue::Plain
                    && !self.words[next].folded.starts_with('ل');
        }
        self.cues[verb - 1] == Cue::Plain
            && self.is_capital(verb - 1)
            && verb - source > if self.cues[source] == Cue::Hadith { 6 } else { 3 }
    }

    pub(super) fn is_arabic(&self, word: usize) -> bool {
        self.words.get(word).is_some_and(|word| word.script == Script::Arabic)
    }
}
