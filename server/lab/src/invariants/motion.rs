//! Invariant 7: everyone is on the ground, and gets about only as announced.

use aggrod_content::{Delivery, Effect, Skill};
use aggrod_nav::{LinkKind, Map};
use aggrod_sim::internals::{Body, Event, EventKind};
use aggrod_sim::{EntityId, Role, Route, Zone};
use glam::Vec3;

use super::Findings;

/// For rounding.
pub(super) const TOLERANCE_METRES: f32 = 0.02;
const SAMPLE_METRES: f32 = 0.1;

/// An entity's whereabouts, from its events alone.
#[derive(Clone, Debug)]
pub(super) struct Track {
    position: Vec3,
    route: Option<Route>,
}

impl Track {
    pub fn at(position: Vec3) -> Track {
        Track { position, route: None }
    }

    pub fn along(position: Vec3, route: Option<&Route>) -> Track {
        Track { position, route: route.cloned() }
    }

    pub fn position_at(&self, tick: u64, tick_rate: u32) -> Vec3 {
        let Some(route) = &self.route else { return self.position };
        let mut left = f64::from(route.speed) * (tick - route.start_tick) as f64 / f64::from(tick_rate);
        for leg in route.points().windows(2) {
            let length = f64::from(leg[0].distance(leg[1]));
            if left < length {
                return leg[0].lerp(leg[1], (left / length) as f32);
            }
            left -= length;
        }
        route.points().last().copied().unwrap_or(self.position)
    }

    pub fn apply(&mut self, kind: &EventKind) {
        match *kind {
            EventKind::Moved(ref route) => self.route = Some(route.clone()),
            EventKind::Stopped { position } | EventKind::Teleported { position } => *self = Track::at(position),
            _ => {}
        }
    }

    /// `open` is the map with every door open, since one may have closed later in the tick.
    pub fn check_event(&mut self, found: &mut Findings, event: &Event, open: &Map) {
        let (id, zone) = (event.entity, found.zone);
        let start = match &event.kind {
            EventKind::Moved(route) => {
                let is_clear = |map: &Map| route.points().windows(2).all(|leg| is_on_floor(map, leg[0], leg[1]));
                let is_clear =
                    match zone.monster_type(id).and_then(|kind| zone.definition().level.map_for(&kind.way).ok()) {
                        // It may have had another type, or have gone, since it set off.
                        _ if has_changed(zone, id) && zone.content().tables.rows("movements").next().is_some() => true,
                        Some(Some(own)) => is_clear(&own) || is_on_link(zone, route),
                        _ => is_clear(open),
                    };
                found.require(7, id, is_clear, "set off through a wall");
                route.points().first().copied()
            }
            EventKind::Stopped { position } => Some(*position),
            _ => None,
        };
        let is_unbroken = start.is_none_or(|start| self.is_at(zone, start));
        found.require(7, id, is_unbroken, "jumped without announcing a teleport");
        self.apply(&event.kind);
    }

    pub fn check_position(&self, found: &mut Findings, body: &Body, have_doors_changed: bool) {
        let (zone, map) = (found.zone, found.zone.map_of(body.id));
        let is_in_air = body.route.as_ref().is_some_and(|route| body.landing().is_some() && is_on_link(zone, route));
        // By a door, or by becoming a type that is too wide for any ground nearby.
        let is_shut_in = || {
            !body.is_player()
                && (map.is_in_doorway(body.position) || zone.map().is_walkable(body.position))
                && map.nearest_beside_doors(body.position).is_none()
        };
        found.require(
            7,
            body.id,
            map.is_walkable(body.position) || is_in_air || is_shut_in(),
            "is not on walkable ground",
        );
        found.require(7, body.id, self.is_at(zone, body.position), "is not where its announced moves put it");
        if let Some(route) = body.route.as_ref().filter(|route| route.start_tick == zone.current_tick()) {
            found.require(7, body.id, route.speed <= top_speed(zone, body) * 1.001, "moves faster than it can");
        }
        let may_meet_door = |route: &&Route| {
            zone.map().open_doors().contains(&false) && (have_doors_changed || route.start_tick == zone.current_tick())
        };
        if let Some(route) = body.route.as_ref().filter(may_meet_door).filter(|_| !is_in_air) {
            let ahead = [body.position].into_iter().chain(points_ahead(route, zone)).collect::<Vec<_>>();
            let is_clear = ahead.windows(2).all(|leg| is_on_floor(map, leg[0], leg[1]));
            found.require(7, body.id, is_clear, "is on its way through a closed door");
        }
        let is_pinned = [Effect::Stun, Effect::Sleep, Effect::Root].into_iter().any(|effect| body.has(effect));
        found.require(8, body.id, !is_pinned || body.route.is_none(), "walks while stunned, asleep or rooted");
    }

    pub fn is_at(&self, zone: &Zone, point: Vec3) -> bool {
        self.position_at(zone.current_tick(), zone.tick_rate()).distance(point) <= TOLERANCE_METRES
    }
}

fn has_changed(zone: &Zone, id: EntityId) -> bool {
    zone.all_events()
        .iter()
        .any(|event| event.entity == id && matches!(event.kind, EventKind::Renewed | EventKind::Removed(_)))
}

/// Whether it is one leg, which ends at the far end of a link.
fn is_on_link(zone: &Zone, route: &Route) -> bool {
    const END_METRES: f32 = 3.1;
    let (&[_, to], links) = (route.points(), &zone.map().objects().links) else { return false };
    links.iter().any(|link| {
        link.to.distance(to) <= END_METRES || (link.kind != LinkKind::Drop && link.from.distance(to) <= END_METRES)
    })
}

fn points_ahead(route: &Route, zone: &Zone) -> impl Iterator<Item = Vec3> {
    let mut left = route.speed * (zone.current_tick() - route.start_tick) as f32 / zone.tick_rate() as f32;
    let legs = route.points().windows(2).skip_while(move |leg| {
        left -= leg[0].distance(leg[1]);
        left >= 0.0
    });
    legs.map(|leg| leg[1])
}

/// By sampling, which has nothing in common with how paths are made.
fn is_on_floor(map: &Map, from: Vec3, to: Vec3) -> bool {
    let samples = (from.distance(to) / SAMPLE_METRES) as u32 + 1;
    let nudges = [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|nudge| nudge * TOLERANCE_METRES);
    (0..=samples)
        .map(|sample| from.lerp(to, sample as f32 / samples as f32))
        .all(|point| nudges.iter().any(|&nudge| map.is_walkable(point + nudge)))
}

fn top_speed(zone: &Zone, body: &Body) -> f32 {
    let versions = zone.numbered_versions();
    let base = match (body.role, body.swing) {
        // A walk that began under older content keeps its speed, so any version's will do.
        (Role::Player(_), _) => {
            versions.iter().flat_map(|content| &content.classes).map(|class| class.speed).fold(0.0, f32::max)
        }
        (_, Some(swing))
            if let skill = skill_of(zone, swing.skill.version, swing.skill.index)
                && skill.delivery == Delivery::Charge =>
        {
            skill.charge_speed
        }
        _ => zone.monster_type(body.id).map_or(0.0, |kind| {
            kind.graphs.iter().map(|(_, graph)| graph.speed_max.fraction()).fold(1.0, f32::max) * kind.speed
        }),
    };
    base * body.pace()
}

pub(super) fn skill_of(zone: &Zone, version: u32, index: u32) -> &Skill {
    zone.numbered_versions()[version as usize].skill_at(index)
}
