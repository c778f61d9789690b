//! Headings that a source gives in Arabic, in English, or in both.

use super::text::{has_arabic, tidy};
use crate::report::Report;

/// One heading as a source has it. Either part may be empty.
#[derive(Clone, Default)]
pub(super) struct Heading {
    pub(super) own: String,
    pub(super) english: String,
}

impl Heading {
    /// One that the source has only in English.
    pub(super) fn english(text: &str) -> Self {
        Self { own: text.to_owned(), english: text.to_owned() }
    }
}

/// An English heading without the stray colon that some open with. Where a source has no English,
/// it may repeat the Arabic.
pub(super) fn english(text: &str) -> Option<String> {
    let text = tidy(text);
    let latin = text.chars().filter(char::is_ascii_alphabetic).count();
    let is_english = latin > 0 && (!has_arabic(&text) || latin * 2 > text.chars().count());
    is_english.then(|| text.trim_start_matches([':', ' ']).to_owned())
}

impl Report {
    /// Puts it under these headings, outermost first.
    pub(super) fn under<'a>(mut self, headings: impl IntoIterator<Item = &'a Heading>) -> Self {
        let headings = headings.into_iter().filter(|heading| !heading.own.is_empty());
        (self.chapter, self.chapter_english) =
            headings.map(|heading| (heading.own.clone(), english(&heading.english))).unzip();
        if self.chapter_english.iter().all(Option::is_none) {
            self.chapter_english.clear();
        }
        self
    }
}
