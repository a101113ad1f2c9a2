//! The kills that this server has confirmed lately, to be written again if the database loses them.

use std::collections::{BTreeMap, VecDeque};

use crate::runtime::KillRow;

const BYTES_MAX: usize = 64 << 20;

#[derive(Default)]
pub(super) struct RecentKills {
    /// Each zone's are in order.
    zones: BTreeMap<&'static str, VecDeque<KillRow>>,
    /// The zone of each kill, oldest first.
    order: VecDeque<&'static str>,
    bytes: usize,
}

impl RecentKills {
    pub fn add(&mut self, kills: Vec<KillRow>) {
        for kill in kills {
            let own = self.zones.entry(kill.zone.as_str()).or_default();
            // The ledger has given these sequences again, so the older kills can never go back.
            while let Some(replaced) = own.pop_back_if(|last| last.sequence >= kill.sequence) {
                self.bytes -= replaced.bytes();
            }
            self.bytes += kill.bytes();
            self.order.push_back(kill.zone.as_str());
            own.push_back(kill);
        }
        while self.bytes > BYTES_MAX
            && let Some(zone) = self.order.pop_front()
        {
            self.bytes -= self.zones.get_mut(zone).and_then(VecDeque::pop_front).map_or(0, |kill| kill.bytes());
        }
    }

    pub fn of(&self, zone: &str) -> Vec<KillRow> {
        self.zones.get(zone).into_iter().flatten().cloned().collect()
    }

    /// Each zone, with its last sequence.
    pub fn ends(&self) -> BTreeMap<&'static str, u64> {
        self.zones.iter().filter_map(|(&zone, kills)| Some((zone, kills.back()?.sequence))).collect()
    }

    pub fn forget(&mut self, zone: &str) {
        self.bytes -= self.zones.remove(zone).iter().flatten().map(KillRow::bytes).sum::<usize>();
        self.order.retain(|&other| other != zone);
    }
}
