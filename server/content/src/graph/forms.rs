//! Every key of a graph's file. The reader, the JSON Schema and the reference page all go by these lists.

use crate::schema::*;
use crate::{Abort, Curve, Ending, Finish, Order, Runs, Target};

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// The key stands alone.
    Nothing,
    Cell(Kind),
    /// As this column of `rules`.
    Rule(&'static str),
    Formula,
    Node,
    Nodes,
    /// Seconds, or the least and the most.
    Span,
    /// A count, or `forever`.
    Times,
    Goal,
    Score,
    /// Plain values by name.
    Values,
    States,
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

const fn column(name: &'static str, about: &'static str) -> Field {
    may(name, Shape::Rule(name), about)
}

pub(crate) const SECONDS: Kind = seconds(0.0, SECONDS_MAX).kind;
pub(crate) const TIMES: Kind = whole(1, 10_000).kind;
const TIME: Shape = Shape::Cell(SECONDS);
const INTERVAL: Shape = cell(seconds(0.1, SECONDS_MAX));
const DISTANCE: Shape = cell(metres(0.1, 200.0));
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

const LINE: Field = column("line", "Spoken as it acts.");
const CAST: &[Field] = &[column("target", "Whom it is used on."), LINE];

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

/// The actions of rules. A key's own value is the column named by its shape.
pub(crate) const ACTIONS: &[Form] = &[
    Form(needs("skill", Shape::Rule("skill"), "Moves into range of its target, and casts."), CAST),
    Form(needs("heal", Shape::Rule("skill"), "The same, but fails at full HP."), CAST),
    Form(needs("buff", Shape::Rule("skill"), "The same, but fails while the status lasts."), CAST),
    Form(needs("debuff", Shape::Rule("skill"), "As `buff`, on an enemy."), CAST),
    Form(
        may(
            "flee",
            Shape::Rule("duration"),
            "Flees for this long. Fails if it is cornered, or no enemy is within 20 m.",
        ),
        &[LINE],
    ),
    Form(may("hide", Shape::Rule("duration"), "Hides for this long."), &[LINE]),
    Form(needs("beg", Shape::Rule("line"), "Begs with this line."), &[column("duration", "For how long.")]),
    Form(
        needs("summon", Shape::Rule("summon"), "Brings this monster."),
        &[column("count", "How many."), column("radius", "How far away."), column("duration", "For how long."), LINE],
    ),
    Form(
        may("call_help", Shape::Rule("radius"), "Calls kin within this distance."),
        &[column("count", "How many at most."), column("duration", "The time until they join."), LINE],
    ),
    Form(needs("say", Shape::Rule("line"), "Says this line."), &[]),
    Form(needs("emote", Shape::Rule("emote"), "Shows this emote."), &[LINE]),
    Form(
        may("teleport", Shape::Rule("radius"), "Leaves its fight for a place at random, within this distance."),
        &[LINE],
    ),
    Form(
        may(
            "recall",
            Shape::Rule("radius"),
            "Brings its summons to within this distance. Fails with none farther off.",
        ),
        &[LINE],
    ),
    Form(needs("signal", Shape::Rule("signal"), "Signals its allies."), &[column("radius", "How far."), LINE]),
    Form(needs("set_phase", Shape::Rule("phase"), "Enters this phase."), &[LINE]),
    Form(needs("open_door", Shape::Rule("door"), "Opens this door."), &[LINE]),
    Form(needs("close_door", Shape::Rule("door"), "Closes this door."), &[LINE]),
];

pub(crate) const TASKS: &[Form] = &[
    Form(may("fight", Shape::Nothing, "Fights by its style, without end. Fails with nobody to fight."), &[]),
    Form(may("attack", Shape::Nothing, "Moves into range, and makes one basic attack when its interval allows."), &[]),
    Form(may("idle", Shape::Nothing, "Does what a calm monster with no graph does. Fails in a fight."), &[]),
    Form(may("chase", DISTANCE, "Runs until its target is this near, or else in range."), &[]),
    Form(may("back_off", DISTANCE, "Runs to this far from its target, or else to `keep_distance`."), &[]),
    Form(
        needs(
            "move_to",
            Shape::Goal,
            "Runs to `home`, `cover`, `peek`, `before_leader`, a point, or a target such as `leader`. Fails with no way there.",
        ),
        &[may("within", DISTANCE, "How near is there. Blank: 0.1 m of a place, 1.5 m of someone.")],
    ),
    Form(may("patrol", Shape::Nothing, "Walks its spawn's route without end. With none, it wanders."), &[]),
    Form(may("wander", Shape::Nothing, "Wanders near home, without end."), &[]),
    Form(may("stand", TIME, "Stands for this long, or else without end."), &[]),
    Form(
        needs("fixate", cell(choice::<Target>()), "Takes this enemy as its target, whatever their threat."),
        &[may("duration", INTERVAL, "For how long. Blank: 3 s.")],
    ),
    Form(needs("set", Shape::Values, "Gives each of these variables the value of a formula, in order."), &[]),
    Form(
        may("stand_down", Shape::Nothing, "Ends its fight where it is, with no reset: its HP and variables stay."),
        &[],
    ),
    Form(may("give_up", Shape::Nothing, "Resets. Fails outside a fight."), &[]),
    Form(
        may(
            "advance",
            Shape::Nothing,
            "Runs on along its spawn's route to the end. Fails with no route, or no way on.",
        ),
        &[],
    ),
    Form(
        may(
            "find_cover",
            DISTANCE,
            "Picks `cover` from its target within this distance (blank: 8 m), and a place to `peek` from. Fails with none.",
        ),
        &[],
    ),
    Form(may("part", Shape::Nothing, "Leaves the player who has recruited it."), &[]),
    Form(
        needs(
            "place",
            cell(reference("monsters")),
            "Puts this monster where no player sees it, within the budget. Fails if it can place none.",
        ),
        &[
            may("count", Shape::Formula, "How many, rounded down. Blank: 1."),
            may("group", cell(id()), "A name by which orders can pick them."),
            may("at", Shape::Goal, "A point: the middle of where they may appear. Blank: where it is."),
            may("within", DISTANCE, "How far from there. Blank: 30 m."),
            may("beyond", DISTANCE, "How far from every player, at least. Blank: 8 m."),
        ],
    ),
    Form(
        may(
            "withdraw",
            cell(id()),
            "Those that it has placed, or this group of them, leave once they are calm and unseen.",
        ),
        &[],
    ),
    Form(
        needs(
            "order",
            cell(choice::<Order>()),
            "Gives this [order](teamwork.md#orders) to those that it has placed. Fails if nobody gets it.",
        ),
        &[may("group", cell(id()), "Only to those placed under this name, and to the spawns with this `group_name`.")],
    ),
];

pub(crate) fn all_forms() -> impl Iterator<Item = &'static Form> + Clone {
    STRUCTURE.iter().chain(ACTIONS).chain(TASKS)
}

impl Shape {
    /// How a value of this shape is read, if it is one cell.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Shape::Cell(kind) => Some(kind),
            Shape::Rule(name) => crate::tables::RuleRow::TABLE
                .columns
                .iter()
                .find(|column| column.name == name)
                .map(|column| column.kind),
            _ => None,
        }
    }
}
