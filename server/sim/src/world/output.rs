//! What a tick leaves to be read until the next. It is no part of a zone's state.

use std::collections::BTreeMap;

use super::budgets::Spending;
use crate::format::pb;
use crate::messages::host::{Actor, HostId, Ignored, Request, Warning};
use crate::messages::{EntityId, Event, Input, Kill, Reply};

const PEAK_TICKS: u8 = 128;
const EVENTS_ROOM_MIN: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct Output {
    pub events: Vec<Event>,
    pub replies: Vec<Reply>,
    pub kills: Vec<Kill>,
    /// Those that have been set since this was last emptied.
    pub zone_variables: Vec<(aggrod_content::Key, f64)>,
    /// Players' noises, each with its radius. They are heard as the referee rules, which is when a host would tell of them.
    pub noises: Vec<(glam::Vec3, f32, EntityId)>,
    pub requests: Vec<Request>,
    pub ignored: Vec<Ignored>,
    pub warnings: Vec<Warning>,
    /// Monsters that were entered with a mind, each with the place of that input, and those to be taken out. The zone sees to
    /// both when all facts are in.
    pub arrivals: Vec<(EntityId, usize, Box<pb::Mind>)>,
    pub departures: Vec<EntityId>,
    pub taken: Vec<Actor>,
    /// What the host called those who were removed.
    pub departed: BTreeMap<EntityId, HostId>,
    /// These outlast the tick.
    pub leavers: super::Leavers,
    /// Each rule that has fired: its monster, the type that this had then, and its name.
    pub firings: Vec<(EntityId, aggrod_content::Key, aggrod_content::Key)>,
    /// No monster dozes, for showing that dozing changes nothing.
    pub keeps_thinking: bool,
    pub transcript: Option<Transcript>,
    pub spending: Spending,
    /// The most events of one tick lately, and a count of those ticks that wraps.
    events_peak: usize,
    ticks: u8,
}

impl Output {
    /// A zone's first tick has an event for every monster, which no later tick needs room for.
    fn give_back_room(&mut self) {
        (self.events_peak, self.ticks) = (self.events_peak.max(self.events.len()), self.ticks.wrapping_add(1));
        if self.ticks.is_multiple_of(PEAK_TICKS) {
            let wanted = std::mem::take(&mut self.events_peak).max(EVENTS_ROOM_MIN);
            if self.events.capacity() > 4 * wanted {
                self.events.shrink_to(wanted + wanted / 2);
            }
        }
    }

    pub fn clear(&mut self) {
        self.give_back_room();
        self.events.clear();
        self.replies.clear();
        self.kills.clear();
        self.firings.clear();
        self.zone_variables.clear();
        self.noises.clear();
        self.requests.clear();
        self.ignored.clear();
        self.warnings.clear();
        self.taken.clear();
        self.departed.clear();
        self.spending = Spending::default();
        if let Some(transcript) = &mut self.transcript {
            transcript.begin_tick();
        }
    }
}

/// See `port::transcribe`.
#[derive(Debug, Default)]
pub(crate) struct Transcript {
    /// What the hosted zone needs for the same tick: the rulings at the end of the last, and then this one's facts.
    pub inputs: Vec<Input>,
    pub rulings: Vec<Input>,
    pub is_ruling: bool,
}

impl Transcript {
    pub fn begin_tick(&mut self) {
        (self.inputs, self.is_ruling) = (std::mem::take(&mut self.rulings), false);
    }

    pub fn begin_rulings(&mut self) {
        self.is_ruling = true;
    }
}
