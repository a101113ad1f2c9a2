//! The rules of each monster: one for each skill row, and those that its modes take.

use std::collections::BTreeSet;

use aggrod_content::tables::{LineRow, RuleRow};

use super::skill_use::{Outcome, Skip, Use};
use super::{Sources, classes, conditions, modes};
use crate::Report;
use crate::draft::{Draft, Row, id_from, seconds, text_from};
use crate::rathena::mob_skills::{SkillUse, Uses};
use crate::rathena::mobs::{Mob, bits};
use crate::rathena::numbers::decimal;
use crate::report::Gap;

const COOLDOWN_MS_MIN: i64 = 100;
/// The most that content allows.
const RULES_PER_MONSTER_MAX: usize = 64;

struct Converter<'a> {
    sources: Sources<'a>,
    draft: &'a mut Draft,
    report: &'a mut Report,
    /// Those that some rule waits to be hit by.
    players_skills: BTreeSet<String>,
    /// How many sequels the monster at hand can still have.
    room: usize,
}

pub(in crate::rathena) fn rules(sources: Sources, uses: &Uses, draft: &mut Draft, report: &mut Report) {
    let mut converter = Converter { sources, draft, report, players_skills: BTreeSet::new(), room: 0 };
    for (id, mob) in sources.mobs {
        converter.add_all(mob, uses.get(id).map_or(&[], Vec::as_slice));
    }
    classes::add(&converter.players_skills, converter.draft);
}

impl Converter<'_> {
    fn add_all(&mut self, mob: &Mob, rows: &[SkillUse]) {
        let of_modes = modes::rules(mob, self.draft);
        self.room = RULES_PER_MONSTER_MAX.saturating_sub(rows.len() + of_modes.len());
        for (at, row) in rows.iter().enumerate() {
            let gap = self.add(mob, rows, at).unwrap_or_else(|Skip { cause, gap }| {
                self.report.rules_skipped += 1;
                self.report.skipped.push(row.origin.note(cause));
                gap
            });
            if let Some(gap) = gap {
                self.report.differ(&id_from(self.sources.skills[&row.skill].name()), gap);
            }
        }
        of_modes.into_iter().for_each(|rule| self.draft.add(RuleRow::TABLE, rule.with("monster", &mob.id)));
    }

    fn add(&mut self, mob: &Mob, rows: &[SkillUse], at: usize) -> Result<Option<Gap>, Skip> {
        let (row, sources) = (&rows[at], self.sources);
        if mob.is(bits::NO_CAST) {
            return Err(Skip::unused("the monster has the mode NoCast"));
        }
        let skill = &sources.skills[&row.skill];
        let name = &format!("{:02}_{}", at + 1, id_from(skill.name()));
        let moment = &conditions::moment(row, (mob, rows), sources, self.draft, self.report)?;
        let it = Use { sources, row, rows, skill, mob, moment, name };
        let outcome = it.outcome(self.draft, self.report)?;
        self.add_rule(&it, &outcome);
        self.players_skills.extend(moment.hit_by.clone());
        self.count(&it, &outcome);
        Ok(self.add_sequels(&it, outcome.sequels).or(outcome.gap))
    }

    fn add_rule(&mut self, it: &Use, outcome: &Outcome) {
        let Use { row, rows, moment, .. } = *it;
        let line = self.sources.chat.get(&row.chat).map(|text| {
            self.draft.add_once(LineRow::TABLE, &row.chat.to_string(), Row::default().with("text", text_from(text)))
        });
        // The server shares a delay among all the rows of one skill, and starts it at the end of the cast.
        let is_awaited =
            |other: &SkillUse| other.condition == "afterskill" && decimal(&other.argument) == Some(row.skill);
        let is_shared = rows.iter().filter(|other| other.skill == row.skill).count() > 1 || rows.iter().any(is_awaited);
        let delay_ms = row.delay_ms + if outcome.is_cast { row.cast_ms } else { 0 };
        let usual_fires = if moment.period_ms.is_some() { "in_fights" } else { "always" };
        let rule = (outcome.cells.clone())
            .with("monster", &it.mob.id)
            .with("name", it.name)
            .with_some("fires", Some(moment.fires).filter(|&fires| fires != usual_fires))
            .with("conditions", moment.conditions.join("; "))
            .with("chance", format!("{}%", chance(row.rate, moment.period_ms) as f64 / 100.0))
            .with("cooldown", seconds(delay_ms.max(moment.period_ms.unwrap_or(COOLDOWN_MS_MIN))))
            .with_some("cooldown_group", is_shared.then(|| id_from(it.skill.name())))
            // Or a rule for the calm would come first, and put this one on their shared cooldown.
            .with_some("priority", moment.is_on("on_spawn").then_some(1))
            .with_some("line", line)
            .with_some("emote", row.emotion.filter(|_| !it.skill.name().starts_with("NPC_EMOTION")))
            .with("notes", &row.origin);
        self.draft.add(RuleRow::TABLE, rule);
    }

    fn add_sequels(&mut self, it: &Use, sequels: Vec<Row>) -> Option<Gap> {
        let Some(room) = self.room.checked_sub(sequels.len()) else {
            return Some(Gap::Lacks("its monster has too many rules for all that it does"));
        };
        self.room = room;
        for (sequel, number) in sequels.into_iter().zip(2..) {
            let rule = sequel.with("monster", &it.mob.id).with("name", format!("{}_{number}", it.name));
            self.draft.add(RuleRow::TABLE, rule.with("priority", 2).with("notes", &it.row.origin));
        }
        None
    }

    fn count(&mut self, it: &Use, outcome: &Outcome) {
        self.report.rules_imported += 1;
        if outcome.is_only_a_name {
            self.report.rules_named += 1;
            *self.report.named_casts.entry(id_from(it.skill.name())).or_default() += 1;
        } else {
            self.report.rules_modelled += 1;
        }
    }
}

/// In ten-thousandths: the chance in a second that equals a rate which is rolled once in each period.
fn chance(rate: i64, period_ms: Option<i64>) -> i64 {
    let rolls = period_ms.map_or(1.0, |period| 1000.0 / period as f64);
    (((1.0 - (1.0 - rate as f64 / 10_000.0).powf(rolls)) * 10_000.0).round() as i64).max(1)
}
