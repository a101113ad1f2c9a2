//! How much memory content will take, and how much there is. `docs/operating.md` has the figures behind the figures.

use std::collections::BTreeMap;
use std::sync::Arc;

use aggrod_content::{Content, Level, Monster};
use aggrod_nav::Ground;

/// With a fight, its share of a tick's events, and the checkpoints that are being made and written.
const MONSTER_BYTES: u64 = 2_500;
const RULE_BYTES: u64 = 150;
const GRAPH_BYTES: u64 = 1_000;
const NODE_BYTES: u64 = 16;
const ZONE_BYTES: u64 = 100_000;
/// With what searches need.
const CELL_BYTES: u64 = 20;
const TRIANGLE_BYTES: u64 = 200;

pub struct Estimate {
    /// The maps, which all zones and instances share.
    pub shared: u64,
    /// For each copy of each zone.
    pub zones: BTreeMap<&'static str, u64>,
}

impl Estimate {
    pub fn of(content: &Content) -> Estimate {
        let levels: BTreeMap<_, _> = content.zones.iter().map(|zone| (Arc::as_ptr(&zone.level), &zone.level)).collect();
        let of_type = |id: &str| content.monster_index(id).map_or(0, |at| bytes_of_monster(&content.monsters[at]));
        let of_zone = |zone: &aggrod_content::Zone| {
            let monsters = zone.spawns.iter().map(|spawn| u64::from(spawn.count) * of_type(&spawn.monster));
            (zone.id.as_str(), ZONE_BYTES + monsters.sum::<u64>())
        };
        Estimate {
            shared: levels.values().map(|level| bytes_of_level(level)).sum(),
            zones: content.zones.iter().map(of_zone).collect(),
        }
    }

    /// For a server that runs these zones. A zone is named once for each of its copies.
    pub fn for_zones<'a>(&self, zones: impl IntoIterator<Item = &'a str>) -> u64 {
        self.shared + zones.into_iter().filter_map(|zone| self.zones.get(zone)).sum::<u64>()
    }

    /// For a node that runs these. Any zone may fall to it, so it must have room for the largest too.
    pub fn for_node<'a>(&self, zones: impl IntoIterator<Item = &'a str>) -> u64 {
        self.for_zones(zones).max(self.shared + self.zones.values().copied().max().unwrap_or(0))
    }

    pub fn require_room(&self, needed: u64, memory_max: u64) -> Result<(), TooLarge> {
        let largest = self.zones.iter().max_by_key(|(_, bytes)| **bytes).map(|(&zone, &bytes)| (zone, bytes));
        if needed <= memory_max {
            Ok(())
        } else {
            Err(TooLarge { needed, memory_max, largest: largest.unwrap_or_default() })
        }
    }
}

fn bytes_of_monster(monster: &Monster) -> u64 {
    let graphs = monster.graphs.iter().map(|(_, graph)| GRAPH_BYTES + NODE_BYTES * graph.keys.len() as u64);
    MONSTER_BYTES + RULE_BYTES * monster.ai.rules.len() as u64 + graphs.sum::<u64>()
}

fn bytes_of_level(level: &Level) -> u64 {
    match level.ground() {
        Ground::Grid { cells, .. } => CELL_BYTES * cells.len() as u64,
        Ground::Mesh { floor, solid } => TRIANGLE_BYTES * (floor.len() + solid.len()) as u64,
    }
}

#[derive(Debug)]
pub struct TooLarge {
    needed: u64,
    memory_max: u64,
    largest: (&'static str, u64),
}

impl std::fmt::Display for TooLarge {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [needed, memory_max, largest] = [self.needed, self.memory_max, self.largest.1].map(in_mib);
        write!(
            out,
            "it would take about {needed} MiB of memory, and the server has {memory_max} MiB (memory_max); the largest \
             zone is {}, with {largest} MiB",
            self.largest.0
        )
    }
}

impl std::error::Error for TooLarge {}

pub fn in_mib(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

/// The machine's memory, or less where a container or `ulimit` says so.
pub fn available() -> u64 {
    let limits = machine_limits().into_iter().chain(address_limits());
    limits.filter(|&bytes| bytes > 0).min().unwrap_or(u64::MAX)
}

fn machine_limits() -> Vec<u64> {
    let Ok(mut system) = sysinfo::System::new() else { return Vec::new() };
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let own = sysinfo::get_current_pid().ok().and_then(|pid| {
        system.refresh_processes_specifics(
            sysinfo::ProcessesToUpdate::Some(&[pid]),
            false,
            sysinfo::ProcessRefreshKind::nothing(),
        );
        system.process(pid)?.cgroup_limits()
    });
    let groups = [system.cgroup_limits(), own].into_iter().flatten().map(|limits| limits.total_memory);
    groups.chain([system.total_memory()]).collect()
}

/// Half of each, as stacks and the allocator reserve far more addresses than they use.
#[cfg(unix)]
fn address_limits() -> impl Iterator<Item = u64> {
    [rlimit::Resource::AS, rlimit::Resource::DATA].into_iter().filter_map(|limit| Some(limit.get_soft().ok()? / 2))
}

#[cfg(not(unix))]
fn address_limits() -> impl Iterator<Item = u64> {
    std::iter::empty()
}
