//! Giving a monster that a host has just entered the mind that it had in another zone.
//!
//! It has begun a fresh life, and takes over what does not depend on the old map. Times move to this zone's clock, and others are
//! found by their host's ids. Whatever makes no sense is left as a fresh monster has it.

use aggrod_content::internals::Verb;
use aggrod_content::{Key, Monster, NUMBER_MAX, Share};
use aggrod_graph::Kind;

use super::restore::Restore;
use crate::body::{aggro, encounters, modes, resources, runs};
use crate::brain::graphs::IN_MODE;
use crate::format::pb;
use crate::messages::host::{HostId, Warning, WarningKind};
use crate::messages::{Cause, Detail, ENTITIES_MAX, EntityId, Mode, NEVER, Reason, Time, Value};
use crate::population::forms;
use crate::store::{Dice, Extras, Fight, Hold, Memory, Occurrence, Repeat, Restraints, TaskId};
use crate::world::World;
use crate::{population, port};

/// Over 250 years. No sum of two such times overflows.
const TIME_MAX: Time = 1 << 43;

pub(crate) fn take_in_minds(world: &mut World) {
    for (id, input, mind) in std::mem::take(&mut world.output.arrivals) {
        let Some(host_id) = port::host_id(world, id).filter(|_| world.state.bodies.living(id).is_some()) else {
            continue;
        };
        let names: Vec<_> = [""].into_iter().chain(mind.names.iter().map(String::as_str)).map(Key::from).collect();
        let (from, then) = (&Restore::new(&names, world.catalog, ENTITIES_MAX), mind.now.min(TIME_MAX));
        let mut arrival = Arrival { world, from, id, then, others: &mind.others, warnings: Vec::new() };
        if arrival.take_over(mind.entity.unwrap_or_default()).is_none() {
            arrival.warnings.push(WarningKind::OtherContent);
        }
        let warnings = arrival.warnings;
        world.output.warnings.extend(warnings.into_iter().map(|kind| Warning { input, id: host_id, kind }));
        world.announce(id);
        world.wake(id);
    }
}

struct Arrival<'a, 'w> {
    world: &'a mut World<'w>,
    from: &'a Restore<'a>,
    id: EntityId,
    /// On the old zone's clock.
    then: Time,
    others: &'a [pb::hosting::Entered],
    warnings: Vec<WarningKind>,
}

impl Arrival<'_, '_> {
    /// A moment from before this zone began becomes its start. 0 and never stay as they are.
    fn time(&self, time: Time) -> Time {
        if [0, NEVER].contains(&time) { time } else { (time.min(TIME_MAX) + self.world.now).saturating_sub(self.then) }
    }

    /// For a moment whose age matters. It wraps below 0.
    fn beginning(&self, time: Time) -> Time {
        self.world.now.wrapping_sub(self.then.wrapping_sub(time).min(TIME_MAX))
    }

    fn host_id(&self, old: EntityId) -> Option<HostId> {
        HostId::new(self.others.iter().find(|other| other.entity == old.to_bits())?.host_id)
    }

    fn other(&self, old: EntityId) -> Option<EntityId> {
        self.world.state.hosting.as_ref()?.find(&self.world.state.bodies, self.host_id(old)?)
    }

    fn take_over(&mut self, saved: pb::Entity) -> Option<()> {
        let (id, mut body, mut brain) = (self.id, saved.body?, saved.brain?);
        let extras = body.extras.take().map_or(Some(Extras::default()), |extras| self.from.extras(*extras))?;
        let fight = saved.fight.unwrap_or_default();
        // With all its enemies left behind its fight is over, and it is as it would be after a reset.
        let enemies: Vec<_> = fight.aggro.iter().filter_map(|entry| EntityId::from_bits(entry.id)).collect();
        let unknown: Vec<_> = enemies.iter().filter(|&&old| self.other(old).is_none()).collect();
        let warnings: Vec<_> =
            unknown.iter().filter_map(|&&old| self.host_id(old)).map(WarningKind::UnknownEnemy).collect();
        self.warnings.extend(warnings);
        if (!enemies.is_empty() && unknown.len() == enemies.len())
            || self.from.choice(body.mode) == Some(Mode::Returning)
        {
            population::dismiss_summons(self.world, id);
            port::ask_restore(self.world, id);
            return Some(());
        }
        self.take_form(&body, &extras);
        let fight = self.fight(fight)?;
        self.take_fight(fight, EntityId::from_bits(body.target));
        self.take_manner(&body, &brain)?;
        self.take_extras(&extras);
        for (name, value) in saved.variables.into_iter().filter_map(|value| self.from.value(value)) {
            match value {
                Value::Number(value) if value.abs() <= NUMBER_MAX => runs::store(self.world, id, name, value),
                _ => {}
            }
        }
        self.world.state.dice[id] = Dice::from_numbers((saved.dice_state, saved.dice_increment));
        let was_winding_up = body.swing.is_some_and(|swing| swing.lands_at.is_some_and(|time| time != NEVER));
        brain.graphs.take().map_or(Some(()), |graphs| self.take_graphs(*graphs, was_winding_up))
    }

    /// The type that it has become, and the side that it has taken.
    fn take_form(&mut self, body: &pb::Body, extras: &Extras) {
        let (world, id) = (&mut *self.world, self.id);
        if let Some(present) = self.from.name(body.kind).filter(|_| extras.first_type.is_some()) {
            forms::resume_type(world, id, present);
        }
        let faction = self.from.name(body.faction).filter(|faction| world.catalog.factions().contains(faction));
        if let Some(faction) = faction.filter(|_| extras.has_changed_sides) {
            world.state.bodies[id].extras_mut().has_changed_sides = true;
            forms::take_side(world, id, world.catalog.side_of(faction));
        }
    }

    fn fight(&mut self, mut saved: pb::Fight) -> Option<Fight> {
        let (kind, count) = (self.world.kind_of(self.id), saved.rules.len());
        saved.rules.retain(|rule| kind.ai.rules.iter().any(|own| Some(own.key) == self.from.name(rule.key)));
        if saved.rules.len() < count {
            self.warnings.push(WarningKind::OtherContent);
        }
        let mut fight = self.from.fight(saved, Some(kind))?;
        for rule in &mut fight.rules {
            (rule.ready_at, rule.next_roll_at) = (self.time(rule.ready_at), self.time(rule.next_roll_at));
            rule.events.iter_mut().for_each(|event| self.rename(event));
        }
        Some(fight)
    }

    fn rename(&self, event: &mut Occurrence) {
        event.source = event.source.and_then(|source| self.other(source));
    }

    fn take_fight(&mut self, mut old: Fight, target: Option<EntityId>) {
        let id = self.id;
        // Whom it lists first, it takes as its target.
        old.aggro.sort_by_key(|entry| Some(entry.id) != target);
        for entry in old.aggro.iter().filter(|entry| entry.threat.is_finite()) {
            if let Some(enemy) = self.other(entry.id) {
                let reason = Reason::of(Cause::Ordered).about(enemy).with(Detail::HandedOver);
                aggro::add_threat(self.world, id, enemy, entry.threat, reason);
            }
        }
        let is_listed = |&enemy: &EntityId| self.world.state.fights[id].entry(enemy).is_some();
        let hold = old.hold.and_then(|hold| {
            Some(Hold { on: self.other(hold.on).filter(is_listed)?, until: self.time(hold.until), ..*hold }.into())
        });
        let [attack_ready_at, kite_ready_at] = [old.attack_ready_at, old.kite_ready_at].map(|time| self.time(time));
        let started_at = self.beginning(old.started_at);
        let fight = &mut self.world.state.fights[id];
        (fight.rules, fight.phases_on) = (old.rules, old.phases_on.min(u32::MAX - 1));
        if !old.aggro.is_empty() && !fight.aggro.is_empty() {
            (fight.hold, fight.grudges, fight.has_begged, fight.is_helper) =
                (hold, old.grudges, old.has_begged, old.is_helper);
            (fight.started_at, fight.attack_ready_at, fight.kite_ready_at) =
                (started_at, attack_ready_at, kite_ready_at);
            match encounters::of(self.world, id) {
                Some(encounter) if encounter.tally.is_empty() => encounter.tally = old.tally,
                Some(_) => {}
                None => self.world.state.fights[id].tally = old.tally,
            }
        }
    }

    fn take_manner(&mut self, body: &pb::Body, saved: &pb::Brain) -> Option<()> {
        let (id, mode) = (self.id, self.from.choice(body.mode)?);
        if matches!(mode, Mode::Fleeing | Mode::Begging) && self.world.state.bodies[id].mode.is_engaged() {
            let until = self.time(saved.mode_until);
            modes::enter(self.world, id, mode, until);
            self.world.state.bodies[id].is_concealed = body.is_concealed && mode == Mode::Fleeing;
        }
        let repeat = |own: &pb::Repeat| {
            Some(Repeat { effect: self.from.choice(own.effect)?, share: Share(own.share), until: self.time(own.until) })
        };
        self.world.state.bodies[id].repeats = body.repeats.iter().filter_map(repeat).collect();
        let (expires_at, truce_until) = (self.time(saved.expires_at.unwrap_or(NEVER)), self.time(saved.truce_until));
        let brain = &mut self.world.state.brains[id];
        (brain.expires_at, brain.truce_until) = (expires_at, truce_until);
        (brain.style, brain.temperament) = (self.from.choice(saved.style), self.from.choice(saved.temperament));
        brain.restraints = Restraints::from_bits_truncate(saved.restraints as u8) - Restraints::CHANGING;
        Some(())
    }

    fn take_extras(&mut self, old: &Extras) {
        let id = self.id;
        for bar in old.resources_at(self.then).filter(|bar| bar.value.is_finite()) {
            resources::set(self.world, id, bar.id, bar.value);
        }
        let memory = |memory: &Memory| {
            let entity = self.other(memory.entity?)?;
            Some(Memory { entity: Some(entity), last_seen: self.world.state.bodies[entity].position, ..*memory })
        };
        let memories: Vec<_> = old.memories.iter().filter_map(memory).collect();
        let locks: Vec<_> = old.locks.iter().map(|&(school, until)| (school, self.time(until))).collect();
        if !memories.is_empty() || !locks.is_empty() {
            let extras = self.world.state.bodies[id].extras_mut();
            (extras.memories, extras.locks) = (memories, locks);
        }
    }

    fn take_graphs(&mut self, mut saved: pb::Graphs, was_winding_up: bool) -> Option<()> {
        let (kind, pin) = (self.world.kind_of(self.id), self.world.state.brains[self.id].kind);
        saved.runs.iter_mut().try_for_each(|run| self.move_run(run, kind))?;
        let mut graphs = self.from.graphs(saved, pin)?;
        for run in &mut graphs.runs {
            run.ticked_at = None;
            run.events.iter_mut().chain(run.event.as_deref_mut()).for_each(|event| self.rename(event));
        }
        graphs.cooldowns.iter_mut().for_each(|(_, ready_at)| *ready_at = self.time(*ready_at));
        graphs.transitions.iter_mut().for_each(|past| past.time = self.time(past.time).min(self.world.now));
        for plan in &mut graphs.plans {
            (plan.bookings, plan.chosen, plan.stamp, plan.failed_until) =
                (Vec::new(), None, None, self.time(plan.failed_until));
        }
        // The task starts again. Were it to fail, a phase that comes only once would be skipped.
        if let Some(TaskId { run, node }) = graphs.swinger.filter(|_| was_winding_up) {
            let node = kind.graphs.get(run as usize)?.1.nodes.nodes().find(|own| own.number() == node)?;
            graphs.runs.get_mut(run as usize)?.place.restart_task(node);
            graphs
                .cooldowns
                .retain(|&(skill, _)| !matches!(&node.kind, Kind::Task(task) if task.call.skill == Some(skill)));
        }
        (graphs.mover, graphs.mover_since, graphs.body_taken_at, graphs.plan_awaited_at) = Default::default();
        (graphs.shelter, graphs.chosen, graphs.said) = Default::default();
        self.world.state.brains[self.id].graphs = Some(graphs.into());
        Some(())
    }

    fn move_run(&self, run: &mut pb::Run, kind: &Monster) -> Option<()> {
        let at = kind.ai.graph_keys.iter().position(|&key| Some(key) == self.from.name(run.key))?;
        for saved in &mut run.nodes {
            let node = kind.graphs[at].1.nodes.nodes().find(|node| node.label.key == saved.key)?;
            saved.time =
                if matches!(node.kind, Kind::Machine(_)) { self.beginning(saved.time) } else { self.time(saved.time) };
            saved.held_since.iter_mut().flat_map(|timer| &mut timer.time).for_each(|time| *time = self.time(*time));
            saved.count = match &node.kind {
                Kind::Task(task) if saved.count < IN_MODE => match task.call.verb {
                    Verb::Stand(_) => self.time(saved.count).max(saved.count.min(1)),
                    // The others keep a place on the old map, or a question to the old zone's host, and start again.
                    _ => 0,
                },
                _ => saved.count,
            };
        }
        Some(())
    }
}
