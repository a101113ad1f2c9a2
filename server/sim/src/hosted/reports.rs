//! Checks a host's facts, and hands them to the brains as the referee's rulings would be.

use aggrod_content::internals::{On, VALUES_MAX, direction_of};
use aggrod_content::{Delivery, Key, NUMBER_MAX};
use glam::Vec3;

use super::{actors, answers, places, walks};
use crate::body::{
    aggro, casting, marks, movement, resources, runs, statuses, suspicion, threat, ties, triggers, zone_state,
};
use crate::facts::Blow;
use crate::messages::host::{Affliction, Fact, Flaw, HostId, Ignored, Terms, ThreatChange, Warning, WarningKind};
use crate::messages::{Cause, EntityId, Mode, NEVER, Outcome, Reason, Standing, Status};
use crate::store::{Caster, Facing, Moment, Occurrence, Pin, Side, Sides};
use crate::world::{Ids, World};
use crate::{brain, facts, population};

pub(super) type Fault = (Option<HostId>, Flaw);

/// `input` is the fact's place among the tick's inputs.
pub(crate) fn learn(world: &mut World, input: usize, fact: &Fact) {
    let (warnings, arrivals) = (world.output.warnings.len(), world.output.arrivals.len());
    let faults = match fact {
        _ if !world.state.is_hosted() => vec![(None, Flaw::NotHosted)],
        Fact::Sync { actors, is_complete } => actors::sync(world, actors, *is_complete),
        _ => apply(world, fact).err().into_iter().collect(),
    };
    world.output.ignored.extend(faults.into_iter().map(|(id, flaw)| Ignored { input, id, flaw }));
    world.output.warnings[warnings..].iter_mut().for_each(|warning| warning.input = input);
    world.output.arrivals[arrivals..].iter_mut().for_each(|(_, place, _)| *place = input);
}

/// `learn` says which input it was.
pub(super) fn warn(world: &mut World, id: HostId, kind: WarningKind) {
    world.output.warnings.push(Warning { input: 0, id, kind });
}

pub(crate) fn check_values(values: &[(Key, f64)]) -> Result<(), Fault> {
    match values {
        _ if values.len() > VALUES_MAX => Err((None, Flaw::Full)),
        _ if values.iter().all(|(_, value)| value.abs() <= NUMBER_MAX) => Ok(()),
        _ => Err((None, Flaw::BadNumber)),
    }
}

fn apply(world: &mut World, fact: &Fact) -> Result<(), Fault> {
    match *fact {
        Fact::Terms(terms) => take_terms(world, terms),
        Fact::Enter(ref actor) => actors::enter(world, actor)?,
        Fact::Leave(id) => {
            if let Some(id) = find(world, Some(id)) {
                actors::leave(world, id);
            }
        }
        Fact::Move { id: told, to: given, is_walking } => {
            let map = find(world, Some(told)).map_or(&world.index.map, |known| world.map_of(known));
            let to = places::ground(map, told, given)?;
            if let Some(id) = living(world, told)? {
                places::warn_if_far(world, told, given, to);
                place(world, id, to, is_walking);
            }
        }
        Fact::Sit { id, is_sitting } => {
            if let Some(id) = living(world, id)? {
                world.state.bodies[id].is_sitting = is_sitting;
            }
        }
        Fact::Hit { source, target, skill, outcome, damage, hp, is_direct, threat_factor } => {
            let blow = Blow { source: find(world, source), skill, is_direct, threat_factor: factor(threat_factor)? };
            if let Some(id) = living(world, target)? {
                hit(world, blow, id, outcome, damage, hp);
            }
        }
        Fact::Heal { source, target, hp, threat_factor } => {
            let (source, threat_factor) = (find(world, source), factor(threat_factor)?);
            if let Some(id) = living(world, target)? {
                heal(world, source, id, hp, threat_factor);
            }
        }
        Fact::Vitals { id, hp, max_hp } => {
            if let Some(id) = living(world, id)? {
                set_vitals(world, id, hp, max_hp);
            }
        }
        Fact::Death { id, killer } => {
            if let Some(id) = living(world, id)? {
                facts::died(world, id, find(world, killer));
            }
        }
        Fact::Threat { monster, enemy, sway } => change_threat(world, monster, enemy, sway)?,
        Fact::Status { target, ref status } => living(world, target)?
            .map_or(Ok(()), |id| afflict(world, id, status))
            .map_err(|flaw| (Some(target), flaw))?,
        Fact::StatusEnd { target, status } => {
            if let Some(id) = living(world, target)? {
                let is_due = world.state.bodies[id]
                    .statuses
                    .iter()
                    .any(|own| own.id == status && own.until <= world.now + statuses::SYNC_SLACK_MS);
                statuses::end_at(world, id, if is_due { Moment::End } else { Moment::Remove }, |own| own.id == status);
            }
        }
        Fact::Signal { monster, name } => signal(world, monster, &Occurrence::of(On::Signal.with(name)))?,
        Fact::SignalFrom { monster, name, sender, ref values } => {
            check_values(values)?;
            let event = Occurrence { source: find(world, sender), ..Occurrence::of(On::Signal.with(name)) };
            signal(world, monster, &event.carrying(values))?;
        }
        Fact::Interrupt(id) => {
            if let Some(id) = monster(world, id)? {
                casting::interrupt(world, id);
            }
        }
        Fact::Answer { request, verdict } => answers::take(world, request, verdict, &[]),
        Fact::AnswerWith { request, verdict, ref values } => {
            check_values(values)?;
            answers::take(world, request, verdict, values);
        }
        Fact::TakeOut(id) => {
            let monster = monster(world, id)?.ok_or((Some(id), Flaw::WrongKind))?;
            world.output.departures.push(monster);
        }
        Fact::Reattached => walks::ask_again(world),
        Fact::Reset(id) => {
            if let Some(id) = monster(world, id)? {
                brain::order_reset(world, id);
            }
        }
        Fact::Variable { id, name, value } => match mind(world, id)? {
            Some(_) if value.is_nan() => return Err((Some(id), Flaw::BadNumber)),
            Some(entity) if world.kind_of(entity).variables.iter().all(|known| known.name != name) => {
                return Err((Some(id), Flaw::UnknownName));
            }
            Some(entity) => runs::set_variable(world, entity, &name, value),
            None => {}
        },
        Fact::Lead { id, leader } => lead(world, id, leader)?,
        Fact::Resource { id, value, .. } if !value.is_finite() => return Err((Some(id), Flaw::BadNumber)),
        Fact::Resource { id, resource, value } => set_resource(world, id, resource, value)?,
        Fact::Lock { id, school, time } => {
            if let Some(id) = living(world, id)? {
                casting::lock(world, id, school, time);
            }
        }
        Fact::Cast { monster, skill, target } => cast(world, monster, skill, target)?,
        Fact::Casting { id, target, time } => {
            if let Some(id) = player(world, id)? {
                casting::begin(world, id, find(world, target), time);
            }
        }
        Fact::Face { id, facing } if !facing.is_finite() => return Err((Some(id), Flaw::BadNumber)),
        Fact::Face { id, facing } => {
            if let Some(id) = player(world, id)? {
                world.state.bodies[id].facing = Facing::of(direction_of(facing));
            }
        }
        Fact::Interact { player: who, monster: whom, emote } => {
            if let Some((player, id)) = player(world, who)?.zip(monster(world, whom)?) {
                triggers::interact(world, player, id, emote);
            }
        }
        Fact::DeathPrevented { id, source } => {
            if let Some(id) = monster(world, id)? {
                facts::death_prevented(world, id, find(world, source));
            }
        }
        Fact::ZoneVariable { value, .. } if value.is_nan() => return Err((None, Flaw::BadNumber)),
        Fact::ZoneVariable { name, value } => {
            _ = zone_state::set_variable(world, &name, value).ok_or((None, Flaw::UnknownName))?
        }
        Fact::Standing { id, ref standing } => {
            check_standing(world, standing).map_err(|flaw| (Some(id), flaw))?;
            let player = find(world, Some(id)).ok_or((Some(id), Flaw::UnknownId))?;
            let player = world.state.bodies[player].is_player().then_some(player).ok_or((Some(id), Flaw::WrongKind))?;
            population::standing::replace(world, player, standing);
        }
        Fact::Noise { at, radius, .. } if !at.is_finite() || !(0.0..f32::INFINITY).contains(&radius) => {
            return Err((None, Flaw::BadNumber));
        }
        Fact::Noise { at, radius, source } => suspicion::make_noise(world, at, radius, find(world, source)),
        Fact::Sync { .. } => {}
    }
    Ok(())
}

pub(super) fn check_standing(world: &World, standing: &Standing) -> Result<(), Flaw> {
    match standing.faction {
        _ if !standing.is_sound() => Err(Flaw::BadNumber),
        Some(faction) if !world.catalog.factions().contains(&faction) => Err(Flaw::UnknownName),
        _ => Ok(()),
    }
}

/// A source that is unknown is as good as none: the host may have things that hurt and are no actors.
pub(super) fn find(world: &World, id: Option<HostId>) -> Option<EntityId> {
    world.state.hosting.as_ref()?.find(&world.state.bodies, id?)
}

/// `None` for the dead. A fact can cross a death on its way, so that is no fault.
fn living(world: &World, id: HostId) -> Result<Option<EntityId>, Fault> {
    let entity = find(world, Some(id)).ok_or((Some(id), Flaw::UnknownId))?;
    Ok(world.state.bodies.living(entity).map(|body| body.id))
}

fn monster(world: &World, id: HostId) -> Result<Option<EntityId>, Fault> {
    match living(world, id)? {
        Some(entity) if world.state.bodies[entity].is_player() => Err((Some(id), Flaw::WrongKind)),
        entity => Ok(entity),
    }
}

fn player(world: &World, id: HostId) -> Result<Option<EntityId>, Fault> {
    match living(world, id)? {
        Some(entity) if !world.state.bodies[entity].is_player() => Err((Some(id), Flaw::WrongKind)),
        entity => Ok(entity),
    }
}

/// A player has whichever of the content's bars the host reports.
fn set_resource(world: &mut World, told: HostId, name: Key, value: f64) -> Result<(), Fault> {
    let Some(id) = living(world, told)? else { return Ok(()) };
    let body = &world.state.bodies[id];
    if body.is_player() && body.resource(name, world.now).is_none() {
        let own: Vec<_> =
            body.extras.iter().flat_map(|extras| &extras.resources).map(|(bar, _)| bar.id).chain([name]).collect();
        resources::equip(world, id, &own);
    }
    world.state.bodies[id].resource(name, world.now).ok_or((Some(told), Flaw::UnknownName))?;
    resources::set(world, id, name, value);
    Ok(())
}

/// The monster may be dead or gone, as may the source of a status that runs out. Its side is then the one against its target.
fn cast(world: &mut World, monster: HostId, skill: Key, target: HostId) -> Result<(), Fault> {
    let target = find(world, Some(target)).ok_or((Some(target), Flaw::UnknownId))?;
    let user = find(world, Some(monster)).map(|id| &world.state.bodies[id]);
    let version = match user {
        Some(user) if user.is_player() => return Err((Some(monster), Flaw::WrongKind)),
        Some(user) => world.state.brains[user.id].kind.version,
        None => world.catalog.current_version(),
    };
    let is_free = |&pin: &Pin| {
        world.catalog.skill(pin).channel.is_none() && world.catalog.skill(pin).delivery != Delivery::Charge
    };
    let pin = world.catalog.find_skill(version, skill).filter(is_free).ok_or((Some(monster), Flaw::UnknownName))?;
    let side = world.catalog.enemies_of(world.state.bodies[target].side).trailing_zeros().min(Sides::BITS - 1) as Side;
    let caster = user.map_or(Caster::plain(EntityId::NOBODY, side), |user| world.scene().caster(user));
    let aiming = marks::aim(world.scene(), caster.id, world.catalog.skill(pin), target);
    marks::trigger(world, caster, pin, aiming);
    Ok(())
}

/// A monster or a director.
fn mind(world: &World, id: HostId) -> Result<Option<EntityId>, Fault> {
    Ok(monster(world, id)?.or(find(world, Some(id)).filter(|&entity| world.state.bodies[entity].is_bodiless)))
}

fn factor(number: f32) -> Result<f32, Fault> {
    (number.is_finite() && number >= 0.0).then_some(number).ok_or((None, Flaw::BadNumber))
}

fn take_terms(world: &mut World, terms: Terms) {
    let was = world.state.terms();
    if was.host_moves != terms.host_moves {
        let walkers: Vec<_> = world.index.walkers.ones().map(|index| world.state.bodies.at(index).id).collect();
        walkers.into_iter().for_each(|id| movement::stop(world, id));
        if let Some(hosting) = &mut world.state.hosting {
            hosting.movements.clear();
        }
    }
    if let Some(hosting) = &mut world.state.hosting {
        hosting.terms = terms;
    }
    if was.host_spawns != terms.host_spawns {
        population::hand_over_spawns(world);
    }
}

pub(super) fn place(world: &mut World, id: EntityId, to: Vec3, is_walking: bool) {
    if world.state.bodies[id].is_player() {
        if is_walking {
            world.state.bodies[id].start_moving();
            movement::alert_listers(world, id);
        }
        world.state.bodies[id].is_driven = is_walking;
        movement::place(world, id, to);
    } else if world.state.terms().host_moves {
        walks::moved(world, id, to);
    } else {
        movement::teleport(world, id, to);
    }
}

pub(super) fn set_vitals(world: &mut World, id: EntityId, hp: u32, max_hp: u32) {
    facts::set_vitals(world, id, hp, if max_hp == 0 { world.state.bodies[id].max_hp } else { max_hp });
}

fn hit(world: &mut World, blow: Blow, id: EntityId, outcome: Outcome, damage: u32, hp: u32) {
    let body = &mut world.state.bodies[id];
    body.max_hp = body.max_hp.max(hp);
    facts::struck(world, blow, id, outcome, damage, hp);
}

fn heal(world: &mut World, source: Option<EntityId>, id: EntityId, hp: u32, threat_factor: f32) {
    let body = &mut world.state.bodies[id];
    body.max_hp = body.max_hp.max(hp);
    match hp {
        0 => facts::died(world, id, None),
        _ => facts::healed(world, source, id, hp, threat_factor),
    }
}

fn change_threat(world: &mut World, only: Option<HostId>, enemy: HostId, change: ThreatChange) -> Result<(), Fault> {
    if matches!(change, ThreatChange::Add(threat) if !threat.is_finite()) {
        return Err((None, Flaw::BadNumber));
    }
    let Some(enemy) = living(world, enemy)? else { return Ok(()) };
    let monsters = match only {
        Some(id) => monster(world, id)?.into_iter().collect(),
        None => Ids::from_slice(&world.state.bodies[enemy].listed_by),
    };
    for id in monsters {
        if matches!(change, ThreatChange::Taunt(_) | ThreatChange::Fixate(_)) {
            aggro::add_threat(world, id, enemy, 0.0, Reason::of(Cause::Taunted).about(enemy));
        }
        threat::apply(world, id, enemy, change);
    }
    Ok(())
}

pub(super) fn afflict(world: &mut World, id: EntityId, told: &Affliction) -> Result<(), Flaw> {
    if !world.state.bodies[id].has_room_for(told.id) {
        return Err(Flaw::Full);
    }
    let status = Status {
        until: told.remaining.map_or(NEVER, |remaining| world.now + remaining),
        amount: told.factor.0,
        stacks: told.stacks.max(1),
        ..statuses::blank(world, id, told.id, told.effect, find(world, told.source).unwrap_or(EntityId::NOBODY))
    };
    // Or what it did under its old effect would never be undone.
    statuses::end_where(world, id, |old| old.id == told.id && old.effect != told.effect);
    statuses::put_on(world, id, status);
    Ok(())
}

fn signal(world: &mut World, only: Option<HostId>, event: &Occurrence) -> Result<(), Fault> {
    let hearers: Vec<_> = match only {
        Some(id) => mind(world, id)?.into_iter().collect(),
        None => world.state.bodies.iter().filter(|body| !body.is_player()).map(|body| body.id).collect(),
    };
    for id in hearers {
        if !matches!(world.state.bodies[id].mode, Mode::Dead | Mode::Returning) {
            triggers::wake_for(world, id, event.clone());
        }
    }
    Ok(())
}

fn lead(world: &mut World, id: HostId, leader: Option<HostId>) -> Result<(), Fault> {
    let Some(companion) = monster(world, id)? else { return Ok(()) };
    let player = leader.map(|leader| find(world, Some(leader)).ok_or((Some(leader), Flaw::UnknownId))).transpose()?;
    if !world.kind_of(companion).recruitable {
        return Err((Some(id), Flaw::WrongKind));
    }
    if player.is_some_and(|player| !world.state.bodies[player].is_player()) {
        return Err((leader, Flaw::WrongKind));
    }
    ties::lead(world, companion, player);
    Ok(())
}
