//! The phases of a tick, in their order. Publishing comes after, in `view`.

mod commands;
mod inputs;
mod think;
mod timers;
mod travel;

pub(crate) use inputs::inputs;
pub(crate) use think::{THINK_PERIOD_MS, next_thought, think};
pub(crate) use timers::timers;
pub(crate) use travel::travel;

pub(crate) use crate::referee::resolve;
