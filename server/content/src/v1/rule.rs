//! A rule as release 1 showed it.

use super::{Action, Condition, Target, Test, Trigger};
use crate::schema::{METRES_MAX, Table};
use crate::words::{self, Call};
use crate::{Fires, Formula, Key, Line, Millis, Monster, Share, Skill, SkillIndex, rule};
use std::sync::Arc;

/// A rule with its defaults resolved for its action. Of a number that is a range or a formula, it has the most.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rule {
    pub name: Key,
    pub action: Action,
    pub fires: Fires,
    pub threshold: Option<Share>,
    pub trigger: Option<Trigger>,
    /// Each test, and whether it must hold or fail.
    pub tests: Vec<(Test, bool)>,
    /// All must hold too.
    pub formulas: Vec<Formula>,
    pub target: Target,
    pub skill: Option<SkillIndex>,
    pub line: Option<Line>,
    pub emote: Option<Key>,
    pub summon: Vec<Key>,
    pub count: u32,
    pub radius: f32,
    pub duration: Option<Millis>,
    pub signal: Option<Key>,
    pub door: Option<Key>,
    pub phase: u32,
    pub graph: Option<Key>,
    pub pattern: Option<u32>,
    /// Where the graph of either is among [`Monster::graphs`].
    pub errand: Option<usize>,
    pub chance: Share,
    pub first_delay: Millis,
    /// The least and the most.
    pub cooldown: (Millis, Millis),
    pub cooldown_group: Option<Key>,
    /// The skill that stands for its `cast_time`.
    pub wind_up: Option<SkillIndex>,
    pub uses: Option<u32>,
    pub priority: i32,
}

impl Monster {
    /// The actions among the tasks of its graphs.
    pub fn graph_acts(&self) -> impl Iterator<Item = &Rule> {
        self.graphs.iter().flat_map(|(_, graph)| &graph.acts).map(Arc::as_ref)
    }
}

/// A row of `rules`. `docs/tables.md` says what each column means.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleRow {
    pub monster: Key,
    pub name: Key,
    pub action: Action,
    pub fires: Option<Fires>,
    pub hp_below: Option<Share>,
    pub conditions: Vec<Condition>,
    pub target: Option<Target>,
    pub skill: Option<Key>,
    pub line: Option<Key>,
    pub emote: Option<Key>,
    pub summon: Vec<Key>,
    pub count: Option<u32>,
    pub radius: Option<f32>,
    pub duration: Option<Millis>,
    pub signal: Option<Key>,
    pub door: Option<Key>,
    pub phase: Option<u32>,
    pub graph: Option<Key>,
    pub cast_time: Option<Millis>,
    pub chance: Share,
    pub first_delay: Millis,
    pub cooldown: Option<Millis>,
    pub cooldown_max: Option<Millis>,
    pub cooldown_group: Option<Key>,
    pub uses: Option<u32>,
    pub priority: i32,
}

impl RuleRow {
    pub const TABLE: &'static Table = crate::tables::RuleCells::TABLE;
}

pub(crate) fn trigger_of(trigger: words::Trigger) -> Option<Trigger> {
    if let Ok(Condition::On(old)) = trigger.to_string().parse() { Some(old) } else { None }
}

/// `None` for a rule whose action or event release 1 did not have.
pub(crate) fn rule_of(rule: &rule::Rule) -> Option<Rule> {
    let (mut tests, mut formulas) = (Vec::new(), Vec::new());
    for condition in &rule.conditions {
        match condition.is_short.then(|| condition.formula.text.parse()) {
            Some(Ok(Condition::Is(test))) => tests.push((test, true)),
            Some(Ok(Condition::Not(test))) => tests.push((test, false)),
            _ => formulas.push(condition.formula.clone()),
        }
    }
    rule.verb.name.parse::<Action>().ok()?;
    let plain = plain(&rule.call)?;
    Some(Rule {
        name: rule.name,
        fires: rule.fires,
        threshold: rule.threshold,
        trigger: rule.trigger.map_or(Some(None), |trigger| trigger_of(trigger).map(Some))?,
        tests,
        formulas,
        graph: plain.graph.filter(|_| rule.pattern.is_none()),
        pattern: rule.pattern,
        chance: rule.chance,
        first_delay: rule.first_delay.0,
        cooldown: rule.cooldown,
        cooldown_group: rule.cooldown_group,
        wind_up: rule.wind_up,
        uses: rule.uses,
        priority: rule.priority,
        ..plain
    })
}

/// A graph's task, as a rule with no conditions.
pub(crate) fn task_of(call: &Call, skills: &[Skill]) -> Option<Rule> {
    let cooldown = call.skill.and_then(|skill| skills.get(skill as usize)?.cooldown);
    let repeats = cooldown.is_some() || call.word.is(words::Traits::REPEATS);
    let cooldown = cooldown.unwrap_or(rule::COOLDOWN_MIN);
    Some(Rule { cooldown: (cooldown, cooldown), uses: (!repeats).then_some(1), ..plain(call)? })
}

fn plain(call: &Call) -> Option<Rule> {
    let action = call.word.name.parse().ok()?;
    let (name, most) = (|name| call.names(name).first().copied(), |name| call.amount(name).map(words::Amount::most));
    Some(Rule {
        name: call.word.name.into(),
        action,
        fires: Fires::InFights,
        threshold: None,
        trigger: None,
        tests: Vec::new(),
        formulas: Vec::new(),
        target: call.target.map_or(Some(Target::Itself), |pick| pick.name.parse().ok())?,
        skill: call.skill,
        line: call.lines.first().copied(),
        emote: call.emote,
        summon: call.names("summon").to_vec(),
        count: most("count").unwrap_or(1.0) as u32,
        radius: most("radius").unwrap_or(if action == Action::Teleport { METRES_MAX } else { 0.0 }) as f32,
        duration: most("duration").map(Millis::from_seconds),
        signal: name("signal"),
        door: name("door"),
        phase: most("phase").unwrap_or(1.0) as u32,
        graph: name("graph"),
        pattern: None,
        errand: call.errand,
        chance: Share::ALL,
        first_delay: Millis(0),
        cooldown: Default::default(),
        cooldown_group: None,
        wind_up: None,
        uses: None,
        priority: 0,
    })
}
