use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::skills::Skills;
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::schema::METRES_MAX;
use crate::tables::{LineRow, MapObjectRow, MonsterRow, RuleRow};
use crate::{
    Action, Aim, Condition, Fires, Formula, Key, Line, Millis, ObjectKind, Rule, Share, Skill, SkillIndex, Style,
    Tables, Target, Test, Trigger,
};

const RULES_PER_MONSTER_MAX: usize = 64;
/// No rule fires twice in one think, which bounds every chain of rules.
const COOLDOWN_MIN: Millis = Millis(100);

/// Resolves and checks what a row does, for rules and for the tasks of graphs alike.
pub(super) struct Actions<'a> {
    skills: &'a Skills,
    lines: BTreeMap<Key, LineRow>,
    doors: BTreeSet<Key>,
}

impl<'a> Actions<'a> {
    pub fn new(tables: &Tables, skills: &'a Skills) -> Actions<'a> {
        let objects = tables.typed::<MapObjectRow>().map(|(object, _)| object);
        let doors = objects.filter(|object| object.kind == ObjectKind::Door).map(|door| door.id).collect();
        Actions { skills, lines: super::by_id(tables, |line: &LineRow| line.id), doors }
    }

    pub fn resolve(&self, row: &RuleRow, place: &Place, problems: &mut Problems) -> Rule {
        let skill = row.skill.and_then(|id| self.skills.find(id));
        let mut rule = resolve(row, skill);
        rule.line = row.line.and_then(|id| self.lines.get(&id)).map(|line| Line { id: line.id, text: line.text });
        if let Some(door) = row.door.filter(|door| !self.doors.contains(door)) {
            let hint = did_you_mean(&door, self.doors.iter().map(Key::as_str));
            problems.warn(place.problem("door", format!("no map has a door {}{hint}", quoted(&door))));
        }
        if let Some((_, skill)) = skill {
            check_skill(&rule, skill, place, problems);
        }
        rule
    }
}

pub(super) struct Rules {
    by_monster: BTreeMap<Key, Vec<(Rule, Place)>>,
}

impl Rules {
    pub fn compile(tables: &Tables, actions: &Actions, problems: &mut Problems) -> Rules {
        let mut by_monster = BTreeMap::<Key, Vec<_>>::new();
        for (row, place) in tables.typed::<RuleRow>() {
            let mut rule = actions.resolve(&row, place, problems);
            add_conditions(&mut rule, &row, place, tables, problems);
            check_columns(&row, rule.pattern.is_some(), place, problems);
            check_moment(&rule, place, problems);
            by_monster.entry(row.monster).or_default().push((rule, place.clone()));
        }
        Rules { by_monster }
    }

    /// A monster's rows and the rules that its `skills` column stands for, in the order in which they are tried.
    pub fn take_for(
        &mut self,
        row: &MonsterRow,
        place: &Place,
        skills: &Skills,
        problems: &mut Problems,
    ) -> Vec<(Rule, Place)> {
        let mut rules = self.by_monster.remove(&row.id).unwrap_or_default();
        rules.extend(
            row.skills.iter().filter_map(|&id| skills.find(id)).map(|skill| (implied_by(row, skill), place.clone())),
        );
        if rules.len() > RULES_PER_MONSTER_MAX {
            let message = format!("it has {} rules and skills; the most is {RULES_PER_MONSTER_MAX}", rules.len());
            problems.error(place.problem("id", message));
        }
        let weakens = |rule: &Rule| row.style == Style::Debuff && rule.action == Action::Debuff;
        rules.sort_by_key(|(rule, _)| Reverse((rule.threshold, weakens(rule), rule.priority)));
        rules
    }
}

fn plain(name: Key, action: Action, skill: Option<(SkillIndex, &Skill)>) -> Rule {
    let cooldown = skill.and_then(|(_, skill)| skill.cooldown).unwrap_or(COOLDOWN_MIN);
    let aims_at_enemy = skill.is_some_and(|(_, skill)| skill.aim == Aim::Enemy);
    let (count, radius, duration) = match action {
        Action::Flee | Action::Hide => (1, 0.0, Some(Millis(7000))),
        Action::Beg => (1, 0.0, Some(Millis(5000))),
        Action::CallHelp => (5, 10.0, Some(Millis(1000))),
        Action::Summon | Action::Recall => (1, 2.0, None),
        Action::Teleport => (1, METRES_MAX as f32, None),
        Action::Signal => (1, 30.0, None),
        _ => (1, 0.0, None),
    };
    Rule {
        name,
        action,
        fires: Fires::InFights,
        threshold: None,
        trigger: None,
        tests: Vec::new(),
        formulas: Vec::new(),
        target: if aims_at_enemy { Target::Current } else { Target::Itself },
        skill: skill.map(|(index, _)| index),
        line: None,
        emote: None,
        summon: Vec::new(),
        count,
        radius,
        duration,
        signal: None,
        door: None,
        phase: 1,
        graph: None,
        pattern: None,
        errand: None,
        chance: Share::ALL,
        first_delay: Millis(0),
        cooldown: (cooldown, cooldown),
        cooldown_group: None,
        wind_up: None,
        cast_time: None,
        uses: None,
        priority: 0,
    }
}

fn resolve(row: &RuleRow, skill: Option<(SkillIndex, &Skill)>) -> Rule {
    let plain = plain(row.name, row.action, skill);
    let cooldown = row.cooldown.unwrap_or(plain.cooldown.0);
    let has_event = row.conditions.iter().any(|condition| matches!(condition, Condition::On(_)));
    let repeats = row.cooldown.is_some()
        || skill.is_some_and(|(_, skill)| skill.cooldown.is_some())
        || matches!(row.action, Action::Buff | Action::Debuff)
        || row.conditions.iter().any(|condition| matches!(condition, Condition::On(_) | Condition::Pattern(_)));
    Rule {
        threshold: row.hp_below,
        target: row.target.unwrap_or(plain.target),
        fires: row.fires.unwrap_or(if has_event { Fires::Always } else { Fires::InFights }),
        emote: row.emote,
        summon: row.summon.clone(),
        cooldown_group: row.cooldown_group,
        cast_time: row.cast_time,
        count: row.count.unwrap_or(plain.count),
        radius: row.radius.unwrap_or(plain.radius),
        duration: row.duration.or(plain.duration),
        signal: row.signal,
        door: row.door,
        graph: row.graph,
        phase: row.phase.unwrap_or(plain.phase),
        chance: row.chance,
        first_delay: row.first_delay,
        cooldown: (cooldown, row.cooldown_max.unwrap_or(cooldown)),
        uses: row.uses.or((!repeats).then_some(1)),
        priority: row.priority,
        ..plain
    }
}

fn implied_by(monster: &MonsterRow, (index, skill): (SkillIndex, &Skill)) -> Rule {
    let action = match (skill.is_hostile, skill.status.is_some()) {
        _ if skill.heal > 0 => Action::Heal,
        (false, true) => Action::Buff,
        (true, true) if !skill.does_damage() || monster.style == Style::Debuff => Action::Debuff,
        _ => Action::Skill,
    };
    let mut rule = plain(skill.id, action, Some((index, skill)));
    if (monster.style == Style::Support || monster.role == crate::Position::Healer) && skill.aim == Aim::Ally {
        rule.target = Target::WeakestAlly;
    }
    if skill.is_hostile && skill.aim == Aim::Itself {
        rule.tests.push((Test::TargetBeyond(skill.area), false));
    }
    rule
}

fn add_conditions(rule: &mut Rule, row: &RuleRow, place: &Place, tables: &Tables, problems: &mut Problems) {
    for condition in &row.conditions {
        let clash = match *condition {
            Condition::Is(Test::HpBelow(share)) => rule.threshold.replace(share).map(|_| "an HP threshold"),
            Condition::On(trigger) => rule.trigger.replace(trigger).map(|_| "an event"),
            Condition::Pattern(fsm) => rule.pattern.replace(fsm).map(|_| "a pattern"),
            Condition::Is(test) | Condition::Not(test) => {
                rule.tests.push((test, matches!(condition, Condition::Is(_))));
                None
            }
            Condition::Formula(ref formula) => {
                rule.formulas.push(formula.clone());
                None
            }
        };
        if let Some(what) = clash {
            problems.error(place.problem("conditions", format!("the rule has {what} already, so not {condition} too")));
        }
        require_names(condition, tables, place, problems);
    }
    for inner in rule.formulas.iter().flat_map(Formula::conditions) {
        require_names(&inner, tables, place, problems);
        if let Condition::On(event) = inner {
            problems.error(place.problem("conditions", format!("{event} is an event; set it apart with a semicolon")));
        }
    }
    match (rule.pattern, rule.action) {
        (Some(_), Action::Skill) => rule.action = Action::Run,
        (Some(_), _) => problems.error(place.problem("conditions", "a pattern goes with the action skill")),
        _ => {}
    }
}

pub(super) fn require_names(condition: &Condition, tables: &Tables, place: &Place, problems: &mut Problems) {
    match *condition {
        Condition::On(Trigger::HitBy(id)) if id != "attack" => {
            tables.require("skills", &id, place, "conditions", problems);
        }
        Condition::Is(Test::HasStatus(id) | Test::TargetHasStatus(id))
        | Condition::Not(Test::HasStatus(id) | Test::TargetHasStatus(id)) => {
            tables.require("statuses", &id, place, "conditions", problems);
        }
        _ => {}
    }
}

/// A value that the action would ignore is an error too: its author expects it to do something.
fn check_columns(row: &RuleRow, has_pattern: bool, place: &Place, problems: &mut Problems) {
    use Action::*;
    let is = |actions: &[Action]| actions.contains(&row.action);
    let casts = row.action.casts() && !has_pattern;
    let columns = [
        ("skill", row.skill.is_some(), casts, casts),
        ("target", row.target.is_some(), false, casts),
        ("graph", row.graph.is_some(), is(&[Run]), is(&[Run])),
        ("line", row.line.is_some(), is(&[Say, Beg]), true),
        ("emote", row.emote.is_some(), is(&[Emote]), true),
        ("cast_time", row.cast_time.is_some(), false, !row.action.casts()),
        ("summon", !row.summon.is_empty(), is(&[Summon]), is(&[Summon])),
        ("signal", row.signal.is_some(), is(&[Signal]), is(&[Signal])),
        ("door", row.door.is_some(), is(&[OpenDoor, CloseDoor]), is(&[OpenDoor, CloseDoor])),
        ("phase", row.phase.is_some(), is(&[SetPhase]), is(&[SetPhase])),
        ("count", row.count.is_some(), false, is(&[Summon, CallHelp])),
        ("radius", row.radius.is_some(), false, is(&[Summon, CallHelp, Signal, Teleport, Recall])),
        ("duration", row.duration.is_some(), false, is(&[Flee, Hide, Beg, Summon, CallHelp])),
    ];
    let action = if has_pattern { "a pattern".to_owned() } else { row.action.to_string() };
    for (column, given, needed, used) in columns {
        if needed && !given {
            problems.error(place.problem(column, format!("{} needs a value here", row.action)));
        } else if given && !used {
            problems.error(place.problem(column, format!("{action} does not use a value here")));
        }
    }

    if row.cooldown_max.is_some_and(|most| row.cooldown.is_none_or(|least| least > most)) {
        problems.error(place.problem("cooldown_max", "this needs a cooldown that is no longer than it"));
    }
}

fn check_moment(rule: &Rule, place: &Place, problems: &mut Problems) {
    use Action::*;
    let possible = match rule.trigger {
        Some(Trigger::Reset) => matches!(rule.action, Say | Emote | Signal | OpenDoor | CloseDoor),
        Some(Trigger::Death) => !matches!(rule.action, Flee | Beg | Hide | SetPhase | Run | Teleport | Recall),
        Some(Trigger::Spawn) => !matches!(rule.action, Flee | Beg | Hide | CallHelp),
        _ => true,
    };
    if rule.action == Heal
        && rule.skill.is_some()
        && rule.trigger.is_none()
        && rule.cooldown.0 == COOLDOWN_MIN
        && rule.uses == Some(1)
    {
        problems.warn(place.problem("cooldown", "with no cooldown here or on its skill, it heals only once a fight"));
    }
    let is_at_once = matches!(rule.trigger, Some(Trigger::Death | Trigger::Reset));
    if is_at_once && rule.cast_time.is_some() {
        problems.error(place.problem("cast_time", "there is no time for this at a death or reset"));
    }
    if is_at_once && rule.fires != Fires::Always {
        problems.error(place.problem("fires", "leave this blank for a death or reset"));
    }
    if rule.fires == Fires::WhenCalm && matches!(rule.action, Flee | Beg | Hide | CallHelp) {
        problems.error(place.problem("fires", format!("a calm monster cannot {}", rule.action)));
    }
    if let Some(trigger) = rule.trigger.filter(|_| !possible) {
        problems.error(place.problem("action", format!("a monster cannot {} {trigger}", rule.action)));
    }
}

fn check_skill(rule: &Rule, skill: &Skill, place: &Place, problems: &mut Problems) {
    let lack = match rule.action {
        Action::Heal if skill.is_hostile || (skill.heal == 0 && skill.status.is_none()) => Some("heals"),
        Action::Buff if skill.is_hostile || skill.status.is_none() => Some("puts a status on itself or an ally"),
        Action::Debuff if !skill.is_hostile || skill.status.is_none() => Some("puts a status on an enemy"),
        _ if skill.pet.is_some() => Some("brings no pet; monsters use the action summon"),
        _ => None,
    };
    if let Some(lack) = lack {
        problems.error(place.problem("skill", format!("{} needs a skill that {lack}", rule.action)));
    }
    let fits = match skill.aim {
        Aim::Itself => rule.target == Target::Itself,
        aim => rule.target.is_friend() == (aim == Aim::Ally),
    };
    if !fits {
        let message = format!("{} has the aim {}, so it cannot be used on {}", skill.id, skill.aim, rule.target);
        problems.error(place.problem("target", message));
    }
}
