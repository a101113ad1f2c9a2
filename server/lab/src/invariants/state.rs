//! Invariants that the state must keep at the end of any tick.

use aggrod_content::internals::{On, Verb};
use aggrod_content::{Delivery, Effect, Fires, Monster};
use aggrod_sim::internals::{Body, Brain, Event, EventKind, Fight, NEVER, Stage};
use aggrod_sim::{Mode, Role, Time, Zone};
use glam::Vec3;

use super::motion::skill_of;
use super::{Findings, Life, Violation};

const IDLE_MS_MAX: Time = 2000;
/// A caller may have moved this far between its call and the end of the tick.
const CALL_SLACK_METRES: f32 = 0.5;
const HOME_SLACK_METRES: f32 = 1.0;

/// What an entity was like after the last tick.
#[derive(Debug, Default)]
pub(super) struct Memory {
    home_in_combat: Option<Vec3>,
    was_led: bool,
    was_dead: bool,
    had_call: bool,
    held_at: Time,
    /// When it was last on the move, mid-swing, held or out of the fight.
    excused_at: Time,
}

pub(super) fn check_body(found: &mut Findings, body: &Body, life: &mut Life, is_referee_doubtful: bool) {
    let (id, zone) = (body.id, found.zone);
    let (brain, fight) = (&zone.state().brains[id], &zone.state().fights[id]);
    found.require(2, id, body.hp <= body.max_hp && (body.hp == 0) == (body.mode == Mode::Dead), "has impossible HP");
    if body.mode == Mode::Dead {
        let is_still = body.swing.is_none() && body.route.is_none() && body.statuses.is_empty();
        let is_untied = body.target.is_none() && fight.aggro.is_empty() && body.listed_by.is_empty();
        found.require(2, id, is_still && is_untied, "is dead but has a target, threat, status, cast or movement");
    }
    check_action(found, body);
    for claim in &body.claims {
        let is_attacker = zone.state().bodies.living(claim.by).is_some_and(|attacker| attacker.target == Some(id));
        found.require(4, claim.by, is_attacker, "keeps a place beside someone who is not its target");
    }
    found.require(13, id, body.statuses.iter().all(|status| status.until > zone.now()), "has a status past its end");
    for &lister in &body.listed_by {
        let lists_it = zone.state().bodies.living(lister).is_some() && zone.state().fights[lister].entry(id).is_some();
        found.require(5, id, lists_it, "is held in combat by a monster that does not list it");
    }
    let Some(kind) = zone.monster_type(id) else {
        let is_shown_in_combat = life.actions.stance.is_some_and(|stance| stance.is_in_combat);
        return found.require(5, id, is_shown_in_combat != body.listed_by.is_empty(), "is wrongly in or out of combat");
    };
    check_aggro(found, body, fight, life);
    check_mode(found, body, brain, life);
    check_ties(found, body, brain, life);
    check_graphs(found, body, brain);
    if std::mem::take(&mut life.actions.is_fresh) {
        let is_whole = is_referee_doubtful || (body.hp == body.max_hp && body.statuses.is_empty());
        found.require(11, id, is_whole && is_fresh(zone, kind, fight), "is not as a fresh monster");
    }
}

fn check_action(found: &mut Findings, body: &Body) {
    let Some(swing) = body.swing else { return };
    let skill = skill_of(found.zone, swing.skill.version, swing.skill.index);
    found.require(1, body.id, matches!(body.mode, Mode::Idle | Mode::Fighting), "kept its attack into another mode");
    let is_held = [Effect::Stun, Effect::Sleep, Effect::Fear].into_iter().any(|effect| body.has(effect));
    let is_casting = skill.delivery == Delivery::Spell && swing.lands_at != NEVER;
    found.require(8, body.id, !(is_held || (is_casting && body.has(Effect::Silence))), "acts while held or silenced");
    found.require(13, body.id, swing.ends_at >= found.zone.now(), "has an attack past its end");
}

fn check_aggro(found: &mut Findings, body: &Body, fight: &Fight, life: &Life) {
    let (id, bodies) = (body.id, &found.zone.state().bodies);
    for entry in &fight.aggro {
        let enemy = bodies.living(entry.id);
        found.require(3, id, enemy.is_some(), "lists a life that has ended");
        found.require(5, id, entry.threat.is_finite() && entry.threat >= 0.0, "has threat that is no fit number");
        found.require(
            5,
            id,
            enemy.is_none_or(|enemy| enemy.listed_by.contains(&id)),
            "lists someone who is not in combat",
        );
    }
    if let Some(target) = body.target {
        let is_fit = |target: &Body| target.side != body.side && !target.is_hidden() && !target.is_in_safe_area;
        found.require(4, id, bodies.living(target).is_some_and(is_fit), "has a dead, gone, friendly or unseen target");
        found.require(4, id, fight.entry(target).is_some(), "has a target that it does not list");
        found.require(4, id, life.actions.chased == Some(target), "changed its target with no recorded reason");
    }
}

fn check_mode(found: &mut Findings, body: &Body, brain: &Brain, life: &mut Life) {
    let (id, now, fight) = (body.id, found.zone.now(), &found.zone.state().fights[body.id]);
    if matches!(body.mode, Mode::Idle | Mode::Returning) {
        let answers_call = body.mode == Mode::Returning && brain.call.is_some();
        found.require(
            6,
            id,
            body.target.is_none() && fight.aggro.is_empty() && !answers_call,
            "is in a fight while calm or returning",
        );
    }
    let home = (body.mode != Mode::Idle).then_some(brain.home);
    // One that settles and is engaged again within a tick has been calm in between. Its death would forget when.
    let has_just_died = !std::mem::replace(&mut life.memory.was_dead, !body.is_alive()) && !body.is_alive();
    let was_home =
        std::mem::replace(&mut life.memory.home_in_combat, home).filter(|_| fight.started_at != now && !has_just_died);
    // A companion that parts gets its old home back.
    // A type that moves in another way may need another home.
    let has_moved_home =
        std::mem::take(&mut life.actions.has_moved_home) || (life.actions.has_become && body.mode == Mode::Returning);
    let was_home = was_home.filter(|_| !life.memory.was_led && !has_moved_home);
    life.memory.was_led = brain.bond().is_some();
    found.require(6, id, was_home.zip(home).is_none_or(|(was, is)| was == is), "had its home moved by combat");

    let is_held = body.held_by().is_some();
    if body.mode != Mode::Fighting || is_held || body.route.is_some() || body.swing.is_some() {
        life.memory.excused_at = now;
    }
    let is_active = now <= life.actions.active_at.max(life.memory.excused_at) + IDLE_MS_MAX;
    found.require(12, id, is_active, "has neither attacked, moved nor said why it waits for 2 s");
    let is_temporary = matches!(body.mode, Mode::Fleeing | Mode::Begging | Mode::Returning | Mode::Dead);
    let tick_ms = 1000_u64.div_ceil(found.zone.tick_rate().into());
    let is_overdue = |deadline: Time| deadline.max(life.memory.held_at).saturating_add(tick_ms) < now;
    found.require(
        13,
        id,
        !(is_temporary && !is_held && is_overdue(brain.mode_until)),
        "is in a mode past its deadline",
    );
    let is_excused = body.mode == Mode::Dead || brain.held_up_by.is_some();
    found.require(13, id, is_excused || !is_overdue(brain.expires_at), "is a summon past its deadline");
    if is_held {
        life.memory.held_at = now;
    }
}

fn check_graphs(found: &mut Findings, body: &Body, brain: &Brain) {
    let are_finite = found.zone.state().variables[body.id].iter().all(|value| value.is_finite());
    found.require(5, body.id, are_finite, "has a variable that is no fit number");
    let Some(graphs) = &brain.graphs else { return };
    let is_at_start =
        graphs.runs.iter().all(|run| !run.place.is_running() && !run.is_called) && graphs.cooldowns.is_empty();
    found.require(
        11,
        body.id,
        is_at_start || !matches!(body.mode, Mode::Returning | Mode::Dead),
        "keeps its place in a graph after a reset or death",
    );
}

fn check_ties(found: &mut Findings, body: &Body, brain: &Brain, life: &mut Life) {
    let (id, zone) = (body.id, found.zone);
    let (bodies, settings) = (&zone.state().bodies, &zone.definition().tuning);
    if matches!(body.role, Role::Summon | Role::Pet) && body.mode != Mode::Dead {
        let has_owner = body.owner.is_some_and(|owner| bodies.living(owner).is_some());
        found.require(13, id, has_owner || brain.expires_at != NEVER, "has neither an owner nor a deadline");
    }
    if zone.numbered_versions().len() == 1 {
        found.require(10, id, body.summons.len() as u32 <= settings.summons_per_owner, "has too many summons");
        found.require(10, id, u32::from(brain.depth) <= settings.summon_depth, "is a summon too deep");
    }
    let had_call = std::mem::replace(&mut life.memory.had_call, brain.call.is_some());
    let caller = brain
        .call
        .as_ref()
        .filter(|_| !had_call)
        .and_then(|call| bodies.get(call.caller).zip(zone.monster_type(call.caller)));
    let has_jumped = |id| {
        // A caller that has taken another type is as little to go by.
        zone.all_events()
            .iter()
            .any(|event| event.entity == id && matches!(event.kind, EventKind::Teleported { .. } | EventKind::Renewed))
    };
    if let Some((caller, kind)) = caller.filter(|(caller, _)| !has_jumped(caller.id) && !has_jumped(id)) {
        let distance = caller.position.distance(body.position) - CALL_SLACK_METRES;
        let carries = kind
            .calls()
            .any(|call| matches!(&call.verb, Verb::CallHelp(help) if f64::from(distance) <= help.radius.most()));
        // Its flight may have ended later in the tick.
        let has_fled_here = settings.kin_join_fleeing && distance <= 2.5;
        found.require(10, id, carries || has_fled_here, "heard a call from beyond its radius");
    }
}

/// Rules that an event has just made due are no part of a past fight.
fn is_fresh(zone: &Zone, kind: &Monster, fight: &Fight) -> bool {
    let is_spawn = |event: &&Event| matches!(event.kind, EventKind::Spawned { .. });
    let mut states = kind.ai.rules.iter().zip(&fight.rules);
    let are_rules_fresh = states.all(|(rule, state)| match rule.trigger.map(|trigger| trigger.on) {
        Some(On::Spawn | On::Signal | On::After) => true,
        Some(On::AllySpawned) => state.uses as usize <= zone.all_events().iter().filter(is_spawn).count(),
        Some(on) if on.says.is_some() => state.uses <= 1,
        // A calm rule may have rolled already, and one that has fired starts the cooldowns of its group.
        _ if rule.fires != Fires::InFights && rule.trigger.is_none() || rule.cooldown_group.is_some() => true,
        _ => *state == Default::default(),
    });
    are_rules_fresh && *fight == Fight { rules: fight.rules.clone(), ..Fight::default() }
}

pub(super) fn check_population(found: &mut Findings) {
    let (zone, state) = (found.zone, found.zone.state());
    for hold in state.doors.iter().filter_map(|door| door.hold) {
        match hold.by {
            Some(by) => found.require(
                13,
                by,
                state.bodies.get(by).is_some_and(|body| body.mode.is_engaged()),
                "holds a door after its fight",
            ),
            None if state.encounters.values().any(|encounter| encounter.stage == Stage::Running) => {}
            None => {
                found.violations.push(Violation::new(13, zone, "an encounter holds a door after its end".to_owned()))
            }
        }
    }
    for mark in &state.marks {
        found.require(13, mark.caster.id, mark.ends_at >= zone.now(), "has a mark past its end");
    }
    let mut holders = std::collections::BTreeMap::new();
    let slots_of = |body: &Body| {
        let plans = state.brains[body.id].graphs.iter().flat_map(|graphs| &graphs.plans);
        let booked = plans.flat_map(|plan| &plan.bookings).map(|own| (own.marker, own.slot));
        booked.chain(body.seat().map(|seat| (seat.marker, seat.slot)))
    };
    for (body, slot) in state.bodies.iter().flat_map(|body| slots_of(body).map(move |slot| (body, slot))) {
        found.require(
            10,
            body.id,
            *holders.entry(slot).or_insert(body.id) == body.id,
            "counts on a slot that another has",
        );
        found.require(
            13,
            body.id,
            !matches!(body.mode, Mode::Dead | Mode::Returning),
            "keeps a slot after a reset or death",
        );
    }
    let mut summons = 0;
    for body in state.bodies.iter().filter(|body| body.mode != Mode::Dead) {
        if let Some(slot) = state.brains[body.id].slot {
            found.require(11, body.id, state.slots[slot as usize].occupant == Some(body.id), "shares its spawn slot");
        }
        summons += u32::from(body.role == Role::Summon);
        let is_within_cap = summons <= zone.definition().tuning.summons_per_zone || zone.numbered_versions().len() > 1;
        found.require(10, body.id, is_within_cap, "is a summon beyond the zone's limit");
    }
}

/// What keeps a zone with no players from being as it started, if anything does.
pub(crate) fn unrest(zone: &Zone) -> Option<String> {
    let state = zone.state();
    let may_be_empty = |row: u32| {
        let spawn = &zone.definition().spawns[row as usize];
        spawn.condition.is_some() || spawn.link.is_some() || state.off_spawns.contains(&spawn.id)
    };
    if let Some(slot) = state
        .slots
        .iter()
        .find(|slot| slot.occupant.is_none_or(|id| state.bodies.living(id).is_none()) && !may_be_empty(slot.row))
    {
        return Some(format!("a monster of the spawn {} is missing", slot.spawn));
    }
    state.bodies.iter().find_map(|body| {
        let (kind, brain) = (zone.monster_type(body.id)?, &state.brains[body.id]);
        let from_home = body.position.distance(brain.home);
        let belongs = brain.slot.is_some() || (body.role == Role::Summon && body.owner.is_some());
        let fault = match body.mode {
            Mode::Idle if !belongs => "belongs to no spawn or owner".to_owned(),
            Mode::Idle if from_home > kind.wander + HOME_SLACK_METRES && body.seat().is_none() => {
                format!("is {from_home} m from home")
            }
            Mode::Idle => return None,
            mode => format!("is {mode}"),
        };
        Some(format!("{} ({}) {fault}", kind.id, body.id))
    })
}
