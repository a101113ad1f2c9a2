//! What must outlast a zone's runner: its last checkpoint and its kills. The zone puts them here, and never waits; they
//! are written to the database from here, and a zone that has panicked is restored from here.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use aggrod_content::{Content, Key};
use aggrod_sim::{EntityId, Kill, PlayerId, Timer, Zone};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub fn wall_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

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

/// Ids are signed, as Postgres holds them.
#[derive(Clone, Serialize, Deserialize)]
pub struct KillRow {
    pub zone: Key,
    pub sequence: u64,
    pub entity_id: i64,
    pub host_id: Option<i64>,
    pub monster: Key,
    pub credit: Option<String>,
    pub listed: Vec<String>,
    pub killed_at_ms: u64,
    pub respawn: Option<Respawn>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Respawn {
    pub spawn: Key,
    pub ordinal: u32,
    pub lives: u32,
    pub at_ms: u64,
}

impl KillRow {
    fn of(kill: &Kill, zone_id: Key, zone: &Zone, sequence: u64, now_ms: u64) -> KillRow {
        let name = |player: PlayerId| match zone.terms() {
            Some(_) => Some(player.0.to_string()),
            None => Some(zone.entity(zone.body_of(player)?)?.name.to_owned()),
        };
        let respawn = |Timer { spawn, ordinal, lives, due_at }| Respawn {
            spawn,
            ordinal,
            lives,
            at_ms: now_ms + due_at.saturating_sub(zone.now()),
        };
        KillRow {
            zone: zone_id,
            sequence,
            entity_id: kill.entity.to_bits().cast_signed(),
            host_id: zone.host_id(kill.entity).map(|id| id.get().cast_signed()),
            monster: kill.monster,
            credit: kill.credit.and_then(name),
            listed: kill.listed().iter().copied().filter_map(name).collect(),
            killed_at_ms: now_ms,
            respawn: kill.timer.map(respawn),
        }
    }

    pub fn has_timer_at(&self, time_ms: u64) -> bool {
        self.respawn.is_some_and(|respawn| respawn.at_ms > time_ms)
    }

    /// On a zone whose present is `zone_at_ms` on the wall clock.
    pub fn apply(&self, zone: &mut Zone, zone_at_ms: u64) {
        if let Some(id) = EntityId::from_bits(self.entity_id.cast_unsigned()) {
            zone.remove_killed(id);
        }
        if let Some(Respawn { spawn, ordinal, lives, at_ms }) = self.respawn {
            zone.set_timer(Timer { spawn, ordinal, lives, due_at: zone.now() + at_ms.saturating_sub(zone_at_ms) });
        }
    }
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
    last_kill: u64,
    unconfirmed: VecDeque<KillRow>,
    is_checkpoint_unwritten: bool,
}

#[derive(Default)]
pub struct WriteBuffer {
    /// The most kills that may wait. With no database there is none, and nothing waits.
    limit: Option<usize>,
    held: Mutex<Held>,
}

impl WriteBuffer {
    pub fn for_database(restore_point: RestorePoint, limit: usize) -> WriteBuffer {
        let known = restore_point
            .kills
            .iter()
            .map(|kill| kill.sequence)
            .chain(restore_point.checkpoint.as_ref().map(|saved| saved.last_kill));
        WriteBuffer {
            limit: Some(limit),
            held: Held { last_kill: known.max().unwrap_or(0), restore_point, ..Held::default() }.into(),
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

    /// In place of any that is still unwritten.
    pub(super) fn add_checkpoint(&self, zone: &Zone) {
        let (state, contents, taken_at_ms) = (zone.save().into(), zone.content_versions().to_vec(), wall_ms());
        let held = &mut *self.held.lock();
        let (epoch, tick, last_kill) = (zone.epoch(), zone.current_tick(), held.last_kill);
        held.restore_point.checkpoint = Some(Checkpoint { epoch, tick, taken_at_ms, last_kill, state, contents });
        held.restore_point.kills.retain(|kill| kill.has_timer_at(taken_at_ms));
        held.is_checkpoint_unwritten = self.limit.is_some();
    }

    pub fn restore_point(&self) -> RestorePoint {
        self.held.lock().restore_point.clone()
    }

    pub fn kills_waiting(&self) -> usize {
        self.held.lock().unconfirmed.len()
    }

    pub fn is_full(&self) -> bool {
        self.limit.is_some_and(|limit| self.kills_waiting() >= limit)
    }

    pub fn is_written(&self) -> bool {
        let held = self.held.lock();
        held.unconfirmed.is_empty() && !held.is_checkpoint_unwritten
    }

    pub fn oldest_kills(&self, count: usize) -> Vec<KillRow> {
        self.held.lock().unconfirmed.iter().take(count).cloned().collect()
    }

    pub fn confirm(&self, count: usize) {
        self.held.lock().unconfirmed.drain(..count);
    }

    /// Not before its kills are confirmed, or a crash could leave a monster dead and the ledger silent.
    pub fn checkpoint_to_write(&self) -> Option<Checkpoint> {
        let held = self.held.lock();
        let is_ready =
            |saved: &&Checkpoint| held.unconfirmed.front().is_none_or(|kill| kill.sequence > saved.last_kill);
        held.restore_point.checkpoint.as_ref().filter(|_| held.is_checkpoint_unwritten).filter(is_ready).cloned()
    }

    pub fn note_written(&self, written: &Checkpoint) {
        let held = &mut *self.held.lock();
        held.is_checkpoint_unwritten &=
            held.restore_point.checkpoint.as_ref().is_some_and(|newest| !Arc::ptr_eq(&newest.state, &written.state));
    }
}
