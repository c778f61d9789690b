//! Chains and their narrators. What the critics say of a person is quoted, never weighed.
//!
//! `routes` reads a report's chain, and `identify` asks the register who stands in it. `circle` finds in
//! chains a name that the register lacks. `latin` writes a name in Latin letters, and `typed` reads one.

pub(crate) mod circle;
mod fit;
pub(crate) mod identify;
pub(crate) mod latin;
pub(crate) mod link;
pub(crate) mod routes;
pub(crate) mod typed;
pub(crate) mod vocabulary;
