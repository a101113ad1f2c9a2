//! Placing monsters, withdrawing them and giving them orders.

use aggrod_content::internals::{Destination, verbs};
use aggrod_content::{Key, Order};

use super::{Behaviour, Start, Started};
use crate::body::{modes, movement, record};
use crate::messages::{Cause, Decision, EntityId, Mode, Reason, Record, Time};
use crate::population;
use crate::population::Placement;
use crate::store::StandingOrder;
use crate::words::places;
use crate::world::{Ids, World};

/// A graph may try to place in every thought, and says why it cannot no more often than this.
const FAILURE_REPEAT_MS: Time = 5000;

impl Behaviour for verbs::Place {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        let [radius, clearance] = [&self.within, &self.beyond].map(|metres| start.metres(world, metres));
        let centre = match &self.at {
            None => None,
            // It may be in a wall.
            Some(Destination::Point(point)) => Some(*point),
            Some(place) if let Some(centre) = start.read(world, |attempt| places::ground(&attempt, place)) => {
                Some(centre)
            }
            Some(_) => return Started::Failed,
        };
        let placement = Placement { monster: self.summon, group: self.group, centre, radius, clearance };
        let wanted = start.number(world, &self.count) as u32;
        let claimed = population::claim(world, id, self.summon, wanted);
        let (wanted, count) = (wanted - claimed, population::place_unseen(world, id, &placement, wanted - claimed));
        if count > 0 {
            record(world, id, Decision::Place { monster: self.summon, count }, start.reason, None);
        } else if wanted > 0 {
            explain_failure(world, id, &placement, start.reason);
        }
        Started::of(count + claimed > 0)
    }
}

impl Behaviour for verbs::Withdraw {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        withdraw(world, id, self.group, start.reason);
        Started::Done
    }
}

impl Behaviour for verbs::Order {
    fn start(&self, world: &mut World, id: EntityId, start: &Start) -> Started {
        Started::of(give_order(world, id, self.order, self.group, start.reason))
    }
}

fn explain_failure(world: &mut World, id: EntityId, placement: &Placement, attempt: Reason) {
    let why = match population::tighter_budget(world.scene(), id) {
        (alive, budget) if alive >= budget => Reason::comparing(Cause::BudgetSpent, alive as f32, budget as f32),
        _ => Reason::comparing(Cause::NowhereUnseen, 0.0, placement.radius),
    };
    let is_said = |old: &Record| old.reason.cause == why.cause && world.now < old.time + FAILURE_REPEAT_MS;
    if !world.state.histories[id].iter().any(is_said) {
        record(world, id, Decision::Wait, Reason { rule: attempt.rule, graph_line: attempt.graph_line, ..why }, None);
    }
}

fn placed_by(world: &World, id: EntityId, group: Option<Key>) -> Ids {
    let brains = &world.state.brains;
    let is_meant =
        |&own: &EntityId| brains[own].placing().is_some_and(|placing| group.is_none() || placing.group == group);
    brains[id].ties.iter().flat_map(|ties| ties.placed.iter().copied()).filter(is_meant).collect()
}

fn withdraw(world: &mut World, id: EntityId, group: Option<Key>, reason: Reason) {
    let mut count = 0;
    for own in placed_by(world, id, group) {
        let placing = world.state.brains[own].ties_mut().placing.as_mut();
        count += u32::from(placing.is_some_and(|placing| !std::mem::replace(&mut placing.is_withdrawn, true)));
    }
    if count > 0 {
        record(world, id, Decision::Withdraw { group, count }, reason, None);
    }
}

fn give_order(world: &mut World, id: EntityId, order: Order, group: Option<Key>, reason: Reason) -> bool {
    let (state, mut told) = (&*world.state, placed_by(world, id, group));
    let slots = group.and_then(|group| world.index.groups.get(&group)).into_iter().flatten();
    let members = slots.filter_map(|&slot| state.bodies.living(state.slots[slot as usize].occupant?));
    let members: Ids = members
        .map(|member| member.id)
        .filter(|&member| member != id && state.brains[member].bond().is_none())
        .collect();
    // A group serves one party at a time.
    let nearest_director = |member: EntityId| {
        let distance = |&director: &EntityId| state.bodies[director].position.distance(state.bodies[member].position);
        state.directors.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    if !state.bodies[id].is_bodiless || members.first().and_then(|&first| nearest_director(first)) == Some(id) {
        told.extend(members);
    }
    let is_heard = !told.is_empty();
    told.retain(|&mut own| {
        state.brains[own].order().map_or((Order::AtWill, id), |standing| (standing.order, standing.by)) != (order, id)
    });
    if !told.is_empty() {
        record(world, id, Decision::Order { order, group, count: told.len() as u32 }, reason, None);
    }
    told.into_iter().for_each(|own| obey(world, own, StandingOrder { order, by: id, has_arrived: false }));
    is_heard
}

fn obey(world: &mut World, id: EntityId, standing: StandingOrder) {
    world.state.brains[id].ties_mut().order = Some(standing).filter(|standing| standing.order != Order::AtWill);
    let body = &world.state.bodies[id];
    match standing.order {
        Order::FallBack if body.mode.is_engaged() => {
            modes::stand_down(world, id, Reason::of(Cause::UnderOrders).about(standing.by))
        }
        Order::Hold if matches!(body.mode, Mode::Idle | Mode::Fighting) && body.swing.is_none() => {
            movement::stop(world, id)
        }
        _ => {}
    }
    world.wake(id);
}
