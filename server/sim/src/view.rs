//! Publishing: what each player learns of a run of ticks. Views are no part of a zone's state, so watching a zone
//! cannot change what happens in it.

use crate::catalog::Sides;
use crate::index::Layers;
use crate::state::{Body, Role};
use crate::world::Scene;
use crate::{EntityId, Event, EventKind, PlayerId, Removal, Zone};

/// An entity stays in view to this multiple of the view range, so that one on the edge does not flicker.
pub(crate) const LINGER: f32 = 1.1;
const END: u32 = u32::MAX;
/// In a full view, one who is known counts as this much nearer, so that two on the edge do not take turns.
const KNOWN_SHARE: f32 = 0.7;
/// And another player as this much farther, so that a crowd does not hide the monsters.
const OTHER_PLAYER_WEIGHT: f32 = 3.0;

pub(crate) fn may_stay_in_view(scene: Scene, eye: &Body, body: &Body) -> bool {
    let range = scene.settings.view_range * LINGER;
    body.id == eye.id || (!body.is_hidden() && body.position.distance_squared(eye.position) <= range * range)
}

/// Lower is seen first: the player, those who concern them, and the rest by distance, times `share`.
fn rank(eye: &Body, body: &Body, share: f32) -> u32 {
    const OTHERS: u32 = 1 << 31;
    let is_own = || matches!(body.role, Role::Pet | Role::Player(_)) && body.owner == Some(eye.id);
    let weight = if body.is_player() { OTHER_PLAYER_WEIGHT } else { 1.0 } * share;
    // The bits of a positive number are in its order.
    let by_distance = (body.position.distance_squared(eye.position) * weight * weight).to_bits();
    match body.id == eye.id {
        true => 0,
        _ if body.target == Some(eye.id) || eye.target == Some(body.id) || is_own() => by_distance + 1,
        _ => OTHERS | by_distance,
    }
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
    /// Room for one update's candidates.
    ranks: Vec<(u32, EntityId)>,
    scratch: Vec<(u32, EntityId)>,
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
    fn mark_seen(&mut self, index: usize) -> bool {
        if self.seen_in.len() <= index {
            self.seen_in.resize(index + 1, 0);
        }
        std::mem::replace(&mut self.seen_in[index], self.updates) != self.updates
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
        batch.ranks.clear();
        self.known.retain(|&id| {
            let removal = batch.collect(id, eye.id, &mut update.events);
            let gone = match scene.state.bodies.get(id) {
                Some(body) if may_stay_in_view(scene, eye, body) => {
                    batch.ranks.push((rank(eye, body, KNOWN_SHARE), id));
                    return batch.mark_seen(id.index());
                }
                Some(body) if body.is_hidden() => Removal::Hidden,
                _ => removal.unwrap_or(Removal::OutOfView),
            };
            update.left.push((id, gone));
            false
        });
        let range = scene.settings.view_range;
        scene.index.grid.visit(Layers::of(Sides::MAX), eye.position, range, |index, _| {
            let body = batch.mark_seen(index).then(|| scene.state.bodies.at(index));
            // The grid knows nothing of height.
            let is_near = |body: &&Body| body.position.distance_squared(eye.position) <= range * range;
            batch.ranks.extend(
                body.filter(is_near)
                    .filter(|body| may_stay_in_view(scene, eye, body))
                    .map(|body| (rank(eye, body, 1.0), body.id)),
            );
        });
        self.admit(scene.settings.view_limit as usize, batch, update);
        update.entered.sort_unstable();
        self.known.extend(&update.entered);
        if !update.is_snapshot {
            update.entered.iter().for_each(|&id| _ = batch.collect(id, eye.id, &mut update.events));
        }
        update.events.sort_unstable();
    }

    /// `batch.ranks` has those who are known, in their order, and then the newcomers.
    fn admit(&mut self, limit: usize, batch: &mut Batch, update: &mut Update) {
        let Batch { ranks, scratch, .. } = batch;
        let mut last_in = (u32::MAX, None);
        if ranks.len() > limit {
            scratch.clone_from(ranks);
            let (rank, id) = *scratch.select_nth_unstable(limit - 1).1;
            last_in = (rank, Some(id));
        }
        let is_in = |&(rank, id): &(u32, EntityId)| (rank, Some(id)) <= last_in;
        let (known, new) = ranks.split_at(self.known.len());
        update.entered.extend(new.iter().filter(|ranked| is_in(ranked)).map(|&(_, id)| id));
        if last_in.1.is_some() {
            update.left.extend(known.iter().filter(|ranked| !is_in(ranked)).map(|&(_, id)| (id, Removal::OutOfView)));
            self.known.clear();
            self.known.extend(known.iter().filter(|ranked| is_in(ranked)).map(|&(_, id)| id));
        }
    }
}
