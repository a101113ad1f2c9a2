//! Changes to players' standing.

use aggrod_content::tables::PLAYERS_FACTION;

use super::forms;
use crate::body::movement;
use crate::messages::{EntityId, NEVER, PlayerId, Role, Standing};
use crate::store::{Repute, Side};
use crate::world::World;

/// Of those who have left, the tags of so many are kept at most.
const ABSENT_MAX: usize = 100_000;

/// From a token, or with a player whom a host enters. The same as last time changes nothing.
pub(crate) fn grant(world: &mut World, player: PlayerId, standing: &Standing) {
    let old = world.state.reputes.get(&player);
    if standing.is_sound() && old.map_or(*standing != Standing::default(), |old| old.given != *standing) {
        let mut repute = repute_of(standing);
        repute.tags = old.map(|old| old.running_tags(world.now)).into_iter().flatten().chain(repute.tags).collect();
        world.state.reputes.insert(player, Repute { given: standing.clone(), ..repute });
    }
}

fn repute_of(standing: &Standing) -> Repute {
    let tags = standing.tags.iter().map(|&tag| (tag, NEVER)).collect();
    Repute { given: Standing::default(), faction: standing.faction, tags, numbers: standing.numbers.clone() }
}

/// From an operator or a host, in place of all that they had. A tag that they keep keeps its end.
pub(crate) fn replace(world: &mut World, id: EntityId, standing: &Standing) {
    change(world, id, |repute| {
        let tags = standing.tags.iter().map(|tag| (*tag, repute.tags.get(tag).copied().unwrap_or(NEVER))).collect();
        *repute = Repute { given: std::mem::take(&mut repute.given), tags, ..repute_of(standing) };
    });
}

pub(crate) fn change(world: &mut World, id: EntityId, change: impl FnOnce(&mut Repute)) {
    let Role::Player(player) = world.state.bodies[id].role else { return };
    let (now, repute) = (world.now, world.state.reputes.entry(player).or_default());
    repute.tags.retain(|_, until| *until > now);
    change(repute);
    take_effect(world, id);
}

pub(crate) fn take_effect(world: &mut World, id: EntityId) {
    let Role::Player(player) = world.state.bodies[id].role else { return };
    let side = side_of(world, player);
    if side != world.state.bodies[id].side && !world.state.bodies[id].is_pet() {
        forms::take_side(world, id, side);
    }
    movement::alert_listers(world, id);
}

pub(super) fn side_of(world: &mut World, player: PlayerId) -> Side {
    let own = world.state.reputes.get(&player).and_then(|repute| repute.faction);
    let Some(faction) = own.filter(|own| world.catalog.factions().contains(own)) else {
        return world.catalog.side_of(PLAYERS_FACTION.into());
    };
    world.state.other_player_sides |= 1 << world.catalog.side_of(faction);
    world.catalog.side_of(faction)
}

/// For one who has left.
pub(crate) fn forget(world: &mut World, player: PlayerId) {
    let (now, state) = (world.now, &mut *world.state);
    let tags = state.reputes.remove(&player).map(|repute| repute.running_tags(now)).unwrap_or_default();
    if !tags.is_empty() {
        state
            .reputes
            .retain(|id, repute| state.players.contains_key(id) || repute.tags.values().any(|&until| until > now));
        if state.reputes.len() < state.players.len() + ABSENT_MAX {
            state.reputes.insert(player, Repute { tags, ..Repute::default() });
        }
    }
}
