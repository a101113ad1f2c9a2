//! A monster's rows of `rules`, and the rules that its `skills` column stands for.

use std::cmp::Reverse;
use std::sync::Arc;

use super::calls::{CallReader, EXTRAS, Given, Text};
use super::skills::Skills;
use crate::formula::Term;
use crate::parse::{Row, TypedRow, defaults_of};
use crate::problem::{Place, Problems};
use crate::rule::{self, COOLDOWN_MIN, Rule};
use crate::schema::Value;
use crate::tables::{MonsterRow, RuleCells, split_named};
use crate::words::{Argument, Call, On, Takes, Traits, Trigger, VerbWord, verbs};
use crate::{
    Aim, Condition, Fires, Formula, Graph, Key, Position, Share, Skill, SkillIndex, Style, Tables, Test, Type,
};

const RULES_PER_MONSTER_MAX: usize = 64;
/// The columns from the first of these to the second each give the argument of their name.
const ARGUMENT_COLUMNS: (&str, &str) = ("target", "graph");

/// Faults are reported at a column.
pub(super) type Reader<'a> = CallReader<'a, &'static str>;

/// A rule as far as it can be read without its monster's variables.
pub(super) struct Draft {
    pub key: Key,
    pub cells: RuleCells,
    pub place: Place,
    pub wind_up: Option<SkillIndex>,
    values: Vec<Value>,
}

/// A monster's own and those that it inherits, in the order in which they are tried.
pub(super) fn drafts_for(
    (row, cells): (&MonsterRow, &Row),
    tables: &Tables,
    skills: &Skills,
    problems: &mut Problems,
) -> Vec<Draft> {
    let mut drafts: Vec<_> = tables.rules_of(cells).into_values().filter_map(Draft::of).collect();
    let own = row.skills.iter().zip(1..).filter_map(|(&id, number)| Some((skills.find(id)?.1, number)));
    drafts.extend(own.filter_map(|(skill, number)| Draft::implied_by(row, &cells.place, skill, number)));
    if drafts.len() > RULES_PER_MONSTER_MAX {
        let message = format!("it has {} rules and skills; the most is {RULES_PER_MONSTER_MAX}", drafts.len());
        problems.error(cells.place.problem("id", message));
    }
    let weakens = |draft: &Draft| row.style == Style::Debuff && draft.cells.action == verbs::Debuff::WORD.name;
    drafts.sort_by_key(|draft| Reverse((draft.threshold(), weakens(draft), draft.cells.priority)));
    drafts
}

impl Draft {
    pub fn of(row: &Row) -> Option<Draft> {
        let cells: RuleCells = row.typed()?;
        Some(Draft { key: cells.name, cells, place: row.place.clone(), wind_up: None, values: row.values.clone() })
    }

    /// The row that an entry of the `skills` column is short for.
    fn implied_by(monster: &MonsterRow, place: &Place, skill: &Skill, number: u32) -> Option<Draft> {
        let verb = match (skill.is_hostile, skill.status.is_some()) {
            _ if skill.heal > 0 => verbs::Heal::WORD,
            (false, true) => verbs::Buff::WORD,
            (true, true) if !skill.does_damage() || monster.style == Style::Debuff => verbs::Debuff::WORD,
            _ => verbs::Skill::WORD,
        };
        let helps_others =
            (monster.style == Style::Support || monster.role == Position::Healer) && skill.aim == Aim::Ally;
        let texts =
            [("monster", monster.id.as_str()), ("name", &skill.id), ("action", verb.name), ("skill", &skill.id)];
        let mut values = defaults_of(RuleCells::TABLE);
        for (name, text) in texts.into_iter().chain(helps_others.then_some(("target", "weakest_ally"))) {
            values[RuleCells::TABLE.columns.iter().position(|column| column.name == name)?] =
                Value::Text(text.to_owned());
        }
        let mut cells = RuleCells::from_values(&values)?;
        cells.cooldown = Some(skill.cooldown.unwrap_or(COOLDOWN_MIN));
        if skill.is_hostile && skill.aim == Aim::Itself {
            cells.conditions.push(Condition::Not(Test::TargetBeyond(skill.area)));
        }
        Some(Draft { key: format!("skills:{number}").into(), cells, place: place.clone(), wind_up: None, values })
    }

    pub fn is_implied(&self) -> bool {
        self.key != self.cells.name
    }

    fn threshold(&self) -> Option<Share> {
        let share = |condition: &Condition| {
            if let Condition::Is(Test::HpBelow(share)) = *condition { Some(share) } else { None }
        };
        self.cells.hp_below.or_else(|| self.cells.conditions.iter().find_map(share))
    }

    pub fn pattern(&self) -> Option<u32> {
        self.cells
            .conditions
            .iter()
            .find_map(|condition| if let Condition::Pattern(fsm) = *condition { Some(fsm) } else { None })
    }

    /// The graph or hook that its event names.
    pub fn script(&self) -> Option<Key> {
        let id = |condition: &Condition| {
            if let Condition::On(crate::Trigger::Scripted(id)) = *condition { Some(id) } else { None }
        };
        self.cells.conditions.iter().find_map(id)
    }

    /// The graph that it runs.
    pub fn graph(&self) -> Option<Key> {
        let named =
            self.cells.arguments.iter().filter_map(|item| split_named(item).ok()).find(|(name, _)| *name == "graph");
        self.cells.graph.or(named.filter(|_| self.cells.action == verbs::Run::WORD.name).map(|(_, id)| id.into()))
    }

    fn given(&self, verb: &VerbWord) -> Vec<Given<&'static str>> {
        let cells =
            RuleCells::TABLE.columns.iter().zip(&self.values).filter(|(column, _)| is_argument_column(column.name));
        let cells = cells.filter(|(_, value)| **value != Value::Blank);
        let assigns = verb.parameters.iter().any(|parameter| matches!(parameter.takes, Takes::Assignments));
        let has_values = verb.parameters.iter().any(|parameter| matches!(parameter.takes, Takes::Values));
        let others = self.cells.arguments.iter().filter_map(|item| split_named(item).ok()).map(|(name, text)| {
            let value = name.strip_prefix(super::calls::VALUE_PREFIX).filter(|_| has_values);
            let text = if assigns || value.is_some() { Text::Assignment(text) } else { Text::Plain(text) };
            Given { name: value.unwrap_or(name).to_owned(), text, at: "arguments" }
        });
        let cell = |(column, value): (&crate::schema::Column, &Value)| Given {
            name: column.name.to_owned(),
            text: Text::Cell(value.clone()),
            at: column.name,
        };
        cells.map(cell).chain(others).collect()
    }
}

fn is_argument_column(name: &str) -> bool {
    let names = RuleCells::TABLE.columns.iter().map(|column| column.name);
    let mut from_first = names.skip_while(|&column| column != ARGUMENT_COLUMNS.0);
    name == ARGUMENT_COLUMNS.1
        || from_first.by_ref().take_while(|&column| column != ARGUMENT_COLUMNS.1).any(|column| column == name)
}

/// With it comes the graph of one task that stands for a verb with steps.
pub(super) fn compile(draft: &Draft, reader: &mut Reader) -> Option<(Rule, Option<Arc<Graph>>)> {
    let (cells, pattern) = (&draft.cells, draft.pattern());
    let (trigger, conditions) = read_conditions(cells, reader);
    let written = VerbWord::named(&cells.action)?;
    let (call, errand) = read_call(draft, written, reader)?;
    for formula in conditions.iter().map(|condition| &condition.formula) {
        for event in formula.triggers() {
            reader.error("conditions", format!("{event} is an event; set it apart with a semicolon"));
        }
    }
    let skill_cooldown = call.skill.and_then(|skill| reader.skills.list[skill as usize].cooldown);
    let cooldown = cells.cooldown.or(skill_cooldown);
    if cells.cooldown_max.is_some_and(|most| cells.cooldown.is_none_or(|least| least > most)) {
        reader.error("cooldown_max", "this needs a cooldown that is no longer than it");
    }
    if cells.first_delay_max.is_some_and(|most| most < cells.first_delay) {
        reader.error("first_delay_max", "this is shorter than its first_delay");
    }
    let repeats = cooldown.is_some() || written.is(Traits::REPEATS) || trigger.is_some() || pattern.is_some();
    let cooldown = cooldown.unwrap_or(COOLDOWN_MIN);
    let rule = Rule {
        key: draft.key,
        name: cells.name,
        verb: if pattern.is_some() { call.word } else { written },
        call,
        fires: cells.fires.unwrap_or(if trigger.is_some() { Fires::Always } else { Fires::InFights }),
        threshold: draft.threshold(),
        trigger,
        conditions,
        pattern,
        chance: cells.chance,
        first_delay: (cells.first_delay, cells.first_delay_max.unwrap_or(cells.first_delay)),
        cooldown: (cooldown, cells.cooldown_max.unwrap_or(cooldown)),
        cooldown_group: cells.cooldown_group,
        wind_up: draft.wind_up,
        uses: cells.uses.or((!repeats).then_some(1)),
        priority: cells.priority,
    };
    check_moment(&rule, cells, reader);
    Some((rule, errand))
}

fn read_conditions(cells: &RuleCells, reader: &mut Reader) -> (Option<Trigger>, Vec<rule::Condition>) {
    let (mut trigger, mut conditions) = (None, Vec::new());
    let (mut has_threshold, mut has_pattern) = (cells.hp_below.is_some(), false);
    for written in &cells.conditions {
        let clash = match written {
            Condition::Is(Test::HpBelow(_)) => std::mem::replace(&mut has_threshold, true).then_some("an HP threshold"),
            Condition::Pattern(_) => std::mem::replace(&mut has_pattern, true).then_some("a pattern"),
            _ => match reader.formula(&written.to_string(), Type::Flag, "conditions") {
                Some(Formula { term, .. }) if let Term::Event(event) = *term => {
                    trigger.replace(event).map(|_| "an event")
                }
                formula => {
                    let is_short = !matches!(written, Condition::Formula(_));
                    conditions.extend(formula.map(|formula| rule::Condition::new(formula, is_short)));
                    None
                }
            },
        };
        if let Some(what) = clash {
            reader.error("conditions", format!("the rule has {what} already, so not {written} too"));
        }
    }
    conditions.sort_by_key(|condition| !condition.is_short);
    (trigger, conditions)
}

fn read_call(draft: &Draft, verb: &'static VerbWord, reader: &mut Reader) -> Option<(Call, Option<Arc<Graph>>)> {
    let (cells, mut given) = (&draft.cells, draft.given(verb));
    let place_of = |name| if is_argument_column(name) { name } else { "arguments" };
    if cells.cast_time.is_some() && verb.parameter("skill").is_some() {
        reader.error("cast_time", format!("{} does not use a value here", verb.name));
    }
    if draft.pattern().is_some() {
        return Some((read_pattern(verb, given, cells.name, reader)?, None));
    }
    if !cells.random_skill.is_empty() {
        return read_random_skill(draft, verb, reader);
    }
    if given.iter().all(|given| !matches!(given.text, Text::Assignment(_))) && verb.name == verbs::Set::WORD.name {
        reader.error("arguments", "set needs a value here, as in rage = rage + 1");
    }
    let time_limit = cells.duration.filter(|_| verb.has_steps() && verb.parameter("duration").is_none());
    given.retain(|given| time_limit.is_none() || given.at != "duration");
    let call = reader.call(verb, &given, place_of)?;
    if let Some(event) = call.formulas().into_iter().flat_map(Formula::triggers).next() {
        reader.error("arguments", format!("{event} is an event, which belongs in the conditions"));
    }
    if !verb.has_steps() {
        return Some((call, None));
    }
    let run = Call { lines: call.lines.clone(), emote: call.emote, ..run(cells.name)? };
    Some((run, Some(super::graphs::of_one_task(cells.name, call, time_limit).into())))
}

fn read_random_skill(
    draft: &Draft,
    verb: &'static VerbWord,
    reader: &mut Reader,
) -> Option<(Call, Option<Arc<Graph>>)> {
    let (cells, at) = (&draft.cells, "random_skill");
    if verb.name != verbs::Skill::WORD.name
        || cells.skill.is_some()
        || cells.random_skill.len() > aggrod_graph::BRANCHES_MAX
    {
        return reader.fail(
            at,
            format!("this takes up to {} skills, with the action skill and no `skill`", aggrod_graph::BRANCHES_MAX),
        );
    }
    let call = |skill: &Key| {
        let mut given = draft.given(verb);
        given.push(Given { name: "skill".to_owned(), text: Text::Cell(Value::Text(skill.to_string())), at });
        reader.call(verb, &given, |_| "arguments")
    };
    let calls = cells.random_skill.iter().map(call).collect::<Option<_>>()?;
    Some((run(cells.name)?, Some(super::graphs::of_random_task(cells.name, calls).into())))
}

fn run(graph: Key) -> Option<Call> {
    Call::new(verbs::Run::WORD, vec![Argument::Name(graph)])
}

fn read_pattern(verb: &VerbWord, mut given: Vec<Given<&'static str>>, name: Key, reader: &mut Reader) -> Option<Call> {
    if verb.name != verbs::Skill::WORD.name {
        reader.error("conditions", "a pattern goes with the action skill");
        return None;
    }
    for stray in given.extract_if(.., |given| !EXTRAS.contains(&given.name.as_str())) {
        reader.error(stray.at, "a pattern does not use a value here");
    }
    given.push(Given { name: "graph".to_owned(), text: Text::Cell(Value::Text(name.to_string())), at: "conditions" });
    reader.call(verbs::Run::WORD, &given, |name| name)
}

fn check_moment(rule: &Rule, cells: &RuleCells, reader: &mut Reader) {
    let verb = rule.verb;
    let is_possible = (!rule.is_on(On::Reset) || verb.is(Traits::AT_RESET))
        && (!rule.is_on(On::Death) || verb.is(Traits::AT_DEATH))
        && !(rule.is_on(On::Spawn) && verb.is(Traits::NEEDS_FIGHT));
    let is_used_once = rule.trigger.is_none() && rule.cooldown.0 == COOLDOWN_MIN && rule.uses == Some(1);
    if verb.is(Traits::OUTLASTS_THRESHOLD) && is_used_once {
        reader.warn("cooldown", "with no cooldown here or on its skill, it heals only once a fight");
    }
    let is_at_once = rule.is_on(On::Death) || rule.is_on(On::Reset);
    if is_at_once && cells.cast_time.is_some() {
        reader.error("cast_time", "there is no time for this at a death or reset");
    }
    if is_at_once && rule.fires != Fires::Always {
        reader.error("fires", "leave this blank for a death or reset");
    }
    if rule.fires == Fires::WhenCalm && verb.is(Traits::NEEDS_FIGHT) {
        reader.error("fires", format!("a calm monster cannot {}", verb.name));
    }
    if let Some(trigger) = rule.trigger.filter(|_| !is_possible) {
        reader.error("action", format!("a monster cannot {} {trigger}", verb.name));
    }
}
