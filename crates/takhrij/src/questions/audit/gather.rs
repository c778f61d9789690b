//! The findings of one section, gathered from the surest signs of a quotation to the faintest.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use strum::{EnumIter, IntoEnumIterator};
use takhrij_corpus::documents::Position;
use takhrij_text::citation::last_sura;
use takhrij_text::quotation::{Bounds, Claim, Spot};

use super::finder::{Finder, Placed, Settled};
use super::found::Found;
use super::{beside, misread, neighbours, parts, retold, unmarked, unpunctuated, whole};
use crate::answers::audit::{Quote, QuoteKind, Untraced};
use crate::error::Result;
use crate::matching::citation::QURAN;

/// Fewer words after "he said that" report nothing.
const FEWEST_REPORTED: usize = 4;

/// `advance` is told of each further number of the section's bytes that are done.
pub(super) fn findings(
    finder: &Finder,
    each_paragraph: bool,
    advance: &(impl Fn(usize) + Sync),
) -> Result<(Vec<Quote>, Vec<Untraced>)> {
    let (section, prose, index) = (finder.section, &finder.prose, finder.judge.index);
    let spots = spots(finder, each_paragraph);
    let paragraphs: Vec<_> = prose.paragraphs(&(0..section.text.len())).collect();
    let share = section.size / (spots.len() + 2 * paragraphs.len() + 1);
    let step = |work: &dyn Fn() -> Settled| {
        index.stop.check()?;
        work().inspect(|_| advance(share))
    };
    let bare: Vec<bool> = paragraphs.iter().map(|own| unpunctuated::is_so(prose, own)).collect();
    let paragraph_of =
        |span: &Range<usize>| paragraphs.partition_point(|own| own.end <= span.start);
    let is_unpunctuated = |span: &Range<usize>| bare.get(paragraph_of(span)) == Some(&true);
    let mut found = Found::default();
    for now in Turn::iter() {
        let settle = |spot: &Spot| {
            let is_guessed = spot.bounds != Bounds::Marked && !spot.announced;
            step(&|| match is_guessed && is_unpunctuated(&spot.span) {
                true => unpunctuated::introduced(finder, spot),
                false if found.overlaps(&spot.span) => Ok(None),
                false => {
                    // Words that ran on into a quotation found already would be lost whole.
                    let mut spot = spot.clone();
                    spot.reach =
                        spot.reach.min(found.next_from(spot.span.end).unwrap_or(usize::MAX));
                    finder.settle(&spot)
                }
            })
        };
        let whole = |own: &Range<usize>| {
            step(&|| {
                if found.overlaps(own) { Ok(None) } else { whole::paragraph(finder, own, &spots) }
            })
        };
        let settled: Result<_> = match now {
            Turn::Paragraphs => paragraphs.par_iter().map(whole).collect(),
            _ => spots.par_iter().filter(|spot| Turn::of(spot) == now).map(settle).collect(),
        };
        found.add(settled?);
    }
    parts::join_marked(finder, &spots, &mut found)?;

    let gaps = found.gaps(section.text.len());
    let stretches = gaps.par_iter().flat_map(|gap| unmarked::stretches(index, prose, gap));
    found.add(stretches.map(|span| finder.unmarked(span)).collect::<Result<_>>()?);
    let gaps = found.gaps(section.text.len());
    let mut rest: Vec<_> = gaps.iter().flat_map(|gap| prose.paragraphs(gap)).collect();
    // What little a report leaves of its paragraph is its narrator's.
    rest.retain(|own| {
        let whole = &paragraphs[paragraph_of(own)];
        3 * found.longest_in(whole) < 2 * whole.len()
    });
    let left = section.size - share * (spots.len() + paragraphs.len());
    let retold = |own: &Range<usize>| {
        let search = if is_unpunctuated(own) { unpunctuated::within } else { retold::within };
        search(finder, own).inspect(|_| advance(left / rest.len()))
    };
    found.add(rest.par_iter().map(retold).collect::<Result<_>>()?);
    advance(left.checked_rem(rest.len()).unwrap_or(left));

    let untraced = untraced(finder, &spots, &found);
    let mut quotes = parts::join_unmarked(finder, found.into_placed())?;
    neighbours::drop_comments(finder, &mut quotes);
    neighbours::drop_earlier_citations(finder, &mut quotes);
    let quotes = beside::join(finder, quotes)?.into_iter();
    Ok((quotes.map(|own| placed(finder, own)).collect(), untraced))
}

fn spots(finder: &Finder, each_paragraph: bool) -> Vec<Spot> {
    let (section, mut spots) = (finder.section, finder.prose.spots());
    // A lead-in to words that could not be read does not announce the words after them.
    spots.retain(|spot| {
        let between = section.text.get(spot.lead_in.end..spot.span.start).unwrap_or_default();
        spot.bounds != Bounds::Introduced || !between.replace(' ', "").contains("﴿…﴾")
    });
    let is_listed = each_paragraph && !section.is_heading || section.saying.is_some();
    if is_listed && !spots.iter().any(|spot| spot.announced) {
        spots = Vec::from_iter(finder.prose.as_one_spot());
        // A source that names no known book is still no part of the saying.
        if let (Some(end), [spot]) = (section.saying, &mut spots[..]) {
            spot.span.end = spot.span.end.min(end);
        }
        spots.retain(|spot| !spot.span.is_empty());
    }
    spots
}

/// The order in which candidates are taken.
#[derive(Clone, Copy, PartialEq, EnumIter)]
enum Turn {
    /// A report with no mark at its end may run over the spots in it, and so may a whole paragraph.
    OpenReports,
    Paragraphs,
    Announced,
    Marked,
    Introduced,
    Loose,
}

impl Turn {
    fn of(spot: &Spot) -> Self {
        match (spot.announced, spot.bounds, spot.claim) {
            (true, Bounds::Unclosed | Bounds::Introduced, Some(Claim::Hadith)) => Self::OpenReports,
            (true, ..) => Self::Announced,
            (false, Bounds::Marked, _) => Self::Marked,
            (false, Bounds::Introduced, _) => Self::Introduced,
            (false, ..) => Self::Loose,
        }
    }
}

/// What God, the Prophet or an Imam is reported to have said, where that led to nothing.
fn untraced(finder: &Finder, spots: &[Spot], found: &Found) -> Vec<Untraced> {
    let section = finder.section;
    let is_left = |spot: &&Spot| {
        spot.has_speaker
            && finder.prose.words(&spot.span).len() >= FEWEST_REPORTED
            && !found.overlaps(&spot.span)
    };
    let reported = |spot: &Spot| {
        let [start, end] = section.code_points(spot.span.clone());
        let (line, column) = section.document.line_and_column(start);
        let (file, text) =
            (section.document.name.clone(), section.text[spot.span.clone()].to_owned());
        Untraced { file, start, end, line, column, text }
    };
    spots.iter().filter(is_left).dedup_by(|a, b| b.span.start < a.span.end).map(reported).collect()
}

/// The quotation with its place in the document, and all that follows from the rest.
fn placed(finder: &Finder, (span, mut quote): Placed) -> Quote {
    let (section, index) = (finder.section, finder.judge.index);
    quote.text = section.text[span.clone()].to_owned();
    [quote.start, quote.end] = section.code_points(span.clone());
    (quote.line, quote.column) = section.document.line_and_column(quote.start);
    let position = section.position(span.start).filter(|position| **position != Position::Body);
    quote.position = position.map(|position| index.say(&position.message()));
    quote.file.clone_from(&section.document.name);
    // A writer who gives a verse's number or its sura knows that it is one.
    let is_placed = quote.citations.iter().any(|cited| cited.work.as_deref() == Some(QURAN))
        || last_sura(finder.prose.text(&finder.prose.sentence_before(span.start))).is_some();
    quote.wrong_kind.take_if(|_| quote.kind == QuoteKind::Quran && is_placed);
    misread::allow_for(finder, &span, &mut quote);
    quote.settle(index.locale);
    quote
}
