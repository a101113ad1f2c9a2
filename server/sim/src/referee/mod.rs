//! The built-in referee. It owns HP, hits, dodges, blocks, charges and statuses.
//!
//! A monster only asks, through the `port`, and may get its answer late or never.

mod blows;
mod effects;
mod timers;
mod verbs;

use aggrod_content::{Delivery, Effect};
pub(crate) use blows::{deal_damage, give_healing};
pub(crate) use timers::run_timers;

use crate::body::statuses;
use crate::messages::host::{Fact, Verdict};
use crate::messages::{Conduct, Mode};
use crate::store::{Budget, Pending, Wanted};
use crate::world::{World, prefetch};
use crate::{facts, port};

/// A request that one of these rulings gives rise to waits for the next tick.
pub(crate) fn resolve(world: &mut World) {
    if let Some(transcript) = &mut world.output.transcript {
        transcript.begin_rulings();
    }
    for _ in 0..world.state.requests.waiting.len() {
        look_ahead(world);
        let Some(request) = world.state.requests.waiting.pop_front() else { break };
        let Some(source) = world.state.bodies.get(request.source) else { continue };
        let is_player = source.is_player();
        let conduct = if is_player { Conduct::Prompt } else { world.state.requests.conduct };
        let is_done = match conduct {
            Conduct::Silent => continue,
            Conduct::Late(delay) if world.now < request.made_at + delay => {
                world.state.requests.waiting.push_back(request);
                continue;
            }
            Conduct::Refusing => false,
            _ if !is_player && is_over_budget(world, &request) => {
                world.hold_up(request.source, Budget::Areas);
                // By then the monster has asked again, and the queue would grow without end.
                if world.now < request.made_at + port::PATIENCE {
                    world.state.requests.waiting.push_back(request);
                }
                continue;
            }
            Conduct::Prompt | Conduct::Late(_) => rule_on(world, &request),
        };
        if is_done && !is_player {
            port::transcribe(world, |_| Some(Fact::Answer { request: request.id, verdict: Verdict::Done }));
            world.state.requests.note_done(request.id, request.source);
        }
    }
    let mut charges = std::mem::take(&mut world.state.requests.charges);
    charges.retain(|&(charger, skill)| blows::charge_goes_on(world, charger, skill));
    world.state.requests.charges = charges;
}

fn is_over_budget(world: &World, request: &Pending) -> bool {
    world.has_spent(Budget::Areas)
        && matches!(request.ask, Wanted::Use { skill, .. } if world.catalog.skill(skill).area > 0.0)
}

fn look_ahead(world: &World) {
    let (bodies, requests) = (&world.state.bodies, &world.state.requests.waiting);
    if let Some(&Pending { source, ask: Wanted::Use { target, .. }, .. }) = requests.get(prefetch::NEAR) {
        [source, target].into_iter().filter_map(|id| bodies.place_of(id)).for_each(prefetch::body);
        if bodies.get(source).is_some() {
            prefetch::swinger(world, source);
        }
    }
    if let Some(request) = requests.get(prefetch::NEXT) {
        world.index.map.prefetch(bodies[request.source].position);
    }
}

fn rule_on(world: &mut World, request: &Pending) -> bool {
    let user = &world.state.bodies[request.source];
    match request.ask {
        Wanted::Restore if matches!(user.mode, Mode::Idle | Mode::Returning) => {
            statuses::end_all(world, request.source);
            let user = &world.state.bodies[request.source];
            if user.hp < user.max_hp {
                facts::healed(world, None, request.source, user.max_hp, 0.0);
            }
            facts::restored(world, request.source);
        }
        Wanted::Restore => return false,
        Wanted::Word(ref word) => return verbs::rule_on(world, request.source, word),
        Wanted::Use { skill, target, spot, is_last_act } => {
            let delivery = world.catalog.skill(skill).delivery;
            let is_silenced = delivery == Delivery::Spell && user.has(Effect::Silence);
            let is_able = matches!(user.mode, Mode::Idle | Mode::Fighting) && user.held_by().is_none() && !is_silenced;
            if !is_able && !is_last_act {
                return false;
            }
            if world.catalog.skill(skill).is_hostile && !user.is_player() {
                statuses::end_effect(world, request.source, Effect::Hidden);
            }
            match delivery {
                Delivery::Charge => world.state.requests.charges.push((request.source, skill)),
                _ => blows::use_skill(world, request.source, skill, target, spot),
            }
        }
    }
    true
}
