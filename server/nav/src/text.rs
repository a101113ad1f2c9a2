//! Maps drawn as text: one character to a cell, one line to a row.

use crate::grid::{Cell, Map};

/// The most cells along either side of a map.
pub const SIDE_CELLS_MAX: usize = 4096;

const LEGEND: [(char, Cell); 4] = [('.', Cell::Floor), ('#', Cell::Wall), ('~', Cell::Gap), ('+', Cell::Safe)];

/// What is wrong with a map, and where. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct MapError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl Map {
    /// Reads `.` floor, `#` wall, `~` gap and `+` safe floor. The first line is z = 0.
    pub fn from_text(text: &str) -> Result<Map, MapError> {
        let fail = |line, column, message| Err(MapError { line, column, message });
        let mut cells = Vec::new();
        let mut width = None;
        let rows = text.trim_end().lines().map(str::trim_end).zip(1..).skip_while(|(row, _)| row.is_empty());
        for (depth, (row, line)) in rows.enumerate() {
            let length = row.chars().count();
            if length > SIDE_CELLS_MAX || depth >= SIDE_CELLS_MAX {
                return fail(line, 1, format!("a map can be at most {SIDE_CELLS_MAX} cells wide and deep"));
            }
            for (symbol, column) in row.chars().zip(1..) {
                let Some(&(_, cell)) = LEGEND.iter().find(|(known, _)| *known == symbol) else {
                    return fail(line, column, format!("{symbol:?} is no cell; use . floor, # wall, ~ gap or + safe"));
                };
                cells.push(cell);
            }
            let width = *width.get_or_insert(length);
            if length != width {
                let message = format!("this row has {length} cells, but the first has {width}");
                return fail(line, length.min(width) + 1, message);
            }
        }
        match width {
            Some(width) if cells.iter().any(|cell| cell.is_walkable()) => Ok(Map::from_cells(width, cells)),
            _ => fail(1, 1, "the map has no floor".to_owned()),
        }
    }

    /// The text that `from_text` reads back as this map.
    pub fn to_text(&self) -> String {
        let symbol = |cell: &Cell| LEGEND.iter().find(|(_, known)| known == cell).map_or('#', |entry| entry.0);
        self.cells().chunks(self.width as usize).flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
    }
}
