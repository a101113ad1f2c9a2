use aggrod_nav::{Area, Cell, Ground, Link, Patch, Surface};
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::get_map_response::Level;
use glam::Vec3;

use super::vec3;

pub fn map(zone: &aggrod_content::Zone, with_solid: bool) -> pb::GetMapResponse {
    let objects = zone.level.objects();
    let doors = zone.level.doors.iter().zip(&objects.doors);
    pb::GetMapResponse {
        entry: Some(vec3(zone.entry)),
        level: Some(level(zone.level.ground(), with_solid)),
        doors: doors
            .map(|(row, door)| pb::Door { id: row.id.to_string(), area: Some(area(&door.area)), locked: row.locked })
            .collect(),
        safe_areas: objects.safe_areas.iter().map(area).collect(),
        cover: objects.cover.iter().copied().map(vec3).collect(),
        terrain: objects.patches.iter().map(patch).chain(objects.links.iter().map(link)).collect(),
    }
}

pub fn map_in_parts(mut map: pb::GetMapResponse) -> Vec<pb::StreamMapResponse> {
    const PART_BYTES: usize = 1 << 20;
    /// Whole triangles.
    const PART_NUMBERS: usize = PART_BYTES / 36 * 9;
    let levels: Vec<_> = match &mut map.level {
        Some(Level::Grid(grid)) => {
            let part = |cells: &[u8]| Level::Grid(pb::Grid { cells: cells.to_vec(), ..pb::Grid::default() });
            std::mem::take(&mut grid.cells).chunks(PART_BYTES).map(part).collect()
        }
        Some(Level::Mesh(mesh)) => {
            let pb::Mesh { floor, solid } = std::mem::take(mesh);
            let floors = floor.chunks(PART_NUMBERS).map(|floor| pb::Mesh { floor: floor.to_vec(), solid: Vec::new() });
            let solids = solid.chunks(PART_NUMBERS).map(|solid| pb::Mesh { floor: Vec::new(), solid: solid.to_vec() });
            floors.chain(solids).map(Level::Mesh).collect()
        }
        None => Vec::new(),
    };
    let rest =
        levels.into_iter().map(|level| pb::GetMapResponse { level: Some(level), ..pb::GetMapResponse::default() });
    [map].into_iter().chain(rest).map(|part| pb::StreamMapResponse { part: Some(part) }).collect()
}

fn patch(patch: &Patch) -> pb::Terrain {
    let kind = match patch.surface {
        Surface::Water => "water",
        Surface::Gap => "gap",
        Surface::Rough(_) => "rough",
    };
    pb::Terrain { kind: kind.to_owned(), area: Some(area(&patch.area)), ..pb::Terrain::default() }
}

fn link(link: &Link) -> pb::Terrain {
    pb::Terrain { kind: link.kind.name().to_owned(), area: None, from: Some(vec3(link.from)), to: Some(vec3(link.to)) }
}

fn level(ground: Ground, with_solid: bool) -> Level {
    let byte = |cell: &Cell| match cell {
        Cell::Floor => 0,
        Cell::Gap => 2,
        Cell::Safe => 3,
        _ => 1,
    };
    let numbers = |triangles: &[[Vec3; 3]]| triangles.iter().flatten().flat_map(Vec3::to_array).collect();
    match ground {
        Ground::Grid { width, cells } => Level::Grid(pb::Grid {
            width: width as u32,
            depth: (cells.len() / width) as u32,
            cells: cells.iter().map(byte).collect(),
        }),
        Ground::Mesh { floor, solid } => {
            Level::Mesh(pb::Mesh { floor: numbers(&floor), solid: numbers(if with_solid { &solid } else { &[] }) })
        }
    }
}

fn area(area: &Area) -> pb::Area {
    pb::Area { base: Some(vec3(area.base())), size: Some(vec3(area.size())), angle: area.degrees() }
}

pub(super) fn door_state(zone: &aggrod_sim::Zone, door: usize) -> pb::DoorState {
    pb::DoorState { id: zone.definition().level.doors[door].id.to_string(), open: zone.map().open_doors()[door] }
}
