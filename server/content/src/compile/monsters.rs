use super::duties::{Duties, Roster};
use super::rules::Rules;
use super::skills::Skills;
use crate::problem::{Place, Problems};
use crate::tables::{AssetRow, MonsterRow};
use crate::{ChaseRule, Delivery, FirstTarget, Key, Monster, SkillIndex, Style, Tables};

const WALK: &str = "01_walk";
const RUN: &str = "05_run";
const HURT: &str = "41_hurt";
const DEFEND: [&str; 2] = ["40_defend", "43_defend_sheild"];

pub(super) fn compile(
    tables: &Tables,
    mut rules: Rules,
    roster: &Roster,
    skills: &mut Skills,
    problems: &mut Problems,
) -> Vec<Monster> {
    let assets = super::by_id(tables, |asset: &AssetRow| asset.id);

    let compile = |(row, place): (MonsterRow, &Place)| {
        check(&row, place, tables, problems);
        let asset = row.asset.and_then(|id| assets.get(&id));
        let motion = |names: &[&str]| {
            let has = |name: &Key| asset.is_none_or(|asset| asset.motions.contains(name));
            names.iter().map(|&name| Key::from(name)).find(has)
        };
        let limit = |rule, distance| row.chase.contains(&rule).then_some(distance);
        let (attack, strike) = basic_attacks(&row, skills);
        let mut rules = rules.take_for(&row, place, skills, problems);
        for (rule, _) in &mut rules {
            rule.wind_up = rule.cast_time.and_then(|time| skills.add_wind_up(rule.name, time));
        }
        let Duties { graphs, hooks, variables, asks_about_states } = roster.duties((&row, place), &mut rules, problems);
        Monster {
            attack,
            strike,
            rules: rules.into_iter().map(|(rule, _)| rule).collect(),
            graphs,
            hooks,
            variables,
            asks_about_states,
            target_distance_limit: limit(ChaseRule::TargetDistance, row.target_distance),
            home_range_limit: limit(ChaseRule::HomeRange, row.home_range),
            move_motion: motion(&[WALK, RUN]).unwrap_or(WALK.into()),
            hurt_motion: motion(&[HURT]),
            block_motion: motion(&DEFEND),
            row,
        }
    };
    tables.typed::<MonsterRow>().map(compile).collect()
}

fn check(row: &MonsterRow, place: &Place, tables: &Tables, problems: &mut Problems) {
    for rule in &row.first_target {
        if let FirstTarget::Class(class) = rule {
            tables.require("classes", class, place, "first_target", problems);
        }
    }
    if row.chase.len() > 2 {
        problems.error(place.problem("chase", "give one or two chase rules"));
    }
    if matches!(row.style, Style::RangedKite | Style::MagicKite) && row.keep_distance >= row.range {
        let message = format!("it would back off beyond its own range of {} m", row.range);
        problems.error(place.problem("keep_distance", message));
    }
}

/// The attack of its style, and the strike that it falls back on.
fn basic_attacks(row: &MonsterRow, skills: &mut Skills) -> (Option<SkillIndex>, Option<SkillIndex>) {
    let mut add = |delivery, damage, range| {
        if damage == 0 {
            return None;
        }
        skills.add_basic(|attack| {
            (attack.delivery, attack.damage, attack.range, attack.motion) =
                (delivery, damage, range, row.attack_motion);
            (attack.delay_before_atk, attack.delay_after_atk) = (row.delay_before_atk, row.delay_after_atk);
        })
    };
    match row.style {
        Style::Melee => (add(Delivery::Strike, row.damage, row.reach), None),
        Style::Ranged | Style::RangedKite => (add(Delivery::Shot, row.damage, row.range), None),
        Style::RangedSwitch => {
            (add(Delivery::Shot, row.damage, row.range), add(Delivery::Strike, row.melee_damage, row.reach))
        }
        Style::Magic | Style::MagicKite | Style::Debuff | Style::Support => {
            (add(Delivery::Spell, row.damage, row.range), add(Delivery::Strike, row.melee_damage, row.reach))
        }
    }
}
