//! The built-in referee. It owns HP, hits, dodges, blocks, charges and statuses.
//!
//! A brain only asks, and may get its answer late or never. All that the referee rules comes back as facts, in
//! `brain::facts`, which is the seam where a game's own server can take the referee's place.

mod blows;
mod link;
mod statuses;
mod timers;

use std::collections::VecDeque;
use std::sync::LazyLock;

use aggrod_content::{Delivery, Effect, Key};
use serde::{Deserialize, Serialize};

pub(crate) use blows::{deal_damage, give_healing};
pub(crate) use link::{Link, ask_restore, ask_use, deliver_answers, withdraw_requests};
pub(crate) use statuses::{end_all, end_effect, end_where, put_on};
pub(crate) use timers::{book, next_business, run_timers};

use crate::brain::facts;
use crate::catalog::Pin;
use crate::host::{self, Fact, Verdict};
use crate::state::Mode;
use crate::world::World;
use crate::{Conduct, EntityId, Time, prefetch};

/// Requests on their way to the referee, and answers on their way back.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Desk {
    pub conduct: Conduct,
    last_id: u64,
    requests: VecDeque<Request>,
    answers: Vec<Answer>,
    /// Chargers that have yet to hit anyone.
    charges: Vec<(EntityId, Pin)>,
}

impl Desk {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn note_done(&mut self, request: u64, to: EntityId) {
        self.answers.push(Answer { request, to });
    }

    pub fn is_clear(&self) -> bool {
        self.requests.is_empty() && self.answers.is_empty() && self.charges.is_empty()
    }

    pub fn has_just_heard(&self, source: EntityId, now: Time) -> bool {
        self.requests.iter().rev().take_while(|request| request.made_at == now).any(|request| request.source == source)
    }

    pub fn pins(&self) -> impl Iterator<Item = Pin> {
        let asked = self.requests.iter().filter_map(|request| match request.ask {
            Ask::Use { skill, .. } => Some(skill),
            Ask::Restore => None,
        });
        asked.chain(self.charges.iter().map(|charge| charge.1))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Request {
    id: u64,
    source: EntityId,
    made_at: Time,
    ask: Ask,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Ask {
    /// `is_last_act` lets the skill of an on-death rule land although its user is dead. A telegraphed skill lands on
    /// its `spot`.
    Use { skill: Pin, target: EntityId, spot: Option<glam::Vec3>, is_last_act: bool },
    /// Full HP and no statuses, as go with a reset.
    Restore,
}

/// That a request was done. A refusal is to a brain as no answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Answer {
    request: u64,
    to: EntityId,
}

/// The motions that are the same for every asset.
pub(crate) struct Motions {
    pub idle: Key,
    pub run: Key,
    pub jump: Key,
    pub hurt: Key,
    pub defend: Key,
    pub confused: Key,
    pub die: Key,
}

pub(crate) fn motions() -> &'static Motions {
    static MOTIONS: LazyLock<Motions> = LazyLock::new(|| Motions {
        idle: "00_idle".into(),
        run: "05_run".into(),
        jump: "09_jump".into(),
        hurt: "41_hurt".into(),
        defend: "40_defend".into(),
        confused: "42_confused".into(),
        die: "50_die".into(),
    });
    &MOTIONS
}

/// The last phase of a tick. A request that one of these rulings gives rise to waits for the next tick.
pub(crate) fn resolve(world: &mut World) {
    if world.is_hosted() {
        return hand_over(world);
    }
    world.output.transcript.iter_mut().for_each(|transcript| transcript.begin_rulings());
    for _ in 0..world.state.desk.requests.len() {
        look_ahead(world);
        let Some(request) = world.state.desk.requests.pop_front() else { break };
        let Some(source) = world.state.bodies.get(request.source) else { continue };
        let is_player = source.is_player();
        let conduct = if is_player { Conduct::Prompt } else { world.state.desk.conduct };
        let is_done = match conduct {
            Conduct::Silent => continue,
            Conduct::Late(delay) if world.now < request.made_at + delay => {
                world.state.desk.requests.push_back(request);
                continue;
            }
            Conduct::Refusing => false,
            Conduct::Prompt | Conduct::Late(_) => rule_on(world, request),
        };
        if is_done && !is_player {
            world.transcribe(|_| Some(Fact::Answer { request: request.id, verdict: Verdict::Done }));
            world.state.desk.note_done(request.id, request.source);
        }
    }
    let mut charges = std::mem::take(&mut world.state.desk.charges);
    charges.retain(|&(charger, skill)| blows::charge_goes_on(world, charger, skill));
    world.state.desk.charges = charges;
}

fn look_ahead(world: &World) {
    let (bodies, requests) = (&world.state.bodies, &world.state.desk.requests);
    if let Some(&Request { source, ask: Ask::Use { target, .. }, .. }) = requests.get(prefetch::NEAR) {
        [source, target].into_iter().filter_map(|id| bodies.place_of(id)).for_each(prefetch::body);
    }
    requests
        .get(prefetch::NEXT)
        .into_iter()
        .for_each(|request| world.index.map.prefetch(bodies[request.source].position));
}

fn hand_over(world: &mut World) {
    while let Some(request) = world.state.desk.requests.pop_front() {
        let ask = match request.ask {
            _ if world.state.bodies.get(request.source).is_none() => continue,
            Ask::Restore => host::Ask::Restore { max_hp: world.kind_of(request.source).hp },
            Ask::Use { skill, target, spot, is_last_act } => {
                let (skill, target) = (world.catalog.skill(skill), world.host_id(target));
                let damage = skill.damage_from(world.kind_of(request.source).damage);
                host::Ask::Use { skill: skill.id, target, spot, damage, heal: skill.heal, is_last_act }
            }
        };
        world.send_request(request.id, request.source, ask);
    }
}

fn rule_on(world: &mut World, request: Request) -> bool {
    let user = &world.state.bodies[request.source];
    match request.ask {
        Ask::Restore if matches!(user.mode, Mode::Idle | Mode::Returning) => {
            end_all(world, request.source);
            let user = &world.state.bodies[request.source];
            if user.hp < user.max_hp {
                facts::healed(world, None, request.source, user.max_hp, 0.0);
            }
            facts::restored(world, request.source);
        }
        Ask::Restore => return false,
        Ask::Use { skill, target, spot, is_last_act } => {
            let delivery = world.catalog.skill(skill).delivery;
            let is_silenced = delivery == Delivery::Spell && user.has(Effect::Silence);
            let is_able = matches!(user.mode, Mode::Idle | Mode::Fighting) && user.held_by().is_none() && !is_silenced;
            if !is_able && !is_last_act {
                return false;
            }
            if world.catalog.skill(skill).is_hostile && !user.is_player() {
                end_effect(world, request.source, Effect::Hidden);
            }
            match delivery {
                Delivery::Charge => world.state.desk.charges.push((request.source, skill)),
                _ => blows::use_skill(world, request.source, skill, target, spot),
            }
        }
    }
    true
}
