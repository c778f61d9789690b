//! A quotation in translation, or in Latin letters.

use std::ops::Range;

use takhrij_corpus::report::Role;
use takhrij_messages::msg;
use takhrij_text::quotation::Claim;
use takhrij_text::token::{self, Token};

use super::report::is_collected;
use super::substance::differences;
use super::translated_verse::SURE;
use super::{Judge, Judged, Question};
use crate::answers::audit::Difference;
use crate::error::Result;
use crate::matching::changes::{ChangeKind, Comparison};
use crate::matching::verdict::{Reason, Verdict};
use crate::storage::filter::Filter;

/// The scores that words need which are not announced: where a lead-in hints at a report; where they
/// may be a preacher's own, who speaks of the same things as the reports; and where their source is
/// no collection, or they stand in several.
const BEYOND_CHANCE: f32 = 8.0;
const BEYOND_PROSE: f32 = 17.5;
const UNMISTAKABLE: f32 = 30.0;
/// So many words that several reports have are still one text.
const A_PASSAGE: usize = 14;
/// An addition of so few words is a doubt, and no problem.
const SLIGHT: usize = 2;

impl Judge<'_> {
    pub(super) fn translated(&self, question: &Question, words: &[Token]) -> Result<Judged> {
        let as_verse = matches!(question.claim, Some(Claim::Quran | Claim::God));
        let fitted = self.fitted(question)?;
        let is_sure = fitted.as_ref().is_some_and(|own| own.best() >= SURE);
        let verses = || match &fitted {
            Some(fitted) => self.translated_verses(question, fitted).map(Some),
            None => Ok(None),
        };
        let is_found = |verses: &mut Judged| verses.is_found();
        let mut verse =
            if as_verse || is_sure && question.claim.is_none() { verses()? } else { None };
        if let Some(found) = verse.take_if(is_found) {
            return Ok(found);
        }
        let traced = self.trace(question, Filter::default())?;
        let finding = &traced.finding;
        // A few words that many reports have are a rendering of them all.
        let is_common = finding.reason == Some(Reason::TooCommon)
            && !as_verse
            && words.len() >= 3
            && (question.announced || finding.matches.iter().any(|own| own.score >= UNMISTAKABLE));
        let first =
            finding.matches.first().filter(|_| finding.verdict == Verdict::Found || is_common);
        if !as_verse
            && (is_sure && first.is_none() || first.is_some_and(Comparison::is_mostly_verse))
            && let Some(found) = verses()?.take_if(is_found)
        {
            return Ok(found);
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
            let is_hinted = question.claim == Some(Claim::Hadith) && first.score >= BEYOND_CHANCE;
            let is_plain = (first.score >= BEYOND_PROSE || traced.witnesses().any(is_copied))
                && traced.witnesses().any(|own| as_verse || is_collected(&own.witness));
            // A historian's prose has speeches too, but also much that any writer might say.
            let is_in_prose =
                is_hinted && first.score >= UNMISTAKABLE && !first.witness.is_in_critics_book();
            !first.is_mostly_verse()
                && (said
                    || is_in_prose
                    || first.witness.role == Role::Report && (is_hinted || is_plain))
        };
        match compared.min_by_key(|(found, differences)| {
            let preference = traced.preference(found);
            (!differences.is_empty(), preference.0, !is_copied(found), preference)
        }) {
            Some((found, differences)) if first.is_some_and(is_report) => {
                // The lexicon lacks many an idiom, so a word or two prove little.
                let (slight, differences): (Vec<_>, Vec<_>) =
                    differences.into_iter().partition(|own| {
                        let words =
                            own.quoted.as_deref().map_or(0, |words| token::words(words).len());
                        own.kind == ChangeKind::Added && words <= SLIGHT
                    });
                let core = without_added_ends(question.words, &differences);
                let mut judged =
                    Judged { core, ..self.matched(question, &traced, found, differences)? };
                if let Some(quote) = &mut judged.quote {
                    let added = slight.iter().map(|own| msg!(maybe_added).then(own.words()));
                    let common =
                        msg!(many_reports_have_it).when(is_common && words.len() < A_PASSAGE);
                    quote
                        .doubts
                        .extend(self.index.locale.say_each(&Vec::from_iter(added.chain([common]))));
                }
                Ok(judged)
            }
            _ => {
                Ok(match verse.filter(|_| as_verse && finding.reason != Some(Reason::NoLexicon)) {
                    Some(verse) => verse,
                    None => self.missed(question, &traced),
                })
            }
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
