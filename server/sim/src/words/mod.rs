//! What the words of content do: the value of each measure, whom each pick means, and the doing of each verb.
//!
//! The words are declared in `aggrod_content`. Every match on them here is exhaustive, so a new one cannot be missed.

mod blocker;
mod effects;
pub(crate) mod imagined;
mod measures;
pub(crate) mod picks;
mod places;
pub(crate) mod planning;
mod reading;
pub(crate) mod verbs;

pub(crate) use blocker::{Blocker, unless};
pub(crate) use effects::{Occasion, victims_of};
pub(crate) use measures::value_for_player;
pub(crate) use reading::{Reading, reason_of_event};
