//! What the players did in a stretch, as steps, and what the monsters did, as expectations.

use std::collections::BTreeMap;

use aggrod_sim::internals::{Decision, Event, EventKind, Reason};
use aggrod_sim::{EntityId, Role, Time, Zone};
use glam::Vec3;

use super::roll::{Roll, near};
use crate::scenario::writing::{quoted, seconds};

/// Players join on the first tick, and the fight's start is set up on the second.
const LEAD_MS: Time = 200;
/// An expectation allows so much more time, and a fifth more, as the rolls are others.
const GRACE_MS: Time = 2000;
/// A host tells of a player's place many times a second.
const STRIDE_MS: Time = 500;

pub(super) struct Script<'a> {
    roll: &'a Roll,
    began_at: Time,
    tick_rate: u64,
    steps: Vec<(Time, String)>,
    /// Each pattern, with when it first happened.
    firsts: BTreeMap<String, Time>,
    /// When each player of a hosted zone was last placed, and where.
    placed: BTreeMap<EntityId, (Time, Vec3)>,
}

impl<'a> Script<'a> {
    /// With the steps that bring everyone to where they are, with their HP and their enemies.
    pub fn begin(zone: &Zone, roll: &'a Roll) -> Script<'a> {
        let mut steps = Vec::new();
        let players = roll.players.keys().filter_map(|&player| zone.body_of(player));
        for entity in roll.monsters.iter().map(|&(id, _)| id).chain(players).filter_map(|id| zone.entity(id)) {
            let (name, is_monster) = (roll.name_of(zone, entity.id).unwrap_or_default(), entity.role == Role::Monster);
            if is_monster && entity.position.distance(zone.state().brains[entity.id].home) > 0.5 {
                steps.push(format!("who: {name}, do: teleport, to: {}", near(entity.position)));
            }
            let enemies = zone.aggro_list(entity.id).into_iter().filter(|entry| is_player(zone, entry.id));
            let enemies: Vec<_> = enemies.filter_map(|entry| roll.name_of(zone, entry.id)).collect();
            // Each of them strikes once, and the one with most threat makes up the rest of its wounds.
            let rest = (entity.max_hp - entity.hp).saturating_sub(enemies.len() as u32);
            let strike = |(at, enemy): (usize, &String)| {
                format!("who: {enemy}, do: hit, target: {name}, amount: {}", if at == 0 { rest + 1 } else { 1 })
            };
            steps.extend(enemies.iter().enumerate().map(strike));
            steps.extend((enemies.is_empty() && rest > 0).then(|| format!("do: hit, target: {name}, amount: {rest}")));
        }
        let steps = steps.into_iter().map(|step| (LEAD_MS / 2, step)).collect();
        Script {
            roll,
            began_at: zone.now(),
            tick_rate: zone.tick_rate().into(),
            steps,
            firsts: BTreeMap::new(),
            placed: BTreeMap::new(),
        }
    }

    pub fn note_tick(&mut self, zone: &Zone) {
        let now = zone.now() - self.began_at + LEAD_MS;
        for event in zone.all_events() {
            self.steps.extend(self.step_of(zone, event).map(|step| (now, step)));
            self.pattern_of(event).into_iter().for_each(|pattern| _ = self.firsts.entry(pattern).or_insert(now));
        }
        let hosted = self.roll.players.iter().filter(|_| zone.terms().is_some());
        for (entity, name) in hosted.filter_map(|(&player, name)| Some((zone.entity(zone.body_of(player)?)?, name))) {
            let (time, place) = self.placed.entry(entity.id).or_insert((now, entity.position));
            if now >= *time + STRIDE_MS && entity.hp > 0 && place.distance(entity.position) > 0.3 {
                self.steps.push((
                    now - STRIDE_MS,
                    format!("who: {name}, do: walk, to: {}, refused: maybe", near(entity.position)),
                ));
                (*time, *place) = (now, entity.position);
            }
        }
    }

    /// A basic attack is written as its exact hit, so that HP falls as it did. A skill is used again, for what else it does.
    fn step_of(&self, zone: &Zone, event: &Event) -> Option<String> {
        let (name, is_hosted) = (|id| self.roll.name_of(zone, id), zone.terms().is_some());
        let player = |id| name(id).filter(|_| is_player(zone, id));
        let is_basic =
            |skill| zone.content().skills.iter().find(|known| known.id == skill).is_none_or(|skill| skill.is_basic);
        let is_of_roll = self.roll.monsters.iter().any(|&(id, _)| id == event.entity);
        Some(match event.kind {
            EventKind::Hit { source: Some(source), skill, damage: damage @ 1.., is_direct, .. }
                if is_hosted || (is_direct && is_basic(skill)) =>
            {
                match (player(source)?, name(event.entity)?) {
                    (who, target) if is_of_roll => format!("who: {who}, do: hit, target: {target}, amount: {damage}"),
                    (who, target) => format!("who: {who}, do: attack, target: {target}, refused: maybe"),
                }
            }
            EventKind::Hit { source: None, damage: damage @ 1.., is_direct: true, .. } if is_of_roll => {
                format!("do: hit, target: {}, amount: {damage}", name(event.entity)?)
            }
            _ if is_hosted => return None,
            EventKind::Swung { skill, target, .. } if !is_basic(skill) => {
                format!(
                    "who: {}, do: use, skill: {}, target: {}, refused: maybe",
                    player(event.entity)?,
                    quoted(&skill),
                    name(target)?
                )
            }
            EventKind::Moved(ref route) => {
                format!(
                    "who: {}, do: walk, to: {}, refused: maybe",
                    player(event.entity)?,
                    near(*route.points().last()?)
                )
            }
            EventKind::Stopped { position } => {
                format!("who: {}, do: walk, to: {}, refused: maybe", player(event.entity)?, near(position))
            }
            EventKind::Spawned { position, .. } => {
                format!("who: {}, do: join, to: {}", player(event.entity)?, near(position))
            }
            EventKind::Removed(aggrod_sim::Removal::Left) => {
                let (_, name) = self.roll.players.iter().find(|(player, _)| zone.body_of(**player).is_none())?;
                let step = format!("who: {name}, do: leave");
                return Some(step).filter(|step| self.steps.iter().all(|(_, other)| other != step));
            }
            _ => return None,
        })
    }

    fn pattern_of(&self, event: &Event) -> Option<String> {
        let (_, who) = self.roll.monsters.iter().find(|&&(id, _)| id == event.entity)?;
        let (name, detail) = match &event.kind {
            EventKind::Died { .. } => ("death", String::new()),
            EventKind::Word(word) if word.name.starts_with("encounter_") => (word.name.as_str(), String::new()),
            EventKind::Decided { decision: Decision::Wait | Decision::FightOn | Decision::Finish { .. }, .. } => {
                return None;
            }
            EventKind::Decided { decision, reason, .. } => (decision.name(), detail_of(decision, reason)),
            _ => return None,
        };
        Some(format!("{{who: {}, event: {name}{detail}}}", quoted(who)))
    }

    fn length(&self, last_tick: u64) -> Time {
        last_tick * 1000 / self.tick_rate - self.began_at + LEAD_MS + GRACE_MS
    }

    pub fn seconds(&self, last_tick: u64) -> f64 {
        seconds(self.length(last_tick))
    }

    pub fn steps_text(&self) -> String {
        let mut steps: Vec<_> = self.steps.iter().collect();
        steps.sort_by_key(|(time, _)| time);
        steps.dedup_by(|a, b| a.1 == b.1 && a.1.contains("do: walk"));
        let lines: String =
            steps.iter().map(|(time, step)| format!("  - {{at: {}, {step}}}\n", seconds(*time))).collect();
        if lines.is_empty() { lines } else { format!("steps:\n{lines}") }
    }

    /// In order of time.
    pub fn expectations(&self, last_tick: u64) -> Vec<String> {
        let mut firsts: Vec<_> = self.firsts.iter().collect();
        firsts.sort_by_key(|&(_, time)| time);
        let by = |time: Time| seconds((time + time / 5 + GRACE_MS).next_multiple_of(100).min(self.length(last_tick)));
        firsts.into_iter().map(|(pattern, &time)| format!("{{happens: {pattern}, by: {}}}", by(time))).collect()
    }
}

fn is_player(zone: &Zone, id: EntityId) -> bool {
    zone.entity(id).is_some_and(|entity| matches!(entity.role, Role::Player(_)))
}

fn detail_of(decision: &Decision, reason: &Reason) -> String {
    let own = match decision {
        Decision::Cast { skill, .. } => format!(", skill: {}", quoted(skill)),
        Decision::Enter { to, .. } => format!(", state: {}", quoted(to)),
        Decision::SetPhase { phase } => format!(", phase: {phase}"),
        Decision::Summon { monster, .. } => format!(", monster: {}", quoted(monster)),
        _ => String::new(),
    };
    own + &reason
        .rule
        .filter(|_| reason.graph_line.is_none())
        .map_or(String::new(), |rule| format!(", rule: {}", quoted(&rule)))
}
