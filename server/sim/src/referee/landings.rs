//! Skills that are more than a blow, and the effects of skills and statuses.

use aggrod_content::internals::{EffectCall, EffectKind};
use aggrod_content::{Effect, Key, Millis, Share};
use glam::Vec3;

use super::{blows, effects};
use crate::body::{casting, marks, movement, resources, swing, threat};
use crate::facts::Blow;
use crate::messages::host::{Fact, ThreatChange};
use crate::messages::{EntityId, Mode, Outcome, Role};
use crate::port;
use crate::store::{Aiming, Arrival, Budget, Caster, Landing, Payload};
use crate::words::{Occasion, victims_of};
use crate::world::{Ids, World};

/// What all the effects of one landing have in common.
#[derive(Clone, Copy)]
pub(super) struct Impact<'a> {
    pub caster: Caster,
    /// The id of its skill or status, and the content version of its effects.
    pub name: Key,
    pub version: u32,
    pub effects: &'a [EffectCall],
    pub aiming: Aiming,
    /// What a push goes away from.
    pub origin: Option<Vec3>,
    /// Where its area lies or starts.
    pub middle: Option<Vec3>,
    pub stacks: u16,
    pub hits: usize,
    pub can_be_dodged: bool,
    pub is_direct: bool,
}

impl Impact<'_> {
    pub fn occasion<'w>(&self, world: &'w World, other: EntityId) -> Occasion<'w> {
        Occasion {
            scene: world.scene(),
            caster: self.caster,
            other: &world.state.bodies[other],
            stacks: self.stacks,
            hits: self.hits,
            middle: self.middle,
        }
    }

    /// That of its effects, which goes into the one hit of a hostile skill.
    pub fn damage_to(&self, world: &World, victim: EntityId) -> u32 {
        let occasion = self.occasion(world, victim);
        let own = self
            .effects
            .iter()
            .enumerate()
            .filter(|&(place, effect)| is_damage(effect) && !effect.is_on_user && occasion.passes(effect, place));
        own.filter_map(|(place, effect)| occasion.amount_of(effect, place)).sum::<f64>() as u32
    }
}

fn is_damage(effect: &EffectCall) -> bool {
    matches!(effect.kind, EffectKind::Damage | EffectKind::SharedDamage)
}

pub(super) fn rule_on(world: &mut World, Landing { caster, payload, aiming }: Landing) {
    let (user, target) = (world.state.bodies.get(caster.id), world.state.bodies.get(aiming.target));
    let (from, version) = (user.map(|user| user.position), world.catalog.current_version());
    let plain = Impact {
        caster,
        name: Key::default(),
        version,
        effects: &[],
        aiming,
        origin: from,
        middle: None,
        stacks: 1,
        hits: 1,
        can_be_dodged: false,
        is_direct: false,
    };
    let impact = match payload {
        Payload::Status { id, moment, stacks } => {
            let effects = world.catalog.status_effects(id).map_or(&[][..], |effects| &effects.moments[moment as usize]);
            let impact = Impact { name: id, effects, stacks, ..plain };
            apply_all(world, &impact, aiming.target, |effect| !effect.is_on_user);
            impact
        }
        Payload::Skill { skill: pin, arrival, growth } => {
            let skill = world.catalog.skill(pin);
            let blow = Blow { source: user.map(|user| user.id), ..Blow::of(caster.id, skill) };
            let can_be_missed = skill.is_hostile
                && target.is_some_and(|target| world.scene().can_be_struck(caster.side, skill, target));
            let is_too_far =
                user.zip(target).is_some_and(|(user, target)| !swing::connects(world.scene(), user, skill, target));
            if arrival == Arrival::Swing && aiming.spot.is_none() && is_too_far {
                if can_be_missed {
                    blows::strike(world, blow, aiming.target, Outcome::OutOfReach, 0);
                }
                return;
            }
            let (victims, middle) = victims_of(world.scene(), caster, skill, growth, aiming);
            let origin = if skill.area > 0.0 { middle } else { from };
            let (effects, can_be_dodged) = (&skill.effect_calls[..], arrival != Arrival::Sure);
            let impact = Impact {
                name: skill.id,
                version: pin.version,
                effects,
                origin,
                middle,
                hits: victims.len(),
                can_be_dodged,
                is_direct: true,
                ..plain
            };
            if victims.is_empty() && arrival == Arrival::Flight && skill.area == 0.0 && can_be_missed {
                blows::strike(world, blow, aiming.target, Outcome::Miss, 0);
            }
            world.spend(Budget::Areas, victims.len().max(1));
            victims.into_iter().for_each(|id| blows::land(world, caster.id, skill, id, Some(&impact)));
            blows::bring_pet(world, caster.id, pin);
            impact
        }
    };
    apply_all(world, &impact, caster.id, |effect| effect.is_on_user);
}

/// After the hit of a hostile skill, which has had its damage.
pub(super) fn apply_rest(world: &mut World, impact: &Impact, id: EntityId, is_hostile: bool) {
    apply_all(world, impact, id, |effect| !(effect.is_on_user || (is_hostile && is_damage(effect))));
}

fn apply_all(world: &mut World, impact: &Impact, id: EntityId, is_meant: impl Fn(&EffectCall) -> bool) {
    for (place, effect) in impact.effects.iter().enumerate().filter(|(_, effect)| is_meant(effect)) {
        if world.state.bodies.living(id).is_none_or(|body| body.mode == Mode::Returning) {
            return;
        }
        let target =
            Some(impact.aiming.target).filter(|&target| effect.is_on_user && world.state.bodies.get(target).is_some());
        let occasion = impact.occasion(world, target.unwrap_or(id));
        if occasion.passes(effect, place) {
            let amount = occasion.amount_of(effect, place);
            apply(world, impact, effect, id, amount);
        }
    }
}

fn apply(world: &mut World, impact: &Impact, effect: &EffectCall, id: EntityId, given: Option<f64>) {
    let (user, name, amount) = (impact.caster.id, effect.name.unwrap_or_default(), given.unwrap_or(0.0));
    let source = world.state.bodies.get(user).map(|user| user.id);
    match effect.kind {
        EffectKind::Damage | EffectKind::SharedDamage => {
            let damage = world.state.bodies[id]
                .factors(Effect::DamageTaken)
                .fold(amount as u32, |damage, factor| factor.of(damage));
            let blow =
                Blow { source, skill: impact.name, is_direct: impact.is_direct && id != user, threat_factor: 1.0 };
            blows::strike(world, blow, id, Outcome::Hit, damage);
        }
        EffectKind::Heal => blows::give_healing(world, source, id, amount as u32, 1.0),
        EffectKind::Status => {
            let row = world.catalog.versions()[impact.version as usize].status(&name);
            if let Some(row) =
                row.or_else(|| world.catalog.find(|content| content.status(&name))).filter(|_| amount >= 1.0)
            {
                effects::apply(world, impact.caster.id, row, id, amount as u16, Some(impact.caster.side));
            }
        }
        EffectKind::RemoveStatus => effects::remove(world, id, name, given.map_or(u16::MAX, |stacks| stacks as u16)),
        EffectKind::Push => shove(world, impact, id, amount as f32),
        EffectKind::Pull => shove(world, impact, id, -amount as f32),
        EffectKind::Leap => leap(world, id, impact.aiming),
        EffectKind::Interrupt => interrupt(world, id, Millis::from_seconds(amount)),
        EffectKind::Threat => change_threat(world, source, id, ThreatChange::Add(amount)),
        EffectKind::DropThreat => change_threat(world, source, id, ThreatChange::Shed(Share((amount * 100.0) as u32))),
        EffectKind::Resource => resources::add(world, id, name, amount, true),
        EffectKind::Cast => {
            if let Some(pin) = world.catalog.find_skill(impact.version, name) {
                let is_monster = world.state.bodies.get(user).is_some_and(|user| !user.is_player());
                port::transcribe(world, |names| {
                    Some(Fact::Cast {
                        monster: names.of(user).filter(|_| is_monster)?,
                        skill: name,
                        target: names.of(id)?,
                    })
                });
                let aiming = marks::aim(world.scene(), user, world.catalog.skill(pin), id);
                marks::trigger(world, Caster { amount: 0.0, ..impact.caster }, pin, aiming);
            }
        }
        // These are a part of their status.
        EffectKind::Absorb | EffectKind::Untargetable | EffectKind::CannotDie | EffectKind::OutOfMelee => {}
    }
}

/// A pull stops this short of where it pulls to, and a leap this short of its target.
const GAP_METRES: f32 = 1.0;

/// Below 0 it pulls. Someone at the very middle of an area goes away from its user.
fn shove(world: &mut World, impact: &Impact, id: EntityId, metres: f32) {
    let body = &world.state.bodies[id];
    let user = world.state.bodies.get(impact.caster.id).map(|user| user.position);
    let away = [impact.origin, user]
        .into_iter()
        .flatten()
        .map(|from| (body.position - from).with_y(0.0))
        .find(|way| way.length() > 0.01);
    if let Some(away) = away.filter(|_| body.is_player() || (world.kind_of(id).speed > 0.0 && body.landing().is_none()))
    {
        let length = metres.max((GAP_METRES - away.length()).min(0.0));
        displace(world, id, world.map_of(id).advance(body.position, body.position + away.normalize() * length));
    }
}

fn leap(world: &mut World, id: EntityId, Aiming { target, spot }: Aiming) {
    let (map, from) = (world.map_of(id), world.state.bodies[id].position);
    let beside = || {
        let target = world.state.bodies.get(target).filter(|target| target.id != id)?;
        let near = Some(target.position)
            .filter(|&at| map.is_walkable(at))
            .or_else(|| map.nearest_walkable(target.position))?;
        Some(map.advance(near, target.position + (from - target.position).clamp_length_max(GAP_METRES + target.bulk())))
    };
    if let Some(to) = spot.map_or_else(beside, |spot| map.nearest_walkable(spot.position)) {
        displace(world, id, to);
    }
}

fn displace(world: &mut World, id: EntityId, to: Vec3) {
    // It is shut in, or has become a type that has no ground here.
    if !world.map_of(id).is_walkable(to) {
        return;
    }
    match world.state.bodies[id].is_player() {
        true => swing::cancel_wind_up(world, id, |_, _| true),
        false => port::transcribe(world, |names| Some(Fact::Move { id: names.of(id)?, to, is_walking: false })),
    }
    movement::teleport(world, id, to);
}

fn interrupt(world: &mut World, id: EntityId, lock: Millis) {
    let body = &world.state.bodies[id];
    let skill = body.swing.filter(|_| world.scene().is_casting(body)).map(|swing| world.catalog.skill(swing.skill));
    let Some(skill) = skill.filter(|skill| skill.school.is_some() || skill.interruptible) else { return };
    if !body.is_player() {
        port::transcribe(world, |names| names.of(id).map(Fact::Interrupt));
    }
    casting::interrupt(world, id);
    if let Some(school) = skill.school.filter(|_| lock > Millis(0)) {
        casting::lock(world, id, school, lock);
    }
}

/// On itself, it is with all whom a monster lists, or with all who list a player.
fn change_threat(world: &mut World, user: Option<EntityId>, id: EntityId, change: ThreatChange) {
    let Some(user) = user.and_then(|user| world.state.bodies.living(user)) else { return };
    let (own, is_wild) = (user.id, matches!(user.role, Role::Monster | Role::Summon));
    let others: Ids = match (id == own, is_wild) {
        (false, _) => [id].into_iter().collect(),
        (true, true) => world.state.fights[own].aggro.iter().map(|entry| entry.id).collect(),
        (true, false) => Ids::from_slice(&user.listed_by),
    };
    for other in others {
        let (monster, enemy) = if is_wild { (own, other) } else { (other, own) };
        if !world.state.bodies[monster].is_player() {
            threat::apply(world, monster, enemy, change);
        }
    }
}
