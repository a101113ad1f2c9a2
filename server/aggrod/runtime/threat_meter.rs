//! The aggro list that a player has asked to be kept told of.

use aggrod_proto::v1 as pb;
use aggrod_sim::{EntityId, PlayerId, Time, Zone};
use aggrod_wire as wire;

const PERIOD_MS: Time = 500;
const PLACES: usize = 10;

#[derive(Default)]
pub(super) struct ThreatMeter {
    told: pb::ThreatMeter,
    due_at: Time,
}

impl ThreatMeter {
    /// `known` is who is in the player's view.
    pub fn news(&mut self, zone: &Zone, player: PlayerId, known: &[EntityId], now: Time) -> Option<pb::ThreatMeter> {
        if now < self.due_at {
            return None;
        }
        self.due_at = now + PERIOD_MS;
        let own = zone.body_of(player)?.to_bits();
        let meter = zone.opponent_of(player).filter(|id| known.contains(id)).map(|monster| {
            let all = wire::aggro_list_in_view(zone, monster, |id| known.contains(&id)).into_iter().enumerate();
            let entries =
                all.filter(|(place, entry)| *place < PLACES || entry.entity_id == own).map(|(_, entry)| entry);
            pb::ThreatMeter { monster_id: monster.to_bits(), entries: entries.collect() }
        });
        let meter = Some(meter.unwrap_or_default()).filter(|meter| *meter != self.told)?;
        self.told.clone_from(&meter);
        Some(meter)
    }
}
