//! Publishing: what each player learns of a run of ticks. Views are no part of a zone's state, so watching a zone
//! cannot change what happens in it.

mod batch;
mod crowd;
mod figures;
mod privacy;

pub use batch::EventBatch;
pub use crowd::Crowd;

use super::Zone;
use super::inspect::marks::is_shown;
use crate::messages::{EntityId, PlayerId, Removal, Standing, Time};
use crate::store::{Body, ClockSetting};
use crate::world::Scene;

const MARKS_IN_VIEW_MAX: usize = 500;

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
    /// The ids of the [marks](Zone::mark) that have come into view, and of those that have gone before their time.
    pub marks: Vec<u64>,
    pub marks_gone: Vec<u64>,
    /// To be sent as they are now, after the events. Something has changed them that the player must not learn of.
    pub renewed: Vec<EntityId>,
    /// The player's own, if it has changed; in a snapshot, unless they have none.
    pub standing: Option<Standing>,
    /// Whether to send [`Zone::clock`]: in a snapshot, and when it has been set.
    pub has_clock: bool,
}

impl Update {
    pub fn is_empty(&self) -> bool {
        self.entered.is_empty()
            && self.events.is_empty()
            && self.left.is_empty()
            && self.doors.is_empty()
            && self.marks.is_empty()
            && self.marks_gone.is_empty()
            && self.renewed.is_empty()
            && self.standing.is_none()
            && !self.has_clock
    }
}

/// What one player has been told is in view.
#[derive(Debug)]
pub struct View {
    player: PlayerId,
    eye: Option<EntityId>,
    known: Vec<EntityId>,
    open_doors: Vec<bool>,
    /// Each with its end, in order of id.
    marks: Vec<(u64, Time)>,
    standing: Standing,
    clock: Option<ClockSetting>,
}

impl View {
    pub fn new(player: PlayerId) -> View {
        View {
            player,
            eye: None,
            known: Vec::new(),
            open_doors: Vec::new(),
            marks: Vec::new(),
            standing: Standing::default(),
            clock: None,
        }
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
    pub fn update_from(&mut self, zone: &Zone, batch: &EventBatch, crowd: &mut Crowd, update: &mut Update) {
        update.entered.clear();
        update.events.clear();
        update.left.clear();
        update.doors.clear();
        update.marks.clear();
        update.marks_gone.clear();
        update.renewed.clear();
        (update.standing, update.has_clock) = (None, false);
        let (scene, eye) = (zone.scene(), zone.body_of(self.player));
        update.is_snapshot = std::mem::replace(&mut self.eye, eye) != eye;
        if update.is_snapshot {
            self.known.clear();
            self.marks.clear();
            self.standing = Standing::default();
        }
        let Some(eye) = eye.map(|eye| &scene.state.bodies[eye]) else { return };
        update.has_clock =
            std::mem::replace(&mut self.clock, scene.state.clock) != scene.state.clock || update.is_snapshot;
        if !scene.state.reputes.is_empty() || self.standing != Standing::default() {
            update.standing = Some(zone.standing(self.player)).filter(|standing| *standing != self.standing);
            update.standing.iter().for_each(|standing| self.standing.clone_from(standing));
        }
        let doors = scene.map.open_doors();
        update
            .doors
            .extend((0..doors.len()).filter(|&door| update.is_snapshot || self.open_doors[door] != doors[door]));
        doors.clone_into(&mut self.open_doors);
        if !scene.state.marks.is_empty() || !self.marks.is_empty() {
            self.update_marks(scene, eye, update);
        }
        crowd.choose(scene, eye, &self.known, &mut update.entered);
        let mut verdicts = crowd.verdicts();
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
        if scene.catalog.has_private_types {
            privacy::strike_out(scene, eye, batch, &self.known, update);
        }
    }

    /// One that has come into view stays there until it ends.
    fn update_marks(&mut self, scene: Scene, eye: &Body, update: &mut Update) {
        let marks = &scene.state.marks;
        self.marks.retain(|&(id, ends_at)| {
            let is_there = marks.binary_search_by_key(&id, |mark| mark.id).is_ok();
            update.marks_gone.extend((!is_there && ends_at > scene.now).then_some(id));
            is_there
        });
        let known = self.marks.len();
        for mark in marks.iter().filter(|mark| is_shown(scene, mark)) {
            let (skill, seconds) = (scene.catalog.skill(mark.skill), (scene.now - mark.began_at) as f32 / 1000.0);
            let reach = skill.outline().grown(skill.grows * seconds).reach() + scene.settings.view_range;
            let is_near = [mark.spot.position, mark.from]
                .iter()
                .any(|point| point.distance_squared(eye.position) <= reach * reach);
            let exists = [mark.caster.id, mark.target]
                .iter()
                .all(|&id| scene.state.bodies.get(id).is_none_or(|body| scene.meets(eye, body)));
            if is_near
                && exists
                && self.marks.len() < MARKS_IN_VIEW_MAX
                && self.marks[..known].binary_search_by_key(&mark.id, |own| own.0).is_err()
            {
                self.marks.push((mark.id, mark.ends_at));
                update.marks.push(mark.id);
            }
        }
        self.marks.sort_unstable();
    }
}
