//! Threads with a bounded queue. Long texts have a lane of their own, so short ones pass them.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use takhrij::Stop;
use takhrij_messages::msg;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use crate::failure::{Failure, Result};
use crate::limits::ANSWER_TIME;

pub(super) struct Lane {
    /// A pool of its own also keeps a job's parallel parts off the other lane.
    threads: rayon::ThreadPool,
    places: Arc<Semaphore>,
    /// In the queue and at work together.
    time: Duration,
}

/// A client that hangs up, and the time limit, both drop the future that holds this.
struct CancelOnDrop(Stop);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Lane {
    pub(super) fn new(threads: usize, queue: usize) -> io::Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20);
        let places = Arc::new(Semaphore::new(threads + queue));
        Ok(Self { threads: pool.build().map_err(io::Error::other)?, places, time: ANSWER_TIME })
    }

    pub(super) fn allowing(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// The job's [`Stop`] is due as soon as nobody waits for its answer.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T> {
        let place = self
            .places
            .clone()
            .try_acquire_owned()
            .map_err(|_| Failure::busy(msg!(server_busy)))?;
        let (sender, answer) = oneshot::channel();
        let stop = Stop::new();
        let _waiting = CancelOnDrop(stop.clone());
        self.threads.spawn_fifo(move || {
            let done = (!stop.is_due()).then(|| catch_unwind(AssertUnwindSafe(|| job(&stop))));
            drop(place);
            if let Some(Ok(done)) = done {
                let _ = sender.send(done);
            }
        });
        match timeout(self.time, answer).await {
            Ok(done) => done.map_err(|_| Failure::fault(msg!(request_failed))),
            Err(_) => Err(Failure::busy(msg!(answer_late, seconds = self.time.as_secs()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_full_lane_refuses_and_holds_up_no_other() {
        let (heavy, light) = (Lane::new(1, 1).unwrap(), Lane::new(1, 1).unwrap());
        let (release, held) = mpsc::channel::<()>();
        let others = async {
            assert_eq!(heavy.run(|_| 3).await.unwrap_err().status, 503);
            assert_eq!(light.run(|_| 4).await.unwrap(), 4);
            drop(release);
        };
        let (first, second, ()) = tokio::join!(biased; heavy.run(move |_| held.recv().is_err()), heavy.run(|_| 2), others);
        assert_eq!((first.unwrap(), second.unwrap()), (true, 2));
    }

    #[tokio::test]
    async fn a_job_that_nobody_waits_for_is_stopped_and_the_next_is_answered() {
        let lane = Lane::new(1, 1).unwrap();
        let (begin, begun) = oneshot::channel();
        let endless = lane.run(|stop| {
            begin.send(stop.is_due()).unwrap();
            while !stop.is_due() {
                std::thread::yield_now();
            }
        });
        tokio::select! {
            ended = endless => panic!("it ended while it was waited for: {ended:?}"),
            was_due = begun => assert!(!was_due.unwrap()),
        }
        assert!(!lane.run(Stop::is_due).await.unwrap());
    }

    #[tokio::test]
    async fn a_fault_in_one_job_leaves_the_lane_working() {
        let lane = Lane::new(1, 0).unwrap();
        assert_eq!(lane.run::<()>(|_| panic!("a fault")).await.unwrap_err().status, 500);
        assert_eq!(lane.run(|_| 1).await.unwrap(), 1);
    }
}
