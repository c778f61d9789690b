//! Work in parallel whose results are taken in order, with few of them in memory.

use std::collections::VecDeque;
use std::sync::{Mutex, mpsc};

use crate::error::Result;

/// How many items a thread may be ahead by. With fewer, one long item soon idles the other threads.
const AHEAD: usize = 4;

/// Runs `work` on `threads` and hands the results to `take` in the order of `items`. At most
/// `AHEAD * threads` items are begun and not yet taken.
pub(super) fn in_order<I: Sync, T: Send>(
    items: &[I],
    threads: usize,
    work: impl Fn(&I) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<()>,
) -> Result<()> {
    let (jobs, queue) = mpsc::channel::<(&I, mpsc::Sender<T>)>();
    let queue = Mutex::new(queue);
    let next = || queue.lock().ok()?.recv().ok();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((item, result)) = next()
                    && result.send(work(item)).is_ok()
                {}
            });
        }
        // It owns `jobs`, so that the threads end however this closure does.
        let mut handed_out = items.iter().map(move |item| {
            let (sender, result) = mpsc::channel();
            let _ = jobs.send((item, sender));
            result
        });
        let mut window: VecDeque<_> = handed_out.by_ref().take(AHEAD * threads).collect();
        for at in 0.. {
            // A result is missing only if `work` panicked, which the scope passes on.
            let Some(Ok(result)) = window.pop_front().map(|result| result.recv()) else { break };
            take(at, result)?;
            window.extend(handed_out.next());
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;
    use crate::error::Error;

    const THREADS: usize = 3;
    const WINDOW: usize = AHEAD * THREADS;

    #[test]
    fn a_slow_item_lets_only_a_window_of_others_be_begun() {
        let items: Vec<usize> = (0..2000).collect();
        let (finished, taken) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = |&item: &usize| {
            let ahead = item - taken.load(SeqCst);
            while item == 0 && finished.load(SeqCst) < WINDOW - 1 {
                std::thread::yield_now();
            }
            finished.fetch_add(1, SeqCst);
            (item, ahead)
        };
        let mut furthest = 0;
        let take = |at, (item, ahead): (usize, usize)| {
            assert_eq!((at, item), (taken.fetch_add(1, SeqCst), at));
            furthest = furthest.max(ahead);
            Ok(())
        };
        in_order(&items, THREADS, work, take).unwrap();
        assert_eq!((taken.into_inner(), furthest), (items.len(), WINDOW - 1));
    }

    #[test]
    fn a_failure_ends_the_work() {
        let begun = AtomicUsize::new(0);
        let work = |(): &()| begun.fetch_add(1, SeqCst);
        let failed = in_order(&[(); 2000], THREADS, work, |_, _| Err(Error::Input("full".into())));
        assert!(matches!(failed, Err(Error::Input(_))));
        assert!(begun.into_inner() <= WINDOW);
    }

    #[test]
    #[should_panic = "a scoped thread panicked"]
    fn a_panic_is_passed_on_and_leaves_nobody_waiting() {
        let items: Vec<usize> = (0..100).collect();
        let _ = in_order(&items, THREADS, |&item| assert!(item < 20), |_, ()| Ok(()));
    }
}
