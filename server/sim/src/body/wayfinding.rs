//! Finding a way as cheaply as can be: straight, or along another chaser's trail, and only then by a search.

use aggrod_nav::{LinkKind, Path};
use glam::Vec3;

use crate::messages::EntityId;
use crate::world::World;

/// So many trails are kept to one target: about one for each side that it is chased from.
const TRAILS_PER_TARGET: usize = 4;
/// A search that took less work than this is as quick to repeat as its path would be to join.
const TRAIL_WORK_MIN: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoWay {
    NoPath,
    /// This tick's searches, or this walker's, are used up.
    NoBudget,
    /// There is a path, but the search gave up before it found one.
    TooHard,
}

#[derive(Clone, Copy)]
pub(crate) struct PathQuery {
    pub to: Vec3,
    /// Whom the walker chases. All who chase the same one share their paths.
    pub quarry: Option<EntityId>,
    /// The most that one search may cost. At 0 there is none.
    pub work_max: u32,
}

/// With its kind, if the path is a link. A search is charged to the tick's budget.
pub(crate) fn find(world: &mut World, id: EntityId, query: PathQuery) -> Result<(Path, Option<LinkKind>), NoWay> {
    let (map, from, PathQuery { to, quarry, work_max }) = (world.map_of(id), world.state.bodies[id].position, query);
    // Only those who go by the level's own map can follow one another's trails.
    let quarry = quarry.filter(|_| std::ptr::eq(map, &world.index.map));
    if let Some(path) = map.direct(from, to) {
        return Ok((path, None));
    }
    if !map.connects(from, to) {
        return Err(NoWay::NoPath);
    }
    let mut trails = quarry.and_then(|quarry| world.state.trails.get(&quarry)).into_iter().flatten();
    if let Some(path) = trails.find_map(|trail| map.join(from, to, trail)) {
        return Ok((path, None));
    }
    if world.search_budget == 0 || work_max == 0 {
        return Err(NoWay::NoBudget);
    }
    let search = map.find_path(from, to, work_max);
    world.search_budget = world.search_budget.saturating_sub(search.work);
    world.search_work += search.work;
    world.index.searches += 1;
    let path = search.path.ok_or(NoWay::TooHard)?;
    if let Some(quarry) = quarry.filter(|_| search.work >= TRAIL_WORK_MIN) {
        let trails = world.state.trails.entry(quarry).or_default();
        trails.truncate(TRAILS_PER_TARGET - 1);
        trails.insert(0, path.clone());
    }
    Ok((path, search.link))
}
