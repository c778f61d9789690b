//! From what a user gives to a family.

use itertools::Itertools;
use takhrij_messages::msg;
use takhrij_text::token;

use super::library::Library;
use super::trace::TraceOptions;
use crate::answers::family::Saying;
use crate::answers::trace::summary;
use crate::error::Result;
use crate::families::Family;
use crate::matching::message::Message;
use crate::matching::passage::Passage;
use crate::offsets::CodePoints;

impl Library {
    /// The family of a `ref` or a text, or a sentence on why there is none.
    pub(super) fn family(&self, text: &str) -> Result<Result<Family, String>> {
        let books = &self.books;
        if let Some(words) = self.saying_named(text)? {
            return Ok(Family::of_words(books, &words).map_err(|why| books.say(&why.message())));
        }
        let known = books.doc_named(text)?.map(|doc| Family::of_doc(books, doc));
        let family = match known.or_else(|| Family::of_report(books, text)) {
            Some(family) => family,
            None => {
                // As a trace does it, since its matches help to tell which saying is meant.
                let TraceOptions { filter, limit, .. } = TraceOptions::default();
                let finding =
                    Message::read(books, text, &filter, limit)?.quotations.remove(0).finding;
                let cited = finding.citations.iter().filter_map(|own| own.outcome.witness());
                if let (true, Ok(report)) = (finding.is_only_cited(), cited.exactly_one()) {
                    return self.family(&report.reference);
                }
                let Some(found) = finding.source() else {
                    return Ok(Err(books.say(&summary::verdict(books, &finding, false))));
                };
                Family::of_match(books, found, &finding)
            }
        };
        Ok(family.map_err(|why| books.say(&why.message())))
    }

    /// The words that a saying's `ref` names, if `text` has that form.
    fn saying_named(&self, text: &str) -> Result<Option<Passage>> {
        let books = &self.books;
        let Some((report, [start, end])) = Saying::split(text) else { return Ok(None) };
        let Some(doc) = books.doc_named(report)? else { return Ok(None) };
        let arabic = books.report(doc)?.arabic;
        let (points, words) = (CodePoints::new(&arabic), token::words(&arabic));
        let before = |at| words.partition_point(|word| points.span(word.span.clone())[0] < at);
        match before(start)..before(end) {
            words if words.len() >= 2 => Ok(Some(Passage { doc, words })),
            _ => Err(books.refusal(msg!(saying_unknown, reference = report))),
        }
    }
}
