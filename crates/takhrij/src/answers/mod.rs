//! What every front end shows: findings put into sentences, `ref`s and code points, and the forms in
//! which they are saved. Nothing here searches or judges.

pub(crate) mod audit;
pub(crate) mod card;
pub(crate) mod chain;
pub(crate) mod collation;
pub(crate) mod export;
pub(crate) mod family;
pub(crate) mod footnote;
pub(crate) mod glossary;
pub(crate) mod graph;
pub(crate) mod library;
mod markdown;
#[doc(hidden)]
pub mod markup;
pub(crate) mod meaning;
pub(crate) mod narrator;
pub(crate) mod outline;
mod printable;
pub(crate) mod search;
pub(crate) mod show;
mod spreadsheet;
pub(crate) mod standing;
pub(crate) mod trace;
mod witness;
