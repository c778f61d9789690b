//! The works that can be had, their editions, and the files that hold them.

mod work;

pub use work::{Edition, Format, Kind, SourceFile, Tier, Tradition, Work};
