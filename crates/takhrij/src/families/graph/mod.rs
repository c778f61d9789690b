//! A family's chains as one graph: `strands` reads each witness's routes, `merge` says which links
//! are one narrator, and `common` finds the common links.

pub(crate) mod common;
pub(crate) mod merge;
pub(crate) mod strands;
