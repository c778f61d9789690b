//! Tracing a paste to the reports that it quotes or retells.

use super::library::Library;
use crate::answers::trace::{Explanation, Trace};
use crate::error::Result;
use crate::families::Family;
use crate::matching::message::{Message, Quotation};
use crate::storage::filter::Filter;

/// How to trace.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TraceOptions {
    /// The most matches to give.
    pub limit: usize,
    /// The works to search.
    pub filter: Filter,
    /// Whether to fill [`Trace::family`] and [`Trace::standing`].
    pub family: bool,
    /// Whether to fill [`Trace::explanation`].
    pub explain: bool,
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self { limit: 10, filter: Filter::default(), family: true, explain: false }
    }
}

impl Library {
    /// Finds where `text` stands in the library, and what it changed.
    ///
    /// ```no_run
    /// let library = takhrij::Library::open("library")?;
    /// let trace = library.trace("deeds are judged by what you meant")?;
    /// if trace.verdict == takhrij::Verdict::Found {
    ///     let source = &trace.matches[0].witness;
    ///     println!("{}, {}", source.title, source.place());
    /// }
    /// # Ok::<(), takhrij::Error>(())
    /// ```
    pub fn trace(&self, text: &str) -> Result<Trace> {
        self.trace_with(text, &TraceOptions::default())
    }

    /// As [`Self::trace`], with options.
    pub fn trace_with(&self, text: &str, options: &TraceOptions) -> Result<Trace> {
        let books = &self.books;
        let answer = |Quotation { bytes, finding }| {
            let source = finding.source().filter(|_| options.family);
            let family = source.and_then(|source| Family::of_match(books, source, &finding).ok());
            let explanation = options.explain.then(|| Explanation::new(books, &finding));
            let mut trace = Trace::new(books, text, bytes, finding, family.as_ref())?;
            trace.searched.incomplete = self.incomplete().cloned();
            trace.explanation = explanation.transpose()?;
            Ok(trace)
        };
        books.vouch(|| {
            let mut message = Message::read(books, text, &options.filter, options.limit)?;
            let each = message.quotations.drain(..).map(answer).collect::<Result<_>>()?;
            Ok(Trace::of_message(books, text, &message, each))
        })
    }
}
