//! The keys that any node can have, each of which wraps it in another.

use aggrod_graph::{Gate, Kind};

use super::nodes::{Written, takes_time};
use super::reader::{Reader, Scope};
use crate::graph::forms::{self, DECORATORS};
use crate::graph::yaml::Yaml;
use crate::graph::{Node, Words};
use crate::{Abort, Formula, Millis, Share, Type};

const SPEEDS: std::ops::RangeInclusive<Share> = Share(500)..=Share(100_000);

impl<'a> Reader<'a> {
    pub fn decorated(&mut self, mut scope: Scope<'a>, written: &Written) -> Option<Node> {
        let map = written.map;
        let condition = map.get("if").and_then(|yaml| self.formula(&scope, yaml, Type::Flag));
        scope.guard = condition.clone().or(scope.guard);
        self.take_manner(&mut scope, map);
        let wrappers = ["if", "cooldown", "optional", "invert", "time_limit", "services", "loop"];
        scope.depth +=
            wrappers.into_iter().filter_map(|key| map.get(key)).map(|yaml| yaml.items().len()).sum::<usize>();
        self.check_depth(&scope, map.spot)?;
        let (scope, errors) = (&scope, self.found.errors);
        let mut node = self.plain(scope, written)?;
        node.label.text = self.field(scope, map, DECORATORS, "name").unwrap_or(node.label.text);
        let wrap = |kind, part: &str, text: String| Node::new(kind, scope.label(map.spot, part, text));
        if let Some(yaml) = map.get("loop") {
            let times =
                if self.text(scope, yaml)? == "forever" { None } else { Some(self.cell(scope, yaml, forms::TIMES)?) };
            if times.is_none() && self.found.errors == errors && !takes_time(&node) {
                self.error(scope, yaml.spot, "nothing in this loop takes time; add a `wait`");
            }
            node = wrap(
                Kind::Loop(times, node.into()),
                "loop",
                format!("loop {}", times.map_or("forever".into(), |n: u32| n.to_string())),
            );
        }
        for (number, service) in map.get("services").map_or(&[][..], Yaml::items).iter().enumerate().rev() {
            self.check_keys(scope, service, "a service", forms::SERVICE);
            let every: Option<Millis> = self.field(scope, service, forms::SERVICE, "every");
            let both = [self.instant(scope, service.get("do")?), node];
            node = wrap(
                Kind::Service(every?.0, both.into()),
                &format!("service {number}"),
                format!("every {} s", every?.seconds()),
            );
        }
        if let Some(limit) = self.field::<Millis>(scope, map, DECORATORS, "time_limit") {
            node =
                wrap(Kind::TimeLimit(limit.0, node.into()), "time_limit", format!("time_limit {} s", limit.seconds()));
        }
        if self.field(scope, map, DECORATORS, "invert") == Some(true) {
            node = wrap(Kind::Invert(node.into()), "invert", "invert".into());
        }
        if let Some((gate, text)) = self.gate(scope, map, condition) {
            node = wrap(Kind::Gate(gate, node.into()), "if", text);
        }
        if self.field(scope, map, DECORATORS, "optional") == Some(true) {
            node = wrap(Kind::Optional(node.into()), "optional", "optional".into());
        }
        Some(node)
    }

    fn take_manner(&mut self, scope: &mut Scope, map: &Yaml) {
        let speed = self.field(scope, map, DECORATORS, "speed").unwrap_or(scope.manner.speed);
        if let Some(yaml) = map.get("speed").filter(|_| !SPEEDS.contains(&speed)) {
            self.error(scope, yaml.spot, format!("{speed} is outside {} to {}", SPEEDS.start(), SPEEDS.end()));
        }
        scope.manner.speed = speed;
        scope.manner.motion = self.field(scope, map, DECORATORS, "motion").or(scope.manner.motion);
        scope.manner.holds_ground =
            self.field(scope, map, DECORATORS, "hold_ground").unwrap_or(scope.manner.holds_ground);
        self.found.speed_max = self.found.speed_max.max(speed);
    }

    fn gate(&mut self, scope: &Scope, map: &Yaml, condition: Option<Formula>) -> Option<(Gate<Words>, String)> {
        let cooldown: Option<Millis> = self.field(scope, map, DECORATORS, "cooldown");
        let abort = self.field(scope, map, DECORATORS, "abort").unwrap_or(Abort::None);
        let (aborts_self, aborts_lower) =
            (matches!(abort, Abort::Itself | Abort::Both), matches!(abort, Abort::LowerPriority | Abort::Both));
        let spot = map.get("abort").map_or(map.spot, |yaml| yaml.spot);
        if map.get("if").is_none() && (aborts_self || (aborts_lower && map.get("cooldown").is_none())) {
            self.error(scope, spot, "this needs an `if`; with a `cooldown` alone, only `lower_priority` has a meaning");
        }
        // A graph's root may be meant for a selector in another.
        let is_root = scope.source.yaml.get("do").is_some_and(|root| root.spot == map.spot);
        if aborts_lower && !scope.is_under_selector && !is_root {
            self.warn(scope, spot, "no `selector` stands above this, so it has no lower priority to abort");
        }
        let parts = [
            condition.as_ref().map(|condition| format!("if {condition}")),
            cooldown.map(|cooldown| format!("cooldown {} s", cooldown.seconds())),
            (abort != Abort::None).then(|| format!("abort {abort}")),
        ];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let gate = Gate { condition, cooldown: cooldown.unwrap_or_default().0, aborts_self, aborts_lower };
        (!text.is_empty()).then_some((gate, text))
    }
}
