//! A monster that has been placed, withdrawn or given an order.

use aggrod_content::Order;

use super::Intent;
use crate::messages::{Cause, Reason, Removal};
use crate::population;
use crate::senses::Mind;
use crate::store::Body;

/// Whether it has nothing else on its mind than to get away, while calm.
pub(crate) fn is_retiring(mind: &Mind) -> bool {
    mind.brain.is_falling_back() || is_withdrawn(mind)
}

fn is_withdrawn(mind: &Mind) -> bool {
    mind.brain.placing().is_some_and(|placing| placing.is_withdrawn)
}

/// The home of a placed monster was out of sight once.
pub(crate) fn retire(mind: &Mind) -> Option<Intent> {
    if is_withdrawn(mind) && !population::is_seen(mind.scene, mind.body.position) {
        return Some(Intent::Vanish(Removal::Dismissed));
    }
    let (home, route) = (mind.brain.home, mind.body.route.as_ref());
    let is_bound_there = route.map_or(mind.body.position, |route| route.end()).distance(home) <= mind.arrival_metres();
    let may_go =
        mind.can_move() && mind.body.swing.is_none() && !mind.brain.is_queued_for_path && mind.has_way_to(home);
    (may_go && !is_bound_there).then_some(Intent::Run { to: home })
}

/// It needs no sight of the party, and keeps to no chase rule.
pub(crate) fn is_attacking(mind: &Mind) -> bool {
    mind.brain.order().is_some_and(|standing| standing.order == Order::Attack)
}

pub(crate) fn attack(mind: &Mind) -> Option<Intent> {
    let scene = mind.scene;
    let by = scene.state.bodies.get(mind.brain.order().filter(|_| is_attacking(mind))?.by)?;
    if !mind.brain.may_start_fight(scene.now) || !mind.has_part_to_play() {
        return None;
    }
    let distance = |player: &Body| mind.distance_to(player.position);
    let is_fit = |player: &&Body| {
        !scene.catalog.are_allies(mind.body.side, player.side) && mind.reach_of(player, distance(player)).can_be_hit()
    };
    let party = scene.players_near(by.position, scene.settings.party_range);
    let enemy = party.filter(is_fit).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(Intent::Engage { enemy: enemy.id, reason: Reason::of(Cause::UnderOrders).about(by.id) })
}
