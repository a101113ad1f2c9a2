//! Taking a new content version between ticks. Calm monsters change at once, and fighting ones when their fight ends.

use std::collections::BTreeMap;
use std::sync::Arc;

use aggrod_content::Content;

use super::Zone;
use crate::index::Index;
use crate::messages::{EntityId, Role};
use crate::population;
use crate::population::versions;
use crate::store::{Catalog, State};

pub(crate) fn catalog_with(zone: &Zone, content: &Arc<Content>) -> Option<Catalog> {
    content.zone(&zone.definition().id).filter(|new| new.level == zone.definition().level)?;
    let pinned = pinned_versions(&zone.state);
    zone.catalog.with(content.clone(), |version| pinned.contains_key(&version))
}

/// Each with a monster that runs it, if one does.
fn pinned_versions(state: &State) -> BTreeMap<u32, Option<EntityId>> {
    let swings = state.bodies.iter().filter_map(|body| Some(body.swing?.skill));
    let others = swings
        .chain(state.players.values().map(|player| player.class))
        .chain(state.requests.pins())
        .chain(state.marks.iter().map(|mark| mark.skill));
    let mut pinned = BTreeMap::new();
    pinned.extend(others.map(|pin| (pin.version, None)));
    let monsters = state.bodies.iter().filter(|body| !body.is_player());
    pinned.extend(monsters.map(|body| (state.brains[body.id].kind.version, Some(body.id))));
    pinned
}

pub(crate) fn free_old_versions(zone: &mut Zone) {
    let state = &zone.state;
    let runs = |id: EntityId, version| state.bodies.get(id).is_some() && state.brains[id].kind.version == version;
    if !zone.catalog.old_versions().all(|version| zone.pinners.iter().any(|&id| runs(id, version))) {
        let pinned = pinned_versions(state);
        zone.pinners = pinned.values().copied().flatten().collect();
        zone.catalog.free(|version| pinned.contains_key(&version));
    }
}

pub(crate) fn adopt(zone: &mut Zone, content: &Arc<Content>) {
    if let Some(catalog) = catalog_with(zone, content).filter(|_| content.hash != zone.content().hash) {
        let (hours, day_length) = (zone.scene().hours(), zone.definition().day_length);
        zone.catalog = catalog;
        // Or the clock would jump, as if it had always run at its new pace.
        if zone.definition().day_length != day_length {
            crate::body::zone_state::set_clock(&mut zone.world(), hours);
        }
        let tick = zone.state.tick;
        versions::match_content(&mut zone.world(), tick);
    }
}

impl Zone {
    /// Puts other content under everyone as they stand, fights and all, to ask what would have happened with it. A monster
    /// that it does not change goes on exactly as before. Returns false unless the zone [`Zone::accepts`] it.
    pub fn substitute(&mut self, content: &Arc<Content>) -> bool {
        let Some(catalog) = catalog_with(self, content) else { return false };
        if content.hash == self.content().hash {
            return true;
        }
        self.catalog = catalog;
        let world = &mut self.world();
        versions::match_slots(world);
        for (id, role) in world.state.bodies.iter().map(|body| (body.id, body.role)).collect::<Vec<_>>() {
            match role {
                Role::Player(player) => {
                    population::renew_player(world, player);
                    versions::transplant_swing(world, id);
                }
                _ => {
                    versions::transplant(world, id);
                    world.cancel_sleep(id);
                }
            }
        }
        *world.index = Index::build(world.state, world.catalog, world.state.tick + 1);
        true
    }
}
