//! Text analysis for `takhrij`. Nothing here does I/O, or fails on any text.
//!
//! Offsets are in bytes and always refer to the original text.

pub mod align;
pub mod chain;
pub mod citation;
#[doc(hidden)]
pub mod clause;
pub mod clip;
pub mod collation;
#[doc(hidden)]
pub mod companions;
#[doc(hidden)]
pub mod data;
pub mod decisive;
#[doc(hidden)]
pub mod dictionary;
pub mod input;
#[doc(hidden)]
pub mod judgment;
mod labels;
pub mod language;
pub mod lexicon;
pub mod names;
#[doc(hidden)]
pub mod pairing;
pub mod particles;
pub mod paste;
#[doc(hidden)]
pub mod phrases;
pub mod quotation;
pub mod rasm;
#[doc(hidden)]
pub mod register;
#[doc(hidden)]
pub mod sentences;
pub mod sound;
pub mod stem;
pub mod stretch;
pub mod synonyms;
pub mod token;
pub mod voice;
mod word_lists;
