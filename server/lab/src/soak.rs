//! Random players in virtual time, with the invariants checked after every tick.

use std::sync::Arc;

use aggrod_content::{Aim, Content, Millis};
use aggrod_sim::internals::{Body, Dice};
use aggrod_sim::{Command, Conduct, EntityId, EventKind, Input, Joiner, Mode, OpenError, PlayerId, Zone, ZoneOptions};
use glam::Vec3;
use serde::Serialize;

use crate::invariants::{Checker, Violation, unrest};

/// A run stops at this many violations: later ones mostly follow from the first.
const VIOLATIONS_MAX: usize = 20;
const STALE_IDS_KEPT: usize = 32;
/// After the players have left, a zone gets this many ticks of work to come to rest. Quiet ticks are free.
const SETTLING_TICKS_MAX: u32 = 100_000;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub seconds: u64,
    pub seed: u64,
    pub players: u32,
    pub tick_rate: u32,
    /// Makes the referee late, refusing or silent now and then.
    pub unreliable_referee: bool,
    /// Other content versions, one of which is taken now and then.
    pub reloads: Vec<Arc<Content>>,
    /// Replaces the zone with its restored copy this often, in ticks.
    pub restore_every: Option<u64>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            seconds: 600,
            seed: 0,
            players: 8,
            tick_rate: 20,
            unreliable_referee: false,
            reloads: Vec::new(),
            restore_every: None,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    pub zone: String,
    pub decisions: std::collections::BTreeMap<&'static str, u64>,
    pub monster_deaths: u64,
    pub player_deaths: u64,
    pub refusals: u64,
    #[serde(skip)]
    pub violations: Vec<Violation>,
    /// Before the players leave.
    pub state_hash: String,
}

/// `progress` is called once for each simulated second.
pub fn soak(
    content: &Arc<Content>,
    id: &str,
    options: &Options,
    mut progress: impl FnMut(),
) -> Result<Outcome, OpenError> {
    let mut zone_options = ZoneOptions::default();
    (zone_options.seed, zone_options.tick_rate) = (options.seed, options.tick_rate);
    let zone = Zone::open(content.clone(), id, zone_options)?;
    let mut run =
        Run { checker: Checker::new(&zone), zone, outcome: Outcome { zone: id.to_owned(), ..Outcome::default() } };
    if options.unreliable_referee {
        run.checker.doubt_referee();
    }
    let mut crowd = Crowd { dice: Dice::new(options.seed, "soak", [0, 0]), stale: Vec::new(), options };
    let mut inputs = Vec::new();
    for tick in 1..=options.seconds.saturating_mul(options.tick_rate.into()) {
        crowd.choose(&run.zone, &mut inputs);
        run.tick(&inputs);
        // Before a restore, which keeps no events.
        crowd.note_ended_lives(&run.zone);
        if options.restore_every.is_some_and(|every| tick % every == 0) {
            run.restore();
        }
        if run.outcome.violations.len() >= VIOLATIONS_MAX {
            break;
        }
        if tick % u64::from(options.tick_rate) == 0 {
            progress();
        }
    }
    run.outcome.state_hash = run.zone.state_hash();
    if run.outcome.violations.is_empty() {
        run.settle(options.players);
    }
    Ok(run.outcome)
}

struct Run {
    zone: Zone,
    checker: Checker,
    outcome: Outcome,
}

impl Run {
    fn tick(&mut self, inputs: &[Input]) {
        let (zone, outcome) = (&mut self.zone, &mut self.outcome);
        zone.tick(inputs);
        outcome.violations.extend(self.checker.check(zone));
        outcome.refusals += zone.replies().iter().filter(|reply| reply.refusal.is_some()).count() as u64;
        for event in zone.events() {
            match event.kind {
                EventKind::Decided { decision, .. } => *outcome.decisions.entry(decision.name()).or_default() += 1,
                EventKind::Died { .. } if zone.state().bodies[event.entity].is_player() => outcome.player_deaths += 1,
                EventKind::Died { .. } => outcome.monster_deaths += 1,
                _ => {}
            }
        }
    }

    fn restore(&mut self) {
        match Zone::restore(&self.zone.save(), self.zone.content_versions(), self.zone.epoch()) {
            Ok(restored) => self.zone = restored,
            Err(error) => self.outcome.violations.push(Violation::new(15, &self.zone, error.to_string())),
        }
    }

    /// Once everyone has left and every deadline has passed, the zone must be as it started.
    fn settle(&mut self, players: u32) {
        let leaving = (0..players).map(|player| Input::Leave(PlayerId(player.into())));
        self.tick(&leaving.chain([Input::Referee(Conduct::Prompt)]).collect::<Vec<_>>());
        // Monsters that are kept awake may fight each other for ever, and rightly.
        let definition = self.zone.definition();
        if definition.stay_awake || definition.spawns.iter().any(|spawn| spawn.stay_awake) {
            return;
        }
        for _ in 0..SETTLING_TICKS_MAX {
            if unrest(&self.zone).is_none()
                || self.zone.quiet_ticks() == u64::MAX
                || !self.outcome.violations.is_empty()
            {
                break;
            }
            self.zone.skip(u32::MAX);
            self.tick(&[]);
        }
        // A stroll at a snail's pace can use up the ticks while a long respawn is still rightly to come.
        let is_calm = || self.zone.entities().all(|entity| matches!(entity.stance.mode, Mode::Idle | Mode::Dead));
        let is_unfinished = self.zone.entities().any(|entity| entity.route.is_some()) && is_calm();
        let fault = unrest(&self.zone).filter(|_| self.outcome.violations.is_empty() && !is_unfinished);
        self.outcome
            .violations
            .extend(fault.map(|fault| Violation::new(13, &self.zone, format!("with all players gone, {fault}"))));
    }
}

/// Players who fight, wander, die, leave, return, and send what they should not.
struct Crowd<'a> {
    dice: Dice,
    stale: Vec<EntityId>,
    options: &'a Options,
}

impl Crowd<'_> {
    fn note_ended_lives(&mut self, zone: &Zone) {
        let ended = zone.events().iter().filter(|event| matches!(event.kind, EventKind::Removed(_)));
        self.stale.extend(ended.map(|event| event.entity));
        self.stale.drain(..self.stale.len().saturating_sub(STALE_IDS_KEPT));
    }

    fn choose(&mut self, zone: &Zone, inputs: &mut Vec<Input>) {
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

    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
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
            36..50 => Command::Attack(stale?),
            50..60 => {
                actor = stale;
                Command::Attack(prey.id)
            }
            60..65 => Command::Move { to: Vec3::new(f32::NAN, 0.0, 1e30), find_path: true },
            65..85 => Command::Sit,
            85..100 => Command::Stop,
            100..150 => {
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
            150..400 => self.use_skill(zone, me, prey, anyone)?,
            _ if me.position.distance(prey.position) > 2.0 => Command::Move { to: prey.position, find_path: true },
            _ => Command::Attack(prey.id),
        };
        Some(Input::Command { player, sequence: 1, actor, command })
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

fn nearest_prey<'a>(zone: &'a Zone, me: &Body) -> Option<&'a Body> {
    let prey = zone.state().bodies.iter().filter(|body| body.is_alive() && body.side != me.side);
    prey.min_by(|a, b| a.position.distance_squared(me.position).total_cmp(&b.position.distance_squared(me.position)))
}
