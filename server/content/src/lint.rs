//! Warnings about content that has no error: rules that can never fire, and rows that nothing uses.

use std::collections::BTreeSet;

use crate::problem::{Problems, did_you_mean};
use crate::rule::Rule;
use crate::tables::*;
use crate::words::{Call, Measure, Number, On, Pick, Question, Trigger, Verb};
use crate::{Condition, Content, Key, Monster, Share, Test};

/// A share this small was most likely meant as a percentage.
const DOUBTFUL_SHARE_MAX: Share = Share(100);

pub(crate) fn lint(content: &Content, problems: &mut Problems) {
    let world = World::of(content);
    for (row, place) in content.tables.typed::<RuleCells>() {
        let Some(monster) = content.monster_index(&row.monster).map(|at| &content.monsters[at]) else { continue };
        let rule = monster.ai.rules.iter().find(|rule| rule.key == row.name);
        if let Some((column, why)) = rule.and_then(|rule| world.obstacle(monster, rule)) {
            problems.warn(place.problem(column, format!("this rule can never fire: {why}")));
        }
        for condition in &row.conditions {
            if let Condition::Is(test) | Condition::Not(test) = condition
                && let Test::HpBelow(share) | Test::AllyHpBelow(share) = test
                && *share < DOUBTFUL_SHARE_MAX
            {
                problems.warn(
                    place.problem("conditions", format!("this reads as {condition}; for {}%, write the sign", share.0)),
                );
            }
        }
    }
    warn_of_unknown_groups(content, problems);
    warn_of_unused_rows(content, problems);
}

/// An order for a group that nothing makes would only ever fail.
fn warn_of_unknown_groups(content: &Content, problems: &mut Problems) {
    let of_spawns: BTreeSet<_> =
        content.zones.iter().flat_map(|zone| &zone.spawns).filter_map(|spawn| spawn.group).collect();
    for (monster, row) in content.monsters.iter().zip(content.tables.rows(MonsterRow::TABLE.name)) {
        let (mut placed, mut named) = (BTreeSet::new(), BTreeSet::new());
        for call in monster.calls() {
            let groups = if matches!(call.verb, Verb::Place(_)) { &mut placed } else { &mut named };
            groups.extend(call.names("group").iter().copied());
        }
        for group in named.difference(&placed).filter(|group| !of_spawns.contains(group)) {
            let hint = did_you_mean(group, placed.iter().chain(&of_spawns).map(Key::as_str));
            problems.warn(
                row.place.problem(
                    "graph",
                    format!("it names the group {group}, which it never places and no spawn has{hint}"),
                ),
            );
        }
    }
}

/// What can happen anywhere in the content.
struct World<'a> {
    content: &'a Content,
    signals: BTreeSet<Key>,
    skills: BTreeSet<Key>,
    statuses: BTreeSet<Key>,
}

/// Those among a rule's conditions that must hold, or those that must not.
fn short_forms(rule: &Rule, must_hold: bool) -> impl Iterator<Item = &Question> {
    let all = rule.conditions.iter().filter_map(|condition| condition.as_short());
    all.filter_map(move |(question, wanted)| (wanted == must_hold).then_some(question))
}

impl<'a> World<'a> {
    fn of(content: &'a Content) -> World<'a> {
        let calls = || content.monsters.iter().flat_map(Monster::calls);
        let of_players = content.classes.iter().flat_map(|class| class.usable.iter().copied());
        let skills: Vec<_> =
            calls().filter_map(|call| call.skill).chain(of_players).map(|at| &content.skills[at as usize]).collect();
        World {
            content,
            signals: calls().flat_map(|call| call.names("signal")).copied().collect(),
            skills: skills.iter().map(|skill| skill.id).chain(["attack".into()]).collect(),
            statuses: skills.iter().filter_map(|skill| skill.status).collect(),
        }
    }

    /// The column at fault, and why.
    fn obstacle(&self, monster: &Monster, rule: &Rule) -> Option<(&'static str, String)> {
        let in_conditions = match rule.trigger {
            _ if rule.chance == Share(0) => return Some(("chance", "its chance is 0".to_owned())),
            _ if rule.threshold == Some(Share(0)) && !rule.is_on(On::Death) => {
                return Some(("hp_below", "no living monster is at 0 HP; 30% is 3000 ten-thousandths".to_owned()));
            }
            _ if matches!(rule.call.verb, Verb::Flee(_)) && monster.speed == 0.0 => {
                return Some(("action", format!("{} has no speed", monster.id)));
            }
            Some(Trigger { on: On::Signal, name: Some(name) }) if !self.signals.contains(&name) => {
                Some(format!("no rule or graph sends the signal {name}"))
            }
            Some(Trigger { on: On::HitBy, name: Some(skill) }) if !self.skills.contains(&skill) => {
                Some(format!("no class or monster uses {skill}"))
            }
            Some(Trigger { on: On::After, name: Some(name) })
                if monster.ai.rules.iter().all(|other| other.name != name && other.cooldown_group != Some(name)) =>
            {
                Some(format!("{} has no rule or cooldown_group {name}", monster.id))
            }
            Some(Trigger { on: On::Spawn, .. }) if rule.threshold.is_some_and(|share| share < Share::ALL) => {
                Some("a monster spawns at full HP".to_owned())
            }
            _ => short_forms(rule, true).find_map(|question| self.objection(monster, rule, question)),
        };
        in_conditions.map(|why| ("conditions", why))
    }

    fn objection(&self, monster: &Monster, rule: &Rule, question: &Question) -> Option<String> {
        let (Call { skill, target, .. }, Question { text, measure, number, name, .. }) = (&rule.call, *question);
        let range = skill.filter(|_| *target == Some(Pick::Current)).map(|at| self.content.skills[at as usize].range);
        let is_other_phase = |other: &Question| other.measure == Measure::InPhase && other.number != number;
        let may_set = |call: &Call| {
            call.amount("phase").is_some_and(|phase| !matches!(phase.number, Number::Fixed(other) if other != number))
        };
        match (measure, name) {
            _ if short_forms(rule, false).any(|other| other == question) => {
                Some(format!("{text} must both hold and not"))
            }
            (Measure::InPhase, _) if short_forms(rule, true).any(is_other_phase) => {
                Some("it asks for two phases at once".to_owned())
            }
            (Measure::InPhase, _) if number != 1.0 && !monster.calls().any(may_set) => {
                Some(format!("nothing puts {} in phase {number}", monster.id))
            }
            (Measure::SummonsBelow, _) if number == 0.0 => Some("no count is below 0".to_owned()),
            (Measure::HasStatus, Some(status)) if !self.statuses.contains(&status) => {
                Some(format!("no skill in use gives {status}"))
            }
            (Measure::TargetBeyond, _) => {
                range.filter(|&range| range <= number as f32).map(|range| format!("its skill reaches only {range} m"))
            }
            _ => None,
        }
    }
}

fn warn_of_unused_rows(content: &Content, problems: &mut Problems) {
    for monster in &content.monsters {
        problems.used.extend(monster.graphs.iter().map(|(_, graph)| (GraphRow::TABLE.name.into(), graph.id)));
        problems.used.extend(monster.hooks.iter().map(|&hook| (HookRow::TABLE.name.into(), hook)));
    }
    let given =
        [(Settings::TABLE, "default"), (FactionRow::TABLE, PLAYERS_FACTION), (FactionRow::TABLE, MONSTERS_FACTION)];
    problems.used.extend(given.map(|(table, id)| (Key::from(table.name), Key::from(id))));
    let stand_alone = [ZoneRow::TABLE, SpawnRow::TABLE, ClassRow::TABLE, MapOptions::TABLE].map(|table| table.name);
    for table in TABLES.into_iter().filter(|table| table.key_columns == 1 && !stand_alone.contains(&table.name)) {
        for (id, row) in content.tables.ids(table.name).zip(content.tables.rows(table.name)) {
            if !problems.used.contains(&(table.name.into(), id.into())) {
                let verb = if table.name == MonsterRow::TABLE.name { "spawns, summons or places" } else { "uses" };
                problems.warn(row.place.problem("id", format!("unused: nothing {verb} {id}")));
            }
        }
    }
}
