//! Carrying out tasks, and sharing one body among them.

use aggrod_content::internals::{Deed, Footing, Manner, Node, Task};
use aggrod_content::{Action, Rule};
use aggrod_graph::Status;

use super::host::Steering;
use crate::Reason;
use crate::brain::decide::tasks::{self, Move};
use crate::brain::decide::{Intent, escort, rules};
use crate::brain::{act, perceive, ties};
use crate::phase::THINK_PERIOD_MS;
use crate::state::{Hold, Mode, TaskId};

/// Memos of a task that has begun a swing, or a flight or plea, and only waits for its end. No deadline is this late.
const SWUNG: u64 = u64::MAX;
const IN_MODE: u64 = u64::MAX - 1;

impl Steering<'_, '_> {
    pub fn run_at_once(&mut self, node: &Node, task: &Task) -> Status {
        let (id, is_engaged) = (self.id, self.mind().body.mode.is_engaged());
        match &task.deed {
            Deed::Act(rule) if rule.action == Action::Say && self.is_repeating_itself(node) => {}
            Deed::Act(rule) => match rules::check_act(&self.mind(), rule, 1) {
                Ok(target) => self.perform(rule, target, self.reason_for(node, task)),
                Err(_) => return Status::Failure,
            },
            Deed::Set(assignments) => {
                for (name, formula) in assignments {
                    let value = self.read(|reading| reading.value(formula));
                    super::store(self.world, id, *name, value);
                }
            }
            Deed::Fixate(target, duration) => {
                let Some(on) = tasks::enemy_to_fixate(&self.mind(), *target) else { return Status::Failure };
                self.move_dice_on();
                self.world.state.brains[id].fight.hold =
                    Some(Hold { on, until: self.world.now + *duration, is_fixation: true });
                if self.mind().body.target != Some(on) {
                    self.act(Intent::Retarget { target: on, reason: self.reason_for(node, task) });
                }
            }
            Deed::StandDown if is_engaged => self.act(Intent::StandDown(self.reason_for(node, task))),
            Deed::StandDown => {}
            Deed::FindCover(radius) => {
                self.graphs().shelter = escort::find_cover(&self.mind(), *radius);
                return Status::of(self.graphs().shelter.is_some());
            }
            Deed::Part => {
                let reason = self.reason_for(node, task);
                ties::part(self.world, id, reason);
            }
            Deed::Place(placement) => {
                let count = placement.count.as_ref().map_or(1.0, |count| self.read(|reading| reading.value(count)));
                let reason = self.reason_for(node, task);
                return Status::of(act::place(self.world, id, placement, count as u32, reason));
            }
            Deed::Withdraw(group) => {
                let reason = self.reason_for(node, task);
                act::withdraw(self.world, id, *group, reason);
            }
            Deed::Order(order, group) => {
                let reason = self.reason_for(node, task);
                return Status::of(act::give_order(self.world, id, *order, *group, reason));
            }
            Deed::GiveUp if is_engaged => self.gives_up = Some(self.reason_for(node, task)),
            _ => return Status::Failure,
        }
        Status::Success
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
        let is_busy = body.swing.is_some() && !task.deed.changes_mode();
        let is_free = matches!(body.mode, Mode::Idle | Mode::Fighting) && !is_busy;
        if !matches!(*memo, SWUNG | IN_MODE) && !is_taken && is_free {
            (self.world.task, self.world.manner) = (Some(me), task.manner);
            let status = self.go_on(node, task, memo);
            (self.world.task, self.world.manner) = (None, Manner::default());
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

    fn outcome(&mut self, me: TaskId, memo: u64) -> Status {
        let body = &self.world.state.bodies[self.id];
        let (is_swinging, mode) = (body.swing.is_some(), body.mode);
        match memo {
            SWUNG if self.graphs().cut_short == Some(me) => Status::Failure,
            // The referee rules at the end of this tick, and the next node should see what came of it.
            SWUNG if !is_swinging && self.world.state.desk.has_just_heard(self.id, self.world.now) => {
                self.world.wake_at(self.id, self.world.now + 1);
                Status::Running
            }
            SWUNG if !is_swinging || self.graphs().swinger != Some(me) => Status::Success,
            IN_MODE if !matches!(mode, Mode::Fleeing | Mode::Begging) => Status::Success,
            _ => Status::Running,
        }
    }

    fn go_on(&mut self, node: &Node, task: &Task, memo: &mut u64) -> Status {
        let (me, id) = (Some(self.task_at(node)), self.id);
        let footing = task.footing(self.graphs().footing);
        self.take_footing(footing);
        if let Some(engage) = tasks::fight_for(&self.mind(), &task.deed) {
            self.act(engage);
        }
        // One that ends at once leaves the walk of another alone.
        if self.graphs().mover != me && !matches!(tasks::decide(&self.mind(), task, &mut { *memo }), Move::End(_)) {
            super::free_body(self.world, id);
            (self.graphs().mover, self.graphs().footing) = (me, footing);
        }
        match tasks::decide(&self.mind(), task, memo) {
            Move::End(has_succeeded) => return Status::of(has_succeeded),
            Move::Until(time) => self.world.wake_at(id, time),
            Move::Go(None) => {}
            Move::Go(Some(intent)) => {
                if matches!((intent, &task.deed), (Intent::Attack { .. }, Deed::Attack)) {
                    *memo = SWUNG;
                }
                self.act(intent);
            }
            Move::BackOff(to) => self.act(Intent::BackOff { to, reason: self.reason_for(node, task) }),
            Move::Perform(rule, target) => {
                *memo = if rule.action.changes_mode() { IN_MODE } else { SWUNG };
                self.perform(rule, target, self.reason_for(node, task));
            }
        }
        Status::Running
    }

    /// Who is within its reach depends on this.
    fn take_footing(&mut self, footing: Footing) {
        if std::mem::replace(&mut self.graphs().footing, footing) != footing {
            perceive::perceive(self.world, self.id);
        }
    }

    fn act(&mut self, intent: Intent) {
        act::act(self.world, self.id, intent);
    }

    fn perform(&mut self, rule: &Rule, target: crate::EntityId, reason: Reason) {
        self.move_dice_on();
        if let Some((skill, cooldown)) = rule.skill.and_then(|skill| Some((skill, self.mind().skill(skill).cooldown?)))
        {
            let now = self.world.now;
            self.graphs().cooldowns.retain(|&(_, ready_at)| ready_at > now);
            self.graphs().cooldowns.push((skill, now + cooldown));
        }
        act::perform(self.world, self.id, rule, target, reason);
    }

    /// A random target is picked with a copy of the dice.
    fn move_dice_on(&mut self) {
        self.world.state.bodies[self.id].dice.below(1);
    }
}
