//! What the referee has ruled, and what follows from it in the monsters' minds.
//!
//! HP and statuses change only here. A fact takes effect whole and at once, so a zone is consistent after every tick.

use aggrod_content::{Delivery, Effect, Key, Millis, Skill, Trigger};

use super::{Mind, act, aggro, triggers};
use crate::host::Fact;
use crate::movement::{self, Gait};
use crate::state::{Mode, NEVER, Role, Status};
use crate::world::{Ids, World};
use crate::{Cause, EntityId, EventKind, Outcome, Reason, directors, kills, population, referee, swing};

/// Where a hit came from.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub source: Option<EntityId>,
    pub skill: Key,
    /// False for damage over time.
    pub is_direct: bool,
    pub threat_factor: f32,
}

impl Blow {
    pub fn of(source: EntityId, skill: &Skill) -> Blow {
        Blow { source: Some(source), skill: skill.id, is_direct: true, threat_factor: skill.threat_factor }
    }
}

pub(crate) fn struck(world: &mut World, blow: Blow, id: EntityId, outcome: Outcome, damage: u32, hp: u32) {
    let Blow { source, skill, is_direct, threat_factor } = blow;
    world.transcribe(|names| {
        let (source, target) = (source.and_then(|source| names.of(source)), names.of(id)?);
        Some(Fact::Hit { source, target, skill, outcome, damage, hp, is_direct, threat_factor })
    });
    let hp_before = std::mem::replace(&mut world.state.bodies[id].hp, hp);
    directors::note_loss(world, id, hp_before.saturating_sub(hp));
    let motion =
        reaction(world, id, outcome).filter(|_| hp > 0 && blow.is_direct && (damage > 0 || outcome != Outcome::Hit));

    world.emit(id, EventKind::Hit { source, skill, outcome, damage, hp, is_direct, motion });
    if is_direct && damage > 0 {
        swing::cancel_wind_up(world, id, |_, skill| skill.interruptible);
    }
    // A host may hurt a monster that is on its way home, which takes no notice.
    let body = &world.state.bodies[id];
    if !matches!(outcome, Outcome::Immune | Outcome::OutOfReach) && !body.is_player() && body.mode != Mode::Returning {
        if let Some(source) = source.filter(|&source| world.state.bodies.living(source).is_some()) {
            take_offence(world, id, source, blow, outcome, damage);
        }
        triggers::note_thresholds(world, id, hp_before);
        world.wake(id);
    }
    if hp == 0 {
        died(world, id, source);
    }
}

fn reaction(world: &World, id: EntityId, outcome: Outcome) -> Option<Key> {
    let (kind, motions) = ((!world.state.bodies[id].is_player()).then(|| world.kind_of(id)), referee::motions());
    match outcome {
        Outcome::Hit => kind.map_or(Some(motions.hurt), |kind| kind.hurt_motion),
        Outcome::Block => kind.map_or(Some(motions.defend), |kind| kind.block_motion),
        Outcome::Miss => kind.map(|_| motions.jump),
        Outcome::Immune | Outcome::OutOfReach => None,
    }
}

fn take_offence(world: &mut World, id: EntityId, source: EntityId, blow: Blow, outcome: Outcome, damage: u32) {
    // A poison that has outlasted a reset must not start the fight again.
    if !blow.is_direct && world.state.bodies[id].mode == Mode::Idle {
        return;
    }
    let reason = Reason::of(Cause::Attacked).about(source);
    aggro::add_threat(world, id, source, f64::from(damage) * f64::from(blow.threat_factor), reason);
    if !blow.is_direct || world.state.brains[id].fight.entry(source).is_none() {
        return;
    }
    let attacker = &mut world.state.bodies[source];
    if attacker.is_player() {
        attacker.target = Some(id);
    }
    let from = attacker.position;
    if let Some(owner) = attacker.owner.filter(|_| world.settings.owner_blamed_for_pet && attacker.is_pet()) {
        aggro::add_threat(world, id, owner, 0.0, reason);
    }
    let body = &mut world.state.bodies[id];
    (body.attacker, body.attacked_at) = (Some(source), world.now);
    let (distance, is_begging) = (body.position.distance(from), body.mode == Mode::Begging);
    if outcome == Outcome::Hit {
        triggers::raise(world, id, Trigger::HitBy(blow.skill));
        let is_afar = distance > world.kind_of(id).reach + MELEE_SLACK_METRES;
        triggers::raise(world, id, if is_afar { Trigger::HitFromRange } else { Trigger::HitInMelee });
    }
    renew_patience(world, id);
    aggro::rally(world, id, source);
    if is_begging && world.state.bodies[id].hp > 0 {
        act::fight_on(world, id, Reason::of(Cause::StruckWhileBegging).about(source));
    }
}

/// Someone this far beyond a monster's reach still counts as in melee, as a player's reach may be longer.
pub(super) const MELEE_SLACK_METRES: f32 = 1.0;
/// A frightened player runs round one corner at most.
const FRIGHT_SEARCH_WORK_MAX: u32 = 2000;
/// A host's fear may have no end, and a monster's patience must.
const FRIGHT_TIME_MAX: Millis = Millis(60_000);

fn renew_patience(world: &mut World, id: EntityId) {
    let is_harmless = Mind::of(world.scene(), id).is_harmless();
    let fight = &mut world.state.brains[id].fight;
    if world.settings.hits_extend_leash {
        fight.leash_from = fight.leash_from.max(world.now + world.settings.leash_time);
    }
    // A creature that never fights back would otherwise reset under every attack.
    if is_harmless {
        fight.stuck_ms = 0;
    }
}

pub(crate) fn died(world: &mut World, id: EntityId, killer: Option<EntityId>) {
    directors::note_loss(world, id, u32::MAX);
    swing::cancel(world, id);
    movement::stop(world, id);
    act::reveal(world, id);
    referee::end_all(world, id);
    let body = &mut world.state.bodies[id];
    (body.mode, body.hp, body.is_sitting, body.is_driven) = (Mode::Dead, 0, false, false);
    let role = body.role;
    let corpse = if body.is_player() { world.settings.revive_time } else { world.settings.corpse_time };
    let gone_at = world.now + corpse;
    if let Role::Player(player) = role {
        let revive_at = if world.is_hosted() { NEVER } else { gone_at };
        world.state.players.entry(player).and_modify(|player| player.revive_at = revive_at);
        referee::book(world, id);
    } else {
        act::fire_at_once(world, id, Trigger::Death);
        world.state.brains[id].mode_until = gone_at;
        population::roll_respawn(world, id, gone_at);
    }
    let credit = killer.filter(|_| role == Role::Monster).and_then(|killer| player_behind(world, killer));
    if role == Role::Monster {
        kills::note(world, id, credit);
    }
    population::sever(world, id);
    world.announce(id);
    world.emit(id, EventKind::Died { killer, credit, motion: referee::motions().die, corpse });
    world.wake_at(id, gone_at);
    if let Some(killer) =
        killer.filter(|&killer| world.state.bodies.living(killer).is_some_and(|body| body.mode.is_engaged()))
    {
        triggers::raise(world, killer, Trigger::Kill);
    }
}

fn player_behind(world: &World, id: EntityId) -> Option<EntityId> {
    let body = world.state.bodies.get(id)?;
    let leader = || world.state.players.get(&world.state.brains[id].bond()?.player).map(|player| player.body);
    if body.is_pet() { body.owner } else { body.is_player().then_some(id).or_else(leader) }
}

pub(crate) fn healed(world: &mut World, source: Option<EntityId>, id: EntityId, hp: u32, threat_factor: f32) {
    world.transcribe(|names| {
        Some(Fact::Heal {
            source: source.and_then(|source| names.of(source)),
            target: names.of(id)?,
            hp,
            threat_factor,
        })
    });
    let amount = hp.saturating_sub(std::mem::replace(&mut world.state.bodies[id].hp, hp));
    world.emit(id, EventKind::Healed { source, amount, hp });
    let Some(healer) = source.filter(|_| amount > 0) else { return };
    let listers = Ids::from_slice(&world.state.bodies[id].listed_by);
    let threat = f64::from(amount) * f64::from(world.settings.heal_threat.0) / 10_000.0 * f64::from(threat_factor);
    for &lister in &listers {
        let reason = Reason::of(Cause::HealedEnemy).about(healer);
        aggro::add_threat(world, lister, healer, threat / listers.len() as f64, reason);
    }
}

pub(crate) fn restored(world: &mut World, id: EntityId) {
    world.state.brains[id].link.wants_restore = false;
    world.state.bodies[id].repeats.clear();
    world.wake(id);
}

pub(crate) fn status_gained(world: &mut World, id: EntityId, status: Status) {
    let duration = Millis((status.until - world.now).try_into().unwrap_or(u32::MAX));
    let motion = (status.effect == Effect::Stun).then_some(referee::motions().confused);
    world.emit(id, EventKind::StatusGained { status, duration, motion });
    let body = &mut world.state.bodies[id];
    body.statuses.retain(|old| old.id != status.id);
    body.statuses.push(status);
    body.recount_effects();
    match status.effect {
        Effect::Stun | Effect::Sleep | Effect::Fear => {
            swing::cancel(world, id);
            movement::stop(world, id);
        }
        Effect::Root => movement::stop(world, id),
        Effect::Silence => swing::cancel_wind_up(world, id, |_, skill| skill.delivery == Delivery::Spell),
        Effect::Slow | Effect::Haste => movement::retime(world, id),
        Effect::Hidden => aggro::lose_sight_of(world, id),
        _ => {}
    }
    if status.effect == Effect::Fear {
        take_fright(world, id, status, duration);
    }
    world.wake(id);
}

/// A monster runs by its own decisions, and gets time to come back. A player is made to run.
fn take_fright(world: &mut World, id: EntityId, status: Status, duration: Millis) {
    let body = &world.state.bodies[id];
    let Role::Player(player) = body.role else {
        let fight = &mut world.state.brains[id].fight;
        fight.leash_from = fight.leash_from.max(world.now + Millis(duration.0.min(FRIGHT_TIME_MAX.0) * 2));
        return;
    };
    if world.is_hosted() {
        return;
    }
    let speed = world.catalog.class(world.state.players[&player].class).speed;
    let danger = world.state.bodies.get(status.source).filter(|_| !body.is_pinned());
    let run = |danger| world.index.map.retreat(body.position, danger, speed * duration.seconds(), |_| 0.0);
    let to = danger.and_then(|danger| run(danger.position));
    if let Some(path) = to.and_then(|to| world.index.map.find_path(body.position, to, FRIGHT_SEARCH_WORK_MAX).path) {
        movement::follow(world, id, path, Gait { speed, motion: referee::motions().run });
    }
}

pub(crate) fn status_lost(world: &mut World, id: EntityId, status: Status) {
    let body = &mut world.state.bodies[id];
    body.statuses.retain(|old| old.id != status.id);
    body.recount_effects();
    world.emit(id, EventKind::StatusLost { status: status.id });
    match status.effect {
        Effect::Slow | Effect::Haste => movement::retime(world, id),
        Effect::Fear if world.state.bodies[id].mode != Mode::Returning => movement::stop(world, id),
        Effect::Hidden => world.emit(id, EventKind::Renewed),
        _ => {}
    }
    world.wake(id);
}
