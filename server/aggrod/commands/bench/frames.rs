//! Every player's frames, built as a server would and not sent.

use std::time::{Duration, Instant};

use aggrod_sim::internals::{Crowd, EventBatch};
use aggrod_sim::{Update, View, Zone};
use aggrod_wire::Encoder;
use serde::Serialize;

const TICKS_PER_FRAME: u64 = 2;

#[derive(Default)]
pub(super) struct Viewers {
    views: Vec<View>,
    batch: EventBatch,
    crowd: Crowd,
    update: Update,
    encoder: Encoder,
    frames: u64,
    bytes: u64,
    time: Duration,
}

#[derive(Serialize)]
pub(super) struct Figures {
    pub bytes: f64,
    pub build_us: f64,
}

impl Viewers {
    pub fn note_tick(&mut self, zone: &Zone) {
        self.batch.extend(zone.all_events());
        if !zone.current_tick().is_multiple_of(TICKS_PER_FRAME) {
            return;
        }
        // The first frames are snapshots, and are left out.
        let is_first = self.views.is_empty();
        if is_first {
            self.views = zone.players().map(View::new).collect();
        }
        let (start, mut bytes) = (Instant::now(), 0);
        self.crowd.forget();
        self.encoder.begin(&self.batch, None);
        for view in &mut self.views {
            view.update_from(zone, &self.batch, &mut self.crowd, &mut self.update);
            bytes += self.encoder.frame(zone, &self.batch, &self.update, Default::default(), true).len() as u64;
        }
        self.batch.clear();
        if !is_first {
            (self.frames, self.bytes, self.time) =
                (self.frames + self.views.len() as u64, self.bytes + bytes, self.time + start.elapsed());
        }
    }

    /// Of the mean frame.
    pub fn figures(&self) -> Option<Figures> {
        let each = |total: f64| total / self.frames as f64;
        (self.frames > 0)
            .then(|| Figures { bytes: each(self.bytes as f64), build_us: each(self.time.as_secs_f64() * 1e6) })
    }
}
