//! What happened over a timeline, in lanes: each monster's phases, casts, targets and variables, and the zone's deaths.

use std::collections::BTreeMap;

use aggrod_content::{Key, Type};
use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_sim::{EntityId, Mode, Role, Value, Zone};

/// Of all the lanes of entities together. The zone's own take as many again.
const STRETCHES_MAX: usize = 1_000_000;
/// The end of a stretch that still lasts.
const OPEN: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    Phases,
    Casts,
    Targets,
    Encounters,
    Deaths,
    Variable(Key),
}

#[derive(Clone, Debug)]
pub struct Stretch {
    pub from: u64,
    pub to: u64,
    pub text: Box<str>,
    /// Whose mind explains it.
    pub entity: Option<EntityId>,
    pub is_setback: bool,
}

#[derive(Default)]
pub struct Lanes {
    /// Those of no entity are the zone's.
    lanes: BTreeMap<(Option<EntityId>, Lane), Vec<Stretch>>,
    /// Of the zone's stretches, and of the rest.
    counts: [usize; 2],
    /// As they last were, of the monsters that have any.
    variables: BTreeMap<EntityId, Vec<f64>>,
    zone_variables: BTreeMap<Key, f64>,
    /// The damage that each monster has dealt and taken.
    exchanged: BTreeMap<EntityId, u64>,
    /// The tick at which an entity's lanes had no more room.
    pub full_at: Option<u64>,
}

impl Lanes {
    pub(crate) fn begin(zone: &Zone) -> Lanes {
        let mut lanes = Lanes::default();
        zone.entities().for_each(|entity| lanes.meet(zone, entity.id));
        lanes.note_variables(zone);
        lanes
    }

    pub fn of(&self, entity: Option<EntityId>) -> impl Iterator<Item = (Lane, &[Stretch])> {
        let own = self.lanes.range((entity, Lane::Phases)..).take_while(move |((owner, _), _)| *owner == entity);
        own.map(|(&(_, lane), stretches)| (lane, &stretches[..]))
    }

    /// The monster that has dealt and taken most damage.
    pub fn busiest(&self) -> Option<EntityId> {
        self.exchanged.iter().max_by_key(|&(_, damage)| damage).map(|(&id, _)| id)
    }

    pub(crate) fn note_tick(&mut self, zone: &Zone) {
        for (at, event) in zone.all_events().iter().enumerate() {
            let (id, tick) = (event.entity, event.tick);
            match event.kind {
                EventKind::Spawned { .. } | EventKind::Renewed => self.meet(zone, id),
                EventKind::Stance(_) => self.note_standing(zone, id),
                EventKind::Decided { ref decision, .. } if changes_phase(decision) => self.note_standing(zone, id),
                EventKind::Removed(_) => self.part_with(id, tick),
                EventKind::Swung { skill, target, wind_up, .. } if !is_basic(zone, skill) => {
                    let on = zone.name_of(target).filter(|_| target != id).map(|name| format!(" on {name}"));
                    let to = zone.state().tick_at(zone.now() + wind_up);
                    self.add(
                        Some(id),
                        Lane::Casts,
                        Stretch { to, ..moment(tick, format!("{skill}{}", on.unwrap_or_default()), Some(id)) },
                    );
                }
                EventKind::Interrupted => {
                    let last = self.lanes.get_mut(&(Some(id), Lane::Casts)).and_then(|casts| casts.last_mut());
                    if let Some(cast) = last.filter(|cast| cast.to >= tick && !cast.is_setback) {
                        (cast.to, cast.is_setback, cast.text) =
                            (tick, true, format!("{}, interrupted", cast.text).into());
                    }
                }
                EventKind::Hit { source, damage, .. } => {
                    for monster in source.into_iter().chain([id]).filter(|&id| zone.monster_type(id).is_some()) {
                        *self.exchanged.entry(monster).or_default() += u64::from(damage);
                    }
                }
                EventKind::Died { killer, .. } => self.add(None, Lane::Deaths, death(zone, event, killer, at)),
                EventKind::Word(ref word) if let Some(what) = word.name.strip_prefix("encounter_") => {
                    let name = word
                        .values()
                        .iter()
                        .find_map(|&(_, value)| if let Value::Name(name) = value { Some(name) } else { None });
                    let text = format!("{}: {what}", name.unwrap_or_default());
                    self.add(
                        None,
                        Lane::Encounters,
                        Stretch { is_setback: what == "wipe", ..moment(tick, text, Some(id)) },
                    );
                }
                _ => {}
            }
        }
        self.note_variables(zone);
    }

    pub(crate) fn end(&mut self, last_tick: u64) {
        self.lanes.values_mut().flatten().for_each(|stretch| stretch.to = stretch.to.min(last_tick));
    }

    fn meet(&mut self, zone: &Zone, id: EntityId) {
        if zone.monster_type(id).is_some_and(|kind| !kind.variables.is_empty()) {
            self.variables.insert(id, Vec::new());
        }
        self.note_standing(zone, id);
    }

    fn part_with(&mut self, id: EntityId, tick: u64) {
        self.variables.remove(&id);
        let own = self.lanes.range_mut((Some(id), Lane::Phases)..).take_while(|((owner, _), _)| *owner == Some(id));
        own.filter_map(|(_, stretches)| stretches.last_mut()).for_each(|last| last.to = last.to.min(tick));
    }

    fn note_standing(&mut self, zone: &Zone, id: EntityId) {
        let Some(body) = zone.state().bodies.get(id).filter(|body| !body.is_player()) else { return };
        let phase = zone.state().fights[id].phase();
        let mut parts: Vec<_> = (phase > 1).then(|| format!("phase {phase}")).into_iter().collect();
        parts.extend(zone.states_of(id).iter().map(Key::to_string));
        match body.mode {
            Mode::Dead => parts.clear(),
            Mode::Idle => {}
            Mode::Fighting if !parts.is_empty() => {}
            mode => parts.insert(0, mode.to_string()),
        }
        self.change(Some(id), Lane::Phases, zone.current_tick(), &parts.join(", "));
        let target = body.target.and_then(|target| zone.name_of(target));
        self.change(Some(id), Lane::Targets, zone.current_tick(), target.unwrap_or_default());
    }

    fn note_variables(&mut self, zone: &Zone) {
        let (state, mut changes) = (zone.state(), Vec::new());
        for (&id, last) in self.variables.iter_mut().filter(|(id, last)| state.variables[**id][..] != last[..]) {
            *last = state.variables[id].to_vec();
            let variables = zone.monster_type(id).into_iter().flat_map(|kind| &kind.variables);
            changes.extend(variables.zip(&*last).map(|(variable, &value)| (Some(id), *variable, value)));
        }
        for (variable, value) in zone.zone_variables() {
            if self.zone_variables.insert(variable.name, value) != Some(value) {
                changes.push((None, variable, value));
            }
        }
        for (owner, variable, value) in changes {
            let text = match variable.kind {
                Type::Flag => if value == 0.0 { "no" } else { "yes" }.to_owned(),
                _ => ((value * 100.0).round() / 100.0).to_string(),
            };
            self.change(owner, Lane::Variable(variable.name), zone.current_tick(), &text);
        }
    }

    /// Ends what a lane has had, unless it is the same. An empty text leaves a gap.
    fn change(&mut self, owner: Option<EntityId>, lane: Lane, tick: u64, text: &str) {
        let last = self.lanes.get_mut(&(owner, lane)).and_then(|stretches| stretches.last_mut());
        match last.filter(|last| last.to == OPEN) {
            Some(last) if *last.text == *text => return,
            Some(last) => last.to = tick,
            None => {}
        }
        if !text.is_empty() {
            self.add(owner, lane, Stretch { to: OPEN, ..moment(tick, text.to_owned(), owner) });
        }
    }

    fn add(&mut self, owner: Option<EntityId>, lane: Lane, stretch: Stretch) {
        let count = &mut self.counts[usize::from(owner.is_some())];
        if *count == STRETCHES_MAX {
            self.full_at.get_or_insert(stretch.from);
            return;
        }
        *count += 1;
        self.lanes.entry((owner, lane)).or_default().push(stretch);
    }
}

fn moment(tick: u64, text: String, entity: Option<EntityId>) -> Stretch {
    Stretch { from: tick, to: tick, text: text.into(), entity, is_setback: false }
}

fn changes_phase(decision: &Decision) -> bool {
    matches!(decision, Decision::Enter { .. } | Decision::SetPhase { .. } | Decision::Finish { .. } | Decision::Settle)
}

fn is_basic(zone: &Zone, skill: Key) -> bool {
    zone.content().skills.iter().find(|known| known.id == skill).is_none_or(|skill| skill.is_basic)
}

/// `at` is its place among the tick's events.
fn death(zone: &Zone, event: &Event, killer: Option<EntityId>, at: usize) -> Stretch {
    let blow = zone.all_events()[..at].iter().rev().find_map(|earlier| match earlier.kind {
        EventKind::Hit { skill, damage, hp: 0, .. } if earlier.entity == event.entity => {
            Some(format!(" ({skill}, {damage} damage)"))
        }
        _ => None,
    });
    let how =
        killer.and_then(|killer| zone.name_of(killer)).map_or("dies".to_owned(), |name| format!("is killed by {name}"));
    let text = format!("{} {how}{}", zone.name_of(event.entity).unwrap_or_default(), blow.unwrap_or_default());
    let is_player = zone.entity(event.entity).is_some_and(|victim| matches!(victim.role, Role::Player(_)));
    let thinker = killer.filter(|&killer| zone.monster_type(killer).is_some()).unwrap_or(event.entity);
    Stretch { is_setback: is_player, ..moment(event.tick, text, Some(thinker)) }
}
