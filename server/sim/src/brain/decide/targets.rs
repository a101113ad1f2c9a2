//! The targets of the vocabulary.

use aggrod_content::Target;

use super::escort;
use super::threat::by_threat;
use crate::brain::Mind;
use crate::brain::facts::MELEE_SLACK_METRES;
use crate::state::{AggroEntry, Body, Mode, Reach};

/// Where a word can mean several, it picks among those who are `suitable`. One that names a single entity does not.
pub(super) fn pick<'a>(mind: &Mind<'a>, target: Target, suitable: impl Fn(&Body) -> bool) -> Option<&'a Body> {
    let seen = || mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen);
    let candidates = || seen().filter(|entry| suitable(mind.other(entry.id)));
    let by_distance = |a: &&AggroEntry, b: &&AggroEntry| a.distance.total_cmp(&b.distance).then(a.id.cmp(&b.id));
    let entry = match target {
        Target::Itself => return Some(mind.body),
        Target::Owner => return mind.scene.state.bodies.living(mind.body.owner?),
        Target::Leader => return mind.leader().filter(|leader| leader.is_alive()),
        Target::WeakestAlly => return weakest_ally(mind, suitable),
        Target::Current => seen().find(|entry| Some(entry.id) == mind.body.target),
        Target::Attacker => seen().find(|entry| Some(entry.id) == mind.body.attacker),
        Target::Second => seen().filter(|entry| Some(entry.id) != mind.body.target).min_by(|a, b| by_threat(a, b)),
        Target::Nearest => candidates().min_by(by_distance),
        Target::Adjacent => {
            candidates().filter(|entry| entry.distance <= mind.kind.reach + MELEE_SLACK_METRES).min_by(by_distance)
        }
        Target::NearestLeader | Target::BehindLeader => {
            let leader = mind.leader().unwrap_or(mind.body);
            let distance = |entry: &AggroEntry| mind.other(entry.id).position.distance(leader.position);
            let counts =
                |entry: &&AggroEntry| target == Target::NearestLeader || !escort::is_ahead(mind, mind.other(entry.id));
            candidates().filter(counts).min_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.id.cmp(&b.id)))
        }
        Target::Farthest => candidates().max_by(by_distance),
        // Deciding changes nothing, so it rolls a copy. Firing the rule moves the real dice on.
        Target::Random => candidates().nth(mind.body.dice.clone().below(candidates().count() as u32) as usize),
    };
    entry.map(|entry| mind.other(entry.id))
}

/// The ally in sight with the lowest share of its HP, other than itself.
pub(super) fn weakest_ally<'a>(mind: &Mind<'a>, suitable: impl Fn(&Body) -> bool) -> Option<&'a Body> {
    let (scene, mut best) = (mind.scene, None);
    scene.visit(scene.catalog.allies_of(mind.body.side), mind.body.position, scene.settings.ally_range, |ally| {
        let is_candidate = ally.id != mind.body.id && !matches!(ally.mode, Mode::Dead | Mode::Returning);
        // Among equals, one who is in the fight comes first.
        let rank = (
            ally.hp_percent(),
            ally.listed_by.is_empty() && !ally.mode.is_engaged(),
            mind.distance_to(ally.position),
            ally.id,
        );
        if is_candidate && best.is_none_or(|(best, _)| rank < best) && suitable(ally) && mind.sees(ally) {
            best = Some((rank, ally));
        }
    });
    best.map(|(_, ally)| ally)
}
