//! Between the simulator's types and the protocol's.
//!
//! This crate is for aggrod's own programs, and any release may change it.
#![doc(hidden)]

mod actors;
mod decisions;
mod entities;
mod events;
mod exchange;
mod facts;
mod frames;
mod happenings;
mod hosts;
mod intents;
mod living;
mod maps;
mod marks;
mod minds;
mod picture;

pub use actors::taken;
pub use entities::{aggro_list, aggro_list_in_view, entity, name_of};
pub use exchange::Exchange;
pub use facts::{Translation, translate};
pub use frames::Encoder;
pub use happenings::{Happenings, breakpoint_met, told};
pub use hosts::explanation_for_host;
pub use intents::{command, result};
pub use living::{read_standing, standing, zone_state};
pub use maps::{map, map_in_parts};
pub use minds::explanation;
pub use picture::{Picture, description};

use aggrod_proto::v1 as pb;
use aggrod_sim::EntityId;

fn vec3(point: glam::Vec3) -> pb::Vec3 {
    pb::Vec3 { x: point.x, y: point.y, z: point.z }
}

fn id_or_zero(id: Option<EntityId>) -> u64 {
    id.map_or(0, EntityId::to_bits)
}

fn text_or_empty(key: Option<aggrod_content::Key>) -> String {
    key.map(|key| key.to_string()).unwrap_or_default()
}

/// Maps an enum to the protocol's enum of the same name, whose variants have the same names.
macro_rules! same_names {
    ($value:expr, $name:ident: $($variant:ident)|+) => {
        match $value {
            $(aggrod_sim::$name::$variant => aggrod_proto::v1::$name::$variant,)+
        }
    };
}
use same_names;
