//! What came from outside since the last tick.

use super::commands;
use crate::body::{doors, movement, questions, runs, swing, ties, zone_state};
use crate::messages::host::Fact;
use crate::messages::{EntityId, Input, Removal, Reply};
use crate::population::kills;
use crate::world::World;
use crate::{brain, hosted, population, port, referee};

/// The work that players' path searches may start in one tick. Monsters have a budget of their own.
const PLAYER_SEARCH_BUDGET: u32 = 20_000;

/// `first` is the place of these among the tick's inputs.
pub(crate) fn inputs(world: &mut World, inputs: &[Input], first: usize) {
    world.search_budget = PLAYER_SEARCH_BUDGET;
    for (input, place) in inputs.iter().zip(first..) {
        if world.output.transcript.is_some() && is_for_any_zone(world, input) {
            port::transcribe_input(world, || input.clone());
        }
        match *input {
            Input::Fact(ref fact) | Input::Ruling(ref fact) => hosted::learn(world, place, fact),
            Input::Leave(_) | Input::Damage { .. } | Input::Heal { .. } | Input::SetHp { .. }
                if world.state.is_hosted() => {}
            Input::Join(ref joiner) => {
                let refusal = population::join(world, joiner).err();
                world.output.replies.push(Reply { player: joiner.player, sequence: None, refusal });
            }
            Input::Command { player, sequence, actor, ref command } => {
                let refusal = commands::obey(world, player, actor, command).err();
                world.output.replies.push(Reply { player, sequence: Some(sequence), refusal });
            }
            Input::Leave(player) => population::leave(world, player),
            Input::StayAwake(stay_awake) => keep_awake(world, stay_awake),
            Input::Damage { source, target, amount } => referee::deal_damage(world, source, target, amount),
            Input::Heal { source, target, amount } => referee::give_healing(world, source, target, amount, 1.0),
            Input::Teleport { entity, to } => {
                if let Some(to) = world.state.bodies.living(entity).and_then(|_| world.map_of(entity).footing(to)) {
                    swing::cancel(world, entity);
                    movement::teleport(world, entity, to);
                }
            }
            Input::Remove(entity) => take_away(world, entity),
            Input::SetHp { entity, hp } => set_hp(world, entity, hp),
            Input::Reset(entity) => brain::order_reset(world, entity),
            Input::Spawn { ref monster, at, radius, stay } => _ = population::place(world, monster, at, radius, stay),
            Input::SwitchSpawn { ref spawn, is_on } => population::switch_spawn(world, spawn, is_on),
            Input::Door { ref door, is_open } => {
                if let Some(door) = world.zone.level.door_number(door) {
                    doors::set(world, door, is_open);
                }
            }
            Input::SetVariable { entity, ref name, value } => runs::set_variable(world, entity, name, value),
            Input::Lead { entity, leader } => ties::lead(world, entity, leader),
            Input::Downtime(ms) => {
                kills::run_timers_on(world, ms);
                zone_state::run_clock_on(world, ms);
            }
            Input::SetZoneVariable { ref name, value } => _ = zone_state::set_variable(world, name, value),
            Input::SetStanding { player, ref standing } => {
                if let Some(id) =
                    world.state.players.get(&player).map(|player| player.body).filter(|_| standing.is_sound())
                {
                    port::transcribe(world, |names| {
                        Some(Fact::Standing { id: names.of(id)?, standing: standing.clone() })
                    });
                    population::standing::replace(world, id, standing);
                }
            }
            Input::Answer { entity, ref question, is_yes, ref values } => {
                if world.state.bodies.living(entity).is_some() && hosted::check_values(values).is_ok() {
                    questions::close(world, entity, |open| open.name == **question, is_yes, values);
                }
            }
            Input::Referee(conduct) => world.state.requests.conduct = conduct,
            // The zone has taken these already, as they change what a `World` borrows.
            Input::Content(_) => {}
        }
    }
}

/// Whether it means the same to a hosted zone.
fn is_for_any_zone(world: &World, input: &Input) -> bool {
    match *input {
        Input::Teleport { entity, .. } => world.state.bodies.get(entity).is_some_and(|body| !body.is_player()),
        Input::Join(_) | Input::Leave(_) | Input::Command { .. } | Input::Referee(_) | Input::SetStanding { .. } => {
            false
        }
        Input::Damage { .. } | Input::Heal { .. } | Input::SetHp { .. } | Input::Lead { .. } => false,
        _ => true,
    }
}

fn keep_awake(world: &mut World, stay_awake: bool) {
    world.state.stay_awake = stay_awake;
    zone_state::review_spawns(world);
    let ids: Vec<_> = world.state.bodies.iter().map(|body| body.id).collect();
    ids.into_iter().for_each(|id| world.wake(id));
}

fn set_hp(world: &mut World, id: EntityId, hp: u32) {
    match world.state.bodies.living(id).map(|body| body.hp) {
        Some(was) if hp < was => referee::deal_damage(world, None, id, was - hp),
        Some(was) if hp > was => referee::give_healing(world, None, id, hp - was, 0.0),
        _ => {}
    }
}

fn take_away(world: &mut World, id: EntityId) {
    if world.state.bodies.living(id).is_some_and(|body| !body.is_player()) {
        population::roll_respawn(world, id, world.now);
        population::remove(world, id, Removal::Dismissed);
    }
}
