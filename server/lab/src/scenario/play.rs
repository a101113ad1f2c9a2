//! One run of a scenario, with one seed and tick rate.

use aggrod_sim::{Conduct, Input, Time, Zone, ZoneOptions};

use super::Mistake;
use super::cast::Cast;
use super::expect::{Expectation, Kind};
use super::stage::Stage;
use super::states::Moment;
use super::steps::{Cue, Step};
use super::timeline::Entry;
use crate::Checker;
use crate::hosted::HostedTwin;
use aggrod_recording::{EventDigest, Tape};

const ENTRIES_MAX: usize = 1_000_000;
const FAULTS_MAX: usize = 10;
/// Players join on the first tick, so nothing can name them before the second.
const FIRST_STEP_TICK: u64 = 2;

pub(super) struct Script<'a> {
    pub stage: &'a Stage,
    pub steps: &'a [Step<'a>],
    pub expected: &'a [Expectation],
    pub seconds: f64,
    pub seed: u64,
    pub tick_rate: u32,
    pub is_taped: bool,
}

#[derive(Default)]
pub(super) struct Run {
    pub cast: Cast,
    pub timeline: Vec<Entry>,
    /// When each step was taken.
    pub steps_taken: Vec<(Time, usize)>,
    /// The steps whose event has come, each with its time and number.
    cued: Vec<(Time, usize, Cue)>,
    /// Broken invariants, and steps that went wrong.
    pub faults: Vec<String>,
    /// For each expectation that is a state, how it first failed.
    pub state_faults: Vec<Option<String>>,
    /// Why each monster's rules were not firing, at the first state that failed or else at the end.
    pub standings: Option<(Time, Vec<String>)>,
    /// When a state, a step or an invariant first failed.
    pub failed_at: Option<Time>,
    pub tape: Option<Tape>,
}

impl Script<'_> {
    /// A hosted zone runs beside it, and from halfway through a restored copy too. None may ever differ.
    pub fn play(&self, digest: &mut EventDigest) -> Result<Run, Mistake> {
        let mut options = ZoneOptions::default();
        (options.seed, options.tick_rate, options.difficulty) = (self.seed, self.tick_rate, self.stage.difficulty);
        let mut zone = Zone::open(self.stage.content.clone(), &self.stage.zone().id, options)
            .map_err(|error| Mistake(error.to_string()))?;
        let mut hosted = Some(HostedTwin::beside(&mut zone, options).map_err(|error| Mistake(error.to_string()))?);
        let mut run = Run { state_faults: vec![None; self.expected.len()], ..Run::default() };
        let (mut checker, mut twin) = (Checker::new(&zone), None::<Zone>);
        let mut next_times: Vec<_> = self.steps.iter().map(|step| step.cue.is_none().then_some(step.first)).collect();
        run.note_events(&zone);
        run.tape = self.is_taped.then(|| Tape::begin(&zone));
        let ticks = zone.state().tick_at((self.seconds * 1000.0).round() as Time);
        for tick in 1..=ticks {
            let inputs = self.inputs(&zone, &mut run, &mut next_times);
            if inputs.iter().any(|input| matches!(input, Input::Referee(conduct) if *conduct != Conduct::Prompt)) {
                checker.doubt_referee();
            }
            zone.tick(&inputs);
            digest.add(&zone);
            if let Some(twin) = &mut twin {
                twin.tick(&inputs);
            }
            let known = run.timeline.len();
            run.note_events(&zone);
            self.note_cues(&mut run, known);
            run.faults.extend(checker.check(&zone).iter().map(ToString::to_string));
            if let Some(violation) = hosted.as_mut().and_then(|hosted| hosted.follow(&zone)) {
                run.faults.push(violation.to_string());
                hosted = None;
            }
            self.check_replies(&zone, &mut run);
            self.check_states(&zone, &checker, &mut run);
            if twin.as_ref().is_some_and(|twin| {
                twin.all_events() != zone.all_events() || (tick == ticks && twin.state_hash() != zone.state_hash())
            }) {
                run.faults
                    .push(format!("invariant 15 broken at tick {tick}: a restored copy of the zone went another way"));
            }
            if !run.faults.is_empty() || run.state_faults.iter().any(Option::is_some) {
                run.failed_at.get_or_insert(zone.now());
            }
            if let Some(tape) = &mut run.tape {
                tape.add(tick, inputs);
            }
            if tick == ticks.div_ceil(2) {
                twin = Some(
                    Zone::restore(&zone.save(), zone.content_versions(), zone.epoch())
                        .map_err(|error| Mistake(error.to_string()))?,
                );
            }
            if run.timeline.len() > ENTRIES_MAX {
                return Err(Mistake(format!("the scenario makes more than {ENTRIES_MAX} events")));
            }
            if run.faults.len() >= FAULTS_MAX {
                break;
            }
        }
        run.note_standings(&zone);
        Ok(run)
    }

    fn inputs(&self, zone: &Zone, run: &mut Run, next_times: &mut [Option<Time>]) -> Vec<Input> {
        let tick = zone.current_tick() + 1;
        if tick < FIRST_STEP_TICK {
            let present = self.stage.players.iter().filter(|(_, is_present)| *is_present);
            return present.map(|(joiner, _)| Input::Join(joiner.clone())).collect();
        }
        let (now, mut due, mut inputs) = (tick * 1000 / u64::from(self.tick_rate), Vec::new(), Vec::new());
        for (number, (step, next)) in self.steps.iter().zip(next_times).enumerate() {
            let Some(time) = next.filter(|&time| time <= now) else { continue };
            // A repeat that is shorter than a tick comes once a tick.
            *next = step
                .repeats
                .map(|(every, until)| (time + ((now - time) / every + 1) * every, until))
                .filter(|(next, until)| next <= until)
                .map(|(next, _)| next);
            due.push((number, Cue::default()));
        }
        due.extend(run.cued.extract_if(.., |(time, ..)| *time <= now).map(|(_, number, cue)| (number, cue)));
        for (number, cue) in due {
            let step = &self.steps[number];
            run.steps_taken.push((now, number));
            match step.inputs(zone, &run.cast, cue, number as u32) {
                Ok(own) => inputs.extend(own),
                Err(_) if step.may_come_to_nothing() => {}
                Err(error) => run.faults.push(format!("line {}: at {} s, {error}", step.line, now as f64 / 1000.0)),
            }
        }
        inputs
    }

    /// For the entries of the timeline from `first` on.
    fn note_cues(&self, run: &mut Run, first: usize) {
        for (number, step) in self.steps.iter().enumerate() {
            let Some((pattern, wait, until)) = &step.cue else { continue };
            let is_cue =
                |entry: &&Entry| (step.first..=*until).contains(&entry.time) && pattern.matches(entry, &run.cast);
            let cues = run.timeline[first..].iter().filter(is_cue);
            run.cued.extend(cues.map(|entry| {
                (entry.time + wait, number, Cue { who: entry.entity("who"), target: entry.entity("target") })
            }));
        }
    }

    fn check_replies(&self, zone: &Zone, run: &mut Run) {
        for reply in zone.replies() {
            let Some(step) = reply.sequence.map(|number| &self.steps[number as usize]) else { continue };
            let fault = step.judge_reply(reply.refusal);
            run.faults
                .extend(fault.map(|fault| format!("line {}: at {} s, {fault}", step.line, zone.now() as f64 / 1000.0)));
        }
    }

    fn check_states(&self, zone: &Zone, checker: &Checker, run: &mut Run) {
        let tick_of = |time| zone.state().tick_at(time).max(1);
        for (number, expectation) in self.expected.iter().enumerate() {
            let Kind::State(state) = &expectation.kind else { continue };
            let is_due = (tick_of(expectation.from)..=tick_of(expectation.by)).contains(&zone.current_tick());
            if is_due
                && run.state_faults[number].is_none()
                && let Some(fault) = state.fault(&Moment { zone, cast: &run.cast, checker })
            {
                run.state_faults[number] = Some(format!("at {} s {fault}", zone.now() as f64 / 1000.0));
                run.note_standings(zone);
            }
        }
    }
}

impl Run {
    fn note_events(&mut self, zone: &Zone) {
        self.cast.note_arrivals(zone);
        self.timeline.extend(zone.all_events().iter().filter_map(|event| Entry::of(event, zone.now())));
        self.timeline.extend(zone.kills().iter().flat_map(|kill| Entry::of_kill(kill, zone)));
    }

    fn note_standings(&mut self, zone: &Zone) {
        let minds = zone.entities().filter_map(|entity| Some((self.cast.label(entity.id), zone.explain(entity.id)?)));
        let lines = minds.flat_map(|(label, mind)| {
            let calm = mind.why_calm.map(|why| format!("{label} starts no fight: {why}"));
            calm.into_iter()
                .chain(mind.rules.into_iter().map(move |rule| format!("{label} {}: {}", rule.name, rule.why_not)))
        });
        self.standings.get_or_insert_with(|| (zone.now(), lines.collect()));
    }
}
