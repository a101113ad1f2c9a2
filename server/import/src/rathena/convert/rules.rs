//! One rule for each skill row, and the stand-in classes that can set those rules off.

use std::collections::BTreeSet;

use aggrod_content::tables::{ClassRow, LineRow, RuleRow, SkillRow};

use super::effects::Use;
use super::{Sources, conditions};
use crate::Report;
use crate::draft::{Draft, Row, id_from, seconds, text_from};
use crate::rathena::mob_skills::{SkillUse, Uses};
use crate::rathena::mobs::{Mob, bits};
use crate::rathena::numbers::decimal;

const COOLDOWN_MS_MIN: i64 = 100;

struct Converter<'a> {
    sources: Sources<'a>,
    draft: &'a mut Draft,
    report: &'a mut Report,
    /// Those that some rule waits to be hit by.
    players_skills: BTreeSet<i64>,
}

pub(in crate::rathena) fn rules(sources: Sources, uses: &Uses, draft: &mut Draft, report: &mut Report) {
    let mut converter = Converter { sources, draft, report, players_skills: BTreeSet::new() };
    for (mob, rows) in uses.iter().filter_map(|(id, rows)| Some((sources.mobs.get(id)?, rows))) {
        for (at, row) in rows.iter().enumerate() {
            if let Err(cause) = converter.add(mob, rows, at) {
                converter.report.rules_skipped += 1;
                converter.report.skipped.push(row.origin.note(cause));
            }
        }
    }
    converter.add_classes();
}

impl Converter<'_> {
    fn add(&mut self, mob: &Mob, rows: &[SkillUse], at: usize) -> Result<(), String> {
        let (row, sources) = (&rows[at], self.sources);
        let skill = &sources.skills[&row.skill];
        if row.rate == 0 || mob.is(bits::NO_CAST) {
            return Err(if row.rate == 0 { "its rate is 0" } else { "the monster has the mode NoCast" }.to_owned());
        }
        let moment = conditions::moment(row, mob, sources, self.draft, self.report)?;
        let (name, chat) = (id_from(skill.name()), sources.chat.get(&row.chat));
        let effect = Use { row, skill, mob, moment: &moment, has_line: chat.is_some() }.effect(
            sources,
            self.draft,
            self.report,
        )?;
        let line = chat.map(|text| {
            self.draft.add_once(LineRow::TABLE, &row.chat.to_string(), Row::default().with("text", text_from(text)))
        });
        // The server shares a delay among all the rows of one skill.
        let is_awaited =
            |other: &SkillUse| other.condition == "afterskill" && decimal(&other.argument) == Some(row.skill);
        let is_shared = rows.iter().filter(|other| other.skill == row.skill).count() > 1 || rows.iter().any(is_awaited);
        let rule = effect
            .cells
            .with("monster", &mob.id)
            .with("name", format!("{:02}_{name}", at + 1))
            .with_some(
                "fires",
                Some(moment.fires)
                    .filter(|&fires| fires != if moment.period_ms.is_some() { "in_fights" } else { "always" }),
            )
            .with("conditions", moment.conditions.join("; "))
            .with("chance", format!("{}%", chance(row.rate, moment.period_ms) as f64 / 100.0))
            .with("cooldown", seconds(row.delay_ms.max(moment.period_ms.unwrap_or(COOLDOWN_MS_MIN))))
            .with_some("cooldown_group", is_shared.then_some(&name))
            // Or a rule for the calm would come first, and put this one on their shared cooldown.
            .with_some("priority", moment.is_on("on_spawn").then_some(1))
            .with_some("line", line)
            .with_some("emote", row.emotion.filter(|_| !skill.name().starts_with("NPC_EMOTION")))
            .with("notes", &row.origin);
        self.draft.add(RuleRow::TABLE, rule);
        self.players_skills.extend(moment.hit_by);
        self.report.rules_imported += 1;
        if effect.is_modelled {
            self.report.rules_modelled += 1;
        } else {
            self.report.rules_named += 1;
            *self.report.named_casts.entry(name).or_default() += 1;
        }
        Ok(())
    }

    /// The source has no players' figures, and a zone needs some to be tried out.
    fn add_classes(&mut self) {
        let spell = |id: &i64| {
            let cells = [
                ("delivery", "spell"),
                ("range", "9.5"),
                ("damage", "300"),
                ("cooldown", "3"),
                ("notes", "A stand-in, for rules that wait for it"),
            ];
            let row = cells.into_iter().fold(Row::default(), |row, (column, value)| row.with(column, value));
            self.draft.add_once(SkillRow::TABLE, &id_from(self.sources.skills[id].name()), row)
        };
        let spells: BTreeSet<_> = self.players_skills.iter().map(spell).collect();
        let spells = spells.into_iter().collect::<Vec<_>>().join("; ");
        for (id, hp, range, skills) in
            [("swordsman", 8000, 2.0, ""), ("archer", 4000, 9.5, ""), ("mage", 3000, 2.0, &spells)]
        {
            let row =
                Row::default().with("id", id).with("level", 60).with("hp", hp).with("speed", 6.67).with("damage", 250);
            self.draft
                .add(ClassRow::TABLE, row.with("range", range).with("skills", skills).with("notes", "A stand-in"));
        }
    }
}

/// In ten-thousandths: the chance in a second that equals a rate which is rolled once in each period.
fn chance(rate: i64, period_ms: Option<i64>) -> i64 {
    let rolls = period_ms.map_or(1.0, |period| 1000.0 / period as f64);
    (((1.0 - (1.0 - rate as f64 / 10_000.0).powf(rolls)) * 10_000.0).round() as i64).max(1)
}
