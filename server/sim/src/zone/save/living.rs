//! Standing, suspicion and seats, into a checkpoint and out of it.

use std::collections::BTreeMap;

use aggrod_content::Key;

use super::capture::Capture;
use super::restore::{self, Restore, all};
use crate::format::{pb, place};
use crate::messages::{EntityId, NEVER, PlayerId, Standing, Time, Value};
use crate::store::{Repute, Seat, Sighting, Suspicion};

type Parts = (Option<Key>, BTreeMap<Key, Time>, BTreeMap<Key, f64>);

pub(super) fn sighting(&Sighting { of, at, position }: &Sighting) -> pb::extras::Sighting {
    pb::extras::Sighting { of: of.to_bits(), at, position: place(position) }
}

pub(super) fn restore_sighting(pb::extras::Sighting { of, at, position }: pb::extras::Sighting) -> Option<Sighting> {
    Some(Sighting { of: EntityId::from_bits(of)?, at, position: restore::place(position) })
}

impl Capture<'_> {
    pub fn numbers(&mut self, numbers: &BTreeMap<Key, f64>) -> Vec<pb::Value> {
        numbers.iter().map(|(name, &value)| self.names.value(name.as_str(), Value::Number(value))).collect()
    }

    pub fn repute(&mut self, player: PlayerId, Repute { given, faction, tags, numbers }: &Repute) -> pb::Repute {
        let mut standing = |faction: Option<Key>, tags: Vec<(Key, Time)>, numbers| {
            Some(pb::repute::Standing {
                faction: self.names.key(faction),
                tags: self.cooldowns(&tags),
                numbers: self.numbers(numbers),
            })
        };
        pb::Repute {
            player: player.0,
            given: standing(given.faction, given.tags.iter().map(|&tag| (tag, 0)).collect(), &given.numbers),
            present: standing(
                *faction,
                tags.iter().map(|(&tag, &until)| (tag, if until == NEVER { 0 } else { until })).collect(),
                numbers,
            ),
        }
    }

    pub fn suspicion(
        &mut self,
        Suspicion { clue, stage, until, seen_ms, checked_at, deaf_until }: Suspicion,
    ) -> pb::extras::Suspicion {
        pb::extras::Suspicion {
            clue: place(clue),
            stage: self.names.text(stage),
            until,
            seen_ms,
            checked_at,
            deaf_until,
        }
    }

    pub fn seat(&mut self, Seat { marker, slot, since }: Seat) -> pb::extras::Seat {
        pb::extras::Seat { marker: self.names.key(marker), slot, since }
    }
}

impl Restore<'_> {
    pub fn numbers(&self, saved: Vec<pb::Value>) -> Option<BTreeMap<Key, f64>> {
        all(
            saved,
            |value| if let (name, Value::Number(number)) = self.value(value)? { Some((name, number)) } else { None },
        )
    }

    fn standing(&self, saved: Option<pb::repute::Standing>) -> Option<Parts> {
        let pb::repute::Standing { faction, tags, numbers } = saved.unwrap_or_default();
        let tags =
            all(tags, |tag| Some((self.name(tag.skill)?, if tag.ready_at == 0 { NEVER } else { tag.ready_at })))?;
        Some((self.name_or_none(faction)?, tags, self.numbers(numbers)?))
    }

    pub fn repute(&self, pb::Repute { player, given, present }: pb::Repute) -> Option<(PlayerId, Repute)> {
        let (faction, tags, numbers) = self.standing(given)?;
        let given = Standing { faction, tags: tags.into_keys().collect(), numbers };
        let (faction, tags, numbers) = self.standing(present)?;
        Some((PlayerId(player), Repute { given, faction, tags, numbers }))
    }

    pub fn suspicion(&self, saved: pb::extras::Suspicion) -> Option<Suspicion> {
        let pb::extras::Suspicion { clue, stage, until, seen_ms, checked_at, deaf_until } = saved;
        Some(Suspicion {
            clue: restore::place(clue),
            stage: self.choice(stage)?,
            until,
            seen_ms,
            checked_at,
            deaf_until,
        })
    }

    pub fn seat(&self, pb::extras::Seat { marker, slot, since }: pb::extras::Seat) -> Option<Seat> {
        Some(Seat { marker: self.name(marker)?, slot, since })
    }
}
