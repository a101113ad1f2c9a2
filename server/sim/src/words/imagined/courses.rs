//! Where the enemies on a monster's list may go. Most futures have them keep going, and some have them stop or veer.

use aggrod_content::internals::direction_of;
use glam::{Vec3, Vec3Swizzles};

use crate::messages::{EntityId, Reach};
use crate::senses::Mind;
use crate::store::{Body, Dice};

/// Any more are taken to stand.
const MOVERS_MAX: usize = 40;
/// Nobody is imagined to keep going for longer.
const HORIZON_SECONDS: f32 = 10.0;
const STOP_SECONDS_MAX: f32 = 3.0;
const VEER_DEGREES_MAX: f32 = 45.0;
/// Someone who heads within 25 degrees of the monster is coming for it, and stops an arm's length away.
const COMING_COSINE: f32 = 0.9;
const ARM_METRES: f32 = 1.5;

#[derive(Default)]
pub(crate) struct Courses {
    movers: Vec<EntityId>,
    /// For each future and mover: where it ends, and after how many seconds.
    ends: Vec<(Vec3, f32)>,
}

impl Courses {
    pub fn of(mind: &Mind, futures: usize, dice: &mut Dice) -> Courses {
        let seen =
            mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen).map(|entry| mind.other(entry.id));
        let movers: Vec<_> = seen
            .map(|body| (body, mind.velocity_of(body)))
            .filter(|(_, velocity)| *velocity != Vec3::ZERO)
            .take(MOVERS_MAX)
            .collect();
        let all = (0..futures).flat_map(|future| movers.iter().map(move |&mover| (future, mover)));
        let ends = all
            .map(|(future, (body, velocity))| end_of(mind, body, velocity, (future > 0).then_some(&mut *dice)))
            .collect();
        Courses { movers: movers.iter().map(|(body, _)| body.id).collect(), ends }
    }

    pub fn has_movers(&self) -> bool {
        !self.movers.is_empty()
    }

    pub fn position(&self, future: usize, body: &Body, seconds: f32) -> Vec3 {
        let Some(at) = self.movers.iter().position(|&id| id == body.id) else { return body.position };
        let (end, lasts) = self.ends[future * self.movers.len() + at];
        if seconds >= lasts { end } else { body.position.lerp(end, seconds / lasts) }
    }
}

fn end_of(mind: &Mind, body: &Body, mut velocity: Vec3, dice: Option<&mut Dice>) -> (Vec3, f32) {
    let (speed, to_monster, mut seconds) = (velocity.length(), mind.body.position - body.position, HORIZON_SECONDS);
    let is_coming = velocity.dot(to_monster) >= COMING_COSINE * speed * to_monster.length();
    if is_coming {
        seconds = seconds.min((to_monster.length() - mind.body.bulk() - ARM_METRES).max(0.0) / speed);
    }
    match dice.map(|dice| (dice.below(6), dice.below(1000) as f32 / 1000.0)) {
        Some((0, share)) => seconds = seconds.min(share * STOP_SECONDS_MAX),
        Some((1, share)) if !is_coming => {
            let veered = velocity.xz().rotate(direction_of((2.0 * share - 1.0) * VEER_DEGREES_MAX));
            velocity = Vec3::new(veered.x, velocity.y, veered.y);
        }
        _ => {}
    }
    let end = mind.scene.map_of(body).advance(body.position, body.position + velocity * seconds);
    (end, end.distance(body.position) / speed)
}
