//! Zones in real time. They tick on a fixed pool of threads, off the async workers, and wait for nothing: everything
//! comes in through a bounded inbox and goes out through bounded outboxes.

mod audience;
mod client;
mod clock;
mod decision_log;
mod handle;
mod host;
mod instance;
mod journal;
mod lookout;
mod meter;
mod outbox;
mod pool;
mod runner;
mod scribe;
mod vault;

use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use aggrod_sim::Zone;
use dashmap::DashMap;

use tonic::Status;

pub use handle::{Message, ZoneHandle};
pub use host::{HostBatch, HostLink};
pub use instance::{INSTANCES_MAX, Instance, is_instance, template_of};
pub use journal::{Journal, Recording};
pub use outbox::{Frames, Outbox};
pub use runner::STEPS_MAX;
pub use vault::{Checkpoint, KillRow, Remains, Vault, wall_ms};

/// Called after every tick of every zone.
pub type Observer = Arc<dyn Fn(&Zone) + Send + Sync>;

/// What is the same for every zone of a server.
#[derive(Clone)]
pub struct Habits {
    pub ticks_per_frame: u32,
    pub reconnect_grace: Duration,
    pub checkpoint_period: Duration,
    pub journal: Option<Arc<Journal>>,
    pub observer: Option<Observer>,
}

/// A zone that is ready to run.
pub struct Opening {
    pub id: &'static str,
    pub instance: Option<Instance>,
    pub zone: Zone,
    /// The newest, which a restored zone may have yet to take.
    pub content: Arc<Content>,
    pub vault: Arc<Vault>,
    /// The time on the wall clock at which its respawn timers stopped, if it has any from before.
    pub stopped_at_ms: Option<u64>,
}

pub struct Zones {
    open: DashMap<String, Arc<ZoneHandle>>,
    pool: Arc<pool::Pool>,
    habits: Habits,
}

impl Zones {
    pub fn start(threads: u32, habits: Habits) -> std::io::Result<Zones> {
        Ok(Zones { open: DashMap::new(), pool: pool::Pool::start(threads)?, habits })
    }

    pub fn remove(&self, id: &str, reason: Status) -> Option<Arc<ZoneHandle>> {
        self.open.remove(id).map(|(_, zone)| zone).inspect(|zone| zone.close(reason))
    }

    /// Starts ticking a zone, in place of any other with its id.
    pub fn open(&self, opening: Opening) {
        let handle = Arc::new(ZoneHandle::new(&opening, self.pool.clone()));
        self.pool.add(runner::Runner::new(opening, handle.clone(), self.habits.clone()));
        if let Some(old) = self.open.insert(handle.id().to_owned(), handle) {
            old.close(Status::unavailable("the zone has restarted; join again"));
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
        self.open.iter().for_each(|zone| zone.close(Status::unavailable("the server is shutting down")));
        self.pool.stop();
    }

    /// After [`Zones::close`]: until each zone has taken its last checkpoint, and its recording is written.
    pub fn wait_until_closed(&self, patience: Duration) {
        self.pool.wait_for_threads(patience / 2);
        self.habits.journal.iter().for_each(|journal| journal.wait_until_written(patience / 2));
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod view_tests;
