//! The answer to an audit. `docs/audit.md` describes its JSON.

mod advice;
mod csv;
mod docx;
mod quote;

use indexmap::IndexMap;
pub use quote::{
    Correction, Difference, Quote, QuoteCitation, QuoteGroup, QuoteKind, QuoteStatus, Rendering,
    Source,
};
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::documents::Format;
use takhrij_messages::{Locale, Message, msg};

/// The quotations in one document, or in several.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Audit {
    /// The outcome in a plain sentence.
    pub summary: String,
    /// How many quotations have a problem.
    pub problems: usize,
    /// How many findings are no problem, but are to be looked at. Those of `untraced` count.
    pub to_look_at: usize,
    /// Whether every file, page and row could be read. If not, `problems` may be too low.
    pub complete: bool,
    /// Every occurrence, in the order of the files and of their text.
    pub quotes: Vec<Quote>,
    /// What the writer reports in his own words, and no book was found to have.
    pub untraced: Vec<Untraced>,
    /// What was read, and what could not be.
    pub files: Vec<AuditedFile>,
    /// What else the reader should know.
    pub notices: Vec<String>,
}

/// Words after "the Prophet said that" or the like. They may be a summary, so they are no problem.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Untraced {
    /// The name of their file.
    pub file: Option<String>,
    /// Where they start in the document's text, in code points.
    pub start: usize,
    /// Where they end, exclusive.
    pub end: usize,
    /// The line of their start, as a quotation's.
    pub line: usize,
    /// The column of their start.
    pub column: usize,
    /// The words.
    pub text: String,
}

/// One input of an audit.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AuditedFile {
    /// Its name. `None` for a text that was given by itself.
    pub name: Option<String>,
    /// What it was read as. `None` if it could not be read.
    pub format: Option<Format>,
    /// What was guessed or repaired.
    pub warnings: Vec<String>,
    /// Why it, or some of its pages or rows, could not be read.
    pub errors: Vec<String>,
}

impl Audit {
    /// The audit of a file that could not be read, to [`Self::merge`] with the others.
    pub fn of_unread(name: &str, cause: &str) -> Self {
        let (name, errors) = (Some(name.to_owned()), vec![cause.to_owned()]);
        let file = AuditedFile { name, format: None, warnings: Vec::new(), errors };
        Self { files: vec![file], ..Self::default() }.summed(Locale::default())
    }

    /// The audits of several documents, as one.
    pub fn merge(audits: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for Self { quotes, untraced, files, mut notices, .. } in audits {
            notices.retain(|notice| !all.notices.contains(notice));
            all.notices.extend(notices);
            all.quotes.extend(quotes);
            all.untraced.extend(untraced);
            all.files.extend(files);
        }
        all.summed(Locale::default())
    }

    /// The quotations, each with how often the very same finding stands in its file.
    #[doc(hidden)]
    pub fn distinct(&self) -> impl Iterator<Item = (&Quote, usize)> {
        let mut distinct = IndexMap::new();
        for quote in &self.quotes {
            let cited: Vec<_> = quote.citations.iter().map(|cited| &cited.text).collect();
            let finding = (&quote.file, &quote.text, &quote.summary, quote.remarks(), cited);
            distinct.entry(finding).or_insert((quote, 0)).1 += 1;
        }
        distinct.into_values()
    }

    pub(crate) fn summed(mut self, locale: Locale) -> Self {
        self.problems = self.quotes.iter().filter(|quote| quote.problem).count();
        let doubtful = self.quotes.iter().filter(|quote| quote.group == QuoteGroup::ToLookAt);
        self.to_look_at = doubtful.count() + self.untraced.len();
        let unread = self.files.iter().filter(|file| !file.errors.is_empty()).count();
        self.complete = unread == 0;
        use QuoteStatus::{Altered, Exact, NotFound, Translated};
        let tally = Message::list([Exact, Translated, Altered, NotFound].map(|status| {
            let count = self.quotes.iter().filter(|quote| quote.status == status).count();
            msg!(audit_tally[status], count).when(count > 0)
        }));
        let files = self.files.iter().filter(|file| file.format.is_some()).count().max(1);
        let (count, problems) = (self.quotes.len(), self.problems);
        let found = msg!(audit_found, count, files, tally);
        let cautions = self.quotes.iter().filter_map(Quote::caution).count();
        let summary = match (self.complete, count) {
            (true, _) => found
                .then(msg!(audit_problem_count, problems).when(count > 0))
                .then(msg!(audit_doubts, count = self.to_look_at).when(self.to_look_at > 0))
                .then(msg!(audit_cautions, count = cautions).when(cautions > 0)),
            (false, 0) => msg!(audit_unread, files = unread),
            (false, _) => Message::sentences([
                msg!(audit_unread, files = unread),
                msg!(audit_in_the_rest, found),
                msg!(audit_problems_at_least, problems).when(problems > 0),
            ]),
        };
        self.summary = locale.say(&summary);
        self
    }
}
