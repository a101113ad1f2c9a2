//! Calls that change a zone's variables, or a player's standing.

use aggrod_content::internals::{ZONE_HOUR, ZONE_PREFIX};
use aggrod_content::{Type, quoted};
use aggrod_proto::v1 as pb;
use aggrod_sim::{Input, Standing, Zone};
use aggrod_wire as wire;
use tonic::Status;

use super::{monsters, orders};

const VARIABLES_MAX: usize = 1000;

pub(super) fn set_variables(zone: &Zone, request: pb::SetZoneVariablesRequest) -> Result<Vec<Input>, Status> {
    if !(1..=VARIABLES_MAX).contains(&request.variables.len()) {
        return Err(Status::invalid_argument(format!("give 1 to {VARIABLES_MAX} variables")));
    }
    let input = |variable: &pb::Variable| {
        let name = format!("{ZONE_PREFIX}{}", variable.name.strip_prefix(ZONE_PREFIX).unwrap_or(&variable.name));
        let known = zone.content().zone_variables.iter().map(|known| known.name.as_str());
        orders::require("zone variable", &name, known.chain([ZONE_HOUR]))?;
        let value =
            monsters::value_of(variable, zone.content().zone_variable(&name).map_or(Type::Number, |known| known.kind))?;
        if name == ZONE_HOUR && !(0.0..=24.0).contains(&value) {
            return Err(Status::out_of_range("an hour is from 0 to 24"));
        }
        Ok(Input::SetZoneVariable { name, value })
    };
    request.variables.iter().map(input).collect()
}

/// What the player will have, and the input that gives it, if that is a change.
pub(super) fn change_standing(
    zone: &Zone,
    request: &pb::ChangeStandingRequest,
) -> Result<(Standing, Option<Input>), Status> {
    let name_of = |&player: &_| zone.body_of(player).and_then(|id| zone.entity(id)).map(|entity| entity.name);
    let player = zone.players().find(|player| name_of(player) == Some(&request.player));
    let player =
        player.ok_or_else(|| Status::not_found(format!("no player {} is in the zone", quoted(&request.player))))?;
    let given = request.give.clone().unwrap_or_default();
    if !given.faction.is_empty() {
        orders::require("faction", &given.faction, zone.content().factions.iter().map(|known| known.id.as_str()))?;
    }
    let (old, mut new) = (zone.standing(player), zone.standing(player));
    let given = wire::read_standing(&given).ok();
    if let Some(given) = given.clone() {
        new.faction = given.faction.or(new.faction);
        new.tags.retain(|tag| request.remove_tags.iter().all(|removed| removed != tag.as_str()));
        new.tags.extend(given.tags);
        new.numbers.extend(given.numbers);
    }
    if given.is_none() || !new.is_sound() {
        let message =
            format!("a standing has up to {} tags and as many finite numbers, with short names", Standing::ITEMS_MAX);
        return Err(Status::invalid_argument(message));
    }
    Ok((new.clone(), (new != old).then_some(Input::SetStanding { player, standing: new })))
}
