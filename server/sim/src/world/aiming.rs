//! Which way bodies face, where a skill's shape lies, and whom it takes in.

use aggrod_content::Skill;
use aggrod_content::internals::{Outline, Qualities, direction_of};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Ids, Scene};
use crate::messages::{EntityId, Mode, Role};
use crate::store::{Aiming, Body, Caster, Mark, Side, Sides, Spot};

/// A projectile that is aimed at the ground hits its target this near to where it comes down.
const HIT_METRES: f32 = 0.75;

pub(crate) fn direction_to(from: Vec3, to: Vec3) -> Option<Vec2> {
    (to - from).xz().try_normalize()
}

impl Scene<'_> {
    /// A monster faces along its walk, or else its target. So nothing has to be done for it in a tick.
    pub fn facing_of(&self, body: &Body) -> Vec2 {
        let is_steered =
            body.extras.as_ref().is_some_and(|extras| extras.facing_until > self.now || extras.turned_at.is_some());
        self.wanted_facing(body).filter(|_| !is_steered).unwrap_or_else(|| body.facing.direction())
    }

    pub fn wanted_facing(&self, body: &Body) -> Option<Vec2> {
        let ahead = match &body.route {
            _ if body.is_player() || body.held_by().is_some() => return None,
            Some(route) => route.points_ahead()[0],
            None => self.state.bodies[body.target?].position,
        };
        direction_to(body.position, ahead)
    }

    /// In degrees from straight ahead, either way.
    pub fn bearing_from(&self, body: &Body, point: Vec3) -> f32 {
        let (facing, way) = (self.facing_of(body), (point - body.position).xz());
        libm::atan2f(facing.perp_dot(way), facing.dot(way)).abs().to_degrees()
    }

    pub fn spot_of(&self, body: &Body) -> Spot {
        Spot { position: body.position, direction: self.facing_of(body) }
    }

    /// Where a skill on this target would lie now. One whose user is gone starts at its target.
    pub fn spot_for(&self, skill: &Skill, user: Option<&Body>, target: &Body) -> Spot {
        let user = user.unwrap_or(target);
        let direction = direction_to(user.position, target.position).unwrap_or_else(|| self.facing_of(user));
        let position = if skill.outline().is_directed() { user.position } else { target.position };
        turned_for(skill, Spot { position, direction })
    }

    /// Who a mark moves with.
    pub fn carrier_of(&self, mark: &Mark) -> Option<&Body> {
        let id = if self.catalog.skill(mark.skill).outline().is_directed() { mark.caster.id } else { mark.target };
        self.state.bodies.get(id).filter(|body| mark.follows && (!body.is_hidden() || id == mark.caster.id))
    }

    pub fn spot_of_mark(&self, mark: &Mark) -> Spot {
        let skill = self.catalog.skill(mark.skill);
        match self.carrier_of(mark) {
            Some(carrier) if skill.outline().is_directed() => turned_for(skill, self.spot_of(carrier)),
            Some(carrier) => Spot { position: carrier.position, ..mark.spot },
            None => mark.spot,
        }
    }

    pub fn caster(&self, body: &Body) -> Caster {
        let damage = match body.role {
            Role::Player(player) => {
                let player = &self.state.players[&player];
                player.stats.damage.unwrap_or(self.catalog.class(player.class).damage)
            }
            _ => self.catalog.monster(self.state.brains[body.id].kind).damage,
        };
        Caster { damage, encounter: body.encounter(), ..Caster::plain(body.id, body.side) }
    }

    pub fn can_be_struck(&self, side: Side, skill: &Skill, body: &Body) -> bool {
        let is_out_of_play = body.is_hidden() || body.is_in_safe_area || body.is(Qualities::UNTARGETABLE);
        body.is_alive()
            && !is_out_of_play
            && !body.is_above(skill.range.max(skill.area))
            && !self.catalog.are_allies(side, body.side)
    }

    /// An area or a charge spares neutrals who are not in the fight.
    pub fn is_foe(&self, user: EntityId, side: Side, body: &Body) -> bool {
        let own = self.state.bodies.get(user);
        let is_enemy = own
            .and_then(|own| self.verdict_on(own, body))
            .unwrap_or(self.catalog.enemies_of(side) >> body.side & 1 != 0);
        (is_enemy && own.is_none_or(|own| self.meets(own, body)))
            || body.listed_by.contains(&user)
            || own.is_some_and(|own| own.listed_by.contains(&body.id))
    }

    pub fn can_be_helped(&self, side: Side, body: &Body) -> bool {
        body.is_alive() && body.mode != Mode::Returning && self.catalog.are_allies(side, body.side)
    }

    pub fn is_within(&self, outline: &Outline, spot: Spot, body: &Body) -> bool {
        self.would_be_within(outline, spot, body, body.position)
    }

    pub fn would_be_within(&self, outline: &Outline, spot: Spot, body: &Body, position: Vec3) -> bool {
        let offset = position - spot.position;
        offset.length() <= outline.reach() + body.bulk() && outline.contains(spot.direction, offset.xz(), body.bulk())
    }

    /// Whom a skill lands on, nearest first.
    pub fn taken_in(&self, caster: Caster, skill: &Skill, growth: f32, Aiming { target, spot }: Aiming) -> Ids {
        let is_elsewhere = |body: &Body| {
            self.catalog.has_private_types
                && self.state.bodies.get(caster.id).is_some_and(|user| !self.meets(user, body))
        };
        let is_affected = |body: &Body| match skill.is_hostile {
            _ if is_elsewhere(body) => false,
            true => {
                self.can_be_struck(caster.side, skill, body)
                    && (body.id == target || self.is_foe(caster.id, caster.side, body))
            }
            false => self.can_be_helped(caster.side, body),
        };
        let (aimed_at, outline) = (self.state.bodies.get(target), skill.outline().grown(growth));
        if skill.area == 0.0 {
            let is_there = |body: &Body| {
                spot.is_none_or(|spot| {
                    target == caster.id || spot.position.distance(body.position) <= HIT_METRES + body.bulk()
                })
            };
            return aimed_at
                .filter(|body| is_affected(body) && is_there(body))
                .map(|body| body.id)
                .into_iter()
                .collect();
        }
        let Some(spot) = spot.or_else(|| Some(self.spot_for(skill, self.state.bodies.get(caster.id), aimed_at?)))
        else {
            return Ids::new();
        };
        self.gather(Sides::MAX, spot.position, outline.reach() + self.index.radius_max, |body| {
            self.is_within(&outline, spot, body) && is_affected(body) && self.map.sees(spot.position, body.position)
        })
    }
}

pub(crate) fn turned_for(skill: &Skill, spot: Spot) -> Spot {
    if skill.direction == 0.0 {
        spot
    } else {
        Spot { direction: spot.direction.rotate(direction_of(skill.direction)), ..spot }
    }
}
