//! YAML as text, lists and maps that know their place. Scalars stay text, for the cell readers to type.

use granit_parser::{Event, Marker, Parser, ScalarStyle};

use crate::problem::quoted;

const BYTES_MAX: usize = 256 << 10;
const DEPTH_MAX: usize = 64;

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
pub(crate) struct Yaml {
    pub data: Data,
    pub spot: Spot,
}

#[derive(Debug)]
pub(crate) enum Data {
    Nothing,
    Text(String),
    List(Vec<Yaml>),
    Map(Vec<Entry>),
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub key: String,
    pub spot: Spot,
    pub value: Yaml,
}

type Fault = (Spot, String);

fn spot_of(marker: &Marker) -> Spot {
    Spot { line: marker.line(), column: marker.col() + 1 }
}

impl Yaml {
    pub fn read(text: &str) -> Result<Yaml, Fault> {
        let start = Spot { line: 1, column: 1 };
        if text.len() > BYTES_MAX {
            return Err((start, format!("a graph can be at most {} KiB", BYTES_MAX >> 10)));
        }
        let (mut open, mut root) = (Vec::<(Spot, bool, Vec<Yaml>)>::new(), None);
        for item in Parser::new_from_str(text) {
            let (event, span) =
                item.map_err(|error| (spot_of(error.marker()), format!("this is not YAML: {}", error.info())))?;
            let spot = spot_of(&span.start);
            let whole = match event {
                // YAML would read `if: ! sees_enemy` as a tag, and drop it.
                Event::Scalar { tag: Some(_), .. }
                | Event::SequenceStart { tag: Some(_), .. }
                | Event::MappingStart { tag: Some(_), .. } => {
                    return Err((spot, "a value cannot start with `!`; for the opposite, write `not`".into()));
                }
                Event::Alias { .. } => {
                    return Err((spot, "aliases are not read; make it a graph, and `use` that".into()));
                }
                Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. }
                    if ["", "~", "null"].contains(&&*value) =>
                {
                    Yaml { data: Data::Nothing, spot }
                }
                Event::Scalar { value, .. } => Yaml { data: Data::Text(value.trim().to_owned()), spot },
                Event::SequenceStart { .. } | Event::MappingStart { .. } if open.len() == DEPTH_MAX => {
                    return Err((spot, format!("this nests over {DEPTH_MAX} deep")));
                }
                Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                    open.push((spot, matches!(event, Event::MappingStart { .. }), Vec::new()));
                    continue;
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => match open.pop() {
                    Some((spot, true, items)) => Yaml { data: Data::Map(entries_of(items)?), spot },
                    Some((spot, false, items)) => Yaml { data: Data::List(items), spot },
                    None => continue,
                },
                _ => continue,
            };
            match open.last_mut() {
                Some((.., items)) => items.push(whole),
                None if root.is_some() && matches!(whole.data, Data::Nothing) => {}
                None if root.is_some() => {
                    return Err((whole.spot, "a file holds one graph, and this is a second".into()));
                }
                None => root = Some(whole),
            }
        }
        root.ok_or((start, "the graph is empty".into()))
    }

    pub fn entries(&self) -> &[Entry] {
        if let Data::Map(entries) = &self.data { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Yaml> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    /// One value stands for a list of it alone.
    pub fn items(&self) -> &[Yaml] {
        match &self.data {
            Data::List(items) => items,
            Data::Nothing => &[],
            _ => std::slice::from_ref(self),
        }
    }
}

/// From keys and values in turn.
fn entries_of(items: Vec<Yaml>) -> Result<Vec<Entry>, Fault> {
    let (mut entries, mut items, mut keys) = (Vec::new(), items.into_iter(), std::collections::BTreeSet::new());
    while let Some((Yaml { data, spot }, mut value)) = items.next().zip(items.next()) {
        let Data::Text(key) = data else { return Err((spot, "a key must be a word".into())) };
        if !keys.insert(key.clone()) {
            return Err((spot, format!("{} is here twice", quoted(&key))));
        }
        if matches!(value.data, Data::Nothing) {
            value.spot = spot;
        }
        entries.push(Entry { key, spot, value });
    }
    Ok(entries)
}
