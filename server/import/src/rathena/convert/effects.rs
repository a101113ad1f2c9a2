//! What a skill does to those on whom it lands.

use super::casts::Side;
use super::skill_use::Use;
use crate::Report;
use crate::draft::{Draft, Row};
use crate::rathena::facts::areas::{self, Area};
use crate::rathena::facts::damage::{self, Damage};
use crate::rathena::facts::statuses::{self, Status};
use crate::rathena::facts::{gaps, healing};
use crate::rathena::mob_skills::SkillUse;
use crate::rathena::mobs::bits;
use crate::report::Gap;

const POWER_PERCENT_MAX: i64 = 10_000;
const POINTS_MAX: i64 = 1_000_000_000;
const CURED: [&str; 4] = ["stone", "freeze", "stun", "sleep"];

pub(super) struct Effects {
    pub verb: &'static str,
    /// Of its skill.
    pub cells: Row,
    pub list: Vec<String>,
    pub area: Area,
    pub is_harmful: bool,
    pub is_only_a_name: bool,
    pub gap: Option<Gap>,
}

impl Use<'_> {
    pub fn no_effects(&self) -> Effects {
        let (cells, list) = (Row::default(), Vec::new());
        Effects { verb: "skill", cells, list, area: Area::Single, is_harmful: false, is_only_a_name: true, gap: None }
    }

    pub fn effects(&self, draft: &mut Draft, report: &mut Report) -> Effects {
        let (name, level) = (self.skill.name(), self.row.level);
        let (damage, status) = (damage::known(self.skill, level, self.mob), self.status(self.row));
        let gap = gaps::of(name, level);
        let (effects, own_gap) =
            match self.helpful(status.as_ref(), draft).or_else(|| self.harmful(damage, status, draft)) {
                Some(effects) => (effects, self.gap_in_use()),
                None if gap.is_some() || name == "NPC_TALK" => (self.no_effects(), None),
                None => self.guess(draft),
            };
        if gaps::is_plain_blow(name, level) {
            report.simplify("attacks are plain blows, as there is no element, accuracy or defence");
        }
        Effects { gap: gap.into_iter().chain(own_gap).min(), ..effects }
    }

    fn guess(&self, draft: &mut Draft) -> (Effects, Option<Gap>) {
        let damage = self.skill.does_damage().then(|| damage::guessed(self.skill, self.row.level, self.mob));
        match self.harmful(damage, statuses::guessed(self.skill, self.row.level), draft) {
            Some(effects) => (effects, Some(Gap::Lacks("its figures are a guess"))),
            None => (self.no_effects(), Some(Gap::Lacks("it is only a name"))),
        }
    }

    /// For a skill that is carried out in other rows.
    fn gap_in_use(&self) -> Option<Gap> {
        let (name, side) = (self.skill.name(), self.side());
        Some(Gap::Lacks(match name {
            _ if self.mob.is_renewal && !name.starts_with("NPC_") => "it has its figures from before Renewal",
            _ if areas::is_trap(name) && self.row.target.starts_with("around") => "no area lies in wait as a trap",
            "AM_POTIONPITCHER" if side != Side::Own => "it heals by its user's Vit, and not its target's",
            "NPC_BARRIER" | "NPC_STOP" if self.mob.is(bits::STATUS_IMMUNE) => "its user is immune to being held by it",
            _ => return None,
        }))
    }

    /// Two levels of a boon would be two statuses, and add up, so a monster has only its highest.
    fn status(&self, row: &SkillUse) -> Option<(Status, i64)> {
        let at = |level| statuses::given_by(&self.sources.skills[&row.skill], level, self.mob);
        let highest = self.rows.iter().filter(|other| other.skill == row.skill).map(|other| other.level).max()?;
        at(row.level).filter(|(status, _)| status.is_harmful).or_else(|| at(highest))
    }

    fn helpful(&self, status: Option<&(Status, i64)>, draft: &mut Draft) -> Option<Effects> {
        let (name, level) = (self.skill.name(), self.row.level);
        let mut effects = Effects { is_only_a_name: false, ..self.no_effects() };
        match (healing::amount(name, level, self.mob), status) {
            _ if name == "MO_BODYRELOCATION" => effects.list.push("leap".to_owned()),
            _ if matches!(self.side(), Side::Enemy(_)) => return None,
            _ if name == "PR_STRECOVERY" => {
                let cured = CURED.into_iter().filter_map(statuses::named);
                effects.list.extend(cured.map(|status| format!("remove_status({})", status.add(draft))));
            }
            (Some(amount), _) if name == "PR_SANCTUARY" => {
                (effects.cells, effects.area) = (effects.cells.with("heal", amount), areas::area(self.skill, level));
            }
            (Some(amount), _) => (effects.verb, effects.cells) = ("heal", effects.cells.with("heal", amount)),
            (_, Some((status, _))) if !status.is_harmful => {
                (effects.verb, effects.cells) = ("buff", effects.cells.with("status", status.add(draft)));
                effects.list.extend(self.hold_on_user(draft));
            }
            _ => return None,
        }
        Some(effects)
    }

    fn harmful(&self, damage: Option<Damage>, status: Option<(Status, i64)>, draft: &mut Draft) -> Option<Effects> {
        let (level, status) = (self.row.level, status.filter(|(status, _)| status.is_harmful));
        let area = areas::area(self.skill, level);
        let has_victims = match self.side() {
            Side::Enemy(_) => true,
            Side::Own => area != Area::Single,
            Side::Friend(_) => false,
        };
        let sp = damage::sp_taken(self.skill.name(), level);
        let does_harm = damage.is_some() || status.is_some() || sp.is_some() || self.skill.name() == "HT_SKIDTRAP";
        if !has_victims || !does_harm {
            return None;
        }
        let mut effects = Effects { area, is_harmful: true, is_only_a_name: false, ..self.no_effects() };
        let share = areas::share_that_hits(self.skill, level);
        if let Some(damage) = damage {
            self.add_damage(Damage { chance: share.or(damage.chance), ..damage }, &mut effects, draft);
        }
        if let Some((status, percent)) = status {
            let percent = (percent as f64 * share.unwrap_or(100.0)).ceil() / 100.0;
            let chance = (percent < 100.0).then(|| format!("{percent}%"));
            effects.cells = effects.cells.with("status", status.add(draft)).with_some("status_chance", chance);
        }
        effects.list.extend(sp.map(|amount| format!("resource(sp, 0 - {amount})")));
        let push = areas::knock_back(self.skill, level);
        effects.list.extend((push > 0).then(|| format!("push({push})")).into_iter().chain(self.hold_on_user(draft)));
        Some(effects)
    }

    /// A plain amount stands in a column, where a designer looks for it.
    fn add_damage(&self, damage: Damage, effects: &mut Effects, draft: &mut Draft) {
        let of_attack = (self.mob.attack()[0].saturating_mul(damage.percent) / 100).min(POINTS_MAX);
        let (points, is_shared) = (damage.points.min(POINTS_MAX), self.skill.has_flag("SplashSplit"));
        let (total, is_sure) = ((of_attack + points).max(1), damage.chance.is_none() && damage.formula.is_none());
        // A boost is of blows alone there, and of all damage here.
        let boost = if damage.percent == 0 { self.boost(draft) } else { None };
        if !is_sure || is_shared || boost.is_some() {
            let amount = damage.formula.unwrap_or_else(|| total.to_string()) + &boost.unwrap_or_default();
            let chance = damage.chance.map_or(String::new(), |percent| format!(", chance = {percent}%"));
            effects.list.push(format!("{}({amount}{chance})", if is_shared { "shared_damage" } else { "damage" }));
        } else if (1..=POWER_PERCENT_MAX).contains(&damage.percent) && self.mob.is(bits::CAN_ATTACK) {
            let cells = effects.cells.clone().with("power", format!("{}%", damage.percent));
            effects.cells = cells.with_some("damage", (points > 0).then_some(points));
        } else {
            effects.cells = effects.cells.clone().with("damage", total);
        }
        if damage::DRAINS.contains(&self.skill.name()) {
            effects.list.push(format!("heal({total} * hits, on = self)"));
        }
    }

    /// The divisor that undoes the strongest boost that the monster can give itself, unless that is slight.
    fn boost(&self, draft: &mut Draft) -> Option<String> {
        let boosts =
            self.rows.iter().filter_map(|row| self.status(row)).filter_map(|(status, _)| Some((status.boost?, status)));
        let (percent, status) = boosts.max_by_key(|&(percent, _)| percent).filter(|&(percent, _)| percent > 120)?;
        Some(format!(" / (1 + {} * self.stacks:{})", (percent - 100) as f64 / 100.0, status.add(draft)))
    }

    /// The price of a few skills.
    fn hold_on_user(&self, draft: &mut Draft) -> Option<String> {
        let status = match self.skill.name() {
            "NPC_STOP" | "RG_CLOSECONFINE" => "held",
            "NPC_BARRIER" => "stun",
            _ => return None,
        };
        let status = statuses::named(status)?.lasting(Some(self.skill.at(self.row.level, "Duration1")));
        Some(format!("status({}, on = self)", status.add(draft)))
    }
}
