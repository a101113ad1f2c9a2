//! Who has done what in a fight, and so who gets the kill.

use aggrod_content::internals::Credit;
use thin_vec::ThinVec;

use crate::body::encounters;
use crate::messages::{Contribution, EntityId, Mode, PlayerId, Role};
use crate::world::{Ids, World};

/// Later players are left out.
const PLAYERS_MAX: usize = 1000;

/// Whoever a pet or a companion acts for.
pub(crate) fn player_behind(world: &World, id: EntityId) -> Option<PlayerId> {
    let body = world.state.bodies.get(id)?;
    match if body.is_pet() { world.state.bodies.get(body.owner?)?.role } else { body.role } {
        Role::Player(player) => Some(player),
        _ => world.state.brains[id]
            .bond()
            .map(|bond| bond.player)
            .filter(|player| world.state.players.contains_key(player)),
    }
}

fn tally_of<'w>(world: &'w mut World, id: EntityId) -> &'w mut ThinVec<Contribution> {
    let encounter = world.state.bodies[id].encounter().and_then(|name| world.state.encounters.get_mut(&name));
    encounter.map_or(&mut world.state.fights[id].tally, |encounter| &mut encounter.tally)
}

fn note(world: &mut World, id: EntityId, player: PlayerId, change: impl FnOnce(&mut Contribution, bool)) {
    // A summon earns nobody anything, unless it is a part of an encounter.
    let body = &world.state.bodies[id];
    if (body.role != Role::Monster && body.encounter().is_none()) || body.mode == Mode::Idle {
        return;
    }
    let tally = tally_of(world, id);
    let (known, count) = (tally.iter().position(|own| own.player == player), tally.len());
    if let Some(name) =
        world.state.players.get(&player).filter(|_| known.is_none() && count < PLAYERS_MAX).map(|own| own.name.clone())
    {
        let tally = tally_of(world, id);
        // Most are fought by one player.
        tally.reserve_exact(count.max(1));
        tally.push(Contribution { player, name, damage: 0, healing: 0, has_tagged: false });
    }
    let tally = tally_of(world, id);
    let is_tagged = tally.iter().any(|own| own.has_tagged);
    if let Some(own) = tally.get_mut(known.unwrap_or(count)) {
        change(own, is_tagged);
    }
}

/// A miss tags it too.
pub(crate) fn note_attack(world: &mut World, id: EntityId, source: EntityId, hp_lost: u32) {
    if let Some(player) = player_behind(world, source) {
        note(world, id, player, |own, is_tagged| {
            (own.damage, own.has_tagged) = (own.damage + u64::from(hp_lost), own.has_tagged || !is_tagged)
        });
        if let Some(encounter) = encounters::of(world, id) {
            encounter.last_blow = Some(player);
        }
    }
}

/// It counts in full for each fight that the healed are in.
pub(crate) fn note_healing(world: &mut World, healer: EntityId, healed: EntityId, amount: u32) {
    let Some(player) = player_behind(world, healer) else { return };
    let mut counted = Vec::new();
    for lister in Ids::from_slice(&world.state.bodies[healed].listed_by) {
        let encounter = world.state.bodies[lister].encounter();
        if encounter.is_none_or(|name| !counted.contains(&name)) {
            counted.extend(encounter);
            note(world, lister, player, |own, _| own.healing += u64::from(amount));
        }
    }
}

/// By the zone's setting. Of two with the same damage, the earlier wins.
pub(crate) fn earner(world: &World, tally: &[Contribution], last_blow: Option<PlayerId>) -> Option<PlayerId> {
    match world.settings.credit {
        Credit::LastBlow => last_blow,
        Credit::FirstTag => tally.iter().find(|own| own.has_tagged).map(|own| own.player),
        Credit::MostDamage => {
            tally.iter().rev().filter(|own| own.damage > 0).max_by_key(|own| own.damage).map(|own| own.player)
        }
    }
}

/// For a monster that is dying.
pub(crate) fn earner_of(world: &mut World, id: EntityId, killer: Option<EntityId>) -> Option<PlayerId> {
    let tally = std::mem::take(tally_of(world, id));
    let player = earner(world, &tally, killer.and_then(|killer| player_behind(world, killer)));
    *tally_of(world, id) = tally;
    player
}
