//! A zone to read.

use aggrod_content::tables::{Settings, StatusRow};
use aggrod_content::{self as content, Key, Millis, Skill};
use aggrod_nav::Map;
use glam::Vec3;

use super::{Hooks, Ids};
use crate::index::{Index, Layers};
use crate::messages::{EntityId, NEVER, Time};
use crate::store::{Body, Catalog, Sides, State};

/// An entity stays in view to this multiple of the view range, so that one on the edge does not flicker.
pub(crate) const LINGER: f32 = 1.1;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub catalog: &'a Catalog,
    pub zone: &'a content::Zone,
    /// In a monster's mind, that of its own way of moving.
    pub map: &'a Map,
    pub settings: &'a Settings,
    pub now: Time,
    pub state: &'a State,
    pub index: &'a Index,
    pub hooks: &'a Hooks,
}

impl<'a> Scene<'a> {
    pub fn new(catalog: &'a Catalog, state: &'a State, index: &'a Index, hooks: &'a Hooks) -> Scene<'a> {
        let zone = catalog.zone();
        Scene { catalog, zone, map: &index.map, settings: &zone.tuning, now: state.now(), state, index, hooks }
    }

    pub fn may_stay_in_view(&self, eye: &Body, body: &Body) -> bool {
        let range = self.settings.view_range * LINGER;
        body.id == eye.id
            || (!body.is_hidden()
                && body.position.distance_squared(eye.position) <= range * range
                && self.meets(eye, body))
    }

    #[inline]
    pub fn map_of(&self, body: &Body) -> &'a Map {
        if self.index.ways.is_empty() || body.is_player() {
            &self.index.map
        } else {
            self.index.map_for(&self.catalog.monster(self.state.brains[body.id].kind).way)
        }
    }

    /// How long a status would last on someone, or `None` if they are immune or have had it too often.
    pub fn duration_on(&self, body: &Body, status: &StatusRow) -> Option<Millis> {
        const DURATION_MIN: Millis = Millis(100);
        let kind = (!body.is_player()).then(|| self.catalog.monster(self.state.brains[body.id].kind));
        let duration = Millis(body.repeat_share(status.effect, self.now).of(status.duration.0));
        (duration >= DURATION_MIN
            && kind.is_none_or(|kind| status.is_marker() || !kind.immune.contains(&status.effect)))
        .then_some(duration)
    }

    /// Whether it is winding up or channelling anything but a basic attack.
    pub fn is_casting(&self, body: &Body) -> bool {
        let is_winding_up = || {
            let skill = body.swing.filter(|swing| swing.lands_at != NEVER).map(|swing| self.catalog.skill(swing.skill));
            skill.is_some_and(|skill| !(skill.is_basic && skill.is_hostile))
        };
        match body.is_player() {
            true => body.extras.as_ref().is_some_and(|extras| extras.casting_until > self.now),
            false => is_winding_up() || body.is_channelling(self.now),
        }
    }

    /// The first of a skill's costs that someone cannot pay: the resource, what they have, and what it takes.
    pub fn unpaid(&self, body: &Body, skill: &Skill) -> Option<(Key, f32, f32)> {
        let with_own = |&(id, price): &(Key, f32)| (id, body.resource(id, self.now).unwrap_or(0.0) as f32, price);
        skill.prices.iter().map(with_own).find(|(_, own, price)| own < price)
    }

    /// Whether a point is in the area of this marker, or of one of this set.
    pub fn is_in_area(&self, name: Key, point: Vec3) -> bool {
        self.zone.markers_called(name).any(|marker| marker.contains(point))
    }

    /// Visits everyone of `sides` within `radius`, the dead too, in no set order.
    pub fn visit(&self, sides: Sides, centre: Vec3, radius: f32, mut each: impl FnMut(&'a Body)) {
        self.visit_layers(Layers::of(sides), centre, radius, |body| {
            if !body.is_bodiless {
                each(body)
            }
        });
    }

    /// Directors too.
    pub fn visit_layers(&self, layers: Layers, centre: Vec3, radius: f32, mut each: impl FnMut(&'a Body)) {
        let bodies = &self.state.bodies;
        self.index.grid.visit(layers, centre, radius, |index, _| {
            // The grid knows nothing of height.
            let body = bodies.at(index);
            if body.position.y == centre.y || body.position.distance_squared(centre) <= radius * radius {
                each(body);
            }
        });
    }

    /// Whether anyone of `sides` may be within `radius`. It reads no body, and so takes no account of height.
    pub fn has_anyone(&self, sides: Sides, centre: Vec3, radius: f32) -> bool {
        const ROUNDING_METRES: f32 = 0.01;
        self.index.grid.any(Layers::of(sides), centre, radius + ROUNDING_METRES, |_, _| true)
    }

    /// Players within `radius`, the dead too, nearest first. A host's pets are left out.
    pub fn players_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = &'a Body> + use<'a> {
        let (sides, bodies) = (self.player_sides(), &self.state.bodies);
        self.gather(sides, centre, radius, |body| body.is_player() && !body.is_pet())
            .into_iter()
            .map(move |id| &bodies[id])
    }

    /// The nearest who `fits`; of two as near, the one with the lower id. `fits` is asked only where it matters.
    pub fn nearest(&self, sides: Sides, centre: Vec3, radius: f32, fits: impl Fn(&Body) -> bool) -> Option<&'a Body> {
        self.nearest_in(Layers::of(sides), centre, radius, fits)
    }

    pub fn nearest_in(
        &self,
        layers: Layers,
        centre: Vec3,
        radius: f32,
        fits: impl Fn(&Body) -> bool,
    ) -> Option<&'a Body> {
        let mut best: Option<((f32, EntityId), &'a Body)> = None;
        self.visit_layers(layers, centre, radius, |body| {
            let rank = (body.position.distance_squared(centre), body.id);
            if best.is_none_or(|(best, _)| rank < best) && !body.is_bodiless && fits(body) {
                best = Some((rank, body));
            }
        });
        best.map(|(_, body)| body)
    }

    /// Everyone who `fits`, nearest first and then by id.
    pub fn gather(&self, sides: Sides, centre: Vec3, radius: f32, fits: impl Fn(&Body) -> bool) -> Ids {
        let mut found = Ids::new();
        self.visit(sides, centre, radius, |body| found.extend(fits(body).then_some(body.id)));
        let distance = |id: EntityId| self.state.bodies[id].position.distance_squared(centre);
        found.sort_unstable_by(|&a, &b| distance(a).total_cmp(&distance(b)).then(a.cmp(&b)));
        found
    }
}
