//! What steps could ever bring about, found without a search by supposing the best of each.

use aggrod_content::internals::{Goal, Planner, Term};
use aggrod_graph::plan::Set;
use smallvec::SmallVec;

use crate::words::Reading;
use crate::words::imagined::{Hitch, Imagination};

/// So many steps back from a goal, it stops looking for the root of the trouble.
const DEPTH_MAX: usize = 8;

pub(super) struct Reach<'a> {
    planner: &'a Planner,
    real: Reading<'a>,
    /// The steps that something other than a condition keeps from starting.
    hitches: SmallVec<[(usize, Hitch); 4]>,
    pub usable: Set,
}

impl<'a> Reach<'a> {
    /// A step is left out for a hitch only if that `counts`.
    pub fn of(imagination: &mut Imagination<'a>, steps: Set, start: &[f64], counts: fn(&Hitch) -> bool) -> Reach<'a> {
        let (planner, real) = (imagination.planner, imagination.real);
        let mut reach = Reach { planner, real, hitches: SmallVec::new(), usable: Set::EMPTY };
        let (mut state, mut changed, mut tried) = (SmallVec::<[f64; 32]>::from_slice(start), Set::EMPTY, Set::EMPTY);
        imagination.ignores_conditions = true;
        imagination.basis.inputs |= steps.iter().map(|step| planner.steps[step].inputs).collect();
        loop {
            let can_be_met = |need: &Term| !reach.is_false(need) || planner.imaginable.read_by(need).meets(changed);
            let is_next = |&step: &usize| !tried.has(step) && planner.steps[step].needs.iter().all(can_be_met);
            let next: Set = steps.iter().filter(is_next).collect();
            if next == Set::EMPTY {
                imagination.ignores_conditions = false;
                return reach;
            }
            tried |= next;
            for step in next.iter() {
                state.copy_from_slice(start);
                match imagination.take(step, &mut state).err().filter(counts) {
                    Some(hitch) => reach.hitches.push((step, hitch)),
                    None => {
                        (reach.usable, changed) = (reach.usable | Set::of(step), changed | planner.steps[step].changes)
                    }
                }
            }
        }
    }

    fn hitch(&self, step: usize) -> Option<Hitch> {
        self.hitches.iter().find(|&&(own, _)| own == step).map(|&(_, hitch)| hitch)
    }

    fn is_false(&self, term: &Term) -> bool {
        term.value(&self.real) == 0.0
    }

    fn changer(&self, term: &Term, mut among: impl Iterator<Item = usize>) -> Option<usize> {
        let read = self.planner.imaginable.read_by(term);
        among.find(|&step| self.planner.steps[step].changes.meets(read))
    }

    fn stays_false(&self, term: &Term) -> bool {
        self.is_false(term) && self.changer(term, self.usable.iter()).is_none()
    }

    pub fn lack<'g>(&self, goal: &'g Goal) -> Option<&'g Term> {
        goal.parts.iter().map(|(part, _)| part).find(|part| self.stays_false(part))
    }

    /// Follows what is false back through the steps that could change it.
    pub fn obstacle(&self, goal: &'a Goal) -> String {
        let Some(mut lack) = self.lack(goal) else {
            return format!("no order of its steps makes `{}` true", goal.want);
        };
        let (steps, mut needed_by) = (&self.planner.steps, String::new());
        for _ in 0..DEPTH_MAX {
            let Some(step) = self.changer(lack, 0..steps.len()) else { break };
            let text = steps[step].text;
            match (steps[step].needs.iter().find(|need| self.stays_false(need)), self.hitch(step)) {
                (Some(need), _) => (lack, needed_by) = (need, format!(", which `{text}` needs")),
                (None, Some(hitch)) => return format!("nothing makes `{lack}` true{needed_by}: at `{text}`, {hitch}"),
                (None, None) => break,
            }
        }
        format!("nothing makes `{lack}` true{needed_by}")
    }
}
