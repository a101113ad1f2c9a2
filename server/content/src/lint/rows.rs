//! Warnings about cells that would not do what their writer expects.

use crate::choices::Shape;
use crate::parse::defaults_of;
use crate::problem::{Problems, quoted};
use crate::tables::{LineRow, MonsterRow, PLAYERS_FACTION, SkillRow, StatusRow};
use crate::words::{EffectKind, Number, Verb};
use crate::{Aim, Content, Effect, Share, Skill};

const WIDE_RADIUS_METRES: f32 = 2.5;

pub(super) fn lint(content: &Content, problems: &mut Problems) {
    let defaults = defaults_of(SkillRow::TABLE);
    for (row, cells) in content.tables.typed_with_cells::<SkillRow>() {
        let Some(skill) = content.skill(&row.id) else { continue };
        let given = SkillRow::TABLE.columns.iter().zip(cells.values.iter().zip(&defaults));
        for (column, _) in given.filter(|(_, (value, default))| value != default) {
            if let Some(need) = unmet_need(skill, column.name) {
                problems.warn(cells.place.problem(column.name, format!("this does nothing without {need}")));
            }
        }
        if let Some(status) = harm_to_own_side(content, skill) {
            let message = format!("this puts {} on its user and their allies; say whom it `affects`", status.id);
            problems.warn(cells.place.problem("aim", message));
        }
    }
    for (row, place) in content.tables.typed::<LineRow>() {
        if let Some(gap) = ["{Name}", "{NAME}", "{player}", "{target}"].into_iter().find(|gap| row.text.contains(gap)) {
            problems
                .warn(place.problem("text", format!("{} is sent as it is; only {{name}} is filled in", quoted(gap))));
        }
    }
    let most_summons = content.zones.iter().map(|zone| zone.tuning.summons_per_owner).max().unwrap_or(u32::MAX);
    for (monster, (_, place)) in content.monsters.iter().zip(content.tables.typed::<MonsterRow>()) {
        let skills = monster.calls().filter_map(|call| Some(&content.skills[call.skill? as usize]));
        let mut costs = skills.flat_map(|skill| skill.prices.iter().map(|&(bar, _)| (skill.id, bar)));
        if let Some((skill, bar)) = costs.find(|(_, bar)| !monster.resources.contains(bar)) {
            problems
                .warn(place.problem("resources", format!("{} has no {bar}, so it can never use {skill}", monster.id)));
        }
        if monster.radius >= WIDE_RADIUS_METRES && monster.speed > 0.0 && monster.movement.is_none() {
            let message = format!(
                "it is {} m wide, and passes any gap that a player does; give it a movement with a width",
                2.0 * monster.radius
            );
            problems.warn(place.problem("radius", message));
        }
        if monster.hostile_to.is_some()
            && content
                .factions
                .iter()
                .any(|own| own.id == monster.faction && own.allies.contains(&PLAYERS_FACTION.into()))
        {
            problems.warn(place.problem(
                "hostile_to",
                format!("nobody attacks an ally, and {} is allied to players", monster.faction),
            ));
        }
        for call in monster.calls() {
            if let Verb::Summon(summon) = &call.verb
                && let Number::Fixed(count) = summon.count.number
                && count > most_summons.into()
            {
                let message =
                    format!("it summons {count} at once, and the setting summons_per_owner allows {most_summons}");
                problems.warn(place.problem("id", message));
            }
        }
    }
}

fn unmet_need(skill: &Skill, column: &str) -> Option<&'static str> {
    let (is_met, need) = match column {
        "arc" => (skill.shape == Shape::Cone, "the shape cone"),
        "width" => (matches!(skill.shape, Shape::Line | Shape::Box), "the shape line or box"),
        "pulse" => (skill.lasts.or(skill.channel).is_some(), "`lasts` or `channel`"),
        "projectile_speed" => (skill.projectile.is_some(), "a `projectile`"),
        _ => return None,
    };
    (!is_met).then_some(need)
}

/// A stomp that only stuns does no damage, and so counts as help for allies.
fn harm_to_own_side<'a>(content: &'a Content, skill: &'a Skill) -> Option<&'a StatusRow> {
    let is_unsure = skill.aim == Aim::Itself && skill.area > 0.0 && skill.affects.is_none() && !skill.is_hostile;
    let given = skill.effect_calls.iter().filter(|effect| effect.kind == EffectKind::Status && !effect.is_on_user);
    let mut statuses = skill.applies.iter().chain(given.filter_map(|effect| content.status(&effect.name?)));
    let harms = |status: &&StatusRow| match status.effect {
        Effect::Slow | Effect::DamageOverTime => true,
        Effect::DamageTaken => status.factor > Some(Share::ALL),
        effect => effect.controls(),
    };
    statuses.find(|status| is_unsure && !status.is_marker() && harms(status))
}
