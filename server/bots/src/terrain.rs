//! What a bot makes of a zone's map. It is a rough guess, and the server has the last word.

use aggrod_proto::v1::get_map_response::Level;
use aggrod_proto::v1::{Area, GetMapResponse, Grid, Vec3};

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const SAFE: u8 = 3;
const NUMBERS_PER_TRIANGLE: usize = 9;
/// On a mesh, someone this much higher or lower is taken to be on another floor, and out of sight.
const STOREY_METRES: f32 = 2.0;

pub(crate) struct Terrain(pub GetMapResponse);

impl Terrain {
    /// A spot of plain floor picked by a random number, which may miss.
    pub fn spot(&self, roll: u32) -> Option<Vec3> {
        match self.0.level.as_ref()? {
            Level::Grid(grid) => {
                let cell =
                    roll.checked_rem(grid.cells.len() as u32).filter(|&cell| grid.cells[cell as usize] == FLOOR)?;
                Some(Vec3 {
                    x: cell.checked_rem(grid.width)? as f32 + 0.5,
                    y: 0.0,
                    z: (cell / grid.width) as f32 + 0.5,
                })
            }
            Level::Mesh(mesh) => {
                let mut triangles = mesh.floor.chunks_exact(NUMBERS_PER_TRIANGLE);
                let triangle = triangles.nth((roll as usize).checked_rem(triangles.len())?)?;
                let [x, y, z] = [0, 1, 2].map(|axis| triangle.iter().skip(axis).step_by(3).sum::<f32>() / 3.0);
                Some(Vec3 { x, y, z })
            }
        }
    }

    /// On a mesh it cannot tell, and hopes so.
    pub fn is_floor(&self, point: Vec3) -> bool {
        let Some(Level::Grid(grid)) = &self.0.level else { return true };
        let is_inside = (0.0..grid.width as f32).contains(&point.x) && point.z >= 0.0;
        is_inside && matches!(cell_of(grid, point.x, point.z), Some(&(FLOOR | SAFE)))
    }

    pub fn has_clear_shot(&self, from: Vec3, to: Vec3) -> bool {
        match &self.0.level {
            Some(Level::Grid(grid)) => is_clear_on(grid, from, to),
            _ => (from.y - to.y).abs() < STOREY_METRES && !self.0.safe_areas.iter().any(|area| is_in(area, from)),
        }
    }
}

pub(crate) fn metres_between(a: Vec3, b: Vec3) -> f32 {
    (a.x - b.x).hypot(a.y - b.y).hypot(a.z - b.z)
}

fn cell_of(grid: &Grid, x: f32, z: f32) -> Option<&u8> {
    grid.cells.get((z as usize).saturating_mul(grid.width as usize).saturating_add(x as usize))
}

fn is_clear_on(grid: &Grid, from: Vec3, to: Vec3) -> bool {
    const SAMPLES: u8 = 24;
    let cell_at = |share: f32| {
        let (x, z) = (from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share);
        cell_of(grid, x, z)
    };
    cell_at(0.0) != Some(&SAFE) && (0..=SAMPLES).all(|n| cell_at(f32::from(n) / f32::from(SAMPLES)) != Some(&WALL))
}

fn is_in(area: &Area, point: Vec3) -> bool {
    let (base, size, (sin, cos)) =
        (area.base.unwrap_or_default(), area.size.unwrap_or_default(), area.angle.to_radians().sin_cos());
    let (x, z) = (point.x - base.x, point.z - base.z);
    (x * cos + z * sin).abs() <= size.x / 2.0
        && (z * cos - x * sin).abs() <= size.z / 2.0
        && (point.y - base.y).abs() <= size.y
}
