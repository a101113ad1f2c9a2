//! Detour's tiles, version 7. Each is a header and then arrays, laid out as in `DetourNavMesh.h`.

use glam::Vec3;

use super::within_limits;
use crate::layout::Geometry;
use crate::terrain::{Link, LinkKind};

/// As a little-endian machine writes MSET and DNAV.
const SET: &[u8] = b"TESM";
const TILE: &[u8] = b"VAND";
const SET_VERSION: usize = 1;
const TILE_VERSION: usize = 7;
const SET_HEADER_BYTES: usize = 40;
const TILE_HEADER_BYTES: usize = 100;
const POLYGON_BYTES: usize = 32;
const OFF_MESH_BYTES: usize = 36;
const CORNERS_MAX: usize = 6;
/// Other files of Detour, and what to say of them.
const OTHERS: [(&[u8], &str); 3] = [
    (b"TEST", "this is a tile cache, which holds no polygons; save the navmesh that is built from it"),
    (b"MSET", "this is big-endian; save it little-endian, as RecastDemo does"),
    (b"DNAV", "this is big-endian; save it little-endian, as RecastDemo does"),
];

pub(super) fn starts(bytes: &[u8]) -> bool {
    [SET, TILE].into_iter().chain(OTHERS.map(|(start, _)| start)).any(|start| bytes.starts_with(start))
}

/// The caller has checked the length.
fn whole(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes([0, 1, 2, 3].map(|byte| bytes[at + byte])) as usize
}

fn short(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

fn point(bytes: &[u8]) -> Result<Vec3, String> {
    let point = Vec3::from_array([0, 4, 8].map(|at| f32::from_bits(whole(bytes, at) as u32)));
    if point.is_finite() { Ok(point) } else { Err("a vertex is not a number".to_owned()) }
}

pub(super) fn read(bytes: &[u8]) -> Result<Geometry, String> {
    if let Some((_, advice)) = OTHERS.into_iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(advice.to_owned());
    }
    let tiles = if bytes.starts_with(TILE) { vec![(0, bytes)] } else { tiles_of(bytes)? };
    // Detour's usual filter passes over a polygon with no flags. A file in which none has any does not use them.
    for heeds_flags in [true, false] {
        let mut geometry = Geometry { is_navmesh: true, ..Geometry::default() };
        for (&(at, tile), number) in tiles.iter().zip(1..) {
            add_tile(tile, heeds_flags, &mut geometry).map_err(|why| format!("tile {number}, at byte {at}: {why}"))?;
        }
        if !geometry.triangles.is_empty() {
            return Ok(geometry);
        }
    }
    Err("the navmesh has no polygon".to_owned())
}

/// Each with its place in the file.
fn tiles_of(bytes: &[u8]) -> Result<Vec<(usize, &[u8])>, String> {
    if !bytes.starts_with(SET) || bytes.len() < SET_HEADER_BYTES {
        return Err("this is no navmesh of Detour, or it is cut short in its header".to_owned());
    }
    if whole(bytes, 4) != SET_VERSION {
        return Err(format!(
            "this set has the version {}; only {SET_VERSION} is read, as RecastDemo saves it",
            whole(bytes, 4)
        ));
    }
    let (count, mut at) = (whole(bytes, 8), SET_HEADER_BYTES);
    let next = |number| {
        let damaged = || format!("tile {number} of {count}, at byte {at}: the file is cut short or damaged here");
        // A reference of 32 or 64 bits, the size, and perhaps padding.
        let heads = [(4, 8), (8, 16), (8, 12)];
        let starts_tile =
            |&(_, head): &(usize, usize)| bytes.get(at + head..).is_some_and(|rest| rest.starts_with(TILE));
        let (size_at, head) = heads.into_iter().find(starts_tile).ok_or_else(damaged)?;
        let (start, size) = (at + head, whole(bytes, at + size_at));
        let tile = bytes[start..].get(..size).ok_or_else(damaged)?;
        at = start + size;
        Ok((start, tile))
    };
    (1..=count).map(next).collect()
}

fn add_tile(tile: &[u8], heeds_flags: bool, geometry: &mut Geometry) -> Result<(), String> {
    let header = tile.get(..TILE_HEADER_BYTES).ok_or("it is cut short")?;
    if whole(header, 4) != TILE_VERSION {
        return Err(format!("it has the version {}, and only {TILE_VERSION} is read", whole(header, 4)));
    }
    let [polygons, vertices, links, details, detail_vertices, detail_triangles, nodes, off_mesh] =
        [6, 7, 8, 9, 10, 11, 12, 13].map(|field| whole(header, 4 * field) as u64);
    // A link holds a reference, so its size shows which kind the file has.
    let sizes = |link_bytes: u64| {
        let before = [vertices * 12, polygons * POLYGON_BYTES as u64, links * link_bytes, details * 12];
        [before, [detail_vertices * 12, detail_triangles * 4, nodes * 16, off_mesh * OFF_MESH_BYTES as u64]].concat()
    };
    let mut rest = &tile[TILE_HEADER_BYTES..];
    let sizes = [12, 16].map(sizes).into_iter().find(|sizes| sizes.iter().sum::<u64>() == rest.len() as u64);
    let sizes = sizes
        .ok_or("its counts do not add up to its size; it is damaged, or from a changed Detour such as Unreal's")?;
    let [vertices, polygons, _, details, detail_vertices, detail_triangles, _, off_mesh] =
        std::array::from_fn(|at| rest.split_off(..sizes[at] as usize).unwrap_or_default());

    let (first, own) = (geometry.vertices.len(), vertices.len() / 12);
    for bytes in vertices.chunks_exact(12).chain(detail_vertices.chunks_exact(12)) {
        geometry.vertices.push(point(bytes)?);
    }
    let is_used = |polygon: &[u8]| !heeds_flags || short(polygon, 28) != 0;
    for (number, polygon) in polygons.chunks_exact(POLYGON_BYTES).enumerate() {
        let (count, area, is_ground) = (usize::from(polygon[30]), polygon[31] & 0x3f, polygon[31] >> 6 == 0);
        if !is_ground || !is_used(polygon) {
            continue;
        }
        let damaged = || format!("polygon {number} is damaged");
        (3..=CORNERS_MAX).contains(&count).then_some(()).ok_or_else(damaged)?;
        let detail = details.chunks_exact(12).nth(number);
        let triangles: Vec<[usize; 3]> = match detail {
            Some(detail) => {
                let bytes = detail_triangles
                    .get(4 * whole(detail, 4)..)
                    .and_then(|rest| rest.get(..4 * usize::from(detail[9])));
                bytes.ok_or_else(damaged)?.chunks_exact(4).map(|own| [0, 1, 2].map(|at| own[at].into())).collect()
            }
            None => (2..count).map(|at| [0, at - 1, at]).collect(),
        };
        // A triangle counts the polygon's own corners first, and then those that only give heights.
        let last = geometry.vertices.len();
        let vertex = |at: usize| match at.checked_sub(count) {
            None => Some(short(polygon, 4 + 2 * at)).filter(|&at| at < own).map(|at| (first + at) as u32),
            Some(more) => Some(first + own + whole(detail?, 0) + more).filter(|&at| at < last).map(|at| at as u32),
        };
        geometry.start_area(&area.to_string());
        for [a, b, c] in triangles.into_iter().map(|triangle| triangle.map(vertex)) {
            let ((a, b), c) = a.zip(b).zip(c).ok_or_else(damaged)?;
            geometry.triangles.push([a, b, c]);
        }
        within_limits(geometry)?;
    }
    for link in off_mesh.chunks_exact(OFF_MESH_BYTES) {
        if polygons.chunks_exact(POLYGON_BYTES).nth(short(link, 28)).is_some_and(is_used) {
            let kind = if link[30] & 1 == 1 { LinkKind::Jump } else { LinkKind::Drop };
            geometry.links.push(Link { from: point(link)?, to: point(&link[12..])?, kind });
        }
    }
    within_limits(geometry)
}
