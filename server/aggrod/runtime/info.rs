//! What any thread can read of a running zone. Its runner keeps this up to date.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use aggrod_content::{Content, ContentHash};
use aggrod_proto::v1::{Hosting, Pace, ZoneStatus};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::instance::{Instance, template_of};
use super::opening::Opening;
use super::write_buffer::WriteBuffer;

const ADMINS_MAX: usize = 64;
pub(super) const USUAL_PACE: Pace = Pace { paused: false, speed: 1.0 };

/// A zone's row, map and settings, with the content that they are part of.
#[derive(Clone)]
pub struct Definition {
    pub content: Arc<Content>,
    index: usize,
}

impl Definition {
    pub(super) fn of(content: Arc<Content>, id: &str) -> Definition {
        Definition { index: content.zones.iter().position(|known| known.id == template_of(id)).unwrap_or(0), content }
    }
}

impl std::ops::Deref for Definition {
    type Target = aggrod_content::Zone;

    fn deref(&self) -> &Self::Target {
        &self.content.zones[self.index]
    }
}

pub struct ZoneInfo {
    pub opened_at: std::time::Instant,
    id: &'static str,
    pub is_hosted: bool,
    pub instance: Option<Instance>,
    /// The last few names under which admins have asked to play.
    admins: Mutex<VecDeque<String>>,
    /// It has no player, not even one who may come back, and no host.
    pub(super) is_vacant: AtomicBool,
    /// Cancelled once it has taken its last checkpoint, or has been abandoned in the middle of a tick.
    pub(super) ending: CancellationToken,
    buffer: Arc<WriteBuffer>,
    pub(super) definition: Mutex<Definition>,
    /// Content for it to take at its next step, and the last that it could not take.
    pub(super) offered: Mutex<Option<Arc<Content>>>,
    pub(super) declined: Mutex<Option<ContentHash>>,
    pub(super) status: Mutex<ZoneStatus>,
}

impl ZoneInfo {
    pub(super) fn new(Opening { id, instance, zone, content, buffer, .. }: &Opening) -> ZoneInfo {
        let status = ZoneStatus {
            id: (*id).to_owned(),
            epoch: zone.epoch(),
            pace: Some(USUAL_PACE),
            hosting: if zone.terms().is_some() { Hosting::Away } else { Hosting::Unspecified }.into(),
            instance_of: instance.as_ref().map(|instance| instance.template.to_string()).unwrap_or_default(),
            ..ZoneStatus::default()
        };
        let definition = Definition::of(content.clone(), id).into();
        ZoneInfo {
            opened_at: std::time::Instant::now(),
            id,
            is_hosted: zone.terms().is_some(),
            instance: instance.clone(),
            admins: Mutex::default(),
            is_vacant: false.into(),
            ending: CancellationToken::new(),
            buffer: buffer.clone(),
            definition,
            offered: None.into(),
            declined: None.into(),
            status: status.into(),
        }
    }

    pub fn definition(&self) -> Definition {
        self.definition.lock().clone()
    }

    /// The newest that the zone has been given.
    pub fn content(&self) -> Arc<Content> {
        self.definition().content
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub(super) fn reported_status(&self) -> ZoneStatus {
        ZoneStatus { kills_waiting: self.buffer.kills_waiting() as u32, ..self.status.lock().clone() }
    }

    pub fn let_admin_in(&self, name: &str) {
        let mut admins = self.admins.lock();
        admins.truncate(ADMINS_MAX - 1);
        admins.push_front(name.to_owned());
    }

    pub fn expects_admin(&self, name: &str) -> bool {
        self.admins.lock().iter().any(|admin| admin == name)
    }

    pub fn kills_waiting(&self) -> usize {
        self.buffer.kills_waiting()
    }

    pub fn is_vacant(&self) -> bool {
        self.is_vacant.load(Ordering::Relaxed)
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_cancelled()
    }

    pub async fn ended(&self) {
        self.ending.cancelled().await;
    }
}
