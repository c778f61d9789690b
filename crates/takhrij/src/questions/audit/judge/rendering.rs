//! A quotation in translation, or in Latin letters.

use std::ops::Range;

use rustc_hash::FxHashSet;
use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::{Role, Translation};
use takhrij_messages::Locale;
use takhrij_text::language::Language;
use takhrij_text::quotation::Claim;
use takhrij_text::stem::translation_stem;
use takhrij_text::token::{self, Token};

use super::report::Traced;
use super::verse::overlap;
use super::{Judge, Judged, Question};
use crate::answers::audit::{Difference, Quote, QuoteKind, QuoteStatus};
use crate::error::Result;
use crate::matching::changes::{ChangeKind, Comparison};
use crate::matching::quran::Quran;
use crate::matching::verdict::{Reason, Verdict};
use crate::storage::filter::Filter;
use crate::storage::witness::Witness;

/// The share of a quotation's telling words that the held translation of some verses must have:
/// where a citation points to them, and where nothing does.
const CITED: f32 = 0.4;
const UNCITED: f32 = 0.65;
/// The share of a neighbouring verse's telling words that make it a part of the quotation.
const NEIGHBOUR: f32 = 0.3;
/// Words that the lexicon could not link are no addition if a held translation has this share.
const PUBLISHED: f32 = 0.5;

type Stems = FxHashSet<String>;

/// The stems of the words of `text` that are not among the commonest of its language.
fn stems(language: &str, text: &str) -> Stems {
    let known = Language::by_code(language);
    let telling = |word: &Token| !known.is_some_and(|known| known.is_common_word(&word.folded));
    token::words(text)
        .into_iter()
        .filter(telling)
        .map(|word| translation_stem(language, &word.folded))
        .collect()
}

fn share(of: &Stems, within: &Stems) -> f32 {
    of.intersection(within).count() as f32 / of.len().max(1) as f32
}

/// The changes of substance, but for those that a `published` translation makes too.
fn differences(
    locale: Locale,
    traced: &Traced,
    found: &Comparison,
    words: &str,
    published: &str,
) -> Vec<Difference> {
    // Words can be copied and still be cut from their negation.
    let is_copied = token::fold(published).contains(&token::fold(words));
    let language = traced.finding.language();
    let theirs = stems(language, published);
    let changes = found.edits.iter().filter(|edit| match (edit.kind, edit.paste.clone()) {
        (ChangeKind::Negation, None) => true,
        _ if is_copied => false,
        (ChangeKind::Added | ChangeKind::Reworded, Some(span)) => {
            share(&stems(language, &traced.text[span]), &theirs) < PUBLISHED
        }
        (kind, _) => matches!(kind, ChangeKind::Negation | ChangeKind::Number),
    });
    changes.map(|edit| traced.difference(locale, found, edit)).collect()
}

impl Judge<'_> {
    pub(super) fn translated(&self, question: &Question, words: &[Token]) -> Result<Judged> {
        let as_verse = matches!(question.claim, Some(Claim::Quran | Claim::God));
        let mut verse = if as_verse { self.translated_verses(question)? } else { None };
        if let Some(found) = verse.take_if(|quote| quote.source.is_some()) {
            return Ok(Judged { quote: Some(found), core: None, may_go_on: true });
        }
        let traced = self.trace(question, Filter::default())?;
        let finding = &traced.finding;
        // A few words that many reports have are a rendering of them all.
        let is_common = finding.reason == Some(Reason::TooCommon)
            && question.announced
            && !as_verse
            && words.len() >= 3;
        let first =
            finding.matches.first().filter(|_| finding.verdict == Verdict::Found || is_common);
        if !as_verse
            && finding.matches.first().is_some_and(Comparison::is_mostly_verse)
            && let Some(found) =
                self.translated_verses(question)?.filter(|quote| quote.source.is_some())
        {
            return Ok(Judged { quote: Some(found), core: None, may_go_on: true });
        }
        let language = finding.language();
        let published = traced.witnesses().filter_map(|found| found.witness.translation(language));
        let published = published.map(|own| &own.text[..]).collect::<Vec<_>>().join("\n");
        let compare = |found| {
            (found, differences(self.index.locale, &traced, found, question.words, &published))
        };
        // Another witness clears the first one's differences only by having words for more, and a
        // fit that is no worse. In a long text a few more links are chance.
        let faulty = traced.closest().take(1).map(compare).find(|(_, own)| !own.is_empty());
        let clears = |found: &Comparison| {
            faulty.as_ref().is_none_or(|(first, _)| {
                found.links.len() >= first.links.len() + 2 && found.score >= first.score
            })
        };
        let compared =
            traced.closest().map(compare).filter(|(found, own)| !own.is_empty() || clears(found));
        let folded = token::fold(question.words);
        let is_copied = |found: &Comparison| {
            found
                .witness
                .translation(language)
                .is_some_and(|own| token::fold(&own.text).contains(&folded))
        };
        let said = question.announced && !as_verse;
        let is_report = |first: &Comparison| {
            !first.is_mostly_verse() && (said || first.witness.role == Role::Report)
        };
        match compared.min_by_key(|(found, differences)| {
            (!differences.is_empty(), !is_copied(found), traced.preference(found))
        }) {
            Some((found, differences)) if first.is_some_and(is_report) => {
                self.matched(question, &traced, found, differences)
            }
            _ if verse.is_some() && finding.reason != Some(Reason::NoLexicon) => {
                Ok(Judged { quote: verse, core: None, may_go_on: true })
            }
            _ => Ok(self.missed(question, &traced)),
        }
    }

    /// The quotation as a rendering of verses. `None` where the Quran is not held.
    fn translated_verses(&self, question: &Question) -> Result<Option<Quote>> {
        let Some(quran) = self.index.quran() else { return Ok(None) };
        let traced =
            self.trace(question, Filter { kinds: vec![Kind::Quran], ..Filter::default() })?;
        let language = traced.finding.language();
        let ours = stems(language, question.words);
        let verse_of = |found: &Comparison| quran.verse_of(self.index, found.passage.doc);

        // A trace finds one verse. Its neighbours, and cited verses, are judged by their translation.
        let cited = self.cited_verses(quran, question)?;
        let mut candidates: Vec<(f32, Range<usize>)> = Vec::new();
        let traced_verses = traced.finding.matches.iter().take(4).filter_map(verse_of);
        for (number, verse) in
            traced_verses.chain(cited.iter().map(|verses| verses.start)).enumerate()
        {
            let (verses, covered) = self.widened(quran, verse, language, &ours)?;
            let is_cited = cited.iter().any(|cited| overlap(cited, &verses));
            let is_found = number == 0 && traced.finding.verdict == Verdict::Found;
            let needed = if is_cited { CITED } else { UNCITED };
            if is_found || covered >= needed && ours.len() >= if is_cited { 2 } else { 4 } {
                let bonus = f32::from(2 * u8::from(is_found) + 3 * u8::from(is_cited)) * 0.1;
                candidates.push((covered + bonus, verses));
            }
        }
        let Some((_, verses)) = candidates.into_iter().rev().max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            let citations = self.verse_citations(quran, question, &[])?;
            return Ok(Some(Quote { citations, ..self.not_found(QuoteKind::Quran) }));
        };

        let witnesses = verses.clone().filter_map(|verse| quran.doc(verse));
        let witnesses =
            witnesses.map(|doc| Witness::read(self.index, doc)).collect::<Result<Vec<_>>>()?;
        let held: Vec<&Translation> =
            witnesses.iter().filter_map(|own| own.translation(language)).collect();
        let published = held.iter().map(|own| &own.text[..]).collect::<Vec<_>>().join(" ");
        let inside =
            |found: &&Comparison| verse_of(found).is_some_and(|verse| verses.contains(&verse));
        let found = traced.finding.matches.iter().find(inside);
        // A changed verse may resemble others more than the one that is cited for it.
        let unreached = quran.doc(verses.start).filter(|_| found.is_none() && verses.len() == 1);
        let compare =
            |doc| Comparison::with_doc(self.index, &traced.finding.reading, &traced.text, doc);
        let direct = unreached.map(compare).transpose()?;
        let mut differences = (found.or(direct.as_ref()))
            .map(|found| differences(self.index.locale, &traced, found, question.words, &published))
            .unwrap_or_default();
        differences.retain(|own| verses.len() == 1 || own.kind == ChangeKind::Added);

        let wording = witnesses.iter().map(|own| &own.arabic[..]).collect::<Vec<_>>().join(" * ");
        let places = [verses];
        let mut source = self.verse_source(quran, &places, wording)?;
        source.translation = held.first().map(|&first| {
            let mut whole = first.clone();
            whole.text = published.clone();
            whole
        });
        let status =
            if differences.is_empty() { QuoteStatus::Translated } else { QuoteStatus::Altered };
        let quote = Quote::new(QuoteKind::Quran, status, self.index.say(&source.relation(status)));
        let citations = self.verse_citations(quran, question, &places)?;
        Ok(Some(Quote { source: Some(source), differences, citations, ..quote }))
    }

    /// `verse` with the neighbours that the quotation also renders, and the share of `ours` in them.
    fn widened(
        &self,
        quran: &Quran,
        verse: usize,
        language: &str,
        ours: &Stems,
    ) -> Result<(Range<usize>, f32)> {
        let theirs = |verse: usize| -> Result<Stems> {
            let witness = quran.doc(verse).map(|doc| Witness::read(self.index, doc)).transpose()?;
            let held = witness.as_ref().and_then(|witness| witness.translation(language));
            Ok(held.map(|held| stems(language, &held.text)).unwrap_or_default())
        };
        let (mut verses, (sura, _)) = (verse..verse + 1, quran.number(self.index, verse)?);
        let mut left: Stems = ours.difference(&theirs(verse)?).cloned().collect();
        for forward in [true, false] {
            while let Some(next) =
                if forward { Some(verses.end) } else { verses.start.checked_sub(1) }
            {
                if quran.doc(next).is_none() || quran.number(self.index, next)?.0 != sura {
                    break;
                }
                let theirs = theirs(next)?;
                let new = theirs.intersection(&left).count();
                let is_echo = new >= 1 && share(&theirs, ours) >= 2.0 * NEIGHBOUR;
                if !is_echo && (new < 2 || share(&theirs, &left) < NEIGHBOUR) {
                    break;
                }
                left.retain(|stem| !theirs.contains(stem));
                verses = verses.start.min(next)..verses.end.max(next + 1);
            }
        }
        Ok((verses, 1.0 - left.len() as f32 / ours.len().max(1) as f32))
    }
}
