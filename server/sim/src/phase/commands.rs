//! Players' commands. Every check comes before the first change, so a refused command changes nothing.

use aggrod_content::internals::Qualities;
use aggrod_content::{Aim, Delivery, Effect, Key, Skill};
use glam::Vec3;

use super::steering;
use crate::body::movement::Gait;
use crate::body::wayfinding::{NoWay, PathQuery};
use crate::body::{doors, motions, movement, statuses, swing, ties, triggers};
use crate::messages::Removal;
use crate::messages::host::Fact;
use crate::messages::{Command, EntityId, Input, NEVER, PlayerId, Refusal};
use crate::store::{Body, Pin, Player, Swing};
use crate::world::{Scene, World};
use crate::{population, port};

/// The most work that one player's path search does before it is refused.
const SEARCH_WORK_MAX: u32 = 20_000;
/// Each player's own allowance, so that nobody can use up the zone's. Up to a second of it can be saved.
const SEARCH_WORK_PER_MS: u32 = 10;
const SEARCH_SAVINGS_MS: u64 = 1000;
/// So that a client which drops out with a key held does not run for ever.
const STEERING_SECONDS: f32 = 2.0;
/// A stick that is pushed less than this counts as let go.
const STEERING_SHARE_MIN: f32 = 0.01;
const RECRUITING_METRES: f32 = 5.0;
const DOOR_REACH_METRES: f32 = 3.0;
/// A door stays as it is for this long before a player can move it again, since each move has everyone near plan anew.
const DOOR_REST_MS: u64 = 500;

pub(super) fn obey(
    world: &mut World,
    who: PlayerId,
    actor: Option<EntityId>,
    command: &Command,
) -> Result<(), Refusal> {
    let player = world.state.players.get(&who).filter(|_| !world.state.is_hosted()).ok_or(Refusal::NotJoined)?;
    let (id, class) = (player.body, player.class);
    let body = &world.state.bodies[id];
    require(actor.is_none_or(|actor| actor == id), Refusal::NotYourEntity)?;
    require(body.is_alive(), Refusal::Dead)?;
    require(body.held_by().is_none(), Refusal::Held)?;
    let known = world.catalog.class(class);
    match *command {
        Command::Move { to, find_path } => walk(world, who, to, known.speed, find_path)?,
        Command::Steer { x, z } => steer(world, who, Vec3::new(x, 0.0, z), known.speed)?,
        Command::Stop | Command::Sit => movement::stop(world, id),
        Command::Door { ref door, is_open } => move_door(world, id, door, is_open)?,
        Command::Recruit(companion) => recruit(world, who, id, companion)?,
        Command::Dismiss(companion) => dismiss(world, who, companion)?,
        Command::Interact { target, ref emote } => interact(world, id, target, emote.as_deref())?,
        Command::Attack(target) => use_skill(world, who, class.skill(known.attack), target)?,
        Command::UseSkill { ref skill, target } => {
            let mut usable = known.usable.iter().map(|&index| class.skill(index));
            let pin = usable.find(|&pin| world.catalog.skill(pin).id == **skill).ok_or(Refusal::UnknownSkill)?;
            use_skill(world, who, pin, target.unwrap_or(id))?;
        }
    }
    if matches!(command, Command::Move { .. } | Command::Steer { .. } | Command::Stop | Command::Sit) {
        swing::cancel_wind_up(world, id, |_, _| true);
    }
    let is_sitting = *command == Command::Sit;
    if std::mem::replace(&mut world.state.bodies[id].is_sitting, is_sitting) != is_sitting {
        port::transcribe(world, |names| Some(Fact::Sit { id: names.of(id)?, is_sitting }));
        world.announce(id);
    }
    Ok(())
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

fn walk(world: &mut World, who: PlayerId, to: Vec3, speed: f32, find_path: bool) -> Result<(), Refusal> {
    let Player { body: id, searches_paid_until, .. } = world.state.players[&who];
    let body = &world.state.bodies[id];
    require(to.is_finite(), Refusal::NotANumber)?;
    require(!body.is_pinned(), Refusal::Rooted)?;
    let to = world.index.map.footing(to).ok_or(Refusal::Blocked)?;
    require(find_path || world.index.map.is_clear(body.position, to), Refusal::Blocked)?;
    let query =
        PathQuery { to, quarry: None, work_max: if searches_paid_until <= world.now { SEARCH_WORK_MAX } else { 0 } };
    let work_before = world.search_work;
    let walked = movement::walk(world, id, query, Gait { speed, motion: motions().run });
    charge_for_search(world, who, world.search_work - work_before);
    walked.map_err(|failure| if failure == NoWay::NoBudget { Refusal::TryAgain } else { Refusal::Blocked })
}

fn steer(world: &mut World, who: PlayerId, way: Vec3, speed: f32) -> Result<(), Refusal> {
    let Player { body: id, searches_paid_until, .. } = world.state.players[&who];
    let body = &world.state.bodies[id];
    require(way.is_finite(), Refusal::NotANumber)?;
    let way = way / way.abs().max_element().max(1.0);
    let share = way.length().min(1.0);
    if share < STEERING_SHARE_MIN {
        movement::stop(world, id);
        return Ok(());
    }
    require(!body.is_pinned(), Refusal::Rooted)?;
    let (metres, may_slide) = (speed * share * body.pace() * STEERING_SECONDS, searches_paid_until <= world.now);
    let (path, work) = steering::trace(&world.index.map, body.position, way.normalize(), metres, may_slide);
    charge_for_search(world, who, work);
    match path.len() {
        1 => movement::stop(world, id),
        _ => movement::follow(world, id, path, Gait { speed: speed * share, motion: motions().run }),
    }
    Ok(())
}

fn charge_for_search(world: &mut World, who: PlayerId, work: u32) {
    let (cost_ms, earliest) = (u64::from(work / SEARCH_WORK_PER_MS), world.now.saturating_sub(SEARCH_SAVINGS_MS));
    if let Some(player) = world.state.players.get_mut(&who) {
        player.searches_paid_until = player.searches_paid_until.max(earliest) + cost_ms;
    }
}

fn move_door(world: &mut World, id: EntityId, door: &str, is_open: bool) -> Result<(), Refusal> {
    let (level, position) = (&world.zone.level, world.state.bodies[id].position);
    let door = level.door_number(door).ok_or(Refusal::UnknownDoor)?;
    let (area, state) = (level.objects().doors[door].area, world.state.doors[door]);
    let is_on_its_floor = (position.y - area.base().y).abs() <= DOOR_REACH_METRES / 2.0;
    require(is_on_its_floor && area.distance(position) <= DOOR_REACH_METRES, Refusal::OutOfRange)?;
    if state.is_open != is_open {
        require(!level.doors[door].locked && state.hold.is_none(), Refusal::Locked)?;
        require(state.changed_at.is_none_or(|time| world.now >= time + DOOR_REST_MS), Refusal::TryAgain)?;
        port::transcribe_input(world, || Input::Door { door: level.doors[door].id.to_string(), is_open });
        doors::set(world, door, is_open);
    }
    Ok(())
}

fn recruit(world: &mut World, who: PlayerId, id: EntityId, companion: EntityId) -> Result<(), Refusal> {
    let (scene, user) = (world.scene(), &world.state.bodies[id]);
    let body = scene.state.bodies.living(companion).filter(|body| scene.may_stay_in_view(user, body));
    let body = body.ok_or(Refusal::UnknownTarget)?;
    require(
        ties::can_be_recruited(scene, body) && scene.state.brains[companion].bond().is_none(),
        Refusal::WrongTarget,
    )?;
    require(user.position.distance(body.position) <= RECRUITING_METRES, Refusal::OutOfRange)?;
    require(scene.map.sees(user.position, body.position), Refusal::NoSightLine)?;
    require(ties::companions_of(scene, who) < scene.settings.companions_per_player as usize, Refusal::TooManyPets)?;
    ties::lead(world, companion, Some(id));
    Ok(())
}

fn interact(world: &mut World, id: EntityId, target: EntityId, emote: Option<&str>) -> Result<(), Refusal> {
    let (scene, user) = (world.scene(), &world.state.bodies[id]);
    let body = scene
        .state
        .bodies
        .living(target)
        .filter(|body| scene.may_stay_in_view(user, body))
        .ok_or(Refusal::UnknownTarget)?;
    require(!body.is_player(), Refusal::WrongTarget)?;
    require(
        emote.is_some() || user.position.distance(body.position) <= RECRUITING_METRES + body.bulk(),
        Refusal::OutOfRange,
    )?;
    require(scene.map.sees(user.position, body.position), Refusal::NoSightLine)?;
    // A name that is new to the program is one that no monster waits for, and it is not kept.
    if let Some(emote) = emote.map_or(Some(None), |emote| Key::from_existing(emote).map(Some)) {
        triggers::interact(world, id, target, emote);
    }
    Ok(())
}

/// A companion or a pet, from any distance.
fn dismiss(world: &mut World, who: PlayerId, companion: EntityId) -> Result<(), Refusal> {
    if world.state.bodies[world.state.players[&who].body].summons.contains(&companion) {
        port::transcribe(world, |names| names.of(companion).map(Fact::Leave));
        population::remove(world, companion, Removal::Dismissed);
        return Ok(());
    }
    let bond = world.state.bodies.living(companion).and_then(|_| world.state.brains[companion].bond());
    require(bond.is_some_and(|bond| bond.player == who), Refusal::UnknownTarget)?;
    ties::lead(world, companion, None);
    Ok(())
}

fn use_skill(world: &mut World, who: PlayerId, pin: Pin, target: EntityId) -> Result<(), Refusal> {
    let (skill, player) = (world.catalog.skill(pin), &world.state.players[&who]);
    let id = player.body;
    let target = if skill.aim == Aim::Itself { id } else { target };
    check_user(world.scene(), player, skill)?;
    check_target(world.scene(), &world.state.bodies[id], skill, target)?;
    if let Some((player, cooldown)) = world.state.players.get_mut(&who).zip(skill.cooldown) {
        player.cooldowns.retain(|&(_, ready_at)| ready_at > world.now);
        player.cooldowns.push((skill.id, world.now + cooldown));
    }
    if skill.is_hostile {
        statuses::end_effect(world, id, Effect::Hidden);
    }
    swing::start(world, id, pin, target, None);
    // Even an instant skill takes the tick, or one with no cooldown could be used without end.
    let body = &mut world.state.bodies[id];
    if body.swing.is_none() {
        body.swing = Some(Swing { skill: pin, target, lands_at: NEVER, ends_at: world.now + 1 });
        world.wake_at(id, world.now + 1);
    }
    Ok(())
}

fn check_user(scene: Scene, player: &Player, skill: &Skill) -> Result<(), Refusal> {
    let body = &scene.state.bodies[player.body];
    let is_cooling = player.cooldowns.iter().any(|&(id, ready_at)| id == skill.id && ready_at > scene.now);
    require(!is_cooling && scene.unpaid(body, skill).is_none(), Refusal::OnCooldown)?;
    require(!(skill.is_hostile && body.is_in_safe_area), Refusal::InSafeArea)?;
    require(body.swing.is_none_or(|swing| swing.lands_at == NEVER && swing.ends_at <= scene.now), Refusal::Busy)?;
    require(skill.delivery != Delivery::Spell || !body.has(Effect::Silence), Refusal::Silenced)?;
    require(body.lock_on(skill.school, scene.now).is_none(), Refusal::Silenced)?;
    require(skill.pet.is_none() || body.summons.len() < scene.settings.summons_per_owner as usize, Refusal::TooManyPets)
}

fn check_target(scene: Scene, user: &Body, skill: &Skill, target: EntityId) -> Result<(), Refusal> {
    // Someone out of view is as unknown as nobody, so that a refusal gives nothing away.
    let target = scene.state.bodies.living(target).filter(|target| scene.may_stay_in_view(user, target));
    let target = target.ok_or(Refusal::UnknownTarget)?;
    require(scene.catalog.are_allies(user.side, target.side) != (skill.aim == Aim::Enemy), Refusal::WrongTarget)?;
    require(skill.aim != Aim::Enemy || !target.is(Qualities::UNTARGETABLE), Refusal::WrongTarget)?;
    require(skill.aim != Aim::Enemy || !target.is_above(skill.range.max(skill.area)), Refusal::OutOfRange)?;
    require(user.position.distance(target.position) <= user.range_to(target, skill.range), Refusal::OutOfRange)?;
    require(scene.map.sees(user.position, target.position), Refusal::NoSightLine)
}
