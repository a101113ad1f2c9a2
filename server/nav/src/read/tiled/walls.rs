//! Which cells of a Tiled map are walls, and what has made them so.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use super::layers::Layer;
use super::objects::{Form, Object, Tile, Tilesets};
use crate::geometry::around;
use crate::layout::Cell;
use crate::read::{MapError, shown};

/// Properties that make a wall when they are true, and those that do when they are false.
const SOLID: [&str; 3] = ["solid", "blocked", "obstacle"];
const OPEN: [&str; 2] = ["walkable", "passable"];
/// Objects of these classes mean something else, on any layer.
const OWN_CLASSES: [&str; 12] =
    ["spawn", "door", "safe", "safearea", "cover", "marker", "route", "water", "rough", "jump", "drop", "climb"];
/// Cells painted and edges crossed, for all shapes together.
const WORK_MAX: usize = 1 << 28;
/// A shape that is thinner than this, in cells, could pass between their centres.
const THIN_CELLS: f32 = 1.0;
const ELLIPSE_CORNERS: u8 = 24;

fn squash(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) struct Walls<'a> {
    /// The designer's own names for layers, classes and properties. With none, the usual ones count.
    names: &'a [String],
    pub cells: Vec<Cell>,
    size: IVec2,
    /// The cell of the file that becomes 0, 0.
    first: IVec2,
    /// In pixels.
    tile: Vec2,
    work: usize,
    /// What has been taken as walls, in words.
    pub sources: Vec<String>,
}

impl<'a> Walls<'a> {
    pub fn new(names: &'a [String], first: IVec2, size: IVec2, tile: Vec2) -> Walls<'a> {
        let cells = vec![Cell::Floor; size.element_product() as usize];
        Walls { names, cells, size, first, tile, work: 0, sources: Vec::new() }
    }

    fn says_wall(&self, name: &str) -> bool {
        let name = squash(name);
        if !self.names.is_empty() {
            return self.names.iter().any(|own| squash(own) == name) && !name.is_empty();
        }
        let denies = ["nocolli", "noncolli", "notcolli", "withoutcolli"].iter().any(|word| name.contains(word));
        (name.contains("collision") || name.contains("collid")) && !denies
    }

    /// `None` if neither says anything.
    fn verdict(&self, class: &str, properties: &BTreeMap<String, String>) -> Option<bool> {
        let of_property = |(name, value): (&String, &String)| {
            let (value, own) =
                (value.parse::<bool>().ok().or(Some(value == "1").filter(|_| value.len() == 1))?, squash(name));
            let is_among = |names: &[&str]| self.names.is_empty() && names.contains(&&*own);
            (self.says_wall(name) || is_among(&SOLID)).then_some(value).or(is_among(&OPEN).then_some(!value))
        };
        properties.iter().filter_map(of_property).max().or(self.says_wall(class).then_some(true))
    }

    fn is_wall_layer(&self, layer: &Layer) -> Result<bool, MapError> {
        let mut is_wall = false;
        for element in layer.outer.iter().chain([&layer.element]) {
            let by_name = self.says_wall(element.get("name")).then_some(true);
            is_wall = self.verdict(element.get("class"), &element.properties()?).or(by_name).unwrap_or(is_wall);
        }
        Ok(is_wall)
    }

    fn shapes_of<'t>(&self, tile: &'t Tile) -> Vec<&'t Object> {
        let counts = |shape: &&Object| {
            let is_plain = self.names.is_empty() && shape.class.is_empty() && !is_point(shape);
            self.verdict(&shape.class, &shape.properties).unwrap_or(is_plain)
        };
        tile.shapes.iter().filter(counts).collect()
    }

    pub fn set(&mut self, cell: IVec2, kind: Cell) {
        let cell = cell - self.first;
        if cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all() {
            self.cells[(cell.y * self.size.x + cell.x) as usize] = kind;
        }
    }

    pub fn add(&mut self, layer: &Layer, objects: &[Object], tilesets: &Tilesets) -> Result<(), MapError> {
        let (is_wall, mut has_some, mut known) = (self.is_wall_layer(layer)?, false, BTreeMap::new());
        for (cell, number) in layer.tiles() {
            let tile = tilesets.tile(number).filter(|_| !is_wall);
            let (verdict, shapes) = known.entry(number).or_insert_with(|| match tile {
                Some(tile) => (self.verdict(&tile.class, &tile.properties), self.shapes_of(tile)),
                None => (Some(is_wall), Vec::new()),
            });
            if !verdict.unwrap_or(!shapes.is_empty()) {
                continue;
            }
            has_some = true;
            // A picture that is larger than a cell, such as a tree, stands on the cell's bottom left corner.
            match tile.filter(|tile| !shapes.is_empty() && tile.size.cmpgt(self.tile).any()) {
                Some(tile) => {
                    let corner = (cell + IVec2::Y).as_vec2() * self.tile - Vec2::new(0.0, tile.size.y);
                    for shape in shapes.iter() {
                        self.paint(shape, |point| corner + tile.share(point, number) * tile.size)?;
                    }
                }
                None => self.set(cell, Cell::Wall),
            }
        }
        for object in objects.iter().filter(|object| !OWN_CLASSES.contains(&&*squash(&object.class))) {
            let shapes = object.tile.as_ref().map(|(tile, _)| self.shapes_of(tile)).unwrap_or_default();
            if !self.verdict(&object.class, &object.properties).unwrap_or(is_wall || !shapes.is_empty()) {
                continue;
            }
            has_some = true;
            match (&object.tile, &object.form) {
                (Some((tile, number)), &Form::Box { corner, size, .. }) if !shapes.is_empty() => {
                    for shape in shapes {
                        self.paint(shape, |point| object.place(corner + tile.share(point, *number) * size))?;
                    }
                }
                _ => self.paint(object, |point| point)?,
            }
        }
        let name = shown(layer.element.get("name"));
        match (is_wall, objects.is_empty()) {
            (true, _) => self.sources.push(format!("the layer {name}")),
            (false, true) if has_some => self.sources.push(format!("solid tiles in {name}")),
            (false, false) if has_some => self.sources.push(format!("solid objects in {name}")),
            _ => {}
        }
        Ok(())
    }

    /// Takes the cells whose centres it covers. A box counts as a cell wide at least, and a line takes each cell on its way.
    fn paint(&mut self, shape: &Object, to_map: impl Fn(Vec2) -> Vec2) -> Result<(), MapError> {
        let tile = self.tile;
        let place = |local: Vec2| to_map(shape.place(local)) / tile;
        let (points, is_closed): (Vec<_>, _) = match shape.form {
            Form::Points { ref points, is_closed } => (points.iter().copied().map(place).collect(), is_closed),
            Form::Box { corner, size, is_round } => {
                let centre = place(corner + size / 2.0);
                let [across, down] = [Vec2::X, Vec2::Y].map(|axis| {
                    let unit = place(corner + axis) - place(corner);
                    (unit * size.dot(axis)).try_normalize().unwrap_or(unit.normalize_or_zero())
                        * (unit.length() * size.dot(axis).abs()).max(THIN_CELLS)
                        / 2.0
                });
                let outline: Vec<_> = match is_round && across.length().min(down.length()) > THIN_CELLS {
                    true => (0..ELLIPSE_CORNERS)
                        .map(|at| libm::sincosf(f32::from(at) * std::f32::consts::TAU / f32::from(ELLIPSE_CORNERS)))
                        .collect(),
                    false => vec![(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)],
                };
                (outline.into_iter().map(|(x, y)| centre + across * x + down * y).collect(), true)
            }
        };
        let (area, length) = around(&points).fold((0.0, 0.0), |all, (a, b)| {
            (all.0 + (a - points[0]).perp_dot(b - points[0]) / 2.0, all.1 + a.distance(b))
        });
        if is_closed {
            self.fill(&points);
        }
        if matches!(shape.form, Form::Points { .. }) && (!is_closed || 4.0 * f32::abs(area) / length < 0.8 * THIN_CELLS)
        {
            around(&points)
                .take(points.len().saturating_sub(usize::from(!is_closed)))
                .for_each(|(a, b)| self.trace(a, b));
        }
        self.work = self.work.saturating_add(points.len());
        if self.work > WORK_MAX {
            return Err(crate::read::fault(
                shape.line,
                1,
                format!("the shapes of a map can cover at most {WORK_MAX} cells in all"),
            ));
        }
        Ok(())
    }

    fn fill(&mut self, points: &[Vec2]) {
        let (first, end) = (self.first.as_vec2(), (self.first + self.size).as_vec2());
        let cells = |low: f32, high: f32, axis: usize| {
            let [low, high] = [low, high].map(|at| libm::ceilf(at.max(first[axis]).min(end[axis]) - 0.5) as i32);
            low..high
        };
        let (low, high) = points.iter().fold((f32::MAX, f32::MIN), |all, at| (all.0.min(at.y), all.1.max(at.y)));
        for row in cells(low, high, 1) {
            let middle = row as f32 + 0.5;
            let crossing = around(points).filter(|(a, b)| (a.y <= middle) != (b.y <= middle));
            let mut crossings: Vec<_> =
                crossing.map(|(a, b)| a.x + (b.x - a.x) * (middle - a.y) / (b.y - a.y)).collect();
            crossings.sort_by(f32::total_cmp);
            for column in crossings.chunks_exact(2).flat_map(|pair| cells(pair[0], pair[1], 0)) {
                self.set(IVec2::new(column, row), Cell::Wall);
                self.work += 1;
            }
            self.work += points.len();
            if self.work > WORK_MAX {
                return;
            }
        }
    }

    fn trace(&mut self, from: Vec2, to: Vec2) {
        let steps = ((from.distance(to) * 4.0) as usize).min(WORK_MAX) + 1;
        self.work = self.work.saturating_add(steps);
        for step in (0..=steps).take(if self.work > WORK_MAX { 0 } else { usize::MAX }) {
            let cell = from.lerp(to, step as f32 / steps as f32).floor();
            self.set(cell.clamp(Vec2::splat(-1e7), Vec2::splat(1e7)).as_ivec2(), Cell::Wall);
        }
    }
}

fn is_point(object: &Object) -> bool {
    matches!(object.form, Form::Box { size: Vec2::ZERO, .. })
}
