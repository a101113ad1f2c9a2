//! Aggro lists and targets. Only this module changes them, so each list and its mirror, `listed_by`, stay in step.

use aggrod_content::Millis;
use aggrod_content::internals::On;

use super::effort;
use super::{doors, encounters, facing, record, swing, triggers};
use crate::messages::NEVER;
use crate::messages::{AggroEntry, Cause, Decision, EntityId, Mode, Reach, Reason, Role};
use crate::senses::{GRACE_TIME, Mind, TETHER_SLACK_METRES};
use crate::store::Body;
use crate::store::{Hold, Occurrence};
use crate::world::{Ids, World};

const FAR_PULL_METRES: f32 = 8.0;

/// On a full list, a newcomer takes the place of whoever has least threat.
const LISTED_MAX: usize = 1000;
const THREAT_MAX: f64 = 1e15;

/// Adds threat, listing the enemy if need be. A calm monster starts its fight, for `reason`.
pub(crate) fn add_threat(world: &mut World, id: EntityId, enemy: EntityId, threat: f64, reason: Reason) {
    if !may_list(world, id, enemy) {
        return;
    }
    let is_new = world.state.fights[id].entry(enemy).is_none();
    if is_new {
        list(world, id, enemy);
    }
    if let Some(entry) = world.state.fights[id].entry_mut(enemy) {
        entry.threat = (entry.threat + threat).clamp(0.0, THREAT_MAX);
    }
    world.cancel_sleep(id);
    if world.state.bodies[id].mode == Mode::Idle {
        begin_fight(world, id, enemy, reason);
    }
    if is_new {
        encounters::note_enemy(world, id, enemy);
        tell_summons(world, id, enemy);
    }
}

/// Those that fight know all whom their owner does. A calm one joins when its own limits allow.
fn tell_summons(world: &mut World, id: EntityId, enemy: EntityId) {
    for summon in Ids::from_slice(&world.state.bodies[id].summons) {
        if world.state.bodies[summon].mode.is_engaged() {
            add_threat(world, summon, enemy, 0.0, Reason::of(Cause::OwnerFights).about(id));
        }
    }
}

/// For a summon that has joined its owner's fight.
pub(crate) fn learn_from_owner(world: &mut World, id: EntityId, owner: EntityId) {
    for enemy in world.state.fights[owner].aggro.iter().map(|entry| entry.id).collect::<Ids>() {
        add_threat(world, id, enemy, 0.0, Reason::of(Cause::OwnerFights).about(owner));
    }
}

fn may_list(world: &World, id: EntityId, enemy: EntityId) -> bool {
    let in_play = |id| world.state.bodies.living(id).filter(|body| body.mode != Mode::Returning);
    let pair = in_play(id).filter(|_| !world.state.brains[id].is_falling_back()).zip(in_play(enemy));
    // A pet on its way back to its owner would give the fight up again at once.
    let is_recalled = |monster: &Body| monster.role == Role::Pet && Mind::of(world.scene(), id).pet_recall().is_some();
    pair.is_some_and(|(monster, enemy)| {
        !monster.is_player()
            && !world.catalog.are_allies(monster.side, enemy.side)
            && !is_recalled(monster)
            && world.scene().meets(monster, enemy)
    })
}

fn list(world: &mut World, id: EntityId, enemy: EntityId) {
    let aggro = &world.state.fights[id].aggro;
    if aggro.len() >= LISTED_MAX {
        let others = aggro.iter().filter(|entry| Some(entry.id) != world.state.bodies[id].target);
        if let Some(least) = others.min_by(|a, b| a.threat.total_cmp(&b.threat)).map(|entry| entry.id) {
            unlist(world, id, least);
        }
    }
    let mind = Mind::of(world.scene(), id);
    let distance = mind.distance_to(mind.other(enemy).position);
    let reach = mind.reach_of(mind.other(enemy), distance);
    let (fight, body) = (&mut world.state.fights[id], &mut world.state.bodies[enemy]);
    let grudge = fight.grudges.iter().position(|&(player, _)| body.role == Role::Player(player));
    let threat = grudge.map_or(0.0, |at| fight.grudges.swap_remove(at).1);
    fight.aggro.push(AggroEntry { id: enemy, threat, distance, reach });
    body.listed_by.push(id);
    if body.is_player() {
        body.target.get_or_insert(id);
        if body.listed_by.len() == 1 {
            world.announce(enemy);
        }
    }
}

pub(crate) fn unlist(world: &mut World, id: EntityId, enemy: EntityId) {
    stop_aiming(world, id, enemy);
    let (fight, body) = (&mut world.state.fights[id], &mut world.state.bodies[enemy]);
    fight.aggro.retain(|entry| entry.id != enemy);
    fight.hold.take_if(|hold| hold.on == enemy);
    if let Some(at) = body.listed_by.iter().rposition(|&lister| lister == id) {
        body.listed_by.swap_remove(at);
    }
    if body.listed_by.is_empty() {
        world.state.trails.remove(&enemy);
    }
    if body.is_player() {
        body.target = body.target.filter(|&target| target != id).or(body.listed_by.first().copied());
        if body.listed_by.is_empty() {
            world.announce(enemy);
        }
    }
}

fn stop_aiming(world: &mut World, id: EntityId, enemy: EntityId) {
    swing::cancel_wind_up(world, id, |swing, _| swing.target == enemy);
    if world.state.bodies[id].target == Some(enemy) {
        release_place(world, id);
        facing::keep(world, id);
        world.state.bodies[id].target = None;
        world.announce(id);
    }
    world.wake(id);
}

fn begin_fight(world: &mut World, id: EntityId, enemy: EntityId, reason: Reason) {
    world.state.bodies[id].mode = Mode::Fighting;
    super::resources::follow_mode(world, id);
    world.index.grid.set_alarmed(id.index(), true);
    let brain = &mut world.state.brains[id];
    brain.call = None;
    brain.link.wants_restore = false;
    let fight = &mut world.state.fights[id];
    (fight.started_at, fight.perceived_at, fight.active_at) = (world.now, world.now, world.now);
    fight.is_helper = matches!(reason.cause, Cause::HelpCalled | Cause::KinAttacked | Cause::KinFighting);
    let mind = Mind::of(world.scene(), id);
    let gap = mind.distance_to(mind.other(enemy).position);
    if reason.cause == Cause::Attacked && gap > mind.kind.target_distance_limit.unwrap_or(f32::MAX).min(FAR_PULL_METRES)
    {
        let fight = &mut world.state.fights[id];
        (fight.leash_from, fight.effort.tether) = (world.now + GRACE_TIME, gap + TETHER_SLACK_METRES);
    }
    if world.state.bodies[enemy].is_targetable() {
        set_target(world, id, enemy, reason);
    } else {
        world.announce(id);
        record(world, id, Decision::Wait, reason, None);
    }
    triggers::start_first_delays(world, id);
    triggers::raise(world, id, Occurrence::of(On::Engage).from(enemy));
    world.wake(id);
    if let Some(owner) = world.state.bodies[id].owner.filter(|_| world.state.bodies[id].role == Role::Summon) {
        learn_from_owner(world, id, owner);
    }
    if reason.cause != Cause::GroupEngaged {
        rally(world, id, enemy);
    }
}

/// Tells a monster's group of an enemy, and a summon's owner too. Those who are calm join in, if their own limits allow.
pub(crate) fn rally(world: &mut World, id: EntityId, enemy: EntityId) {
    if world.state.brains[id].group.is_none() && world.state.bodies[id].owner.is_none() {
        return;
    }
    let mind = Mind::of(world.scene(), id);
    let (foe, owner) =
        (mind.other(enemy), mind.body.owner.map(|owner| mind.other(owner)).filter(|owner| !owner.is_player()));
    let takes_note = |member: &&Body| {
        let own = Mind::of(mind.scene, member.id);
        let may_join = || {
            own.brain.may_start_fight(world.now)
                && own.breach_by(foe, own.distance_to(foe.position)).is_none()
                && !own.shuns(foe)
        };
        mind.scene.meets(mind.body, member)
            && if member.mode == Mode::Idle { may_join() } else { own.fight.entry(enemy).is_none() }
    };
    for member in mind.group().chain(owner).filter(takes_note).map(|member| member.id).collect::<Ids>() {
        add_threat(world, member, enemy, 0.0, Reason::of(Cause::GroupEngaged).about(id));
    }
}

pub(crate) fn set_target(world: &mut World, id: EntityId, target: EntityId, reason: Reason) {
    release_place(world, id);
    world.state.bodies[id].target = Some(target);
    world.announce(id);
    record(world, id, Decision::Chase { target }, reason, None);
}

/// One who guards another keeps to that enemy for a time, as if taunted, or two enemies would turn it at every hit.
pub(crate) fn take_on(world: &mut World, id: EntityId, enemy: EntityId, reason: Reason) {
    const GUARD_TIME: Millis = Millis(3000);
    add_threat(world, id, enemy, 0.0, reason);
    let fight = &mut world.state.fights[id];
    if fight.entry(enemy).is_some() {
        if reason.cause == Cause::Guards {
            fight.hold = Some(Hold { on: enemy, until: world.now + GUARD_TIME, is_fixation: false }.into());
        }
        set_target(world, id, enemy, reason);
    }
}

pub(crate) fn release_place(world: &mut World, id: EntityId) {
    let fight = &mut world.state.fights[id];
    fight.anchor = None;
    if let Some(target) = world.state.bodies[id].target.filter(|_| std::mem::take(&mut fight.has_claim)) {
        world.state.bodies[target].claims.retain(|claim| claim.by != id);
    }
}

/// For someone who has hidden or entered a safe area: they stay listed, but nothing more is aimed at them.
pub(crate) fn lose_sight_of(world: &mut World, id: EntityId) {
    for lister in Ids::from_slice(&world.state.bodies[id].listed_by) {
        if world.state.bodies[lister].swing.is_some_and(|swing| swing.target == id && swing.lands_at != NEVER) {
            effort::note_miss(world, lister, id);
        }
        stop_aiming(world, lister, id);
        if let Some(entry) = world.state.fights[lister].entry_mut(id) {
            entry.reach = Reach::Unseen;
        }
    }
}

/// For someone who has fallen asleep: a pet holds its blow, and so does a monster that has anyone else to fight.
pub(crate) fn spare_sleeper(world: &mut World, id: EntityId) {
    for lister in Ids::from_slice(&world.state.bodies[id].listed_by) {
        let mind = Mind::of(world.scene(), lister);
        if mind.body.role == Role::Pet || mind.has_enemy_awake() {
            swing::cancel_wind_up(world, lister, |swing, skill| swing.target == id && skill.does_damage());
        }
        world.cancel_sleep(lister);
    }
}

/// Someone has healed or buffed `helped`. The threat is split among the monsters that list them.
pub(crate) fn resent_help(world: &mut World, helper: EntityId, helped: EntityId, threat: f64) {
    let (listers, from) = (Ids::from_slice(&world.state.bodies[helped].listed_by), world.state.bodies[helper].position);
    for &lister in &listers {
        if world.state.bodies[lister].position.distance(from) <= world.settings.heal_threat_range {
            add_threat(
                world,
                lister,
                helper,
                threat / listers.len() as f64,
                Reason::of(Cause::HealedEnemy).about(helper),
            );
        }
    }
}

/// Takes someone who has died, left or reset off every list.
pub(crate) fn drop_from_all(world: &mut World, id: EntityId) {
    while let Some(&lister) = world.state.bodies[id].listed_by.last() {
        let (body, fight) = (&world.state.bodies[id], &mut world.state.fights[lister]);
        let is_remembered =
            world.settings.threat_outlives_death && !body.is_alive() && fight.grudges.len() < LISTED_MAX;
        if let (Role::Player(player), Some(entry), true) = (body.role, fight.entry(id).copied(), is_remembered) {
            fight.grudges.push((player, entry.threat));
        }
        unlist(world, lister, id);
    }
}

/// Empties a monster's list and forgets its fight.
pub(crate) fn end_fight(world: &mut World, id: EntityId) {
    while let Some(&AggroEntry { id: enemy, .. }) = world.state.fights[id].aggro.last() {
        unlist(world, id, enemy);
    }
    let fight = &mut world.state.fights[id];
    fight.clear(fight.rules.len());
    world.state.brains[id].call = None;
    doors::let_go(world, id);
}

/// New content or a change of sides can make an ally of an enemy.
pub(crate) fn forget_allies(world: &mut World, id: EntityId) {
    let listed: Ids = world.state.fights[id].aggro.iter().map(|entry| entry.id).collect();
    for enemy in listed {
        if world.catalog.are_allies(world.state.bodies[id].side, world.state.bodies[enemy].side) {
            unlist(world, id, enemy);
        }
    }
}
