//! What makes a calm monster suspicious.

use aggrod_content::Millis;
use aggrod_content::internals::On;
use aggrod_content::internals::verbs::Suspect;
use glam::Vec3;

use super::{facing, movement, record, triggers};
use crate::messages::host::Fact;
use crate::messages::{Cause, Decision, EntityId, EventKind, Mode, Reason, Time, Value, Word};
use crate::port;
use crate::store::{Body, Extras, Occurrence, SearchStage, Sides, Suspicion};
use crate::world::{World, direction_to};

/// It stands and looks for so long before it goes there.
pub(crate) const STARE_TIME: Millis = Millis(1500);
/// It gives up a walk to its clue, or back, after so long.
pub(crate) const WALK_TIME_MAX: Millis = Millis(30_000);
/// The cosine of the least turn that it makes meanwhile.
const STARE_SLACK: f32 = 0.995;
const NOISE_METRES_MAX: f32 = 200.0;

pub(crate) fn word_for(clue: Vec3) -> Decision {
    Decision::Word(Word::of(Suspect::WORD.name, [("to", Value::Point(clue))]))
}

/// One that is suspicious already takes the new clue, and stops again only for what it `sees`. Returns whether it was not.
pub(crate) fn arouse(world: &mut World, id: EntityId, clue: Vec3, source: Option<EntityId>, sees: bool) -> bool {
    let (body, now) = (&world.state.bodies[id], world.now);
    let (is_new, old) =
        (!body.is_suspicious(), body.suspicion().unwrap_or(Suspicion { checked_at: now, ..Suspicion::default() }));
    let (stage, until) = match old.stage {
        _ if is_new || sees => (SearchStage::Staring, now + STARE_TIME),
        SearchStage::Staring => (old.stage, old.until),
        _ => (SearchStage::Approaching, now + WALK_TIME_MAX),
    };
    if let Some(heading) = direction_to(body.position, clue).filter(|_| stage == SearchStage::Staring) {
        if body.landing().is_none()
            && body.swing.is_none()
            && world.state.brains[id].graphs.as_ref().is_none_or(|graphs| graphs.mover.is_none())
        {
            movement::stop(world, id);
        }
        // Clients are told of each turn, and one that stares is aroused at every thought.
        let is_held = |extras: &Extras| {
            extras.facing_until > now + STARE_TIME.0 as Time / 3 && extras.heading.dot(heading) > STARE_SLACK
        };
        if !world.state.bodies[id].extras.as_deref().is_some_and(is_held) {
            facing::hold(world, id, heading, Millis(0), until);
        }
    }
    let clue = world.map_of(id).nearest_walkable(clue).unwrap_or(clue);
    world.state.bodies[id].extras_mut().suspicion = Some(Suspicion { clue, stage, until, ..old });
    if is_new {
        world.emit(id, EventKind::Renewed);
        triggers::wake_for(world, id, Occurrence { source, ..Occurrence::of(On::Suspects) });
    }
    is_new
}

pub(crate) fn can_be_aroused(body: &Body) -> bool {
    body.mode == Mode::Idle && !body.is_player() && !body.is_bodiless && body.held_by().is_none()
}

pub(crate) fn hear(world: &mut World, id: EntityId, at: Vec3, source: Option<EntityId>) {
    triggers::wake_for(world, id, Occurrence { source, ..Occurrence::of(On::Heard) });
    if arouse(world, id, at, source, false) {
        let reason = Reason { word: Some(On::Heard.name.into()), ..Reason::of(Cause::Holds) };
        record(world, id, word_for(at), reason, None);
    }
}

pub(crate) fn make_noise(world: &mut World, at: Vec3, radius: f32, source: Option<EntityId>) {
    let (scene, maker) = (world.scene(), source.and_then(|source| world.state.bodies.get(source)));
    let hears = |body: &Body| {
        can_be_aroused(body)
            && world.kind_of(body.id).hearing.is_some()
            && maker.is_none_or(|maker| !scene.catalog.are_allies(maker.side, body.side) && scene.meets(maker, body))
    };
    let (hearers, is_of_player) =
        (scene.gather(Sides::MAX, at, radius.min(NOISE_METRES_MAX), hears), maker.is_some_and(Body::is_player));
    if is_of_player {
        port::transcribe(world, |names| Some(Fact::Noise { at, radius, source: names.of(source?) }));
    }
    hearers.into_iter().for_each(|id| hear(world, id, at, source));
}
