//! Grids drawn as text: one character to a cell, one line to a row.

use super::{MapError, fault, grid_of};
use crate::layout::{Cell, Layout, SIDE_CELLS_MAX};

const LEGEND: Legend = Legend {
    cells: &[('.', Cell::Floor), ('#', Cell::Wall), ('~', Cell::Gap), ('+', Cell::Safe)],
    advice: "use . floor, # wall, ~ gap or + safe",
};

pub(super) struct Legend {
    pub cells: &'static [(char, Cell)],
    pub advice: &'static str,
}

impl Legend {
    /// Adds a row that must have `width` cells, as `authority` says.
    pub fn read_row(
        &self,
        (row, line): (&str, usize),
        width: usize,
        authority: &str,
        cells: &mut Vec<Cell>,
    ) -> Result<(), MapError> {
        for (symbol, column) in row.chars().zip(1..=width) {
            let known = self.cells.iter().find(|(known, _)| *known == symbol);
            cells.push(known.ok_or_else(|| fault(line, column, format!("{symbol:?} is no cell; {}", self.advice)))?.1);
        }
        match row.chars().count() {
            length if length == width => Ok(()),
            length => {
                Err(fault(line, length.min(width) + 1, format!("this row has {length} cells, but {authority} {width}")))
            }
        }
    }
}

/// The lines with their numbers, but for blank ones at either end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.trim_end().lines().map(str::trim_end).zip(1..).skip_while(|(row, _)| row.is_empty())
}

/// The first line is z = 0.
pub(super) fn read(text: &str) -> Result<Layout, MapError> {
    let width = lines(text).next().map_or(0, |(row, _)| row.chars().count());
    let mut cells = Vec::new();
    for (depth, (row, line)) in lines(text).enumerate() {
        if width > SIDE_CELLS_MAX || depth >= SIDE_CELLS_MAX {
            return Err(fault(line, 1, format!("a map can be at most {SIDE_CELLS_MAX} cells wide and deep")));
        }
        LEGEND.read_row((row, line), width, "the first has", &mut cells)?;
    }
    grid_of(width, cells)
}

pub(super) fn write(width: usize, cells: &[Cell]) -> String {
    let symbol = |cell: &Cell| LEGEND.cells.iter().find(|(_, known)| known == cell).map_or('#', |entry| entry.0);
    cells.chunks(width).flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
}
