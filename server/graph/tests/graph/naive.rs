//! An interpreter written for plainness: each running node is an object of its own, made when it starts.

use std::collections::BTreeMap;

use aggrod_graph::Status::{Failure, Running, Success};
use aggrod_graph::{Choice, Gate, Host, Kind, Node, State, Status, Time};

use crate::{Agent, Words};

type Tree = Node<Words>;
/// A child, while it runs.
type Slot<'g> = Option<Box<Live<'g>>>;

struct Live<'g> {
    node: &'g Tree,
    is_new: bool,
    since: Time,
    slots: Vec<Slot<'g>>,
    /// Which child or state it is at, or how many rounds it has made.
    index: usize,
    number: u64,
    result: Option<Status>,
    failed: Vec<usize>,
    held_since: BTreeMap<usize, Time>,
}

#[derive(Default)]
pub struct Naive<'g> {
    root: Slot<'g>,
    shared: Shared,
}

/// By node.
#[derive(Default)]
struct Shared {
    cooldowns: BTreeMap<u32, Time>,
    was_open: BTreeMap<u32, bool>,
}

struct Tick<'a>(&'a mut Shared, &'a mut Agent);

impl<'g> Naive<'g> {
    pub fn tick(&mut self, root: &'g Tree, agent: &mut Agent) -> Status {
        Tick(&mut self.shared, agent).run(root, &mut self.root)
    }

    pub fn repeat(&mut self, root: &'g Tree, agent: &mut Agent) {
        Tick(&mut self.shared, agent).repeat(root, &mut self.root);
    }

    pub fn abort(&mut self, agent: &mut Agent) {
        Tick(&mut self.shared, agent).abort(&mut self.root);
    }
}

/// The gates at or under a node that abort lower priorities.
fn watchers(node: &Tree) -> Vec<(&Tree, &Gate<Words>)> {
    let own = if let Kind::Gate(gate, _) = &node.kind { gate.aborts_lower.then_some((node, gate)) } else { None };
    own.into_iter().chain(node.children().into_iter().flat_map(watchers)).collect()
}

impl Tick<'_> {
    fn run<'g>(&mut self, node: &'g Tree, slot: &mut Slot<'g>) -> Status {
        let mut live = slot.take().unwrap_or_else(|| {
            let (slots, failed, held_since) = ((0..5).map(|_| None).collect(), Vec::new(), BTreeMap::new());
            Live { node, is_new: true, since: self.1.now, slots, index: 0, number: 0, result: None, failed, held_since }
                .into()
        });
        let status = self.step(&mut live);
        live.is_new = false;
        *slot = (status == Running).then_some(live);
        status
    }

    fn repeat<'g>(&mut self, node: &'g Tree, slot: &mut Slot<'g>) {
        let took_time = slot.is_some();
        if self.run(node, slot) != Running && took_time {
            self.run(node, slot);
        }
    }

    fn abort(&mut self, slot: &mut Slot) {
        let Some(mut live) = slot.take() else { return };
        live.slots.iter_mut().for_each(|slot| self.abort(slot));
        match &live.node.kind {
            Kind::Task(task) => self.1.stop(live.node, task),
            Kind::Gate(gate, _) => self.cool(live.node, gate),
            _ => {}
        }
    }

    fn cool(&mut self, node: &Tree, gate: &Gate<Words>) {
        if gate.cooldown > 0 {
            self.0.cooldowns.insert(node.number(), self.1.now + u64::from(gate.cooldown));
            self.0.was_open.insert(node.number(), false);
        }
    }

    fn holds(&mut self, condition: Option<u64>) -> bool {
        condition.is_none_or(|condition| self.1.holds(&condition))
    }

    fn is_open(&mut self, node: &Tree, gate: &Gate<Words>) -> bool {
        self.holds(gate.condition) && self.0.cooldowns.get(&node.number()).is_none_or(|&end| self.1.now >= end)
    }

    fn may_start(&mut self, node: &Tree) -> bool {
        match &node.kind {
            Kind::Gate(gate, child) => self.is_open(node, gate) && self.may_start(child),
            Kind::Sequence(children) => children.is_empty() || self.may_start(&children[0]),
            _ => true,
        }
    }

    fn step(&mut self, live: &mut Live) -> Status {
        let (node, age) = (live.node, self.1.now - live.since);
        match &node.kind {
            Kind::Task(task) => self.1.run(node, task, &mut live.number),
            Kind::Check(condition) => Status::of(self.1.holds(condition)),
            Kind::WaitUntil(condition) => [Running, Success][usize::from(self.1.holds(condition))],
            Kind::Wait { least, most } => {
                if live.is_new {
                    live.number = (least + if most > least { self.1.roll(most - least + 1) } else { 0 }).into();
                }
                [Running, Success][usize::from(age >= live.number)]
            }
            Kind::Sequence(children) => self.in_order(live, children, Success),
            Kind::Selector(children) => self.selector(live, children),
            Kind::Parallel { both, is_delayed } => {
                if live.result.is_none() {
                    live.result = Some(self.run(&both[0], &mut live.slots[0])).filter(|&status| status != Running);
                }
                match live.result {
                    None => self.repeat(&both[1], &mut live.slots[1]),
                    Some(_) if !is_delayed => self.abort(&mut live.slots[1]),
                    Some(_) if live.is_new || live.slots[1].is_some() => _ = self.run(&both[1], &mut live.slots[1]),
                    Some(_) => {}
                }
                live.result.filter(|_| live.slots[1].is_none()).unwrap_or(Running)
            }
            Kind::Layers(layers) => {
                layers.iter().zip(&mut live.slots).for_each(|(layer, slot)| self.repeat(layer, slot));
                Running
            }
            Kind::Random(weighted) => {
                if live.is_new {
                    let open = weighted.iter().enumerate().filter(|(_, (_, child))| self.may_start(child));
                    let lots: Vec<_> = open.flat_map(|(at, (weight, _))| vec![at; *weight as usize]).collect();
                    if lots.is_empty() {
                        return Failure;
                    }
                    live.index = lots[self.1.roll(lots.len() as u32) as usize];
                }
                self.run(&weighted[live.index].1, &mut live.slots[0])
            }
            Kind::Utility { choices, margin } => self.utility(live, choices, *margin),
            Kind::Machine(states) => self.machine(live, states),
            Kind::Gate(gate, child) => self.gate(live, gate, child),
            Kind::Loop(times, child) => {
                let took_time = live.slots[0].is_some();
                let status = self.run(child, &mut live.slots[0]);
                live.index += usize::from(status != Running);
                match times {
                    _ if status == Running => Running,
                    Some(times) if live.index == *times as usize => status,
                    None if !took_time => Running,
                    _ => self.step(live),
                }
            }
            Kind::TimeLimit(limit, _) if age >= (*limit).into() => (self.abort(&mut live.slots[0]), Failure).1,
            Kind::TimeLimit(_, child) => self.run(child, &mut live.slots[0]),
            Kind::Invert(child) => [Running, Failure, Success][self.run(child, &mut live.slots[0]) as usize],
            Kind::Optional(child) => [Running, Success, Success][self.run(child, &mut live.slots[0]) as usize],
            Kind::Service(interval, both) => {
                if age >= live.number {
                    self.run(&both[0], &mut None);
                    live.number += u64::from(*interval);
                }
                self.run(&both[1], &mut live.slots[0])
            }
        }
    }

    fn in_order<'g>(&mut self, live: &mut Live<'g>, children: &'g [Tree], goes_on: Status) -> Status {
        while let Some(child) = children.get(live.index) {
            match self.run(child, &mut live.slots[0]) {
                status if status == goes_on => live.index += 1,
                status => return status,
            }
        }
        goes_on
    }

    fn selector<'g>(&mut self, live: &mut Live<'g>, children: &'g [Tree]) -> Status {
        let mut earlier = children[..live.index]
            .iter()
            .enumerate()
            .flat_map(|(at, child)| watchers(child).into_iter().map(move |watcher| (at, watcher)));
        let opened = earlier.find(|&(_, (node, gate))| {
            let is_open = self.is_open(node, gate);
            self.0
                .was_open
                .get_mut(&node.number())
                .is_some_and(|was_open| !std::mem::replace(was_open, is_open) && is_open)
        });
        if let Some(first) = opened.map(|(at, _)| at).or(live.is_new.then_some(0)) {
            self.abort(&mut live.slots[0]);
            children[first..]
                .iter()
                .flat_map(watchers)
                .for_each(|(node, _)| _ = self.0.was_open.remove(&node.number()));
            live.index = first;
        }
        self.in_order(live, children, Failure)
    }

    fn gate<'g>(&mut self, live: &mut Live<'g>, gate: &Gate<Words>, child: &'g Tree) -> Status {
        let passes =
            if live.is_new { self.is_open(live.node, gate) } else { !gate.aborts_self || self.holds(gate.condition) };
        if live.is_new || gate.aborts_self {
            self.0.was_open.insert(live.node.number(), passes);
        }
        let status = match passes {
            true => self.run(child, &mut live.slots[0]),
            false if live.is_new => return Failure,
            false => (self.abort(&mut live.slots[0]), Failure).1,
        };
        if status != Running {
            self.cool(live.node, gate);
        }
        status
    }

    fn utility<'g>(&mut self, live: &mut Live<'g>, choices: &'g [Choice<Words>], margin: f64) -> Status {
        if self.1.now >= live.number {
            live.failed.clear();
        }
        let running = live.slots[0].is_some().then_some(live.index);
        let fit = (0..choices.len())
            .filter(|at| !live.failed.contains(at) && (running == Some(*at) || self.may_start(&choices[*at].node)));
        let mut ranked: Vec<_> =
            fit.collect::<Vec<_>>().into_iter().map(|at| (at, self.1.score(&choices[at].score))).collect();
        ranked.retain(|&(_, score)| score > 0.0);
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let stays = ranked.iter().find(|&&(at, score)| running == Some(at) && score + margin >= ranked[0].1);
        if stays.is_none() {
            self.abort(&mut live.slots[0]);
        }
        let Some(&(best, _)) = stays.or(ranked.first()) else { return Failure };
        live.index = best;
        match self.run(&choices[best].node, &mut live.slots[0]) {
            Failure => {
                live.failed.push(best);
                live.number = self.1.now + 1000;
                self.utility(live, choices, margin)
            }
            status => status,
        }
    }

    fn machine<'g>(&mut self, live: &mut Live<'g>, states: &'g [State<Words>]) -> Status {
        let due = if live.is_new { Some((0, None)) } else { self.due(live, &states[live.index]) };
        if let Some((to, action)) = due {
            self.abort(&mut live.slots[0]);
            (live.index, live.since, live.result) = (to, self.1.now, None);
            live.held_since.clear();
            self.1.enter(&states[to], None);
            action.into_iter().chain(&states[to].entry).for_each(|node| _ = self.run(node, &mut None));
            self.due(live, &states[to]);
        }
        let (state, took_time) = (&states[live.index], live.slots[0].is_some());
        if let Some(end) = state.end {
            return end;
        }
        live.result = Some(state.node.as_ref().map_or(Success, |node| self.run(node, &mut live.slots[0])));
        if took_time && live.slots[0].is_none() { self.machine(live, states) } else { Running }
    }

    fn due<'g>(&mut self, live: &mut Live, state: &'g State<Words>) -> Option<(usize, Option<&'g Tree>)> {
        let now = self.1.now;
        for (at, transition) in state.transitions.iter().enumerate() {
            match self.holds(transition.condition) {
                true => _ = live.held_since.entry(at).or_insert(now),
                false => _ = live.held_since.remove(&at),
            }
        }
        let due = state.transitions.iter().enumerate().find(|(at, transition)| {
            live.held_since.get(at).is_some_and(|since| now - since >= transition.held_for.into())
                && now - live.since >= transition.after.into()
                && (transition.results.is_empty()
                    || live.result.is_some_and(|result| transition.results.contains(&result)))
        });
        due.map(|(_, transition)| (transition.to, transition.action.as_ref()))
    }
}
