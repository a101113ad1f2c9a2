//! One zone in real time: when it ticks, and what goes in and comes out.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use aggrod_content::Content;
use aggrod_proto::v1::{self as pb, Pace};
use aggrod_sim::{EntityId, Input, OpenError, Phase, PlayerId, Role, Zone, ZoneOptions};
use tonic::Status;

use super::audience::{Audience, SHIFTS};
use super::clock::Clock;
use super::decision_log::log_decisions;
use super::handle::{Definition, INBOX_MAX};
use super::host::{HostLink, Seat};
use super::lookout::Lookout;
use super::meter::{Meter, Stage};
use super::scribe::Scribe;
use super::{Habits, Message, Opening, ZoneHandle, template_of};
use crate::wire::Picture;

/// Even a zone with nothing due looks up after this many ticks.
const PARKED_TICKS_MAX: u64 = 100_000;
const PARKED_WHILE_STILL: Duration = Duration::from_secs(3600);
/// How often a zone that stands still sees to its clients.
const STILL_BEAT: Duration = Duration::from_millis(500);
/// How often it looks whether a host that had stopped reading has gone on.
const BLOCKED_BEAT: Duration = Duration::from_millis(20);
/// A restored zone waits this long for the first of its players, or monsters would beat them while they reconnect.
const PLAYERS_AWAITED: Duration = Duration::from_secs(30);
pub const STEPS_MAX: u32 = 1000;
pub(super) const USUAL_PACE: Pace = Pace { paused: false, speed: 1.0 };

pub(super) struct Next {
    pub tick_at: Instant,
    /// Until then nothing will happen, unless a message comes.
    pub parked_until: Option<Instant>,
}

/// What moves a zone on just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Beat {
    Clock,
    /// One tick, whatever the time.
    Once,
    Still,
}

pub struct Runner {
    pub zone: Zone,
    pub(super) handle: Arc<ZoneHandle>,
    habits: Habits,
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
    scribe: Scribe,
    lookout: Lookout,
    audience: Audience,
    seat: Option<Seat>,
    messages: Vec<Message>,
    inputs: Vec<Input>,
}

impl Runner {
    pub(super) fn new(
        Opening { id, zone, content, vault, stopped_at_ms, .. }: Opening,
        handle: Arc<ZoneHandle>,
        habits: Habits,
    ) -> Runner {
        let (now, audience) = (Instant::now(), Audience::of(id, &zone, habits.reconnect_grace));
        Runner {
            clock: Clock::new(now, zone.current_tick(), zone.tick_rate().into()),
            opened_at: now,
            now,
            beat: Beat::Clock,
            pace: USUAL_PACE,
            steps_left: 0,
            still_beat_at: now,
            stale_commands: 0,
            awaits_players_until: (!audience.is_empty() && !habits.reconnect_grace.is_zero())
                .then(|| now + PLAYERS_AWAITED),
            meter: Meter::new(handle.id()),
            scribe: Scribe::new(id, vault, stopped_at_ms, &habits),
            lookout: Lookout::default(),
            audience,
            seat: zone.terms().map(|_| Seat::default()),
            messages: Vec::new(),
            inputs: (content.hash != zone.content().hash).then_some(Input::Content(content)).into_iter().collect(),
            zone,
            handle,
            habits,
        }
    }

    /// Whether this player has been told of the entity, and it has not hidden since.
    pub fn is_in_view(&self, player: PlayerId, id: EntityId) -> bool {
        self.audience.knows(player, id)
            && self.zone.entity(id).is_some_and(|entity| !entity.is_hidden || entity.role == Role::Player(player))
    }

    pub(super) fn is_on_clock(&self) -> bool {
        self.beat == Beat::Clock
    }

    pub fn attach(&mut self, link: HostLink) {
        self.seat.as_mut().map(|seat| seat.attach(link, &self.zone)).unwrap_or_default()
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

    /// Has the zone take new content at its next tick, unless it must start again for that.
    pub fn take_content(&mut self, content: Arc<Content>) -> bool {
        let is_accepted = self.zone.accepts(&content);
        if is_accepted {
            *self.handle.definition.lock() = Definition::of(content.clone(), self.handle.id());
            self.inputs.retain(|input| !matches!(input, Input::Content(_)));
            self.inputs.push(Input::Content(content));
        }
        is_accepted
    }

    /// Puts a new zone in this one's place. Its players stay, with a new life where they stood if there is still floor.
    pub fn start_again(&mut self, content: Arc<Content>, mut options: ZoneOptions) -> Result<(), OpenError> {
        options.tick = self.zone.current_tick();
        let old =
            std::mem::replace(&mut self.zone, Zone::open(content.clone(), template_of(self.handle.id()), options)?);
        *self.handle.definition.lock() = Definition::of(content, self.handle.id());
        self.handle.status.lock().epoch = options.epoch;
        old.timers().for_each(|timer| self.zone.set_timer(timer));
        self.scribe.start_over(self.now);
        self.inputs.retain(|input| matches!(input, Input::Command { .. }));
        self.inputs.splice(..0, self.audience.rejoin(&old));
        if let Some(seat) = &mut self.seat {
            std::mem::take(seat).end(Status::unavailable("the zone's map has changed; attach again"));
        }
        self.lookout = Lookout::default();
        Ok(())
    }

    pub fn look(&mut self) -> Arc<Picture> {
        self.lookout.look(&self.zone, self.handle.status(), self.now)
    }

    /// Runs the next tick if it is due, and then answers questions. Returns `None` once the zone is closed.
    pub(super) fn step(&mut self, now: Instant) -> Option<Next> {
        if !self.handle.wake_up() {
            self.scribe.checkpoint_if_due(&self.zone, None);
            return None;
        }
        self.now = now;
        let beat = self.choose_beat();
        if std::mem::replace(&mut self.beat, beat) != Beat::Clock && beat == Beat::Clock {
            self.restart_clock();
        }
        match beat {
            Beat::Clock => self.run_on(),
            Beat::Once => self.tick(),
            Beat::Still => self.stand_still(),
        }
        self.meter.start();
        self.scribe.checkpoint_if_due(&self.zone, Some(now));
        self.meter.lap(Stage::Record);
        self.handle.take_questions().into_iter().for_each(|answer| answer(self));
        let mut next = self.next();
        next.parked_until =
            next.parked_until.map(|until| self.scribe.checkpoint_at.map_or(until, |due| due.min(until)));
        let will_rest = self.seat.is_none() && next.parked_until.is_some_and(|until| until > now + STILL_BEAT);
        self.meter.publish(now, will_rest, &self.zone, &self.clock, self.audience.streams());
        self.report();
        Some(next)
    }

    /// Why it stands still, other than for an admin or a host.
    fn hindrance(&self) -> Option<&'static str> {
        match self.awaits_players_until {
            _ if self.scribe.vault.is_full() => Some("too many kills wait for the database"),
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
        match (&mut self.seat, self.steps_left.checked_sub(1)) {
            (Some(seat), _) => seat.listen(&self.zone, self.now),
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
            let rest = match &self.seat {
                Some(seat) if seat.is_blocked() => BLOCKED_BEAT,
                _ if self.audience.streams() > 0 || self.hindrance().is_some() => STILL_BEAT,
                _ => PARKED_WHILE_STILL,
            };
            let has_work =
                self.beat == Beat::Once || self.steps_left > 0 || self.seat.as_ref().is_some_and(Seat::has_work);
            // What held it up may have passed since this step began.
            let may_go_on = has_work || (self.seat.is_none() && !self.pace.paused);
            let has_work = may_go_on && self.hindrance().is_none();
            return Next { tick_at: self.now, parked_until: (!has_work).then(|| self.now + rest) };
        }
        let (next, quiet) = (self.zone.current_tick() + 1, if self.is_empty() { self.zone.quiet_ticks() } else { 0 });
        let parked_until = (quiet > 0).then(|| self.clock.due(next + quiet.min(PARKED_TICKS_MAX)));
        Next { tick_at: self.clock.due(next), parked_until }
    }

    fn is_empty(&self) -> bool {
        self.audience.is_empty() && self.inputs.is_empty() && self.seat.is_none() && !self.scribe.owes_downtime()
    }

    fn run_on(&mut self) {
        let last_due = self.clock.last_due(self.now);
        if self.is_empty() {
            let missed = last_due.saturating_sub(self.zone.current_tick() + 1);
            self.zone.skip(u32::try_from(missed).unwrap_or(u32::MAX));
        }
        if last_due > self.zone.current_tick() {
            self.clock.note_start(self.zone.current_tick() + 1, self.now);
            self.tick();
        }
    }

    fn tick(&mut self) {
        let start = self.meter.start();
        self.read_inbox();
        self.seat.iter_mut().for_each(|seat| seat.give_inputs(&self.zone, &mut self.inputs));
        self.meter.lap(Stage::Simulator(Phase::Inputs));
        self.scribe.before_tick(&self.zone, &mut self.inputs, self.now);
        self.meter.lap(Stage::Record);
        self.zone.tick_with(&self.inputs, |phase| self.meter.lap(Stage::Simulator(phase)));
        self.scribe.after_tick(&self.zone, &self.inputs, self.now);
        self.meter.lap(Stage::Record);
        if self.inputs.iter().any(|input| matches!(input, Input::Content(_))) {
            // A class's speed and skills are in the snapshot.
            self.audience.send_snapshots_next();
        }
        let inputs = self.inputs.drain(..).count();
        self.seat.iter_mut().for_each(|seat| seat.report(&self.zone));
        self.audience.note_tick(&self.zone);
        log_decisions(self.handle.id(), &self.zone);
        self.habits.observer.iter().for_each(|observe| observe(&self.zone));
        self.lookout.note_tick(&self.zone, self.now);
        // At any speed, about as many frames go out in a real second.
        let ticks_per_frame = (self.habits.ticks_per_frame as f32 * self.pace.speed).round().max(1.0) as u64;
        let is_last_step = self.beat == Beat::Once && self.steps_left == 0;
        let phase = self.zone.current_tick() % ticks_per_frame;
        for shift in
            (0..SHIFTS).filter(|&shift| is_last_step || phase == shift as u64 * ticks_per_frame / SHIFTS as u64)
        {
            self.send_frames(shift);
        }
        self.meter.lap(Stage::Publish);
        self.meter.add_tick(self.now, start.elapsed(), inputs);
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
        let is_held = self.seat.as_ref().map_or(self.beat == Beat::Still, |seat| !seat.is_present(self.now));
        Pace { paused: self.pace.paused || is_held || self.hindrance().is_some(), ..self.pace }
    }

    fn report(&self) {
        let (mut status, pace) = (self.handle.status.lock(), self.apparent_pace());
        (status.tick, status.players) = (self.zone.current_tick(), self.audience.streams() as u32);
        (status.late_ticks, status.lost_ms) = (self.clock.late_ticks, self.clock.lost.as_millis() as u64);
        [status.tick_ms_mean, status.tick_ms_max] =
            [self.meter.mean, self.meter.max].map(|time| time.as_secs_f32() * 1e3);
        (status.pace, status.load) = (Some(pace), if pace.paused { 0.0 } else { self.meter.load });
        self.meter.set_standing_still(pace.paused);
        self.hindrance().unwrap_or_default().clone_into(&mut status.why_still);
        let has_host = self.seat.as_ref().is_some_and(|seat| seat.is_present(self.now));
        self.handle.is_vacant.store(self.audience.is_empty() && !has_host, Ordering::Relaxed);
        if let Some(seat) = &self.seat {
            status.set_hosting(if seat.is_present(self.now) { pb::Hosting::Attached } else { pb::Hosting::Away });
        }
    }

    fn read_inbox(&mut self) {
        self.handle.take_messages(&mut self.messages);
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
        self.audience.send_frames(shift, &self.zone, real_ms, pace, self.habits.reconnect_grace, &mut self.inputs);
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let reason = self.handle.closed().unwrap_or_else(|| Status::unavailable("the zone has stopped"));
        self.audience.close(&reason);
        self.seat.iter_mut().for_each(|seat| seat.end(reason.clone()));
        self.handle.ending.cancel();
    }
}
