//! What a zone keeps for those who look at it. It costs nothing while nobody does.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_proto::v1::ZoneStatus;
use aggrod_sim::Zone;
use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_wire::Picture;

const HAPPENINGS_MAX: usize = 512;
/// Happenings are kept for this long after a look.
const INTEREST: Duration = Duration::from_secs(3);
/// However many look, the zone is copied no more often than this.
const PICTURE_LIFE: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(super) struct Lookout {
    happenings: VecDeque<Event>,
    last: Option<(Instant, Arc<Picture>)>,
}

impl Lookout {
    pub fn note_tick(&mut self, zone: &Zone, now: Instant) {
        match &self.last {
            None => {}
            Some((time, _)) if now > *time + INTEREST => *self = Lookout::default(),
            Some(_) => {
                let latest = zone.all_events().iter().rev().filter(|event| is_notable(event)).take(HAPPENINGS_MAX);
                let latest: Vec<_> = latest.cloned().collect();
                self.happenings.drain(..(self.happenings.len() + latest.len()).saturating_sub(HAPPENINGS_MAX));
                self.happenings.extend(latest.into_iter().rev());
            }
        }
    }

    pub fn look(&mut self, zone: &Zone, status: ZoneStatus, now: Instant) -> Arc<Picture> {
        let is_fresh = |(time, picture): &(Instant, Arc<Picture>)| {
            now < *time + PICTURE_LIFE && picture.status.pace == status.pace
        };
        let last = self.last.take().filter(is_fresh);
        let take = || (now, Arc::new(Picture::of(zone, status, self.happenings.iter().cloned().collect())));
        self.last.insert(last.unwrap_or_else(take)).1.clone()
    }
}

fn is_notable(event: &Event) -> bool {
    match event.kind {
        EventKind::Decided { ref decision, .. } => *decision != Decision::Wait,
        EventKind::Died { .. } | EventKind::Swung { area: Some(_), .. } => true,
        EventKind::Word(ref word) => word.name.starts_with("encounter_"),
        _ => false,
    }
}
