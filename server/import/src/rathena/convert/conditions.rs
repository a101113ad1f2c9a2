//! A skill row's state and condition, as a rule's.

use super::Sources;
use super::statuses;
use crate::Report;
use crate::draft::{Draft, id_from};
use crate::rathena::mob_skills::SkillUse;
use crate::rathena::mobs::{Mob, bits};
use crate::rathena::numbers::decimal;

/// The server looks at a monster's skills about this often, except while it attacks.
const LOOK_PERIOD_MS: i64 = 1000;

pub(super) struct Moment {
    pub fires: &'static str,
    pub conditions: Vec<String>,
    /// How often the rate is rolled, unless it is once for each event.
    pub period_ms: Option<i64>,
    /// The skill of a player's that it waits to be hit by.
    pub hit_by: Option<i64>,
}

impl Moment {
    pub fn is_on(&self, event: &str) -> bool {
        self.conditions.iter().any(|own| own == event)
    }
}

enum Condition {
    Always,
    While(String),
    /// It can only be so in a fight, which the hit that causes it has started.
    WhileAttacked(&'static str),
    OnHit(String),
    On(String),
}

pub(super) fn moment(
    row: &SkillUse,
    mob: &Mob,
    sources: Sources,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<Moment, String> {
    let (fires, mut conditions) = state(row, mob)?;
    let period_ms = if row.state == "attack" { mob.attack_interval_ms() } else { LOOK_PERIOD_MS };
    let hit_by = decimal(&row.argument).filter(|_| row.condition == "skillused");
    let mut moment = Moment { fires, conditions: Vec::new(), period_ms: Some(period_ms), hit_by };
    let own = match condition(row, sources, draft, report)? {
        Condition::OnHit(_) | Condition::On(_) if row.state == "dead" => {
            return Err("the dead notice no other event".to_owned());
        }
        Condition::Always => None,
        Condition::While(test) => Some(test),
        Condition::WhileAttacked(test) if fires == "when_calm" => {
            (moment.fires, conditions) = ("in_fights", Vec::new());
            Some(test.to_owned())
        }
        Condition::WhileAttacked(test) => Some(test.to_owned()),
        Condition::OnHit(event) => {
            if fires == "when_calm" {
                (moment.fires, conditions) = ("in_fights", vec!["fight_time < 1".to_owned()]);
            }
            moment.period_ms = None;
            Some(event)
        }
        Condition::On(event) if event == "on_spawn" => {
            (moment.fires, moment.period_ms, conditions) = ("always", None, Vec::new());
            Some(event)
        }
        Condition::On(event) => {
            moment.period_ms = None;
            Some(event)
        }
    };
    moment.period_ms = moment.period_ms.filter(|_| row.state != "dead");
    moment.conditions = own.into_iter().chain(conditions).collect();
    Ok(moment)
}

/// Only a monster of the mode `Angry` tells the time before it is first hit from the time after.
fn state(row: &SkillUse, mob: &Mob) -> Result<(&'static str, Vec<String>), String> {
    let provoked = if mob.is(bits::ANGRY) { "provoked" } else { "" };
    let (fires, tests) = match &*row.state {
        "any" => ("always", ["", ""]),
        "anytarget" => ("in_fights", ["", ""]),
        "idle" => ("when_calm", ["not moving", ""]),
        "walk" => ("when_calm", ["moving", ""]),
        "attack" => ("in_fights", ["target_in_range", provoked]),
        "chase" => ("in_fights", ["not target_in_range", provoked]),
        "angry" | "follow" if provoked.is_empty() => {
            return Err(format!("a monster without the mode Angry is never in the state {}", row.state));
        }
        "angry" => ("in_fights", ["target_in_range", "not provoked"]),
        "follow" => ("in_fights", ["not target_in_range", "not provoked"]),
        "dead" => ("always", ["on_death", ""]),
        "loot" => return Err("there are no items, so nothing is ever looted".to_owned()),
        state => return Err(format!("there is no state {state:?}")),
    };
    Ok((fires, tests.into_iter().filter(|test| !test.is_empty()).map(str::to_owned).collect()))
}

fn condition(row: &SkillUse, sources: Sources, draft: &mut Draft, report: &mut Report) -> Result<Condition, String> {
    use Condition::*;
    let number = decimal(&row.argument).unwrap_or(0);
    let (percent, upper, count) = (number.clamp(0, 100), row.values[0].clamp(0, 100), number.clamp(0, 9999));
    let skill = || {
        sources
            .skills
            .get(&number)
            .map(|skill| id_from(skill.name()))
            .ok_or(format!("the condition names no skill: {number}"))
    };
    Ok(match &*row.condition {
        "always" => Always,
        "onspawn" => On("on_spawn".to_owned()),
        "myhpltmaxrate" => While(format!("hp <= {percent}%")),
        "myhpinrate" => While(format!("hp >= {percent}% and hp <= {upper}%")),
        "friendhpltmaxrate" => While(format!("ally_hp_below:{percent}%")),
        "friendhpinrate" => While(format!("ally_hp >= {percent}% and ally_hp <= {upper}%")),
        "masterhpltmaxrate" => While(format!("has_leader and leader_hp < {percent}%")),
        "attackpcgt" => While(format!("listed:{}", count + 1)),
        "attackpcge" => While(format!("listed:{count}")),
        "slavelt" => While(format!("summons < {count}")),
        "slavele" => While(format!("summons <= {count}")),
        "mystatuson" | "mystatusoff" => {
            let status = statuses::by_word(&row.argument, draft)
                .ok_or(format!("the status {:?} is not modelled", row.argument))?;
            While(format!("{}has_status:{status}", if row.condition == "mystatuson" { "" } else { "not " }))
        }
        "rudeattacked" => WhileAttacked("cannot_reach"),
        // A summon joins its owner's fight, so that is when its owner is attacked.
        "masterattacked" => WhileAttacked("has_leader"),
        "closedattacked" => OnHit("hit_in_melee".to_owned()),
        "longrangeattacked" => OnHit("hit_from_range".to_owned()),
        "skillused" => OnHit(format!("hit_by:{}", skill()?)),
        "afterskill" => On(format!("after:{}", skill()?)),
        word @ ("friendstatuson" | "friendstatusoff" | "casttargeted" | "mobnearbygt" | "groundattacked"
        | "damagedgt" | "alchemist" | "trickcasting") => {
            return Err(format!("there is no word for the condition {word}"));
        }
        word => {
            report.warnings.push(row.origin.note(format!("the condition {word:?} is unknown, and is taken as always")));
            Always
        }
    })
}
