//! Warnings about content that has no error: rules that can never fire, and rows that nothing uses.

mod goals;
mod rows;

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;

use crate::problem::{Problem, Problems, did_you_mean};
use crate::rule::Rule;
use crate::tables::*;
use crate::words::{
    Call, Destination, EffectKind, Measure, Number, On, Pick, Qualities, Question, Source, Trigger, Verb,
};
use crate::{Condition, Content, Formula, Key, Monster, Share, Test};

/// A share this small was most likely meant as a percentage.
pub(crate) const DOUBTFUL_SHARE_MAX: Share = Share(100);

/// Something that a rule or a graph counts on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mention {
    Event(Trigger),
    Status(Key),
    Point(Vec3),
    Marker(Key),
    /// A marker that needs a size.
    Area(Key),
    /// A marker that needs slots.
    Thing(Key),
    Spawn(Key),
    Tag(Key),
    School(Key),
    /// A pick from memory.
    Memory(Key),
}

impl Mention {
    pub fn all_in(formula: &Formula) -> impl Iterator<Item = Mention> {
        let named = |question: &Question| match question.measure {
            Measure::HasStatus | Measure::Stacks => question.name.map(Mention::Status),
            Measure::Tag => question.name.map(Mention::Tag),
            Measure::InArea => question.name.map(Mention::Area),
            Measure::Using | Measure::FreeSlots => question.name.map(Mention::Thing),
            Measure::ZoneAlive => question.name.map(Mention::Spawn),
            Measure::Locked => question.name.map(Mention::School),
            _ => None,
        };
        let (events, memories) = (formula.triggers().map(Mention::Event), formula.picks().filter_map(Mention::of_pick));
        events.chain(formula.questions().filter_map(named)).chain(memories)
    }

    fn of_pick(pick: Pick) -> Option<Mention> {
        (pick.source == Source::Memory).then(|| Mention::Memory(pick.name.into()))
    }

    pub fn of_place(place: &Destination) -> Option<Mention> {
        match *place.base() {
            Destination::Point(point) => Some(Mention::Point(point)),
            Destination::Marker(name) => Some(Mention::Marker(name)),
            Destination::Inside(name) => Some(Mention::Area(name)),
            Destination::Someone(pick) if let Source::Markers(set) = pick.source => Some(Mention::Marker(set)),
            _ => None,
        }
    }

    pub fn all_of(call: &Call) -> impl Iterator<Item = Mention> {
        let places = call.places().filter_map(Mention::of_place);
        let tags = call
            .picks()
            .flat_map(Pick::formulas)
            .flat_map(Mention::all_in)
            .filter(|one| matches!(one, Mention::Tag(_)));
        let things = call.names("thing").iter().copied().map(Mention::Thing);
        let spawns = call.names("spawn").iter().copied().map(Mention::Spawn);
        places.chain(things).chain(spawns).chain(call.picks().filter_map(Mention::of_pick)).chain(tags)
    }
}

pub(crate) fn lint(content: &Content, problems: &mut Problems) {
    let world = World::of(content);
    for (row, place) in content.tables.typed::<RuleCells>() {
        let Some(monster) = content.monster_index(&row.monster).map(|at| &content.monsters[at]) else { continue };
        let rule = monster.ai.rules.iter().find(|rule| rule.key == row.name);
        if let Some((column, why)) = rule.and_then(|rule| world.obstacle(monster, rule)) {
            problems.warn(place.problem(column, format!("this rule can never fire: {why}")));
        }
        let errand =
            rule.and_then(|rule| rule.call.errand).map(|at| &monster.graphs[at].1).filter(|graph| graph.id == row.name);
        let calls = rule
            .map(|rule| &rule.call)
            .into_iter()
            .chain(errand.iter().flat_map(|graph| &graph.calls).map(|call| &**call));
        let formulas = rule.iter().flat_map(|rule| &rule.conditions).map(|condition| &condition.formula);
        // A condition on a status has its own warning, where it keeps the rule from ever firing.
        let asked = formulas.flat_map(Mention::all_in).filter(|one| !matches!(one, Mention::Status(_)));
        for why in asked.filter_map(|mention| world.lack_of(mention, monster)) {
            problems.warn(place.problem("conditions", why));
        }
        for why in calls.flat_map(Mention::all_of).filter_map(|mention| world.lack_of(mention, monster)) {
            problems.warn(place.problem("arguments", why));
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
    let mut reported = BTreeSet::new();
    for monster in &content.monsters {
        for (mention, place) in monster.graphs.iter().flat_map(|(_, graph)| &graph.mentions) {
            let problem = world.lack_of(*mention, monster).map(|message| Problem { message, ..place.clone() });
            if let Some(problem) = problem.filter(|problem| reported.insert(problem.to_string())) {
                problems.warn(problem);
            }
        }
    }
    for (monster, row) in content.monsters.iter().zip(content.tables.rows(MonsterRow::TABLE.name)) {
        let ai = &monster.ai;
        for (column, formula) in
            [("notice_range", &ai.notice_range), ("hostile_to", &ai.hostile_to), ("exists_for", &ai.exists_for)]
        {
            for why in formula.iter().flat_map(Mention::all_in).filter_map(|mention| world.lack_of(mention, monster)) {
                problems.warn(row.place.problem(column, why));
            }
        }
    }
    goals::lint(content, problems);
    rows::lint(content, problems);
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
    tags: BTreeSet<Key>,
    earlier_forms: BTreeMap<Key, Vec<&'a Monster>>,
    /// Where each type has a spawn row or is the director.
    zones: BTreeMap<Key, BTreeSet<usize>>,
}

/// Those among a rule's conditions that must hold, or those that must not.
fn short_forms(rule: &Rule, must_hold: bool) -> impl Iterator<Item = &Question> {
    let all = rule.conditions.iter().filter_map(|condition| condition.as_short());
    all.filter_map(move |(question, wanted)| (wanted == must_hold).then_some(question))
}

impl<'a> World<'a> {
    fn of(content: &'a Content) -> World<'a> {
        let calls = || content.monsters.iter().chain(&content.variants).flat_map(Monster::calls);
        let of_players = content.classes.iter().flat_map(|class| class.usable.iter().copied());
        let of_statuses = content.status_effects.values().flat_map(|effects| effects.moments.iter().flatten());
        let effects = || content.skills.iter().flat_map(|skill| &skill.effect_calls).chain(of_statuses.clone());
        let used =
            calls().filter_map(|call| call.skill).chain(of_players).chain(effects().filter_map(|effect| effect.skill));
        let skills: Vec<_> = used.map(|at| &content.skills[at as usize]).collect();
        let settings: Vec<_> = content.tables.typed::<Settings>().map(|(settings, _)| settings).collect();
        let given = effects().filter(|effect| effect.kind == EffectKind::Status).filter_map(|effect| effect.name);
        let given = given.chain(settings.iter().flat_map(|settings| settings.host_statuses.iter().copied()));
        let mut zones = BTreeMap::<_, BTreeSet<_>>::new();
        for (at, zone) in content.zones.iter().enumerate() {
            zone.spawns
                .iter()
                .flat_map(|spawn| content.types_of(spawn))
                .chain(zone.director)
                .for_each(|kind| _ = zones.entry(kind).or_default().insert(at));
        }
        let mut earlier_forms = BTreeMap::<_, Vec<_>>::new();
        for monster in &content.monsters {
            monster
                .calls()
                .flat_map(|call| call.names("monster"))
                .for_each(|&next| earlier_forms.entry(next).or_default().push(monster));
        }
        let tags = content
            .monsters
            .iter()
            .flat_map(|monster| &monster.tags)
            .chain(content.classes.iter().flat_map(|class| &class.tags))
            .chain(content.variants.iter().flat_map(|monster| &monster.tags))
            .chain(settings.iter().flat_map(|settings| &settings.host_tags))
            .chain(calls().flat_map(|call| call.names("tag")));
        World {
            content,
            earlier_forms,
            tags: tags.copied().collect(),
            zones,
            signals: calls()
                .flat_map(|call| call.names("signal"))
                .chain(settings.iter().flat_map(|settings| &settings.host_signals))
                .copied()
                .collect(),
            skills: skills.iter().map(|skill| skill.id).chain(["attack".into()]).collect(),
            statuses: skills.iter().filter_map(|skill| skill.status).chain(given).collect(),
        }
    }

    /// Itself, and the types that can become it. What they have done lasts.
    fn forms_of(&self, monster: &'a Monster) -> impl Iterator<Item = &'a Monster> {
        let earlier = self.earlier_forms.get(&monster.id).into_iter().flatten().copied();
        earlier.chain([monster])
    }

    /// Why this monster would count on it in vain, if it would.
    fn lack_of(&self, mention: Mention, monster: &'a Monster) -> Option<String> {
        let mut zones = self.zones.get(&monster.id).into_iter().flatten().map(|&at| &self.content.zones[at]);
        match mention {
            Mention::Event(Trigger { on: On::Signal, name: Some(name) }) if !self.signals.contains(&name) => Some(
                format!("no rule or graph sends the signal {name}; if a host does, add it to the setting host_signals"),
            ),
            Mention::Event(Trigger { on: On::Answered | On::Unanswered, name: Some(name) })
                if !monster.calls().any(|call| call.names("question").contains(&name)) =>
            {
                Some(format!("{} never asks {name}", monster.id))
            }
            Mention::Event(Trigger { on: On::HitBy | On::SkillHit, name: Some(skill) })
                if !self.skills.contains(&skill) =>
            {
                Some(format!("no class or monster uses {skill}"))
            }
            Mention::Event(Trigger { on: On::After, name: Some(name) })
                if monster.ai.rules.iter().all(|other| other.name != name && other.cooldown_group != Some(name)) =>
            {
                Some(format!("{} has no rule or cooldown_group {name}", monster.id))
            }
            Mention::Event(Trigger { on: On::Entered, name: Some(name) }) => self.lack_of(Mention::Area(name), monster),
            Mention::Event(Trigger { on: On::Reached, name: Some(name) }) => {
                self.lack_of(Mention::Marker(name), monster)
            }
            Mention::Event(Trigger { on: On::Used, name: Some(name) }) => self.lack_of(Mention::Thing(name), monster),
            Mention::Event(Trigger { on: On::Heard, .. }) if monster.hearing.is_none() => {
                Some(format!("{} has no hearing", monster.id))
            }
            Mention::Thing(name) => self.lack_of(Mention::Marker(name), monster).or_else(|| {
                let zone = zones.find(|zone| zone.markers_called(name).all(|marker| marker.slots == 0))?;
                Some(format!("the marker {name} in {} has no slots", zone.id))
            }),
            Mention::Spawn(name) => zones
                .find(|zone| zone.spawn_number(&name).is_none() && !self.content.tables.has_no_stage())
                .map(|zone| format!("there is no spawn {name} in {}, where {} lives", zone.id, monster.id)),
            Mention::Event(Trigger { on: On::Summon | On::SummonDied, .. })
                if self.forms_of(monster).all(|form| form.calls().all(|call| call.names("summon").is_empty())) =>
            {
                Some(format!("{} summons nothing", monster.id))
            }
            Mention::Event(Trigger { on: On::DeathPrevented, .. })
                if self
                    .content
                    .status_effects
                    .values()
                    .all(|status| !status.qualities.contains(Qualities::CANNOT_DIE)) =>
            {
                Some("no status has the effect cannot_die".to_owned())
            }
            Mention::Event(_) => None,
            Mention::Tag(tag) => (!self.tags.contains(&tag)).then(|| {
                let hint = did_you_mean(&tag, self.tags.iter().map(Key::as_str));
                let hint = if hint.is_empty() {
                    "; if a token or host gives it, add it to the setting host_tags"
                } else {
                    &hint
                };
                format!("no type or class has the tag {tag}{hint}")
            }),
            Mention::School(school) => self
                .content
                .skills
                .iter()
                .all(|skill| skill.school != Some(school))
                .then(|| format!("no skill has the school {school}")),
            Mention::Memory(name) => {
                let fills = |call: &Call| matches!(&call.verb, Verb::Remember(verb) if verb.memory.unwrap_or(Pick::Remembered.name.into()) == name);
                self.forms_of(monster)
                    .all(|form| !form.calls().any(fills))
                    .then(|| format!("{} never remembers anyone as {name}", monster.id))
            }
            Mention::Area(name) => self.lack_of(Mention::Marker(name), monster).or_else(|| {
                let zone = zones.find(|zone| zone.markers_called(name).all(|marker| marker.outline.size == 0.0))?;
                Some(format!("the marker {name} in {} has no size, so nobody is ever in it", zone.id))
            }),
            Mention::Status(status) => (!self.statuses.contains(&status)).then(|| {
                format!("no skill in use gives {status}; if a host does, add it to the setting host_statuses")
            }),
            Mention::Point(point) => {
                let is_off = |map: &aggrod_nav::Map| map.footing(point).is_none() && !map.is_in_doorway(point);
                zones
                    .find(|zone| {
                        is_off(zone.level.map_for(&monster.way).ok().flatten().as_ref().unwrap_or(&zone.level))
                    })
                    .map(|zone| {
                        format!(
                            "x {}, z {} is blocked or off the map in {}, where {} lives",
                            point.x, point.z, zone.id, monster.id
                        )
                    })
            }
            Mention::Marker(name) => zones
                .find(|zone| zone.markers_called(name).next().is_none())
                .map(|zone| format!("there is no marker {name} in {}, where {} lives", zone.id, monster.id)),
        }
    }

    /// The column at fault, and why.
    fn obstacle(&self, monster: &'a Monster, rule: &Rule) -> Option<(&'static str, String)> {
        let in_conditions = match rule.trigger {
            _ if rule.chance == Share(0) => return Some(("chance", "its chance is 0".to_owned())),
            _ if rule.threshold == Some(Share(0)) && !rule.is_on(On::Death) => {
                return Some(("hp_below", "no living monster is at 0 HP; 30% is 3000 ten-thousandths".to_owned()));
            }
            _ if matches!(rule.call.verb, Verb::Flee(_)) && monster.speed == 0.0 => {
                return Some(("action", format!("{} has no speed", monster.id)));
            }
            None if rule.call.target == Some(Pick::Event) => {
                return Some(("target", "it has no event, whose source this would be".to_owned()));
            }
            _ if matches!(rule.call.verb, Verb::Win(_))
                && self.content.zones.iter().all(|zone| zone.encounters.is_empty())
                && !self.content.tables.has_no_stage() =>
            {
                return Some(("action", "no spawn is in an encounter".to_owned()));
            }
            Some(trigger) if let Some(why) = self.lack_of(Mention::Event(trigger), monster) => Some(why),
            Some(Trigger { on: On::Spawn, .. }) if rule.threshold.is_some_and(|share| share < Share::ALL) => {
                Some("a monster spawns at full HP".to_owned())
            }
            _ => short_forms(rule, true).find_map(|question| self.objection(monster, rule, question)),
        };
        in_conditions.map(|why| ("conditions", why))
    }

    fn objection(&self, monster: &'a Monster, rule: &Rule, question: &Question) -> Option<String> {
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
            (Measure::HasStatus, Some(status)) => self.lack_of(Mention::Status(status), monster),
            (Measure::TargetBeyond, _) => {
                range.filter(|&range| range <= number as f32).map(|range| format!("its skill reaches only {range} m"))
            }
            _ => None,
        }
    }
}

fn warn_of_unused_rows(content: &Content, problems: &mut Problems) {
    for monster in content.monsters.iter().chain(&content.variants) {
        problems.used.extend(monster.graphs.iter().map(|(_, graph)| (GraphRow::TABLE.name.into(), graph.id)));
        problems.used.extend(monster.hooks.iter().map(|&hook| (HookRow::TABLE.name.into(), hook)));
    }
    let given =
        [(Settings::TABLE, "default"), (FactionRow::TABLE, PLAYERS_FACTION), (FactionRow::TABLE, MONSTERS_FACTION)];
    problems.used.extend(given.map(|(table, id)| (Key::from(table.name), Key::from(id))));
    let stand_alone = [ZoneRow::TABLE, SpawnRow::TABLE, ClassRow::TABLE, MapOptions::TABLE, DifficultyRow::TABLE]
        .map(|table| table.name);
    for table in ALL_TABLES.iter().copied().filter(|table| table.key_columns == 1 && !stand_alone.contains(&table.name))
    {
        for (id, row) in content.tables.ids(table.name).zip(content.tables.rows(table.name)) {
            if !problems.used.contains(&(table.name.into(), id.into())) {
                let verb = if table.name == MonsterRow::TABLE.name { "spawns, summons or places" } else { "uses" };
                problems.warn(row.place.problem("id", format!("unused: nothing {verb} {id}")));
            }
        }
    }
}
