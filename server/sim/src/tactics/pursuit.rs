//! Running down a target that moves.
//!
//! Out of range, a chaser runs at full speed for where it can meet its target. In range it matches the target's pace, and
//! so needs a new route only about once a second.

use aggrod_nav::nearest_on_segment;
use glam::Vec3;

use crate::messages::{AggroEntry, NEVER, Reach};
use crate::senses::Mind;
use crate::store::{Body, Swing};

/// How far ahead it plans while it keeps pace.
const PACE_SECONDS: f32 = 1.0;
/// The least and the most by which it leads a target that is out of range.
const LEAD_SECONDS: (f32, f32) = (0.35, 1.5);
/// It leads none who is farther than this beyond its range.
const LEAD_METRES: f32 = 10.0;
/// It plans again with this much of its route left, or when its target will be this far from where it expected.
const ROUTE_END_SECONDS: f32 = 0.2;
const DRIFT_METRES: f32 = 0.5;
/// It follows a target that will be beyond this share of its range after so long.
const ESCAPE_SHARE: f32 = 0.9;
const ESCAPE_SECONDS: f32 = 0.5;
/// One that shoots comes to this share of its range, which leaves it room for a turn of its target.
const SHOOTING_SHARE: f32 = 0.75;
/// One whose shots have been dodged behind a wall comes this near.
const POINT_BLANK_METRES: f32 = 2.0;

pub(super) struct Plan {
    pub to: Vec3,
    /// Before slows and hastes.
    pub speed: f32,
    /// Where the target will be when it gets there.
    pub meeting: Vec3,
}

/// `offset` is its place beside the target, if it fights close. `None` if the target stands, or the way is not straight.
pub(super) fn plan(mind: &Mind, enemy: &Body, offset: Option<Vec3>) -> Option<Plan> {
    let (velocity, from, top_speed) = (mind.velocity_of(enemy), mind.body.position, mind.top_speed());
    if velocity == Vec3::ZERO || !is_within_lead(mind, enemy) {
        return None;
    }
    let stand_off = if mind.is_thwarted() { POINT_BLANK_METRES } else { mind.range_to(enemy) * SHOOTING_SHARE };
    let offset = offset.unwrap_or((from - enemy.position).clamp_length_max(stand_off));
    let keeps_pace = is_in_range(mind) && !mind.is_thwarted();
    let to_meet = time_to_meet(enemy.position + offset - from, velocity, top_speed);
    let seconds = if keeps_pace { PACE_SECONDS } else { to_meet.clamp(LEAD_SECONDS.0, LEAD_SECONDS.1) };
    let meeting = mind.foresee(enemy, seconds);
    let to = mind.scene.map.advance(meeting, meeting + offset);
    // At full speed it would be there before its target, and stay ahead of them and out of range.
    let is_early = keeps_pace || to_meet < seconds;
    let speed = if is_early { (from.distance(to) / seconds).clamp(top_speed / 10.0, top_speed) } else { top_speed };
    let speed = speed / mind.body.pace();
    mind.scene.map.is_clear(from, to).then_some(Plan { to, speed, meeting })
}

/// From farther off it makes for where its target is. Looking down a long line at every thought costs much, and gains little.
pub(super) fn is_within_lead(mind: &Mind, enemy: &Body) -> bool {
    mind.distance_to(enemy.position) <= mind.range_to(enemy) + LEAD_METRES
}

/// For a chaser that is too slow, the time to where its target is now.
fn time_to_meet(gap: Vec3, velocity: Vec3, speed: f32) -> f32 {
    let (spare, along) = (speed * speed - velocity.length_squared(), gap.dot(velocity));
    let root = (along * along + spare * gap.length_squared()).sqrt();
    if root > along { gap.length_squared() / (root - along) } else { gap.length() / speed }
}

fn is_in_range(mind: &Mind) -> bool {
    mind.target().is_some_and(|target| target.reach == Reach::InRange)
}

/// Whether a route that it took after a moving target will still do.
pub(super) fn is_on_course(mind: &Mind, enemy: &Body) -> bool {
    let (Some(route), Some(meeting)) = (&mind.body.route, mind.fight.anchor) else { return false };
    let metres = route.metres_left(mind.body.position);
    let (seconds, is_in_range) = (metres / route.speed, is_in_range(mind));
    let is_dawdling = !is_in_range && route.speed < mind.top_speed() * 0.99;
    let drift_max = if is_in_range { DRIFT_METRES } else { DRIFT_METRES.max(metres / 5.0) };
    // One that is still far behind need only be making for somewhere that its target will pass.
    let ahead = mind.foresee(enemy, seconds);
    let expected = if is_in_range { ahead } else { nearest_on_segment(enemy.position, ahead, meeting) };
    seconds > ROUTE_END_SECONDS && !is_dawdling && meeting.distance(expected) <= drift_max
}

/// Whether it must keep moving although its target is in range.
pub(super) fn must_follow(mind: &Mind, target: &AggroEntry) -> bool {
    let enemy = mind.other(target.id);
    if !enemy.is_on_the_move() && !mind.is_thwarted() {
        return false;
    }
    // It does not give ground to someone who is coming for it.
    let away = (enemy.position - mind.body.position).normalize_or_zero();
    let is_leaving = mind.velocity_of(enemy).try_normalize().is_some_and(|heading| heading.dot(away) > -0.3);
    let escapes =
        is_leaving && mind.distance_to(mind.foresee(enemy, ESCAPE_SECONDS)) > range_in_use(mind, enemy) * ESCAPE_SHARE;
    let wants_nearer = mind.is_thwarted() && target.distance > mind.body.range_to(enemy, POINT_BLANK_METRES);
    (escapes || wants_nearer) && mind.can_close_in() && mind.has_way_to(enemy.position)
}

/// One that shoots may be winding up a blow, which reaches less far.
fn range_in_use(mind: &Mind, enemy: &Body) -> f32 {
    let is_blow = |swing: &Swing| swing.lands_at != NEVER && mind.weapons().1 == Some(swing.skill.index);
    let blow = mind.body.swing.filter(is_blow).map(|swing| mind.scene.catalog.skill(swing.skill));
    blow.map_or(f32::MAX, |skill| mind.body.range_to(enemy, skill.range)).min(mind.range_to(enemy))
}
