//! Checks an admin's order against a zone as it is now, and gives the inputs that carry it out.

use aggrod_content::{Millis, did_you_mean, quoted};
use aggrod_proto::v1 as pb;
use aggrod_sim::{EntityId, Input, Zone};
use glam::Vec3;
use tonic::Status;

const SPAWNED_AT_ONCE_MAX: u32 = 100;
const SPAWNED_STAY: Millis = Millis(3_600_000);

type Orders = Result<Vec<Input>, Status>;

pub(super) fn set_door(zone: &Zone, request: pb::SetDoorRequest) -> Orders {
    let (level, door) = (&zone.definition().level, request.door);
    if level.door_number(&door).is_none() {
        let doors: Vec<_> = level.doors.iter().map(|door| door.id.as_str()).collect();
        return Err(Status::not_found(format!("there is no door {} among [{}]", quoted(&door), doors.join(", "))));
    }
    Ok(vec![Input::Door { door, is_open: request.open }])
}

pub(super) fn spawn(zone: &Zone, request: pb::SpawnRequest) -> Orders {
    let (monster, count) = (request.monster, request.count.max(1));
    require("monster", &monster, zone.content().monsters.iter().map(|known| known.id.as_str()))?;
    if count > SPAWNED_AT_ONCE_MAX {
        return Err(Status::out_of_range(format!("one call can spawn at most {SPAWNED_AT_ONCE_MAX} monsters")));
    }
    let at = request.position.map(|at| Vec3::new(at.x, at.y, at.z)).filter(|at| at.is_finite());
    let at = at.and_then(|at| zone.map().nearest_walkable(at));
    let at = at.ok_or_else(|| Status::invalid_argument("give a position on or near walkable ground"))?;
    let radius = ((count - 1) as f32).sqrt();
    Ok(vec![Input::Spawn { monster, at, radius, stay: Some(SPAWNED_STAY) }; count as usize])
}

pub(super) fn set_hp(zone: &Zone, request: pb::SetHpRequest) -> Orders {
    Ok(vec![Input::SetHp { entity: living(zone, request.entity_id)?, hp: request.hp }])
}

pub(super) fn reset(zone: &Zone, request: pb::ResetMonsterRequest) -> Orders {
    let id = living(zone, request.entity_id)?;
    zone.monster_type(id).ok_or_else(|| Status::invalid_argument("a player cannot be reset"))?;
    Ok(vec![Input::Reset(id)])
}

pub(super) fn switch_spawn(zone: &Zone, request: pb::SwitchSpawnRequest) -> Orders {
    require("spawn", &request.spawn, zone.definition().spawns.iter().map(|known| known.id.as_str()))?;
    Ok(vec![Input::SwitchSpawn { spawn: request.spawn, is_on: request.on }])
}

fn living(zone: &Zone, id: u64) -> Result<EntityId, Status> {
    let id = EntityId::from_bits(id).filter(|&id| zone.entity(id).is_some_and(|entity| entity.hp > 0));
    id.ok_or_else(|| Status::not_found("nobody with that id is alive in the zone"))
}

pub(super) fn require<'a>(what: &str, id: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<(), Status> {
    if known.clone().any(|known| known == id) {
        return Ok(());
    }
    Err(Status::not_found(format!("there is no {what} {}{}", quoted(id), did_you_mean(id, known))))
}
