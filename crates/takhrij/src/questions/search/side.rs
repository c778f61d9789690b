//! Matching words in the Arabic, or in the translations of one language.

use std::ops::Range;

use super::query::Clause;
use crate::storage::index::{BLOCK, DocId, Index};

/// The texts that are searched. A *unit* is one of them: a doc, or a translation's number.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub(super) index: &'a Index,
    /// `None` for the Arabic.
    pub(super) language: Option<u32>,
}

/// A clause in the index's numbers.
pub(super) struct Pattern {
    /// Stems, or terms.
    stems: Vec<u32>,
    /// The Arabic forms as typed, if the library has them all.
    forms: Option<Vec<u32>>,
    by_form: bool,
}

/// Where the patterns stand in one unit.
pub(super) struct Found {
    /// Words, in order.
    pub(super) marks: Vec<Range<usize>>,
    /// The shortest stretch that has every pattern.
    pub(super) tightest: Range<usize>,
    /// Whether every word also stands in the very form that was typed.
    pub(super) as_typed: bool,
}

impl<'a> Side<'a> {
    pub(super) fn code(&self) -> &'a str {
        let codes = self.index.translations.languages();
        self.language.and_then(|at| codes.get(at as usize)).map_or("ar", String::as_str)
    }

    /// `None` if a word stands nowhere on this side.
    pub(super) fn pattern(&self, clause: &Clause) -> Option<Pattern> {
        let (arabic, words) = (&self.index.arabic, clause.words.iter().map(|word| &word.folded));
        if self.language.is_some() {
            let terms = words.map(|word| self.index.translations.find_term(self.code(), word));
            return Some(Pattern {
                stems: terms.collect::<Option<_>>()?,
                forms: None,
                by_form: false,
            });
        }
        let forms: Option<Vec<u32>> = words.clone().map(|word| arabic.find_form(word)).collect();
        let stems = words.map(|word| arabic.find_stem(word)).collect::<Option<_>>()?;
        (forms.is_some() || !clause.exact).then_some(Pattern {
            stems,
            forms,
            by_form: clause.exact,
        })
    }

    pub(super) fn doc(&self, unit: u32) -> DocId {
        let text = || self.index.translations.texts().get(unit as usize).map_or(0, |text| text.doc);
        if self.language.is_some() { text() } else { unit }
    }

    pub(super) fn words(&self, unit: u32) -> &'a [u32] {
        let texts = &self.index.translations;
        match self.language {
            None => self.index.forms(&self.index.doc(unit)),
            Some(_) => texts.texts().get(unit as usize).map_or(&[], |text| texts.terms_of(text)),
        }
    }

    /// The units that have every pattern, in rising order.
    pub(super) fn units(&self, patterns: &[Pattern]) -> Vec<u32> {
        let mut patterns: Vec<&Pattern> = patterns.iter().collect();
        patterns.sort_by_key(|pattern| self.rarest(pattern).0);
        let mut units: Option<Vec<u32>> = None;
        for pattern in patterns.into_iter().take_while(|_| !self.index.stop.is_due()) {
            units = Some(self.narrow(pattern, units.as_deref()));
        }
        units.unwrap_or_default()
    }

    /// The count, place and stem of a pattern's rarest word.
    fn rarest(&self, pattern: &Pattern) -> (u32, usize, u32) {
        let count = |stem| match self.language {
            None => self.index.arabic.stem(stem).count,
            Some(_) => self.index.translations.term(stem).count,
        };
        let words = pattern.stems.iter().enumerate();
        words.map(|(at, &stem)| (count(stem), at, stem)).min().unwrap_or_default()
    }

    /// The units, of all or of those `among`, that have the pattern. Only the blocks of its rarest
    /// word are read, and for a lone stem not even those.
    fn narrow(&self, pattern: &Pattern, mut among: Option<&[u32]>) -> Vec<u32> {
        let (_, offset, stem) = self.rarest(pattern);
        let postings = match self.language {
            None => self.index.arabic.blocks_with(stem),
            Some(_) => self.index.translations.texts_with(stem),
        };
        let certain = pattern.stems.len() == 1 && !pattern.by_form;
        // Where the stream holds the very number wanted, one comparison rules out most places.
        let literal = match &pattern.forms {
            Some(forms) if pattern.by_form => forms.get(offset).copied(),
            _ => self.language.map(|_| stem),
        };
        let mut units = Vec::new();
        for number in postings {
            let unit = self.language.map_or_else(|| self.index.arabic.doc_of(number), |_| number);
            if let Some(rest) = &mut among {
                *rest = &rest[rest.iter().take_while(|&&earlier| earlier < unit).count()..];
                if rest.first() != Some(&unit) {
                    continue;
                }
            }
            let stands = || {
                let words = self.words(unit);
                let starts = self.language.map_or_else(
                    || {
                        let block =
                            number.saturating_sub(self.index.doc(unit).first_block) as usize;
                        let start = (block * BLOCK as usize).saturating_sub(offset);
                        start..start + BLOCK as usize
                    },
                    |_| 0..words.len(),
                );
                let rare = words.iter().skip(starts.start + offset);
                starts.zip(rare).any(|(at, &word)| {
                    literal.is_none_or(|wanted| word == wanted)
                        && self.stands_at(pattern, words, at)
                })
            };
            if units.last() != Some(&unit) && (certain || stands()) {
                units.push(unit);
            }
        }
        units
    }

    #[inline]
    fn stands_at(&self, pattern: &Pattern, words: &[u32], at: usize) -> bool {
        let Some(words) = words.get(at..at + pattern.stems.len()) else { return false };
        let stem =
            |&word: &u32| self.language.map_or_else(|| self.index.arabic.form(word).stem, |_| word);
        match &pattern.forms {
            Some(forms) if pattern.by_form => words.iter().zip(forms).all(|(a, b)| a == b),
            _ => words.iter().zip(&pattern.stems).all(|(word, &wanted)| stem(word) == wanted),
        }
    }

    pub(super) fn find(&self, patterns: &[Pattern], unit: u32) -> Found {
        let words = self.words(unit);
        let (mut latest, mut typed) = (vec![None; patterns.len()], vec![false; patterns.len()]);
        let (mut marks, mut tightest, mut end) = (Vec::new(), 0..words.len(), 0);
        for at in 0..words.len() {
            for (which, pattern) in patterns.iter().enumerate() {
                if !self.stands_at(pattern, words, at) {
                    continue;
                }
                marks.push(at..at + pattern.stems.len());
                end = end.max(at + pattern.stems.len());
                latest[which] = Some(at);
                typed[which] |= pattern.forms.as_ref().is_none_or(|f| words[at..].starts_with(f));
                // `None` is least, so there is a start only once every pattern has been seen.
                let start = latest.iter().copied().min().flatten();
                if let Some(start) = start.filter(|start| end - start < tightest.len()) {
                    tightest = start..end;
                }
            }
        }
        Found { marks, tightest, as_typed: !typed.contains(&false) }
    }
}
