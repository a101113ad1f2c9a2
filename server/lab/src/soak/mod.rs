//! Random players in virtual time, with the invariants checked after every tick.

mod crowd;

use std::sync::Arc;

use aggrod_content::internals::Verb;
use aggrod_content::{Content, Spawn};
use aggrod_sim::internals::EventKind;
use aggrod_sim::{Conduct, Input, Mode, OpenError, PlayerId, Zone, ZoneOptions};
use crowd::{Crowd, switch_on};
use serde::Serialize;

use crate::hosted::HostedTwin;
use crate::invariants::{Checker, Violation, unrest};
use aggrod_recording::EventDigest;

/// A run stops at this many violations: later ones mostly follow from the first.
const VIOLATIONS_MAX: usize = 20;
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
    /// No monster skips a thought, until the first restore. That must change no event.
    #[doc(hidden)]
    pub keeps_thinking: bool,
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
            keeps_thinking: false,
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
    /// Of every event of the run.
    pub events_hash: String,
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
    let mut zone = Zone::open(content.clone(), id, zone_options)?;
    if options.keeps_thinking {
        zone.keep_thinking();
    }
    // A transcript is of one content version, and does not outlast a restore.
    let is_plain = options.reloads.is_empty() && options.restore_every.is_none();
    let mut hosted = is_plain.then(|| HostedTwin::beside(&mut zone, zone_options)).transpose()?;
    let mut run = Run {
        checker: Checker::new(&zone),
        zone,
        digest: EventDigest::default(),
        outcome: Outcome { zone: id.to_owned(), ..Outcome::default() },
    };
    if options.unreliable_referee {
        run.checker.doubt_referee();
    }
    let mut crowd = Crowd::new(options);
    let mut inputs = Vec::new();
    for tick in 1..=options.seconds.saturating_mul(options.tick_rate.into()) {
        crowd.choose(&run.zone, &mut inputs);
        run.tick(&inputs);
        if let Some(violation) = hosted.as_mut().and_then(|hosted| hosted.follow(&run.zone)) {
            run.outcome.violations.push(violation);
            hosted = None;
        }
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
    run.outcome.events_hash = run.digest.finish();
    Ok(run.outcome)
}

struct Run {
    zone: Zone,
    checker: Checker,
    digest: EventDigest,
    outcome: Outcome,
}

impl Run {
    fn tick(&mut self, inputs: &[Input]) {
        let (zone, outcome) = (&mut self.zone, &mut self.outcome);
        zone.tick(inputs);
        self.digest.add(zone);
        outcome.violations.extend(self.checker.check(zone));
        outcome.refusals += zone.replies().iter().filter(|reply| reply.refusal.is_some()).count() as u64;
        for event in zone.all_events() {
            match event.kind {
                EventKind::Decided { ref decision, .. } => *outcome.decisions.entry(decision.name()).or_default() += 1,
                EventKind::Died { .. } if zone.state().bodies[event.entity].is_player() => outcome.player_deaths += 1,
                EventKind::Died { .. } => outcome.monster_deaths += 1,
                _ => {}
            }
        }
    }

    fn restore(&mut self) {
        let saved = self.zone.save();
        match Zone::restore(&saved, self.zone.content_versions(), self.zone.epoch()) {
            Ok(restored) if restored.save() == saved => self.zone = restored,
            Ok(_) => self.outcome.violations.push(Violation::new(
                15,
                &self.zone,
                "a restored copy is saved as other bytes".to_owned(),
            )),
            Err(error) => self.outcome.violations.push(Violation::new(15, &self.zone, error.to_string())),
        }
    }

    /// Once everyone has left and every deadline has passed, the zone must be as it started.
    fn settle(&mut self, players: u32) {
        let leaving = (0..players).map(|player| Input::Leave(PlayerId(player.into())));
        self.tick(&leaving.chain(switch_on(&self.zone)).chain([Input::Referee(Conduct::Prompt)]).collect::<Vec<_>>());
        // Monsters that are kept awake may fight each other for ever, and rightly.
        let definition = self.zone.definition();
        if definition.stay_awake || definition.spawns.iter().any(|spawn| spawn.stay_awake) {
            return;
        }
        // Nor is a zone ever whole whose monsters end their own lives, as one that leaves as it spawns does.
        let ends_lives = |spawn: &Spawn| {
            let content = self.zone.content();
            let mut calls = content
                .types_of(spawn)
                .filter_map(|id| content.monster_index(&id))
                .flat_map(|at| content.monsters[at].calls());
            calls.any(|call| matches!(call.verb, Verb::Die(_) | Verb::Leave(_) | Verb::Become(_)))
        };
        let is_restless = definition.spawns.iter().any(ends_lives);
        let last_tick =
            if is_restless { self.zone.current_tick() + 60 * u64::from(self.zone.tick_rate()) } else { u64::MAX };
        for _ in 0..SETTLING_TICKS_MAX {
            if unrest(&self.zone).is_none()
                || self.zone.quiet_ticks() == u64::MAX
                || self.zone.current_tick() >= last_tick
                || !self.outcome.violations.is_empty()
            {
                break;
            }
            self.zone.skip((last_tick - self.zone.current_tick() - 1).min(u32::MAX.into()) as u32);
            self.tick(&[]);
        }
        // A stroll at a snail's pace, or a status or mark that pulses for hours, can use up the ticks while a respawn is
        // still rightly to come.
        let is_calm = || self.zone.entities().all(|entity| matches!(entity.stance.mode, Mode::Idle | Mode::Dead));
        let is_busy = !self.zone.state().marks.is_empty()
            || self.zone.entities().any(|entity| entity.route.is_some() || !entity.statuses.is_empty());
        let is_unfinished = (is_restless && self.zone.quiet_ticks() != u64::MAX) || (is_busy && is_calm());
        let fault = unrest(&self.zone).filter(|_| self.outcome.violations.is_empty() && !is_unfinished);
        self.outcome
            .violations
            .extend(fault.map(|fault| Violation::new(13, &self.zone, format!("with all players gone, {fault}"))));
    }
}
