//! The maps of those who do not move as players do.

use aggrod_content::internals::Way;
use aggrod_content::{Key, Level};
use aggrod_nav::Map;

use crate::store::DoorState;

#[derive(Debug, Default)]
pub(crate) struct Ways {
    /// Each with whether it opens doors.
    maps: Vec<(Key, bool, Map)>,
    /// Those too that go by the level's own map.
    known: Vec<Key>,
}

impl Ways {
    /// Whether everyone goes by the level's own map.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.maps.is_empty()
    }

    #[inline]
    pub fn map(&self, way: &Way) -> Option<&Map> {
        self.maps.iter().find(|(key, ..)| *key == way.key).map(|(.., map)| map)
    }

    /// One for which the level has no floor goes by the level's own map. `check` reports that for any spawn's monsters.
    pub fn add(&mut self, way: &Way, level: &Level, doors: &[DoorState]) {
        if !self.known.contains(&way.key) {
            self.known.push(way.key);
            if let Ok(Some(map)) = level.map_for(way) {
                map.prepare();
                self.maps.push((way.key, way.opens_doors, map));
                self.set_doors(level, doors);
            }
        }
    }

    pub fn set_doors(&mut self, level: &Level, doors: &[DoorState]) {
        for (_, opens_doors, map) in &mut self.maps {
            let can_open = |door: usize| *opens_doors && !level.doors[door].locked && doors[door].hold.is_none();
            map.set_doors_for_opener(|door| doors[door].is_open, can_open);
        }
    }
}
