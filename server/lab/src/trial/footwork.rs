//! Where a player of a trial goes. One who minds mechanics weighs a few dozen spots, and walks to the one that costs least.

use aggrod_content::{Aim, Millis, Skill};
use aggrod_nav::DIRECTIONS;
use aggrod_sim::Command;
use aggrod_sim::internals::Body;
use glam::Vec3;

use super::abilities;
use super::dangers::{self, Danger};
use super::habits::PartyRole;
use super::party::Turn;

/// A player closes to this share of a range, as the target moves on meanwhile.
const RANGE_SHARE: f32 = 0.9;
const STRIDES_METRES: [f32; 7] = [1.5, 3.0, 5.0, 8.0, 12.0, 17.0, 24.0];
/// Costs are in shares of the HP that they have left. These are for a spot from which they cannot use their basic attack, can
/// use no attack at all, or cannot answer a cast.
const OUT_OF_MELEE_COST: f32 = 0.015;
const OUT_OF_RANGE_COST: f32 = 0.03;
const NO_ANSWER_COST: f32 = 0.3;
/// For each metre that they must walk, that they are short of their target, and that a tank is from their post.
const WALK_COST: f32 = 0.0002;
const GAP_COST: f32 = 0.0006;
const POST_COST: f32 = 0.01;
const POST_METRES: f32 = 3.0;
/// A skill with a longer cooldown is no way to fight from afar.
const STAPLE_COOLDOWN: Millis = Millis(3000);

pub(super) struct Step {
    pub command: Option<Command>,
    /// They are getting out of harm's way, and break off a cast for that.
    pub is_urgent: bool,
}

/// With nothing to mind.
pub(super) fn approach(turn: &Turn, foe: &Body) -> Option<Command> {
    let range = Some(abilities::attack(turn).range)
        .filter(|&range| !foe.is_above(range))
        .unwrap_or_else(|| longest_range(turn));
    match turn.reaches(range * RANGE_SHARE, foe) && !turn.me.is_in_safe_area {
        true => turn.me.route.is_some().then_some(Command::Stop),
        false => Some(Command::Move { to: foe.position, find_path: true }),
    }
}

fn longest_range(turn: &Turn) -> f32 {
    let is_staple =
        |skill: &&Skill| skill.aim == Aim::Enemy && skill.does_damage() && skill.cooldown <= Some(STAPLE_COOLDOWN);
    abilities::usable(turn).filter(is_staple).map(|skill| skill.range).fold(abilities::attack(turn).range, f32::max)
}

/// `None` if there is nothing to mind.
pub(super) fn step(turn: &Turn, foe: Option<&Body>) -> Option<Step> {
    let (map, here, range) = (turn.zone.map(), turn.me.position, longest_range(turn));
    let mut answers = abilities::usable(turn).flat_map(|skill| turn.foes.iter().map(move |&caster| (skill, caster)));
    let errand = answers
        .find(|&(skill, caster)| abilities::answers_cast(turn, skill, caster))
        .map(|(skill, caster)| (skill.range, caster));
    let post =
        turn.member.post.filter(|_| turn.is(PartyRole::Tank) && foe.is_some_and(|foe| foe.target == Some(turn.me.id)));
    let weighing = Weighing { turn, dangers: dangers::around(turn, range), foe, range, errand, post };
    let is_safe_here = weighing.harm_at(here) <= 0.0;
    let is_behind_wall =
        is_safe_here && foe.is_some_and(|foe| !map.is_clear(here, foe.position) && !turn.reaches(range, foe));
    if (weighing.dangers.is_empty() && errand.is_none() && post.is_none()) || is_behind_wall {
        return None;
    }
    let strides = STRIDES_METRES.into_iter().flat_map(|metres| DIRECTIONS.map(|way| here + way * metres));
    let near = |(range, other): (f32, &Body)| (other.position, range * RANGE_SHARE * RANGE_SHARE + other.bulk());
    let aims = foe.map(|foe| (abilities::attack(turn).range, foe)).into_iter().chain(errand).map(near);
    let beside = aims.flat_map(|(centre, gap)| DIRECTIONS.map(|way| centre + way * gap));
    let spots = turn
        .me
        .route
        .as_ref()
        .map(|route| route.end())
        .into_iter()
        .chain([here])
        .chain(strides)
        .chain(beside)
        .chain(post);
    let weighed = spots
        .map(|spot| map.advance(here, spot))
        .filter(|&spot| !map.is_safe(spot))
        .map(|spot| (spot, weighing.cost(spot)));
    let (best, _) = weighed.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let command = match &turn.me.route {
        route if best.distance(here) < 0.1 => route.is_some().then_some(Command::Stop),
        Some(route) if route.end().distance(best) < 0.1 => None,
        _ => Some(Command::Move { to: best, find_path: false }),
    };
    Some(Step { command, is_urgent: weighing.harm_at(best) < weighing.harm_at(here) })
}

struct Weighing<'a> {
    turn: &'a Turn<'a>,
    dangers: Vec<Danger>,
    foe: Option<&'a Body>,
    /// Of their farthest attack.
    range: f32,
    /// A caster to get within this range of.
    errand: Option<(f32, &'a Body)>,
    post: Option<Vec3>,
}

impl Weighing<'_> {
    fn harm_at(&self, spot: Vec3) -> f32 {
        self.dangers.iter().filter(|danger| danger.covers(spot)).map(|danger| danger.harm).sum()
    }

    fn cost(&self, spot: Vec3) -> f32 {
        let (turn, here) = (self.turn, self.turn.me.position);
        let (metres, speed) = (here.distance(spot), turn.class.speed * turn.me.pace());
        let share_of = |danger: &Danger| {
            let covers = |point| f32::from(u8::from(danger.covers(point)));
            match danger.lands_in {
                // A spot that they will not get to in time is still better than one that is no safer.
                Some(seconds) => (covers(here.move_towards(spot, speed * seconds.min(60.0))) + covers(spot)) / 2.0,
                None => {
                    covers(spot)
                        + [0.2, 0.4, 0.6, 0.8].map(|part| covers(here.lerp(spot, part))).iter().sum::<f32>() * metres
                            / speed
                            / 5.0
                }
            }
        };
        let harm: f32 = self.dangers.iter().map(|danger| danger.harm * share_of(danger)).sum();
        let short_of = |range: f32, other: &Body, cost: f32| match turn.reaches_from(spot, range * RANGE_SHARE, other) {
            true => 0.0,
            false => cost + GAP_COST * (spot.distance(other.position) - range).max(0.0),
        };
        let of_foe = |foe: &Body| {
            let basic = abilities::attack(turn).range;
            short_of(self.range, foe, OUT_OF_RANGE_COST)
                + if foe.is_above(basic) { 0.0 } else { short_of(basic, foe, OUT_OF_MELEE_COST) }
        };
        harm / turn.me.hp as f32
            + WALK_COST * metres
            + self.foe.map_or(0.0, of_foe)
            + self.errand.map_or(0.0, |(range, caster)| short_of(range, caster, NO_ANSWER_COST))
            + self.post.map_or(0.0, |post| POST_COST * (post.distance(spot) - POST_METRES).max(0.0))
    }
}
