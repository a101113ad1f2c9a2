//! Following a plan, and making a new one when that is due.

use aggrod_content::Millis;
use aggrod_content::internals::{Node, Planner, Planning};
use aggrod_graph::plan::Set;
use aggrod_graph::plan::tasks::Item;
use aggrod_graph::{Direction, Host, Kind, News, Status};

use super::host::GraphHost;
use crate::body::{record, seats};
use crate::brain::doze;
use crate::messages::{Cause, Decision, Detail, Reason, Record, Value, Word};
use crate::store::{Budget, Plan};
use crate::words::imagined::Imagination;
use crate::words::planning::{self, Found, Prospect};

/// A step that has failed is left out for this long, or the same plan would be made again at once.
const FAILURE_REST: Millis = Millis(2000);

/// After a second failure, so that what it does instead has time to finish.
const LONG_REST: Millis = Millis(15_000);
/// A prediction that comes to the same within this time is no news.
const REPEAT_TIME: Millis = Millis(1000);

/// For one graph. Steps that take no time and do not do what they promise could be planned again without end.
const PLANS_PER_THOUGHT_MAX: u32 = 8;

/// One planner of one monster, in one thought.
struct Turn<'a> {
    node: &'a Node,
    planner: &'a Planner,
    /// Its place among the monster's plans.
    at: usize,
    cooling: Set,
    running: Option<usize>,
    /// Why it would plan.
    why: Detail,
}

impl GraphHost<'_, '_> {
    pub fn follow_plan(&mut self, node: &Node, planner: &Planner, news: News, cooling: Set) -> Direction {
        let (me, steps) = (self.task_at(node), planner.steps.len());
        let running = if let News::Running(child) = news { Some(child) } else { None };
        if self.gives_up.is_some() || self.mind().is_on_its_way_out() {
            return running.map_or(Direction::Wait, Direction::Run);
        }
        let plans = &mut self.graphs().plans;
        let at = plans.iter().position(|plan| plan.node == me).unwrap_or_else(|| {
            plans.push(Plan::of(me));
            plans.len() - 1
        });
        let mut turn = Turn { node, planner, at, cooling, running, why: Detail::Unplanned };
        match news {
            News::Idle | News::Running(_) => {}
            // It starts again at the next thought, as it may take no time.
            News::Ended(child, _) if child == steps => return Direction::Wait,
            News::Ended(_, Status::Success) => self.end_step(&mut turn),
            News::Ended(step, _) => self.note_failure(&mut turn, step),
        }
        let is_waiting = match self.review(&mut turn) {
            Some(Status::Success) => return Direction::End(Status::Success),
            status => status.is_some(),
        };
        let has_otherwise = matches!(&node.kind, Kind::Selector(children) if children.len() > steps);
        match self.plan(&turn).step() {
            Some(step) => {
                // Another prediction, in another layer, may have chosen since.
                if let Some(chosen) = self.plan(&turn).chosen {
                    self.graphs().chosen = Some(chosen);
                }
                Direction::Run(step)
            }
            None if has_otherwise => Direction::Run(steps),
            None if is_waiting => {
                self.graphs().plan_awaited_at = Some(self.world.now);
                Direction::Wait
            }
            None => Direction::End(Status::Failure),
        }
    }

    /// Whether it would learn of any cause to plan again although it dozed. One that comes with time is made a deadline.
    pub fn can_rest_on_plan(&mut self, node: &Node, planner: &Planner) -> bool {
        let (me, mind) = (self.task_at(node), self.mind());
        let mut plans = mind.brain.graphs.iter().flat_map(|graphs| &graphs.plans);
        let Some(plan) = plans.find(|plan| plan.node == me && plan.step().is_some()) else { return false };
        if matches!(planner.planning, Planning::Prediction(_)) {
            return true;
        }
        if plan.stamp.is_none() || plan.failed_until > mind.scene.now || !doze::WATCHED.contains(planner.reads) {
            return false;
        }
        let deadline = doze::awake_for(&mind, planning::blocked_until(&mind, planner, plan));
        deadline.inspect(|&time| self.wake_at(time)).is_some()
    }

    pub fn forget_plan(&mut self, node: &Node) {
        let me = self.task_at(node);
        seats::change_plans(self.world, self.id, |plans| plans.retain(|plan| plan.node != me));
    }

    fn plan(&self, turn: &Turn) -> &Plan {
        &self.world.state.brains[self.id].graphs.as_deref().map_or(&[][..], |graphs| &graphs.plans)[turn.at]
    }

    fn change(&mut self, turn: &Turn, change: impl FnOnce(&mut Plan)) {
        seats::change_plans(self.world, self.id, |plans| change(&mut plans[turn.at]));
    }

    fn clear(&mut self, turn: &Turn) {
        self.change(turn, |plan| {
            *plan = Plan { failed: plan.failed, failed_until: plan.failed_until, ..Plan::of(plan.node) }
        });
    }

    fn barred(&self, turn: &Turn) -> Set {
        turn.cooling | self.plan(turn).failed_at(self.world.now)
    }

    fn stamp(&self, turn: &Turn) -> u64 {
        self.read(|reading| planning::stamp(&reading, turn.planner, self.plan(turn), self.barred(turn)))
    }

    fn end_step(&mut self, turn: &mut Turn) {
        let is_met = matches!(&turn.planner.planning, Planning::Goals { goals, .. }
            if self.read(|reading| reading.holds(&goals[self.plan(turn).goal].want)));
        self.change(turn, |plan| {
            plan.done = if is_met { plan.items.len() } else { (plan.done + 1).min(plan.items.len()) };
            plan.bookings.retain(|booking| booking.item >= plan.done);
        });
        // A plan has counted on its own effects. They would only make an earlier method take over, and skip the rest.
        if matches!(turn.planner.planning, Planning::Tasks { .. }) {
            let stamp = self.plan(turn).stamp.map(|_| self.stamp(turn));
            self.graphs().plans[turn.at].stamp = stamp;
        }
        self.pass_methods(turn);
    }

    /// Each must still hold as its turn comes.
    fn pass_methods(&mut self, turn: &mut Turn) {
        let Planning::Tasks { methods, .. } = &turn.planner.planning else { return };
        while let Some(&Item::Method(method)) = self.plan(turn).items.get(self.plan(turn).done) {
            if !self.read(|reading| planning::still_allows(&reading, &methods[usize::from(method)])) {
                turn.why = Detail::PlanBroken;
                return self.clear(turn);
            }
            self.graphs().plans[turn.at].done += 1;
        }
    }

    fn note_failure(&mut self, turn: &mut Turn, step: usize) {
        let now = self.world.now;
        self.clear(turn);
        let plan = &mut self.graphs().plans[turn.at];
        let is_again = plan.failed.has(step) && now < plan.failed_until + LONG_REST;
        (plan.failed, plan.failed_until) =
            (plan.failed_at(now) | Set::of(step), now + if is_again { LONG_REST } else { FAILURE_REST });
        turn.why = Detail::StepFailed;
    }

    /// Plans if that is due. It gives success if there is nothing left to do, and running if it must wait for its turn.
    fn review(&mut self, turn: &mut Turn) -> Option<Status> {
        let plan = self.plan(turn);
        let (has_plan, is_prediction) =
            (!plan.items.is_empty(), matches!(turn.planner.planning, Planning::Prediction(_)));
        if plan.done < plan.items.len() || !has_plan {
            if (has_plan && is_prediction) || plan.stamp.is_some_and(|stamp| stamp == self.stamp(turn)) {
                return None;
            }
            if self.world.has_spent(Budget::Planning) || self.plans_made == PLANS_PER_THOUGHT_MAX {
                if self.plans_made < PLANS_PER_THOUGHT_MAX {
                    self.world.hold_up(self.id, Budget::Planning);
                }
                self.graphs().plans[turn.at].stamp = None;
                return Some(Status::Running);
            }
            self.plans_made += 1;
            self.plan_again(turn);
        }
        let plan = self.plan(turn);
        let is_done = !plan.items.is_empty() && plan.done == plan.items.len();
        is_done.then(|| self.clear(turn)).map(|()| Status::Success)
    }

    fn plan_again(&mut self, turn: &Turn) {
        let (prospect, found, bookings, basis, work) = self.read(|reading| {
            let (plan, mut imagination) =
                (self.plan(turn), Imagination::new(reading, turn.node, turn.planner, self.barred(turn)));
            let prospect =
                plan.step().map(|step| planning::prospect(&mut imagination, plan, turn.running == Some(step)));
            let (found, work) = match prospect {
                Some(Prospect::Needless) => (None, 0),
                _ => planning::search(&mut imagination, (prospect == Some(Prospect::Good)).then_some(plan)),
            };
            let bookings = found.as_ref().map(|found| planning::bookings(&mut imagination, found));
            (prospect, found, bookings.unwrap_or_default(), imagination.basis, work + plan.items.len())
        });
        self.world.spend(Budget::Planning, work + 1);
        match (found, prospect) {
            (Some(found), _) => {
                let why = prospect
                    .map_or(turn.why, |old| if old == Prospect::Good { Detail::Outranks } else { Detail::PlanBroken });
                self.announce(turn, &found, why);
                self.graphs().plans[turn.at].chosen = found.chosen;
                let done = found.items.iter().take_while(|item| matches!(item, Item::Method(_))).count();
                self.change(turn, |plan| {
                    (plan.items, plan.done, plan.goal, plan.bookings) = (found.items, done, found.goal, bookings)
                });
            }
            (None, Some(Prospect::Needless)) => self.change(turn, |plan| plan.done = plan.items.len()),
            (None, Some(Prospect::Broken)) => self.clear(turn),
            (None, _) => {}
        }
        self.graphs().plans[turn.at].basis = basis;
        self.graphs().plans[turn.at].stamp = Some(self.stamp(turn));
    }

    fn announce(&mut self, turn: &Turn, found: &Found, why: Detail) {
        let steps = found.items.iter().filter(|item| matches!(item, Item::Step(_))).count();
        let plan = |goal| Word::of("plan", [("goal", Value::Name(goal)), ("count", Value::Number(steps as f64))]);
        let (word, why) = match (&turn.planner.planning, found.items.first()) {
            _ if steps == 0 => return,
            (Planning::Tasks { methods, .. }, Some(&Item::Method(first))) => {
                (plan(methods[usize::from(first)].title), why)
            }
            (Planning::Goals { goals, .. }, _) => (plan(goals[found.goal].name), why),
            (_, Some(&Item::Step(step))) => (
                Word::of("predict", [("option", Value::Name(turn.planner.steps[usize::from(step)].text))]),
                Detail::BestOutcome,
            ),
            _ => return,
        };
        let decision = Decision::Word(word);
        let repeats = |last: &Record| last.decision == decision && self.world.now < last.time + REPEAT_TIME;
        if matches!(why, Detail::BestOutcome) && self.world.state.histories[self.id].last().is_some_and(repeats) {
            return;
        }
        let reason = Reason::comparing(Cause::Graph, found.worth as f32, 0.0).with(why).at(&turn.node.label);
        record(self.world, self.id, decision, reason, None);
    }
}
