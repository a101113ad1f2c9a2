use std::collections::BTreeMap;

use crate::problem::Problems;
use crate::tables::{FactionRow, MONSTERS_FACTION, PLAYERS_FACTION};
use crate::{Faction, Key, Tables};

/// The simulator keeps stances as bits, and leaves room for the factions of older versions.
const FACTIONS_MAX: usize = 32;

/// Makes every stance hold both ways.
pub(super) fn compile(tables: &Tables, problems: &mut Problems) -> Vec<Faction> {
    let mut factions = BTreeMap::new();
    declare(&mut factions, PLAYERS_FACTION.into(), MONSTERS_FACTION.into(), true);
    for (row, place) in tables.typed::<FactionRow>() {
        declare(&mut factions, row.id, row.id, false);
        for (column, others, is_enemy) in [("enemies", &row.enemies, true), ("allies", &row.allies, false)] {
            for other in others.iter().filter(|&&other| !declare(&mut factions, row.id, other, is_enemy)) {
                problems
                    .error(place.problem(column, format!("{} and {other} cannot be both enemies and allies", row.id)));
            }
        }
        if factions.len() > FACTIONS_MAX {
            problems.error(place.problem("id", format!("there can be at most {FACTIONS_MAX} factions")));
            break;
        }
    }
    factions.into_values().collect()
}

/// Returns whether the stance agrees with those declared so far.
fn declare(factions: &mut BTreeMap<Key, Faction>, one: Key, other: Key, is_enemy: bool) -> bool {
    [(one, other), (other, one)].into_iter().all(|(id, other)| {
        let faction = factions.entry(id).or_insert_with(|| Faction { id, enemies: Vec::new(), allies: vec![id] });
        let (same, opposite) =
            if is_enemy { (&mut faction.enemies, &faction.allies) } else { (&mut faction.allies, &faction.enemies) };
        if !same.contains(&other) {
            same.push(other);
        }
        !opposite.contains(&other)
    })
}
