//! What the referee has ruled, and what follows from it in the monsters' minds.
//!
//! HP changes only here. A fact takes effect whole and at once, so a zone is consistent after every tick.

use aggrod_content::internals::On;
use aggrod_content::{Key, Skill};

use crate::body::{aggro, effort, encounters, facing, modes, motions, movement, statuses, swing, triggers};
use crate::messages::host::Fact;
use crate::messages::{Cause, EntityId, EventKind, Mode, NEVER, Outcome, Reason, Role};
use crate::population::{credit, directors, kills};
use crate::senses::Mind;
use crate::store::{Facing, Occurrence};
use crate::world::{World, direction_to};
use crate::{brain, population, port};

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
    port::transcribe(world, |names| {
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
    match (source.filter(|_| is_direct), outcome) {
        (Some(source), Outcome::Hit | Outcome::Miss | Outcome::Block) => effort::note_landing(world, source, true),
        (Some(source), Outcome::OutOfReach) => effort::note_denial(world, source),
        (None, _) | (_, Outcome::Immune) => {}
    }
    // A host may hurt a monster that is on its way home, which takes no notice.
    let body = &world.state.bodies[id];
    if !matches!(outcome, Outcome::Immune | Outcome::OutOfReach) && !body.is_player() && body.mode != Mode::Returning {
        if let Some(source) = source.filter(|&source| world.state.bodies.living(source).is_some()) {
            take_offence(world, id, source, blow, outcome, damage);
        }
        if let Some(source) = source {
            credit::note_attack(world, id, source, hp_before.saturating_sub(hp));
        }
        if hp < hp_before {
            effort::note_hurt(world, id);
            encounters::share_hp(world, id, -f64::from(hp_before - hp));
        }
        triggers::note_thresholds(world, id, hp_before);
        world.wake(id);
    }
    if let Some(source) = source.filter(|_| is_direct && !matches!(outcome, Outcome::Immune | Outcome::OutOfReach)) {
        if world.catalog.awaits(On::AllyAttacked) && world.state.bodies.living(source).is_some() && source != id {
            triggers::tell_witnesses(world, id, source);
        }
        note_victim(world, source, id, Some(skill).filter(|_| outcome == Outcome::Hit), damage);
    }
    if hp == 0 {
        died(world, id, source);
    }
}

/// Whoever a monster hits is in its fight. `skill` is absent for a miss.
fn note_victim(world: &mut World, id: EntityId, victim: EntityId, skill: Option<Key>, damage: u32) {
    let Some(body) = world.state.bodies.living(id).filter(|_| id != victim) else { return };
    if body.is_player() {
        if let Some(way) =
            direction_to(body.position, world.state.bodies[victim].position).filter(|_| body.target == Some(victim))
        {
            world.state.bodies[id].facing = Facing::of(way);
        }
        return;
    }
    if body.mode.is_engaged() && body.target != Some(victim) && world.state.bodies[victim].hp > 0 {
        aggro::add_threat(world, id, victim, 0.0, Reason::of(Cause::Attacked).about(victim));
    }
    if let Some(skill) =
        skill.filter(|_| world.catalog.awaits(On::SkillHit) && world.state.bodies[id].mode != Mode::Returning)
    {
        triggers::wake_for(world, id, Occurrence::of(On::SkillHit.with(skill)).from(victim).with(damage.into()));
    }
}

pub(crate) fn death_prevented(world: &mut World, id: EntityId, source: Option<EntityId>) {
    if !world.state.bodies[id].is_player() {
        let source = source.filter(|&source| world.state.bodies.get(source).is_some());
        port::transcribe(world, |names| {
            Some(Fact::DeathPrevented { id: names.of(id)?, source: source.and_then(|source| names.of(source)) })
        });
        triggers::wake_for(world, id, Occurrence { source, ..Occurrence::of(On::DeathPrevented) });
    }
}

/// A change with nobody to blame or thank.
pub(crate) fn set_vitals(world: &mut World, id: EntityId, hp: u32, max_hp: u32) {
    port::transcribe(world, |names| Some(Fact::Vitals { id: names.of(id)?, hp, max_hp }));
    let body = &mut world.state.bodies[id];
    body.max_hp = max_hp.max(hp);
    let hp_before = std::mem::replace(&mut body.hp, hp);
    world.cancel_sleep(id);
    if hp == 0 {
        died(world, id, None);
    } else if world.state.bodies[id].mode.is_engaged() && hp != hp_before {
        triggers::note_thresholds(world, id, hp_before);
        world.wake(id);
    }
}

fn reaction(world: &World, id: EntityId, outcome: Outcome) -> Option<Key> {
    let (kind, motions) = ((!world.state.bodies[id].is_player()).then(|| world.kind_of(id)), motions());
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
    if !blow.is_direct || world.state.fights[id].entry(source).is_none() {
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
        let range = if Mind::of(world.scene(), id).is_in_melee(distance) { On::HitInMelee } else { On::HitFromRange };
        for trigger in [On::HitBy.with(blow.skill), range.into()] {
            triggers::raise(world, id, Occurrence::of(trigger).from(source).with(damage.into()));
        }
    }
    renew_patience(world, id);
    aggro::rally(world, id, source);
    if is_begging && world.state.bodies[id].hp > 0 {
        modes::fight_on(world, id, Reason::of(Cause::StruckWhileBegging).about(source));
    }
}

fn renew_patience(world: &mut World, id: EntityId) {
    let is_harmless = Mind::of(world.scene(), id).is_harmless();
    let fight = &mut world.state.fights[id];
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
    facing::keep(world, id);
    swing::cancel(world, id);
    movement::stop(world, id);
    modes::reveal(world, id);
    statuses::end_all(world, id);
    let body = &mut world.state.bodies[id];
    (body.mode, body.hp, body.is_sitting, body.is_driven) = (Mode::Dead, 0, false, false);
    let role = body.role;
    let corpse = if body.is_player() { world.settings.revive_time } else { world.settings.corpse_time };
    let (gone_at, mut earner) = (world.now + corpse, None);
    if let Role::Player(player) = role {
        let revive_at = if world.state.is_hosted() { NEVER } else { gone_at };
        world.state.players.entry(player).and_modify(|player| player.revive_at = revive_at);
        statuses::set_timer(world, id);
    } else {
        world.output.zone_variables.clear();
        port::note_killed(world, id);
        brain::fire_at_once(world, id, Occurrence { source: killer, ..Occurrence::of(On::Death) });
        world.state.brains[id].mode_until = gone_at;
        earner = (role == Role::Monster).then(|| credit::earner_of(world, id, killer)).flatten();
        if !population::encounters::note_fallen(world, id) {
            population::roll_respawn(world, id, gone_at);
            if role == Role::Monster {
                kills::note(world, id, earner);
            }
        }
        triggers::tell_allies(world, id, [On::SummonDied, On::AllyDied]);
    }
    let credit = earner.and_then(|player| world.state.players.get(&player)).map(|player| player.body);
    population::sever(world, id);
    world.announce(id);
    world.emit(id, EventKind::Died { killer, credit, motion: motions().die, corpse });
    world.wake_at(id, gone_at);
    if let Some(killer) =
        killer.filter(|&killer| world.state.bodies.living(killer).is_some_and(|body| body.mode.is_engaged()))
    {
        triggers::raise(world, killer, Occurrence::of(On::Kill).from(id));
    }
}

pub(crate) fn healed(world: &mut World, source: Option<EntityId>, id: EntityId, hp: u32, threat_factor: f32) {
    port::transcribe(world, |names| {
        Some(Fact::Heal {
            source: source.and_then(|source| names.of(source)),
            target: names.of(id)?,
            hp,
            threat_factor,
        })
    });
    let amount = hp.saturating_sub(std::mem::replace(&mut world.state.bodies[id].hp, hp));
    world.emit(id, EventKind::Healed { source, amount, hp });
    world.cancel_sleep(id);
    let Some(healer) = source.filter(|&source| amount > 0 && world.state.bodies.living(source).is_some()) else {
        return;
    };
    let threat = f64::from(amount) * f64::from(world.settings.heal_threat.0) / 10_000.0 * f64::from(threat_factor);
    aggro::resent_help(world, healer, id, threat);
    credit::note_healing(world, healer, id, amount);
    encounters::share_hp(world, id, amount.into());
}

pub(crate) fn restored(world: &mut World, id: EntityId) {
    world.state.brains[id].link.wants_restore = false;
    world.state.bodies[id].repeats.clear();
    world.wake(id);
}
