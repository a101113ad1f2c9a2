//! Cuts the floor's voxels into the patches whose outlines become polygons.
//!
//! A patch has one run of voxels in each of its rows, so it has no hole and never lies over itself. The watershed of
//! `rerecast` promises neither, and fails on a winding stair. A patch also keeps within one square of a coarse grid,
//! since a large polygon cannot hold the heights of rough ground.

use rerecast::{AreaType, CompactHeightfield, RegionId};

pub(super) const SQUARE_COLUMNS: u16 = 48;
/// The library's ids end here.
const PATCHES_MAX: usize = 0x7fff;
/// Its numbers for the four neighbours.
const WEST: u8 = 0;
const SOUTH: u8 = 1;
const EAST: u8 = 2;
const NORTH: u8 = 3;

#[derive(Clone, Copy)]
struct Voxel {
    x: u16,
    z: u16,
    span: usize,
}

fn row(field: &CompactHeightfield, z: u16) -> impl Iterator<Item = Voxel> {
    let column = move |x| field.cell_at(x, z).index_range().map(move |span| Voxel { x, z, span });
    (0..field.width).flat_map(column).filter(|voxel| field.areas[voxel.span].is_walkable())
}

fn beside(field: &CompactHeightfield, Voxel { x, z, span }: Voxel, side: u8) -> Option<Voxel> {
    let layer = field.spans[span].con(side)?;
    let (x, z) = match side {
        WEST => (x - 1, z),
        EAST => (x + 1, z),
        NORTH => (x, z - 1),
        _ => (x, z + 1),
    };
    let span = field.cell_at(x, z).index() as usize + layer as usize;
    field.areas[span].is_walkable().then_some(Voxel { x, z, span })
}

/// The neighbour, if it could be in the same patch.
fn joined(field: &CompactHeightfield, border: u16, voxel: Voxel, side: u8) -> Option<Voxel> {
    let band = |at: u16| (i32::from(at) - i32::from(border)).div_euclid(SQUARE_COLUMNS.into());
    let square = |voxel: Voxel| (band(voxel.x), band(voxel.z), field.areas[voxel.span]);
    let is_mutual = |other: Voxel| beside(field, other, side ^ 2).is_some_and(|back| back.span == voxel.span);
    beside(field, voxel, side).filter(|&other| square(other) == square(voxel) && is_mutual(other))
}

/// One that reaches into the border may go on beyond it.
pub(super) fn drop_islands(field: &mut CompactHeightfield, columns_min: usize, border: u16) {
    let (width, depth) = (field.width, field.height);
    let is_in_border = |Voxel { x, z, .. }| x.min(z) < border || x + border >= width || z + border >= depth;
    let (mut is_seen, mut open) = (vec![false; field.spans.len()], Vec::new());
    for z in 0..field.height {
        for start in row(field, z).filter(|voxel| !is_seen[voxel.span]).collect::<Vec<_>>() {
            let (mut island, mut goes_on) = (Vec::new(), false);
            open.extend((!std::mem::replace(&mut is_seen[start.span], true)).then_some(start));
            while let Some(voxel) = open.pop() {
                goes_on |= is_in_border(voxel);
                island.extend((island.len() < columns_min).then_some(voxel.span));
                let around = [WEST, SOUTH, EAST, NORTH].into_iter().filter_map(|side| beside(field, voxel, side));
                open.extend(around.filter(|next| !std::mem::replace(&mut is_seen[next.span], true)));
            }
            if island.len() < columns_min && !goes_on {
                island.into_iter().for_each(|span| field.areas[span] = AreaType::NOT_WALKABLE);
            }
        }
    }
}

/// A run carries on the patch above it where each of the two touches only the other.
pub(super) fn cut(field: &mut CompactHeightfield, border: u16) -> Result<(), String> {
    // For each patch, how many runs of the present row touch it.
    let mut touches = vec![0_u16];
    for z in 0..field.height {
        let starts = row(field, z).filter(|&voxel| joined(field, border, voxel, WEST).is_none());
        let run_from =
            |start| std::iter::successors(Some(start), |&voxel| joined(field, border, voxel, EAST)).collect::<Vec<_>>();
        let with_patches_above = |run: Vec<Voxel>| {
            let above = run.iter().filter_map(|&voxel| joined(field, border, voxel, NORTH));
            let mut patches: Vec<_> = above.map(|voxel| usize::from(field.spans[voxel.span].region.bits())).collect();
            // A patch met in two stretches would close around a hole, so it counts twice.
            let is_joined = |voxel: &Voxel| joined(field, border, *voxel, NORTH).is_some();
            let stretches =
                run.chunk_by(|a, b| is_joined(a) == is_joined(b)).filter(|part| is_joined(&part[0])).count();
            patches.dedup();
            patches.extend(patches.first().copied().filter(|_| stretches > 1));
            (run, patches)
        };
        let runs: Vec<_> = starts.map(run_from).map(with_patches_above).collect();
        runs.iter().flat_map(|(_, above)| above).for_each(|&patch| touches[patch] += 1);
        for (run, above) in &runs {
            let patch = match above[..] {
                [patch] if touches[patch] == 1 => patch,
                _ if touches.len() > PATCHES_MAX => return Err(format!("its floor has over {PATCHES_MAX} pieces")),
                _ => {
                    touches.push(0);
                    touches.len() - 1
                }
            };
            run.iter().for_each(|voxel| field.spans[voxel.span].region = RegionId::from(patch as u16));
        }
        runs.iter().flat_map(|(_, above)| above).for_each(|&patch| touches[patch] = 0);
    }
    field.max_region = RegionId::from(touches.len() as u16);
    Ok(())
}
