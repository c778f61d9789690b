//! Checking the citations of a paste. Each cited work is searched by itself, whether or not it
//! made the best matches.

mod answer;
mod leads;
mod place;

pub use answer::{CheckedCitation, CitationStatus};
pub(super) use leads::Leads;
use takhrij_corpus::catalog::Catalog;
use takhrij_corpus::report::Role;

use super::answer::{Reason, Verdict};
use super::hit::Hit;
use super::rank::{Passage, best_copy};
use super::search::{Finding, Search};

use crate::citation::{Citation, CitedWork};
use crate::error::Result;
use crate::index::{DocId, Index};
use crate::witness::{Witness, is_critical};
use CitationStatus::{Absent, Confirmed, Elsewhere, InWork, NotHeld, Parallel, Unchecked, Unknown};

/// The share of the source's matched wording, and of its score, that make a report the same one
/// or a related one.
const SAME: (f32, f32) = (0.66, 0.55);
const RELATED: (f32, f32) = (0.55, 0.4);
/// With this share of the score, it is enough that the source has its wording. The source's own
/// stretch may run on to a stray word of the lead-in.
const AS_CLOSE: f32 = 0.85;

/// Chance seldom reaches this score in one work, the citation counted.
const LIKELY: f32 = 19.0;
const MOST_OF_THE_PASTE: f32 = 0.55;
const FEWEST_SHARED: usize = 3;
const MORE_THAN_A_TOPIC: f32 = 18.0;
/// The score from which a verse's words count as quoted.
const QUOTED_VERSE: f32 = 8.0;

struct Outcome {
    status: Option<CitationStatus>,
    summary: String,
    found: Option<Witness>,
}

impl Outcome {
    fn plain(status: impl Into<Option<CitationStatus>>, summary: String) -> Self {
        Self { status: status.into(), summary, found: None }
    }
}

pub(super) struct Checker<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) finding: &'a Finding,
    pub(super) leads: &'a Leads,
}

impl Checker<'_> {
    pub(super) fn check(&self, number: usize, mut citation: Citation) -> Result<CheckedCitation> {
        let outcomes = citation
            .candidates
            .iter()
            .map(|work| self.unless_cut(number, work, self.in_work(number, &citation, work)?));
        let mut outcomes = outcomes.collect::<Result<Vec<Outcome>>>()?;
        // The quotation decides among the works that a title may mean.
        let has_it = |at: &usize| outcomes[*at].status.is_some_and(|status| status <= Parallel);
        let chosen =
            (0..outcomes.len()).filter(has_it).min_by_key(|&at| outcomes[at].status).unwrap_or(0);
        if outcomes.is_empty() {
            outcomes.push(Outcome::plain(
                Unknown,
                format!("The title “{}” was not recognised.", citation.title),
            ));
        } else {
            citation.candidates[..=chosen].rotate_right(1);
            citation.work.clone_from(&citation.candidates[0].work);
            citation.title.clone_from(&citation.candidates[0].title);
        }
        let Outcome { status, summary, found } = outcomes.remove(chosen);
        let open = status.is_none_or(|status| status > Parallel);
        outcomes.retain(|other| open || other.found.is_some());
        let mut alternatives: Vec<String> =
            outcomes.into_iter().map(|other| other.summary).collect();
        if open {
            alternatives.extend(self.by_same_author(&citation)?);
        }
        Ok(CheckedCitation { citation, status, summary, found, alternatives })
    }

    /// A citation is never denied where the words might stand in what a record has lost.
    fn unless_cut(&self, number: usize, work: &CitedWork, outcome: Outcome) -> Result<Outcome> {
        let index = self.search.index;
        let is_cut = |&doc: &DocId| {
            Some(&index.work(doc).id) == work.work.as_ref()
                && index.doc(index.whole_copy(doc)).is_incomplete()
        };
        let denied = outcome.status.is_some_and(|status| status != Confirmed);
        let Some(cut) = self.leads.places(number).find(is_cut).filter(|_| denied) else {
            return Ok(outcome);
        };
        let witness = Witness::read(index, cut)?;
        let mut summary = format!(
            "The text held breaks off at {}, so the citation cannot be checked.",
            witness.short_citation()
        );
        if let Some(other) = outcome.found.filter(|_| outcome.status < Some(Parallel)) {
            summary += &format!(" It is in {}.", other.short_citation());
        }
        Ok(Outcome { status: Some(Unchecked), summary, found: Some(witness) })
    }

    /// "Bukhari" may be meant for another of his books.
    fn by_same_author(&self, citation: &Citation) -> Result<Option<String>> {
        let index = self.search.index;
        let witnesses = self.finding.groups.first().filter(|_| self.finding.is_found());
        let mut witnesses = witnesses.into_iter().flat_map(|group| &group.hits);
        let hit = witnesses.find(|hit| citation.other_works.contains(&index.work(hit.doc).id));
        let witness = hit.map(|hit| Witness::read(index, hit.doc)).transpose()?;
        Ok(witness
            .map(|witness| format!("The same author has it in {}.", witness.short_citation())))
    }

    fn in_work(&self, number: usize, citation: &Citation, work: &CitedWork) -> Result<Outcome> {
        let index = self.search.index;
        let title = &work.title;
        let Some(held) = index.works.iter().position(|held| Some(&held.id) == work.work.as_ref())
        else {
            return Ok(Outcome::plain(NotHeld, not_held(work)));
        };
        if matches!(self.finding.judgment.reason, Some(Reason::TooShort | Reason::NoLexicon))
            || self.search.query.words.is_empty()
        {
            return Ok(Outcome::plain(
                None,
                format!("{title} is held, but there is no quotation to look for in it."),
            ));
        }
        if let Some(verses) = citation.verses {
            return self.verses(number, citation, verses.exists);
        }

        let hits = self.leads.hits_in(index, held);
        let sure = matches!(self.finding.judgment.verdict, Verdict::Found | Verdict::Undecided);
        // Where the library as a whole leaves doubt, the cited work is asked by itself.
        let own = (!sure).then(|| self.search.among(hits.iter().copied().cloned().collect()));
        let likely = |own: &Finding| {
            own.groups.first().is_some_and(|group| group.score - group.fame >= LIKELY)
        };
        let own = own.filter(|own| own.judgment.verdict != Verdict::NotFound && likely(own));
        let finding = own.as_ref().unwrap_or(self.finding);
        let source = finding.first().map(|hit| (hit, Passage::of(index, hit)));
        let resembles = finding.judgment.verdict != Verdict::NotFound;
        let shares = |hit: &Hit, (wording, score): (f32, f32)| {
            source.as_ref().is_some_and(|(source, passage)| {
                let (own, fit) =
                    (Passage::of(index, hit), hit.alignment.score / source.alignment.score);
                fit >= score && passage.share_in(&own) >= wording
                    || sure && fit >= AS_CLOSE && own.share_in(passage) >= wording
            })
        };
        // A report that lacks half the paste is at most related, whatever the citation says.
        let judgment = finding.judgment;
        // Many words of a paste can lean on one Arabic word, so those are counted too.
        let shared = source.as_ref().map_or(0, |(hit, _)| hit.arabic_words());
        let whole = judgment.verdict != Verdict::Similar
            || judgment.covered >= MOST_OF_THE_PASTE && shared >= FEWEST_SHARED;
        let is_same = |hit: &&Hit| resembles && whole && shares(hit, SAME);
        let same: Vec<&Hit> = hits.iter().copied().filter(is_same).collect();
        if !same.is_empty() {
            let mut outcome = self.placed(citation, &same)?;
            if !sure {
                outcome.summary += " The paste is far from its wording, so compare the two.";
            }
            return Ok(outcome);
        }
        if !is_whole(index, held) {
            return Ok(Outcome::plain(NotHeld, held_in_part(index, held)));
        }

        // A word or two in common is a topic, not a wording.
        let substantial = |hit: &Hit| hit.alignment.score >= MORE_THAN_A_TOPIC;
        let related =
            hits.iter().filter(|hit| resembles && substantial(hit) && shares(hit, RELATED));
        if let Some(hit) = related.min_by_key(|hit| !self.leads.is_at_place(number, hit.doc)) {
            let witness = Witness::read(index, best_copy(index, &self.search.query, hit).doc)?;
            let summary =
                format!("A related report, not this one, is in {}.", witness.short_citation());
            return Ok(Outcome { status: Some(Parallel), summary, found: Some(witness) });
        }
        let doubt = if sure { "" } else { " A very loose retelling can be missed." };
        Ok(Outcome::plain(
            Absent,
            format!("{title} is held whole, and the report was not found in it.{doubt}"),
        ))
    }

    /// The status of a report that the work has, at one place or several.
    fn placed(&self, citation: &Citation, hits: &[&Hit]) -> Result<Outcome> {
        let index = self.search.index;
        let mut places = Vec::new();
        for &hit in hits {
            for copy in index.copies(hit.doc) {
                let at = index.report(copy)?.locator;
                places.push((
                    place::fits(citation, &at),
                    place::digits_swapped(citation, &at),
                    hit,
                    copy,
                ));
            }
        }
        // Reversed, so that the closest wording wins a tie.
        let best = places.into_iter().rev().max_by_key(|&(fits, swapped, ..)| (fits, swapped));
        let Some((fits, swapped, hit, copy)) = best else {
            return Ok(Outcome::plain(None, String::new()));
        };
        let shown = if fits == Some(true) {
            index.whole_copy(copy)
        } else {
            best_copy(index, &self.search.query, hit).doc
        };
        let witness = Witness::read(index, shown)?;
        let there = witness.short_citation();
        let (status, mut summary) = match fits {
            _ if !place::is_given(citation) => (Confirmed, format!("It is in {there}.")),
            Some(true) => (Confirmed, format!("It is there: {there}.")),
            Some(false) if swapped => {
                (Elsewhere, format!("It is in {there}; the digits look swapped."))
            }
            Some(false) => {
                (Elsewhere, format!("It is in {there}; the citation may follow another edition."))
            }
            None => (
                InWork,
                format!("It is in {there}; no edition held has the pages or numbering cited."),
            ),
        };
        if is_critical(witness.kind) {
            summary += " That is a critic's book, which discusses it and is not its source.";
        }
        Ok(Outcome { status: Some(status), summary, found: Some(witness) })
    }

    /// A verse may be the whole quotation, or stand inside a report.
    fn verses(&self, number: usize, citation: &Citation, exist: bool) -> Result<Outcome> {
        let index = self.search.index;
        let cited = citation.number.as_deref().unwrap_or_default();
        let there = self
            .leads
            .hits_at_place(number)
            .max_by(|a, b| a.alignment.score.total_cmp(&b.alignment.score));
        let first = self.finding.first().filter(|_| self.finding.is_found());
        let verse = first
            .map(|hit| Witness::read(index, hit.doc))
            .transpose()?
            .filter(|first| first.role == Role::Verse);
        // Another verse that the whole paste quotes outweighs a few shared words.
        let least = first
            .filter(|_| verse.is_some())
            .map_or(QUOTED_VERSE, |first| 0.6 * first.alignment.score);
        Ok(match (there.filter(|hit| hit.alignment.score >= least), verse) {
            (Some(hit), _) => Outcome {
                status: Some(Confirmed),
                summary: format!("The paste has words of Quran {cited}."),
                found: Some(Witness::read(index, hit.doc)?),
            },
            (None, Some(verse)) => Outcome {
                status: Some(Elsewhere),
                summary: format!("The words are those of {}.", verse.short_citation()),
                found: Some(verse),
            },
            _ if exist => Outcome::plain(
                Absent,
                format!("The words of Quran {cited} were not found in the paste."),
            ),
            _ => Outcome::plain(Absent, format!("The Quran has no verse {cited}.")),
        })
    }
}

fn is_whole(index: &Index, work: usize) -> bool {
    let mut editions = index.editions.iter().filter(|held| held.work == work);
    editions.any(|held| held.has_all_text && index.edition(held).lacks.is_none())
}

fn not_held(work: &CitedWork) -> String {
    let title = &work.title;
    match work.work.as_deref().and_then(|id| Catalog::builtin().work(id)) {
        Some(known) => {
            format!("{title} is not in the library. To add it: `takhrij library add {}`.", known.id)
        }
        None => format!("{title} is a known work, but the catalog has no copy of it."),
    }
}

fn held_in_part(index: &Index, work: usize) -> String {
    let work = &index.works[work];
    let rest = match work.editions.iter().any(|e| e.lacks.is_none() && e.no_witness.is_none()) {
        true => format!("To add the rest: `takhrij library add {}`.", work.id),
        false => "The catalog has no whole copy of it.".to_owned(),
    };
    format!(
        "Only a part of {} is held, and the report was not found in that part. {rest}",
        work.title
    )
}
