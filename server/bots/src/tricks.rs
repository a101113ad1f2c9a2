//! How a bot keeps out of harm's way for a while, in the middle of a fight.

use aggrod_proto::v1::Vec3;
use aggrod_proto::v1::intent::{Action, UseDoor};

use crate::replica::{Replica, Seen};
use crate::terrain::{Terrain, metres_between};

const STRIDE_METRES: f32 = 6.0;
const CIRCLE_METRES: f32 = 4.0;
const DOOR_REACH_METRES: f32 = 2.5;
const NEARBY_METRES: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trick {
    Circle,
    Kite,
    /// Behind a wall.
    Hide,
    SafeFloor,
    /// It walks to the nearest door, and opens or closes it.
    Door,
}

pub(crate) const TRICKS: [Trick; 5] = [Trick::Circle, Trick::Kite, Trick::Hide, Trick::SafeFloor, Trick::Door];

pub(crate) enum Move {
    To(Vec3),
    Other(Action),
}

impl Trick {
    /// `None` if it is where it wants to be, or there is no such place nearby.
    pub fn next(self, terrain: &Terrain, world: &Replica, me: Seen, foe: Seen) -> Option<Move> {
        let (here, there) = (me.position, foe.position);
        let bearing = (here.z - there.z).atan2(here.x - there.x);
        let around = |centre: Vec3, angle: f32, metres: f32| Vec3 {
            x: centre.x + angle.cos() * metres,
            z: centre.z + angle.sin() * metres,
            ..centre
        };
        let away = || {
            [0.0, 0.6, -0.6, 1.2, -1.2, 2.0, -2.0].into_iter().map(|turn| around(here, bearing + turn, STRIDE_METRES))
        };
        let is_open = |place: &Vec3| terrain.is_floor(*place);
        let nearest = |places: &mut dyn Iterator<Item = Vec3>| {
            let near = places.filter(|&place| metres_between(here, place) < NEARBY_METRES);
            near.min_by(|&a, &b| metres_between(here, a).total_cmp(&metres_between(here, b)))
        };
        let to = match self {
            Trick::Circle => Some(around(there, bearing + 1.0, CIRCLE_METRES)).filter(is_open)?,
            Trick::Kite => away().find(is_open).filter(|_| me.distance_to(&foe) < STRIDE_METRES)?,
            Trick::Hide if !terrain.has_clear_shot(there, here) => return None,
            Trick::Hide => away().filter(is_open).find(|&place| !terrain.has_clear_shot(there, place))?,
            Trick::SafeFloor => nearest(&mut terrain.0.safe_areas.iter().filter_map(|area| area.base))?,
            Trick::Door => {
                let doors = || {
                    terrain.0.doors.iter().filter(|door| !door.locked).filter_map(|door| Some((door, door.area?.base?)))
                };
                let place = nearest(&mut doors().map(|(_, place)| place))?;
                if metres_between(here, place) < DOOR_REACH_METRES {
                    let (door, _) = doors().find(|&(_, own)| own == place)?;
                    let open = world.doors.get(&door.id) != Some(&true);
                    return Some(Move::Other(Action::UseDoor(UseDoor { door: door.id.clone(), open })));
                }
                around(place, (here.z - place.z).atan2(here.x - place.x), DOOR_REACH_METRES - 0.5)
            }
        };
        Some(Move::To(to))
    }
}
