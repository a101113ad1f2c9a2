//! Which zone to move when one node has much more work than another. Like the shares, every node works out the same.
//!
//! Only one zone moves at a time, from the busiest node. Its heir may then have too many zones, and hand its lightest back.

use aggrod_proto::v1::ZoneStatus;

use super::shares::Shares;
use crate::rpc::Directory;
use crate::runtime::is_instance;
use crate::store::owners::Owner;

/// What a player's stream takes of the other threads, which a zone's own load leaves out.
const CORES_PER_PLAYER: f64 = 0.0003;
/// A move breaks its players' streams, so it must take at least this share off the busiest node. That also keeps a
/// zone from going back and forth as loads waver.
const GAIN_MIN: f64 = 0.2;

/// In cores.
pub(super) fn weight(zone: &ZoneStatus) -> f64 {
    f64::from(zone.load) + f64::from(zone.players) * CORES_PER_PLAYER
}

#[derive(Clone, Debug)]
struct Load<'a> {
    owner: Owner,
    capacity: f64,
    has_room: bool,
    /// Of its instances too, which never move.
    total: f64,
    zones: Vec<(&'a str, f64)>,
}

impl Load<'_> {
    fn fullness_with(&self, change: f64) -> f64 {
        (self.total + change) / self.capacity
    }

    fn lightest(&self) -> Option<f64> {
        self.zones.iter().map(|&(_, weight)| weight).reduce(f64::min)
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Move<'a> {
    pub zone: &'a str,
    pub from: Owner,
    pub to: Owner,
}

/// The best move of each node that has one worth making, the busiest first. One that takes fewer cores than `above` has none.
pub(super) fn moves<'a>(directory: &'a Directory, shares: &Shares, above: f64) -> Vec<Move<'a>> {
    let able = directory.nodes.iter().filter(|node| !node.status.leaving && !node.status.silent);
    let loads = able.map(|node| Load {
        owner: node.owner,
        capacity: node.status.capacity.into(),
        has_room: shares.room_of(node.owner) > 0,
        total: node.zones.values().map(weight).sum(),
        zones: node.zones.iter().filter(|(id, _)| !is_instance(id)).map(|(id, zone)| (&**id, weight(zone))).collect(),
    });
    choose(&loads.collect::<Vec<_>>(), above).unwrap_or_default()
}

fn choose<'a>(loads: &[Load<'a>], above: f64) -> Option<Vec<Move<'a>>> {
    let by_fullness = |a: &&Load, b: &&Load| a.fullness_with(0.0).total_cmp(&b.fullness_with(0.0));
    // One that is busy with a single zone cannot be helped, and must not keep others from it.
    let mut givers: Vec<_> = loads.iter().filter(|load| load.total > above).collect();
    givers.sort_by(by_fullness);
    let heir = loads.iter().filter(|load| load.has_room && !load.zones.is_empty()).min_by(by_fullness)?;
    let returned = heir.lightest()?;
    let moves = givers.into_iter().rev().filter_map(|giver| {
        let peak_after = |weight: f64| giver.fullness_with(returned - weight).max(heir.fullness_with(weight));
        let &(zone, weight) = giver.zones.iter().min_by(|a, b| peak_after(a.1).total_cmp(&peak_after(b.1)))?;
        let is_worth_it = peak_after(weight) <= giver.fullness_with(0.0) * (1.0 - GAIN_MIN);
        is_worth_it.then_some(Move { zone, from: giver.owner, to: heir.owner })
    });
    Some(moves.collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const NAMES: [&str; 4] = ["a", "b", "c", "d"];

    fn loads(nodes: &[Vec<f64>]) -> Vec<Load<'static>> {
        let load = |(weights, id): (&Vec<f64>, i64)| Load {
            owner: Owner(id),
            capacity: 10.0,
            has_room: true,
            total: weights.iter().sum(),
            zones: NAMES.into_iter().zip(weights.iter().copied()).collect(),
        };
        nodes.iter().zip(0..).map(load).collect()
    }

    fn first_move(nodes: &[Vec<f64>]) -> Option<Move<'static>> {
        choose(&loads(nodes), 0.25)?.into_iter().next()
    }

    #[test]
    fn two_busy_zones_are_parted_unless_that_gains_little() {
        let moved = |nodes: &[Vec<f64>]| first_move(nodes).map(|own| (own.zone, own.from.0, own.to.0));
        assert_eq!(moved(&[vec![0.0, 0.01], vec![0.6, 0.5]]), Some(("b", 1, 0)));
        assert_eq!(moved(&[vec![2.0, 0.0], vec![0.6, 0.5], vec![0.0, 0.0]]), Some(("a", 1, 2)));
        assert_eq!(moved(&[vec![0.0, 0.0], vec![0.9, 0.1]]), None);
        assert_eq!(moved(&[vec![0.0, 0.0], vec![0.1, 0.1]]), None);
        assert_eq!(moved(&[vec![0.2, 0.2], vec![0.3, 0.3]]), None);
    }

    proptest! {
        /// Each reading is off by up to a twentieth, in a direction that changes.
        #[test]
        fn moves_come_to_an_end_though_loads_waver(
            mut nodes in prop::collection::vec(prop::collection::vec(0.0..1.0_f64, 4), 2..6),
            errors in prop::collection::vec(0.95..1.05_f64, 97),
        ) {
            let (mut errors, mut moves) = (errors.into_iter().cycle(), 0);
            let spread = |nodes: &[Vec<f64>]| nodes.iter().map(|own| own.iter().sum::<f64>().powi(2)).sum::<f64>();
            for _ in 0..200 {
                let read: Vec<Vec<f64>> =
                    nodes.iter().map(|own| own.iter().map(|&weight: &f64| weight * errors.next().unwrap()).collect()).collect();
                let Some(Move { zone, from, to }) = first_move(&read) else { continue };
                let (from, to, before) = (from.0 as usize, to.0 as usize, spread(&nodes));
                let given = NAMES.iter().position(|&name| name == zone).unwrap();
                let lightest = (0..4).min_by(|&a, &b| read[to][a].total_cmp(&read[to][b])).unwrap();
                (nodes[from][given], nodes[to][lightest]) = (nodes[to][lightest], nodes[from][given]);
                moves += 1;
                prop_assert!(spread(&nodes) < before);
            }
            prop_assert!(moves <= 2 * nodes.len());
        }
    }
}
