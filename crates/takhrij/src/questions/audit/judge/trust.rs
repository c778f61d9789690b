//! Whether the first match of a translation is its source. The fainter the sign of a quotation, the
//! more the words must show: a preacher speaks of the same things as the reports do.

use takhrij_corpus::report::Role;
use takhrij_text::language::Language;
use takhrij_text::paste::is_framing;
use takhrij_text::quotation::{Claim, Prose};
use takhrij_text::token::{self, Token};

use super::report::{Traced, is_collected, is_spoken_by_god, speaker};
use super::{Question, Sign, linked_words};
use crate::matching::changes::Comparison;
use crate::matching::score::{Feature, value_of};
use crate::matching::verdict::{Reason, Verdict};

/// The scores that words need which are not announced: where something hints at a report; where they
/// may be a writer's own; and where their source is no collection, or they stand in several.
const BEYOND_CHANCE: f32 = 8.0;
const BEYOND_PROSE: f32 = 17.5;
const UNMISTAKABLE: f32 = 30.0;
/// The log odds that go with `BEYOND_PROSE`. A short saying has a low score however well it fits, and
/// needs higher odds, and this share of a saying or a report.
const FAIR_ODDS: f32 = 2.4;
const PLAIN_ODDS: f32 = 3.4;
const A_WHOLE_SAYING: f32 = 0.6;
/// The log odds from which a similar report is offered for words that are given as one: where a much
/// cited work has it, and where none does. A trace asks more, since pastes are more often invented.
const LIKELY: f32 = 1.2;
const LIKELY_ANYWHERE: f32 = 2.0;
/// Chance seldom picks a report of the very Imam who is named, or of the very work that is cited, and
/// still less one there that has words for nearly all.
const LIKELY_FROM_HIM: f32 = 0.0;
const LIKELY_WHERE_CITED: f32 = -0.5;
const LIKELY_IF_ALL_THERE: f32 = -2.0;
const NEARLY_ALL: f32 = 0.8;
/// The share of the words that a report must have something for, where little else speaks for it.
const MOST_OF_IT: f32 = 0.6;
/// Fewer words than this are never offered so, and fewer than that stand in some translation by chance.
const FEWEST_LIKELY: usize = 5;
const FEWEST_COPIED: usize = 7;
/// Names and titles alone match the chains and openings of many reports.
const FEWEST_TELLING: usize = 3;
/// From these log odds fewer will do.
const OVERWHELMING_ODDS: f32 = 7.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    /// The words render it.
    Sure,
    /// They render it and many others.
    Common,
    /// They may render it.
    Likely,
}

/// A quotation of so many `words`, and the first match of its trace.
struct First<'a> {
    question: &'a Question<'a>,
    words: usize,
    traced: &'a Traced,
    found: &'a Comparison,
    log_odds: f32,
}

pub(super) fn in_first(question: &Question, traced: &Traced, words: usize) -> Option<Trust> {
    let finding = &traced.finding;
    let found = finding.matches.first().filter(|found| !found.is_mostly_verse())?;
    let first = First { question, words, traced, found, log_odds: finding.log_odds };
    let trust = match (finding.verdict, finding.reason) {
        (Verdict::Found, _) => Trust::Sure,
        // It takes more to say that words which are given as a verse are a report's.
        _ if question.is_given_as_verse() => return None,
        (_, Some(Reason::TooCommon)) if first.is_one_of_many() => Trust::Common,
        (_, None) if first.is_likely() => Trust::Likely,
        _ => return None,
    };
    let fewest = match question.sign {
        _ if finding.log_odds >= OVERWHELMING_ODDS && question.in_marks => 0,
        _ if finding.log_odds >= OVERWHELMING_ODDS => FEWEST_TELLING - 1,
        sign if question.in_marks && (words <= FEWEST_LIKELY || sign >= Sign::Hinted) => 1,
        Sign::Bare => FEWEST_TELLING,
        _ => FEWEST_TELLING - 1,
    };
    let is_gods = question.claim == Some(Claim::God) && is_spoken_by_god(found);
    let is_said = question.is_announced() && (is_gods || !question.is_given_as_verse());
    (is_said || first.is_quoted() && first.telling_links() >= fewest).then_some(trust)
}

impl First<'_> {
    fn value(&self, feature: Feature) -> f32 {
        value_of(&self.traced.finding.weighed, feature)
    }

    fn is_unmistakable(&self) -> bool {
        self.found.score >= UNMISTAKABLE
    }

    fn is_covered(&self) -> bool {
        self.value(Feature::PasteCovered) >= MOST_OF_IT
    }

    fn is_cited(&self, found: &Comparison) -> bool {
        self.question.citations.iter().any(|cited| cited.work.as_ref() == Some(&found.witness.work))
    }

    fn is_one_of_many(&self) -> bool {
        let is_said = self.question.is_announced() && self.log_odds >= 0.0;
        self.words >= FEWEST_TELLING && (is_said || self.is_unmistakable())
    }

    /// Whether a report that is only similar is still worth offering. What people retell freely is
    /// mostly in the books that they cite.
    fn is_likely(&self) -> bool {
        let (question, speaker) = (self.question, speaker(self.question).map(|own| own.0));
        let is_his = |imam| self.traced.closest().any(|found| found.is_from(imam));
        let is_given = question.sign >= Sign::Reported
            || speaker.is_some()
            || !question.citations.is_empty()
            || question.sign == Sign::Hinted && self.found.score >= BEYOND_PROSE
            || self.is_unmistakable();
        let is_known =
            self.value(Feature::CitedWitnesses) > 0.0 || self.log_odds >= LIKELY_ANYWHERE;
        let is_all_there = self.value(Feature::PasteCovered) >= NEARLY_ALL;
        let needed = match speaker.filter(|own| !own.is_prophet()) {
            _ if self.is_cited(self.found) && is_all_there => LIKELY_IF_ALL_THERE,
            _ if self.is_cited(self.found) => LIKELY_WHERE_CITED,
            Some(imam) if is_his(imam) => LIKELY_FROM_HIM,
            _ if is_given && is_known => LIKELY,
            _ => return false,
        };
        // A longer retelling has many words of its own, and still more of the report's than chance gives.
        let is_retold = question.is_announced()
            && self.found.score >= BEYOND_PROSE
            && self.log_odds >= needed.max(0.0);
        self.words >= FEWEST_LIKELY
            && (is_retold || self.log_odds >= needed && self.is_covered())
            && self.telling_links() >= FEWEST_TELLING
    }

    /// Whether words that are not announced as a report are more than a writer's own.
    fn is_quoted(&self) -> bool {
        let (question, witness) = (self.question, &self.found.witness);
        let is_whole = [Feature::StandsAlone, Feature::SayingCovered]
            .into_iter()
            .any(|feature| self.value(feature) >= A_WHOLE_SAYING);
        let is_elsewhere = !question.citations.is_empty()
            && !self.traced.witnesses().any(|own| self.is_cited(own));
        let is_hinted = match question.sign {
            Sign::Marked => self.log_odds >= PLAIN_ODDS,
            Sign::Announced => is_whole,
            // The words before a citation may only lead up to it, and fit another book by chance.
            Sign::Hinted if is_elsewhere && !question.in_marks => {
                question.claim == Some(Claim::Hadith) && self.found.score >= BEYOND_PROSE
            }
            _ => question.claim == Some(Claim::Hadith),
        } && self.found.score >= BEYOND_CHANCE;
        let mut witnesses = self.traced.witnesses();
        let is_copied = || witnesses.clone().any(|own| self.traced.is_copied_from(own));
        // A saying does not name its speaker, whose long name fits any report about him.
        let is_saying =
            || !Prose::new(question.words, &[]).names_a_report(&(0..question.words.len()));
        let is_plain = self.is_unmistakable()
            || self.found.score >= BEYOND_PROSE && self.log_odds >= FAIR_ODDS && self.is_covered()
            || is_whole && self.log_odds >= PLAIN_ODDS && is_saying()
            || self.words >= FEWEST_COPIED && is_copied();
        let is_collected =
            question.is_given_as_verse() || witnesses.any(|own| is_collected(&own.witness));
        // A historian's prose has speeches too, but also much that any writer might say.
        let is_speech =
            question.in_marks && self.found.score >= BEYOND_PROSE && self.log_odds >= PLAIN_ODDS;
        let is_in_prose =
            is_hinted && (is_speech || self.is_unmistakable()) && !witness.is_in_critics_book();
        is_in_prose || witness.role == Role::Report && (is_hinted || is_plain && is_collected)
    }

    /// How many words the report has something for, names, titles and the commonest aside.
    fn telling_links(&self) -> usize {
        let (text, linked) = (self.question.words, linked_words(self.found, self.traced.offset));
        let (prose, words) = (Prose::new(text, &[]), token::words(text));
        let language = Language::by_code(self.traced.finding.language());
        // A text in capitals shows no names.
        let has_case = text.contains(char::is_lowercase);
        let is_capital = |at: usize| {
            has_case
                && words
                    .get(at)
                    .is_some_and(|own| prose.text(&own.span).starts_with(char::is_uppercase))
        };
        // "Ibn" belongs to the name after it, and a first word has its capital anyway.
        let is_name = |at: usize| match at {
            0 => is_capital(1) || is_capital(2) && is_framing(&words[1].folded),
            _ => is_capital(at) || is_capital(at + 1) && is_framing(&words[at].folded),
        };
        let is_telling = |&(at, word): &(usize, &Token)| {
            linked.binary_search(&word.span.start).is_ok()
                && !is_name(at)
                // A speaker may stammer.
                && (at == 0 || words[at - 1].folded != word.folded)
                && !prose.is_frame(word.span.start)
                && !language.is_some_and(|own| own.is_common_word(&word.folded))
        };
        words.iter().enumerate().filter(is_telling).count()
    }
}
