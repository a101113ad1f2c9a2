//! Taking a monster out of a zone with its mind, for its host to enter in another.

use aggrod_content::{Millis, Share};

use super::capture::Capture;
use super::{encounters, hosting};
use crate::body::swing;
use crate::format::{self, pb};
use crate::messages::host::{Actor, Affliction, Kind};
use crate::messages::{EntityId, NEVER, Status};
use crate::senses::Mind;
use crate::world::World;
use crate::{hosted, port};

pub(crate) fn take_out_minds(world: &mut World) {
    for first in std::mem::take(&mut world.output.departures) {
        let (mut family, mut at) = (Vec::from_iter(world.state.bodies.living(first).map(|body| body.id)), 0);
        while let Some(&id) = family.get(at) {
            family.extend(world.state.bodies[id].summons.iter().filter(|&&own| !world.state.bodies[own].is_player()));
            at += 1;
        }
        for &id in &family {
            let actor = actor_of(world, id);
            swing::cancel(world, id);
            world.output.taken.extend(actor);
        }
        family.into_iter().rev().for_each(|id| hosted::leave(world, id));
    }
}

fn actor_of(world: &World, id: EntityId) -> Option<Actor> {
    let (mind, host_id) = (Mind::of(world.scene(), id), |id| port::host_id(world, id));
    let (body, extras) = (mind.body, mind.body.extras.as_deref());
    let overrides = body.host_extras().and_then(|own| own.overrides).or_else(|| mind.spawn()?.changes);
    let status = |status: &Status| {
        let remaining = (status.until != NEVER).then(|| Millis(status.until.saturating_sub(world.now).max(1) as u32));
        let plain = Affliction::new(status.id, status.effect, remaining);
        Affliction { factor: Share(status.amount), source: host_id(status.source), stacks: status.stacks, ..plain }
    };
    // It enters as its first type, which its overrides are for. Its mind says what it has become.
    let kind = Kind::Monster { monster: extras.and_then(|extras| extras.first_type).unwrap_or(body.kind), spawn: None };
    Some(Actor {
        vitals: Some((body.hp, body.max_hp)),
        level: Some(body.level),
        owner: body.owner.and_then(host_id),
        statuses: body.statuses.iter().map(status).collect(),
        difficulty: extras.and_then(|extras| extras.difficulty).or(world.scene().difficulty()),
        overrides: overrides.iter().map(ToString::to_string).collect(),
        mind: mind_of(world, &mind),
        ..Actor::new(host_id(id)?, kind, body.position)
    })
}

fn mind_of(world: &World, mind: &Mind) -> Vec<u8> {
    let mut to = Capture::new(world.catalog, world.state);
    let mut entity = pb::Entity { history: Vec::new(), ..to.entity(mind.body) };
    if let Some((fight, encounter)) = entity.fight.as_mut().zip(mind.encounter()) {
        fight.tally = encounter.tally.iter().map(encounters::contribution).collect();
    }
    let runs = mind.brain.graphs.iter().flat_map(|graphs| &graphs.runs);
    let of_graphs = runs.flat_map(|run| run.events.iter().chain(run.event.as_deref()));
    let sources =
        mind.fight.rules.iter().flat_map(|rule| &rule.events).chain(of_graphs).filter_map(|event| event.source);
    let remembered = mind.body.extras.iter().flat_map(|extras| &extras.memories).filter_map(|memory| memory.entity);
    let others = mind.fight.aggro.iter().map(|entry| entry.id).chain(sources).chain(remembered);
    let others = others.filter_map(|other| Some(hosting::entered(port::host_id(world, other)?, other))).collect();
    format::seal(format::encode(&pb::Mind { names: to.names.finish(), now: world.now, entity: Some(entity), others }))
}
