//! A quotation in translation, or in Latin letters.

use std::ops::Range;

use takhrij_messages::{Message, msg, say};
use takhrij_text::token::{self, Token};

use super::fitted::Fitted;
use super::report::Traced;
use super::substance::{differences, is_slight};
use super::trust::{self, Trust};
use super::{Judge, Judged, Question};
use crate::answers::audit::{Difference, Quote, QuoteStatus};
use crate::error::Result;
use crate::matching::changes::{ChangeKind, Comparison};
use crate::matching::verdict::Reason;
use crate::storage::filter::Filter;

/// So many words that several reports have are still one text.
const A_PASSAGE: usize = 14;
/// The log odds from which words that are given as a verse, and resemble one, are still a report's.
const RATHER_A_REPORT: f32 = 5.0;
/// In a shorter saying than this, a word that is swapped is the point of it.
const A_LONG_SAYING: usize = 20;
/// Fewer words that are not announced may put a saying the writer's own way.
const LONG: usize = 30;

impl Judge<'_> {
    pub(super) fn translated(&self, question: &Question, words: &[Token]) -> Result<Judged> {
        let mut judged = self.verse_or_report(question, words.len())?;
        if let Some(quote) = judged.quote.as_mut().filter(|_| !question.is_announced()) {
            self.allow_for_retelling(quote, question.in_marks, words.len() >= LONG);
        }
        Ok(judged)
    }

    fn verse_or_report(&self, question: &Question, words: usize) -> Result<Judged> {
        let (as_verse, fitted) = (question.is_given_as_verse(), Fitted::new(self, question)?);
        let is_sure = fitted.as_ref().is_some_and(Fitted::is_sure);
        let is_tried_first = as_verse || is_sure && question.claim.is_none();
        if let Some(fitted) = fitted.as_ref().filter(|_| is_tried_first)
            && let Some(found) = self.rendered_verses(fitted, fitted.chosen()?)?
        {
            return Ok(found);
        }
        let traced = self.trace(question, Filter::default())?;
        let mut trust = trust::in_first(question, &traced, words);
        // A free rendering of a verse may resemble a report more than it does the verse.
        let is_near = as_verse && fitted.as_ref().is_some_and(|own| own.nearest().is_some());
        trust.take_if(|own| {
            *own == Trust::Likely && is_sure || is_near && traced.finding.log_odds < RATHER_A_REPORT
        });
        if let Some(fitted) = &fitted {
            let is_due = is_sure && trust.is_none() || fitted.is_suggested_by(&traced);
            let chosen = if is_due && !is_tried_first { fitted.chosen()? } else { None };
            let found =
                self.rendered_verses(fitted, chosen.or_else(|| fitted.borne_out(&traced)))?;
            // A report may open with a verse's words, and go on otherwise.
            let is_whole =
                |found: &Judged| found.quote.iter().all(|own| own.differences.is_empty());
            if let Some(found) = found.filter(|found| trust.is_none() || is_whole(found)) {
                return Ok(found);
            }
        }
        if let Some(trust) = trust
            && let Some(judged) = self.rendered_report(question, &traced, trust)?
        {
            return Ok(judged);
        }
        let missed = self.missed(question, &traced);
        let is_read = traced.finding.reason != Some(Reason::NoLexicon);
        let Some(fitted) = fitted.filter(|_| as_verse && is_read) else { return Ok(missed) };
        let mut verse = self.as_no_verse(&fitted)?;
        if let Some((own, other)) = verse.quote.as_mut().zip(missed.quote) {
            own.similar = own.similar.take().or(other.similar);
        }
        // What is given as a verse may be a report, whose words then show where it ends.
        let is_closer = missed.linked.len() > verse.linked.len() + 1;
        Ok(Judged { linked: if is_closer { missed.linked } else { verse.linked }, ..verse })
    }

    /// The quotation as a rendering of the report that was `traced`.
    fn rendered_report(
        &self,
        question: &Question,
        traced: &Traced,
        trust: Trust,
    ) -> Result<Option<Judged>> {
        let Some((found, differences)) = self.closest_witness(question, traced) else {
            return Ok(None);
        };
        let length = token::tokens(question.words).len();
        let (slight, differences): (Vec<_>, Vec<_>) =
            differences.into_iter().partition(|own| is_slight(own, length >= A_LONG_SAYING));
        // What is only likely, and differs too, is as likely another text.
        if trust == Trust::Likely && !differences.is_empty() {
            return Ok(None);
        }
        let core = without_added_ends(question.words, &differences);
        let mut judged = Judged { core, ..self.matched(question, traced, found, differences)? };
        if let Some(quote) = &mut judged.quote {
            let doubts = slight.iter().map(|own| msg!(maybe_added).then(own.words())).chain([
                msg!(many_reports_have_it).when(trust == Trust::Common && length < A_PASSAGE),
                msg!(match_unsure).when(trust == Trust::Likely),
            ]);
            quote.doubts.extend(self.index.locale.say_each(&Vec::from_iter(doubts)));
            if let Some(source) = quote.source.as_ref().filter(|_| trust == Trust::Likely) {
                let place = Message::Worded(source.citation.clone());
                quote.summary = say!(self.index, may_render, place);
            }
        }
        Ok(Some(judged))
    }

    /// The witness that the quotation differs from least, and how it does.
    fn closest_witness<'t>(
        &self,
        question: &Question,
        traced: &'t Traced,
    ) -> Option<(&'t Comparison, Vec<Difference>)> {
        let language = traced.finding.language();
        let published = traced.witnesses().filter_map(|found| found.witness.translation(language));
        let published = published.map(|own| &own.text[..]).collect::<Vec<_>>().join("\n");
        let compare = |found| {
            (found, differences(self.index.locale, traced, found, question.words, &published))
        };
        // Another witness clears the first one's differences only by being cited, or by having words
        // for more and a fit that is no worse. In a long text a few more links are chance.
        let faulty = traced.closest().take(1).map(compare).find(|(_, own)| !own.is_empty());
        let clears = |found: &Comparison| {
            faulty.as_ref().is_none_or(|(first, _)| {
                let is_cited = !traced.preference(found).0 && traced.preference(first).0;
                is_cited && found.links.len() + 2 >= first.links.len()
                    || found.links.len() >= first.links.len() + 2 && found.score >= first.score
            })
        };
        let compared =
            traced.closest().map(compare).filter(|(found, own)| !own.is_empty() || clears(found));
        compared.min_by_key(|(found, differences)| {
            let preference = traced.preference(found);
            (!differences.is_empty(), preference.0, !traced.is_copied_from(found), preference)
        })
    }

    /// A writer who does not say that he quotes may put things his own way. So the differences of
    /// his translation are doubts, but for a negation or a number `in_marks`, or put into a long one.
    fn allow_for_retelling(&self, quote: &mut Quote, in_marks: bool, is_long: bool) {
        let is_grave = |own: &Difference| {
            own.kind <= ChangeKind::Number && (in_marks || is_long && own.quoted.is_some())
        };
        if quote.status == QuoteStatus::Altered && !quote.differences.iter().any(is_grave) {
            let doubt =
                |own: Difference| self.index.say(&msg!(retold_otherwise).then(own.message()));
            quote.doubts.extend(quote.differences.drain(..).map(doubt));
            quote.clear(self.index.locale, QuoteStatus::Translated);
        }
    }
}

/// The bytes of `words` without the additions that open and close them, if there are such.
fn without_added_ends(words: &str, differences: &[Difference]) -> Option<Range<usize>> {
    let added = differences.iter().filter(|own| own.kind == ChangeKind::Added);
    let added = added.filter_map(|own| own.quoted.as_deref());
    let start = added.clone().find(|own| words.starts_with(own)).map_or(0, str::len);
    let end = words.len() - added.clone().find(|own| words.ends_with(own)).map_or(0, str::len);
    let rest = token::tokens(words.get(start..end)?);
    let core = start + rest.first()?.span.start..start + rest.last()?.span.end;
    (core.len() < words.len()).then_some(core)
}
