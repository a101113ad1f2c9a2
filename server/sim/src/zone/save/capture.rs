//! From a zone in memory to its checkpoint.
//!
//! Each struct is taken apart without `..`, so that a new field cannot be forgotten here.

use aggrod_content::internals::Footing;
use aggrod_content::{Graph, Key, Monster};
use prost::Message;

use crate::format::{NameTable, all_bits, bits, deadline, pb, place, point, reach, role, trails};
use crate::messages::{
    AggroEntry, Conduct, Decision, EntityId, PlayerId, Route, Stats, Status, Time, Timer, Transition, Value,
};
use crate::store::{
    Answer, Body, Bond, Brain, Catalog, Claim, ClockSetting, Delay, DoorHold, DoorState, Effort, Fight, Graphs,
    HelpCall, Hold, Link, Occurrence, Pending, Pin, Placing, Player, Repeat, RequestQueue, RuleState, Run, Shelter,
    Slot, StandingOrder, State, Swing, TaskId, Ties, Wanted,
};

/// The number of the field `Zone.entities`.
const ENTITIES_FIELD: u32 = 11;
/// About what one takes in a fight.
const ENTITY_BYTES: usize = 400;

/// Adds an encoded `Zone` to `bytes`. Its entities come first, one at a time, as a list of them all would not fit in the cache.
pub(super) fn capture(catalog: &Catalog, state: &State, bytes: &mut Vec<u8>) {
    let State {
        seed,
        epoch,
        tick_rate,
        tick,
        stay_awake,
        bodies,
        brains: _,
        fights: _,
        dice: _,
        variables: _,
        histories: _,
        free_rows,
        players,
        slots,
        stray_timers,
        off_spawns,
        placed,
        summons_alive: _,
        placed_alive: _,
        directors,
        assign_directors_at,
        path_queue,
        budget_queue,
        trails: paths,
        doors,
        marks,
        last_mark,
        encounters,
        difficulty,
        zone_variables,
        clock,
        review_spawns_at,
        reputes,
        other_player_sides,
        requests,
        hosting,
    } = state;
    let mut to = Capture::new(catalog, state);
    bytes.reserve(bodies.room() * ENTITY_BYTES);
    for row in 0..bodies.room() {
        prost::encoding::message::encode(ENTITIES_FIELD, &to.entity(bodies.at(row)), bytes);
    }
    let mut zone = pb::Zone {
        names: Vec::new(),
        id: to.names.key(catalog.zone().id),
        versions: catalog.versions().iter().map(|content| content.hash.as_bytes().to_vec()).collect(),
        current_version: catalog.current_version(),
        factions: catalog.factions().iter().map(|&faction| to.names.key(faction)).collect(),
        seed: *seed,
        epoch: *epoch,
        tick_rate: *tick_rate,
        tick: *tick,
        stay_awake: *stay_awake,
        entities: Vec::new(),
        free_rows: free_rows.clone(),
        players: players.iter().map(|(&id, player)| to.player(id, player)).collect(),
        slots: slots.iter().map(|slot| to.slot(slot)).collect(),
        off_spawns: off_spawns.iter().map(|&spawn| to.names.key(spawn)).collect(),
        placed: *placed,
        directors: all_bits(directors),
        assign_directors_at: *assign_directors_at,
        path_queue: all_bits(path_queue),
        budget_queue: all_bits(budget_queue),
        stray_timers: stray_timers.iter().map(|&timer| to.timer(timer)).collect(),
        trails: paths.iter().map(|(&target, paths)| trails(target, paths.iter().map(|path| &path[..]))).collect(),
        doors: catalog.zone().level.doors.iter().zip(doors).map(|(row, &door)| to.door(row.id, door)).collect(),
        marks: marks.iter().map(|&mark| to.mark(mark)).collect(),
        last_mark: *last_mark,
        encounters: encounters.iter().map(|(&id, encounter)| to.encounter(id, encounter)).collect(),
        difficulty: to.names.key(*difficulty),
        zone_variables: to.numbers(zone_variables),
        clock: clock.map(|ClockSetting { hours, at }| pb::Clock { hours, at }),
        review_spawns_at: *review_spawns_at,
        reputes: reputes.iter().map(|(&player, repute)| to.repute(player, repute)).collect(),
        other_player_sides: *other_player_sides,
        requests: Some(to.requests(requests)),
        hosting: hosting.as_deref().map(|hosting| to.hosting(hosting)),
    };
    zone.names = to.names.finish();
    zone.encode_raw(bytes);
}

pub(super) struct Capture<'a> {
    pub names: NameTable,
    catalog: &'a Catalog,
    state: &'a State,
}

impl<'a> Capture<'a> {
    pub fn new(catalog: &'a Catalog, state: &'a State) -> Capture<'a> {
        Capture { names: NameTable::default(), catalog, state }
    }

    pub fn skill(&mut self, pin: Pin) -> Option<pb::Row> {
        self.names.row(pin.version, self.catalog.skill(pin).key)
    }

    pub fn entity(&mut self, body: &Body) -> pb::Entity {
        let (id, state) = (body.id, self.state);
        if !body.is_present {
            return pb::Entity { id: id.to_bits(), ..pb::Entity::default() };
        }
        let kind = (!body.is_player()).then(|| self.catalog.monster(state.brains[id].kind));
        let variables = kind.iter().flat_map(|kind| &kind.variables).zip(&state.variables[id]);
        let changed = variables.filter(|(variable, value)| variable.start != **value);
        let (dice_state, dice_increment) = state.dice[id].to_numbers();
        pb::Entity {
            id: id.to_bits(),
            body: Some(self.body(body)),
            brain: Some(self.brain(&state.brains[id], kind)),
            fight: Some(self.fight(&state.fights[id], kind)),
            dice_state,
            dice_increment,
            variables: changed
                .map(|(variable, &value)| self.names.value(variable.name.as_str(), Value::Number(value)))
                .collect(),
            history: state.histories[id].iter().map(|record| self.names.record(record)).collect(),
        }
    }

    fn body(&mut self, body: &Body) -> pb::Body {
        let Body {
            id: _,
            position,
            is_present: _,
            mode,
            side,
            is_sitting,
            is_concealed,
            is_in_safe_area,
            is_driven,
            is_bodiless: _,
            effects: _,
            wake_at,
            doze_until,
            target,
            hp,
            max_hp,
            swing,
            role: own_role,
            kin,
            attacker,
            attacked_at,
            ref route,
            ref statuses,
            owner,
            kind,
            level,
            radius,
            ref listed_by,
            ref claims,
            ref summons,
            ref repeats,
            ref stride,
            facing,
            ref extras,
        } = *body;
        let (role, player) = role(own_role);
        let claim =
            |&Claim { by, offset, radius }: &Claim| pb::Claim { by: by.to_bits(), x: offset.x, z: offset.y, radius };
        pb::Body {
            role: role.into(),
            player,
            position: place(position),
            mode: self.names.text(mode),
            faction: self.names.key(self.catalog.factions()[usize::from(side)]),
            kind: self.names.key(kind),
            kin: self.names.key(kin),
            level,
            hp,
            max_hp,
            radius,
            wake_at: deadline(wake_at),
            doze_until,
            target: bits(target),
            swing: swing.map(|swing| self.swing(swing)),
            route: route.as_ref().map(|route| self.route(route)),
            attacker: bits(attacker),
            attacked_at,
            owner: bits(owner),
            statuses: statuses.iter().map(|&status| self.status(status)).collect(),
            listed_by: all_bits(listed_by),
            claims: claims.iter().map(claim).collect(),
            summons: all_bits(summons),
            moved_at: stride.as_ref().map(|stride| stride.at),
            velocity: stride.as_ref().and_then(|stride| place(stride.velocity)),
            facing_x: facing.0[0].into(),
            facing_z: facing.0[1].into(),
            extras: extras.as_deref().map(|extras| self.extras(extras).into()),
            repeats: repeats.iter().map(|&repeat| self.repeat(repeat)).collect(),
            is_sitting,
            is_concealed,
            is_in_safe_area,
            is_driven,
        }
    }

    fn swing(&mut self, Swing { skill, target, lands_at, ends_at }: Swing) -> pb::Swing {
        pb::Swing { skill: self.skill(skill), target: target.to_bits(), lands_at: deadline(lands_at), ends_at }
    }

    fn route(
        &mut self,
        &Route { speed, start_tick, motion, ref points, base_speed, leg, leg_start, leg_length }: &Route,
    ) -> pb::Route {
        let (points, motion) = (points.iter().copied().map(point).collect(), self.names.key(motion));
        pb::Route { points, speed, base_speed, start_tick, motion, leg, leg_start, leg_length }
    }

    fn status(&mut self, status: Status) -> pb::Status {
        let Status {
            id,
            effect,
            source,
            until,
            amount,
            interval,
            pulse_at,
            stacks,
            is_marker,
            absorbs,
            qualities,
            has_moments,
            side,
        } = status;
        let (id, effect, source) =
            (self.names.key(id), self.names.text(effect), bits((source != EntityId::NOBODY).then_some(source)));
        pb::Status {
            id,
            effect,
            source,
            until: deadline(until),
            pulse_at: deadline(pulse_at),
            amount,
            interval_ms: interval.0,
            more_stacks: u32::from(stacks) - 1,
            is_marker,
            absorbs,
            lasting_effects: qualities.into(),
            has_moments,
            side: side.into(),
        }
    }

    fn repeat(&mut self, Repeat { effect, share, until }: Repeat) -> pb::Repeat {
        pb::Repeat { effect: self.names.text(effect), share: share.0, until }
    }

    fn brain(&mut self, brain: &Brain, kind: Option<&Monster>) -> pb::Brain {
        let Brain {
            kind: pin,
            home,
            think_offset_ms,
            stays_awake,
            is_queued_for_path,
            is_outdated,
            is_placed,
            has_route,
            depth,
            held_up_by,
            is_area_late,
            mode_until,
            expires_at,
            link,
            fade_until,
            truce_until,
            shuns_until,
            ref call,
            ref graphs,
            ref ties,
            sight,
            waypoint,
            pause_until,
            group,
            slot: _,
            no_search_until,
            style,
            temperament,
            restraints,
        } = *brain;
        let Link { quiet_until, last_request, undone, wants_restore } = link;
        let help_call = |&HelpCall { caller, enemy, join_at }: &HelpCall| pb::HelpCall {
            caller: caller.to_bits(),
            enemy: enemy.to_bits(),
            join_at,
        };
        pb::Brain {
            kind: kind.and_then(|kind| self.names.row(pin.version, kind.key)),
            home: place(home),
            think_offset_ms: think_offset_ms.into(),
            sight,
            mode_until,
            expires_at: deadline(expires_at),
            fade_until,
            truce_until,
            shuns_until,
            pause_until,
            no_search_until,
            quiet_until,
            last_request,
            undone_requests: undone.into(),
            wants_restore,
            call: call.as_deref().map(help_call),
            graphs: graphs.as_deref().zip(kind).map(|(graphs, kind)| self.graphs(graphs, kind, pin).into()),
            ties: ties.as_deref().map(|ties| self.ties(ties).into()),
            waypoint,
            group: self.names.key(group),
            depth: depth.into(),
            is_area_late,
            held_up_by: self.names.key(held_up_by.map(|budget| Key::from(<&str>::from(budget)))),
            marked_spot: None,
            style: style.map_or(0, |style| self.names.text(style)),
            temperament: temperament.map_or(0, |temperament| self.names.text(temperament)),
            restraints: restraints.bits().into(),
            stays_awake,
            is_queued_for_path,
            is_outdated,
            is_placed,
            has_route,
        }
    }

    fn fight(&mut self, fight: &Fight, kind: Option<&Monster>) -> pb::Fight {
        let Fight {
            ref aggro,
            ref rules,
            perceived_at,
            active_at,
            attack_ready_at,
            leash_from,
            anchor,
            stuck_ms,
            has_claim,
            is_anchor_passing,
            was_stuck,
            is_backing_off,
            is_helper,
            has_begged,
            phases_on,
            started_at,
            kite_ready_at,
            ref hold,
            ref grudges,
            ref tally,
            effort: Effort { hurt_at, landed_at, steady_until, metres_left, gained_ms, wiped_ms, tether },
        } = *fight;
        let entry = |&AggroEntry { id, threat, distance, reach: how }: &AggroEntry| pb::AggroEntry {
            id: id.to_bits(),
            threat,
            distance,
            reach: reach(how).into(),
        };
        let rules =
            kind.iter().flat_map(|kind| &kind.ai.rules).zip(rules).filter(|(_, state)| **state != RuleState::default());
        pb::Fight {
            hurt_at,
            landed_at,
            steady_until,
            metres_left,
            gained_ms,
            wiped_ms: wiped_ms.map(|ms| ms.get() - 1),
            tether,
            aggro: aggro.iter().map(entry).collect(),
            rules: rules.map(|(rule, state)| self.rule(rule.key, state)).collect(),
            started_at,
            perceived_at,
            active_at,
            attack_ready_at,
            kite_ready_at,
            leash_from,
            anchor: anchor.map(point),
            stuck_ms,
            phases_on,
            has_claim,
            is_anchor_passing,
            was_stuck,
            is_backing_off,
            is_helper,
            has_begged,
            hold: hold.as_deref().map(|&Hold { on, until, is_fixation }| pb::Hold {
                on: on.to_bits(),
                until,
                is_fixation,
            }),
            tally: tally.iter().map(super::encounters::contribution).collect(),
            grudges: grudges.iter().map(|&(player, threat)| pb::Grudge { player: player.0, threat }).collect(),
        }
    }

    fn rule(&mut self, key: Key, state: &RuleState) -> pb::Rule {
        let RuleState { ready_at, delay, uses, has_won_roll, next_roll_at, ref events, is_wound_up, crossed_at } =
            *state;
        let delay = match delay {
            Delay::First => pb::rule::Delay::First,
            Delay::Cooldown => pb::rule::Delay::Cooldown,
            Delay::NextRoll => pb::rule::Delay::NextRoll,
        };
        let (key, events) = (self.names.key(key), self.events(events));
        pb::Rule {
            key,
            ready_at,
            delay: delay.into(),
            uses,
            has_won_roll,
            next_roll_at,
            events,
            is_wound_up,
            crossed_at,
        }
    }

    fn events(&mut self, events: &[Occurrence]) -> Vec<pb::Event> {
        events.iter().map(|event| self.event(event)).collect()
    }

    pub fn event(&mut self, &Occurrence { trigger, source, amount, ref values }: &Occurrence) -> pb::Event {
        let values = values.iter().flat_map(|values| values.iter());
        let values = values.map(|&(name, value)| self.names.value(name.as_str(), Value::Number(value))).collect();
        pb::Event { values, ..self.names.event(trigger, source, amount) }
    }

    fn graphs(&mut self, graphs: &Graphs, kind: &Monster, pin: Pin) -> pb::Graphs {
        let Graphs {
            ref runs,
            ref cooldowns,
            mover,
            mover_since,
            body_taken_at,
            swinger,
            cut_short,
            footing,
            shelter,
            ref states,
            ref said,
            ref transitions,
            ref plans,
            chosen,
            plan_awaited_at,
        } = *graphs;
        let keys: Vec<_> = kind.ai.graph_keys.iter().map(|&key| self.names.key(key)).collect();
        let task = |TaskId { run, node }| pb::Task {
            run: keys[run as usize],
            node: kind.graphs[run as usize].1.keys[node as usize],
        };
        let skill_key = |skill| self.catalog.skill(pin.skill(skill)).key;
        let (footing, footing_skill) = match footing {
            Footing::Free => (pb::graphs::Footing::Free, None),
            Footing::Strikes => (pb::graphs::Footing::Strikes, None),
            Footing::Casts(skill) => (pb::graphs::Footing::Casts, Some(skill_key(skill))),
        };
        let cooldowns: Vec<_> = cooldowns.iter().map(|&(skill, ready_at)| (skill_key(skill), ready_at)).collect();
        pb::Graphs {
            runs: runs
                .iter()
                .zip(&kind.graphs)
                .zip(&keys)
                .map(|((run, (_, graph)), &key)| self.run(key, run, graph))
                .collect(),
            cooldowns: self.cooldowns(&cooldowns),
            mover: mover.map(task),
            mover_since,
            body_taken_at,
            swinger: swinger.map(task),
            cut_short: cut_short.map(task),
            footing: footing.into(),
            footing_skill: self.names.key(footing_skill),
            shelter: shelter.map(|shelter| point(shelter.position)),
            is_shelter_low: shelter.is_some_and(|Shelter { position: _, is_low }| is_low),
            states: states
                .iter()
                .map(|&(run, state)| pb::graphs::State { run: keys[run as usize], state: self.names.key(state) })
                .collect(),
            plans: plans
                .iter()
                .map(|plan| super::plans::capture(plan, task(plan.node), |name| self.names.key(name)))
                .collect(),
            chosen: chosen.map(point),
            plan_awaited_at,
            said: said.iter().map(|&(said, time)| pb::graphs::Said { task: Some(task(said)), time }).collect(),
            transitions: transitions.iter().map(|&transition| self.transition(transition)).collect(),
        }
    }

    fn run(
        &mut self,
        key: u32,
        &Run { ref place, is_called, ticked_at, ref events, ref event }: &Run,
        graph: &Graph,
    ) -> pb::Run {
        let mut nodes = Vec::new();
        graph.nodes.save(place, |node, state| nodes.push(self.names.node(node, state)));
        let event = event.as_deref().map(|event| self.event(event));
        pb::Run { key, is_called, ticked_at, events: self.events(events), nodes, event }
    }

    pub fn cooldowns(&mut self, cooldowns: &[(Key, Time)]) -> Vec<pb::Cooldown> {
        cooldowns.iter().map(|&(skill, ready_at)| pb::Cooldown { skill: self.names.key(skill), ready_at }).collect()
    }

    fn transition(&mut self, Transition { time, from, to, when, graph, line }: Transition) -> pb::Transition {
        let [from, to, when, graph] = [from, to, when, graph].map(|name| self.names.key(name));
        pb::Transition { time, from, to, when, graph, line }
    }

    fn ties(
        &mut self,
        &Ties { bond, leads, heading, placing, ref placed, order, strain, strained_at }: &Ties,
    ) -> pb::Ties {
        let (names, id) = (&mut self.names, EntityId::to_bits);
        pb::Ties {
            bond: bond.map(|Bond { player, life, old_home }| pb::ties::Bond {
                player: player.0,
                life: id(life),
                old_home: place(old_home),
            }),
            leads,
            heading: place(heading),
            placing: placing.map(|Placing { by, group, is_withdrawn }| pb::ties::Placing {
                by: id(by),
                group: names.key(group),
                is_withdrawn,
            }),
            placed: all_bits(placed),
            order: order.map(|StandingOrder { order, by, has_arrived }| pb::ties::Order {
                order: names.text(order),
                by: id(by),
                has_arrived,
            }),
            strain,
            strained_at,
        }
    }

    fn player(&mut self, id: PlayerId, player: &Player) -> pb::Player {
        let Player { ref name, class, stats, body, lives, revive_at, searches_paid_until, ref cooldowns } = *player;
        let Stats { level, hp, damage, block_rate, miss_rate } = stats;
        pb::Player {
            id: id.0,
            name: name.to_string(),
            class: self.names.row(class.version, self.catalog.class(class).id),
            body: body.to_bits(),
            lives,
            revive_at: deadline(revive_at),
            searches_paid_until,
            cooldowns: self.cooldowns(cooldowns),
            level,
            hp,
            damage,
            block_rate: block_rate.map(|rate| rate.0),
            miss_rate: miss_rate.map(|rate| rate.0),
        }
    }

    fn slot(
        &mut self,
        &Slot { spawn, row: _, ordinal, lives, occupant, predecessor, due_at, is_waiting }: &Slot,
    ) -> pb::Slot {
        let (spawn, [occupant, predecessor]) = (self.names.key(spawn), [occupant, predecessor].map(bits));
        pb::Slot { spawn, ordinal, lives, occupant, predecessor, due_at: deadline(due_at), is_waiting }
    }

    fn timer(&mut self, Timer { spawn, ordinal, lives, due_at }: Timer) -> pb::Slot {
        pb::Slot { spawn: self.names.key(spawn), ordinal, lives, due_at: Some(due_at), ..pb::Slot::default() }
    }

    fn door(&mut self, id: Key, DoorState { is_open, changed_at, hold }: DoorState) -> pb::Door {
        let (held_by, was_open) = hold.map_or((0, false), |DoorHold { by, was_open }| (bits(by), was_open));
        pb::Door {
            id: self.names.key(id),
            is_open,
            changed_at,
            held_by,
            was_open,
            is_held_by_encounter: hold.is_some_and(|hold| hold.by.is_none()),
        }
    }

    fn requests(
        &mut self,
        RequestQueue { conduct, last_id, waiting, answers, charges }: &RequestQueue,
    ) -> pb::Requests {
        let (conduct, late_ms) = match conduct {
            Conduct::Prompt => (pb::requests::Conduct::Prompt, 0),
            Conduct::Late(delay) => (pb::requests::Conduct::Late, delay.0),
            Conduct::Refusing => (pb::requests::Conduct::Refusing, 0),
            Conduct::Silent => (pb::requests::Conduct::Silent, 0),
        };
        pb::Requests {
            conduct: conduct.into(),
            late_ms,
            last_id: *last_id,
            waiting: waiting.iter().map(|request| self.request(request)).collect(),
            answers: answers
                .iter()
                .map(|&Answer { request, to }| pb::requests::Answer { request, to: to.to_bits() })
                .collect(),
            charges: charges
                .iter()
                .map(|&(charger, skill)| pb::requests::Charge { charger: charger.to_bits(), skill: self.skill(skill) })
                .collect(),
        }
    }

    fn request(&mut self, &Pending { id, source, made_at, ref ask }: &Pending) -> pb::requests::Request {
        let plain = pb::requests::Request { id, source: source.to_bits(), made_at, ..Default::default() };
        match *ask {
            Wanted::Restore => plain,
            Wanted::Land(ref landing) => pb::requests::Request { landing: Some(self.landing(**landing)), ..plain },
            Wanted::Use { skill, target, spot, is_last_act } => pb::requests::Request {
                skill: self.skill(skill),
                target: target.to_bits(),
                spot: spot.map(point),
                is_last_act,
                ..plain
            },
            Wanted::Word(ref word) => {
                pb::requests::Request { word: Some(self.names.decision(&Decision::Word(word.clone()))), ..plain }
            }
        }
    }
}
