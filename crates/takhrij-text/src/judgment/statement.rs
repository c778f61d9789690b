//! One verdict: the words that lead to a term, the term, and what qualifies it.

use std::ops::Range;

use super::signs::{Found, Sign, Words};
use super::{JudgmentClass, Scholar, Subject};

/// How many words after a term are quoted with it.
const LONGEST_TAIL: usize = 12;
/// A saying may stand between "there is not" and the term that is denied.
const LONGEST_DENIAL: usize = 16;
/// A book's title, or the like, may stand between a judge and his words.
const LONGEST_ASIDE: usize = 9;

/// What the words before a term say that it is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lead {
    Nothing,
    /// "It", which may be a narrator.
    It,
    Report,
    Chain,
    /// These hold even after words about something else.
    ThisReport,
    AllChains,
}

#[derive(Debug, Clone)]
pub(super) struct Statement {
    pub(super) lead: Lead,
    pub(super) words: Range<usize>,
    pub(super) term: Range<usize>,
    pub(super) class: Option<JudgmentClass>,
    pub(super) about: Subject,
    pub(super) may_be_of_narrator: bool,
    /// Whether it opens with "that it is", which needs someone to say it.
    pub(super) is_reported: bool,
    /// Where "as so-and-so said" follows: he, if he is known.
    pub(super) said_by: Option<Option<&'static Scholar>>,
}

impl Words<'_> {
    /// The verdict that starts at this word, if one does.
    pub(super) fn statement(&self, start: usize) -> Option<Statement> {
        let (mut lead, mut at) = (Lead::Nothing, start);
        let term = loop {
            let found = self.sign(at);
            let own = match found.sign {
                _ if at > start && self.opens_sentence(at) || at > start + 6 => return None,
                // In "and its chain is weak and Zayd's is sound", the second term stands alone.
                Sign::Term(_) | Sign::ThisReport if found.is_joined && at > start => return None,
                Sign::Term(term) => break (term, found.end),
                Sign::ThatIt | Sign::It => Lead::It,
                Sign::Report => Lead::Report,
                Sign::Chain => Lead::Chain,
                Sign::ThisReport => Lead::ThisReport,
                Sign::AllChains => Lead::AllChains,
                _ => return None,
            };
            (lead, at) = (lead.max(own), found.end);
        };
        let ((term, end), words) = (term, at..term.1);
        let is_listed = |section| self.listed(at, section) == Some(end);
        let is_plain = lead <= Lead::It;
        let follows =
            |section| !self.pauses(end) && !self.sign(end).is_joined && self.has(end, section);
        let is_wide = follows("of the saying") || follows("of this wording");
        if is_listed("never alone") && is_plain
            || !is_wide && follows("not about it")
            || (is_listed("also of narrators") || term.class == Some(JudgmentClass::Accepts))
                && follows("not about a chain")
                && is_plain
            || !is_wide && term.is_unfound && follows("narrowing")
        {
            return None;
        }
        let (tail, next) = (self.tail(end), self.sign(end));
        // A good word that stands alone is a verdict only if it is the whole of what is said.
        let is_whole = self.pauses(end) || tail > end || next.is_joined || next.sign != Sign::Plain;
        let is_good = term.class == Some(JudgmentClass::Accepts);
        // "The report of good faith" names another report.
        let is_title = lead == Lead::Report && self.word(end).starts_with("ال");
        let is_denied = start > 0
            && self.has(start - 1, "denials")
            && !self.pauses(start)
            && !self.sign(start).is_joined;
        let sentence = (start.saturating_sub(LONGEST_DENIAL)..start).rev();
        let mut sentence = sentence.take_while(|&at| !self.opens_sentence(at + 1));
        let is_denied = is_denied
            || matches!(lead, Lead::Nothing | Lead::Report | Lead::Chain)
                && !self.sign(start).is_joined
                && sentence.any(|at| self.has(at, "denied before"));
        let follows_term =
            |at| matches!(self.sign(at), Found { sign: Sign::Term(_), end, .. } if end == start);
        let describes = start > 0
            && (self.has(start - 1, "relatives") || follows_term(start - 1))
            && !self.pauses(start);
        if describes && !self.sign(start).is_joined
            || is_good && !is_whole && (lead == Lead::Nothing || is_title)
            || is_denied && is_good
            || !is_whole && is_listed("also a verb")
        {
            return None;
        }
        // "Good, and its chain is broken" is one verdict.
        let second = self.sign(tail);
        let is_flaw =
            matches!(second.sign, Sign::Term(it) if it.class == Some(JudgmentClass::Weak));
        let has_flaw = is_flaw
            && second.is_joined
            && !self.opens_sentence(tail)
            && self.has(tail, "of a chain");
        let (tail, words) =
            if has_flaw { (second.end, words.start..second.end) } else { (tail, words) };
        let is_conditional = (end..=tail).any(|at| self.is_condition(at));
        let is_conditional = (is_conditional || has_flaw) && is_good;
        let is_of_wording = (end..tail).any(|at| self.has(at, "of this wording"));
        let about = if follows("of this wording") || is_of_wording {
            Subject::Wording
        } else if lead == Lead::Chain
            || has_flaw && term.class.is_none()
            || is_listed("of a chain")
            || !is_wide && follows("of this chain")
        {
            Subject::Chain
        } else {
            Subject::Saying
        };
        let source = (end..=tail).find_map(|at| {
            self.listed(at, "as said by")
                .filter(|_| !self.opens_sentence(at) && !self.sign(at).is_joined)
        });
        // "And its meaning is right" may stand before the source.
        let aside = self.listed(tail, "of the meaning").unwrap_or(tail);
        let late = self
            .listed(aside, "given by")
            .filter(|_| !self.opens_sentence(aside) && !self.sign(aside).is_joined);
        let late = late.and_then(|at| self.scholar(at)).filter(|(who, _)| who.is_late());
        let said_by = source.map(|at| self.scholar(at)).or(late.map(Some));
        Some(Statement {
            lead,
            words: start..said_by.flatten().map_or(tail, |(_, end)| end),
            term: words,
            class: term
                .class
                .or(has_flaw.then_some(JudgmentClass::Weak))
                .filter(|_| !is_conditional),
            about,
            is_reported: self.sign(start).sign == Sign::ThatIt,
            may_be_of_narrator: is_plain && is_listed("also of narrators") && !is_wide,
            said_by: said_by.map(|known| known.map(|(scholar, _)| scholar)),
        })
    }

    /// "If God wills" is none, and nor is "and" with "if" or "that" after it.
    pub(super) fn is_condition(&self, at: usize) -> bool {
        self.has(at, "conditions")
            && !self.opens_sentence(at)
            && !self.has(at, "last words")
            && !self.word(at).starts_with(['و', 'ف'])
    }

    /// The end of the words that go on from a term in one breath.
    fn tail(&self, end: usize) -> usize {
        let sections = ["qualifiers", "of this chain", "of this wording", "of the saying"];
        let first = sections.into_iter().filter_map(|name| self.listed(end, name)).max();
        let first = first.filter(|_| !self.pauses(end) && !self.sign(end).is_joined);
        let Some(first) =
            first.or(self.listed(end, "conditions").filter(|_| self.is_condition(end)))
        else {
            return end;
        };
        if self.listed(end, "last words") == Some(first) && !self.is_condition(first) {
            return first;
        }
        let stops = |&at: &usize| {
            let found = self.sign(at);
            let is_new = matches!(
                found.sign,
                Sign::Says
                    | Sign::Agrees
                    | Sign::ISay
                    | Sign::CollectedIt
                    | Sign::Collected
                    | Sign::EndOfQuotation
                    | Sign::Tells
                    | Sign::WordsFollow
                    | Sign::Narrator
                    | Sign::AnotherText
                    | Sign::Title
            );
            !self.is_condition(at)
                && (self.pauses(at)
                    || self.is_number(at)
                    || found.is_joined
                    || is_new && (at > first || found.sign != Sign::WordsFollow))
                || self.word(at) == "بل"
                || self.word(at) == "لا" && at == first
        };
        let mut tail = (first..end + LONGEST_TAIL).find(stops).unwrap_or(first);
        while tail > first && self.has(tail - 1, "small words") {
            tail -= 1;
        }
        tail
    }

    /// The scholar who is named here, after any titles, and the end of his name.
    pub(super) fn scholar(&self, mut at: usize) -> Option<(&'static Scholar, usize)> {
        loop {
            let found = self.sign(at);
            match found.sign {
                Sign::Scholar(scholar) if !found.is_owner => return Some((scholar, found.end)),
                Sign::Title if !self.opens_sentence(found.end) => at = found.end,
                _ => return None,
            }
        }
    }

    /// Where the words go on after "in such a book", or after a title, if one stands here.
    pub(super) fn after_book(&self, at: usize) -> usize {
        let found = self.sign(at);
        if !matches!(self.word(at), "في" | "فيما") || matches!(found.sign, Sign::Narrator) {
            return if found.sign == Sign::Title && !found.is_joined { found.end } else { at };
        }
        let ends = |&at: &usize| {
            let found = self.sign(at);
            let is_in_title = match found.sign {
                Sign::Plain => !found.is_joined || self.word(at).starts_with("وال"),
                Sign::Title => true,
                Sign::Collected | Sign::Scholar(_) | Sign::Compiler | Sign::Companion => {
                    !found.is_joined
                }
                _ => false,
            };
            !is_in_title || self.pauses(at)
        };
        (at + 2..at + LONGEST_ASIDE).find(ends).unwrap_or(at)
    }
}

impl Statement {
    pub(super) fn plain(
        words: Range<usize>,
        term: Range<usize>,
        class: Option<JudgmentClass>,
        about: Subject,
    ) -> Self {
        Self {
            lead: Lead::Report,
            words,
            term,
            class,
            about,
            may_be_of_narrator: false,
            is_reported: false,
            said_by: None,
        }
    }
}
