//! The skills that are verbs here.

use aggrod_content::tables::StatusRow;

use super::effects::Effects;
use super::modes;
use super::skill_use::{Outcome, Skip, Use, act};
use crate::Report;
use crate::draft::{Draft, Row, seconds};
use crate::rathena::facts::{areas, healing};

const FLIGHT_CELLS: i64 = 7;
const HIDING_SECONDS: u32 = 10;

impl Use<'_> {
    pub fn outcome(&self, draft: &mut Draft, report: &mut Report) -> Result<Outcome, Skip> {
        let is_dead = self.moment.is_on("on_death");
        let outcome = match self.skill.name() {
            "NPC_METAMORPHOSIS" | "NPC_TRANSFORMATION" if !is_dead => return self.metamorphosis(draft, report),
            "NPC_SELFDESTRUCTION" if !is_dead => return Ok(self.self_destruction(draft, report)),
            "NPC_EMOTION" | "NPC_EMOTION_ON" => modes::emote(self),
            _ => match self.action(report)? {
                Some(cells) => Outcome { cells, ..Outcome::default() },
                None => return Ok(self.cast(self.effects(draft, report), draft)),
            },
        };
        let cast_time = (self.row.cast_ms > 0 && !is_dead).then(|| seconds(self.row.cast_ms));
        Ok(Outcome { cells: outcome.cells.with_some("cast_time", cast_time), ..outcome })
    }

    fn action(&self, report: &mut Report) -> Result<Option<Row>, Skip> {
        let (level, is_alive, fights) = (self.row.level, !self.moment.is_on("on_death"), self.moment.is_in_fight());
        Ok(Some(match self.skill.name() {
            "NPC_TALK" if self.sources.chat.contains_key(&self.row.chat) => act("say"),
            "NPC_SUMMONSLAVE" => self.summon(level)?,
            "NPC_SUMMONMONSTER" => self.summon_masterless(level, report)?,
            "NPC_CALLSLAVE" if is_alive => act("recall"),
            "AL_TELEPORT" if is_alive => act("teleport"),
            "NPC_SUICIDE" if is_alive => act("die"),
            "NPC_PROVOCATION" if fights => act("stand_down"),
            "TF_BACKSLIDING" if is_alive => {
                let cells = areas::knock_back(self.skill, level).max(1);
                act("blink").with("arguments", format!("to = offset(self, {cells}, 180)"))
            }
            "NPC_RUN" if fights => {
                let cells = if level > 1 { level } else { FLIGHT_CELLS };
                act("flee").with("duration", seconds(cells * self.mob.step_ms()))
            }
            "TF_HIDING" if fights => {
                report.simplify("monsters that hide in a fight run meanwhile, and soon come back");
                act("hide").with("duration", HIDING_SECONDS)
            }
            _ => return Ok(None),
        }))
    }

    /// The types that its values name.
    fn kinds(&self) -> Result<Vec<&str>, Skip> {
        let kinds: Vec<_> =
            self.row.values.iter().map_while(|id| self.sources.mobs.get(id)).map(|mob| &*mob.id).collect();
        match kinds.is_empty() {
            true => Err(Skip::unused(format!("it names {}, and there is no such monster", self.row.values[0]))),
            false => Ok(kinds),
        }
    }

    fn summon(&self, count: i64) -> Result<Row, Skip> {
        Ok(act("summon").with("summon", self.kinds()?.join("; ")).with("count", count))
    }

    fn summon_masterless(&self, count: i64, report: &mut Report) -> Result<Row, Skip> {
        self.summon(count).inspect(|_| report.simplify("summons that had no master go with their summoner"))
    }

    /// It is healed and takes one of its types at random. Each level above the first brings one more monster.
    fn metamorphosis(&self, draft: &mut Draft, report: &mut Report) -> Result<Outcome, Skip> {
        let (kinds, mut sequels) = (self.kinds()?, Vec::new());
        if self.row.level > 1 {
            sequels.push(self.summon_masterless(self.row.level - 1, report)?);
        }
        for (at, kind) in kinds.iter().enumerate().filter(|&(_, &kind)| kind != self.mob.id) {
            let chance = format!("{}%", 100 / (kinds.len() - at));
            sequels.push(act("become").with("arguments", format!("monster = {kind}")).with("chance", chance));
        }
        let changes = kinds.iter().any(|&kind| kind != self.mob.id);
        if changes {
            report.simplify("monsters that change their type change back at a reset");
        }
        let mut effects = self.no_effects();
        effects.cells = effects.cells.with_some("heal", changes.then_some(healing::ALL_HP));
        // A status outlasts the change, and must not set off the new type's own.
        let marker = format!("changing_{}", self.row.origin.line);
        Ok(self.cast_and_then(effects, &marker, sequels, draft))
    }

    fn self_destruction(&self, draft: &mut Draft, report: &mut Report) -> Outcome {
        report.simplify("monsters that blow up spare other monsters");
        self.cast_and_then(self.effects(draft, report), "blown_up", vec![act("die")], draft)
    }

    /// The sequels wait for a marker, which a cast that is broken never gives.
    fn cast_and_then(&self, mut effects: Effects, marker: &str, sequels: Vec<Row>, draft: &mut Draft) -> Outcome {
        let marker = draft.add_once(StatusRow::TABLE, marker, [("effect", "marker"), ("duration", "2")].into());
        effects.list.push(format!("status({marker}, on = self)"));
        effects.is_only_a_name = false;
        let wait = |row: Row| {
            row.with("conditions", format!("has_status:{marker}")).with("fires", "always").with("cooldown", 3)
        };
        Outcome { sequels: sequels.into_iter().map(wait).collect(), ..self.cast(effects, draft) }
    }
}
