//! What must never happen. A [`Checker`] holds a zone against it after every tick.
//!
//! It works from the raw state and the events, and shares no logic with the code that it checks.

mod actions;
mod client;
mod directing;
mod flapping;
mod free_kills;
mod motion;
mod state;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use aggrod_nav::Map;
use aggrod_sim::internals::{Event, EventKind};
use aggrod_sim::{EntityId, Time, Zone};
use serde::Serialize;

pub(crate) use free_kills::{fights_plainly, has_a_chance};
pub(crate) use state::unrest;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// Its number in `docs/testing.md`.
    pub invariant: u8,
    pub zone: String,
    pub tick: u64,
    pub message: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "invariant {} broken in {} at tick {}: {}", self.invariant, self.zone, self.tick, self.message)
    }
}

impl Violation {
    pub(crate) fn new(invariant: u8, zone: &Zone, message: String) -> Violation {
        Violation { invariant, zone: zone.definition().id.to_string(), tick: zone.current_tick(), message }
    }
}

struct Findings<'a> {
    zone: &'a Zone,
    violations: Vec<Violation>,
}

impl Findings<'_> {
    fn require(&mut self, invariant: u8, id: EntityId, holds: bool, fault: &str) {
        if !holds {
            let name = self.zone.entity(id).map_or("a removed entity", |entity| entity.name);
            self.violations.push(Violation::new(invariant, self.zone, format!("{name} ({id}) {fault}")));
        }
    }
}

/// What the checker remembers of one life.
#[derive(Debug)]
struct Life {
    actions: actions::Log,
    track: motion::Track,
    memory: state::Memory,
    plight: free_kills::Plight,
    wavering: flapping::Wavering,
    /// When it was last hit or its statuses changed, and when it last moved.
    news_at: Time,
    moved_at: Time,
}

#[derive(Debug)]
pub struct Checker {
    lives: BTreeMap<EntityId, Life>,
    ids_issued: BTreeSet<EntityId>,
    clients: client::Clients,
    is_referee_doubtful: bool,
    /// The map with every door open.
    open_map: Map,
}

impl Checker {
    /// For a zone that has just been opened.
    pub fn new(zone: &Zone) -> Checker {
        let mut checker = Checker {
            lives: BTreeMap::new(),
            ids_issued: BTreeSet::new(),
            clients: client::Clients::default(),
            is_referee_doubtful: false,
            open_map: zone.map().clone(),
        };
        checker.open_map.set_doors(|_| true);
        checker.check(zone);
        checker
    }

    /// From now on, a reset need not end in full HP: the referee may fail to grant it.
    pub fn doubt_referee(&mut self) {
        self.is_referee_doubtful = true;
    }

    /// To be called after every tick.
    pub fn check(&mut self, zone: &Zone) -> Vec<Violation> {
        let found = &mut Findings { zone, violations: Vec::new() };
        for event in zone.all_events() {
            if let EventKind::Spawned { position, .. } = event.kind {
                found.require(3, event.entity, self.ids_issued.insert(event.entity), "has an id that was used before");
                let track = motion::Track::at(position);
                let (actions, memory, plight, wavering) = Default::default();
                self.lives
                    .insert(event.entity, Life { actions, track, memory, plight, wavering, news_at: 0, moved_at: 0 });
            }
            actions::check_event(found, &mut self.lives, event);
            if let Some(life) = self.lives.get_mut(&event.entity) {
                life.track.check_event(found, event, &self.open_map);
            }
            self.check_fairness(found, event);
            if let EventKind::Removed(_) = event.kind {
                self.lives.remove(&event.entity);
            }
        }
        // One may have closed and opened again within the tick.
        let have_doors_changed = zone.state().doors.iter().any(|door| door.changed_at == Some(zone.now()));
        for body in zone.state().bodies.iter() {
            let Some(life) = self.lives.get_mut(&body.id) else {
                found.require(3, body.id, false, "is here but never spawned");
                continue;
            };
            life.track.check_position(found, body, have_doors_changed);
            state::check_body(found, body, life, self.is_referee_doubtful);
            life.moved_at = if body.is_on_the_move() { zone.now() } else { life.moved_at };
            // With no rulings, nothing lands.
            if !self.is_referee_doubtful {
                life.plight.check_body(found, body);
            }
        }
        state::check_population(found);
        directing::check(found, have_doors_changed);
        self.clients.check(found);
        std::mem::take(&mut found.violations)
    }

    fn check_fairness(&mut self, found: &mut Findings, event: &Event) {
        if let Some(life) = free_kills::relieved_by(event).and_then(|id| self.lives.get_mut(&id)) {
            life.plight = Default::default();
        }
        let Some(life) = self.lives.get_mut(&event.entity) else { return };
        life.plight.check_event(found, event);
        life.news_at = if flapping::is_news(event) { found.zone.now() } else { life.news_at };
        // Content that changes its type in a fight can change whom it may fight.
        if matches!(event.kind, EventKind::Decided { .. }) && !life.actions.has_become_in_fight {
            let (mut wavering, own_news_at) = (std::mem::take(&mut life.wavering), life.news_at);
            let owner = found.zone.state().bodies.get(event.entity).and_then(|body| body.owner);
            let news_of = |id| self.lives.get(&id).map_or(Time::MAX, |life| life.news_at.max(life.moved_at));
            wavering.check_event(found, event, owner.map_or(0, news_of).max(own_news_at), news_of);
            self.lives.entry(event.entity).and_modify(|life| life.wavering = wavering);
        }
    }

    /// Whether the stream of the player with this body has told them that `id` is there.
    pub(crate) fn is_shown(&self, player: aggrod_sim::PlayerId, id: EntityId) -> bool {
        self.clients.knows(player, id)
    }
}
