//! Doing one question's work on two threads.
//!
//! This is not rayon, whose waiting workers take other jobs: a short trace could end up under an audit.

use std::sync::Mutex;
use std::{iter, panic, thread};

use itertools::Itertools;

/// Fewer items than this are not worth a thread.
const FEW: usize = 4;

pub(crate) fn both<A: Send, B>(
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B,
) -> (A, B) {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        (one.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), other)
    })
}

/// `work` on each of the `items`, in their order.
pub(crate) fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items = items.into_iter();
    if items.len() < FEW {
        return items.map(work).collect();
    }
    // Items differ much in cost, so each thread takes the next as it gets free.
    let items = Mutex::new(items.enumerate());
    let next = || items.lock().ok()?.next();
    let share = || Vec::from_iter(iter::from_fn(next).map(|(at, item)| (at, work(item))));
    let (one, other) = both(share, share);
    one.into_iter().merge_by(other, |a, b| a.0 < b.0).map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_items() {
        let items: Vec<u32> = (0..21).collect();
        assert_eq!(super::map(&items, |item| item + 1), Vec::from_iter(1..22));
    }
}
