//! Frames as bytes. Encoded protobuf messages can be joined end to end, so each event is encoded once, however many
//! see it, and a frame is its header followed by copies.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{SystemTime, UNIX_EPOCH};

use aggrod_content::SkillIndex;
use aggrod_proto::EVENTS_FIELD;
use aggrod_proto::v1 as pb;
use aggrod_sim::internals::{EventBatch, EventKind};
use aggrod_sim::{EntityId, Update, Zone};
use bytes::Bytes;
use prost::Message;

use super::{events, living, maps, marks, text_or_empty};

/// The number of the field `Frame.marks`.
const MARKS_FIELD: u32 = 9;

/// Encodes the frames of one zone for one tick.
#[derive(Default)]
pub struct Encoder {
    bytes: Vec<u8>,
    /// Where in `bytes` each event of the batch is, once somebody has needed it: whole, and for a decision also without its reason.
    events: [Vec<Option<Range<usize>>>; 2],
    appearances: HashMap<EntityId, Range<usize>>,
    marks: HashMap<u64, Range<usize>>,
    server_time_ms: u64,
    pace: Option<pb::Pace>,
    frame: Vec<u8>,
}

impl Encoder {
    pub fn begin(&mut self, batch: &EventBatch, pace: Option<pb::Pace>) {
        self.pace = pace;
        self.bytes.clear();
        self.appearances.clear();
        self.marks.clear();
        for places in &mut self.events {
            places.clear();
            places.resize(batch.events().len(), None);
        }
        self.server_time_ms = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64);
    }

    pub fn frame(
        &mut self,
        zone: &Zone,
        batch: &EventBatch,
        update: &Update,
        own: pb::Frame,
        with_reasons: bool,
    ) -> Bytes {
        let Encoder { bytes, frame, .. } = self;
        let door = |&door: &usize| maps::door_state(zone, door);
        let (tick, doors) = (zone.current_tick(), update.doors.iter().map(door).collect());
        let header = pb::Frame {
            tick,
            server_time_ms: self.server_time_ms,
            epoch: zone.epoch(),
            doors,
            pace: self.pace,
            marks_gone: update.marks_gone.clone(),
            clock: update.has_clock.then(|| living::clock(zone)),
            standing: update.standing.as_ref().map(|standing| living::own_standing(zone.content(), standing)),
            ..own
        };
        frame.clear();
        header.encode_raw(frame);
        let mut show = |ids: &[EntityId], bytes: &mut Vec<u8>, frame: &mut Vec<u8>| {
            for &id in ids {
                let range = self
                    .appearances
                    .entry(id)
                    .or_insert_with(|| append(bytes, EVENTS_FIELD, events::appearance(zone, id)));
                frame.extend_from_slice(&bytes[range.clone()]);
            }
        };
        show(&update.entered, bytes, frame);
        for &at in &update.events {
            let event = || &batch.events()[at as usize];
            let is_bare = !with_reasons && matches!(event().kind, EventKind::Decided { .. });
            let encode = || {
                append(
                    bytes,
                    EVENTS_FIELD,
                    events::event(zone, event())
                        .and_then(|whole| if is_bare { events::without_reason(whole) } else { Some(whole) }),
                )
            };
            let range = self.events[usize::from(is_bare)][at as usize].get_or_insert_with(encode).clone();
            frame.extend_from_slice(&bytes[range]);
        }
        show(&update.renewed, bytes, frame);
        for &(id, why) in &update.left {
            append(frame, EVENTS_FIELD, Some(events::removal(zone, id, why)));
        }
        for &id in &update.marks {
            let encode = || append(bytes, MARKS_FIELD, zone.mark(id).map(|mark| marks::mark(zone, mark)));
            let range = self.marks.entry(id).or_insert_with(encode).clone();
            frame.extend_from_slice(&bytes[range]);
        }
        Bytes::copy_from_slice(frame)
    }

    pub fn snapshot(zone_id: &str, zone: &Zone, eye: EntityId, session: &str) -> pb::Snapshot {
        let content = zone.content();
        let class = zone.entity(eye).and_then(|me| content.class_index(&me.kind)).map(|index| &content.classes[index]);
        let ability = |&index: &SkillIndex| {
            let skill = &content.skills[index as usize];
            let (cooldown_ms, wind_up_ms) = (skill.cooldown.unwrap_or_default().0, skill.delay_before_atk.0);
            pb::Ability {
                id: skill.id.to_string(),
                aim: skill.aim.to_string(),
                range: skill.range,
                cooldown_ms,
                wind_up_ms,
                costs: skill.prices.iter().map(|(resource, price)| (resource.to_string(), *price)).collect(),
                school: text_or_empty(skill.school),
            }
        };
        pb::Snapshot {
            entity_id: eye.to_bits(),
            session: session.to_owned(),
            zone: zone_id.to_owned(),
            tick_rate: zone.tick_rate(),
            view_range: zone.definition().tuning.view_range,
            speed: class.map_or(0.0, |class| class.speed),
            attack: class.map(|class| ability(&class.attack)),
            skills: class.iter().flat_map(|class| &class.usable).map(ability).collect(),
        }
    }
}

fn append(bytes: &mut Vec<u8>, field: u32, message: Option<impl Message>) -> Range<usize> {
    let start = bytes.len();
    if let Some(message) = &message {
        prost::encoding::message::encode(field, message, bytes);
    }
    start..bytes.len()
}
