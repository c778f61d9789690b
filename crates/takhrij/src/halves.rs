//! Doing one question's work on two threads.
//!
//! This is not rayon, whose waiting workers take other jobs: a short trace could end up under an audit.

use std::{panic, thread};

/// Fewer items than this are not worth a thread.
const FEW: usize = 6;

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
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if items.len() < FEW {
        return items.iter().map(work).collect();
    }
    // Neighbours tend to cost alike, so the threads take turns.
    let half = |first: usize| items.iter().skip(first).step_by(2).map(&work).collect::<Vec<_>>();
    let (odd, even) = both(|| half(1), || half(0));
    itertools::interleave(even, odd).collect()
}

/// As [`map`], for `work` that changes the items.
pub(crate) fn each<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Sync) {
    let (odd, even): (Vec<_>, Vec<_>) =
        items.iter_mut().enumerate().partition(|(at, _)| at % 2 == 1);
    let half = |items: Vec<(usize, &mut T)>| items.into_iter().for_each(|(_, item)| work(item));
    both(|| half(odd), || half(even));
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_items() {
        let items: Vec<u32> = (0..21).collect();
        assert_eq!(super::map(&items, |item| item + 1), Vec::from_iter(1..22));
    }
}
