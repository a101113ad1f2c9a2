//! A monster, as the interpreter sees it.

use aggrod_content::Formula;
use aggrod_content::internals::{Factor, Node, Planner, Task, Traits, Words};
use aggrod_graph::plan::Set;
use aggrod_graph::{Direction, Host, News, State, Status, Transition};

use crate::body::{record, runs, swing};
use crate::brain::doze;
use crate::messages;
use crate::messages::{Cause, Decision, EntityId, Reason, Time};
use crate::senses::Mind;
use crate::store::{Budget, Graphs, Occurrence, TaskId};
use crate::words::Reading;
use crate::words::verbs::{self, Attempt};
use crate::world::World;

/// How many transitions a monster remembers.
const TRANSITIONS_MAX: usize = 8;

pub(super) struct GraphHost<'a, 'w> {
    pub world: &'a mut World<'w>,
    pub id: EntityId,
    pub run: u32,
    pub events: &'a [Occurrence],
    /// The one that `event` means.
    pub event: Option<Box<Occurrence>>,
    pub events_read: u32,
    pub plans_made: u32,
    /// A reset restarts the graph, so it waits for the end of the tick. Nothing more is done meanwhile.
    pub gives_up: Option<Reason>,
    /// So far this tick has only fought on, and read only what would wake the monster from a doze.
    pub is_steady: bool,
}

impl GraphHost<'_, '_> {
    pub fn mind(&self) -> Mind<'_> {
        Mind::of(self.world.scene(), self.id)
    }

    pub fn graphs(&mut self) -> &mut Graphs {
        self.world.state.brains[self.id].graphs.get_or_insert_default()
    }

    pub fn task_at(&self, node: &Node) -> TaskId {
        TaskId { run: self.run, node: node.number() }
    }

    pub fn read<T>(&self, read: impl FnOnce(Reading) -> T) -> T {
        read(Reading { events: self.events, event: self.event.as_deref(), ..Reading::of(&self.mind()) })
    }

    /// That of the nearest `if` above it, for as long as that holds.
    pub fn reason_for(&self, node: &Node, task: &Task) -> Reason {
        let guard = task
            .guard
            .as_ref()
            .and_then(|guard| self.read(|reading| reading.holds(guard).then(|| reading.reason(guard))));
        guard.unwrap_or(Reason::of(Cause::Graph)).at(&node.label)
    }
}

impl Host<Words> for GraphHost<'_, '_> {
    fn now(&self) -> Time {
        self.world.now
    }

    fn holds(&mut self, condition: &Formula) -> bool {
        self.is_steady &= doze::WATCHED.contains(condition.reads_at_most);
        let own = self.events.iter().find(|event| condition.triggers().any(|trigger| trigger == event.trigger));
        let holds = self.read(|reading| Reading { event: own.or(reading.event), ..reading }.holds(condition));
        if let Some(event) = own.filter(|_| holds && !Reading::of(&self.mind()).holds(condition)) {
            self.event = Some(event.clone().into());
            self.events_read += 1;
        }
        holds
    }

    fn events_read(&self) -> u32 {
        self.events_read
    }

    fn count_step(&mut self) {
        self.world.spend(Budget::GraphSteps, 1);
    }

    fn may_loop_on(&self) -> bool {
        !self.world.has_spent(Budget::Neighbours)
            && super::spent_budget(self.world, self.id, self.run as usize).is_none()
    }

    fn can_start(&mut self, task: &Task) -> bool {
        self.is_steady = false;
        !self.read(|reading| verbs::is_hopeless(reading.mind, &Attempt::now(reading, &task.call, true), task.manner))
    }

    fn score(&mut self, factors: &Vec<Factor>) -> f64 {
        self.is_steady = false;
        self.read(|reading| factors.iter().map(|factor| factor.weigh(reading.value(&factor.of))).product())
    }

    fn roll(&mut self, count: u32) -> u32 {
        self.is_steady = false;
        self.world.state.dice[self.id].below(count)
    }

    fn run(&mut self, node: &Node, task: &Task, memo: &mut u64) -> Status {
        self.is_steady = self.is_steady && self.only_waits(node, task, *memo);
        match task.call.word.is_bodily() {
            _ if self.gives_up.is_some() || self.mind().is_on_its_way_out() => Status::Running,
            true => self.run_bodily(node, task, memo),
            false if task.call.word.is(Traits::AWAITS_ANSWER) => self.run_question(node, task, memo),
            false => self.run_at_once(node, task),
        }
    }

    fn stop(&mut self, node: &Node, task: &Task) {
        self.is_steady = false;
        let (me, id) = (Some(self.task_at(node)), self.id);
        if self.graphs().swinger == me {
            swing::cancel(self.world, id);
        }
        if self.graphs().mover == me {
            verbs::behaviour(&task.call).stop(self.world, id, Reason::of(Cause::Aborted).at(&node.label));
            runs::free_body(self.world, id);
            self.graphs().body_taken_at = None;
        }
    }

    fn direct(&mut self, node: &Node, news: News, cooling: Set) -> Direction {
        let Some((planner, _)) = node.planner::<Planner>() else { return Direction::End(Status::Failure) };
        let plans_made = self.plans_made;
        let direction = self.follow_plan(node, planner, news, cooling);
        let goes_on = matches!(news, News::Running(step) if direction == Direction::Run(step));
        self.is_steady = self.is_steady
            && goes_on
            && self.plans_made == plans_made
            && cooling == Set::EMPTY
            && self.can_rest_on_plan(node, planner);
        direction
    }

    fn drop_plan(&mut self, node: &Node) {
        self.forget_plan(node);
    }

    /// Most are later than its next thought, so only the first is scheduled, once the thought is over.
    fn wake_at(&mut self, time: Time) {
        self.world.index.graph_deadline = self.world.index.graph_deadline.min(time);
    }

    fn enter(&mut self, state: &State<Words>, from: Option<(&State<Words>, &Transition<Words>, Time)>) {
        self.is_steady = false;
        let (to, time) = (state.label.text, self.world.now);
        if self.mind().kind.asks_about_states {
            let (run, left) = (self.run, from.map(|(left, ..)| left.label.text));
            let states = &mut self.graphs().states;
            states.iter().position(|&(own, state)| (own, Some(state)) == (run, left)).map(|at| states.remove(at));
            states.push((run, to));
        }
        let Some((left, by, lasted_ms)) = from else {
            let reason = Reason::of(Cause::Graph).at(&state.label);
            return record(self.world, self.id, Decision::Enter { from: None, to }, reason, None);
        };
        let seconds = |ms: Time| ms as f32 / 1000.0;
        let reason = match &by.condition {
            Some(_) if by.held_for > 0 => Reason::comparing(Cause::HeldFor, 0.0, seconds(by.held_for.into())),
            Some(condition) => self.read(|reading| reading.reason(condition)),
            None if by.results.is_empty() => {
                Reason::comparing(Cause::StateTime, seconds(lasted_ms), seconds(by.after.into()))
            }
            None => Reason::of(Cause::NodeEnded),
        };
        let (from, label) = (left.label.text, by.label);
        record(self.world, self.id, Decision::Enter { from: Some(from), to }, reason.at(&label), None);
        let transitions = &mut self.graphs().transitions;
        transitions.drain(..transitions.len().saturating_sub(TRANSITIONS_MAX - 1));
        transitions.push(messages::Transition {
            time,
            from,
            to,
            when: label.text,
            graph: label.graph,
            line: label.line,
        });
    }
}
