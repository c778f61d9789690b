//! How far the work on each document has come, for the page that waits for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

#[derive(Clone, Copy, Default)]
pub(crate) enum Step {
    #[default]
    Waiting,
    Reading,
    /// The share that is done, from 0 to 1.
    Checking(f64),
}

#[derive(Default)]
pub(crate) struct Progress(Mutex<Step>);

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    pub(crate) fn reach(&self, step: Step) {
        *lock(&self.0) = step;
    }
}

/// The work under way, by the names that the pages made up for it.
#[derive(Default)]
pub(crate) struct Jobs(Mutex<HashMap<String, Weak<Progress>>>);

impl Jobs {
    /// The job is listed for as long as its worker holds this.
    pub(crate) fn begin(&self, name: &str) -> Arc<Progress> {
        let (progress, mut jobs) = (Arc::default(), lock(&self.0));
        jobs.retain(|_, job| job.strong_count() > 0);
        jobs.insert(name.to_owned(), Arc::downgrade(&progress));
        progress
    }

    pub(crate) fn step(&self, name: &str) -> Option<Step> {
        let progress = lock(&self.0).get(name)?.upgrade()?;
        Some(*lock(&progress.0))
    }
}
