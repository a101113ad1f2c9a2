//! A skill's row: at whom it is aimed, how far it reaches and how long it takes.

use aggrod_content::tables::{PickRow, SkillRow};

use super::effects::Effects;
use super::skill_use::{Outcome, Use, act};
use crate::draft::{Draft, Row, id_from, list, seconds, text_from};
use crate::rathena::facts::areas::{self, Area, SCREEN_CELLS};

/// What a range of 0 means for a monster.
const USUAL_RANGE_CELLS: i64 = 9;
const RECOVERY_SECONDS: f64 = 0.5;
/// Whatever target their row names.
const ON_USER: [&str; 4] = ["WZ_SIGHTRASHER", "NPC_SELFDESTRUCTION", "NPC_METAMORPHOSIS", "NPC_TRANSFORMATION"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side<'a> {
    Own,
    Friend(&'a str),
    Enemy(Foe),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Foe {
    Target,
    Anyone,
}

impl Use<'_> {
    pub fn side(&self) -> Side<'_> {
        match &*self.row.target {
            "self" => Side::Own,
            _ if ON_USER.contains(&self.skill.name()) => Side::Own,
            // With no condition that finds a friend, it is its own.
            "friend" => self.moment.friend.as_deref().map_or(Side::Own, Side::Friend),
            "master" => Side::Friend("owner"),
            "around" | "around1" | "around2" | "around3" | "around4" if self.is_on_ground() => Side::Own,
            "randomtarget" => Side::Enemy(Foe::Anyone),
            _ => Side::Enemy(Foe::Target),
        }
    }

    fn is_on_ground(&self) -> bool {
        self.skill.is("TargetType", "Ground")
    }

    pub fn cast(&self, effects: Effects, draft: &mut Draft) -> Outcome {
        let Effects { verb, is_only_a_name, gap, .. } = effects;
        let place = self.place().filter(|_| effects.area != Area::Single);
        let stem = format!("{}.lv{}", id_from(self.skill.name()), self.row.level);
        let id = draft.add_once(SkillRow::TABLE, &stem, self.skill_row(effects, place.is_some()));
        let cells = match place {
            Some(place) => act(verb).with("arguments", format!("at = {place}")),
            None => act(verb).with_some("target", self.target(draft)),
        };
        Outcome { cells: cells.with("skill", id), sequels: Vec::new(), is_only_a_name, is_cast: true, gap }
    }

    fn target(&self, draft: &mut Draft) -> Option<String> {
        match self.side() {
            Side::Own => None,
            Side::Friend(pick) => Some(pick.to_owned()),
            Side::Enemy(Foe::Target) => self.moment.is_calm_and_cast_at().then(|| "event".to_owned()),
            // It need not be in a fight with them.
            Side::Enemy(Foe::Anyone) => {
                let row = Row::from([("source", "sight")]).with("within", SCREEN_CELLS as f64 + 0.5);
                Some(draft.add_once(PickRow::TABLE, "anyone_in_sight", row))
            }
        }
    }

    fn place(&self) -> Option<String> {
        let number = self.row.target.strip_prefix("around").filter(|_| self.is_on_ground())?;
        match if number.is_empty() { 4 } else { number.parse().ok()? } {
            cells @ 1..=4 => Some(format!("around(self, {cells})")),
            number @ 5..=8 => Some(format!("around(current, {})", number - 4)),
            _ => None,
        }
    }

    fn skill_row(&self, effects: Effects, has_place: bool) -> Row {
        let (row, side) = (self.row, self.side());
        let aim = match side {
            Side::Own => "self",
            Side::Friend(_) => "ally",
            Side::Enemy(_) => "enemy",
        };
        let remark = if effects.is_only_a_name { ": a name only" } else { "" };
        let range = if has_place { self.range().max(4.5) } else { self.range() };
        self.with_area(effects.cells, effects.area)
            .with("aim", aim)
            .with_some("affects", (effects.is_harmful && side == Side::Own).then_some("enemies"))
            .with_some("effects", list(&effects.list))
            .with("delivery", if self.skill.is("Type", "Weapon") { "strike" } else { "spell" })
            .with_some("range", (side != Side::Own || has_place).then_some(range))
            .with("delay_before_atk", seconds(row.cast_ms))
            .with("delay_after_atk", RECOVERY_SECONDS)
            .with_some("interruptible", (row.is_cancelable && row.cast_ms > 0).then_some("yes"))
            .with("notes", format!("{}, Id {}{remark}", text_from(self.skill.description()), row.skill))
    }

    fn with_area(&self, cells: Row, area: Area) -> Row {
        let cells = match area {
            Area::Single => return cells,
            Area::Around(side) => cells.with("area", side as f64 + 0.5),
            // Whoever it is aimed at is always in it.
            Area::Line { length, width } => {
                cells.with("shape", "line").with("area", (length as f64 + 0.5).max(self.range())).with("width", width)
            }
        };
        let pulses = areas::pulses(self.skill, self.row.level);
        cells
            // Its place is fixed as the cast begins.
            .with_some("telegraph", (self.is_on_ground() && self.row.cast_ms > 0).then_some("yes"))
            .with_some("lasts", pulses.map(|(count, interval_ms)| seconds(count * interval_ms)))
            .with_some("pulse", pulses.map(|(_, interval_ms)| seconds(interval_ms)))
    }

    /// Never less than its user's own attack reaches, or a row for the state `attack` could not fire.
    fn range(&self) -> f64 {
        let cells =
            Some(self.skill.at(self.row.level, "Range").abs()).filter(|&cells| cells > 0).unwrap_or(USUAL_RANGE_CELLS);
        (cells.min(SCREEN_CELLS) as f64 + 0.5).max(self.mob.attack_metres())
    }
}
