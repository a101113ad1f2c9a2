//! Playing a planner's steps in the imagination.

use std::fmt;

use aggrod_content::internals::{Facts, Node, Planner, Planning, Slot, imagined_children};
use aggrod_content::{Formula, Key};
use aggrod_graph::Kind;
use aggrod_graph::plan::tasks::Methods;
use aggrod_graph::plan::{Model, Set};
use glam::Vec3;

use super::{Courses, Imagined};
use crate::store::Basis;
use crate::words::verbs::cooldown_left;
use crate::words::{Blocker, Reading};

/// A longer loop is imagined as so many rounds.
const ROUNDS_MAX: u32 = 8;

/// Why a step would not work.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hitch {
    Unmet(Key),
    Blocked(Blocker),
    /// It is on its cooldown, or has just failed.
    Barred,
    TooSlow,
    Inverted,
}

impl Hitch {
    /// No other step can lift it.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Hitch::Barred | Hitch::Blocked(Blocker::NoSlot(_) | Blocker::Under(_) | Blocker::Locked(..)))
    }
}

impl fmt::Display for Hitch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Hitch::Unmet(condition) => write!(out, "`{condition}` would not hold"),
            Hitch::Blocked(blocker) => blocker.fmt(out),
            Hitch::TooSlow => out.write_str("it would pass its time limit"),
            Hitch::Inverted => out.write_str("what it inverts would hold"),
            Hitch::Barred => out.write_str("it is on its cooldown, or has just failed"),
        }
    }
}

type LastHitch = Option<(Key, Hitch)>;

pub(crate) struct Imagination<'a> {
    pub real: Reading<'a>,
    pub planner: &'a Planner,
    nodes: &'a [Node],
    pub barred: Set,
    pub courses: Courses,
    pub future: usize,
    pub roll: Option<f64>,
    pub chosen: Option<Vec3>,
    /// The step is under way already, so nothing keeps it from starting.
    pub is_under_way: bool,
    /// For finding what else keeps a step from starting.
    pub ignores_conditions: bool,
    pub basis: Basis,
    has_stepped: bool,
    /// A condition has failed after some step.
    pub falls_short: bool,
    /// The slots that the steps so far would take, if those are wanted.
    pub slots: Option<Vec<(Key, u32)>>,
    /// Of the last step.
    pub(super) seconds: f64,
    /// The last step or method that would not work, and why.
    pub last_hitch: LastHitch,
    /// Each method that has lost, with the last hitch by then, if those are wanted.
    pub losers: Option<Vec<(usize, LastHitch)>>,
}

impl<'a> Imagination<'a> {
    pub fn new(real: Reading<'a>, node: &'a Node, planner: &'a Planner, barred: Set) -> Imagination<'a> {
        let nodes = node.planner::<Planner>().map_or(&[][..], |(_, nodes)| nodes);
        let futures = if let Planning::Prediction(prediction) = &planner.planning { prediction.futures } else { 1 };
        let courses =
            || Courses::of(real.mind, futures, &mut real.mind.dice().steady_stream(real.mind.scene.now, "courses"));
        Imagination {
            real,
            planner,
            nodes,
            barred,
            courses: planner.imaginable.has_tally.then(courses).unwrap_or_default(),
            future: 0,
            roll: None,
            chosen: None,
            is_under_way: false,
            ignores_conditions: false,
            basis: Basis::default(),
            has_stepped: false,
            falls_short: false,
            slots: None,
            seconds: 0.0,
            last_hitch: None,
            losers: None,
        }
    }

    /// As things are.
    pub fn start(&self) -> Vec<f64> {
        let (own, real) = (&self.planner.imaginable, &self.real);
        let mut state = Vec::with_capacity(own.first_cooldown() + own.cooldowns.len() + Slot::Damage as usize + 1);
        state.extend(own.variables.iter().map(|&name| real.variable(name)));
        state.extend(own.measures.iter().map(|question| real.measure(question)));
        state.extend(own.cooldowns.iter().map(|&skill| cooldown_left(real.mind, skill) as f64 / 1000.0));
        state.extend(own.has_position.then(|| real.position().to_array().map(f64::from)).into_iter().flatten());
        state.extend(own.has_tally.then_some([0.0; 3]).into_iter().flatten());
        state
    }

    #[inline]
    pub fn read<T>(&self, state: &[f64], read: impl FnOnce(Reading) -> T) -> T {
        let Imagination { future, roll, chosen, .. } = *self;
        let imagined =
            Imagined { imaginable: &self.planner.imaginable, state, courses: &self.courses, future, roll, chosen };
        read(Reading { imagined: Some(&imagined), ..self.real })
    }

    /// Whether a condition would hold if the monster stood elsewhere.
    pub fn holds_at(&self, place: Vec3, condition: &Formula) -> bool {
        let mut state = self.start();
        self.put(place, &mut state);
        self.value(&state, condition) != 0.0
    }

    #[inline]
    pub fn value(&self, state: &[f64], formula: &Formula) -> f64 {
        self.read(state, |reading| reading.value(formula))
    }

    /// What it has changed before a hitch stays changed, as it would.
    pub fn take(&mut self, number: usize, state: &mut [f64]) -> Result<(), Hitch> {
        let (step, is_barred) = (&self.planner.steps[number], self.barred.has(number) && !self.is_under_way);
        self.basis.inputs |= step.inputs;
        self.seconds = 0.0;
        let played = if is_barred { Err(Hitch::Barred) } else { self.play(&self.nodes[number], state) };
        if let Err(hitch) = played {
            self.last_hitch = Some((step.text, hitch));
            match hitch {
                Hitch::Unmet(_) | Hitch::Inverted => self.falls_short |= self.has_stepped,
                _ => self.basis.blocked |= Set::of(number),
            }
            return played;
        }
        self.has_stepped = true;
        for (question, value) in &step.expects {
            let value = self.value(state, value);
            self.planner.imaginable.measure(question).into_iter().for_each(|at| state[at] = value);
        }
        Ok(())
    }

    fn play(&mut self, node: &'a Node, state: &mut [f64]) -> Result<(), Hitch> {
        let children = imagined_children(node);
        match &node.kind {
            Kind::Task(task) => {
                return self.foresee(task, state).or_else(|why| self.unless_under_way(Hitch::Blocked(why)));
            }
            Kind::Check(condition) => self.require(condition, state)?,
            Kind::Gate(gate, _) if let Some(condition) = &gate.condition => self.require(condition, state)?,
            &Kind::Wait { least, most } => self.pass((f64::from(least) + f64::from(most)) / 2000.0, state),
            Kind::Selector(_) if !node.is_planned() => {
                let mut least: Option<Hitch> = None;
                for child in children {
                    let Err(hitch) = self.play(child, state) else { return Ok(()) };
                    least = least.filter(|least| !least.is_lasting() && hitch.is_lasting()).or(Some(hitch));
                }
                return least.map_or(Ok(()), Err);
            }
            Kind::Invert(child) if matches!(child.kind, Kind::Check(_)) && !self.ignores_conditions => {
                return self.play(child, state).map_or(Ok(()), |()| self.unless_under_way(Hitch::Inverted));
            }
            Kind::TimeLimit(limit, child) => {
                let before = self.seconds;
                self.play(child, state)?;
                let is_in_time = (self.seconds - before) * 1000.0 <= f64::from(*limit);
                return if is_in_time { Ok(()) } else { self.unless_under_way(Hitch::TooSlow) };
            }
            Kind::Optional(child) | Kind::Invert(child) => return self.play(child, state).or(Ok(())),
            Kind::Loop(times, child) => {
                (1..times.unwrap_or(1).min(ROUNDS_MAX)).for_each(|_| _ = self.play(child, state))
            }
            _ => {}
        }
        children.iter().try_for_each(|child| self.play(child, state))
    }

    /// A plan counts on its luck. A prediction rolls for it.
    fn require(&self, condition: &Formula, state: &[f64]) -> Result<(), Hitch> {
        let holds = self.read(state, |reading| match self.roll {
            Some(_) => reading.holds(condition),
            None => holds_with_luck(&reading, condition),
        });
        if holds || self.ignores_conditions { Ok(()) } else { self.unless_under_way(Hitch::Unmet(condition.text)) }
    }

    fn unless_under_way(&self, hitch: Hitch) -> Result<(), Hitch> {
        if self.is_under_way { Ok(()) } else { Err(hitch) }
    }
}

/// As it would if each roll in it came out well.
#[inline]
pub(crate) fn holds_with_luck(reading: &Reading, condition: &Formula) -> bool {
    let but_for_luck = || condition.term.parts().into_iter().all(|part| part.is_luck() || part.value(reading) != 0.0);
    reading.holds(condition) || (condition.term.is_luck() && but_for_luck())
}

impl Model for Imagination<'_> {
    fn apply(&mut self, step: usize, state: &mut [f64]) -> Option<f64> {
        let cost = self.planner.steps[step].cost.as_ref().map(|cost| self.value(state, cost));
        self.take(step, state).ok()?;
        Some(cost.unwrap_or(1.0 + self.seconds).max(0.0))
    }
}

impl Methods for Imagination<'_> {
    fn allows(&mut self, number: usize, state: &[f64]) -> bool {
        let Planning::Tasks { methods, .. } = &self.planner.planning else { return false };
        let method = &methods[number];
        self.basis.inputs |= method.inputs;
        let Some(unmet) = method.condition.as_ref().filter(|condition| self.value(state, condition) == 0.0) else {
            return true;
        };
        self.last_hitch = Some((method.title, Hitch::Unmet(unmet.text)));
        self.falls_short |= self.has_stepped;
        self.backs_out_of(number);
        false
    }

    fn backs_out_of(&mut self, method: usize) {
        if let Some(losers) = self.losers.as_mut().filter(|losers| losers.iter().all(|&(other, _)| other != method)) {
            losers.push((method, self.last_hitch));
        }
    }
}
