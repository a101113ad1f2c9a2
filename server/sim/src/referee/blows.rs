//! Who a skill lands on, and what it does to them.

use aggrod_content::internals::Qualities;
use aggrod_content::{Effect, Key, Share, Skill};
use glam::{Vec2, Vec3};

use super::effects;
use super::landings::{self, Impact};
use crate::body::swing;
use crate::body::{statuses, threat};
use crate::facts::Blow;
use crate::messages::{EntityId, Mode, Outcome, Role};
use crate::store::{Aiming, Arrival, Body, Budget, Caster, Dice, Landing, Payload, Pin, Sides, Spot};
use crate::world::World;
use crate::{facts, population};

/// Bodies this near to touching collide in a charge.
const CHARGE_SLACK_METRES: f32 = 0.2;
const PET_RADIUS_METRES: f32 = 2.0;

pub(super) fn use_skill(world: &mut World, user: EntityId, pin: Pin, target: EntityId, spot: Option<Vec3>) {
    let (skill, scene) = (world.catalog.skill(pin), world.scene());
    let Some(aimed_at) = scene.state.bodies.get(target) else { return };
    if !swing::connects(scene, &scene.state.bodies[user], skill, aimed_at) {
        if skill.is_hostile && aimed_at.is_alive() && !aimed_at.is_hidden() {
            strike(world, Blow::of(user, skill), target, Outcome::OutOfReach, 0);
        }
        return;
    }
    let body = &scene.state.bodies[user];
    let spot = spot.map(|position| Spot { position, direction: Vec2::X });
    let targets = scene.taken_in(Caster::plain(user, body.side), skill, 0.0, Aiming { target, spot });
    if skill.area > 0.0 && !body.is_player() {
        world.spend(Budget::Areas, targets.len());
    }
    for id in targets {
        land(world, user, skill, id, None);
    }
    bring_pet(world, user, pin);
}

pub(super) fn bring_pet(world: &mut World, user: EntityId, pin: Pin) {
    let pet = world.catalog.skill(pin).pet.and_then(|pet| world.catalog.find_monster(pin.version, pet));
    if let Some((pet, at)) = pet.and_then(|pet| Some((pet, world.state.bodies.get(user)?.position))) {
        population::summon(world, user, pet, at, PET_RADIUS_METRES, None);
    }
}

/// Hits the first foe that the charger touches in this tick's step, after which the charge is spent.
pub(super) fn charge_goes_on(world: &mut World, charger: EntityId, pin: Pin) -> bool {
    let (skill, scene) = (world.catalog.skill(pin), world.scene());
    let Some(user) =
        scene.state.bodies.living(charger).filter(|user| user.swing.is_some_and(|swing| swing.skill == pin))
    else {
        return false;
    };
    let (step, ahead) = user.route.as_ref().map_or((0.0, Vec3::ZERO), |route| {
        let way = route.end() - user.position;
        ((route.speed / scene.state.tick_rate as f32).min(way.length()), way.normalize_or_zero())
    });
    let touches = |body: &Body| {
        let nearest = aggrod_nav::nearest_on_segment(user.position, user.position + ahead * step, body.position);
        nearest.distance(body.position) <= user.radius + body.radius + CHARGE_SLACK_METRES
    };
    let victim = scene.nearest(
        Sides::MAX,
        user.position,
        step + user.radius + scene.index.radius_max.max(user.radius) + 2.0 * CHARGE_SLACK_METRES,
        |body| {
            touches(body)
                && scene.can_be_struck(user.side, skill, body)
                && scene.is_foe(charger, user.side, body)
                && scene.map.sees(user.position, body.position)
        },
    );
    let Some(victim) = victim.map(|body| body.id) else { return user.route.is_some() };
    if skill.is_plain {
        land(world, charger, skill, victim, None);
    } else {
        let payload = Payload::Skill { skill: pin, arrival: Arrival::Flight, growth: 0.0 };
        landings::rule_on(
            world,
            Landing { caster: scene.caster(user), payload, aiming: Aiming { target: victim, spot: None } },
        );
    }
    false
}

/// A plain skill has no `impact`. Only one that has can land when its user is gone.
pub(super) fn land(world: &mut World, user: EntityId, skill: &Skill, target: EntityId, impact: Option<&Impact>) {
    // An earlier victim's death may have taken this one, or the user, away.
    let source = world.state.bodies.get(user).map(|_| user);
    if world.state.bodies.living(target).is_none() || (source.is_none() && impact.is_none()) {
        return;
    }
    if skill.is_hostile {
        let outcome = defend(world, user, skill, target, impact.is_none_or(|impact| impact.can_be_dodged));
        let damage = if outcome == Outcome::Hit { damage_of(world, user, skill, target, impact) } else { 0 };
        strike(world, Blow { source, ..Blow::of(user, skill) }, target, outcome, damage);
        if outcome != Outcome::Hit || world.state.bodies.living(target).is_none() {
            return;
        }
    } else if skill.heal > 0 {
        give_healing(world, source, target, skill.heal, skill.threat_factor);
    }
    // With the tick turned over, it is independent of the defence's roll.
    let takes_hold = || {
        Dice::between_two(dice_of(world, user, target), &world.state.dice[target], !world.state.tick)
            .passes(skill.status_chance)
    };
    if let Some(status) = skill.applies.as_ref().filter(|_| takes_hold()) {
        effects::apply(world, user, status, target, 1, impact.map(|impact| impact.caster.side));
    }
    if let Some(impact) = impact {
        landings::apply_rest(world, impact, target, skill.is_hostile);
    }
    threat::by_skill(world, user, skill, target);
}

/// A checkpoint keeps no dice of a user who is gone.
fn dice_of<'w>(world: &'w World, user: EntityId, target: EntityId) -> &'w Dice {
    &world.state.dice[world.state.bodies.get(user).map_or(target, |user| user.id)]
}

/// Someone who cannot act cannot defend, and there is no defence against a skill that only changes threat.
/// Monsters use only the zone's two rates, and players only their own.
fn defend(world: &World, user: EntityId, skill: &Skill, target: EntityId, can_be_dodged: bool) -> Outcome {
    let body = &world.state.bodies[target];
    let (miss, block) = match body.role {
        _ if body.mode == Mode::Returning => return Outcome::Immune,
        _ if !can_be_dodged
            || body.held_by().is_some()
            || (!skill.does_damage() && skill.applies.is_none() && !skill.is_basic) =>
        {
            return Outcome::Hit;
        }
        Role::Player(player) => {
            let player = &world.state.players[&player];
            let class = world.catalog.class(player.class);
            (player.stats.miss_rate.unwrap_or(class.miss_rate), player.stats.block_rate.unwrap_or(class.block_rate))
        }
        _ if skill.is_basic => return Outcome::Hit,
        _ if skill.is_stab => (world.settings.dodge_rate, Share(0)),
        _ if world.kind_of(target).block_motion.is_some() => (Share(0), world.settings.block_rate),
        _ => return Outcome::Hit,
    };
    if (miss, block) == (Share(0), Share(0)) {
        return Outcome::Hit;
    }
    match Dice::between_two(&world.state.dice[target], dice_of(world, user, target), world.state.tick)
        .below(Share::ALL.0)
    {
        roll if roll < miss.0 => Outcome::Miss,
        roll if roll - miss.0 < block.0 => Outcome::Block,
        _ => Outcome::Hit,
    }
}

fn damage_of(world: &World, user: EntityId, skill: &Skill, target: EntityId, impact: Option<&Impact>) -> u32 {
    let user = world.state.bodies.get(user);
    let own = || {
        impact
            .map(|impact| impact.caster)
            .or_else(|| Some(world.scene().caster(user?)))
            .map_or(0, |caster| caster.damage)
    };
    let damage = match user {
        Some(user) if skill.is_basic && user.is_player() => own(),
        _ if skill.is_basic => skill.damage,
        _ => skill.damage_from(own()).saturating_add(impact.map_or(0, |impact| impact.damage_to(world, target))),
    };
    let factors = user
        .into_iter()
        .flat_map(|user| user.factors(Effect::DamageDealt))
        .chain(world.state.bodies[target].factors(Effect::DamageTaken));
    factors.fold(damage, |damage, factor| factor.of(damage))
}

pub(super) fn strike(world: &mut World, blow: Blow, target: EntityId, outcome: Outcome, mut damage: u32) {
    let body = &world.state.bodies[target];
    if !body.is_player() {
        damage = damage.min(world.kind_of(target).damage_cap.unwrap_or(u32::MAX));
    }
    if body.is(Qualities::UNTARGETABLE) {
        return facts::struck(world, blow, target, Outcome::Immune, 0, body.hp);
    }
    if body.is(Qualities::ABSORBS) {
        damage = effects::absorb(world, target, damage);
    }
    let body = &world.state.bodies[target];
    let is_saved = damage >= body.hp && body.is(Qualities::CANNOT_DIE);
    wound(world, blow, target, outcome, if is_saved { body.hp - 1 } else { damage });
    if is_saved {
        facts::death_prevented(world, target, blow.source);
    }
}

fn wound(world: &mut World, blow: Blow, target: EntityId, outcome: Outcome, damage: u32) {
    let hp = world.state.bodies[target].hp.saturating_sub(damage);
    facts::struck(world, blow, target, outcome, damage, hp);
    if damage > 0 && world.state.bodies.living(target).is_some() {
        statuses::end_effect(world, target, Effect::Sleep);
    }
}

/// A hit from outside the rules, which cannot be dodged. With no source, no status lessens it either.
pub(crate) fn deal_damage(world: &mut World, source: Option<EntityId>, target: EntityId, amount: u32) {
    let Some(victim) = world.state.bodies.living(target) else { return };
    let blow = Blow { source, skill: Key::from("attack"), is_direct: true, threat_factor: 1.0 };
    match victim.mode {
        Mode::Returning => strike(world, blow, target, Outcome::Immune, 0),
        _ if source.is_none() => wound(world, blow, target, Outcome::Hit, amount),
        _ => strike(world, blow, target, Outcome::Hit, amount),
    }
}

pub(crate) fn give_healing(
    world: &mut World,
    source: Option<EntityId>,
    target: EntityId,
    amount: u32,
    threat_factor: f32,
) {
    if let Some(body) = world.state.bodies.living(target) {
        facts::healed(world, source, target, body.hp.saturating_add(amount).min(body.max_hp), threat_factor);
    }
}
