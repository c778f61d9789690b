//! The works that `takhrij` knows, and readers that cut their files into reports.
//!
//! Nothing here knows the index.

pub mod catalog;
mod corrections;
pub mod documents;
mod link;
pub mod own;
pub mod prayers;
mod readers;
pub mod report;
pub mod titles;

pub use corrections::known_faults;
pub use link::{Links, link, reconcile};
pub use readers::{ReadError, covers, read_edition};
