//! Answers as HTML. The server's pages and the saved files are both made of this markup, so the two
//! cannot disagree. It is written with maud, which escapes all text.

pub mod address;
pub mod audit;
mod brief;
pub mod collation;
mod facing;
pub mod family;
pub mod marks;
pub mod meaning;
pub mod parts;
mod saved;
pub mod standing;
pub mod trace;
mod turns;
mod view;

pub use saved::STYLE;
pub use view::View;
