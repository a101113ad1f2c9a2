//! Structures that make the tick fast. All are derived from the state, and are rebuilt when it is restored.
//!
//! Nothing may depend on the order in which they yield entities, as that differs after a rebuild.

mod grid;
mod watch;
mod ways;
mod wheel;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use aggrod_content::Key;
use aggrod_content::internals::Way;
use aggrod_nav::Map;
use fixedbitset::FixedBitSet;
pub(crate) use grid::{Grid, Layers};
pub(crate) use watch::Watch;
pub(crate) use ways::Ways;
pub(crate) use wheel::TimerWheel;

use crate::messages::{EntityId, NEVER, Time};
use crate::store::{Catalog, State};

#[derive(Debug)]
pub(crate) struct Index {
    /// The level, with its doors as the state has them.
    pub map: Map,
    /// For each way of moving that a monster has had here: its own map, if it needs one.
    pub ways: Ways,
    /// Who has reserved each slot of each thing.
    pub seats: BTreeMap<SlotKey, EntityId>,
    /// Whose plan counts on each slot.
    pub bookings: BTreeMap<SlotKey, EntityId>,
    /// Path searches and thoughts since the index was built, for whoever measures.
    pub searches: u64,
    pub thoughts: u64,
    /// Room for those who are due a thought in this tick, whose data is fetched ahead.
    pub thinkers: Vec<EntityId>,
    /// Those whose doze has been cut short since thinking last began.
    pub roused: Vec<EntityId>,
    /// The first time that the graphs of the monster now thinking wait for.
    pub graph_deadline: Time,
    /// The largest radius of any monster type.
    pub radius_max: f32,
    pub grid: Grid,
    /// Who has a thought or a swing due.
    pub wakeups: TimerWheel,
    /// Who has a status that pulses or ends, or is due to revive.
    pub status_timers: TimerWheel,
    pub watch: Watch,
    /// Those who have a route.
    pub walkers: FixedBitSet,
    /// Slots by the time of their next monster.
    pub respawns: BinaryHeap<Reverse<(Time, u32)>>,
    /// The slots of each group, leader first.
    pub groups: BTreeMap<Key, Vec<u32>>,
}

/// One slot of a thing. It goes by the address of the interned name, which is quicker to compare than its text, so the
/// order of these keys means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SlotKey(usize, u32);

impl SlotKey {
    pub fn of(marker: Key, slot: u32) -> SlotKey {
        SlotKey(marker.as_ptr().addr(), slot)
    }
}

impl Index {
    #[inline]
    pub fn map_for(&self, way: &Way) -> &Map {
        self.ways.map(way).unwrap_or(&self.map)
    }

    pub fn build(state: &State, catalog: &Catalog, next_tick: u64) -> Index {
        let zone = catalog.zone();
        let sights =
            catalog.content().monsters.iter().chain(&catalog.content().variants).filter_map(|monster| monster.sight);
        let notices = zone.spawns.iter().map(|spawn| spawn.notice_distance);
        let mut map = Map::clone(&zone.level);
        map.prepare();
        map.set_doors(|door| state.doors[door].is_open);
        let mut index = Index {
            map,
            ways: Ways::default(),
            seats: BTreeMap::new(),
            bookings: BTreeMap::new(),
            searches: 0,
            thoughts: 0,
            thinkers: Vec::new(),
            roused: Vec::new(),
            graph_deadline: crate::messages::NEVER,
            radius_max: catalog
                .versions()
                .iter()
                .flat_map(|content| content.monsters.iter().chain(&content.variants))
                .map(|kind| kind.radius)
                .fold(0.0, f32::max),
            grid: Grid::new(zone.level.bounds()),
            wakeups: TimerWheel::new(next_tick),
            status_timers: TimerWheel::new(next_tick),
            watch: Watch::new(zone.level.bounds(), sights.chain(notices).fold(zone.tuning.view_range, f32::max)),
            walkers: FixedBitSet::new(),
            respawns: BinaryHeap::new(),
            groups: BTreeMap::new(),
        };
        for body in state.bodies.iter() {
            index.grid.insert(body.id.index(), body.side, body.position);
            if !body.is_player() && (body.mode.is_engaged() || body.attacker.is_some()) {
                index.grid.set_alarmed(body.id.index(), true);
            }
            if !body.is_player() {
                index.ways.add(&catalog.monster(state.brains[body.id].kind).way, &zone.level, &state.doors);
            }
            index.seats.extend(body.seat().map(|seat| (SlotKey::of(seat.marker, seat.slot), body.id)));
            let plans = state.brains[body.id].graphs.iter().flat_map(|graphs| &graphs.plans);
            index
                .bookings
                .extend(plans.flat_map(|plan| &plan.bookings).map(|own| (SlotKey::of(own.marker, own.slot), body.id)));
            if body.wake_at != NEVER {
                index.wakeups.add(body.id.index(), state.tick_at(body.wake_at));
            }
            if let Some(time) = state.next_status_timer(body) {
                index.status_timers.add(body.id.index(), state.tick_at(time));
            }
            if body.route.is_some() {
                index.walkers.grow_and_insert(body.id.index());
            }
            if body.is_player() {
                index.watch.add(body.position, |_| {});
            }
        }
        for (slot, number) in state.slots.iter().zip(0..) {
            if slot.due_at != NEVER {
                index.respawns.push(Reverse((slot.due_at, number)));
            }
            if let Some(group) = zone.spawns[slot.row as usize].group {
                index.groups.entry(group).or_default().push(number);
            }
        }
        index
    }
}
