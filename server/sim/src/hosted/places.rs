//! From where a host says someone is to where the map has floor.

use aggrod_nav::Map;
use glam::{Vec3, Vec3Swizzles};

use super::reports::{Fault, warn};
use crate::messages::host::{Flaw, HostId, WarningKind};
use crate::world::World;

/// A host's ground may reach a little farther than the map.
const BEYOND_METRES_MAX: f32 = 64.0;
/// More than a jump, or than the gap between a mesh and its walls.
const QUIET_METRES_MAX: f32 = 2.0;

pub(super) fn ground(map: &Map, id: HostId, point: Vec3) -> Result<Vec3, Fault> {
    match point {
        _ if !point.is_finite() => Err((Some(id), Flaw::BadNumber)),
        _ if map.is_walkable(point) && map.footing(point).is_some_and(|floor| (floor.y - point.y).abs() < 1.0) => {
            Ok(point)
        }
        _ => map
            .footing(point)
            .or_else(|| map.nearest_walkable(within_bounds(map, point)?))
            .ok_or((Some(id), Flaw::OffTheMap)),
    }
}

fn within_bounds(map: &Map, point: Vec3) -> Option<Vec3> {
    let (low, high) = map.bounds();
    let inside = point.xz().min(high - 0.01).max(low);
    (inside.distance(point.xz()) <= BEYOND_METRES_MAX).then(|| Vec3::new(inside.x, point.y, inside.y))
}

pub(super) fn warn_if_far(world: &mut World, id: HostId, given: Vec3, taken: Vec3) {
    let metres = if world.index.map.is_grid() { given.xz().distance(taken.xz()) } else { given.distance(taken) };
    if metres > QUIET_METRES_MAX {
        warn(world, id, WarningKind::OffTheFloor { given, taken });
    }
}
