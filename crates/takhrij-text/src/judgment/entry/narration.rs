//! Judgments that come without a name: the author's own, or those of someone he is still quoting.

use std::ops::Range;

use super::{Reader, Topic};
use crate::judgment::signs::Sign;
use crate::judgment::statement::{Lead, Statement};
use crate::judgment::{JudgmentClass, Style, Subject};

/// Words this far from "so-and-so said" may be the author's again.
const LONGEST_QUOTATION: usize = 25;

impl Reader<'_> {
    /// "The report of Anas is a sound report", where Anas is this report's narrator.
    pub(super) fn own_report(&mut self, at: usize) -> usize {
        let words = self.words;
        let verdict = (at + 2..at + 9)
            .find_map(|at| words.statement(at).filter(|own| own.lead >= Lead::Report));
        let is_in_chain = |name: usize| {
            let word = words.word(name);
            matches!(word, "هذا" | "عن")
                || (0..self.saying.words.start).any(|at| words.word(at) == word)
        };
        let Some(own) = verdict.filter(|own| (at + 1..own.words.start).all(is_in_chain)) else {
            self.topic = if self.topic == Topic::Ours { Topic::Unsure } else { self.topic };
            return at + 1;
        };
        self.unattributed(&Statement { lead: Lead::ThisReport, words: at..own.words.end, ..own })
    }

    /// After a comma, "and" and a new subject, like "then he collected it", may be the author's words again.
    fn is_still_quoting(&self, since: Range<usize>) -> bool {
        let is_new_subject = |at: usize| {
            let found = self.words.sign(at);
            self.words.pauses(at) && found.is_joined && found.sign == Sign::Plain
                || found.sign == Sign::CollectedIt && self.words.word(at - 1) == "ثم"
        };
        since.len() < LONGEST_QUOTATION && !since.skip(2).any(is_new_subject)
    }

    /// A verdict with no "so-and-so said" straight before it.
    pub(super) fn unattributed(&mut self, own: &Statement) -> usize {
        let at = own.words.start;
        let follows_text = self.text_end == Some(at);
        let follows_verdict = self.last.as_ref().is_some_and(|last| last.1 == at);
        let is_sequel = self.book.style == Style::Entries
            && self.words.sign(at).is_joined
            && !own.may_be_of_narrator
            && !follows_verdict
            && self.narrator != Some(true)
            && own.class > Some(JudgmentClass::Accepts)
            && own.term.len() > 1;
        let is_verdict = match own.lead {
            _ if own.is_reported => {
                self.quoted.is_some_and(|(_, from)| at < from + 3) || self.previous == Sign::ISay
            }
            Lead::Nothing if own.about == Subject::Chain && self.sources.is_some() => true,
            // "And it has no basis" goes on from whatever is being said of the saying.
            Lead::Nothing if is_sequel => true,
            Lead::Nothing => {
                (follows_text || self.previous == Sign::ISay)
                    && self.book.style != Style::Collection
            }
            // "Both of them" may be two narrators.
            Lead::Chain if self.words.word(at).ends_with("كلاهما") => {
                self.narrator != Some(true)
            }
            Lead::Report if self.words.word(at) == "والحديث" && !follows_verdict => true,
            // "It" may be a narrator's other report, and "a report" may be another.
            Lead::It | Lead::Report => {
                self.narrator != Some(true)
                    && (self.narrator.is_none() || own.class == Some(JudgmentClass::Rejects))
                    && !follows_verdict
                    || self.previous == Sign::ISay
            }
            _ => true,
        };
        let is_first_voice = self.book.first_voice != Some(self.book.author)
            && self.narration != Some(self.book.author);
        let speaker = match (own.said_by, self.quoted) {
            (Some(who), quoted) if quoted.is_none() || !own.is_reported => who,
            (_, Some((who, _))) if who == Some(self.book.author) => who,
            (_, Some((who, from))) => who.filter(|_| self.is_still_quoting(from..at)),
            // "In the rulings of so-and-so it is weak" quotes him.
            _ if matches!(self.previous, Sign::Scholar(_))
                && self.sources.is_none()
                && !self.words.pauses(at)
                && !self.words.sign(at).is_joined =>
            {
                None
            }
            // Another's verdict is known only by its place, straight after the report.
            _ if is_first_voice => self.narration.filter(|_| {
                follows_text
                    && own.lead == Lead::Nothing
                    && own.class > Some(JudgmentClass::Accepts)
            }),
            // Even "I say" may be copied from the book that is digested.
            _ if self.book.style == Style::Digest => {
                self.narration.filter(|_| !(0..at).any(|at| self.words.has(at, "digested")))
            }
            _ => self.narration,
        };
        let Some(by) =
            speaker.filter(|_| is_verdict && (self.fits(own) || self.previous == Sign::ISay))
        else {
            return own.term.end;
        };
        let is_quoted = self.quoted.is_some();
        let is_of_sources = self.sources.is_some() && own.lead <= Lead::Chain;
        let is_weak = own.class != Some(JudgmentClass::Rejects);
        let about =
            if is_of_sources && is_weak { own.about.max(Subject::Chain) } else { own.about };
        self.quoted =
            self.quoted.map(|(who, from)| (who.filter(|&who| who == self.book.author), from));
        let is_his_own = is_sequel
            && own.class == Some(JudgmentClass::Rejects)
            && self.topic == Topic::Unsure
            && self.is_our_entry
            && is_quoted;
        let lead = if is_his_own { Lead::ThisReport } else { own.lead };
        self.judge(by, &Statement { about, lead, ..own.clone() }, is_of_sources)
    }
}
