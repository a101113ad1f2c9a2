//! Carrying out tasks, and sharing one body among them.

use aggrod_content::internals::{Call, Footing, Node, On, Span, Task, Traits, Verb};
use aggrod_graph::{Host, Status};

use crate::body::{questions, record, runs};
use crate::brain::graphs::host::GraphHost;
use crate::brain::{notice, perceive};
use crate::messages::{Decision, EntityId, Mode, Time};
use crate::senses::Mind;
use crate::store::{THINK_PERIOD_MS, TaskId};
use crate::tactics;
use crate::tactics::{Agent, Intent, moves};
use crate::words::verbs::{self, Attempt, Start, Started, Step};

/// Memos of a task that has begun a swing, or a flight or plea, and only waits for its end. No deadline is this late.
/// Checkpoints hold these.
const SWUNG: u64 = u64::MAX;
pub(crate) const IN_MODE: u64 = u64::MAX - 1;

impl GraphHost<'_, '_> {
    pub fn run_at_once(&mut self, node: &Node, task: &Task) -> Status {
        if matches!(task.call.verb, Verb::Say(_)) && self.is_repeating_itself(node) {
            return Status::Success;
        }
        let checked = self.read(|reading| {
            let is_cooling = task.call.skill.is_some_and(|skill| verbs::is_cooling_down(reading.mind, skill));
            Attempt::now(reading, &task.call, true).check().ok().filter(|_| !is_cooling)
        });
        Status::of(checked.is_some_and(|target| self.start(node, task, Agent::of(self.id), target) != Started::Failed))
    }

    /// `memo` is the id of its question. The answer is what `event` means from then on.
    pub fn run_question(&mut self, node: &Node, task: &Task, memo: &mut u64) -> Status {
        if *memo == 0 && self.run_at_once(node, task) == Status::Failure {
            return Status::Failure;
        }
        let asked = questions::of(&self.world.state.bodies[self.id]);
        let Some(question) = asked.iter().rfind(|question| [0, question.id].contains(memo)) else {
            return Status::Failure;
        };
        *memo = question.id;
        question
            .outcome
            .clone()
            .map_or(Status::Running, |outcome| Status::of(self.event.insert(outcome.into()).trigger.on == On::Answered))
    }

    /// Whether it came to this `say` in its last thought too, as it does before a skill that keeps failing.
    fn is_repeating_itself(&mut self, node: &Node) -> bool {
        let (me, now) = (self.task_at(node), self.world.now);
        let said = &mut self.graphs().said;
        said.retain(|&(_, time)| time + 2 * THINK_PERIOD_MS > now);
        let is_repeat = said.iter().any(|&(task, time)| task == me && time < now);
        said.extend((!said.contains(&(me, now))).then_some((me, now)));
        is_repeat
    }

    pub fn run_bodily(&mut self, node: &Node, task: &Task, memo: &mut u64) -> Status {
        let (me, now) = (self.task_at(node), self.world.now);
        let is_taken = self.graphs().body_taken_at == Some(now);
        let body = &self.world.state.bodies[self.id];
        // A flight breaks off a basic attack, as a rule's does.
        let is_busy = body.swing.is_some() && task.call.word.span != Span::Mode;
        let is_free = matches!(body.mode, Mode::Idle | Mode::Fighting) && !is_busy;
        if !matches!(*memo, SWUNG | IN_MODE) && !is_taken && is_free {
            let status = self.go_on(node, task, memo);
            if status != Status::Running {
                return status;
            }
        }
        let status = self.outcome(me, *memo);
        if status == Status::Running {
            self.graphs().body_taken_at = Some(now);
        }
        status
    }

    /// Whether a running task just fights on, or waits for the end of its own swing. That end is then a deadline.
    pub fn only_waits(&mut self, node: &Node, task: &Task, memo: u64) -> bool {
        let me = Some(self.task_at(node));
        let swing = self.world.state.bodies[self.id].swing;
        match swing.filter(|_| memo == SWUNG && task.call.word.is_bodily() && self.graphs().swinger == me) {
            Some(swing) => {
                self.wake_at(swing.ends_at);
                true
            }
            None => {
                memo != SWUNG && matches!(task.call.verb, Verb::Fight(_) | Verb::Attack(_)) && self.graphs().mover == me
            }
        }
    }

    fn outcome(&mut self, me: TaskId, memo: u64) -> Status {
        let body = &self.world.state.bodies[self.id];
        let (is_swinging, mode) = (body.swing.is_some(), body.mode);
        match memo {
            SWUNG if self.graphs().cut_short == Some(me) => Status::Failure,
            // The referee rules at the end of this tick, and the next node should see what came of it.
            SWUNG if !is_swinging && self.world.state.requests.has_just_heard(self.id, self.world.now) => {
                self.world.wake_at(self.id, self.world.now + 1);
                Status::Running
            }
            SWUNG if !is_swinging || self.graphs().swinger != Some(me) => Status::Success,
            IN_MODE if !matches!(mode, Mode::Fleeing | Mode::Begging) => Status::Success,
            _ => Status::Running,
        }
    }

    fn go_on(&mut self, node: &Node, task: &Task, memo: &mut u64) -> Status {
        let (me, id, now) = (Some(self.task_at(node)), self.id, self.world.now);
        let agent = Agent { id, task: me, manner: task.manner };
        let footing = task.footing(self.graphs().footing);
        self.take_footing(footing);
        if let Some(engage) = fight_for(&self.mind(), &task.call) {
            tactics::act(self.world, agent, engage);
        }
        // One that ends at once leaves the walk of another alone.
        if self.graphs().mover != me && !matches!(self.step(task, now, &mut { *memo }), Step::End(_)) {
            runs::free_body(self.world, id);
            let graphs = self.graphs();
            (graphs.mover, graphs.mover_since, graphs.footing) = (me, now, footing);
        }
        let is_mover = self.graphs().mover == me;
        let since = if is_mover { self.graphs().mover_since } else { now };
        match self.step(task, since, memo) {
            Step::End(has_succeeded) => {
                if is_mover {
                    self.graphs().mover_since = now;
                }
                return Status::of(has_succeeded);
            }
            Step::Until(time) => self.wake_at(time),
            Step::Go(None) => {}
            Step::Go(Some(intent)) => {
                self.is_steady &= intent.is_routine();
                tactics::act(self.world, agent, intent);
            }
            Step::Swing(attack) => {
                *memo = SWUNG;
                tactics::act(self.world, agent, attack);
            }
            Step::Decide(word, intent) => {
                let reason = self.reason_for(node, task);
                record(self.world, id, Decision::Word(word), reason, None);
                tactics::act(self.world, agent, intent);
            }
            Step::BackOff(to) => {
                let reason = self.reason_for(node, task);
                moves::back_off(self.world, agent, to, reason);
            }
            Step::Start(target) => {
                *memo = if task.call.word.span == Span::Mode { IN_MODE } else { SWUNG };
                _ = self.start(node, task, agent, target);
            }
        }
        Status::Running
    }

    fn step(&self, task: &Task, since: Time, memo: &mut u64) -> Step {
        let (call, is_repeat) = (&*task.call, true);
        self.read(|reading| {
            verbs::behaviour(call).step(reading.mind, &Attempt { reading, call, is_repeat, since }, memo)
        })
    }

    /// Who is within its reach depends on this.
    fn take_footing(&mut self, footing: Footing) {
        if std::mem::replace(&mut self.graphs().footing, footing) != footing {
            perceive::perceive(self.world, self.id);
        }
    }

    fn start(&mut self, node: &Node, task: &Task, agent: Agent, target: EntityId) -> Started {
        let (call, speaks) = (&*task.call, task.call.word.is(Traits::SPEAKS));
        // A guard with `roll` reads the dice, so the order of these three lines shows in reasons.
        self.move_dice_on(call.target.is_some() && !speaks);
        let reason = self.reason_for(node, task);
        self.move_dice_on(speaks);
        if let Some((skill, cooldown)) = call.skill.and_then(|skill| Some((skill, self.mind().skill(skill).cooldown?)))
        {
            let now = self.world.now;
            self.graphs().cooldowns.retain(|&(_, ready_at)| ready_at > now);
            self.graphs().cooldowns.push((skill, now + cooldown));
        }
        let started =
            Start { agent, call, target, reason, events: self.events, event: self.event.as_deref(), trigger: None }
                .run(self.world);
        self.gives_up = self.gives_up.or((started == Started::GivesUp).then_some(reason));
        started
    }

    /// A random target is picked with a copy of the dice.
    fn move_dice_on(&mut self, is_needed: bool) {
        if is_needed {
            self.world.state.dice[self.id].below(1);
        }
    }
}

/// A calm monster's task that needs an enemy starts a fight, as its temperament allows.
fn fight_for(mind: &Mind, call: &Call) -> Option<Intent> {
    let is_free = mind.body.mode == Mode::Idle && mind.brain.may_start_fight(mind.scene.now);
    (is_free && verbs::behaviour(call).seeks_enemy(mind, call)).then(|| notice::enemy(mind))?
}
