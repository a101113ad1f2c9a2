//! Who wakes on which tick.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

/// Covers the time between two thoughts at the highest tick rate, and between two blows at the usual one.
const WHEEL_TICKS: usize = 32;

/// Near ticks are bit sets, which yield entities in memory order with no sorting. Far ones wait in a heap.
/// An entry is never withdrawn: the caller checks whether the entity is still due.
#[derive(Debug)]
pub(crate) struct TimerWheel {
    wheel: [FixedBitSet; WHEEL_TICKS],
    is_scheduled: [bool; WHEEL_TICKS],
    later: BinaryHeap<Reverse<(u64, u32)>>,
    taken: Vec<u32>,
    /// The first tick that has not been taken.
    next: u64,
}

impl TimerWheel {
    pub fn new(next: u64) -> TimerWheel {
        TimerWheel {
            wheel: Default::default(),
            is_scheduled: [false; WHEEL_TICKS],
            later: BinaryHeap::new(),
            taken: Vec::new(),
            next,
        }
    }

    #[inline]
    pub fn add(&mut self, index: usize, tick: u64) {
        let tick = tick.max(self.next);
        if tick - self.next < WHEEL_TICKS as u64 {
            self.schedule(index, tick);
        } else {
            self.later.push(Reverse((tick, index as u32)));
        }
    }

    fn schedule(&mut self, index: usize, tick: u64) {
        let spoke = &mut self.wheel[tick as usize % WHEEL_TICKS];
        if index >= spoke.len() {
            spoke.grow(index + 1);
        }
        spoke.insert(index);
        self.is_scheduled[tick as usize % WHEEL_TICKS] = true;
    }

    pub fn take(&mut self, tick: u64) -> &[u32] {
        self.taken.clear();
        while let Some(&Reverse((_, index))) = self.later.peek().filter(|entry| entry.0.0 <= tick) {
            self.later.pop();
            self.schedule(index as usize, tick);
        }
        let spoke = tick as usize % WHEEL_TICKS;
        if std::mem::take(&mut self.is_scheduled[spoke]) {
            self.taken.extend(self.wheel[spoke].ones().map(|index| index as u32));
            self.wheel[spoke].clear();
        }
        self.next = tick + 1;
        &self.taken
    }

    pub fn next_tick(&self) -> u64 {
        self.next
    }

    /// The first tick with an entry.
    pub fn first(&self) -> Option<u64> {
        let near = (self.next..).take(WHEEL_TICKS).find(|&tick| self.is_scheduled[tick as usize % WHEEL_TICKS]);
        near.into_iter().chain(self.later.peek().map(|entry| entry.0.0)).min()
    }

    /// Passes over ticks that have no entry.
    pub fn resume_at(&mut self, tick: u64) {
        self.next = tick;
    }
}
