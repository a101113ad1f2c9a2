//! Zones in real time. They tick on a pool of threads, off the async workers, and wait for nothing: everything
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
mod kill_row;
mod loan;
mod lookout;
mod meter;
mod opening;
mod outbox;
mod pool;
mod recorder;
mod reel;
mod runner;
mod threat_meter;
mod write_buffer;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

pub use ending::{Ending, EndingKind};
pub use handle::{Offer, ZoneHandle};
pub use host::{HostBatch, HostLink, RESPONSES_WAITING_MAX};
pub use inbox::Message;
pub use instance::{INSTANCES_MAX, Instance, is_instance, template_of};
pub use journal::{Journal, Recording};
pub use kill_row::{KillRow, wall_ms};
pub use loan::Workers;
pub use meter::forget_metrics_of;
pub use opening::{Observer, Opening, RunnerConfig};
pub use outbox::{Frames, Outbox, Wishes};
pub use runner::STEPS_MAX;
pub use write_buffer::{Checkpoint, RestorePoint, WriteBuffer};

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

    pub fn are_all_well(&self) -> bool {
        self.open.iter().all(|zone| zone.is_running() && !zone.is_stuck())
    }

    /// To be called often, so that a long tick holds up no other zone.
    pub fn replace_slow_threads(&self) -> std::io::Result<()> {
        self.pool.fill_up()
    }

    /// Ends every stream, and lets the threads end once their zones have.
    pub fn close(&self) {
        self.open.iter().for_each(|zone| zone.close(Ending::unavailable("the server is shutting down")));
        self.pool.stop();
    }

    /// Once the zones have ended. It reports what is not written by then.
    pub fn finish_recordings(&self, patience: Duration) {
        if let Some(journal) = &self.config.journal {
            journal.wait_until_written(patience);
        }
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod view_tests;
