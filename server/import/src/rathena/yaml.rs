//! YAML as text that knows its line. Unlike a graph, a database may repeat a key, of which the first counts, and use aliases.

use std::collections::BTreeMap;
use std::rc::Rc;

use granit_parser::{Event, Parser};

const DEPTH_MAX: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub line: usize,
    data: Rc<Data>,
    /// With what its aliases stand for.
    depth: usize,
}

#[derive(Debug)]
enum Data {
    Text(String),
    List(Vec<Node>),
    /// Keys and values in turn.
    Map(Vec<Node>),
}

impl Node {
    /// A fault comes with its line.
    pub fn read(text: &str) -> Result<Option<Node>, (usize, String)> {
        let (mut open, mut anchors) = (Vec::<(usize, bool, usize, Vec<Node>)>::new(), BTreeMap::new());
        for item in Parser::new_from_str(text) {
            let (event, span) =
                item.map_err(|error| (error.marker().line(), format!("this is not YAML: {}", error.info())))?;
            let line = span.start.line();
            let (node, anchor) = match event {
                Event::Scalar { value, anchor_id, .. } => {
                    (Node { line, data: Data::Text(value.trim().to_owned()).into(), depth: 0 }, anchor_id)
                }
                Event::Alias { anchor_id, .. } => (
                    anchors.get(&anchor_id).cloned().ok_or((line, "this alias stands for what holds it".to_owned()))?,
                    0,
                ),
                Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                    open.push((line, matches!(event, Event::MappingStart { .. }), anchor_id, Vec::new()));
                    continue;
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    let Some((line, is_map, anchor, items)) = open.pop() else { continue };
                    let depth = 1 + items.iter().map(|item| item.depth).max().unwrap_or(0);
                    (
                        Node { line, data: if is_map { Data::Map(items) } else { Data::List(items) }.into(), depth },
                        anchor,
                    )
                }
                _ => continue,
            };
            if node.depth > DEPTH_MAX {
                return Err((node.line, format!("this nests over {DEPTH_MAX} deep")));
            }
            anchors.extend((anchor != 0).then(|| (anchor, node.clone())));
            match open.last_mut() {
                Some((.., items)) => items.push(node),
                None => return Ok(Some(node)),
            }
        }
        Ok(None)
    }

    pub fn text(&self) -> Option<&str> {
        if let Data::Text(text) = &*self.data { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Node] {
        if let Data::List(items) = &*self.data { items } else { &[] }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Node)> {
        let items = if let Data::Map(items) = &*self.data { &items[..] } else { &[] };
        items.as_chunks().0.iter().filter_map(|[key, value]| Some((key.text()?, value)))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().find(|&(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    pub fn number(&self) -> Option<i64> {
        let text = self.text()?;
        let number = text.strip_prefix("0x").map_or(text.parse(), |hex| i64::from_str_radix(hex, 16)).ok()?;
        (number.unsigned_abs() <= u32::MAX.into()).then_some(number)
    }

    pub fn is_true(&self) -> bool {
        self.text().is_some_and(|text| text.eq_ignore_ascii_case("true"))
    }
}
