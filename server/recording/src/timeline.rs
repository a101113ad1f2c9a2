//! A tape that has been played once through, so that any tick of it can be reached quickly.

use std::ops::ControlFlow;

use aggrod_sim::{RestoreError, Zone};

use crate::lanes::Lanes;
use crate::tape::{Keyframe, Tape};

/// Between keyframes, at first. A seek runs at most so many.
const SPACING_TICKS: u64 = 100;
/// Past this, every other keyframe is dropped.
const KEYFRAME_BYTES_MAX: usize = 256 << 20;
/// That are not quiet. It is 13 hours at 20 a second.
const TICKS_MAX: u64 = 1_000_000;

pub struct Timeline {
    tape: Tape,
    /// In order of time, and never empty.
    keyframes: Vec<Keyframe>,
    pub lanes: Lanes,
    /// The tape goes on after its last tick.
    pub is_cut_short: bool,
}

impl Timeline {
    /// From a tick of the tape on. `watch` is called after each tick that is not quiet.
    pub fn of(mut tape: Tape, first_tick: u64, mut watch: impl FnMut(&Zone)) -> Result<Timeline, RestoreError> {
        let mut zone = tape.start.open()?;
        tape.play(&mut zone, first_tick, |_| ControlFlow::Continue(()));
        let (mut keyframes, mut lanes) = (vec![Keyframe::of(&zone)], Lanes::begin(&zone));
        let (mut ticks, mut spacing) = (0, SPACING_TICKS);
        tape.play(&mut zone, u64::MAX, |zone| {
            lanes.note_tick(zone);
            watch(zone);
            ticks += 1;
            if ticks % spacing == 0 {
                keyframes.push(Keyframe::of(zone));
                if keyframes.iter().map(Keyframe::bytes).sum::<usize>() > KEYFRAME_BYTES_MAX {
                    (keyframes, spacing) = (keyframes.drain(..).step_by(2).collect(), spacing * 2);
                }
            }
            if ticks < TICKS_MAX { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let is_cut_short = std::mem::replace(&mut tape.last_tick, zone.current_tick()) > zone.current_tick();
        lanes.end(tape.last_tick);
        Ok(Timeline { tape, keyframes, lanes, is_cut_short })
    }

    pub fn first_tick(&self) -> u64 {
        self.keyframes[0].tick
    }

    pub fn last_tick(&self) -> u64 {
        self.tape.last_tick
    }

    /// The zone after a tick, or at the nearer end. It goes on from `at_hand`, a zone of this timeline, if that is quicker.
    pub fn seek(&self, tick: u64, at_hand: Option<Zone>) -> Result<Zone, RestoreError> {
        let keyframe = &self.keyframes[self.keyframes.partition_point(|own| own.tick <= tick).saturating_sub(1)];
        let at_hand = at_hand.filter(|zone| (keyframe.tick..=tick).contains(&zone.current_tick()));
        let mut zone = at_hand.map_or_else(|| keyframe.open(), Ok)?;
        self.play(&mut zone, tick, |_| ControlFlow::Continue(()));
        Ok(zone)
    }

    /// See [`Tape::play`].
    pub fn play(&self, zone: &mut Zone, to: u64, watch: impl FnMut(&Zone) -> ControlFlow<()>) {
        self.tape.play(zone, to, watch);
    }
}
