//! Putting some words of a section to the judge, with all that the section says of them.

use std::ops::Range;
use std::sync::Arc;

use takhrij_corpus::documents::Position;
use takhrij_text::citation::last_sura;
use takhrij_text::quotation::{Bounds, Claim, Prose, Spot};

use super::judge::{Judge, Judged, Question, Sign};
use super::section::Section;
use crate::answers::audit::Quote;
use crate::error::Result;
use crate::matching::citation::{Citation, cite};

/// A longer list is a bibliography.
const MOST_CITATIONS: usize = 20;
/// So many words in marks that have a note with a source are a quotation.
const FEWEST_NOTED: usize = 5;

pub(super) struct Finder<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) section: &'a Section<'a>,
    pub(super) prose: Prose<'a>,
}

pub(super) type Placed = (Range<usize>, Quote);
pub(super) type Settled = Result<Option<Placed>>;

impl<'a> Finder<'a> {
    pub(super) fn new(judge: &'a Judge<'a>, section: &'a Section<'a>) -> Self {
        let cited = section.citations.iter().map(|cited| (cited.bytes.clone(), cited.claim()));
        let prose = Prose::new(&section.text, &cited.collect::<Vec<_>>());
        Self {
            judge,
            section,
            prose: prose.with_notes(section.notes.iter().map(|note| note.1.start)),
        }
    }

    pub(super) fn ask(&self, span: &Range<usize>, spot: Option<&Spot>) -> Result<Arc<Judged>> {
        let (prose, all) = (&self.prose, &self.section.citations);
        let lead_in = spot.map_or(0..0, |spot| spot.lead_in.clone());
        let mut citations = self.citations_after(span.end);
        let by_citation = citations.iter().find(|cited| cited.work.is_some()).map(Citation::claim);
        let claim = spot.and_then(|spot| spot.claim).or(by_citation);
        let is_report = claim == Some(Claim::Hadith);
        // A lead-in may name the verse that a report explains, and the reverse.
        let fits = |cited: &&Citation| (cited.claim() == Claim::Hadith) == is_report;
        // An aside after the lead-in may give the source.
        let before = spot.map_or(0..0, |spot| lead_in.start..spot.span.start.max(lead_in.end));
        citations.splice(..0, all[prose.cited_in(&before)].iter().filter(fits).cloned());
        if citations.is_empty() && !is_report {
            let parted = prose.parted_reference(&lead_in, span.end).into_iter();
            citations.extend(parted.flat_map(|own| cite(&own)).filter(|own| own.verses.is_some()));
        }
        let cited = citations.iter().find_map(|cited| Some(cited.verses?.sura));
        let sura =
            cited.or_else(|| Some(last_sura(prose.text(&prose.sentence_before(span.start)))?.0));
        self.judge.ask(Question {
            words: prose.text(span),
            lead_in: prose.text(&lead_in),
            claim,
            sign: self.sign(span, spot, claim, &citations),
            in_marks: spot.is_some_and(|spot| spot.bounds == Bounds::Marked),
            sura: sura.filter(|_| !is_report),
            citations,
        })
    }

    fn sign(
        &self,
        span: &Range<usize>,
        spot: Option<&Spot>,
        claim: Option<Claim>,
        citations: &[Citation],
    ) -> Sign {
        let is_marked = spot.is_some_and(|spot| spot.bounds == Bounds::Marked);
        let is_noted = is_marked
            && citations.iter().any(|cited| cited.work.is_some())
            && self.prose.words(span).len() >= FEWEST_NOTED
            && self.notes_after(span.end).next().is_some();
        match spot {
            Some(spot) if spot.announced || is_noted => Sign::Announced,
            Some(spot) if spot.is_reported => Sign::Reported,
            _ if claim.is_some() => Sign::Hinted,
            _ if is_marked => Sign::Marked,
            _ => Sign::Bare,
        }
    }

    /// The citations that follow `end`, in the text or in a note.
    pub(super) fn citations_after(&self, end: usize) -> Vec<Citation> {
        let noted = self.notes_after(end).map(|note| self.prose.cited_in(note));
        // A note's citation is that of the words that call it, not of those printed before it.
        let in_note =
            |at: usize| self.section.position(at).filter(|own| matches!(own, Position::Note(..)));
        let is_near =
            |&at: &usize| in_note(self.section.citations[at].bytes.start) == in_note(end - 1);
        let numbers =
            self.prose.cited_after(end).filter(is_near).chain(noted.flatten()).take(MOST_CITATIONS);
        let mut citations: Vec<_> = numbers.map(|at| self.section.citations[at].clone()).collect();
        citations.dedup();
        citations
    }

    /// The notes that are called straight after `end`.
    fn notes_after(&self, end: usize) -> impl Iterator<Item = &Range<usize>> {
        let notes = &self.section.notes;
        let later = notes[notes.partition_point(|note| note.0 < end)..].iter();
        let adjacent = later.take_while(move |note| {
            // "'...,' it begins" has its note at the end of the clause.
            let limit = end + 40;
            let gap = end..note.0.min(limit);
            let between = self.prose.words(&gap);
            let is_tag = between.len() <= 3
                && self.section.text[end..].starts_with(',')
                && self.prose.sentences(&gap).count() == 1;
            note.0 < limit && (between.is_empty() || is_tag)
        });
        adjacent.map(|note| &note.1)
    }
}
