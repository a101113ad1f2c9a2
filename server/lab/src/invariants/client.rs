//! Invariant 14: what a client rebuilds from its stream alone is what the server says that it can see.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::Key;
use aggrod_sim::internals::{Crowd, EventBatch, EventKind};
use aggrod_sim::{Entity, EntityId, PlayerId, Stance, Update, View, Zone};

use super::Findings;
use super::motion::Track;

const FRAMES_A_SECOND: u32 = 10;
/// The stream of each player costs a pass over the zone, so only this many are followed.
const CLIENTS_MAX: usize = 4;
/// An entity may stay in view this far beyond the view range.
const LINGER: f32 = 1.1;

#[derive(Debug)]
struct Replica {
    hp: u32,
    max_hp: u32,
    stance: Stance,
    leader: Option<EntityId>,
    statuses: BTreeSet<Key>,
    track: Track,
}

impl Replica {
    fn of(entity: Entity) -> Replica {
        let statuses = entity.statuses.iter().map(|status| status.id).collect();
        let track = Track::along(entity.position, entity.route);
        Replica { hp: entity.hp, max_hp: entity.max_hp, stance: entity.stance, leader: entity.leader, statuses, track }
    }

    fn apply(&mut self, kind: &EventKind) {
        self.track.apply(kind);
        match *kind {
            EventKind::Hit { hp, .. } | EventKind::Healed { hp, .. } => self.hp = hp,
            EventKind::Stance(stance) => self.stance = stance,
            EventKind::StatusGained { status, .. } => _ = self.statuses.insert(status.id),
            EventKind::StatusLost { status } => _ = self.statuses.remove(&status),
            _ => {}
        }
    }

    fn matches(&self, zone: &Zone, entity: Entity) -> bool {
        let has_statuses = self.statuses.len() == entity.statuses.len()
            && entity.statuses.iter().all(|status| self.statuses.contains(&status.id));
        let has_figures = (self.hp, self.max_hp, self.stance) == (entity.hp, entity.max_hp, entity.stance);
        (self.leader == entity.leader || entity.hp == 0)
            && has_figures
            && has_statuses
            && self.track.is_at(zone, entity.position)
    }
}

#[derive(Debug)]
struct Client {
    view: View,
    world: BTreeMap<EntityId, Replica>,
    open_doors: BTreeMap<usize, bool>,
}

#[derive(Debug, Default)]
pub(super) struct Clients {
    batch: EventBatch,
    crowd: Crowd,
    update: Update,
    clients: BTreeMap<PlayerId, Client>,
}

impl Clients {
    pub fn check(&mut self, found: &mut Findings) {
        let zone = found.zone;
        self.crowd.forget();
        self.batch.extend(zone.all_events());
        if !zone.current_tick().is_multiple_of((zone.tick_rate() / FRAMES_A_SECOND).into()) {
            return;
        }
        self.clients.retain(|player, _| zone.body_of(*player).is_some());
        for &player in zone.state().players.keys() {
            if self.clients.len() < CLIENTS_MAX {
                self.clients.entry(player).or_insert_with(|| Client {
                    view: View::new(player),
                    world: BTreeMap::new(),
                    open_doors: BTreeMap::new(),
                });
            }
        }
        for (&player, client) in &mut self.clients {
            client.view.update_from(zone, &self.batch, &mut self.crowd, &mut self.update);
            client.read(found, &self.batch, &self.update);
            client.compare(found, player);
        }
        self.batch.clear();
    }

    pub fn knows(&self, player: PlayerId, id: EntityId) -> bool {
        self.clients.get(&player).is_some_and(|client| client.world.contains_key(&id))
    }
}

impl Client {
    fn read(&mut self, found: &mut Findings, batch: &EventBatch, update: &Update) {
        let zone = found.zone;
        if update.is_snapshot {
            self.world.clear();
            self.open_doors.clear();
        }
        self.open_doors.extend(update.doors.iter().map(|&door| (door, zone.map().open_doors()[door])));
        self.world.extend(update.entered.iter().filter_map(|&id| Some((id, Replica::of(zone.entity(id)?)))));
        for event in update.events.iter().map(|&at| &batch.events()[at as usize]) {
            match (self.world.get_mut(&event.entity), &event.kind) {
                (None, _) => found.require(14, event.entity, false, "has an event sent before its appearance"),
                (Some(replica), EventKind::Renewed) => {
                    if let Some(now) = zone.entity(event.entity) {
                        *replica = Replica::of(now);
                    }
                }
                (Some(replica), kind) => replica.apply(kind),
            }
        }
        self.world.extend(update.renewed.iter().filter_map(|&id| Some((id, Replica::of(zone.entity(id)?)))));
        for (id, _) in &update.left {
            found.require(14, *id, self.world.remove(id).is_some(), "was removed from a view that it was not in");
        }
    }

    fn compare(&self, found: &mut Findings, player: PlayerId) {
        let zone = found.zone;
        let Some(eye) = zone.body_of(player).and_then(|eye| zone.entity(eye)) else { return };
        let knows_doors = self.open_doors.values().eq(zone.state().doors.iter().map(|door| &door.is_open));
        found.require(14, eye.id, knows_doors, "was not told of a door");
        let range = zone.definition().tuning.view_range;
        let (limit, count) = (zone.definition().tuning.view_limit as usize, self.world.len());
        let is_full = count == limit;
        found.require(14, eye.id, count <= limit, "is shown more than the limit");
        for body in zone.state().bodies.iter() {
            let within = |range| {
                body.id == eye.id
                    || (!body.is_hidden()
                        && zone.meets(eye.id, body.id)
                        && body.position.distance(eye.position) <= range)
            };
            match self.world.get(&body.id).zip(zone.entity(body.id)) {
                None => found.require(
                    14,
                    body.id,
                    !within(range * 0.999) || (is_full && body.id != eye.id),
                    "is in view, but its client was not told",
                ),
                Some((replica, entity)) => {
                    found.require(
                        14,
                        body.id,
                        within(range * LINGER * 1.001),
                        "is shown to a client that cannot see it",
                    );
                    found.require(14, body.id, replica.matches(zone, entity), "differs from what a client has rebuilt");
                }
            }
        }
        for &id in self.world.keys() {
            found.require(14, id, zone.state().bodies.get(id).is_some(), "is gone, but its client was not told");
        }
    }
}
