//! `map_cache.dat`: every map's cells, compressed.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use flate2::read::ZlibDecoder;

use super::folder::Folder;
use crate::report::{ImportError, Note, Report};

const FILE: &str = "map_cache.dat";
const FILE_BYTES_MAX: u64 = 256 << 20;
const SIDE_CELLS_MAX: usize = 2048;
const CELLS_IN_ALL_MAX: usize = 1 << 30;
const FLOOR: u8 = b'.';

/// Cells in the legend of a text map, row by row from y = 0.
pub(super) struct Grid {
    pub width: usize,
    pub depth: usize,
    cells: Vec<u8>,
}

pub(super) type Maps = BTreeMap<String, Grid>;

/// The first cache that has a map gives it.
pub(super) fn read(folder: &Folder, wanted: BTreeSet<&str>, report: &mut Report) -> Result<Maps, ImportError> {
    let files = [format!("db/import/{FILE}"), folder.of_mode("db", FILE), format!("db/{FILE}")];
    if !files.iter().any(|file| folder.has(file)) {
        return Err(folder.missing(&files[2]));
    }
    let absent = files[1..].iter().filter(|file| !folder.has(file));
    report
        .warnings
        .extend(absent.map(|file| Note::in_file(file, "it is missing, and so are any maps that only it has")));
    let mut maps = Maps::new();
    for file in files.iter().filter(|file| folder.has(file)) {
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(folder.path(file)).and_then(|open| open.take(FILE_BYTES_MAX).read_to_end(&mut bytes));
        let read = read.map_err(|error| format!("it cannot be read: {error}"));
        let added = read.and_then(|_| {
            add_maps(&bytes, &wanted, &mut maps).map_err(|fault| format!("the cache is damaged: {fault}"))
        });
        added.map_err(|cause| ImportError(Note::in_file(file, cause)))?;
    }
    Ok(maps)
}

fn add_maps(bytes: &[u8], wanted: &BTreeSet<&str>, maps: &mut Maps) -> Result<(), String> {
    let (head, mut rest) = bytes.split_first_chunk::<8>().ok_or("it is too short for its header")?;
    let count = u16::from_le_bytes([head[4], head[5]]);
    for number in 1..=count {
        let at = bytes.len() - rest.len();
        let cut_short = || format!("it ends within map {number} of {count}, which starts at byte {at}");
        let (head, body) = rest.split_first_chunk::<20>().ok_or_else(cut_short)?;
        let name = String::from_utf8_lossy(head[..12].split(|&byte| byte == 0).next().unwrap_or_default());
        let [width, depth] = [12, 14].map(|at| usize::from(u16::from_le_bytes([head[at], head[at + 1]])));
        let length = u32::from_le_bytes([head[16], head[17], head[18], head[19]]);
        let (packed, after) = body.split_at_checked(length as usize).ok_or_else(cut_short)?;
        if wanted.contains(&*name) && !maps.contains_key(&*name) {
            let grid = Grid::unpack(width, depth, packed)
                .map_err(|fault| format!("the map {name:?}, at byte {at}, {fault}"))?;
            maps.insert(name.into_owned(), grid);
        }
        if maps.values().map(|grid| grid.cells.len()).sum::<usize>() > CELLS_IN_ALL_MAX {
            return Err(format!("its maps have over {CELLS_IN_ALL_MAX} cells"));
        }
        rest = after;
    }
    Ok(())
}

impl Grid {
    fn unpack(width: usize, depth: usize, packed: &[u8]) -> Result<Grid, String> {
        if ![width, depth].iter().all(|side| (1..=SIDE_CELLS_MAX).contains(side)) {
            return Err(format!("is {width} by {depth} cells, and a side can be 1 to {SIDE_CELLS_MAX}"));
        }
        let mut cells = Vec::new();
        ZlibDecoder::new(packed)
            .take((width * depth + 1) as u64)
            .read_to_end(&mut cells)
            .map_err(|error| format!("does not unpack: {error}"))?;
        if cells.len() != width * depth {
            return Err(format!("does not have the {width} by {depth} cells that it says"));
        }
        for (at, cell) in cells.iter_mut().enumerate() {
            // The server lets nobody onto the last row or column, whatever the cache says of them.
            let is_rim = at % width == width - 1 || at / width == depth - 1;
            *cell = match *cell {
                0 | 2 | 3 | 4 | 6 if !is_rim => FLOOR,
                5 => b'~',
                _ => b'#',
            };
        }
        Ok(Grid { width, depth, cells })
    }

    pub fn text(&self) -> String {
        self.cells.chunks(self.width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
    }

    pub fn is_floor(&self, [x, y]: [i64; 2]) -> bool {
        self.holds([x, y]) && self.cells[y as usize * self.width + x as usize] == FLOOR
    }

    pub fn holds(&self, [x, y]: [i64; 2]) -> bool {
        (0..self.width as i64).contains(&x) && (0..self.depth as i64).contains(&y)
    }

    /// The cell nearest the middle of the largest stretch of floor.
    pub fn heart(&self) -> Option<[i64; 2]> {
        let (mut unseen, mut largest) = (self.cells.clone(), Vec::new());
        for start in 0..unseen.len() {
            let region = self.flood(&mut unseen, start);
            if region.len() > largest.len() {
                largest = region;
            }
        }
        let cells = || largest.iter().map(|at| [(at % self.width) as i64, (at / self.width) as i64]);
        let middle = [0, 1].map(|axis| cells().map(|cell| cell[axis]).sum::<i64>() / largest.len().max(1) as i64);
        cells().min_by_key(|&[x, y]| (x - middle[0]).pow(2) + (y - middle[1]).pow(2))
    }

    /// No floor lies on the last row or column, so a step never wraps round or leaves the cells.
    fn flood(&self, unseen: &mut [u8], start: usize) -> Vec<usize> {
        let mut take = |at: usize| (std::mem::take(&mut unseen[at]) == FLOOR).then_some(at);
        let (mut region, mut next): (Vec<_>, _) = (take(start).into_iter().collect(), 0);
        while let Some(&at) = region.get(next) {
            region.extend(
                [at + 1, at + self.width, at.saturating_sub(1), at.checked_sub(self.width).unwrap_or(at)]
                    .into_iter()
                    .filter_map(&mut take),
            );
            next += 1;
        }
        region
    }
}
