//! From a checkpoint to a zone in memory. Each function gives `None` for something that makes no sense.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::Arc;

use aggrod_content::internals::{Footing, Node, On, Trigger};
use aggrod_content::{Content, Graph, Key, Millis, Monster, Share, SkillIndex, Variable};
use glam::{Vec2, Vec3};
use thin_vec::ThinVec;

use crate::format::pb;
use crate::messages::{
    AggroEntry, Conduct, Decision, EntityId, Mode, NEVER, PlayerId, Reach, Reason, Record, Role, Route, Stats, Status,
    Timer, Transition, Value, Word,
};
use crate::store::{
    Aiming, Answer, Body, Bond, Brain, Catalog, Claim, ClockSetting, Delay, Dice, DoorHold, DoorState, Effort, Facing,
    Fight, Graphs, HelpCall, Hold, Link, Occurrence, Pending, Pin, Placing, Player, Repeat, RequestQueue, Restraints,
    Row, RuleState, Run, Shelter, Side, Sides, Slot, Spot, StandingOrder, State, Stride, Swing, THINK_PERIOD_MS,
    TaskId, Ties, Wanted,
};
use crate::zone::TICK_RATES;

pub(super) fn restore(zone: pb::Zone, versions: Vec<Arc<Content>>, epoch: u64) -> Option<(Catalog, State)> {
    let names: Vec<Key> = [""].into_iter().chain(zone.names.iter().map(String::as_str)).map(Key::from).collect();
    let name = |number: &u32| names.get(*number as usize).copied();
    let catalog = Catalog::new(&name(&zone.id)?, versions, zone.current_version, all(&zone.factions, name)?)?;
    let from = Restore::new(&names, &catalog, zone.entities.len());
    let mut state = State {
        seed: zone.seed,
        epoch,
        tick_rate: Some(zone.tick_rate).filter(|rate| TICK_RATES.contains(rate))?,
        tick: zone.tick,
        stay_awake: zone.stay_awake,
        free_rows: all(zone.free_rows, |row| ((row as usize) < from.rows).then_some(row))?,
        players: all(zone.players, |player| from.player(player))?,
        slots: all(zone.slots, |slot| from.slot(slot))?,
        off_spawns: all(&zone.off_spawns, name)?,
        placed: zone.placed,
        directors: from.ids(zone.directors)?,
        assign_directors_at: zone.assign_directors_at,
        path_queue: from.ids(zone.path_queue)?,
        budget_queue: from.ids(zone.budget_queue)?,
        stray_timers: all(zone.stray_timers, |pb::Slot { spawn, ordinal, lives, due_at, .. }| {
            Some(Timer { spawn: name(&spawn)?, ordinal, lives, due_at: due_at? })
        })?,
        trails: all(zone.trails, |trails| {
            Some((from.id(trails.target)?, all(trails.paths, |path| path_of(path.points))?))
        })?,
        doors: from.doors(&zone.doors)?,
        marks: all(zone.marks, |mark| from.mark(mark))?,
        last_mark: zone.last_mark,
        encounters: all(zone.encounters, |encounter| from.encounter(encounter))?,
        difficulty: from.name_or_none(zone.difficulty)?,
        zone_variables: from.numbers(zone.zone_variables)?,
        clock: zone.clock.map(|pb::Clock { hours, at }| ClockSetting { hours, at }),
        review_spawns_at: zone.review_spawns_at,
        reputes: all(zone.reputes, |repute| from.repute(repute))?,
        other_player_sides: zone.other_player_sides,
        requests: from.requests(zone.requests.unwrap_or_default())?,
        hosting: maybe(zone.hosting, |hosting| from.hosting(hosting).map(Box::new))?,
        ..State::default()
    };
    state.reserve(from.rows);
    for (row, entity) in zone.entities.into_iter().enumerate() {
        state.put(from.entity(entity).filter(|entity| entity.body.id.index() == row)?);
    }
    derive_the_rest(&mut state);
    Some((catalog, state))
}

fn derive_the_rest(state: &mut State) {
    state.slots.sort_by_key(|slot| (slot.row, slot.ordinal));
    for (occupant, number) in state.slots.iter().zip(0..).filter_map(|(slot, number)| Some((slot.occupant?, number))) {
        state.brains[occupant].slot = Some(number);
    }
    let living = || state.bodies.iter().filter(|body| body.is_alive());
    let summons = living().filter(|body| body.role == Role::Summon).count();
    let placed = living().filter(|body| state.brains[body.id].placing().is_some()).count();
    (state.summons_alive, state.placed_alive) = (summons as u32, placed as u32);
}

pub(super) fn all<T, U, C: FromIterator<U>>(
    items: impl IntoIterator<Item = T>,
    convert: impl FnMut(T) -> Option<U>,
) -> Option<C> {
    items.into_iter().map(convert).collect()
}

/// The outer `None` is for one that is there and makes no sense.
pub(super) fn maybe<T, U>(item: Option<T>, convert: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    item.map_or(Some(None), |item| convert(item).map(Some))
}

pub(super) fn point(pb::Point { x, y, z }: pb::Point) -> Vec3 {
    Vec3 { x, y, z }
}

pub(super) fn place(at: Option<pb::Point>) -> Vec3 {
    at.map_or(Vec3::ZERO, point)
}

fn path_of(points: Vec<pb::Point>) -> Option<aggrod_nav::Path> {
    (points.len() >= 2).then(|| points.into_iter().map(point).collect())
}

pub(super) struct Restore<'a> {
    names: &'a [Key],
    catalog: &'a Catalog,
    /// For each content version.
    skills: Vec<BTreeMap<Key, SkillIndex>>,
    rows: usize,
}

impl<'a> Restore<'a> {
    pub fn new(names: &'a [Key], catalog: &'a Catalog, rows: usize) -> Restore<'a> {
        let skills_of = |content: &Arc<Content>| content.skills.iter().map(|skill| skill.key).zip(0..).collect();
        Restore { names, catalog, skills: catalog.versions().iter().map(skills_of).collect(), rows }
    }

    pub fn name(&self, number: u32) -> Option<Key> {
        self.names.get(number as usize).copied()
    }

    pub fn name_or_none(&self, number: u32) -> Option<Option<Key>> {
        self.name(number).map(|name| (number != 0).then_some(name))
    }

    pub fn choice<T: FromStr>(&self, number: u32) -> Option<T> {
        self.name(number)?.parse().ok()
    }

    pub fn id(&self, bits: u64) -> Option<EntityId> {
        EntityId::from_bits(bits).filter(|id| id.index() < self.rows)
    }

    pub fn side(&self, number: u32) -> Option<Side> {
        (number < Sides::BITS).then_some(number as Side)
    }

    pub fn id_or_none(&self, bits: u64) -> Option<Option<EntityId>> {
        maybe((bits != 0).then_some(bits), |bits| self.id(bits))
    }

    pub fn ids<C: FromIterator<EntityId>>(&self, ids: Vec<u64>) -> Option<C> {
        all(ids, |bits| self.id(bits))
    }

    fn skill_index(&self, version: u32, key: u32) -> Option<SkillIndex> {
        let (key, content) = (self.name(key)?, self.catalog.versions().get(version as usize)?);
        self.skills[version as usize].get(&key).copied().or_else(|| content.adapted_skill(key))
    }

    pub fn skill(&self, row: Option<pb::Row>) -> Option<Pin> {
        Some(Pin { version: row?.version, index: self.skill_index(row?.version, row?.key)? })
    }

    fn pin(&self, pb::Row { version, key }: pb::Row, find: fn(&Content, &str) -> Option<usize>) -> Option<Pin> {
        Some(Pin { version, index: find(self.catalog.versions().get(version as usize)?, &self.name(key)?)? as u32 })
    }

    fn entity(&self, entity: pb::Entity) -> Option<Row> {
        let (id, dice) = (self.id(entity.id)?, Dice::from_numbers((entity.dice_state, entity.dice_increment)));
        let Some(body) = entity.body else {
            let mut row = Row::blank(id, Role::Monster, Vec3::ZERO, dice);
            (row.body.is_present, row.body.mode) = (false, Mode::Dead);
            return Some(row);
        };
        let (mut body, brain) = (self.body(id, body)?, entity.brain.unwrap_or_default());
        if body.extras.is_none()
            && body.swing.is_some_and(|swing| swing.lands_at != NEVER && self.catalog.skill(swing.skill).telegraph)
        {
            let spot = Some(Spot { position: place(brain.marked_spot), direction: Vec2::X });
            body.extras_mut().aims.push(Aiming { target: id, spot });
        }
        let pin = if body.is_player() { None } else { Some(self.pin(brain.kind?, Content::find_or_adapt)?) };
        let kind = pin.map(|pin| self.catalog.monster(pin));
        let values: Vec<_> = all(entity.variables, |value| self.value(value))?;
        let value_of = |variable: &Variable| match values.iter().find(|(name, _)| *name == variable.name) {
            Some(&(_, Value::Number(value))) => value,
            _ => variable.start,
        };
        Some(Row {
            body,
            brain: self.brain(brain, pin)?,
            fight: self.fight(entity.fight.unwrap_or_default(), kind)?,
            dice,
            variables: kind.iter().flat_map(|kind| &kind.variables).map(value_of).collect(),
            history: all(entity.history, |record| self.record(record))?,
        })
    }

    fn body(&self, id: EntityId, saved: pb::Body) -> Option<Body> {
        let role = match pb::body::Role::try_from(saved.role).ok()? {
            pb::body::Role::Monster => Role::Monster,
            pb::body::Role::Player => Role::Player(PlayerId(saved.player)),
            pb::body::Role::Summon => Role::Summon,
            pb::body::Role::Pet => Role::Pet,
            pb::body::Role::Director => Role::Director,
        };
        let claim = |pb::Claim { by, x, z, radius }| Some(Claim { by: self.id(by)?, offset: Vec2::new(x, z), radius });
        let repeat = |pb::Repeat { effect, share, until }| {
            Some(Repeat { effect: self.choice(effect)?, share: Share(share), until })
        };
        let mut body = Body {
            mode: self.choice(saved.mode)?,
            side: self.catalog.side_of(self.name(saved.faction)?),
            kind: self.name(saved.kind)?,
            kin: self.name(saved.kin)?,
            level: saved.level,
            hp: saved.hp,
            max_hp: saved.max_hp.max(1),
            radius: saved.radius,
            wake_at: saved.wake_at.unwrap_or(NEVER),
            doze_until: saved.doze_until,
            target: self.id_or_none(saved.target)?,
            swing: maybe(saved.swing, |swing| self.swing(swing))?,
            route: maybe(saved.route, |route| self.route(route))?,
            attacker: self.id_or_none(saved.attacker)?,
            attacked_at: saved.attacked_at,
            owner: self.id_or_none(saved.owner)?,
            statuses: all(saved.statuses, |status| self.status(status))?,
            listed_by: self.ids(saved.listed_by)?,
            claims: all(saved.claims, claim)?,
            summons: self.ids(saved.summons)?,
            repeats: all(saved.repeats, repeat)?,
            stride: saved
                .moved_at
                .map(|at| Stride { at, velocity: saved.velocity.map(point).unwrap_or_default() }.into()),
            is_sitting: saved.is_sitting,
            is_concealed: saved.is_concealed,
            is_in_safe_area: saved.is_in_safe_area,
            is_driven: saved.is_driven,
            facing: Facing([saved.facing_x.try_into().ok()?, saved.facing_z.try_into().ok()?]),
            extras: maybe(saved.extras, |extras| self.extras(*extras).map(Box::new))?,
            ..Body::blank(id, role, place(saved.position))
        };
        body.recount_effects();
        Some(body)
    }

    fn swing(&self, pb::Swing { skill, target, lands_at, ends_at }: pb::Swing) -> Option<Swing> {
        Some(Swing {
            skill: self.skill(skill)?,
            target: self.id(target)?,
            lands_at: lands_at.unwrap_or(NEVER),
            ends_at,
        })
    }

    fn route(
        &self,
        pb::Route { points, speed, base_speed, start_tick, motion, leg, leg_start, leg_length }: pb::Route,
    ) -> Option<Route> {
        let points = path_of(points).filter(|points| (leg as usize) < points.len() - 1)?;
        Some(Route { speed, start_tick, motion: self.name(motion)?, points, base_speed, leg, leg_start, leg_length })
    }

    fn status(&self, saved: pb::Status) -> Option<Status> {
        Some(Status {
            id: self.name(saved.id)?,
            effect: self.choice(saved.effect)?,
            source: EntityId::from_bits(saved.source).unwrap_or(EntityId::NOBODY),
            until: saved.until.unwrap_or(NEVER),
            amount: saved.amount,
            // One that pulses with no time between would never stop.
            interval: Millis(Some(saved.interval_ms).filter(|&ms| ms > 0 || saved.pulse_at.is_none())?),
            pulse_at: saved.pulse_at.unwrap_or(NEVER),
            stacks: saved.more_stacks.checked_add(1)?.try_into().ok()?,
            is_marker: saved.is_marker,
            absorbs: saved.absorbs,
            qualities: saved.lasting_effects.try_into().ok()?,
            has_moments: saved.has_moments,
            side: self.side(saved.side)?,
        })
    }

    fn brain(&self, saved: pb::Brain, pin: Option<Pin>) -> Option<Brain> {
        let call = |pb::HelpCall { caller, enemy, join_at }| {
            Some(HelpCall { caller: self.id(caller)?, enemy: self.id(enemy)?, join_at }.into())
        };
        let graphs = match (pin, saved.graphs) {
            (Some(pin), Some(graphs)) => Some(self.graphs(*graphs, pin)?.into()),
            (pin, _) => pin.and_then(|pin| Graphs::fresh(self.catalog.monster(pin))),
        };
        Some(Brain {
            kind: pin.unwrap_or_default(),
            home: place(saved.home),
            think_offset_ms: (u64::from(saved.think_offset_ms) % THINK_PERIOD_MS) as u8,
            stays_awake: saved.stays_awake,
            is_queued_for_path: saved.is_queued_for_path,
            is_area_late: saved.is_area_late,
            held_up_by: maybe(self.name_or_none(saved.held_up_by)?, |name| name.parse().ok())?,
            is_outdated: saved.is_outdated,
            is_placed: saved.is_placed,
            has_route: saved.has_route,
            depth: saved.depth.try_into().ok()?,
            mode_until: saved.mode_until,
            expires_at: saved.expires_at.unwrap_or(NEVER),
            link: Link {
                quiet_until: saved.quiet_until,
                last_request: saved.last_request,
                undone: saved.undone_requests.try_into().ok()?,
                wants_restore: saved.wants_restore,
            },
            fade_until: saved.fade_until,
            truce_until: saved.truce_until,
            shuns_until: saved.shuns_until,
            call: maybe(saved.call, call)?,
            graphs,
            ties: maybe(saved.ties, |ties| self.ties(*ties).map(Box::new))?,
            sight: saved.sight,
            waypoint: saved.waypoint,
            pause_until: saved.pause_until,
            group: self.name_or_none(saved.group)?,
            slot: None,
            no_search_until: saved.no_search_until,
            style: maybe(self.name_or_none(saved.style)?, |name| name.parse().ok())?,
            temperament: maybe(self.name_or_none(saved.temperament)?, |name| name.parse().ok())?,
            restraints: Restraints::from_bits(saved.restraints.try_into().ok()?)?,
        })
    }

    pub fn fight(&self, saved: pb::Fight, kind: Option<&Monster>) -> Option<Fight> {
        let own = kind.map_or(&[][..], |kind| &kind.ai.rules);
        let mut rules: ThinVec<_> = own.iter().map(|_| RuleState::default()).collect();
        for rule in saved.rules {
            let key = self.name(rule.key)?;
            rules[own.iter().position(|rule| rule.key == key)?] = self.rule(rule)?;
        }
        Some(Fight {
            aggro: all(saved.aggro, |entry| self.aggro_entry(entry))?,
            rules,
            effort: Effort {
                hurt_at: saved.hurt_at,
                landed_at: saved.landed_at,
                steady_until: saved.steady_until,
                metres_left: saved.metres_left,
                gained_ms: saved.gained_ms,
                wiped_ms: saved.wiped_ms.and_then(|ms| ms.saturating_add(1).try_into().ok()),
                tether: saved.tether,
            },
            perceived_at: saved.perceived_at,
            active_at: saved.active_at,
            attack_ready_at: saved.attack_ready_at,
            leash_from: saved.leash_from,
            anchor: saved.anchor.map(point),
            stuck_ms: saved.stuck_ms,
            has_claim: saved.has_claim,
            is_anchor_passing: saved.is_anchor_passing,
            was_stuck: saved.was_stuck,
            is_backing_off: saved.is_backing_off,
            is_helper: saved.is_helper,
            has_begged: saved.has_begged,
            phases_on: saved.phases_on,
            started_at: saved.started_at,
            kite_ready_at: saved.kite_ready_at,
            hold: maybe(saved.hold, |pb::Hold { on, until, is_fixation }| {
                Some(Hold { on: self.id(on)?, until, is_fixation }.into())
            })?,
            tally: saved.tally.into_iter().map(super::encounters::restore_contribution).collect(),
            grudges: saved.grudges.into_iter().map(|grudge| (PlayerId(grudge.player), grudge.threat)).collect(),
        })
    }

    fn aggro_entry(&self, pb::AggroEntry { id, threat, distance, reach }: pb::AggroEntry) -> Option<AggroEntry> {
        let reach = match pb::aggro_entry::Reach::try_from(reach).ok()? {
            pb::aggro_entry::Reach::InRange => Reach::InRange,
            pb::aggro_entry::Reach::Reachable => Reach::Reachable,
            pb::aggro_entry::Reach::OutOfReach => Reach::OutOfReach,
            pb::aggro_entry::Reach::Unseen => Reach::Unseen,
        };
        Some(AggroEntry { id: self.id(id)?, threat, distance, reach })
    }

    fn rule(&self, saved: pb::Rule) -> Option<RuleState> {
        let pb::Rule { key: _, ready_at, delay, uses, has_won_roll, next_roll_at, events, is_wound_up, crossed_at } =
            saved;
        let delay = match pb::rule::Delay::try_from(delay).ok()? {
            pb::rule::Delay::First => Delay::First,
            pb::rule::Delay::Cooldown => Delay::Cooldown,
            pb::rule::Delay::NextRoll => Delay::NextRoll,
        };
        let events = all(events, |event| self.event(event))?;
        Some(RuleState { ready_at, delay, uses, has_won_roll, next_roll_at, events, is_wound_up, crossed_at })
    }

    pub fn event(&self, pb::Event { word, operand, source, amount, values }: pb::Event) -> Option<Occurrence> {
        let trigger = Trigger { on: On::named(&self.name(word)?)?, name: self.name_or_none(operand)? };
        let number =
            |value| if let (name, Value::Number(value)) = self.value(value)? { Some((name, value)) } else { None };
        let values = maybe(Some(values).filter(|values| !values.is_empty()), |values| all(values, number))?;
        Some(Occurrence { trigger, source: EntityId::from_bits(source), amount, values })
    }

    pub fn graphs(&self, saved: pb::Graphs, pin: Pin) -> Option<Graphs> {
        let kind = self.catalog.monster(pin);
        let run_at = |key| kind.ai.graph_keys.iter().position(|&own| Some(own) == self.name(key));
        let task = |pb::Task { run, node }| {
            let run = run_at(run)?;
            Some(TaskId { run: run as u32, node: kind.graphs[run].1.keys.iter().position(|&key| key == node)? as u32 })
        };
        let mut runs = Graphs::fresh(kind)?.runs;
        for run in saved.runs {
            let at = run_at(run.key)?;
            runs[at] = self.run(run, &kind.graphs[at].1)?;
        }
        let footing = match pb::graphs::Footing::try_from(saved.footing).ok()? {
            pb::graphs::Footing::Free => Footing::Free,
            pb::graphs::Footing::Strikes => Footing::Strikes,
            pb::graphs::Footing::Casts => Footing::Casts(self.skill_index(pin.version, saved.footing_skill)?),
        };
        let transition = |pb::Transition { time, from, to, when, graph, line }| {
            let [from, to, when, graph] = [from, to, when, graph].map(|name| self.name(name));
            Some(Transition { time, from: from?, to: to?, when: when?, graph: graph?, line })
        };
        Some(Graphs {
            runs,
            cooldowns: all(saved.cooldowns, |cooldown| {
                Some((self.skill_index(pin.version, cooldown.skill)?, cooldown.ready_at))
            })?,
            mover: maybe(saved.mover, task)?,
            mover_since: saved.mover_since,
            body_taken_at: saved.body_taken_at,
            swinger: maybe(saved.swinger, task)?,
            cut_short: maybe(saved.cut_short, task)?,
            footing,
            shelter: saved.shelter.map(|at| Shelter { position: point(at), is_low: saved.is_shelter_low }),
            states: all(saved.states, |state| Some((run_at(state.run)? as u32, self.name(state.state)?)))?,
            plans: all(saved.plans, |plan| {
                let node = task(plan.node?)?;
                super::plans::restore(plan, node, kind, |name| self.name(name))
            })?,
            chosen: saved.chosen.map(point),
            plan_awaited_at: saved.plan_awaited_at,
            said: all(saved.said, |said| Some((task(said.task?)?, said.time)))?,
            transitions: all(saved.transitions, transition)?,
        })
    }

    fn run(&self, saved: pb::Run, graph: &Graph) -> Option<Run> {
        saved.nodes.iter().all(|node| graph.keys.contains(&node.key)).then_some(())?;
        let state_of = |node: &Node| {
            saved
                .nodes
                .iter()
                .find(|saved| saved.key == node.label.key)
                .map(|saved| self.node(saved, node))
                .unwrap_or_default()
        };
        let place = graph.nodes.restore(state_of);
        Some(Run {
            place,
            is_called: saved.is_called,
            ticked_at: saved.ticked_at,
            event: maybe(saved.event, |event| self.event(event).map(Box::new))?,
            events: all(saved.events, |event| self.event(event))?,
        })
    }

    fn node(&self, saved: &pb::Node, node: &Node) -> aggrod_graph::NodeState {
        let mut state = aggrod_graph::NodeState::default();
        (state.is_running, state.count, state.time) = (saved.is_running, saved.count, saved.time);
        (state.result, state.has_failed, state.was_open) =
            (saved.has_succeeded.map(aggrod_graph::Status::of), saved.has_failed, saved.was_open);
        state.held_since = saved.held_since.iter().map(|timer| timer.time).collect();
        if let aggrod_graph::Kind::Machine(states) = &node.kind {
            state.state = states.iter().position(|own| Some(own.label.text) == self.name(saved.state)).unwrap_or(0);
        }
        state
    }

    fn ties(
        &self,
        pb::Ties { bond, leads, heading, placing, placed, order, strain, strained_at }: pb::Ties,
    ) -> Option<Ties> {
        Some(Ties {
            bond: maybe(bond, |bond| {
                Some(Bond { player: PlayerId(bond.player), life: self.id(bond.life)?, old_home: place(bond.old_home) })
            })?,
            leads,
            heading: place(heading),
            placing: maybe(placing, |pb::ties::Placing { by, group, is_withdrawn }| {
                Some(Placing { by: self.id(by)?, group: self.name_or_none(group)?, is_withdrawn })
            })?,
            placed: self.ids(placed)?,
            order: maybe(order, |pb::ties::Order { order, by, has_arrived }| {
                Some(StandingOrder { order: self.choice(order)?, by: self.id(by)?, has_arrived })
            })?,
            strain,
            strained_at,
        })
    }

    pub fn value(&self, pb::Value { name, kind }: pb::Value) -> Option<(Key, Value)> {
        let value = match kind? {
            pb::value::Kind::Number(number) => Value::Number(number),
            pb::value::Kind::Flag(flag) => Value::Flag(flag),
            pb::value::Kind::Text(text) => Value::Name(self.name(text)?),
            pb::value::Kind::Entity(id) => Value::Entity(EntityId::from_bits(id)?),
            pb::value::Kind::Point(at) => Value::Point(point(at)),
        };
        Some((self.name(name)?, value))
    }

    fn word(&self, pb::Word { name, subject, values }: pb::Word) -> Option<Word> {
        let values: Vec<_> = all(values, |value| self.value(value))?;
        Some(Word::new(self.name(name)?, EntityId::from_bits(subject), values))
    }

    pub fn record(&self, saved: pb::Record) -> Option<Record> {
        let reason = Reason {
            cause: self.choice(saved.cause)?,
            word: self.name_or_none(saved.word)?,
            rule: self.name_or_none(saved.rule)?,
            graph_line: NonZeroU32::new(saved.graph_line),
            other: EntityId::from_bits(saved.other),
            value: saved.value,
            limit: saved.limit,
        };
        Some(Record { time: saved.time, decision: Decision::of(self.word(saved.decision?)?)?, reason })
    }

    fn player(&self, saved: pb::Player) -> Option<(PlayerId, Player)> {
        let [block_rate, miss_rate] = [saved.block_rate, saved.miss_rate].map(|rate| rate.map(Share));
        let player = Player {
            name: saved.name.into(),
            class: self.pin(saved.class?, Content::class_index)?,
            stats: Stats { level: saved.level, hp: saved.hp, damage: saved.damage, block_rate, miss_rate },
            body: self.id(saved.body)?,
            lives: saved.lives,
            revive_at: saved.revive_at.unwrap_or(NEVER),
            searches_paid_until: saved.searches_paid_until,
            cooldowns: all(saved.cooldowns, |cooldown| Some((self.name(cooldown.skill)?, cooldown.ready_at)))?,
        };
        Some((PlayerId(saved.id), player))
    }

    fn slot(
        &self,
        pb::Slot { spawn, ordinal, lives, occupant, predecessor, due_at, is_waiting }: pb::Slot,
    ) -> Option<Slot> {
        let spawn = self.name(spawn)?;
        let row = self.catalog.zone().spawns.binary_search_by(|row| row.id.as_str().cmp(&spawn)).ok()? as u32;
        let (occupant, predecessor) = (self.id_or_none(occupant)?, self.id_or_none(predecessor)?);
        Some(Slot { spawn, row, ordinal, lives, occupant, predecessor, due_at: due_at.unwrap_or(NEVER), is_waiting })
    }

    fn doors(&self, saved: &[pb::Door]) -> Option<Vec<DoorState>> {
        let level = &self.catalog.zone().level;
        let mut doors = DoorState::at_start(level);
        for &pb::Door { id, is_open, changed_at, held_by, was_open, is_held_by_encounter } in saved {
            let by = self.id_or_none(held_by)?;
            let hold = (by.is_some() || is_held_by_encounter).then_some(DoorHold { by, was_open });
            doors[level.door_number(&self.name(id)?)?] = DoorState { is_open, changed_at, hold };
        }
        Some(doors)
    }

    fn requests(&self, saved: pb::Requests) -> Option<RequestQueue> {
        let conduct = match pb::requests::Conduct::try_from(saved.conduct).ok()? {
            pb::requests::Conduct::Prompt => Conduct::Prompt,
            pb::requests::Conduct::Late => Conduct::Late(Millis(saved.late_ms)),
            pb::requests::Conduct::Refusing => Conduct::Refusing,
            pb::requests::Conduct::Silent => Conduct::Silent,
        };
        Some(RequestQueue {
            conduct,
            last_id: saved.last_id,
            waiting: all(saved.waiting, |request| self.request(request))?,
            answers: all(saved.answers, |answer| Some(Answer { request: answer.request, to: self.id(answer.to)? }))?,
            charges: all(saved.charges, |charge| Some((self.id(charge.charger)?, self.skill(charge.skill)?)))?,
        })
    }

    fn request(&self, saved: pb::requests::Request) -> Option<Pending> {
        let ask = match (saved.skill, saved.word) {
            _ if let Some(landing) = saved.landing => Wanted::Land(self.landing(landing)?.into()),
            (None, None) => Wanted::Restore,
            (None, Some(word)) => Wanted::Word(self.word(word)?),
            (skill, _) => Wanted::Use {
                skill: self.skill(skill)?,
                target: self.id(saved.target)?,
                spot: saved.spot.map(point),
                is_last_act: saved.is_last_act,
            },
        };
        Some(Pending {
            id: saved.id,
            source: if saved.id == 0 { EntityId::from_bits(saved.source)? } else { self.id(saved.source)? },
            made_at: saved.made_at,
            ask,
        })
    }
}
