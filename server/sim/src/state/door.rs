use serde::{Deserialize, Serialize};

use super::{EntityId, Time};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DoorState {
    pub is_open: bool,
    pub changed_at: Option<Time>,
    pub hold: Option<DoorHold>,
}

/// A monster keeps a door open or closed for as long as it fights.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DoorHold {
    pub by: EntityId,
    pub was_open: bool,
}
