//! The random players of a soak.

use aggrod_content::{Aim, Millis};
use aggrod_sim::internals::{Body, Dice, EventKind};
use aggrod_sim::{Command, Conduct, EntityId, Input, Joiner, PlayerId, Standing, Zone};
use glam::Vec3;

use super::Options;
use crate::manoeuvres::{Course, Manoeuvre};
use aggrod_nav::Spread;
use aggrod_sim::Time;
use std::collections::BTreeMap;

const STALE_IDS_KEPT: usize = 32;
/// Of a fighting player's choices.
const EVADES_ONCE_IN: u32 = 60;

/// Players who fight, run, wander, die, leave, return, and send what they should not.
pub(super) struct Crowd<'a> {
    dice: Dice,
    stale: Vec<EntityId>,
    /// Those who are keeping out of harm's way, and until when.
    evaders: BTreeMap<PlayerId, (Course, Time)>,
    options: &'a Options,
}

impl<'a> Crowd<'a> {
    pub fn new(options: &'a Options) -> Crowd<'a> {
        Crowd { dice: Dice::new(options.seed, "soak", [0, 0]), stale: Vec::new(), evaders: BTreeMap::new(), options }
    }

    pub fn note_ended_lives(&mut self, zone: &Zone) {
        let ended = zone.all_events().iter().filter(|event| matches!(event.kind, EventKind::Removed(_)));
        self.stale.extend(ended.map(|event| event.entity));
        self.stale.drain(..self.stale.len().saturating_sub(STALE_IDS_KEPT));
    }

    pub fn choose(&mut self, zone: &Zone, inputs: &mut Vec<Input>) {
        inputs.clear();
        for player in (0..self.options.players).map(|player| PlayerId(player.into())) {
            // About three times a second.
            if self.dice.below(zone.tick_rate()) < 3 {
                inputs.extend(self.act(zone, player));
            }
        }
        if self.dice.below(zone.tick_rate() * 20) == 0 {
            let conducts =
                [Conduct::Prompt, Conduct::Prompt, Conduct::Late(Millis(700)), Conduct::Refusing, Conduct::Silent];
            inputs.extend(
                self.pick(&conducts)
                    .filter(|_| self.options.unreliable_referee)
                    .map(|&conduct| Input::Referee(conduct)),
            );
            inputs.extend(self.pick(&self.options.reloads).cloned().map(Input::Content));
        }
    }

    fn pick<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.dice.below(items.len() as u32) as usize)
    }

    fn act(&mut self, zone: &Zone, player: PlayerId) -> Option<Input> {
        let Some(me) = zone.body_of(player).map(|id| &zone.state().bodies[id]) else {
            let class = self.pick(&zone.content().classes)?.id;
            return (self.dice.below(10) == 0)
                .then(|| Input::Join(Joiner::new(player, format!("player {}", player.0), class.as_str())));
        };
        let (map, bodies) = (zone.map(), &zone.state().bodies);
        let anyone = bodies.iter().nth(self.dice.below(bodies.iter().count() as u32) as usize)?;
        let prey = nearest_prey(zone, me).unwrap_or(anyone);
        if let Some(to) = self.evade(zone, player, me, prey) {
            return Some(Input::Command {
                player,
                sequence: 1,
                actor: None,
                command: Command::Move { to, find_path: true },
            });
        }
        let is_evading = self.evaders.contains_key(&player);
        let (mut actor, stale) = (None, self.pick(&self.stale.clone()).copied());
        let command = match self.dice.below(1000) {
            0..3 => return Some(Input::Leave(player)),
            3..15 => {
                return Some(Input::Teleport { entity: me.id, to: self.dice.place_near(map, anyone.position, 6.0) });
            }
            15..30 => {
                return Some(Input::Damage {
                    source: Some(me.id),
                    target: prey.id,
                    amount: self.dice.below(prey.max_hp),
                });
            }
            30..35 => {
                return Some(Input::Damage {
                    source: stale,
                    target: anyone.id,
                    amount: self.dice.below(anyone.max_hp) + 1,
                });
            }
            35..36 => return Some(Input::Remove(anyone.id)),
            990.. => return self.give_order(zone, anyone),
            36..50 => Command::Attack(stale?),
            50..60 => {
                actor = stale;
                Command::Attack(prey.id)
            }
            60..65 => Command::Move { to: Vec3::new(f32::NAN, 0.0, 1e30), find_path: true },
            65..85 => Command::Sit,
            85..100 => Command::Stop,
            100..120 => {
                let way = self.dice.place_near(map, me.position, 3.0) - me.position;
                Command::Steer { x: way.x, z: way.z }
            }
            120..150 => {
                Command::Move { to: self.dice.place_near(map, me.position, 40.0), find_path: self.dice.below(4) > 0 }
            }
            150..180 if !zone.definition().level.doors.is_empty() => {
                let door = self.pick(&zone.definition().level.doors)?;
                let (name, is_open) = (door.id.to_string(), self.dice.below(3) > 0);
                match self.dice.below(4) {
                    0 => return Some(Input::Door { door: name, is_open }),
                    1 => Command::Move { to: Vec3::new(door.x, door.y, door.z), find_path: true },
                    _ => Command::Door { door: name, is_open },
                }
            }

            380..400 if let Some(companion) = self.companion(zone) => match self.dice.below(8) {
                0 => Command::Dismiss(companion.id),
                1 => return Some(Input::Lead { entity: companion.id, leader: Some(anyone.id) }),
                2..4 => return Some(Input::Teleport { entity: me.id, to: companion.position }),
                _ => Command::Recruit(companion.id),
            },
            403..406 => {
                Command::Interact { target: prey.id, emote: (self.dice.below(2) == 0).then(|| "wave".to_owned()) }
            }
            400..403 => Command::Dismiss(*me.summons.first()?),
            150..400 => self.use_skill(zone, me, prey, anyone)?,
            400..700 if is_evading && me.is_targetable() && map.sees(me.position, prey.position) => {
                return Some(Input::Damage { source: Some(me.id), target: prey.id, amount: prey.max_hp / 50 + 1 });
            }
            _ if is_evading => return None,
            _ if me.position.distance(prey.position) > 2.0 + prey.bulk() => {
                Command::Move { to: prey.position, find_path: true }
            }
            _ => Command::Attack(prey.id),
        };
        Some(Input::Command { player, sequence: 1, actor, command })
    }

    /// Now and then a player in a fight runs, circles, kites, ducks behind walls, hops onto safe floor, or leaves their pet behind.
    fn evade(&mut self, zone: &Zone, player: PlayerId, me: &Body, prey: &Body) -> Option<Vec3> {
        use Manoeuvre::*;
        let (map, now) = (zone.map(), zone.now());
        self.evaders.retain(|_, (_, until)| *until > now);
        if !me.listed_by.is_empty() && !self.evaders.contains_key(&player) && self.dice.below(EVADES_ONCE_IN) == 0 {
            let manoeuvre = *self.pick(&[Run, Circle, Kite, Duck, Hop, Leave])?;
            let places: Vec<_> = self
                .dice
                .scatter(map, me.position, Spread::Radius(if manoeuvre == Leave { 80.0 } else { 20.0 }))
                .collect();
            let refuge = places.iter().find(|&&place| map.is_safe(place)).or(places.first()).copied()?;
            let (distance, period_ms) = (2.0 + self.dice.below(12) as f32, 1500 + Time::from(self.dice.below(4000)));
            let course = Course { manoeuvre, post: me.position, refuge, distance, period_ms };
            self.evaders.insert(player, (course, now + 5000 + Time::from(self.dice.below(20_000))));
        }
        let (course, _) = self.evaders.get(&player)?;
        (self.dice.below(2) == 0).then(|| course.next(map, me.position, prey, now))?
    }

    fn companion<'z>(&mut self, zone: &'z Zone) -> Option<&'z Body> {
        let all: Vec<_> = zone.entities().filter(|entity| entity.is_recruitable).map(|entity| entity.id).collect();
        self.pick(&all).map(|&id| &zone.state().bodies[id])
    }

    /// As an admin might.
    fn give_order(&mut self, zone: &Zone, anyone: &Body) -> Option<Input> {
        let (content, has_days) = (zone.content(), zone.definition().day_length.is_some());
        Some(match self.dice.below(if has_days { 8 } else { 5 }) {
            5 => Input::SetZoneVariable { name: "zone.hour".to_owned(), value: self.dice.below(24).into() },
            6 => Input::SetZoneVariable {
                name: self.pick(&content.zone_variables)?.name.to_string(),
                value: self.dice.below(8).into(),
            },
            7 => {
                let mut standing = Standing::default();
                standing.faction =
                    self.pick(&content.factions).map(|faction| faction.id).filter(|_| self.dice.below(3) == 0);
                standing.tags =
                    zone.definition().tuning.host_tags.iter().copied().filter(|_| self.dice.below(2) == 0).collect();
                Input::SetStanding { player: PlayerId(self.dice.below(self.options.players).into()), standing }
            }
            0 => Input::SetHp { entity: anyone.id, hp: self.dice.below(anyone.max_hp.saturating_mul(2)) },
            1 => Input::Reset(anyone.id),
            2 => {
                let monster = self.pick(&zone.content().monsters)?.id.to_string();
                Input::Spawn { monster, at: anyone.position, radius: 3.0, stay: Some(Millis(20_000)) }
            }
            3 => Input::SwitchSpawn { spawn: self.pick(&zone.definition().spawns)?.id.to_string(), is_on: true },
            _ => switch_on(zone).next().or_else(|| {
                Some(Input::SwitchSpawn { spawn: self.pick(&zone.definition().spawns)?.id.to_string(), is_on: false })
            })?,
        })
    }

    fn use_skill(&mut self, zone: &Zone, me: &Body, prey: &Body, anyone: &Body) -> Option<Command> {
        let content = zone.content();
        let skill = &content.skills[*self.pick(&content.classes[content.class_index(&me.kind)?].usable)? as usize];
        let friend = prey.target.unwrap_or(anyone.id);
        Some(Command::UseSkill {
            skill: skill.id.to_string(),
            target: Some(if skill.aim == Aim::Enemy { prey.id } else { friend }),
        })
    }
}

pub(super) fn switch_on(zone: &Zone) -> impl Iterator<Item = Input> {
    zone.off_spawns().map(|spawn| Input::SwitchSpawn { spawn: spawn.to_string(), is_on: true })
}

fn nearest_prey<'a>(zone: &'a Zone, me: &Body) -> Option<&'a Body> {
    let prey = zone.state().bodies.iter().filter(|body| body.is_alive() && !body.is_bodiless && body.side != me.side);
    prey.min_by(|a, b| a.position.distance_squared(me.position).total_cmp(&b.position.distance_squared(me.position)))
}
