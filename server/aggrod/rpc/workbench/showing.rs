//! One timeline, as the inspector asks about it.

use std::ops::ControlFlow;
use std::sync::Arc;

use aggrod_content::Content;
use aggrod_lab::scenario::draft;
use aggrod_proto::v1 as pb;
use aggrod_recording::{Lane, Stretch, Tape, Timeline};
use aggrod_sim::{EntityId, RestoreError, Zone};
use aggrod_wire::{self as wire, Happenings, Picture};
use parking_lot::Mutex;
use tonic::Status;

/// Of one lane, in one answer.
const STRETCHES_MAX: usize = 2000;
/// After a jump, the happenings of so long are given.
const LOOK_BACK_SECONDS: u64 = 10;

/// What a timeline is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A zone of the content.
    Zone,
    /// A trial's open field.
    Field,
    Scenario,
}

pub struct Showing {
    pub title: String,
    pub remarks: Vec<String>,
    pub opening_tick: u64,
    subject: Subject,
    timeline: Timeline,
    zone_id: String,
    tick_rate: u32,
    /// As it is at the end.
    content: Arc<Content>,
    definition: aggrod_content::Key,
    /// As it was last shown. Playing goes on from there.
    at_hand: Mutex<Option<Zone>>,
}

impl Showing {
    pub fn new(title: String, subject: Subject, timeline: Timeline) -> Result<Showing, RestoreError> {
        let zone = timeline.seek(timeline.last_tick(), None)?;
        let cut = timeline.is_cut_short.then(|| "It is too long, and only its start is shown.".to_owned());
        let full = timeline.lanes.full_at.map(|tick| format!("So much happens that the lanes end at tick {tick}."));
        Ok(Showing {
            title,
            remarks: cut.into_iter().chain(full).collect(),
            opening_tick: timeline.first_tick(),
            subject,
            zone_id: zone.definition().id.to_string(),
            tick_rate: zone.tick_rate(),
            content: zone.content().clone(),
            definition: zone.definition().id,
            at_hand: Some(zone).into(),
            timeline,
        })
    }

    pub(super) fn of_live(zone_id: &str, tape: Tape, first_tick: u64) -> Result<Showing, Status> {
        let timeline = Timeline::of(tape, first_tick, |_| {}).map_err(broken)?;
        let showing =
            Showing::new(format!("The last minutes of {zone_id}"), Subject::Zone, timeline).map_err(broken)?;
        Ok(Showing { opening_tick: showing.timeline.last_tick(), zone_id: zone_id.to_owned(), ..showing })
    }

    pub fn zone(&self) -> &str {
        &self.zone_id
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    fn why_no_scenario(&self) -> Option<&'static str> {
        (self.subject == Subject::Scenario).then_some("it is a scenario already")
    }

    pub(super) fn describe(&self, number: u64) -> pb::OpenTimelineResponse {
        let definition = self.content.zones.iter().find(|zone| zone.id == self.definition);
        let (first_tick, last_tick) = (self.timeline.first_tick(), self.timeline.last_tick());
        pb::OpenTimelineResponse {
            timeline: number,
            title: self.title.clone(),
            zone: self.zone_id.clone(),
            first_tick,
            last_tick,
            tick_rate: self.tick_rate,
            opening_tick: self.opening_tick.clamp(first_tick, last_tick),
            remarks: self.remarks.clone(),
            map: definition.map(|zone| wire::map(zone, false)),
            description: definition.map(|zone| wire::description(&self.content, zone)),
            busiest_id: self.timeline.lanes.busiest().map_or(0, EntityId::to_bits),
            why_no_scenario: self.why_no_scenario().unwrap_or_default().to_owned(),
        }
    }

    pub(super) fn lanes(&self, entity: u64) -> pb::GetLanesResponse {
        let owners = EntityId::from_bits(entity).map(Some).into_iter().chain([None]);
        let mut lanes: Vec<_> = owners.flat_map(|owner| self.timeline.lanes.of(owner)).collect();
        lanes.sort_by_key(|&(lane, _)| lane);
        pb::GetLanesResponse { lanes: lanes.into_iter().map(|(kind, stretches)| lane(kind, stretches)).collect() }
    }

    pub fn recall(&self, request: &pb::RecallRequest) -> Result<pb::RecallResponse, Status> {
        let tick = request.tick.clamp(self.timeline.first_tick(), self.timeline.last_tick());
        let played_from = request.since_tick.filter(|&since| since <= tick);
        let since = played_from.unwrap_or(tick.saturating_sub(LOOK_BACK_SECONDS * u64::from(self.tick_rate)));
        let breakpoints = if played_from.is_some() { &request.breakpoints[..] } else { &[] };
        let (mut happenings, mut paused_by) = (Happenings::default(), None);
        let mut zone = self.timeline.seek(since, self.at_hand.lock().take()).map_err(broken)?;
        self.timeline.play(&mut zone, tick, |zone| {
            happenings.note_tick(zone);
            paused_by = wire::breakpoint_met(zone, breakpoints);
            if paused_by.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let status = pb::ZoneStatus {
            id: self.zone_id.clone(),
            epoch: zone.epoch(),
            tick: zone.current_tick(),
            players: zone.players().len() as u32,
            pace: Some(pb::Pace { paused: true, speed: 1.0 }),
            ..pb::ZoneStatus::default()
        };
        let look = pb::LookResponse { paused_by, ..Picture::of(&zone, status, happenings.to_vec()).since(0) };
        let mind = EntityId::from_bits(request.entity_id).and_then(|id| wire::explanation(&zone, id, true));
        *self.at_hand.lock() = Some(zone);
        Ok(pb::RecallResponse { look: Some(look), mind })
    }

    pub(super) fn draft_scenario(
        &self,
        request: &pb::DraftScenarioRequest,
    ) -> Result<pb::DraftScenarioResponse, Status> {
        self.why_no_scenario().map_or(Ok(()), |why| Err(Status::failed_precondition(why)))?;
        let draft = draft::draft(&self.timeline, request.from_tick..=request.to_tick, self.subject == Subject::Field);
        let draft::Draft { text, name, expectations, left_out } = draft.map_err(Status::failed_precondition)?;
        Ok(pb::DraftScenarioResponse { text, file_name: format!("{name}.yaml"), expectations, left_out })
    }
}

fn broken(error: RestoreError) -> Status {
    Status::internal(format!("the zone's past cannot be restored: {error}"))
}

fn lane(lane: Lane, all: &[Stretch]) -> pb::Lane {
    let (kind, name) = match lane {
        Lane::Phases => (pb::LaneKind::Phases, ""),
        Lane::Casts => (pb::LaneKind::Casts, ""),
        Lane::Targets => (pb::LaneKind::Targets, ""),
        Lane::Encounters => (pb::LaneKind::Encounters, ""),
        Lane::Deaths => (pb::LaneKind::Deaths, ""),
        Lane::Variable(name) => (pb::LaneKind::Variable, name.as_str()),
    };
    // A player's death must not be lost among those of a thousand rats.
    let sample = |is_setback: bool, room: usize| {
        let own: Vec<_> = all.iter().filter(|stretch| stretch.is_setback == is_setback).collect();
        own.iter().copied().step_by(own.len().div_ceil(room).max(1)).collect::<Vec<_>>()
    };
    let mut chosen = sample(true, STRETCHES_MAX / 2);
    chosen.extend(sample(false, STRETCHES_MAX - chosen.len()));
    chosen.sort_by_key(|stretch| stretch.from);
    let stretch = |stretch: &&Stretch| pb::Stretch {
        from_tick: stretch.from,
        to_tick: stretch.to,
        text: stretch.text.to_string(),
        entity_id: stretch.entity.map_or(0, EntityId::to_bits),
        is_setback: stretch.is_setback,
    };
    let (stretches, left_out) = (chosen.iter().map(stretch).collect(), (all.len() - chosen.len()) as u32);
    pb::Lane { kind: kind.into(), name: name.to_owned(), stretches, left_out }
}
