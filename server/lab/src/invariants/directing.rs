//! Invariant 17: what is placed keeps within its budget and appears unseen, and a director cannot be touched.

use aggrod_sim::internals::{Decision, EventKind};
use aggrod_sim::{Mode, Role, Zone};
use glam::Vec3;

use super::Findings;

fn is_seen(zone: &Zone, point: Vec3) -> bool {
    let players = zone.state().players.values().map(|player| &zone.state().bodies[player.body]);
    let mut near = players.filter(|player| player.position.distance(point) <= zone.definition().tuning.view_range);
    // One may have been thrown there later in the same tick.
    let has_jumped = |id| {
        zone.all_events().iter().any(|event| event.entity == id && matches!(event.kind, EventKind::Teleported { .. }))
    };
    near.any(|player| zone.map().sees(player.position, point) && !has_jumped(player.id))
}

pub(super) fn check(found: &mut Findings, have_doors_changed: bool) {
    let (zone, state, settings) = (found.zone, found.zone.state(), &found.zone.definition().tuning);
    for event in zone.all_events().iter().filter(|event| state.bodies.get(event.entity).is_some()) {
        let (id, brain) = (event.entity, &state.brains[event.entity]);
        match event.kind {
            // A door may have been opened later in the same tick.
            EventKind::Spawned { position, .. } if brain.placing().is_some() && !have_doors_changed => {
                found.require(17, id, !is_seen(zone, position), "was placed in a player's sight");
            }
            EventKind::Decided { decision: Decision::Place { .. }, .. } => {
                let placings = || state.bodies.iter().filter_map(|body| state.brains[body.id].placing());
                let own = placings().filter(|placing| placing.by == id).count() as u32;
                let is_within =
                    own <= settings.placed_per_director && placings().count() as u32 <= settings.placed_per_zone;
                found.require(17, id, is_within, "has placed more than its budget");
            }
            _ => {}
        }
    }
    for &id in &state.directors {
        let is_untouched = state.bodies.get(id).is_some_and(|body| {
            body.role == Role::Director
                && body.mode == Mode::Idle
                && body.hp == body.max_hp
                && body.listed_by.is_empty()
                && body.statuses.is_empty()
        });
        found.require(17, id, is_untouched, "is a director that has been touched");
    }
}
