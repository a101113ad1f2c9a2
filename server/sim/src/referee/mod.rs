//! The built-in referee. It owns HP, hits, dodges, blocks, charges and statuses.
//!
//! A monster only asks, through the `port`, and may get its answer late or never.

mod blows;
mod effects;
mod landings;
mod timers;
mod verbs;

use aggrod_content::{Delivery, Effect};
pub(crate) use blows::{deal_damage, give_healing};
pub(crate) use timers::run_timers;

use crate::body::statuses;
use crate::messages::host::{Fact, Verdict};
use crate::messages::{Conduct, EntityId, Mode};
use crate::store::{Budget, Payload, Pending, Pin, Wanted};
use crate::world::{World, prefetch};
use crate::{facts, port};

/// A request that one of these rulings gives rise to waits for the next tick.
pub(crate) fn resolve(world: &mut World) {
    if let Some(transcript) = &mut world.output.transcript {
        transcript.begin_rulings();
    }
    for (at, radius, source) in std::mem::take(&mut world.output.noises) {
        crate::body::suspicion::make_noise(world, at, radius, Some(source));
    }
    for _ in 0..world.state.requests.waiting.len() {
        look_ahead(world);
        let Some(request) = world.state.requests.waiting.pop_front() else { break };
        let source = world.state.bodies.get(request.source);
        if source.is_none() && !matches!(request.ask, Wanted::Land(_) if request.id == 0) {
            continue;
        }
        let (is_player, is_present) = (source.is_some_and(|source| source.is_player()), source.is_some());
        let conduct = if is_player { Conduct::Prompt } else { world.state.requests.conduct };
        let is_done = match conduct {
            Conduct::Silent => continue,
            Conduct::Late(delay) if world.now < request.made_at + delay => {
                world.state.requests.waiting.push_back(request);
                continue;
            }
            Conduct::Refusing => false,
            _ if is_over_budget(world, &request, is_player) => {
                if is_present && !is_player {
                    world.hold_up(request.source, Budget::Areas);
                }
                // By then the monster has asked again, and the queue would grow without end.
                if world.now < request.made_at + port::PATIENCE {
                    world.state.requests.waiting.push_back(request);
                }
                continue;
            }
            Conduct::Prompt | Conduct::Late(_) => rule_on(world, &request),
        };
        if is_done && request.id != 0 {
            port::transcribe(world, |_| Some(Fact::Answer { request: request.id, verdict: Verdict::Done }));
            world.state.requests.note_done(request.id, request.source);
        }
    }
    let mut charges = std::mem::take(&mut world.state.requests.charges);
    charges.retain(|&(charger, skill)| blows::charge_goes_on(world, charger, skill));
    world.state.requests.charges = charges;
}

fn is_over_budget(world: &World, request: &Pending, is_player: bool) -> bool {
    world.has_spent(Budget::Areas)
        && match request.ask {
            Wanted::Use { skill, .. } => !is_player && world.catalog.skill(skill).area > 0.0,
            Wanted::Land(_) => true,
            Wanted::Restore | Wanted::Word(_) => false,
        }
}

fn look_ahead(world: &World) {
    let (bodies, requests) = (&world.state.bodies, &world.state.requests.waiting);
    if let Some(&Pending { source, ask: Wanted::Use { target, .. }, .. }) = requests.get(prefetch::NEAR) {
        [source, target].into_iter().filter_map(|id| bodies.place_of(id)).for_each(prefetch::body);
        if bodies.get(source).is_some() {
            prefetch::swinger(world, source);
        }
    }
}

fn rule_on(world: &mut World, request: &Pending) -> bool {
    let user = &world.state.bodies[request.source];
    match request.ask {
        Wanted::Restore if matches!(user.mode, Mode::Idle | Mode::Returning) => {
            statuses::end_all(world, request.source);
            let (max_hp, user) = (world.kind_of(request.source).hp, &world.state.bodies[request.source]);
            if user.max_hp != max_hp {
                verbs::set_max_hp(world, request.source, max_hp);
            }
            let user = &world.state.bodies[request.source];
            if user.hp < user.max_hp {
                facts::healed(world, None, request.source, user.max_hp, 0.0);
            }
            facts::restored(world, request.source);
        }
        Wanted::Restore => return false,
        Wanted::Word(ref word) => return verbs::rule_on(world, request.source, word),
        Wanted::Land(ref landing) => {
            if let Payload::Skill { skill, .. } = landing.payload
                && request.id != 0
                && !begin_use(world, request.source, skill, false)
            {
                return false;
            }
            landings::rule_on(world, **landing);
        }
        Wanted::Use { skill, target, spot, is_last_act } => {
            if !begin_use(world, request.source, skill, is_last_act) {
                return false;
            }
            match world.catalog.skill(skill).delivery {
                Delivery::Charge => world.state.requests.charges.push((request.source, skill)),
                _ => blows::use_skill(world, request.source, skill, target, spot),
            }
        }
    }
    true
}

/// Returns whether its user is still able to.
fn begin_use(world: &mut World, id: EntityId, pin: Pin, is_last_act: bool) -> bool {
    let (skill, user) = (world.catalog.skill(pin), &world.state.bodies[id]);
    let is_silenced = skill.delivery == Delivery::Spell && user.has(Effect::Silence);
    let is_able =
        is_last_act || (matches!(user.mode, Mode::Idle | Mode::Fighting) && user.held_by().is_none() && !is_silenced);
    if is_able && skill.is_hostile && !user.is_player() {
        statuses::end_effect(world, id, Effect::Hidden);
    }
    is_able
}
