//! Chains and their narrators. What the critics say of a person is quoted, never weighed.
//!
//! `routes` reads a report's chain, `head` reads names, `entries` finds and groups the dictionaries'
//! entries, `identify` links a chain's names to them, and `circle` finds a name in chains. `latin`
//! writes a name in Latin letters, and `typed` reads one.

pub(crate) mod circle;
pub(crate) mod entries;
mod fit;
pub(crate) mod identify;
pub(crate) mod latin;
pub(crate) mod link;
pub(crate) mod routes;
pub(crate) mod typed;
mod vocabulary;
