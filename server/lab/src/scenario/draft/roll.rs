//! Who takes part in a stretch of a timeline, and what the scenario calls each.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::Key;
use aggrod_content::tables::SpawnRow;
use aggrod_sim::internals::EventKind;
use aggrod_sim::{Entity, EntityId, PlayerId, Role, Zone};
use glam::Vec3;

use crate::scenario::writing::{cells, joined, point, quoted, row_of};

const MONSTERS_MAX: usize = 20;
const PLAYERS_MAX: usize = 10;
/// The scenario has one monster in each row, on one spot, and there from the start.
const NOT_COPIED: [&str; 18] = [
    "id",
    "zone",
    "monster",
    "count",
    "x",
    "y",
    "z",
    "radius",
    "width",
    "depth",
    "anywhere",
    "out_of_sight",
    "regen_position",
    "condition",
    "off",
    "pool",
    "link",
    "link_by",
];

#[derive(Default)]
pub(super) struct Roll {
    fighters: BTreeSet<EntityId>,
    /// Each player's row, as they were first seen.
    seen: BTreeMap<PlayerId, String>,
    fighting_players: BTreeSet<PlayerId>,
    /// Those who are there at the start, the largest first. Their summons come by themselves.
    pub monsters: Vec<(EntityId, String)>,
    /// They get letters, as a scenario is no place for people's names.
    pub players: BTreeMap<PlayerId, String>,
    chief: Key,
}

/// To a centimetre.
pub(super) fn near(at: Vec3) -> String {
    point((at * 100.0).round() / 100.0)
}

impl Roll {
    pub fn begin(zone: &Zone) -> Roll {
        let mut roll = Roll::default();
        zone.entities().for_each(|entity| roll.note(zone, entity, false));
        roll
    }

    pub fn note_tick(&mut self, zone: &Zone) {
        for event in zone.all_events() {
            let striker = if let EventKind::Hit { source, .. } = event.kind { source } else { None };
            for entity in striker.into_iter().chain([event.entity]).filter_map(|id| zone.entity(id)) {
                self.note(zone, entity, striker.is_some());
            }
        }
    }

    fn note(&mut self, zone: &Zone, entity: Entity, trades_blows: bool) {
        let is_fighting = trades_blows || entity.stance.is_in_combat;
        match entity.role {
            Role::Player(player) => {
                self.seen.entry(player).or_insert_with(|| player_row(zone, player, entity));
                self.fighting_players.extend(is_fighting.then_some(player));
            }
            Role::Monster if is_fighting => _ = self.fighters.insert(entity.id),
            _ => {}
        }
    }

    /// `zone` is as it is at the start.
    pub fn close(&mut self, zone: &Zone) -> Result<(), String> {
        let encounters: BTreeSet<_> = self.fighters.iter().filter_map(|&id| zone.entity(id)?.encounter).collect();
        let takes_part = |entity: &Entity| {
            self.fighters.contains(&entity.id) || entity.encounter.is_some_and(|own| encounters.contains(&own))
        };
        let mut present: Vec<_> =
            zone.entities().filter(|entity| entity.role == Role::Monster && entity.hp > 0).filter(takes_part).collect();
        present.sort_by_key(|entity| std::cmp::Reverse(entity.max_hp));
        self.chief = present.first().ok_or("no monster that is there at the start of this stretch fights in it")?.kind;
        if present.len() > MONSTERS_MAX || self.fighting_players.len() > PLAYERS_MAX {
            return Err(format!(
                "{} monsters and {} players fight in this stretch, and a scenario is drafted for up to {MONSTERS_MAX} and {PLAYERS_MAX}",
                present.len(),
                self.fighting_players.len()
            ));
        }
        let stem =
            |entity: &Entity| entity.spawn.filter(|row| row.starts_with(char::is_alphabetic)).unwrap_or(entity.kind);
        for (at, entity) in present.iter().enumerate() {
            let alike = |all: &[Entity]| all.iter().filter(|other| stem(other) == stem(entity)).count();
            let number = (alike(&present) > 1).then(|| format!("_{}", alike(&present[..=at])));
            self.monsters.push((entity.id, format!("{}{}", stem(entity), number.unwrap_or_default())));
        }
        self.players = self.fighting_players.iter().copied().zip(('A'..).map(String::from)).collect();
        Ok(())
    }

    /// The type of the largest monster.
    pub fn chief(&self) -> Key {
        self.chief
    }

    /// A summon is called by its type.
    pub fn name_of(&self, zone: &Zone, id: EntityId) -> Option<String> {
        let own = self.monsters.iter().find(|(own, _)| *own == id).map(|(_, name)| name.as_str());
        let name = own.or_else(|| match zone.entity(id)? {
            Entity { role: Role::Player(player), .. } => self.players.get(&player).map(String::as_str),
            Entity { role: Role::Summon | Role::Pet, kind, .. } => Some(kind.as_str()),
            _ => None,
        });
        name.map(quoted)
    }

    /// Its `spawns` and `players`.
    pub fn text(&self, zone: &Zone) -> String {
        let mut text = "spawns:\n".to_owned();
        for (entity, name) in self.monsters.iter().filter_map(|(id, name)| Some((zone.entity(*id)?, name))) {
            let row = entity.spawn.map(|row| row_of(&zone.content().tables, SpawnRow::TABLE, row, &NOT_COPIED));
            let [kind, at] = [
                format!("monster: {}", quoted(&entity.kind)),
                format!("at: {}", near(zone.state().brains[entity.id].home)),
            ];
            text += &format!("  {}: {{{}}}\n", quoted(name), joined([kind, row.unwrap_or_default(), at]));
        }
        text.extend((!self.players.is_empty()).then_some("players:\n"));
        for (player, name) in &self.players {
            let absent = zone.body_of(*player).is_none().then(|| "absent: true".to_owned());
            text += &format!("  {name}: {{{}}}\n", joined([self.seen[player].clone(), absent.unwrap_or_default()]));
        }
        text
    }
}

fn player_row(zone: &Zone, player: PlayerId, entity: Entity) -> String {
    let class = zone.content().class_index(&entity.kind).map(|at| &zone.content().classes[at]);
    let own = |figure: u32, usual: Option<u32>| {
        Some(figure).filter(|&figure| Some(figure) != usual).map(|figure| figure.to_string())
    };
    let figures = [
        ("class", class.map(|class| class.id.to_string())),
        ("level", own(entity.level, class.map(|class| class.level))),
        ("hp", own(entity.max_hp, class.map(|class| class.hp))),
        ("damage", zone.state().players.get(&player).and_then(|own| own.stats.damage).map(|damage| damage.to_string())),
    ];
    joined([
        cells(figures.map(|(key, figure)| (key, figure.unwrap_or_default()))),
        format!("at: {}", near(entity.position)),
    ])
}
