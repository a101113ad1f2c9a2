//! Watching each zone's ticks from outside, as a zone that is stuck can say nothing itself.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::runtime::{ZoneHandle, forget_metrics_of};

const PERIOD: Duration = Duration::from_millis(100);

struct Watched {
    zone: Arc<ZoneHandle>,
    /// It counts its own rounds, and not the time, so that a process that was frozen abandons nothing as it wakes.
    rounds_stuck: u32,
}

/// Never returns.
pub(super) async fn run(service: &Service, tick_timeout: Duration) {
    let mut watched = HashMap::<&'static str, Watched>::new();
    loop {
        tokio::time::sleep(PERIOD).await;
        if let Err(error) = service.zones.replace_slow_threads() {
            tracing::error!(%error, "cannot start a thread in the place of one that a slow zone has");
        }
        for zone in service.zones.all() {
            let entry = watched.entry(zone.id()).or_insert_with(|| Watched { zone: zone.clone(), rounds_stuck: 0 });
            if !Arc::ptr_eq(&entry.zone, &zone) {
                *entry = Watched { zone, rounds_stuck: 0 };
            }
            entry.look(tick_timeout);
        }
        watched.retain(|&id, entry| {
            let is_gone = entry.zone.has_ended() && service.zones.get(id).is_none();
            is_gone.then(|| forget_metrics_of(id)).is_none()
        });
    }
}

impl Watched {
    fn look(&mut self, tick_timeout: Duration) {
        let (zone, age) = (self.zone.id(), self.zone.tick_age());
        METRICS.tick_age_seconds.get_or_create(&[("zone", zone)]).set(age.as_secs_f64());
        METRICS.queue_depth.get_or_create(&[("zone", zone), ("queue", "kills")]).set(self.zone.kills_waiting() as i64);
        if !self.zone.is_stuck() {
            if std::mem::take(&mut self.rounds_stuck) > 0 {
                tracing::info!(zone, "the zone's long tick has ended");
            }
            return;
        }
        self.rounds_stuck += 1;
        if self.rounds_stuck == 1 {
            tracing::error!(zone, seconds = age.as_secs(), "the zone is stuck in one tick; the others go on");
        }
        if age >= tick_timeout && PERIOD * self.rounds_stuck >= tick_timeout / 2 && !self.zone.has_ended() {
            tracing::error!(zone, seconds = age.as_secs(), "abandoning the zone's tick, and restoring the zone");
            METRICS.zones_abandoned.inc();
            self.zone.abandon();
        }
    }
}
