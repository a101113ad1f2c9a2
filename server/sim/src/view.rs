//! Publishing: what each player learns of a run of ticks. Views are no part of a zone's state, so watching a zone
//! cannot change what happens in it.

use crate::catalog::Sides;
use crate::state::Body;
use crate::world::Scene;
use crate::{EntityId, Event, EventKind, PlayerId, Removal, Zone};

/// An entity stays in view to this multiple of the view range, so that one on the edge does not flicker.
pub(crate) const LINGER: f32 = 1.1;
const END: u32 = u32::MAX;

pub(crate) fn may_stay_in_view(scene: Scene, eye: &Body, body: &Body) -> bool {
    let range = scene.settings.view_range * LINGER;
    body.id == eye.id || (!body.is_hidden() && body.position.distance_squared(eye.position) <= range * range)
}

/// The events of one frame, found by entity.
#[derive(Debug, Default)]
pub struct Batch {
    events: Vec<Event>,
    /// For each entity's slot its latest event, and for each event the one before it in that slot.
    latest: Vec<u32>,
    earlier: Vec<u32>,
    /// For each slot, the last update in which it was in view.
    seen_in: Vec<u64>,
    updates: u64,
}

impl Batch {
    /// Adds a tick's events.
    pub fn extend(&mut self, events: &[Event]) {
        for event in events {
            let slot = event.entity.index();
            if self.latest.len() <= slot {
                self.latest.resize(slot + 1, END);
            }
            self.earlier.push(std::mem::replace(&mut self.latest[slot], self.events.len() as u32));
            self.events.push(event.clone());
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// For once every view has had its update.
    pub fn clear(&mut self) {
        for event in self.events.drain(..) {
            self.latest[event.entity.index()] = END;
        }
        self.earlier.clear();
    }

    /// Adds an entity's events that `eye` may learn of to `out`, and returns its removal if that is among them.
    fn collect(&self, id: EntityId, eye: EntityId, out: &mut Vec<u32>) -> Option<Removal> {
        let (mut at, mut removal) = (self.latest.get(id.index()).copied().unwrap_or(END), None);
        while let Some(event) = self.events.get(at as usize) {
            match event.kind {
                _ if event.entity != id => {}
                EventKind::Removed(cause) => removal = Some(cause),
                EventKind::Spawned { .. } => {}
                _ => out.extend((!event.is_hidden || id == eye).then_some(at)),
            }
            at = self.earlier[at as usize];
        }
        removal
    }

    /// Returns whether this is the first time in the present update.
    fn mark_seen(&mut self, id: EntityId) -> bool {
        if self.seen_in.len() <= id.index() {
            self.seen_in.resize(id.index() + 1, 0);
        }
        std::mem::replace(&mut self.seen_in[id.index()], self.updates) != self.updates
    }
}

/// What to tell one player, in this order.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// The player forgets everything first. `entered` is then all that is in view.
    pub is_snapshot: bool,
    /// To be sent as they are now.
    pub entered: Vec<EntityId>,
    /// Places in [`Batch::events`], oldest first. They hold no `Spawned` or `Removed`.
    pub events: Vec<u32>,
    pub left: Vec<(EntityId, Removal)>,
    /// The doors of the whole zone that have changed, by their number in the map; in a snapshot, all of them.
    pub doors: Vec<usize>,
}

impl Update {
    pub fn is_empty(&self) -> bool {
        self.entered.is_empty() && self.events.is_empty() && self.left.is_empty() && self.doors.is_empty()
    }
}

/// What one player has been told is in view.
#[derive(Debug)]
pub struct View {
    player: PlayerId,
    eye: Option<EntityId>,
    known: Vec<EntityId>,
    open_doors: Vec<bool>,
}

impl View {
    pub fn new(player: PlayerId) -> View {
        View { player, eye: None, known: Vec::new(), open_doors: Vec::new() }
    }

    /// Makes the next update a snapshot. Each new life of the player starts with one too.
    pub fn start_over(&mut self) {
        self.eye = None;
    }

    pub fn known(&self) -> &[EntityId] {
        &self.known
    }

    /// `batch` must hold every event since this view's last update.
    pub fn update(&mut self, zone: &Zone, batch: &mut Batch, update: &mut Update) {
        update.entered.clear();
        update.events.clear();
        update.left.clear();
        update.doors.clear();
        let (scene, eye) = (zone.scene(), zone.body_of(self.player));
        update.is_snapshot = std::mem::replace(&mut self.eye, eye) != eye;
        if update.is_snapshot {
            self.known.clear();
        }
        let Some(eye) = eye.map(|eye| &scene.state.bodies[eye]) else { return };
        let doors = scene.map.open_doors();
        update
            .doors
            .extend((0..doors.len()).filter(|&door| update.is_snapshot || self.open_doors[door] != doors[door]));
        doors.clone_into(&mut self.open_doors);
        batch.updates += 1;
        self.known.retain(|&id| {
            let removal = batch.collect(id, eye.id, &mut update.events);
            let gone = match scene.state.bodies.get(id) {
                Some(body) if may_stay_in_view(scene, eye, body) => return batch.mark_seen(id),
                Some(body) if body.is_hidden() => Removal::Hidden,
                _ => removal.unwrap_or(Removal::OutOfView),
            };
            update.left.push((id, gone));
            false
        });
        scene.visit_with_directors(Sides::MAX, eye.position, scene.settings.view_range, |body| {
            if batch.mark_seen(body.id) && may_stay_in_view(scene, eye, body) {
                update.entered.push(body.id);
            }
        });
        update.entered.sort_unstable();
        self.known.extend(&update.entered);
        if !update.is_snapshot {
            update.entered.iter().for_each(|&id| _ = batch.collect(id, eye.id, &mut update.events));
        }
        update.events.sort_unstable();
    }
}
