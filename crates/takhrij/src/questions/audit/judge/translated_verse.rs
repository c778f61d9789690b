//! A quotation in translation, against the Quran.

use std::cmp::Ordering;
use std::ops::Range;

use takhrij_corpus::catalog::Kind;
use takhrij_messages::{msg, say};
use takhrij_text::language::Language;
use takhrij_text::token::{self, Script, Token};

use super::report::{TELLING, Traced};
use super::substance::{differences, is_slight};
use super::verse::overlap;
use super::{Judge, Judged, Question, Sign};
use crate::answers::audit::{Difference, Quote, QuoteKind, QuoteStatus, Source};
use crate::error::Result;
use crate::matching::changes::{ChangeKind, Comparison};
use crate::matching::paste::reading::Mode;
use crate::matching::quran::Quran;
use crate::matching::verse_fit::{Fit, LACKING, Translation};
use crate::storage::filter::Filter;
use crate::storage::index::Index;
use crate::storage::witness::Witness;

/// The scores from which words render some verses: whatever the document says of them; where it
/// says that they are Quran; and where a citation points to those very verses.
pub(in crate::questions::audit) const SURE: f32 = 13.5;
pub(in crate::questions::audit) const ANNOUNCED: f32 = 9.3;
const POINTED_TO: f32 = 4.0;
/// Below this, the reader is asked to compare the verse for himself.
const CLOSE_ENOUGH: f32 = 7.0;
/// A trace with this score points to a verse as a citation does.
const PLAINLY_TRACED: f32 = 20.0;
/// Verses whose scores are nearer than this have much the same words.
const ALIKE: f32 = 2.5;
/// Cited verses that fit poorly are still the ones meant, unless others are this far ahead.
const FAR_AHEAD: f32 = 7.0;
/// The share of a passage that a verse must have, for it to be that verse.
const THE_SAME_WORDS: f32 = 0.75;

/// How a quotation fits the Quran.
pub(super) struct Fitted<'a> {
    quran: &'a Quran,
    translation: Translation,
    /// The best first.
    fits: Vec<Fit>,
    /// The verse that a trace of the whole library found.
    traced: Option<usize>,
}

impl Fitted<'_> {
    pub(super) fn best(&self) -> f32 {
        self.fits.first().map_or(f32::MIN, |fit| fit.score)
    }

    /// Takes note of the `source` that a trace found, and says whether that is a verse.
    pub(super) fn note(&mut self, index: &Index, source: Option<&Comparison>) -> bool {
        self.traced = source.and_then(|found| self.quran.verse_of(index, found.passage.doc));
        self.traced.is_some()
    }

    pub(super) fn is_sure(&self) -> bool {
        self.best() >= SURE
    }

    pub(super) fn is_near(&self) -> bool {
        self.best() >= ANNOUNCED - ALIKE
    }
}

/// The language of some translated `words`, or English where they do not show it.
pub(in crate::questions::audit) fn language_of(words: &[Token]) -> Option<&'static Language> {
    let script = words.iter().map(|word| word.script).find(|&own| own != Script::Digits)?;
    Language::detect(words.iter(), script).or(Language::by_code("en"))
}

impl Judge<'_> {
    /// `None` where the Quran is not held.
    pub(super) fn fitted(&self, question: &Question) -> Result<Option<Fitted<'_>>> {
        let words = token::words(question.words);
        let Some((quran, language)) = self.index.quran().zip(language_of(&words)) else {
            return Ok(None);
        };
        let sura = question.sura.map(|sura| quran.sura(self.index, sura)).transpose()?;
        let translation = Translation::new(self.index, quran, language, &words)?;
        let translation = translation.said_to_be_in(sura.unwrap_or_default());
        Ok(Some(Fitted { quran, fits: translation.fits(), translation, traced: None }))
    }

    /// The quotation as a rendering of verses.
    pub(super) fn translated_verses(&self, question: &Question, fitted: &Fitted) -> Result<Judged> {
        let quran = fitted.quran;
        let traced =
            self.trace(question, Filter { kinds: vec![Kind::Quran], ..Filter::default() })?;
        let Some(fit) = self.chosen(question, fitted, &traced)? else {
            return self.as_no_verse(question, fitted, &traced);
        };
        let source = self.translated_source(quran, &fit, &traced)?;
        let differences = self.changed_in_verses(quran, question, &traced, &fit, &source)?;
        // Translators of the Quran differ in many a word, and one who is very free seems to add.
        let (slight, differences): (Vec<_>, Vec<_>) = differences.into_iter().partition(|own| {
            is_slight(own, true) || own.kind == ChangeKind::Added && fit.score < POINTED_TO
        });
        let cited = self.cited_verses(quran, question)?;
        let is_cited = |place: &Range<usize>| cited.iter().any(|own| overlap(own, place));
        // What fits no verse surely, and differs from the closest, is as likely none.
        if !differences.is_empty() && fit.score < SURE && !is_cited(&fit.verses) {
            return self.as_no_verse(question, fitted, &traced);
        }
        let status =
            if differences.is_empty() { QuoteStatus::Translated } else { QuoteStatus::Altered };
        let mut quote =
            Quote::new(QuoteKind::Quran, status, self.index.say(&source.relation(status)));

        let is_alike = |other: &&Fit| {
            other.score >= ANNOUNCED.max(fit.score - ALIKE) && !overlap(&other.verses, &fit.verses)
        };
        let mut places = vec![fit.verses.clone()];
        for other in fitted.fits.iter().filter(is_alike) {
            let verses = quran.numbers(self.index, other.verses.clone())?;
            quote.also_in.push(say!(self.index, quran_verses, verses));
            places.push(other.verses.clone());
        }
        // A number is called wrong only where the words are surely another verse's.
        places.retain(|place| fit.score >= SURE || is_cited(place));
        quote.citations = self.verse_citations(quran, question, &places)?;
        quote
            .doubts
            .extend(slight.iter().map(|own| self.index.say(&msg!(maybe_added).then(own.words()))));
        quote.doubts.extend((fit.score < CLOSE_ENOUGH).then(|| say!(self.index, renders_loosely)));
        let linked = linked_words(&fit);
        Ok(Judged { linked, ..Judged::open(Quote { source: Some(source), differences, ..quote }) })
    }

    fn as_no_verse(&self, question: &Question, fitted: &Fitted, traced: &Traced) -> Result<Judged> {
        let citations = self.verse_citations(fitted.quran, question, &[])?;
        let nearest = fitted.fits.first().filter(|_| fitted.is_near());
        let similar = nearest.map(|fit| self.translated_source(fitted.quran, fit, traced));
        let (similar, summary) = (similar.transpose()?, say!(self.index, renders_no_verse));
        let quote = Quote { citations, similar, summary, ..self.not_found(QuoteKind::Quran) };
        let closest = self.cited_fit(question, fitted)?.or(fitted.fits.first().cloned());
        let linked = closest.as_ref().map(linked_words).unwrap_or_default();
        Ok(Judged { linked, ..Judged::open(quote) })
    }

    /// Whether the words that a trace has `found` are those of the verse that fits best, in the Quran or
    /// in a report that quotes it.
    pub(super) fn has_the_verse(&self, found: &Comparison, fitted: &Fitted) -> bool {
        let (index, Some(fit)) = (self.index, fitted.fits.first()) else { return false };
        let docs = fit.verses.clone().filter_map(|verse| fitted.quran.doc(verse));
        let stem = |&form: &u32| index.arabic.form(form).stem;
        let theirs: Vec<u32> =
            docs.flat_map(|doc| index.forms(&index.doc(doc)).iter().map(stem)).collect();
        let ours = found.passage.forms(index);
        let shared = ours.iter().filter(|form| theirs.contains(&stem(form))).count();
        shared as f32 >= THE_SAME_WORDS * ours.len() as f32 && index.telling(ours) >= TELLING
    }

    fn cited_fit(&self, question: &Question, fitted: &Fitted) -> Result<Option<Fit>> {
        let cited = self.cited_verses(fitted.quran, question)?.into_iter();
        let fits = cited.filter_map(|verses| fitted.translation.fit(verses));
        Ok(fits.max_by(|a, b| a.score.total_cmp(&b.score)))
    }

    /// The verses that the quotation renders, if any.
    fn chosen(&self, question: &Question, fitted: &Fitted, traced: &Traced) -> Result<Option<Fit>> {
        let Fitted { quran, translation, fits, .. } = fitted;
        let cited = self.cited_fit(question, fitted)?;
        let needed = (fitted.best() - FAR_AHEAD).clamp(POINTED_TO, SURE);
        // Words before a citation, and without marks, may only lead up to it.
        let least = if question.in_marks || question.sign >= Sign::Reported {
            POINTED_TO
        } else {
            CLOSE_ENOUGH
        };
        let needed = if fitted.best() < SURE { least } else { needed };
        let best = fits.first().filter(|fit| fit.score >= ANNOUNCED).cloned();
        // A trace also reads Arabic in Latin letters, which fits no translation.
        let by_trace = || {
            let found = traced.finding.source()?;
            let verse = quran.verse_of(self.index, found.passage.doc)?;
            let needed = if found.score >= PLAINLY_TRACED { POINTED_TO } else { ANNOUNCED - ALIKE };
            let unfitted = Fit {
                verses: verse..verse + 1,
                score: ANNOUNCED,
                gains: Vec::new(),
                negations: None,
            };
            match matches!(traced.finding.reading.main(), Some(Mode::Translated(_))) {
                true => translation.fit(verse..verse + 1).filter(|fit| fit.score >= needed),
                false => Some(unfitted),
            }
        };
        let borne_out = || {
            let verse = fitted.traced?;
            let is_cited = cited.as_ref().is_some_and(|own| own.verses.contains(&verse));
            translation.fit(verse..verse + 1).filter(|fit| {
                is_cited || fit.score >= CLOSE_ENOUGH - ALIKE && question.sign > Sign::Bare
            })
        };
        Ok(cited
            .clone()
            .filter(|fit| fit.score >= needed)
            .or(best)
            .or_else(by_trace)
            .or_else(borne_out))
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
        quran: &Quran,
        question: &Question,
        traced: &Traced,
        fit: &Fit,
        source: &Source,
    ) -> Result<Vec<Difference>> {
        let inside = |found: &&Comparison| {
            quran
                .verse_of(self.index, found.passage.doc)
                .is_some_and(|own| fit.verses.contains(&own))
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
