//! How many zones each node should have. Every node works out the same from the same rows, so none has to lead.
//!
//! Instances take up room, but are never moved for balance: they come and go too fast.

use std::iter::repeat_n;

use crate::rpc::Directory;
use crate::runtime::is_instance;
use crate::store::owners::Owner;

#[derive(Clone, Copy)]
struct Hand {
    owner: Owner,
    capacity: usize,
    zones: usize,
    instances: usize,
    share: usize,
}

/// Of the nodes that are neither leaving nor silent.
pub(super) struct Shares {
    hands: Vec<Hand>,
    free_zones: usize,
}

impl Shares {
    pub fn of(directory: &Directory) -> Shares {
        let hand = |node: &crate::rpc::Node| Hand {
            owner: node.owner,
            capacity: node.status.capacity as usize,
            zones: 0,
            instances: 0,
            share: 0,
        };
        let (mut hands, mut free_zones): (Vec<_>, _) = (directory.nodes.iter().map(hand).collect(), 0);
        for (zone, place) in &directory.zones {
            match (place, is_instance(zone)) {
                (Some(place), true) => hands[*place].instances += 1,
                (Some(place), false) => hands[*place].zones += 1,
                (None, is_instance) => free_zones += usize::from(!is_instance),
            }
        }
        let able =
            hands.into_iter().zip(&directory.nodes).filter(|(_, node)| !node.status.leaving && !node.status.silent);
        Shares::deal(able.map(|(hand, _)| hand).collect(), free_zones)
    }

    /// In proportion to capacity. A tie goes to a node that has the zone already, so that nothing moves for it.
    fn deal(mut hands: Vec<Hand>, free_zones: usize) -> Shares {
        for _ in 0..free_zones + hands.iter().map(|hand| hand.zones).sum::<usize>() {
            let with_room = hands.iter_mut().filter(|hand| hand.share + hand.instances < hand.capacity);
            let next = with_room.min_by(|a, b| {
                let fullness = ((a.share + 1) * b.capacity).cmp(&((b.share + 1) * a.capacity));
                fullness.then((a.share >= a.zones).cmp(&(b.share >= b.zones)))
            });
            next.into_iter().for_each(|hand| hand.share += 1);
        }
        Shares { hands, free_zones }
    }

    fn hand(&self, owner: Owner) -> Option<&Hand> {
        self.hands.iter().find(|hand| hand.owner == owner)
    }

    pub fn nodes(&self) -> usize {
        self.hands.len()
    }

    pub fn room_of(&self, owner: Owner) -> usize {
        self.hand(owner).map_or(0, |hand| hand.capacity.saturating_sub(hand.zones + hand.instances))
    }

    pub fn lack_of(&self, owner: Owner) -> usize {
        self.hand(owner).map_or(0, |hand| hand.share.saturating_sub(hand.zones))
    }

    /// A node for each zone that this one has too many. Free zones fill the gaps first.
    pub fn heirs_of(&self, owner: Owner) -> Vec<Owner> {
        let givers = self.hands.iter().flat_map(|hand| repeat_n(hand.owner, hand.zones.saturating_sub(hand.share)));
        let takers = self.hands.iter().flat_map(|hand| repeat_n(hand.owner, hand.share.saturating_sub(hand.zones)));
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
        let hand =
            |(&(capacity, zones, instances), id)| Hand { owner: Owner(id), capacity, zones, instances, share: 0 };
        Shares::deal(nodes.iter().zip(0..).map(hand).collect(), free_zones)
    }

    #[test]
    fn shares_follow_capacity_and_leave_room_for_instances() {
        let dealt = |nodes, free| shares(nodes, free).hands.iter().map(|hand| hand.share).collect::<Vec<_>>();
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
            prop_assert!(shares(&nodes, 0).hands.iter().all(|hand| hand.zones == hand.share));
            prop_assert!(nodes.iter().all(|(capacity, zones, instances)| zones + instances <= *capacity));
            prop_assert!(gave.iter().zip(&took).all(|(gave, took)| !(gave & took)));
        }
    }
}
