//! The reader of format 1, which release 1 wrote. It is frozen: it gives the newest schema, and leaves out what is newer.
//!
//! Format 1 names types, classes, skills, rules and graphs by their place in the lists of compiled content. Those lists
//! are public, and keep their order.

#![allow(clippy::needless_update, reason = "a field that the schema gains later is absent from format 1")]

mod layout;
mod places;

use std::sync::Arc;

use aggrod_content::internals::{On, Trigger};
use aggrod_content::{Content, Key, Monster};
use aggrod_graph::NodeState;

use crate::format::{NameTable, all_bits, bits, deadline, pb, place, point, reach, role, trails};
use crate::messages::{EntityId, Reason, Record, Value};

pub(super) fn read(bytes: &[u8]) -> Option<layout::Saved> {
    postcard::from_bytes(bytes).ok()
}

/// `None` if it names something that its content lacks.
pub(super) fn convert(saved: layout::Saved, versions: &[Arc<Content>]) -> Option<pb::Zone> {
    let doors = &versions.get(saved.current_version as usize)?.zone(&saved.zone)?.level.doors;
    let mut to = Converter { names: NameTable::default(), versions, factions: &saved.factions };
    let mut zone = pb::Zone {
        id: to.names.key(saved.zone),
        versions: saved.versions.iter().map(|hash| hash.to_vec()).collect(),
        current_version: saved.current_version,
        factions: saved.factions.iter().map(|&faction| to.names.key(faction)).collect(),
        seed: saved.seed,
        epoch: saved.epoch,
        tick_rate: saved.tick_rate,
        tick: saved.tick,
        stay_awake: saved.stay_awake,
        entities: saved
            .bodies
            .into_iter()
            .zip(saved.brains)
            .map(|(body, brain)| to.entity(body, brain))
            .collect::<Option<_>>()?,
        free_rows: saved.free,
        players: saved.players.into_iter().map(|(id, player)| to.player(id, player)).collect::<Option<_>>()?,
        slots: saved.slots.into_iter().map(|slot| to.slot(slot)).collect(),
        off_spawns: saved.off_spawns.into_iter().map(|spawn| to.names.key(spawn)).collect(),
        placed: saved.placed,
        directors: all_bits(&saved.directors),
        assign_directors_at: saved.muster_at,
        path_queue: all_bits(&saved.path_queue),
        trails: saved.trails.iter().map(|(&target, paths)| trails(target, paths.iter().map(Vec::as_slice))).collect(),
        doors: doors.iter().zip(saved.doors).map(|(row, door)| to.door(row.id, door)).collect(),
        requests: Some(to.requests(saved.desk)?),
        hosting: saved.hosting.map(hosting),
        ..pb::Zone::default()
    };
    zone.names = to.names.finish();
    Some(zone)
}

struct Converter<'a> {
    names: NameTable,
    versions: &'a [Arc<Content>],
    factions: &'a [Key],
}

impl<'a> Converter<'a> {
    fn skill_key(&self, (version, index): layout::Pin) -> Option<Key> {
        Some(self.versions.get(version as usize)?.skills.get(index as usize)?.key)
    }

    fn skill(&mut self, pin: layout::Pin) -> Option<pb::Row> {
        let key = self.skill_key(pin)?;
        self.names.row(pin.0, key)
    }

    fn entity(&mut self, body: layout::Body, mut brain: layout::Brain) -> Option<pb::Entity> {
        let entity = pb::Entity { id: body.id.to_bits(), ..pb::Entity::default() };
        if !body.is_present {
            return Some(entity);
        }
        let kind: Option<&'a Monster> = match role(body.role).0 {
            pb::body::Role::Player => None,
            _ => Some(self.versions.get(brain.kind.0 as usize)?.monsters.get(brain.kind.1 as usize)?),
        };
        let values = brain.graphs.iter().flat_map(|graphs| &graphs.variables);
        let variables = kind.iter().flat_map(|kind| &kind.variables).zip(values);
        Some(pb::Entity {
            dice_state: body.dice.0,
            dice_increment: body.dice.1,
            variables: variables
                .map(|(variable, &value)| self.names.value(variable.name.as_str(), Value::Number(value)))
                .collect(),
            history: brain.history.drain(..).map(|record| self.record(record)).collect(),
            fight: Some(self.fight(&brain.fight, kind)),
            body: Some(self.body(body)?),
            brain: Some(self.brain(brain, kind)?),
            ..entity
        })
    }

    fn record(
        &mut self,
        layout::Record { time, decision, cause, rule, graph_line, other, value, limit }: layout::Record,
    ) -> pb::Record {
        let reason = Reason { rule, graph_line, other, ..Reason::comparing(cause, value, limit) };
        self.names.record(&Record { time, decision: decision.widen(), reason })
    }

    fn body(&mut self, old: layout::Body) -> Option<pb::Body> {
        let (role, player) = role(old.role);
        let swing = match old.swing {
            Some(layout::Swing { skill, target, lands_at, ends_at }) => Some(pb::Swing {
                skill: Some(self.skill(skill)?),
                target: target.to_bits(),
                lands_at: deadline(lands_at),
                ends_at,
            }),
            None => None,
        };
        let claim = |(by, [x, z], radius): (EntityId, [f32; 2], f32)| pb::Claim { by: by.to_bits(), x, z, radius };
        Some(pb::Body {
            role: role.into(),
            player,
            position: place(old.position),
            mode: self.names.text(old.mode),
            faction: self.names.key(*self.factions.get(usize::from(old.side))?),
            kind: self.names.key(old.kind),
            kin: self.names.key(old.kin),
            level: old.level,
            hp: old.hp,
            max_hp: old.max_hp,
            radius: old.radius,
            wake_at: deadline(old.wake_at),
            doze_until: old.doze_until,
            target: bits(old.target),
            swing,
            route: old.route.map(|route| self.route(route)),
            attacker: bits(old.attacker),
            attacked_at: old.attacked_at,
            owner: bits(old.owner),
            statuses: old.statuses.into_iter().map(|status| self.status(status)).collect(),
            listed_by: all_bits(&old.listed_by),
            claims: old.claims.into_iter().map(claim).collect(),
            summons: all_bits(&old.summons),
            repeats: old
                .repeats
                .into_iter()
                .map(|(effect, share, until)| pb::Repeat { effect: self.names.text(effect), share, until })
                .collect(),
            is_sitting: old.is_sitting,
            is_concealed: old.is_concealed,
            is_in_safe_area: old.is_in_safe_area,
            is_driven: old.is_driven,
            ..pb::Body::default()
        })
    }

    fn route(
        &mut self,
        layout::Route { speed, start_tick, motion, points, base_speed, leg, leg_start, leg_length }: layout::Route,
    ) -> pb::Route {
        let (points, motion) = (points.into_iter().map(point).collect(), self.names.key(motion));
        pb::Route { points, speed, base_speed, start_tick, motion, leg, leg_start, leg_length }
    }

    fn status(&mut self, old: layout::Status) -> pb::Status {
        pb::Status {
            id: self.names.key(old.id),
            effect: self.names.text(old.effect),
            source: bits(Some(old.source).filter(|&source| source != EntityId::NOBODY)),
            until: deadline(old.until),
            pulse_at: deadline(old.pulse_at),
            amount: old.amount,
            interval_ms: old.interval,
            ..pb::Status::default()
        }
    }

    fn brain(&mut self, old: layout::Brain, kind: Option<&Monster>) -> Option<pb::Brain> {
        let graphs = match old.graphs.zip(kind) {
            Some((graphs, kind)) => Some(self.graphs(graphs, kind, old.kind.0)?.into()),
            None => None,
        };
        let call = |(caller, enemy, join_at): (EntityId, EntityId, _)| pb::HelpCall {
            caller: caller.to_bits(),
            enemy: enemy.to_bits(),
            join_at,
        };
        Some(pb::Brain {
            kind: kind.and_then(|kind| self.names.row(old.kind.0, kind.id)),
            home: place(old.home),
            think_offset_ms: old.think_offset_ms.into(),
            sight: old.sight,
            mode_until: old.mode_until,
            expires_at: deadline(old.expires_at),
            fade_until: old.fade_until,
            truce_until: old.truce_until,
            pause_until: old.pause_until,
            no_search_until: old.no_search_until,
            quiet_until: old.quiet_until,
            last_request: old.last_request,
            undone_requests: old.undone.into(),
            wants_restore: old.wants_restore,
            call: old.call.map(call),
            graphs,
            ties: old.ties.map(|ties| self.ties(ties).into()),
            waypoint: old.waypoint,
            group: self.names.key(old.group),
            depth: old.depth.into(),
            marked_spot: place(old.marked_spot),
            stays_awake: old.stays_awake,
            is_queued_for_path: old.is_queued_for_path,
            is_outdated: old.is_outdated,
            is_placed: old.is_placed,
            has_route: old.has_route,
            ..pb::Brain::default()
        })
    }

    fn fight(&mut self, old: &layout::Fight, kind: Option<&Monster>) -> pb::Fight {
        let entry = |&(id, threat, distance, how): &(EntityId, _, _, _)| pb::AggroEntry {
            id: id.to_bits(),
            threat,
            distance,
            reach: reach(how).into(),
        };
        let rules = kind.iter().flat_map(|kind| &kind.ai.rules).zip(&old.rules);
        pb::Fight {
            aggro: old.aggro.iter().map(entry).collect(),
            rules: rules.map(|(rule, state)| self.rule(rule.key, rule.trigger, state)).collect(),
            started_at: old.started_at,
            perceived_at: old.perceived_at,
            active_at: old.active_at,
            attack_ready_at: old.attack_ready_at,
            kite_ready_at: old.kite_ready_at,
            leash_from: old.leash_from,
            anchor: old.anchor.map(point),
            stuck_ms: old.stuck_ms,
            phases_on: old.phases_on,
            has_claim: old.has_claim,
            is_anchor_passing: old.is_anchor_passing,
            was_stuck: old.was_stuck,
            is_backing_off: old.is_backing_off,
            is_helper: old.is_helper,
            has_begged: old.has_begged,
            hold: old.hold.map(|(on, until, is_fixation)| pb::Hold { on: on.to_bits(), until, is_fixation }),
            grudges: old.grudges.iter().map(|&(player, threat)| pb::Grudge { player, threat }).collect(),
            ..pb::Fight::default()
        }
    }

    fn rule(&mut self, key: Key, trigger: Option<Trigger>, old: &layout::Rule) -> pb::Rule {
        let delay = match old.delay {
            layout::Delay::First => pb::rule::Delay::First,
            layout::Delay::Cooldown => pb::rule::Delay::Cooldown,
            layout::Delay::NextRoll => pb::rule::Delay::NextRoll,
        };
        pb::Rule {
            key: self.names.key(key),
            ready_at: old.ready_at,
            delay: delay.into(),
            uses: old.uses,
            has_won_roll: old.has_won_roll,
            next_roll_at: old.next_roll_at,
            events: trigger
                .filter(|_| old.is_triggered)
                .map(|trigger| self.names.event(trigger, None, 0.0))
                .into_iter()
                .collect(),
            is_wound_up: old.is_wound_up,
            crossed_at: old.crossed_at,
        }
    }

    fn graphs(&mut self, old: layout::Graphs, kind: &Monster, version: u32) -> Option<pb::Graphs> {
        let keys: Vec<_> = kind.ai.graph_keys.iter().map(|&key| self.names.key(key)).collect();
        let runs = kind.graphs.iter().zip(&old.runs);
        let nodes: Vec<_> = runs.map(|((_, graph), run)| places::read(graph.nodes.root(), &run.words)).collect();
        let task = |(run, node): layout::Task| {
            Some(pb::Task {
                run: *keys.get(run as usize)?,
                node: nodes.get(run as usize)?.get(node as usize)?.0.label.key,
            })
        };
        let (footing, footing_skill) = match old.footing {
            layout::Footing::Free => (pb::graphs::Footing::Free, None),
            layout::Footing::Strikes => (pb::graphs::Footing::Strikes, None),
            layout::Footing::Casts(skill) => (pb::graphs::Footing::Casts, Some(self.skill_key((version, skill))?)),
        };
        let mut graphs = pb::Graphs {
            mover: old.mover.and_then(task),
            body_taken_at: old.body_taken_at,
            swinger: old.swinger.and_then(task),
            cut_short: old.cut_short.and_then(task),
            footing: footing.into(),
            footing_skill: self.names.key(footing_skill),
            shelter: old.shelter.map(|(position, _)| point(position)),
            is_shelter_low: old.shelter.is_some_and(|(_, is_low)| is_low),
            said: old.said.into_iter().map(|(said, time)| pb::graphs::Said { task: task(said), time }).collect(),
            ..pb::Graphs::default()
        };
        for ((run, &key), nodes) in old.runs.iter().zip(&keys).zip(&nodes) {
            let nodes = nodes.iter().filter(|(_, state)| *state != NodeState::default());
            graphs.runs.push(pb::Run {
                key,
                is_called: run.is_called,
                ticked_at: run.ticked_at,
                events: run.events.iter().map(|&event| self.names.event(trigger(event), None, 0.0)).collect(),
                nodes: nodes.map(|(node, state)| self.names.node(node, state.clone())).collect(),
                event: None,
            });
        }
        for (skill, ready_at) in old.cooldowns {
            let skill = self.skill_key((version, skill))?;
            graphs.cooldowns.push(pb::Cooldown { skill: self.names.key(skill), ready_at });
        }
        for (run, state) in old.states {
            graphs.states.push(pb::graphs::State { run: *keys.get(run as usize)?, state: self.names.key(state) });
        }
        for (time, names, line) in old.transitions {
            let [from, to, when, graph] = names.map(|name| self.names.key(name));
            graphs.transitions.push(pb::Transition { time, from, to, when, graph, line });
        }
        Some(graphs)
    }

    fn ties(&mut self, old: layout::Ties) -> pb::Ties {
        let (names, id) = (&mut self.names, EntityId::to_bits);
        pb::Ties {
            bond: old.bond.map(|(player, life, home)| pb::ties::Bond { player, life: id(life), old_home: place(home) }),
            leads: old.leads,
            heading: place(old.heading),
            placing: old.placing.map(|(by, group, is_withdrawn)| pb::ties::Placing {
                by: id(by),
                group: names.key(group),
                is_withdrawn,
            }),
            placed: all_bits(&old.placed),
            order: old.order.map(|(order, by, has_arrived)| pb::ties::Order {
                order: names.text(order),
                by: id(by),
                has_arrived,
            }),
            strain: old.strain,
            strained_at: old.strained_at,
        }
    }

    fn player(&mut self, id: u64, old: layout::Player) -> Option<pb::Player> {
        let class = self.versions.get(old.class.0 as usize)?.classes.get(old.class.1 as usize)?.id;
        let [level, hp, damage, block_rate, miss_rate] = old.stats;
        Some(pb::Player {
            id,
            name: old.name,
            class: self.names.row(old.class.0, class),
            body: old.body.to_bits(),
            lives: old.lives,
            revive_at: deadline(old.revive_at),
            searches_paid_until: old.searches_paid_until,
            cooldowns: old
                .cooldowns
                .into_iter()
                .map(|(skill, ready_at)| pb::Cooldown { skill: self.names.key(skill), ready_at })
                .collect(),
            level,
            hp,
            damage,
            block_rate,
            miss_rate,
        })
    }

    fn slot(
        &mut self,
        layout::Slot { spawn, ordinal, lives, occupant, predecessor, due_at, .. }: layout::Slot,
    ) -> pb::Slot {
        let (spawn, [occupant, predecessor]) = (self.names.key(spawn), [occupant, predecessor].map(bits));
        pb::Slot { spawn, ordinal, lives, occupant, predecessor, due_at: deadline(due_at), is_waiting: false }
    }

    fn door(&mut self, id: Key, layout::Door { is_open, changed_at, hold }: layout::Door) -> pb::Door {
        let (by, was_open) = hold.unzip();
        pb::Door {
            id: self.names.key(id),
            is_open,
            changed_at,
            held_by: bits(by),
            was_open: was_open.unwrap_or(false),
            is_held_by_encounter: false,
        }
    }

    fn requests(&mut self, old: layout::Desk) -> Option<pb::Requests> {
        let (conduct, late_ms) = match old.conduct {
            layout::Conduct::Prompt => (pb::requests::Conduct::Prompt, 0),
            layout::Conduct::Late(ms) => (pb::requests::Conduct::Late, ms),
            layout::Conduct::Refusing => (pb::requests::Conduct::Refusing, 0),
            layout::Conduct::Silent => (pb::requests::Conduct::Silent, 0),
        };
        let answers =
            old.answers.into_iter().map(|(request, to)| pb::requests::Answer { request, to: to.to_bits() }).collect();
        let mut requests =
            pb::Requests { conduct: conduct.into(), late_ms, last_id: old.last_id, answers, ..Default::default() };
        for (id, source, made_at, ask) in old.requests {
            let plain = pb::requests::Request { id, source: source.to_bits(), made_at, ..Default::default() };
            requests.waiting.push(match ask {
                layout::Ask::Restore => plain,
                layout::Ask::Use { skill, target, spot, is_last_act } => pb::requests::Request {
                    skill: Some(self.skill(skill)?),
                    target: target.to_bits(),
                    spot: spot.map(point),
                    is_last_act,
                    ..plain
                },
            });
        }
        for (charger, skill) in old.charges {
            requests.charges.push(pb::requests::Charge { charger: charger.to_bits(), skill: Some(self.skill(skill)?) });
        }
        Some(requests)
    }
}

fn hosting(old: layout::Hosting) -> pb::Hosting {
    use pb::hosting::request::Kind;
    let request = |(id, (by, about, made_at)): (_, (EntityId, _, _))| {
        let kind = match about {
            layout::Matter::Use => Kind::Use,
            layout::Matter::Restore => Kind::Restore,
            layout::Matter::Walk => Kind::Walk,
        };
        pb::hosting::Request { id, by: by.to_bits(), kind: kind.into(), made_at, target: 0 }
    };
    let movement = |(entity, layout::Legs { request, mark, waiting_since, balks, rests_until }): (EntityId, _)| {
        pb::hosting::Movement {
            entity: entity.to_bits(),
            request,
            mark: place(mark),
            waiting_since,
            failed_moves: balks.into(),
            rests_until,
        }
    };
    pb::Hosting {
        old_decisions: Vec::new(),
        killed: Vec::new(),
        host_moves: old.host_moves,
        host_spawns: old.host_spawns,
        entered: old
            .entities
            .into_iter()
            .map(|(host_id, entity)| pb::hosting::Entered { host_id, entity: entity.to_bits() })
            .collect(),
        open: old.open.into_iter().map(request).collect(),
        movements: old.legs.into_iter().map(movement).collect(),
    }
}

fn trigger(old: aggrod_content::Trigger) -> Trigger {
    use aggrod_content::Trigger as Old;
    match old {
        Old::Spawn => On::Spawn.into(),
        Old::Engage => On::Engage.into(),
        Old::Kill => On::Kill.into(),
        Old::Reset => On::Reset.into(),
        Old::Death => On::Death.into(),
        Old::Signal(name) => On::Signal.with(name),
        Old::HitBy(skill) => On::HitBy.with(skill),
        Old::HitFromRange => On::HitFromRange.into(),
        Old::HitInMelee => On::HitInMelee.into(),
        Old::After(name) => On::After.with(name),
        Old::Scripted(id) => On::Scripted.with(id),
    }
}
