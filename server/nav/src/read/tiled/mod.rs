//! Tiled maps: a grid from what collides, and the objects for the caller to give a meaning.

mod element;
mod layers;
mod objects;
mod walls;

use std::collections::BTreeMap;

use element::Element;
use glam::{IVec2, Vec2};
use layers::Layer;
use objects::{Form, Library, Object};
use walls::Walls;

use super::{Beside, MapError, fault, grid_of, shown};
use crate::layout::{Cell, Layout, SIDE_CELLS_MAX};

const OBJECTS_MAX: usize = 100_000;
/// Points and properties, counting each use of a template or tile.
const DETAILS_MAX: usize = 5_000_000;
const NAMES_SHOWN_MAX: usize = 20;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TiledMap {
    pub layout: Layout,
    pub objects: Vec<TiledObject>,
    /// How it was read, such as which layers were taken as walls.
    pub notes: Vec<String>,
    pub warnings: Vec<MapError>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TiledObject {
    pub id: u32,
    /// Where it is in the file.
    pub line: usize,
    pub name: String,
    /// Its class, which older versions of Tiled call its type; or else that of its template or its tile.
    pub class: String,
    pub shape: TiledShape,
    /// With those of its template and its tile. A reference to another object is that object's id.
    pub properties: BTreeMap<String, String>,
}

/// In metres, a tile being one.
#[derive(Clone, Debug, PartialEq)]
pub enum TiledShape {
    /// A point has no size, and an ellipse is its box.
    Box { centre: Vec2, size: Vec2, degrees: f32, is_round: bool },
    /// A polyline or a polygon.
    Points(Vec<Vec2>),
}

impl TiledMap {
    /// Reads a map in XML or JSON on its own.
    pub fn read(text: &str) -> Result<TiledMap, MapError> {
        TiledMap::read_with(text, &|_| None, &[])
    }

    /// With the tilesets and templates that are there. `walls` names the layers, classes and properties that make walls, in
    /// place of the usual ones.
    pub fn read_with(text: &str, beside: Beside, walls: &[String]) -> Result<TiledMap, MapError> {
        let map = Element::read(text)?;
        let tile = tile_size(&map)?;
        map.properties()?;
        let (layers, mut library) = (layers::read(&map)?, Library::new(beside, map.get("orientation") == "isometric"));
        let (tilesets, (first, size)) = (library.tilesets(&map, "")?, extent(&map, &layers)?);
        let (mut grid, mut objects, mut details) = (Walls::new(walls, first, size, tile), Vec::new(), 0);
        for layer in &layers {
            let mut own = Vec::new();
            for element in layer.element.all("object") {
                let object = library.object(element, &tilesets)?;
                details += object.properties.len()
                    + if let Form::Points { points, .. } = &object.form { points.len() } else { 0 };
                if objects.len() + own.len() == OBJECTS_MAX || details > DETAILS_MAX {
                    let most = format!("{OBJECTS_MAX} objects, with {DETAILS_MAX} points and properties");
                    return Err(element.fault(format!("a map can have at most {most}")));
                }
                own.push(Object { at: object.at + layer.offset, ..object });
            }
            grid.add(layer, &own, &tilesets)?;
            objects.extend(own.into_iter().map(|object| in_metres(object, tile, first)));
        }
        let is_of_gaps = |layer: &&Layer| ["gap", "gaps"].contains(&&*layer.element.get("name").trim().to_lowercase());
        layers.iter().filter(is_of_gaps).flat_map(Layer::tiles).for_each(|(cell, _)| grid.set(cell, Cell::Gap));

        let missing =
            Some(listed(library.missing_tilesets.iter().map(|path| shown(path)))).filter(|all| !all.is_empty());
        let missing = missing.map(|all| {
            format!("these tilesets are not there, so their tiles' own shapes and properties are unknown: {all}")
        });
        if grid.sources.is_empty() {
            let names = listed(layers.iter().map(|layer| shown(layer.element.get("name"))));
            let advice = "put `collision` in a layer's name, or name what makes walls in the option `walls`";
            let missing = missing.map(|missing| format!("; {missing}")).unwrap_or_default();
            return Err(fault(1, 1, format!("nothing makes walls, among the layers [{names}]; {advice}{missing}")));
        }
        let moved = (first != IVec2::ZERO).then(|| format!("the tile {}, {} is at x 0, z 0", first.x, first.y));
        let notes = [format!("the walls are {}", listed(grid.sources.into_iter()))]
            .into_iter()
            .chain(moved)
            .chain(missing)
            .collect();
        Ok(TiledMap { layout: grid_of(size.x as usize, grid.cells)?, objects, notes, warnings: library.warnings })
    }

    /// Whether this is one of Tiled's tilesets or templates, which in JSON can end as a map does.
    #[doc(hidden)]
    pub fn is_part_of_one(text: &str) -> bool {
        Element::read(text).is_ok_and(|root| ["tileset", "template"].contains(&&*root.name))
    }
}

fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    let more =
        Some(names.len().saturating_sub(NAMES_SHOWN_MAX)).filter(|&more| more > 0).map(|more| format!("{more} more"));
    names.take(NAMES_SHOWN_MAX).chain(more).collect::<Vec<_>>().join(", ")
}

/// In the pixels that objects are placed in.
fn tile_size(map: &Element) -> Result<Vec2, MapError> {
    if map.name != "map" {
        return Err(fault(1, 1, "this is no Tiled map"));
    }
    let size = Vec2::new(map.number("tilewidth")?, map.number("tileheight")?);
    match map.get("orientation") {
        _ if size.min_element() < 1.0 => Err(map.fault("the map's tiles have no size")),
        "orthogonal" => Ok(size),
        // Tiled measures both axes of an isometric map's objects by the height of a tile.
        "isometric" => Ok(Vec2::splat(size.y)),
        other => {
            Err(map.fault(format!("a map that is {} is not read; use an orthogonal or isometric one", shown(other))))
        }
    }
}

/// The cell of the file that becomes 0, 0, and the size. An infinite map ends with its tiles, and is moved only if it must be.
fn extent(map: &Element, layers: &[Layer]) -> Result<(IVec2, IVec2), MapError> {
    if !map.has("infinite") {
        return layers::size_of(map).map(|(width, depth)| (IVec2::ZERO, IVec2::new(width as i32, depth as i32)));
    }
    let cells = layers.iter().flat_map(Layer::tiles).map(|(cell, _)| (cell, cell + 1));
    let (low, end) =
        cells.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).ok_or_else(|| map.fault("this infinite map has no tile"))?;
    let fits = |first: &IVec2| (end - *first).max_element() as usize <= SIDE_CELLS_MAX;
    let first = [low.min(IVec2::ZERO), low].into_iter().find(fits);
    let too_large =
        || map.fault(format!("a map can be at most {SIDE_CELLS_MAX} cells wide and deep, and this is {}", end - low));
    first.map(|first| (first, end - first)).ok_or_else(too_large)
}

fn in_metres(object: Object, tile: Vec2, first: IVec2) -> TiledObject {
    let place = |local: Vec2| object.place(local) / tile - first.as_vec2();
    let shape = match object.form {
        Form::Box { corner, size, is_round } => {
            TiledShape::Box { centre: place(corner + size / 2.0), size: size / tile, degrees: object.degrees, is_round }
        }
        Form::Points { ref points, .. } => TiledShape::Points(points.iter().copied().map(place).collect()),
    };
    let Object { id, line, name, class, properties, .. } = object;
    TiledObject { id, line, name, class, shape, properties }
}
