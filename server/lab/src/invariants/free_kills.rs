//! Invariant 18: a monster that is held off and hurt does not stay to be killed.

use std::collections::BTreeMap;

use aggrod_content::{Monster, Style};
use aggrod_sim::internals::{Body, Event, EventKind};
use aggrod_sim::{EntityId, Mode, Outcome, Role, Time, Zone};

use super::Findings;

/// In multiples of `unreachable_time`: how long it may have been held off if it dies, and at all.
const PATIENCE_AT_DEATH: u64 = 3;
const PATIENCE_MAX: u64 = 8;
const PATIENCE_MS_MIN: u64 = 3000;
/// A walk is excused until it comes to the same square metre more often than this.
const VISITS_MAX: u8 = 2;
const RANGE_SLACK_METRES: f32 = 1.5;

/// Since it last landed a hit, or began its fight.
#[derive(Debug, Default)]
pub(super) struct Plight {
    hurt_at: Option<Time>,
    held_off_ms: u64,
    square: [i32; 3],
    visits: BTreeMap<[i32; 3], u8>,
}

fn patience_ms(zone: &Zone) -> u64 {
    u64::from(zone.definition().tuning.unreachable_time.0)
}

/// Whether it fights by a style of its own, with nothing in its content that could tell it to hang back.
pub(crate) fn fights_plainly(zone: &Zone, body: &Body, kind: &Monster) -> bool {
    let hangs_back = kind.style == Style::Support || kind.role.keeps_back();
    let is_free = zone.state().brains[body.id].ties.is_none() && body.role != Role::Pet;
    kind.attack.is_some() && kind.graphs.is_empty() && !hangs_back && is_free
}

/// Whose plight an event ends.
pub(super) fn relieved_by(event: &Event) -> Option<EntityId> {
    match event.kind {
        EventKind::Hit { source, is_direct: true, outcome: Outcome::Hit | Outcome::Miss | Outcome::Block, .. } => {
            source
        }
        EventKind::Stance(stance) if matches!(stance.mode, Mode::Idle | Mode::Returning) => Some(event.entity),
        _ => None,
    }
}

impl Plight {
    pub fn check_event(&mut self, found: &mut Findings, event: &Event) {
        match event.kind {
            EventKind::Hit { damage: 1.., .. } => self.hurt_at = Some(found.zone.now()),
            EventKind::Died { .. } => {
                self.require_below(found, event.entity, PATIENCE_AT_DEATH, "was killed after it had been")
            }
            _ => {}
        }
    }

    pub fn check_body(&mut self, found: &mut Findings, body: &Body) {
        let zone = found.zone;
        let is_being_hurt = self.hurt_at.is_some_and(|time| zone.now() <= time + patience_ms(zone) / 2);
        let is_able = body.mode == Mode::Fighting && body.held_by().is_none() && !body.is_pinned();
        let Some(kind) = (is_being_hurt && is_able).then(|| zone.monster_type(body.id)).flatten() else { return };
        let square = body.position.floor().as_ivec3().to_array();
        let visits = self.visits.entry(square).or_default();
        *visits = visits.saturating_add((std::mem::replace(&mut self.square, square) != square).into());
        let is_on_new_ground = body.route.is_some() && *visits <= VISITS_MAX;
        if fights_plainly(zone, body, kind)
            && body.swing.is_none()
            && !is_on_new_ground
            && !has_a_chance(zone, body, kind)
        {
            self.held_off_ms += 1000 / u64::from(zone.tick_rate());
            self.require_below(found, body.id, PATIENCE_MAX, "fights on, though it has been");
        }
    }

    fn require_below(&mut self, found: &mut Findings, id: EntityId, times: u64, what: &str) {
        if self.held_off_ms >= times * patience_ms(found.zone).max(PATIENCE_MS_MIN) {
            let seconds = std::mem::take(&mut self.held_off_ms) / 1000;
            found.require(18, id, false, &format!("{what} hurt and held off for {seconds} s, and landed nothing"));
        }
    }
}

/// Whether anyone on its list is in its range, or can be run at in a straight line.
pub(crate) fn has_a_chance(zone: &Zone, body: &Body, kind: &Monster) -> bool {
    let (map, range) =
        (zone.map_of(body.id), if kind.style == Style::Melee { kind.reach } else { kind.range.max(kind.reach) });
    let mut enemies = zone.state().fights[body.id].aggro.iter().filter_map(|entry| zone.state().bodies.get(entry.id));
    enemies.any(|enemy| {
        let is_in_range =
            body.position.distance(enemy.position) <= range + body.radius + enemy.radius + RANGE_SLACK_METRES;
        enemy.is_targetable()
            && ((is_in_range && map.sees(body.position, enemy.position))
                || (kind.speed > 0.0 && map.is_clear(body.position, enemy.position)))
    })
}
