//! The names that a checkpoint holds once each, and the parts of it that are mostly names.

use aggrod_content::Key;
use aggrod_content::internals::{Node, Trigger};

use super::pb;
use crate::format;
use crate::messages::{Decision, EntityId, Record, Value};

#[expect(clippy::disallowed_types, reason = "they are only looked up, so their order does not show")]
type Map<K> = std::collections::HashMap<K, u32, foldhash::fast::FixedState>;

#[derive(Default)]
pub(crate) struct NameTable {
    names: Vec<String>,
    by_text: Map<&'static str>,
    /// Names are interned or constant, so the same few addresses come again and again.
    by_address: Map<(usize, usize)>,
}

impl NameTable {
    /// Counts from 1. The empty name is 0.
    pub fn text(&mut self, text: impl Into<&'static str>) -> u32 {
        let text = text.into();
        if text.is_empty() {
            return 0;
        }
        *self.by_address.entry((text.as_ptr().addr(), text.len())).or_insert_with(|| {
            *self.by_text.entry(text).or_insert_with(|| {
                self.names.push(text.to_owned());
                self.names.len() as u32
            })
        })
    }

    pub fn key(&mut self, key: impl Into<Option<Key>>) -> u32 {
        key.into().map_or(0, |key| self.text(key.as_str()))
    }

    pub fn row(&mut self, version: u32, key: Key) -> Option<pb::Row> {
        Some(pb::Row { version, key: self.key(key) })
    }

    pub fn finish(self) -> Vec<String> {
        self.names
    }

    pub fn value(&mut self, name: &'static str, value: Value) -> pb::Value {
        let kind = match value {
            Value::Number(number) => pb::value::Kind::Number(number),
            Value::Flag(flag) => pb::value::Kind::Flag(flag),
            Value::Name(text) => pb::value::Kind::Text(self.key(text)),
            Value::Entity(id) => pb::value::Kind::Entity(id.to_bits()),
            Value::Point(at) => pb::value::Kind::Point(format::point(at)),
        };
        pb::Value { name: self.text(name), kind: Some(kind) }
    }

    pub fn decision(&mut self, decision: &Decision) -> pb::Word {
        let subject = if let Decision::Word(word) = decision { word.subject } else { None };
        let mut word =
            pb::Word { name: self.text(decision.name()), subject: format::bits(subject), values: Vec::new() };
        decision.visit_values(|name, value| word.values.extend(value.map(|value| self.value(name, value))));
        word
    }

    pub fn record(&mut self, Record { time, decision, reason }: &Record) -> pb::Record {
        pb::Record {
            time: *time,
            decision: Some(self.decision(decision)),
            cause: self.text(reason.cause),
            word: self.key(reason.word),
            rule: self.key(reason.rule),
            graph_line: reason.graph_line.map_or(0, Into::into),
            other: format::bits(reason.other),
            value: reason.value,
            limit: reason.limit,
        }
    }

    pub fn event(&mut self, trigger: Trigger, source: Option<EntityId>, amount: f64) -> pb::Event {
        pb::Event {
            word: self.text(trigger.on.name),
            operand: self.key(trigger.name),
            source: format::bits(source),
            amount,
            values: Vec::new(),
        }
    }

    pub fn node(&mut self, node: &Node, state: aggrod_graph::NodeState) -> pb::Node {
        let name = if let aggrod_graph::Kind::Machine(states) = &node.kind { states.get(state.state) } else { None };
        pb::Node {
            key: node.label.key,
            is_running: state.is_running,
            count: state.count,
            time: state.time,
            has_succeeded: state.result.map(|result| result == aggrod_graph::Status::Success),
            has_failed: state.has_failed,
            was_open: state.was_open,
            state: self.key(name.filter(|_| state.is_running).map(|state| state.label.text)),
            held_since: state.held_since.into_iter().map(|time| pb::node::Timer { time }).collect(),
        }
    }
}
