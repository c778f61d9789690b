//! From what a user gives to a family.

use super::library::Library;
use crate::answers::trace::summary;
use crate::error::Result;
use crate::families::Family;
use crate::matching::message::Message;
use crate::storage::filter::Filter;

impl Library {
    /// The family of a `ref` or a text, or a sentence on why there is none.
    pub(super) fn family(&self, text: &str) -> Result<Result<Family, String>> {
        let books = &self.books;
        let known = books.doc_named(text)?.map(|doc| Family::of_doc(books, doc));
        let family = match known.or_else(|| Family::of_report(books, text)) {
            Some(family) => family,
            None => {
                let finding =
                    Message::read(books, text, &Filter::default(), 1)?.quotations.remove(0).finding;
                let Some(found) = finding.source() else {
                    return Ok(Err(books.say(&summary::verdict(books, &finding))));
                };
                Family::of_match(books, found)
            }
        };
        Ok(family.map_err(|why| books.say(&why.message())))
    }
}
