//! A zone's clock and variables, and players' standing.

use aggrod_content::tables::PLAYERS_FACTION;
use aggrod_content::{Content, Key};
use aggrod_proto::v1::{self as pb, Flaw};
use aggrod_sim::{Standing, Zone};

use super::{facts, minds, text_or_empty};

const IDLE_SPAWNS_MAX: usize = 1000;

pub(super) fn clock(zone: &Zone) -> pb::Clock {
    let (clock, row) = (zone.clock(), zone.definition());
    let day_length_ms = clock.day_length.map_or(0, |length| length.0);
    pb::Clock { day: clock.day, hour: clock.hour, day_length_ms, dawn: row.dawn, dusk: row.dusk }
}

pub fn zone_state(zone: &Zone) -> pb::ZoneState {
    pb::ZoneState {
        clock: Some(clock(zone)),
        difficulty: text_or_empty(zone.difficulty()),
        variables: zone.zone_variables().map(minds::variable).collect(),
        idle_spawns: zone.idle_spawns().take(IDLE_SPAWNS_MAX).map(|(id, why)| (id.to_string(), why)).collect(),
    }
}

pub fn standing(standing: &Standing) -> pb::Standing {
    pb::Standing {
        faction: text_or_empty(standing.faction),
        tags: standing.tags.iter().map(Key::to_string).collect(),
        numbers: standing.numbers.iter().map(|(name, &number)| (name.to_string(), number)).collect(),
    }
}

pub(super) fn own_standing(content: &Content, own: &Standing) -> pb::OwnStanding {
    let faction = content.factions.iter().find(|faction| faction.id == own.faction.unwrap_or(PLAYERS_FACTION.into()));
    let names = |ids: Option<&Vec<Key>>| ids.into_iter().flatten().map(Key::to_string).collect();
    let (enemies, allies) = (names(faction.map(|own| &own.enemies)), names(faction.map(|own| &own.allies)));
    pb::OwnStanding { standing: Some(standing(own)), enemies, allies }
}

pub fn read_standing(told: &pb::Standing) -> Result<Standing, Flaw> {
    if told.tags.len().max(told.numbers.len()) > Standing::ITEMS_MAX {
        return Err(Flaw::Full);
    }
    let mut standing = Standing::default();
    standing.faction = (!told.faction.is_empty()).then(|| facts::known_name(&told.faction)).transpose()?;
    standing.tags = told.tags.iter().map(|tag| facts::name(tag)).collect::<Result<_, _>>()?;
    standing.numbers =
        told.numbers.iter().map(|(name, &number)| Ok((facts::name(name)?, number))).collect::<Result<_, _>>()?;
    Ok(standing)
}
