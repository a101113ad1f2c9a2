//! What a skill row does: an action of its own, a skill with an effect, or a cast that is only a name.

use aggrod_content::tables::SkillRow;

use super::Sources;
use super::conditions::Moment;
use super::statuses::Status;
use crate::Report;
use crate::draft::{Draft, Row, id_from, seconds, text_from};
use crate::rathena::mob_skills::SkillUse;
use crate::rathena::mobs::Mob;
use crate::rathena::skills::Skill;

/// A range of 0 means 9 cells for a monster, and none is longer than its screen.
const USUAL_RANGE_CELLS: i64 = 9;
const SCREEN_CELLS: i64 = 14;
const RECOVERY_SECONDS: f64 = 0.5;
const FLIGHT_SECONDS: u32 = 2;
const HIDING_SECONDS: u32 = 10;
/// A skill that is no attack with a status brings its status only now and then.
const SIDE_EFFECT_PERCENT: i64 = 20;
/// Their damage grows by the user's own with each level.
const ELEMENTAL: [&str; 10] = [
    "NPC_WATERATTACK",
    "NPC_GROUNDATTACK",
    "NPC_FIREATTACK",
    "NPC_WINDATTACK",
    "NPC_POISONATTACK",
    "NPC_HOLYATTACK",
    "NPC_DARKNESSATTACK",
    "NPC_UNDEADATTACK",
    "NPC_TELEKINESISATTACK",
    "NPC_RANDOMATTACK",
];
/// The database has these as damage, but they are the end of their user.
const FATAL: [&str; 2] = ["NPC_SELFDESTRUCTION", "NPC_SUICIDE"];

pub(super) struct Effect {
    /// The cells of the rule that say what it does.
    pub cells: Row,
    pub is_modelled: bool,
}

pub(super) struct Use<'a> {
    pub row: &'a SkillUse,
    pub skill: &'a Skill,
    pub mob: &'a Mob,
    pub moment: &'a Moment,
    pub has_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Own,
    Friend(&'static str),
    Enemy(&'static str),
}

impl Use<'_> {
    pub fn effect(&self, sources: Sources, draft: &mut Draft, report: &mut Report) -> Result<Effect, String> {
        match self.action(sources, report)? {
            Some(cells) => {
                let takes_time = self.row.cast_ms > 0 && !self.moment.is_on("on_death");
                Ok(Effect {
                    cells: cells.with_some("cast_time", takes_time.then(|| seconds(self.row.cast_ms))),
                    is_modelled: true,
                })
            }
            None => Ok(self.cast(draft, report)),
        }
    }

    fn action(&self, sources: Sources, report: &mut Report) -> Result<Option<Row>, String> {
        let (row, act) = (self.row, |action| Row::default().with("action", action));
        let (is_dead, may_run) = (self.moment.is_on("on_death"), self.moment.fires == "in_fights");
        Ok(Some(match self.skill.name() {
            "NPC_EMOTION" | "NPC_EMOTION_ON" => {
                if row.values[1..].iter().any(|&value| value != 0) {
                    report.simplify("emotes do not change their monster's mode");
                }
                act("emote").with("emote", row.values[0].max(0))
            }
            "NPC_TALK" if self.has_line => act("say"),
            name @ ("NPC_SUMMONSLAVE" | "NPC_SUMMONMONSTER") => {
                let kinds: Vec<_> =
                    row.values.iter().map_while(|id| sources.mobs.get(id)).map(|mob| &*mob.id).collect();
                if kinds.is_empty() {
                    return Err(format!("it summons {}, and there is no such monster", row.values[0]));
                }
                if name == "NPC_SUMMONMONSTER" {
                    report.simplify("summons that had no master go with their summoner");
                }
                act("summon").with("summon", kinds.join("; ")).with("count", row.level)
            }
            "NPC_CALLSLAVE" if !is_dead => act("recall"),
            "AL_TELEPORT" if !is_dead => act("teleport"),
            "NPC_RUN" if may_run => act("flee").with("duration", FLIGHT_SECONDS),
            "TF_HIDING" if may_run => act("hide").with("duration", HIDING_SECONDS),
            _ => return Ok(None),
        }))
    }

    fn side(&self) -> Side {
        match &*self.row.target {
            "self" => Side::Own,
            "friend" => Side::Friend("weakest_ally"),
            "master" => Side::Friend("owner"),
            "randomtarget" => Side::Enemy("random"),
            "around" | "around1" | "around2" | "around3" | "around4" if self.skill.is("TargetType", "Ground") => {
                Side::Own
            }
            _ => Side::Enemy("current"),
        }
    }

    fn cast(&self, draft: &mut Draft, report: &mut Report) -> Effect {
        let (row, skill, mut side) = (self.row, self.skill, self.side());
        let (status, area) = (Status::of(skill), self.area());
        let (mut cells, mut range) = (Row::default(), self.range());
        let strikes = skill.does_damage() && !FATAL.contains(&skill.name()) && !matches!(side, Side::Friend(_));
        let (action, is_modelled) = match (self.healing(), status) {
            (Some(amount), _) if !matches!(side, Side::Enemy(_)) => {
                cells = cells.with("heal", amount);
                ("heal", true)
            }
            // A skill for its user alone with nothing around it is a stance, whatever its type.
            _ if strikes && (side != Side::Own || area > 0.0) => {
                cells = self.with_damage(cells.with("area", area), status.filter(|status| status.is_harmful), draft);
                ("skill", true)
            }
            (_, Some(status)) if !status.is_harmful && !matches!(side, Side::Enemy(_)) => {
                cells = cells.with("status", status.add(draft));
                if status.hides() && self.moment.fires == "in_fights" {
                    report.simplify("monsters that turn invisible show again at their next attack");
                }
                ("buff", true)
            }
            (_, Some(status))
                if status.is_harmful && (matches!(side, Side::Enemy(_)) || (side == Side::Own && area > 0.0)) =>
            {
                // Only a skill that is aimed at an enemy can do harm without damage.
                if side == Side::Own {
                    (side, range) = (Side::Enemy("nearest"), area);
                }
                cells = cells.with("area", area).with("status", status.add(draft));
                ("skill", true)
            }
            _ => ("skill", false),
        };
        let (aim, target) = match side {
            Side::Own => ("self", None),
            Side::Friend(target) => ("ally", Some(target)),
            Side::Enemy(target) => ("enemy", Some(target).filter(|&target| target != "current")),
        };
        let cells = cells
            .with("aim", aim)
            .with("delivery", if skill.is("Type", "Weapon") { "strike" } else { "spell" })
            .with_some("range", (side != Side::Own).then_some(range))
            .with("delay_before_atk", seconds(row.cast_ms))
            .with("delay_after_atk", RECOVERY_SECONDS)
            .with_some("interruptible", (row.is_cancelable && row.cast_ms > 0).then_some("yes"))
            .with(
                "notes",
                format!(
                    "{}, Id {}{}",
                    text_from(skill.description()),
                    row.skill,
                    if is_modelled { "" } else { ": a name only" }
                ),
            );
        let id = draft.add_once(SkillRow::TABLE, &format!("{}.lv{}", id_from(skill.name()), row.level), cells);
        Effect {
            cells: Row::default().with("action", action).with("skill", id).with_some("target", target),
            is_modelled,
        }
    }

    fn with_damage(&self, cells: Row, status: Option<Status>, draft: &mut Draft) -> Row {
        let (level, name) = (self.row.level, self.skill.name());
        // A negative count only divides the damage for show.
        let times = if ELEMENTAL.contains(&name) { level } else { self.skill.at(level, "HitCount") };
        let percent =
            if name.starts_with("NPC_") { (SIDE_EFFECT_PERCENT * level).min(100) } else { SIDE_EFFECT_PERCENT };
        cells
            .with("power", format!("{}%", 100 * times.clamp(1, 100)))
            .with_some("status", status.map(|status| status.add(draft)))
            .with_some("status_chance", status.map(|_| format!("{percent}%")))
    }

    fn healing(&self) -> Option<i64> {
        let (level, figure) = (self.row.level, |key| self.mob.entry.number(key, 1).clamp(0, 10_000));
        match self.skill.name() {
            "AL_HEAL" if level > 10 => Some(9999),
            "AL_HEAL" => Some(((figure("Level") + figure("Int")) / 8).max(1) * (4 + 8 * level)),
            "AM_POTIONPITCHER" | "PR_SANCTUARY" => Some(100 * level),
            "NPC_ALLHEAL" => Some(2_000_000_000),
            _ => None,
        }
    }

    /// Never less than its user's own attack reaches, or a row for the state `attack` could not fire.
    fn range(&self) -> f64 {
        let cells =
            Some(self.skill.at(self.row.level, "Range").abs()).filter(|&cells| cells > 0).unwrap_or(USUAL_RANGE_CELLS);
        (cells.min(SCREEN_CELLS) as f64 + 0.5).max(self.mob.attack_metres())
    }

    /// A negative splash is the whole screen, and a negative layout a shape of its own.
    fn area(&self) -> f64 {
        let (skill, level) = (self.skill, self.row.level);
        let splash = Some(skill.at(level, "SplashArea")).filter(|&cells| cells >= 0).unwrap_or(SCREEN_CELLS);
        let on_ground = skill.unit_at(level, "Layout").max(0) + skill.unit_at(level, "Range").max(0);
        let cells = splash.max(on_ground).max(skill.is("TargetType", "Ground").into()).min(SCREEN_CELLS);
        if cells == 0 { 0.0 } else { cells as f64 + 0.5 }
    }
}
