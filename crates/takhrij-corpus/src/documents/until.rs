//! Giving up on a file that nobody waits for any more.

use std::cell::RefCell;

use super::{Document, ReadOptions, Result};

thread_local! {
    /// A file is read on its caller's thread, so no reader has to hand this on to its programs.
    static IS_DUE: RefCell<Option<Box<dyn Fn() -> bool>>> = const { RefCell::new(None) };
}

/// Whether the reading on this thread is to end.
pub(super) fn is_due() -> bool {
    IS_DUE.with_borrow(|is_due| is_due.as_ref().is_some_and(|is_due| is_due()))
}

/// It clears [`IS_DUE`] even after a panic, since a server's thread goes on to other files.
struct Reset;

impl Drop for Reset {
    fn drop(&mut self) {
        IS_DUE.set(None);
    }
}

impl Document {
    /// As [`Self::read`], but it kills the program that reads a PDF or a picture once `is_due` says
    /// so. What it gives after that is to be thrown away.
    pub fn read_until(
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
        is_due: impl Fn() -> bool + 'static,
    ) -> Result<Self> {
        let _reset = Reset;
        IS_DUE.set(Some(Box::new(is_due)));
        Self::read(name, bytes, options)
    }
}
