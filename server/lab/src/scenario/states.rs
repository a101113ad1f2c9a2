//! Expectations of how things are, as opposed to what happens.

use aggrod_content::internals::{Measure, Question};
use aggrod_content::{Content, Formula, Type};
use aggrod_sim::{ActiveNode, Entity, EntityId, Mode, PlanStanding, Role, Zone};
use glam::Vec3;
use strum::VariantNames;

use super::cast::Cast;
use super::file::{Cell, Fields, Range};
use super::pattern::{describe, words_for};
use super::stage::{Stage, one_of};
use crate::Checker;

/// Keys that are short for a measure, which must have this value or lie in this range.
const MEASURES: [(&str, Measure); 11] = [
    ("hp", Measure::HpPoints),
    ("x", Measure::X),
    ("y", Measure::Y),
    ("z", Measure::Z),
    ("listed", Measure::Listed),
    ("phase", Measure::Phase),
    ("moving", Measure::Moving),
    ("sitting", Measure::Sitting),
    ("hidden", Measure::Hidden),
    ("fading", Measure::Fading),
    ("in_combat", Measure::InFight),
];
/// Keys that come in pairs.
const PAIRS: [(&str, &str); 4] = [("variable", "is"), ("threat", "of"), ("distance", "to"), ("why_not", "rule")];
const OTHERS: [&str; 22] = [
    "who",
    "holds",
    "count",
    "apart",
    "facing",
    "in_state",
    "running",
    "not_running",
    "open",
    "closed",
    "mode",
    "motion",
    "why_calm",
    "note",
    "plan",
    "rival",
    "target",
    "leader",
    "status",
    "no_status",
    "sees",
    "does_not_see",
];

#[derive(Debug)]
enum Check {
    Measure(&'static str, Formula, Range),
    /// It is read for each monster, as its variables decide what a name means.
    Holds(String),
    /// Of the zone.
    ZoneHolds(Formula),
    Note(String),
    /// The steps that are left of it.
    Plan(String),
    Rival(String),
    Count(Range),
    Apart(Range),
    Facing(Range),
    Mode(String),
    Motion(String),
    WhyCalm(String),
    Target(String),
    Leader(String),
    Status(String, bool),
    Sees(String, bool),
    Door(String, bool),
    InState(String),
    Running(String, bool),
    Variable(String, Range),
    Threat(String, Range),
    DistanceTo(String, Range),
    DistanceFrom(Vec3, Range),
    WhyNot {
        rule: String,
        words: String,
    },
}

/// What a state check can look at.
pub(super) struct Moment<'a> {
    pub zone: &'a Zone,
    pub cast: &'a Cast,
    pub checker: &'a Checker,
}

#[derive(Debug)]
pub(super) struct State {
    who: String,
    checks: Vec<Check>,
    pub text: String,
}

impl State {
    pub fn read(fields: &Fields, stage: &Stage) -> Result<State, String> {
        let known =
            MEASURES.map(|(key, _)| key).into_iter().chain(OTHERS).chain(PAIRS.into_iter().flat_map(<[_; 2]>::from));
        fields.keys().try_for_each(|key| one_of("state called", key, known.clone()))?;
        if let Some((one, other)) =
            PAIRS.iter().find(|(one, other)| fields.contains_key(*one) != fields.contains_key(*other))
        {
            return Err(format!("`{one}` and `{other}` go together"));
        }
        let is_about_zone = fields.keys().all(|key| ["open", "closed", "holds"].contains(&key.as_str()));
        let who = match fields.get("who") {
            None if is_about_zone => String::new(),
            who => name(who.ok_or("a state needs `who`")?, stage)?,
        };
        let checks = fields.iter().filter_map(|(key, cell)| read_check(key, cell, fields, stage).transpose());
        let checks = checks.collect::<Result<Vec<_>, _>>()?;
        if checks.is_empty() {
            return Err("this state says nothing of them".to_owned());
        }
        Ok(State { who, checks, text: describe("is", fields) })
    }

    pub fn is_about_places(&self) -> bool {
        use Check::*;
        self.checks.iter().any(|check| {
            matches!(check, Measure("x" | "y" | "z" | "moving", ..) | Apart(_) | DistanceTo(..) | DistanceFrom(..))
        })
    }

    /// It must hold for everyone of that name, and there must be someone unless it is about their `count`.
    pub fn fault(&self, moment: &Moment) -> Option<String> {
        let all = moment.cast.present(moment.zone, &self.who);
        self.checks.iter().find_map(|check| match check {
            Check::Count(range) => compare("count", all.iter().filter(|entity| entity.hp > 0).count() as f64, *range),
            Check::Door(door, is_open) => door_fault(moment.zone, door, *is_open),
            Check::ZoneHolds(formula) => (moment.zone.evaluate_alone(formula) == 0.0).then(|| {
                let values = moment.zone.zone_variables().filter(|(own, _)| formula.text.contains(own.name.as_str()));
                let values: String = values.map(|(own, value)| format!(", {} is {value}", own.name)).collect();
                format!("{formula} does not hold: zone.hour is {}{values}", rounded(moment.zone.clock().hour))
            }),
            _ if all.is_empty() => Some(format!("there is no {}", self.who)),
            _ => all.iter().find_map(|entity| {
                Some(format!("{}: {}", moment.cast.label(entity.id), check.fault(moment, entity, &all)?))
            }),
        })
    }
}

fn name(cell: &Cell, stage: &Stage) -> Result<String, String> {
    stage.check_name(cell.text()?).map(|()| cell.to_string())
}

fn read_check(key: &str, cell: &Cell, fields: &Fields, stage: &Stage) -> Result<Option<Check>, String> {
    let word = |field: &str, cell: &Cell| {
        let words = words_for(field, &stage.content).unwrap_or_default();
        one_of(field, cell.text()?, words.iter().map(String::as_str)).map(|()| cell.to_string())
    };
    if let Some((key, measure)) = MEASURES.into_iter().find(|&(known, _)| known == key) {
        if measure.kind() == Type::Flag {
            one_of("flag", cell.text()?, ["yes", "no", "true", "false"])?;
        }
        return Ok(Some(Check::Measure(key, Formula::read(measure.name, None, &[], &[])?.0, cell.range()?)));
    }
    Ok(Some(match key {
        "holds" => read_holds(cell.text()?, &stage.content, fields.contains_key("who"))?,
        "note" => Check::Note(cell.text()?.to_owned()),
        "plan" => Check::Plan(cell.text()?.to_owned()),
        "rival" => Check::Rival(cell.text()?.to_owned()),
        "count" => Check::Count(cell.range()?),
        "facing" => Check::Facing(cell.range()?),
        "apart" => Check::Apart(cell.range()?),
        "mode" => {
            one_of("mode", cell.text()?, Mode::VARIANTS.iter().copied()).map(|()| Check::Mode(cell.to_string()))?
        }
        "motion" => Check::Motion(word("motion", cell)?),
        "why_calm" => Check::WhyCalm(cell.text()?.to_owned()),
        "target" => Check::Target(name(cell, stage)?),
        "leader" => Check::Leader(name(cell, stage)?),
        "status" | "no_status" => Check::Status(word("status", cell)?, key == "status"),
        "in_state" => Check::InState(word("state", cell)?),
        "running" | "not_running" => Check::Running(word("node", cell)?, key == "running"),
        "variable" => Check::Variable(word("variable", cell)?, fields["is"].range()?),
        "open" | "closed" => Check::Door(word("door", cell)?, key == "open"),
        "sees" | "does_not_see" => Check::Sees(name(cell, stage)?, key == "sees"),
        "threat" => Check::Threat(name(&fields["of"], stage)?, cell.range()?),
        "why_not" => Check::WhyNot { rule: word("rule", &fields["rule"])?, words: cell.text()?.to_owned() },
        "distance" => match name(&fields["to"], stage) {
            Ok(other) => Check::DistanceTo(other, cell.range()?),
            Err(_) => Check::DistanceFrom(stage.place(&fields["to"])?, cell.range()?),
        },
        _ => return Ok(None),
    }))
}

fn read_holds(text: &str, content: &Content, has_subject: bool) -> Result<Check, String> {
    let variables: Vec<_> = content
        .monsters
        .iter()
        .flat_map(|monster| &monster.variables)
        .chain(&content.zone_variables)
        .copied()
        .collect();
    let (formula, _) = Formula::read(text, Some(Type::Flag), &content.zone_variables, &content.picks)
        .or_else(|_| Formula::read(text, Some(Type::Flag), &variables, &content.picks))?;
    if let Some(event) = formula.triggers().next() {
        return Err(format!("{event} is an event, and a state is how things are; use `happens`"));
    }
    // A name that is no row would let `not has_status:typo` pass.
    for (table, id) in formula.references() {
        let ids: Vec<_> = match table {
            "factions" => content.factions.iter().map(|faction| faction.id.to_string()).collect(),
            _ => content.tables.rows(table).map(|row| row.values[0].to_string()).collect(),
        };
        one_of(&format!("row of {table} called"), &id, ids.iter().map(String::as_str))?;
    }
    let is_of_zone = formula.questions().all(Question::is_about_zone)
        && Formula::read(text, None, &content.zone_variables, &[]).is_ok();
    match has_subject {
        true => Ok(Check::Holds(text.to_owned())),
        false if is_of_zone => Ok(Check::ZoneHolds(formula)),
        false => Err("a state needs `who`, unless it is about the zone alone".to_owned()),
    }
}

/// It gives the value of each measure that the formula reads.
fn formula_fault(zone: &Zone, id: EntityId, text: &str) -> Option<String> {
    let variables =
        &[zone.monster_type(id).map_or(&[][..], |kind| &kind.variables), &zone.content().zone_variables].concat();
    let evaluate = |text: &str| {
        let (formula, _) = Formula::read(text, None, variables, &zone.content().picks)?;
        let value = zone.evaluate(id, &formula).ok_or_else(|| format!("only a monster can be asked {formula}"))?;
        Ok((formula, value))
    };
    let formula = match evaluate(text) {
        Ok((formula, 0.0)) => formula,
        other => return other.err(),
    };
    let shown = |question: &Question| {
        let value = evaluate(&question.text).ok()?.1;
        let value = if question.measure.kind() == Type::Flag {
            yes_or_no(value).to_owned()
        } else {
            rounded(value).to_string()
        };
        Some(format!("; {} is {value}", question.text))
    };
    Some(format!("{formula} does not hold{}", formula.questions().filter_map(shown).collect::<String>()))
}

fn yes_or_no(flag: f64) -> &'static str {
    if flag == 0.0 { "no" } else { "yes" }
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn door_fault(zone: &Zone, door: &str, is_open: bool) -> Option<String> {
    let number = zone.definition().level.door_number(door)?;
    (zone.map().open_doors()[number] != is_open)
        .then(|| format!("{door} is {}", if is_open { "closed" } else { "open" }))
}

fn compare(what: &str, number: f64, range: Range) -> Option<String> {
    (!range.holds(number)).then(|| format!("{what} is {}", rounded(number)))
}

impl Check {
    fn fault(&self, moment: &Moment, entity: &Entity, all: &[Entity]) -> Option<String> {
        let Moment { zone, cast, checker } = moment;
        let unless = |holds: bool, fault: String| (!holds).then_some(fault);
        match self {
            Check::Measure(key, formula, range) => {
                let value = zone.evaluate(entity.id, formula).unwrap_or(f64::NAN);
                let is_flag = formula.questions().all(|question| question.measure.kind() == Type::Flag);
                compare(key, value, *range)
                    .map(|fault| if is_flag { format!("{key} is {}", yes_or_no(value)) } else { fault })
            }
            Check::Holds(text) => formula_fault(zone, entity.id, text),
            Check::Count(range) => compare("count", all.iter().filter(|entity| entity.hp > 0).count() as f64, *range),
            Check::Apart(range) => {
                let others = all.iter().filter(|other| other.id != entity.id);
                let nearest =
                    others.map(|other| other.position.distance(entity.position)).fold(f32::INFINITY, f32::min);
                compare("apart", nearest.into(), *range)
            }
            Check::Facing(range) => {
                let degrees = f64::from(zone.facing(entity.id)?.0).round();
                compare("facing", if range.holds(degrees + 360.0) { degrees + 360.0 } else { degrees }, *range)
            }
            Check::Door(door, is_open) => door_fault(zone, door, *is_open),
            Check::InState(state) => {
                let states: Vec<_> = active(zone, entity).filter_map(|node| Some(node.state?.0.as_str())).collect();
                unless(states.contains(&state.as_str()), format!("its states are [{}]", states.join(", ")))
            }
            Check::Running(node, wanted) => {
                let nodes: Vec<_> = active(zone, entity).map(|node| node.text.as_str()).collect();
                unless(nodes.contains(&node.as_str()) == *wanted, format!("it runs [{}]", nodes.join(" > ")))
            }
            Check::Variable(name, range) => {
                let variables = zone.explain(entity.id).map_or(Vec::new(), |mind| mind.variables);
                let variable = variables.iter().find(|(variable, _)| variable.name == **name);
                variable.map_or(Some(format!("it has no {name}")), |(_, value)| compare(name, *value, *range))
            }

            Check::Mode(mode) => {
                unless(entity.stance.mode.to_string() == *mode, format!("mode is {}", entity.stance.mode))
            }
            Check::Motion(motion) => unless(entity.motion == **motion, format!("motion is {}", entity.motion)),
            Check::WhyCalm(words) => {
                let why = zone.explain(entity.id).and_then(|mind| mind.why_calm).unwrap_or("it is not calm".to_owned());
                unless(why.contains(words), why)
            }
            Check::ZoneHolds(_) => None,
            Check::Plan(wanted) => {
                let left = |plan: &PlanStanding| {
                    plan.steps[plan.done..].iter().map(|step| step.as_str()).collect::<Vec<_>>().join(" > ")
                };
                let mut plans: Vec<_> =
                    zone.plans(entity.id).iter().map(left).filter(|steps| !steps.is_empty()).collect();
                plans.extend(plans.is_empty().then(|| "none".to_owned()));
                unless(plans.contains(wanted), format!("its plan is {}", plans.join(", and ")))
            }
            Check::Rival(words) => {
                let rivals = zone.plans(entity.id).into_iter().flat_map(|plan| plan.rivals);
                let all: Vec<_> = rivals.map(|(name, why)| format!("{name}: {why}")).collect();
                unless(all.iter().any(|why| why.contains(words)), format!("its rivals are [{}]", all.join("; ")))
            }
            Check::Note(words) => {
                let notes = zone.explain(entity.id).map_or(Vec::new(), |mind| mind.notes);
                unless(notes.iter().any(|note| note.contains(words)), format!("its notes are [{}]", notes.join("; ")))
            }
            Check::Target(name) => {
                let target = entity.stance.target;
                unless(
                    cast.is_called(target, name),
                    format!("target is {}", target.map_or("none".to_owned(), |id| cast.label(id))),
                )
            }
            Check::Leader(name) => unless(
                cast.is_called(entity.leader, name),
                format!("leader is {}", entity.leader.map_or("none".to_owned(), |id| cast.label(id))),
            ),
            Check::Status(id, wanted) => {
                let has = entity.statuses.iter().any(|status| status.id == **id);
                unless(has == *wanted, format!("{id} is {}", if has { "on it" } else { "not on it" }))
            }
            Check::Sees(name, wanted) => {
                let Role::Player(player) = entity.role else {
                    return Some("only a player has a stream to see with".to_owned());
                };
                let sees = cast.present(zone, name).iter().any(|other| checker.is_shown(player, other.id));
                unless(sees == *wanted, format!("{name} is {}in their stream", if sees { "" } else { "not " }))
            }
            Check::Threat(name, range) => {
                match zone.aggro_list(entity.id).iter().find(|entry| cast.is_called(Some(entry.id), name)) {
                    Some(entry) => compare("threat", entry.threat, *range),
                    None => Some(format!("{name} is not listed")),
                }
            }
            Check::DistanceTo(name, range) => match cast.present(zone, name).iter().find(|other| other.id != entity.id)
            {
                Some(other) => compare("distance", entity.position.distance(other.position).into(), *range),
                None => Some(format!("there is no {name}")),
            },
            Check::DistanceFrom(point, range) => compare("distance", entity.position.distance(*point).into(), *range),
            Check::WhyNot { rule, words } => {
                let rules = zone.explain(entity.id).map_or(Vec::new(), |explanation| explanation.rules);
                let why = rules
                    .iter()
                    .find(|standing| standing.name == **rule)
                    .map_or("it has no such rule", |standing| &standing.why_not);
                unless(why.contains(words), format!("{rule}: {why}"))
            }
        }
    }
}

fn active(zone: &Zone, entity: &Entity) -> impl Iterator<Item = ActiveNode> + use<> {
    zone.explain(entity.id).into_iter().flat_map(|mind| mind.graphs).flat_map(|graph| graph.active)
}
