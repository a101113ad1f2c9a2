//! A file of Tiled, in XML or JSON, as one kind of tree with the names that XML has.
//!
//! The `tiled` crate reads no JSON, names no line, inflates without limit, and refuses a map whose template is missing.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::{fmt, io};

use quick_xml::events::{BytesStart, Event};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::read::{MapError, fault, shown};

const DEPTH_MAX: usize = 32;
const ELEMENTS_MAX: usize = 2_000_000;
/// A key of JSON, and what XML calls each thing under it. A layer's `type` then says which kind it is.
const NAMES: [(&str, &str); 8] = [
    ("layers", "layer"),
    ("objects", "object"),
    ("tilesets", "tileset"),
    ("tiles", "tile"),
    ("chunks", "chunk"),
    ("properties", "property"),
    ("polygon", "vertex"),
    ("polyline", "vertex"),
];

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub line: usize,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
    /// Tiles that are written as a list of numbers, or as an element each.
    pub numbers: Vec<u32>,
}

impl Element {
    pub fn read(text: &str) -> Result<Element, MapError> {
        if text.trim_start().starts_with('{') { from_json(text) } else { from_xml(text) }
    }

    pub fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", String::as_str)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Whether it has this child or, as JSON writes that, this flag.
    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some() || matches!(self.get(name), "1" | "true")
    }

    pub fn fault(&self, message: impl Into<String>) -> MapError {
        fault(self.line, 1, message)
    }

    /// 0 if it is left out.
    pub fn number(&self, attribute: &str) -> Result<f32, MapError> {
        match self.get(attribute) {
            "" => Ok(0.0),
            text => self.parse(text),
        }
    }

    pub fn parse(&self, text: &str) -> Result<f32, MapError> {
        let number = text.parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| self.fault(format!("{} is not a number", shown(text))))
    }

    pub fn id(&self, attribute: &str) -> u32 {
        self.get(attribute).parse().unwrap_or(0)
    }

    /// Older versions of Tiled call it `type`, and so does JSON.
    pub fn class(&self) -> &str {
        Some(self.get("class")).filter(|class| !class.is_empty()).unwrap_or(self.get("type"))
    }

    /// A reference to another object is that object's id.
    pub fn properties(&self) -> Result<BTreeMap<String, String>, MapError> {
        let mut all = BTreeMap::new();
        for property in self.all("properties").flat_map(|list| &list.children).chain(self.all("property")) {
            // Before version 1.2, JSON had one map of names to values.
            if ["name", "value"].iter().all(|key| !property.attributes.contains_key(*key)) {
                all.extend(property.attributes.clone());
                continue;
            }
            let (kind, value) = (property.get("type"), property.attributes.get("value").unwrap_or(&property.text));
            let fits = match kind {
                "int" => value.parse::<i64>().is_ok(),
                "object" => value.parse::<u32>().is_ok(),
                "float" => value.parse::<f32>().is_ok(),
                "bool" => value.parse::<bool>().is_ok(),
                _ => true,
            };
            if !fits {
                return Err(property.fault(format!("{} is no {kind}", shown(value))));
            }
            if kind != "class" && (kind, &**value) != ("object", "0") {
                all.insert(property.get("name").to_owned(), value.clone());
            }
        }
        Ok(all)
    }
}

fn check_size(depth: usize, elements: usize) -> Result<(), String> {
    match () {
        () if depth > DEPTH_MAX => Err(format!("this nests over {DEPTH_MAX} deep")),
        () if elements > ELEMENTS_MAX => {
            Err(format!("a file can have at most {ELEMENTS_MAX} layers, objects and properties"))
        }
        () => Ok(()),
    }
}

fn from_xml(text: &str) -> Result<Element, MapError> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.expand_empty_elements(true);
    let (mut open, mut line, mut elements) = (Vec::<Element>::new(), 1, 0);
    loop {
        let start = reader.buffer_position();
        let not_xml =
            move |error: quick_xml::Error| fault(line, 1, format!("this is not XML, or is cut short: {error}"));
        match (reader.read_event().map_err(not_xml)?, open.last_mut()) {
            (Event::Start(tag), _) => {
                check_size(open.len() + 1, elements).map_err(|message| fault(line, 1, message))?;
                open.push(element_of(&tag, line).map_err(not_xml)?);
            }
            (Event::Text(text), Some(outer)) => outer.text += &text.unescape().map_err(not_xml)?,
            (Event::CData(text), Some(outer)) => outer.text += &String::from_utf8_lossy(&text),
            (Event::End(_), _) => match (open.pop().unwrap_or_default(), open.last_mut()) {
                (tile, Some(outer)) if tile.name == "tile" && outer.name != "tileset" => {
                    outer.numbers.push(tile.id("gid"))
                }
                (element, Some(outer)) => {
                    elements += 1;
                    outer.children.push(element);
                }
                (root, None) => return Ok(root),
            },
            (Event::Eof, Some(_)) => return Err(fault(line, 1, "the file ends before the map does")),
            (Event::Eof, None) => return Ok(Element::default()),
            _ => {}
        }
        let passed = text.as_bytes().get(start..reader.buffer_position()).unwrap_or_default();
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
    }
}

fn element_of(tag: &BytesStart, line: usize) -> quick_xml::Result<Element> {
    let mut element = Element { name: String::from_utf8_lossy(tag.name().as_ref()).into(), line, ..Element::default() };
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        element
            .attributes
            .insert(String::from_utf8_lossy(attribute.key.as_ref()).into(), attribute.unescape_value()?.into());
    }
    Ok(element)
}

fn from_json(text: &str) -> Result<Element, MapError> {
    let (line, elements, mut holder) = (Cell::new(1), Cell::new(0), Element::default());
    let mut reader = serde_json::Deserializer::from_reader(Counted { rest: text.as_bytes(), line: &line });
    let value = Value { key: "map", outer: &mut holder, is_listed: false, depth: 1, line: &line, elements: &elements };
    value.deserialize(&mut reader).and_then(|()| reader.end()).map_err(|error| {
        fault(error.line().max(1), error.column().max(1), format!("this is no sound JSON, or is cut short: {error}"))
    })?;
    let mut root = holder.children.pop().unwrap_or_default();
    root.name = match root.get("type") {
        "" if root.attributes.contains_key("orientation") => "map".to_owned(),
        "" if root.attributes.contains_key("tilewidth") => "tileset".to_owned(),
        kind => kind.to_owned(),
    };
    Ok(root)
}

/// The parser takes a byte at a time, so this knows the line that it is on.
struct Counted<'a> {
    rest: &'a [u8],
    line: &'a Cell<usize>,
}

impl io::Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.rest.read(buffer)?;
        self.line.set(self.line.get() + buffer[..count].iter().filter(|&&byte| byte == b'\n').count());
        Ok(count)
    }
}

/// Adds the value of one key to the element that has it.
struct Value<'a> {
    key: &'a str,
    outer: &'a mut Element,
    is_listed: bool,
    depth: usize,
    line: &'a Cell<usize>,
    elements: &'a Cell<usize>,
}

impl Value<'_> {
    fn set<E>(self, text: impl ToString) -> Result<(), E> {
        match self.key {
            "data" => self.outer.text = text.to_string(),
            key => _ = self.outer.attributes.insert(key.to_owned(), text.to_string()),
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a tile's number")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, flag: bool) -> Result<(), E> {
        self.set(flag)
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.set(number)
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.set(number)
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.set(text)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        if !(self.is_listed && self.key == "data") {
            return self.set(number);
        }
        self.outer.numbers.push(number.try_into().map_err(|_| E::custom(format!("{number} is no tile")))?);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(Value { outer: &mut *self.outer, is_listed: true, ..self })?.is_some() {}
        if self.key.starts_with("poly") { self.set(true) } else { Ok(()) }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.elements.set(self.elements.get() + 1);
        check_size(self.depth, self.elements.get()).map_err(de::Error::custom)?;
        let name = NAMES.iter().find(|(key, _)| *key == self.key).map_or(self.key, |(_, name)| name);
        let mut element = Element { name: name.to_owned(), line: self.line.get(), ..Element::default() };
        while let Some(key) = entries.next_key::<String>()? {
            entries.next_value_seed(Value {
                key: &key,
                outer: &mut element,
                is_listed: false,
                depth: self.depth + 1,
                ..self
            })?;
        }
        if self.key == "layers" {
            element.name = element.attributes.remove("type").filter(|kind| kind != "tilelayer").unwrap_or(element.name);
        }
        self.outer.children.push(element);
        Ok(())
    }
}
