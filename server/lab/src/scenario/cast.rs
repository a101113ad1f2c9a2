//! What a scenario calls each life.
//!
//! A player or lone monster has the name that the file gave it. The monsters of a larger spawn are `K.1`, `K.2`, and
//! summons and pets are numbered by type, as `imp.1`. `M@2` is the second life of `M`.

use std::collections::BTreeMap;

use aggrod_content::Key;
use aggrod_sim::internals::EventKind;
use aggrod_sim::{Entity, EntityId, Role, Zone};

#[derive(Debug)]
struct Name {
    label: String,
    kind: Option<Key>,
    life: usize,
}

#[derive(Debug, Default)]
pub(super) struct Cast {
    names: BTreeMap<EntityId, Name>,
    /// In order of appearance.
    order: Vec<EntityId>,
    counts: BTreeMap<String, usize>,
}

/// A name without its number and life.
pub(super) fn stem(name: &str) -> &str {
    ['@', '.'].into_iter().fold(name, without_number)
}

fn without_number(name: &str, mark: char) -> &str {
    name.rsplit_once(mark).filter(|(_, number)| number.parse::<usize>().is_ok()).map_or(name, |(stem, _)| stem)
}

impl Cast {
    /// Names whoever has spawned in the last tick.
    pub fn note_arrivals(&mut self, zone: &Zone) {
        for event in zone.all_events() {
            let EventKind::Spawned { kind, .. } = event.kind else { continue };
            let (entity, state) = (zone.entity(event.entity), zone.state());
            let slot = entity.and_then(|entity| state.brains[entity.id].slot).map(|slot| &state.slots[slot as usize]);
            let is_player = entity.is_some_and(|entity| matches!(entity.role, Role::Player(_)));
            let label = match (entity, slot) {
                (Some(entity), _) if is_player => entity.name.to_owned(),
                (_, Some(slot)) if zone.definition().spawns[slot.row as usize].count == 1 => slot.spawn.to_string(),
                (_, Some(slot)) => format!("{}.{}", slot.spawn, slot.ordinal + 1),
                _ => format!("{kind}.{}", self.count(format!("{kind}."))),
            };
            let life = self.count(label.clone());
            self.names.insert(event.entity, Name { label, kind: (!is_player).then_some(kind), life });
            self.order.push(event.entity);
        }
    }

    fn count(&mut self, key: String) -> usize {
        *self.counts.entry(key).and_modify(|count| *count += 1).or_insert(1)
    }

    pub fn label(&self, id: EntityId) -> String {
        match self.names.get(&id) {
            Some(name) if name.life > 1 => format!("{}@{}", name.label, name.life),
            Some(name) => name.label.clone(),
            None => id.to_string(),
        }
    }

    /// A spawn's name or a type's id stands for any of its monsters, and `none` for nobody.
    pub fn is_called(&self, id: Option<EntityId>, wanted: &str) -> bool {
        let Some(name) = id.and_then(|id| self.names.get(&id)) else { return wanted == "none" };
        let label = without_number(wanted, '@');
        let is_that_life = label == wanted || wanted[label.len() + 1..].parse() == Ok(name.life);
        is_that_life
            && (name.label == label || stem(&name.label) == label || name.kind.is_some_and(|kind| kind == label))
    }

    /// Those of that name who are in the zone: the living or, if there are none, the dead.
    pub fn present<'a>(&self, zone: &'a Zone, wanted: &str) -> Vec<Entity<'a>> {
        let ids = self.order.iter().filter(|&&id| self.is_called(Some(id), wanted));
        let (living, dead): (Vec<_>, _) = ids.filter_map(|&id| zone.entity(id)).partition(|entity| entity.hp > 0);
        if living.is_empty() { dead } else { living }
    }

    /// The first of that name who is present or, failing that, the last who was: a stale id is a fair thing to send.
    pub fn one(&self, zone: &Zone, wanted: &str) -> Result<EntityId, String> {
        let present = self.present(zone, wanted).first().map(|entity| entity.id);
        let last = || self.order.iter().copied().rfind(|&id| self.is_called(Some(id), wanted));
        present.or_else(last).ok_or_else(|| format!("{wanted} has not appeared yet"))
    }
}
