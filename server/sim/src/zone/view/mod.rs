//! Publishing: what each player learns of a run of ticks. Views are no part of a zone's state, so watching a zone
//! cannot change what happens in it.

mod batch;
mod crowd;
mod figures;

pub use batch::EventBatch;

use super::Zone;
use crate::messages::{EntityId, PlayerId, Removal};
use crate::store::Body;

/// What to tell one player, in this order.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// The player forgets everything first. `entered` is then all that is in view.
    pub is_snapshot: bool,
    /// To be sent as they are now.
    pub entered: Vec<EntityId>,
    /// Places in [`crate::Batch::events`], oldest first. They hold no `Spawned` or `Removed`.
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
    #[doc(hidden)]
    pub fn update_from(&mut self, zone: &Zone, batch: &mut EventBatch, update: &mut Update) {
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
        batch.crowd.choose(scene, eye, &self.known, &mut update.entered);
        let mut verdicts = batch.crowd.verdicts();
        self.known.retain(|&id| {
            let removal = batch.collect(id, eye.id, &mut update.events);
            if verdicts.next() == Some(true) {
                return true;
            }
            let is_hidden = scene.state.bodies.get(id).is_some_and(Body::is_hidden);
            update.left.push((id, if is_hidden { Removal::Hidden } else { removal.unwrap_or(Removal::OutOfView) }));
            false
        });
        update.entered.sort_unstable();
        self.known.extend(&update.entered);
        if !update.is_snapshot {
            update.entered.iter().for_each(|&id| _ = batch.collect(id, eye.id, &mut update.events));
        }
        update.events.sort_unstable();
    }
}
