//! Matching a text with the books. It ends in a [`finding::Finding`], which counts bytes and docs and
//! has no sentences.
//!
//! `paste` turns words into Arabic stems, `search` aligns them with likely places, `leads` adds the
//! places cited, `reports` and `witnesses` put the hits in order, and `verdict` judges the best. Then `changes`
//! compares it with the paste, `splice` traces what is left over, and `check` weighs the citations.

pub(crate) mod books;
pub(crate) mod changes;
pub(crate) mod check;
pub(crate) mod citation;
mod closer_look;
mod coverage;
pub(crate) mod finding;
mod leads;
pub(crate) mod message;
pub(crate) mod passage;
pub(crate) mod paste;
pub(crate) mod phrase;
pub(crate) mod quran;
mod ranking;
mod reports;
mod sameness;
pub(crate) mod score;
mod search;
mod shown;
pub(crate) mod splice;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;
pub(crate) mod verse_fit;
mod witnesses;
pub(crate) mod wording;
