//! Work that reads a zone on another thread, in the time between two ticks.
//!
//! Lending the zone costs nothing, where a copy of it would cost more than the work. The zone calls each loan in before it changes. What no
//! thread has begun by then it does itself, so it never waits behind a busy worker's queue.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use tokio::runtime::Handle;

type Work<T> = Box<dyn FnOnce(&mut T) + Send>;

/// With none, work is done at once.
#[derive(Clone, Default)]
pub struct Workers(pub Option<Handle>);

impl Workers {
    pub(super) fn count(&self) -> usize {
        self.0.as_ref().map_or(1, |workers| workers.metrics().num_workers())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Length {
    /// It runs among the connections, so those that it wakes need no other thread woken.
    Short,
    Long,
}

/// `T` is what the work keeps from one time to the next.
#[derive(Default)]
pub(super) struct Loan<T>(Arc<Mutex<Slot<T>>>);

#[derive(Default)]
struct Slot<T> {
    kept: T,
    work: Option<Work<T>>,
    has_panicked: bool,
}

impl<T> Slot<T> {
    fn run(&mut self) {
        if let Some(work) = self.work.take() {
            self.has_panicked = true;
            work(&mut self.kept);
            self.has_panicked = false;
        }
    }
}

impl<T: Send + 'static> Loan<T> {
    pub fn start(&self, workers: &Workers, length: Length, work: impl FnOnce(&mut T) + Send + 'static) {
        self.settled().work = Some(Box::new(work));
        let slot = self.0.clone();
        // Whoever else has the lock sees to the work.
        let run = move || slot.try_lock().map(|mut slot| slot.run()).unwrap_or_default();
        match (&workers.0, length) {
            (None, _) => run(),
            (Some(workers), Length::Short) => drop(workers.spawn(async move { run() })),
            (Some(workers), Length::Long) => drop(workers.spawn_blocking(run)),
        }
    }

    /// Once this returns, the work is done and has dropped all that it held.
    pub fn call_in<U>(&self, read: impl FnOnce(&mut T) -> U) -> U {
        read(&mut self.settled().kept)
    }

    /// Work that is under way is waited for, and any other is dropped.
    pub fn cancel(&self) {
        self.0.lock().work = None;
    }

    fn settled(&self) -> MutexGuard<'_, Slot<T>> {
        let mut slot = self.0.lock();
        // The zone then fails, as if that had happened on its own thread.
        assert!(!slot.has_panicked, "work on the zone has panicked on another thread");
        slot.run();
        slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_done_once_by_whoever_comes_to_it_first() {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let (workers, loan, lent) = (Workers(Some(runtime.handle().clone())), Loan::<u32>::default(), Arc::new(7));
        for is_worker_first in [false, true] {
            let own = lent.clone();
            loan.start(&workers, Length::Short, move |sum| *sum += *own);
            if is_worker_first {
                runtime.block_on(tokio::task::yield_now());
            }
            assert_eq!(Arc::strong_count(&lent) == 1, is_worker_first);
            loan.call_in(|_| ());
            assert_eq!(Arc::strong_count(&lent), 1);
        }
        assert_eq!(loan.call_in(|sum| *sum), 14);

        loan.start(&workers, Length::Short, |_| panic!());
        runtime.block_on(tokio::task::yield_now());
        assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| loan.call_in(|_| ()))).is_err());
    }
}
