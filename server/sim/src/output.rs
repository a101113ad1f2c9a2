//! What a tick leaves to be read until the next. It is no part of a zone's state.

use std::collections::BTreeMap;

use crate::host::transcript::Transcript;
use crate::host::{HostId, Ignored, Request};
use crate::{EntityId, Event, Kill, Reply};

#[derive(Debug, Default)]
pub(crate) struct Output {
    pub events: Vec<Event>,
    pub replies: Vec<Reply>,
    pub kills: Vec<Kill>,
    pub requests: Vec<Request>,
    pub ignored: Vec<Ignored>,
    /// What the host called those who were removed.
    pub departed: BTreeMap<EntityId, HostId>,
    /// No monster dozes, for showing that dozing changes nothing.
    pub keeps_thinking: bool,
    pub transcript: Option<Transcript>,
}

impl Output {
    pub fn clear(&mut self) {
        self.events.clear();
        self.replies.clear();
        self.kills.clear();
        self.requests.clear();
        self.ignored.clear();
        self.departed.clear();
        self.transcript.iter_mut().for_each(Transcript::begin_tick);
    }
}
