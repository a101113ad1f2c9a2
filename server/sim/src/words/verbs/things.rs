//! The verbs that move doors, switch spawn rows and use things.

use aggrod_content::internals::verbs::{CloseDoor, Occupy, OpenDoor, SwitchOff, SwitchOn};
use aggrod_content::internals::{Marker, On};
use aggrod_content::{Key, Millis};
use aggrod_nav::DIRECTIONS;
use glam::Vec3;

use super::{Attempt, Behaviour, Start, Started, Step, steps};
use crate::body::doors;
use crate::messages::{Decision, EntityId, Value, Word};
use crate::population;
use crate::senses::Mind;
use crate::store::Seat;
use crate::tactics::Intent;
use crate::words::Blocker;
use crate::world::World;

impl Behaviour for OpenDoor {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_door(mind, self.door)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        move_door(world, id, self.door, true, start)
    }
}

impl Behaviour for CloseDoor {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_door(mind, self.door)
    }

    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        move_door(world, id, self.door, false, start)
    }
}

fn check_door(mind: &Mind, door: Key) -> Result<EntityId, Blocker> {
    mind.scene.zone.level.door_number(&door).map(|_| mind.body.id).ok_or(Blocker::NoDoor(door))
}

fn move_door(world: &mut World, id: EntityId, door: Key, is_open: bool, start: &Start) -> Started {
    let started =
        start.announce(world, if is_open { Decision::OpenDoor { door } } else { Decision::CloseDoor { door } });
    let is_part_of_fight = world.state.bodies[id].mode.is_engaged() && start.trigger != Some(On::Reset.into());
    match world.zone.level.door_number(&door) {
        Some(door) if is_part_of_fight => doors::hold(world, door, is_open, Some(id)),
        Some(door) => doors::set(world, door, is_open),
        None => {}
    }
    started
}

fn check_spawn(mind: &Mind, spawn: Key) -> Result<EntityId, Blocker> {
    mind.scene.zone.spawn_number(&spawn).map(|_| mind.body.id).ok_or(Blocker::NoSpawn(spawn))
}

impl Behaviour for SwitchOn {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_spawn(mind, self.spawn)
    }

    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        if world.state.off_spawns.contains(&self.spawn) {
            population::switch_spawn(world, &self.spawn, true);
        }
        start.announce_word(world, [("spawn", Value::Name(self.spawn))])
    }
}

impl Behaviour for SwitchOff {
    fn check(&self, mind: &Mind, _: &Attempt) -> Result<EntityId, Blocker> {
        check_spawn(mind, self.spawn)
    }

    fn start(&self, world: &mut World, _: EntityId, start: &Start) -> Started {
        population::rows::switch_off_gently(world, self.spawn);
        start.announce_word(world, [("spawn", Value::Name(self.spawn))])
    }
}

/// Memos of `occupy`.
const BEGUN_CALM: u64 = 1;
const BEGUN_IN_FIGHT: u64 = 2;
const VACATED: u64 = 3;
/// The slots of a thing that has several lie so far from its middle.
const RING_METRES: f32 = 1.0;

fn place_of(mind: &Mind, marker: &Marker, slot: u32) -> Option<Vec3> {
    let (map, way) =
        (mind.scene.map, DIRECTIONS[(slot as usize * DIRECTIONS.len() / marker.slots as usize) % DIRECTIONS.len()]);
    let middle = map
        .nearest_walkable(marker.position)
        .filter(|at| at.distance(marker.position) <= RING_METRES + mind.body.radius)?;
    Some(if marker.slots == 1 { middle } else { map.advance(middle, middle + way * RING_METRES) })
}

/// The nearest to `from` that it can reach and come back from, and where that is.
pub(in crate::words) fn nearest_free(mind: &Mind, thing: Key, from: Vec3) -> Option<(Seat, Vec3)> {
    let places =
        mind.free_slots(thing).filter_map(|(marker, slot)| Some((marker.id, slot, place_of(mind, marker, slot)?)));
    let nearest = places.fold(None, |best: Option<(_, _, Vec3)>, place @ (.., at)| {
        let is_nearer = best.is_none_or(|(.., best)| from.distance(at) < from.distance(best));
        if is_nearer && mind.has_way_to(at) && mind.scene.map.connects(at, mind.body.position) {
            Some(place)
        } else {
            best
        }
    });
    nearest.map(|(marker, slot, at)| (Seat { marker, slot, since: None }, at))
}

/// One that its plan counts on comes first.
fn slot_to_take(mind: &Mind, thing: Key) -> Option<Seat> {
    let mut bookings = mind.brain.graphs.iter().flat_map(|graphs| &graphs.plans).flat_map(|plan| &plan.bookings);
    let booked = bookings.find(|booking| {
        mind.free_slots(thing).any(|(marker, slot)| (marker.id, slot) == (booking.marker, booking.slot))
    });
    let booked = booked.map(|booking| Seat { marker: booking.marker, slot: booking.slot, since: None });
    booked.or_else(|| Some(nearest_free(mind, thing, mind.body.position)?.0))
}

/// Its slot is released with the body, whatever ends the task.
impl Behaviour for Occupy {
    fn start(&self, _: &mut World, _: EntityId, _: &Start) -> Started {
        Started::Done
    }

    fn step(&self, mind: &Mind, attempt: &Attempt, memo: &mut u64) -> Step {
        let (now, is_in_fight, is_new) = (mind.scene.now, mind.body.mode.is_engaged(), *memo == 0);
        let is_enough = self.until.as_ref().is_some_and(|until| attempt.number(until) != 0.0);
        match *memo {
            0 if is_enough => return Step::End(true),
            0 => *memo = if is_in_fight { BEGUN_IN_FIGHT } else { BEGUN_CALM },
            BEGUN_CALM if is_in_fight => return Step::End(false),
            VACATED => return Step::End(true),
            _ => {}
        }
        let marker_of = |seat: Seat| {
            mind.scene.zone.markers_called(self.thing).find(|own| own.id == seat.marker && seat.slot < own.slots)
        };
        let own = mind
            .body
            .seat()
            .filter(|_| !is_new)
            .and_then(|seat| Some((seat, place_of(mind, marker_of(seat)?, seat.slot)?)));
        let Some((seat, place)) = own else {
            let decide = |seat: Seat| {
                Step::Decide(Word::of(Occupy::WORD.name, [("thing", Value::Name(seat.marker))]), Intent::Reserve(seat))
            };
            return if is_enough {
                Step::End(true)
            } else {
                slot_to_take(mind, self.thing).map_or(Step::End(false), decide)
            };
        };
        let ends_at = seat
            .since
            .zip(self.duration.as_ref())
            .map(|(since, time)| since + Millis::from_seconds(attempt.number(time)));
        match steps::go_near(mind, place, 0.1) {
            _ if is_enough || ends_at.is_some_and(|time| now >= time) => {
                *memo = VACATED;
                Step::Go(Some(Intent::Vacate))
            }
            Step::End(true) if seat.since.is_none() => {
                Step::Go(Some(Intent::Reserve(Seat { since: Some(now), ..seat })))
            }
            Step::End(true) => ends_at.map_or(Step::Go(None), Step::Until),
            // It has been pushed off.
            Step::Go(_) if seat.since.is_some() => Step::Go(Some(Intent::Reserve(Seat { since: None, ..seat }))),
            step => step,
        }
    }
}
