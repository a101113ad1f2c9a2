//! A kill as the ledger has it.

use std::time::{SystemTime, UNIX_EPOCH};

use aggrod_content::Key;
use aggrod_sim::{EntityId, Kill, PlayerId, Timer, Zone};
use serde::{Deserialize, Serialize};

/// About what a kill takes beyond its players' names, and what each name takes beyond its text.
const KILL_BYTES: usize = 256;
const NAME_BYTES: usize = 32;

pub fn wall_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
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
    /// The database has refused it before.
    #[serde(skip)]
    pub was_refused: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Respawn {
    pub spawn: Key,
    pub ordinal: u32,
    pub lives: u32,
    pub at_ms: u64,
}

impl KillRow {
    pub(super) fn of(kill: &Kill, zone_id: Key, zone: &Zone, sequence: u64, now_ms: u64) -> KillRow {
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
            was_refused: false,
        }
    }

    pub fn is_same(&self, other: &KillRow) -> bool {
        (self.sequence, self.entity_id, self.killed_at_ms) == (other.sequence, other.entity_id, other.killed_at_ms)
    }

    /// A little more than it takes in memory, in a statement or in a message.
    pub fn bytes(&self) -> usize {
        KILL_BYTES + self.listed.iter().chain(&self.credit).map(|name| NAME_BYTES + name.len()).sum::<usize>()
    }

    /// Runs of up to so many bytes. Each has at least one kill.
    pub fn batches(kills: &[KillRow], bytes_max: usize) -> impl Iterator<Item = &[KillRow]> {
        let mut rest = kills;
        std::iter::from_fn(move || {
            let batch = rest.split_off(..KillRow::count_within(rest.iter(), bytes_max))?;
            (!batch.is_empty()).then_some(batch)
        })
    }

    /// How many of the first fit into so many bytes. One always does.
    pub(super) fn count_within<'a>(kills: impl Iterator<Item = &'a KillRow>, bytes_max: usize) -> usize {
        let mut total = 0;
        let fits = |(at, kill): &(usize, &KillRow)| {
            total += kill.bytes();
            *at == 0 || total <= bytes_max
        };
        kills.enumerate().take_while(fits).count()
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
            // The clock may have been put back since.
            let at_ms = at_ms.checked_sub(self.killed_at_ms).map_or(at_ms, |wait| at_ms.min(wall_ms() + wait));
            zone.set_timer(Timer { spawn, ordinal, lives, due_at: zone.now() + at_ms.saturating_sub(zone_at_ms) });
        }
    }
}
