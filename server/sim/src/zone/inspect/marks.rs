//! Skills that are under way, as a client draws them.

use aggrod_content::{Key, Millis};
use glam::Vec3;

use crate::messages::{Area, EntityId, NEVER, Time};
use crate::store::{self, Body, MarkKind};
use crate::world::Scene;
use crate::zone::Zone;

/// Marked ground, an area that lasts, a channel or a projectile. It does not change, other than as its fields say.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mark {
    pub id: u64,
    /// `telegraph`, `area`, `channel` or `projectile`.
    pub kind: &'static str,
    pub skill: Key,
    /// They may be gone.
    pub source: EntityId,
    pub faction: Key,
    pub is_hostile: bool,
    /// At its present place and its first size. A size of 0 is a point, such as where a projectile comes down.
    pub area: Area,
    /// Metres a second.
    pub growth: f32,
    /// It moves with them, and a cone or line turns with them too.
    pub carrier: Option<EntityId>,
    /// Where a projectile has started.
    pub from: Vec3,
    pub began_at: Time,
    pub ends_at: Time,
    /// Between the pulses of an area or a channel.
    pub pulse: Millis,
}

/// A wind-up or a channel, for a cast bar.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cast {
    pub skill: Key,
    pub target: EntityId,
    pub is_channel: bool,
    pub length: Millis,
    pub remaining: Millis,
    /// The effect `interrupt` would break it.
    pub can_be_interrupted: bool,
}

pub(super) fn cast_of(scene: Scene, body: &Body) -> Option<Cast> {
    let swing = body.swing?;
    let (skill, is_channel) = (scene.catalog.skill(swing.skill), swing.lands_at == NEVER);
    let (length, until) = if is_channel {
        (skill.channel?, body.extras.as_ref()?.channel_until)
    } else {
        (skill.delay_before_atk, swing.lands_at)
    };
    let (remaining, can_be_interrupted) =
        (Millis(until.checked_sub(scene.now)? as u32), skill.interruptible || skill.school.is_some());
    Some(Cast { skill: skill.id, target: swing.target, is_channel, length, remaining, can_be_interrupted })
}

/// A wind-up with no body and no `telegraph` gives no warning.
pub(in crate::zone) fn is_shown(scene: Scene, mark: &store::Mark) -> bool {
    mark.kind != MarkKind::Fuse || scene.catalog.skill(mark.skill).telegraph
}

impl Zone {
    /// Oldest first, which is in order of id.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.state.marks.iter().filter(|mark| is_shown(self.scene(), mark)).map(|mark| describe(self.scene(), mark))
    }

    pub fn mark(&self, id: u64) -> Option<Mark> {
        self.state
            .marks
            .binary_search_by_key(&id, |mark| mark.id)
            .ok()
            .map(|at| describe(self.scene(), &self.state.marks[at]))
    }
}

fn describe(scene: Scene, mark: &store::Mark) -> Mark {
    let (skill, spot) = (scene.catalog.skill(mark.skill), scene.spot_of_mark(mark));
    let pulses = matches!(mark.kind, MarkKind::Area | MarkKind::Channel);
    Mark {
        id: mark.id,
        kind: if mark.kind == MarkKind::Fuse { MarkKind::Telegraph } else { mark.kind }.into(),
        skill: skill.id,
        source: mark.caster.id,
        faction: scene.catalog.factions().get(usize::from(mark.caster.side)).copied().unwrap_or_default(),
        is_hostile: skill.is_hostile,
        area: Area::of(skill.outline(), spot.position, spot.direction),
        growth: if pulses { skill.grows } else { 0.0 },
        carrier: scene.carrier_of(mark).map(|carrier| carrier.id),
        from: mark.from,
        began_at: mark.began_at,
        ends_at: mark.ends_at,
        pulse: if pulses { skill.pulse } else { Millis(0) },
    }
}
