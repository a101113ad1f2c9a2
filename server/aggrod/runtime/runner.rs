//! One zone in real time: when it ticks, and what goes in and comes out.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use aggrod_content::Content;
use aggrod_proto::v1::{self as pb, Pace};
use aggrod_recording::Tape;
use aggrod_sim::{EntityId, Input, OpenError, Phase, PlayerId, Role, Zone, ZoneOptions};
use aggrod_wire::Picture;

use super::audience::{Audience, SHIFTS};
use super::clock::{Beat, Clock};
use super::decision_log::log_decisions;
use super::ending::Ending;
use super::host::{HostLink, HostSession};
use super::inbox::{INBOX_MAX, Inbox, Message};
use super::info::{Definition, USUAL_PACE, ZoneInfo};
use super::lookout::Lookout;
use super::meter::{Meter, Stage};
use super::opening::{Opening, RunnerConfig};
use super::pool::{Job, Next, Pool};
use super::recorder::Recorder;
use super::reel::Reel;
use crate::metrics::METRICS;

/// Even a zone with nothing due looks up after this many ticks.
const PARKED_TICKS_MAX: u64 = 100_000;
const PARKED_WHILE_STILL: Duration = Duration::from_secs(3600);
/// How often a zone that stands still sees to its clients.
const STILL_BEAT: Duration = Duration::from_millis(500);
/// How often it looks whether a host that had stopped reading has gone on.
const BLOCKED_BEAT: Duration = Duration::from_millis(20);
/// A restored zone waits this long for the first of its players, or monsters would beat them while they reconnect.
const PLAYERS_AWAITED: Duration = Duration::from_secs(30);
const ALL_IN: &str = "each loan of the zone has been called in";
pub const STEPS_MAX: u32 = 1000;

pub struct Runner {
    /// It is lent between ticks, so it is changed only through [`Runner::zone_mut`].
    pub zone: Arc<Zone>,
    pub(super) info: Arc<ZoneInfo>,
    pub(super) inbox: Arc<Inbox<Runner>>,
    config: RunnerConfig,
    clock: Clock,
    opened_at: Instant,
    /// The start of this step.
    now: Instant,
    beat: Beat,
    pace: Pace,
    /// Ticks to run although it is paused.
    steps_left: u32,
    still_beat_at: Instant,
    /// How many of the waiting commands had come by the last beat of a standstill.
    stale_commands: usize,
    awaits_players_until: Option<Instant>,
    meter: Meter,
    recorder: Recorder,
    reel: Reel,
    lookout: Lookout,
    audience: Audience,
    host: Option<HostSession>,
    messages: Vec<Message>,
    inputs: Vec<Input>,
}

impl Runner {
    pub(super) fn new(opening: Opening, pool: Arc<Pool>, config: RunnerConfig) -> Runner {
        let info = Arc::new(ZoneInfo::new(&opening));
        let Opening { id, zone, content, buffer, stopped_at_ms, .. } = opening;
        let (now, audience) = (Instant::now(), Audience::of(id, &zone, config.reconnect_grace, config.workers.clone()));
        Runner {
            clock: Clock::new(now, zone.current_tick(), zone.tick_rate().into()),
            opened_at: now,
            now,
            beat: Beat::Clock,
            pace: USUAL_PACE,
            steps_left: 0,
            still_beat_at: now,
            stale_commands: 0,
            awaits_players_until: (!audience.is_empty() && !config.reconnect_grace.is_zero())
                .then(|| now + PLAYERS_AWAITED),
            meter: Meter::new(id),
            recorder: Recorder::new(id, buffer, stopped_at_ms, &config),
            reel: Reel::new(config.rewind),
            lookout: Lookout::default(),
            audience,
            host: zone.terms().map(|_| HostSession::default()),
            messages: Vec::new(),
            inputs: (content.hash != zone.content().hash).then_some(Input::Content(content)).into_iter().collect(),
            zone: zone.into(),
            info,
            inbox: Inbox::new(pool).into(),
            config,
        }
    }

    fn call_in(&mut self) {
        self.audience.call_in();
        self.meter.lap(Stage::Publish);
        if let Some(state) = self.recorder.call_in() {
            self.reel.offer(&self.zone, state);
        }
        self.meter.lap(Stage::Record);
    }

    fn zone_mut(&mut self) -> &mut Zone {
        self.meter.start();
        self.call_in();
        Arc::get_mut(&mut self.zone).expect(ALL_IN)
    }

    /// Whether this player has been told of the entity, and it has not hidden since.
    pub fn is_in_view(&self, player: PlayerId, id: EntityId) -> bool {
        self.audience.knows(player, id)
            && self.zone.entity(id).is_some_and(|entity| !entity.is_hidden || entity.role == Role::Player(player))
    }

    pub fn attach(&mut self, link: HostLink) {
        self.host.as_mut().map(|host| host.attach(link, &self.zone)).unwrap_or_default()
    }

    pub fn set_pace(&mut self, pace: Pace) {
        (self.pace, self.steps_left, self.awaits_players_until) = (pace, 0, None);
        self.beat = if pace.paused { Beat::Still } else { Beat::Clock };
        self.restart_clock();
        self.report();
    }

    fn restart_clock(&mut self) {
        let ticks_per_second = f64::from(self.zone.tick_rate()) * f64::from(self.pace.speed);
        self.clock.restart(self.now, self.zone.current_tick(), ticks_per_second);
    }

    /// Pauses, if need be, and gives the tick at which the zone will stand.
    pub fn add_steps(&mut self, ticks: u32) -> u64 {
        let steps = (self.steps_left + ticks).min(STEPS_MAX);
        self.set_pace(Pace { paused: true, ..self.pace });
        self.steps_left = steps;
        self.zone.current_tick() + u64::from(steps)
    }

    /// Takes new content at its next tick, unless it must start again for that.
    fn consider_offer(&mut self) {
        // Held, so that whoever offers finds the content either waiting or answered.
        let mut offered = self.info.offered.lock();
        match offered.take() {
            Some(content) if self.zone.accepts(&content) => {
                *self.info.definition.lock() = Definition::of(content.clone(), self.info.id());
                self.inputs.retain(|input| !matches!(input, Input::Content(_)));
                self.inputs.push(Input::Content(content));
            }
            Some(content) => *self.info.declined.lock() = Some(content.hash),
            None => {}
        }
    }

    /// Puts a new zone in this one's place. Its players stay, with a new life where they stood if there is still floor.
    pub fn start_again(&mut self, content: Arc<Content>, mut options: ZoneOptions) -> Result<(), OpenError> {
        options.tick = self.zone.current_tick();
        let new = Zone::open_after(&self.zone, 0, content.clone(), options)?;
        let old = std::mem::replace(self.zone_mut(), new);
        *self.info.definition.lock() = Definition::of(content, self.info.id());
        self.info.status.lock().epoch = options.epoch;
        *self.info.declined.lock() = None;
        old.timers().for_each(|timer| self.zone_mut().set_timer(timer));
        self.zone_mut().withhold_linked();
        self.recorder.start_over(self.now);
        self.inputs.retain(|input| matches!(input, Input::Command { .. }));
        self.inputs.splice(..0, self.audience.rejoin(&old));
        if let Some(host) = &mut self.host {
            std::mem::take(host).end(Ending::unavailable("the zone's map has changed; attach again"));
        }
        self.lookout.start_over();
        self.reel.start_over();
        Ok(())
    }

    pub fn look(&mut self) -> Arc<Picture> {
        // The last report may be a tick old, and a watcher would then be sent that tick's happenings twice.
        let mut status = self.info.reported_status();
        status.tick = self.zone.current_tick();
        self.lookout.look(&self.zone, status, self.now)
    }

    pub fn set_breakpoints(&mut self, breakpoints: Vec<pb::Breakpoint>) {
        self.lookout.set_breakpoints(breakpoints, self.now);
    }

    /// Its last minutes, with the tick at which they begin.
    pub fn past(&self) -> Option<(Tape, u64)> {
        self.reel.copy(&self.zone)
    }

    /// Why it stands still, other than for an admin or a host.
    fn hindrance(&self) -> Option<&'static str> {
        match self.awaits_players_until {
            _ if self.recorder.buffer.is_full() => Some("too many kills wait for the database"),
            Some(until) if self.now < until && self.audience.streams() == 0 => {
                Some("it is restored, and waits for its players")
            }
            _ => None,
        }
    }

    fn choose_beat(&mut self) -> Beat {
        if self.hindrance().is_some() {
            return Beat::Still;
        }
        self.awaits_players_until = None;
        match (&mut self.host, self.steps_left.checked_sub(1)) {
            (Some(host), _) => host.listen(&self.zone, self.now),
            _ if !self.pace.paused => Beat::Clock,
            (_, Some(left)) => {
                self.steps_left = left;
                Beat::Once
            }
            (_, None) => Beat::Still,
        }
    }

    fn next(&self) -> Next {
        if self.beat != Beat::Clock {
            let rest = match &self.host {
                Some(host) if host.is_blocked() => BLOCKED_BEAT,
                _ if self.audience.streams() > 0 || self.hindrance().is_some() => STILL_BEAT,
                _ => PARKED_WHILE_STILL,
            };
            let has_work =
                self.beat == Beat::Once || self.steps_left > 0 || self.host.as_ref().is_some_and(HostSession::has_work);
            // What held it up may have passed since this step began.
            let may_go_on = has_work || (self.host.is_none() && !self.pace.paused);
            let has_work = may_go_on && self.hindrance().is_none();
            return Next { tick_at: self.now, parked_until: (!has_work).then(|| self.now + rest) };
        }
        let (next, quiet) = (self.zone.current_tick() + 1, if self.is_empty() { self.zone.quiet_ticks() } else { 0 });
        let parked_until = (quiet > 0).then(|| self.clock.due(next + quiet.min(PARKED_TICKS_MAX)));
        Next { tick_at: self.clock.due(next), parked_until }
    }

    fn is_empty(&self) -> bool {
        self.audience.is_empty() && self.inputs.is_empty() && self.host.is_none() && !self.recorder.owes_downtime()
    }

    fn run_on(&mut self) {
        let last_due = self.clock.last_due(self.now);
        if self.is_empty() {
            let missed = last_due.saturating_sub(self.zone.current_tick() + 1);
            self.zone_mut().skip(u32::try_from(missed).unwrap_or(u32::MAX));
        }
        if last_due > self.zone.current_tick() {
            self.clock.note_start(self.zone.current_tick() + 1, self.now);
            self.tick();
        }
    }

    fn tick(&mut self) {
        let start = self.meter.start();
        self.call_in();
        self.read_inbox();
        if let Some(host) = &mut self.host {
            host.give_inputs(&self.zone, &mut self.inputs);
        }
        self.meter.lap(Stage::Simulator(Phase::Inputs));
        self.recorder.before_tick(&self.zone, &mut self.inputs, self.now);
        self.reel.before_tick(&self.zone);
        self.meter.lap(Stage::Record);
        Arc::get_mut(&mut self.zone)
            .expect(ALL_IN)
            .tick_with(&self.inputs, |phase| self.meter.lap(Stage::Simulator(phase)));
        if self.info.has_ended() {
            return;
        }
        self.recorder.after_tick(&self.zone, &self.inputs, self.now);
        self.meter.lap(Stage::Record);
        if self.inputs.iter().any(|input| matches!(input, Input::Content(_))) {
            // A class's speed and skills are in the snapshot.
            self.audience.send_snapshots_next();
        }
        let inputs = self.inputs.len();
        self.reel.after_tick(&self.zone, self.inputs.drain(..));
        if let Some(host) = &mut self.host {
            host.report(&self.zone);
        }
        self.audience.note_tick(&self.zone);
        log_decisions(self.info.id(), &self.zone);
        if let Some(observe) = &self.config.observer {
            observe(&self.zone);
        }
        let has_met_breakpoint = self.lookout.note_tick(&self.zone, self.now);
        if has_met_breakpoint {
            self.set_pace(Pace { paused: true, ..self.pace });
        }
        // At any speed, about as many frames go out in a real second.
        let ticks_per_frame = (self.config.ticks_per_frame as f32 * self.pace.speed).round().max(1.0) as u64;
        let is_last_step = has_met_breakpoint || (self.beat == Beat::Once && self.steps_left == 0);
        let phase = self.zone.current_tick() % ticks_per_frame;
        for shift in
            (0..SHIFTS).filter(|&shift| is_last_step || phase == shift as u64 * ticks_per_frame / SHIFTS as u64)
        {
            self.send_frames(shift);
        }
        self.meter.lap(Stage::Publish);
        self.meter.add_tick(self.now, start.elapsed(), inputs, &self.zone);
        self.stale_commands = 0;
    }

    /// Clients still get heartbeats, and a result for each intent that no tick comes for.
    fn stand_still(&mut self) {
        if self.inputs.len() < INBOX_MAX {
            self.read_inbox();
        }
        if self.now < self.still_beat_at {
            return;
        }
        self.still_beat_at = self.now + STILL_BEAT;
        let mut stale = std::mem::take(&mut self.stale_commands);
        self.inputs.retain(|input| {
            let Input::Command { player, sequence, .. } = *input else { return true };
            let Some(left) = stale.checked_sub(1) else {
                self.stale_commands += 1;
                return true;
            };
            stale = left;
            self.audience.refuse(player, sequence, pb::Refusal::Paused);
            false
        });
        (0..SHIFTS).for_each(|shift| self.send_frames(shift));
    }

    /// As those outside see it.
    fn apparent_pace(&self) -> Pace {
        let is_held = self.host.as_ref().map_or(self.beat == Beat::Still, |host| !host.is_present(self.now));
        Pace { paused: self.pace.paused || is_held || self.hindrance().is_some(), ..self.pace }
    }

    fn report(&self) {
        let (mut status, pace) = (self.info.status.lock(), self.apparent_pace());
        (status.tick, status.players) = (self.zone.current_tick(), self.audience.streams() as u32);
        (status.late_ticks, status.lost_ms) = (self.clock.late_ticks, self.clock.lost.as_millis() as u64);
        [status.tick_ms_mean, status.tick_ms_max] =
            [self.meter.mean, self.meter.max].map(|time| time.as_secs_f32() * 1e3);
        (status.pace, status.load) = (Some(pace), if pace.paused { 0.0 } else { self.meter.load });
        self.meter.set_standing_still(pace.paused);
        self.hindrance().unwrap_or_default().clone_into(&mut status.why_still);
        let has_host = self.host.as_ref().is_some_and(|host| host.is_present(self.now));
        self.info.is_vacant.store(self.audience.is_empty() && !has_host, Ordering::Relaxed);
        if let Some(host) = &self.host {
            status.set_hosting(if host.is_present(self.now) { pb::Hosting::Attached } else { pb::Hosting::Away });
        }
    }

    fn read_inbox(&mut self) {
        self.inbox.take_messages(&mut self.messages);
        for message in self.messages.drain(..) {
            match message {
                Message::Join { joiner, session, outbox } => {
                    self.audience.admit(joiner, session, outbox, &self.zone, &mut self.inputs)
                }
                Message::Command { player, outbox, input } => {
                    self.inputs.extend(self.audience.is_current(player, &outbox).then_some(input))
                }
                Message::Orders(inputs) => self.inputs.extend(inputs),
            }
        }
    }

    fn send_frames(&mut self, shift: usize) {
        let real_ms = self.now.saturating_duration_since(self.opened_at).as_millis() as u64;
        let pace = Some(self.apparent_pace()).filter(|&pace| pace != USUAL_PACE);
        self.audience.send_frames(shift, &self.zone, real_ms, pace, self.config.reconnect_grace, &mut self.inputs);
    }
}

impl Job for Runner {
    fn number(&self) -> u64 {
        self.inbox.number
    }

    /// Runs the next tick if it is due, and then answers questions.
    fn step(&mut self, now: Instant) -> Option<Next> {
        if self.info.has_ended() {
            return None;
        }
        if !self.inbox.wake_up() {
            self.recorder.checkpoint_if_due(&self.zone, &self.info, None);
            self.recorder.call_in();
            return None;
        }
        self.now = now;
        self.consider_offer();
        let beat = self.choose_beat();
        if std::mem::replace(&mut self.beat, beat) != Beat::Clock && beat == Beat::Clock {
            self.restart_clock();
        }
        match beat {
            Beat::Clock => self.run_on(),
            Beat::Once => self.tick(),
            Beat::Still => self.stand_still(),
        }
        // It was abandoned in that tick, and another runner may have its buffer by now.
        if self.info.has_ended() {
            return None;
        }
        self.meter.start();
        self.recorder.checkpoint_if_due(&self.zone, &self.info, Some(now));
        self.meter.lap(Stage::Record);
        self.inbox.take_questions().into_iter().for_each(|answer| answer(self));
        let mut next = self.next();
        next.parked_until =
            next.parked_until.map(|until| self.recorder.checkpoint_at.map_or(until, |due| due.min(until)));
        let will_rest = self.host.is_none() && next.parked_until.is_some_and(|until| until > now + STILL_BEAT);
        self.meter.publish(now, will_rest, &self.zone, &self.clock, self.audience.streams());
        self.report();
        Some(next)
    }

    fn try_park(&self) -> bool {
        self.inbox.try_park(self.beat != Beat::Clock)
    }

    fn fail(&self) {
        tracing::error!(zone = self.info.id(), "the zone has panicked, and will be restored");
        METRICS.zone_panics.get_or_create(&[("zone", self.info.id())]).inc();
        self.inbox.close(Ending::unavailable("the zone has failed and is restarting; join again"));
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let reason = self.inbox.closed().unwrap_or_else(|| Ending::unavailable("the zone has stopped"));
        // Another runner may soon have its buffer.
        self.recorder.cancel();
        self.audience.close(&reason);
        if let Some(host) = &mut self.host {
            host.end(reason.clone());
        }
        self.info.ending.cancel();
    }
}
