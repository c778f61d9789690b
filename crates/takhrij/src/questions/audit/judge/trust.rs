//! Whether the first match of a translation is its source. The fainter the sign of a quotation, the
//! more the words must show: a preacher speaks of the same things as the reports do.

use takhrij_corpus::report::Role;
use takhrij_text::language::Language;
use takhrij_text::quotation::{Claim, Prose};
use takhrij_text::token::{self, Token};

use super::report::{Traced, is_collected, speaker};
use super::{Question, Sign, linked_words};
use crate::matching::changes::Comparison;
use crate::matching::finding::Finding;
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
/// The log odds from which a similar report is offered: for words that are given as a report, and
/// where it is of the very Imam who is named. A trace asks more, since pastes are more often invented.
const LIKELY: f32 = 1.2;
const LIKELY_FROM_HIM: f32 = 0.0;
/// It takes more to say that words which are given as a verse are a report's.
const LIKELY_NO_VERSE: f32 = 1.7;
/// The share of the words that a report must have something for, where little else speaks for it.
const MOST_OF_IT: f32 = 0.6;
const FEWEST_LIKELY: usize = 5;
/// Names and titles alone match the chains and openings of many reports.
const FEWEST_TELLING: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    /// The words render it.
    Sure,
    /// They render it and many others.
    Common,
    /// They may render it.
    Likely,
}

pub(super) fn in_first(question: &Question, traced: &Traced, words: &[Token]) -> Option<Trust> {
    let (finding, sign) = (&traced.finding, question.sign);
    let first = finding.matches.first().filter(|first| !first.is_mostly_verse())?;
    let as_verse = question.is_given_as_verse();
    let is_given = question.is_announced() || question.claim == Some(Claim::Hadith);
    let trust = match (finding.verdict, finding.reason) {
        (Verdict::Found, _) => Trust::Sure,
        (_, Some(Reason::TooCommon)) => {
            let is_plain =
                question.is_announced() && finding.log_odds >= 0.0 || first.score >= UNMISTAKABLE;
            (is_plain && !as_verse && words.len() >= 3).then_some(Trust::Common)?
        }
        (_, None) if is_given && words.len() >= FEWEST_LIKELY && is_likely(question, traced) => {
            Trust::Likely
        }
        _ => return None,
    };
    if question.is_announced() && !as_verse {
        return Some(trust);
    }
    let is_marked = sign == Sign::Marked && finding.log_odds >= PLAIN_ODDS;
    let is_hinted = (is_given || is_marked) && first.score >= BEYOND_CHANCE;
    let is_plain = (is_beyond_prose(finding, first)
        || traced.witnesses().any(|own| traced.is_copied_from(own)))
        && traced.witnesses().any(|own| as_verse || is_collected(&own.witness));
    // A historian's prose has speeches too, but also much that any writer might say.
    let is_in_prose =
        is_hinted && first.score >= UNMISTAKABLE && !first.witness.is_in_critics_book();
    let fewest = if sign == Sign::Bare { FEWEST_TELLING } else { 1 + usize::from(words.len() > 5) };
    let is_report = is_in_prose || first.witness.role == Role::Report && (is_hinted || is_plain);
    (is_report && telling_links(question, traced, first) >= fewest).then_some(trust)
}

fn is_beyond_prose(finding: &Finding, first: &Comparison) -> bool {
    let whole =
        [Feature::StandsAlone, Feature::SayingCovered].map(|own| value_of(&finding.weighed, own));
    first.score >= UNMISTAKABLE
        || first.score >= BEYOND_PROSE && finding.log_odds >= FAIR_ODDS && is_covered(finding)
        || whole.iter().any(|&share| share >= A_WHOLE_SAYING) && finding.log_odds >= PLAIN_ODDS
}

/// Whether a report that is only similar is still worth offering. What people retell freely is
/// mostly in the books that they cite.
fn is_likely(question: &Question, traced: &Traced) -> bool {
    let (finding, speaker) = (&traced.finding, speaker(question).map(|own| own.0));
    let is_his = |imam| traced.closest().any(|found| found.is_from(imam));
    let is_named =
        question.sign >= Sign::Reported || speaker.is_some() || !question.citations.is_empty();
    let needed = match speaker.filter(|own| !own.is_prophet()) {
        Some(imam) if is_his(imam) => LIKELY_FROM_HIM,
        _ if !is_named || value_of(&finding.weighed, Feature::CitedWitnesses) == 0.0 => {
            return false;
        }
        _ if question.is_given_as_verse() => LIKELY_NO_VERSE,
        _ => LIKELY,
    };
    finding.log_odds >= needed && is_covered(finding)
}

fn is_covered(finding: &Finding) -> bool {
    value_of(&finding.weighed, Feature::PasteCovered) >= MOST_OF_IT
}

/// How many words the report `found` has something for, names, titles and the commonest aside.
fn telling_links(question: &Question, traced: &Traced, found: &Comparison) -> usize {
    let (prose, language) =
        (Prose::new(question.words, &[]), Language::by_code(traced.finding.language()));
    let linked = linked_words(found, traced.offset);
    let is_telling = |word: &&Token| {
        let is_name = word.span.start > 0 && prose.text(&word.span).starts_with(char::is_uppercase);
        linked.binary_search(&word.span.start).is_ok()
            && !is_name
            && !prose.is_frame(word.span.start)
            && !language.is_some_and(|own| own.is_common_word(&word.folded))
    };
    // Where most words have capitals, those show no names.
    let has_case = question.words.contains(char::is_lowercase);
    if has_case {
        token::words(question.words).iter().filter(is_telling).count()
    } else {
        linked.len()
    }
}
