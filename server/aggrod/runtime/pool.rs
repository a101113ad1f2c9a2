//! A set of threads, each of which takes whichever zone is due first. A thread that one zone keeps for long is replaced.

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

/// A thread that has been in one step for this long does not count among those that the pool should have.
const SLOW_STEP: Duration = Duration::from_millis(200);
/// Beyond those that it should have.
const SPARE_THREADS_MAX: usize = 64;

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
    /// When each step that is under way began.
    running: HashMap<u64, Instant>,
    is_stopping: bool,
    threads: usize,
}

impl Queue {
    fn able_threads(&self) -> usize {
        self.threads - self.running.values().filter(|began| began.elapsed() > SLOW_STEP).count()
    }
}

pub(super) struct Pool {
    queue: Mutex<Queue>,
    changed: Condvar,
    threads_wanted: usize,
    numbers: AtomicU64,
}

impl Pool {
    pub fn start(threads: u32) -> std::io::Result<Arc<Pool>> {
        let pool = Arc::new(Pool {
            queue: Mutex::default(),
            changed: Condvar::new(),
            threads_wanted: threads as usize,
            numbers: AtomicU64::new(0),
        });
        pool.fill_up()?;
        Ok(pool)
    }

    /// Starts threads in the place of those that are slow.
    pub fn fill_up(self: &Arc<Pool>) -> std::io::Result<()> {
        let mut queue = self.queue.lock();
        let has_work = !queue.is_stopping || !queue.waiting.is_empty();
        while has_work
            && queue.able_threads() < self.threads_wanted
            && queue.threads < self.threads_wanted + SPARE_THREADS_MAX
        {
            let pool = self.clone();
            std::thread::Builder::new().name(format!("zones-{}", queue.threads)).spawn(move || pool.work())?;
            queue.threads += 1;
        }
        Ok(())
    }

    /// When the step that a zone is in began.
    pub fn running_since(&self, number: u64) -> Option<Instant> {
        self.queue.lock().running.get(&number).copied()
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

    fn put(&self, queue: &mut Queue, job: Box<dyn Job>, due: Instant) {
        let number = job.number();
        queue.due_at.insert(number, due);
        queue.waiting.insert((due, number), job);
        self.changed.notify_one();
    }

    fn work(&self) {
        let mut queue = self.queue.lock();
        while let Some(mut job) = self.take_due(&mut queue) {
            queue.running.insert(job.number(), Instant::now());
            let next = MutexGuard::unlocked(&mut queue, || self.step(&mut *job));
            queue.running.remove(&job.number());
            match next {
                Some(Next { parked_until: Some(deadline), .. }) if job.try_park() => {
                    self.put(&mut queue, job, deadline)
                }
                Some(next) => self.put(&mut queue, job, next.tick_at),
                None => MutexGuard::unlocked(&mut queue, || drop(job)),
            }
            if queue.threads > self.threads_wanted && queue.able_threads() > self.threads_wanted {
                break;
            }
        }
        queue.threads -= 1;
        // Another must take over the watch on the next deadline.
        self.changed.notify_one();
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
