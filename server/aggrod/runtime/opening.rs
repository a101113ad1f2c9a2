//! What a zone is started with.

use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use aggrod_sim::Zone;

use super::instance::Instance;
use super::journal::Journal;
use super::loan::Workers;
use super::write_buffer::WriteBuffer;

/// Called after every tick of every zone.
pub type Observer = Arc<dyn Fn(&Zone) + Send + Sync>;

/// What is the same for every zone of a server.
#[derive(Clone)]
pub struct RunnerConfig {
    pub ticks_per_frame: u32,
    pub reconnect_grace: Duration,
    pub checkpoint_period: Duration,
    /// How much of its past a zone keeps.
    pub rewind: Duration,
    pub journal: Option<Arc<Journal>>,
    /// They build frames and checkpoints.
    pub workers: Workers,
    pub observer: Option<Observer>,
}

/// A zone that is ready to run.
pub struct Opening {
    pub id: &'static str,
    pub instance: Option<Instance>,
    pub zone: Zone,
    /// The newest, which a restored zone may have yet to take.
    pub content: Arc<Content>,
    pub buffer: Arc<WriteBuffer>,
    /// The time on the wall clock at which its respawn timers stopped, if it has any from before.
    pub stopped_at_ms: Option<u64>,
}
