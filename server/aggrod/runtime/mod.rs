//! Zones in real time. They tick on a fixed pool of threads, off the async workers, and wait for nothing: everything
//! comes in through a bounded inbox and goes out through bounded outboxes.

mod audience;
mod client;
mod clock;
mod decision_log;
mod ending;
mod handle;
mod host;
mod inbox;
mod info;
mod instance;
mod journal;
mod lookout;
mod meter;
mod opening;
mod outbox;
mod pool;
mod recorder;
mod runner;
mod write_buffer;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

pub use ending::{Ending, EndingKind};
pub use handle::ZoneHandle;
pub use host::{HostBatch, HostLink};
pub use inbox::Message;
pub use instance::{INSTANCES_MAX, Instance, is_instance, template_of};
pub use journal::{Journal, Recording};
pub use opening::{Observer, Opening, RunnerConfig};
pub use outbox::{Frames, Outbox};
pub use runner::STEPS_MAX;
pub use write_buffer::{Checkpoint, KillRow, RestorePoint, WriteBuffer, wall_ms};

pub struct Zones {
    open: DashMap<String, Arc<ZoneHandle>>,
    pool: Arc<pool::Pool>,
    config: RunnerConfig,
}

impl Zones {
    pub fn start(threads: u32, config: RunnerConfig) -> std::io::Result<Zones> {
        Ok(Zones { open: DashMap::new(), pool: pool::Pool::start(threads)?, config })
    }

    pub fn remove(&self, id: &str, reason: Ending) -> Option<Arc<ZoneHandle>> {
        self.open.remove(id).map(|(_, zone)| zone).inspect(|zone| zone.close(reason))
    }

    /// Starts ticking a zone, in place of any other with its id.
    pub fn open(&self, opening: Opening) {
        let runner = runner::Runner::new(opening, self.pool.clone(), self.config.clone());
        let handle = Arc::new(ZoneHandle::of(&runner));
        self.pool.add(runner);
        if let Some(old) = self.open.insert(handle.id().to_owned(), handle) {
            old.close(Ending::unavailable("the zone has restarted; join again"));
        }
    }

    pub fn get(&self, id: &str) -> Option<Arc<ZoneHandle>> {
        self.open.get(id).map(|entry| entry.clone())
    }

    /// In the order of their ids.
    pub fn all(&self) -> Vec<Arc<ZoneHandle>> {
        let mut all: Vec<_> = self.open.iter().map(|entry| entry.clone()).collect();
        all.sort_by(|a, b| a.id().cmp(b.id()));
        all
    }

    pub fn are_all_running(&self) -> bool {
        self.open.iter().all(|zone| zone.is_running())
    }

    /// Ends every stream, and lets the threads end once their zones have.
    pub fn close(&self) {
        self.open.iter().for_each(|zone| zone.close(Ending::unavailable("the server is shutting down")));
        self.pool.stop();
    }

    /// After [`Zones::close`]: until each zone has taken its last checkpoint, and its recording is written.
    pub fn wait_until_closed(&self, patience: Duration) {
        self.pool.wait_for_threads(patience / 2);
        if let Some(journal) = &self.config.journal {
            journal.wait_until_written(patience / 2);
        }
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod view_tests;
