//! Tilesets, templates, and objects with all that they take from those.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;

use super::element::Element;
use crate::read::{Beside, MapError, fault, shown};

/// The top bits of a tile's number say how it is turned.
const FLIPPED_ACROSS: u32 = 1 << 31;
const FLIPPED_DOWN: u32 = 1 << 30;
const NUMBER: u32 = (1 << 28) - 1;
const FILES_MAX: usize = 1000;

/// An object's outline in its own pixels, before it is turned and put in its place.
#[derive(Clone)]
pub(super) enum Form {
    Box { corner: Vec2, size: Vec2, is_round: bool },
    Points { points: Rc<[Vec2]>, is_closed: bool },
}

#[derive(Clone)]
pub(super) struct Object {
    pub id: u32,
    pub line: usize,
    pub name: String,
    pub class: String,
    pub properties: BTreeMap<String, String>,
    pub at: Vec2,
    pub degrees: f32,
    pub form: Form,
    /// With its number, for how it is flipped.
    pub tile: Option<(Rc<Tile>, u32)>,
}

impl Object {
    pub fn place(&self, local: Vec2) -> Vec2 {
        let (sin, cos) = libm::sincosf(self.degrees.to_radians());
        self.at + Vec2::new(cos, sin).rotate(local)
    }
}

#[derive(Default)]
pub(super) struct Tile {
    pub class: String,
    pub properties: BTreeMap<String, String>,
    /// In pixels.
    pub size: Vec2,
    /// From Tiled's collision editor.
    pub shapes: Vec<Object>,
}

impl Tile {
    /// Where a point of its picture lies in the box that shows it, from 0 to 1 each way.
    pub fn share(&self, point: Vec2, number: u32) -> Vec2 {
        let Vec2 { x, y } = point / self.size.max(Vec2::ONE);
        Vec2::new(
            if number & FLIPPED_ACROSS == 0 { x } else { 1.0 - x },
            if number & FLIPPED_DOWN == 0 { y } else { 1.0 - y },
        )
    }
}

#[derive(Default)]
struct Tileset {
    alignment: String,
    size: Vec2,
    tiles: BTreeMap<u32, Rc<Tile>>,
}

/// Those of a map or a template, by the number of each one's first tile.
#[derive(Clone, Default)]
pub(super) struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    fn set_of(&self, number: u32) -> Option<(&Tileset, u32)> {
        self.0.range(..=number & NUMBER).next_back().map(|(first, set)| (&**set, (number & NUMBER) - first))
    }

    /// Only a tile that has a class, a property or a shape.
    pub fn tile(&self, number: u32) -> Option<&Rc<Tile>> {
        self.set_of(number).and_then(|(set, own)| set.tiles.get(&own))
    }
}

/// The files beside a map, each read once.
pub(super) struct Library<'a> {
    beside: Beside<'a>,
    is_isometric: bool,
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Rc<(Element, Tilesets)>>,
    pub missing_tilesets: Vec<String>,
    pub warnings: Vec<MapError>,
}

impl<'a> Library<'a> {
    pub fn new(beside: Beside<'a>, is_isometric: bool) -> Library<'a> {
        let (tilesets, templates, missing_tilesets, warnings) = Default::default();
        Library { beside, is_isometric, tilesets, templates, missing_tilesets, warnings }
    }

    /// `None` if it is not there. One that is damaged counts as empty, with a warning.
    fn load(&mut self, path: &str, line: usize) -> Result<Option<Element>, MapError> {
        if self.tilesets.len() + self.templates.len() >= FILES_MAX {
            return Err(fault(line, 1, format!("a map can refer to at most {FILES_MAX} tilesets and templates")));
        }
        let Some(bytes) = (self.beside)(path) else { return Ok(None) };
        let read = Element::read(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'));
        Ok(Some(read.unwrap_or_else(|error| self.left_out(path, line, error))))
    }

    fn left_out<T: Default>(&mut self, path: &str, line: usize, error: MapError) -> T {
        self.warnings.push(fault(line, 1, format!("{} is left out; in it, {error}", shown(path))));
        T::default()
    }

    /// `folder` leads from the map to the file that has them.
    pub fn tilesets(&mut self, holder: &Element, folder: &str) -> Result<Tilesets, MapError> {
        let mut all = Tilesets::default();
        for element in holder.all("tileset") {
            let path = format!("{folder}{}", element.get("source"));
            let set = match self.tilesets.get(&path) {
                _ if element.get("source").is_empty() => self.tileset(element)?.into(),
                Some(set) => set.clone(),
                None => {
                    let file = self.load(&path, element.line)?;
                    self.missing_tilesets.extend(file.is_none().then(|| path.clone()));
                    let set = self.tileset(&file.unwrap_or_default());
                    let set = Rc::new(set.unwrap_or_else(|error| self.left_out(&path, element.line, error)));
                    self.tilesets.entry(path).or_insert(set).clone()
                }
            };
            all.0.insert(element.id("firstgid"), set);
        }
        Ok(all)
    }

    fn tileset(&self, element: &Element) -> Result<Tileset, MapError> {
        let size = Vec2::new(element.number("tilewidth")?, element.number("tileheight")?);
        let tile = |tile: &Element| {
            let own = match tile.all("image").next() {
                Some(image) => Vec2::new(image.number("width")?, image.number("height")?),
                None => Vec2::new(tile.number("imagewidth")?, tile.number("imageheight")?),
            };
            let shapes = tile.all("objectgroup").flat_map(|group| group.all("object"));
            let shapes = shapes.map(|shape| self.resolve(shape, &Default::default(), &Tilesets::default()));
            let (class, properties) = (tile.class().to_owned(), tile.properties()?);
            let size = if own == Vec2::ZERO { size } else { own };
            Ok((tile.id("id"), Tile { class, properties, size, shapes: shapes.collect::<Result<_, _>>()? }.into()))
        };
        let tiles = element.all("tile").map(tile).collect::<Result<_, MapError>>()?;
        Ok(Tileset { alignment: element.get("objectalignment").to_owned(), size, tiles })
    }

    pub fn object(&mut self, element: &Element, tilesets: &Tilesets) -> Result<Object, MapError> {
        let path = element.get("template");
        if !path.is_empty() && !self.templates.contains_key(path) {
            let file = self.load(path, element.line)?;
            if file.is_none() {
                let message =
                    format!("the template {} is not there, so its objects have only what the map says", shown(path));
                self.warnings.push(element.fault(message));
            }
            let (file, folder) = (file.unwrap_or_default(), &path[..path.rfind('/').map_or(0, |at| at + 1)]);
            let template = (file.all("object").next().cloned().unwrap_or_default(), self.tilesets(&file, folder)?);
            self.templates.insert(path.to_owned(), template.into());
        }
        self.resolve(element, &self.templates.get(path).cloned().unwrap_or_default(), tilesets)
    }

    /// What an object does not say comes from its template, and then from its tile.
    fn resolve(
        &self,
        own: &Element,
        (template, its_tilesets): &(Element, Tilesets),
        tilesets: &Tilesets,
    ) -> Result<Object, MapError> {
        let holder = |attribute: &str| if own.attributes.contains_key(attribute) { own } else { template };
        let number = |attribute: &str| holder(attribute).number(attribute).map_err(|error| own.fault(error.message));
        let (gid, tilesets) = (holder("gid").id("gid"), if own.id("gid") == 0 { its_tilesets } else { tilesets });
        let (tile, set) = (tilesets.tile(gid).filter(|_| gid != 0), tilesets.set_of(gid).filter(|_| gid != 0));
        let mut properties = tile.map(|tile| tile.properties.clone()).unwrap_or_default();
        properties.extend(template.properties()?.into_iter().chain(own.properties()?));
        let classes = [own.class(), template.class(), tile.map_or("", |tile| &tile.class)];
        let mut size = Vec2::new(number("width")?, number("height")?);
        if let Some((set, _)) = set.filter(|_| size == Vec2::ZERO) {
            size = tile.map_or(set.size, |tile| tile.size);
        }
        let has_form =
            |element: &&Element| ["polygon", "polyline", "ellipse", "point"].iter().any(|form| element.has(form));
        let shaped = [own, template].into_iter().find(has_form).unwrap_or(own);
        let form = if shaped.has("polygon") || shaped.has("polyline") {
            Form::Points { points: points_of(shaped)?, is_closed: shaped.has("polygon") }
        } else {
            let anchor = if gid == 0 { Vec2::ZERO } else { self.anchor(set.map_or("", |(set, _)| &set.alignment)) };
            let size = if shaped.has("point") || own.has("text") { Vec2::ZERO } else { size };
            Form::Box { corner: -anchor * size, size, is_round: shaped.has("ellipse") }
        };
        Ok(Object {
            id: own.id("id"),
            line: own.line,
            name: holder("name").get("name").to_owned(),
            class: classes.into_iter().find(|class| !class.is_empty()).unwrap_or_default().to_owned(),
            properties,
            at: Vec2::new(own.number("x")?, own.number("y")?),
            degrees: number("rotation")?,
            form,
            tile: tile.map(|tile| (tile.clone(), gid)),
        })
    }

    /// The point of its picture by which an object that shows a tile is placed.
    fn anchor(&self, alignment: &str) -> Vec2 {
        let usual = if self.is_isometric { "bottom" } else { "bottomleft" };
        let alignment = if matches!(alignment, "" | "unspecified") { usual } else { alignment };
        let share = |low, high| 0.5 + 0.5 * (f32::from(alignment.contains(high)) - f32::from(alignment.contains(low)));
        Vec2::new(share("left", "right"), share("top", "bottom"))
    }
}

fn points_of(object: &Element) -> Result<Rc<[Vec2]>, MapError> {
    let pairs =
        object.all("polygon").chain(object.all("polyline")).flat_map(|line| line.get("points").split_whitespace());
    let written = pairs.map(|pair| pair.split_once(',').unwrap_or((pair, "")));
    let listed = object.all("vertex").map(|vertex| (vertex.get("x"), vertex.get("y")));
    written.chain(listed).map(|(x, y)| Ok(Vec2::new(object.parse(x)?, object.parse(y)?))).collect()
}
