//! Events as a scenario names them.

use aggrod_content::internals::VERBS;
use aggrod_content::{Key, Line, Millis};
use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_sim::{Contribution, EntityId, Kill, PlayerId, Time, Value, Word, Zone};
use glam::Vec3;

use super::cast::Cast;

/// What every decision has.
const DECISION_FIELDS: &[&str] = &["reason", "rule", "in_graph", "other", "value", "limit", "line", "named"];

/// Each event that is no decision, and its fields beyond `who`.
const EVENTS: [(&str, &[&str]); 17] = [
    ("emoted", &["emote"]),
    ("spawn", &["x", "y", "z"]),
    ("remove", &["why"]),
    ("move", &["x", "y", "z", "speed", "motion"]),
    ("stop", &["x", "y", "z"]),
    ("teleported", &["x", "y", "z"]),
    ("swing", &["skill", "target", "motion", "wind_up", "recovery", "x", "y", "z", "radius"]),
    ("interrupt", &[]),
    ("hit", &["target", "skill", "outcome", "amount", "hp", "motion"]),
    ("heal", &["target", "amount", "hp"]),
    ("status", &["status", "duration", "motion", "stacks"]),
    ("turned", &["facing"]),
    ("resource", &["resource", "amount"]),
    ("kill", &["credit", "tagged_by", "encounter", "win"]),
    ("contribution", &["target", "damage", "healing"]),
    ("status_end", &["status"]),
    ("death", &["killer", "credit", "motion", "duration"]),
];

/// Every event that a scenario can name, with its fields beyond `who`.
pub(super) fn events() -> Vec<(&'static str, Vec<&'static str>)> {
    let built_in = Decision::BUILT_IN.iter().map(|&(name, values)| (name, values.to_vec()));
    let said = |says: &'static str| says.split(['{', '}']).skip(1).step_by(2).filter(|&name| name != "subject");
    let words = VERBS.iter().filter_map(|verb| {
        Some((verb.name, verb.parameters.iter().map(|parameter| parameter.name).chain(said(verb.says?)).collect()))
    });
    let words = words.chain(Word::OF_NO_VERB.map(|(name, says)| (name, said(says).collect())));
    let decisions =
        built_in.chain(words).map(|(name, values): (_, Vec<_>)| (name, [&values, DECISION_FIELDS].concat()));
    let others = EVENTS.into_iter().chain(EventKind::WORDS).map(|(name, fields)| (name, fields.to_vec()));
    let spell_out = |field| if field == "to" { vec!["x", "y", "z"] } else { vec![field] };
    decisions.chain(others).map(|(name, fields)| (name, fields.into_iter().flat_map(spell_out).collect())).collect()
}

#[derive(Clone, Debug)]
pub(super) enum Field {
    Entity(Option<EntityId>),
    Text(String),
    Number(f64),
}

type Fields = Vec<(&'static str, Field)>;

#[derive(Debug)]
pub(super) struct Entry {
    pub time: Time,
    pub event: &'static str,
    pub fields: Fields,
    source: Option<Event>,
}

fn entity(id: impl Into<Option<EntityId>>) -> Field {
    Field::Entity(id.into())
}

fn text(word: impl ToString) -> Field {
    Field::Text(word.to_string())
}

fn maybe(key: Option<Key>) -> Field {
    key.map_or(text("none"), text)
}

fn number(number: impl Into<f64>) -> Field {
    Field::Number(number.into())
}

fn seconds(length: Millis) -> Field {
    number(f64::from(length.0) / 1000.0)
}

fn place(point: Vec3) -> Fields {
    vec![("x", number(point.x)), ("y", number(point.y)), ("z", number(point.z))]
}

impl Entry {
    pub fn of(event: &Event, time: Time) -> Option<Entry> {
        let (mut who, subject) = (Some(event.entity), event.entity);
        let (name, mut fields) = match event.kind {
            EventKind::Renewed | EventKind::Stance(_) => return None,
            EventKind::Spawned { position, .. } => ("spawn", place(position)),
            EventKind::Removed(why) => ("remove", vec![("why", text(why))]),
            EventKind::Moved(ref route) => {
                let gait = vec![("speed", number(route.speed)), ("motion", text(route.motion))];
                ("move", [place(*route.points().last()?), gait].concat())
            }
            EventKind::Stopped { position } => ("stop", place(position)),
            EventKind::Teleported { position } => ("teleported", place(position)),
            EventKind::Emoted { emote } => ("emoted", vec![("emote", text(emote))]),
            EventKind::Swung { skill, target, motion, wind_up, recovery, area } => {
                let mut timing = vec![("wind_up", seconds(wind_up)), ("recovery", seconds(recovery))];
                timing.extend(
                    area.into_iter()
                        .flat_map(|(centre, radius)| [place(centre), vec![("radius", number(radius))]].concat()),
                );
                (
                    "swing",
                    [vec![("skill", text(skill)), ("target", entity(target)), ("motion", text(motion))], timing]
                        .concat(),
                )
            }
            EventKind::Turned { facing, .. } => ("turned", vec![("facing", number(facing))]),
            EventKind::Resource(bar) => ("resource", vec![("resource", text(bar.id)), ("amount", number(bar.value))]),
            EventKind::Word(ref word) => (word.name.as_str(), fields_of(&Decision::Word(word.clone())).split_off(1)),
            EventKind::Interrupted => ("interrupt", Vec::new()),
            EventKind::Hit { source, skill, outcome, damage, hp, motion, .. } => {
                who = source;
                let result = vec![
                    ("outcome", text(outcome)),
                    ("amount", number(damage)),
                    ("hp", number(hp)),
                    ("motion", maybe(motion)),
                ];
                ("hit", [vec![("target", entity(subject)), ("skill", text(skill))], result].concat())
            }
            EventKind::Healed { source, amount, hp } => {
                who = source;
                ("heal", vec![("target", entity(subject)), ("amount", number(amount)), ("hp", number(hp))])
            }
            EventKind::StatusGained { status, duration, motion } => (
                "status",
                vec![
                    ("status", text(status.id)),
                    ("duration", seconds(duration)),
                    ("motion", maybe(motion)),
                    ("stacks", number(status.stacks)),
                ],
            ),
            EventKind::StatusLost { status } => ("status_end", vec![("status", text(status))]),
            EventKind::Died { killer, credit, motion, corpse } => (
                "death",
                vec![
                    ("killer", entity(killer)),
                    ("credit", entity(credit)),
                    ("motion", text(motion)),
                    ("duration", seconds(corpse)),
                ],
            ),
            EventKind::Decided { ref decision, reason, line } => {
                let (graph, rule) = if reason.graph_line.is_some() { (reason.rule, None) } else { (None, reason.rule) };
                let why = vec![
                    ("reason", text(reason.cause)),
                    ("rule", maybe(rule)),
                    ("in_graph", maybe(graph)),
                    ("other", entity(reason.other)),
                ];
                let values = vec![
                    ("value", number(reason.value)),
                    ("limit", number(reason.limit)),
                    ("line", maybe(line.map(|line| line.id))),
                    ("named", entity(line.and_then(|line| EntityId::from_bits(line.named)))),
                ];
                (decision.name(), [fields_of(decision), why, values].concat())
            }
        };
        fields.insert(0, ("who", entity(who)));
        Some(Entry { time, event: name, fields, source: Some(event.clone()) })
    }

    /// What goes to the ledger: the kill, and what each player did for it.
    pub fn of_kill(kill: &Kill, zone: &Zone) -> Vec<Entry> {
        let player = |player: Option<PlayerId>| entity(player.and_then(|player| zone.body_of(player)));
        let entry = |event, fields| Entry { time: zone.now(), event, fields, source: None };
        let tagger = kill.contributions.iter().find(|own| own.has_tagged).map(|own| own.player);
        let whole = vec![
            ("who", entity(kill.entity)),
            ("credit", player(kill.credit)),
            ("tagged_by", player(tagger)),
            ("encounter", maybe(kill.encounter)),
            ("win", number(kill.is_win)),
        ];
        let part = |own: &Contribution| {
            vec![
                ("who", player(Some(own.player))),
                ("target", entity(kill.entity)),
                ("damage", number(own.damage as f64)),
                ("healing", number(own.healing as f64)),
            ]
        };
        [entry("kill", whole)]
            .into_iter()
            .chain(kill.contributions.iter().map(|own| entry("contribution", part(own))))
            .collect()
    }

    pub fn entity(&self, name: &str) -> Option<EntityId> {
        self.fields
            .iter()
            .find_map(|(own, field)| if let Field::Entity(id) = field { id.filter(|_| *own == name) } else { None })
    }

    /// In the words that an expectation would use, and for a decision in plain words too.
    pub fn describe(&self, cast: &Cast) -> String {
        let show = |field: &Field| match field {
            Field::Entity(id) => id.map_or("none".to_owned(), |id| cast.label(id)),
            Field::Text(text) => text.clone(),
            Field::Number(number) => ((number * 100.0).round() / 100.0).to_string(),
        };
        let source = self.source.as_ref().map(|event| &event.kind);
        let (decided, details) = (matches!(source, Some(EventKind::Decided { .. })), self.fields[1..].iter());
        let details = details.filter(|(name, _)| !decided || *name == "reason" || !DECISION_FIELDS.contains(name));
        // On a grid every height is 0, and says nothing.
        let details = details.filter(|(name, field)| *name != "y" || !matches!(field, Field::Number(0.0)));
        let details: String = details.map(|(name, field)| format!(" {name}={}", show(field))).collect();
        let words = match source {
            Some(EventKind::Decided { reason, line, .. }) => {
                let name = |line: Line| EntityId::from_bits(line.named).map_or(String::new(), |id| cast.label(id));
                let line = line
                    .map_or(String::new(), |line| format!(", saying {:?}", line.text.replace("{name}", &name(line))));
                format!(": {}{line}", reason.describe(|id| cast.label(id)))
            }
            _ => String::new(),
        };
        format!("{} {}{details}{words}", show(&self.fields[0].1), self.event)
    }
}

fn fields_of(decision: &Decision) -> Fields {
    let mut fields =
        if let Decision::Word(word) = decision { vec![("target", entity(word.subject))] } else { Vec::new() };
    decision.visit_values(|name, value| match value {
        Some(Value::Point(point)) => fields.extend(place(point)),
        Some(Value::Number(value)) => fields.push((name, number(value))),
        Some(Value::Flag(flag)) if name == "result" => {
            fields.push((name, text(if flag { "success" } else { "failure" })))
        }
        Some(Value::Flag(flag)) => fields.push((name, number(flag))),
        Some(Value::Name(word)) => fields.push((name, text(word))),
        Some(Value::Entity(id)) => fields.push((name, entity(id))),
        _ => fields.push((name, text("none"))),
    });
    fields
}
