//! A fixed set of threads, each of which takes whichever zone is due first.

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

use tonic::Status;

use super::runner::{Next, Runner};
use crate::metrics::METRICS;

#[derive(Default)]
struct Queue {
    /// A zone that is being stepped is in no queue, so no two threads ever hold one.
    waiting: BTreeMap<(Instant, u64), Box<Runner>>,
    due_at: HashMap<u64, Instant>,
    is_stopping: bool,
    threads: u32,
}

pub(super) struct Pool {
    queue: Mutex<Queue>,
    changed: Condvar,
    ended: Condvar,
    numbers: AtomicU64,
}

impl Pool {
    pub fn start(threads: u32) -> std::io::Result<Arc<Pool>> {
        let pool = Arc::new(Pool {
            queue: Mutex::default(),
            changed: Condvar::new(),
            ended: Condvar::new(),
            numbers: AtomicU64::new(0),
        });
        for number in 0..threads {
            let pool = pool.clone();
            pool.queue.lock().threads += 1;
            std::thread::Builder::new().name(format!("zones-{number}")).spawn(move || pool.work())?;
        }
        Ok(pool)
    }

    pub fn next_number(&self) -> u64 {
        self.numbers.fetch_add(1, Ordering::Relaxed)
    }

    pub fn add(&self, runner: Runner) {
        self.put(&mut self.queue.lock(), Box::new(runner), Instant::now());
    }

    /// Brings a parked zone forward to now.
    pub fn hurry(&self, number: u64) {
        let queue = &mut *self.queue.lock();
        if let Some(runner) = queue.due_at.get(&number).and_then(|&due| queue.waiting.remove(&(due, number))) {
            self.put(queue, runner, Instant::now());
        }
    }

    pub fn stop(&self) {
        self.queue.lock().is_stopping = true;
        self.changed.notify_all();
    }

    pub fn wait_for_threads(&self, patience: Duration) {
        self.ended.wait_while_for(&mut self.queue.lock(), |queue| queue.threads > 0, patience);
    }

    fn put(&self, queue: &mut Queue, runner: Box<Runner>, due: Instant) {
        let number = runner.handle.number;
        queue.due_at.insert(number, due);
        queue.waiting.insert((due, number), runner);
        self.changed.notify_one();
    }

    fn work(&self) {
        let mut queue = self.queue.lock();
        while let Some(mut runner) = self.take_due(&mut queue) {
            match MutexGuard::unlocked(&mut queue, || self.step(&mut runner)) {
                Some(Next { parked_until: Some(deadline), .. }) if runner.handle.try_park(!runner.is_on_clock()) => {
                    self.put(&mut queue, runner, deadline)
                }
                Some(next) => self.put(&mut queue, runner, next.tick_at),
                None => MutexGuard::unlocked(&mut queue, || drop(runner)),
            }
        }
        queue.threads -= 1;
        self.ended.notify_all();
    }

    fn take_due(&self, queue: &mut MutexGuard<'_, Queue>) -> Option<Box<Runner>> {
        loop {
            match queue.waiting.first_key_value().map(|(&key, _)| key) {
                Some(key @ (due, number)) if due <= Instant::now() || queue.is_stopping => {
                    queue.due_at.remove(&number);
                    // Another thread must take over the watch on the next deadline.
                    self.changed.notify_one();
                    return queue.waiting.remove(&key);
                }
                Some((due, _)) => _ = self.changed.wait_until(queue, due),
                None if queue.is_stopping => return None,
                None => self.changed.wait(queue),
            }
        }
    }

    /// A tick that was half applied leaves a corrupt zone, so a panic ends it. The other zones go on.
    fn step(&self, runner: &mut Runner) -> Option<Next> {
        catch_unwind(AssertUnwindSafe(|| runner.step(Instant::now()))).unwrap_or_else(|_| {
            tracing::error!(zone = runner.handle.id(), "the zone has panicked, and will be restored");
            METRICS.zone_panics.get_or_create(&[("zone", runner.handle.id())]).inc();
            runner.handle.close(Status::unavailable("the zone has failed and is restarting; join again"));

            None
        })
    }
}
