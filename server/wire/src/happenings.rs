//! The events that someone who watches a zone is told of, and those that pause it.

use std::collections::VecDeque;

use aggrod_content::{Content, Key};
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::breakpoint::Cue;
use aggrod_sim::internals::{Decision, Event, EventKind};
use aggrod_sim::{EntityId, Zone};

use super::{events, name_of};

const KEPT: usize = 512;

/// The last few, oldest first.
#[derive(Default)]
pub struct Happenings(VecDeque<Event>);

impl Happenings {
    pub fn note_tick(&mut self, zone: &Zone) {
        let latest: Vec<_> = zone.all_events().iter().rev().filter(|event| is_notable(event)).take(KEPT).collect();
        self.0.drain(..(self.0.len() + latest.len()).saturating_sub(KEPT));
        self.0.extend(latest.into_iter().rev().cloned());
    }

    pub fn to_vec(&self) -> Vec<Event> {
        self.0.iter().cloned().collect()
    }
}

fn is_notable(event: &Event) -> bool {
    match event.kind {
        EventKind::Decided { ref decision, .. } => *decision != Decision::Wait,
        EventKind::Died { .. } | EventKind::Swung { area: Some(_), .. } => true,
        EventKind::Word(ref word) => word.name.starts_with("encounter_"),
        _ => false,
    }
}

pub(super) fn happening(
    event: &Event,
    content: &Content,
    name_of: impl Fn(EntityId) -> String + Copy,
) -> pb::Happening {
    let text = match event.kind {
        EventKind::Decided { ref decision, reason, .. } => {
            format!("{}: {}", decision.describe(name_of), reason.describe(name_of))
        }
        EventKind::Died { killer: Some(killer), .. } => format!("is killed by {}", name_of(killer)),
        EventKind::Swung { skill, .. } => format!("marks the ground for {skill}"),
        EventKind::Word(ref word) if word.name == "encounter_start" => "starts its encounter".to_owned(),
        EventKind::Word(ref word) if word.name == "encounter_win" => "is beaten: the encounter is won".to_owned(),
        EventKind::Word(_) => "ends its encounter in a wipe".to_owned(),
        _ => "dies".to_owned(),
    };
    pb::Happening { event: events::change(event, content, name_of), text }
}

/// Those of the last tick in English, each with its subject's name.
pub fn told(zone: &Zone) -> impl Iterator<Item = (String, String)> {
    let tell =
        |event: &Event| (name_of(zone, event.entity), happening(event, zone.content(), |id| name_of(zone, id)).text);
    zone.all_events().iter().filter(|event| is_notable(event)).map(tell)
}

/// The first of these that the last tick has met.
pub fn breakpoint_met(zone: &Zone, breakpoints: &[pb::Breakpoint]) -> Option<pb::Happening> {
    breakpoints.iter().find_map(|pb::Breakpoint { monster, entity_id, cue }| {
        let is_meant = |id: EntityId, kind: Key| [0, id.to_bits()].contains(entity_id) && kind == **monster;
        let (id, text) = match cue.as_ref()? {
            Cue::Rule(rule) => {
                let &(id, ..) = zone.firings().iter().find(|&&(id, kind, name)| name == **rule && is_meant(id, kind))?;
                (id, format!("fires the rule {rule}"))
            }
            Cue::State(state) => {
                let enters = |event: &&Event| matches!(event.kind, EventKind::Decided { decision: Decision::Enter { to, .. }, .. } if to == **state);
                let mut entered = zone.all_events().iter().filter(enters).filter_map(|event| zone.entity(event.entity));
                (entered.find(|entity| is_meant(entity.id, entity.kind))?.id, format!("enters the state {state}"))
            }
        };
        let event = pb::Event { tick: zone.current_tick(), entity_id: id.to_bits(), ..pb::Event::default() };
        Some(pb::Happening { event: Some(event), text })
    })
}
