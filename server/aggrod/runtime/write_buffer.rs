//! What must outlast a zone's runner: its last checkpoint and its kills. The zone puts them here, and never waits; they
//! are written to the database from here, and a zone that has panicked is restored from here.

use std::collections::VecDeque;
use std::sync::Arc;

use aggrod_content::Content;
use aggrod_sim::Zone;
use parking_lot::Mutex;

use super::kill_row::{KillRow, wall_ms};

#[derive(Clone)]
pub struct Checkpoint {
    pub epoch: u64,
    pub tick: u64,
    pub taken_at_ms: u64,
    /// It reflects the kills up to this one.
    pub last_kill: u64,
    pub state: Arc<[u8]>,
    pub contents: Vec<Arc<Content>>,
}

/// All that a zone is restored from.
#[derive(Clone, Default)]
pub struct RestorePoint {
    pub checkpoint: Option<Checkpoint>,
    /// In order: those after the checkpoint's, and those whose timers may still run.
    pub kills: Vec<KillRow>,
}

#[derive(Default)]
struct Held {
    restore_point: RestorePoint,
    /// The last sequence that it has given.
    last_kill: u64,
    /// Where the ledger in the database ends, as far as it knows.
    ledger_end: u64,
    unconfirmed: VecDeque<KillRow>,
    /// So many of those were in a statement whose answer was lost, so a reader may have seen them.
    unanswered: usize,
    /// Those that the database has refused. They have no sequence until they are tried again.
    refused: Vec<KillRow>,
    is_checkpoint_unwritten: bool,
    /// The epoch and tick of the last checkpoint that it has committed.
    written: Option<(u64, u64)>,
}

impl Held {
    fn last_confirmed(&self) -> u64 {
        self.last_kill - self.unconfirmed.len() as u64
    }

    /// Moves every sequence after `kept`. No reader has seen those yet.
    fn renumber(&mut self, kept: u64, by: i64) {
        let kills = self.unconfirmed.iter_mut().chain(&mut self.restore_point.kills).map(|kill| &mut kill.sequence);
        let ends = self.restore_point.checkpoint.iter_mut().map(|saved| &mut saved.last_kill);
        for sequence in kills.chain(ends).filter(|sequence| **sequence > kept).chain([&mut self.last_kill]) {
            *sequence = sequence.saturating_add_signed(by);
        }
    }
}

#[derive(Default)]
pub struct WriteBuffer {
    /// The most kills that may wait. With no database there is none, and nothing waits.
    limit: Option<usize>,
    held: Mutex<Held>,
}

impl WriteBuffer {
    pub fn for_database(restore_point: RestorePoint, ledger_end: u64, limit: usize) -> WriteBuffer {
        let last_kill = restore_point.checkpoint.as_ref().map_or(0, |saved| saved.last_kill).max(ledger_end);
        WriteBuffer {
            limit: Some(limit),
            held: Held { last_kill, ledger_end, restore_point, ..Held::default() }.into(),
        }
    }

    pub(super) fn add_kills(&self, zone_id: &str, zone: &Zone) {
        let (held, now_ms) = (&mut *self.held.lock(), wall_ms());
        for kill in zone.kills() {
            held.last_kill += 1;
            let row = KillRow::of(kill, zone_id.into(), zone, held.last_kill, now_ms);
            held.unconfirmed.extend(self.limit.map(|_| row.clone()));
            held.restore_point.kills.push(row);
        }
    }

    /// In place of any that is still unwritten. Gives its bytes.
    pub(super) fn add_checkpoint(&self, zone: &Zone, is_abandoned: impl FnOnce() -> bool) -> Arc<[u8]> {
        let (state, contents, taken_at_ms) =
            (Arc::<[u8]>::from(zone.save()), zone.content_versions().to_vec(), wall_ms());
        let held = &mut *self.held.lock();
        // The buffer may then hold another runner's kills.
        if is_abandoned() {
            return state;
        }
        let (epoch, tick, last_kill) = (zone.epoch(), zone.current_tick(), held.last_kill);
        held.restore_point.checkpoint =
            Some(Checkpoint { epoch, tick, taken_at_ms, last_kill, state: state.clone(), contents });
        held.restore_point.kills.retain(|kill| kill.has_timer_at(taken_at_ms));
        held.is_checkpoint_unwritten = self.limit.is_some();
        state
    }

    /// For a zone that has stopped for good and has no database. Its timers are kept, in case it comes back.
    pub fn drop_checkpoint(&self) {
        self.held.lock().restore_point.checkpoint = None;
    }

    pub fn restore_point(&self) -> RestorePoint {
        self.held.lock().restore_point.clone()
    }

    pub fn kills_waiting(&self) -> usize {
        let held = self.held.lock();
        held.unconfirmed.len() + held.refused.len()
    }

    pub fn is_full(&self) -> bool {
        self.limit.is_some_and(|limit| self.kills_waiting() >= limit)
    }

    /// But for the kills that the database refuses.
    pub fn is_written(&self) -> bool {
        let held = self.held.lock();
        held.unconfirmed.is_empty() && !held.is_checkpoint_unwritten
    }

    pub fn ledger_end(&self) -> u64 {
        self.held.lock().ledger_end
    }

    /// As many as fit into so many bytes, and at least one.
    pub fn oldest_kills(&self, bytes_max: usize) -> Vec<KillRow> {
        let waiting = &self.held.lock().unconfirmed;
        waiting.iter().take(KillRow::count_within(waiting.iter(), bytes_max)).cloned().collect()
    }

    pub fn note_unanswered(&self, count: usize) {
        let held = &mut *self.held.lock();
        held.unanswered = held.unanswered.max(count);
    }

    pub fn unanswered_kills(&self) -> Vec<KillRow> {
        let held = self.held.lock();
        held.unconfirmed.iter().take(held.unanswered).cloned().collect()
    }

    /// Gives the kills that are now confirmed.
    pub fn confirm(&self, count: usize) -> Vec<KillRow> {
        let held = &mut *self.held.lock();
        held.unanswered = held.unanswered.saturating_sub(count);
        let kills: Vec<_> = held.unconfirmed.drain(..count).collect();
        held.ledger_end = kills.last().map_or(held.ledger_end, |kill| kill.sequence);
        kills
    }

    /// The confirmed kills that the zone would be restored with.
    pub fn kills_that_count(&self) -> Vec<KillRow> {
        let held = self.held.lock();
        held.restore_point.kills.iter().filter(|kill| kill.sequence <= held.last_confirmed()).cloned().collect()
    }

    /// The ledger has turned out to end here, and may lack the last checkpoint.
    pub fn go_on_after(&self, ledger_end: u64) {
        let held = &mut *self.held.lock();
        let confirmed = held.last_confirmed();
        held.renumber(confirmed, ledger_end.saturating_sub(confirmed).cast_signed());
        (held.ledger_end, held.unanswered) = (ledger_end, 0);
        held.is_checkpoint_unwritten |= held.written.take().is_some();
    }

    /// Takes the oldest kill out of the queue, and closes up the sequences behind it.
    pub fn set_oldest_aside(&self) {
        let held = &mut *self.held.lock();
        if let Some(kill) = held.unconfirmed.pop_front() {
            held.unanswered = held.unanswered.saturating_sub(1);
            held.restore_point.kills.retain(|other| other.sequence != kill.sequence);
            held.renumber(kill.sequence - 1, -1);
            held.refused.push(KillRow { was_refused: true, ..kill });
        }
    }

    pub fn kills_refused(&self) -> usize {
        let held = self.held.lock();
        held.refused.len() + held.unconfirmed.iter().filter(|kill| kill.was_refused).count()
    }

    /// Puts up to so many refused kills at the end of the queue.
    pub fn try_refused_again(&self, count: usize) {
        let held = &mut *self.held.lock();
        for kill in held.refused.drain(..count.min(held.refused.len())) {
            held.last_kill += 1;
            held.unconfirmed.push_back(KillRow { sequence: held.last_kill, ..kill });
        }
    }

    /// Not before its kills are confirmed, or a crash could leave a monster dead and the ledger silent.
    pub fn checkpoint_to_write(&self) -> Option<Checkpoint> {
        let held = self.held.lock();
        let is_ready = |saved: &&Checkpoint| held.is_checkpoint_unwritten && saved.last_kill <= held.last_confirmed();
        held.restore_point.checkpoint.as_ref().filter(is_ready).cloned()
    }

    pub fn note_written(&self, written: &Checkpoint) {
        let held = &mut *self.held.lock();
        held.written = Some((written.epoch, written.tick));
        held.is_checkpoint_unwritten &=
            held.restore_point.checkpoint.as_ref().is_some_and(|newest| !Arc::ptr_eq(&newest.state, &written.state));
    }

    pub fn last_checkpoint_written(&self) -> Option<(u64, u64)> {
        self.held.lock().written
    }
}
