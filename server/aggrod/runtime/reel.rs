//! A zone's last minutes, for whoever wants to rewind them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use aggrod_recording::Tape;
use aggrod_sim::{Input, Zone};

/// Each tape starts with a copy of the zone, which is the dear part.
const TAPES_PER_SPAN: u64 = 2;
/// A tape that is due waits so long for a checkpoint to start from.
const CHECKPOINT_WAIT_SECONDS: u64 = 10;
/// Of one tape. A zone with more inputs than that keeps less time.
const INPUT_BYTES_MAX: usize = 16 << 20;

pub(super) struct Reel {
    span: Duration,
    /// Each begins where the one before ends.
    tapes: VecDeque<Tape>,
}

impl Reel {
    pub fn new(span: Duration) -> Reel {
        Reel { span, tapes: VecDeque::new() }
    }

    fn span_ticks(&self, zone: &Zone) -> u64 {
        self.span.as_secs() * u64::from(zone.tick_rate())
    }

    /// `state` is a checkpoint of the zone as it is now. A tape that starts from one costs nothing more.
    pub fn offer(&mut self, zone: &Zone, state: Arc<[u8]>) {
        if self.wants_tape(zone, 0) {
            self.add(zone, Tape::begin_at(zone, state));
        }
    }

    pub fn before_tick(&mut self, zone: &Zone) {
        if self.wants_tape(zone, CHECKPOINT_WAIT_SECONDS * u64::from(zone.tick_rate())) {
            self.add(zone, Tape::begin(zone));
        }
    }

    fn wants_tape(&self, zone: &Zone, ticks_of_grace: u64) -> bool {
        let (now, span) = (zone.current_tick(), self.span_ticks(zone));
        let has_room = |tape: &Tape| {
            now < tape.start.tick + span / TAPES_PER_SPAN + ticks_of_grace && tape.input_bytes() < INPUT_BYTES_MAX
        };
        span > 0 && !self.tapes.back().is_some_and(has_room)
    }

    fn add(&mut self, zone: &Zone, tape: Tape) {
        let (now, span) = (zone.current_tick(), self.span_ticks(zone));
        self.tapes.push_back(tape);
        while self.tapes.len() as u64 > TAPES_PER_SPAN + 1
            || self.tapes.get(1).is_some_and(|next| next.start.tick + span <= now)
        {
            self.tapes.pop_front();
        }
    }

    pub fn after_tick(&mut self, zone: &Zone, inputs: impl Iterator<Item = Input>) {
        self.tapes.back_mut().map(|tape| tape.add(zone.current_tick(), inputs)).unwrap_or_default()
    }

    /// All that it has, with the first tick that is wanted of it. `None` if it keeps nothing.
    pub fn copy(&self, zone: &Zone) -> Option<(Tape, u64)> {
        let span = Some(self.span_ticks(zone)).filter(|&span| span > 0)?;
        let mut whole = self.tapes.front().cloned().unwrap_or_else(|| Tape::begin(zone));
        self.tapes.iter().skip(1).for_each(|next| whole.append(next));
        whole.last_tick = zone.current_tick();
        Some((whole, zone.current_tick().saturating_sub(span)))
    }

    /// Another zone has taken the old one's place.
    pub fn start_over(&mut self) {
        self.tapes.clear();
    }
}
