//! How the players of a trial fight: plainly and together, with every skill that is of use, and with no footwork.

use aggrod_content::{Aim, Effect, Skill, ThreatEffect};
use aggrod_sim::internals::Body;
use aggrod_sim::{Command, Mode, PlayerId, Role, Time, Zone};

/// An ally with less HP than this, in percent, gets healed.
const HEAL_BELOW: f32 = 60.0;
/// A player closes to this share of a range, as the target moves on meanwhile.
const RANGE_SHARE: f32 = 0.9;

/// What all attack: the weakest of those in the fight that they can get at, or else the nearest of their quarry.
pub(super) fn focus<'a>(zone: &'a Zone, leader: &Body, foes: impl Iterator<Item = &'a Body>) -> Option<&'a Body> {
    let rank = |foe: &&Body| {
        let is_at_hand = foe.mode.is_engaged() && zone.map().connects(leader.position, foe.position);
        let effort = if is_at_hand { foe.hp } else { leader.position.distance(foe.position) as u32 };
        (!is_at_hand, effort, foe.id)
    };
    foes.filter(|foe| !foe.is_hidden() && foe.mode != Mode::Returning).min_by_key(rank)
}

fn next_tick_at(zone: &Zone) -> Time {
    (zone.current_tick() + 1) * 1000 / u64::from(zone.tick_rate())
}

/// A player sees a cooldown end coming, and needs no time to react to that.
pub(super) fn awaits_next_tick(zone: &Zone, player: PlayerId) -> bool {
    let mut cooldowns = zone.state().players.get(&player).into_iter().flat_map(|own| &own.cooldowns);
    cooldowns.any(|&(_, ready_at)| ready_at > zone.now() && ready_at <= next_tick_at(zone))
}

pub(super) fn choose(zone: &Zone, player: PlayerId, foe: Option<&Body>) -> Option<Command> {
    let (state, content) = (zone.state(), zone.content());
    let (own, me) = (state.players.get(&player)?, state.bodies.living(zone.body_of(player)?)?);
    if me.swing.is_some() || me.held_by().is_some() {
        return None;
    }
    let class = &content.classes[content.class_index(&me.kind)?];
    let is_ready =
        |skill: &Skill| own.cooldowns.iter().all(|&(id, ready_at)| id != skill.id || ready_at <= next_tick_at(zone));
    let reaches = |range: f32, other: &Body| {
        me.position.distance(other.position) <= range && zone.map().sees(me.position, other.position)
    };
    for skill in class.usable.iter().map(|&at| &content.skills[at as usize]).filter(|skill| is_ready(skill)) {
        let is_silenced = skill.delivery == aggrod_content::Delivery::Spell && me.has(Effect::Silence);
        if let Some(target) =
            target_for(zone, me, skill, foe).filter(|target| !is_silenced && reaches(skill.range, target))
        {
            return Some(Command::UseSkill { skill: skill.id.to_string(), target: Some(target.id) });
        }
    }
    let (foe, attack) = (foe?, &content.skills[class.attack as usize]);
    if is_ready(attack) && reaches(attack.range, foe) && !me.is_in_safe_area {
        Some(Command::Attack(foe.id))
    } else if reaches(attack.range * RANGE_SHARE, foe) && !me.is_in_safe_area {
        me.route.is_some().then_some(Command::Stop)
    } else {
        Some(Command::Move { to: foe.position, find_path: true })
    }
}

/// Whom the skill would do some good on now.
fn target_for<'a>(zone: &'a Zone, me: &'a Body, skill: &Skill, foe: Option<&'a Body>) -> Option<&'a Body> {
    let (bodies, effect) = (&zone.state().bodies, skill.applies.as_ref().map(|status| status.effect));
    let lacks_status = |body: &Body| skill.applies.as_ref().is_some_and(|status| !body.has_status(status.id));
    let allies = zone.state().players.values().filter_map(|player| bodies.living(player.body));
    let mut allies = allies.filter(|ally| ally.id == me.id || skill.aim == Aim::Ally);
    match (skill.threat_effect, effect) {
        _ if skill.is_hostile && me.is_in_safe_area => None,
        // These take judgement: they shed threat, or are undone by the party's next hit.
        (Some(ThreatEffect::Drop | ThreatEffect::Transfer), _)
        | (_, Some(Effect::Hidden | Effect::Sleep | Effect::Fear)) => None,
        (Some(_), _) => {
            let strays = zone.state().players.values().filter(|player| player.body != me.id);
            strays.flat_map(|player| bodies[player.body].listed_by.iter().map(|&id| &bodies[id])).find(|foe| {
                foe.target.is_some_and(|target| target != me.id && matches!(bodies[target].role, Role::Player(_)))
            })
        }
        _ if skill.pet.is_some() => me.summons.is_empty().then_some(me),
        _ if skill.aim == Aim::Enemy => foe.filter(|foe| skill.does_damage() || lacks_status(foe)),
        _ if skill.is_hostile => foe.filter(|foe| me.position.distance(foe.position) <= skill.area).map(|_| me),
        _ if skill.heal > 0 || effect == Some(Effect::HealOverTime) => {
            let hurt = allies.filter(|ally| ally.hp_percent() < HEAL_BELOW && (skill.heal > 0 || lacks_status(ally)));
            hurt.min_by(|a, b| a.hp_percent().total_cmp(&b.hp_percent()))
        }
        _ => allies.find(|ally| !ally.listed_by.is_empty() && lacks_status(ally)),
    }
}
