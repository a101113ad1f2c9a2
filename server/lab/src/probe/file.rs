//! A finding as the text of a scenario.

use aggrod_content::schema::Table;
use aggrod_content::tables::{ClassRow, MonsterRow, SkillRow, SpawnRow, StatusRow};
use aggrod_sim::Zone;

use super::judge::{Fault, Finding};
use super::kit;
use super::script::{Act, Quarry, Script, Someone, Step};
use crate::scenario::writing::{cells, point, quoted, row_of, seconds, surroundings};

fn step(zone: &Zone, Step { at, who, act }: &Step) -> String {
    let (at, who, name) =
        (seconds(*at), Someone::Player(*who).name(zone), |target: &Someone| quoted(&target.name(zone)));
    let rest = match act {
        Act::Walk(to) => format!("who: {who}, do: walk, to: {}, refused: maybe", point(*to)),
        Act::Hit(target, amount) => format!("who: {who}, do: hit, target: {}, amount: {amount}", name(target)),
        Act::Use(skill, target) => {
            format!("who: {who}, do: use, skill: {skill}, target: {}, refused: maybe", name(target))
        }
        Act::Door(door, is_open) => format!("do: {}, door: {}", if *is_open { "open" } else { "close" }, quoted(door)),
    };
    format!("  - {{at: {at}, {rest}}}\n")
}

fn expectation(zone: &Zone, finding: &Finding) -> String {
    let (who, from, by) = (quoted(&finding.who.name(zone)), seconds(finding.span.0), seconds(finding.span.1));
    match finding.fault {
        Fault::MissesRunner => format!(
            "{{happens: {{who: {who}, event: hit, outcome: hit}}, times: [{}, 100000], from: {from}}}",
            finding.hits + 1
        ),
        Fault::EndlessFight => format!("{{happens: {{who: {who}, event: go_home}}, from: {from}, by: {by}}}"),
        Fault::UnearnedReset => format!("{{never: {{who: {who}, event: go_home}}, from: {from}}}"),
        Fault::PetFromSafety => format!("{{never: {{who: {}hound, event: hit}}, from: {from}}}", kit::PREFIX),
        Fault::FreeKill => format!("{{never: {{who: {who}, event: death}}}}"),
        Fault::Flapping | Fault::Stuck => "{never: {who: A, event: death}}  # What fails is an invariant.".to_owned(),
    }
}

/// All but its `about` and `content`.
pub(super) fn scenario(zone: &Zone, quarry: &Quarry, kit: &[kit::Row], script: &Script, finding: &Finding) -> String {
    let (definition, tables) = (zone.definition(), &zone.content().tables);
    let mut text = format!("seconds: {}\nlevel: {}\n", seconds(finding.span.1 + 100), quoted(&definition.map));
    text += &surroundings(zone, &[]);
    let is_used = |table: &Table, id: &str| {
        table.name != ClassRow::TABLE.name || script.players.iter().any(|(_, class)| class == id)
    };
    for table in [StatusRow::TABLE, SkillRow::TABLE, MonsterRow::TABLE, ClassRow::TABLE] {
        text += &format!("{}:\n", table.name);
        text.extend(
            kit.iter()
                .filter(|(own, row)| own.name == table.name && is_used(own, &row[0].1))
                .map(|(_, row)| format!("  - {{{}}}\n", cells(row.iter().cloned()))),
        );
    }
    text += "spawns:\n";
    for spawn in definition.spawns.iter().filter(|spawn| quarry.rows.contains(&spawn.id)) {
        let row = row_of(tables, SpawnRow::TABLE, spawn.id, &["id", "zone", "x", "y", "z"]);
        text += &format!("  {}: {{{row}, at: {}}}\n", quoted(&spawn.id), point(spawn.centre));
    }
    text += "players:\n";
    for (player, (at, class)) in script.players.iter().enumerate() {
        text += &format!("  {}: {{class: {class}, at: {}}}\n", Someone::Player(player).name(zone), point(*at));
    }
    if !script.steps.is_empty() {
        text += "steps:\n";
        text.extend(script.steps.iter().map(|own| step(zone, own)));
    }
    text + &format!("expect:\n  - {}\n", expectation(zone, finding))
}
