//! Which parts of a level are connected, which makes reachability a look-up.
//!
//! A region is a connected piece of floor that lies wholly in one door or in none.

use std::collections::BTreeSet;

/// Which door a piece of floor lies in: the door's number plus one, or [`NO_DOOR`].
pub(crate) type Gate = u8;
pub(crate) const NO_DOOR: Gate = 0;
pub(crate) const NO_REGION: u32 = 0;

#[derive(Debug)]
pub(crate) struct Regions {
    /// The region of each cell or polygon.
    pub of_piece: Vec<u32>,
    gates: Vec<Gate>,
    /// Pairs of regions that meet.
    borders: BTreeSet<(u32, u32)>,
}

impl Regions {
    /// `gate_of` gives `None` for a piece that is not floor.
    pub fn find<N: IntoIterator<Item = usize>>(
        pieces: usize,
        gate_of: impl Fn(usize) -> Option<Gate>,
        neighbours: impl Fn(usize) -> N,
    ) -> Regions {
        let mut regions = Regions { of_piece: vec![NO_REGION; pieces], gates: vec![NO_DOOR], borders: BTreeSet::new() };
        let mut open = Vec::new();
        for start in 0..pieces {
            let Some(gate) = gate_of(start).filter(|_| regions.of_piece[start] == NO_REGION) else { continue };
            let region = regions.gates.len() as u32;
            regions.gates.push(gate);
            regions.of_piece[start] = region;
            open.push(start);
            while let Some(at) = open.pop() {
                for next in neighbours(at) {
                    match regions.of_piece[next] {
                        NO_REGION if gate_of(next) == Some(gate) => {
                            regions.of_piece[next] = region;
                            open.push(next);
                        }
                        other if other != NO_REGION && other != region => _ = regions.borders.insert((other, region)),
                        _ => {}
                    }
                }
            }
        }
        regions
    }

    pub fn gate(&self, region: u32) -> Gate {
        self.gates[region as usize]
    }

    pub fn has_gate(&self, gate: Gate) -> bool {
        self.gates.contains(&gate)
    }
}

/// Which doors are open, and what that connects.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    open: Vec<bool>,
    /// Regions with the same number can reach each other. One in a closed door has `NO_REGION`.
    groups: Vec<u32>,
}

impl Passage {
    pub fn new(regions: &Regions, open: Vec<bool>) -> Passage {
        let mut passage = Passage { open, groups: Vec::new() };
        let own =
            regions.gates.iter().zip(0..).map(|(&gate, region)| if passage.admits(gate) { region } else { NO_REGION });
        let mut groups: Vec<u32> = own.collect();
        for &(a, b) in &regions.borders {
            let (a, b) = (root(&groups, a), root(&groups, b));
            if a != NO_REGION && b != NO_REGION {
                groups[a.max(b) as usize] = a.min(b);
            }
        }
        // A region points only to a lower one, so one pass settles them all.
        for region in 0..groups.len() {
            groups[region] = groups[groups[region] as usize];
        }
        passage.groups = groups;
        passage
    }

    pub fn open_doors(&self) -> &[bool] {
        &self.open
    }

    pub fn admits(&self, gate: Gate) -> bool {
        gate == NO_DOOR || self.open.get(gate as usize - 1) == Some(&true)
    }

    pub fn group(&self, region: u32) -> u32 {
        self.groups[region as usize]
    }
}

fn root(groups: &[u32], mut region: u32) -> u32 {
    while groups[region as usize] != region {
        region = groups[region as usize];
    }
    region
}
