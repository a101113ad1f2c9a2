use std::collections::BTreeMap;

use crate::content::BASIC_ATTACK;
use crate::parse::{TypedRow, defaults_of};
use crate::problem::{Place, Problems};
use crate::schema::Value;
use crate::tables::{ClassRow, SkillRow, StatusRow};
use crate::{Aim, Class, Delivery, Effect, Key, Millis, Share, Skill, SkillIndex, Tables, ThreatEffect};

const STAB_MOTION: &str = "20_stab";

pub(super) struct Skills {
    pub list: Vec<Skill>,
    indexes: BTreeMap<Key, SkillIndex>,
    basic: Option<SkillRow>,
}

impl Skills {
    pub fn compile(tables: &Tables, problems: &mut Problems) -> Skills {
        tables.typed().for_each(|(status, place)| check_status(&status, place, problems));
        let statuses = super::by_id(tables, |status: &StatusRow| status.id);
        let mut basic = defaults_of(SkillRow::TABLE);
        basic[0] = Value::Text(BASIC_ATTACK.to_owned());
        let mut skills = Skills { list: Vec::new(), indexes: BTreeMap::new(), basic: SkillRow::from_values(&basic) };
        for (row, place) in tables.typed::<SkillRow>() {
            check_skill(&row, place, problems);
            skills.indexes.insert(row.id, skills.list.len() as SkillIndex);
            skills.list.push(Skill {
                applies: row.status.and_then(|id| statuses.get(&id).cloned()),
                key: row.id,
                is_basic: false,
                is_stab: row.motion == STAB_MOTION,
                is_hostile: row.aim == Aim::Enemy || row.does_damage(),
                row,
            });
        }
        skills
    }

    pub fn find(&self, id: Key) -> Option<(SkillIndex, &Skill)> {
        self.indexes.get(&id).map(|&index| (index, &self.list[index as usize]))
    }

    /// So that it is seen, and can be broken, as any cast.
    pub fn add_wind_up(&mut self, monster: Key, name: Key, time: Millis) -> Option<SkillIndex> {
        let mut row = self.basic.clone()?;
        let key = format!("wind_up:{monster}:{name}").into();
        (row.id, row.aim, row.delivery, row.delay_before_atk) = (name, Aim::Itself, Delivery::Spell, time);
        self.list.push(Skill { row, key, applies: None, is_basic: true, is_stab: false, is_hostile: false });
        Some(self.list.len() as SkillIndex - 1)
    }

    /// A basic attack is a skill too, so that there is one way to attack.
    pub fn add_basic(&mut self, key: String, shape: impl FnOnce(&mut SkillRow)) -> Option<SkillIndex> {
        let mut row = self.basic.clone()?;
        shape(&mut row);
        self.list.push(Skill { row, key: key.into(), applies: None, is_basic: true, is_stab: false, is_hostile: true });
        Some(self.list.len() as SkillIndex - 1)
    }
}

fn check_skill(row: &SkillRow, place: &Place, problems: &mut Problems) {
    let is_hostile = row.aim == Aim::Enemy || row.does_damage();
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
    if row.heal > 0 && is_hostile {
        refuse("aim", "a skill that heals needs the aim ally or self, and no damage");
    } else if row.does_damage() && (row.aim == Aim::Ally || (row.aim == Aim::Itself && row.area == 0.0)) {
        refuse("aim", "a skill that does damage needs the aim enemy, or the aim self and an area");
    }
}

fn check_status(row: &StatusRow, place: &Place, problems: &mut Problems) {
    let scales = matches!(row.effect, Effect::Slow | Effect::Haste | Effect::DamageDealt | Effect::DamageTaken);
    let pulses = matches!(row.effect, Effect::DamageOverTime | Effect::HealOverTime);
    for (column, needed, given) in [("factor", scales, row.factor.is_some()), ("amount", pulses, row.amount.is_some())]
    {
        if needed != given {
            let verb = if needed { "needs" } else { "does not use" };
            problems.error(place.problem(column, format!("{} {verb} a value here", row.effect)));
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
