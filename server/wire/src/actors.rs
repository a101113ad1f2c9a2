//! Actors, from a host and back to it.

use aggrod_content::tables::StatusRow;
use aggrod_content::{Content, Effect, Millis, Share};
use aggrod_proto::v1::{self as pb, Flaw};
use aggrod_sim::Zone;
use aggrod_sim::host::{Actor, Affliction, HostId, Kind, Patrol};

use super::entities::MARKER;
use super::facts::{Fault, id, intern, known_name, name, point, share, short};
use super::{read_standing, text_or_empty, vec3};

const FACTOR_MAX: f32 = 100.0;

pub(super) fn read(told: pb::Actor, content: &Content) -> Result<Actor, Fault> {
    let (id, position) = (id(told.id)?, point(told.position)?);
    let mut actor = match told.kind.ok_or(Flaw::Malformed)? {
        pb::actor::Kind::Player(player) => {
            let (own, class) =
                (short(&player.name)?.replace(char::is_control, "\u{fffd}"), name(&player.player_class)?);
            let mut actor = Actor::new(id, Kind::Player { name: own, class }, position);
            actor.standing = player.standing.as_ref().map(read_standing).transpose()?;
            actor
        }
        pb::actor::Kind::Monster(monster) => read_monster(id, position, monster, content)?,
    };
    actor.killer = HostId::new(told.killer_id);
    actor.vitals = Some((told.hp, told.max_hp)).filter(|&vitals| vitals != (0, 0) || actor.killer.is_some());
    (actor.level, actor.owner) = (Some(told.level).filter(|&level| level > 0), HostId::new(told.owner_id));
    actor.statuses = told.statuses.iter().map(|status| read_status(status, content)).collect::<Result<_, _>>()?;
    Ok(actor)
}

/// The zone checks overrides and minds again. Here they get a text, and a new type is compiled off the zone's thread.
fn read_monster(id: HostId, position: glam::Vec3, told: pb::actor::Monster, content: &Content) -> Result<Actor, Fault> {
    let optional = |text: &str| (!text.is_empty()).then(|| known_name(text)).transpose();
    let kind = Kind::Monster { monster: known_name(&told.r#type)?, spawn: optional(&told.spawn)? };
    let mut actor = Actor::new(id, kind, position);
    let malformed = |detail: String| Fault { flaw: Flaw::Malformed, detail };
    let overrides = Content::spell_overrides(&told.overrides).map_err(malformed)?;
    if !overrides.is_empty() && content.monster_index(&told.r#type).is_some() {
        content.adapt(&told.r#type, &overrides, None).map_err(malformed)?;
    }
    if !told.mind.is_empty() {
        let unreadable = |error: aggrod_sim::RestoreError| malformed(error.to_string().replace("saved zone", "mind"));
        aggrod_sim::internals::names_in_mind(&told.mind)
            .map_err(unreadable)?
            .iter()
            .try_for_each(|name| intern(name).map(drop))?;
    }
    (actor.difficulty, actor.patrol) = (optional(&told.difficulty)?, told.patrol.map(read_patrol).transpose()?);
    (actor.overrides, actor.skips_fade_in, actor.mind) = (told.overrides, told.skip_fade_in, told.mind);
    Ok(actor)
}

fn read_patrol(told: pb::actor::Patrol) -> Result<Patrol, Flaw> {
    let (mut patrol, waypoints) = (Patrol::default(), told.waypoints.iter());
    patrol.waypoints =
        waypoints.map(|own| Ok((point(own.position)?, Millis(own.pause_ms)))).collect::<Result<_, _>>()?;
    patrol.is_once = told.once;
    Ok(patrol)
}

pub(super) fn read_status(told: &pb::Affliction, content: &Content) -> Result<Affliction, Flaw> {
    let row: Option<&StatusRow> = content.status(&told.id);
    let effect = match &*told.effect {
        "" => row.map(|row| row.effect),
        // It changes nothing at a factor of 1.
        MARKER => Some(Effect::DamageDealt),
        effect => effect.parse().ok(),
    };
    let remaining = (told.remaining_ms > 0).then_some(Millis(told.remaining_ms));
    let mut status = Affliction::new(name(&told.id)?, effect.ok_or(Flaw::UnknownName)?, remaining);
    let factor = told.factor.map(|factor| share(factor, FACTOR_MAX)).transpose()?;
    status.factor = factor.or(row.and_then(|row| row.factor)).unwrap_or(Share::ALL);
    status.stacks = told.stacks.max(1).try_into().map_err(|_| Flaw::BadNumber)?;
    status.source = HostId::new(told.source_id);
    Ok(status)
}

/// Those that were taken out in the last tick.
pub fn taken(zone: &Zone) -> impl Iterator<Item = pb::Actor> {
    zone.taken().iter().filter_map(write)
}

fn write(actor: &Actor) -> Option<pb::Actor> {
    let Kind::Monster { monster, .. } = actor.kind else { return None };
    let monster = pb::actor::Monster {
        r#type: monster.to_string(),
        difficulty: text_or_empty(actor.difficulty),
        overrides: actor.overrides.clone(),
        mind: actor.mind.clone(),
        ..Default::default()
    };
    let status = |status: &Affliction| pb::Affliction {
        id: status.id.to_string(),
        effect: status.effect.to_string(),
        remaining_ms: status.remaining.unwrap_or_default().0,
        factor: Some((status.factor.0 as f32 / Share::ALL.0 as f32).min(FACTOR_MAX)),
        source_id: status.source.map_or(0, Into::into),
        stacks: status.stacks.into(),
    };
    let (hp, max_hp) = actor.vitals.unwrap_or_default();
    Some(pb::Actor {
        id: actor.id.get(),
        kind: Some(pb::actor::Kind::Monster(monster)),
        position: Some(vec3(actor.position)),
        hp,
        max_hp,
        level: actor.level.unwrap_or(0),
        owner_id: actor.owner.map_or(0, Into::into),
        statuses: actor.statuses.iter().map(status).collect(),
        killer_id: 0,
    })
}
