//! Which verses a translation renders, if any. Three things may show it: a citation, how well the
//! words fit, and a trace.

use std::cell::OnceCell;
use std::ops::Range;

use takhrij_corpus::catalog::Kind;
use takhrij_text::language::Language;
use takhrij_text::token::{self, Script, Token};

use super::report::{TELLING, Traced};
use super::{Judge, Question, Sign};
use crate::error::Result;
use crate::matching::changes::Comparison;
use crate::matching::paste::reading::Mode;
use crate::matching::quran::Quran;
use crate::matching::verse_fit::{Fit, Translation};
use crate::storage::filter::Filter;

/// The scores from which words render some verses: whatever the document says of them; where it
/// says that they are Quran; and where a citation or a trace points to those very verses.
pub(super) const SURE: f32 = 13.5;
pub(in crate::questions::audit) const ANNOUNCED: f32 = 9.3;
pub(super) const POINTED_TO: f32 = 4.0;
/// Below this, the reader is asked to compare the verse for himself.
pub(super) const CLOSE_ENOUGH: f32 = 7.0;
/// A trace with this score points to a verse as a citation does.
const PLAINLY_TRACED: f32 = 20.0;
/// Verses whose scores are nearer than this have much the same words.
pub(super) const ALIKE: f32 = 2.5;
/// Cited verses that fit poorly are still the ones meant, unless others are this far ahead.
const FAR_AHEAD: f32 = 7.0;
/// The share of a passage that a verse must have, for it to be that verse.
const THE_SAME_WORDS: f32 = 0.75;
/// The log odds from which a report that quotes a verse bears it out, for so many words.
const TRACED_TO_VERSE: f32 = 0.5;
const FEWEST_BORNE_OUT: usize = 6;

/// How a quotation fits the Quran.
pub(super) struct Fitted<'a> {
    judge: &'a Judge<'a>,
    pub(super) question: &'a Question<'a>,
    pub(super) quran: &'a Quran,
    translation: Translation,
    /// The likeliest first.
    pub(super) fits: Vec<Fit>,
    pub(super) cited: Vec<Range<usize>>,
    /// The best fit of those that are cited.
    pub(super) cited_fit: Option<Fit>,
    among_verses: OnceCell<Traced>,
}

/// The verses that a quotation renders.
pub(super) struct Chosen {
    pub(super) fit: Fit,
    /// Whether a trace of the whole library leads to them too.
    pub(super) is_borne_out: bool,
}

/// The language of some translated `words`, or English where they do not show it.
pub(in crate::questions::audit) fn language_of(words: &[Token]) -> Option<&'static Language> {
    let script = words.iter().map(|word| word.script).find(|&own| own != Script::Digits)?;
    Language::detect(words.iter(), script).or(Language::by_code("en"))
}

impl<'a> Fitted<'a> {
    /// `None` where the Quran is not held.
    pub(super) fn new(judge: &'a Judge<'a>, question: &'a Question<'a>) -> Result<Option<Self>> {
        let (index, words) = (judge.index, token::words(question.words));
        let Some((quran, language)) = index.quran().zip(language_of(&words)) else {
            return Ok(None);
        };
        let sura = question.sura.map(|sura| quran.sura(index, sura)).transpose()?;
        let translation = Translation::new(index, quran, language, &words)?;
        let translation = translation.said_to_be_in(sura.unwrap_or_default());
        let cited = judge.cited_verses(quran, question)?;
        let cited_fit = cited.iter().filter_map(|verses| translation.fit(verses.clone()));
        let cited_fit = cited_fit.max_by(|a, b| a.score.total_cmp(&b.score));
        let (fits, among_verses) = (translation.fits(), OnceCell::new());
        Ok(Some(Self { judge, question, quran, translation, fits, cited, cited_fit, among_verses }))
    }

    fn best(&self) -> f32 {
        self.fits.iter().map(|fit| fit.score).fold(f32::MIN, f32::max)
    }

    pub(super) fn is_sure(&self) -> bool {
        self.best() >= SURE
    }

    pub(super) fn nearest(&self) -> Option<&Fit> {
        self.fits.first().filter(|_| self.best() >= ANNOUNCED - ALIKE)
    }

    /// A trace of the Quran alone.
    pub(super) fn among_verses(&self) -> Result<&Traced> {
        if let Some(traced) = self.among_verses.get() {
            return Ok(traced);
        }
        let verses = Filter { kinds: vec![Kind::Quran], ..Filter::default() };
        let traced = self.judge.trace(self.question, verses)?;
        Ok(self.among_verses.get_or_init(|| traced))
    }

    /// The verses that are cited and fit, or that fit by themselves.
    pub(super) fn chosen(&self) -> Result<Option<Chosen>> {
        let needed = match self.question {
            _ if self.is_sure() => (self.best() - FAR_AHEAD).min(SURE),
            question if question.in_marks || question.sign >= Sign::Reported => POINTED_TO,
            // Words before a citation, and without marks, may only lead up to it.
            _ => CLOSE_ENOUGH,
        };
        let best = self.fits.first().filter(|_| self.best() >= ANNOUNCED);
        let fit = match (&self.cited_fit, best) {
            (Some(cited), _) if cited.score >= needed => Some(cited.clone()),
            // The Quran has many a clause twice, and either place may be the one that is meant.
            (Some(cited), Some(best)) if self.translation.has_all_of(cited, best) => {
                Some(Fit { score: cited.score.max(POINTED_TO), ..cited.clone() })
            }
            (_, Some(best)) => Some(best.clone()),
            (_, None) => self.found_among_verses()?,
        };
        Ok(fit.map(|fit| Chosen { fit, is_borne_out: false }))
    }

    fn found_among_verses(&self) -> Result<Option<Fit>> {
        let finding = &self.among_verses()?.finding;
        let Some((found, verse)) =
            finding.source().and_then(|own| Some((own, self.verse_of(own)?)))
        else {
            return Ok(None);
        };
        let needed = if found.score >= PLAINLY_TRACED { POINTED_TO } else { ANNOUNCED - ALIKE };
        Ok(match finding.reading.main() {
            Some(Mode::Translated(_)) => self.fit_of(verse).filter(|fit| fit.score >= needed),
            // A trace also reads Arabic in Latin letters, which fits no translation.
            _ => Some(Fit::by_other_means(verse, ANNOUNCED)),
        })
    }

    /// The verses that fit too poorly by themselves, and to which the whole library was `traced`.
    pub(super) fn borne_out(&self, traced: &Traced) -> Option<Chosen> {
        let question = self.question;
        let is_given = question.is_given_as_verse() && question.sign >= Sign::Reported;
        let found = traced.finding.source().and_then(|found| self.verse_of(found));
        let fit = match found {
            Some(verse) if is_given || self.cited.iter().any(|own| own.contains(&verse)) => {
                self.fit_of(verse)
            }
            Some(verse) => self
                .fit_of(verse)
                .filter(|fit| fit.score >= CLOSE_ENOUGH - ALIKE && question.sign > Sign::Bare),
            // Two looks that are each unsure seldom agree by chance.
            None if is_given => {
                let first = traced.finding.matches.first()?;
                let is_it = |fit: &&Fit| match self.verse_of(first) {
                    Some(verse) => fit.verses.contains(&verse),
                    None => self.is_quoted_in(traced, fit),
                };
                let least = POINTED_TO.max(self.best() - ALIKE);
                self.fits.iter().filter(|fit| fit.score >= least).find(is_it).cloned()
            }
            None => None,
        };
        fit.map(|fit| Chosen { fit, is_borne_out: true })
    }

    /// Whether the words were `traced` to a verse, or to a report where it quotes one.
    pub(super) fn is_suggested_by(&self, traced: &Traced) -> bool {
        traced.finding.source().is_some_and(Comparison::is_mostly_verse)
            || self.fits.first().is_some_and(|fit| self.is_quoted_in(traced, fit))
    }

    /// Whether what was `traced` to has the words of the verses of a `fit`.
    fn is_quoted_in(&self, traced: &Traced, fit: &Fit) -> bool {
        let (index, finding) = (self.judge.index, &traced.finding);
        let is_near = finding.log_odds >= TRACED_TO_VERSE
            && token::tokens(self.question.words).len() >= FEWEST_BORNE_OUT;
        let Some(found) = finding.matches.first().filter(|_| is_near) else { return false };
        let docs = fit.verses.clone().filter_map(|verse| self.quran.doc(verse));
        let stem = |&form: &u32| index.arabic.form(form).stem;
        let theirs: Vec<u32> =
            docs.flat_map(|doc| index.forms(&index.doc(doc)).iter().map(stem)).collect();
        let ours = found.passage.forms(index);
        let shared = ours.iter().filter(|form| theirs.contains(&stem(form))).count();
        shared as f32 >= THE_SAME_WORDS * ours.len() as f32 && index.telling(ours) >= TELLING
    }

    /// Whether the verses cited have something of the words, and are better known than those of a `fit`.
    /// A slip seldom lands on such, and a famous clause has often a little known twin.
    pub(super) fn cites_better_known_than(&self, fit: &Fit) -> bool {
        let rank = |fit| self.translation.rank(fit);
        self.cited_fit.as_ref().is_some_and(|cited| rank(cited) == 0 && rank(fit) > 0)
    }

    pub(super) fn verse_of(&self, found: &Comparison) -> Option<usize> {
        self.quran.verse_of(self.judge.index, found.passage.doc)
    }

    fn fit_of(&self, verse: usize) -> Option<Fit> {
        self.translation.fit(verse..verse + 1)
    }
}
