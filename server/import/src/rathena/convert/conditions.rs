//! A skill row's state and condition, as a rule's.

use aggrod_content::tables::PickRow;

use super::skill_use::Skip;
use super::{Sources, modes};
use crate::Report;
use crate::draft::{Draft, Row, id_from};
use crate::rathena::facts::statuses;
use crate::rathena::mob_skills::SkillUse;
use crate::rathena::mobs::{Mob, bits};
use crate::rathena::numbers::decimal;
use crate::report::Gap;

/// The server looks at a monster's skills about this often, except while it attacks.
const LOOK_PERIOD_MS: i64 = 1000;
const JUST_ENGAGED: &str = "fight_time < 1";

pub(super) struct Moment {
    pub fires: &'static str,
    pub conditions: Vec<String>,
    /// How often the rate is rolled, unless it is once for each event.
    pub period_ms: Option<i64>,
    /// The skill of a player's that it waits to be hit by.
    pub hit_by: Option<String>,
    /// The pick of the friend whom its condition finds.
    pub friend: Option<String>,
}

impl Moment {
    pub fn is_on(&self, event: &str) -> bool {
        self.conditions.iter().any(|own| own == event)
    }

    pub fn is_in_fight(&self) -> bool {
        self.fires == "in_fights" && !self.is_on("on_spawn")
    }

    pub fn is_calm_and_cast_at(&self) -> bool {
        self.is_on("cast_at") && !self.is_in_fight()
    }

    fn only(&mut self, fires: &'static str, conditions: &[&str]) {
        (self.fires, self.conditions) = (fires, conditions.iter().map(|&text| text.to_owned()).collect());
    }

    fn add(&mut self, condition: Condition) {
        use Condition::*;
        let is_calm = self.fires == "when_calm";
        match &condition {
            WhileAttacked(_) if is_calm => self.only("in_fights", &[]),
            OnHit(_) if is_calm => self.only("in_fights", &[JUST_ENGAGED]),
            On(event) if event == "on_spawn" => self.only("always", &[]),
            _ => {}
        }
        self.period_ms = self.period_ms.filter(|_| !condition.is_event());
        match condition {
            Always => {}
            While(text) | WhileAttacked(text) | OnHit(text) | On(text) => self.conditions.insert(0, text),
            OfFriend { test, pick } => {
                self.conditions.insert(0, test);
                self.friend = Some(pick);
            }
        }
    }
}

enum Condition {
    Always,
    While(String),
    OfFriend {
        test: String,
        pick: String,
    },
    /// It can only be so in a fight, which the hit that causes it has started.
    WhileAttacked(String),
    OnHit(String),
    On(String),
}

impl Condition {
    fn is_event(&self) -> bool {
        matches!(self, Condition::OnHit(_) | Condition::On(_))
    }
}

pub(super) fn moment(
    row: &SkillUse,
    (mob, rows): (&Mob, &[SkillUse]),
    sources: Sources,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<Moment, Skip> {
    let mut moment = state(row, mob, modes::changing_bits(mob, rows, sources), sources.slaves.contains(&mob.id))?;
    let condition = condition(row, sources, draft, report)?;
    if condition.is_event() && row.state == "dead" {
        return Err(Skip::unused("the dead notice no other event"));
    }
    // A hit or a cast lends a calm monster its source as a target.
    let is_lent_one = matches!(condition, Condition::OnHit(_)) || row.condition == "casttargeted";
    if moment.fires == "when_calm" && row.target == "target" && !is_lent_one {
        if mob.is(bits::CAN_ATTACK) || sources.skills[&row.skill].is("TargetType", "Ground") {
            return Err(Skip::unused("a calm monster has no target"));
        }
        moment.only("in_fights", &[]);
    }
    moment.add(condition);
    // In the source, one that cannot attack stays calm under attack.
    if moment.fires == "when_calm" && !mob.is(bits::CAN_ATTACK) {
        moment.fires = "always";
    }
    moment.hit_by = awaited_skill(row, sources).ok().filter(|_| row.condition == "skillused");
    Ok(moment)
}

/// Only a monster of the mode `Angry` tells the time before it is first hit from the time after. A slave loses that mode.
fn state(row: &SkillUse, mob: &Mob, changing_bits: u32, may_be_slave: bool) -> Result<Moment, Skip> {
    let (provoked, unprovoked) = match mob.is(bits::ANGRY) {
        true if may_be_slave => ("provoked or has_leader", "not provoked and not has_leader"),
        true => ("provoked", "not provoked"),
        false => ("", ""),
    };
    let (fires, tests) = match &*row.state {
        "any" => ("always", ["", ""]),
        "anytarget" => ("in_fights", ["", ""]),
        "idle" => ("when_calm", ["not moving", ""]),
        "walk" => ("when_calm", ["moving", ""]),
        "attack" => ("in_fights", ["target_in_range", provoked]),
        "chase" => ("in_fights", ["not target_in_range", provoked]),
        "angry" | "follow" if provoked.is_empty() => {
            let cause = format!("a monster without the mode Angry is never in the state {}", row.state);
            return Err(if changing_bits & bits::ANGRY == 0 { Skip::unused(cause) } else { Skip::lacking(cause) });
        }
        "angry" => ("in_fights", ["target_in_range", unprovoked]),
        "follow" => ("in_fights", ["not target_in_range", unprovoked]),
        "dead" => ("always", ["on_death", ""]),
        "loot" => {
            let cause = "there are no items, so nothing is ever looted";
            return Err(Skip { cause: cause.to_owned(), gap: Some(Gap::OutOfScope(cause)) });
        }
        state => return Err(Skip::lacking(format!("there is no state {state:?}"))),
    };
    let period_ms = match &*row.state {
        "attack" | "angry" => Some(mob.attack_interval_ms()),
        "dead" => None,
        _ => Some(LOOK_PERIOD_MS),
    };
    let conditions = tests.into_iter().filter(|test| !test.is_empty()).map(str::to_owned).collect();
    Ok(Moment { fires, conditions, period_ms, hit_by: None, friend: None })
}

fn condition(row: &SkillUse, sources: Sources, draft: &mut Draft, report: &mut Report) -> Result<Condition, Skip> {
    use Condition::*;
    let number = decimal(&row.argument).unwrap_or(0);
    let (percent, upper, count) = (number.clamp(0, 100), row.values[0].clamp(0, 100), number.clamp(0, 9999));
    Ok(match &*row.condition {
        "always" => Always,
        "onspawn" => On("on_spawn".to_owned()),
        "myhpltmaxrate" => While(format!("hp <= {percent}%")),
        "myhpinrate" => While(format!("hp >= {percent}% and hp <= {upper}%")),
        "friendhpltmaxrate" => OfFriend { test: format!("ally_hp_below:{percent}%"), pick: "weakest_ally".to_owned() },
        "friendhpinrate" => {
            of_friend(&format!("{percent}_to_{upper}"), format!("it.hp >= {percent}% and it.hp <= {upper}%"), draft)
        }
        "friendstatuson" | "friendstatusoff" => of_friend(
            &format!("{}_{}", &row.condition["friendstatus".len()..], row.argument),
            status_test(row, "it.", draft)?,
            draft,
        ),
        "masterhpltmaxrate" => {
            OfFriend { test: format!("has_leader and leader_hp < {percent}%"), pick: "owner".to_owned() }
        }
        "attackpcgt" => While(format!("listed:{}", count + 1)),
        "attackpcge" => While(format!("listed:{count}")),
        "slavelt" => While(format!("summons < {count}")),
        "slavele" => While(format!("summons <= {count}")),
        "mystatuson" | "mystatusoff" => While(status_test(row, "", draft)?),
        "rudeattacked" => WhileAttacked("cannot_reach".to_owned()),
        // A summon joins its owner's fight, so that is when its owner is attacked.
        "masterattacked" => WhileAttacked("has_leader".to_owned()),
        "closedattacked" => OnHit("hit_in_melee".to_owned()),
        "longrangeattacked" => OnHit("hit_from_range".to_owned()),
        "skillused" => OnHit(format!("hit_by:{}", awaited_skill(row, sources)?)),
        "afterskill" => On(format!("after:{}", awaited_skill(row, sources)?)),
        "casttargeted" => On("cast_at".to_owned()),
        word @ ("mobnearbygt" | "groundattacked" | "damagedgt" | "alchemist" | "trickcasting") => {
            return Err(Skip::lacking(format!("there is no word for the condition {word}")));
        }
        word => {
            report.warnings.push(row.origin.note(format!("the condition {word:?} is unknown, and is taken as always")));
            Always
        }
    })
}

fn awaited_skill(row: &SkillUse, sources: Sources) -> Result<String, Skip> {
    let number = decimal(&row.argument).unwrap_or(0);
    let skill = sources.skills.get(&number).map(|skill| id_from(skill.name()));
    skill.ok_or_else(|| Skip::lacking(format!("the condition names no skill: {number}")))
}

/// The id of a pick cannot be numbered, so `name` tells all that is in the filter.
fn of_friend(name: &str, filter: String, draft: &mut Draft) -> Condition {
    let pick = draft.add_once(
        PickRow::TABLE,
        &format!("friend_{name}"),
        Row::from([("source", "allies"), ("filter", &filter)]),
    );
    Condition::OfFriend { test: format!("count:{pick} > 0"), pick }
}

/// `subject` is what stands before each measure.
fn status_test(row: &SkillUse, subject: &str, draft: &mut Draft) -> Result<String, Skip> {
    let names = if row.argument == "anybad" { &statuses::AILMENTS[..] } else { &[&*row.argument] };
    let test = |name: &&str| Some(format!("{subject}has_status:{}", statuses::named(name)?.add(draft)));
    let tests: Option<Vec<_>> = names.iter().map(test).collect();
    let tests = tests.ok_or_else(|| Skip::lacking(format!("the status {:?} is not modelled", row.argument)))?;
    Ok(if row.condition.ends_with("on") { tests.join(" or ") } else { format!("not {}", tests.join(" and not ")) })
}
