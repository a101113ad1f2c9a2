//! A hierarchical task network: each task is done by the first of its methods that leads to a whole plan.

use std::ops::Range;

use super::{Model, NoPlan};

/// A plan has at most so many methods and steps, which bounds recursion.
pub const ITEMS_MAX: usize = 128;

#[derive(Debug, Default)]
pub struct Network {
    /// The methods of each task, in order. The first task is the one to do.
    pub tasks: Vec<Range<usize>>,
    pub methods: Vec<Vec<Part>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Step(usize),
    Task(usize),
}

/// A plan is a list of these, in which each method stands before what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Method(u8),
    Step(u8),
}

pub trait Methods: Model {
    fn allows(&mut self, method: usize, state: &[f64]) -> bool;

    /// No plan goes on from a method that it has allowed.
    fn backs_out_of(&mut self, _method: usize) {}
}

/// Whether the first plan takes an earlier method where the two first differ.
pub fn outranks(one: &[Item], other: &[Item]) -> bool {
    matches!(one.iter().zip(other).find(|(a, b)| a != b), Some((Item::Method(a), Item::Method(b))) if a < b)
}

/// `work` is what it may still do, and goes down by one for each method or step that is tried.
pub fn first_plan(
    model: &mut impl Methods,
    network: &Network,
    start: &[f64],
    work: &mut usize,
) -> Result<Vec<Item>, NoPlan> {
    let mut search = Search { model, network, width: start.len(), states: start.to_vec(), items: Vec::new(), work };
    match search.finish(&Agenda { parts: &[Part::Task(0)], after: None })? {
        true => Ok(search.items),
        false => Err(NoPlan::Impossible),
    }
}

/// What is left of one method, and of those around it.
struct Agenda<'a> {
    parts: &'a [Part],
    after: Option<&'a Agenda<'a>>,
}

struct Search<'a, M> {
    model: &'a mut M,
    network: &'a Network,
    width: usize,
    /// The one at the start, and the one after each step so far.
    states: Vec<f64>,
    items: Vec<Item>,
    work: &'a mut usize,
}

impl<M: Methods> Search<'_, M> {
    /// Adds the rest of the plan, or else changes nothing.
    fn finish(&mut self, mut agenda: &Agenda) -> Result<bool, NoPlan> {
        while let ([], Some(after)) = (agenda.parts, agenda.after) {
            agenda = after;
        }
        let Some((&part, parts)) = agenda.parts.split_first() else { return Ok(true) };
        let (rest, at) = (Agenda { parts, after: agenda.after }, self.states.len() - self.width);
        match part {
            _ if self.items.len() == ITEMS_MAX => Ok(false),
            Part::Step(step) => {
                self.spend()?;
                self.states.extend_from_within(at..);
                let is_done = self.model.apply(step, &mut self.states[at + self.width..]).is_some()
                    && self.finish_with(Item::Step(step as u8), &rest)?;
                self.states.truncate(at + self.width);
                Ok(is_done)
            }
            Part::Task(task) => {
                for method in self.network.tasks[task].clone() {
                    self.spend()?;
                    if self.model.allows(method, &self.states[at..]) {
                        let inner = Agenda { parts: &self.network.methods[method], after: Some(&rest) };
                        if self.finish_with(Item::Method(method as u8), &inner)? {
                            return Ok(true);
                        }
                        self.model.backs_out_of(method);
                    }
                }
                Ok(false)
            }
        }
    }

    fn finish_with(&mut self, item: Item, rest: &Agenda) -> Result<bool, NoPlan> {
        self.items.push(item);
        let is_done = self.finish(rest)?;
        if !is_done {
            self.items.pop();
        }
        Ok(is_done)
    }

    fn spend(&mut self) -> Result<(), NoPlan> {
        *self.work = self.work.checked_sub(1).ok_or(NoPlan::TooHard)?;
        Ok(())
    }
}
