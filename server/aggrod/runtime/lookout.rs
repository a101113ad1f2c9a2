//! What a zone keeps for those who look at it. It costs nothing while nobody does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_proto::v1 as pb;
use aggrod_sim::Zone;
use aggrod_wire::{Happenings, Picture};

/// Happenings are kept for this long after a look.
const INTEREST: Duration = Duration::from_secs(3);
/// However many look, the zone is copied no more often than this.
const PICTURE_LIFE: Duration = Duration::from_millis(80);
/// After the last look. A page that was closed must not pause a zone for its players the next day.
const BREAKPOINT_LIFE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Lookout {
    happenings: Happenings,
    last: Option<(Instant, Arc<Picture>)>,
    breakpoints: Vec<pb::Breakpoint>,
    breakpoints_until: Option<Instant>,
    /// The one that the last tick has met.
    met: Option<pb::Happening>,
}

impl Lookout {
    /// Gives whether the tick has met a breakpoint.
    pub fn note_tick(&mut self, zone: &Zone, now: Instant) -> bool {
        match &self.last {
            None => {}
            Some((time, _)) if now > *time + INTEREST => self.start_over(),
            Some(_) => self.happenings.note_tick(zone),
        }
        if self.breakpoints_until.take_if(|until| now > *until).is_some() {
            self.breakpoints.clear();
        }
        self.met = aggrod_wire::breakpoint_met(zone, &self.breakpoints);
        self.met.is_some()
    }

    pub fn start_over(&mut self) {
        (self.happenings, self.last) = Default::default();
    }

    pub fn set_breakpoints(&mut self, breakpoints: Vec<pb::Breakpoint>, now: Instant) {
        (self.breakpoints, self.breakpoints_until) = (breakpoints, Some(now + BREAKPOINT_LIFE));
    }

    pub fn look(&mut self, zone: &Zone, status: pb::ZoneStatus, now: Instant) -> Arc<Picture> {
        self.breakpoints_until = Some(now + BREAKPOINT_LIFE);
        let is_fresh = |(time, picture): &(Instant, Arc<Picture>)| {
            now < *time + PICTURE_LIFE && picture.status.pace == status.pace && picture.breakpoints == self.breakpoints
        };
        let last = self.last.take().filter(is_fresh);
        let take = || {
            let mut picture = Picture::of(zone, status, self.happenings.to_vec());
            (picture.breakpoints, picture.paused_by) = (self.breakpoints.clone(), self.met.clone());
            (now, Arc::new(picture))
        };
        let last = last.unwrap_or_else(take);
        self.last.insert(last).1.clone()
    }
}
