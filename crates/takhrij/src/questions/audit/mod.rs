//! Auditing a document: finding every quotation in it, and judging each.
//!
//! `section` reads a stretch of the document for its citations and candidates, and `gather` takes them
//! in turn. `extent` settles the ends that no mark gives, by what `support` finds in the sources.
//! `finder` puts the words to `judge`, which compares them with the books. `unmarked` and `retold`
//! look through the rest.

mod beside;
mod extent;
mod finder;
mod found;
mod gather;
mod judge;
mod misread;
mod neighbours;
mod parts;
mod retold;
mod section;
mod support;
mod unmarked;
mod unpunctuated;
mod whole;

use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;
use takhrij_corpus::documents::Document;
use takhrij_messages::msg;

use super::library::Library;
use crate::answers::audit::{Audit, AuditedFile, Quote, QuoteKind, QuoteStatus};
use crate::error::Result;
use crate::matching::citation::QURAN;
use finder::Finder;
use judge::Judge;
use section::Section;

/// How to audit.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct AuditOptions {
    /// Take each paragraph, message or cell as one quotation, as in a list of sayings.
    pub each_paragraph: bool,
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
        let books = self.books.for_document();
        let (judge, done) = (Judge::new(&books), AtomicUsize::new(0));
        let advance = |bytes: usize| {
            progress(done.fetch_add(bytes, Ordering::Relaxed) + bytes, document.text.len());
        };
        let audit = |(paragraphs, start)| {
            self.books.stop.check()?;
            let section = Section::new(&self.books, document, paragraphs, start);
            self.books.stop.check()?;
            gather::findings(&Finder::new(&judge, &section), options.each_paragraph, &advance)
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
