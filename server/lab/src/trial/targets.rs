//! Whom a player of a trial attacks.

use std::cmp::Reverse;

use aggrod_content::internals::Qualities;
use aggrod_sim::internals::Body;
use aggrod_sim::{Mode, Role};

use super::habits::{PartyRole, SkillLevel};
use super::party::Turn;

pub(super) fn choose<'a>(turn: &Turn<'a>) -> Option<&'a Body> {
    let (leader, map) = (turn.party.first()?.position, turn.zone.map());
    let is_at_hand = |foe: &Body| foe.mode.is_engaged() && map.connects(leader, foe.position);
    let seen = turn.foes.iter().copied().filter(|foe| !foe.is_hidden() && foe.mode != Mode::Returning);
    let at_hand = seen.clone().filter(|foe| is_at_hand(foe));
    if at_hand.clone().next().is_none() {
        return seen.min_by_key(|foe| (leader.distance(foe.position) as u32, foe.id));
    }
    let open = at_hand.clone().filter(|foe| !foe.is(Qualities::UNTARGETABLE));
    match turn.level() {
        SkillLevel::Careless => at_hand.min_by_key(|foe| (Reverse(foe.max_hp), foe.id)),
        SkillLevel::Plain => open.min_by_key(|foe| (foe.hp, foe.id)),
        _ => {
            let fair = open.filter(|foe| foe.mode != Mode::Begging);
            let for_tank = || match turn.member.post {
                Some(post) => fair
                    .clone()
                    .filter(|foe| foe.role == Role::Monster)
                    .min_by_key(|foe| (post.distance(foe.position) as u32, foe.id)),
                None => {
                    fair.clone().min_by_key(|foe| (foe.is(Qualities::CANNOT_DIE), Reverse(foe.max_hp), urgency(foe)))
                }
            };
            turn.is(PartyRole::Tank).then(for_tank).flatten().or_else(|| fair.clone().min_by_key(|foe| urgency(foe)))
        }
    }
}

/// The weakest comes first, and so do adds. Those who cannot die come last, and are brought down evenly.
fn urgency(foe: &Body) -> (bool, u32, aggrod_sim::EntityId) {
    let is_deathless = foe.is(Qualities::CANNOT_DIE);
    (is_deathless, if is_deathless { u32::MAX - foe.hp } else { foe.hp }, foe.id)
}
