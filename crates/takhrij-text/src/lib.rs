//! Text analysis for `takhrij`. Nothing here does I/O, or fails on any text.
//!
//! Offsets are in bytes and always refer to the original text.

mod data;
pub mod token;
