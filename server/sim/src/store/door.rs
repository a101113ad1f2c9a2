use aggrod_content::Level;

use crate::messages::{EntityId, Time};

#[derive(Clone, Copy, Debug)]
pub struct DoorState {
    pub is_open: bool,
    pub changed_at: Option<Time>,
    pub hold: Option<DoorHold>,
}

impl DoorState {
    /// Each door of a level, as its row has it.
    pub(crate) fn at_start(level: &Level) -> Vec<DoorState> {
        level.open_doors().iter().map(|&is_open| DoorState { is_open, changed_at: None, hold: None }).collect()
    }
}

/// A monster keeps a door open or closed for as long as it fights.
#[derive(Clone, Copy, Debug)]
pub struct DoorHold {
    /// With nobody, an encounter does.
    pub by: Option<EntityId>,
    pub was_open: bool,
}
