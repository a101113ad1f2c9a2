//! Tiled maps: a grid from the collision layers, and the objects for the caller to give a meaning.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io::{Cursor, Read};
use std::path::Path;

use glam::Vec2;
use tiled::{Layer, LayerType, ObjectShape, Orientation, PropertyValue};

use super::{MapError, fault, grid_of, shown, tmx};
use crate::layout::{Cell, Layout};

/// Tile layers by name, in any case, and what any tile in them makes a cell. Later ones win.
const LAYERS: [(&[&str], Cell); 2] = [(&["collision", "collisions"], Cell::Wall), (&["gap", "gaps"], Cell::Gap)];
const MAP_NAME: &str = "map.tmx";
/// Only whether a cell has a tile matters, so this stands in for every tileset file.
const ANY_TILESET: &str = r#"<tileset name="any" tilewidth="1" tileheight="1" tilecount="0" columns="0"></tileset>"#;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TiledMap {
    pub layout: Layout,
    pub objects: Vec<TiledObject>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TiledObject {
    pub id: u32,
    /// Where it is in the file.
    pub line: usize,
    pub name: String,
    /// Its class, which older versions of Tiled call its type; or else that of its tile, in an embedded tileset.
    pub class: String,
    pub shape: TiledShape,
    /// A reference to another object is that object's id.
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
    /// Reads a `.tmx` file. Its tilesets and images are not needed.
    pub fn read(text: &str) -> Result<TiledMap, MapError> {
        let (lines, inside_map) = tmx::survey(text)?;
        // The library drops a tile that belongs to no tileset, which would turn a wall into floor.
        let (head, rest) = text.split_at_checked(inside_map).unwrap_or((text, ""));
        let text = &*[head, r#"<tileset firstgid="1" source="any"/>"#, rest].concat();
        // It also refuses a colour that is not set.
        let text = &*text.replace(r#" type="color""#, r#" type="string""#);
        let open = |path: &Path| {
            let file = if path == Path::new(MAP_NAME) { text } else { ANY_TILESET };
            Ok::<Box<dyn Read>, Infallible>(Box::new(Cursor::new(file)))
        };
        let map = tiled::Loader::with_reader(open).load_tmx_map(MAP_NAME);
        let map = map.map_err(|error| fault(1, 1, format!("this is no sound Tiled map: {error}")))?;
        let tile = match map.orientation {
            _ if map.tile_width == 0 || map.tile_height == 0 => {
                return Err(fault(1, 1, "the map's tiles have no size"));
            }
            Orientation::Orthogonal => Vec2::new(map.tile_width as f32, map.tile_height as f32),
            // Tiled measures both axes of an isometric map's objects by the height of a tile.
            Orientation::Isometric => Vec2::splat(map.tile_height as f32),
            other => return Err(fault(1, 1, format!("a {other} map is not read; use an orthogonal or isometric one"))),
        };
        let mut layers = Vec::new();
        flatten(map.layers(), Vec2::ZERO, &mut layers);
        let mut objects = Vec::new();
        for (layer, offset) in &layers {
            let found = layer.as_object_layer().into_iter().flat_map(|layer| layer.objects());
            objects.extend(found.map(|object| read_object(&object, *offset, tile, &lines)));
        }
        Ok(TiledMap { layout: read_cells(&map, &layers)?, objects })
    }
}

/// Every layer, those in groups too, with its offset in pixels.
fn flatten<'a>(layers: impl Iterator<Item = Layer<'a>>, offset: Vec2, all: &mut Vec<(Layer<'a>, Vec2)>) {
    for layer in layers {
        let offset = offset + Vec2::new(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => flatten(group.layers(), offset, all),
            _ => all.push((layer, offset)),
        }
    }
}

fn read_cells(map: &tiled::Map, layers: &[(Layer, Vec2)]) -> Result<Layout, MapError> {
    let tile_layers = || layers.iter().filter_map(|(layer, _)| Some((layer, layer.as_tile_layer()?)));
    let named = |names: &'static [&str]| {
        tile_layers().filter(move |(layer, _)| names.contains(&&*layer.name.trim().to_lowercase()))
    };
    if named(LAYERS[0].0).next().is_none() {
        let names: Vec<_> = tile_layers().take(10).map(|(layer, _)| shown(&layer.name)).collect();
        return Err(fault(1, 1, format!("no tile layer is called Collision, among [{}]", names.join(", "))));
    }
    let width = map.width as usize;
    let mut cells = vec![Cell::Floor; width * map.height as usize];
    for (names, kind) in LAYERS {
        for (_, layer) in named(names) {
            let painted = cells
                .iter_mut()
                .enumerate()
                .filter(|(at, _)| layer.get_tile((at % width) as i32, (at / width) as i32).is_some());
            painted.for_each(|(_, cell)| *cell = kind);
        }
    }
    grid_of(width, cells)
}

fn read_object(object: &tiled::Object, offset: Vec2, tile: Vec2, lines: &BTreeMap<u32, usize>) -> TiledObject {
    let (sin, cos) = libm::sincosf(object.rotation.to_radians());
    let place = |local: Vec2| (offset + Vec2::new(object.x, object.y) + Vec2::new(cos, sin).rotate(local)) / tile;
    let boxed = |width: f32, height: f32, is_round| {
        // An object that shows a tile hangs from its bottom corner, and any other from its top.
        let middle = Vec2::new(width, if object.tile_data().is_some() { -height } else { height }) / 2.0;
        TiledShape::Box {
            centre: place(middle),
            size: Vec2::new(width, height) / tile,
            degrees: object.rotation,
            is_round,
        }
    };
    let shape = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Capsule { width, height } => boxed(width, height, false),
        ObjectShape::Ellipse { width, height } => boxed(width, height, true),
        ObjectShape::Polyline { ref points } | ObjectShape::Polygon { ref points } => {
            TiledShape::Points(points.iter().map(|&point| place(point.into())).collect())
        }
        _ => boxed(0.0, 0.0, false),
    };
    TiledObject {
        id: object.id(),
        line: lines.get(&object.id()).copied().unwrap_or(1),
        name: object.name.clone(),
        class: Some(object.user_type.clone())
            .filter(|class| !class.is_empty())
            .or_else(|| Some(object.get_tile()?.get_tile()?.user_type.clone()))
            .unwrap_or_default(),
        shape,
        properties: object
            .properties
            .iter()
            .filter_map(|(name, value)| Some((name.clone(), text_of(value)?)))
            .collect(),
    }
}

fn text_of(value: &PropertyValue) -> Option<String> {
    match value {
        PropertyValue::BoolValue(flag) => Some(flag.to_string()),
        PropertyValue::FloatValue(number) => Some(number.to_string()),
        PropertyValue::IntValue(number) => Some(number.to_string()),
        PropertyValue::ObjectValue(id) => (*id != 0).then(|| id.to_string()),
        PropertyValue::StringValue(text) => Some(text.clone()),
        _ => None,
    }
}
