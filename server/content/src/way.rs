//! A way of moving, and the map that a level has for it.

use std::sync::{Mutex, PoisonError};

use aggrod_nav::{Footprint, LinkKind, Map, Surface};

use crate::choices::Mobility;
use crate::tables::MovementRow;
use crate::{Key, Level};

#[derive(Clone, Debug)]
pub struct Way {
    /// The same for two that can share a map. It is empty for a type with no `movement`.
    pub key: Key,
    pub opens_doors: bool,
    pub altitude: f32,
    pub(crate) footprint: Footprint,
    links: Vec<LinkKind>,
    minds_rough_ground: bool,
}

impl Default for Way {
    fn default() -> Way {
        let (key, links) = Default::default();
        Way { key, opens_doors: false, altitude: 0.0, footprint: Footprint::PLAIN, links, minds_rough_ground: true }
    }
}

impl Way {
    pub(crate) fn of(row: &MovementRow) -> Way {
        let can = |mobility| row.can.contains(&mobility);
        let (swims, flies, width) = (can(Mobility::Swim), can(Mobility::Fly), row.width.unwrap_or(0.0));
        let footprint = Footprint { width, walks: can(Mobility::Walk) || !(swims || flies), swims, flies };
        let kinds =
            [(Mobility::Jump, LinkKind::Jump), (Mobility::Drop, LinkKind::Drop), (Mobility::Climb, LinkKind::Climb)];
        let links: Vec<_> = kinds.into_iter().filter_map(|(mobility, kind)| can(mobility).then_some(kind)).collect();
        let (minds_rough_ground, opens_doors) = (!row.ignores_rough && !flies, row.opens_doors);
        let key = format!("{footprint:?} {links:?} {minds_rough_ground} {opens_doors}").into();
        Way { key, opens_doors, altitude: row.altitude, footprint, links, minds_rough_ground }
    }

    /// The least reach with which it can strike someone who stands in a corner.
    pub(crate) fn reach_into_corners(&self) -> f32 {
        const SLACK_METRES: f32 = 0.6;
        if self.footprint.width > 1.0 {
            (self.footprint.width / 2.0).ceil() * std::f32::consts::SQRT_2 + SLACK_METRES
        } else {
            0.0
        }
    }
}

/// The floors that a level has been asked for so far.
#[derive(Debug, Default)]
pub(crate) struct Fittings(Mutex<Vec<(Footprint, Result<Map, String>)>>);

impl Level {
    /// With all its doors open, or `None` where the level's own map will do. The first call for a size or an element is
    /// as slow as building the level was.
    #[doc(hidden)]
    pub fn map_for(&self, way: &Way) -> Result<Option<Map>, String> {
        let objects = self.objects();
        let is_its_own = way.footprint != Footprint::PLAIN
            || (way.opens_doors && !objects.doors.is_empty())
            || objects.links.iter().any(|link| way.links.contains(&link.kind))
            || (way.minds_rough_ground
                && objects.patches.iter().any(|patch| matches!(patch.surface, Surface::Rough(_))));
        if !is_its_own {
            return Ok(None);
        }
        let mut known = self.fittings.0.lock().unwrap_or_else(PoisonError::into_inner);
        let at = known.iter().position(|(footprint, _)| *footprint == way.footprint).unwrap_or_else(|| {
            known.push((way.footprint, self.fitted(way.footprint).map_err(|error| error.message)));
            known.len() - 1
        });
        Ok(Some(self.for_way(known[at].1.clone()?, &way.links, way.minds_rough_ground)))
    }

    /// Its own map, and each other floor that it has been asked for.
    #[doc(hidden)]
    pub fn floors(&self) -> Vec<Map> {
        let known = self.fittings.0.lock().unwrap_or_else(PoisonError::into_inner);
        [self.map.clone()].into_iter().chain(known.iter().filter_map(|(_, map)| map.clone().ok())).collect()
    }

    /// How many floors it holds besides its own.
    #[doc(hidden)]
    pub fn other_floors(&self) -> usize {
        let known = self.fittings.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.iter().filter(|(footprint, _)| *footprint != Footprint::PLAIN).count()
    }
}
