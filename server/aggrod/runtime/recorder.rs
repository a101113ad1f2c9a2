//! What a zone's thread notes of each tick: kills, checkpoints and its recording.

use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_sim::{Input, Zone};

use super::info::ZoneInfo;
use super::journal::ZoneJournal;
use super::kill_row::wall_ms;
use super::loan::{Length, Loan, Workers};
use super::opening::RunnerConfig;
use super::write_buffer::WriteBuffer;

pub(super) struct Recorder {
    zone_id: &'static str,
    pub buffer: Arc<WriteBuffer>,
    period: Duration,
    /// Set once something has happened that the last checkpoint lacks.
    pub checkpoint_at: Option<Instant>,
    /// Until the first tick of a zone that was restored: the time on the wall clock at which its timers stopped.
    stopped_at_ms: Option<u64>,
    journal: Option<ZoneJournal>,
    workers: Workers,
    /// With the checkpoint that it has made, until that is called in.
    saving: Loan<Option<Arc<[u8]>>>,
}

impl Recorder {
    pub fn new(
        zone_id: &'static str,
        buffer: Arc<WriteBuffer>,
        stopped_at_ms: Option<u64>,
        config: &RunnerConfig,
    ) -> Recorder {
        let journal = config.journal.clone().map(|journal| ZoneJournal::new(zone_id, journal));
        Recorder {
            zone_id,
            buffer,
            period: config.checkpoint_period,
            checkpoint_at: None,
            stopped_at_ms,
            journal,
            workers: config.workers.clone(),
            saving: Loan::default(),
        }
    }

    pub fn owes_downtime(&self) -> bool {
        self.stopped_at_ms.is_some()
    }

    pub fn before_tick(&mut self, zone: &Zone, inputs: &mut Vec<Input>, now: Instant) {
        inputs.extend(self.stopped_at_ms.take().map(|time| Input::Downtime(wall_ms().saturating_sub(time))));
        if let Some(journal) = &mut self.journal {
            journal.before_tick(zone, inputs, now);
        }
    }

    pub fn after_tick(&mut self, zone: &Zone, inputs: &[Input], now: Instant) {
        if !zone.kills().is_empty() {
            self.buffer.add_kills(self.zone_id, zone);
        }
        if !inputs.is_empty() || !zone.all_events().is_empty() {
            self.checkpoint_at.get_or_insert(now + self.period);
        }
        if let Some(journal) = &mut self.journal {
            journal.after_tick(zone, inputs);
        }
    }

    /// With no time, it takes whatever checkpoint is owed.
    pub fn checkpoint_if_due(&mut self, zone: &Arc<Zone>, info: &Arc<ZoneInfo>, now: Option<Instant>) {
        if self.checkpoint_at.take_if(|&mut due| now.is_none_or(|now| now >= due)).is_some() {
            let (zone, info, buffer) = (zone.clone(), info.clone(), self.buffer.clone());
            self.saving.start(&self.workers, Length::Long, move |state| {
                *state = Some(buffer.add_checkpoint(&zone, || info.has_ended()))
            });
        }
    }

    /// Once this returns, no checkpoint is being made. It gives the one that has been made since it was last called.
    pub fn call_in(&self) -> Option<Arc<[u8]>> {
        self.saving.call_in(Option::take)
    }

    pub fn cancel(&self) {
        self.saving.cancel();
    }

    /// Another zone has taken the old one's place.
    pub fn start_over(&mut self, now: Instant) {
        if let Some(journal) = &mut self.journal {
            journal.end();
        }
        self.checkpoint_at = Some(now).filter(|_| self.stopped_at_ms.is_none());
    }
}
