use aggrod_proto::v1 as pb;
use aggrod_proto::v1::intent::{Action, Interact, Steer};
use aggrod_sim::{Command, EntityId, Refusal};

/// No id in content is longer.
const ID_BYTES_MAX: usize = 256;

pub fn command(pb::Intent { action, interact, steer, .. }: pb::Intent) -> Result<Command, pb::Refusal> {
    if let Some(Steer { x, z }) = steer {
        return (action.is_none() && interact.is_none())
            .then_some(Command::Steer { x, z })
            .ok_or(pb::Refusal::Malformed);
    }
    if let Some(Interact { target_id, emote }) = interact {
        let target = EntityId::from_bits(target_id).filter(|_| action.is_none() && emote.len() <= ID_BYTES_MAX);
        return Ok(Command::Interact {
            target: target.ok_or(pb::Refusal::Malformed)?,
            emote: Some(emote).filter(|emote| !emote.is_empty()),
        });
    }
    Ok(match action.ok_or(pb::Refusal::Malformed)? {
        Action::MoveTo(move_to) => {
            let to = move_to.destination.ok_or(pb::Refusal::Malformed)?;
            Command::Move { to: glam::Vec3::new(to.x, to.y, to.z), find_path: move_to.find_path }
        }
        Action::Stop(_) => Command::Stop,
        Action::Attack(attack) => Command::Attack(EntityId::from_bits(attack.target_id).ok_or(pb::Refusal::Malformed)?),
        Action::UseSkill(used) if used.skill.len() > ID_BYTES_MAX => return Err(pb::Refusal::UnknownSkill),
        Action::UseSkill(used) => Command::UseSkill { skill: used.skill, target: EntityId::from_bits(used.target_id) },
        Action::Sit(_) => Command::Sit,
        Action::Recruit(told) => Command::Recruit(EntityId::from_bits(told.target_id).ok_or(pb::Refusal::Malformed)?),
        Action::Dismiss(told) => Command::Dismiss(EntityId::from_bits(told.target_id).ok_or(pb::Refusal::Malformed)?),
        // The session has seen to it.
        Action::Leave(_) => return Err(pb::Refusal::Malformed),
        Action::UseDoor(used) if used.door.len() > ID_BYTES_MAX => return Err(pb::Refusal::UnknownDoor),
        Action::UseDoor(used) => Command::Door { door: used.door, is_open: used.open },
    })
}

pub fn result(sequence: u32, refused: Option<Refusal>, tick: u64) -> pb::IntentResult {
    pb::IntentResult { sequence, refusal: refused.map_or(pb::Refusal::Unspecified, refusal).into(), tick }
}

fn refusal(refusal: Refusal) -> pb::Refusal {
    match refusal {
        // The last three concern joining, and end the stream instead.
        Refusal::TryAgain | Refusal::NotJoined | Refusal::UnknownClass | Refusal::ZoneFull => pb::Refusal::TryAgain,
        Refusal::NotYourEntity => pb::Refusal::NotYourEntity,
        Refusal::Dead => pb::Refusal::Dead,
        Refusal::Held => pb::Refusal::Held,
        Refusal::Rooted => pb::Refusal::Rooted,
        Refusal::Silenced => pb::Refusal::Silenced,
        Refusal::Busy => pb::Refusal::Busy,
        Refusal::NotANumber => pb::Refusal::NotANumber,
        Refusal::Blocked => pb::Refusal::Blocked,
        Refusal::UnknownSkill => pb::Refusal::UnknownSkill,
        Refusal::OnCooldown => pb::Refusal::OnCooldown,
        Refusal::UnknownTarget => pb::Refusal::UnknownTarget,
        Refusal::WrongTarget => pb::Refusal::WrongTarget,
        Refusal::OutOfRange => pb::Refusal::OutOfRange,
        Refusal::NoSightLine => pb::Refusal::NoSightLine,
        Refusal::InSafeArea => pb::Refusal::InSafeArea,
        Refusal::TooManyPets => pb::Refusal::TooManyPets,
        Refusal::UnknownDoor => pb::Refusal::UnknownDoor,
        Refusal::Locked => pb::Refusal::Locked,
    }
}
