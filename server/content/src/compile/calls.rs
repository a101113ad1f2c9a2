//! From a verb and the text of its arguments to a [`Call`]. Rows of `rules` and nodes of graphs both come through here.

use std::collections::{BTreeMap, BTreeSet};

use super::skills::Skills;
use crate::cell::read_one;
use crate::formula::{ZONE_HOUR, ZONE_PREFIX};
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::schema::{Blank, Kind, Value, id, reference};
use crate::tables::{LineRow, MapObjectRow, MarkerRow};
use crate::words::{
    Amount, Argument, Assignment, Call, Number, Parameter, Pick, SkillUse, Source, Takes, VALUES_MAX, VerbWord,
};
use crate::{Aim, Delivery, Formula, Key, Line, NUMBER_MAX, ObjectKind, Skill, Tables, Type, Variable};

/// What goes with any verb, and is shown as it starts.
pub(super) const EXTRAS: [&str; 2] = ["line", "emote"];

/// In a row, it stands before the name of each of a verb's `values`.
pub(super) const VALUE_PREFIX: &str = "values.";

/// One argument as it is written. `P` is a place in a table or in a graph.
pub(super) struct Given<P> {
    /// Of its parameter or, for an assignment, of its variable.
    pub name: String,
    pub text: Text,
    pub at: P,
}

pub(super) enum Text {
    /// From a column of its own, which has typed it and looked up what it names.
    Cell(Value),
    Plain(String),
    Assignment(String),
}

pub(super) struct Remark<P> {
    pub at: P,
    pub message: String,
    pub is_error: bool,
}

/// The lines, doors, markers and picks that a call can name.
pub(super) struct Names {
    lines: BTreeMap<Key, LineRow>,
    doors: BTreeSet<Key>,
    /// Their ids and their sets.
    pub markers: BTreeSet<Key>,
    pub picks: Vec<Pick>,
    pub zone_variables: Vec<Variable>,
}

impl Names {
    pub fn of(tables: &Tables, problems: &mut Problems) -> Names {
        let objects = tables.typed::<MapObjectRow>().map(|(object, _)| object);
        let doors = objects.filter(|object| object.kind == ObjectKind::Door).map(|door| door.id).collect();
        let markers =
            tables.typed::<MarkerRow>().flat_map(|(marker, _)| marker.set.into_iter().chain([marker.id])).collect();
        Names {
            lines: super::by_id(tables, |line: &LineRow| line.id),
            doors,
            markers,
            picks: Vec::new(),
            zone_variables: super::zone_state::variables(tables, problems),
        }
    }
}

/// Reads the calls and formulas of one monster or graph, and collects what is wrong with them.
pub(super) struct CallReader<'a, P> {
    pub tables: &'a Tables,
    pub names: &'a Names,
    pub skills: &'a Skills,
    pub variables: &'a [Variable],
    /// Only for noting which rows are in use.
    pub problems: &'a mut Problems,
    pub remarks: Vec<Remark<P>>,
    /// Its formulas can speak of `it`.
    pub is_about_someone: bool,
}

impl<'a, P: Copy> CallReader<'a, P> {
    pub fn new(
        tables: &'a Tables,
        names: &'a Names,
        skills: &'a Skills,
        variables: &'a [Variable],
        problems: &'a mut Problems,
    ) -> Self {
        CallReader { tables, names, skills, variables, problems, remarks: Vec::new(), is_about_someone: false }
    }

    /// `place_of` says where a parameter that is not given would stand. `None` comes with an error.
    pub fn call(
        &mut self,
        verb: &'static VerbWord,
        given: &[Given<P>],
        place_of: impl Fn(&'static str) -> P,
    ) -> Option<Call> {
        let errors = self.error_count();
        self.refuse_strays(verb, given);
        let find =
            |name: &str| given.iter().find(|given| given.name == name && !matches!(given.text, Text::Assignment(_)));
        let mut arguments = Vec::new();
        for (parameter, place) in verb.parameters.iter().zip(0..) {
            let at = find(parameter.name).map_or_else(|| place_of(parameter.name), |given| given.at);
            let argument = match (parameter.takes, find(parameter.name), parameter.blank) {
                (Takes::Assignments, ..) => Some(self.assignments(given)),
                (Takes::Values, None, _) => Some(self.values(given)),
                (_, Some(given), _) => self.argument(parameter, place, &given.text, at),
                (_, None, Blank::Default(text)) => self.argument(parameter, place, &Text::Plain(text.into()), at),
                (_, None, Blank::Error) => {
                    self.fail(at, format!("{} needs a value here{}", verb.name, parameter.hint()))
                }
                (_, None, _) => Some(Argument::Blank),
            };
            let argument = match parameter.takes {
                Takes::Target if find("at").is_some() && find("target").is_some() => {
                    self.fail(at, "give a `target` or an `at`, not both")
                }
                Takes::Target if find("at").or(find("towards")).is_some() && find("target").is_none() => {
                    Some(Argument::Pick(Pick::Itself))
                }
                _ => argument.and_then(|argument| self.aim(verb, parameter, argument, &arguments, at)),
            };
            arguments.push(argument.unwrap_or(Argument::Blank));
        }
        let mut call = Call::new(verb, arguments).filter(|_| self.error_count() == errors)?;
        let [line, emote] = [(EXTRAS[0], reference("lines")), (EXTRAS[1], id())].map(|(name, column)| {
            let extra = || find(name).and_then(|given| self.name(column.kind, &given.text, given.at));
            call.names(name).first().copied().or_else(extra)
        });
        let ids = line
            .and_then(|id| self.names.lines.get(&id))
            .into_iter()
            .flat_map(|row| [&row.id].into_iter().chain(&row.alternatives));
        call.lines = ids
            .filter_map(|id| self.names.lines.get(id))
            .map(|row| Line { id: row.id, text: row.text, named: 0 })
            .collect();
        call.emote = emote;
        Some(call)
    }

    /// A value that the verb would ignore is an error too: its author expects it to do something.
    fn refuse_strays(&mut self, verb: &VerbWord, given: &[Given<P>]) {
        let named = || given.iter().filter(|given| !matches!(given.text, Text::Assignment(_)));
        for (number, Given { name, text, at }) in named().enumerate() {
            if named().take(number).any(|earlier| earlier.name == *name) {
                self.error(*at, format!("{name} is given twice"));
            } else if verb.parameter(name).is_some() || EXTRAS.contains(&name.as_str()) {
            } else if matches!(text, Text::Cell(_)) {
                self.error(*at, format!("{} does not use a value here", verb.name));
            } else {
                let known: Vec<_> = verb.parameters.iter().map(|parameter| parameter.name).collect();
                self.error(*at, format!("{} takes no {}; it takes [{}]", verb.name, quoted(name), known.join(", ")));
            }
        }
    }

    pub fn argument(&mut self, parameter: &Parameter, place: u32, text: &Text, at: P) -> Option<Argument> {
        Some(match parameter.takes {
            Takes::Name(kind) => Argument::Name(self.name(kind, text, at)?),
            Takes::Names(kind) => Argument::Names(self.names(kind, text, at)?),
            Takes::Amount(kind) => Argument::Amount(self.amount(Some(kind), place, text, at)?),
            Takes::Formula => Argument::Amount(self.amount(None, place, text, at)?),
            Takes::Condition => {
                let number = Number::Formula(self.formula(&text.to_string(), Type::Flag, at)?);
                Argument::Amount(Amount { number, limits: (0.0, 1.0), is_whole: true, place })
            }
            Takes::Marker => Argument::Name(self.marker(&text.to_string(), at)?),
            Takes::Skill(_) => {
                // One that is missing or broken has been reported already.
                Argument::Skill(self.skills.find(self.name(reference("skills").kind, text, at)?)?.0)
            }
            Takes::Door => Argument::Name(self.door(text, at)?),
            Takes::Target | Takes::Enemy | Takes::Anything => Argument::Pick(self.pick(&text.to_string(), at)?),
            Takes::Memory => match self.pick(&text.to_string(), at)? {
                pick if pick.source == Source::Memory => Argument::Name(pick.name.into()),
                pick => return self.fail(at, format!("the source of {pick} is not memory")),
            },
            Takes::Destination => Argument::Destination(self.destination(&text.to_string(), place, at)?),
            Takes::Assignments => Argument::Blank,
            Takes::Values => return self.fail(at, format!("write each as {VALUE_PREFIX}NAME = FORMULA")),
        })
    }

    /// Holds a skill against its verb and a target against that skill, and fills in a blank target.
    fn aim(
        &mut self,
        verb: &VerbWord,
        parameter: &Parameter,
        argument: Argument,
        earlier: &[Argument],
        at: P,
    ) -> Option<Argument> {
        let skill_of = |argument: &Argument| {
            if let Argument::Skill(at) = *argument { self.skills.list.get(at as usize) } else { None }
        };
        let (skill, pick) = (
            earlier.iter().chain([&argument]).find_map(skill_of),
            if let Argument::Pick(pick) = argument { Some(pick) } else { None },
        );
        match (parameter.takes, skill, pick) {
            (Takes::Skill(used), Some(skill), _) if let Some(lack) = lack_of(used, skill) => {
                self.error(at, format!("{} needs a skill that {lack}", verb.name));
            }
            (Takes::Skill(_), Some(skill), _)
                if !verb.is_bodily() && (skill.delivery == Delivery::Charge || skill.channel.is_some()) =>
            {
                self.error(at, format!("{} needs its user's body, so it cannot be triggered", skill.id));
            }
            (Takes::Target | Takes::Enemy, _, Some(pick)) if matches!(pick.source, Source::Markers(_)) => {
                self.error(at, format!("{pick} picks markers, which are places and no targets"));
            }
            (Takes::Target, Some(skill), None) => {
                return Some(Argument::Pick(if skill.aim == Aim::Enemy { Pick::Current } else { Pick::Itself }));
            }
            (Takes::Target, Some(skill), Some(pick)) if !can_be_aimed(skill, pick) => {
                self.error(at, format!("{} has the aim {}, so it cannot be used on {pick}", skill.id, skill.aim));
            }
            (Takes::Enemy, _, Some(pick)) if pick.is_friend() => self.error(at, format!("{pick} is no enemy")),
            _ => {}
        }
        Some(argument)
    }

    pub fn pick(&mut self, name: &str, at: P) -> Option<Pick> {
        self.problems.used.insert(("picks".into(), name.into()));
        self.accept(at, Pick::find(name, &self.names.picks))
    }

    fn name(&mut self, kind: Kind, text: &Text, at: P) -> Option<Key> {
        match self.names(kind, text, at)?[..] {
            [name] => Some(name),
            _ => self.fail(at, "this takes one value, and has several"),
        }
    }

    fn names(&mut self, kind: Kind, text: &Text, at: P) -> Option<Vec<Key>> {
        let (is_looked_up, text) = (matches!(text, Text::Cell(_)), text.to_string());
        let name = |item: &str| {
            let name = Key::from(&self.accept(at, read_one(kind, item.trim()))?.to_string());
            if let (Kind::Reference(table), false) = (kind, is_looked_up) {
                self.require(table, &name, at);
            }
            Some(name)
        };
        text.split(';').map(name).collect()
    }

    fn door(&mut self, text: &Text, at: P) -> Option<Key> {
        let (door, doors) = (self.name(Kind::Id, text, at)?, &self.names.doors);
        if !doors.contains(&door) && !self.tables.has_no_stage() {
            let hint = did_you_mean(&door, doors.iter().map(Key::as_str));
            self.warn(at, format!("no map has a door {}{hint}", quoted(&door)));
        }
        Some(door)
    }

    /// With no kind, any number will do.
    pub fn amount(&mut self, kind: Option<Kind>, place: u32, text: &Text, at: P) -> Option<Amount> {
        let (limits, is_whole) = match kind {
            Some(Kind::Whole { min, max }) => ((min as f64, max as f64), true),
            Some(Kind::Number { min, max, .. }) => ((min, max), false),
            _ => ((-NUMBER_MAX, NUMBER_MAX), true),
        };
        let fixed = |text: &str| {
            let kind = kind.unwrap_or(Kind::Whole { min: 0, max: u32::MAX.into() });
            read_one(kind, text.trim()).map(|value| value.as_number().unwrap_or_default())
        };
        let number = match (text, text.to_string()) {
            (Text::Cell(value), text) => {
                match value.as_number().filter(|number| (limits.0..=limits.1).contains(number)) {
                    Some(number) => Number::Fixed(number),
                    None => return self.fail(at, format!("{} is outside {} to {}", quoted(&text), limits.0, limits.1)),
                }
            }
            (_, ref text) if let Some((least, most)) = text.split_once("..") => {
                match (self.accept(at, fixed(least))?, self.accept(at, fixed(most))?) {
                    (least, most) if least <= most => Number::Range(least, most),
                    _ => return self.fail(at, format!("{} is no range: write least..most", quoted(text))),
                }
            }
            (_, text) => match (fixed(&text), text.parse::<Formula>()) {
                (Ok(number), Ok(formula)) if kind.is_none() && formula.text == *number.to_string() => {
                    Number::Fixed(number)
                }
                (Ok(number), _) if kind.is_some() => Number::Fixed(number),
                (Err(message), Ok(formula)) if kind.is_some() && formula.is_literal() => return self.fail(at, message),
                _ => Number::Formula(self.formula(&text, Type::Number, at)?),
            },
        };
        Some(Amount { number, limits, is_whole, place })
    }

    fn assignments(&mut self, given: &[Given<P>]) -> Argument {
        let mut assignments = Vec::new();
        for Given { name, text, at } in given {
            let Text::Assignment(text) = text else { continue };
            let hour = Variable { name: ZONE_HOUR.into(), kind: Type::Number, start: 0.0 };
            let known = [self.variables, &self.names.zone_variables, &[hour]].concat();
            match known.iter().find(|variable| variable.name == **name) {
                Some(&Variable { name: variable, kind, .. }) => {
                    self.note_use_of(variable);
                    assignments.extend(self.formula(text, kind, *at).map(|value| Assignment { variable, value }));
                }
                None => {
                    let hint = did_you_mean(name, known.iter().map(|known| known.name.as_str()));
                    self.error(
                        *at,
                        format!(
                            "{} is not {}{hint}",
                            quoted(name),
                            if name.starts_with(ZONE_PREFIX) { "in zone_variables" } else { "among the `variables`" }
                        ),
                    );
                }
            }
        }
        Argument::Assignments(assignments)
    }

    fn values(&mut self, given: &[Given<P>]) -> Argument {
        let mut values = Vec::<Assignment>::new();
        for Given { name, text, at } in given {
            let Text::Assignment(text) = text else { continue };
            let Some(variable) = self.name(Kind::Id, &Text::Plain(name.clone()), *at) else { continue };
            if values.iter().any(|earlier| earlier.variable == variable) {
                self.error(*at, format!("{name} is given twice"));
            } else if values.len() == VALUES_MAX {
                self.error(*at, format!("there can be at most {VALUES_MAX} values"));
            }
            values.extend(self.formula(text, Type::Number, *at).map(|value| Assignment { variable, value }));
        }
        Argument::Assignments(values)
    }

    pub fn formula(&mut self, text: &str, wanted: Type, at: P) -> Option<Formula> {
        let read = if self.is_about_someone { Formula::read_about_someone } else { Formula::read };
        let variables =
            [self.variables, if text.contains(ZONE_PREFIX) { &self.names.zone_variables } else { &[] }].concat();
        let (formula, doubts) = self.accept(at, read(text, Some(wanted), &variables, &self.names.picks))?;
        formula.variables(true).for_each(|name| self.note_use_of(name));
        formula.markers().for_each(|marker| _ = self.marker(&marker, at));
        doubts.into_iter().for_each(|message| self.warn(at, message));
        formula.references().for_each(|(table, id)| self.require(table, &id, at));
        Some(formula)
    }

    fn note_use_of(&mut self, variable: Key) {
        self.problems.used.extend(variable.strip_prefix(ZONE_PREFIX).map(|id| ("zone_variables".into(), id.into())));
    }

    fn require(&mut self, table: &str, id: &str, at: P) {
        self.problems.used.insert((table.into(), id.into()));
        let mut found = Problems::default();
        self.tables.require(table, id, &Place::default(), "", &mut found);
        found.finish().0.into_iter().for_each(|problem| self.error(at, problem.message));
    }

    pub fn accept<T>(&mut self, at: P, result: Result<T, String>) -> Option<T> {
        result.map_or_else(|message| self.fail(at, message), Some)
    }

    pub fn error(&mut self, at: P, message: impl Into<String>) {
        self.remarks.push(Remark { at, message: message.into(), is_error: true });
    }

    pub fn warn(&mut self, at: P, message: impl Into<String>) {
        self.remarks.push(Remark { at, message: message.into(), is_error: false });
    }

    pub fn fail<T>(&mut self, at: P, message: impl Into<String>) -> Option<T> {
        self.error(at, message);
        None
    }

    fn error_count(&self) -> usize {
        self.remarks.iter().filter(|remark| remark.is_error).count()
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Text::Cell(value) => value.fmt(out),
            Text::Plain(text) | Text::Assignment(text) => out.write_str(text),
        }
    }
}

impl Parameter {
    /// For one that has no column of its own in `rules`.
    fn hint(&self) -> String {
        let has_column = crate::tables::RuleCells::TABLE.columns.iter().any(|column| column.name == self.name);
        if has_column { String::new() } else { format!(", as in {} = …", self.name) }
    }
}

fn lack_of(used: SkillUse, skill: &Skill) -> Option<&'static str> {
    match used {
        SkillUse::Heal if skill.is_hostile || (skill.heal == 0 && skill.status.is_none()) => Some("heals"),
        SkillUse::Buff if skill.is_hostile || skill.status.is_none() => Some("puts a status on itself or an ally"),
        SkillUse::Debuff if !skill.is_hostile || skill.status.is_none() => Some("puts a status on an enemy"),
        _ => skill.pet.map(|_| "brings no pet; monsters use the action summon"),
    }
}

fn can_be_aimed(skill: &Skill, pick: Pick) -> bool {
    match skill.aim {
        Aim::Itself => pick == Pick::Itself,
        aim => pick.side().is_none_or(|is_friend| is_friend == (aim == Aim::Ally)),
    }
}

impl CallReader<'_, &'static str> {
    /// For one whose places are the columns of a row.
    pub fn report(self, place: &Place) {
        for Remark { at, message, is_error } in self.remarks {
            let problem = place.problem(at, message);
            if is_error { self.problems.error(problem) } else { self.problems.warn(problem) }
        }
    }
}
