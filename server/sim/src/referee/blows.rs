//! Who a skill lands on, and what it does to them.

use aggrod_content::{Effect, Key, Share, Skill};
use glam::Vec3;

use super::effects;
use crate::body::swing;
use crate::body::{statuses, threat};
use crate::facts::Blow;
use crate::messages::{EntityId, Mode, Outcome, Role};
use crate::store::{Body, Budget, Dice, Pin, Sides};
use crate::world::{Ids, Scene, World};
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
    let targets = taken_in(scene, &scene.state.bodies[user], skill, aimed_at, spot.unwrap_or(aimed_at.position));
    if skill.area > 0.0 && !scene.state.bodies[user].is_player() {
        world.spend(Budget::Areas, targets.len());
    }
    for id in targets {
        land(world, user, skill, id);
    }
    if let Some(pet) = skill.pet.and_then(|pet| world.catalog.find_monster(pin.version, pet)) {
        population::summon(world, user, pet, PET_RADIUS_METRES, None);
    }
}

fn taken_in(scene: Scene, user: &Body, skill: &Skill, aimed_at: &Body, centre: Vec3) -> Ids {
    let is_affected = |body: &Body| match skill.is_hostile {
        true => can_be_struck(scene, user, body) && (body.id == aimed_at.id || is_foe(scene, user, body)),
        false => body.is_alive() && body.mode != Mode::Returning && scene.catalog.are_allies(user.side, body.side),
    };
    if skill.area == 0.0 {
        return is_affected(aimed_at).then_some(aimed_at.id).into_iter().collect();
    }

    let is_inside = |body: &Body| body.position.distance(centre) <= skill.area + body.bulk();
    scene.gather(Sides::MAX, centre, skill.area + scene.index.radius_max, |body| {
        is_inside(body) && is_affected(body) && scene.map.sees(centre, body.position)
    })
}

fn can_be_struck(scene: Scene, user: &Body, body: &Body) -> bool {
    body.is_alive() && !body.is_hidden() && !body.is_in_safe_area && !scene.catalog.are_allies(user.side, body.side)
}

/// An area or a charge spares neutrals who are not in the fight.
fn is_foe(scene: Scene, user: &Body, body: &Body) -> bool {
    scene.catalog.enemies_of(user.side) >> body.side & 1 != 0
        || user.listed_by.contains(&body.id)
        || body.listed_by.contains(&user.id)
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
                && can_be_struck(scene, user, body)
                && is_foe(scene, user, body)
                && scene.map.sees(user.position, body.position)
        },
    );
    let Some(victim) = victim.map(|body| body.id) else { return user.route.is_some() };
    land(world, charger, skill, victim);
    false
}

fn land(world: &mut World, user: EntityId, skill: &Skill, target: EntityId) {
    // An earlier victim's death may have taken this one, or the user, away.
    if world.state.bodies.living(target).is_none() || world.state.bodies.get(user).is_none() {
        return;
    }
    if skill.is_hostile {
        let outcome = defend(world, user, skill, target);
        let damage = if outcome == Outcome::Hit { damage_of(world, user, skill, target) } else { 0 };
        strike(world, Blow::of(user, skill), target, outcome, damage);
        if outcome != Outcome::Hit || world.state.bodies.living(target).is_none() {
            return;
        }
    } else if skill.heal > 0 {
        give_healing(world, Some(user), target, skill.heal, skill.threat_factor);
    }
    // With the tick turned over, it is independent of the defence's roll.
    let takes_hold = || {
        Dice::between_two(&world.state.dice[user], &world.state.dice[target], !world.state.tick)
            .passes(skill.status_chance)
    };
    if let Some(status) = skill.applies.as_ref().filter(|_| takes_hold()) {
        effects::apply(world, user, status, target);
    }
    threat::by_skill(world, user, skill, target);
}

/// Someone who cannot act cannot defend, and there is no defence against a skill that only changes threat.
/// Monsters use only the zone's two rates, and players only their own.
fn defend(world: &World, user: EntityId, skill: &Skill, target: EntityId) -> Outcome {
    let body = &world.state.bodies[target];
    let (miss, block) = match body.role {
        _ if body.mode == Mode::Returning => return Outcome::Immune,
        _ if body.held_by().is_some() || (!skill.does_damage() && skill.applies.is_none() && !skill.is_basic) => {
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
    match Dice::between_two(&world.state.dice[target], &world.state.dice[user], world.state.tick).below(Share::ALL.0) {
        roll if roll < miss.0 => Outcome::Miss,
        roll if roll - miss.0 < block.0 => Outcome::Block,
        _ => Outcome::Hit,
    }
}

fn damage_of(world: &World, user: EntityId, skill: &Skill, target: EntityId) -> u32 {
    let user = &world.state.bodies[user];
    let damage = match user.role {
        Role::Player(player) => {
            let player = &world.state.players[&player];
            let own = player.stats.damage.unwrap_or(world.catalog.class(player.class).damage);
            if skill.is_basic { own } else { skill.damage_from(own) }
        }
        _ if skill.is_basic => skill.damage,
        _ => skill.damage_from(world.kind_of(user.id).damage),
    };
    let factors = user.factors(Effect::DamageDealt).chain(world.state.bodies[target].factors(Effect::DamageTaken));
    factors.fold(damage, |damage, factor| factor.of(damage))
}

pub(super) fn strike(world: &mut World, blow: Blow, target: EntityId, outcome: Outcome, damage: u32) {
    let hp = world.state.bodies[target].hp.saturating_sub(damage);
    facts::struck(world, blow, target, outcome, damage, hp);
    if damage > 0 && world.state.bodies.living(target).is_some() {
        statuses::end_effect(world, target, Effect::Sleep);
    }
}

/// A hit from outside the rules. Only immunity stops it.
pub(crate) fn deal_damage(world: &mut World, source: Option<EntityId>, target: EntityId, amount: u32) {
    let Some(victim) = world.state.bodies.living(target) else { return };
    let blow = Blow { source, skill: Key::from("attack"), is_direct: true, threat_factor: 1.0 };
    match victim.mode {
        Mode::Returning => strike(world, blow, target, Outcome::Immune, 0),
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
