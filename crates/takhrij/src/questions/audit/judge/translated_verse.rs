//! A quotation in translation, against the Quran.

use std::cmp::Ordering;
use std::ops::Range;

use takhrij_messages::{Message, msg, say};

use super::fitted::{ALIKE, ANNOUNCED, CLOSE_ENOUGH, Chosen, Fitted, POINTED_TO, SURE};
use super::report::Traced;
use super::substance::{differences, is_slight};
use super::verse::overlap;
use super::{Judge, Judged, Sign};
use crate::answers::audit::{Difference, Quote, QuoteKind, QuoteStatus, Source};
use crate::error::Result;
use crate::matching::changes::{ChangeKind, Comparison};
use crate::matching::quran::Quran;
use crate::matching::verse_fit::{Fit, LACKING};
use crate::storage::witness::Witness;

impl Judge<'_> {
    /// The quotation as a rendering of the `chosen` verses, if there are such and it may be one.
    pub(super) fn rendered_verses(
        &self,
        fitted: &Fitted,
        chosen: Option<Chosen>,
    ) -> Result<Option<Judged>> {
        let Some(Chosen { fit, is_borne_out }) = chosen else { return Ok(None) };
        let quran = fitted.quran;
        let source = self.translated_source(quran, &fit, fitted.among_verses()?)?;
        let differences = self.changed_in_verses(fitted, &fit, &source)?;
        // Translators of the Quran differ in many a word, and one who is very free seems to add.
        let (slight, differences): (Vec<_>, Vec<_>) = differences.into_iter().partition(|own| {
            is_slight(own, true) || own.kind == ChangeKind::Added && fit.score < POINTED_TO
        });
        let is_cited = |place: &Range<usize>| fitted.cited.iter().any(|own| overlap(own, place));
        // What fits no verse surely, and differs from the closest, is as likely none.
        if !differences.is_empty() && fit.score < SURE && !is_cited(&fit.verses) {
            return Ok(None);
        }
        let is_loose = fit.score < CLOSE_ENOUGH;
        let (status, summary) = match (differences.is_empty(), is_loose) {
            (false, _) => (QuoteStatus::Altered, source.relation(QuoteStatus::Altered)),
            (true, false) => (QuoteStatus::Translated, source.relation(QuoteStatus::Translated)),
            (true, true) => {
                let place = Message::Worded(source.citation.clone());
                (QuoteStatus::Translated, msg!(may_render, place))
            }
        };
        let mut quote = Quote::new(QuoteKind::Quran, status, self.index.say(&summary));

        let is_alike = |other: &&Fit| {
            other.score >= ANNOUNCED.max(fit.score - ALIKE) && !overlap(&other.verses, &fit.verses)
        };
        let mut places = vec![fit.verses.clone()];
        for other in fitted.fits.iter().filter(is_alike) {
            let verses = quran.numbers(self.index, other.verses.clone())?;
            quote.also_in.push(say!(self.index, quran_verses, verses));
            places.push(other.verses.clone());
        }
        // A number is called wrong where the words are surely another verse's, or plainly so while
        // its own has nothing for them.
        let is_given = fitted.question.in_marks || fitted.question.sign >= Sign::Reported;
        let is_plain = is_given && (fit.score >= ANNOUNCED || is_borne_out && !is_loose);
        let is_wrong = fit.score >= SURE
            || is_plain && fitted.cited_fit.as_ref().is_none_or(|cited| cited.score < 0.0);
        let is_wrong = is_wrong && !fitted.cites_better_known_than(&fit);
        places.retain(|place| is_wrong || is_cited(place) && !is_loose);
        quote.citations = self.verse_citations(quran, fitted.question, &places)?;
        let doubts = slight.iter().map(|own| msg!(maybe_added).then(own.words()));
        let doubts = doubts.chain([msg!(renders_loosely).when(is_loose)]);
        quote.doubts = self.index.locale.say_each(&Vec::from_iter(doubts));
        let quote = Quote { source: Some(source), differences, ..quote };
        Ok(Some(Judged { linked: linked_words(&fit), ..Judged::open(quote) }))
    }

    /// The quotation as one that is given as a verse, and renders none.
    pub(super) fn as_no_verse(&self, fitted: &Fitted) -> Result<Judged> {
        let citations = self.verse_citations(fitted.quran, fitted.question, &[])?;
        let source = |fit| self.translated_source(fitted.quran, fit, fitted.among_verses()?);
        let similar = fitted.nearest().map(source).transpose()?;
        let summary = say!(self.index, renders_no_verse);
        let quote = Quote { citations, similar, summary, ..self.not_found(QuoteKind::Quran) };
        let closest = fitted.cited_fit.as_ref().or(fitted.fits.first());
        Ok(Judged { linked: closest.map(linked_words).unwrap_or_default(), ..Judged::open(quote) })
    }

    fn translated_source(&self, quran: &Quran, fit: &Fit, traced: &Traced) -> Result<Source> {
        let docs = fit.verses.clone().filter_map(|verse| quran.doc(verse));
        let witnesses =
            docs.map(|doc| Witness::read(self.index, doc)).collect::<Result<Vec<_>>>()?;
        let wording = witnesses.iter().map(|own| &own.arabic[..]).collect::<Vec<_>>().join(" * ");
        let mut source = self.verse_source(quran, std::slice::from_ref(&fit.verses), wording)?;
        let held = witnesses.iter().filter_map(|own| own.translation(traced.finding.language()));
        source.translation = held.cloned().reduce(|mut all, next| {
            all.text = format!("{} {}", all.text, next.text);
            all
        });
        Ok(source)
    }

    fn changed_in_verses(
        &self,
        fitted: &Fitted,
        fit: &Fit,
        source: &Source,
    ) -> Result<Vec<Difference>> {
        let (quran, question, traced) = (fitted.quran, fitted.question, fitted.among_verses()?);
        let inside = |found: &&Comparison| {
            fitted.verse_of(found).is_some_and(|own| fit.verses.contains(&own))
        };
        let found = traced.finding.matches.iter().find(inside);
        // A changed verse may resemble others more than the one that is cited for it.
        let is_one = fit.verses.len() == 1;
        let unreached = quran.doc(fit.verses.start).filter(|_| found.is_none() && is_one);
        let compare =
            |doc| Comparison::with_doc(self.index, &traced.finding.reading, &traced.text, doc);
        let direct = unreached.map(compare).transpose()?;
        let published = source.translation.as_ref().map_or("", |held| &held.text);
        let mut differences = (found.or(direct.as_ref()))
            .map(|found| differences(self.index.locale, traced, found, question.words, published))
            .unwrap_or_default();
        // The comparison knows one verse and its Arabic. The fit is a second look.
        differences.retain(|own| match (own.kind, &own.quoted) {
            (ChangeKind::Added | ChangeKind::Reworded, Some(words)) => {
                (is_one || own.kind == ChangeKind::Added)
                    && !accounts_for(fit, question.words, words)
            }
            (ChangeKind::Negation, None) => is_one && fit.negations.is_none_or(Ordering::is_lt),
            (ChangeKind::Negation, _) => is_one && fit.negations.is_none_or(Ordering::is_gt),
            _ => is_one,
        });
        Ok(differences)
    }
}

fn linked_words(fit: &Fit) -> Vec<usize> {
    fit.gains.iter().filter(|own| own.1 > -LACKING).map(|own| own.0).collect()
}

/// Whether a `fit` of `text` gains by these `words` of it.
fn accounts_for(fit: &Fit, text: &str, words: &str) -> bool {
    let Some(start) = text.find(words) else { return false };
    let own = fit.gains.iter().filter(|own| (start..start + words.len()).contains(&own.0));
    own.map(|own| own.1).sum::<f32>() > 0.0
}
