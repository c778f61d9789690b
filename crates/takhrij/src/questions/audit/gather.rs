//! The findings of one section, gathered from the surest signs of a quotation to the faintest.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use takhrij_corpus::documents::Position;
use takhrij_text::quotation::{Bounds, Claim, Spot};

use super::extent::{Finder, Placed, Settled};
use super::{beside, misread, retold, unmarked, unpunctuated, whole};
use crate::answers::audit::{Quote, Untraced};
use crate::error::Result;

/// Fewer words after "he said that" report nothing.
const FEWEST_REPORTED: usize = 4;

/// Quotations by their starts in a section, each with its end. They do not overlap.
#[derive(Default)]
struct Found(BTreeMap<usize, (usize, Quote)>);

impl Found {
    fn overlaps(&self, span: &Range<usize>) -> bool {
        self.0.range(..span.end).next_back().is_some_and(|(_, (end, _))| *end > span.start)
    }

    fn add(&mut self, quotes: Vec<impl IntoIterator<Item = Placed>>) {
        for (span, quote) in quotes.into_iter().flatten() {
            if !self.overlaps(&span) {
                self.0.insert(span.start, (span.end, quote));
            }
        }
    }

    /// What lies between the quotations, in a text of `length` bytes.
    fn gaps(&self, length: usize) -> Vec<Range<usize>> {
        let starts = [0].into_iter().chain(self.0.values().map(|(end, _)| *end));
        starts.zip(self.0.keys().copied().chain([length])).map(|(start, end)| start..end).collect()
    }
}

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
    let is_unpunctuated = |span: &Range<usize>| {
        bare.get(paragraphs.partition_point(|own| own.end <= span.start)) == Some(&true)
    };
    let mut found = Found::default();
    for now in 0..=4 {
        let settle = |spot: &Spot| {
            step(&|| match spot.bounds != Bounds::Marked
                && !spot.announced
                && is_unpunctuated(&spot.span)
            {
                true => unpunctuated::introduced(finder, spot),
                false if found.overlaps(&spot.span) => Ok(None),
                false => finder.settle(spot),
            })
        };
        let settled = spots.par_iter().filter(|spot| turn(spot) == now).map(settle);
        found.add(settled.collect::<Result<_>>()?);
        if now == 0 {
            let whole = |own: &Range<usize>| {
                step(&|| {
                    if found.overlaps(own) {
                        Ok(None)
                    } else {
                        whole::paragraph(finder, own, &spots)
                    }
                })
            };
            found.add(paragraphs.par_iter().map(whole).collect::<Result<_>>()?);
        }
    }
    join_parts(finder, &spots, &mut found)?;

    let gaps = found.gaps(section.text.len());
    let stretches = gaps.par_iter().flat_map(|gap| unmarked::stretches(index, prose, gap));
    found.add(stretches.map(|span| finder.unmarked(span)).collect::<Result<_>>()?);
    let gaps = found.gaps(section.text.len());
    let mut rest: Vec<_> = gaps.iter().flat_map(|gap| prose.paragraphs(gap)).collect();
    // What little a report leaves of its paragraph is its narrator's.
    rest.retain(|own| {
        let whole = &paragraphs[paragraphs.partition_point(|whole| whole.end <= own.start)];
        let quoted = found.0.range(whole.clone()).map(|(start, (end, _))| end - start);
        3 * quoted.max().unwrap_or(0) < 2 * whole.len()
    });
    let left = section.size - share * (spots.len() + paragraphs.len());
    let retold = |own: &Range<usize>| {
        let search = if is_unpunctuated(own) { unpunctuated::within } else { retold::within };
        search(finder, own).inspect(|_| advance(left / rest.len()))
    };
    found.add(rest.par_iter().map(retold).collect::<Result<_>>()?);
    advance(left.checked_rem(rest.len()).unwrap_or(left));

    let untraced = untraced(finder, &spots, &found);
    let quotes = found.0.into_iter().map(|(start, (end, quote))| (start..end, quote));
    let quotes = beside::join(finder, quotes.collect())?.into_iter();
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

/// A report with no mark at its end may run over the spots in it, so it goes first.
fn turn(spot: &Spot) -> u8 {
    match (spot.announced, spot.bounds, spot.claim) {
        (true, Bounds::Unclosed | Bounds::Introduced, Some(Claim::Hadith)) => 0,
        (true, ..) => 1,
        (false, Bounds::Marked, _) => 2,
        (false, Bounds::Introduced, _) => 3,
        (false, ..) => 4,
    }
}

/// Makes one quotation of two in marks that are parts of one report, with the narrator's words between.
fn join_parts(finder: &Finder, spots: &[Spot], found: &mut Found) -> Result<()> {
    let marked = spots.iter().filter(|spot| spot.bounds == Bounds::Marked);
    for (first, second) in marked.tuple_windows() {
        let [ours, theirs] = [first, second].map(|spot| found.0.get(&spot.span.start));
        let Some((end, ours)) = ours else { continue };
        let between = first.span.end..second.span.start;
        let is_worth_it = match (&ours.source, theirs.map(|own| &own.1.source)) {
            (None, _) => true,
            (Some(ours), Some(theirs)) => {
                finder.prose.has_speech(&between)
                    && theirs.as_ref().is_none_or(|own| own.reference != ours.reference)
            }
            (Some(_), None) => false,
        };
        if first.claim == Some(Claim::Hadith)
            && is_worth_it
            && *end == first.span.end
            && !second.has_speaker
            && finder.prose.is_narration(&between)
            && let Some((span, quote)) = whole::as_one(
                finder,
                first.span.start..second.span.end,
                Some(first),
                &[first, second],
            )?
        {
            found.0.extract_if(span.clone(), |_, _| true).for_each(drop);
            found.0.insert(span.start, (span.end, quote));
        }
    }
    Ok(())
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
    misread::allow_for(finder, &span, &mut quote);
    quote.settle(index.locale);
    quote
}
