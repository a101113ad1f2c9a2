//! Where each place is.

use aggrod_content::internals::{Destination, Landmark, Marker, Outline, Pick, Shape, Source, direction_of};
use glam::{Vec2, Vec3};
use smallvec::SmallVec;

use super::picks::{self, Picked};
use super::verbs::Attempt;
use crate::store::Spot;
use crate::tactics::escort;
use crate::world::direction_to;

pub(super) type Spots = SmallVec<[Spot; 4]>;

/// None, if there is nobody to pick. A place that is worked out from another stops at the first wall.
pub(super) fn spots(attempt: &Attempt, place: &Destination) -> Spots {
    let (reading, mind) = (attempt.reading, attempt.reading.mind);
    let (scene, mut dice) = (mind.scene, None);
    // A mere point faces away from the monster.
    let at = |position: Vec3| Spot {
        position,
        direction: direction_to(reading.position(), position).unwrap_or_else(|| scene.facing_of(mind.body)),
    };
    let of = |one: Picked| {
        one.marker.map_or_else(
            || Spot { position: reading.position_of(one), ..scene.spot_of(one.body) },
            |marker| Spot { position: marker.position, direction: marker.direction },
        )
    };
    let moved = |spot: Spot, by: Vec2| Spot {
        position: scene.map.advance(spot.position, spot.position + Vec3::new(by.x, 0.0, by.y)),
        ..spot
    };
    let mut roll =
        || [(); 2].map(|()| dice.get_or_insert_with(|| mind.dice().clone()).below(1 << 24) as f32 / (1 << 24) as f32);
    match *place {
        Destination::Landmark(landmark) => landmark_of(attempt, landmark).map(at).into_iter().collect(),
        Destination::Point(point) => scene.map.footing(point).map(at).into_iter().collect(),
        Destination::Someone(pick) => picks::all(reading, pick, &|_| true).into_iter().map(of).collect(),
        Destination::Marker(name) => scene
            .zone
            .markers_called(name)
            .map(|marker| Spot { position: marker.position, direction: marker.direction })
            .collect(),
        Destination::LastSeen(pick) if pick.source == Source::Memory => {
            picks::memories(mind, pick).map(|memory| at(memory.last_seen)).collect()
        }
        Destination::LastSeen(_) => mind.body.extras.iter().filter_map(|extras| extras.last_seen).map(at).collect(),
        Destination::Predicted(pick, ref seconds) => {
            let foresee = |one: Picked| match one.marker {
                Some(_) => of(one),
                None => Spot {
                    position: mind.foresee(
                        one.body,
                        attempt.metres(seconds) + reading.imagined.map_or(0.0, |imagined| imagined.seconds()),
                    ),
                    ..of(one)
                },
            };
            picks::all(reading, pick, &|_| true).into_iter().map(foresee).collect()
        }
        Destination::Offset(ref inner, ref metres, ref degrees) => {
            let (length, turn) = (attempt.metres(metres), direction_of(attempt.metres(degrees)));
            let offset = |spot: Spot| {
                moved(Spot { direction: spot.direction.rotate(turn), ..spot }, spot.direction.rotate(turn) * length)
            };
            spots(attempt, inner).into_iter().map(offset).collect()
        }
        Destination::Around(ref inner, ref metres) => {
            let disc =
                Outline { shape: Shape::Circle, size: attempt.metres(metres), inner_radius: 0.0, arc: 0.0, width: 0.0 };
            spots(attempt, inner).into_iter().map(|spot| moved(spot, disc.point(Vec2::X, roll()))).collect()
        }
        Destination::Inside(name) => {
            const TRIES_MAX: usize = 16;
            let within = |marker: &Marker| {
                let mut points = (0..TRIES_MAX).map(|_| marker.outline.point(marker.direction, roll()));
                let position = points.find_map(|by| scene.map.footing(marker.position + Vec3::new(by.x, 0.0, by.y)))?;
                Some(Spot { position, direction: marker.direction })
            };
            scene.zone.markers_called(name).filter_map(within).collect()
        }
    }
}

/// The first, on ground that can be stood on.
pub(super) fn ground(attempt: &Attempt, place: &Destination) -> Option<Vec3> {
    attempt.reading.mind.scene.map.nearest_walkable(spots(attempt, place).first()?.position)
}

pub(super) fn landmark_of(attempt: &Attempt, landmark: Landmark) -> Option<Vec3> {
    let mind = attempt.reading.mind;
    match landmark {
        Landmark::Home => Some(mind.brain.home),
        Landmark::Clue => mind.body.suspicion().map(|suspicion| suspicion.clue),
        Landmark::Chosen => {
            attempt.reading.imagined.and_then(|imagined| imagined.chosen).or(mind.brain.graphs.as_ref()?.chosen)
        }
        Landmark::Cover => escort::shelter(mind).map(|shelter| shelter.position),
        Landmark::Peek => escort::peek(mind),
        Landmark::BeforeLeader => {
            escort::before_leader(mind, picks::target(attempt.reading, Pick::NearestLeader, &|_| true)?)
        }
    }
}
