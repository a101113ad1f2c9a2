//! Giving up a fight, and going home.

use aggrod_content::Millis;
use aggrod_content::internals::On;

use super::{encounters, firing};
use crate::body::{aggro, marks, modes, record, runs, ties};
use crate::messages::{Cause, Decision, EntityId, Mode, Reach, Reason, Role};
use crate::senses::Mind;
use crate::store::{Encounter, Occurrence, Stage};
use crate::world::{Ids, World};
use crate::{population, port};

/// A monster that is home waits this long for its healing before it settles without.
const HEALING_WAIT: Millis = Millis(1000);

/// Who wants the reset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    /// The verb `give_up`.
    OfContent,
    /// The chase rule, the state of the fight, or an operator.
    OfOthers,
}

pub(super) fn give_up(world: &mut World, id: EntityId, reason: Reason, wish: Wish) {
    note_if_fruitless(world, id, reason);
    // A companion only stops fighting, unless its content or an operator asks for the reset.
    let mind = Mind::of(world.scene(), id);
    if mind.is_companion() && reason.cause != Cause::Ordered && wish == Wish::OfOthers {
        return modes::stand_down(world, id, reason);
    }
    let is_alone_in_it = matches!(reason.cause, Cause::NobodyLeft | Cause::Spared);
    let resets_all = !is_alone_in_it && mind.team().is_some_and(|team| team.reset_together);
    let mates: Ids = mind.group().filter(|mate| resets_all && mate.id != id).map(|mate| mate.id).collect();
    ties::part(world, id, reason);
    let is_on = |encounter: &Encounter| encounter.stage == Stage::Running || !encounter.raid.is_empty();
    let mind = Mind::of(world.scene(), id);
    let wiped =
        mind.body.encounter().filter(|_| mind.body.role == Role::Monster && mind.encounter().is_some_and(is_on));
    reset(world, id, reason, wish);
    if let Some(name) = wiped {
        encounters::wipe(world, name, Some(id));
    }
    for mate in mates {
        if world.state.bodies.get(mate).is_some_and(|mate| mate.mode.is_engaged()) {
            reset(world, mate, Reason::of(Cause::GroupReset).about(id), Wish::OfOthers);
            world.wake(mate);
        }
    }
}

/// The fight has been called off, or neither side has touched the other, and the same would happen again at once.
fn note_if_fruitless(world: &mut World, id: EntityId, reason: Reason) {
    let effort = world.state.fights[id].effort;
    let is_thwarted = matches!(reason.cause, Cause::NobodyInReach | Cause::TargetTooFar | Cause::TooFarFromHome);
    let mind = Mind::of(world.scene(), id);
    let has_moved = |enemy| mind.other(enemy).has_moved_since(mind.fight.start() + 1);
    let is_same = mind.fight.aggro.iter().all(|entry| entry.reach != Reach::Unseen && !has_moved(entry.id));
    // At the edge of the ground that players keep awake, a step towards a monster or pet ends the fight.
    let is_called_off = mind.pet_recall().is_some() || reason.cause == Cause::Unwatched;
    if is_called_off || (is_thwarted && is_same && (effort.hurt_at, effort.landed_at) == (0, 0)) {
        world.state.brains[id].shuns_until = world.now + world.settings.truce_time;
    }
}

pub(super) fn reset(world: &mut World, id: EntityId, reason: Reason, wish: Wish) {
    firing::fire_at_once(world, id, Occurrence::of(On::Reset));
    // A pet only stops fighting. Were it healed and immune too, every pause would make it whole.
    let is_pet = world.state.bodies[id].role == Role::Pet;
    modes::enter(world, id, if is_pet { Mode::Idle } else { Mode::Returning }, world.now + world.settings.return_time);
    record(world, id, Decision::GoHome, reason, None);
    // Its first type may well take on an enemy whom its present one gives up.
    let had_other_type = world.state.bodies[id].extras.as_ref().is_some_and(|extras| extras.first_type.is_some());
    let is_undone_unhurt = had_other_type && world.state.fights[id].effort.hurt_at == 0;
    aggro::end_fight(world, id);
    runs::restart(world, id);
    population::forms::revert(world, id);
    marks::end_where(world, |mark| mark.caster.id == id);
    port::withdraw_requests(world, id);
    // Content that gives up at once would otherwise engage and reset at every thought.
    if reason.cause == Cause::Spared || wish == Wish::OfContent || is_undone_unhurt {
        world.state.brains[id].truce_until = world.now + world.settings.truce_time;
    }
    world.state.bodies[id].attacker = None;
    world.index.grid.set_alarmed(id.index(), false);
    if !is_pet {
        aggro::drop_from_all(world, id);
        population::dismiss_summons(world, id);
        population::rows::revive_followers(world, id);
        world.state.brains[id].pause_until = world.now + HEALING_WAIT;
        port::ask_restore(world, id);
    }
}

/// From an operator or a host.
pub(crate) fn order_reset(world: &mut World, id: EntityId) {
    if world.state.bodies.living(id).is_some_and(|body| !body.is_player() && body.mode != Mode::Returning) {
        give_up(world, id, Reason::of(Cause::Ordered), Wish::OfOthers);
        world.wake(id);
    }
}
