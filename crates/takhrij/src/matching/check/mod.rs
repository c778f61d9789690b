//! Checking the citations of a paste. Each cited work is searched by itself, whether or not it
//! made the best matches.

mod outcome;

use itertools::Itertools;
use takhrij_corpus::report::Role;
use takhrij_text::paste::{Part, Paste};

use super::citation::place::{self, Agreement, Cited};
use super::citation::{Citation, CitedWork, cite};
use super::leads::Leads;
use super::passage::Passage;
use super::paste::reading::{Mode, Reading};
use super::ranking::Ranking;
use super::reports::{Group, best_copy};
use super::sameness::{Matched, Sameness};
use super::score::{Feature, value_of};
use super::search::Search;
use super::search::hit::Hit;
use super::shown;
use super::verdict::{Judgment, Reason, Verdict};
use crate::error::Result;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;

pub use outcome::CitationStatus;
use outcome::CitationStatus::{Confirmed, Parallel};
pub(crate) use outcome::{Checked, Fit, Outcome, allow_for_shared_names};

/// A translation with fewer words may render a report of which the lexicon links next to nothing.
const ENOUGH_TO_DENY: usize = 12;
/// A report with less than this share of the best score is not the paste.
const COULD_BE_IT: f32 = 0.55;
/// The shares of a paste's words from which the lexicon can read it, and a report may well be it.
const LEGIBLE: f32 = 0.45;
const MOST_OF_IT: f32 = 0.55;
/// A work whose best report is this far behind the library's, in log odds, does not have a saying.
const FAR_BEHIND: f32 = 9.0;
/// So many of a work's reports are asked whether they have most of a paste.
const RIVALS: usize = 3;
/// A retelling of so many words stands out in its own work, however loose it is.
const SELDOM_MISSED: usize = 30;
const MORE_THAN_A_TOPIC: f32 = 18.0;
const HARDLY_A_WORD: f32 = 10.0;
/// A work that has so many words of the source's Arabic, so nearly as they stand there, has the report.
const THE_REPORT: usize = 6;
const WORD_FOR_WORD: f32 = 0.75;
/// A compiler credits his sources within this many words after the text.
const CREDIT: usize = 8;
/// The score from which a verse's words count as quoted.
const QUOTED_VERSE: f32 = 8.0;

pub(super) struct Checker<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) ranking: &'a Ranking,
    pub(super) leads: &'a Leads,
}

impl Checker<'_> {
    pub(super) fn check(&self, number: usize, mut citation: Citation) -> Result<Checked> {
        self.search.index.stop.check()?;
        let in_work = |work: &CitedWork| {
            let outcome = self.unless_cut(number, work, self.in_work(number, &citation, work)?)?;
            Ok((work.clone(), outcome))
        };
        let mut others = citation.candidates.iter().map(in_work).collect::<Result<Vec<_>>>()?;
        // The quotation decides among the works that a title may mean.
        let has_it = |outcome: &Outcome| outcome.status().is_some_and(|status| status <= Parallel);
        let having = (0..others.len()).filter(|&at| has_it(&others[at].1));
        let chosen = having.min_by_key(|&at| others[at].1.status()).unwrap_or(0);
        let mut outcome = Outcome::UnknownTitle;
        if !others.is_empty() {
            citation.candidates[..=chosen].rotate_right(1);
            citation.work.clone_from(&citation.candidates[0].work);
            citation.title.clone_from(&citation.candidates[0].title);
            outcome = others.remove(chosen).1;
        }
        let open = !has_it(&outcome);
        others.retain(|(_, other)| open || other.witness().is_some());
        let by_same_author = if open { self.by_same_author(&citation)? } else { None };
        let is_placed = self.leads.places(number).next().is_some();
        let last_number = if is_placed { None } else { self.last_number(&citation)? };
        Ok(Checked { citation, outcome, others, by_same_author, last_number })
    }

    /// The highest number of a work that is held whole, if the citation gives a higher one.
    fn last_number(&self, citation: &Citation) -> Result<Option<u32>> {
        let index = self.search.index;
        let work = index.works.iter().position(|held| Some(&held.id) == citation.work.as_ref());
        let work = work.filter(|&work| citation.verses.is_none() && is_whole(index, work));
        let cited = citation.number.as_deref().and_then(place::leading);
        let Some((work, (cited, _))) = work.zip(cited) else { return Ok(None) };
        let mut last = None;
        for held in index.editions.iter().filter(|held| held.work == work) {
            // Numbers that start again in each chapter say nothing of how far the work's run.
            let running =
                index.locators(held)?.into_iter().filter(|at| at.chapter_number.is_none());
            last = last.max(running.filter_map(|at| place::highest(&at.number?)).max());
        }
        Ok(last.filter(|&last| last < cited))
    }

    /// A citation is never denied where the words might stand in what a record has lost.
    fn unless_cut(&self, number: usize, work: &CitedWork, outcome: Outcome) -> Result<Outcome> {
        let index = self.search.index;
        let is_cut = |&doc: &DocId| {
            Some(&index.work(doc).id) == work.work.as_ref()
                && index.doc(index.whole_copy(doc)).is_incomplete()
        };
        let denied = outcome.status().is_some_and(|status| status != Confirmed);
        let Some(cut) = self.leads.places(number).find(is_cut).filter(|_| denied) else {
            return Ok(outcome);
        };
        let has_it = outcome.status() < Some(Parallel);
        let elsewhere = outcome.witness().filter(|_| has_it).cloned().map(Box::new);
        Ok(Outcome::BreaksOff { witness: Witness::read(index, cut)?, elsewhere })
    }

    /// "Bukhari" may be meant for another of his books.
    fn by_same_author(&self, citation: &Citation) -> Result<Option<Witness>> {
        let index = self.search.index;
        let witnesses = self.ranking.groups.first().filter(|_| self.ranking.is_found());
        let mut witnesses = witnesses.into_iter().flat_map(|group| &group.hits);
        let hit = witnesses.find(|hit| citation.other_works.contains(&index.work(hit.doc).id));
        hit.map(|hit| Witness::read(index, hit.doc)).transpose()
    }

    fn in_work(&self, number: usize, citation: &Citation, work: &CitedWork) -> Result<Outcome> {
        let index = self.search.index;
        let Some(held) = index.works.iter().position(|held| Some(&held.id) == work.work.as_ref())
        else {
            return Ok(Outcome::NotHeld);
        };
        let closest = self.leads.hits_at_place(number).map(|hit| hit.doc);
        let mut there = closest.chain(self.leads.places(number));
        let there = there.find(|&doc| index.held_edition(doc).work == held);
        let read = |doc: Option<DocId>| {
            doc.map(|doc| Witness::read(index, index.whole_copy(doc))).transpose()
        };
        if self.ranking.judgment.reason == Some(Reason::NoLexicon)
            || self.search.query.words.is_empty()
        {
            return Ok(Outcome::NoQuotation(read(there)?));
        }
        if let Some(verses) = citation.verses {
            return self.verses(number, verses.exists);
        }

        let hits = self.leads.hits_in(index, held);
        let source = self.ranking.first().filter(|_| self.ranking.is_found());
        let matched = source.map(|hit| Matched::of(index, hit));
        let sameness = |hit: &Hit| {
            let is_witness = || self.ranking.groups[0].hits.iter().any(|own| own.doc == hit.doc);
            match &matched {
                Some(_) if is_witness() => Sameness::Same,
                Some(matched) => matched.compare(&Matched::of(index, hit)),
                None => Sameness::Other,
            }
        };
        let alike = hits.iter().copied().filter(|hit| sameness(hit) == Sameness::Same);
        let (mut same, doubtful): (Vec<&Hit>, Vec<&Hit>) = alike.partition(|hit| {
            source.is_some_and(|first| shown::has_the_saying(self.search, first, hit))
        });
        let reworded = source.map(|first| self.in_other_words(number, first, &hits, &same));
        same.extend(reworded.unwrap_or_default());
        // Where no place decides, the citation rests on the witness that the answer shows.
        same.sort_by_key(|hit| source.is_none_or(|first| first.doc != hit.doc));
        if let Some((witness, fit)) = self.placed(citation, &same)? {
            return Ok(Outcome::Has { witness, fit });
        }
        if !is_whole(index, held) {
            return Ok(Outcome::HeldInPart(held));
        }

        // The work is asked by itself, since a loose retelling may be lost among all the books.
        let own = Ranking::among(self.search, hits.iter().copied().cloned().collect());
        let is_credited = source.is_some_and(|hit| credits(index, hit, work));
        let unsure = || {
            let witness = read(there.or(hits.first().map(|hit| hit.doc)))?;
            Ok(Outcome::Unsure { witness, is_at_place: there.is_some() })
        };
        if is_credited || !doubtful.is_empty() || !self.can_deny(held, &hits, &own, there) {
            return unsure();
        }
        // A word or two in common is a topic, not a wording.
        let substantial = |hit: &Hit| hit.alignment.score >= MORE_THAN_A_TOPIC;
        let related = hits.iter().filter(|hit| substantial(hit) && sameness(hit) > Sameness::Other);
        if let Some(hit) = related.min_by_key(|hit| !self.leads.is_at_place(number, hit.doc)) {
            let witness = Witness::read(index, best_copy(index, &self.search.query, hit).doc)?;
            return Ok(Outcome::Related(witness));
        }
        let is_translation = matches!(self.search.query.mode, Some(Mode::Translated(_)));
        if let Some(source) = source.filter(|_| is_translation)
            && let Some(outcome) = self.by_the_arabic(citation, held, source)?
        {
            return Ok(outcome);
        }
        // A translation that is found in one wording of a saying may as well render another.
        if source.is_some() && is_translation && own.judgment.verdict != Verdict::NotFound {
            return unsure();
        }
        Ok(Outcome::Absent { is_sure: source.is_some() })
    }

    /// A translation may miss a report that the Arabic of its `source` finds in the `work`.
    fn by_the_arabic(
        &self,
        citation: &Citation,
        work: usize,
        source: &Hit,
    ) -> Result<Option<Outcome>> {
        let (index, doc) = (self.search.index, self.search.index.doc(source.doc));
        let words = source.text_span(&doc);
        let words = Passage { doc: source.doc, words: words.start as usize..words.end as usize };
        let search = Search::new(index, Reading::new(index, Paste::read(&words.text(index)?, &[])));
        let editions = index.editions.iter().filter(|held| held.work == work);
        let own = Ranking::within(&search, &Vec::from_iter(editions.map(|held| held.docs.clone())));
        let Some(hit) = own.first().filter(|_| own.judgment.verdict != Verdict::NotFound) else {
            return Ok(None);
        };
        let [ours, theirs] = [source, hit].map(|own| Matched::of(index, own));
        if hit.alignment.links.len() >= THE_REPORT && ours.verbatim_in(&theirs) >= WORD_FOR_WORD {
            return Ok(self
                .placed(citation, &[hit])?
                .map(|(witness, fit)| Outcome::Has { witness, fit }));
        }
        let witness =
            ours.is_related_to(&theirs).then(|| Witness::read(index, hit.doc)).transpose()?;
        Ok(witness.map(|witness| Outcome::Unsure { witness: Some(witness), is_at_place: false }))
    }

    /// A saying may stand in several wordings, which rank as different reports. This is the hit
    /// at the place cited, or else in the work, that is as much the paste as the `first` one is.
    fn in_other_words<'h>(
        &self,
        number: usize,
        first: &Hit,
        hits: &[&'h Hit],
        same: &[&Hit],
    ) -> Option<&'h Hit> {
        let is_there = |hit: &&Hit| self.leads.is_at_place(number, hit.doc);
        if same.iter().any(is_there) {
            return None;
        }
        let close = hits.iter().copied().filter(|hit| shown::is_as_close(self.search, first, hit));
        let hit =
            close.clone().find(is_there).or(close.clone().next().filter(|_| same.is_empty()))?;
        // Its rivals are the work's other reports, the library's having been outdone by the first.
        let rivals = hits
            .iter()
            .filter(|other| other.odds < hit.odds && close.clone().all(|own| own.doc != other.doc));
        let own = Ranking::among(self.search, rivals.chain([&hit]).copied().cloned().collect());
        let is_first = own.groups.first()?.hits.iter().any(|own| own.doc == hit.doc);
        (own.is_found() && is_first).then_some(hit)
    }

    /// Whether it is safe to say that none of a `work`'s `hits`, whose ranking is its `own`, is the
    /// paste. `there` is the report at the place cited.
    fn can_deny(&self, work: usize, hits: &[&Hit], own: &Ranking, there: Option<DocId>) -> bool {
        let (query, Judgment { verdict, reason, .. }) =
            (&self.search.query, &self.ranking.judgment);
        let words = &self.search.reading.paste.words;
        let quoted = query.words.iter().filter(|word| words[word.0].part == Part::Text).count();
        let is_clear = query.mode == Some(Mode::Arabic) || quoted >= ENOUGH_TO_DENY;
        let is_outdone = |hit: &&Hit| hit.score < COULD_BE_IT * self.ranking.score();
        let best = own.groups.first();
        // The lexicon alone often misses a retelling. A translation of the work is a second look.
        let is_searched_well = match query.mode {
            Some(Mode::Translated(language)) => {
                quoted >= SELDOM_MISSED || is_translated(self.search.index, work, language.code())
            }
            _ => true,
        };
        let is_wrong_place =
            there.is_some_and(|doc| hits.iter().filter(|hit| hit.doc == doc).all(is_outdone));
        let Some(first) = self.ranking.groups.first() else {
            return is_clear && is_searched_well && reason.is_none();
        };
        // If some report has half of the words, the lexicon would see them at the place cited too.
        let is_legible = value_of(&first.features, Feature::PasteCovered) >= LEGIBLE;
        let behind = best.map_or(0.0, |best| (first.odds - first.lead) - (best.odds - best.lead));
        let is_far_behind = query.is_saying && behind > FAR_BEHIND;
        // Among reports that all fit poorly, the order says little.
        let has_most =
            |group: &Group| value_of(&group.features, Feature::PasteCovered) >= MOST_OF_IT;
        let has = |feature| best.map_or(0.0, |best| value_of(&best.features, feature));
        let has_nothing = own.judgment.verdict == Verdict::NotFound
            && has(Feature::MisprintedPlace) == 0.0
            && (is_far_behind || !own.groups.iter().take(RIVALS).any(has_most));
        // The nearest text to a translation that is not found may share no word with it in truth.
        let is_chance = *verdict == Verdict::NotFound && query.mode != Some(Mode::Arabic);
        let is_in_work = |own: &Hit| hits.iter().any(|hit| hit.doc == own.doc);
        match verdict {
            // A passage that stands in several reports may still be in none of this work's.
            _ if reason.is_some() && quoted < ENOUGH_TO_DENY => false,
            Verdict::Found => is_clear || hits.iter().all(is_outdone),
            _ if !is_chance && first.hits.iter().any(is_in_work) => false,
            _ => {
                // A free retelling fits its own report no better than an invention fits some other.
                // So it takes a place that has something else, or a work with hardly a word of it.
                let is_shown = query.mode == Some(Mode::Arabic) || own.score() < HARDLY_A_WORD;
                (is_clear && is_shown
                    || (is_clear || is_legible || is_far_behind) && is_wrong_place)
                    && is_searched_well
                    && has_nothing
            }
        }
    }

    /// Of the places at which a work has the report, the one that answers best to the citation.
    fn placed(&self, citation: &Citation, hits: &[&Hit]) -> Result<Option<(Witness, Fit)>> {
        let index = self.search.index;
        let cited = Cited::from(citation);
        let mut places = Vec::new();
        for &hit in hits {
            let located = |copy| Ok((copy, index.report(copy)?.locator));
            let copies = index.copies(hit.doc).into_iter().map(located);
            let mut copies = copies.collect::<Result<Vec<_>>>()?;
            copies.retain(|(_, at)| cited.is_definite_in(at));
            let locators = copies.iter().map(|(_, at)| at);
            let swapped = locators.clone().any(|at| place::digits_swapped(citation, at));
            let there = copies.iter().find(|(_, at)| cited.agreement([at]) > Agreement::None);
            places.push((cited.agreement(locators), swapped, hit, there.map(|copy| copy.0)));
        }
        // Reversed, so that the closest wording wins a tie.
        let best = places.into_iter().rev().max_by_key(|&(agrees, swapped, ..)| (agrees, swapped));
        let Some((agreement, swapped, hit, there)) = best else { return Ok(None) };
        let shown = there.map(|copy| index.whole_copy(copy));
        let shown = shown.unwrap_or_else(|| best_copy(index, &self.search.query, hit).doc);
        let fit = match agreement {
            _ if !place::is_given(citation) => Fit::NoPlaceCited,
            Agreement::Whole => Fit::There,
            Agreement::Unknown => Fit::NumberingNotHeld,
            _ if swapped => Fit::DigitsSwapped,
            _ => Fit::OtherPlace,
        };
        Ok(Some((Witness::read(index, shown)?, fit)))
    }

    /// A verse may be the whole quotation, or stand inside a report.
    fn verses(&self, number: usize, exist: bool) -> Result<Outcome> {
        let index = self.search.index;
        let there = self
            .leads
            .hits_at_place(number)
            .max_by(|a, b| a.alignment.score.total_cmp(&b.alignment.score));
        let first = self.ranking.first().filter(|_| self.ranking.is_found());
        let verse = first
            .map(|hit| Witness::read(index, hit.doc))
            .transpose()?
            .filter(|first| first.role == Role::Verse);
        // Another verse that the whole paste quotes outweighs a few shared words.
        let least = first
            .filter(|_| verse.is_some())
            .map_or(QUOTED_VERSE, |first| 0.6 * first.alignment.score);
        Ok(match (there.filter(|hit| hit.alignment.score >= least), verse) {
            (Some(hit), _) => Outcome::QuotesVerse(Witness::read(index, hit.doc)?),
            (None, Some(verse)) => Outcome::OtherVerse(verse),
            // A loose translation of the verse may share next to nothing with its Arabic.
            _ if exist && first.is_none() && self.search.query.mode != Some(Mode::Arabic) => {
                let cited = self.leads.places(number).next();
                let witness = cited.map(|doc| Witness::read(index, doc)).transpose()?;
                Outcome::Unsure { is_at_place: witness.is_some(), witness }
            }
            _ => Outcome::VerseAbsent { exists: exist },
        })
    }
}

/// Whether the compiler of a `source` names that `work` within the words matched, or just after them.
fn credits(index: &Index, source: &Hit, work: &CitedWork) -> bool {
    let (forms, span) = (index.forms(&index.doc(source.doc)), source.span());
    let words = forms.iter().take(span.end as usize + CREDIT).skip(span.start as usize);
    let words = words.map(|&form| index.arabic.spelling(form)).join(" ");
    cite(&words).iter().any(|credited| credited.work == work.work)
}

/// Whether most of some edition of a `work` is held in this `language` too.
fn is_translated(index: &Index, work: usize, language: &str) -> bool {
    let lexicon = &index.translations;
    let number = lexicon.number(language);
    index.editions.iter().filter(|held| held.work == work).any(|held| {
        let texts = lexicon.texts_of(held.docs.clone()).iter();
        2 * texts.filter(|text| Some(text.language) == number).count() > held.docs.len()
    })
}

fn is_whole(index: &Index, work: usize) -> bool {
    let mut editions = index.editions.iter().filter(|held| held.work == work);
    editions.any(|held| held.has_all_text && index.edition(held).lacks.is_none())
}
