//! Ways for a bot to behave, and who gets which.

use aggrod_proto::v1::intent::{Action, Attack, MoveTo, UseSkill};
use aggrod_proto::v1::{Intent, Vec3};
use strum::{EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Profile {
    /// It roams and fights, and sometimes runs, circles, kites, hides, or uses a door or safe floor.
    Roam,
    /// It mills about at the zone's entry, where all see one another.
    OneSpot,
    /// It roams, and all of its kind drop their connections and come back at the same instant, every 3 s.
    Reconnect,
    /// It stops reading, and joins again every 10 s.
    Stalled,
    /// It sends intents as fast as it can, and joins again a second after it is dropped.
    Flood,
    /// It sends only what the server must refuse. Anything that is accepted is an error.
    Cheat,
}

impl Profile {
    /// Whether its latency is worth knowing.
    pub(crate) fn is_fair(self) -> bool {
        matches!(self, Profile::Roam | Profile::OneSpot | Profile::Reconnect)
    }
}

/// One for each bot. Those whom no share takes roam, and come first.
pub(crate) fn deal(shares: &[(Profile, f64)], players: usize) -> Vec<Profile> {
    let given = shares
        .iter()
        .flat_map(|&(profile, share)| std::iter::repeat_n(profile, (share * players as f64).round() as usize));
    let mut profiles: Vec<_> = given.chain(std::iter::repeat(Profile::Roam)).take(players).collect();
    profiles.reverse();
    profiles
}

pub(crate) fn cheat(sequence: u32, me: u64) -> Intent {
    let walk = |x| Action::MoveTo(MoveTo { destination: Some(Vec3 { x, y: 0.0, z: 0.0 }), find_path: false });
    let (actor_id, action) = match sequence % 7 {
        0 => (me, Some(walk(f32::NAN))),
        1 => (me, Some(walk(1e9))),
        2 => (me, Some(Action::Attack(Attack { target_id: me }))),
        3 => (me, Some(Action::Attack(Attack { target_id: u64::MAX }))),
        4 => (me, Some(Action::UseSkill(UseSkill { skill: "no such skill".to_owned(), target_id: me }))),
        5 => (me ^ 1, Some(Action::Stop(Default::default()))),
        _ => (me, None),
    };
    Intent { sequence, actor_id, action, interact: None, steer: None }
}
