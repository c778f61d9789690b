//! Answers that are worked out once, for threads to share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

pub(crate) struct Memo<T> {
    known: Mutex<FxHashMap<String, Arc<T>>>,
    /// It starts afresh when it has so many.
    most: usize,
}

impl<T> Memo<T> {
    pub(crate) fn of_at_most(most: usize) -> Self {
        Self { known: Mutex::default(), most }
    }

    pub(crate) fn get(&self, key: &str, work: impl FnOnce() -> T) -> Arc<T> {
        let known = self.known().get(key).cloned();
        known.unwrap_or_else(|| self.keep(key, work()))
    }

    /// As [`Self::get`], for `work` that may fail. A failure is not kept.
    pub(crate) fn try_get<E>(
        &self,
        key: &str,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let known = self.known().get(key).cloned();
        known.map_or_else(|| Ok(self.keep(key, work()?)), Ok)
    }

    fn keep(&self, key: &str, value: T) -> Arc<T> {
        let (value, mut known) = (Arc::new(value), self.known());
        if known.len() >= self.most {
            known.clear();
        }
        known.insert(key.to_owned(), value.clone());
        value
    }

    fn known(&self) -> MutexGuard<'_, FxHashMap<String, Arc<T>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_kept_until_the_memo_is_full() {
        let memo = Memo::of_at_most(2);
        let asked = [("a", 1), ("a", 2), ("b", 3), ("c", 4), ("a", 5)];
        assert_eq!(asked.map(|(key, value)| *memo.get(key, || value)), [1, 1, 3, 4, 5]);
    }
}
