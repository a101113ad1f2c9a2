//! The waypoints of a spawn row.

use aggrod_nav::Map;
use glam::Vec3;

use super::zones::settle;
use crate::Zone;
use crate::choices::PatrolMode;
use crate::content::Stop;
use crate::problem::{Place, Problems, did_you_mean, quoted};
use crate::tables::SpawnRow;

/// In the order in which they are walked, so that a way back and forth is a loop too.
pub(super) fn compile(
    (row, place): (&SpawnRow, &Place),
    (zone, map): (&Zone, &Map),
    centre: Vec3,
    problems: &mut Problems,
) -> (Vec<Vec3>, Vec<Stop>) {
    let column = if row.patrol.is_some() { "patrol" } else { "route" };
    let mut points: Vec<_> = match row.patrol {
        Some(set) => {
            let markers = zone.markers_called(set);
            markers.map(|one| (map.nearest_beside_doors(one.position).unwrap_or(one.position), one.stop)).collect()
        }
        None => {
            let points = row.route.iter().map(|&point| settle(map, point, place, column, problems));
            points.zip(1..).map(|(point, number)| (point, Stop { number, ..Stop::default() })).collect()
        }
    };
    points.sort_by_key(|(_, stop)| stop.number);
    let has_stops = row.patrol.is_some() || row.patrol_mode != PatrolMode::Loop;
    match row.patrol {
        Some(_) if !row.route.is_empty() => problems.error(place.problem(column, "give a route or a patrol, not both")),
        Some(set) if points.is_empty() => {
            let hint = did_you_mean(&set, zone.markers.iter().filter_map(|marker| Some(marker.set?.as_str())));
            problems.error(place.problem(column, format!("{} has no set of markers {}{hint}", zone.id, quoted(&set))));
        }
        _ if has_stops && points.len() < 1 + usize::from(row.patrol_mode != PatrolMode::Once) => {
            problems.error(
                place.problem(column, format!("this has too few points for the patrol_mode {}", row.patrol_mode)),
            );
        }
        _ => {}
    }
    for (_, Stop { number, .. }) in points.iter().filter(|(point, _)| !map.connects(centre, *point)) {
        let message = format!("point {number} is cut off: it cannot be reached from the spawn, so it is skipped");
        problems.warn(place.problem(column, message));
    }
    if row.patrol_mode == PatrolMode::BackAndForth && points.len() > 2 {
        let back: Vec<_> = points[1..points.len() - 1].iter().rev().copied().collect();
        points.extend(back);
    }
    let (waypoints, stops) = points.into_iter().unzip();
    (waypoints, if has_stops { stops } else { Vec::new() })
}
