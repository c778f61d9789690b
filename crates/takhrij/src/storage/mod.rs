//! The library on disk: source files, which are the truth, and an index derived from them.

pub(crate) mod files;
pub(crate) mod filter;
pub(crate) mod holding;
pub(crate) mod incomplete;
pub(crate) mod index;
pub(crate) mod layout;
pub(crate) mod sources;
pub(crate) mod update;
pub(crate) mod witness;
