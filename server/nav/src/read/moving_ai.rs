//! The maps and scenario files of the Moving AI benchmarks.

use glam::Vec3;

use super::text::{Legend, lines};
use super::{MapError, fault, grid_of, shown, side_of, words};
use crate::layout::{Cell, Layout, SIDE_CELLS_MAX};

const QUERIES_MAX: usize = 1_000_000;

const LEGEND: Legend = Legend {
    cells: &[
        ('.', Cell::Floor),
        ('@', Cell::Wall),
        ('T', Cell::Wall),
        ('G', Cell::Floor),
        ('S', Cell::Floor),
        ('O', Cell::Wall),
        ('W', Cell::Gap),
    ],
    advice: "a Moving AI map has . G S for floor, @ O T for wall and W for water",
};

pub(super) fn read(text: &str) -> Result<Layout, MapError> {
    let mut lines = lines(text);
    let (width, depth, header_end) = read_header(&mut lines)?;
    let mut cells = Vec::new();
    for rows in 0..depth {
        let ends =
            || fault(header_end + rows + 1, 1, format!("the file ends after {rows} rows, but the header says {depth}"));
        LEGEND.read_row(lines.next().ok_or_else(ends)?, width, "the header says", &mut cells)?;
    }
    match lines.next() {
        Some((_, line)) => Err(fault(line, 1, format!("there are more rows than the {depth} that the header says"))),
        None => grid_of(width, cells),
    }
}

/// The width, the height, and the number of the header's last line.
fn read_header<'a>(lines: &mut impl Iterator<Item = (&'a str, usize)>) -> Result<(usize, usize, usize), MapError> {
    let (mut width, mut height, mut last) = (None, None, 0);
    for (text, line) in lines {
        match (&words(text).take(3).collect::<Vec<_>>()[..], width.zip(height)) {
            ([] | [("type", _), ..], _) => {}
            (&[("width", _), (side, column)], _) => width = Some(side_of(side, line, column)?),
            (&[("height", _), (side, column)], _) => height = Some(side_of(side, line, column)?),
            ([("map", _)], Some((width, height))) => return Ok((width, height, line)),
            _ => {
                return Err(fault(
                    line,
                    1,
                    format!("the header is `type`, `height`, `width` and `map`, not {}", shown(text)),
                ));
            }
        }
        last = line;
    }
    Err(fault(last + 1, 1, "the file ends inside its header"))
}

/// One line of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// The centre of the first cell.
    pub from: Vec3,
    pub to: Vec3,
    /// The published length, for steps to eight neighbours.
    pub length: f32,
}

/// Reads a `.scen` file, whose lines end in the two cells and the length.
pub fn read_queries(text: &str) -> Result<Vec<Query>, MapError> {
    let mut queries = Vec::new();
    for (text, line) in lines(text).filter(|(text, _)| !text.is_empty() && !text.starts_with("version")) {
        let fields: Vec<_> = words(text).collect();
        // A map's name may hold spaces, so the fields are counted from the end.
        let &[_, _, _, _, .., from_x, from_z, to_x, to_z, (length, column)] = &fields[..] else {
            let message = "a query is bucket, map, width, height, start x and y, goal x and y, and length";
            return Err(fault(line, text.len() + 1, message));
        };
        let centre = |(word, column): (&str, usize)| {
            let cell = word.parse::<usize>().ok().filter(|&cell| cell < SIDE_CELLS_MAX);
            cell.map(|cell| cell as f32 + 0.5)
                .ok_or_else(|| fault(line, column, format!("{} is no cell's number", shown(word))))
        };
        let (from, to) =
            (Vec3::new(centre(from_x)?, 0.0, centre(from_z)?), Vec3::new(centre(to_x)?, 0.0, centre(to_z)?));
        let length = length.parse().map_err(|_| fault(line, column, format!("{} is no length", shown(length))))?;
        if queries.len() == QUERIES_MAX {
            return Err(fault(line, 1, format!("a file can hold at most {QUERIES_MAX} queries")));
        }
        queries.push(Query { from, to, length });
    }
    Ok(queries)
}
