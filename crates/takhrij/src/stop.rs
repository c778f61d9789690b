//! Ending work that nobody waits for any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::error::{Error, Result};

/// A signal that ends the questions to [`Library::until`](crate::Library::until). Its clones are
/// the same signal, and once it is due it stays so.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Stop {
    cancelled: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Stop {
    /// One that is due when it is cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// One that is due at `deadline`, or earlier if it is cancelled.
    pub fn at(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..Self::default() }
    }

    /// Makes it due now. It does not wait for the work to end.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether it was cancelled, or its deadline has come.
    pub fn is_due(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_due() { Err(Error::Stopped) } else { Ok(()) }
    }
}
