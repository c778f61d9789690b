//! Auditing a document: finding every quotation in it, and judging each.
//!
//! `section` reads a stretch of the document for its citations and candidates, `extent` settles the
//! ends that no mark gives, `judge` compares with the books, and `unmarked` and `retold` look through the rest.

mod beside;
mod extent;
mod judge;
mod misread;
mod retold;
mod section;
mod unmarked;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;
use takhrij_corpus::documents::{Document, Position};
use takhrij_messages::msg;
use takhrij_text::quotation::{Bounds, Claim, Spot};

use super::library::Library;
use crate::answers::audit::{Audit, AuditedFile, Quote, QuoteKind, QuoteStatus, Untraced};
use crate::error::Result;
use crate::matching::citation::QURAN;
use extent::Finder;
use judge::Judge;
use section::Section;

/// Fewer words after "he said that" report nothing.
const FEWEST_REPORTED: usize = 4;

/// How to audit.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct AuditOptions {
    /// Take each paragraph, message or cell as one quotation, as in a list of sayings.
    pub each_paragraph: bool,
}

/// Quotations by their starts in a section, each with its end. They do not overlap.
#[derive(Default)]
struct Found(BTreeMap<usize, (usize, Quote)>);

impl Found {
    fn overlaps(&self, span: &Range<usize>) -> bool {
        self.0.range(..span.end).next_back().is_some_and(|(_, (end, _))| *end > span.start)
    }

    fn add(&mut self, quotes: Vec<Option<(Range<usize>, Quote)>>) {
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

impl Library {
    /// Finds every hadith and verse that `text` quotes, and checks each against the books.
    ///
    /// ```no_run
    /// let library = takhrij::Library::open("library")?;
    /// let audit = library.audit(&std::fs::read_to_string("sermon.md")?)?;
    /// for quote in audit.quotes.iter().filter(|quote| quote.problem) {
    ///     println!("{}:{}: {}", quote.line, quote.column, quote.summary);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn audit(&self, text: &str) -> Result<Audit> {
        self.audit_with(text, &AuditOptions::default())
    }

    /// As [`Self::audit`], with options.
    pub fn audit_with(&self, text: &str, options: &AuditOptions) -> Result<Audit> {
        let document = Document::from_text_for(text, self.books.locale);
        let document = document.map_err(|cause| self.books.refusal(cause.message()))?;
        self.audit_document(&document, options, |_, _| {})
    }

    /// As [`Self::audit`], for a file that [`Document::read`] has read. `progress` is told, from
    /// any thread, how much of a total is done.
    pub fn audit_document(
        &self,
        document: &Document,
        options: &AuditOptions,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Audit> {
        let (judge, done) = (Judge::new(&self.books), AtomicUsize::new(0));
        let advance = |bytes: usize| {
            progress(done.fetch_add(bytes, Ordering::Relaxed) + bytes, document.text.len());
        };
        let audit = |(paragraphs, start)| {
            self.books.stop.check()?;
            let section = Section::new(&self.books, document, paragraphs, start);
            self.books.stop.check()?;
            quotes(&Finder::new(&judge, &section), options, &advance)
        };
        let sections = section::cut(document, options.each_paragraph).into_par_iter().map(audit);
        let sections = self.books.vouch(|| sections.collect::<Result<(Vec<_>, Vec<_>)>>())?;
        let (quotes, untraced) = (sections.0.into_iter().concat(), sections.1.into_iter().concat());
        progress(document.text.len(), document.text.len());

        let file = AuditedFile {
            name: document.name.clone(),
            format: Some(document.format),
            warnings: document.warnings.clone(),
            errors: document.unread.clone(),
        };
        let notices = self.notices(document, &quotes);
        Ok(Audit { quotes, untraced, files: vec![file], notices, ..Audit::default() }
            .summed(self.books.locale))
    }

    fn notices(&self, document: &Document, quotes: &[Quote]) -> Vec<String> {
        let has = |test: &dyn Fn(&Quote) -> bool| quotes.iter().any(test);
        let verses = has(&|quote| quote.kind == QuoteKind::Quran);
        let held = self.books.quran().is_some();
        // Latin and Arabic letters, with their extensions, end before the scripts of India.
        let letters = document.text.chars().filter(|c| c.is_alphabetic());
        let is_foreign = |c: &char| matches!(c, '\u{370}'..='\u{5FF}' | '\u{900}'..='\u{1CFF}' | '\u{2E80}'..='\u{D7FF}');
        let foreign = 3 * letters.clone().filter(is_foreign).count() > letters.count();
        let is_found_hadith =
            |quote: &Quote| quote.kind == QuoteKind::Hadith && quote.source.is_some();
        self.books.locale.say_each(&[
            msg!(verses_compared_with_hafs).when(verses && held),
            msg!(quran_to_add, id = QURAN).when(verses && !held),
            msg!(script_not_searched).when(foreign),
            msg!(not_found_caveat).when(has(&|quote| quote.status == QuoteStatus::NotFound)),
            msg!(hadith_found_caveat).when(has(&is_found_hadith)),
        ])
    }
}

fn quotes(
    finder: &Finder,
    options: &AuditOptions,
    advance: &(impl Fn(usize) + Sync),
) -> Result<(Vec<Quote>, Vec<Untraced>)> {
    let (section, prose) = (finder.section, &finder.prose);
    let stop = &finder.judge.index.stop;
    stop.check()?;
    let mut spots = prose.spots();
    // A lead-in to words that could not be read does not announce the words after them.
    spots.retain(|spot| {
        let between = section.text.get(spot.lead_in.end..spot.span.start).unwrap_or_default();
        spot.bounds != Bounds::Introduced || !between.replace(' ', "").contains("﴿…﴾")
    });
    let is_listed = options.each_paragraph && !section.is_heading || section.saying.is_some();
    if is_listed && !spots.iter().any(|spot| spot.announced) {
        spots = Vec::from_iter(prose.as_one_spot());
        // A source that names no known book is still no part of the saying.
        if let (Some(end), [spot]) = (section.saying, &mut spots[..]) {
            spot.span.end = spot.span.end.min(end);
        }
        spots.retain(|spot| !spot.span.is_empty());
    }
    // A report with no mark at its end may run over the spots in it, so it goes first.
    let turn = |spot: &Spot| match (spot.announced, spot.bounds, spot.claim) {
        (true, Bounds::Unclosed | Bounds::Introduced, Some(Claim::Hadith)) => 0,
        (true, ..) => 1,
        (false, Bounds::Marked, _) => 2,
        (false, ..) => 3,
    };
    let share = section.size / (spots.len() + spots.len() / 4 + 1);
    let mut found = Found::default();
    for now in 0..4 {
        let settle = |spot: &Spot| {
            stop.check()?;
            let quote = if found.overlaps(&spot.span) { Ok(None) } else { finder.settle(spot) };
            advance(share);
            quote
        };
        let settled = spots.par_iter().filter(|spot| turn(spot) == now).map(settle);
        found.add(settled.collect::<Result<_>>()?);
    }
    join_parts(finder, &spots, &mut found)?;
    let gaps = found.gaps(section.text.len());
    let stretches =
        gaps.par_iter().flat_map(|gap| unmarked::stretches(finder.judge.index, prose, gap));
    found.add(stretches.map(|span| finder.unmarked(span)).collect::<Result<_>>()?);
    let gaps = found.gaps(section.text.len());
    found.add(gaps.par_iter().flat_map(|gap| retold::within(finder, gap)).collect::<Result<_>>()?);
    advance(section.size - share * spots.len());

    let is_untraced = |spot: &&Spot| {
        spot.has_speaker
            && prose.words(&spot.span).len() >= FEWEST_REPORTED
            && !found.overlaps(&spot.span)
    };
    let untraced: Vec<&Spot> = spots.iter().filter(is_untraced).collect();
    let place = |(start, (end, quote))| (start..end, quote);
    let mut quotes = beside::join(finder, found.0.into_iter().map(place).collect())?;
    for (span, quote) in &mut quotes {
        quote.text = section.text[span.clone()].to_owned();
        [quote.start, quote.end] = section.code_points(span.clone());
        (quote.line, quote.column) = section.document.line_and_column(quote.start);
        let position = section.position(span.start).filter(|position| **position != Position::Body);
        quote.position = position.map(|position| finder.judge.index.say(&position.message()));
        quote.file.clone_from(&section.document.name);
        misread::allow_for(finder, span, quote);
        quote.settle(finder.judge.index.locale);
    }
    let reported = |spot: &Spot| {
        let [start, end] = section.code_points(spot.span.clone());
        let (file, (line, column)) =
            (section.document.name.clone(), section.document.line_and_column(start));
        Untraced {
            file,
            start,
            end,
            line,
            column,
            text: section.text[spot.span.clone()].to_owned(),
        }
    };
    Ok((
        quotes.into_iter().map(|(_, quote)| quote).collect(),
        untraced.into_iter().map(reported).collect(),
    ))
}

/// Makes one quotation of two in marks that are parts of one report, where one alone says too little.
fn join_parts(finder: &Finder, spots: &[Spot], found: &mut Found) -> Result<()> {
    let marked = spots.iter().filter(|spot| spot.bounds == Bounds::Marked);
    for (first, second) in marked.tuple_windows() {
        let [ours, theirs] =
            [first, second].map(|spot| found.0.get(&spot.span.start).map(|own| &own.1));
        let is_weak = |quote: &Quote| quote.source.is_none() || !quote.doubts.is_empty();
        if first.claim == Some(Claim::Hadith)
            && ours.is_some_and(|ours| is_weak(ours) || theirs.is_some_and(is_weak))
            && finder.prose.is_narration(&(first.span.end..second.span.start))
            && let Some((span, quote)) = finder.joined(first, second)?
        {
            found.0.extract_if(span.clone(), |_, _| true).for_each(drop);
            found.add(vec![Some((span, quote))]);
        }
    }
    Ok(())
}
