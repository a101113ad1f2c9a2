//! Changes to the zone's variables and clock.

use aggrod_content::internals::ZONE_HOUR;
use aggrod_content::{NUMBER_MAX, Type};

use crate::store::ClockSetting;
use crate::world::World;

/// Gives the value that it has now, unless there is no such variable or the value is no number.
pub(crate) fn set_variable(world: &mut World, name: &str, value: f64) -> Option<f64> {
    let value = Some(value.clamp(-NUMBER_MAX, NUMBER_MAX) + 0.0).filter(|value| !value.is_nan())?;
    if name == ZONE_HOUR {
        // The clock never runs back, so an earlier hour is one of the next day.
        let (hours, hour) = (world.scene().hours(), value.rem_euclid(24.0));
        let today = (hours / 24.0).floor() * 24.0 + hour;
        set_clock(world, if today < hours { today + 24.0 } else { today });
        return Some(hour);
    }
    let variable = world.catalog.find(|content| content.zone_variable(name))?;
    let value = if variable.kind == Type::Flag { (value != 0.0).into() } else { value };
    world.state.zone_variables.insert(variable.name, value);
    world.output.zone_variables.push((variable.name, value));
    review_spawns(world);
    Some(value)
}

pub(crate) fn set_clock(world: &mut World, hours: f64) {
    world.state.clock = Some(ClockSetting { hours, at: world.now });
    review_spawns(world);
}

/// For time that has passed with the zone stopped.
pub(crate) fn run_clock_on(world: &mut World, ms: u64) {
    if world.zone.day_length.is_some() {
        set_clock(world, world.scene().hours() + world.scene().hours_in(ms));
    }
}

/// Has the conditions of spawn rows looked at in the next tick, or in this one if that is still to come.
pub(crate) fn review_spawns(world: &mut World) {
    if !world.zone.conditional.is_empty() || !world.state.off_spawns.is_empty() {
        world.state.review_spawns_at = Some(0);
    }
}
