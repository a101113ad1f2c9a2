//! Every key of a graph's file. The reader, the JSON Schema and the reference page all go by these lists.

use std::sync::LazyLock;

use crate::schema::*;
use crate::words::{Parameter, Takes, Traits, VERBS, VerbWord};
use crate::{Abort, Curve, Ending, Finish, Runs};

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// The key stands alone.
    Nothing,
    Cell(Kind),
    /// Of a verb.
    Argument(Takes),
    Formula,
    Node,
    Nodes,
    /// Seconds, or the least and the most.
    Span,
    /// A count, or `forever`.
    Times,
    Score,
    /// Plain values by name.
    Values,
    States,
    /// Lists of methods by name.
    Tasks,
    /// One, or a list.
    Places,
    /// A list of maps with these keys.
    List(&'static [Field]),
}

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub is_required: bool,
    pub about: &'static str,
}

/// A kind of node: its own key, which may stand alone unless its value is required, and the keys that go with it.
#[derive(Clone, Copy)]
pub(crate) struct Form(pub Field, pub &'static [Field]);

const fn needs(name: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { name, shape, is_required: true, about }
}

const fn may(name: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { name, shape, is_required: false, about }
}

const fn cell(column: Column) -> Shape {
    Shape::Cell(column.kind)
}

pub(crate) const SECONDS: Kind = seconds(0.0, SECONDS_MAX).kind;
pub(crate) const TIMES: Kind = whole(1, 10_000).kind;
const TIME: Shape = Shape::Cell(SECONDS);
const INTERVAL: Shape = cell(seconds(0.1, SECONDS_MAX));
const FLAG: Shape = Shape::Cell(Kind::Flag);
const ANY_NUMBER: Shape = cell(number(-1e9, 1e9, "%"));

pub(crate) const FILE: &[Field] = &[
    may("about", cell(text()), "What it is for."),
    may("runs", cell(choice::<Runs>()), "When it steers a monster whose `graph` or pattern it is. Blank: `in_fights`."),
    may("variables", Shape::Values, "Each one's value at the start: a number, or `yes` or `no` for a flag."),
    may(
        "parameters",
        Shape::Values,
        "For a graph that others `use`: each one's default, or nothing if it must be given.",
    ),
    needs("do", Shape::Node, "The root."),
];

/// In the order in which they wrap a node, outermost first.
pub(crate) const DECORATORS: &[Field] = &[
    may("optional", FLAG, "It succeeds however it ends, and if it does not start."),
    may("if", Shape::Formula, "It starts only while this holds, and otherwise fails."),
    may("cooldown", INTERVAL, "It fails for this long after it has ended or been aborted."),
    may("abort", cell(choice::<Abort>()), "What a change in `if` or `cooldown` aborts. Blank: `none`."),
    may("invert", FLAG, "Success becomes failure, and failure success."),
    may("time_limit", INTERVAL, "After this long it is aborted, and fails."),
    may("services", Shape::List(SERVICE), "What is done at intervals for as long as it runs."),
    may("loop", Shape::Times, "It runs so many times, whatever the results, and reports the last."),
    may("name", cell(text()), "What `why` and diagrams call it."),
    may("motion", cell(id()), "For every walk under it, such as `05_run`."),
    may("speed", cell(multiple()), "For every walk under it, as a share of the usual."),
    may("hold_ground", FLAG, "Attacks and skills under it are made from where it stands, and fail out of range."),
];

pub(crate) const WEIGHT: Field = may("weight", Shape::Cell(TIMES), "For a child of `random`. Blank: 1.");
pub(crate) const SCORE: Field = needs(
    "score",
    Shape::Score,
    "For a child of `utility`: a formula, a response curve, or a list of them to multiply.",
);

pub(crate) const SERVICE: &[Field] = &[
    needs("every", INTERVAL, "The first time is whenever its node starts."),
    needs("do", Shape::Node, "It must take no time."),
];

pub(crate) const RESPONSE: &[Field] = &[
    needs("of", Shape::Formula, "The number that is weighed."),
    needs("from", ANY_NUMBER, "The value that scores 0."),
    needs("to", ANY_NUMBER, "The value that scores 1. It may be the lower."),
    may(
        "curve",
        cell(choice::<Curve>()),
        "The shape between the two; `smooth` is 3x² − 2x³, and `step` is 0 until `to`. Blank: `linear`.",
    ),
];

pub(crate) const STATE: &[Field] = &[
    may("enter", Shape::Node, "Runs once, and must take no time."),
    may("do", Shape::Node, "Repeats for as long as the state lasts."),
    may("next", Shape::List(TRANSITION), "The first transition that holds is taken."),
    may("end", cell(choice::<Ending>()), "Entering this state ends the machine, with `success` or `failure`."),
];

pub(crate) const TRANSITION: &[Field] = &[
    needs("to", cell(id()), "A state of the same machine, which may be this one."),
    may("if", Shape::Formula, "This holds."),
    may("for", INTERVAL, "It has held for this long without a break, within this state."),
    may("after", TIME, "The state has lasted this long."),
    may("result", cell(choice::<Ending>()), "The state's `do` has just ended so."),
    may("do", Shape::Node, "Runs on the way, and must take no time."),
];

pub(crate) const GOAL: &[Field] = &[
    needs("want", Shape::Formula, "What it is to make true."),
    may("name", cell(text()), "What `why` calls it. Blank: its `want`."),
    may("if", Shape::Formula, "It counts only while this holds."),
    may(
        "priority",
        Shape::Formula,
        "A number. The highest comes first, and one of 0 or less does not count. Blank: 1.",
    ),
];

pub(crate) const METHOD: &[Field] = &[
    needs("do", Shape::Nodes, "Its steps, in order. `task: NAME` stands for another task."),
    may("name", cell(text()), "What `why` calls it. Blank: its number."),
    may("if", Shape::Formula, "It is taken only if this holds, as things would be by then."),
];

pub(crate) const SUBTASK: Field = needs("task", cell(id()), "In a method: a task of the same planner.");
pub(crate) const EFFECTS: Field = may(
    "effects",
    Shape::Values,
    "For a planner's step: formulas by name. Variables are set as it succeeds, and measures only imagined.",
);
pub(crate) const COST: Field =
    may("cost", Shape::Formula, "For one of the `steps` of `goals`. Blank: 1, plus the seconds that it should take.");
pub(crate) const AMONG: Field = may(
    "among",
    Shape::Places,
    "For an option of `predict`: the places that `chosen` can be. Blank: where enemies will be.",
);
/// What a parent reads from a child.
pub(crate) const FOR_PARENTS: &[Field] = &[WEIGHT, SCORE, EFFECTS, COST, AMONG];
const OTHERWISE: Field =
    may("otherwise", Shape::Node, "Repeats while there is no plan. Without it, the node then fails.");

pub(crate) const STRUCTURE: &[Form] = &[
    Form(needs("selector", Shape::Nodes, "Runs its children in order until one succeeds. Fails if all fail."), &[]),
    Form(needs("sequence", Shape::Nodes, "Runs its children in order until one fails. A bare list is one too."), &[]),
    Form(
        needs("simple_parallel", Shape::Node, "Runs this main node beside a background, and reports its result."),
        &[
            needs("background", Shape::Node, "Repeats while the main node runs."),
            may("finish", cell(choice::<Finish>()), "`immediate` then aborts the background; `delayed` waits for it."),
        ],
    ),
    Form(needs("random", Shape::Nodes, "Runs one child by `weight`, of those whose `if` and `cooldown` allow."), &[]),
    Form(
        needs("utility", Shape::Nodes, "Runs the child with the best `score` above 0, and keeps scoring."),
        &[may("margin", cell(number(0.0, 1e9, "")), "By how much another must beat the running one. Blank: 0.1.")],
    ),
    Form(needs("states", Shape::States, "A state machine, which starts in its first state."), &[]),
    Form(
        needs("tasks", Shape::Tasks, "Plans its first task by [breaking it down](planning.md#tasks), and does that."),
        &[OTHERWISE],
    ),
    Form(
        needs(
            "goals",
            Shape::List(GOAL),
            "Finds the cheapest plan for the most pressing [goal](planning.md#goals), and does that.",
        ),
        &[
            needs("steps", Shape::Nodes, "What plans are made of."),
            may(
                "margin",
                cell(number(0.0, 1e9, "")),
                "By how much another goal's priority must beat the present one's. Blank: 0.",
            ),
            OTHERWISE,
        ],
    ),
    Form(
        needs("predict", Shape::Nodes, "[Plays each option ahead](planning.md#prediction), and runs the best."),
        &[
            needs("outcome", Shape::Formula, "A number for how good things would then be."),
            may("ahead", cell(whole(1, 6)), "How many options it plays in a row. Blank: 1."),
            may("futures", cell(whole(1, 64)), "In how many futures, each with its own luck. Blank: 8."),
            may("at_least", ANY_NUMBER, "With no outcome this good, there is no plan."),
            OTHERWISE,
        ],
    ),
    Form(needs("layers", Shape::Nodes, "Repeats its children side by side, and never ends."), &[]),
    Form(
        needs("use", cell(reference("graphs")), "Another graph, in this place."),
        &[may("with", Shape::Values, "Its parameters, each of which replaces `$NAME` in it.")],
    ),
    Form(needs("do", Shape::Node, "This node, to put decorators around it in another order."), &[]),
    Form(needs("check", Shape::Formula, "Succeeds if this holds, and otherwise fails."), &[]),
    Form(needs("wait", Shape::Span, "Succeeds after this long. It leaves the body to others."), &[]),
    Form(needs("wait_until", Shape::Formula, "Succeeds once this holds."), &[]),
    Form(may("succeed", Shape::Nothing, "Succeeds."), &[]),
    Form(may("fail", Shape::Nothing, "Fails."), &[]),
];

/// A node for each verb. The verb's first argument stands after its own key.
fn verb_form(verb: &VerbWord) -> Form {
    let field = |parameter: &Parameter| Field {
        name: parameter.name,
        shape: Shape::Argument(parameter.takes),
        is_required: parameter.blank == Blank::Error,
        about: parameter.about.trim(),
    };
    let mut fields = verb.parameters.iter().map(field);
    let own =
        Field { name: verb.name, about: verb.about.trim(), ..fields.next().unwrap_or(may("", Shape::Nothing, "")) };
    let line = may("line", cell(reference("lines")), "Spoken as it acts.");
    let line = (verb.is(Traits::SPEAKS) && verb.parameter(line.name).is_none()).then_some(line);
    Form(own, fields.chain(line).collect::<Vec<_>>().leak())
}

pub(crate) fn all_forms() -> std::slice::Iter<'static, Form> {
    static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
        let verbs = VERBS.iter().filter(|verb| !verb.is(Traits::ROWS_ONLY));
        STRUCTURE.iter().copied().chain(verbs.map(|verb| verb_form(verb))).collect()
    });
    FORMS.iter()
}

impl Shape {
    /// How a value of this shape is read, if it is one cell.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Shape::Cell(kind) | Shape::Argument(Takes::Name(kind)) => Some(kind),
            _ => None,
        }
    }
}
