//! How many zones each node should have. Every node works out the same from the same rows, so none has to lead.
//!
//! Instances take up room, but are never moved for balance: they come and go too fast.

use std::iter::repeat_n;

use crate::rpc::Directory;
use crate::runtime::is_instance;
use crate::store::owners::Owner;

#[derive(Clone, Copy)]
struct NodeShare {
    owner: Owner,
    capacity: usize,
    zones: usize,
    instances: usize,
    share: usize,
}

/// Of the nodes that are neither leaving nor silent.
pub(super) struct Shares {
    nodes: Vec<NodeShare>,
    free_zones: usize,
}

impl Shares {
    pub fn of(directory: &Directory) -> Shares {
        let share = |node: &crate::rpc::Node| NodeShare {
            owner: node.owner,
            capacity: node.status.capacity as usize,
            zones: 0,
            instances: 0,
            share: 0,
        };
        let (mut nodes, mut free_zones): (Vec<_>, _) = (directory.nodes.iter().map(share).collect(), 0);
        for (zone, place) in &directory.zones {
            match (place, is_instance(zone)) {
                (Some(place), true) => nodes[*place].instances += 1,
                (Some(place), false) => nodes[*place].zones += 1,
                (None, is_instance) => free_zones += usize::from(!is_instance),
            }
        }
        let able =
            nodes.into_iter().zip(&directory.nodes).filter(|(_, node)| !node.status.leaving && !node.status.silent);
        Shares::deal(able.map(|(share, _)| share).collect(), free_zones)
    }

    /// In proportion to capacity. A tie goes to a node that has the zone already, so that nothing moves for it.
    fn deal(mut nodes: Vec<NodeShare>, free_zones: usize) -> Shares {
        for _ in 0..free_zones + nodes.iter().map(|share| share.zones).sum::<usize>() {
            let with_room = nodes.iter_mut().filter(|share| share.share + share.instances < share.capacity);
            let next = with_room.min_by(|a, b| {
                let fullness = ((a.share + 1) * b.capacity).cmp(&((b.share + 1) * a.capacity));
                fullness.then((a.share >= a.zones).cmp(&(b.share >= b.zones)))
            });
            if let Some(share) = next {
                share.share += 1;
            }
        }
        Shares { nodes, free_zones }
    }

    fn share(&self, owner: Owner) -> Option<&NodeShare> {
        self.nodes.iter().find(|share| share.owner == owner)
    }

    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    pub fn are_met(&self) -> bool {
        self.free_zones == 0 && self.nodes.iter().all(|share| share.zones == share.share)
    }

    pub fn room_of(&self, owner: Owner) -> usize {
        self.share(owner).map_or(0, |share| share.capacity.saturating_sub(share.zones + share.instances))
    }

    pub fn lack_of(&self, owner: Owner) -> usize {
        self.share(owner).map_or(0, |share| share.share.saturating_sub(share.zones))
    }

    /// A node for each zone that this one has too many. Free zones fill the gaps first.
    pub fn heirs_of(&self, owner: Owner) -> Vec<Owner> {
        let givers = self.nodes.iter().flat_map(|share| repeat_n(share.owner, share.zones.saturating_sub(share.share)));
        let takers = self.nodes.iter().flat_map(|share| repeat_n(share.owner, share.share.saturating_sub(share.zones)));
        givers
            .zip(takers)
            .filter(|&(giver, _)| giver == owner && self.free_zones == 0)
            .map(|(_, taker)| taker)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// From each node's capacity, zones and instances.
    fn shares(nodes: &[(usize, usize, usize)], free_zones: usize) -> Shares {
        let share =
            |(&(capacity, zones, instances), id)| NodeShare { owner: Owner(id), capacity, zones, instances, share: 0 };
        Shares::deal(nodes.iter().zip(0..).map(share).collect(), free_zones)
    }

    #[test]
    fn shares_follow_capacity_and_leave_room_for_instances() {
        let dealt = |nodes, free| shares(nodes, free).nodes.iter().map(|share| share.share).collect::<Vec<_>>();
        assert_eq!(dealt(&[(9, 0, 0), (9, 2, 0), (9, 2, 0)], 0), [1, 2, 1]);
        assert_eq!(dealt(&[(10, 0, 0), (30, 0, 0)], 8), [2, 6]);
        assert_eq!(dealt(&[(5, 0, 4), (5, 0, 0)], 8), [1, 5]);
    }

    proptest! {
        #[test]
        fn nodes_that_act_one_after_another_settle_and_move_no_zone_twice(
            wishes in prop::collection::vec((1..20usize, 0..20usize, 0..5usize), 1..7),
        ) {
            let fit = |&(capacity, zones, instances): &(usize, usize, usize)| {
                (capacity, zones.min(capacity), instances.min(capacity - zones.min(capacity)))
            };
            let mut nodes: Vec<_> = wishes.iter().map(fit).collect();
            let (mut gave, mut took) = (vec![false; nodes.len()], vec![false; nodes.len()]);
            for giver in (0..nodes.len()).rev() {
                for Owner(heir) in shares(&nodes, 0).heirs_of(Owner(giver as i64)) {
                    (nodes[giver].1, gave[giver]) = (nodes[giver].1 - 1, true);
                    (nodes[heir as usize].1, took[heir as usize]) = (nodes[heir as usize].1 + 1, true);
                }
            }
            prop_assert!(shares(&nodes, 0).nodes.iter().all(|share| share.zones == share.share));
            prop_assert!(nodes.iter().all(|(capacity, zones, instances)| zones + instances <= *capacity));
            prop_assert!(gave.iter().zip(&took).all(|(gave, took)| !(gave & took)));
        }
    }
}
