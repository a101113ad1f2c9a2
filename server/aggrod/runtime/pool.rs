//! A fixed set of threads, each of which takes whichever zone is due first.

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

pub(super) struct Next {
    pub tick_at: Instant,
    /// Until then nothing will happen, unless a message comes.
    pub parked_until: Option<Instant>,
}

/// A zone, as the pool knows it.
pub(super) trait Job: Send {
    /// From [`Pool::next_number`].
    fn number(&self) -> u64;

    /// Returns `None` once it has ended.
    fn step(&mut self, now: Instant) -> Option<Next>;

    /// Fails if there is something to see to. Otherwise, whatever comes next must call [`Pool::hurry`].
    fn try_park(&self) -> bool;

    /// Its step has panicked, and it gets no other.
    fn fail(&self);
}

#[derive(Default)]
struct Queue {
    /// A zone that is being stepped is in no queue, so no two threads ever hold one.
    waiting: BTreeMap<(Instant, u64), Box<dyn Job>>,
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

    pub fn add(&self, job: impl Job + 'static) {
        self.put(&mut self.queue.lock(), Box::new(job), Instant::now());
    }

    /// Brings a parked zone forward to now.
    pub fn hurry(&self, number: u64) {
        let queue = &mut *self.queue.lock();
        if let Some(job) = queue.due_at.get(&number).and_then(|&due| queue.waiting.remove(&(due, number))) {
            self.put(queue, job, Instant::now());
        }
    }

    pub fn stop(&self) {
        self.queue.lock().is_stopping = true;
        self.changed.notify_all();
    }

    pub fn wait_for_threads(&self, patience: Duration) {
        self.ended.wait_while_for(&mut self.queue.lock(), |queue| queue.threads > 0, patience);
    }

    fn put(&self, queue: &mut Queue, job: Box<dyn Job>, due: Instant) {
        let number = job.number();
        queue.due_at.insert(number, due);
        queue.waiting.insert((due, number), job);
        self.changed.notify_one();
    }

    fn work(&self) {
        let mut queue = self.queue.lock();
        while let Some(mut job) = self.take_due(&mut queue) {
            match MutexGuard::unlocked(&mut queue, || self.step(&mut *job)) {
                Some(Next { parked_until: Some(deadline), .. }) if job.try_park() => {
                    self.put(&mut queue, job, deadline)
                }
                Some(next) => self.put(&mut queue, job, next.tick_at),
                None => MutexGuard::unlocked(&mut queue, || drop(job)),
            }
        }
        queue.threads -= 1;
        self.ended.notify_all();
    }

    fn take_due(&self, queue: &mut MutexGuard<'_, Queue>) -> Option<Box<dyn Job>> {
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
    fn step(&self, job: &mut dyn Job) -> Option<Next> {
        catch_unwind(AssertUnwindSafe(|| job.step(Instant::now()))).unwrap_or_else(|_| {
            job.fail();

            None
        })
    }
}
