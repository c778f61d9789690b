//! The works that `takhrij` knows, and readers that cut their files into reports.
//!
//! Nothing here knows the index.

pub mod catalog;
pub mod report;
