//! The kills that this server has confirmed lately, to be written again if the database loses them.

use std::collections::{BTreeMap, VecDeque};

use crate::runtime::KillRow;
use crate::store::recovery::Writes;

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

    /// Each zone's last kill, or else all of them.
    pub fn writes(&self, are_all_wanted: bool) -> Vec<Writes> {
        let mut writes: Vec<Writes> = Vec::new();
        for (&zone, kills) in &self.zones {
            for kill in kills.range(if are_all_wanted { 0 } else { kills.len().saturating_sub(1) }..) {
                match writes.last_mut().filter(|run| run.zone == zone).and_then(|run| run.kills.as_mut()) {
                    Some((_, last)) if *last + 1 == kill.sequence => *last += 1,
                    _ => writes.push(Writes { zone, kills: Some((kill.sequence, kill.sequence)), checkpoint: None }),
                }
            }
        }
        writes
    }

    pub fn forget(&mut self, zone: &str) {
        self.bytes -= self.zones.remove(zone).iter().flatten().map(KillRow::bytes).sum::<usize>();
        self.order.retain(|&other| other != zone);
    }
}
