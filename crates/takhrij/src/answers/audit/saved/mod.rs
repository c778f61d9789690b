//! An audit as a file to hand on.

mod csv;
mod html;
