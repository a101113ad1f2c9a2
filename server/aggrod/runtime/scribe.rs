//! What a zone's thread notes of each tick: kills, checkpoints and its recording.

use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_sim::{Input, Zone};

use super::Habits;
use super::journal::Tape;
use super::vault::{Vault, wall_ms};

pub(super) struct Scribe {
    zone_id: &'static str,
    pub vault: Arc<Vault>,
    period: Duration,
    /// Set once something has happened that the last checkpoint lacks.
    pub checkpoint_at: Option<Instant>,
    /// Until the first tick of a zone that was restored: the time on the wall clock at which its timers stopped.
    stopped_at_ms: Option<u64>,
    tape: Option<Tape>,
}

impl Scribe {
    pub fn new(zone_id: &'static str, vault: Arc<Vault>, stopped_at_ms: Option<u64>, habits: &Habits) -> Scribe {
        let tape = habits.journal.clone().map(|journal| Tape::new(zone_id, journal));
        Scribe { zone_id, vault, period: habits.checkpoint_period, checkpoint_at: None, stopped_at_ms, tape }
    }

    pub fn owes_downtime(&self) -> bool {
        self.stopped_at_ms.is_some()
    }

    pub fn before_tick(&mut self, zone: &Zone, inputs: &mut Vec<Input>, now: Instant) {
        inputs.extend(self.stopped_at_ms.take().map(|time| Input::Downtime(wall_ms().saturating_sub(time))));
        self.tape.iter_mut().for_each(|tape| tape.before_tick(zone, inputs, now));
    }

    pub fn after_tick(&mut self, zone: &Zone, inputs: &[Input], now: Instant) {
        if !zone.kills().is_empty() {
            self.vault.add_kills(self.zone_id, zone);
        }
        if !inputs.is_empty() || !zone.events().is_empty() {
            self.checkpoint_at.get_or_insert(now + self.period);
        }
        self.tape.iter_mut().for_each(|tape| tape.after_tick(zone, inputs));
    }

    /// With no time, it takes whatever checkpoint is owed.
    pub fn checkpoint_if_due(&mut self, zone: &Zone, now: Option<Instant>) {
        if self.checkpoint_at.take_if(|&mut due| now.is_none_or(|now| now >= due)).is_some() {
            self.vault.add_checkpoint(zone);
        }
    }

    /// Another zone has taken the old one's place.
    pub fn start_over(&mut self, now: Instant) {
        self.tape.iter_mut().for_each(Tape::end);
        self.checkpoint_at = Some(now).filter(|_| self.stopped_at_ms.is_none());
    }
}
