//! A game's own server in the referee's place: requests go out to it, and its facts come in.

mod actors;
mod answers;
mod landings;
mod motives;
mod newcomers;
mod places;
mod reports;
mod walks;

pub(crate) use actors::leave;
pub(crate) use reports::{check_values, learn};
pub(crate) use walks::check_progress;

use crate::messages::host::Ask;
use crate::port;
use crate::store::{Budget, Wanted};
use crate::world::World;

/// Gives the host this tick's requests.
pub(crate) fn hand_over(world: &mut World) {
    while let Some(request) = world.state.requests.waiting.pop_front() {
        let ask = match request.ask {
            // A host would not get through more, either.
            Wanted::Land(_) if world.has_spent(Budget::Areas) && request.id == 0 => continue,
            Wanted::Land(ref landing) if let Some(ask) = landings::ask_for(world, **landing) => ask,
            Wanted::Land(_) => continue,
            _ if world.state.bodies.get(request.source).is_none() => continue,
            Wanted::Word(word) => Ask::Word(word),
            Wanted::Restore => Ask::Restore { max_hp: world.kind_of(request.source).hp },
            Wanted::Use { skill, target, spot, is_last_act } => {
                let (skill, target) = (world.catalog.skill(skill), port::host_id(world, target));
                let damage = skill.damage_from(world.kind_of(request.source).damage);
                Ask::Use {
                    skill: skill.id,
                    target,
                    spot,
                    damage,
                    heal: skill.heal,
                    is_last_act,
                    area: None,
                    victims: Vec::new(),
                    effects: Vec::new(),
                }
            }
        };
        port::send_request(world, request.id, request.source, ask);
    }
    for at in 0..world.output.requests.len() {
        world.output.requests[at].motive = motives::of(world.scene(), &world.output.requests[at]);
    }
}
