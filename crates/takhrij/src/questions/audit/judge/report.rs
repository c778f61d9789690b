//! A quotation against the reports, by a trace.

use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::Role;
use takhrij_messages::{Locale, msg, say};
use takhrij_text::decisive::is_negation;
use takhrij_text::paste::{Part, Paste, Pause, Word};
use takhrij_text::quotation::{Claim, furniture, names_god};
use takhrij_text::token::{self, Script, Token};
use takhrij_text::voice::Speaker;

use super::{Judge, Judged, Question, Sign, is_arabic, linked_words};
use crate::answers::audit::{Difference, Quote, QuoteCitation, QuoteKind, QuoteStatus, Source};
use crate::answers::meaning::{Meaning, MeaningSource};
use crate::answers::standing::Standing;
use crate::answers::trace::summary::{self, Noun};
use crate::error::Result;
use crate::families::Family;
use crate::matching::changes::{ChangeKind, Comparison, Edit};
use crate::matching::check::CitationStatus;
use crate::matching::citation::QURAN;
use crate::matching::finding::{Attempt, Finding};
use crate::matching::passage::Passage;
use crate::matching::phrase;
use crate::matching::verdict::{Reason, Verdict};
use crate::rendering::Renderer;
use crate::storage::filter::Filter;
use crate::storage::witness::{Precedence, Witness};

const WITNESSES: usize = 10;
/// Witnesses whose scores are nearer than this fit a quotation equally.
const CLOSE: f32 = 5.0;
const MOST_PLACES: usize = 400;
/// How many words of a lead-in may name the speaker, and how many after a quotation are shown.
const SPEAKER: usize = 14;
const FOLLOWING: usize = 12;
/// The fewest words of a report that nothing announces: as the book has them, and altered.
const FEWEST_EXACT: usize = 2;
const FEWEST_ALTERED: usize = 7;
/// The fewest words of an announced one that a report must have, to be its source.
const FEWEST_KEPT: usize = 5;
/// What they must tell, by [`Index::telling`](crate::storage::index::Index::telling).
pub(super) const TELLING: f32 = 10.0;

/// A trace of a quotation, which stands at the end of `text`.
pub(super) struct Traced {
    pub(super) finding: Finding,
    pub(super) text: String,
    /// The bytes before the quotation.
    pub(super) offset: usize,
}

/// Whom the lead-in has speak, and the end of it that says so.
pub(super) fn speaker<'a>(question: &Question<'a>) -> Option<(&'static Speaker, &'a str)> {
    let words = token::words(question.lead_in);
    let words = &words[words.len().saturating_sub(SPEAKER)..];
    let speaker = Speaker::claimed(words).filter(|speaker| !speaker.is_quran())?;
    (question.claim == Some(Claim::Hadith))
        .then(|| (speaker, &question.lead_in[words[0].span.start..]))
}

fn is_fault(edit: &Edit) -> bool {
    use ChangeKind::{Added, Negation, Number, Omitted, Reworded, Slip};
    matches!(edit.kind, Negation | Number | Added | Omitted | Reworded | Slip)
}

/// Whether it is a report of a collection, and not an author's or a commentator's own words.
pub(super) fn is_collected(witness: &Witness) -> bool {
    witness.role == Role::Report && witness.kind == Kind::Hadith
}

pub(super) fn is_spoken_by_god(found: &Comparison) -> bool {
    names_god(&token::tokens(&found.witness.arabic[..found.matched.end]))
}

impl Traced {
    pub(super) fn difference(&self, locale: Locale, found: &Comparison, edit: &Edit) -> Difference {
        Difference {
            kind: edit.kind,
            summary: locale.say(&summary::edit(edit, Noun::Quotation)),
            quoted: edit.paste.clone().map(|span| self.text[span].to_owned()),
            book: edit.arabic.clone().map(|span| found.witness.arabic[span].to_owned()),
        }
    }

    /// Orders equally close witnesses: the one cited, then a report before an author's own words.
    pub(super) fn preference(&self, found: &Comparison) -> (bool, bool, bool, Precedence) {
        let witness = &found.witness;
        let cited =
            || self.finding.citations.iter().filter_map(|checked| checked.outcome.witness());
        let is_it = cited()
            .any(|cited| witness.copies.iter().any(|copy| copy.reference == cited.reference));
        let in_work = cited().any(|cited| cited.work == witness.work);
        (!is_it, !in_work, !is_collected(witness), found.precedence)
    }

    /// Those of [`Self::witnesses`] that fit about as well as the first, or not much worse if cited.
    pub(super) fn closest(&self) -> impl Iterator<Item = &Comparison> + Clone {
        let best = self.witnesses().next().map_or(0.0, |first| first.score);
        self.witnesses().filter(move |found| {
            let (is_other, ..) = self.preference(found);
            best - found.score <= if is_other { (0.15 * best).min(CLOSE) } else { 2.0 * CLOSE }
        })
    }

    /// Whether the translation that is held of the report `found` has the quotation's very words.
    pub(super) fn is_copied_from(&self, found: &Comparison) -> bool {
        let held = found.witness.translation(self.finding.language());
        held.is_some_and(|own| {
            token::fold(&own.text).contains(&token::fold(&self.text[self.offset..]))
        })
    }

    /// The witnesses of the first report, verses aside.
    pub(super) fn witnesses(&self) -> impl Iterator<Item = &Comparison> + Clone {
        self.finding.witnesses().filter(|found| found.witness.role != Role::Verse)
    }
}

impl Judge<'_> {
    pub(super) fn trace(&self, question: &Question, filter: Filter) -> Result<Traced> {
        let lead_in = speaker(question).map(|(_, words)| format!("{words}:\n")).unwrap_or_default();
        let (offset, text) = (lead_in.len(), lead_in + question.words);
        let mut paste = Paste::read(&text, &[]);
        let first = paste.words.partition_point(|word| word.token.span.start < offset);
        let (before, quoted) = paste.words.split_at_mut(first);
        before.iter_mut().for_each(|word| word.part = Part::LeadIn);
        // Within the marks, Arabic is wording that must be in the book, but for a chain before a colon.
        let opening = quoted.iter().take_while(|word| word.part == Part::LeadIn).count();
        let chain =
            (1..=opening).rfind(|&at| quoted.get(at).is_some_and(|w| w.pause >= Pause::Sentence));
        let arabic = is_arabic(&token::tokens(question.words));
        let is_closing = |word: &Word| {
            word.pause >= Pause::Sentence && furniture(std::slice::from_ref(&word.token)) == [true]
        };
        for word in quoted[chain.unwrap_or(0)..]
            .iter_mut()
            .filter(|word| arabic && word.part == Part::LeadIn)
        {
            word.part = if is_closing(word) { Part::Aside } else { Part::Text };
        }
        // Among verses alone, a citation still says where to look: a changed verse may be more
        // like another than like itself.
        let mut citations = question.citations.clone();
        citations.retain(|cited| filter.is_empty() || cited.verses.is_some());
        let attempt = Attempt::new(self.index, paste, citations, &filter)?;
        let attempt = if filter.is_empty() { attempt } else { attempt.unchecked() };
        // Most of a writer's own sentences end here, and only their closest text is of any use.
        let limit = if attempt.is_hopeless() && !question.is_announced() { 1 } else { WITNESSES };
        let finding = attempt.finish(&text, limit)?;
        Ok(Traced { finding, text, offset })
    }

    /// An Arabic quotation as a report.
    pub(super) fn report(&self, question: &Question, words: &[Token]) -> Result<Judged> {
        let traced = self.trace(question, Filter::default())?;
        let Finding { verdict, matches, .. } = &traced.finding;
        let is_report =
            |found: &&Comparison| found.witness.role != Role::Verse && !found.is_translation;
        let is_exact =
            |found: &&Comparison| !found.links.is_empty() && !found.edits.iter().any(is_fault);
        let exact = matches.iter().filter(is_report).filter(is_exact);
        let exact = exact.min_by_key(|found| traced.preference(found));
        // A trace weighs many things, and may pass over the one book that has the very words.
        let elsewhere = match exact {
            Some(found) if is_collected(&found.witness) => None,
            _ => self
                .word_for_word(question.words)?
                .filter(|(other, ..)| exact.is_none() || is_collected(other)),
        };
        let faults = |found: &Comparison| found.edits.iter().filter(|edit| is_fault(edit)).count();
        let altered = traced.closest().min_by_key(|found| {
            (found.unsupported().len() + faults(found), traced.preference(found))
        });
        // A short saying with a word or two changed is only similar, to a trace.
        let is_slip = |found: &Comparison| {
            let linked = linked_words(found, traced.offset).len();
            question.is_announced() && linked >= FEWEST_KEPT && 4 * linked >= 3 * words.len()
        };
        let altered = altered.filter(|found| {
            *verdict == Verdict::Found || *verdict == Verdict::Similar && is_slip(found)
        });
        let (mut judged, witness) = match (&elsewhere, exact.or(altered)) {
            (Some((witness, wording, words)), _) => {
                let source = Source::new(self.index, witness, wording.clone());
                let family = Family::of_words(self.index, words).ok();
                let quote =
                    self.found(question, &traced, QuoteStatus::Exact, (witness, family), source)?;
                (Judged::open(quote), witness)
            }
            (None, Some(found)) => {
                let faults = found.edits.iter().filter(|edit| is_fault(edit));
                let differences =
                    faults.map(|edit| traced.difference(self.index.locale, found, edit)).collect();
                (self.matched(question, &traced, found, differences)?, &found.witness)
            }
            (None, None) => return Ok(self.missed(question, &traced)),
        };
        // Only a collection's report is taken for a quotation of one without the document's word.
        let is_exact =
            judged.quote.as_ref().is_some_and(|quote| quote.status == QuoteStatus::Exact);
        let forms: Vec<u32> =
            words.iter().filter_map(|word| self.index.arabic.find_form(&word.folded)).collect();
        let enough = words.len() >= if is_exact { FEWEST_EXACT } else { FEWEST_ALTERED }
            && self.index.telling(&forms) >= TELLING;
        let said = question.is_announced() && matches!(question.claim, Some(Claim::Hadith) | None);
        let is_hinted = is_exact && question.claim == Some(Claim::Hadith);
        let is_verse = exact.or(altered).is_some_and(Comparison::is_mostly_verse);
        if !said && (!enough || !(is_collected(witness) || is_hinted) || is_verse) {
            return Ok(self.missed(question, &traced));
        }
        judged.core =
            exact.or(altered).filter(|_| !is_exact).and_then(|found| core_of(&traced, found));
        Ok(judged)
    }

    /// The likeliest source of those that have `text` word for word, and its words there.
    fn word_for_word(&self, text: &str) -> Result<Option<(Witness, String, Passage)>> {
        let index = self.index;
        let words = token::words(text).into_iter().filter(|word| word.script != Script::Digits);
        let Some(forms) =
            words.map(|word| index.arabic.find_form(&word.folded)).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        let is_whole = |&(doc, start): &phrase::Place| {
            let before = start.checked_sub(1).map(|at| index.forms(&index.doc(doc))[at]);
            index.work(doc).kind != Kind::Quran
                && !before.is_some_and(|form| is_negation("ar", index.arabic.spelling(form)))
        };
        let places = phrase::find(index, &forms, MOST_PLACES).into_iter().filter(is_whole);
        let best = places.min_by_key(|&(doc, _)| (index.precedence(doc), doc));
        let Some((doc, start)) = best else { return Ok(None) };
        let witness = Witness::read(index, doc)?;
        let theirs = token::words(&witness.arabic);
        let ends = theirs.get(start).zip(theirs.get(start + forms.len() - 1));
        let wording =
            ends.map(|(first, last)| witness.arabic[first.span.start..last.span.end].to_owned());
        Ok(wording
            .map(|wording| (witness, wording, Passage { doc, words: start..start + forms.len() })))
    }

    /// The quotation as that of the report `found`, from which it has these `differences`.
    pub(super) fn matched(
        &self,
        question: &Question,
        traced: &Traced,
        found: &Comparison,
        differences: Vec<Difference>,
    ) -> Result<Judged> {
        let status = match (differences.is_empty(), found.is_translation) {
            (false, _) => QuoteStatus::Altered,
            (true, true) => QuoteStatus::Translated,
            (true, false) => QuoteStatus::Exact,
        };
        let witness = &found.witness;
        // A lost negation may stand just before what was matched.
        let lost = found.edits.iter().filter(|edit| edit.kind == ChangeKind::Negation);
        let starts = lost.filter_map(|edit| Some(edit.arabic.as_ref()?.start));
        let from = starts.fold(found.matched.start, usize::min);
        let mut source =
            Source::new(self.index, witness, witness.arabic[from..found.matched.end].to_owned());
        let rest = found.edits.iter().find(|edit| edit.kind == ChangeKind::OmittedEnding);
        let rest = rest.and_then(|rest| rest.arabic.clone()).or(found.comment.clone());
        source.following = rest.map(|span| {
            witness.arabic[span].split_whitespace().take(FOLLOWING).collect::<Vec<_>>().join(" ")
        });
        let language = traced.finding.reading.language.filter(|_| found.is_translation);
        source.translation = language.and_then(|own| witness.translation(own.code())).cloned();
        if let Some(language) = language.filter(|_| status == QuoteStatus::Altered) {
            let report = Renderer::new(self.index, witness, language.code());
            let held = Meaning::of(self.index, &report, found.passage.words.clone()).into_iter();
            let held = held.filter(|own| own.source == MeaningSource::Translation);
            source.translated_part =
                held.map(|own| own.text).reduce(|all, next| format!("{all} … {next}"));
        }
        let may_go_on = source.following.is_some() || witness.role != Role::Report;

        let family = Family::of_match(self.index, found, &traced.finding).ok();
        let mut quote = self.found(question, traced, status, (witness, family), source)?;
        quote.differences = differences;
        for splice in traced.finding.joined.iter().filter(|_| status == QuoteStatus::Altered) {
            let part = traced.text[splice.paste.clone()].to_owned();
            let added = quote.differences.iter_mut().find(|own| own.quoted.as_ref() == Some(&part));
            let there = splice.source.witness.citation();
            if let Some(added) = added {
                added.summary = say!(self.index, joined_on, there);
            }
        }
        let std::ops::Range { start, end } = found.matched;
        let inside = found.verses.iter().filter(|(_, at)| at.start < end && start < at.end);
        quote.verses = inside.map(|(number, _)| number.clone()).collect();
        quote.verses.dedup();
        if question.claim == Some(Claim::God) && is_spoken_by_god(found) {
            quote.wrong_kind = None;
        }
        Ok(Judged {
            quote: Some(quote),
            core: None,
            may_go_on,
            linked: linked_words(found, traced.offset),
        })
    }

    fn found(
        &self,
        question: &Question,
        traced: &Traced,
        status: QuoteStatus,
        (witness, family): (&Witness, Option<Family>),
        source: Source,
    ) -> Result<Quote> {
        let standing =
            family.as_ref().map(|family| Standing::of(self.index, family)).transpose()?;
        let others = traced
            .witnesses()
            .map(|found| &found.witness)
            .filter(|_| traced.finding.verdict == Verdict::Found);
        let books = || {
            traced
                .closest()
                .map(|found| &found.witness)
                .filter(|_| traced.finding.verdict == Verdict::Found)
                .chain([witness])
        };
        let critics_only = books().all(Witness::is_in_critics_book)
            && standing.as_ref().is_none_or(|own| own.only_in_critics_books);
        let critics = match critics_only {
            true => msg!(seen_only_by_critics),
            false => msg!(seen_by_critic).when(witness.is_in_critics_book()),
        };
        let summary = self.index.say(&source.relation(status).then(critics));
        let mut quote = Quote::new(QuoteKind::Hadith, status, summary);
        quote.only_in_fabrications =
            critics_only && books().any(|book| book.kind == Kind::Fabrications);
        let others = others.map(|other| self.index.say(&other.citation()));
        quote.also_in = others.filter(|other| *other != source.citation).collect();
        let is_report =
            traced.finding.matches.iter().take(1).any(|m| m.witness.role != Role::Verse);
        let wrong = traced.finding.misattribution.as_ref().filter(|_| is_report);
        let wrong = wrong.filter(|wrong| !family.iter().any(|own| own.clears(self.index, wrong)));
        match wrong.map(|wrong| summary::misattribution(wrong, Noun::Text)) {
            Some(wrong) if question.sign < Sign::Reported => {
                quote.doubts.push(self.index.say(&wrong.then(msg!(speaker_unsure))))
            }
            wrong => quote.wrong_speaker = wrong.map(|wrong| self.index.say(&wrong)),
        }
        // A lead-in that names a verse and an Imam may give his words on it.
        let named = Speaker::claimed(&token::words(question.lead_in)).filter(|own| !own.is_quran());
        let is_plain = question.is_announced()
            || question.sign == Sign::Reported && question.claim == Some(Claim::Quran);
        if is_plain
            && question.is_given_as_verse()
            && (named.is_none() || question.citations.iter().any(|own| own.verses.is_some()))
        {
            quote.wrong_kind = Some(say!(self.index, report_given_as_quran));
        }
        quote.citations = QuoteCitation::all(self.index, &traced.finding);
        // Without marks, the verse that is cited is rather the next point than these words' source.
        quote.citations.retain(|cited| {
            is_plain
                || cited.work.as_deref() != Some(QURAN)
                || cited.status != Some(CitationStatus::Absent)
        });
        quote.source = Some(source);
        quote.only_in_critics_books = critics_only;
        quote.standing = standing;
        Ok(quote)
    }

    /// The quotation as one that no report has.
    pub(super) fn missed(&self, question: &Question, traced: &Traced) -> Judged {
        let is_verse = question.is_given_as_verse();
        let mut quote = self.not_found(if is_verse { QuoteKind::Quran } else { QuoteKind::Hadith });
        let finding = &traced.finding;
        if finding.reason == Some(Reason::NoLexicon) {
            quote.summary = self.index.say(&summary::verdict(self.index, finding, false));
        } else if finding.reason.is_some() && !is_arabic(&token::tokens(question.words)) {
            quote.summary = say!(self.index, words_too_common);
        }
        let closest = finding.matches.first().filter(|_| finding.verdict == Verdict::Similar);
        quote.similar = closest.map(|found| {
            let wording = found.witness.arabic[found.matched.clone()].to_owned();
            // Its grades would be taken for the quotation's.
            Source { grades: Vec::new(), ..Source::new(self.index, &found.witness, wording) }
        });
        quote.citations = QuoteCitation::all(self.index, finding);
        let linked = finding.matches.first().map(|found| linked_words(found, traced.offset));
        Judged { linked: linked.unwrap_or_default(), ..Judged::open(quote) }
    }
}

fn core_of(traced: &Traced, found: &Comparison) -> Option<std::ops::Range<usize>> {
    let (first, last) = (&found.links.first()?.0, &found.links.last()?.0);
    let core = first.start.checked_sub(traced.offset)?..last.end.checked_sub(traced.offset)?;
    (!core.is_empty() && core.len() < traced.text.len() - traced.offset).then_some(core)
}
