//! A kill as the ledger has it.

use std::time::{SystemTime, UNIX_EPOCH};

use aggrod_content::Key;
use aggrod_sim::host::HostId;
use aggrod_sim::{Contribution, EntityId, Kill, PlayerId, Timer, Zone};
use serde::{Deserialize, Serialize};

/// About what a kill takes beyond its players' names, and what each name takes beyond its text.
const KILL_BYTES: usize = 384;
const NAME_BYTES: usize = 32;
const PART_BYTES: usize = 64;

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
    /// A kill of release 1 has none, and a database that has not been migrated keeps none.
    pub details: Option<Details>,
    /// The database has refused it before.
    #[serde(skip)]
    pub was_refused: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub tagged_by: Option<String>,
    pub players: Vec<Part>,
    pub encounter: Option<Key>,
    pub win: bool,
    /// The zone variables that the death has set, which no checkpoint may have yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variables: Vec<(Key, f64)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub damage: u64,
    pub healing: u64,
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
        let name = |player: PlayerId| match zone.body_of(player).and_then(|id| zone.entity(id)) {
            _ if zone.terms().is_some() => Some(player.0.to_string()),
            Some(present) => Some(present.name.to_owned()),
            None => Some(kill.contributions.iter().find(|own| own.player == player)?.name.to_string()),
        };
        let part =
            |own: &Contribution| Some(Part { name: name(own.player)?, damage: own.damage, healing: own.healing });
        let details = Details {
            tagged_by: kill.contributions.iter().find(|own| own.has_tagged).and_then(|own| name(own.player)),
            players: kill.contributions.iter().filter_map(part).collect(),
            encounter: kill.encounter,
            win: kill.is_win,
            variables: kill.variables.clone(),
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
            details: Some(details),
            was_refused: false,
        }
    }

    pub fn is_same(&self, other: &KillRow) -> bool {
        (self.sequence, self.entity_id, self.killed_at_ms) == (other.sequence, other.entity_id, other.killed_at_ms)
    }

    /// A little more than it takes in memory, in a statement or in a message.
    pub fn bytes(&self) -> usize {
        let parts = self.details.iter().flat_map(|details| &details.players).map(|part| PART_BYTES + part.name.len());
        let variables =
            self.details.iter().flat_map(|details| &details.variables).map(|(name, _)| PART_BYTES + name.len());
        let parts = parts.chain(variables);
        KILL_BYTES
            + self.listed.iter().chain(&self.credit).map(|name| NAME_BYTES + name.len()).chain(parts).sum::<usize>()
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

    /// What a zone must know of it, however it starts.
    pub fn remind(&self, zone: &mut Zone) {
        if let Some(id) = self.host_id.and_then(|id| HostId::new(id.cast_unsigned())) {
            zone.note_killed(id);
        }
        self.details
            .iter()
            .flat_map(|details| &details.variables)
            .for_each(|(name, value)| zone.restore_variable(name, *value));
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
