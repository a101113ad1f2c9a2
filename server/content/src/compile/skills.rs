use std::collections::BTreeMap;

use crate::cell::read_one;
use crate::choices::{Affects, Shape};
use crate::content::BASIC_ATTACK;
use crate::parse::{Row, TypedRow, defaults_of};
use crate::problem::{Place, Problems};
use crate::schema::{Value, number};
use crate::tables::{ClassRow, ResourceRow, SkillRow, StatusRow, split_named};
use crate::words::EffectCall;
use crate::{Aim, Class, Delivery, Effect, Formula, Key, Millis, Share, Skill, SkillIndex, Tables, ThreatEffect};

const STAB_MOTION: &str = "20_stab";

pub(super) struct Skills {
    pub list: Vec<Skill>,
    indexes: BTreeMap<Key, SkillIndex>,
    basic: Option<SkillRow>,
    /// So many skills lie between the rows and those that are added now.
    pub passed_over: usize,
}

impl Skills {
    pub fn compile(tables: &Tables, problems: &mut Problems) -> Skills {
        tables.typed_with_cells().for_each(|(status, cells)| check_status(&status, cells, problems));
        let statuses = super::by_id(tables, |status: &StatusRow| status.id);
        let mut basic = defaults_of(SkillRow::TABLE);
        basic[0] = Value::Text(BASIC_ATTACK.to_owned());
        let mut skills =
            Skills { list: Vec::new(), indexes: BTreeMap::new(), basic: SkillRow::from_values(&basic), passed_over: 0 };
        for (row, place) in tables.typed::<SkillRow>() {
            check_skill(&row, place, problems);
            skills.indexes.insert(row.id, skills.list.len() as SkillIndex);
            let skill = Skill {
                applies: row.status.and_then(|id| statuses.get(&id).cloned()),
                is_basic: false,
                is_stab: row.motion == STAB_MOTION,
                prices: row.costs.iter().filter_map(|cost| read_cost(cost, tables, place, problems)).collect(),
                ..skill_of(row.id, row)
            };
            if let Some((column, why)) = fault_of(&skill) {
                problems.error(place.problem(column, why));
            }
            skills.list.push(skill);
        }
        skills
    }

    /// The effects and the filter of each row, in order.
    pub fn take_effects(&mut self, lists: Vec<(Vec<EffectCall>, Option<Formula>)>) {
        for (skill, (effects, filter)) in self.list.iter_mut().zip(lists) {
            let harms = effects.iter().any(|effect| effect.kind.harms && !effect.is_on_user);
            skill.is_hostile |= harms && skill.affects.is_none() && skill.aim == Aim::Itself && skill.area > 0.0;
            (skill.effect_calls, skill.victim_filter) = (effects, filter);
        }
    }

    pub fn find(&self, id: Key) -> Option<(SkillIndex, &Skill)> {
        self.indexes.get(&id).map(|&index| (index, &self.list[index as usize]))
    }

    /// So that it is seen, and can be broken, as any cast.
    pub fn add_wind_up(&mut self, monster: Key, name: Key, time: Millis) -> Option<SkillIndex> {
        let mut row = self.basic.clone()?;
        let key = format!("wind_up:{monster}:{name}").into();
        (row.id, row.aim, row.delivery, row.delay_before_atk) = (name, Aim::Itself, Delivery::Spell, time);
        self.list.push(skill_of(key, row));
        Some((self.list.len() + self.passed_over) as SkillIndex - 1)
    }

    /// A basic attack is a skill too, so that there is one way to attack.
    pub fn add_basic(&mut self, key: String, shape: impl FnOnce(&mut SkillRow)) -> Option<SkillIndex> {
        let mut row = self.basic.clone()?;
        shape(&mut row);
        self.list.push(Skill { is_hostile: true, ..skill_of(key.into(), row) });
        Some((self.list.len() + self.passed_over) as SkillIndex - 1)
    }
}

fn skill_of(key: Key, row: SkillRow) -> Skill {
    let is_hostile = row.affects.map_or(row.aim == Aim::Enemy || row.does_damage(), |whom| whom == Affects::Enemies);
    let is_at_once = row.lasts.is_none() && row.channel.is_none() && row.projectile.is_none() && !row.follows;
    let is_plain = is_at_once && row.shape == Shape::Circle && row.effects.is_empty() && row.filter.is_none();
    Skill {
        row,
        key,
        applies: None,
        is_basic: true,
        is_stab: false,
        is_hostile,
        is_plain,
        effect_calls: Vec::new(),
        victim_filter: None,
        prices: Vec::new(),
    }
}

fn read_cost(cost: &str, tables: &Tables, place: &Place, problems: &mut Problems) -> Option<(Key, f32)> {
    let (resource, amount) = split_named(cost).ok()?;
    tables.require(ResourceRow::NAME, resource, place, "costs", problems);
    let amount =
        read_one(number(0.0, 2e9, "").kind, &amount).map_err(|why| problems.error(place.problem("costs", why)));
    Some((resource.into(), amount.ok()?.as_number()? as f32))
}

/// In how it is delivered: the column, and why.
fn fault_of(skill: &Skill) -> Option<(&'static str, &'static str)> {
    let stays = skill.lasts.or(skill.channel).is_some();
    let is_shaped = skill.shape != Shape::Circle;
    Some(match skill.projectile {
        _ if skill.delivery == Delivery::Charge && (stays || is_shaped || skill.projectile.is_some()) => {
            ("delivery", "a charge has no shape, does not last, and is no channel or projectile")
        }
        _ if skill.lasts.and(skill.channel).is_some() => ("channel", "give `lasts` or `channel`, not both"),
        _ if skill.lasts.is_some() && skill.area == 0.0 => ("lasts", "only an area can last"),
        _ if skill.grows != 0.0 && (!stays || skill.area == 0.0) => {
            ("grows", "only an area that lasts or is channelled can grow")
        }
        _ if skill.follows && !stays && !skill.telegraph => {
            ("follows", "only a telegraph, a channel or an area that lasts can follow")
        }
        _ if skill.affects.is_some() && skill.area == 0.0 => ("affects", "only an area uses a value here"),
        Some(_) if skill.channel.is_some() || skill.outline().is_directed() => {
            ("projectile", "a channel, a cone or a line is no projectile")
        }
        _ => return skill.outline().fault(),
    })
}

fn check_skill(row: &SkillRow, place: &Place, problems: &mut Problems) {
    let is_hostile = row.affects.map_or(row.aim == Aim::Enemy || row.does_damage(), |whom| whom == Affects::Enemies);
    let needs_aim = match row.threat_effect {
        Some(ThreatEffect::Taunt | ThreatEffect::Fixate) => Some(Aim::Enemy),
        Some(ThreatEffect::Transfer) => Some(Aim::Ally),
        _ if row.pet.is_some() => Some(Aim::Itself),
        _ => (row.delivery == Delivery::Charge).then_some(Aim::Enemy),
    };
    let mut refuse = |column, message: &str| problems.error(place.problem(column, message));
    if row.id == BASIC_ATTACK {
        refuse("id", "this id stands for every basic attack; choose another");
    }
    if let Some(aim) = needs_aim.filter(|&aim| aim != row.aim) {
        refuse("aim", &format!("what this skill does needs the aim {aim}"));
    }
    if row.telegraph && (row.area == 0.0 || row.delivery == Delivery::Charge) {
        refuse("telegraph", "only a skill with an area can be telegraphed, and no charge");
    }
    if row.status.is_none() && row.status_chance != Share::ALL {
        refuse("status_chance", "this needs a status");
    }
    if row.does_damage() && !is_hostile {
        refuse("affects", "to hurt allies, write the effect `damage`");
    } else if row.heal > 0 && is_hostile {
        refuse("aim", "a skill that heals needs the aim ally or self, and no damage");
    } else if row.does_damage() && (row.aim == Aim::Ally || (row.aim == Aim::Itself && row.area == 0.0)) {
        refuse("aim", "a skill that does damage needs the aim enemy, or the aim self and an area");
    }
}

fn check_status(row: &StatusRow, Row { values, place, .. }: &Row, problems: &mut Problems) {
    let effect = values[1].to_string();
    let scales = effect != crate::v1::MARKER
        && matches!(row.effect, Effect::Slow | Effect::Haste | Effect::DamageDealt | Effect::DamageTaken);
    let pulses = matches!(row.effect, Effect::DamageOverTime | Effect::HealOverTime);
    for (column, needed, given) in [("factor", scales, row.factor.is_some()), ("amount", pulses, row.amount.is_some())]
    {
        if needed != given {
            let verb = if needed { "needs" } else { "does not use" };
            problems.error(place.problem(column, format!("{effect} {verb} a value here")));
        }
    }
    match (row.effect, row.factor) {
        (Effect::Slow, Some(factor)) if factor == Share(0) || factor >= Share::ALL => {
            problems.error(place.problem("factor", "a slow leaves more than 0% and less than 100% of speed"));
        }
        (Effect::Haste, Some(factor)) if factor <= Share::ALL => {
            problems.error(place.problem("factor", "a haste gives more than 100% of speed"));
        }
        _ => {}
    }
}

pub(super) fn compile_classes(tables: &Tables, skills: &mut Skills, problems: &mut Problems) -> Vec<Class> {
    let compile = |(row, place): (ClassRow, &Place)| {
        let found: Vec<_> = row.skills.iter().filter_map(|&id| skills.find(id)).collect();
        for (_, skill) in found.iter().filter(|(_, skill)| skill.delivery == Delivery::Charge) {
            problems.error(place.problem("skills", format!("{} is a charge, which only monsters can use", skill.id)));
        }
        let is_free =
            |skill: &Skill| skill.cooldown.is_none() && skill.delay_before_atk.0 + skill.delay_after_atk.0 == 0;
        for (_, skill) in found.iter().filter(|(_, skill)| is_free(skill)) {
            problems.warn(place.problem(
                "skills",
                format!("{} has no cooldown or delay, so it can be used many times a second", skill.id),
            ));
        }
        let usable = found.iter().map(|(index, _)| *index).collect();
        let attack = skills.add_basic(format!("class:{}", row.id), |attack| {
            (attack.damage, attack.range, attack.cooldown) = (row.damage, row.range, Some(row.attack_interval));
            attack.motion = "10_attack".into();
        })?;
        Some(Class { row, attack, usable })
    };
    tables.typed::<ClassRow>().filter_map(compile).collect()
}
