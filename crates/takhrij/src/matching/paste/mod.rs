//! From the words of a paste to the Arabic stems that they may stand for.

pub(super) mod query;
pub(crate) mod reading;
pub(super) mod senses;
mod spelling;
