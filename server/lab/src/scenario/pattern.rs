//! Which events an expectation speaks of.

use aggrod_content::internals::{Node, Planning};
use aggrod_content::{Content, Key, Monster, Order, Style, Temperament};
use aggrod_graph::Kind;
use aggrod_sim::{Cause, Outcome, Removal};
use strum::VariantNames;

use super::cast::Cast;
use super::file::{Cell, Fields, Range};
use super::stage::{Stage, one_of};
use super::timeline::{self, Entry, Field};

/// Those that the server plays with no skill naming them.
const MOTIONS: [&str; 10] = [
    "none",
    "00_idle",
    "01_walk",
    "05_run",
    "09_jump",
    "40_defend",
    "41_hurt",
    "42_confused",
    "43_defend_sheild",
    "50_die",
];

#[derive(Debug)]
enum Wanted {
    Name(String),
    Text(String),
    Number(Range),
}

#[derive(Debug)]
pub(super) struct Pattern {
    pub event: String,
    wanted: Vec<(String, Wanted)>,
    text: String,
}

impl Pattern {
    /// Every word is checked, because a pattern that can match nothing would pass as `never`.
    pub fn read(fields: &Fields, stage: &Stage) -> Result<Pattern, String> {
        let event = fields.get("event").ok_or("this needs an `event`")?.text()?;
        let events = timeline::events();
        one_of("event", event, events.iter().map(|(name, _)| *name))?;
        let own = events.iter().filter(|(name, _)| *name == event).flat_map(|(_, fields)| fields);
        let known = ["who"].iter().chain(own).copied();
        let read = |(name, cell): (&String, &Cell)| {
            one_of(&format!("field of `{event}` called"), name, known.clone())?;
            Ok((name.clone(), wanted(name, cell, stage)?))
        };
        let wanted = fields.iter().filter(|(name, _)| *name != "event").map(read).collect::<Result<_, String>>()?;
        Ok(Pattern { event: event.to_owned(), wanted, text: describe(event, fields) })
    }

    pub fn matches(&self, entry: &Entry, cast: &Cast) -> bool {
        let fits = |(name, wanted): &(String, Wanted)| {
            entry.fields.iter().filter(|(known, _)| known == name).any(|(_, field)| match (field, wanted) {
                (Field::Entity(id), Wanted::Name(name)) => cast.is_called(*id, name),
                (Field::Text(text), Wanted::Text(wanted)) => text == wanted,
                (Field::Number(number), Wanted::Number(range)) => range.holds(*number),
                _ => false,
            })
        };
        entry.event == self.event && self.wanted.iter().all(fits)
    }
}

impl std::fmt::Display for Pattern {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.text)
    }
}

/// As the timeline shows an event: who, what, and the rest.
pub(super) fn describe(what: &str, fields: &Fields) -> String {
    let rest = fields
        .iter()
        .filter(|(name, _)| !["event", "who"].contains(&name.as_str()))
        .map(|(name, cell)| format!(" {name}={cell}"));
    format!("{} {what}{}", fields.get("who").map_or("anyone".to_owned(), Cell::to_string), rest.collect::<String>())
}

fn wanted(name: &str, cell: &Cell, stage: &Stage) -> Result<Wanted, String> {
    if matches!(name, "who" | "target" | "other" | "killer" | "credit" | "tagged_by" | "named") {
        return stage.check_name(cell.text()?).map(|()| Wanted::Name(cell.to_string()));
    }
    match words_for(name, &stage.content) {
        Some(words) => {
            one_of(name, cell.text()?, words.iter().map(String::as_str)).map(|()| Wanted::Text(cell.to_string()))
        }

        None => cell.range().map(Wanted::Number),
    }
}

/// All that a field can hold, where that is known.
pub(super) fn words_for(field: &str, content: &Content) -> Option<Vec<String>> {
    let ids = |table| content.tables.rows(table).map(|row| row.values[0].to_string());
    let rules = content.monsters.iter().flat_map(|monster| &monster.ai.rules);
    let calls = || content.monsters.iter().flat_map(Monster::calls);
    let given = |parameter| calls().flat_map(move |call| call.names(parameter)).map(Key::to_string);
    let fixed = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    Some(match field {
        "reason" => fixed(Cause::VARIANTS),
        "outcome" => fixed(Outcome::VARIANTS),
        "why" => fixed(Removal::VARIANTS),
        "rule" => rules.map(|rule| rule.name.to_string()).chain(fixed(&["none"])).collect(),
        "signal" | "question" => given(field).collect(),
        "graph" | "in_graph" => {
            // The verb of a rule runs as a graph with that rule's name, if it takes steps.
            let errands =
                content.monsters.iter().flat_map(|monster| &monster.graphs).map(|(_, graph)| graph.id.to_string());
            ids("graphs").chain(errands).chain(fixed(&["none"])).collect()
        }
        "result" => fixed(&["success", "failure"]),
        "state" | "from" => in_graphs(content, |node| match &node.kind {
            Kind::Machine(states) => states.iter().map(|state| state.label.text).collect(),
            _ => Vec::new(),
        })
        .chain(fixed(&["none"]))
        .collect(),
        "node" => in_graphs(content, |node| vec![node.label.text]).collect(),
        "variable" => {
            let of_graphs = content.graphs.iter().flat_map(|graph| &graph.variables);
            let of_monsters = content.monsters.iter().flat_map(|monster| &monster.variables);
            of_graphs
                .chain(of_monsters)
                .chain(&content.zone_variables)
                .map(|variable| variable.name.to_string())
                .chain(fixed(&["zone.hour"]))
                .collect()
        }
        // A pulse of damage over time has its status as its skill, and a rule's wind-up its name.
        "skill" => ids("skills")
            .chain(ids("statuses"))
            .chain(rules.filter(|rule| rule.wind_up.is_some()).map(|rule| rule.name.to_string()))
            .chain(fixed(&["attack", "change_hp"]))
            .collect(),
        "door" => content.zones[0].level.doors.iter().map(|door| door.id.to_string()).collect(),
        "status" => ids("statuses").collect(),
        "line" => ids("lines").chain(fixed(&["none"])).collect(),
        "motion" => {
            let of_tasks = in_graphs(content, |node| match &node.kind {
                Kind::Task(task) => task.manner.motion.into_iter().collect(),
                _ => Vec::new(),
            });
            content.skills.iter().map(|skill| skill.motion.to_string()).chain(of_tasks).chain(fixed(&MOTIONS)).collect()
        }
        "monster" => ids("monsters").collect(),
        "emote" => calls().filter_map(|call| Some(call.emote?.to_string())).collect(),
        "resource" => ids("resources").collect(),
        "encounter" => ids("encounters").chain(fixed(&["none"])).collect(),
        "faction" => content.factions.iter().map(|faction| faction.id.to_string()).collect(),
        "memory" => ids("picks").chain(fixed(&["remembered"])).collect(),
        "school" => content.skills.iter().filter_map(|skill| Some(skill.school?.to_string())).collect(),
        "kind" => fixed(&["telegraph", "fuse", "area", "channel", "projectile"]),
        "style" => fixed(Style::VARIANTS),
        "temperament" => fixed(Temperament::VARIANTS),
        "spawn" => content.zones[0].spawns.iter().map(|spawn| spawn.id.to_string()).collect(),
        "thing" => content.zones[0].markers.iter().map(|marker| marker.id.to_string()).collect(),
        "tag" | "standing" => calls().flat_map(|call| call.names(field)).map(Key::to_string).collect(),
        "link" => fixed(&["jump", "drop", "climb"]),
        "goal" | "option" => in_graphs(content, aims_of).collect(),
        "order" => fixed(Order::VARIANTS),
        "group" => given("group").chain(fixed(&["none"])).collect(),
        _ => return None,
    })
}

fn in_graphs(content: &Content, words_of: fn(&Node) -> Vec<Key>) -> impl Iterator<Item = String> {
    let mut open: Vec<_> = content.graphs.iter().map(|graph| graph.nodes.root()).collect();
    let nodes = std::iter::from_fn(move || open.pop().inspect(|node| open.extend(node.children())));
    nodes.flat_map(words_of).map(|word| word.to_string())
}

/// A planner's goals, methods or options.
fn aims_of(node: &Node) -> Vec<Key> {
    let Some((planner, _)) = node.planner::<aggrod_content::internals::Planner>() else { return Vec::new() };
    match &planner.planning {
        Planning::Tasks { methods, .. } => methods.iter().map(|method| method.title).collect(),
        Planning::Goals { goals, .. } => goals.iter().map(|goal| goal.name).collect(),
        Planning::Prediction(_) => planner.steps.iter().map(|step| step.text).collect(),
    }
}
