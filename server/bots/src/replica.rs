//! What a client knows, rebuilt from its stream alone. It also notices a stream that breaks the contract.

use std::collections::BTreeMap;

use crate::terrain::metres_between;
use aggrod_proto::v1::event::Kind;
use aggrod_proto::v1::{Entity, Event, Frame, Mode, Snapshot, Vec3};
use foldhash::HashMap;

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Replica {
    /// The latest.
    pub snapshot: Snapshot,
    pub tick: u64,
    pub entities: HashMap<u64, Box<Entity>>,
    /// Whether each is open.
    pub doors: BTreeMap<String, bool>,
}

/// An entity, and where its route has taken it by now.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Seen<'a> {
    pub entity: &'a Entity,
    pub position: Vec3,
}

impl Seen<'_> {
    pub fn mode(&self) -> Mode {
        self.entity.stance.map_or(Mode::Idle, |stance| stance.mode())
    }

    pub fn distance_to(&self, other: &Seen) -> f32 {
        metres_between(self.position, other.position)
    }
}

fn distance(a: Vec3, b: Vec3) -> f32 {
    ((a.x - b.x).powi(2) + (a.y - b.y).powi(2) + (a.z - b.z).powi(2)).sqrt()
}

impl Replica {
    pub fn apply(&mut self, frame: Frame) -> Result<(), &'static str> {
        if let Some(snapshot) = frame.snapshot {
            *self = Replica { snapshot, ..Replica::default() };
        }
        if self.snapshot.tick_rate == 0 {
            return Err("the stream did not open with a snapshot");
        }
        let (last, is_paused) =
            (std::mem::replace(&mut self.tick, frame.tick), frame.pace.is_some_and(|pace| pace.paused));
        if last > frame.tick || (last == frame.tick && !is_paused) {
            return Err("a frame's tick was no later than the last");
        }
        self.doors.extend(frame.doors.into_iter().map(|door| (door.id, door.open)));
        frame.events.into_iter().try_for_each(|mut event| self.take(&mut event))
    }

    /// One event of the frame that was last applied.
    pub(crate) fn take(&mut self, event: &mut Event) -> Result<(), &'static str> {
        let id = event.entity_id;
        match &mut event.kind {
            Some(Kind::Appeared(_)) => {
                if let Some(Kind::Appeared(entity)) = event.kind.take() {
                    self.entities.insert(entity.id, entity);
                }
            }
            Some(Kind::Removed(_)) => _ = self.entities.remove(&id).ok_or("an unknown entity was removed")?,
            Some(kind) => update(self.entities.get_mut(&id).ok_or("an event came for an unknown entity")?, kind),
            None => {}
        }
        Ok(())
    }

    pub fn me(&self) -> Option<Seen<'_>> {
        self.get(self.snapshot.entity_id)
    }

    pub fn get(&self, id: u64) -> Option<Seen<'_>> {
        self.entities.get(&id).map(|entity| self.locate(entity))
    }

    pub fn all(&self) -> impl Iterator<Item = Seen<'_>> {
        self.entities.values().map(|entity| self.locate(entity))
    }

    fn locate<'a>(&self, entity: &'a Entity) -> Seen<'a> {
        let Some(route) = &entity.route else { return Seen { entity, position: entity.position.unwrap_or_default() } };
        let mut left = route.speed * self.tick.saturating_sub(route.start_tick) as f32 / self.snapshot.tick_rate as f32;
        for leg in route.points.windows(2) {
            let (from, to, length) = (leg[0], leg[1], distance(leg[0], leg[1]));
            if left < length {
                let mix = |from: f32, to: f32| from + (to - from) * left / length;
                return Seen {
                    entity,
                    position: Vec3 { x: mix(from.x, to.x), y: mix(from.y, to.y), z: mix(from.z, to.z) },
                };
            }
            left -= length;
        }
        Seen { entity, position: route.points.last().copied().unwrap_or_default() }
    }
}

fn update(entity: &mut Entity, kind: &mut Kind) {
    match kind {
        Kind::Moved(route) => entity.route = Some(std::mem::take(route)),
        Kind::Stopped(stopped) => (entity.position, entity.route) = (stopped.position, None),
        Kind::Stance(stance) => entity.stance = Some(*stance),
        Kind::Hit(hit) => entity.hp = hit.hp,
        Kind::Healed(healed) => entity.hp = healed.hp,
        Kind::StatusGained(gained) => {
            entity.statuses.retain(|status| gained.status.as_ref().is_none_or(|new| new.id != status.id));
            entity.statuses.extend(gained.status.take());
        }
        Kind::StatusLost(lost) => entity.statuses.retain(|status| status.id != lost.status_id),
        _ => {}
    }
}
