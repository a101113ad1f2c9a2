//! A map's rows of `terrain`.

use aggrod_nav::{Area, Link, LinkKind, Objects, Patch, Surface, TERRAIN_MAX};
use glam::Vec3;

use crate::Level;
use crate::choices::TerrainKind;
use crate::problem::{Place, Problems};
use crate::tables::TerrainRow;

const LINK_METRES_MAX: f32 = 100.0;
/// As far as the end of a link is moved to find floor.
const LINK_SLACK_METRES: f32 = 3.0;

pub(super) fn read(rows: &[(TerrainRow, &Place)], problems: &mut Problems) -> Objects {
    let mut objects = Objects::default();
    if let Some((_, place)) = rows.get(TERRAIN_MAX) {
        problems.error(place.problem("id", format!("a map can have at most {TERRAIN_MAX} rows of terrain")));
        return objects;
    }
    for (row, place) in rows {
        let from = Vec3::new(row.x, row.y, row.z);
        let area = Area::new(from, Vec3::new(row.width, row.height, row.depth), row.angle);
        let link_or_patch = match row.kind {
            TerrainKind::Jump => Ok(LinkKind::Jump),
            TerrainKind::Drop => Ok(LinkKind::Drop),
            TerrainKind::Climb => Ok(LinkKind::Climb),
            TerrainKind::Water => Err(Surface::Water),
            TerrainKind::Gap => Err(Surface::Gap),
            TerrainKind::Rough => Err(Surface::Rough(row.cost)),
        };
        let mut refuse = |message: String| problems.error(place.problem("ends_at", message));
        match (link_or_patch, row.ends_at) {
            (Ok(_), Some(to)) if from.distance(to) > LINK_METRES_MAX => {
                refuse(format!("a link can be at most {LINK_METRES_MAX} m long"))
            }
            (Ok(kind), Some(to)) => objects.links.push(Link { from, to, kind }),
            (Ok(_), None) => refuse(format!("a {} needs a value here", row.kind)),
            (Err(surface), None) => objects.patches.push(Patch { area, surface }),
            (Err(_), Some(_)) => refuse("only a jump, drop or climb uses a value here".to_owned()),
        }
    }
    objects
}

pub(super) fn warn_of_idle_rows(level: &Level, rows: &[(TerrainRow, &Place)], is_grid: bool, problems: &mut Problems) {
    let has_floor = |point: Vec3| {
        let is_wet = |patch: &Patch| patch.surface == Surface::Water && patch.area.distance(point) == 0.0;
        level.nearest_beside_doors(point).is_some_and(|floor| floor.distance(point) <= LINK_SLACK_METRES)
            || level.objects().patches.iter().any(is_wet)
    };
    for (row, place) in rows {
        let ends = row.ends_at.into_iter().flat_map(|to| [("x", Vec3::new(row.x, row.y, row.z)), ("ends_at", to)]);
        for (column, _) in ends.filter(|&(_, point)| !has_floor(point)) {
            problems.warn(place.problem(column, "there is no floor here, so this link is never taken"));
        }
        if is_grid && row.kind == TerrainKind::Gap {
            problems.warn(place.problem("kind", "this does nothing on a grid; draw the gap with ~"));
        }
    }
}
