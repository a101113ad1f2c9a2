//! When a zone's spawn rows bring their monsters: conditions, pools and links.

use super::rules::Reader;
use super::zones::Parts;
use crate::choices::LinkBy;
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::words::Measure;
use crate::{Key, Zone};

const LINK_DEPTH_MAX: usize = 16;

pub(super) fn compile(zone: &mut Zone, places: &[&Place], parts: &Parts, problems: &mut Problems) {
    let no_row = |zone: &Zone, id: Key| {
        let hint = did_you_mean(&id, zone.spawns.iter().map(|spawn| spawn.id.as_str()));
        format!("{} has no spawn {}{hint}", zone.id, quoted(&id))
    };
    for (at, place) in places.iter().enumerate() {
        let spawn = &zone.spawns[at];
        let mut reader = Reader::new(parts.tables, parts.names, parts.skills, &[], problems);
        let when = spawn.condition.as_ref().and_then(|text| reader.about_zone(text, "condition"));
        let counted =
            when.iter().flat_map(|formula| formula.questions()).filter(|one| one.measure == Measure::ZoneAlive);
        for id in counted.filter_map(|question| question.name).filter(|id| zone.spawn_number(id).is_none()) {
            reader.error("condition", no_row(zone, id));
        }
        if let Some(pool) = spawn.pool.filter(|pool| !parts.pools.contains_key(pool)) {
            let hint = did_you_mean(&pool, parts.pools.keys().map(Key::as_str));
            reader.error("pool", format!("{} is not in pools{hint}", quoted(&pool)));
        }
        let master = spawn.link.and_then(|id| zone.spawn_number(&id));
        match spawn.link {
            Some(id) if master.is_none() => reader.error("link", no_row(zone, id)),
            Some(_) if spawn.encounter.is_some() => reader.error("link", "its encounter says when it returns"),
            None if spawn.link_by != LinkBy::Life => reader.warn("link_by", "this does nothing without a `link`"),
            _ => {}
        }
        reader.report(place);
        zone.conditional.extend(when.as_ref().map(|_| at as u32));
        (zone.spawns[at].when, zone.spawns[at].master) = (when, master);
        if let Some(master) = master {
            zone.spawns[master as usize].followers.push(at as u32);
        }
    }
    for (spawn, place) in zone.spawns.iter().zip(places) {
        let mut masters = std::iter::successors(spawn.master, |&at| zone.spawns[at as usize].master);
        if masters.nth(LINK_DEPTH_MAX).is_some() {
            problems.error(
                place.problem("link", format!("its links form a ring, or a chain of over {LINK_DEPTH_MAX} rows")),
            );
        }
    }
}
