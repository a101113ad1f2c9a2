//! What a hosted zone has for its host.

use super::Zone;
use crate::messages::host::{Actor, HostId, Ignored, Request, Terms, Warning};
use crate::messages::{EntityId, Input};
use crate::world::Transcript;

impl Zone {
    /// `None` for a standalone zone.
    pub fn terms(&self) -> Option<Terms> {
        self.state.hosting.as_ref().map(|hosting| hosting.terms)
    }

    /// What monsters have asked in the last tick.
    pub fn requests(&self) -> &[Request] {
        &self.output.requests
    }

    pub fn ignored(&self) -> &[Ignored] {
        &self.output.ignored
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.output.warnings
    }

    /// Those that were taken out in the last tick, each before its summons. Give each a position, and enter it in any zone.
    pub fn taken(&self) -> &[Actor] {
        &self.output.taken
    }

    /// For a zone that was just opened or restored: a monster is known to have died, so a sync that lists its corpse is no
    /// new kill.
    pub fn note_killed(&mut self, id: HostId) {
        let now = self.now();
        if let Some(hosting) = &mut self.state.hosting {
            hosting.note_killed(id, now);
        }
    }

    /// For someone who is in a hosted zone, or was until the last tick.
    pub fn host_id(&self, id: EntityId) -> Option<HostId> {
        let departed = || self.output.departed.get(&id).copied();
        self.state.hosting.as_ref()?.id_of(&self.state.bodies, id).or_else(departed)
    }

    pub fn entity_of(&self, id: HostId) -> Option<EntityId> {
        self.state.hosting.as_ref()?.find(&self.state.bodies, id)
    }

    /// Whether the host has entered this entity, as opposed to the zone having brought it.
    pub fn is_entered(&self, id: EntityId) -> bool {
        self.state.is_entered(id)
    }

    /// From now on, [`Zone::transcript`] is kept.
    #[doc(hidden)]
    pub fn keep_transcript(&mut self) {
        self.output.transcript = Some(Transcript::default());
    }

    #[doc(hidden)]
    pub fn transcript(&self) -> &[Input] {
        self.output.transcript.as_ref().map_or(&[], |transcript| &transcript.inputs)
    }
}
