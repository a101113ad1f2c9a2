//! Warnings about content that has no error: rules that can never fire, and rows that nothing uses.

use std::collections::BTreeSet;

use aggrod_graph::Kind;

use crate::graph::{Deed, Task};
use crate::problem::{Problems, did_you_mean};
use crate::tables::*;
use crate::{Action, Condition, Content, Key, Monster, Rule, Share, Target, Test, Trigger};

/// A share this small was most likely meant as a percentage.
const DOUBTFUL_SHARE_MAX: Share = Share(100);

pub(crate) fn lint(content: &Content, problems: &mut Problems) {
    let world = World::of(content);
    for (row, place) in content.tables.typed::<RuleRow>() {
        let Some(monster) = content.monster_index(&row.monster).map(|at| &content.monsters[at]) else { continue };
        let rule = monster.rules.iter().find(|rule| rule.name == row.name);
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
        let mut open: Vec<_> = monster.graphs.iter().map(|(_, graph)| graph.nodes.root()).collect();
        while let Some(node) = open.pop() {
            open.extend(node.children());
            match &node.kind {
                Kind::Task(Task { deed: Deed::Place(placement), .. }) => placed.extend(placement.group),
                Kind::Task(Task { deed: Deed::Withdraw(group) | Deed::Order(_, group), .. }) => named.extend(*group),
                _ => {}
            }
        }
        for group in named.difference(&placed).filter(|group| !of_spawns.contains(group)) {
            let hint = did_you_mean(group, placed.iter().chain(&of_spawns).map(Key::as_str));
            problems.warn(row.place.problem(
                "graph",
                format!("its graph names the group {group}, which it never places and no spawn has{hint}"),
            ));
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

fn acts_of(monster: &Monster) -> impl Iterator<Item = &Rule> {
    monster.rules.iter().chain(monster.graph_acts())
}

impl<'a> World<'a> {
    fn of(content: &'a Content) -> World<'a> {
        let acts = || content.monsters.iter().flat_map(acts_of);
        let of_players = content.classes.iter().flat_map(|class| class.usable.iter().copied());
        let skills: Vec<_> =
            acts().filter_map(|rule| rule.skill).chain(of_players).map(|at| &content.skills[at as usize]).collect();
        World {
            content,
            signals: acts().filter_map(|rule| rule.signal).collect(),
            skills: skills.iter().map(|skill| skill.id).chain(["attack".into()]).collect(),
            statuses: skills.iter().filter_map(|skill| skill.status).collect(),
        }
    }

    /// The column at fault, and why.
    fn obstacle(&self, monster: &Monster, rule: &Rule) -> Option<(&'static str, String)> {
        let in_conditions = match rule.trigger {
            _ if rule.chance == Share(0) => return Some(("chance", "its chance is 0".to_owned())),
            _ if rule.threshold == Some(Share(0)) && rule.trigger != Some(Trigger::Death) => {
                return Some(("hp_below", "no living monster is at 0 HP; 30% is 3000 ten-thousandths".to_owned()));
            }
            _ if rule.action == Action::Flee && monster.speed == 0.0 => {
                return Some(("action", format!("{} has no speed", monster.id)));
            }
            Some(Trigger::Signal(name)) if !self.signals.contains(&name) => {
                Some(format!("no rule or graph sends the signal {name}"))
            }
            Some(Trigger::HitBy(skill)) if !self.skills.contains(&skill) => {
                Some(format!("no class or monster uses {skill}"))
            }
            Some(Trigger::After(name))
                if monster.rules.iter().all(|other| other.name != name && other.cooldown_group != Some(name)) =>
            {
                Some(format!("{} has no rule or cooldown_group {name}", monster.id))
            }
            Some(Trigger::Spawn) if rule.threshold.is_some_and(|share| share < Share::ALL) => {
                Some("a monster spawns at full HP".to_owned())
            }
            _ => rule
                .tests
                .iter()
                .filter(|(_, must_hold)| *must_hold)
                .find_map(|&(test, _)| self.objection(monster, rule, test)),
        };
        in_conditions.map(|why| ("conditions", why))
    }

    fn objection(&self, monster: &Monster, rule: &Rule, test: Test) -> Option<String> {
        let range =
            rule.skill.filter(|_| rule.target == Target::Current).map(|at| self.content.skills[at as usize].range);
        let other_phase =
            |phase| rule.tests.iter().any(|other| matches!(*other, (Test::Phase(own), true) if own != phase));
        let is_set = |phase| acts_of(monster).any(|other| other.action == Action::SetPhase && other.phase == phase);
        match test {
            _ if rule.tests.contains(&(test, false)) => Some(format!("{test} must both hold and not")),
            Test::Phase(phase) if other_phase(phase) => Some("it asks for two phases at once".to_owned()),
            Test::Phase(phase) if phase != 1 && !is_set(phase) => {
                Some(format!("nothing puts {} in phase {phase}", monster.id))
            }
            Test::SummonsBelow(0) => Some("no count is below 0".to_owned()),
            Test::HasStatus(status) | Test::TargetHasStatus(status) if !self.statuses.contains(&status) => {
                Some(format!("no skill in use gives {status}"))
            }
            Test::TargetBeyond(metres) => {
                range.filter(|&range| range <= metres).map(|range| format!("its skill reaches only {range} m"))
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
