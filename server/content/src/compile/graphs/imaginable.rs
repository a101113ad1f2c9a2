//! Works out what a planner's steps read and change.

use std::sync::Arc;

use aggrod_graph::Kind;
use aggrod_graph::plan::Set;

use crate::formula::{Operator, Term};
use crate::graph::Node;
use crate::graph::plan::{Goal, Imaginable, PlanStep, Planner, Planning};
use crate::words::{Call, Foreseen, Measure, Question};
use crate::{Formula, Skill};

/// The parts of a step's node that are imagined.
#[derive(Default)]
struct Contents<'a> {
    calls: Vec<Arc<Call>>,
    conditions: Vec<&'a Formula>,
    waits: bool,
}

impl<'a> Contents<'a> {
    fn add(&mut self, node: &'a Node) {
        match &node.kind {
            Kind::Task(task) => self.calls.push(task.call.clone()),
            Kind::Check(condition) => self.conditions.push(condition),
            Kind::Gate(gate, _) => self.conditions.extend(&gate.condition),
            Kind::Wait { .. } => self.waits = true,
            _ => {}
        }
        crate::graph::plan::imagined_children(node).iter().for_each(|child| self.add(child));
    }
}

fn needs_of(node: &Node) -> Vec<Term> {
    let parts = |formula: &Formula| {
        formula.term.parts().into_iter().filter(|part| !part.is_luck()).cloned().collect::<Vec<_>>()
    };
    match &node.kind {
        Kind::Check(condition) => parts(condition),
        Kind::Gate(gate, child) => gate.condition.iter().flat_map(parts).chain(needs_of(child)).collect(),
        Kind::Sequence(children) => children.first().map(needs_of).unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn formulas_of<'a>(step: &'a PlanStep, contents: &Contents<'a>) -> Vec<&'a Formula> {
    let own = step.cost.iter().chain(step.expects.iter().map(|(_, value)| value));
    own.chain(contents.conditions.iter().copied()).chain(step.calls.iter().flat_map(|call| call.formulas())).collect()
}

/// `None` if it is beyond a limit.
pub(super) fn complete(
    mut planning: Planning,
    mut steps: Vec<PlanStep>,
    nodes: &[Node],
    skills: &[Skill],
) -> Option<Planner> {
    let mut contents: Vec<_> = nodes.iter().map(|_| Contents::default()).collect();
    for ((step, node), own) in steps.iter_mut().zip(nodes).zip(&mut contents) {
        own.add(node);
        (step.calls, step.needs) = (std::mem::take(&mut own.calls), needs_of(node));
    }
    let mut formulas: Vec<_> = steps.iter().zip(&contents).flat_map(|(step, own)| formulas_of(step, own)).collect();
    match &planning {
        Planning::Tasks { methods, .. } => formulas.extend(methods.iter().flat_map(|method| &method.condition)),
        Planning::Goals { goals, .. } => formulas.extend(goals.iter().map(|goal| &goal.want)),
        Planning::Prediction(prediction) => formulas.push(&prediction.outcome),
    }
    let has_luck = formulas.iter().any(|formula| formula.term.is_luck());
    let mut imaginable = imaginable(&steps, &formulas, skills)?;
    imaginable.has_tally |= matches!(planning, Planning::Prediction(_));
    let (mut inputs, mut stated) = (Inputs::default(), Vec::new());
    for (step, own) in steps.iter_mut().zip(&contents) {
        let formulas = formulas_of(step, own);
        let reads = formulas.iter().map(|formula| imaginable.read_by(&formula.term)).collect::<Set>();
        let watched = inputs.of(own.conditions.iter().copied())?
            | inputs.variables_in(formulas.into_iter().map(|formula| &*formula.term))?;
        (step.inputs, step.reads) = (watched, reads);
        step.changes = step
            .expects
            .iter()
            .filter_map(|(question, _)| imaginable.measure(question))
            .chain(own.waits.then_some(Imaginable::TIME))
            .collect();
        for (call, number) in step.calls.iter().zip(1..) {
            let (reads, changes) = touched_by(call, &imaginable, skills);
            (step.reads, step.changes) = (step.reads | reads, step.changes | changes);
            if number < step.calls.len() || !step.ends_with_effects {
                step.changes_early |= changes;
            }
        }
        stated.push(reads);
    }
    match &mut planning {
        Planning::Tasks { methods, .. } => methods
            .iter_mut()
            .try_for_each(|method| inputs.of(method.condition.iter()).map(|own| method.inputs = own))?,
        Planning::Goals { goals, .. } => {
            for goal in goals {
                goal.inputs = inputs.of([&goal.want].into_iter())?;
                prepare(goal, &steps, &stated, &imaginable);
            }
        }
        Planning::Prediction(prediction) => prediction.has_luck = has_luck,
    }
    // A resource changes all the time, and is watched by the casts that it pays for.
    let measures = imaginable.measures.iter().filter(|question| question.measure != Measure::Resource);
    let amounts = measures.map(|&question| inputs.add(&Term::Measure(question))).collect::<Option<_>>()?;
    let goals = if let Planning::Goals { goals, .. } = &planning { &goals[..] } else { &[] };
    let of_goals = goals.iter().flat_map(|goal| [&goal.want].into_iter().chain(&goal.condition).chain(&goal.priority));
    let reads = inputs.0.iter().chain(of_goals.map(|formula| &*formula.term)).map(Term::reads).collect();
    Some(Planner { planning, steps, imaginable, inputs: inputs.0, amounts, reads })
}

fn skill_of<'a>(call: &Call, skills: &'a [Skill]) -> Option<&'a Skill> {
    skills.get(call.skill? as usize)
}

fn imaginable(steps: &[PlanStep], formulas: &[&Formula], skills: &[Skill]) -> Option<Imaginable> {
    let (mut own, calls) = (Imaginable::default(), || steps.iter().flat_map(|step| &step.calls));
    let asked = || formulas.iter().flat_map(|formula| formula.questions()).copied();
    let mut questions: Vec<_> = steps.iter().flat_map(|step| &step.expects).map(|&(question, _)| question).collect();
    questions
        .extend(asked().filter(|question| calls().any(|call| call.alters(skill_of(call, skills), question).is_some())));
    for call in calls() {
        if let Foreseen::Set(values) = call.foreseen() {
            values.iter().for_each(|value| add_once(&mut own.variables, value.variable));
        }
        if let Some((index, skill)) = call.skill.zip(skill_of(call, skills)) {
            skill.cooldown.iter().for_each(|_| add_once(&mut own.cooldowns, index));
            questions.extend(skill.prices.iter().map(|&(id, _)| Question::about_itself(Measure::Resource, id)));
        }
        own.has_position |= call.foreseen().moves();
    }
    for question in questions {
        own.measures.extend(own.measure(&question).is_none().then_some(question));
        (own.first_cooldown() <= Imaginable::VALUES_MAX).then_some(())?;
    }
    own.has_tally = asked().any(|question| question.measure.is_tally());
    (own.first_cooldown() <= Imaginable::VALUES_MAX).then_some(own)
}

fn add_once<T: PartialEq>(all: &mut Vec<T>, item: T) {
    if !all.contains(&item) {
        all.push(item);
    }
}

/// What a verb reads and changes by itself, apart from its formulas.
fn touched_by(call: &Call, imaginable: &Imaginable, skills: &[Skill]) -> (Set, Set) {
    let (skill, foreseen) = (skill_of(call, skills), call.foreseen());
    let altered = imaginable.measures.iter().filter(|question| call.alters(skill, question).is_some());
    let mut both: Set = altered.filter_map(|question| imaginable.measure(question)).collect();
    if foreseen.moves() {
        both |= Set::of(Imaginable::POSITION) | Set::of(Imaginable::TIME);
    }
    let mut changes = both;
    if matches!(foreseen, Foreseen::Stand(_)) {
        changes |= Set::of(Imaginable::TIME);
    }
    if let Foreseen::Set(values) = foreseen {
        changes |= values.iter().filter_map(|value| imaginable.variable(value.variable)).collect();
    }
    (if call.picks().any(|pick| pick.formulas().next().is_some()) { Set::ALL } else { both }, changes)
}

/// Leaves out the steps that are of no use to it, and shares the least cost of each of the others among the parts that it can change.
///
/// `stated` is what each step's formulas read. A step with `effects` is not taken just for the place, time or resources that another's
/// verbs depend on, or a monster would fetch weapon after weapon while it waits for a cooldown.
fn prepare(goal: &mut Goal, steps: &[PlanStep], stated: &[Set], imaginable: &Imaginable) {
    let changing = |read: Set| (0..steps.len()).filter(move |&step| steps[step].changes.meets(read));
    let is_meant_for = |step: &PlanStep, read: Set| {
        let mut expected = step.expects.iter().filter_map(|(question, _)| imaginable.measure(question));
        (!step.ends_with_effects && step.expects.is_empty()) || expected.any(|at| read.has(at))
    };
    goal.steps = changing(imaginable.read_by(&goal.want.term)).collect::<Set>().grown(|known| {
        let all: Set = known.iter().map(|step| steps[step].reads).collect();
        let by_the_way = changing(all).filter(|&step| is_meant_for(&steps[step], all));
        changing(known.iter().map(|step| stated[step]).collect()).chain(by_the_way).collect()
    });
    let parts: Vec<_> = goal.want.term.parts().into_iter().map(|part| (part, imaginable.read_by(part))).collect();
    let share = |step: usize| {
        let least =
            steps[step].cost.as_ref().map_or(1.0, |cost| if let Term::Number(cost) = *cost.term { cost } else { 0.0 });
        least / parts.iter().filter(|(_, read)| steps[step].changes.meets(*read)).count() as f64
    };
    goal.parts = parts
        .iter()
        .map(|&(part, read)| (part.clone(), changing(read).map(share).fold(f64::INFINITY, f64::min)))
        .collect();
}

/// A variable is watched by its value, and a measure by whether each comparison with it holds.
#[derive(Default)]
struct Inputs(Vec<Term>);

impl Inputs {
    fn of<'a>(&mut self, conditions: impl Iterator<Item = &'a Formula>) -> Option<Set> {
        conditions.map(|condition| self.tests_in(&condition.term)).collect()
    }

    fn tests_in(&mut self, term: &Term) -> Option<Set> {
        if let Term::Apply(Operator::And | Operator::Or | Operator::Not, terms) = term {
            return terms.iter().map(|term| self.tests_in(term)).collect();
        }
        let is_test = !term.is_luck() && term.all().any(|part| matches!(part, Term::Measure(_) | Term::Event(_)));
        Some(if is_test { self.add(term)? } else { Set::EMPTY } | self.variables_in([term].into_iter())?)
    }

    fn variables_in<'a>(&mut self, terms: impl Iterator<Item = &'a Term>) -> Option<Set> {
        terms.flat_map(Term::all).filter(|term| matches!(term, Term::Variable(_))).map(|term| self.add(term)).collect()
    }

    fn add(&mut self, term: &Term) -> Option<Set> {
        add_once(&mut self.0, term.clone());
        self.0.iter().take(Set::SIZE).position(|own| own == term).map(Set::of)
    }
}
